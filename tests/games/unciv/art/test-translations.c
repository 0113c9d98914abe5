/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "art.h"

#include "features/card/rw-card.h"
#include "games/unciv/translations/rw-unciv-keys.h"
#include "games/unciv/translations/rw-unciv-translate.h"
#include "games/unciv/translations/rw-unciv-translation-csv.h"
#include "util/rw-error.h"

#define GERMAN "jsons/translations/German.properties"
#define BUILDINGS                                                                                  \
  "jsons/Buildings.json",                                                                          \
      "[{name: Kiln, cost: 1, quote: \"Hot,\\nvery\", uniques: [\"[+1] Sight\"]}]"

static RwUncivProperties *
read_sample (const char *path)
{
  g_autofree char *folder = rw_test_find_sample ("unciv-game/translations");
  g_autofree char *text = rw_test_read (folder, path);

  return rw_unciv_properties_parse (text);
}

static void
update (RwMod *mod, const char *language)
{
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Update");

  g_assert_true (rw_unciv_update_language (edit, language, NULL));
  commit (edit);
}

static void
test_the_keys_are_those_of_the_games_generator (void)
{
  static const char *const samples[][2] = {
    { "unciv-game/translations/brinia/input/Brinia", "brinia/all-keys.properties" },
    { "unciv/modern-europe", "modern-europe/all-keys.properties" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autofree char *path = rw_test_find_sample (samples[i][0]);

      if (path == NULL)
        return;

      g_autoptr (RwMod) mod = open_on_jar (path);
      g_autoptr (RwUncivProperties) theirs = read_sample (samples[i][1]);
      const RwUncivKeys *ours = rw_unciv_keys_get (mod);

      for (guint j = 0; j < theirs->lines->len; j++)
        {
          const RwUncivProperty *line = &g_array_index (theirs->lines, RwUncivProperty, j);
          const RwUncivKey *key = rw_unciv_keys_find (ours, line->key);

          g_assert_cmpstr (key != NULL ? key->text : NULL, ==, line->key);
        }
      g_assert_cmpuint (ours->list->len, ==, theirs->lines->len);
    }
}

static void
test_an_update_gives_the_games_lines_and_keeps_the_authors (void)
{
  g_autofree char *path = rw_test_find_sample ("unciv-game/translations/brinia/input/Brinia");

  if (path == NULL)
    return;

  g_autoptr (RwMod) mod = open_on_jar (path);
  g_autoptr (RwUncivProperties) theirs = read_sample ("brinia/output/German.properties");

  update (mod, "German");

  const RwUncivProperties *ours = rw_unciv_get_own_translations (mod, "German");

  for (guint i = 0; i < theirs->lines->len; i++)
    {
      const RwUncivProperty *line = &g_array_index (theirs->lines, RwUncivProperty, i);

      g_assert_cmpstr (rw_unciv_properties_find (ours, line->key)->value, ==, line->value);
    }
  g_assert_cmpuint (ours->lines->len, ==, theirs->lines->len + 1);
  g_assert_true (g_str_has_prefix (
      rw_test_text (mod, GERMAN),
      "# A comment that gets lost\nSalt House = Salzhaus\nNo longer used = Verloren\n"));

  g_autoptr (RwCard) card =
      rw_card_new_in_language (mod, rw_test_entity (mod, "Buildings", "Salt House"), "German");
  g_autofree char *unique = rw_unciv_dup_translation (
      mod, "German", "Pickles [3] [+1 Food] for [Warrior] <when not at war>");

  g_assert_cmpstr (card->title, ==, "Salzhaus");
  g_assert_cmpstr (unique, ==, "Legt 3 +1 Nahrung für Krieger ein wenn nicht im Krieg");
}

static void
test_new_keys_join_their_section_and_empty_old_ones_go (void)
{
  g_autoptr (RwMod) mod =
      rw_test_load (&rw_game_unciv, BUILDINGS, "jsons/Religions.json", "[Dusk]", GERMAN,
                    "#################### Lines from Buildings ####################\r\n"
                    "# Mine\r\nKiln = Ofen\r\n # Requires translation!\r\nGone = \r\n"
                    "#################### Lines from Religions ####################\r\nOwn = Eigen",
                    NULL);
  const char *expected =
      "#################### Lines from Buildings ####################\r\n"
      "# Mine\r\nKiln = Ofen\r\n\r\n"
      " # Requires translation!\r\n[amount] Sight = \r\n"
      " # Requires translation!\r\nHot,\\nvery = \r\n"
      "#################### Lines from Religions ####################\r\nOwn = Eigen\r\n\r\n"
      " # Requires translation!\r\nDusk = \r\n";

  for (guint round = 0; round < 2; round++)
    {
      update (mod, "German");
      g_assert_cmpstr (rw_test_text (mod, GERMAN), ==, expected);
    }
  g_assert_cmpuint (rw_unciv_completion_get_percent (rw_unciv_measure_completion (mod, "German")),
                    ==, 25);
}

static gboolean
import (RwMod *mod, const char *csv, guint *n_changed, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (csv, strlen (csv));
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Import");

  *n_changed = 0;
  return rw_unciv_import_translation_table (edit, bytes, NULL, n_changed, error)
         && rw_edit_commit (edit, error);
}

static void
test_a_table_goes_out_and_comes_back (void)
{
  g_autoptr (RwMod) mod = rw_test_load (&rw_game_unciv, BUILDINGS, GERMAN, "Kiln = =Ofen\n", NULL);
  g_autofree char *csv = rw_unciv_write_translation_table (mod, (const char *[]){ "German", NULL });
  g_autoptr (GError) error = NULL;
  guint n_changed;

  g_assert_cmpstr (csv, ==, "Key,German\nKiln,'=Ofen\n[amount] Sight,\n\"Hot,\\nvery\",\n");
  g_assert_true (import (mod, csv, &n_changed, NULL));
  g_assert_false (rw_mod_is_modified (mod));

  g_assert_true (import (
      mod, "\xef\xbb\xbfkey;german;French\r\nKiln;;Four\r\nHot,\\nvery;\"Heiß,\r\nsehr\";\r\n",
      &n_changed, NULL));
  g_assert_cmpuint (n_changed, ==, 2);
  g_assert_true (g_str_has_prefix (rw_test_text (mod, GERMAN), "Kiln = =Ofen\n"));
  g_assert_true (g_str_has_suffix (rw_test_text (mod, GERMAN), "\nHot,\\nvery = Heiß,\\nsehr\n"));

  g_assert_true (
      import (mod, "Our texts, checked\n\nRemarks;French;Key\nfine;Vue;[amount]\xc2\xa0Sight\n",
              &n_changed, NULL));
  g_assert_nonnull (strstr (rw_test_text (mod, "jsons/translations/French.properties"),
                            "\n[amount] Sight = Vue\n"));

  g_assert_false (import (mod, "Key,German,Germna\nKiln,A,B\n", &n_changed, &error));
  g_assert_nonnull (strstr (error->message, "Did you mean “German”"));
  g_assert_true (g_str_has_prefix (rw_test_text (mod, GERMAN), "Kiln = =Ofen\n"));
}

static void
test_what_the_game_would_lose_is_reported (void)
{
  g_autoptr (RwMod) mod =
      rw_test_load (&rw_game_unciv, "jsons/Buildings.json", "[]", GERMAN,
                    "\xef\xbb\xbfKiln = Ofen\nA [thing] burns = Es brennt [Ding]\nOven=Herd\nWell "
                    "=\n # Note\nPier = A\nPier = B\n"
                    "The [Great Writer] = Der Dichter\n",
                    "jsons/translations/Frnech.properties", "Kiln = Four\n", NULL);
  g_autofree char *findings = rw_test_describe_findings (mod);

  assert_codes (mod,
                "bad-translation bad-translation bad-translation bad-translation bad-translation");
  g_assert_nonnull (strstr (findings, GERMAN ":2:19 bad-translation"));
  g_assert_nonnull (strstr (findings, GERMAN ":6:1 bad-translation"));

  g_autoptr (GPtrArray) done = rw_mod_apply_safe_fixes (mod);
  g_autoptr (GBytes) bytes = rw_mod_read_file (mod, GERMAN, NULL);
  const char *start = "Kiln = Ofen\nA [thing] burns = Es brennt [thing]\nOven = Herd\n";

  g_assert_cmpuint (done->len, ==, 3);
  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), strlen (start), start, strlen (start));
}

static void
test_the_command_prints_keys_and_completeness (void)
{
  g_autofree char *folder = rw_test_make_folder ("Mod");
  g_autofree char *keys = NULL;
  g_autofree char *report = NULL;

  rw_test_write (folder, "jsons/Nations.json",
                 "[{name: Brinia, outerColor: [0, 0, 0], cities: [Pan]}]", -1);
  g_assert_cmpint (rw_test_run (folder, &keys, NULL, "translate", ".", "--keys", NULL), ==, 0);
  g_assert_cmpstr (keys, ==, "Brinia\nNeutral\nPan\n");
  g_assert_cmpint (rw_test_run (folder, &report, NULL, "translate", ".", "--language", "german",
                                "Brazilian Portuguese", NULL),
                   ==, 0);
  g_assert_cmpstr (report, ==, "German: 33% (1 of 3)\nBrazilian_Portuguese: 33% (1 of 3)\n");
  g_assert_cmpint (rw_test_run (folder, NULL, NULL, "translate", ".", "--language", "Elvish", NULL),
                   ==, 2);
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/unciv/translations/the-keys-are-those-of-the-games-generator",
                   test_the_keys_are_those_of_the_games_generator);
  g_test_add_func ("/unciv/translations/an-update-gives-the-games-lines-and-keeps-the-authors",
                   test_an_update_gives_the_games_lines_and_keeps_the_authors);
  g_test_add_func ("/unciv/translations/new-keys-join-their-section-and-empty-old-ones-go",
                   test_new_keys_join_their_section_and_empty_old_ones_go);
  g_test_add_func ("/unciv/translations/a-table-goes-out-and-comes-back",
                   test_a_table_goes_out_and_comes_back);
  g_test_add_func ("/unciv/translations/what-the-game-would-lose-is-reported",
                   test_what_the_game_would_lose_is_reported);
  g_test_add_func ("/unciv/translations/the-command-prints-keys-and-completeness",
                   test_the_command_prints_keys_and_completeness);
  return g_test_run ();
}
