/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Mods that were once judged wrongly, and the examples, on the real game. */

#include "mods.h"

#include "io/rw-archive.h"
#include "model/rw-problem.h"

#define JAR "unciv-game/Unciv.jar"

/* (transfer full): the severity and code of each problem, worst first. */
static char *
describe_problems (RwMod *mod)
{
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);
  g_autoptr (GPtrArray) problems = rw_problems_group (findings);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < problems->len; i++)
    g_string_append_printf (
        text, "%s%s %s", i > 0 ? ", " : "",
        rw_severity_to_string (rw_problem_get_severity (problems->pdata[i])),
        rw_finding_get_code (rw_problem_get_findings (problems->pdata[i])->pdata[0]));
  return g_string_free (text, FALSE);
}

/* clang-format off */
static const char *const cases[][2] = {
  { "jar-tutorials", "" },
  { "pedia-link-by-label", "" },
  { "tag-with-modifier", "note modified-tag" },
  { "comment-with-modifier", "" },
  { "specialist-slots-list", "" },
  { "great-person-points-list", "" },
  { "finisher-removed", "" },
  { "branch-removed", "" },
  { "map-pack-refused", "" },
  { "newer-unciv", "note needs-newer-game" },
  { "suppress-verbatim", "" },
  { "equal-range", "error game-crash" },
  { "equal-range-ruin", "error game-crash" },
  { "reversed-range", "error game-crash" },
  { "mapgen-condition", "error game-crash" },
  { "repeatable-tech-no-cost", "error endless-research" },
  { "trigger-loop-golden-age", "error endless-trigger" },
  { "wonder-weight-zero", "error cannot-start" },
  { "era-no-settlers", "error cannot-start" },
  { "no-unit-movement", "error cannot-start" },
  { "no-nations", "error cannot-start" },
  { "all-nations-removed", "error cannot-start" },
  { "negative-movement-cost", "error game-crash" },
  { "negative-free-units", "error game-crash" },
  { "negative-landmasses", "error game-crash" },
  { "negative-city-strength", "error game-crash" },
  { "era-colour-short", "error game-crash" },
  { "null-in-list", "error null-value" },
  { "braces-in-list", "error wrong-type" },
  { "null-list", "error null-value" },
  { "map-names/Ember-Fall", "error map-ruleset" },
  { "rule-file-in-subfolder", "warning stray-file" },
  { "era-order", "warning era-order" },
  { "tileset-wrong-type", "warning stale-atlas, warning bad-tile-set" },
};
/* clang-format on */

static void
test_reported (void)
{
  g_autofree char *jar = rw_test_find_sample (JAR);

  for (gsize i = 0; i < G_N_ELEMENTS (cases) && jar != NULL; i++)
    {
      g_autofree char *relative = g_build_filename ("reported", cases[i][0], NULL);
      g_autofree char *path = rw_test_find_sample (relative);
      g_autoptr (RwMod) mod = open_on (path, jar);
      g_autofree char *found = describe_problems (mod);

      /* The samples have no atlases, which is a matter of its own. */
      if (!g_str_has_prefix (found, cases[i][1]) || (*cases[i][1] == '\0' && *found != '\0'))
        {
          g_test_message ("%s: found “%s”, not “%s”", cases[i][0], found, cases[i][1]);
          g_test_fail ();
        }
    }
}

static void
test_examples_and_built_ins_pass (void)
{
  g_autofree char *jar = rw_test_find_sample (JAR);
  g_autofree char *parent = rw_test_make_folder ("examples");

  for (const char *const *id = FILES ("extension", "base", "empty"); *id != NULL && jar != NULL;
       id++)
    {
      g_assert_cmpint (
          rw_test_run (parent, NULL, NULL, "new", "unciv", *id, "--example", *id, NULL), ==, 0);
      g_assert_cmpint (
          rw_test_run (parent, NULL, NULL, "check", *id, "--strict", "--base", jar, NULL), ==, 0);
    }
  for (const char *const *id = FILES ("unciv/vanilla", "unciv/gods-and-kings");
       *id != NULL && jar != NULL; id++)
    {
      g_autofree char *path = rw_test_find_sample (*id);

      g_assert_cmpint (
          rw_test_run (NULL, NULL, NULL, "check", path, "--strict", "--base", jar, NULL), ==, 0);
    }
}

static void
test_large_mod_has_few_problems (void)
{
  g_autofree char *jar = rw_test_find_sample (JAR);
  g_autofree char *path = rw_test_find_sample ("unciv/brave-new-world");
  g_autofree char *grouped = NULL, *all = NULL;

  if (jar == NULL)
    return;
  rw_test_run (NULL, &grouped, NULL, "check", path, "--base", jar, NULL);
  rw_test_run (NULL, &all, NULL, "check", path, "--base", jar, "--all", NULL);

  g_auto (GStrv) lines = g_strsplit (grouped, "\n", -1);
  g_auto (GStrv) places = g_strsplit (all, "\n", -1);

  g_assert_cmpuint (g_strv_length (lines), <, 20);
  g_assert_cmpuint (g_strv_length (places), >, 75);
  g_assert_nonnull (strstr (lines[0], ": warning: "));
  g_assert_nonnull (strstr (grouped, "more places) [shared-name]"));
}

static void
test_mods_without_rules_open (void)
{
  static const struct
  {
    const char *files[7];
    gboolean opens;
  } folders[] = {
    { { "sounds/click.mp3", "", "README.txt", "" }, TRUE },
    { { "music/theme.ogg", "" }, TRUE },
    { { "maps/Isle.map", "{tileList: [{baseTerrain: Meadow}]}" }, TRUE },
    { { "Images/UnitIcons/Scout.txt", "" }, TRUE },
    { { "music/song.mp3", "", "letters/a.txt", "", "photos/b.txt", "" }, FALSE },
    { { "maps/notes.txt", "" }, FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      g_autofree char *path = write_mod ("Media", folders[i].files);
      g_autofree char *zip = g_strconcat (path, "-main.zip", NULL);
      g_autoptr (RwFileSet) files = rw_file_set_new ();

      for (const char *const *file = folders[i].files; *file != NULL; file += 2)
        rw_file_set_take_string (files, file[0], g_string_new (file[1]));

      g_autoptr (GBytes) bytes = rw_archive_write (files, "Media-main", NULL);

      g_assert_true (g_file_set_contents (zip, g_bytes_get_data (bytes, NULL),
                                          (gssize) g_bytes_get_size (bytes), NULL));

      g_autoptr (RwMod) mod = rw_games_open (path, NULL, NULL, NULL);
      g_autoptr (RwMod) zipped = rw_games_open (zip, NULL, NULL, NULL);

      g_assert_cmpint (mod != NULL && g_str_equal (rw_mod_get_game (mod)->id, "unciv"), ==,
                       folders[i].opens);
      g_assert_cmpint (zipped != NULL, ==, folders[i].opens);
    }
}

static void
test_maps_name_rulesets_as_the_game_does (void)
{
  g_autofree char *base = rw_test_find_sample ("unciv/gods-and-kings");
  g_autofree char *mod =
      write_mod ("Far-Isles", FILES ("TileResources", "[{name: Clams}]", "maps/Old.map",
                                     ("{mapParameters: {baseRuleset: gods-and-kings, mods: "
                                      "[Far-Isles]}, tileList: [{baseTerrain: Plains}]}")));
  g_autofree char *text = NULL;

  if (base == NULL)
    return;
  g_assert_cmpint (rw_test_run (mod, NULL, NULL, "map", "generate", "--game", "unciv", "--base",
                                base, "--seed", "1", "--set", "size=Tiny", "-o", "maps/New", NULL),
                   ==, 0);
  g_assert_cmpint (rw_test_run (mod, &text, NULL, "check", ".", "--base", base, NULL), ==, 1);
  g_assert_null (strstr (text, "maps/New"));
  g_assert_cmpint (rw_test_run (mod, NULL, NULL, "check", ".", "--base", base, "--fix", NULL), ==,
                   0);

  g_autofree char *mended = rw_test_read (mod, "maps/Old.map");

  g_assert_nonnull (strstr (mended, "{baseRuleset: Civ V - Gods & Kings, mods: [Far Isles]}"));
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/reported/cases", test_reported);
  g_test_add_func ("/reported/examples-and-built-ins-pass", test_examples_and_built_ins_pass);
  g_test_add_func ("/reported/large-mod-has-few-problems", test_large_mod_has_few_problems);
  g_test_add_func ("/reported/mods-without-rules-open", test_mods_without_rules_open);
  g_test_add_func ("/reported/maps-name-rulesets-as-the-game-does",
                   test_maps_name_rulesets_as_the_game_does);
  return g_test_run ();
}
