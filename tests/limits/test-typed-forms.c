/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Files that people type, in the forms that editors, Windows and spreadsheets save them in. */

#include "features/table/rw-table-csv.h"
#include "games/unciv/uniques/rw-unciv-vocabulary.h"
#include "map/rw-map-file.h"
#include "model/rw-settings.h"
#include "model/rw-value-text.h"
#include "rw-test.h"

typedef struct
{
  const char *name;
  const RwEncoding *encoding;
  const char *newline;
  /* What stands in place of the last line's end. */
  const char *ending;
} Form;

static const Form forms[] = {
  { "plain", RW_ENCODING_UTF8, "\n", "\n" },
  { "notepad", RW_ENCODING_UTF8_BOM, "\r\n", "" },
  { "ansi", RW_ENCODING_CP1252, "\r\n", "\r\n\r\n" },
  { "unicode", RW_ENCODING_UTF16LE_BOM, "\r\n", "\r\n" },
  { "big-endian", RW_ENCODING_UTF16BE_BOM, "\n", "\n" },
  { "old-mac", RW_ENCODING_UTF8, "\r", "\r" },
};

/* @text lacks its last line's end. */
static GBytes *
save_as (const Form *form, const char *text)
{
  g_autoptr (GString) saved = g_string_new (text);

  g_string_replace (saved, "\n", form->newline, 0);
  g_string_append (saved, form->ending);
  return rw_encoding_encode (form->encoding, saved->str, saved->len, NULL);
}

static RwMod *
load (const char *game, const char *path, GBytes *bytes, const Form *form)
{
  g_autoptr (RwFileSet) files = rw_file_set_new ();

  rw_file_set_add (files, path, bytes);

  g_autoptr (RwFolder) folder = rw_folder_new_for_files (files, "Typed");
  return rw_mod_load (rw_games_find (game, NULL), folder,
                      &(RwModOptions){ .encoding = form->encoding }, NULL);
}

static void
assert_saved_as (GBytes *bytes, const Form *form, const char *text)
{
  g_autoptr (GBytes) expected = save_as (form, text);
  g_autoptr (GString) got = rw_encoding_decode (form->encoding, bytes);
  g_autoptr (GString) wanted = rw_encoding_decode (form->encoding, expected);

  g_assert_cmpstr (got->str, ==, wanted->str);
  g_assert_true (g_bytes_equal (bytes, expected));
}

static void
assert_file (RwMod *mod, const char *path, const Form *form, const char *text)
{
  g_autoptr (GBytes) bytes = rw_mod_read_file (mod, path, NULL);

  assert_saved_as (bytes, form, text);
}

static void
assert_value (RwMod *mod, const char *kind, const char *handle, const char *path, const char *text)
{
  g_assert_cmpstr (rw_entity_get_value (rw_test_entity (mod, kind, handle), path)->text, ==, text);
}

static void
test_rule_files (gconstpointer form)
{
  /* The game, the file, a kind, an entity, its field that holds 17, and the text. */
  static const char *const cases[][6] = {
    { "great-nations", "tech.txt", "invention", "Töpfern", "points",
      "; Frühe\nTöpfern \n\t17 ; wenig\n-\n-" },
    { "unciv", "jsons/Units.json", "Units", "Späher", "cost",
      "[\n  /* Frühe */\n  {\"name\": \"Späher\",\n   cost: 17,},\n]" },
    { "ctp2", "a.src", "rule", "#1", "main",
      "TileEdit Script v.1.1\n// Küste\n$0 $1\n1\n{\n1 1 1 1 1 1 1 1 1\n17 -1 -1 -1 -1 -1 \n}" },
    { "fpge", "tiles.txt", "tile", "240", "name-id", "# Küste\n240\t4\t0x01\t17\tXXXOXX" },
    { "crossfire", "world_100_100", "tile", "#1", "region",
      "arch map\nname Küste\nregion 17\nend" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const char *const *row = cases[i];
      g_autoptr (GBytes) bytes = save_as (form, row[5]);
      g_autoptr (RwMod) mod = load (row[0], row[1], bytes, form);
      g_autoptr (GString) edited = g_string_new (row[5]);

      assert_value (mod, row[2], row[3], row[4], "17");
      rw_test_set (mod, row[2], row[3], row[4], "23");
      g_string_replace (edited, "17", "23", 1);
      assert_file (mod, row[1], form, edited->str);
    }
}

static void
test_spaces_from_a_web_page (void)
{
  g_autoptr (RwMod) mod = rw_test_load (
      rw_games_find ("great-nations", NULL), "tech.txt",
      "A\u00a0\n\u00a01\nB,\u00a0 C\u00a0\n-\n\u00a0\n\ufeff; Joined\nB\n2\n-\n-\n", NULL);

  assert_value (mod, "invention", "A", "unlocks.1", "C");
  assert_value (mod, "invention", "B", "points", "2");
  rw_test_set (mod, "invention", "A", "points", "7");
  g_assert_true (
      g_str_has_prefix (rw_test_text (mod, "tech.txt"), "A\u00a0\n\u00a07\nB,\u00a0 C\u00a0\n"));
}

static void
set_setting (RwMod *mod, const char *id, const char *text)
{
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Settings");

  g_assert_true (rw_edit_set_setting (edit, id, text, NULL) && rw_edit_commit (edit, NULL));
}

#define SETTINGS(entries)                                                                          \
  "<rulewright game='great-nations' >\n\n\t<!-- Größer: <setting/> -->\n" entries "</rulewright>"
#define COLOUR "\t<colour terrain='Wüste' value=\"#c0c080\"></colour>\n"

static void
test_settings (gconstpointer form)
{
  g_autoptr (GBytes) bytes =
      save_as (form, SETTINGS ("\t<setting value = '40' name='max-extras' />\n" COLOUR));
  g_autoptr (RwMod) mod = load ("great-nations", RW_SETTINGS_FILE, bytes, form);
  g_autoptr (GPtrArray) colours = rw_mod_list_entries (mod, "colour");

  g_assert_cmpstr (g_hash_table_lookup (colours->pdata[0], "terrain"), ==, "Wüste");
  g_assert_cmpint (rw_value_get_integer (rw_mod_get_settings (mod), "max-extras"), ==, 40);

  set_setting (mod, "max-extras", "41");
  assert_file (mod, RW_SETTINGS_FILE, form,
               SETTINGS ("\t<setting value = '41' name='max-extras' />\n" COLOUR));
  set_setting (mod, "max-extras", NULL);
  assert_file (mod, RW_SETTINGS_FILE, form, SETTINGS (COLOUR));
  set_setting (mod, "order", "stated");
  assert_file (mod, RW_SETTINGS_FILE, form,
               SETTINGS (COLOUR "\t<setting name=\"order\" value=\"stated\"/>\n"));
}

static GHashTable *
random_entry (void)
{
  static const char *const values[] = { NULL, "", "a", "<b>%s&'\"", "Ω ü\t\n" };

  return rw_entry_new ("name", values[g_test_rand_int_range (0, G_N_ELEMENTS (values))], "seed",
                       values[g_test_rand_int_range (0, G_N_ELEMENTS (values))], NULL);
}

static void
test_entries_read_back (gconstpointer form)
{
  static const char *const starts[] = {
    "<rulewright/>",
    "<rulewright><recipe/><a><recipe/></a><recipe name='ü'>b</recipe></rulewright>",
    SETTINGS (" <recipe/> <recipe/>\n" COLOUR)
  };

  for (gsize start = 0; start < G_N_ELEMENTS (starts); start++)
    {
      g_autoptr (GBytes) bytes = save_as (form, starts[start]);
      g_autoptr (RwMod) mod = load ("great-nations", RW_SETTINGS_FILE, bytes, form);

      for (guint round = 0; round < 60; round++)
        {
          g_autoptr (GPtrArray) entries = rw_mod_list_entries (mod, "recipe");
          g_autoptr (RwEdit) edit = rw_edit_new (mod, "Recipes");

          for (int n = g_test_rand_int_range (0, 3); n > 0 && entries->len > 0; n--)
            g_ptr_array_remove_index (entries, g_test_rand_int_range (0, (int) entries->len));
          for (int n = g_test_rand_int_range (0, 3); n > 0; n--)
            g_ptr_array_insert (entries, g_test_rand_int_range (0, (int) entries->len + 1),
                                random_entry ());
          g_assert_true (rw_edit_set_entries (edit, "recipe", entries, NULL)
                         && rw_edit_commit (edit, NULL));

          g_autoptr (GPtrArray) read = rw_mod_list_entries (mod, "recipe");
          g_assert_cmpuint (read->len, ==, entries->len);
          for (guint i = 0; i < 2 * read->len; i++)
            g_assert_cmpstr (g_hash_table_lookup (read->pdata[i / 2], i % 2 ? "name" : "seed"), ==,
                             g_hash_table_lookup (entries->pdata[i / 2], i % 2 ? "name" : "seed"));
        }
    }
}

static void
test_vocabulary (gconstpointer form)
{
  g_autoptr (GBytes) bytes =
      save_as (form, "\"# Mine, and new\"\t\t\nStatus\tTemplate\tTargets\n\t\t\nLive\tGrüßt "
                     "[amount]\t\"Unit,Global\"");
  g_autoptr (GError) error = NULL;
  g_autofree char *text = rw_encoding_read (bytes, RW_ENCODING_CP1252, NULL);
  g_autoptr (GBytes) stored = g_bytes_new (text, strlen (text));
  g_autoptr (RwUncivVocabulary) vocabulary = rw_unciv_vocabulary_parse (stored, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (rw_unciv_vocabulary_find (vocabulary, "Grüßt []")->slots[0], ==, "amount");
}

static void
assert_imports (GBytes *bytes)
{
  g_autoptr (RwMod) mod =
      rw_test_load (rw_games_find ("great-nations", NULL), "tech.txt", "Töpfern\n1\n-\n-\n", NULL);
  g_autoptr (RwTable) table =
      rw_table_new (mod, rw_schema_find_kind (rw_mod_get_schema (mod), "invention"));
  g_autoptr (RwTableChanges) changes = rw_table_import (table, bytes, RW_ENCODING_CP1252, NULL);

  g_assert_cmpuint (changes->problems->len, ==, 0);
  g_assert_cmpstr (g_array_index (changes->cells, RwCellChange, 0).value->text, ==, "1200");
}

static void
test_table (gconstpointer form)
{
  g_autoptr (GBytes) bytes = save_as (form, "sep=;\nName;Points;\n;;\n\"Töpfern\";1.200,00;");

  assert_imports (bytes);
}

static void
test_table_with_stray_marks (void)
{
  g_autoptr (GBytes) bytes = save_as (&(Form){ "", RW_ENCODING_UTF8_BOM, "\r\n", "\r\n\x1a" },
                                      "\ufeffname,points\nTöpfern,1200");

  assert_imports (bytes);
}

#define ISLE(rows) "Rulewright ctp2 map 1 // Größe:\nsize 3, 2\nterrain\n" rows "road\n1 . .\n. . ."

static void
test_ctp2_map (gconstpointer form)
{
  g_autoptr (GBytes) bytes = save_as (form, ISLE (" 4  4 13 // Küste\n 4\t13 10\n"));
  g_autoptr (RwMod) mod = load ("ctp2", "a.ctp2map", bytes, form);
  const RwMapFormat *format = rw_map_format_for_path (rw_mod_get_game (mod), "a.ctp2map", NULL);
  g_autoptr (RwMap) map = format->read (mod, rw_mod_get_folder (mod), "a.ctp2map", NULL, NULL);
  g_autoptr (RwFileSet) files = rw_file_set_new ();

  rw_map_get_layer (map, "terrain")[1] = 12;
  rw_map_get_layer (map, "terrain")[2] = 5;
  rw_map_ensure_layer (map, "river")[3] = 1;
  g_assert_true (format->write (mod, map, "a.ctp2map", NULL, files, NULL, NULL));
  assert_saved_as (rw_file_set_get_bytes (files, 0), form,
                   ISLE (" 4 12  5 // Küste\n 4\t13 10\n\nriver\n. . .\n1 . .\n"));
}

static void
add_for_each_form (const char *name, GTestDataFunc test)
{
  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autofree char *path = g_strconcat ("/typed/", name, "/", forms[i].name, NULL);

      g_test_add_data_func (path, &forms[i], test);
    }
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  add_for_each_form ("rule-files", test_rule_files);
  add_for_each_form ("settings", test_settings);
  add_for_each_form ("entries-read-back", test_entries_read_back);
  add_for_each_form ("vocabulary", test_vocabulary);
  add_for_each_form ("table", test_table);
  add_for_each_form ("ctp2-map", test_ctp2_map);
  g_test_add_func ("/typed/spaces-from-a-web-page", test_spaces_from_a_web_page);
  g_test_add_func ("/typed/table-with-stray-marks", test_table_with_stray_marks);
  return g_test_run ();
}
