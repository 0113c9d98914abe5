/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/rules/rw-ctp2-files.h"
#include "games/ctp2/rules/rw-ctp2-script.h"
#include "io/rw-path.h"
#include "model/rw-edit.h"
#include "util/rw-error.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

/* The limit for a picture that lies outside the mod's folder. */
#define MAX_OUTSIDE_BYTES (16 << 20)

struct _RwCtp2Files
{
  RwMod *mod;
  char *folder;
  /* For each directory that was searched, a table from folded names to real paths. */
  GHashTable *directories;
};

const RwValue *
rw_ctp2_get_script (RwMod *mod)
{
  const RwKind *kind = rw_ctp2_get_script_kind ();

  return rw_mod_count (mod, kind) > 0 ? rw_entity_get_record (rw_mod_get_entity (mod, kind, 0))
                                      : NULL;
}

static guint16
get_key (const RwValue *script, const RwValue *record, const char *id)
{
  const RwValue *colour = rw_value_get (record, id);

  if (colour == NULL)
    colour = rw_value_get (script, id);
  if (colour == NULL)
    colour = rw_field_find (rw_ctp2_get_script_kind ()->record, id)->default_value;
  return rw_ctp2_key_from_rgb (rw_value_to_rgb (colour));
}

RwCtp2Keys
rw_ctp2_get_keys (RwMod *mod, const RwValue *record)
{
  const RwValue *script = rw_ctp2_get_script (mod);

  return (RwCtp2Keys){ get_key (script, record, "transparent"),
                       get_key (script, record, "shadow") };
}

RwCtp2Sprite *
rw_ctp2_read_sprite (RwMod *mod, const RwValue *entry, GBytes *bytes, GError **error)
{
  const RwValue *script = rw_ctp2_get_script (mod);
  gboolean six_bit_green = script != NULL && rw_value_get_integer (script, "green-bits") == 6;

  return bytes != NULL
             ? rw_ctp2_sprite_read (bytes, six_bit_green, rw_ctp2_get_keys (mod, entry), error)
             : NULL;
}

RwCtp2Files *
rw_ctp2_files_new (RwMod *mod)
{
  RwCtp2Files *self = g_new0 (RwCtp2Files, 1);
  const char *script = rw_document_get_path (g_ptr_array_index (rw_mod_get_documents (mod), 0));
  const RwValue *folder = rw_value_get (rw_ctp2_get_script (mod), "folder");
  g_autofree char *directory = g_path_get_dirname (script);

  self->mod = mod;
  self->directories =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_hash_table_unref);
  if (folder != NULL)
    self->folder = g_strconcat (directory, "/", folder->text, NULL);
  else
    self->folder = rw_path_dup_without_extension (script);
  return self;
}

void
rw_ctp2_files_free (RwCtp2Files *self)
{
  g_hash_table_unref (self->directories);
  g_free (self->folder);
  g_free (self);
}

/* (transfer full): with forward slashes, and with “..” only at its start. */
static char *
join_path (const char *folder, const char *name)
{
  g_autofree char *whole = g_strconcat (folder, "/", name, NULL);
  GString *path = g_string_sized_new (strlen (whole));
  gsize fixed = 0;
  char *state = NULL;

  for (char *part = strtok_r (whole, "/\\", &state); part != NULL;
       part = strtok_r (NULL, "/\\", &state))
    {
      gboolean up = g_str_equal (part, "..");
      const char *slash = strrchr (path->str, '/');

      if (up && path->len > fixed)
        g_string_truncate (path, slash != NULL ? slash - path->str : 0);
      else if (!g_str_equal (part, "."))
        {
          g_string_append (g_string_append (path, path->len > 0 ? "/" : ""), part);
          fixed = up ? path->len : fixed;
        }
    }
  return g_string_free (path, FALSE);
}

static const char *
skip_parent_steps (const char *path)
{
  while (g_str_has_prefix (path, "../"))
    path += strlen ("../");
  return path;
}

/* (transfer full) (nullable): the folder that the “../” at the start of @path lead to. */
static RwFolder *
open_root (RwCtp2Files *self, const char *path)
{
  RwFolder *top = rw_mod_get_folder (self->mod);
  g_autofree char *ups = g_strndup (path, skip_parent_steps (path) - path);

  if (*ups == '\0')
    return rw_folder_ref (top);
  return rw_folder_get_path (top) != NULL ? rw_folder_new_from (top, ups) : NULL;
}

/* @directory is empty, or ends in a slash. */
static GHashTable *
list_directory (RwCtp2Files *self, const char *directory)
{
  GHashTable *paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (RwFolder) root = open_root (self, directory);
  const char *below = skip_parent_steps (directory);
  g_autofree char *wanted = g_strndup (below, MAX (strlen (below), 1) - 1);
  g_autofree char *real = root == NULL      ? NULL
                          : *wanted == '\0' ? g_strdup ("")
                                            : rw_folder_find (root, wanted);

  if (real == NULL)
    return paths;

  g_auto (GStrv) names = rw_folder_list (root, real);
  g_autofree char *prefix =
      g_strdup_printf ("%.*s%s%s", (int) (below - directory), directory, real,
                       *real != '\0' && !g_str_has_suffix (real, "/") ? "/" : "");
  for (char **name = names; *name != NULL; name++)
    if (g_utf8_validate (*name, -1, NULL))
      g_hash_table_insert (paths, rw_words_fold (*name), g_strconcat (prefix, *name, NULL));

  /* No file has an empty name, so that can stand for the directory itself. */
  g_hash_table_insert (paths, g_strdup (""), g_steal_pointer (&prefix));
  return paths;
}

/* (transfer full): @path as the disk spells it, as far as it exists. */
static char *
find_real_path (RwCtp2Files *self, const char *path)
{
  const char *name = rw_path_get_name (path);
  g_autofree char *directory = g_strndup (path, name - path);
  g_autofree char *folded = rw_words_fold (name);
  GHashTable *paths = g_hash_table_lookup (self->directories, directory);

  if (paths == NULL)
    {
      paths = list_directory (self, directory);
      g_hash_table_insert (self->directories, g_strdup (directory), paths);
    }

  const char *real = g_hash_table_lookup (paths, folded);
  const char *real_directory = g_hash_table_lookup (paths, "");
  return real != NULL
             ? g_strdup (real)
             : g_strconcat (real_directory != NULL ? real_directory : directory, name, NULL);
}

static GBytes *
read_path (RwCtp2Files *self, const char *path, GError **error)
{
  if (skip_parent_steps (path) == path)
    return rw_mod_read_file (self->mod, path, error);

  g_autoptr (RwFolder) root = open_root (self, path);
  if (root != NULL
      && !(rw_folder_get_consent (rw_mod_get_folder (self->mod)) & RW_CONSENT_FOLLOW_LINKS))
    {
      rw_consent_fail (error, RW_CONSENT_FOLLOW_LINKS, NULL,
                       _ ("“%s” lies outside the mod’s folder, so it was not read."), path);
      return NULL;
    }
  if (root != NULL)
    return rw_folder_read (root, skip_parent_steps (path), MAX_OUTSIDE_BYTES, error);

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("There is no file “%s”"), path);
  return NULL;
}

GBytes *
rw_ctp2_files_read (RwCtp2Files *self, const char *name, char **path, GError **error)
{
  g_autofree char *as_written = join_path (self->folder, name);
  GBytes *bytes = read_path (self, as_written, NULL);

  *path = bytes != NULL ? g_steal_pointer (&as_written) : find_real_path (self, as_written);
  return bytes != NULL ? bytes : read_path (self, *path, error);
}

char *
rw_ctp2_files_dup_free_name (RwCtp2Files *self, const char *stem, char **path)
{
  for (guint n = 1;; n++)
    {
      g_autofree char *name =
          n > 1 ? g_strdup_printf ("%s-%u.tga", stem, n) : g_strconcat (stem, ".tga", NULL);
      g_autoptr (GBytes) taken = rw_ctp2_files_read (self, name, path, NULL);

      if (taken == NULL)
        return g_steal_pointer (&name);
      g_clear_pointer (path, g_free);
    }
}

/* Changes the path in @entity's field @id, which starts at the mod's @directory, if it leads out of
 * the mod. */
static gboolean
relocate_field (RwEdit *edit, RwEntity *entity, const char *id, const char *directory,
                const char *from, const char *to, GError **error)
{
  const RwValue *value = rw_entity_get_value (entity, id);
  g_autofree char *path = value != NULL ? join_path (directory, value->text) : NULL;

  if (path == NULL || rw_path_is_contained (path) || *path == '\0')
    return TRUE;

  g_autofree char *file = g_canonicalize_filename (path, from);
  g_autofree char *start = g_canonicalize_filename (directory, to);
  g_autofree char *moved = rw_path_dup_relative (file, start);

  if (strchr (value->text, '\\') != NULL)
    g_strdelimit (moved, "/", '\\');
  return g_str_equal (moved, value->text) || rw_edit_set_text (edit, entity, id, moved, error);
}

gboolean
rw_ctp2_relocate (RwEdit *edit, const char *from, const char *to, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  g_autoptr (RwCtp2Files) files = rw_ctp2_files_new (mod);
  g_autofree char *pictures = join_path (files->folder, "");
  g_autofree char *directory =
      g_path_get_dirname (rw_document_get_path (g_ptr_array_index (rw_mod_get_documents (mod), 0)));

  /* The pictures' paths start at their folder, so they need no change if that stays behind. */
  if (*pictures != '\0' && !rw_path_is_contained (pictures))
    return relocate_field (edit, rw_mod_get_entity (mod, rw_ctp2_get_script_kind (), 0), "folder",
                           directory, from, to, error);

  for (guint k = 0; k < rw_mod_get_schema (mod)->n_kinds; k++)
    {
      const RwKind *kind = &rw_mod_get_schema (mod)->kinds[k];
      const char *id = kind == rw_ctp2_get_script_kind () ? "trailer" : "picture";

      for (guint i = 0; rw_field_find (kind->record, id) != NULL && i < rw_mod_count (mod, kind);
           i++)
        if (!relocate_field (edit, rw_mod_get_entity (mod, kind, i), id, pictures, from, to, error))
          return FALSE;
    }
  return TRUE;
}
