/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/release/rw-unciv-archive.h"

#include "util/rw-error.h"
#include <glib/gi18n.h>

#define OTHER_FILES "other/"

static gboolean
matches_any (const char *path, const char *const *patterns)
{
  const char *slash = strchr (path, '/');
  g_autofree char *entry = g_ascii_strdown (path, slash != NULL ? slash + 1 - path : -1);

  for (const char *const *pattern = patterns; *pattern != NULL; pattern++)
    if (g_pattern_match_simple (*pattern, entry))
      return TRUE;
  return FALSE;
}

static gboolean
is_expected (const char *path)
{
  static const char *const patterns[] = { "images/",     "images.*/",    "jsons/",   "maps/",
                                          "music/",      "scenarios/",   "sounds/",  "voices/",
                                          ".github/",    "*.atlas",      "*.png",    "*.md",
                                          "preview.jpg", "atlases.json", ".nomedia", "license",
                                          NULL };

  return matches_any (path, patterns);
}

/* How many more entries are expected than not. */
static int
get_score (RwFileSet *files)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  int score = 0;

  for (guint i = 0; i < rw_file_set_get_size (files); i++)
    {
      const char *path = rw_file_set_get_path (files, i);

      if (g_hash_table_add (seen, g_strndup (path, strcspn (path, "/"))))
        score += is_expected (path) ? 1 : -1;
    }

  return score;
}

/* Adds files that the game expects and that do no harm, for as long as that is needed. */
static RwFileSet *
arrange (RwFileSet *files, const char *name, gboolean gathers_others)
{
  static const char *const read_by_game[] = { "extraimages/", "fonts/", "*.jpg", "*.jpeg", NULL };
  RwFileSet *arranged = rw_file_set_new ();

  for (guint i = 0; i < rw_file_set_get_size (files); i++)
    {
      const char *path = rw_file_set_get_path (files, i);
      gboolean moves = gathers_others && !is_expected (path) && !matches_any (path, read_by_game);
      g_autofree char *target = g_strconcat (moves ? OTHER_FILES : "", path, NULL);

      rw_file_set_add (arranged, target, rw_file_set_get_bytes (files, i));
    }

  if (get_score (arranged) <= 0)
    rw_file_set_take_string (arranged, ".nomedia", g_string_new (NULL));
  if (get_score (arranged) <= 0 && !rw_file_set_contains (arranged, "README.md"))
    rw_file_set_take_string (arranged, "README.md",
                             g_string_append_c (g_string_append (g_string_new ("# "), name), '\n'));
  return arranged;
}

RwFileSet *
rw_unciv_arrange_for_archive (RwFileSet *files, const char *name, GError **error)
{
  for (gboolean gathers_others = FALSE; gathers_others <= TRUE; gathers_others++)
    {
      g_autoptr (RwFileSet) arranged = arrange (files, name, gathers_others);

      if (get_score (arranged) > 0)
        return g_steal_pointer (&arranged);
    }

  g_set_error (error, RW_ERROR, RW_ERROR_REFUSED,
               _ ("The game would not take this archive for a mod, since it knows too few of the "
                  "files at its top. Add a “preview.png” or a “CREDITS.md”."));
  return NULL;
}
