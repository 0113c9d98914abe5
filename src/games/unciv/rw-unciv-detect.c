/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which folders are Unciv mods. The game takes any folder for one, so one without rules is known by
 * its maps, sounds, fonts or pictures. */

#include "games/unciv/rw-unciv-private.h"

#include "games/unciv/maps/rw-unciv-map-file.h"
#include "games/unciv/rules/rw-unciv-files.h"
#include "util/rw-limits.h"

/* How many files in “maps” are tried, in case the first are notes. */
#define MAX_TRIED_MAPS 4

/* The folders that the game reads, and the entries that show that one is meant for it. */
static const struct
{
  const char *folder;
  const char *patterns[4];
} media[] = {
  { "sounds/", { "*.ogg", "*.mp3", "*.wav" } },
  { "music/", { "*.ogg", "*.mp3", "*.wav" } },
  { "voices/", { "*.ogg", "*.mp3", "*.wav" } },
  { "fonts/", { "*.ttf", "*.otf" } },
  { "Images/", { "*Icons/", "*Portraits/", "TileSets/", "Skins/" } },
  { "Images.*/", { "*Icons/", "*Portraits/", "TileSets/", "Skins/" } },
  { "ExtraImages/", { "*" } },
  { "scenarios/", { NULL } },
  { "maps/", { NULL } },
  { ".*/", { NULL } },
};

static gboolean
has_map (RwFolder *folder)
{
  g_auto (GStrv) names = rw_folder_list (folder, "maps");

  for (guint i = 0; names[i] != NULL && i < MAX_TRIED_MAPS; i++)
    {
      g_autofree char *path = g_strconcat ("maps/", names[i], NULL);
      g_autoptr (GBytes) bytes = rw_folder_read (folder, path, RW_MAX_TEXT_BYTES, NULL);
      g_autoptr (GBytes) head =
          bytes != NULL ? g_bytes_new_from_bytes (bytes, 0, MIN (g_bytes_get_size (bytes), 4096))
                        : NULL;

      if (head != NULL && rw_unciv_map_file_probe (path, head))
        return TRUE;
    }
  return FALSE;
}

static gboolean
has_match (RwFolder *folder, const char *entry, guint index)
{
  g_autofree char *directory = g_strndup (entry, strlen (entry) - 1);
  const char *const *patterns = media[index].patterns;
  g_auto (GStrv) names =
      patterns[0] != NULL ? rw_folder_list (folder, directory) : g_new0 (char *, 1);

  for (guint i = 0; names[i] != NULL; i++)
    for (gsize j = 0; j < G_N_ELEMENTS (media[index].patterns) && patterns[j] != NULL; j++)
      if (g_pattern_match_simple (patterns[j], names[i]))
        return TRUE;
  return FALSE;
}

/* Most of its folders must be the game's, so that a home folder with music in it is no mod. */
static gboolean
has_only_media (RwFolder *folder)
{
  g_auto (GStrv) top = rw_folder_list (folder, "");
  gboolean any = FALSE;
  int balance = 0;

  for (char **entry = top; *entry != NULL; entry++)
    {
      guint index = 0;

      while (index < G_N_ELEMENTS (media) && !g_pattern_match_simple (media[index].folder, *entry))
        index++;
      if (index == G_N_ELEMENTS (media))
        balance -= g_str_has_suffix (*entry, "/");
      else if (**entry != '.')
        {
          balance++;
          any = any
                || (g_str_equal (*entry, "maps/") ? has_map (folder)
                                                  : has_match (folder, *entry, index));
        }
    }
  return any && balance >= 0;
}

gboolean
rw_unciv_detect (RwFolder *folder)
{
  return rw_unciv_has_rules_or_atlas (folder) || has_only_media (folder);
}
