/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "unciv-test.h"

#include "games/unciv/checks/rw-unciv-failure.h"
#include "games/unciv/rules/rw-unciv-files.h"
#include "games/unciv/rules/rw-unciv-ruleset.h"
#include "games/unciv/rules/rw-unciv-strict.h"

typedef struct
{
  const char *folder;
  guint n_buildings;
  guint n_techs;
  guint n_policies;
  guint n_nations;
} Sample;

static const Sample samples[] = {
  { "vanilla", 100, 74, 70, 62 },          { "gods-and-kings", 124, 80, 70, 83 },
  { "deciv-redux", 298, 67, 84, 31 },      { "alpha-frontier", 244, 82, 84, 53 },
  { "brave-new-world", 111, 11, 110, 37 }, { "community-civs", 44, 0, 0, 34 },
  { "modern-europe", 11, 0, 0, 38 },
};

/* (transfer full) (nullable): unchecked. */
static RwMod *
open_sample (const char *folder)
{
  g_autofree char *name = g_build_filename ("unciv", folder, "jsons", NULL);
  g_autofree char *path = rw_test_find_sample (name);
  g_autoptr (GError) error = NULL;
  RwMod *mod = path != NULL ? rw_games_open (path, NULL, NULL, &error) : NULL;

  g_assert_no_error (error);
  return mod;
}

static void
test_reads_whole (gconstpointer data)
{
  const Sample *sample = data;
  g_autoptr (RwMod) mod = open_sample (sample->folder);

  if (mod == NULL)
    return;

  g_assert_cmpuint (rw_mod_count (mod, find_kind ("Buildings")), ==, sample->n_buildings);
  g_assert_cmpuint (rw_mod_count (mod, find_kind ("Techs")), ==, sample->n_techs);
  g_assert_cmpuint (rw_mod_count (mod, find_kind ("Policies")), ==, sample->n_policies);
  g_assert_cmpuint (rw_mod_count (mod, find_kind ("Nations")), ==, sample->n_nations);
  g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_ERROR), ==, 0);
}

static void
test_strict_json_means_the_same (gconstpointer data)
{
  g_autoptr (RwMod) mod = open_sample (((const Sample *) data)->folder);

  for (guint i = 0; mod != NULL && i < RW_UNCIV_N_KINDS; i++)
    {
      const RwSchema *schema = rw_mod_get_schema (mod);
      const RwKind *kind = &schema->kinds[i];
      RwDocument *document = rw_unciv_get_document (mod, kind);

      if (!rw_document_exists (document))
        continue;

      g_autoptr (GString) strict =
          rw_unciv_make_strict (rw_document_get_text (document), rw_document_get_length (document),
                                schema, rw_unciv_find_kind_of_file (schema, kind->file));
      g_autoptr (RwMod) again = load_file (kind->file, strict->str, -1);

      g_assert_cmpuint (rw_mod_count (again, kind), ==, rw_mod_count (mod, kind));
      for (guint j = 0; j < rw_mod_count (mod, kind); j++)
        g_assert_true (rw_value_equal (rw_entity_get_record (rw_mod_get_entity (again, kind, j)),
                                       rw_entity_get_record (rw_mod_get_entity (mod, kind, j))));
    }
}

/* The number of line breaks in the part of @after that differs from @before. */
static guint
count_changed_breaks (const char *before, const char *after)
{
  gsize head = 0;
  gsize before_end = strlen (before);
  gsize end = strlen (after);
  guint count = 0;

  while (before[head] != '\0' && before[head] == after[head])
    head++;
  for (; end > head && before_end > head && before[before_end - 1] == after[end - 1]; end--)
    before_end--;
  for (gsize at = head; at < end; at++)
    count += after[at] == '\n';

  return count;
}

/* Adds a number that @entity lacks, which takes at most one new line, and removes it again. */
static void
try_number (RwMod *mod, RwEntity *entity, const RwField *field)
{
  if (rw_entity_get_value (entity, field->id) != NULL)
    return;

  RwDocument *document = rw_entity_get_document (entity);
  g_autofree char *before = g_strdup (rw_document_get_text (document));

  set_or_unset (mod, entity, field->id, "4321");
  g_assert_cmpuint (count_changed_breaks (before, rw_document_get_text (document)), <=, 1);
  set_or_unset (mod, entity, field->id, NULL);
  g_assert_true (g_str_equal (rw_document_get_text (document), before));
}

static void
test_a_number_comes_and_goes (gconstpointer data)
{
  g_autoptr (RwMod) mod = open_sample (((const Sample *) data)->folder);

  for (guint i = 0; mod != NULL && i < RW_UNCIV_N_KINDS; i++)
    {
      const RwKind *kind = &rw_mod_get_schema (mod)->kinds[i];

      for (guint j = 0; j < rw_mod_count (mod, kind); j += g_test_thorough () ? 1 : 60)
        for (guint k = 0; k < kind->record->n_fields; k++)
          if (kind->record->fields[k]->numeric
              && rw_entity_has_field (rw_mod_get_entity (mod, kind, j), kind->record->fields[k]))
            try_number (mod, rw_mod_get_entity (mod, kind, j), kind->record->fields[k]);
    }
}

static void
test_load_failures_match_the_verdicts (void)
{
  static const char *const cases[] = { "L1-bom",  "L1-empty", "L1-root", "L1-syntax", "L2-enum",
                                       "L2-list", "L2-value", "L3-name", "L4-colour", "L5-branch" };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *folder = g_strconcat ("faults/load-", cases[i], NULL);
      g_autofree char *check = g_strndup (cases[i], 2);
      g_autoptr (RwMod) mod = open_sample (folder);

      if (mod == NULL)
        return;
      g_assert_cmpstr (rw_unciv_pick_first_failure (mod), ==, check);
      g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_ERROR), ==, 1);
    }
}

static void
test_a_rename_changes_exactly_the_mentions (gconstpointer data)
{
  const char *const *subject = data;
  g_autoptr (RwMod) mod = open_sample (subject[0]);

  if (mod == NULL)
    return;

  rw_mod_check (mod, NULL);

  guint n_warnings = rw_mod_count_findings (mod, RW_SEVERITY_WARNING);
  g_autofree char *quoted = g_strdup_printf ("\"%s\"", subject[1]);
  g_autofree char *bracketed = g_strdup_printf ("[%s]", subject[1]);
  g_autofree char *linked = g_strdup_printf ("/%s\"", subject[1]);

  GPtrArray *documents = rw_mod_get_documents (mod);
  g_autoptr (GPtrArray) expected = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < documents->len; i++)
    {
      GString *text = g_string_new (rw_document_get_text (documents->pdata[i]));

      g_string_replace (text, quoted, "\"Silo\"", 0);
      g_string_replace (text, bracketed, "[Silo]", 0);
      g_string_replace (text, linked, "/Silo\"", 0);
      g_ptr_array_add (expected, g_string_free (text, FALSE));
    }

  rw_test_set (mod, "Buildings", subject[1], "name", "Silo");
  for (guint i = 0; i < documents->len; i++)
    g_assert_cmpstr (rw_document_get_text (documents->pdata[i]), ==, expected->pdata[i]);

  rw_mod_check (mod, NULL);
  g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_ERROR), ==, 0);
  g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_WARNING), ==, n_warnings);
}

static void
add_for_each_sample (const char *name, GTestDataFunc test)
{
  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autofree char *path = g_strdup_printf ("/unciv/samples/%s/%s", name, samples[i].folder);

      g_test_add_data_func (path, &samples[i], test);
    }
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  add_for_each_sample ("reads-whole", test_reads_whole);
  add_for_each_sample ("strict-json-means-the-same", test_strict_json_means_the_same);
  add_for_each_sample ("a-number-comes-and-goes", test_a_number_comes_and_goes);
  g_test_add_func ("/unciv/samples/load-failures-match-the-verdicts",
                   test_load_failures_match_the_verdicts);
  g_test_add_data_func ("/unciv/samples/rename/gods-and-kings",
                        (const char *[]){ "gods-and-kings", "Granary" },
                        test_a_rename_changes_exactly_the_mentions);
  g_test_add_data_func ("/unciv/samples/rename/deciv-redux",
                        (const char *[]){ "deciv-redux", "Factory" },
                        test_a_rename_changes_exactly_the_mentions);
  return g_test_run ();
}
