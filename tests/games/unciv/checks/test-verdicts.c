/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mods.h"

/* Holds our findings against what the game's own checker said of real and of faulty mods. */

static int
compare_rows (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static gboolean
is_among (const char *check, const char *checks)
{
  g_auto (GStrv) list = g_strsplit (checks, " ", -1);

  return g_strv_contains ((const char *const *) list, check);
}

/* A verdict leaves out what the game's message does not say. */
static char *
make_row (const char *check, const char *severity, const char *kind, const char *name,
          const char *detail, const char *field)
{
  gboolean has_kind = !is_among (check, "7 41 59 86 87 157 105 113 114 123");
  gboolean has_name = has_kind && check[0] != 'L'
                      && !is_among (check, "53 54 55 66 67 69 70 71 106")
                      && !is_among (kind, "ModOptions GlobalUniques CityStateTypes")
                      && (g_strcmp0 (field, "choices") != 0 || g_str_equal (check, "104"));
  g_autofree char *start = g_utf8_substring (detail, 0, MIN (200, g_utf8_strlen (detail, -1)));

  return g_strjoin ("\t", check, severity, has_kind ? kind : "", has_name ? name : "", start, NULL);
}

static char *
describe_finding (RwFinding *finding, const char *check)
{
  RwEntity *entity = rw_finding_get_entity (finding);
  const char *name = rw_finding_get_extra (finding, "name");
  const char *detail = rw_finding_get_extra (finding, "subject");
  g_autofree char *kind = g_path_get_basename (rw_finding_get_file (finding));
  g_autofree char *field = rw_finding_dup_field (finding);

  kind[strcspn (kind, ".")] = '\0';
  if (name == NULL)
    name = entity != NULL ? rw_entity_get_name (entity) : "";

  return make_row (check, rw_finding_get_extra (finding, "game_severity"), kind, name,
                   detail != NULL ? detail : "", field);
}

static GPtrArray *
list_ours (RwMod *mod)
{
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);
  GPtrArray *rows = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < findings->len; i++)
    {
      const char *check = rw_finding_get_extra (findings->pdata[i], "game_check");
      guint64 number = check != NULL ? g_ascii_strtoull (check, NULL, 10) : 0;

      /* The samples have no pictures, so their verdicts leave those checks out. */
      if (check != NULL && number != 138 && (number < 140 || number > 156))
        g_ptr_array_add (rows, describe_finding (findings->pdata[i], check));
    }
  g_ptr_array_sort (rows, compare_rows);

  return rows;
}

static GPtrArray *
list_theirs (const char *folder, const char *file)
{
  g_autofree char *text = rw_test_read (folder, file);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  GPtrArray *rows = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 1; lines[i] != NULL && lines[i][0] != '\0'; i++)
    {
      g_auto (GStrv) cells = g_strsplit (lines[i], "\t", 5);

      g_ptr_array_add (rows, make_row (cells[0], cells[1], cells[2], cells[3], cells[4], NULL));
    }
  g_ptr_array_sort (rows, compare_rows);

  return rows;
}

static void
compare (const char *label, GPtrArray *ours, GPtrArray *theirs)
{
  for (guint i = 0, j = 0; i < ours->len || j < theirs->len;)
    {
      int order = i == ours->len     ? 1
                  : j == theirs->len ? -1
                                     : strcmp (ours->pdata[i], theirs->pdata[j]);

      if (order != 0)
        {
          g_test_message ("%s: %s %s", label, order < 0 ? "extra" : "missing",
                          (char *) (order < 0 ? ours->pdata[i] : theirs->pdata[j]));
          g_test_fail ();
        }
      i += order <= 0;
      j += order >= 0;
    }
}

/* What the game misses is no error, unless the game gives up, would hang or cannot start. */
static void
assert_own_findings_are_mild (RwMod *mod, const char *label)
{
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);

  for (guint i = 0;
       i < findings->len && strstr (label, "load-") == NULL && strstr (label, "crash") == NULL
       && strstr (label, "base-empty") == NULL && strstr (label, "base-broken") == NULL;
       i++)
    if (rw_finding_get_severity (findings->pdata[i]) == RW_SEVERITY_ERROR
        && rw_finding_get_extra (findings->pdata[i], "game_check") == NULL)
      g_assert_cmpstr (rw_finding_get_code (findings->pdata[i]), ==, "endless-free-building");
}

/* (transfer full) (nullable): the ruleset that a verdict calls @name, from the game or a folder. */
static char *
find_base (const char *name, gboolean from_jar)
{
  if (!from_jar)
    return copy_built_in (name);

  g_autofree char *jar = rw_test_find_sample ("unciv-game/Unciv.jar");

  return jar != NULL ? g_build_filename (
             jar, g_str_equal (name, "vanilla") ? RW_UNCIV_VANILLA : RW_UNCIV_GODS_AND_KINGS, NULL)
                     : NULL;
}

/* @file ends in ".alone.tsv" or the like, which says what @path was merged with. */
static void
check_verdict (const char *path, const char *folder, const char *file, gboolean from_jar)
{
  g_auto (GStrv) parts = g_strsplit (file, ".", -1);
  g_autofree char *label = g_build_filename (folder, file, NULL);
  g_autofree char *base = g_str_equal (parts[1], "alone") ? NULL : find_base (parts[1], from_jar);
  g_autoptr (RwMod) mod = NULL;
  g_autoptr (GPtrArray) theirs = list_theirs (folder, file);
  g_autoptr (GPtrArray) ours = NULL;

  /* The test has been marked as skipped if a ruleset of the game is not among the samples. */
  if (path == NULL || (base == NULL && !g_str_equal (parts[1], "alone")))
    return;

  mod = open_on (path, base);
  if (base == NULL && rw_unciv_ruleset_get (mod)->lacking != 0)
    {
      base = find_base ("vanilla", from_jar);
      if (base == NULL)
        return;

      g_object_unref (mod);
      mod = open_on (path, base);
    }
  if (base == NULL && !rw_unciv_mod_is_base (mod) && rw_mod_get_bases (mod)->len > 0)
    {
      g_test_message ("%s: passed over, since the game is installed and serves as the base", label);
      return;
    }

  ours = list_ours (mod);
  compare (label, ours, theirs);
  assert_own_findings_are_mild (mod, label);
}

static GStrv
list (const char *path)
{
  g_autoptr (RwFolder) folder = rw_folder_new_for_path (path);

  return rw_folder_list (folder, "");
}

static void
test_real_mods (void)
{
  g_autofree char *folder = rw_test_find_sample ("unciv/verdicts");
  g_auto (GStrv) files = folder != NULL ? list (folder) : NULL;

  for (guint i = 0; files != NULL && files[i] != NULL; i++)
    {
      g_autofree char *name = g_strndup (files[i], strcspn (files[i], "."));
      g_autofree char *path = is_among (name, "vanilla gods-and-kings")
                                  ? copy_built_in (name)
                                  : g_build_filename (folder, "..", name, NULL);

      check_verdict (path, folder, files[i], FALSE);
      if (!g_str_has_suffix (files[i], ".alone.tsv"))
        check_verdict (path, folder, files[i], TRUE);
    }
}

static void
test_faulty_mods (gconstpointer sample)
{
  g_autofree char *folder = rw_test_find_sample (sample);
  g_auto (GStrv) mods = folder != NULL ? list (folder) : NULL;

  for (guint i = 0; mods != NULL && mods[i] != NULL; i++)
    {
      g_autofree char *path = g_build_filename (folder, mods[i], NULL);
      g_auto (GStrv) files = list (path);

      for (guint j = 0; files[j] != NULL; j++)
        if (g_str_has_prefix (files[j], "verdict."))
          for (gboolean from_jar = FALSE; from_jar <= !g_str_has_suffix (files[j], ".alone.tsv");
               from_jar++)
            check_verdict (path, path, files[j], from_jar);
    }
}

static void
test_what_the_game_misses (void)
{
  static const char *const cases[][2] = {
    { "duplicate-name", "4 duplicate-name" },
    { "misspelt-start-bias", "9 unknown-name,10 unknown-name" },
    { "upgrade-cycle", "2 cycle,3 cycle,4 cycle" },
    { "required-building-cycle", "2 cycle,3 cycle" },
    { "free-building-removes-itself", "5 endless-free-building,11 endless-free-building" },
  };
  g_autofree char *base = copy_built_in ("gods-and-kings");
  g_autofree char *folder = rw_test_find_sample ("unciv/faults/passes-the-game");

  for (gsize i = 0; i < G_N_ELEMENTS (cases) && base != NULL; i++)
    {
      g_autofree char *path = g_build_filename (folder, cases[i][0], NULL);
      g_autoptr (RwMod) mod = open_on (path, base);
      g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);
      g_autoptr (GString) places = g_string_new (NULL);

      for (guint j = 0, line, column; j < findings->len; j++)
        {
          RwEntity *entity = rw_finding_get_entity (findings->pdata[j]);

          /* The base may draw notes of its own. */
          if (entity == NULL || rw_entity_get_mod (entity) != mod)
            continue;

          rw_finding_locate (findings->pdata[j], &line, &column);
          g_string_append_printf (places, "%s%u %s", places->len > 0 ? "," : "", line,
                                  rw_finding_get_code (findings->pdata[j]));
        }
      g_assert_cmpstr (places->str, ==, cases[i][1]);
    }
}

static void
assert_clean (RwMod *mod)
{
  g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_ERROR), ==, 0);
  g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_WARNING), ==, 0);
}

static void
test_built_in_is_clean (gconstpointer sample)
{
  g_autofree char *path = copy_built_in (sample);
  g_autofree char *example = rw_test_make_folder ("Marivane");

  if (path == NULL)
    return;

  g_assert_cmpint (rw_test_run (NULL, NULL, NULL, "new", "unciv", example, NULL), ==, 0);

  g_autoptr (RwMod) mod = open_on (path, NULL);
  g_autoptr (RwMod) extension = open_on (example, path);
  g_autofree char *findings = summarise (extension);

  assert_clean (mod);
  g_assert_cmpstr (findings, ==, "");
}

/* Renames a building, and expects the files to change as @old and @new in turn say. */
static void
assert_rename (const char *path, const char *name, const char *const *replacements)
{
  g_autoptr (RwMod) mod = path != NULL ? open_on (path, NULL) : NULL;
  g_autoptr (RwEdit) edit = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *findings = NULL;
  g_autofree char *findings_after = NULL;
  GPtrArray *documents;

  if (mod == NULL)
    return;

  findings = summarise (mod);
  edit = rw_edit_new (mod, "Rename");
  g_assert_true (
      rw_edit_rename (edit, rw_test_entity (mod, "Buildings", name), "Zed", FALSE, &error)
      && rw_edit_commit (edit, &error));
  rw_mod_check (mod, NULL);
  findings_after = summarise (mod);
  g_assert_cmpstr (findings_after, ==, findings);

  documents = rw_mod_get_documents (mod);
  for (guint i = 0; i < documents->len; i++)
    {
      g_autofree char *before =
          rw_document_exists (documents->pdata[i])
              ? rw_test_read (path, rw_document_get_path (documents->pdata[i]))
              : NULL;
      g_autoptr (GString) expected = g_string_new (before);

      for (guint j = 0; replacements[j] != NULL; j += 2)
        g_string_replace (expected, replacements[j], replacements[j + 1], 0);
      g_assert_true (g_str_equal (rw_document_get_text (documents->pdata[i]), expected->str));
    }
}

static void
test_rename_granary (void)
{
  g_autofree char *path = copy_built_in ("gods-and-kings");

  assert_rename (path, "Granary", FILES ("\"Granary\"", "\"Zed\""));
}

static void
test_rename_in_uniques (void)
{
  g_autofree char *path = rw_test_find_sample ("unciv/alpha-frontier");

  assert_rename (path, "Basalt Monopoly",
                 FILES ("\"Basalt Monopoly\"", "\"Zed\"", "[Basalt Monopoly]", "[Zed]"));
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/verdicts/real-mods", test_real_mods);
  g_test_add_data_func ("/verdicts/faulty-mods", "unciv/faults", test_faulty_mods);
  g_test_add_data_func ("/verdicts/passing-mods", "unciv/faults/passes-the-game", test_faulty_mods);
  g_test_add_func ("/verdicts/what-the-game-misses", test_what_the_game_misses);
  g_test_add_data_func ("/verdicts/vanilla-is-clean", "vanilla", test_built_in_is_clean);
  g_test_add_data_func ("/verdicts/gods-and-kings-is-clean", "gods-and-kings",
                        test_built_in_is_clean);
  g_test_add_func ("/verdicts/rename-granary", test_rename_granary);
  g_test_add_func ("/verdicts/rename-in-uniques", test_rename_in_uniques);

  return g_test_run ();
}
