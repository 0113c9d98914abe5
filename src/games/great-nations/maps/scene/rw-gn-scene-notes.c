/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a scene says in words: its legend, a tile's yields, and the map's problems. */

#include "games/great-nations/maps/scene/rw-gn-scene-private.h"
#include "games/great-nations/rules/rw-gn-layout.h"
#include "map/rw-legend.h"
#include <glib/gi18n.h>

#define MAX_LEGEND_VALUES 16
#define MAX_MARKED_CELLS 2000

static void
link_terrain (RwGnScene *self, RwNote *note, const RwGnTerrain *terrain, const char *path)
{
  note->colour = terrain->colour;
  rw_note_link (note,
                rw_gn_get_entity (rw_scene_get_mod (self->scene), RW_GN_TERRAIN, terrain->position),
                path);
}

static gsize
count_tiles (RwGnScene *self, const RwGnTerrain *terrain)
{
  gsize count = 0;

  for (guint i = 0; i < self->stacks->len; i++)
    {
      const RwGnStack *stack = g_ptr_array_index (self->stacks, i);

      if (g_ptr_array_find (stack->terrains, terrain, NULL))
        count += stack->n_tiles;
    }
  return count;
}

static RwNote *
add_share (RwGnScene *self, GPtrArray *notes, const char *text, gsize count)
{
  RwNote *note = rw_notes_add (notes, "%s", text);

  note->share = (double) count / (double) rw_grid_count (self->grid);
  return note;
}

void
rw_gn_scene_count (RwScene *scene, GPtrArray *notes)
{
  RwGnScene *self = rw_scene_get_data (scene);

  for (int slot = 0; slot < RW_GN_N_SLOTS; slot++)
    {
      const RwGnTerrain *terrain = rw_gn_atlas_get (self->atlas, slot);

      if (terrain != NULL)
        link_terrain (self,
                      rw_legend_add (notes, terrain->layer->name, 0, count_tiles (self, terrain)),
                      terrain, NULL);
    }
  rw_legend_finish (notes, rw_grid_count (self->grid));
}

static void
list_terrains (RwGnScene *self, GPtrArray *notes)
{
  const char *headings[RW_GN_N_STRATA] = { _ ("Land and water"), _ ("Overlays"), _ ("Extras") };

  for (RwGnStratum stratum = 0; stratum < RW_GN_N_STRATA; stratum++)
    {
      guint start = notes->len;

      for (guint i = 0; i < self->atlas->strata[stratum]->len; i++)
        {
          const RwGnTerrain *terrain = g_ptr_array_index (self->atlas->strata[stratum], i);
          gsize count = count_tiles (self, terrain);

          /* An author wants to know of land that never turns up, but not that nobody built a road.
           */
          if (count == 0 && stratum != RW_GN_GROUND)
            continue;
          if (notes->len == start)
            rw_notes_add_heading (notes, "%s", headings[stratum]);
          link_terrain (self, add_share (self, notes, terrain->layer->name, count), terrain, NULL);
        }
    }
}

static int
compare_totals (gconstpointer a, gconstpointer b, gpointer yield)
{
  double first = (*(const RwGnStack *const *) a)->totals[GPOINTER_TO_INT (yield)];
  double second = (*(const RwGnStack *const *) b)->totals[GPOINTER_TO_INT (yield)];

  return (first < second) - (first > second);
}

/* A line for each value, from the highest. Values too close to tell apart by colour share one. */
static void
list_values (RwGnScene *self, RwGnYield yield, GPtrArray *notes)
{
  g_autoptr (GPtrArray) stacks = g_ptr_array_new ();
  double closest = (self->most[yield] - self->least[yield]) / MAX_LEGEND_VALUES;

  for (guint i = 0; i < self->stacks->len; i++)
    {
      RwGnStack *stack = g_ptr_array_index (self->stacks, i);

      if (stack->n_tiles > 0 && !stack->unknown)
        g_ptr_array_add (stacks, stack);
    }
  g_ptr_array_sort_with_data (stacks, compare_totals, GINT_TO_POINTER (yield));

  rw_notes_add_heading (notes, "%s", self->atlas->yields->fields[yield]->label);
  for (guint i = 0; i < stacks->len;)
    {
      double highest = ((const RwGnStack *) stacks->pdata[i])->totals[yield];
      double lowest = highest;
      gsize count = 0;

      for (; i < stacks->len; i++)
        {
          const RwGnStack *stack = g_ptr_array_index (stacks, i);

          if (highest - stack->totals[yield] > closest)
            break;
          lowest = stack->totals[yield];
          count += stack->n_tiles;
        }

      g_autofree char *text = G_APPROX_VALUE (lowest, highest, 1e-9)
                                  ? g_strdup_printf ("%.4g", highest)
                                  : g_strdup_printf (_ ("%.4g to %.4g"), lowest, highest);
      add_share (self, notes, text, count)->colour = rw_gn_scene_get_heat (self, yield, highest);
    }
}

void
rw_gn_scene_legend (RwScene *scene, int layer, GPtrArray *notes)
{
  if (layer == RW_GN_TERRAIN_LAYER)
    list_terrains (rw_scene_get_data (scene), notes);
  else
    list_values (rw_scene_get_data (scene), layer, notes);
}

/* Such as “Food +1 → 3 · Movement %-90 → 0.1”, with only the column @yield if that is not -1. */
static char *
describe_row (const RwCalculation *calculation, const RwCalculationRow *row, gboolean step,
              int yield)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < row->n_columns; i++)
    {
      const RwField *column = g_ptr_array_index (calculation->columns, i);
      const char *operation = row->operations[i];

      if ((yield >= 0 && (int) i != yield)
          || (step ? operation == NULL : row->values[i] == 0 && yield < 0))
        continue;

      g_string_append_printf (text, "%s%s\u00a0", text->len > 0 ? " · " : "", column->label);
      if (step)
        g_string_append_printf (text, "%s%s\u00a0→\u00a0", g_ascii_isdigit (*operation) ? "+" : "",
                                operation);
      g_string_append_printf (text, "%.4g", row->values[i]);
    }
  return g_string_free (text, text->len == 0);
}

static char *
describe_unknown (const RwGnStack *stack)
{
  int index = rw_gn_slot_to_index (stack->unknown_slot);
  int number = rw_gn_slot_get_number (stack->unknown_slot) + 1;

  if (index >= 0)
    return g_strdup_printf (_ ("Colour %d stands for no terrain"), index);
  if (rw_gn_slot_get_stratum (stack->unknown_slot) == RW_GN_EXTRA)
    return g_strdup_printf (_ ("The ruleset has no extra number %d"), number);
  return g_strdup_printf (_ ("The ruleset has no terrain number %d of this type"), number);
}

/* A step is labelled with its terrain's name, except for the hidden ones, which come first. */
static const RwGnTerrain *
find_step_terrain (const RwGnStack *stack, const RwCalculationRow *row, guint step)
{
  for (guint i = 0; i < stack->terrains->len; i++)
    {
      const RwGnTerrain *terrain = g_ptr_array_index (stack->terrains, i);

      if (g_str_equal (terrain->layer->name, row->label))
        return terrain;
    }
  return g_ptr_array_index (stack->terrains, step);
}

void
rw_gn_scene_explain (RwScene *scene, int layer, RwCell cell, GPtrArray *notes)
{
  RwGnScene *self = rw_scene_get_data (scene);
  const RwGnStack *stack = rw_gn_scene_get_stack (self, cell.x, cell.y);

  rw_notes_add_heading (notes, _ ("Tile %d, %d"), cell.x, cell.y);
  if (stack->unknown)
    {
      g_autofree char *text = describe_unknown (stack);

      rw_notes_add_problem (notes, RW_SEVERITY_ERROR, "%s", text);
      return;
    }

  g_autoptr (RwCalculation) calculation =
      rw_gn_yields_explain (self->atlas->yields, stack->positions, stack->terrains->len);
  for (guint i = 0; i < calculation->steps->len; i++)
    {
      const RwCalculationRow *row = g_ptr_array_index (calculation->steps, i);
      RwNote *note = rw_notes_add (notes, "%s", row->label);

      note->detail = describe_row (calculation, row, TRUE, layer);
      link_terrain (self, note, find_step_terrain (stack, row, i),
                    layer != RW_GN_TERRAIN_LAYER ? self->atlas->yields->fields[layer]->id : NULL);
    }

  for (guint i = 0; i < calculation->totals->len; i++)
    {
      const RwCalculationRow *row = g_ptr_array_index (calculation->totals, i);

      rw_notes_add (notes, "%s", row->label)->detail =
          describe_row (calculation, row, FALSE, layer);
    }

  for (guint i = 0; i < calculation->warnings->len; i++)
    rw_notes_add_problem (notes, RW_SEVERITY_WARNING, "%s",
                          (const char *) calculation->warnings->pdata[i]);
}

/* (nullable): the note on what is wrong with @stack. Stacks with the same problem share one. */
static RwNote *
note_problem (RwGnScene *self, const RwGnStack *stack, RwNoteGroups *problems)
{
  const RwGnYields *yields = self->atlas->yields;
  guint illegal = rw_gn_yields_find_illegal (yields, stack->positions, stack->terrains->len);
  g_autofree char *text = stack->unknown ? describe_unknown (stack) : NULL;
  guint below = 0;

  if (stack->unknown)
    return rw_note_groups_get (problems, text, RW_SEVERITY_ERROR, text);
  if (illegal == stack->terrains->len)
    return NULL;

  while (below + 1 < illegal
         && rw_gn_yields_may_join (yields, &stack->positions[below], 1, stack->positions[illegal]))
    below++;
  text = g_strdup_printf (_ ("“%s” may not lie on “%s”"),
                          yields->layers[stack->positions[illegal]].name,
                          yields->layers[stack->positions[below]].name);

  RwNote *note = rw_note_groups_get (problems, text, RW_SEVERITY_WARNING, text);

  if (note->kind == NULL)
    link_terrain (self, note, g_ptr_array_index (stack->terrains, below), "forbids");
  return note;
}

void
rw_gn_scene_check (RwScene *scene, GPtrArray *notes)
{
  RwGnScene *self = rw_scene_get_data (scene);
  g_auto (RwNoteGroups) problems = { notes };
  g_autofree RwNote **by_stack = g_new (RwNote *, self->stacks->len);
  gboolean has_land = FALSE;

  for (guint i = 0; i < self->stacks->len; i++)
    {
      const RwGnStack *stack = g_ptr_array_index (self->stacks, i);

      by_stack[i] = stack->n_tiles > 0 ? note_problem (self, stack, &problems) : NULL;
      has_land |= stack->n_tiles > 0 && stack->ground != NULL && !rw_gn_stack_is_water (stack);
    }

  for (gsize tile = 0; tile < rw_grid_count (self->grid) && notes->len > 0; tile++)
    {
      RwNote *note = by_stack[self->tiles[tile]];

      if (note != NULL && note->n_cells < MAX_MARKED_CELLS)
        rw_note_add_cell (note, rw_grid_cell_at (self->grid, tile));
      else if (note != NULL)
        note->n_cells++;
    }

  for (guint i = 0; i < notes->len; i++)
    {
      RwNote *note = g_ptr_array_index (notes, i);
      RwCell first = g_array_index (note->cells, RwCell, 0);

      rw_note_set_detail (
          note, ngettext ("%u tile, at %d, %d", "%u tiles, the first at %d, %d", note->n_cells),
          (guint) note->n_cells, first.x, first.y);
    }

  if (!has_land)
    rw_notes_add_problem (notes, RW_SEVERITY_WARNING, _ ("The map has no land"));
}
