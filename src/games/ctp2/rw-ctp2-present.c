/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/rw-ctp2-present.h"
#include "games/ctp2/art/rw-ctp2-draw.h"
#include "games/ctp2/checks/rw-ctp2-check.h"
#include <glib/gi18n.h>

static char *
dup_terrain (const RwValue *record, const char *path)
{
  const RwValue *value = rw_value_get_path (record, path);

  return value != NULL && value->type == RW_VALUE_INTEGER
             ? rw_ctp2_terrain_dup_name ((int) CLAMP (value->number, G_MININT, G_MAXINT))
             : g_strdup ("?");
}

static char *
dup_pair (const char *first, char *second)
{
  g_autofree char *owned = second;

  return g_strdup_printf ("%s · %s", first, owned);
}

static char *
dup_river_shape (const RwValue *record)
{
  const RwValue *cells = rw_value_get_list (record, "cells");
  guint sides = 0;

  for (RwCtp2Side side = 0; cells->n_children == RW_CTP2_N_CELLS && side < RW_CTP2_N_SIDES; side++)
    sides |= (cells->children[rw_ctp2_side_cells[side]]->number != 0) << side;
  return rw_ctp2_describe_sides (sides);
}

char *
rw_ctp2_dup_title (RwEntity *entity)
{
  const RwValue *record = rw_entity_get_record (entity);
  const RwValue *step = rw_value_get_path (record, "steps.0");
  g_autofree char *number = g_strdup_printf ("%u", rw_entity_get_index (entity) + 1);

  switch (rw_ctp2_get_section (entity))
    {
    case RW_CTP2_RULES:
      return dup_pair (number, dup_terrain (record, "cells.4"));
    case RW_CTP2_TILES:
      return dup_pair (rw_entity_get_name (entity),
                       rw_ctp2_terrain_dup_name (rw_ctp2_terrain_of_tile (
                           (guint16) rw_value_get_integer (record, "id"),
                           (guint8) rw_value_get_integer (record, "terrain"))));
    case RW_CTP2_RIVERS:
      return dup_pair (rw_entity_get_name (entity), dup_river_shape (record));
    case RW_CTP2_BORDERS:
      {
        g_autofree char *centre = dup_terrain (record, "centre");
        g_autofree char *neighbour = dup_terrain (record, "neighbour");

        /* Translators: a border between two terrains. */
        return g_strdup_printf (_ ("%s beside %s"), centre, neighbour);
      }
    case RW_CTP2_VARIATIONS:
      if (step == NULL || step->type != RW_VALUE_RECORD)
        return g_steal_pointer (&number);
      return dup_pair (number, rw_ctp2_terrain_dup_name (rw_ctp2_terrain_from_record (
                                   (guint16) rw_value_get_integer (step, "terrain"))));
    case RW_CTP2_IMPROVEMENTS:
      return NULL;
    default:
      return g_strdup (rw_document_get_path (rw_entity_get_document (entity)));
    }
}

char *
rw_ctp2_dup_role (RwEntity *entity)
{
  const RwValue *record = rw_entity_get_record (entity);
  RwCtp2Section section = rw_ctp2_get_section (entity);
  const RwValue *centre = rw_value_get_path (record, "cells.4");

  if (section == RW_CTP2_RIVERS && centre != NULL && centre->number == RW_CTP2_RIVER_MOUTH)
    return g_strdup (_ ("A mouth, which fits only a beach"));
  if (section != RW_CTP2_TILES)
    return NULL;

  gint64 id = rw_value_get_integer (record, "id");
  if (id < 0 || id >= RW_CTP2_TILE_IDS || (id >= RW_CTP2_TERRAINS && id % 100 != 99))
    return NULL;

  g_autofree char *name = rw_ctp2_terrain_dup_name ((int) (id < RW_CTP2_TERRAINS ? id : id / 100));
  return g_strdup_printf (
      id < RW_CTP2_TERRAINS ? _ ("The default tile of %s") : _ ("The filler tile of %s"), name);
}

RwImage *
rw_ctp2_draw_overlay (GBytes *overlay)
{
  RwCtp2Extent extent = rw_ctp2_overlay_measure (overlay);
  g_autoptr (RwCtp2Sprite) sprite = rw_ctp2_overlay_decode (
      overlay, MAX (extent.width, RW_CTP2_FRAME_WIDTH), MAX (extent.height, RW_CTP2_FRAME_HEIGHT));

  return rw_ctp2_sprite_to_image (sprite);
}

int
rw_ctp2_get_rule_tile (const RwCtp2Library *library, const RwCtp2Record *rule)
{
  for (guint i = 0; rule->main == RW_CTP2_NO_TILE && i < RW_CTP2_N_ALTERNATES; i++)
    if (rw_ctp2_library_find_tile (library, rule->alternates[i]) >= 0)
      return rule->alternates[i];
  return rule->main != RW_CTP2_NO_TILE ? rule->main : rule->cells[RW_CTP2_CELL_CENTRE];
}

RwImage *
rw_ctp2_dup_picture (RwMod *mod, RwEntity *entity)
{
  RwCtp2Library *library = rw_ctp2_library_get (mod);
  RwCtp2Section section = rw_ctp2_get_section (entity);
  guint index = rw_entity_get_index (entity);

  if (section == RW_CTP2_N_SECTIONS || rw_entity_get_mod (entity) != mod)
    return NULL;
  if (section == RW_CTP2_VARIATIONS)
    return rw_ctp2_dup_illustration (entity);

  const RwCtp2Record *record = rw_ctp2_set_get (library->set, section, index);
  if (section == RW_CTP2_RULES)
    record = rw_ctp2_library_get_tile (library, rw_ctp2_get_rule_tile (library, record));
  else if (rw_ctp2_library_load (library, section, index)->error != NULL)
    return NULL;

  if (section == RW_CTP2_RIVERS || section == RW_CTP2_IMPROVEMENTS)
    return rw_ctp2_draw_overlay (record->overlay);
  if (record == NULL || record->pixels == NULL)
    return NULL;
  if (section != RW_CTP2_BORDERS)
    return rw_ctp2_draw_tile (library, record);

  g_autoptr (RwCtp2Sprite) sprite = rw_ctp2_sprite_new_for_strips (record->pixels);
  return rw_ctp2_sprite_to_image (sprite);
}
