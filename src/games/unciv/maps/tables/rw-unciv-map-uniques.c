/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Compiles the uniques that bear on maps. */

#include "games/unciv/maps/rw-unciv-map-options.h"
#include "games/unciv/maps/tables/rw-unciv-map-rules-private.h"
#include "games/unciv/uniques/rw-unciv-type.h"
#include "games/unciv/uniques/rw-unciv-unique.h"

#include <glib/gi18n.h>
#include <math.h>

typedef enum
{
  /* They are tested once, with no tile and no region. */
  CONDITIONS_TESTED_ONCE,
  /* They are tested wherever the rule is used. */
  CONDITIONS_KEPT,
  CONDITIONS_IGNORED,
} ConditionUse;

/**
 * Wording:
 * @slots: a letter for each parameter: integer, fraction, terrain, resource, quality, or x for a
 *   tile filter
 */
typedef struct
{
  const char *shape;
  const char *slots;
  RwUncivRuleType type;
  ConditionUse conditions;
  RwUncivTerrainFlags flag;
} Wording;

static const Wording wordings[] = {
  { "Generated with weight []", "i", RW_UNCIV_RULE_WEIGHT, CONDITIONS_KEPT },
  { "Minor deposits generated with weight []", "i", RW_UNCIV_RULE_MINOR_WEIGHT, CONDITIONS_KEPT },
  { "Generated near City States with weight []", "i", RW_UNCIV_RULE_CITY_STATE_WEIGHT,
    CONDITIONS_KEPT },
  { "Generated on every [] tiles", "i", RW_UNCIV_RULE_FREQUENCY, CONDITIONS_KEPT },
  { "Considered [] when determining start locations", "q", RW_UNCIV_RULE_QUALITY, CONDITIONS_KEPT },
  { "Doesn't generate naturally", "", RW_UNCIV_RULE_UNNATURAL, CONDITIONS_KEPT },
  { "Never receives any resources", "", RW_UNCIV_RULE_NO_RESOURCES, CONDITIONS_KEPT },
  { "Becomes [] when adjacent to []", "tx", RW_UNCIV_RULE_BECOMES, CONDITIONS_KEPT },
  { "Neighboring tiles will convert to []", "t", RW_UNCIV_RULE_CONVERTS, CONDITIONS_KEPT },
  { "Deposits in [] tiles always provide [] resources", "xi", RW_UNCIV_RULE_DEPOSIT_AMOUNT,
    CONDITIONS_KEPT },
  { "Must be adjacent to [] [] tiles", "it", RW_UNCIV_RULE_ADJACENT, CONDITIONS_IGNORED },
  { "Must be adjacent to [] to [] [] tiles", "iit", RW_UNCIV_RULE_ADJACENT, CONDITIONS_IGNORED },
  { "Must be on [] largest landmasses", "i", RW_UNCIV_RULE_ON_LARGEST, CONDITIONS_IGNORED },
  { "Must not be on [] largest landmasses", "i", RW_UNCIV_RULE_NOT_ON_LARGEST, CONDITIONS_IGNORED },
  { "Occurs on latitudes from [] to [] percent of distance equator to pole", "ii",
    RW_UNCIV_RULE_LATITUDE, CONDITIONS_IGNORED },
  { "Occurs at temperature between [] and [] and humidity between [] and []", "ffff",
    RW_UNCIV_RULE_CLIMATE },
  { "Occurs in groups of [] to [] tiles", "ii", RW_UNCIV_RULE_CLUSTER },
  { "Occurs in chains at high elevations", "", RW_UNCIV_RULE_MARK, .flag = RW_UNCIV_IS_MOUNTAIN },
  { "Occurs in groups around high elevations", "", RW_UNCIV_RULE_MARK, .flag = RW_UNCIV_IS_HILL },
  { "Rare feature", "", RW_UNCIV_RULE_MARK, .flag = RW_UNCIV_IS_RARE },
  { "Vegetation", "", RW_UNCIV_RULE_MARK, .flag = RW_UNCIV_IS_VEGETATION },
  { "Rough terrain", "", RW_UNCIV_RULE_MARK, .flag = RW_UNCIV_IS_ROUGH },
  { "Fresh water", "", RW_UNCIV_RULE_MARK, .flag = RW_UNCIV_IS_FRESH },
  { "Coastal Water", "", RW_UNCIV_RULE_COASTAL_WATER },
  { "Always Fertility [] for Map Generation", "i", RW_UNCIV_RULE_FIXED_FERTILITY },
  { "[] to Fertility for Map Generation", "i", RW_UNCIV_RULE_FERTILITY },
  { "A Region is formed with at least []% [] tiles, with priority []", "iti",
    RW_UNCIV_RULE_REGION },
  { "A Region is formed with at least []% [] tiles and [] tiles, with priority []", "itti",
    RW_UNCIV_RULE_REGION_OF_TWO },
  { "A Region can not contain more [] tiles than [] tiles", "tt", RW_UNCIV_RULE_EXCLUSION },
  { "Base Terrain on this tile is not counted for Region determination", "", RW_UNCIV_RULE_MARK,
    .flag = RW_UNCIV_IS_HIDING_BASE },
  { "Starts in regions of this type receive an extra []", "r", RW_UNCIV_RULE_EXTRA_RESOURCE },
  { "Every [] tiles with this terrain will receive a major deposit of a strategic resource.", "i",
    RW_UNCIV_RULE_DEPOSIT_FREQUENCY },
  { "Special placement during map generation", "", RW_UNCIV_RULE_SPECIAL_PLACEMENT },
  { "Can only be created by Mercantile City-States", "", RW_UNCIV_RULE_MERCANTILE },
  { "Guaranteed with Strategic Balance resource option", "", RW_UNCIV_RULE_BALANCE },
  { "Excluded from map editor", "", RW_UNCIV_RULE_NOT_IN_EDITOR },
};

/* Any other conditional is about a game in progress, and fails while a map is made. */
static const struct
{
  const char *shape;
  RwUncivCondition condition;
} conditionals[] = {
  { "in [] Regions", { .type = RW_UNCIV_IF_REGION } },
  { "in all except [] Regions", { .type = RW_UNCIV_IF_REGION, .negated = TRUE } },
  { "on water maps", { .type = RW_UNCIV_IF_WATER_MAP } },
  { "in [] tiles", { .type = RW_UNCIV_IF_TILE } },
  { "in tiles without []", { .type = RW_UNCIV_IF_TILE, .negated = TRUE } },
  { "with [] to [] neighboring [] tiles", { .type = RW_UNCIV_IF_NEIGHBOURS } },
  { "in tiles adjacent to [] tiles", { .type = RW_UNCIV_IF_ADJACENT } },
  { "in tiles not adjacent to [] tiles", { .type = RW_UNCIV_IF_ADJACENT, .negated = TRUE } },
  { "within [] tiles of a []", { .type = RW_UNCIV_IF_NEAR } },
};

/* In the order of the bits of #RwUncivQualities. */
static const char *const quality_names[] = { "Food", "Production", "Desirable", "Undesirable",
                                             NULL };

static gboolean
parse_number (const char *text, gboolean whole, double *number)
{
  gint32 integer;

  if (!whole)
    return rw_unciv_parse_float (text, number) && isfinite (*number);
  if (!rw_unciv_parse_integer (text, &integer))
    return FALSE;
  *number = integer;
  return TRUE;
}

/* Whether a modifier holds on every map of this ruleset, or is no condition at all. */
static gboolean
always_holds (RwUncivCompiler *self, const RwUncivUnique *modifier)
{
  if (rw_unciv_unique_is (modifier, "if [] is enabled"))
    return rw_unciv_ruleset_find_layer (self->ruleset, modifier->parameters[0].text, NULL) != NULL;
  if (rw_unciv_unique_is (modifier, "if [] is not enabled"))
    return rw_unciv_ruleset_find_layer (self->ruleset, modifier->parameters[0].text, NULL) == NULL;
  return modifier->type != NULL
         && rw_unciv_template_suits_holder (modifier->type, RW_UNCIV_TARGET_META_MODIFIER);
}

static RwUncivCondition *
compile_condition (RwUncivCompiler *self, const RwUncivUnique *modifier)
{
  RwUncivCondition *condition = rw_unciv_compiler_allocate (self, 1, sizeof *condition);

  for (gsize i = 0; i < G_N_ELEMENTS (conditionals) && condition->type == RW_UNCIV_IF_NEVER; i++)
    if (modifier->type != NULL && rw_unciv_unique_is (modifier, conditionals[i].shape))
      *condition = conditionals[i].condition;
  if (condition->type == RW_UNCIV_IF_NEVER || modifier->n_parameters == 0)
    return condition;

  guint last = modifier->n_parameters - 1;

  if (condition->type == RW_UNCIV_IF_REGION)
    condition->region_type = rw_unciv_compiler_find_target (self, modifier->parameters[last].text);
  else
    condition->filter = rw_unciv_compile_filter (self, modifier->parameters[last].text, 0);
  if (last > 0)
    {
      rw_unciv_parse_integer (modifier->parameters[0].text, &condition->least);
      rw_unciv_parse_integer (modifier->parameters[last - 1].text, &condition->most);
    }
  return condition;
}

static int
find_named (RwUncivCompiler *self, const RwUncivRule *rule, char slot, const char *name)
{
  int found;

  if (slot == 't')
    return rw_unciv_compiler_find_target (self, name);
  if (slot == 'q')
    {
      found = rw_unciv_find_name (quality_names, name, -1);
      return found >= 0 ? 1 << found : 0;
    }

  found = rw_unciv_map_rules_find_resource (self->rules, name);
  if (found == RW_UNCIV_NONE)
    rw_unciv_compiler_fault (self,
                             _ ("The game would fail to make a map: “%s” gives its starts an extra "
                                "“%s”, but there is no such resource"),
                             rule->holder, name);
  return found;
}

static gboolean
compile_parameters (RwUncivCompiler *self, RwUncivRule *rule, const RwUncivUnique *unique,
                    const char *slots)
{
  guint n_numbers = 0;
  guint n_names = 0;

  for (guint i = 0; i < unique->n_parameters; i++)
    {
      const char *text = unique->parameters[i].text;

      if (slots[i] == 'x')
        rule->filter = rw_unciv_compile_filter (self, text, 0);
      else if (slots[i] != 'i' && slots[i] != 'f')
        {
          rule->names[n_names] = g_intern_string (text);
          rule->targets[n_names++] = find_named (self, rule, slots[i], text);
        }
      else if (!parse_number (text, slots[i] == 'i', &rule->numbers[n_numbers++]))
        {
          rw_unciv_compiler_fault (self,
                                   slots[i] == 'i'
                                       ? _ ("The game would fail to make a map: “%s” is no whole "
                                            "number, in the unique “%s” of “%s”")
                                       : _ ("The game would fail to make a map: “%s” is no number, "
                                            "in the unique “%s” of “%s”"),
                                   text, rule->text, rule->holder);
          return FALSE;
        }
    }

  /* “Adjacent to [2] tiles” is the range from 2 to 2. */
  if (n_numbers == 1)
    rule->numbers[1] = rule->numbers[0];
  return TRUE;
}

static guint
count_elevated_features (const RwUncivMapRules *rules)
{
  guint count = 0;

  for (int i = 0; i < rules->n_terrains; i++)
    count += (rules->terrains[i].flags & RW_UNCIV_IS_FEATURE)
             && (rules->terrains[i].flags & RW_UNCIV_IS_ELEVATED);
  return count;
}

static int
find_parameter_terrain (RwUncivCompiler *self, const RwUncivUnique *modifier, guint flags)
{
  if (modifier == NULL || modifier->n_parameters == 0)
    return RW_UNCIV_NONE;

  int terrain = rw_unciv_map_rules_find_terrain (
      self->rules, modifier->parameters[modifier->n_parameters - 1].text);

  return terrain >= 0 && (self->rules->terrains[terrain].flags & flags) ? terrain : RW_UNCIV_NONE;
}

/* The game finds a major deposit's weight by the exact words of its conditionals. A weight that
 * means the same in other words counts for no terrain. */
static int
find_deposit_terrain (RwUncivCompiler *self, const RwUncivUnique *unique)
{
  if (unique->n_modifiers == 1
      && g_str_has_prefix (unique->modifiers[0].text, "in [Featureless] ["))
    return find_parameter_terrain (self, rw_unciv_unique_find_modifier (unique, "in [] [] tiles"),
                                   RW_UNCIV_IS_BASE);

  int feature = find_parameter_terrain (self, rw_unciv_unique_find_modifier (unique, "in [] tiles"),
                                        RW_UNCIV_IS_FEATURE);
  guint n_without = 0;

  if (feature == RW_UNCIV_NONE)
    return RW_UNCIV_NONE;

  for (guint i = 0; i < unique->n_modifiers; i++)
    n_without += rw_unciv_unique_is (&unique->modifiers[i], "in tiles without []")
                 && find_parameter_terrain (self, &unique->modifiers[i], RW_UNCIV_IS_ELEVATED) >= 0;

  guint n_wanted = self->rules->terrains[feature].flags & RW_UNCIV_IS_ELEVATED
                       ? 0
                       : count_elevated_features (self->rules);

  return n_without == n_wanted && unique->n_modifiers == 1 + n_wanted ? feature : RW_UNCIV_NONE;
}

static const Wording *
find_wording (const RwUncivUnique *unique)
{
  for (gsize i = 0; i < G_N_ELEMENTS (wordings); i++)
    if (rw_unciv_unique_is (unique, wordings[i].shape))
      return &wordings[i];
  return NULL;
}

/* (nullable): NULL for a unique that has no effect. */
static RwUncivRule *
compile_rule (RwUncivCompiler *self, RwEntity *entity, guint index, const RwUncivUnique *unique,
              const Wording *wording)
{
  RwUncivRule *rule = rw_unciv_compiler_allocate (self, 1, sizeof *rule);

  *rule = (RwUncivRule){
    .kind = rw_unciv_kind_of (entity),
    .holder = g_intern_string (rw_entity_get_name (entity)),
    .index = index,
    .text = rw_unciv_compiler_copy_text (self, unique->text),
    .targets = { RW_UNCIV_NONE, RW_UNCIV_NONE },
    .deposit_terrain =
        wording->type == RW_UNCIV_RULE_WEIGHT ? find_deposit_terrain (self, unique) : RW_UNCIV_NONE,
  };
  for (guint i = unique->n_modifiers; i > 0 && wording->conditions != CONDITIONS_IGNORED; i--)
    if (!always_holds (self, &unique->modifiers[i - 1]))
      {
        RwUncivCondition *condition = compile_condition (self, &unique->modifiers[i - 1]);

        condition->next = rule->conditions;
        rule->conditions = condition;
      }
  if (wording->conditions == CONDITIONS_TESTED_ONCE
      && !rw_unciv_rule_holds (rule, RW_UNCIV_NO_SCOPE))
    return NULL;
  return compile_parameters (self, rule, unique, wording->slots) ? rule : NULL;
}

guint
rw_unciv_compile_uniques (RwUncivCompiler *self, RwEntity *entity,
                          const RwUncivRule *lists[RW_UNCIV_N_RULE_TYPES])
{
  const RwValue *uniques = rw_value_get_list (rw_entity_get_record (entity), "uniques");
  guint flags = 0;

  for (guint i = uniques->n_children; i > 0; i--)
    {
      g_autoptr (RwUncivUnique) unique = rw_unciv_unique_new (uniques->children[i - 1]->text);
      const Wording *wording = find_wording (unique);
      RwUncivRule *rule =
          wording != NULL ? compile_rule (self, entity, i - 1, unique, wording) : NULL;

      if (rule != NULL)
        {
          rule->next = lists[wording->type];
          lists[wording->type] = rule;
          flags |= wording->flag;
        }
    }
  return flags;
}
