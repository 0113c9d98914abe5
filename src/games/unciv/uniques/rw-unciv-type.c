/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The types of uniques' parameters, and which values each takes. */

#include "games/unciv/uniques/rw-unciv-type.h"

#include "games/unciv/uniques/rw-unciv-sentence.h"
#include <glib/gi18n.h>

#define K(kind) RW_UNCIV_BIT (RW_UNCIV_##kind)
#define ALL "All|all"
#define STATS "Production|Food|Gold|Science|Culture|Happiness|Faith"

gboolean
rw_unciv_parse_integer (const char *value, gint32 *number)
{
  gint64 parsed;

  if (!g_ascii_string_to_signed (value, 10, G_MININT32, G_MAXINT32, &parsed, NULL))
    return FALSE;
  if (number != NULL)
    *number = (gint32) parsed;

  return TRUE;
}

gboolean
rw_unciv_parse_float (const char *value, double *number)
{
  char *end;
  double parsed = g_ascii_strtod (value, &end);
  const char *word = value + strspn (value, " +-");

  /* Java spells these two in one way only, and allows a letter for the precision. */
  if (end == value
      || (g_ascii_isalpha (*word) && !g_str_equal (word, "NaN") && !g_str_equal (word, "Infinity")))
    return FALSE;
  if (*end != '\0' && strchr ("fFdD", *end) != NULL)
    end++;
  if (number != NULL)
    *number = parsed;

  return end[strspn (end, " ")] == '\0';
}

gboolean
rw_unciv_is_stats (const char *value)
{
  static const char *const stats[] = { "Production", "Food",      "Gold", "Science",
                                       "Culture",    "Happiness", "Faith" };

  for (;; value += 2)
    {
      gsize digits = *value == '+' || *value == '-' ? strspn (value + 1, "0123456789") : 0;
      gsize length, i = 0;

      if (digits == 0 || value[digits + 1] != ' ')
        return FALSE;

      value += digits + 2;
      length = strcspn (value, ",");
      while (i < G_N_ELEMENTS (stats)
             && (strncmp (stats[i], value, length) != 0 || stats[i][length] != '\0'))
        i++;
      value += length;
      if (i == G_N_ELEMENTS (stats) || *value == '\0')
        return i < G_N_ELEMENTS (stats);
      if (value[1] != ' ')
        return FALSE;
    }
}

static gboolean
is_anything (const char *value)
{
  return TRUE;
}

static gboolean
is_integer (const char *value)
{
  return rw_unciv_parse_integer (value, NULL);
}

static gboolean
is_positive (const char *value)
{
  gint32 number;

  return rw_unciv_parse_integer (value, &number) && number > 0;
}

static gboolean
is_not_negative (const char *value)
{
  gint32 number;

  return rw_unciv_parse_integer (value, &number) && number >= 0;
}

static gboolean
is_float (const char *value)
{
  return rw_unciv_parse_float (value, NULL);
}

static gboolean
has_placeholder (const char *value)
{
  const char *open = strchr (value, '[');

  return open != NULL && strchr (open, ']') != NULL;
}

/* The game turns the hyphens of a downloaded mod's name into spaces. */
static gboolean
is_mod_filter (const char *value)
{
  return strchr (value, '-') == NULL || g_str_equal (value, "*Civ V -*")
         || g_str_equal (value, "*Civ V - *");
}

/* The game will not let a mod hide that a unique is outdated or unknown, so a pattern may share no
 * run of 12 characters with those messages. */
static gboolean
is_suppression (const char *value)
{
  static const char guarded[] =
      "unique \"\n\" is deprecated as of \n, replace with\n"
      "\" not found in unciv's unique types, and is not used as a filtering unique";
  const gsize run = 12;
  g_autofree char *folded = g_ascii_strdown (value, -1);
  gsize length = strlen (value);

  if (g_utf8_strlen (value, -1) < 14 || strpbrk (value, "{<") != NULL
      || (value[0] == '*') != (value[length - 1] == '*'))
    return FALSE;

  for (gsize i = 0; i + run < sizeof guarded; i++)
    if (memmem (folded, length, guarded + i, run) != NULL)
      return FALSE;

  return TRUE;
}

static gboolean
is_real_improvement (RwUncivContext *context, RwEntity *entity)
{
  return rw_unciv_kind_of (entity) != RW_UNCIV_IMPROVEMENTS
         || !g_str_equal (rw_entity_get_name (entity), "Cancel improvement order");
}

static gboolean
is_great_person (RwUncivContext *context, RwEntity *entity)
{
  return rw_unciv_context_has (context, entity, "Great Person - []");
}

static gboolean
is_feature (RwUncivContext *context, RwEntity *entity)
{
  return g_strcmp0 (rw_value_get_text (rw_entity_get_record (entity), "type"), "TerrainFeature")
         == 0;
}

static gboolean
is_base_terrain (RwUncivContext *context, RwEntity *entity)
{
  const char *type = rw_value_get_text (rw_entity_get_record (entity), "type");

  return g_strcmp0 (type, "Land") == 0 || g_strcmp0 (type, "Water") == 0;
}

static gboolean
forms_regions (RwUncivContext *context, RwEntity *entity)
{
  return rw_unciv_context_has (context, entity,
                               "A Region is formed with at least []% [] tiles, with priority []")
         || rw_unciv_context_has (
             context, entity,
             "A Region is formed with at least []% [] tiles and [] tiles, with priority []");
}

static gboolean
is_stockpiled (RwUncivContext *context, RwEntity *entity)
{
  return rw_unciv_context_has (context, entity, "Stockpiled");
}

static const RwUncivWrapper era_wrappers[] = { { "pre-[", "]", RW_UNCIV_ERAS },
                                               { "post-[", "]", RW_UNCIV_ERAS },
                                               { NULL } };
static const RwUncivWrapper branch_wrappers[] = { { "[", "] branch", RW_UNCIV_POLICIES },
                                                  { NULL } };
static const RwUncivWrapper bias_wrappers[] = { { "Avoid [", "]", RW_UNCIV_TERRAINS }, { NULL } };

/* A type as it is written down. @includes is a slot of earlier types. */
typedef struct
{
  RwUncivType type;
  const char *keywords;
  const char *includes;
  const RwUncivWrapper *wrappers;
} Definition;

/* A LITERAL is known by its spelling, a FIXED type has only keywords, a NAMED one takes the names
 * of entities, and a FILTER also combines its values. */
#define LITERAL(id, words, kind, func, sample)                                                     \
  {                                                                                                \
    id, words, RW_UNCIV_INPUT_##kind, RW_UNCIV_FIT_WRONG, .matches = (func), .example = (sample)   \
  }
#define FIXED(id, words, ...)                                                                      \
  {                                                                                                \
    id, words, RW_UNCIV_INPUT_CHOICE, RW_UNCIV_FIT_WRONG, __VA_ARGS__                              \
  }
#define NAMED(id, words, ...)                                                                      \
  {                                                                                                \
    id, words, RW_UNCIV_INPUT_CHOICE, RW_UNCIV_FIT_UNKNOWN_NAME, __VA_ARGS__                       \
  }
#define FILTER(id, words, ...)                                                                     \
  {                                                                                                \
    id, words, RW_UNCIV_INPUT_FILTER, RW_UNCIV_FIT_UNKNOWN_FILTER, RW_UNCIV_GRAMMAR_FILTER,        \
        __VA_ARGS__                                                                                \
  }

static const Definition definitions[] = {
  { LITERAL ("comment", N_ ("any text"), TEXT, is_anything, "text") },
  { LITERAL ("amount", N_ ("a whole number"), NUMBER, is_integer, "1") },
  { LITERAL ("relativeAmount", N_ ("a whole number"), NUMBER, is_integer, "+10") },
  { LITERAL ("positiveAmount", N_ ("a whole number above 0"), NUMBER, is_positive, "1") },
  { LITERAL ("nonNegativeAmount", N_ ("a whole number from 0 up"), NUMBER, is_not_negative, "1") },
  { LITERAL ("fraction", N_ ("a number"), NUMBER, is_float, "0.5") },
  { LITERAL ("stats", N_ ("a list of yields, as in “+1 Gold, -2 Food”"), STATS, rw_unciv_is_stats,
             "+1 Gold") },
  { LITERAL ("modFilter", N_ ("a mod’s name, with spaces for hyphens"), TEXT, is_mod_filter, NULL),
    RW_UNCIV_GODS_AND_KINGS "|" RW_UNCIV_VANILLA },
  { LITERAL (
      "validationWarning",
      N_ ("14 or more characters of a warning that may be hidden, with a “*” at both ends or "
          "neither"),
      TEXT, is_suppression, "*is supposed to automatically upgrade*") },
  { { "pediaLink", N_ ("a link such as “Building/Granary”"), RW_UNCIV_INPUT_FILTER,
      RW_UNCIV_FIT_WRONG, RW_UNCIV_GRAMMAR_LINK, "Tutorial/Introduction",
      rw_unciv_link_is_internal } },
  { { "leaderTitle", N_ ("a title that holds “[leaderName]”"), RW_UNCIV_INPUT_TEXT,
      RW_UNCIV_FIT_UNKNOWN_NAME, .example = "[leaderName] the Great",
      .matches = has_placeholder } },

  { FIXED ("stat", N_ ("a yield")), STATS },
  { FIXED ("civWideStat", N_ ("a yield of the whole civilization")),
    "Gold|Science|Culture|Faith|Happiness" },
  { FIXED ("'all'", N_ ("“All”")), ALL },
  { FIXED ("beliefType", N_ ("a type of belief")), "Pantheon|Founder|Follower|Enhancer|Any|None" },
  { FIXED ("foundingOrEnhancing", N_ ("“founding” or “enhancing”")), "founding|enhancing" },
  { FIXED ("costOrStrength", N_ ("“Cost” or “Strength”")), "Cost|Strength" },
  { FIXED ("terrainQuality", N_ ("a quality of terrain")),
    "Undesirable|Food|Desirable|Production" },
  { FIXED ("populationFilter", N_ ("a part of the population"), .names = K (SPECIALISTS)),
    "Population|Specialists|Unemployed|Followers of the Majority Religion|Followers of this "
    "Religion" },

  { NAMED ("unit", N_ ("a unit"), .names = K (UNITS)) },
  { NAMED ("buildingName", N_ ("a building"), .names = K (BUILDINGS)) },
  { NAMED ("promotion", N_ ("a promotion"), .names = K (PROMOTIONS)) },
  { NAMED ("era", N_ ("an era"), .names = K (ERAS)) },
  { NAMED ("speed", N_ ("a game speed"), .names = K (SPEEDS)) },
  { NAMED ("difficulty", N_ ("a difficulty"), .names = K (DIFFICULTIES)) },
  { NAMED ("resource", N_ ("a resource"), .names = K (RESOURCES)) },
  { NAMED ("belief", N_ ("a belief"), .names = K (BELIEFS)) },
  { NAMED ("event", N_ ("an event"), .names = K (EVENTS)) },
  { NAMED ("tech", N_ ("a tech"), .names = K (TECHS)) },
  { NAMED ("specialist", N_ ("a specialist"), .names = K (SPECIALISTS)) },
  { NAMED ("victoryType", N_ ("a victory"), .names = K (VICTORIES)) },
  { NAMED ("terrainName", N_ ("a terrain"), .names = K (TERRAINS)) },
  { NAMED ("policy", N_ ("a policy"), .names = K (POLICIES)) },
  { NAMED ("improvementName", N_ ("an improvement"), .names = K (IMPROVEMENTS),
           .admits = is_real_improvement) },
  { NAMED ("greatPerson", N_ ("a great person"), .names = K (UNITS), .admits = is_great_person) },
  { NAMED ("baseTerrain", N_ ("a land or water terrain"), .names = K (TERRAINS),
           .admits = is_base_terrain) },
  { NAMED ("terrainFeature", N_ ("a terrain feature"), .names = K (TERRAINS),
           .admits = is_feature) },
  { NAMED ("simpleTerrain", N_ ("a terrain"), .names = K (TERRAINS)), "Elevated|Water|Land" },
  { NAMED ("regionType", N_ ("a terrain that forms regions"), .names = K (TERRAINS),
           .admits = forms_regions),
    "Hybrid" },
  { NAMED ("stockpiledResource", N_ ("a stockpiled resource"), .names = K (RESOURCES),
           .admits = is_stockpiled) },
  { NAMED ("stockpile", N_ ("a yield or stockpiled resource"), .names = K (RESOURCES),
           .admits = is_stockpiled),
    STATS "|Stored Food|Golden Age points" },
  { NAMED ("unitNameGroup", N_ ("a group of unit names"), .names = K (NAME_GROUPS),
           .tags = K (NAME_GROUPS)) },
  { NAMED ("religionFilter", N_ ("a religion filter"), .names = K (RELIGIONS) | K (BELIEFS),
           .tags = K (BELIEFS)),
    "any|major|enhanced|your|foreign|enemy" },
  { NAMED ("unitTriggerTarget", N_ ("“This Unit” or “Target Unit”")), "This Unit|Target Unit" },
  { { "countable", N_ ("something to count"), RW_UNCIV_INPUT_FILTER, RW_UNCIV_FIT_UNKNOWN_NAME,
      RW_UNCIV_GRAMMAR_COUNTABLE, .matches = is_integer, .names = K (RESOURCES) },
    "Cities|Units|turns|year|Era number|Completed Policy branches|" STATS },

  { { "resourceFilter", N_ ("a resource filter"), RW_UNCIV_INPUT_CHOICE,
      RW_UNCIV_FIT_UNKNOWN_FILTER, .names = K (RESOURCES) },
    ALL "|any|Luxury|Strategic|Bonus|" STATS },
  { FILTER ("eraFilter", N_ ("an era filter"), .names = K (ERAS)), "any era|Starting Era",
    .wrappers = era_wrappers },
  { FILTER ("techFilter", N_ ("a tech filter"), .names = K (TECHS), .tags = K (TECHS)), ALL,
    "eraFilter" },
  { FILTER ("policyFilter", N_ ("a policy filter"), .names = K (POLICIES), .tags = K (POLICIES)),
    ALL, .wrappers = branch_wrappers },
  { FILTER ("nationFilter", N_ ("a nation filter"), .names = K (NATIONS), .tags = K (NATIONS)),
    ALL "|City-States|City-State|Major" },
  { FILTER ("civFilter", N_ ("a civilization filter")),
    "AI player|Human player|Open Borders|Friendly|Hostile|Known", "nationFilter" },
  { FILTER ("unitType", N_ ("a unit type"), .names = K (UNIT_TYPES), .tags = K (UNIT_TYPES)),
    "Land|Water|Air" },
  { FILTER ("baseUnitFilter", N_ ("a unit filter"), .names = K (UNITS), .tags = K (UNITS)),
    ALL "|Melee|Ranged|Civilian|Military|non-air|Religious|relevant|Nuclear Weapon|Great Person",
    "unitType/techFilter" },
  { FILTER ("mapUnitFilter", N_ ("a unit filter"), .names = K (PROMOTIONS), .tags = K (PROMOTIONS)),
    ALL "|Wounded|Barbarians|Barbarian|City-State|Embarked|Non-City|other",
    "baseUnitFilter/civFilter" },
  { FILTER ("cityFilter", N_ ("a city filter")),
    "in this city|in all cities|in your cities|in all coastal cities|in capital|in all "
    "non-occupied cities|in all cities with a world wonder|"
    "in all cities connected to capital|in all cities with a garrison|in all cities in which the "
    "majority religion is a major religion|"
    "in all cities in which the majority religion is an enhanced religion|in non-enemy foreign "
    "cities|in enemy cities|in foreign cities|"
    "in annexed cities|in puppeted cities|in resisting cities|in cities being razed|in holy "
    "cities|in City-State cities|"
    "in cities following this religion|in cities following our religion|" ALL
    "|Your|Coastal|Capital|Non-occupied|Garrisoned|Enemy|Foreign|Annexed|Puppeted|Resisting|Razing|"
    "Holy" },
  { FILTER ("combatantFilter", N_ ("a unit or city filter")), "City", "mapUnitFilter/cityFilter" },
  { FILTER ("buildingFilter", N_ ("a building filter"), .names = K (BUILDINGS),
            .tags = K (BUILDINGS)),
    ALL "|Building|Buildings|Wonder|Wonders|National|World|National Wonder|World Wonder|" STATS,
    "techFilter" },
  { FILTER ("improvementFilter", N_ ("an improvement filter"), .names = K (IMPROVEMENTS),
            .tags = K (IMPROVEMENTS), .admits = is_real_improvement),
    ALL "|Improvement|All Road|Great Improvement|Great" },
  { FILTER ("terrainFilter", N_ ("a terrain filter"), .names = K (TERRAINS) | K (RESOURCES),
            .tags = K (TERRAINS) | K (RESOURCES)),
    ALL "|Terrain|Coastal|River|resource|Foreign|Friendly|Enemy|your|Unowned|Featureless|"
        "Impassable|Land|Water|Open terrain|Rough terrain|Water resource|"
        "Luxury resource|Strategic resource|Bonus resource|Foreign Land|Friendly Land|Enemy "
        "Land|Terrain Feature|Fresh Water|non-fresh water|Natural Wonder" },
  { FILTER ("tileFilter", N_ ("a tile filter"), .admits = is_real_improvement),
    ALL "|unimproved|improved|worked|pillaged", "terrainFilter/improvementFilter/civFilter" },

  /* These stand in fields of their own, not in uniques. */
  { FILTER ("beliefFilter", N_ ("a belief filter"), .names = K (BELIEFS), .tags = K (BELIEFS)),
    ALL "|Pantheon|Founder|Follower|Enhancer" },
  { NAMED ("startBias", N_ ("a terrain"), .names = K (TERRAINS)), "Coast",
    .wrappers = bias_wrappers },
  { { "milestone", N_ ("a milestone"), RW_UNCIV_INPUT_FILTER, RW_UNCIV_FIT_WRONG,
      RW_UNCIV_GRAMMAR_MILESTONE } },
};

static RwUncivType types[G_N_ELEMENTS (definitions)];

static const RwUncivType *
next_type (GHashTable *index, const char **slot)
{
  char name[32];
  gsize length = strchrnul (*slot, '/') - *slot;

  if (**slot == '\0')
    return NULL;

  *(char *) mempcpy (name, *slot, MIN (length, sizeof name - 1)) = '\0';
  *slot += length + ((*slot)[length] == '/');
  const RwUncivType *type = g_hash_table_lookup (index, name);
  if (type == NULL)
    {
      /* A template numbers the slots of one type, as in "amount2". */
      name[strcspn (name, "0123456789")] = '\0';
      type = g_hash_table_lookup (index, name);
    }

  return type != NULL ? type : &types[0];
}

static void
add_keyword (RwUncivType *type, char *keyword)
{
  if (g_hash_table_add (type->keyword_set, keyword))
    g_ptr_array_add (type->keywords, keyword);
}

static void
define_type (RwUncivType *type, const Definition *definition, GHashTable *index)
{
  g_auto (GStrv) keywords =
      g_strsplit (definition->keywords != NULL ? definition->keywords : "", "|", -1);
  const char *includes = definition->includes != NULL ? definition->includes : "";
  const RwUncivType *included;

  *type = definition->type;
  type->keyword_set = g_hash_table_new (g_str_hash, g_str_equal);
  type->keywords = g_ptr_array_new ();
  type->wrappers = g_ptr_array_new ();
  for (guint i = 0; keywords[i] != NULL; i++)
    add_keyword (type, (char *) g_intern_string (keywords[i]));
  for (const RwUncivWrapper *wrapper = definition->wrappers;
       wrapper != NULL && wrapper->prefix != NULL; wrapper++)
    g_ptr_array_add (type->wrappers, (gpointer) wrapper);

  while ((included = next_type (index, &includes)) != NULL)
    {
      type->names |= included->names;
      type->tags |= included->tags;
      g_ptr_array_extend (type->wrappers, included->wrappers, NULL, NULL);
      for (guint i = 0; i < included->keywords->len; i++)
        add_keyword (type, included->keywords->pdata[i]);
    }

  g_hash_table_insert (index, (char *) type->name, type);
}

const RwUncivType *
rw_unciv_slot_next_type (const char **slot)
{
  static GHashTable *index;

  if (g_once_init_enter (&index))
    {
      GHashTable *table = g_hash_table_new (g_str_hash, g_str_equal);

      for (gsize i = 0; i < G_N_ELEMENTS (definitions); i++)
        define_type (&types[i], &definitions[i], table);
      g_once_init_leave (&index, table);
    }

  return next_type (index, slot);
}

gboolean
rw_unciv_slot_has_type (const char *slot, const char *name)
{
  const RwUncivType *type;

  while ((type = rw_unciv_slot_next_type (&slot)) != NULL)
    if (g_str_equal (type->name, name))
      return TRUE;

  return FALSE;
}

gboolean
rw_unciv_type_has_keyword (const RwUncivType *self, const char *value)
{
  return self->keywords->len > 0 && g_hash_table_contains (self->keyword_set, value);
}

char *
rw_unciv_wrapper_dup_name (const RwUncivWrapper *self, const char *value)
{
  gsize around = strlen (self->prefix) + strlen (self->suffix);

  if (!g_str_has_prefix (value, self->prefix) || !g_str_has_suffix (value, self->suffix)
      || strlen (value) <= around)
    return NULL;

  return g_strndup (value + strlen (self->prefix), strlen (value) - around);
}
