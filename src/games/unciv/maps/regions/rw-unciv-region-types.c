/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/maps/regions/rw-unciv-regions.h"

int
rw_unciv_region_count (const RwUncivRegion *self, int target)
{
  if (target == RW_UNCIV_COASTAL)
    return self->n_coastal;
  return target >= 0 ? self->counts[target] : 0;
}

int
rw_unciv_region_count_needed (const RwUncivRegion *self, const RwUncivRule *rule)
{
  gint64 needed = (gint64) rule->numbers[0] * self->tiles->len / 100;

  return (int) CLAMP (needed, 0, G_MAXINT);
}

int
rw_unciv_region_count_held (const RwUncivRegion *self, const RwUncivRule *rule)
{
  return rw_unciv_region_count (self, rule->targets[0])
         + rw_unciv_region_count (self, rule->targets[1]);
}

/* Despite the unique's wording, a tie excludes too. */
gboolean
rw_unciv_region_is_excluded (const RwUncivRegion *self, const RwUncivRule *exclusion)
{
  return rw_unciv_region_count (self, exclusion->targets[0])
         >= rw_unciv_region_count (self, exclusion->targets[1]);
}

static gboolean
is_accepted (const RwUncivRegion *self, const RwUncivTerrain *type)
{
  for (const RwUncivRule *rule = type->rules[RW_UNCIV_RULE_EXCLUSION]; rule; rule = rule->next)
    if (rw_unciv_region_is_excluded (self, rule))
      return FALSE;

  for (const RwUncivRule *rule = type->rules[RW_UNCIV_RULE_REGION]; rule; rule = rule->next)
    if (rw_unciv_region_count_held (self, rule) >= rw_unciv_region_count_needed (self, rule))
      return TRUE;
  return FALSE;
}

static void
count_tile (RwUncivRegion *self, const RwUncivWorld *world, int index)
{
  const RwUncivTile *tile = &world->tiles[index];

  if (!rw_unciv_any_is (world, index, RW_UNCIV_IS_HIDING_BASE))
    {
      self->counts[tile->base]++;
      if (tile->wonder >= 0)
        self->counts[tile->wonder]++;
    }
  for (int i = 0; i < tile->n_features; i++)
    self->counts[tile->features[i]]++;
  self->n_coastal += rw_unciv_is_coastal (world, index);
}

void
rw_unciv_region_classify (RwUncivRegion *self, const RwUncivWorld *world)
{
  const RwUncivMapRules *rules = world->rules;

  self->counts = g_new0 (int, rules->n_terrains + 1);
  RW_UNCIV_FOR_ITEMS (tile, self->tiles)
    count_tile (self, world, tile);

  self->type = RW_UNCIV_HYBRID;
  for (int i = 0; i < rules->region_types.length && self->type == RW_UNCIV_HYBRID; i++)
    if (is_accepted (self, &rules->terrains[rules->region_types.items[i]]))
      self->type = rules->region_types.items[i];
}
