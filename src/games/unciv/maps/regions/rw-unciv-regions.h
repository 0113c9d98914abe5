/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/maps/tables/rw-unciv-conditions.h"
#include "util/rw-random.h"

/* How a new game divides its land among the major civilizations and chooses their starts. All of
 * it follows from the tiles and the rules, apart from ties between sites. */

/* What a tile's traits hold beside its #RwUncivQualities. */
enum
{
  RW_UNCIV_QUALITIES = 15,
  RW_UNCIV_ON_RIVER = 1 << 4,
  RW_UNCIV_ON_COAST = 1 << 5,
  RW_UNCIV_ON_FRESH_WATER = 1 << 6,
};

typedef struct
{
  int food;
  int production;
  int desirable;
  int undesirable;
  int rivers;
} RwUncivSiteCounts;

/**
 * RwUncivSite:
 * @counts: the qualities up to and including each of the three rings
 * @terms: what each ring adds to the score
 * @crowding: the percentage that earlier starts take off
 * @meets_minimums: whether it would be good without that
 */
typedef struct
{
  RwUncivSiteCounts counts[3];
  int terms[3];
  int coast_bonus;
  int crowding;
  int score;
  gboolean meets_minimums;
} RwUncivSite;

/* Where the search for a start ended. */
typedef enum
{
  RW_UNCIV_FOUND_IN_CENTRE,
  RW_UNCIV_FOUND_IN_MIDDLE,
  RW_UNCIV_FOUND_OUTSIDE,
  RW_UNCIV_FOUND_IN_RESERVE,
  RW_UNCIV_FOUND_NOTHING,
} RwUncivStartOrigin;

/**
 * RwUncivRegion:
 * @continent: RW_UNCIV_NONE in archipelago mode
 * @wrapping: whether the game treats it as lying across the seam of a wrapping map
 * @counts: for each terrain, the tiles that count for it
 * @type: a terrain, or RW_UNCIV_HYBRID
 * @site: the rating of @start when it was chosen
 * @nation: RW_UNCIV_NONE if the ruleset has too few
 */
typedef struct
{
  RwUncivRectangle rectangle;
  int continent;
  gboolean wrapping;
  GArray *tiles;
  int fertility;
  int *counts;
  int n_coastal;
  int type;
  int start;
  RwUncivSite site;
  RwUncivStartOrigin origin;
  int nation;
  int luxury;
} RwUncivRegion;

/**
 * RwUncivPlan:
 * @fertility: with @region_of and @traits, one for each tile. Where regions overlap, a tile belongs
 *   to the first.
 * @city_states: (element-type int): their tiles
 * @city_state_luxuries: (element-type int): with @random_luxuries, those that no region has
 */
typedef struct
{
  gboolean archipelago;
  RwUncivRegion *regions;
  int n_regions;
  int *fertility;
  int *region_of;
  guint8 *traits;
  GArray *city_states;
  GArray *city_state_luxuries;
  GArray *random_luxuries;
} RwUncivPlan;

/* (transfer full): regions with their types and starts, for a @world whose continents are numbered.
 * Fails where the game would. */
RwUncivPlan *rw_unciv_plan_new (const RwUncivWorld *world, int n_players, GError **error);
void rw_unciv_plan_free (RwUncivPlan *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwUncivPlan, rw_unciv_plan_free)

/* (transfer full) (element-type int): the regions, the least fertile first. */
GArray *rw_unciv_plan_list_by_fertility (const RwUncivPlan *self);

/* Fertility */

#define RW_UNCIV_COAST_FERTILITY 2

/* (nullable): the unique that decides a tile's fertility by itself. */
const RwUncivRule *rw_unciv_find_fixed_fertility (const RwUncivWorld *world, int tile);
int rw_unciv_get_fertility (const RwUncivWorld *world, int tile, gboolean coasts_count);

/* Types */

/* Counts the region's tiles, and sets its type. */
void rw_unciv_region_classify (RwUncivRegion *self, const RwUncivWorld *world);
/* The count of a rule's target; most words count nothing. */
int rw_unciv_region_count (const RwUncivRegion *self, int target);
/* What a rule for forming a region needs, and what the region has. */
int rw_unciv_region_count_needed (const RwUncivRegion *self, const RwUncivRule *rule);
int rw_unciv_region_count_held (const RwUncivRegion *self, const RwUncivRule *rule);
gboolean rw_unciv_region_is_excluded (const RwUncivRegion *self, const RwUncivRule *exclusion);

/* Starts */

/* What conditionals see of a tile and the region that holds it. */
RwUncivScope rw_unciv_plan_get_scope (const RwUncivPlan *self, const RwUncivWorld *world, int tile);
/* The one terrain by which a tile is rated. */
int rw_unciv_get_rated_terrain (const RwUncivWorld *world, int tile);
/* The #RwUncivQualities of @terrain in a type of region, by its uniques or else by its yields. */
guint rw_unciv_rate_terrain (const RwUncivTerrain *terrain, gboolean on_water, int region_type,
                             gboolean water_map);
/* The least that a good site has, up to and including each ring, and the most bad tiles. */
extern const RwUncivSiteCounts rw_unciv_site_minimums[3];
#define RW_UNCIV_MAX_UNDESIRABLE 9
RwUncivSite rw_unciv_rate_site (const RwUncivBoard *board, const guint8 *traits, int tile,
                                int crowding);
/* The part of rw_unciv_plan_new() that follows the types. */
gboolean rw_unciv_plan_choose_starts (RwUncivPlan *self, const RwUncivWorld *world, GError **error);

/* Nations */

/* (transfer full) (element-type int): the nations of @names (nullable), and others at random up to
 * @count or as far as they go. */
GArray *rw_unciv_draw_nations (const RwUncivMapRules *rules, const char *const *names, int count,
                               RwRandom *random, GError **error);
void rw_unciv_plan_assign_nations (RwUncivPlan *self, const RwUncivWorld *world, GArray *nations,
                                   gboolean use_biases, RwRandom *random);
/* Whether the region's nation has a bias, and starts where that asks. */
gboolean rw_unciv_region_meets_bias (const RwUncivRegion *self, const RwUncivWorld *world);
