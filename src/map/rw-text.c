/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "map/rw-text.h"
#include "io/rw-terminal.h"
#include "map/rw-draw.h"
#include <pango/pangocairo.h>
#include <string.h>

/* No label has room for more, and Pango would shape all of a longer text. */
#define MAX_BYTES 400
#define MAX_WIDTH 100000
/* A heat map repeats a few numbers thousands of times, so layouts are kept. */
#define MAX_KEPT_LAYOUTS 512

/* Pango's objects belong to one thread. */
static GPrivate thread_context = G_PRIVATE_INIT (g_object_unref);
static GPrivate thread_layouts = G_PRIVATE_INIT ((GDestroyNotify) g_hash_table_unref);

static void
prepare_thread (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();

  /* Text is laid out at one size and drawn at any zoom, so nothing may snap to pixels. */
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  pango_context_set_round_glyph_positions (context, FALSE);
  cairo_font_options_destroy (options);

  g_private_set (&thread_context, context);
  g_private_set (&thread_layouts,
                 g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref));
}

static PangoLayout *
layout_new (const RwText *self)
{
  PangoLayout *layout = pango_layout_new (g_private_get (&thread_context));
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("sans-serif");
  g_autofree char *printable = rw_dup_printable (self->text);
  const char *end;

  g_utf8_validate_len (printable, MIN (strlen (printable), MAX_BYTES), &end);
  pango_font_description_set_absolute_size (font, self->size * PANGO_SCALE);
  pango_font_description_set_weight (font, self->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  if (self->max_width > 0)
    pango_layout_set_width (layout, pango_units_from_double (MIN (self->max_width, MAX_WIDTH)));
  pango_layout_set_text (layout, printable, (int) (end - printable));
  return layout;
}

/* (transfer none): it lasts until the next call. */
static PangoLayoutLine *
get_line (const RwText *self)
{
  if (g_private_get (&thread_context) == NULL)
    prepare_thread ();

  GHashTable *layouts = g_private_get (&thread_layouts);
  g_autofree char *key =
      g_strdup_printf ("%a %d %a %s", self->size, self->bold, self->max_width, self->text);
  PangoLayout *layout = g_hash_table_lookup (layouts, key);

  if (layout == NULL)
    {
      if (g_hash_table_size (layouts) == MAX_KEPT_LAYOUTS)
        g_hash_table_remove_all (layouts);
      layout = layout_new (self);
      g_hash_table_insert (layouts, g_steal_pointer (&key), layout);
    }
  return pango_layout_get_line_readonly (layout, 0);
}

double
rw_text_measure (const RwText *self)
{
  PangoRectangle box;

  pango_layout_line_get_extents (get_line (self), NULL, &box);
  return pango_units_to_double (box.width);
}

gsize
rw_text_count_shown (const RwText *self)
{
  PangoLayoutLine *line = get_line (self);

  for (GSList *run = line->runs; run != NULL; run = run->next)
    {
      const PangoItem *item = ((PangoLayoutRun *) run->data)->item;

      if (item->analysis.flags & PANGO_ANALYSIS_FLAG_IS_ELLIPSIS)
        return item->offset;
    }
  return line->length;
}

void
rw_text_draw (const RwText *self, cairo_t *cr, double x, double y, guint32 colour)
{
  rw_set_source_colour (cr, colour);
  cairo_move_to (cr, x, y);
  pango_cairo_show_layout_line (cr, get_line (self));
  cairo_new_path (cr);
}

void
rw_text_draw_centred (const RwText *self, cairo_t *cr, double x, double y, guint32 colour)
{
  PangoRectangle box;

  pango_layout_line_get_extents (get_line (self), NULL, &box);
  rw_text_draw (self, cr, x - pango_units_to_double (box.width) / 2,
                y - pango_units_to_double (box.y + box.height / 2), colour);
}
