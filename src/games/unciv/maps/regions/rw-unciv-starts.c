/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The qualities of tiles, the scores of sites, and the choice of each region's start. */

#include "games/unciv/maps/regions/rw-unciv-regions.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

#define COAST_BONUS 40
#define MAX_CROWDING 97

static const int inner_food[] = { 0, 8, 14, 19, 22, 24, 25 };
static const int inner_production[] = { 0, 10, 16, 20, 20, 12, 0 };
static const int middle_food[] = { 0, 2, 5, 10, 20, 25, 28, 30, 32, 34, 35 };
static const int middle_production[] = { 0, 10, 20, 25, 30, 35 };
/* By the distance from an earlier start. */
static const guint8 crowding_penalties[] = { 99, 97, 95, 92, 89, 69, 57, 24, 20, 16, 12, 8, 6, 4 };

const RwUncivSiteCounts rw_unciv_site_minimums[3] = { { 1, 0, 3 }, { 4, 0, 6 }, { 4, 2, 8 } };

/* Sites near the centre are tried in this order. */
typedef enum
{
  GROUP_RIVER,
  GROUP_WET,
  GROUP_DRY,
  N_GROUPS,
} Group;

typedef struct
{
  int tile;
  int score;
} Best;

#define NO_BEST ((Best){ -1, 0 })

typedef struct
{
  const RwUncivWorld *world;
  const guint8 *traits;
  const guint8 *crowding;
  const RwUncivRegion *region;
  guint8 *tried;
  Best reserve;
} Search;

RwUncivScope
rw_unciv_plan_get_scope (const RwUncivPlan *self, const RwUncivWorld *world, int tile)
{
  int region = self->region_of[tile];

  return (RwUncivScope){
    .world = world,
    .tile = tile,
    .region_type = region >= 0 ? self->regions[region].type : RW_UNCIV_NONE,
    .water_map = region >= 0 && self->archipelago,
  };
}

int
rw_unciv_get_rated_terrain (const RwUncivWorld *world, int tile)
{
  const RwUncivTile *at = &world->tiles[tile];

  for (int i = 0; i < at->n_features; i++)
    if (world->rules->terrains[at->features[i]].flags & RW_UNCIV_IS_UNBUILDABLE)
      return at->features[i];
  return at->n_features > 0 ? at->features[0] : at->base;
}

static guint
guess_qualities (const RwUncivTerrain *terrain)
{
  if (terrain->flags & RW_UNCIV_IS_IMPASSABLE)
    return RW_UNCIV_UNDESIRABLE;
  return (terrain->yield.food + terrain->improved.food >= 2 ? RW_UNCIV_FOOD : 0)
         | (terrain->yield.production + terrain->improved.production >= 2 ? RW_UNCIV_PRODUCTION : 0)
         | (terrain->yield.total + terrain->improved.total >= 3 ? RW_UNCIV_DESIRABLE : 0);
}

guint
rw_unciv_rate_terrain (const RwUncivTerrain *terrain, gboolean on_water, int region_type,
                       gboolean water_map)
{
  const RwUncivScope scope = { .region_type = region_type, .water_map = water_map };
  guint qualities = 0;

  if (terrain->rules[RW_UNCIV_RULE_QUALITY] == NULL)
    return on_water ? 0 : guess_qualities (terrain);

  for (const RwUncivRule *rule = terrain->rules[RW_UNCIV_RULE_QUALITY]; rule; rule = rule->next)
    if (rw_unciv_rule_holds (rule, &scope))
      qualities |= rule->targets[0];
  return qualities;
}

static void
rate_tiles (RwUncivPlan *self, const RwUncivWorld *world)
{
  for (int i = 0; i < world->n_tiles; i++)
    {
      const RwUncivTerrain *terrain =
          &world->rules->terrains[rw_unciv_get_rated_terrain (world, i)];
      RwUncivScope scope = rw_unciv_plan_get_scope (self, world, i);

      self->traits[i] =
          rw_unciv_rate_terrain (terrain, rw_unciv_base_is (world, i, RW_UNCIV_IS_WATER),
                                 scope.region_type, scope.water_map)
          | (rw_unciv_has_river (world, i) ? RW_UNCIV_ON_RIVER : 0)
          | (rw_unciv_is_coastal (world, i) ? RW_UNCIV_ON_COAST : 0)
          | (rw_unciv_has_fresh_water (world, i) ? RW_UNCIV_ON_FRESH_WATER : 0);
    }
}

static void
count_traits (RwUncivSiteCounts *counts, guint traits)
{
  if (traits & RW_UNCIV_UNDESIRABLE)
    {
      counts->undesirable++;
      return;
    }
  counts->food += (traits & RW_UNCIV_FOOD) != 0;
  counts->production += (traits & RW_UNCIV_PRODUCTION) != 0;
  counts->desirable += (traits & RW_UNCIV_DESIRABLE) != 0;
  counts->rivers += (traits & RW_UNCIV_ON_RIVER) != 0;
}

static int
score_ring (int ring, RwUncivSiteCounts counts)
{
  int near = counts.rivers + 2 * counts.desirable - 3 * counts.undesirable;
  /* As in the game, a site with much food scores for production, even where there is none. */
  int production = counts.production >= 2 * counts.food ? counts.production : (counts.food + 1) / 2;

  if (ring == 0)
    return inner_food[counts.food] + inner_production[counts.production] + near;
  if (ring == 1)
    return middle_food[MIN (counts.food, 10)] + middle_production[MIN (production, 5)] + near;
  return counts.food + counts.production + counts.desirable + counts.rivers
         - 2 * counts.undesirable;
}

RwUncivSite
rw_unciv_rate_site (const RwUncivBoard *board, const guint8 *traits, int tile, int crowding)
{
  RwUncivSite site = { .crowding = crowding, .meets_minimums = TRUE };
  RwUncivSiteCounts counts = { 0 };

  site.coast_bonus = traits[tile] & RW_UNCIV_ON_COAST ? COAST_BONUS : 0;
  site.score = site.coast_bonus;
  for (int ring = 0; ring < 3; ring++)
    {
      const RwUncivSiteCounts *least = &rw_unciv_site_minimums[ring];

      RW_UNCIV_FOR_RINGS (at, board, tile, ring + 1, ring + 1)
        count_traits (&counts, traits[at.tile]);
      site.counts[ring] = counts;
      site.terms[ring] = score_ring (ring, counts);
      site.score += site.terms[ring];
      if (counts.food < least->food || counts.production < least->production
          || counts.desirable < least->desirable || counts.undesirable > RW_UNCIV_MAX_UNDESIRABLE)
        site.meets_minimums = FALSE;
    }
  site.score -= site.score * crowding / 100;
  return site;
}

static void
keep_best (Best *best, int tile, int score)
{
  if (tile >= 0 && (best->tile < 0 || score > best->score))
    *best = (Best){ tile, score };
}

/* Rates a site, and keeps it in reserve. Returns whether it is good. */
static gboolean
try_site (Search *search, int tile, int *score)
{
  RwUncivSite site =
      rw_unciv_rate_site (search->world->board, search->traits, tile, search->crowding[tile]);

  *score = site.score;
  keep_best (&search->reserve, tile, site.score);
  return site.meets_minimums && site.crowding == 0;
}

/* (transfer full): the sites in the central @share of the region that were not tried yet. The game
 * works this out in single precision. */
static GArray *
list_sites (Search *search, float share)
{
  RwUncivRectangle whole = search->region->rectangle;
  float width = share * (float) whole.width;
  float height = share * (float) whole.height;
  RwUncivRectangle part = {
    rw_unciv_round ((float) whole.column + ((float) whole.width - width) / 2),
    rw_unciv_round ((float) whole.row + ((float) whole.height - height) / 2),
    rw_unciv_round (width),
    rw_unciv_round (height),
  };
  g_autoptr (GArray) tiles = rw_unciv_board_list_rectangle (search->world->board, part);
  int continent = search->region->continent;
  GArray *sites = rw_unciv_list_new ();

  RW_UNCIV_FOR_ITEMS (tile, tiles)
    {
      if (!search->tried[tile] && rw_unciv_is_passable_land (search->world, tile)
          && (continent == RW_UNCIV_NONE || search->world->tiles[tile].continent == continent))
        rw_unciv_list_add (sites, tile);
      search->tried[tile] = TRUE;
    }
  return sites;
}

static gboolean
is_one_off_coast (const Search *search, int tile)
{
  if (search->traits[tile] & RW_UNCIV_ON_COAST)
    return FALSE;

  RW_UNCIV_FOR_RINGS (at, search->world->board, tile, 1, 1)
    if (search->traits[at.tile] & RW_UNCIV_ON_COAST)
      return TRUE;
  return FALSE;
}

static Group
get_group (guint traits)
{
  if (traits & RW_UNCIV_ON_RIVER)
    return GROUP_RIVER;
  return traits & (RW_UNCIV_ON_COAST | RW_UNCIV_ON_FRESH_WATER) ? GROUP_WET : GROUP_DRY;
}

static int
search_centre (Search *search, float share)
{
  g_autoptr (GArray) sites = list_sites (search, share);
  Best good[N_GROUPS] = { NO_BEST, NO_BEST, NO_BEST };

  RW_UNCIV_FOR_ITEMS (tile, sites)
    {
      int score;

      if (!is_one_off_coast (search, tile) && try_site (search, tile, &score))
        keep_best (&good[get_group (search->traits[tile])], tile, score);
    }

  for (int group = 0; group < N_GROUPS; group++)
    if (good[group].tile >= 0)
      return good[group].tile;
  return -1;
}

static int
search_outside (Search *search)
{
  const RwUncivBoard *board = search->world->board;
  RwUncivRectangle whole = search->region->rectangle;
  g_autoptr (GArray) sites = list_sites (search, 1);
  /* The game mistakes this column and row for an x and a y, and so must we. */
  int centre = rw_unciv_board_find (board, rw_unciv_round (whole.column + whole.width / 2.0),
                                    rw_unciv_round (whole.row + whole.height / 2.0));
  Best nearest = NO_BEST;

  RW_UNCIV_FOR_ITEMS (tile, sites)
    {
      int score;

      if (try_site (search, tile, &score))
        keep_best (&nearest, tile, -rw_unciv_board_distance (board, MAX (0, centre), tile));
    }
  return nearest.tile;
}

static RwUncivStartOrigin
find_start (Search *search, int *start)
{
  RwUncivRectangle whole = search->region->rectangle;

  *start = search_centre (search, 0.33F);
  if (*start >= 0)
    return RW_UNCIV_FOUND_IN_CENTRE;

  *start = search_centre (search, 0.67F);
  if (*start >= 0)
    return RW_UNCIV_FOUND_IN_MIDDLE;

  *start = search_outside (search);
  if (*start >= 0)
    return RW_UNCIV_FOUND_OUTSIDE;

  *start = search->reserve.tile;
  if (*start >= 0)
    return RW_UNCIV_FOUND_IN_RESERVE;

  *start = rw_unciv_board_find (search->world->board, whole.column, whole.row);
  return RW_UNCIV_FOUND_NOTHING;
}

static void
crowd_around (const RwUncivBoard *board, int start, guint8 *crowding)
{
  int reach = G_N_ELEMENTS (crowding_penalties) - 1;

  RW_UNCIV_FOR_RINGS (at, board, start, 0, reach)
    {
      int penalty = crowding_penalties[at.distance];
      int compound = 6 * MAX (penalty, crowding[at.tile]) / 5;

      crowding[at.tile] = crowding[at.tile] == 0 ? penalty : MIN (MAX_CROWDING, compound);
    }
}

static int
compare_fertility (gconstpointer a, gconstpointer b, gpointer data)
{
  const RwUncivRegion *regions = data;
  int first = regions[*(const int *) a].fertility;
  int second = regions[*(const int *) b].fertility;

  return (first > second) - (first < second);
}

GArray *
rw_unciv_plan_list_by_fertility (const RwUncivPlan *self)
{
  GArray *order = rw_unciv_list_new ();

  for (int i = 0; i < self->n_regions; i++)
    rw_unciv_list_add (order, i);
  g_array_sort_with_data (order, compare_fertility, self->regions);
  return order;
}

gboolean
rw_unciv_plan_choose_starts (RwUncivPlan *self, const RwUncivWorld *world, GError **error)
{
  g_autofree guint8 *crowding = g_new0 (guint8, world->n_tiles);
  g_autoptr (GArray) order = rw_unciv_plan_list_by_fertility (self);

  rate_tiles (self, world);
  RW_UNCIV_FOR_ITEMS (index, order)
    {
      RwUncivRegion *region = &self->regions[index];
      g_autofree guint8 *tried = g_new0 (guint8, world->n_tiles);
      Search search = { world, self->traits, crowding, region, tried, .reserve = NO_BEST };

      region->origin = find_start (&search, &region->start);
      if (region->start < 0)
        return rw_fail (error, RW_ERROR_INVALID,
                        _ ("The game would fail on this map: region %d of %d has no passable land "
                           "to start on. It needs more land or fewer players."),
                        index + 1, self->n_regions);

      region->site =
          rw_unciv_rate_site (world->board, self->traits, region->start, crowding[region->start]);
      crowd_around (world->board, region->start, crowding);
    }
  return TRUE;
}
