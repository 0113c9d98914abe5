/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/rules/rw-gn-town.h"

#include "games/great-nations/rules/rw-gn-layout.h"
#include "util/rw-compare.h"
#include <glib/gi18n.h>

/* Every pair is tried, so a ruleset with raised limits gives only its first few to the samples. */
#define MAX_GROUNDS 32
#define MAX_OVERLAYS 32

const char *const rw_gn_town_ids[RW_GN_N_TOWN_VALUES] = {
  "food",       "resource",       "gold",    "luxury",      "science",    "pollution",
  "corruption", "missile-jammer", "defense", "air-defense", "experience",
};

/* Sample tiles */

static int
compare_tiles (gconstpointer a, gconstpointer b)
{
  const double *x = ((const RwGnSampleTile *) a)->totals, *y = ((const RwGnSampleTile *) b)->totals;
  double rest_x = x[RW_GN_YIELD_RESOURCE] + x[RW_GN_YIELD_GOLD];
  double rest_y = y[RW_GN_YIELD_RESOURCE] + y[RW_GN_YIELD_GOLD];
  int order = rw_compare_doubles (&y[RW_GN_YIELD_FOOD], &x[RW_GN_YIELD_FOOD]);

  return order != 0 ? order : rw_compare_doubles (&rest_y, &rest_x);
}

static void
add_tile (RwGnSamples *self, RwGnSampleTile tile)
{
  rw_gn_yields_total (self->yields, tile.stack, tile.depth, tile.totals);
  g_array_append_val (self->tiles, tile);
}

static void
add_tiles_on (RwGnSamples *self, guint ground)
{
  const RwGnYields *yields = self->yields;

  add_tile (self, (RwGnSampleTile){ .stack = { ground }, .depth = 1 });
  for (guint i = 0, n = 0; i < yields->n_layers && n < MAX_OVERLAYS; i++)
    {
      int type = yields->layers[i].type;

      if (yields->layers[i].stratum != RW_GN_OVERLAY
          || (type >= RW_GN_TYPE_TOWN && type <= RW_GN_TYPE_VILLAGE))
        continue;

      n++;
      if (rw_gn_yields_may_join (yields, &ground, 1, i))
        add_tile (self, (RwGnSampleTile){ .stack = { ground, i }, .depth = 2 });
    }
}

static gpointer
find_samples (RwMod *mod)
{
  RwGnSamples *self = g_new0 (RwGnSamples, 1);

  self->yields = rw_gn_yields_new (mod);
  self->tiles = g_array_new (FALSE, FALSE, sizeof (RwGnSampleTile));
  for (guint i = 0, n = 0; i < self->yields->n_layers && n < MAX_GROUNDS; i++)
    if (self->yields->layers[i].stratum == RW_GN_GROUND)
      {
        add_tiles_on (self, i);
        n++;
      }
  g_array_sort (self->tiles, compare_tiles);
  return self;
}

static void
samples_free (gpointer data)
{
  RwGnSamples *self = data;

  rw_gn_yields_free (self->yields);
  g_array_unref (self->tiles);
  g_free (self);
}

const RwGnSamples *
rw_gn_samples_get (RwMod *mod)
{
  return rw_mod_get_derived (mod, find_samples, samples_free);
}

char *
rw_gn_samples_dup_name (const RwGnSamples *self, const RwGnSampleTile *tile)
{
  const RwGnLayer *layers = self->yields->layers;

  return g_strjoin (" + ", layers[tile->stack[0]].name,
                    tile->depth > 1 ? layers[tile->stack[1]].name : NULL, NULL);
}

/* Towns */

static void
work_tiles (RwCalculation *calculation, RwMod *mod, const GPtrArray *town, double *totals)
{
  const RwGnSamples *samples = rw_gn_samples_get (mod);

  for (guint i = 0, n = 0; i < town->len && samples->tiles->len > 0; i++)
    {
      if (rw_value_get_integer (rw_entity_get_record (town->pdata[i]), "cost") != RW_GN_WORKER)
        continue;

      const RwGnSampleTile *tile =
          &g_array_index (samples->tiles, RwGnSampleTile, n++ % samples->tiles->len);
      g_autofree char *name = rw_gn_samples_dup_name (samples, tile);
      RwGnFormula formulas[RW_GN_N_TOWN_VALUES] = { 0 };

      for (RwGnYield yield = RW_GN_YIELD_FOOD; yield <= RW_GN_YIELD_GOLD; yield++)
        formulas[yield].amount = tile->totals[yield];
      rw_gn_calculation_apply (calculation, name, formulas, totals);
    }
}

static int
compare_indexes (gconstpointer a, gconstpointer b)
{
  return (int) rw_entity_get_index (*(RwEntity *const *) a)
         - (int) rw_entity_get_index (*(RwEntity *const *) b);
}

RwCalculation *
rw_gn_town_calculate (RwMod *mod, RwEntity *const *members, guint n_members)
{
  const RwField *fields = rw_gn_get_kind (mod, RW_GN_BUILDING)->record;
  RwCalculation *calculation = rw_calculation_new ();
  g_autoptr (GPtrArray) town = g_ptr_array_new ();
  double totals[RW_GN_N_TOWN_VALUES] = { 0 };

  for (guint i = 0; i < RW_GN_N_TOWN_VALUES; i++)
    g_ptr_array_add (calculation->columns, (gpointer) rw_field_find (fields, rw_gn_town_ids[i]));
  for (guint i = 0; i < n_members; i++)
    g_ptr_array_add (town, members[i]);
  g_ptr_array_sort (town, compare_indexes);

  work_tiles (calculation, mod, town, totals);
  for (guint i = 0; i < town->len; i++)
    {
      RwGnFormula formulas[RW_GN_N_TOWN_VALUES];

      for (guint j = 0; j < RW_GN_N_TOWN_VALUES; j++)
        formulas[j] = rw_gn_get_formula (rw_entity_get_record (town->pdata[i]), rw_gn_town_ids[j]);
      rw_gn_calculation_apply (calculation, rw_entity_get_name (town->pdata[i]), formulas, totals);
    }

  memcpy (rw_calculation_add_totals (calculation, NULL, _ ("Total"))->values, totals,
          sizeof totals);
  return calculation;
}
