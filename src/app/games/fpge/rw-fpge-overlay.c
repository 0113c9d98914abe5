/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/games/fpge/rw-fpge-overlay.h"

#include "games/fpge/art/rw-fpge-draw.h"
#include "games/fpge/rules/rw-fpge-names.h"
#include "games/fpge/rules/rw-fpge-rules.h"
#include "map/rw-scene.h"

#include <glib/gi18n.h>

#define LINE_HEIGHT 13

/* @name may be NULL. */
static char *
format_attribute (const RwFpgeOverlay *self, guint number, const char *name)
{
  if (self->notation == RW_FPGE_NOTATION_NAME && name != NULL)
    return g_strdup (name);

  return g_strdup_printf (self->notation == RW_FPGE_NOTATION_HEXADECIMAL ? "0x%02X" : "%u", number);
}

static char *
dup_caption (const RwFpgeOverlay *self, int id, const RwFpgeTile *tile)
{
  if (self->caption == RW_FPGE_CAPTION_GROUP)
    return format_attribute (
        self, tile->group != RW_FPGE_GROUP_NONE ? RW_FPGE_GROUP_BIT (tile->group) : 0,
        rw_fpge_group_get_label (tile->group));

  g_autofree char *groups = rw_fpge_filter_describe (tile->filter);
  g_autofree char *value = self->caption == RW_FPGE_CAPTION_ID
                               ? format_attribute (self, (guint) id, NULL)
                               : format_attribute (self, tile->filter, groups);
  const char *flag =
      self->caption == RW_FPGE_CAPTION_ID ? (tile->ocean ? " O" : "") : (tile->passive ? " R" : "");

  return g_strconcat (value, flag, NULL);
}

static void
draw_links (const RwFpgeOverlay *self, cairo_t *cr, const RwFpgeTile *tile)
{
  if (self->links == RW_FPGE_LINKS_ROAD && tile->road != RW_FPGE_NO_MASK)
    rw_fpge_draw_corners (cr, tile->road, 0xffc01c28);
  else if (self->links == RW_FPGE_LINKS_RIVER && tile->river != RW_FPGE_NO_MASK)
    rw_fpge_draw_corners (cr, tile->river, 0xff1a5fb4);
  else if (self->links == RW_FPGE_LINKS_MASK && tile->mask != RW_FPGE_NO_MASK)
    rw_fpge_draw_sides (cr, tile->mask, 0xff813d9c);
}

int
rw_fpge_overlay_get_text_height (const RwFpgeOverlay *self)
{
  return LINE_HEIGHT * ((self->caption != RW_FPGE_CAPTION_NONE) + !!self->terrain + !!self->name);
}

void
rw_fpge_overlay_draw (const RwFpgeOverlay *self, cairo_t *cr, int id, const RwFpgeTile *tile,
                      RwMod *mod)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);

  if (self->grid)
    {
      rw_fpge_trace_hex (cr, 0);
      rw_set_source_colour (cr, 0x70000000);
      cairo_set_line_width (cr, 1);
      cairo_stroke (cr);
    }
  draw_links (self, cr, tile);

  if (self->caption != RW_FPGE_CAPTION_NONE && !rw_fpge_is_marker (id))
    g_ptr_array_add (lines, dup_caption (self, id, tile));
  if (self->terrain && tile->terrain >= 0)
    g_ptr_array_add (lines, format_attribute (
                                self, (guint) tile->terrain,
                                rw_fpge_land_get_label (rw_fpge_terrain_get_land (tile->terrain))));
  if (self->name && tile->name >= 0)
    {
      g_autofree char *name =
          rw_fpge_names_dup (rw_fpge_get_names (mod), rw_fpge_get_names_encoding (mod), tile->name);

      g_ptr_array_add (lines, format_attribute (self, (guint) tile->name, name));
    }

  for (guint i = 0; i < lines->len; i++)
    rw_fpge_draw_label (cr, lines->pdata[i], RW_FPGE_TILE_HEIGHT + (i + 0.6) * LINE_HEIGHT,
                        RW_FPGE_TILE_WIDTH);
}

char *
rw_fpge_describe_tile (int id, const RwFpgeTile *tile, RwMod *mod)
{
  if (rw_fpge_is_marker (id))
    return g_strdup_printf ("%s (%d)", rw_fpge_marker_get_label (id), id);
  if (!tile->described)
    return g_strdup_printf (_ ("Picture %d has no row. Press Enter or double-click to add one."),
                            id);

  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *groups = rw_fpge_filter_describe (tile->filter);
  g_autofree char *name =
      rw_fpge_names_dup (rw_fpge_get_names (mod), rw_fpge_get_names_encoding (mod), tile->name);

  g_ptr_array_add (parts, rw_fpge_tile_dup_label (id, tile->terrain));
  g_ptr_array_add (parts, g_strdup_printf (_ ("Groups: %s"), groups));
  if (name != NULL)
    g_ptr_array_add (parts, g_strdup_printf (_ ("Name: %s"), name));
  if (tile->mask != RW_FPGE_NO_MASK)
    g_ptr_array_add (parts,
                     g_strdup_printf (_ ("Mask: %s"), rw_fpge_mask_format (tile->mask).letters));
  if (tile->road != RW_FPGE_NO_MASK)
    g_ptr_array_add (parts,
                     g_strdup_printf (_ ("Road: %s"), rw_fpge_mask_format (tile->road).letters));
  if (tile->river != RW_FPGE_NO_MASK)
    g_ptr_array_add (parts,
                     g_strdup_printf (_ ("River: %s"), rw_fpge_mask_format (tile->river).letters));
  if (tile->ocean || tile->passive)
    g_ptr_array_add (parts, g_strdup_printf (_ ("Flag: %s"), tile->ocean ? "O" : "R"));

  g_ptr_array_add (parts, NULL);
  return g_strjoinv (" · ", (char **) parts->pdata);
}
