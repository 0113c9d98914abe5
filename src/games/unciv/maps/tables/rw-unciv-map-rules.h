/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/rules/rw-unciv-kinds.h"
#include "model/rw-mod.h"

/* What a merged ruleset says about maps, compiled into plain tables. Terrains, resources and
 * nations go by their index in them. The tables never change and hold nothing of the mod, so any
 * number of threads may share them. */

/* Values that stand in place of an index. */
enum
{
  RW_UNCIV_NONE = -1,
  /* The type of a region that meets no rule. */
  RW_UNCIV_HYBRID = -2,
  /* Words that a unique may have in place of a terrain's name. */
  RW_UNCIV_COASTAL = -3,
  RW_UNCIV_ANY_LAND = -4,
  RW_UNCIV_ANY_WATER = -5,
  RW_UNCIV_ELEVATED = -6,
};

typedef enum
{
  RW_UNCIV_FOOD = 1 << 0,
  RW_UNCIV_PRODUCTION = 1 << 1,
  RW_UNCIV_DESIRABLE = 1 << 2,
  RW_UNCIV_UNDESIRABLE = 1 << 3,
} RwUncivQualities;

/* The uniques that bear on maps. rw-unciv-map-uniques.c has their wording. */
typedef enum
{
  /* Those that only give a terrain one of the #RwUncivTerrainFlags. */
  RW_UNCIV_RULE_MARK,
  RW_UNCIV_RULE_CLIMATE,
  RW_UNCIV_RULE_UNNATURAL,
  RW_UNCIV_RULE_COASTAL_WATER,
  RW_UNCIV_RULE_BECOMES,
  RW_UNCIV_RULE_ADJACENT,
  RW_UNCIV_RULE_ON_LARGEST,
  RW_UNCIV_RULE_NOT_ON_LARGEST,
  RW_UNCIV_RULE_LATITUDE,
  RW_UNCIV_RULE_CLUSTER,
  RW_UNCIV_RULE_CONVERTS,
  RW_UNCIV_RULE_FIXED_FERTILITY,
  RW_UNCIV_RULE_FERTILITY,
  RW_UNCIV_RULE_REGION,
  RW_UNCIV_RULE_REGION_OF_TWO,
  RW_UNCIV_RULE_EXCLUSION,
  RW_UNCIV_RULE_EXTRA_RESOURCE,
  RW_UNCIV_RULE_QUALITY,
  RW_UNCIV_RULE_NO_RESOURCES,
  RW_UNCIV_RULE_DEPOSIT_FREQUENCY,
  RW_UNCIV_RULE_WEIGHT,
  RW_UNCIV_RULE_MINOR_WEIGHT,
  RW_UNCIV_RULE_CITY_STATE_WEIGHT,
  RW_UNCIV_RULE_SPECIAL_PLACEMENT,
  RW_UNCIV_RULE_MERCANTILE,
  RW_UNCIV_RULE_FREQUENCY,
  RW_UNCIV_RULE_BALANCE,
  RW_UNCIV_RULE_DEPOSIT_AMOUNT,
  RW_UNCIV_RULE_NOT_IN_EDITOR,
  RW_UNCIV_N_RULE_TYPES,
} RwUncivRuleType;

typedef struct _RwUncivTileFilter RwUncivTileFilter;
typedef struct _RwUncivCondition RwUncivCondition;

/**
 * RwUncivRule:
 * @next: (nullable): its holder's next rule of the same type
 * @kind: with @holder and @index, the unique that it comes from
 * @numbers: its numeric parameters, in order
 * @targets: the terrains, resource or quality that its other parameters name, and @names as written
 * @conditions: (nullable): for rw_unciv_rule_holds()
 * @deposit_terrain: for a weight, the terrain whose major deposits it counts for
 */
typedef struct _RwUncivRule RwUncivRule;
struct _RwUncivRule
{
  const RwUncivRule *next;
  RwUncivKind kind;
  const char *holder;
  guint index;
  const char *text;
  double numbers[4];
  int targets[2];
  const char *names[2];
  const RwUncivTileFilter *filter;
  const RwUncivCondition *conditions;
  int deposit_terrain;
};

typedef struct
{
  const int *items;
  int length;
} RwUncivIds;

typedef struct
{
  double food;
  double production;
  double gold;
  /* All yields but happiness. */
  double total;
} RwUncivYield;

typedef enum
{
  RW_UNCIV_IS_LAND = 1 << 0,
  RW_UNCIV_IS_WATER = 1 << 1,
  RW_UNCIV_IS_FEATURE = 1 << 2,
  RW_UNCIV_IS_WONDER = 1 << 3,
  RW_UNCIV_IS_IMPASSABLE = 1 << 4,
  RW_UNCIV_IS_UNBUILDABLE = 1 << 5,
  RW_UNCIV_IS_OVERRIDING = 1 << 6,
  RW_UNCIV_IS_NATURAL = 1 << 7,
  RW_UNCIV_IS_RARE = 1 << 8,
  RW_UNCIV_IS_VEGETATION = 1 << 9,
  RW_UNCIV_IS_ROUGH = 1 << 10,
  RW_UNCIV_IS_FRESH = 1 << 11,
  RW_UNCIV_IS_COAST = 1 << 12,
  RW_UNCIV_IS_OCEAN = 1 << 13,
  RW_UNCIV_IS_MOUNTAIN = 1 << 14,
  RW_UNCIV_IS_HILL = 1 << 15,
  RW_UNCIV_IS_FLAT = 1 << 16,
  RW_UNCIV_IS_ICE = 1 << 17,
  RW_UNCIV_IS_HIDING_BASE = 1 << 18,
  RW_UNCIV_IS_FIT_FOR_RUINS = 1 << 19,
  RW_UNCIV_IS_BASE = RW_UNCIV_IS_LAND | RW_UNCIV_IS_WATER,
  RW_UNCIV_IS_ELEVATED = RW_UNCIV_IS_MOUNTAIN | RW_UNCIV_IS_HILL,
} RwUncivTerrainFlags;

/**
 * RwUncivTerrain:
 * @colour: 0xAARRGGBB
 * @improved: the most that any improvement adds to each yield
 * @fertility: what it adds, or the tile's whole fertility if a rule fixes that
 * @rules: those for forming a region go on with the rules of two terrains. The first of them gives
 *   its priority as a region type.
 */
typedef struct
{
  const char *name;
  guint flags;
  guint32 colour;
  RwUncivYield yield;
  RwUncivYield improved;
  RwUncivIds occurs_on;
  int turns_into;
  int weight;
  int fertility;
  /* Whether it would have to be removed before ruins could stand there. */
  gboolean sheds_ruins;
  const RwUncivRule *rules[RW_UNCIV_N_RULE_TYPES];
} RwUncivTerrain;

typedef enum
{
  RW_UNCIV_LUXURY,
  RW_UNCIV_STRATEGIC,
  RW_UNCIV_BONUS,
} RwUncivResourceType;

typedef enum
{
  RW_UNCIV_SPARSE,
  RW_UNCIV_DEFAULT,
  RW_UNCIV_ABUNDANT,
  RW_UNCIV_N_ABUNDANCES,
} RwUncivAbundance;

/* @era is the number of the era that reveals it, or RW_UNCIV_NONE if it needs no tech. */
typedef struct
{
  const char *name;
  RwUncivResourceType type;
  RwUncivYield yield;
  RwUncivIds found_on;
  gboolean water_only;
  int era;
  int major_amount[RW_UNCIV_N_ABUNDANCES];
  int minor_amount[RW_UNCIV_N_ABUNDANCES];
  const RwUncivRule *rules[RW_UNCIV_N_RULE_TYPES];
} RwUncivResource;

typedef enum
{
  RW_UNCIV_BIAS_NONE,
  RW_UNCIV_BIAS_COAST,
  RW_UNCIV_BIAS_PREFER,
  RW_UNCIV_BIAS_AVOID,
} RwUncivBias;

/* One entry of a start bias; @target is what @text names, without any “Avoid”. */
typedef struct
{
  const char *text;
  gboolean avoid;
  int target;
} RwUncivBiasEntry;

/* @drawn says whether a new game may pick it by itself. */
typedef struct
{
  const char *name;
  guint32 colour;
  gboolean major;
  gboolean city_state;
  gboolean drawn;
  RwUncivBias bias;
  const RwUncivBiasEntry *entries;
  int n_entries;
} RwUncivNation;

/* The groups of terrains among which the generator picks by climate. */
typedef enum
{
  RW_UNCIV_CLASS_FLAT,
  RW_UNCIV_CLASS_MOUNTAIN,
  RW_UNCIV_CLASS_HILL,
  RW_UNCIV_CLASS_OCEAN,
  RW_UNCIV_CLASS_COAST,
  RW_UNCIV_CLASS_LAKE,
  RW_UNCIV_CLASS_VEGETATION,
  RW_UNCIV_CLASS_RARE,
  RW_UNCIV_CLASS_ICE,
  RW_UNCIV_N_CLASSES,
} RwUncivClass;

/* A range of climate in which a terrain occurs. Without a @rule it always fits. */
typedef struct
{
  int terrain;
  const RwUncivRule *rule;
} RwUncivClimateEntry;

typedef struct
{
  const RwUncivClimateEntry *items;
  int length;
} RwUncivClimateEntries;

typedef struct
{
  int max_lake_size;
  int min_river_length;
  int max_river_length;
  double river_multiplier;
  double wonder_multiplier;
  double wonder_constant;
  double ruin_multiplier;
} RwUncivMapConstants;

/**
 * RwUncivMapRules:
 * @terrains: ends with one more entry, which stands for any terrain that the ruleset lacks
 * @region_types: the terrains that name a type of region, in the order in which they are tried
 * @first_land: with @first_water, what the landmass is first made of
 * @river: the terrain that holds a river's yields
 * @has_climate: whether any flat terrain has a climate unique
 * @ruins: (nullable): the improvement that is scattered over the land
 * @fault: (nullable): the first thing in the data on which the game's generator would fail
 */
typedef struct
{
  RwUncivTerrain *terrains;
  int n_terrains;
  RwUncivResource *resources;
  int n_resources;
  RwUncivNation *nations;
  int n_nations;
  RwUncivIds region_types;
  RwUncivClimateEntries classes[RW_UNCIV_N_CLASSES];
  RwUncivMapConstants constants;
  int first_land;
  int first_water;
  int river;
  int last_era;
  gboolean has_climate;
  const char *ruins;
  const char *fault;
  /*< private >*/
  GHashTable *terrain_ids;
  GHashTable *resource_ids;
  GPtrArray *blocks;
} RwUncivMapRules;

/* (transfer full) */
RwUncivMapRules *rw_unciv_map_rules_new (RwMod *mod);
/* (transfer none): the same, kept until @mod changes. */
RwUncivMapRules *rw_unciv_map_rules_get (RwMod *mod);
RwUncivMapRules *rw_unciv_map_rules_ref (RwUncivMapRules *self);
void rw_unciv_map_rules_unref (RwUncivMapRules *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwUncivMapRules, rw_unciv_map_rules_unref)

/* Fails, naming the data, if the game could make no map with these rules. */
gboolean rw_unciv_map_rules_verify (const RwUncivMapRules *self, GError **error);

/* These give RW_UNCIV_NONE for a name that the ruleset lacks, and for NULL. */
int rw_unciv_map_rules_find_terrain (const RwUncivMapRules *self, const char *name);
int rw_unciv_map_rules_find_resource (const RwUncivMapRules *self, const char *name);
int rw_unciv_map_rules_find_nation (const RwUncivMapRules *self, const char *name);

/* The first terrain that has all of @flags, none of @barred, and the food and production @least. */
int rw_unciv_map_rules_find_first (const RwUncivMapRules *self, guint flags, guint barred,
                                   RwUncivYield least);
#define RW_UNCIV_NO_YIELD ((RwUncivYield){ 0 })
/* A region type's name as the game writes it, “Hybrid” included. */
const char *rw_unciv_map_rules_name_type (const RwUncivMapRules *self, int type);
/* Its place in @region_types. Hybrid comes after them all. */
int rw_unciv_map_rules_rank_type (const RwUncivMapRules *self, int type);

/* The type that has @rank. */
int rw_unciv_map_rules_get_type (const RwUncivMapRules *self, int rank);

/* (nullable): the entity of @mod, or of a base, that a table's entry came from. */
RwEntity *rw_unciv_map_rules_find_entity (RwMod *mod, RwUncivKind kind, const char *name);

/* Adds as the game does, wrapping around at 32 bits. */
static inline int
rw_unciv_add (int a, int b)
{
  return (int) ((guint) a + (guint) b);
}

static inline gboolean
rw_unciv_ids_contain (RwUncivIds ids, int id)
{
  for (int i = 0; i < ids.length; i++)
    if (ids.items[i] == id)
      return TRUE;
  return FALSE;
}

/* Whether the game leaves a feature on @base when it tidies a map up. */
static inline gboolean
rw_unciv_terrain_lies_on (const RwUncivTerrain *feature, int base)
{
  return feature->occurs_on.length == 0 || rw_unciv_ids_contain (feature->occurs_on, base);
}

/* A range leaves out its lower bounds, except at the ends of the scales. */
static inline gboolean
rw_unciv_climate_fits (const RwUncivRule *rule, double temperature, double humidity)
{
  return rule == NULL
         || (temperature <= rule->numbers[1] && humidity <= rule->numbers[3]
             && (temperature > rule->numbers[0] || rule->numbers[0] == -1)
             && (humidity > rule->numbers[2] || rule->numbers[2] == 0));
}
