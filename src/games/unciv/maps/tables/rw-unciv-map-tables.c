/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Compiles the terrains, resources and nations of a merged ruleset. */

#include "games/unciv/maps/rw-unciv-map-options.h"
#include "games/unciv/maps/tables/rw-unciv-map-rules-private.h"
#include "games/unciv/uniques/rw-unciv-unique.h"
#include "map/rw-scene.h"
#include <glib/gi18n.h>

/* Yields beyond this change no decision, and would overflow the sums. */
#define MAX_YIELD 1e6

static const char *const terrain_types[] = { "Land", "Water", "TerrainFeature", "NaturalWonder",
                                             NULL };
static const char *const resource_types[] = { "Luxury", "Strategic", "Bonus", NULL };
static const char *const amount_fields[] = { "sparse", "default", "abundant" };

/* A natural terrain is of a class if it has all of @flags and none of @barred. */
static const struct
{
  guint flags;
  guint barred;
} class_flags[RW_UNCIV_N_CLASSES] = {
  [RW_UNCIV_CLASS_FLAT] = { RW_UNCIV_IS_FLAT, 0 },
  [RW_UNCIV_CLASS_MOUNTAIN] = { RW_UNCIV_IS_MOUNTAIN, RW_UNCIV_IS_RARE | RW_UNCIV_IS_WONDER },
  [RW_UNCIV_CLASS_HILL] = { RW_UNCIV_IS_HILL, RW_UNCIV_IS_RARE | RW_UNCIV_IS_WONDER },
  [RW_UNCIV_CLASS_OCEAN] = { RW_UNCIV_IS_OCEAN, RW_UNCIV_IS_RARE },
  [RW_UNCIV_CLASS_COAST] = { RW_UNCIV_IS_COAST, RW_UNCIV_IS_RARE },
  [RW_UNCIV_CLASS_LAKE] = { RW_UNCIV_IS_WATER | RW_UNCIV_IS_FRESH, RW_UNCIV_IS_RARE },
  [RW_UNCIV_CLASS_VEGETATION] = { RW_UNCIV_IS_FEATURE | RW_UNCIV_IS_VEGETATION, RW_UNCIV_IS_RARE },
  [RW_UNCIV_CLASS_RARE] = { RW_UNCIV_IS_FEATURE | RW_UNCIV_IS_RARE, 0 },
  [RW_UNCIV_CLASS_ICE] = { RW_UNCIV_IS_ICE, 0 },
};

static RwEntity *
get_entity (RwUncivCompiler *self, RwUncivKind kind, int index)
{
  return g_ptr_array_index (self->ruleset->entities[kind], index);
}

/* Whether a unique of @entity is @text, with or without modifiers after it. */
static gboolean
has_unique (RwEntity *entity, const char *text)
{
  g_autoptr (GPtrArray) uniques = rw_unciv_list_uniques (entity, text);

  for (guint i = 0; i < uniques->len; i++)
    if (g_str_has_prefix (((RwUncivUnique *) uniques->pdata[i])->text, text))
      return TRUE;
  return FALSE;
}

static double
read_stat (const RwValue *record, const char *id)
{
  double value = rw_value_get_real (record, id);

  return value > -MAX_YIELD ? MIN (value, MAX_YIELD) : -MAX_YIELD;
}

static RwUncivYield
read_yield (const RwValue *record)
{
  RwUncivYield yield = { read_stat (record, "food"), read_stat (record, "production"),
                         read_stat (record, "gold") };

  yield.total = yield.food + yield.production + yield.gold + read_stat (record, "culture")
                + read_stat (record, "science") + read_stat (record, "faith");
  return yield;
}

/* 0 if the record has none. */
static guint32
read_colour (const RwValue *record, const char *id)
{
  const RwValue *channels = rw_value_get (record, id);

  return channels != NULL && channels->n_children >= 3 ? 0xff000000 | rw_value_to_rgb (channels)
                                                       : 0;
}

/* The game draws pictures, so many terrains have no colour. */
static guint32
invent_colour (const RwUncivTerrain *terrain)
{
  guint32 own = 0xff000000 | g_str_hash (terrain->name) * 2654435761U >> 8;

  if (terrain->flags & RW_UNCIV_IS_ICE)
    return 0xffeaf6fb;
  if (terrain->flags & RW_UNCIV_IS_WONDER)
    return 0xfff5c211;
  if (terrain->flags & (RW_UNCIV_IS_WATER | RW_UNCIV_IS_FRESH))
    return rw_colour_mix (0xff2b9fd8, own, 0.2);
  return rw_colour_mix (terrain->flags & RW_UNCIV_IS_VEGETATION ? 0xff0b4f1c : 0xffa8925a, own,
                        0.25);
}

/* Leaves out the names that are no terrains, and points *@missing at the first. */
static RwUncivIds
read_terrain_list (RwUncivCompiler *self, const RwValue *record, const char *id,
                   const char **missing)
{
  const RwValue *names = rw_value_get_list (record, id);
  g_autoptr (GArray) ids = rw_unciv_list_new ();

  for (guint i = 0; i < names->n_children; i++)
    {
      int terrain = rw_unciv_map_rules_find_terrain (self->rules, names->children[i]->text);

      if (terrain != RW_UNCIV_NONE)
        rw_unciv_list_add (ids, terrain);
      else if (missing != NULL && *missing == NULL)
        *missing = names->children[i]->text;
    }
  return rw_unciv_compiler_copy_ids (self, ids);
}

/* Uniques may name any terrain or resource, so all names come first. */
static void
compile_names (RwUncivCompiler *self)
{
  RwUncivMapRules *rules = self->rules;

  rules->n_terrains = (int) self->ruleset->entities[RW_UNCIV_TERRAINS]->len;
  rules->terrains =
      rw_unciv_compiler_allocate (self, rules->n_terrains + 1, sizeof (RwUncivTerrain));
  rules->terrains[rules->n_terrains] =
      (RwUncivTerrain){ .name = "?", .flags = RW_UNCIV_IS_IMPASSABLE, .colour = 0xffd630c8 };
  for (int i = 0; i < rules->n_terrains; i++)
    {
      rules->terrains[i].name =
          g_intern_string (rw_entity_get_name (get_entity (self, RW_UNCIV_TERRAINS, i)));
      g_hash_table_insert (rules->terrain_ids, (gpointer) rules->terrains[i].name,
                           GINT_TO_POINTER (i + 1));
    }

  rules->n_resources = (int) self->ruleset->entities[RW_UNCIV_RESOURCES]->len;
  rules->resources =
      rw_unciv_compiler_allocate (self, rules->n_resources, sizeof (RwUncivResource));
  for (int i = 0; i < rules->n_resources; i++)
    {
      RwEntity *entity = get_entity (self, RW_UNCIV_RESOURCES, i);

      rules->resources[i].name = g_intern_string (rw_entity_get_name (entity));
      rules->resources[i].type = rw_unciv_find_name (
          resource_types, rw_unciv_get_text (entity, "resourceType"), RW_UNCIV_BONUS);
      g_hash_table_insert (rules->resource_ids, (gpointer) rules->resources[i].name,
                           GINT_TO_POINTER (i + 1));
    }
}

/* Terrains */

static guint
derive_flags (const RwUncivMapRules *rules, const RwUncivTerrain *terrain, const RwValue *record,
              guint marks)
{
  int type = rw_unciv_find_name (terrain_types, rw_value_get_text (record, "type"), -1);
  guint flags = marks | (type >= 0 ? 1U << type : 0)
                | (rw_value_get_boolean (record, "impassable") ? RW_UNCIV_IS_IMPASSABLE : 0)
                | (rw_value_get_boolean (record, "unbuildable") ? RW_UNCIV_IS_UNBUILDABLE : 0)
                | (rw_value_get_boolean (record, "overrideStats") ? RW_UNCIV_IS_OVERRIDING : 0);

  if (type >= 0 && !rw_unciv_find_unnatural (terrain->rules))
    flags |= RW_UNCIV_IS_NATURAL;
  if ((flags & RW_UNCIV_IS_WATER) && !(flags & RW_UNCIV_IS_FRESH))
    flags |= g_str_equal (terrain->name, "Coast") || terrain->rules[RW_UNCIV_RULE_COASTAL_WATER]
                 ? RW_UNCIV_IS_COAST
                 : RW_UNCIV_IS_OCEAN;
  if ((flags & RW_UNCIV_IS_LAND)
      && !(flags & (RW_UNCIV_IS_IMPASSABLE | RW_UNCIV_IS_ROUGH | RW_UNCIV_IS_RARE)))
    flags |= RW_UNCIV_IS_FLAT;

  int ocean = rw_unciv_map_rules_find_terrain (rules, "Ocean");

  if ((flags & RW_UNCIV_IS_FEATURE) && (flags & RW_UNCIV_IS_IMPASSABLE)
      && rw_unciv_ids_contain (terrain->occurs_on, ocean))
    flags |= RW_UNCIV_IS_ICE;
  return flags;
}

static void
compile_terrain (RwUncivCompiler *self, RwUncivTerrain *terrain, RwEntity *entity)
{
  const RwValue *record = rw_entity_get_record (entity);
  const RwUncivRule **last_forming = &terrain->rules[RW_UNCIV_RULE_REGION];
  guint32 colour = read_colour (record, "RGB");

  guint marks = rw_unciv_compile_uniques (self, entity, terrain->rules);

  terrain->occurs_on = read_terrain_list (self, record, "occursOn", NULL);
  terrain->turns_into =
      rw_unciv_map_rules_find_terrain (self->rules, rw_value_get_text (record, "turnsInto"));
  terrain->weight = (int) rw_value_get_integer (record, "weight");
  terrain->yield = read_yield (record);
  terrain->flags = derive_flags (self->rules, terrain, record, marks);
  terrain->colour = colour != 0 ? colour : invent_colour (terrain);

  while (*last_forming != NULL)
    last_forming = (const RwUncivRule **) &(*last_forming)->next;
  *last_forming = terrain->rules[RW_UNCIV_RULE_REGION_OF_TWO];

  for (const RwUncivRule *rule = terrain->rules[RW_UNCIV_RULE_FERTILITY]; rule; rule = rule->next)
    terrain->fertility = rw_unciv_add (terrain->fertility, (int) rule->numbers[0]);
  if (terrain->rules[RW_UNCIV_RULE_FIXED_FERTILITY] != NULL)
    terrain->fertility = (int) terrain->rules[RW_UNCIV_RULE_FIXED_FERTILITY]->numbers[0];
}

static gboolean
is_of_class (const RwUncivTerrain *terrain, RwUncivClass class)
{
  guint wanted = class_flags[class].flags | RW_UNCIV_IS_NATURAL;

  return (terrain->flags & (wanted | class_flags[class].barred)) == wanted;
}

static RwUncivClimateEntries
compile_class (RwUncivCompiler *self, RwUncivClass class)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (RwUncivClimateEntry));

  for (int i = 0; i < self->rules->n_terrains; i++)
    if (is_of_class (&self->rules->terrains[i], class))
      {
        RwUncivClimateEntry entry = { i, self->rules->terrains[i].rules[RW_UNCIV_RULE_CLIMATE] };

        do
          g_array_append_val (entries, entry);
        while (entry.rule != NULL && (entry.rule = entry.rule->next) != NULL);
      }

  int length = (int) entries->len;
  gpointer items = g_array_free (entries, FALSE);

  g_ptr_array_add (self->rules->blocks, items);
  return (RwUncivClimateEntries){ items, length };
}

/* In a ruleset that marks no vegetation, the game goes by name. */
static void
assume_vegetation (RwUncivMapRules *rules)
{
  for (int i = 0; i < rules->n_terrains; i++)
    if (is_of_class (&rules->terrains[i], RW_UNCIV_CLASS_VEGETATION))
      return;

  for (int i = 0; i < rules->n_terrains; i++)
    if (g_str_equal (rules->terrains[i].name, "Forest")
        || g_str_equal (rules->terrains[i].name, "Jungle"))
      rules->terrains[i].flags |= RW_UNCIV_IS_VEGETATION;
}

static int
compare_priorities (gconstpointer a, gconstpointer b, gpointer data)
{
  const RwUncivTerrain *terrains = data;
  double first = terrains[*(const int *) a].rules[RW_UNCIV_RULE_REGION]->numbers[1];
  double second = terrains[*(const int *) b].rules[RW_UNCIV_RULE_REGION]->numbers[1];

  return (first > second) - (first < second);
}

static void
compile_terrains (RwUncivCompiler *self)
{
  const guint natural_land = RW_UNCIV_IS_LAND | RW_UNCIV_IS_NATURAL;
  RwUncivMapRules *rules = self->rules;
  g_autoptr (GArray) types = rw_unciv_list_new ();

  for (int i = 0; i < rules->n_terrains; i++)
    {
      compile_terrain (self, &rules->terrains[i], get_entity (self, RW_UNCIV_TERRAINS, i));
      if (rules->terrains[i].rules[RW_UNCIV_RULE_REGION] != NULL)
        rw_unciv_list_add (types, i);
      if (is_of_class (&rules->terrains[i], RW_UNCIV_CLASS_FLAT)
          && rules->terrains[i].rules[RW_UNCIV_RULE_CLIMATE])
        rules->has_climate = TRUE;
    }
  g_array_sort_with_data (types, compare_priorities, rules->terrains);
  rules->region_types = rw_unciv_compiler_copy_ids (self, types);

  assume_vegetation (rules);
  for (RwUncivClass class = 0; class < RW_UNCIV_N_CLASSES; class ++)
    rules->classes[class] = compile_class (self, class);
  rules->first_land = rw_unciv_map_rules_find_first (rules, natural_land, 0, RW_UNCIV_NO_YIELD);
  rules->first_water = rw_unciv_map_rules_find_first (
      rules, RW_UNCIV_IS_WATER | RW_UNCIV_IS_NATURAL, 0, RW_UNCIV_NO_YIELD);
  rules->river = rw_unciv_map_rules_find_terrain (rules, "River");

  if (rw_unciv_map_rules_find_first (rules, natural_land, RW_UNCIV_IS_IMPASSABLE, RW_UNCIV_NO_YIELD)
      != RW_UNCIV_NONE)
    return;
  if (self->ruleset->base == NULL)
    rw_unciv_compiler_fault (self, _ ("This mod extends a base ruleset and has no land of its own. "
                                      "Choose its base to see maps."));
  else
    rw_unciv_compiler_fault (self,
                             _ ("The game would fail to make a map: Terrains.json has no terrain "
                                "of type Land that is passable and generates naturally"));
}

/* Improvements */

static void
compile_improvements (RwUncivCompiler *self)
{
  g_autofree guint8 *improvable = g_new0 (guint8, self->rules->n_terrains + 1);

  for (int i = 0; i < (int) self->ruleset->entities[RW_UNCIV_IMPROVEMENTS]->len; i++)
    {
      RwEntity *entity = get_entity (self, RW_UNCIV_IMPROVEMENTS, i);
      const RwValue *record = rw_entity_get_record (entity);
      const char *other_ground = NULL;
      RwUncivIds grounds = read_terrain_list (self, record, "terrainsCanBeBuiltOn", &other_ground);
      RwUncivYield yield = read_yield (record);

      if (self->rules->ruins == NULL && has_unique (entity, "Provides a random bonus when entered"))
        {
          self->rules->ruins = g_intern_string (rw_entity_get_name (entity));
          for (int j = 0; j < self->rules->n_terrains; j++)
            if (g_strcmp0 (other_ground, "Land") == 0 || grounds.length == 0
                || rw_unciv_ids_contain (grounds, j))
              self->rules->terrains[j].flags |= RW_UNCIV_IS_FIT_FOR_RUINS;
          for (int j = 0; j < self->rules->n_terrains; j++)
            self->rules->terrains[j].sheds_ruins =
                (self->rules->terrains[j].flags & RW_UNCIV_IS_UNBUILDABLE)
                && !rw_unciv_ids_contain (grounds, j);
        }
      if (rw_value_get (record, "uniqueTo") != NULL || has_unique (entity, "Great Improvement"))
        continue;

      for (int j = 0; j < grounds.length; j++)
        {
          RwUncivYield *best = &self->rules->terrains[grounds.items[j]].improved;

          if (!improvable[grounds.items[j]])
            *best = yield;
          improvable[grounds.items[j]] = TRUE;
          best->food = MAX (best->food, yield.food);
          best->production = MAX (best->production, yield.production);
          best->total = MAX (best->total, yield.total);
        }
    }
}

/* Resources */

/* An era keeps the number that it has in its own file. */
static int
find_era (RwUncivCompiler *self, const char *tech_name)
{
  RwEntity *tech = rw_unciv_ruleset_lookup (self->ruleset, RW_UNCIV_TECHS, tech_name);
  RwEntity *column = tech != NULL ? rw_entity_get_parent (tech) : NULL;
  const char *name = column != NULL ? rw_unciv_get_text (column, "era") : NULL;
  RwEntity *era = rw_unciv_ruleset_lookup (self->ruleset, RW_UNCIV_ERAS, name);

  return era != NULL ? (int) rw_entity_get_index (era) : RW_UNCIV_NONE;
}

static void
read_amounts (const RwValue *record, const char *id, int amounts[RW_UNCIV_N_ABUNDANCES])
{
  const RwValue *given = rw_value_get (record, id);

  for (int i = 0; i < RW_UNCIV_N_ABUNDANCES; i++)
    amounts[i] = given != NULL && given->type == RW_VALUE_RECORD
                     ? (int) rw_value_get_integer (given, amount_fields[i])
                     : i + 1;
}

static void
compile_resource (RwUncivCompiler *self, RwUncivResource *resource, RwEntity *entity)
{
  const RwValue *record = rw_entity_get_record (entity);
  const char *missing = NULL;

  rw_unciv_compile_uniques (self, entity, resource->rules);
  resource->yield = read_yield (record);
  resource->found_on = read_terrain_list (self, record, "terrainsCanBeFoundOn", &missing);
  resource->era = find_era (self, rw_value_get_text (record, "revealedBy"));
  read_amounts (record, "majorDepositAmount", resource->major_amount);
  read_amounts (record, "minorDepositAmount", resource->minor_amount);

  resource->water_only = TRUE;
  for (int i = 0; i < resource->found_on.length; i++)
    if (!(self->rules->terrains[resource->found_on.items[i]].flags & RW_UNCIV_IS_WATER))
      resource->water_only = FALSE;

  if (missing != NULL)
    rw_unciv_compiler_fault (self,
                             _ ("The game would fail to make a map: “%s” has “%s” in "
                                "terrainsCanBeFoundOn, but there is no such terrain"),
                             resource->name, missing);
}

/* Nations */

static void
compile_bias (RwUncivCompiler *self, RwUncivNation *nation, const RwValue *list)
{
  static const char avoid[] = "Avoid [";
  RwUncivBiasEntry *entries = rw_unciv_compiler_allocate (self, list->n_children, sizeof *entries);

  nation->entries = entries;
  nation->n_entries = (int) list->n_children;
  nation->bias = list->n_children > 0 ? RW_UNCIV_BIAS_PREFER : RW_UNCIV_BIAS_NONE;
  for (guint i = 0; i < list->n_children; i++)
    {
      const char *text = list->children[i]->text;
      gboolean avoids = g_str_has_prefix (text, avoid) && g_str_has_suffix (text, "]");
      g_autofree char *name =
          avoids ? g_strndup (text + strlen (avoid), strlen (text) - strlen (avoid) - 1)
                 : g_strdup (text);

      entries[i] = (RwUncivBiasEntry){ g_intern_string (text), avoids,
                                       rw_unciv_compiler_find_target (self, name) };
      if (avoids)
        nation->bias = RW_UNCIV_BIAS_AVOID;
      else if (g_str_equal (text, "Coast") && nation->bias != RW_UNCIV_BIAS_AVOID)
        nation->bias = RW_UNCIV_BIAS_COAST;
    }
}

static void
compile_nation (RwUncivCompiler *self, RwUncivNation *nation, RwEntity *entity)
{
  const RwValue *record = rw_entity_get_record (entity);

  nation->name = g_intern_string (rw_entity_get_name (entity));
  nation->colour = read_colour (record, "outerColor") | 0xff000000;
  nation->city_state = rw_value_get (record, "cityStateType") != NULL;
  nation->major = !nation->city_state && !g_str_equal (nation->name, "Barbarians")
                  && !g_str_equal (nation->name, "Spectator");
  nation->drawn = nation->major && !has_unique (entity, "Will not be chosen for new games");
  compile_bias (self, nation, rw_value_get_list (record, "startBias"));
}

static RwUncivMapConstants
read_constants (const RwUncivRuleset *ruleset)
{
  return (RwUncivMapConstants){
    .max_lake_size = rw_unciv_round (rw_unciv_ruleset_get_constant (ruleset, "maxLakeSize")),
    .min_river_length = rw_unciv_round (rw_unciv_ruleset_get_constant (ruleset, "minRiverLength")),
    .max_river_length = rw_unciv_round (rw_unciv_ruleset_get_constant (ruleset, "maxRiverLength")),
    .river_multiplier = rw_unciv_ruleset_get_constant (ruleset, "riverCountMultiplier"),
    .wonder_multiplier = rw_unciv_ruleset_get_constant (ruleset, "naturalWonderCountMultiplier"),
    .wonder_constant = rw_unciv_ruleset_get_constant (ruleset, "naturalWonderCountAddedConstant"),
    .ruin_multiplier = rw_unciv_ruleset_get_constant (ruleset, "ancientRuinCountMultiplier"),
  };
}

void
rw_unciv_compile_tables (RwUncivCompiler *self)
{
  RwUncivMapRules *rules = self->rules;

  rules->constants = read_constants (self->ruleset);
  for (int i = 0; i < (int) self->ruleset->entities[RW_UNCIV_ERAS]->len; i++)
    rules->last_era =
        MAX (rules->last_era, (int) rw_entity_get_index (get_entity (self, RW_UNCIV_ERAS, i)));

  compile_names (self);
  compile_terrains (self);
  compile_improvements (self);
  for (int i = 0; i < rules->n_resources; i++)
    compile_resource (self, &rules->resources[i], get_entity (self, RW_UNCIV_RESOURCES, i));

  rules->n_nations = (int) self->ruleset->entities[RW_UNCIV_NATIONS]->len;
  rules->nations = rw_unciv_compiler_allocate (self, rules->n_nations, sizeof (RwUncivNation));
  for (int i = 0; i < rules->n_nations; i++)
    compile_nation (self, &rules->nations[i], get_entity (self, RW_UNCIV_NATIONS, i));
}
