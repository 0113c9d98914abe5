/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/translations/rw-unciv-languages.h"

#include "games/unciv/rw-unciv-assets.h"
#include "games/unciv/translations/rw-unciv-keys.h"
#include "games/unciv/uniques/rw-unciv-type.h"
#include "model/rw-mod-encoding.h"
#include "model/rw-snapshot.h"
#include "util/rw-compare.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

#define ENDING ".properties"

/* Names */

GStrv
rw_unciv_list_known_languages (void)
{
  g_autoptr (GPtrArray) names = rw_unciv_list_translation_facts ("languages");

  g_ptr_array_add (names, NULL);
  return g_strdupv ((GStrv) names->pdata);
}

char *
rw_unciv_dup_language_path (const char *language)
{
  return g_strconcat (RW_UNCIV_TRANSLATIONS, language, ENDING, NULL);
}

gboolean
rw_unciv_is_language (RwMod *mod, const char *name)
{
  g_autoptr (GPtrArray) known = rw_unciv_list_translation_facts ("languages");
  g_autofree char *path = rw_unciv_dup_language_path (name);

  if (g_ptr_array_find_with_equal_func (known, name, g_str_equal, NULL))
    return TRUE;

  /* A newer game may have more. Its other files there start with a small letter. */
  return g_ascii_isupper (name[0]) && rw_unciv_assets_get (mod) != NULL
         && rw_unciv_assets_read (rw_unciv_assets_get (mod), path) != NULL;
}

char *
rw_unciv_suggest_language (const char *name)
{
  g_auto (GStrv) known = rw_unciv_list_known_languages ();
  RwNearest nearest;

  rw_nearest_init (&nearest, name);
  for (char **language = known; *language != NULL; language++)
    rw_nearest_consider (&nearest, *language);
  return g_strdup (nearest.best);
}

char *
rw_unciv_find_language (RwMod *mod, const char *name, GError **error)
{
  g_auto (GStrv) known = rw_unciv_list_known_languages ();
  g_autofree char *wanted = g_strdelimit (g_strstrip (g_strdup (name)), " ", '_');

  if (rw_unciv_is_language (mod, wanted))
    return g_steal_pointer (&wanted);
  for (char **language = known; *language != NULL; language++)
    if (g_ascii_strcasecmp (*language, wanted) == 0)
      return g_strdup (*language);

  g_autofree char *meant = rw_unciv_suggest_language (wanted);
  g_autofree char *all = g_strjoinv (", ", known);

  if (meant != NULL)
    g_set_error (error, RW_ERROR, RW_ERROR_USAGE,
                 _ ("The game has no language “%s”. Did you mean “%s”?"), name, meant);
  else
    g_set_error (error, RW_ERROR, RW_ERROR_USAGE,
                 _ ("The game has no language “%s”. Its languages are: %s."), name, all);
  return NULL;
}

static void
add_file_name (GPtrArray *names, const char *name)
{
  if (g_str_has_suffix (name, ENDING) && strchr (name, '/') == NULL && name[0] != '.')
    g_ptr_array_add (names, g_strndup (name, strlen (name) - strlen (ENDING)));
}

GStrv
rw_unciv_list_translation_files (RwMod *mod)
{
  g_auto (GStrv) saved = rw_folder_list (rw_mod_get_folder (mod), RW_UNCIV_TRANSLATIONS);
  GPtrArray *documents = rw_mod_get_documents (mod);
  GPtrArray *names = g_ptr_array_new ();

  for (char **name = saved; *name != NULL; name++)
    {
      g_autofree char *path = g_strconcat (RW_UNCIV_TRANSLATIONS, *name, NULL);

      if (rw_mod_find_document (mod, path) == NULL)
        add_file_name (names, *name);
    }
  for (guint i = 0; i < documents->len; i++)
    {
      const char *path = rw_document_get_path (documents->pdata[i]);

      if (rw_document_exists (documents->pdata[i])
          && g_str_has_prefix (path, RW_UNCIV_TRANSLATIONS))
        add_file_name (names, path + strlen (RW_UNCIV_TRANSLATIONS));
    }

  g_ptr_array_sort (names, rw_compare_strings);
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (names, FALSE);
}

GStrv
rw_unciv_list_languages (RwMod *mod)
{
  g_auto (GStrv) names = rw_unciv_list_translation_files (mod);
  g_autoptr (GStrvBuilder) languages = g_strv_builder_new ();

  for (char **name = names; *name != NULL; name++)
    if (rw_unciv_is_language (mod, *name))
      g_strv_builder_add (languages, *name);
  return g_strv_builder_end (languages);
}

/* Files */

/* A file that the game would misread, such as one with a byte-order mark, is read as it was meant.
 * A check reports it. */
static RwUncivProperties *
parse (GBytes *bytes, const RwEncoding *stated)
{
  if (bytes == NULL || g_bytes_get_size (bytes) > RW_MAX_TEXT_BYTES
      || (g_bytes_get_size (bytes) > RW_MAX_VALUES && !rw_check_value_count (bytes, "\n", NULL)))
    return NULL;

  const RwEncoding *encoding = rw_encoding_choose (bytes, stated);
  g_autoptr (GString) text = rw_encoding_decode (encoding, bytes);
  RwUncivProperties *properties = rw_unciv_properties_parse (text->str);

  properties->encoding = encoding;
  return properties;
}

static gpointer
build_cache (RwMod *mod)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                (GDestroyNotify) rw_unciv_properties_free);
}

const RwUncivProperties *
rw_unciv_get_own_translations (RwMod *mod, const char *language)
{
  GHashTable *cache = rw_mod_get_derived (mod, build_cache, (GDestroyNotify) g_hash_table_unref);

  if (!g_hash_table_contains (cache, language))
    {
      g_autofree char *path = rw_unciv_dup_language_path (language);
      g_autoptr (GBytes) bytes = rw_mod_read_file (mod, path, NULL);

      g_hash_table_insert (cache, g_strdup (language),
                           parse (bytes, rw_mod_get_stated_encoding (mod, path)));
    }

  return g_hash_table_lookup (cache, language);
}

static gpointer
build_for_game (RwUncivAssets *assets, const char *language)
{
  g_autofree char *path = rw_unciv_dup_language_path (language);

  return parse (rw_unciv_assets_read (assets, path), NULL);
}

static gboolean
translates (const RwUncivProperties *file, const char *key)
{
  const RwUncivProperty *line = rw_unciv_properties_find (file, key);

  return line != NULL && line->value[0] != '\0';
}

const RwUncivProperties *
rw_unciv_find_inherited_translations (RwMod *mod, const char *language, const char *key)
{
  GPtrArray *layers = rw_unciv_ruleset_get (mod)->layers;
  RwUncivAssets *assets = rw_unciv_assets_get (mod);
  const RwUncivProperties *file;

  for (guint i = layers->len - 1; i-- > 0;)
    {
      file = rw_unciv_get_own_translations (layers->pdata[i], language);
      if (translates (file, key))
        return file;
    }

  file = assets != NULL ? rw_unciv_assets_get_derived (assets, build_for_game, language,
                                                       (GDestroyNotify) rw_unciv_properties_free)
                        : NULL;
  return translates (file, key) ? file : NULL;
}

/* Looking for a key that nothing has goes down to the game, whose files are then kept. */
static gboolean
read_inherited (RwMod *copy, gpointer data, RwProgress *progress, GError **error)
{
  g_auto (GStrv) languages = rw_unciv_list_languages (copy);

  for (char **language = languages; *language != NULL; language++)
    rw_unciv_find_inherited_translations (copy, *language, "");
  return TRUE;
}

void
rw_unciv_preload_translations (RwMod *mod)
{
  rw_snapshot_run_async (mod, read_inherited, NULL, NULL, NULL, NULL);
}

/* (nullable) */
static const RwUncivProperty *
look_up (RwMod *mod, const char *language, const char *key)
{
  const RwUncivProperties *own = rw_unciv_get_own_translations (mod, language);

  return rw_unciv_properties_find (
      translates (own, key) ? own : rw_unciv_find_inherited_translations (mod, language, key), key);
}

/* The rules are written in English, so its file only has to hold what should read differently. */
gboolean
rw_unciv_is_translated (RwMod *mod, const char *language, const char *key)
{
  return g_str_equal (language, "English") || look_up (mod, language, key) != NULL;
}

RwUncivCompletion
rw_unciv_measure_completion (RwMod *mod, const char *language)
{
  GPtrArray *keys = rw_unciv_keys_get (mod)->list;
  RwUncivCompletion self = { .n_keys = keys->len };

  for (guint i = 0; i < keys->len; i++)
    self.n_translated +=
        rw_unciv_is_translated (mod, language, ((RwUncivKey *) keys->pdata[i])->text);
  return self;
}

guint
rw_unciv_completion_get_percent (RwUncivCompletion self)
{
  return self.n_keys > 0 ? self.n_translated * 100 / self.n_keys : 100;
}

/* Translating a text */

typedef struct
{
  RwMod *mod;
  const char *language;
  guint depth;
} Translator;

static char *translate (Translator self, const char *text);

static const char *
get_word (Translator self, const char *key, const char *otherwise)
{
  const RwUncivProperty *line = look_up (self.mod, self.language, key);

  return line != NULL ? line->value : otherwise;
}

/* Each condition is translated by itself, and placed as the language wants. */
static char *
translate_unique (Translator self, const RwUncivUnique *unique)
{
  g_autoptr (GPtrArray) parameters = g_ptr_array_new ();
  gboolean leads = g_str_equal (get_word (self, "ConditionalsPlacement", "after"), "before");
  const char *space = g_str_equal (get_word (self, "\" \"", "\" \""), "\"\"") ? "" : " ";
  g_autoptr (GString) conditions = g_string_new (NULL);

  for (guint i = 0; i < unique->n_parameters; i++)
    g_ptr_array_add (parameters, unique->parameters[i].text);
  for (guint i = 0; i < unique->n_modifiers; i++)
    {
      const RwUncivTemplate *type = unique->modifiers[i].type;

      if (type != NULL && (type->flags & RW_UNCIV_FLAG_HIDDEN) != 0)
        continue;

      g_autofree char *condition = translate (self, unique->modifiers[i].text);

      g_string_append_printf (conditions, "%s%s", leads ? condition : space,
                              leads ? space : condition);
    }

  g_autofree char *english =
      rw_unciv_shape_fill (unique->shape, (const char *const *) parameters->pdata, parameters->len);
  g_autofree char *body = translate (self, english);

  return g_strconcat (leads ? conditions->str : body, leads ? body : conditions->str, NULL);
}

static char *
translate_parts (Translator self, const char *text)
{
  GString *out = g_string_new (NULL);

  for (const char *start, *end;
       (start = strchr (text, '{')) != NULL && (end = strchr (start, '}')) != NULL; text = end + 1)
    {
      g_autofree char *part = g_strndup (start + 1, (gsize) (end - start - 1));
      g_autofree char *translated = translate (self, part);

      g_string_append (g_string_append_len (out, text, start - text), translated);
    }

  return g_string_free (g_string_append (out, text), FALSE);
}

static char *
translate_yields (Translator self, const char *text)
{
  g_auto (GStrv) yields = g_strsplit (text, ", ", -1);
  GString *out = g_string_new (NULL);

  for (char **yield = yields; *yield != NULL; yield++)
    {
      const char *space = strrchr (*yield, ' ');
      const char *name = space != NULL ? space + 1 : *yield;

      g_string_append_printf (out, "%s%.*s%s", yield != yields ? ", " : "", (int) (name - *yield),
                              *yield, get_word (self, name, name));
    }

  return g_string_free (out, FALSE);
}

static char *
translate_template (Translator self, const char *text, GStrv parameters)
{
  const RwUncivProperty *line = look_up (self.mod, self.language, text);
  g_auto (GStrv) names = rw_unciv_list_placeholders (line != NULL ? line->key : text);
  g_auto (GStrv) values = g_new0 (char *, g_strv_length (parameters) + 1);

  for (guint i = 0; parameters[i] != NULL; i++)
    values[i] = translate (self, parameters[i]);
  if (g_str_has_prefix (text, "Comment [") && g_str_has_suffix (text, "]") && parameters[1] == NULL)
    return g_strdup (values[0]);

  return rw_unciv_replace_placeholders (line != NULL ? line->value : text,
                                        (const char *const *) names, (const char *const *) values,
                                        FALSE);
}

static char *
translate (Translator self, const char *text)
{
  g_auto (GStrv) parameters = rw_unciv_list_placeholders (text);
  g_autoptr (RwUncivUnique) unique = strchr (text, '<') != NULL ? rw_unciv_unique_new (text) : NULL;
  const char *brace = strchr (text, '{');

  if (++self.depth > 8)
    return g_strdup (text);
  if (unique != NULL && unique->n_modifiers > 0)
    return translate_unique (self, unique);
  if (brace != NULL && (parameters[0] == NULL || brace < strchr (text, '[')))
    return translate_parts (self, text);
  if (parameters[0] != NULL)
    return translate_template (self, text, parameters);

  return rw_unciv_is_stats (text) ? translate_yields (self, text)
                                  : g_strdup (get_word (self, text, text));
}

char *
rw_unciv_dup_translation (RwMod *mod, const char *language, const char *text)
{
  g_autofree char *key = rw_unciv_escape_text (text);
  g_autofree char *value = translate ((Translator){ .mod = mod, .language = language }, key);

  return rw_unciv_unescape_text (value);
}
