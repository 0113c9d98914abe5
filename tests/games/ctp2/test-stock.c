/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/maps/rw-ctp2-map.h"
#include "sets.h"

#define STOCK_SHA256 "e155ebfbeeacbb501eb4962549e3db786c4640099f373bdf13aede9fdecd4403"

static void
assert_compiles_to_stock (RwMod *mod)
{
  g_autoptr (GBytes) packed = export_set (mod, "565");
  g_autofree char *digest = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, packed);

  g_assert_cmpstr (digest, ==, STOCK_SHA256);
}

static void
assert_findings (RwMod *mod, const char *code, const char *expected)
{
  g_autofree char *handles = list_findings (mod, code);

  g_assert_cmpstr (handles, ==, expected);
}

static guint
count_findings (RwMod *mod, const char *code)
{
  g_autofree char *handles = list_findings (mod, code);
  g_auto (GStrv) each = g_strsplit (handles, " ", -1);

  return g_strv_length (each);
}

static void
test_both_formats_come_back_whole (RwMod *mod)
{
  g_autoptr (GBytes) narrow = export_set (mod, "555");
  g_autoptr (RwMod) other = open_packed ("unnamed.til", narrow);

  assert_compiles_to_stock (mod);
  assert_compiles_to_stock (other);
}

static void
test_pictures_are_those_of_tileedit (RwMod *mod)
{
  g_autofree char *path = rw_test_find_sample ("ctp2/gtset");
  g_autoptr (RwFolder) folder = rw_folder_new_for_path (path);
  g_auto (GStrv) names = rw_folder_list (folder, "");

  g_assert_cmpuint (g_strv_length (names), ==, 32);
  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *own_path = g_strconcat ("gtset565/", *name, NULL);
      g_autoptr (GBytes) own = rw_mod_read_file (mod, own_path, NULL);
      g_autoptr (GBytes) theirs = rw_folder_read (folder, *name, G_MAXINT, NULL);
      g_autoptr (GByteArray) opaque = g_bytes_unref_to_array (g_bytes_ref (theirs));

      /* TileEdit declares an alpha bit that it leaves at 0, so paint programs show nothing. */
      opaque->data[17] = 0;
      g_assert_cmpmem (g_bytes_get_data (own, NULL), g_bytes_get_size (own), opaque->data,
                       opaque->len);
    }
}

static void
test_findings_are_the_known_ones (RwMod *mod)
{
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);

  assert_findings (mod, "missing-tile", "#157 #158 #160 #165 #166 #167 #168 #174 #193 #194");
  assert_findings (mod, "hidden-rule", "#45 #122 #128 #138 #183 #194");
  assert_findings (mod, "unused-tile", "1004 1310 1312 1401 1804 2205 2772 2773 2774 2775");
  assert_findings (mod, "large-overlay", "80 81 82 152 154");
  g_assert_cmpuint (count_findings (mod, "missing-border"), ==, 1);
  g_assert_cmpuint (count_findings (mod, "stray-code"), ==, 43);
  g_assert_cmpuint (findings->len, ==, 75);
  g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_WARNING), ==, 75);
}

static void
test_repair_changes_only_stray_codes (RwMod *mod)
{
  g_autoptr (GBytes) before = export_set (mod, "565");
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Repair");
  guint changed = 0;

  for (guint i = 0; i < findings->len; i++)
    if (g_str_equal (rw_finding_get_code (findings->pdata[i]), "stray-code"))
      g_assert_true (rw_finding_apply_fix (findings->pdata[i], edit, NULL));
  g_assert_true (rw_edit_commit (edit, NULL));

  g_autoptr (GBytes) after = export_set (mod, "565");
  const guint8 *old = g_bytes_get_data (before, NULL), *new = g_bytes_get_data (after, NULL);
  for (gsize i = 0; i < g_bytes_get_size (before); i++)
    changed += old[i] != new[i];
  g_assert_cmpuint (changed, ==, 119);
  assert_findings (mod, "stray-code", "");
}

static void
test_export_of_tileedit_compiles (RwMod *mod)
{
  g_autofree char *path = rw_test_find_sample ("ctp2/gtset.src");
  g_autoptr (GBytes) script = rw_read_file (path, G_MAXINT, NULL);
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Replace");

  rw_edit_replace (edit, rw_mod_find_document (mod, "gtset565.src"),
                   g_bytes_get_data (script, NULL), g_bytes_get_size (script));
  g_assert_true (rw_edit_commit (edit, NULL));
  assert_compiles_to_stock (mod);
  g_assert_cmpuint (count_findings (mod, "reversed-cut-outs"), ==, 21);
}

static void
test_islands_have_no_holes (RwMod *mod)
{
  g_autoptr (RwValue) parameters =
      rw_value_new_default (rw_schema_find_record (rw_mod_get_schema (mod), "island"));

  for (gint64 seed = 0; seed < 20; seed++)
    {
      rw_value_set_path (parameters, "roughness", rw_value_new_integer (24 + 4 * seed));
      rw_value_set_path (parameters, "width", rw_value_new_integer (12 + seed));

      g_autoptr (RwMap) map = rw_ctp2_generate_island (mod, parameters, seed, NULL, NULL);
      g_autoptr (RwScene) scene = rw_ctp2_scene_new (mod, map, NULL, NULL);
      g_autoptr (GPtrArray) problems = rw_scene_check (scene);

      /* The stock set leaves this one shape to the shelf's default tile. */
      for (guint i = 0; i < problems->len; i++)
        g_assert_cmpstr (((RwNote *) problems->pdata[i])->text, ==,
                         "No rule covers Shelf with shallows to the NW");
    }
}

static void
run_on_stock (gconstpointer data)
{
  void (*test) (RwMod *) = data;
  g_autoptr (GBytes) stock = read_stock ();
  g_autoptr (RwMod) mod = stock != NULL ? open_packed ("gtset565.til", stock) : NULL;

  if (mod != NULL)
    test (mod);
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_data_func ("/stock/both-formats-come-back-whole", test_both_formats_come_back_whole,
                        run_on_stock);
  g_test_add_data_func ("/stock/pictures-are-those-of-tileedit",
                        test_pictures_are_those_of_tileedit, run_on_stock);
  g_test_add_data_func ("/stock/findings-are-the-known-ones", test_findings_are_the_known_ones,
                        run_on_stock);
  g_test_add_data_func ("/stock/repair-changes-only-stray-codes",
                        test_repair_changes_only_stray_codes, run_on_stock);
  g_test_add_data_func ("/stock/export-of-tileedit-compiles", test_export_of_tileedit_compiles,
                        run_on_stock);
  g_test_add_data_func ("/stock/islands-have-no-holes", test_islands_have_no_holes, run_on_stock);
  return g_test_run ();
}
