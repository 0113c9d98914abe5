/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/uniques/rw-unciv-release.h"

#include "games/unciv/rules/rw-unciv-ruleset.h"
#include "games/unciv/rw-unciv-assets.h"
#include "games/unciv/uniques/rw-unciv-unique.h"

#define MANIFEST "META-INF/MANIFEST.MF"
#define VERSION_KEY "Specification-Version:"
/* Every language file has the same keys, and this one has little else. */
#define TRANSLATIONS "jsons/translations/English.properties"
#define TEMPLATES_HEADING "Lines from Unique Types"

static char *
dup_file (RwUncivAssets *assets, const char *path)
{
  GBytes *bytes = rw_unciv_assets_read (assets, path);
  gsize size = 0;
  const char *data = bytes != NULL ? g_bytes_get_data (bytes, &size) : NULL;

  return g_utf8_make_valid (size > 0 ? data : "", (gssize) size);
}

static gpointer
read_version (RwUncivAssets *assets, const char *key)
{
  g_autofree char *manifest = dup_file (assets, MANIFEST);
  const char *found = strstr (manifest, VERSION_KEY);
  const char *version = found != NULL ? found + strlen (VERSION_KEY) : "";

  version += strspn (version, " ");
  return g_strndup (version, strspn (version, G_CSET_DIGITS "."));
}

const char *
rw_unciv_get_game_version (RwMod *mod)
{
  RwUncivAssets *assets = rw_unciv_assets_get (mod);
  const char *version =
      assets != NULL ? rw_unciv_assets_get_derived (assets, read_version, "version", g_free) : "";

  return *version != '\0' ? version : NULL;
}

int
rw_unciv_compare_versions (const char *a, const char *b)
{
  while (g_ascii_isdigit (*a) || g_ascii_isdigit (*b))
    {
      guint64 x = g_ascii_strtoull (a, NULL, 10), y = g_ascii_strtoull (b, NULL, 10);

      if (x != y)
        return x < y ? -1 : 1;
      a += strspn (a, G_CSET_DIGITS);
      b += strspn (b, G_CSET_DIGITS);
      a += *a == '.';
      b += *b == '.';
    }
  return 0;
}

static void
learn (RwUncivVocabulary *vocabulary, const char *text)
{
  RwUncivTemplate *template = rw_unciv_vocabulary_ensure (vocabulary, text);

  if (template != NULL)
    template->targets = RW_UNCIV_ANY_TARGETS;
}

/* The templates are the keys from their heading up to the next. */
static gpointer
learn_from_translations (RwUncivAssets *assets, const char *key)
{
  RwUncivVocabulary *vocabulary = rw_unciv_vocabulary_new ();
  g_autofree char *text = dup_file (assets, TRANSLATIONS);
  char *rest = strstr (text, TEMPLATES_HEADING);

  strsep (&rest, "\n");
  while (rest != NULL && !g_str_has_prefix (rest, "##"))
    {
      char *line = strsep (&rest, "\n");
      char *equals = strstr (line, " =");

      if (equals == NULL || line[strspn (line, " ")] == '#')
        continue;
      *equals = '\0';
      learn (vocabulary, line);
    }
  return vocabulary;
}

/* Plain words among an entity's uniques are passed over, since they are most likely a tag. */
static void
learn_from_value (RwUncivVocabulary *vocabulary, const RwValue *value)
{
  for (guint i = 0; i < value->n_children; i++)
    learn_from_value (vocabulary, value->children[i]);
  if (value->type != RW_VALUE_TEXT || g_strcmp0 (value->field->syntax, "unique") != 0)
    return;

  g_autoptr (RwUncivUnique) unique = rw_unciv_unique_new (value->text);

  for (guint i = 0; i <= unique->n_modifiers; i++)
    {
      const RwUncivUnique *part = i == 0 ? unique : &unique->modifiers[i - 1];

      if (part->type != NULL || part->removed != NULL || (i == 0 && part->n_parameters == 0))
        continue;

      g_autoptr (GString) text = g_string_new (part->shape);

      g_string_replace (text, "[]", "[param]", 0);
      learn (vocabulary, text->str);
    }
}

static gpointer
learn_from_ruleset (RwMod *base)
{
  RwUncivVocabulary *vocabulary = rw_unciv_vocabulary_new ();
  GPtrArray *entities = rw_unciv_ruleset_get (base)->all;

  for (guint i = 0; i < entities->len; i++)
    learn_from_value (vocabulary, rw_entity_get_record (entities->pdata[i]));
  return vocabulary;
}

const RwUncivTemplate *
rw_unciv_find_learnt_template (RwMod *mod, const char *shape)
{
  GDestroyNotify destroy = (GDestroyNotify) rw_unciv_vocabulary_free;
  RwUncivAssets *assets = rw_unciv_assets_get (mod);
  GPtrArray *bases = rw_mod_get_bases (mod);
  const RwUncivTemplate *found = NULL;

  if (assets != NULL)
    found = rw_unciv_vocabulary_find (
        rw_unciv_assets_get_derived (assets, learn_from_translations, "templates", destroy), shape);
  for (guint i = 0; i < bases->len && found == NULL; i++)
    if (rw_unciv_mod_is_built_in (bases->pdata[i]))
      found = rw_unciv_vocabulary_find (
          rw_mod_get_derived (bases->pdata[i], learn_from_ruleset, destroy), shape);
  return found;
}
