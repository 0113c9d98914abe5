/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/rules/rw-gn-calculators.h"

#include "games/great-nations/rules/rw-gn-layout.h"
#include "games/great-nations/rules/rw-gn-yields.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

static const char *const town_ids[] = { "food",    "resource",    "gold",       "luxury",
                                        "science", "pollution",   "corruption", "missile-jammer",
                                        "defense", "air-defense", "experience" };

/* Totals without a value that could not be read would look right and be wrong. */
static gboolean
check_readable (RwEntity *entity, const RwField *field, GError **error)
{
  const RwValue *value = rw_entity_get_value (entity, field->id);

  if (value == NULL || value->type == RW_VALUE_INVALID)
    return rw_fail (error, RW_ERROR_INVALID, _ ("“%s” has no readable value for “%s”"),
                    rw_entity_get_name (entity), field->label);

  return TRUE;
}

static gboolean
check_layer (const RwGnYields *yields, RwEntity *terrain, GError **error)
{
  if (yields->layers[rw_entity_get_index (terrain)].stratum == RW_GN_NO_STRATUM)
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("“%s” has no valid type, so it has no place in a tile"),
                    rw_entity_get_name (terrain));

  for (guint i = 0; i < RW_GN_N_YIELDS; i++)
    if (!check_readable (terrain, yields->fields[i], error))
      return FALSE;

  return TRUE;
}

static RwCalculation *
calculate_tile (RwMod *mod, RwEntity *const *terrains, guint depth, GError **error)
{
  g_autoptr (RwGnYields) yields = rw_gn_yields_new (mod);
  g_autofree guint *stack = g_new0 (guint, depth + 1);

  for (guint i = 0; i < depth; i++)
    {
      if (!check_layer (yields, terrains[i], error))
        return NULL;
      stack[i] = rw_entity_get_index (terrains[i]);
    }
  rw_gn_yields_sort (yields, stack, depth);

  if (depth > 1 && yields->layers[stack[1]].stratum == RW_GN_GROUND)
    {
      g_set_error (error, RW_ERROR, RW_ERROR_REFUSED,
                   _ ("A tile has only one land or water, so it cannot be both “%s” and “%s”"),
                   yields->layers[stack[0]].name, yields->layers[stack[1]].name);
      return NULL;
    }

  return rw_gn_yields_explain (yields, stack, depth);
}

static int
compare_indexes (gconstpointer a, gconstpointer b)
{
  return (int) rw_entity_get_index (*(RwEntity *const *) a)
         - (int) rw_entity_get_index (*(RwEntity *const *) b);
}

static void
warn_of_replaced (RwCalculation *calculation, RwEntity *building, GPtrArray *town)
{
  guint n_references;
  const RwReference *references = rw_entity_get_references (building, &n_references);

  for (guint i = 0; i < n_references; i++)
    {
      RwEntity *target = rw_reference_get_target (&references[i]);

      if (g_str_equal (rw_reference_get_field (&references[i])->id, "replaces")
          && g_ptr_array_find (town, target, NULL))
        g_ptr_array_add (calculation->warnings,
                         g_strdup_printf (_ ("“%s” replaces “%s”, so no town has both"),
                                          rw_entity_get_name (building),
                                          rw_entity_get_name (target)));
    }
}

static RwCalculation *
calculate_town (RwMod *mod, RwEntity *const *buildings, guint n_buildings, GError **error)
{
  const RwField *fields = rw_gn_get_kind (mod, RW_GN_BUILDING)->record;
  g_autoptr (RwCalculation) calculation = rw_calculation_new ();
  g_autoptr (GPtrArray) town = g_ptr_array_new ();
  double totals[G_N_ELEMENTS (town_ids)] = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (town_ids); i++)
    g_ptr_array_add (calculation->columns, (gpointer) rw_field_find (fields, town_ids[i]));
  for (guint i = 0; i < n_buildings; i++)
    g_ptr_array_add (town, buildings[i]);
  g_ptr_array_sort (town, compare_indexes);

  for (guint i = 0; i < town->len; i++)
    {
      RwEntity *building = g_ptr_array_index (town, i);
      RwGnFormula formulas[G_N_ELEMENTS (town_ids)];

      for (gsize j = 0; j < G_N_ELEMENTS (town_ids); j++)
        {
          if (!check_readable (building, g_ptr_array_index (calculation->columns, j), error))
            return NULL;
          formulas[j] = rw_gn_get_formula (rw_entity_get_record (building), town_ids[j]);
        }

      warn_of_replaced (calculation, building, town);
      rw_gn_calculation_apply (calculation, rw_entity_get_name (building), formulas, totals);
    }

  memcpy (rw_calculation_add_totals (calculation, NULL, _ ("Total"))->values, totals,
          sizeof totals);
  return g_steal_pointer (&calculation);
}

const RwCalculator rw_gn_calculators[] = {
  { "tile", NC_ ("calculator", "Tile"),
    N_ ("What a tile yields, given its land or water, overlays and extras"), "terrain",
    calculate_tile },
  { "town", NC_ ("calculator", "Town"), N_ ("What a town’s citizens and buildings add up to"),
    "building", calculate_town },
  { 0 },
};
