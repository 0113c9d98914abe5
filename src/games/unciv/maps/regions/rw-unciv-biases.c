/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which nation gets which region. */

#include "games/unciv/maps/generator/rw-unciv-picks.h"
#include "games/unciv/maps/regions/rw-unciv-regions.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

typedef enum
{
  ROUND_COAST,
  ROUND_PREFER,
  ROUND_FALLBACK,
  ROUND_AVOID,
  N_ROUNDS,
} Round;

GArray *
rw_unciv_draw_nations (const RwUncivMapRules *rules, const char *const *names, int count,
                       RwRandom *random, GError **error)
{
  g_autoptr (GArray) nations = rw_unciv_list_new ();
  g_autoptr (GArray) others = rw_unciv_list_new ();
  g_autofree gboolean *named = g_new0 (gboolean, rules->n_nations);

  for (int i = 0; names != NULL && names[i] != NULL; i++)
    {
      int nation = rw_unciv_map_rules_find_nation (rules, names[i]);

      if (nation < 0 || !rules->nations[nation].major)
        {
          g_set_error (error, RW_ERROR, RW_ERROR_INVALID,
                       _ ("The ruleset has no major nation called “%s”"), names[i]);
          return NULL;
        }
      if ((int) nations->len < count && !named[nation])
        {
          rw_unciv_list_add (nations, nation);
          named[nation] = TRUE;
        }
    }

  for (int i = 0; i < rules->n_nations; i++)
    if (rules->nations[i].drawn && !named[i])
      rw_unciv_list_add (others, i);
  rw_unciv_shuffle (random, others);
  g_array_append_vals (nations, others->data, MIN (others->len, count - nations->len));
  return g_steal_pointer (&nations);
}

static gboolean
lists_type (const RwUncivNation *nation, int type, gboolean avoid)
{
  for (int i = 0; i < nation->n_entries; i++)
    if (nation->entries[i].avoid == avoid && nation->entries[i].target == type)
      return TRUE;
  return FALSE;
}

/* Avoided terrains do not lower this. The game counts them, but never uses the count. */
static int
count_preferred (const RwUncivNation *nation, const RwUncivRegion *region)
{
  int count = 0;

  for (int i = 0; i < nation->n_entries; i++)
    if (!nation->entries[i].avoid)
      count = rw_unciv_add (count, rw_unciv_region_count (region, nation->entries[i].target));
  return count;
}

/* From 4 on the coast down to 0 far from any water. */
static int
grade_shore (const RwUncivWorld *world, int start)
{
  if (rw_unciv_is_coastal (world, start))
    return 4;
  if (rw_unciv_count_around (world, start, rw_unciv_base_is, RW_UNCIV_IS_FRESH) > 0)
    return 3;
  if (rw_unciv_has_river (world, start))
    return 2;
  RW_UNCIV_FOR_RINGS (at, world->board, start, 1, 1)
    if (rw_unciv_has_river (world, at.tile))
      return 1;
  return 0;
}

/* How much a nation wants a region in one round, or -1 if it does not take it then. */
static gint64
rate_region (const RwUncivWorld *world, const RwUncivNation *nation, const RwUncivRegion *region,
             Round round)
{
  if (round == ROUND_COAST && nation->bias == RW_UNCIV_BIAS_COAST)
    {
      gint64 grade = grade_shore (world, region->start);

      return grade > 0 ? grade * G_MAXINT + region->n_coastal : -1;
    }

  if ((round == ROUND_PREFER && nation->bias == RW_UNCIV_BIAS_PREFER
       && lists_type (nation, region->type, FALSE))
      || (round == ROUND_FALLBACK && nation->bias == RW_UNCIV_BIAS_PREFER && nation->n_entries == 1)
      || (round == ROUND_AVOID && nation->bias == RW_UNCIV_BIAS_AVOID
          && !lists_type (nation, region->type, TRUE)))
    return count_preferred (nation, region);
  return -1;
}

static gboolean
take_best_region (RwUncivPlan *self, const RwUncivWorld *world, int nation, Round round)
{
  RwUncivRegion *best = NULL;
  gint64 best_rating = -1;

  for (int i = 0; i < self->n_regions; i++)
    if (self->regions[i].nation == RW_UNCIV_NONE)
      {
        gint64 rating =
            rate_region (world, &world->rules->nations[nation], &self->regions[i], round);

        if (rating > best_rating)
          {
            best = &self->regions[i];
            best_rating = rating;
          }
      }

  if (best != NULL)
    best->nation = nation;
  return best != NULL;
}

/* Short lists of preferred terrains and long lists of avoided ones are the hardest to meet, so they
 * go first. */
static int
get_turn (const RwUncivNation *nation)
{
  if (nation->bias == RW_UNCIV_BIAS_PREFER)
    return nation->n_entries;
  return nation->bias == RW_UNCIV_BIAS_AVOID ? -nation->n_entries : 0;
}

static int
compare_turns (gconstpointer a, gconstpointer b, gpointer data)
{
  const RwUncivNation *nations = data;

  return get_turn (&nations[*(const int *) a]) - get_turn (&nations[*(const int *) b]);
}

void
rw_unciv_plan_assign_nations (RwUncivPlan *self, const RwUncivWorld *world, GArray *nations,
                              gboolean use_biases, RwRandom *random)
{
  g_autoptr (GArray) waiting = g_array_copy (nations);
  g_autoptr (GArray) free_regions = rw_unciv_list_new ();

  g_array_sort_with_data (waiting, compare_turns, world->rules->nations);
  for (Round round = 0; use_biases && round < N_ROUNDS; round++)
    for (guint i = 0; i < waiting->len;)
      if (take_best_region (self, world, rw_unciv_list_get (waiting, i), round))
        g_array_remove_index (waiting, i);
      else
        i++;

  for (int i = 0; i < self->n_regions; i++)
    if (self->regions[i].nation == RW_UNCIV_NONE)
      rw_unciv_list_add (free_regions, i);
  rw_unciv_shuffle (random, free_regions);
  for (guint i = 0; i < MIN (waiting->len, free_regions->len); i++)
    self->regions[rw_unciv_list_get (free_regions, i)].nation = rw_unciv_list_get (waiting, i);
}

/* A nation can avoid only a type of region, so “Avoid [Coast]” is never granted. */
static gboolean
avoids_a_type (const RwUncivNation *nation, const RwUncivMapRules *rules)
{
  for (int i = 0; i < rules->region_types.length; i++)
    if (lists_type (nation, rules->region_types.items[i], TRUE))
      return TRUE;
  return FALSE;
}

gboolean
rw_unciv_region_meets_bias (const RwUncivRegion *self, const RwUncivWorld *world)
{
  if (self->nation == RW_UNCIV_NONE)
    return FALSE;

  const RwUncivNation *nation = &world->rules->nations[self->nation];

  switch (nation->bias)
    {
    case RW_UNCIV_BIAS_COAST:
      return rw_unciv_is_coastal (world, self->start);
    case RW_UNCIV_BIAS_PREFER:
      return lists_type (nation, self->type, FALSE);
    case RW_UNCIV_BIAS_AVOID:
      return avoids_a_type (nation, world->rules) && !lists_type (nation, self->type, TRUE);
    default:
      return FALSE;
    }
}
