/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/rw-unciv-private.h"

#include "games/unciv/art/rw-unciv-pack.h"
#include "games/unciv/release/rw-unciv-archive.h"
#include "games/unciv/rules/rw-unciv-files.h"
#include "games/unciv/rules/rw-unciv-ruleset.h"
#include "games/unciv/rules/rw-unciv-strict.h"
#include "io/rw-archive.h"
#include "io/rw-path.h"
#include "model/rw-settings.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

const RwExportTarget rw_unciv_targets[] = {
  { "folder", N_ ("Mod folder"),
    N_ ("The mod’s files with its pictures packed, for the game’s mods folder") },
  { "zip", N_ ("Zip file"), N_ ("The same in one file, to pass on") },
  { "strict", N_ ("Mod folder with strict JSON"),
    N_ ("Without comments, bare words and stray commas, so that any JSON tool reads it") },
  { "strict-zip", N_ ("Zip file with strict JSON"), N_ ("The same in one file") },
  { 0 },
};

static gboolean
add_strict (RwMod *mod, const char *path, const RwKind *kind, GBytes *bytes, RwFileSet *files,
            GError **error)
{
  g_autoptr (GString) text = rw_encoding_decode (RW_ENCODING_UTF8, bytes);
  g_autoptr (GString) strict =
      rw_unciv_make_strict (text->str, text->len, rw_mod_get_schema (mod), kind);

  if (strict == NULL)
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("“%s” has a syntax error, so it cannot be written as strict JSON"), path);

  g_autoptr (GBytes) encoded =
      rw_encoding_encode (RW_ENCODING_UTF8, strict->str, strict->len, error);

  if (encoded != NULL)
    rw_file_set_add (files, kind != NULL ? kind->file : path, encoded);
  return encoded != NULL;
}

static gboolean
add_file (RwMod *mod, const char *path, GBytes *bytes, gboolean strict, RwFileSet *files,
          GError **error)
{
  const RwKind *kind = rw_unciv_find_kind_of_file (rw_mod_get_schema (mod), path);

  /* A file of that name in another folder is no rule file. */
  if (kind != NULL && !g_str_equal (rw_document_get_path (rw_unciv_get_document (mod, kind)), path))
    kind = NULL;
  if (strict
      && (kind != NULL || g_str_equal (path, "Atlases.json")
          || (g_str_has_prefix (path, "jsons/TileSets/") && rw_path_has_extension (path, "json"))))
    return add_strict (mod, path, kind, bytes, files, error);

  rw_file_set_add (files, kind != NULL ? kind->file : path, bytes);
  return TRUE;
}

static gboolean
add_zip (RwMod *mod, RwFileSet *contents, RwFileSet *files, GError **error)
{
  g_autofree char *top = g_strdelimit (g_strdup (rw_mod_get_name (mod)), "/\\", '_');
  g_autofree char *name = g_strconcat (top, ".zip", NULL);
  g_autoptr (RwFileSet) arranged = rw_unciv_arrange_for_archive (contents, top, error);
  g_autoptr (GBytes) zip = arranged != NULL ? rw_archive_write (arranged, top, error) : NULL;

  if (zip != NULL)
    rw_file_set_add (files, name, zip);
  return zip != NULL;
}

gboolean
rw_unciv_export (RwMod *mod, const char *target, RwFileSet *files, RwProgress *progress,
                 GError **error)
{
  gboolean zipped = g_str_has_suffix (target, "zip");
  gboolean strict = g_str_has_prefix (target, "strict");
  g_autoptr (RwFileSet) contents = zipped ? rw_file_set_new () : rw_file_set_ref (files);
  g_autoptr (RwFileSet) packed = rw_file_set_new ();
  g_auto (GStrv) paths = rw_mod_list_release_files (mod);

  if (!rw_unciv_pack_for_export (mod, packed, progress, error))
    return FALSE;

  for (char **path = paths; *path != NULL; path++)
    {
      if (g_str_equal (*path, RW_SETTINGS_FILE) || rw_file_set_contains (packed, *path))
        continue;

      g_autoptr (GBytes) bytes = rw_mod_read_file_to_copy (mod, *path, error);

      if (bytes == NULL || !add_file (mod, *path, bytes, strict, contents, error))
        return FALSE;
    }

  for (guint i = 0; i < rw_file_set_get_size (packed); i++)
    if (rw_file_set_get_bytes (packed, i) != NULL
        && !add_file (mod, rw_file_set_get_path (packed, i), rw_file_set_get_bytes (packed, i),
                      strict, contents, error))
      return FALSE;

  return !zipped || add_zip (mod, contents, files, error);
}

char *
rw_unciv_dup_export_advice (RwMod *mod, const char *target)
{
  g_autofree char *name = rw_unciv_dup_downloaded_name (rw_mod_get_name (mod));

  return target != NULL && g_str_has_suffix (target, "zip")
                 && !g_str_equal (name, rw_mod_get_name (mod))
             ? g_strdup_printf (_ ("The game will install it as “%s”."), name)
             : NULL;
}

/* Opening a zip */

gboolean
rw_unciv_probe_pack (const char *name, GBytes *bytes)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  return rw_archive_probe (bytes) || g_str_has_suffix (lower, ".zip");
}

/* A zip from GitHub has one folder, perhaps beside what an archiver adds. */
#define MAX_TRIED_FOLDERS 8

/* Adds what @all has in the folder @top to @files, and returns that. */
static RwFileSet *
take_folder (RwFileSet *all, const char *top, RwFileSet *files)
{
  for (guint i = 0; i < rw_file_set_get_size (all); i++)
    {
      const char *path = rw_file_set_get_path (all, i);

      if (g_str_has_prefix (path, top) && path[strlen (top)] != '\0'
          && !g_str_has_prefix (path, "__MACOSX/"))
        rw_file_set_add (files, path + strlen (top), rw_file_set_get_bytes (all, i));
    }
  return files;
}

/* The length of the part of @path that leads to the top of a mod, or -1 if it shows none. */
static gssize
measure_top (const char *path)
{
  g_autofree char *lower = g_ascii_strdown (path, -1);
  const char *jsons = g_str_has_prefix (lower, "jsons/") ? lower : strstr (lower, "/jsons/");
  const char *name = rw_path_get_name (path);

  if (jsons != NULL)
    return jsons - lower + (*jsons == '/');

  return rw_unciv_is_rule_file (name) || g_str_equal (name, "game.atlas") ? name - path : -1;
}

/* (transfer full) (nullable): the folder of a mod without rules, at the top or one down. */
static char *
find_media_top (RwFileSet *all)
{
  g_autoptr (RwFolder) root = rw_folder_new_for_files (all, "");
  g_auto (GStrv) entries = rw_folder_list (root, "");

  if (rw_unciv_detect (root))
    return g_strdup ("");
  for (guint i = 0; entries[i] != NULL && i < MAX_TRIED_FOLDERS; i++)
    {
      g_autoptr (RwFileSet) files = take_folder (all, entries[i], rw_file_set_new ());
      g_autoptr (RwFolder) folder = rw_folder_new_for_files (files, "");

      if (g_str_has_suffix (entries[i], "/") && rw_unciv_detect (folder))
        return g_strdup (entries[i]);
    }
  return NULL;
}

/* (transfer full) (nullable): the outermost folder that holds a mod, ending in a slash unless it is
 * the top. */
static char *
find_top (RwFileSet *all)
{
  const char *best = NULL;
  gssize best_length = G_MAXSSIZE;

  for (guint i = 0; i < rw_file_set_get_size (all); i++)
    {
      const char *path = rw_file_set_get_path (all, i);
      gssize length = rw_path_is_junk (path) ? -1 : measure_top (path);

      if (length >= 0 && length < best_length)
        {
          best = path;
          best_length = length;
        }
    }

  return best != NULL ? g_strndup (best, (gsize) best_length) : find_media_top (all);
}

gboolean
rw_unciv_unpack (const char *name, GBytes *bytes, RwFileSet *files, GError **error)
{
  g_autoptr (RwFileSet) all = rw_archive_read (name, bytes, error);

  if (all == NULL)
    return FALSE;
  if (rw_file_set_lookup (all, "jsons/" RW_UNCIV_VANILLA "/Units.json") != NULL)
    return rw_fail (error, RW_ERROR_USAGE,
                    _ ("“%s” is the game itself. Choose it as the base of a mod"), name);

  g_autofree char *top = find_top (all);

  if (top == NULL)
    return rw_fail (error, RW_ERROR_UNKNOWN_FORMAT,
                    _ ("“%s” holds no Unciv mod: it has no rules, maps, pictures or sounds"), name);

  take_folder (all, top, files);

  return TRUE;
}
