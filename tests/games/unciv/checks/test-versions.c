/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The check follows the version of the user's game, and learns what that has and we do not know. */

#include "mods.h"

#include "games/unciv/uniques/rw-unciv-release.h"

#include <glib/gstdio.h>

/* (transfer full): an unpacked game of @version, whose Gods & Kings is the small base with a
 * building that has a new field and a new unique. */
static char *
write_game (const char *version)
{
  g_autofree char *manifest =
      g_strdup_printf ("Manifest-Version: 1.0\r\nSpecification-Version: %s\r\n", version);
  char *game = write_mod (
      "Game", FILES ("Atlases.json", "[]", "META-INF/MANIFEST.MF", manifest,
                     "jsons/translations/English.properties",
                     ("Sings [amount] times = \n#### Lines from Unique Types ####\n\n # Requires "
                      "translation!\nSings [positiveAmount] songs = \nHums = \n#### Others "
                      "####\nDances = \n")));
  g_autofree char *base = write_base ();
  g_autofree char *ruleset = g_build_filename (game, "jsons", RW_UNCIV_GODS_AND_KINGS, NULL);
  g_autofree char *rules = g_build_filename (base, "jsons", NULL);

  rw_test_write (base, "jsons/Buildings.json",
                 "[{name: Loom, cost: 1, shine: 2, uniques: [\"Weaves [2] cloths <at dusk>\"]}]",
                 -1);
  g_assert_no_errno (g_rename (rules, ruleset));
  return game;
}

#define UNIQUE(text) "Buildings", "[{name: Hall, cost: 9, uniques: ['" text "']}]"

/* clang-format off */
static const struct
{
  const char *files[3];
  const char *findings[3];
} cases[] = {
  { { UNIQUE ("[+5]% counterintelligence effectiveness [in this city]") }, { "needs-newer-game", "", "" } },
  { { UNIQUE ("[+1 Gold] <for every [Known [Major] Civilizations]>") }, { "needs-newer-game", "", "" } },
  { { "VictoryTypes", "[{name: V, milestones: ['Have at least [5] [Cities]'], uniques: [Unavailable]}]" }, { "needs-newer-game needs-newer-game", "", "" } },
  { { UNIQUE ("Gain [5] [Food]") }, { "", "bad-parameter", "bad-parameter" } },
  { { UNIQUE ("[-5]% Food consumption by specialists [in this city]") }, { "107WO", "107EO", "107EO" } },
  { { UNIQUE ("Sings [3] songs', 'Hums") }, { "", "", "" } },
  { { UNIQUE ("Sings [0] songs") }, { "112E", "112E", "112E" } },
  { { UNIQUE ("Weaves [9] cloths', '[+1 Gold] <at dusk>") }, { "", "", "" } },
  { { UNIQUE ("Sings [3] times', 'Dances") }, { "110W 110N", "110W 110N", "newer-game 110W 110N" } },
  { { "Buildings", "[{name: Hall, cost: 9, shine: 1}]" }, { "", "", "" } },
  { { "Specialists", "[{name: Scribe, shine: 1}]" }, { "unknown-field", "unknown-field", "unknown-field" } },
};
/* clang-format on */

static void
test_follows_the_game (void)
{
  static const char *const versions[] = { "4.21.2", "5.0.1", "5.2.0-patch1" };

  for (gsize v = 0; v < G_N_ELEMENTS (versions); v++)
    {
      g_autofree char *game = write_game (versions[v]);

      for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
        {
          g_autofree char *folder = write_mod ("Annex", cases[i].files);
          g_autoptr (RwMod) mod = open_on (folder, game);
          g_autofree char *summary = summarise (mod);

          g_test_message ("%s: %s", versions[v], cases[i].files[1]);
          g_assert_cmpstr (summary, ==, cases[i].findings[v]);
        }
    }
}

static void
test_versions_compare_by_number (void)
{
  g_assert_cmpint (rw_unciv_compare_versions ("4.9.20", "4.21"), <, 0);
  g_assert_cmpint (rw_unciv_compare_versions ("5.0", "5.0.0"), ==, 0);
  g_assert_cmpint (rw_unciv_compare_versions ("5.0.1", "5.0"), >, 0);
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/versions/follows-the-game", test_follows_the_game);
  g_test_add_func ("/versions/compare-by-number", test_versions_compare_by_number);
  return g_test_run ();
}
