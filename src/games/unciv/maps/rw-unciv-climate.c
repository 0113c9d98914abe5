/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/maps/rw-unciv-climate.h"

#include "games/unciv/maps/rw-unciv-notes.h"
#include "util/rw-compare.h"
#include <glib/gi18n.h>

/* A ruleset with more bounds than this gets even cells instead. */
#define MAX_BANDS 100

/* The distinct values from @least to 1 among numbers @first and @first + 1 of the entries. */
static GArray *
list_bounds (RwUncivClimateEntries entries, int first, double least)
{
  GArray *bounds = g_array_new (FALSE, FALSE, sizeof (double));
  guint n_kept = 1;

  g_array_append_vals (bounds, (const double[]){ least, 1 }, 2);
  for (int i = 0; i < entries.length; i++)
    for (int j = first; entries.items[i].rule != NULL && j < first + 2; j++)
      g_array_append_vals (bounds, &(double){ CLAMP (entries.items[i].rule->numbers[j], least, 1) },
                           1);

  g_array_sort (bounds, rw_compare_doubles);
  for (guint i = 1; i < bounds->len; i++)
    if (g_array_index (bounds, double, i) > g_array_index (bounds, double, n_kept - 1))
      g_array_index (bounds, double, n_kept++) = g_array_index (bounds, double, i);
  g_array_set_size (bounds, MIN (n_kept, MAX_BANDS + 1));

  for (int i = 0; n_kept > MAX_BANDS + 1 && i <= MAX_BANDS; i++)
    g_array_index (bounds, double, i) = least + (1 - least) * i / MAX_BANDS;
  return bounds;
}

RwUncivClimate *
rw_unciv_climate_new (RwUncivMapRules *rules, RwUncivClass class)
{
  RwUncivClimate *self = g_new0 (RwUncivClimate, 1);

  self->rules = rw_unciv_map_rules_ref (rules);
  self->class = class;
  self->temperatures = list_bounds (rules->classes[class], 0, -1);
  self->humidities = list_bounds (rules->classes[class], 2, 0);
  self->n_rows = (int) self->temperatures->len - 1;
  self->n_columns = (int) self->humidities->len - 1;
  return self;
}

void
rw_unciv_climate_free (RwUncivClimate *self)
{
  rw_unciv_map_rules_unref (self->rules);
  g_array_unref (self->temperatures);
  g_array_unref (self->humidities);
  g_free (self);
}

RwUncivClimateCell
rw_unciv_climate_get_cell (const RwUncivClimate *self, int row, int column)
{
  return (RwUncivClimateCell){
    g_array_index (self->temperatures, double, row),
    g_array_index (self->temperatures, double, row + 1),
    g_array_index (self->humidities, double, column),
    g_array_index (self->humidities, double, column + 1),
  };
}

GPtrArray *
rw_unciv_climate_list (const RwUncivClimate *self, int row, int column)
{
  RwUncivClimateEntries entries = self->rules->classes[self->class];
  RwUncivClimateCell cell = rw_unciv_climate_get_cell (self, row, column);
  GPtrArray *fitting = g_ptr_array_new ();
  int listed = RW_UNCIV_NONE;

  for (int i = 0; i < entries.length; i++)
    if (entries.items[i].terrain != listed
        && rw_unciv_climate_fits (entries.items[i].rule, (cell.coldest + cell.warmest) / 2,
                                  (cell.driest + cell.wettest) / 2))
      {
        g_ptr_array_add (fitting, (gpointer) &entries.items[i]);
        listed = entries.items[i].terrain;
      }
  return fitting;
}

static double
get_share (RwUncivClimateCell cell)
{
  return (cell.warmest - cell.coldest) / 2 * (cell.wettest - cell.driest);
}

RwUncivClimateSummary
rw_unciv_climate_summarise (const RwUncivClimate *self)
{
  RwUncivClimateSummary summary = { 0 };

  for (int row = 0; row < self->n_rows; row++)
    for (int column = 0; column < self->n_columns; column++)
      {
        g_autoptr (GPtrArray) fitting = rw_unciv_climate_list (self, row, column);
        RwUncivClimateCell cell = rw_unciv_climate_get_cell (self, row, column);

        summary.overlaps += fitting->len > 1 ? get_share (cell) : 0;
        summary.gaps += fitting->len == 0 ? get_share (cell) : 0;
        if (fitting->len == 0 && get_share (cell) > get_share (summary.largest_gap))
          summary.largest_gap = cell;
      }
  return summary;
}

gboolean
rw_unciv_climate_needs_cover (const RwUncivClimate *self)
{
  return self->class < RW_UNCIV_CLASS_VEGETATION && self->rules->classes[self->class].length > 0;
}

static void
explain_cell (const RwUncivClimate *self, RwMod *mod, int row, int column, GPtrArray *notes)
{
  g_autoptr (GPtrArray) fitting = rw_unciv_climate_list (self, row, column);
  RwUncivClimateCell cell = rw_unciv_climate_get_cell (self, row, column);

  rw_notes_add_heading (notes, _ ("Temperature %g to %g, humidity %g to %g"), cell.coldest,
                        cell.warmest, cell.driest, cell.wettest);
  for (guint i = 0; i < fitting->len; i++)
    {
      const RwUncivClimateEntry *entry = fitting->pdata[i];
      const RwUncivTerrain *terrain = &self->rules->terrains[entry->terrain];
      RwNote *note = rw_notes_add (notes, "%s", terrain->name);

      note->colour = terrain->colour;
      note->detail =
          g_strdup (entry->rule != NULL ? entry->rule->text
                                        : _ ("It has no climate unique, so it fits everywhere"));
      if (entry->rule != NULL)
        rw_unciv_note_link_rule (note, mod, entry->rule);
      else
        rw_unciv_note_link (note, mod, RW_UNCIV_TERRAINS, terrain->name, "uniques");
    }

  if (fitting->len > 1)
    rw_notes_add (notes, _ ("An overlap: the game picks one of these by chance."));
  else if (fitting->len == 0 && rw_unciv_climate_needs_cover (self))
    rw_notes_add_problem (notes, RW_SEVERITY_WARNING,
                          _ ("A gap: nothing fits, so the game picks any of the terrains."));
  else if (fitting->len == 0)
    rw_notes_add (notes, _ ("None of these occurs here."));
}

GPtrArray *
rw_unciv_climate_explain (const RwUncivClimate *self, RwMod *mod, int row, int column)
{
  RwUncivClimateEntries entries = self->rules->classes[self->class];
  RwUncivClimateSummary summary = rw_unciv_climate_summarise (self);
  GPtrArray *notes = rw_notes_new ();

  if (entries.length == 0)
    {
      rw_notes_add (notes, "%s",
                    self->rules->fault != NULL ? self->rules->fault
                                               : _ ("The ruleset has no such terrain."));
      return notes;
    }

  explain_cell (self, mod, row, column, notes);
  rw_notes_add_heading (notes, _ ("The whole chart"));
  for (int i = 0; i < entries.length; i++)
    if (i == 0 || entries.items[i].terrain != entries.items[i - 1].terrain)
      rw_unciv_notes_add_terrain (notes, mod, &self->rules->terrains[entries.items[i].terrain]);
  if (rw_unciv_climate_needs_cover (self))
    rw_notes_add (notes, _ ("Gaps, in red and white"))->share = summary.gaps;
  rw_notes_add (notes, _ ("Overlaps, striped"))->share = summary.overlaps;
  return notes;
}
