/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/rw-unciv-private.h"

#include "features/release/rw-checklist.h"
#include "games/unciv/art/rw-unciv-inventory.h"
#include "games/unciv/rules/rw-unciv-ruleset.h"
#include "games/unciv/rw-unciv-assets.h"
#include "games/unciv/translations/rw-unciv-languages.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

#define PICTURES_PAGE "pictures"
#define TRANSLATIONS_PAGE "translations"
#define MAX_NAMED 3

static void
add_pictures (GPtrArray *items, RwMod *mod)
{
  g_autoptr (GPtrArray) missing = rw_unciv_list_missing_pictures (mod);
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *title = g_strdup_printf (
      ngettext ("%u picture is missing", "%u pictures are missing", missing->len), missing->len);

  for (guint i = 0; i < MIN (missing->len, MAX_NAMED); i++)
    rw_words_append_item (
        names, rw_entity_get_name (((RwUncivInventoryItem *) missing->pdata[i])->entity));
  if (missing->len > MAX_NAMED)
    g_string_append (names, "…");

  if (missing->len == 0)
    rw_checklist_add (items, "pictures", RW_CHECKLIST_PASSED, _ ("Everything has its picture"),
                      NULL, PICTURES_PAGE);
  else if (rw_unciv_assets_get (mod) != NULL)
    rw_checklist_add (items, "pictures", RW_CHECKLIST_FAILED, title, names->str, PICTURES_PAGE);
  else
    rw_checklist_add (items, "pictures", RW_CHECKLIST_ADVICE, title,
                      _ ("The game may have some of them, but it was not found."), PICTURES_PAGE);
}

static void
add_atlases (GPtrArray *items, RwMod *mod)
{
  static const char *const codes[] = { "stale-atlas", "bad-atlas", "bad-picture", NULL };
  static const RwChecklistRule rule = { .id = "atlases",
                                        .codes = codes,
                                        .state = RW_CHECKLIST_FAILED,
                                        .passed = N_ ("The pictures are packed"),
                                        .failed = N_ ("The pictures need packing") };

  rw_checklist_add_rule (items, mod, &rule)->page = PICTURES_PAGE;
}

static void
add_translations (GPtrArray *items, RwMod *mod)
{
  static const char *const codes[] = { "bad-translation", NULL };
  static const RwChecklistRule rule = { .id = "translations",
                                        .codes = codes,
                                        .state = RW_CHECKLIST_ADVICE,
                                        .passed = N_ ("The translations are complete"),
                                        .failed = N_ ("The game would lose some translations") };
  RwChecklistItem *item = rw_checklist_add_rule (items, mod, &rule);

  if (item->state != RW_CHECKLIST_PASSED)
    return;

  g_auto (GStrv) languages = rw_unciv_list_languages (mod);
  g_autoptr (GString) incomplete = g_string_new (NULL);

  for (char **language = languages; *language != NULL; language++)
    {
      guint percent =
          rw_unciv_completion_get_percent (rw_unciv_measure_completion (mod, *language));
      /* Translators: a language, and how much of a mod is translated into it. */
      g_autofree char *text =
          g_strdelimit (g_strdup_printf (_ ("%s %u%%"), *language, percent), "_", ' ');

      if (percent < 100)
        rw_words_append_item (incomplete, text);
    }

  g_ptr_array_remove_index (items, items->len - 1);
  if (incomplete->len > 0)
    rw_checklist_add (items, rule.id, RW_CHECKLIST_ADVICE, _ ("Some translations are incomplete"),
                      incomplete->str, TRANSLATIONS_PAGE);
  else
    rw_checklist_add (items, rule.id, RW_CHECKLIST_PASSED,
                      languages[0] != NULL ? _ (rule.passed) : _ ("In English only"), NULL,
                      TRANSLATIONS_PAGE);
}

static gboolean
has_file (GStrv paths, const char *pattern)
{
  for (char **path = paths; *path != NULL; path++)
    {
      g_autofree char *lower = strchr (*path, '/') == NULL ? g_ascii_strdown (*path, -1) : NULL;

      if (lower != NULL && g_pattern_match_simple (pattern, lower))
        return TRUE;
    }

  return FALSE;
}

static void
add_presentation (GPtrArray *items, RwMod *mod)
{
  g_auto (GStrv) paths = rw_mod_list_files (mod);
  g_autofree char *name = rw_unciv_dup_downloaded_name (rw_mod_get_name (mod));
  g_autofree char *title = g_strdup_printf (_ ("Players will see it as “%s”"), name);

  if (has_file (paths, "credits*"))
    rw_checklist_add (items, "credits", RW_CHECKLIST_PASSED, _ ("It has credits"), NULL, NULL);
  else if (g_hash_table_size (rw_unciv_art_get_own (mod)) > 0)
    rw_checklist_add (items, "credits", RW_CHECKLIST_ADVICE, _ ("No credits"),
                      _ ("Name the authors of the pictures in a file “CREDITS.md”."),
                      PICTURES_PAGE);

  if (has_file (paths, "preview.png") || has_file (paths, "preview.jpg"))
    rw_checklist_add (items, "preview", RW_CHECKLIST_PASSED, _ ("It has a preview picture"), NULL,
                      NULL);
  else
    rw_checklist_add (items, "preview", RW_CHECKLIST_ADVICE, _ ("No preview picture"),
                      _ ("The game shows one in its list of mods."), PICTURES_PAGE);

  rw_checklist_add (items, "name", RW_CHECKLIST_PASSED, title, NULL, NULL);
}

void
rw_unciv_fill_checklist (RwMod *mod, GPtrArray *items)
{
  add_pictures (items, mod);
  add_atlases (items, mod);
  add_translations (items, mod);
  add_presentation (items, mod);
}
