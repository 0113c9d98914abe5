/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/table/rw-table-csv.h"
#include "features/table/rw-table-filter.h"
#include "features/table/rw-table-operation.h"
#include "formats/rw-csv.h"
#include "io/rw-encoding.h"
#include "support/rw-test.h"
#include "util/rw-error.h"
#include <string.h>

#define DAWN RW_SOURCE_DIR "/data/examples/great-nations/dawn"
#define BASE RW_SOURCE_DIR "/data/examples/unciv/base"

static RwTable *
open_table (RwMod *mod, const char *kind)
{
  return rw_table_new (mod, rw_schema_find_kind (rw_mod_get_schema (mod), kind));
}

static GPtrArray *
list_rows (const RwTable *table, const char *query)
{
  g_autoptr (RwTableFilter) filter = rw_table_filter_new (table, query, NULL);

  g_assert_nonnull (filter);
  return rw_table_filter_list (filter);
}

static RwTableChanges *
import (const RwTable *table, const char *text, const RwEncoding *encoding)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = rw_encoding_encode (encoding, text, strlen (text), NULL);
  RwTableChanges *changes = rw_table_import (table, bytes, encoding, &error);

  g_assert_no_error (error);
  return changes;
}

/* Takes @taken, and compares its problems and changes, each ended by “|”. */
static void
assert_changes (RwTableChanges *taken, const char *expected)
{
  g_autoptr (RwTableChanges) changes = taken;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < changes->problems->len; i++)
    g_string_append_printf (text, "%s|", (char *) g_ptr_array_index (changes->problems, i));
  for (guint i = 0; i < changes->cells->len; i++)
    {
      g_autofree char *line =
          rw_cell_change_describe (&g_array_index (changes->cells, RwCellChange, i));

      g_string_append_printf (text, "%s|", line);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
assert_round_trip (const char *path)
{
  g_autoptr (RwMod) mod = rw_test_open (path);
  const RwSchema *schema = rw_mod_get_schema (mod);

  for (guint i = 0; i < schema->n_kinds; i++)
    {
      g_autoptr (RwTable) table = rw_table_new (mod, &schema->kinds[i]);
      g_autoptr (GPtrArray) rows = list_rows (table, "");
      g_autofree char *text = rw_table_write (table, rows, NULL, ",;\t"[i % 3]);

      assert_changes (import (table, text, RW_ENCODING_UTF8), "");
    }
}

static void
test_round_trip (void)
{
  assert_round_trip (DAWN);
  assert_round_trip (BASE);
  assert_round_trip (RW_SOURCE_DIR "/data/examples/fpge/heron-sound");
  assert_round_trip (RW_SOURCE_DIR "/data/examples/crossfire/island");
}

static void
test_sample (void)
{
  g_autofree char *path = rw_test_find_sample ("unciv/brave-new-world");

  if (path != NULL)
    assert_round_trip (path);
}

static void
test_spreadsheet_files (void)
{
  static const char *const files[] = {
    "name,cost\nTracker,30\n",
    "Units – draft;;\r\n;;\r\nCOST;Name;\r\n\r\n30,00;Tracker ;\r\n;;\r\n",
    "sep=;\n\"Name\";\"Unit type\";\"Cost\"\n\"Tracker\";\"Footmen\";\"30\"",
    "name\tcost\tera\rTracker\t 30.0\tAny\r",
  };
  static const RwEncoding *const encodings[] = { RW_ENCODING_UTF8, RW_ENCODING_UTF8_BOM,
                                                 RW_ENCODING_UTF16LE_BOM, RW_ENCODING_UTF16BE,
                                                 RW_ENCODING_CP1252 };
  g_autoptr (RwMod) mod = rw_test_open (BASE);
  g_autoptr (RwTable) table = open_table (mod, "Units");

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    for (guint j = 0; j < G_N_ELEMENTS (encodings); j++)
      assert_changes (import (table, files[i], encodings[j]), "Tracker, Cost: 25 → 30|");
}

static void
test_numbers (void)
{
  static const char *const cases[][2] = {
    { "1,5", "1.5" },         { "8,00E+03", "8000" },  { "-90,00 %", "-90%" },
    { "^1,01", "^1.01" },     { "1.234,5", "1234.5" }, { "1,234,567", "1234567" },
    { "1\u00a0200", "1200" }, { "\u22123", "-3" },     { "Idle, angry", "Idle, angry" },
    { "1,000", NULL },        { "1.000", NULL },       { "－１２．５", "-12.5" },
    { "1.161E+03", "1161" },  { "1’200", "1200" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *plain = rw_csv_read_number (cases[i][0], TRUE, NULL);

      g_assert_cmpstr (plain, ==, cases[i][1]);
    }
}

static void
test_text_stays_text (void)
{
  static const char *const texts[] = { "=1+1", "+2 \"Gold\"", "-x, y", "@home", "'=quoted" };
  g_autoptr (RwMod) mod = rw_test_open (BASE);
  g_autoptr (RwTable) table = open_table (mod, "Units");
  g_autoptr (GPtrArray) rows = list_rows (table, "name=Tracker");

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      rw_test_set (mod, "Units", "Tracker", "uniqueTo", texts[i]);

      g_autofree char *text = rw_table_write (table, rows, NULL, ',');
      g_autofree char *guarded = g_strdup_printf ("'%.2s", texts[i]);
      g_autofree char *expected = g_strdup_printf ("Tracker, Unique to: (empty) → %s|", texts[i]);

      g_assert_nonnull (strstr (text, guarded));
      rw_mod_undo (mod);
      assert_changes (import (table, text, RW_ENCODING_UTF8), expected);
    }
}

static void
test_bad_cells (void)
{
  g_autofree char *folder = rw_test_copy_folder (BASE);
  g_autofree char *before = rw_test_read (folder, "jsons/Units.json");
  g_autofree char *err = NULL;

  rw_test_write (
      folder, "in.csv",
      "name,cost,movment\nTracker,30\nWayfarer,lots\n\nTraker,1\nTracker,2\nLabourer,1,2,3\n", -1);
  g_assert_cmpint (
      rw_test_run (folder, NULL, &err, "table", ".", "Units", "--import", "in.csv", NULL), ==, 1);
  g_assert_nonnull (strstr (err, "Row 1, column “movment”"));
  g_assert_nonnull (strstr (err, "Row 3 (Wayfarer), column “cost”"));
  g_assert_nonnull (strstr (err, "Row 5, column “name”"));
  g_assert_nonnull (strstr (err, "already stands in row 2"));
  g_assert_nonnull (strstr (err, "Row 7, column 4"));

  g_autofree char *after = rw_test_read (folder, "jsons/Units.json");
  g_assert_cmpstr (after, ==, before);

  rw_test_write (folder, "in.csv", "name,cost\nTracker,31\n", -1);
  g_assert_cmpint (
      rw_test_run (folder, NULL, NULL, "table", ".", "Units", "--import", "in.csv", NULL), ==, 0);

  g_autofree char *out = NULL;
  rw_test_run (folder, &out, NULL, "table", ".", "Units", "--filter", "cost=31", "--columns",
               "cost", NULL);
  g_assert_cmpstr (out, ==, "name,cost\nTracker,31\n");
}

static void
test_filters (void)
{
  static const struct
  {
    const char *query;
    gboolean matches;
  } cases[] = {
    { "hearth FOOT", TRUE },
    { "cost > 39 cost<=40", TRUE },
    { "cost > 40", FALSE },
    { "cost:4", FALSE },
    { "cost != 40", FALSE },
    { "obsoleteTech:temp", TRUE },
    { "obsoletetech=temp", FALSE },
    { "\"upgrades to\"=\"ironclad guard\"", TRUE },
    { "-footmen", FALSE },
    { "requiredTech=", TRUE },
    { "range=2", TRUE },
  };
  g_autoptr (RwMod) mod = rw_test_open (BASE);
  g_autoptr (RwTable) table = open_table (mod, "Units");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GPtrArray) rows = list_rows (table, cases[i].query);

      g_test_message ("%s", cases[i].query);
      g_assert_cmpint (g_ptr_array_find (rows, rw_test_entity (mod, "Units", "Hearthguard"), NULL),
                       ==, cases[i].matches);
    }
  g_assert_null (rw_table_filter_new (table, "cots > 1", NULL));
  g_assert_null (rw_table_filter_new (table, "cost > much", NULL));
}

static void
test_operations (void)
{
  static const char *const cases[][3] = {
    { "cost", "*1.2", "Tracker, Cost: 25 → 30|" },
    { "cost", "+20 %", "Tracker, Cost: 25 → 30|" },
    { "cost", "*1,1", "Tracker, Cost: 25 → 28|" },
    { "cost", "*2.3", "Tracker, Cost: 25 → 58|" },
    { "cost", "-5", "Tracker, Cost: 25 → 20|" },
    { "cost", "=-5", "Tracker, Cost: 25 → -5|" },
    { "cost", "", "Tracker, Cost: 25 → (empty)|" },
    { "cost", "*1", "" },
    { "cost", "/0", "“/0” cannot be worked out. Write it like *1.2, /2, +5 or -10%.|" },
    { "uniques", "+Uncapturable",
      "Tracker, Uniques: Ignores terrain cost → Ignores terrain cost,Uncapturable|" },
    { "uniques", "-Uncapturable", "" },
  };
  g_autoptr (RwMod) mod = rw_test_open (BASE);
  g_autoptr (RwTable) table = open_table (mod, "Units");
  g_autoptr (GPtrArray) rows = list_rows (table, "name=Tracker");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_changes (
        rw_table_operate (rows, rw_table_find_column (table, cases[i][0], NULL), cases[i][1], 0),
        cases[i][2]);
}

static void
test_one_undo_step (void)
{
  g_autoptr (RwMod) mod = rw_test_open (DAWN);
  g_autoptr (RwTable) table = open_table (mod, "unit");
  g_autoptr (GPtrArray) rows = list_rows (table, "");
  g_autoptr (RwTableChanges) changes =
      rw_table_operate (rows, rw_table_find_column (table, "cost", NULL), "+5", 0);

  g_assert_true (rw_table_changes_verify (changes, mod));
  g_assert_false (rw_mod_is_modified (mod));

  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Raise");
  g_assert_true (rw_table_changes_apply (changes, edit, NULL) && rw_edit_commit (edit, NULL));
  g_assert_cmpuint (changes->cells->len, ==, rows->len);
  g_assert_cmpstr (rw_entity_get_value (rw_test_entity (mod, "unit", "Settlers"), "cost")->text, ==,
                   "45");
  rw_mod_undo (mod);
  g_assert_false (rw_mod_is_modified (mod));
}

static void
test_formulas (void)
{
  g_autoptr (RwMod) mod = rw_test_open (DAWN);
  g_autoptr (RwTable) table = open_table (mod, "building");
  g_autoptr (GPtrArray) rows = list_rows (table, "name=Granary");

  assert_changes (import (table, "name;food\nGranary;-90,00%\n", RW_ENCODING_UTF8),
                  "Granary, Food: %25 → %-90|");
  assert_changes (rw_table_operate (rows, rw_table_find_column (table, "food", NULL), "*2", 0),
                  "Granary, Food: %25 → %50|");
}

static void
test_paste (void)
{
  g_autoptr (RwMod) mod = rw_test_open (BASE);
  g_autoptr (RwTable) table = open_table (mod, "Units");
  g_autoptr (GPtrArray) rows = list_rows (table, "unitType=Townsfolk cost>=60 cost<=100");
  g_autoptr (GPtrArray) columns = g_ptr_array_new ();

  g_ptr_array_add (columns, (gpointer) rw_table_find_column (table, "cost", NULL));
  g_ptr_array_add (columns, (gpointer) rw_table_find_column (table, "movement", NULL));
  assert_changes (rw_table_paste (table, "100\t3\r\n61\t2\r\n", rows, 1, columns, NULL),
                  "Wayfarer, Movement: 2 → 3|Labourer, Cost: 60 → 61|");
  assert_changes (rw_table_paste (table, "7", rows, 2, columns, NULL),
                  "Wayfarer, Cost: 100 → 7|Labourer, Cost: 60 → 7|");
  assert_changes (rw_table_paste (table, "name\tcost\nTracker\t9\n", rows, 1, columns, NULL),
                  "Tracker, Cost: 25 → 9|");
  g_assert_null (rw_table_paste (table, "1\t2\t3", rows, 1, columns, NULL));
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/table/round-trip", test_round_trip);
  g_test_add_func ("/table/sample", test_sample);
  g_test_add_func ("/table/spreadsheet-files", test_spreadsheet_files);
  g_test_add_func ("/table/numbers", test_numbers);
  g_test_add_func ("/table/text-stays-text", test_text_stays_text);
  g_test_add_func ("/table/bad-cells", test_bad_cells);
  g_test_add_func ("/table/filters", test_filters);
  g_test_add_func ("/table/operations", test_operations);
  g_test_add_func ("/table/one-undo-step", test_one_undo_step);
  g_test_add_func ("/table/formulas", test_formulas);
  g_test_add_func ("/table/paste", test_paste);
  return g_test_run ();
}
