/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finding rule files as the game does: under the language and then under “default”, in any letter
 * case, and by the names in gamefile.txt. */

#include "games/ctp2/databases/rw-ctp2-db-files.h"
#include "games/ctp2/databases/rw-ctp2-db-syntax.h"
#include "games/ctp2/rw-ctp2.h"
#include "io/rw-path.h"
#include "model/rw-mod-encoding.h"
#include "util/rw-limits.h"
#include <string.h>

#define GAMEFILE "gamefile.txt"
#define USUAL_LANGUAGE "english"

static gboolean
ends_with (const char *name, const char *suffix)
{
  return strlen (name) >= strlen (suffix)
         && g_ascii_strcasecmp (name + strlen (name) - strlen (suffix), suffix) == 0;
}

static gboolean
is_data_folder (const char *name)
{
  return g_ascii_strcasecmp (name, "gamedata") == 0 || g_ascii_strcasecmp (name, "aidata") == 0;
}

static gboolean
has (RwFolder *folder, const char *directory, const char *name)
{
  g_autofree char *path = g_strconcat (directory, "/", name, NULL);
  g_autofree char *found = rw_folder_find (folder, path);

  return found != NULL;
}

/* (transfer full): the text of a file, or "" if it cannot be read. */
static GString *
read_text (RwFolder *folder, const char *path)
{
  g_autoptr (GBytes) bytes = rw_folder_read (folder, path, RW_MAX_TEXT_BYTES, NULL);

  return bytes != NULL ? rw_encoding_decode (NULL, bytes) : g_string_new (NULL);
}

/* Detection */

static gboolean
matches (RwFolder *folder, const char *name, const char *pattern)
{
  g_autoptr (GString) text = read_text (folder, name);

  return g_regex_match_simple (pattern, text->str, G_REGEX_MULTILINE, 0);
}

/* Whether the file or folder @name marks @folder as this game's. Other games have files of the same
 * names, so those count only with the right contents. */
static gboolean
is_telltale (RwFolder *folder, const char *name)
{
  if (g_ascii_strcasecmp (name, "default/") == 0
      || g_ascii_strcasecmp (name, USUAL_LANGUAGE "/") == 0)
    return has (folder, name, "gamedata") || has (folder, name, "aidata");
  if (!ends_with (name, ".txt"))
    return FALSE;
  if (g_ascii_strcasecmp (name, RW_CTP2_SCENARIO_FILE) == 0)
    return g_regex_match_simple ("^scen\\d{4}$", rw_folder_get_name (folder),
                                 G_REGEX_CASELESS | G_REGEX_RAW, 0);
  if (ends_with (name, GAMEFILE))
    return matches (folder, name, "(?i)strings\\.txt");

  for (const GStrv *row = rw_ctp2_db_get_facts ("telltale"); *row != NULL; row++)
    if (g_ascii_strcasecmp (name, **row) == 0)
      return matches (folder, name, "^[ \\t]*[A-Z]+_\\w+\\s*\\{");
  return FALSE;
}

gboolean
rw_ctp2_db_detect (RwFolder *folder)
{
  g_auto (GStrv) names = rw_folder_list (folder, "");

  for (char **name = names; *name != NULL; name++)
    if (is_telltale (folder, *name))
      return TRUE;
  return FALSE;
}

guint
rw_ctp2_db_count_depth (RwFolder *folder)
{
  const char *path = rw_folder_get_path (folder);
  gboolean is_data = is_data_folder (rw_folder_get_name (folder));

  if (path == NULL || (!is_data && !has (folder, ".", "gamedata") && !has (folder, ".", "aidata")))
    return 0;

  g_autofree char *above = g_canonicalize_filename (is_data ? "../.." : "..", path);
  g_autoptr (RwFolder) top = rw_folder_new_for_path (above);

  return rw_ctp2_db_detect (top) ? 1 + is_data : 0;
}

/* Roots */

/* (transfer full): that of the named @file (nullable), or else English, or else the first. */
static char *
choose_language (RwFolder *folder, const char *file)
{
  g_auto (GStrv) names = rw_folder_list (folder, "");
  const char *chosen = NULL;
  gboolean is_named = FALSE;

  for (char **name = names; *name != NULL && !is_named; name++)
    if (g_str_has_suffix (*name, "/") && g_ascii_strcasecmp (*name, "default/") != 0
        && has (folder, *name, "gamedata"))
      {
        is_named = file != NULL && g_str_has_prefix (file, *name);
        if (chosen == NULL || is_named || g_ascii_strcasecmp (*name, USUAL_LANGUAGE "/") == 0)
          chosen = *name;
      }
  return chosen != NULL ? g_strndup (chosen, strlen (chosen) - 1) : g_strdup (USUAL_LANGUAGE);
}

/* (transfer full): the folder @name of @top as it is spelt on disk, as far as it exists. */
static char *
dup_directory (RwFolder *folder, const char *top, const char *name)
{
  g_autofree char *real_top = rw_folder_find (folder, top);
  g_autofree char *path = g_strconcat (real_top != NULL ? real_top : top, "/", name, NULL);
  char *real = real_top != NULL ? rw_folder_find (folder, path) : NULL;

  return real != NULL ? real : g_steal_pointer (&path);
}

/* Files that were added earlier win. */
static void
add_files (RwCtp2Root *self, RwFolder *folder, const char *directory)
{
  g_auto (GStrv) names = rw_folder_list (folder, directory);

  for (char **name = names; *name != NULL; name++)
    if (g_utf8_validate (*name, -1, NULL) && rw_ctp2_root_find (self, *name) == NULL)
      g_hash_table_insert (self->files, g_ascii_strdown (*name, -1),
                           g_build_path ("/", directory, *name, NULL));
}

/* (nullable): the one that was named, or the usual one, or else a mod's only one. The game reads
 * its list before a scenario is chosen. */
static const char *
choose_gamefile (const RwCtp2Root *self, const char *file)
{
  const char *usual = rw_ctp2_root_find (self, GAMEFILE), *prefixed = NULL;
  GHashTableIter iter;
  gpointer path;
  guint count = 0;

  if (file != NULL && ends_with (file, "_" GAMEFILE))
    return rw_ctp2_root_find (self, rw_path_get_name (file));
  if (usual != NULL)
    return rw_ctp2_root_find (self, RW_CTP2_SCENARIO_FILE) == NULL ? usual : NULL;

  for (g_hash_table_iter_init (&iter, self->files); g_hash_table_iter_next (&iter, NULL, &path);)
    if (ends_with (path, GAMEFILE) && count++ == 0)
      prefixed = path;
  return count == 1 ? prefixed : NULL;
}

/* (transfer full): the names in the gamefile, if there is one. */
static GStrv
read_slots (const RwCtp2Root *self, RwFolder *folder)
{
  g_autoptr (GString) text =
      self->gamefile != NULL ? read_text (folder, self->gamefile) : g_string_new (NULL);
  g_autoptr (GStrvBuilder) slots = g_strv_builder_new ();
  char *state = NULL;

  for (guint i = 0; i < RW_CTP2_N_SLOTS; i++)
    {
      const char *name = strtok_r (i == 0 ? text->str : NULL, " \t\r\n", &state);

      if (name == NULL)
        break;
      g_strv_builder_add (slots, rw_path_get_name (name));
    }
  return g_strv_builder_end (slots);
}

static char *
dup_file_name (const RwCtp2Root *self, const RwKind *kind, GStrv slots)
{
  guint slot = rw_ctp2_db_get (kind)->slot;

  if (slot == 0 || slot > self->n_slots)
    return g_strdup (rw_path_get_name (kind->file));
  if (!g_str_equal (kind->id, "CitySize"))
    return g_strdup (slots[slot - 1]);

  g_autofree char *stem = rw_path_dup_without_extension (slots[slot - 1]);

  return g_strconcat (stem, "0.txt", NULL);
}

/* Without a list of its own, a mod has those files that its base may import. The two that edits
 * write to are always there, since their order decides which definition wins. */
static void
list_strings (RwCtp2Root *self, RwFolder *folder)
{
  const char *list = self->paths[rw_ctp2_db_strings ()->index];
  g_autoptr (GString) text = read_text (folder, list);
  g_auto (GStrv) imports = rw_ctp2_db_list_imports (text->str, NULL);
  g_autoptr (GList) names =
      g_list_sort (g_hash_table_get_keys (self->files), (GCompareFunc) strcmp);

  for (char **name = imports; *name != NULL; name++)
    if (ends_with (*name, "_str.txt") || rw_ctp2_root_find (self, rw_path_get_name (*name)) != NULL)
      g_ptr_array_add (self->strings,
                       rw_ctp2_root_dup_string_path (self, rw_path_get_name (*name)));
  if (text->len > 0)
    return;

  for (const GList *l = names; l != NULL; l = l->next)
    if (ends_with (l->data, "_str.txt") && !ends_with (l->data, "scen_str.txt"))
      g_ptr_array_add (self->strings, rw_ctp2_root_dup_string_path (self, l->data));
  g_ptr_array_add (self->strings, rw_ctp2_root_dup_string_path (self, "gl_str.txt"));
  g_ptr_array_add (self->strings, rw_ctp2_root_dup_string_path (self, "scen_str.txt"));
}

static RwCtp2Root *
root_new (RwFolder *folder, const char *file)
{
  const RwSchema *schema = rw_game_get_schema (&rw_game_ctp2);
  RwCtp2Root *self = g_new0 (RwCtp2Root, 1);

  self->language = choose_language (folder, file);
  self->files = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->strings = g_ptr_array_new_with_free_func (g_free);

  g_autofree char *texts = dup_directory (folder, self->language, "gamedata");
  g_autofree char *rules = dup_directory (folder, "default", "gamedata");
  g_autofree char *local_ai = dup_directory (folder, self->language, "aidata");
  g_autofree char *ai = dup_directory (folder, "default", "aidata");
  const char *const directories[] = { texts, rules, local_ai, ai, "" };

  for (gsize i = 0; i < G_N_ELEMENTS (directories); i++)
    add_files (self, folder, directories[i]);
  self->gamefile = choose_gamefile (self, file);

  g_auto (GStrv) slots = read_slots (self, folder);

  self->n_slots = g_strv_length (slots);
  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    if (kind->file != NULL && rw_ctp2_db_get (kind)->main == kind)
      {
        g_autofree char *name = dup_file_name (self, kind, slots);
        const char *found = rw_ctp2_root_find (self, name);
        const char *home = rw_ctp2_db_get (kind)->shape >= RW_CTP2_SHAPE_STRING ? texts
                           : g_str_has_prefix (kind->file, "aidata")            ? ai
                                                                                : rules;

        self->paths[kind->index] =
            found != NULL ? g_strdup (found) : g_strconcat (home, "/", name, NULL);
      }
  list_strings (self, folder);
  return self;
}

static void
root_free (RwCtp2Root *self)
{
  for (guint i = 0; i < RW_MAX_KINDS; i++)
    g_free (self->paths[i]);
  g_ptr_array_unref (self->strings);
  g_hash_table_unref (self->files);
  g_free (self->language);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwCtp2Root, root_free)

const RwCtp2Root *
rw_ctp2_root_get (RwMod *mod)
{
  RwCtp2Root *self = g_object_get_data (G_OBJECT (mod), "ctp2-root");

  if (self == NULL)
    {
      self = root_new (rw_mod_get_folder (mod), rw_mod_get_named_file (mod));
      g_object_set_data_full (G_OBJECT (mod), "ctp2-root", self, (GDestroyNotify) root_free);
    }
  return self;
}

const char *
rw_ctp2_root_find (const RwCtp2Root *self, const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  return g_hash_table_lookup (self->files, lower);
}

char *
rw_ctp2_root_dup_string_path (const RwCtp2Root *self, const char *name)
{
  const char *found = rw_ctp2_root_find (self, name);

  return found != NULL ? g_strdup (found)
                       : rw_path_dup_beside (self->paths[rw_ctp2_db_strings ()->index], name);
}

const RwKind *
rw_ctp2_root_find_kind (const RwCtp2Root *self, const char *path)
{
  for (guint i = 0; i < RW_MAX_KINDS; i++)
    if (g_strcmp0 (self->paths[i], path) == 0)
      return &rw_game_get_schema (&rw_game_ctp2)->kinds[i];

  g_autofree char *in_language = rw_ctp2_root_dup_string_path (self, rw_path_get_name (path));

  return (ends_with (path, "_str.txt") && g_str_equal (path, in_language))
                 || g_ptr_array_find_with_equal_func (self->strings, path, g_str_equal, NULL)
             ? rw_ctp2_db_strings ()
             : NULL;
}

/* Documents */

void
rw_ctp2_db_list_documents (RwFolder *folder, const char *file, GStrvBuilder *paths)
{
  g_autoptr (RwCtp2Root) root = root_new (folder, file);

  for (guint i = 0; i < RW_MAX_KINDS; i++)
    if (root->paths[i] != NULL
        && rw_ctp2_root_find (root, rw_path_get_name (root->paths[i])) != NULL)
      g_strv_builder_add (paths, root->paths[i]);
  for (guint i = 0; i < root->strings->len; i++)
    g_strv_builder_add (paths, root->strings->pdata[i]);
}

gboolean
rw_ctp2_db_is_rule_file (const char *path)
{
  g_autofree char *directory = g_path_get_dirname (path);

  return ends_with (path, "_str.txt")
         || (rw_path_has_extension (path, "txt") && is_data_folder (rw_path_get_name (directory)));
}

/* The game decodes nothing, and shows texts in the code page of its language. Rules have no text
 * but their comments, which may just as well be UTF-8. */
const RwEncoding *
rw_ctp2_db_choose_encoding (RwMod *mod, const char *path, GBytes *bytes, const RwEncoding *found)
{
  const RwKind *kind = rw_path_has_extension (path, "src")
                           ? NULL
                           : rw_ctp2_root_find_kind (rw_ctp2_root_get (mod), path);

  if (kind == NULL
      || (found != NULL
          && (found != RW_ENCODING_UTF8 || rw_ctp2_db_get (kind)->shape < RW_CTP2_SHAPE_STRING)))
    return found;

  const RwEncoding *stated = rw_mod_get_stated_encoding (mod, path);

  return stated != NULL ? stated : RW_ENCODING_LATIN1;
}
