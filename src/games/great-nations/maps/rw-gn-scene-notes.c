/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a scene says in words: its legend, a tile's yields, and the map's problems. */

#include "games/great-nations/maps/rw-gn-scene-private.h"
#include "games/great-nations/rules/rw-gn-layout.h"
#include <glib/gi18n.h>

#define MAX_LEGEND_VALUES 16
#define MAX_MARKED_CELLS 2000

static void
link_terrain (RwGnScene *self, RwNote *note, const RwGnTerrain *terrain, const char *path)
{
  RwMod *mod = rw_scene_get_mod (RW_SCENE (self));

  note->colour = terrain->colour;
  rw_note_link (
      note, rw_mod_get_entity (mod, rw_gn_get_kind (mod, RW_GN_TERRAIN), terrain->position), path);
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
  RwGnScene *self = RW_GN_SCENE (scene);

  for (RwGnStratum stratum = 0; stratum < RW_GN_N_STRATA; stratum++)
    for (guint i = 0; i < self->atlas->strata[stratum]->len; i++)
      {
        const RwGnTerrain *terrain = g_ptr_array_index (self->atlas->strata[stratum], i);
        gsize count = count_tiles (self, terrain);

        if (count == 0)
          continue;

        RwNote *note = rw_notes_add_count (notes, terrain->layer->name, 0, count, self->grid);
        link_terrain (self, note, terrain, NULL);
      }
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
            rw_notes_add (notes, "%s", headings[stratum])->heading = TRUE;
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

/* A line for each value, from the highest. Values too close for the scale to part share one. */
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

  rw_notes_add (notes, "%s", self->atlas->yields->fields[yield]->label)->heading = TRUE;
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
rw_gn_scene_legend (RwScene *scene, const char *layer, GPtrArray *notes)
{
  RwGnScene *self = RW_GN_SCENE (scene);
  int yield = rw_gn_scene_find_yield (self, layer);

  if (yield < 0)
    list_terrains (self, notes);
  else
    list_values (self, yield, notes);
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
  int index = rw_gn_to_palette_index (stack->unknown_stratum, stack->unknown_number);

  if (index >= 0)
    return g_strdup_printf (_ ("Colour %d stands for no terrain"), index);
  if (stack->unknown_stratum == RW_GN_EXTRA)
    return g_strdup_printf (_ ("The ruleset has no extra number %d"), stack->unknown_number + 1);
  return g_strdup_printf (_ ("The ruleset has no terrain number %d of this type"),
                          stack->unknown_number + 1);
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
rw_gn_scene_explain (RwScene *scene, const char *layer, RwCell cell, GPtrArray *notes)
{
  RwGnScene *self = RW_GN_SCENE (scene);
  const RwGnStack *stack = rw_gn_scene_get_stack (self, cell.x, cell.y);
  int yield = rw_gn_scene_find_yield (self, layer);

  rw_notes_add (notes, _ ("Tile %d, %d"), cell.x, cell.y)->heading = TRUE;
  if (stack->unknown)
    {
      g_autofree char *text = describe_unknown (stack);

      rw_notes_add (notes, "%s", text)->severity = RW_SEVERITY_ERROR;
      return;
    }

  g_autoptr (RwCalculation) calculation =
      rw_gn_yields_explain (self->atlas->yields, stack->positions, stack->terrains->len);
  for (guint i = 0; i < calculation->steps->len; i++)
    {
      const RwCalculationRow *row = g_ptr_array_index (calculation->steps, i);
      RwNote *note = rw_notes_add (notes, "%s", row->label);

      note->detail = describe_row (calculation, row, TRUE, yield);
      link_terrain (self, note, find_step_terrain (stack, row, i),
                    yield >= 0 ? self->atlas->yields->fields[yield]->id : NULL);
    }

  for (guint i = 0; i < calculation->totals->len; i++)
    {
      const RwCalculationRow *row = g_ptr_array_index (calculation->totals, i);

      rw_notes_add (notes, "%s", row->label)->detail =
          describe_row (calculation, row, FALSE, yield);
    }

  for (guint i = 0; i < calculation->warnings->len; i++)
    rw_notes_add (notes, "%s", (const char *) calculation->warnings->pdata[i])->severity =
        RW_SEVERITY_WARNING;
}

/* (nullable): what is wrong with @stack; *@culprit is set if that is a terrain out of place. */
static char *
describe_fault (RwGnScene *self, const RwGnStack *stack, const RwGnTerrain **culprit)
{
  if (stack->unknown)
    return describe_unknown (stack);

  guint illegal =
      rw_gn_yields_find_illegal (self->atlas->yields, stack->positions, stack->terrains->len);
  if (illegal == stack->terrains->len)
    return NULL;

  guint below = 0;
  while (below + 1 < illegal
         && rw_gn_yields_may_join (self->atlas->yields, &stack->positions[below], 1,
                                   stack->positions[illegal]))
    below++;

  const RwGnTerrain *above = g_ptr_array_index (stack->terrains, illegal);
  *culprit = g_ptr_array_index (stack->terrains, below);
  return g_strdup_printf (_ ("“%s” may not lie on “%s”"), above->layer->name,
                          (*culprit)->layer->name);
}

typedef struct
{
  RwNote *note;
  gsize n_tiles;
} Fault;

/* (element-type Fault): the different faults, with that of each stack in @by_stack. */
static GPtrArray *
collect_faults (RwGnScene *self, GPtrArray *notes, Fault **by_stack)
{
  g_autoptr (GHashTable) by_text = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *faults = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < self->stacks->len; i++)
    {
      const RwGnStack *stack = g_ptr_array_index (self->stacks, i);
      const RwGnTerrain *culprit = NULL;
      g_autofree char *text = stack->n_tiles > 0 ? describe_fault (self, stack, &culprit) : NULL;

      if (text == NULL)
        continue;

      Fault *fault = g_hash_table_lookup (by_text, text);
      if (fault == NULL)
        {
          fault = g_new0 (Fault, 1);
          fault->note = rw_notes_add (notes, "%s", text);
          fault->note->severity = culprit != NULL ? RW_SEVERITY_WARNING : RW_SEVERITY_ERROR;
          if (culprit != NULL)
            link_terrain (self, fault->note, culprit, "forbids");
          g_ptr_array_add (faults, fault);
          g_hash_table_insert (by_text, fault->note->text, fault);
        }
      fault->n_tiles += stack->n_tiles;
      by_stack[i] = fault;
    }
  return faults;
}

static gboolean
has_land (RwGnScene *self)
{
  for (guint i = 0; i < self->stacks->len; i++)
    {
      const RwGnStack *stack = g_ptr_array_index (self->stacks, i);

      if (stack->n_tiles > 0 && stack->ground != NULL && !rw_gn_stack_is_water (stack))
        return TRUE;
    }
  return FALSE;
}

void
rw_gn_scene_check (RwScene *scene, GPtrArray *notes)
{
  RwGnScene *self = RW_GN_SCENE (scene);
  g_autofree Fault **by_stack = g_new0 (Fault *, self->stacks->len);
  g_autoptr (GPtrArray) faults = collect_faults (self, notes, by_stack);

  for (int y = 0; y < self->grid->height && faults->len > 0; y++)
    for (int x = 0; x < self->grid->width; x++)
      {
        RwCell cell = { x, y };
        Fault *fault = by_stack[self->tiles[rw_grid_index (self->grid, cell)]];

        if (fault == NULL)
          continue;
        if (fault->note->cells == NULL)
          fault->note->detail = g_strdup_printf (
              ngettext ("%u tile, at %d, %d", "%u tiles, the first at %d, %d", fault->n_tiles),
              (guint) fault->n_tiles, x, y);
        if (fault->note->cells == NULL || fault->note->cells->len < MAX_MARKED_CELLS)
          rw_note_add_cell (fault->note, cell);
      }

  if (!has_land (self))
    rw_notes_add (notes, "%s", _ ("The map has no land"))->severity = RW_SEVERITY_WARNING;
}
