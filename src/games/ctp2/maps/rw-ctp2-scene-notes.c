/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/maps/rw-ctp2-scene-notes.h"
#include "games/ctp2/checks/rw-ctp2-check.h"
#include "games/ctp2/rules/rw-ctp2-values.h"
#include "model/rw-edit.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

/* Makes @note lead to a record, unless @index is -1. */
static RwNote *
link_to (RwNote *note, RwMod *mod, RwCtp2Section section, int index, const char *path)
{
  if (index >= 0)
    rw_note_link (note, rw_ctp2_get_entity (mod, section, index), path);
  return note;
}

static gboolean
is_cut_out (const RwCtp2Layout *layout, gsize cell, RwCtp2Side side)
{
  const RwCtp2Record *tile = rw_ctp2_library_get_tile (layout->library, layout->spots[cell].tile);

  return tile != NULL && (tile->cuts & 1u << side);
}

static void
explain_tile (RwMod *mod, const RwCtp2Layout *layout, const RwCtp2Spot *spot, GPtrArray *notes)
{
  int tile = rw_ctp2_library_find_tile (layout->library, spot->tile);

  if (spot->rule >= 0)
    link_to (rw_notes_add (notes, _ ("Rule %d chose tile %d"), spot->rule + 1, spot->chosen), mod,
             RW_CTP2_RULES, spot->rule, NULL);
  else
    rw_notes_add (notes, _ ("No rule matches, so it has its terrain’s default tile"));
  if (spot->variation >= 0)
    link_to (
        rw_notes_add (notes, _ ("Variation %d then laid tile %d"), spot->variation + 1, spot->tile),
        mod, RW_CTP2_VARIATIONS, spot->variation, NULL);

  if (tile >= 0)
    link_to (rw_notes_add (notes, _ ("Tile %d"), spot->tile), mod, RW_CTP2_TILES, tile, NULL);
  else
    rw_notes_add_problem (notes, RW_SEVERITY_WARNING, _ ("There is no tile %d"), spot->tile);
}

static void
explain_borders (RwMod *mod, const RwCtp2Layout *layout, gsize cell, GPtrArray *notes)
{
  for (RwCtp2Side side = 0; side < RW_CTP2_N_SIDES; side++)
    {
      int other =
          layout->layers
              .terrain[rw_ctp2_neighbour (layout->layers.grid, cell, rw_ctp2_side_cells[side])];
      g_autofree char *name = rw_ctp2_terrain_dup_name (other);
      int border = rw_ctp2_layout_find_border (layout, cell, side);

      if (is_cut_out (layout, cell, side) && (border >= 0 || other != layout->layers.terrain[cell]))
        link_to (rw_notes_add (notes,
                               border >= 0 ? _ ("Border with %s")
                                           : _ ("No border with %s, so the filler shows"),
                               name),
                 mod, RW_CTP2_BORDERS, border, NULL)
            ->detail = rw_ctp2_describe_sides (1u << side);
    }
}

void
rw_ctp2_scene_explain (RwScene *scene, int layer, RwCell place, GPtrArray *notes)
{
  RwMod *mod = rw_scene_get_mod (scene);
  const RwCtp2Layout *layout = rw_ctp2_scene_get_layout (scene);
  gsize cell = rw_grid_index (layout->layers.grid, place);
  const RwCtp2Spot *spot = &layout->spots[cell];
  g_autofree char *name = rw_ctp2_terrain_dup_name (layout->layers.terrain[cell]);
  int ids[RW_CTP2_MAX_IMPROVEMENTS];
  guint n_ids = rw_ctp2_layout_list_improvements (layout, cell, ids);

  rw_notes_add_heading (notes, "%s", name);
  explain_tile (mod, layout, spot, notes);
  explain_borders (mod, layout, cell, notes);

  if (spot->river >= 0)
    link_to (rw_notes_add (notes, _ ("River %d"),
                           rw_ctp2_set_get (layout->library->set, RW_CTP2_RIVERS, spot->river)->id),
             mod, RW_CTP2_RIVERS, spot->river, NULL);
  else if (layout->layers.river[cell])
    rw_notes_add_problem (notes, RW_SEVERITY_WARNING, _ ("No river fits here"));

  for (guint i = 0; i < n_ids; i++)
    {
      int index = rw_ctp2_library_find_improvement (layout->library, ids[i]);

      if (index >= 0)
        link_to (rw_notes_add (notes, _ ("Improvement %d"), ids[i]), mod, RW_CTP2_IMPROVEMENTS,
                 index, NULL);
    }
}

static gboolean
shows_in_cut_out (const RwCtp2Layout *layout, gsize cell, int wanted)
{
  for (RwCtp2Side side = 0; side < RW_CTP2_N_SIDES; side++)
    if (is_cut_out (layout, cell, side)
        && rw_ctp2_layout_find_border (layout, cell, side) == wanted)
      return TRUE;
  return FALSE;
}

gboolean
rw_ctp2_scene_involves (RwScene *scene, RwEntity *entity, RwCell place)
{
  const RwCtp2Layout *layout = rw_ctp2_scene_get_layout (scene);
  gsize cell = rw_grid_index (layout->layers.grid, place);
  const RwCtp2Spot *spot = &layout->spots[cell];
  int index = (int) rw_entity_get_index (entity);
  int ids[RW_CTP2_MAX_IMPROVEMENTS];

  switch (rw_ctp2_get_section (entity))
    {
    case RW_CTP2_RULES:
      return spot->rule == index;
    case RW_CTP2_BORDERS:
      return shows_in_cut_out (layout, cell, index);
    case RW_CTP2_TILES:
      return rw_ctp2_library_find_tile (layout->library, spot->tile) == index
             || (rw_ctp2_library_find_tile (
                     layout->library, rw_ctp2_terrain_get_filler (layout->layers.terrain[cell]))
                     == index
                 && shows_in_cut_out (layout, cell, -1));
    case RW_CTP2_RIVERS:
      return spot->river == index;
    case RW_CTP2_VARIATIONS:
      return spot->variation == index;
    case RW_CTP2_IMPROVEMENTS:
      for (guint i = rw_ctp2_layout_list_improvements (layout, cell, ids); i-- > 0;)
        if (rw_ctp2_library_find_improvement (layout->library, ids[i]) == index)
          return TRUE;
      return FALSE;
    default:
      return FALSE;
    }
}

/* Problems. Cells that have the same one share a note. */

typedef struct
{
  RwMod *mod;
  const RwCtp2Layout *layout;
  RwNoteGroups *problems;
  gsize cell;
} CellCheck;

/* Adds the cell to the note for @key. */
static RwNote *
report (const CellCheck *check, const char *key, const char *text)
{
  RwNote *note = rw_note_groups_get (check->problems, key, RW_SEVERITY_WARNING, text);

  rw_note_add_cell (note, rw_grid_cell_at (check->layout->layers.grid, check->cell));
  return note;
}

/* Adds a rule for the cells in @argument. No rule matched them, so the new one can go last. */
static gboolean
add_rule (RwEdit *edit, const char *argument, GError **error)
{
  g_auto (GStrv) cells = g_strsplit (argument, ",", -1);
  RwCtp2Record rule = { .alternates = { -1, -1, -1, -1, -1 } };

  for (guint i = 0; i < RW_CTP2_N_CELLS; i++)
    rule.cells[i] = (gint16) g_ascii_strtoll (cells[i], NULL, 10);
  rule.main = rule.cells[RW_CTP2_CELL_CENTRE];

  g_autoptr (RwValue) record = rw_ctp2_record_to_value (&rule, RW_CTP2_RULES);
  return rw_edit_add_record (edit, rw_ctp2_get_kind (RW_CTP2_RULES), record, NULL, NULL, error)
         != NULL;
}

/* (transfer full): the cells of a rule for the shape that the @inner terrains make. A corner beside
 * an inner edge does not alter the shape. */
static char *
describe_shape (const guint8 *terrains, int inner, int outer, GString *directions)
{
  static const char *const names[RW_N_DIRECTIONS] = { N_ ("N"), N_ ("NE"), N_ ("E"), N_ ("SE"),
                                                      N_ ("S"), N_ ("SW"), N_ ("W"), N_ ("NW") };
  int cells[RW_CTP2_N_CELLS] = { [RW_CTP2_CELL_CENTRE] = terrains[RW_CTP2_CELL_CENTRE] };

  for (RwDirection direction = 0; direction < RW_N_DIRECTIONS; direction++)
    {
      guint place = rw_ctp2_compass[direction];
      int terrain = terrains[place];

      if (direction % 2 == 0
          && (rw_ctp2_terrain_is (terrains[rw_ctp2_compass[direction + 1]], inner)
              || rw_ctp2_terrain_is (terrains[rw_ctp2_compass[(direction + 7) % RW_N_DIRECTIONS]],
                                     inner)))
        cells[place] = RW_CTP2_ANYTHING;
      else if (rw_ctp2_terrain_is (terrain, inner))
        {
          cells[place] = inner;
          rw_words_append_item (directions, _ (names[direction]));
        }
      else
        cells[place] = rw_ctp2_terrain_is (terrain, outer) ? outer : terrain;
    }
  return g_strdup_printf ("%d,%d,%d,%d,%d,%d,%d,%d,%d", cells[0], cells[1], cells[2], cells[3],
                          cells[4], cells[5], cells[6], cells[7], cells[8]);
}

/* A coast is where water meets land, or the deep meets the shallows. */
static void
check_coast (const CellCheck *check)
{
  guint8 terrains[RW_CTP2_N_CELLS];

  rw_ctp2_layout_get_terrains (check->layout, check->cell, terrains);
  int centre = terrains[RW_CTP2_CELL_CENTRE];
  gboolean shore = rw_ctp2_terrain_is (centre, RW_CTP2_ANY_WATER)
                   && rw_ctp2_is_beside (terrains, RW_CTP2_CELL_CENTRE, RW_CTP2_ANY_LAND);
  if (!shore
      && !(rw_ctp2_terrain_is (centre, RW_CTP2_ANY_DEEP)
           && rw_ctp2_is_beside (terrains, RW_CTP2_CELL_CENTRE, RW_CTP2_ANY_SHALLOW)))
    return;

  g_autoptr (GString) directions = g_string_new (NULL);
  g_autofree char *cells =
      describe_shape (terrains, shore ? RW_CTP2_ANY_LAND : RW_CTP2_ANY_SHALLOW,
                      shore ? RW_CTP2_ANY_WATER : RW_CTP2_ANY_DEEP, directions);
  g_autofree char *name = rw_ctp2_terrain_dup_name (centre);
  /* Translators: a terrain, and directions such as “N, SE”. */
  g_autofree char *text = g_strdup_printf (shore ? _ ("No rule covers %s with land to the %s")
                                                 : _ ("No rule covers %s with shallows to the %s"),
                                           name, directions->str);
  RwNote *note = report (check, cells, text);
  if (note->n_cells > 1)
    return;
  note->action_label = g_strdup (_ ("Add a rule for this"));
  note->action = add_rule;
  note->argument = g_steal_pointer (&cells);
}

static void
report_hole (const CellCheck *check, const RwCtp2Spot *spot)
{
  int tile = rw_ctp2_library_find_tile (check->layout->library, spot->tile);
  g_autofree char *text =
      g_strdup_printf (tile >= 0 ? _ ("Tile %d has no usable picture, which leaves a hole")
                                 : _ ("There is no tile %d, which leaves a hole"),
                       spot->tile);
  RwNote *note = report (check, text, text);

  if (note->n_cells > 1)
    return;
  if (tile >= 0)
    link_to (note, check->mod, RW_CTP2_TILES, tile, "picture");
  else if (spot->variation >= 0)
    link_to (note, check->mod, RW_CTP2_VARIATIONS, spot->variation, NULL);
  else
    link_to (note, check->mod, RW_CTP2_RULES, spot->rule, "main");
}

void
rw_ctp2_scene_check (RwScene *scene, GPtrArray *notes)
{
  const RwCtp2Layout *layout = rw_ctp2_scene_get_layout (scene);
  g_auto (RwNoteGroups) problems = { notes };
  CellCheck check = { rw_scene_get_mod (scene), layout, &problems };
  guint first = notes->len;

  for (; check.cell < rw_grid_count (layout->layers.grid); check.cell++)
    {
      const RwCtp2Spot *spot = &layout->spots[check.cell];

      if (rw_ctp2_library_get_tile (layout->library, spot->tile) == NULL)
        report_hole (&check, spot);
      if (spot->rule < 0)
        check_coast (&check);
      if (spot->river < 0 && layout->layers.river[check.cell])
        {
          g_autofree char *shape =
              rw_ctp2_describe_sides (rw_ctp2_layout_get_river_sides (layout, check.cell));
          g_autofree char *text = g_strdup_printf (_ ("No river fits these sides: %s"), shape);

          report (&check, text, text);
        }
    }

  for (guint i = first; i < notes->len; i++)
    {
      RwNote *note = g_ptr_array_index (notes, i);

      rw_note_set_detail (note, ngettext ("%u cell", "%u cells", note->cells->len),
                          note->cells->len);
    }
}
