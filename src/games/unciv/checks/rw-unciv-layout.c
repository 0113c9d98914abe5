/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Files and folders that lie where the game does not look for them. */

#include "games/unciv/checks/rw-unciv-checker.h"

#include "games/unciv/rules/rw-unciv-files.h"
#include "games/unciv/uniques/rw-unciv-similarity.h"
#include "util/rw-data.h"
#include "util/rw-words.h"

/* How far below “jsons” rule files are looked for. */
#define MAX_DEPTH 4

static const RwUncivGameCheck rules_at_top = { 151, "E", "stray-file", RW_UNCIV_STANDALONE };
static const RwUncivGameCheck misspelt_folder = { 152, "N", "misspelt-folder",
                                                  RW_UNCIV_STANDALONE };
static const RwUncivGameCheck loose_picture = { 153, "N", "stray-file", RW_UNCIV_STANDALONE };
static const RwUncivGameCheck misspelt_picture_folder = { 154, "N", "misspelt-folder",
                                                          RW_UNCIV_STANDALONE };
static const RwUncivGameCheck unknown_rule_file = { 155, "N", "stray-file", RW_UNCIV_STANDALONE };
static const RwUncivGameCheck large_atlas = { 156, "WO", "large-atlas", RW_UNCIV_STANDALONE };

static void
check_folder_name (RwUncivChecker *self, const RwUncivGameCheck *check, const char *parent,
                   const char *entry, const char *const *known)
{
  g_autofree char *name = g_strndup (entry, strlen (entry) - 1);
  g_autofree char *path = g_strconcat (parent, name, NULL);
  const char *similar = g_strv_contains (known, name) ? NULL : rw_unciv_find_similar (name, known);

  if (similar != NULL)
    rw_unciv_report (self, check, RW_UNCIV_IN_FILE (path), path,
                     _ ("The game does not look in a folder “%s”. Did you mean “%s”?"), name,
                     similar);
}

static void
check_images (RwUncivChecker *self, RwFolder *folder, const char *parent)
{
  g_autofree char *directory = g_strndup (parent, strlen (parent) - 1);
  g_auto (GStrv) entries = rw_folder_list (folder, directory);
  g_autoptr (GPtrArray) known = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (const GStrv *row = rw_data_get_rows ("unciv/words.txt", "picture-folders"); *row; row++)
    g_ptr_array_add (known, **row);
  for (guint i = 0; entries[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat (parent, entries[i], NULL);

      if (g_str_has_suffix (entries[i], "/"))
        check_folder_name (self, &misspelt_picture_folder, parent, entries[i],
                           (const char *const *) known->pdata);
      else
        rw_unciv_report (self, &loose_picture, RW_UNCIV_IN_FILE (path), path,
                         _ ("“%s” lies directly in “%s”, but the game looks for pictures in "
                            "subfolders such as “UnitIcons”."),
                         entries[i], directory);
    }
}

/* @parent ends in a slash. */
static void
check_subfolder (RwUncivChecker *self, RwFolder *folder, const char *parent, guint depth)
{
  g_autofree char *directory = g_strndup (parent, strlen (parent) - 1);
  g_auto (GStrv) entries = rw_folder_list (folder, directory);

  for (guint i = 0; entries[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat (parent, entries[i], NULL);

      if (g_str_has_suffix (path, "/") && depth < MAX_DEPTH)
        check_subfolder (self, folder, path, depth + 1);
      else if (!g_str_has_suffix (path, "/") && rw_unciv_is_rule_file (path))
        rw_unciv_report_own (
            self, RW_SEVERITY_WARNING, "stray-file", RW_UNCIV_IN_FILE (path),
            _ ("The game reads rule files only directly in “jsons”, so it ignores those in “%s”."),
            directory);
    }
}

static void
check_rule_folder (RwUncivChecker *self, RwFolder *folder)
{
  const RwSchema *schema = rw_mod_get_schema (self->ruleset->mod);
  g_auto (GStrv) entries = rw_folder_list (folder, "jsons");
  static const char *const subfolders[] = { "translations/", "TileSets/", "Skins/", NULL };

  for (guint i = 0; entries[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat ("jsons/", entries[i], NULL);
      gboolean known = !g_str_has_suffix (path, "json");
      RwNearest nearest;

      if (g_str_has_suffix (path, "/") && !g_strv_contains (subfolders, entries[i]))
        check_subfolder (self, folder, path, 1);

      for (guint kind = 0; kind < schema->n_kinds && !known; kind++)
        known = g_str_equal (schema->kinds[kind].file, path);
      if (known)
        continue;

      rw_nearest_init (&nearest, entries[i]);
      for (guint kind = 0; kind < schema->n_kinds; kind++)
        rw_nearest_consider (&nearest, schema->kinds[kind].file + strlen ("jsons/"));

      RwUncivReport report = { .check = &unknown_rule_file,
                               .severity =
                                   nearest.best != NULL ? RW_SEVERITY_WARNING : RW_SEVERITY_NOTE,
                               .location = RW_UNCIV_IN_FILE (path),
                               .subject = path,
                               .suggestion = nearest.best };
      rw_unciv_submit (self, &report, _ ("The game reads no rule file “%s”."), entries[i]);
    }
}

void
rw_unciv_check_files (RwUncivChecker *self)
{
  static const char *const known[] = { "jsons", "maps", "sounds", "Images", "fonts", NULL };
  RwFolder *folder = rw_mod_get_folder (self->ruleset->mod);

  /* The game's own rulesets have their rule files at the top. */
  if (rw_unciv_mod_is_built_in (self->ruleset->mod))
    return;

  g_auto (GStrv) entries = rw_folder_list (folder, "");
  for (guint i = 0; entries[i] != NULL; i++)
    {
      const char *entry = entries[i];

      if (g_str_has_suffix (entry, "json") && !g_str_has_prefix (entry, "Atlas"))
        rw_unciv_report (self, &rules_at_top, RW_UNCIV_IN_FILE (entry), entry,
                         _ ("The game refuses a mod that has “%s” in its top folder. Rule files "
                            "belong in “jsons”."),
                         entry);
      else if (g_str_equal (entry, "game2.png"))
        rw_unciv_report (self, &large_atlas, RW_UNCIV_IN_FILE (entry), entry,
                         _ ("The pictures fill more than one page of an atlas, which slows the "
                            "game. Spread them over folders such as “Images.Units”."));
      if (!g_str_has_suffix (entry, "/"))
        continue;

      check_folder_name (self, &misspelt_folder, "", entry, known);
      if (g_str_has_prefix (entry, "Images"))
        check_images (self, folder, entry);
    }
  check_rule_folder (self, folder);
}
