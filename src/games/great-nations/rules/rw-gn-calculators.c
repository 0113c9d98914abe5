/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/rules/rw-gn-calculators.h"

#include "games/great-nations/rules/rw-gn-layout.h"
#include "games/great-nations/rules/rw-gn-town.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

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

static void
warn_of_replaced (RwCalculation *calculation, RwEntity *building, GHashTable *town)
{
  guint n_references;
  const RwReference *references = rw_entity_get_references (building, &n_references);

  for (guint i = 0; i < n_references; i++)
    {
      RwEntity *target = rw_reference_get_target (&references[i]);

      if (g_str_equal (rw_reference_get_field (&references[i])->id, "replaces")
          && g_hash_table_contains (town, target))
        g_ptr_array_add (calculation->warnings,
                         g_strdup_printf (_ ("“%s” replaces “%s”, so no town has both"),
                                          rw_entity_get_name (building),
                                          rw_entity_get_name (target)));
    }
}

static RwCalculation *
calculate_town (RwMod *mod, RwEntity *const *buildings, guint n_buildings, GError **error)
{
  g_autoptr (RwCalculation) calculation = rw_gn_town_calculate (mod, buildings, n_buildings);
  g_autoptr (GHashTable) town = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < n_buildings; i++)
    g_hash_table_add (town, buildings[i]);

  for (guint i = 0; i < n_buildings; i++)
    {
      for (guint j = 0; j < calculation->columns->len; j++)
        if (!check_readable (buildings[i], g_ptr_array_index (calculation->columns, j), error))
          return NULL;
      warn_of_replaced (calculation, buildings[i], town);
    }
  return g_steal_pointer (&calculation);
}

const RwCalculator rw_gn_calculators[] = {
  { "tile", NC_ ("calculator", "Tile"),
    N_ ("What a tile yields, given its land or water, overlays and extras"), "terrain",
    calculate_tile },
  { "town", NC_ ("calculator", "Town"),
    N_ ("What a town’s citizens and buildings add up to, with a good tile for each worker"),
    "building", calculate_town },
  { 0 },
};
