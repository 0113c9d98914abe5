/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/uniques/rw-unciv-help.h"
#include "games/unciv/uniques/rw-unciv-vocabulary.h"
#include "mods.h"
#include "util/rw-error.h"

#define HEADING "status\ttemplate\ttargets\n"

static RwUncivVocabulary *
parse (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return rw_unciv_vocabulary_parse (bytes, error);
}

static void
test_built_in (void)
{
  const RwUncivVocabulary *vocabulary = rw_unciv_vocabulary_get ();
  const RwUncivTemplate *template = rw_unciv_vocabulary_find (vocabulary, "[] from every []");

  g_assert_null (rw_unciv_vocabulary_get_load_error (vocabulary));
  g_assert_cmpstr (template->slots[1], ==, "tileFilter/specialist/buildingFilter");
  g_assert_true (rw_unciv_template_suits_holder (template, RW_UNCIV_TARGET_WONDER));
  g_assert_false (rw_unciv_template_suits_holder (template, RW_UNCIV_TARGET_UNIT));
  g_assert_nonnull (rw_unciv_vocabulary_find (
      vocabulary, "\"Borrows\" city names from other civilizations in the game"));
}

static void
test_as_a_spreadsheet_saves_it (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RwUncivVocabulary) vocabulary =
      parse ("\xef\xbb\xbf"
             "template\tnotes\tstatus\ttargets\tflags\r\n\t\t\r\n\"Sings "
             "\"\"[comment]\"\"\"\tnew\tlive \t\"Unit, Global\"\tLoud,Expensive\r\n",
             &error);
  const RwUncivTemplate *template;

  g_assert_no_error (error);
  template = rw_unciv_vocabulary_find (vocabulary, "Sings \"[]\"");
  g_assert_cmpuint (template->targets, ==,
                    RW_UNCIV_TARGET_BIT (RW_UNCIV_TARGET_UNIT)
                        | RW_UNCIV_TARGET_BIT (RW_UNCIV_TARGET_GLOBAL));
  g_assert_cmpuint (template->flags, ==, RW_UNCIV_FLAG_EXPENSIVE);
}

static void
test_faults_are_named (void)
{
  static const char *const cases[][2] = {
    { "", "it lists no uniques" },
    { "status,template,targets\n", "line 1: the heading has no column “status”" },
    { HEADING "live\tSings\n", "line 2: a row needs" },
    { HEADING "alive\tSings\tUnit\n", "line 2: the status must be" },

    { HEADING "live\tSings [amount\tUnit\n", "line 2: each “[”" },
    { HEADING "live\tSings [amount]\tUnit\n\nlive\tSings [unit]\tUnit\n",
      "line 4: an earlier row" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (parse (cases[i][0], &error));
      g_assert_error (error, RW_ERROR, RW_ERROR_INVALID);
      g_assert_cmpmem (error->message, MIN (strlen (error->message), strlen (cases[i][1])),
                       cases[i][1], strlen (cases[i][1]));
    }
}

static char *
check_with_table (const char *table)
{

  g_autofree char *mod = write_mod (
      "Annex", FILES ("UnitPromotions", "[{name: Tuneful, uniques: ['Sings [3] songs']}]"));
  char *out = NULL;

  rw_test_write (g_get_user_data_dir (), "rulewright/unciv/uniques.tsv", table, -1);

  rw_test_run (NULL, &out, NULL, "check", mod, NULL);

  return out;
}

static void
test_users_table (void)
{
  g_autofree char *newer = check_with_table (HEADING "live\tSings [amount] songs\tUnit\n");
  g_autofree char *bad = check_with_table (HEADING "alive\tSings [amount] songs\tUnit\n");
  g_autofree char *unknown_target = check_with_table (HEADING "live\tSings [verses] songs\tBard\n");

  g_assert_null (strstr (newer, "warning"));
  g_assert_nonnull (strstr (bad, "uniques.tsv, cannot be used (line 2: the status must be"));
  g_assert_null (strstr (unknown_target, "warning"));
  g_assert_nonnull (strstr (bad, "[unknown-unique]"));
}

static void
assert_with_table (RwMod *mod, const char *table, const char *findings, guint n_uses)
{
  g_assert_true (rw_unciv_replace_vocabulary (table, NULL, NULL));
  rw_mod_refresh (mod);
  rw_mod_check (mod, NULL);

  g_autofree char *summary = summarise (mod);
  g_autoptr (GPtrArray) uses =
      rw_mod_list_uses (mod, rw_test_entity (mod, "UnitPromotions", "Loud"));

  g_assert_cmpstr (summary, ==, findings);
  g_assert_cmpuint (uses->len, ==, n_uses);
}

static void
test_an_open_mod_follows (void)
{
  g_autofree char *folder = rw_test_make_folder ("table");
  g_autofree char *table = g_build_filename (folder, "new.tsv", NULL);
  g_autoptr (RwMod) mod = open_extension (
      FALSE,
      FILES ("UnitPromotions", "[{name: Loud}, {name: Tuneful, uniques: ['Sings like [Loud]']}]"));

  rw_test_write (folder, "new.tsv", HEADING "live\tSings like [promotion]\tUnit\n", -1);
  assert_with_table (mod, NULL, "110W", 0);
  assert_with_table (mod, table, "", 1);
  assert_with_table (mod, NULL, "110W", 0);
}

static char *
dup_help (RwMod *mod, const char *shape)
{
  return rw_unciv_template_dup_help (rw_unciv_vocabulary_find (rw_unciv_vocabulary_get (), shape),
                                     mod);
}

static void
test_page_adds_to_the_table (void)
{
  g_autofree char *folder = rw_test_make_folder ("page");
  g_autofree char *page = g_build_filename (folder, "uniques.md", NULL);
  g_autoptr (RwMod) mod = open_extension (
      TRUE, FILES ("UnitPromotions",
                   "[{name: Loud, uniques: ['Sings [3] songs <at dusk>', 'Limited Visibility']}]"));
  g_autofree char *by_use = dup_help (mod, "Founds a new city");

  g_assert_cmpstr (by_use, ==, "Pioneer has: Founds a new city");
  rw_test_write (folder, "uniques.md", "<html>", -1);
  g_assert_false (rw_unciv_replace_vocabulary (page, NULL, NULL));
  rw_test_write (
      folder, "uniques.md",
      "## Unit uniques\r\n??? example  \"Sings [amount] songs\"\r\n\tCheers &lt;all&gt;.\r\n\r\n"
      "\tExample: \"Sings [3] songs\"\r\n\r\n\tApplicable to: Unit, Bard\r\n\r\n"
      "??? example  \"&lt;at dusk&gt;\"\r\n\tApplicable to: Conditional\r\n\r\n*[amount]: A "
      "number.\r\n",
      -1);
  assert_with_table (mod, page, "107EO", 0);

  g_autofree char *described = dup_help (mod, "Sings [] songs");

  g_assert_cmpstr (described, ==, "Cheers <all>.\nExample: Sings [3] songs");
  assert_with_table (mod, NULL, "110W unknown-modifier 107EO", 0);
}

static void
test_real_page_has_nothing_new (void)
{
  g_autofree char *page = rw_test_find_sample ("unciv-game/uniques.md");
  guint n_before, n_after, n_examples = 0;

  if (page == NULL)
    return;

  const RwUncivTemplate *before = rw_unciv_vocabulary_list (rw_unciv_vocabulary_get (), &n_before);

  g_assert_true (rw_unciv_replace_vocabulary (page, NULL, NULL));

  const RwUncivTemplate *after = rw_unciv_vocabulary_list (rw_unciv_vocabulary_get (), &n_after);

  g_assert_cmpuint (n_after, ==, n_before);
  for (guint i = 0; i < n_after; i++)
    {
      g_assert_cmphex (after[i].targets, ==, before[i].targets);
      g_assert_cmphex (after[i].flags, ==, before[i].flags);
      n_examples += *after[i].example != '\0';
    }
  g_assert_cmpuint (n_examples, >, 300);
  g_assert_true (rw_unciv_replace_vocabulary (NULL, NULL, NULL));
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/vocabulary/built-in", test_built_in);
  g_test_add_func ("/vocabulary/as-a-spreadsheet-saves-it", test_as_a_spreadsheet_saves_it);
  g_test_add_func ("/vocabulary/faults-are-named", test_faults_are_named);
  g_test_add_func ("/vocabulary/users-table", test_users_table);
  g_test_add_func ("/vocabulary/an-open-mod-follows", test_an_open_mod_follows);

  g_test_add_func ("/vocabulary/page-adds-to-the-table", test_page_adds_to_the_table);
  g_test_add_func ("/vocabulary/real-page-has-nothing-new", test_real_page_has_nothing_new);
  return g_test_run ();
}
