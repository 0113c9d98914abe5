/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/rw-png.h"
#include "games/ctp2/art/rw-ctp2-import.h"
#include "games/ctp2/art/rw-ctp2-library.h"
#include "games/ctp2/rw-ctp2.h"
#include "sets.h"
#include "util/rw-random.h"

static const char tidy[] = "TileEdit Script v.1.1\n"
                           "$00000000 $00808080\n"
                           "2\n"
                           "// Grass\n"
                           "{\n"
                           "  -1  -1  -1\n"
                           "  -1   4  -1\n"
                           "  -1  -1  -2\n"
                           "\n"
                           "  -1   4 $191 -1 -1 -1\n"
                           "}\n"
                           "{ -1 -1 -1 -1 4 -1 -1 -1 -1 401 -1 -1 -1 -1 -1 } // rest\n"
                           "1\n"
                           "4 1 plain.tga\n"
                           "3\n"
                           "   4 4 0000 plain.tga\n"
                           " 401 4 1000 south-west.tga // red\n"
                           " 499 4 0000 plain.tga\n"
                           "0\n"
                           "1\n"
                           "7 plain.tga\n"
                           "2\n"
                           "{\n"
                           "  04,0,0401\n"
                           "  04,2,0004\n"
                           "}\n"
                           "2 $01910100 $00040102\n";

static void
assert_same_set (RwMod *mod, RwMod *other)
{
  g_autoptr (GBytes) a = export_set (mod, "565");
  g_autoptr (GBytes) b = export_set (other, "565");

  g_assert_true (g_bytes_equal (a, b));
}

static void
test_spellings_read_alike (void)
{
  g_autoptr (RwMod) mod = load_text (tidy);
  g_autoptr (RwMod) other = load_text ("TileEdit Script v.1.0\r\n"
                                       "\"Other Folder\\..\\SET\" // pictures\r\n"
                                       "0,8421504\r\n"
                                       "$2\r\n"
                                       "{$FFFF,-1,-1,-1,+4,-1,-1,0xffff,-2,-1,04,0X191,-1,-1,-1}{-"
                                       "1 -1\r\n-1\t-1 4 -1 -1 -1 -1 0401 -1 -1 -1 -1 -1\r\n}\r\n"
                                       "1\r\n"
                                       "4,1,\"PLAIN.tga\",0\r\n"
                                       "3\r\n"
                                       "4\t4\t0\t.\\Plain.TGA\r\n"
                                       "\r\n"
                                       "401 4 1 ..\\set\\south-west.tga\r\n"
                                       "499 4 00 plain.tga $0 $808080\r\n"
                                       "0\r\n"
                                       "1\r\n"
                                       "7 plain.tga//comment\r\n"
                                       "2\r\n"
                                       "2 26280192 262402\r\n"
                                       "{$04 0 401 4 2 4}\r\n"
                                       "The end, 1 2 3");

  assert_same_set (mod, other);
}

static const struct
{
  const char *kind, *handle, *path, *value, *before, *after;
} changes[] = {
  { "rule", "#1", "cells.4", "13", "-1   4  -1", "-1  13  -1" },
  { "rule", "#1", "alternate-2", "499", "$191", "$1F3" },
  { "rule", "#2", "main", "-1", "401 -1 -1 -1 -1 -1 }", "-1 -1 -1 -1 -1 -1 }" },
  { "border", "#1", "side", "3", "4 1 plain.tga", "4 1 plain.tga 3" },
  { "border", "#1", "picture", "my file.tga", "4 1 plain.tga", "4 1 \"my file.tga\"" },
  { "tile", "4", "cut-outs", "3", "4 4 0000", "4 4 1100" },
  { "tile", "401", "shadow", "1,2,3", "south-west.tga //",
    "south-west.tga $00000000 $00030201 //" },
  { "tile", "401", "cut-outs", "8", " 401 4 1000",
    "// rulewright: exact-cut-outs true\n 401 4 0001" },
  { "improvement", "7", "tint", "1,1,2", "7 plain.tga", "// rulewright: tint 1,1,2\n7 plain.tga" },
  { "variation", "#1", "steps.1.tile", "499", "04,2,0004", "04,2,0499" },
  { "variation", "#2", "steps.1.direction", "3", "$00040102", "$00040103" },
  { "variation", "#1", "steps", "[{\"terrain\":4,\"direction\":2,\"tile\":4}]", "  04,0,0401\n",
    "" },
  { "variation", "#1", "steps.2", "{\"terrain\":4,\"direction\":1,\"tile\":4}", "0004\n}",
    "0004\n  04,1,0004\n}" },
  { "variation", "#2", "steps", "[{\"terrain\":4,\"direction\":0,\"tile\":401}]",
    "2 $01910100 $00040102", "1 $01910100" },
  { "script", "-", "folder", "art", "$00000000 $", "art\n$00000000 $" },
  { "script", "-", "shadow", "255,0,0", "$00808080", "$000000FF" },
  { "script", "-", "green-bits", "6", "$00000000 $", "// rulewright: green-bits 6\n$00000000 $" },
};

static void
assert_replaced (RwMod *mod, const char *first, ...)
{
  g_autoptr (GString) expected = g_string_new (tidy);
  va_list pairs;

  va_start (pairs, first);
  for (const char *before = first; before != NULL; before = va_arg (pairs, const char *))
    g_assert_cmpuint (g_string_replace (expected, before, va_arg (pairs, const char *), 1), ==, 1);
  va_end (pairs);

  g_assert_cmpstr (rw_test_text (mod, "set.src"), ==, expected->str);
  rw_test_assert_fresh (mod);
  rw_mod_undo (mod);
  g_assert_cmpstr (rw_test_text (mod, "set.src"), ==, tidy);
}

static void
test_a_value_changes_only_its_text (void)
{
  g_autoptr (RwMod) mod = load_text (tidy);

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_test_message ("%s %s", changes[i].kind, changes[i].path);
      rw_test_set (mod, changes[i].kind, changes[i].handle, changes[i].path, changes[i].value);
      assert_replaced (mod, changes[i].before, changes[i].after, NULL);
    }
}

static void
test_an_id_takes_its_uses_along (void)
{
  g_autoptr (RwMod) mod = load_text (tidy);

  rw_test_set (mod, "tile", "401", "id", "402");
  assert_replaced (mod, "$191", "$192", "401 -1", "402 -1", " 401 4", " 402 4", "0401", "0402",
                   "$0191", "$0192", NULL);
}

static void
test_removal_keeps_counts_and_slots (void)
{
  g_autoptr (RwMod) mod = load_text (tidy);
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Remove");

  /* A step of a variation is more than the mention of its tile, so the author takes it out. */
  g_assert_false (rw_edit_retarget (edit, rw_test_entity (mod, "tile", "401"), NULL, NULL));
  for (guint v = 0; v < 2; v++)
    {
      RwEntity *variation = rw_test_entity (mod, "variation", v == 0 ? "#1" : "#2");

      g_assert_true (rw_edit_set (edit, variation, "steps.0", NULL, NULL));
    }
  g_assert_true (rw_edit_retarget (edit, rw_test_entity (mod, "tile", "401"), NULL, NULL));
  g_assert_true (rw_edit_remove (edit, rw_test_entity (mod, "tile", "401"), NULL));
  g_assert_true (rw_edit_remove (edit, rw_test_entity (mod, "tile", "499"), NULL));
  g_assert_true (rw_edit_commit (edit, NULL));
  assert_replaced (mod, "$191", "-1", "401 -1", "-1 -1", "3\n   4", "1\n   4",
                   " 401 4 1000 south-west.tga // red\n 499 4 0000 plain.tga\n", "",
                   "  04,0,0401\n", "", "2 $01910100", "1", NULL);
}

static void
test_every_kind_can_be_added (void)
{
  g_autoptr (RwMod) mod = load_script ("0\n0\n0\n0\n0\n0");
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Add");

  for (guint i = 0; i < 2 * RW_CTP2_N_SECTIONS; i++)
    {
      const RwKind *kind = rw_ctp2_get_kind (i / 2);
      g_autofree char *name = kind->key != NULL ? rw_mod_dup_free_name (mod, kind, NULL) : NULL;
      g_autoptr (GError) error = NULL;

      rw_edit_add (edit, kind, name, NULL, NULL, &error);
      g_assert_no_error (error);
      g_assert_cmpuint (rw_mod_count (mod, kind), ==, 1 + i % 2);
    }
  g_assert_true (rw_edit_commit (edit, NULL));

  rw_mod_check (mod, NULL);
  g_autofree char *missing = list_findings (mod, "missing-picture");
  g_auto (GStrv) each = g_strsplit (missing, " ", -1);
  g_assert_cmpuint (g_strv_length (each), ==, 8);
  g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_ERROR), ==, 8);
}

static void
test_a_rule_moves_with_its_comments (void)
{
  const char *second = "{ -1 -1 -1 -1 4 -1 -1 -1 -1 401 -1 -1 -1 -1 -1 } // rest\n";
  g_autofree char *moved = g_strconcat (second, "// Grass\n", NULL);
  g_autoptr (RwMod) mod = load_text (tidy);

  for (guint from = 0; from < 2; from++)
    {
      RwEntity *rule = rw_mod_get_entity (mod, rw_ctp2_get_kind (RW_CTP2_RULES), from);
      g_autoptr (RwEdit) edit = rw_edit_new (mod, "Move");

      g_assert_true (rw_edit_move (edit, rule, 1 - from, NULL));
      g_assert_true (rw_edit_commit (edit, NULL));
      g_assert_cmpuint (rw_entity_get_index (rule), ==, 1 - from);
      assert_replaced (mod, second, "", "// Grass\n", moved, NULL);
    }
}

static void
test_png_keeps_its_transparency (void)
{
  const guint8 kinds[] = { RW_CTP2_RUN_CLEAR, RW_CTP2_RUN_SHADOW, RW_CTP2_RUN_COPY,
                           RW_CTP2_RUN_COPY };
  g_autoptr (RwMod) mod = load_text (tidy);
  g_autoptr (RwImage) image = rw_image_new (4, 1, NULL);
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Import");

  memcpy (image->pixels, (guint32[]){ 0x00ffffff, 0x80000000, 0xff000000, 0xffff0000 },
          4 * sizeof (guint32));
  g_autoptr (GBytes) png = rw_png_write (image, NULL);
  g_autofree char *folder = rw_test_make_folder ("art");
  g_autofree char *source = g_build_filename (folder, "plain.png", NULL);

  rw_test_write (folder, "plain.png", g_bytes_get_data (png, NULL),
                 (gssize) g_bytes_get_size (png));
  g_assert_false (
      rw_ctp2_import_picture (edit, rw_test_entity (mod, "tile", "4"), "picture", source, NULL));
  g_assert_true (rw_ctp2_import_picture (edit, rw_test_entity (mod, "improvement", "7"), "picture",
                                         source, NULL));
  g_assert_true (rw_edit_commit (edit, NULL));

  g_autoptr (RwCtp2Sprite) sprite = rw_ctp2_sprite_new_for_overlay (
      rw_ctp2_library_get_improvement (rw_ctp2_library_get (mod), 7));
  g_assert_cmpmem (sprite->kinds, 4, kinds, sizeof kinds);
  g_assert_cmphex (sprite->colours[3], ==, 0xf800);
  assert_replaced (mod, "7 plain.tga", "7 plain-2.tga", NULL);
}

static void
test_pictures_outside_need_consent (void)
{
  g_autoptr (RwMod) mod = load_text (tidy);
  g_autofree char *top = rw_test_make_folder ("top");
  g_autofree char *art = g_build_filename (top, "Art", NULL);
  g_autofree char *scripts = g_build_filename (top, "scripts", NULL);
  g_autoptr (GString) text = g_string_new (tidy);

  g_assert_true (rw_mod_save_as (mod, &(RwDestination){ .path = art }, NULL));
  g_string_replace (text, "1.1\n", "1.1\n..\\ART\\Set\n", 1);
  rw_test_write (scripts, "far.src", text->str, -1);

  g_autoptr (RwMod) confined = rw_test_open (scripts);
  g_assert_null (rw_ctp2_library_get_tile (rw_ctp2_library_get (confined), 4));

  g_autoptr (RwFolder) folder = rw_folder_new_for_mod (scripts, RW_CONSENT_FOLLOW_LINKS, NULL);
  g_autoptr (RwMod) other = rw_mod_load (&rw_game_ctp2, folder, NULL, NULL);
  assert_same_set (mod, other);
}

/* Whatever is typed into the script, it reads, checks, draws and can be edited. */
static void
test_any_text_is_survived (void)
{
  static const char *const scraps[] = { "{", "}", "\n",    "\"", "//", " ",
                                        "$", "-", "99999", "\r", "x",  "0\n" };
  RwRandom random = { 1 };

  for (guint i = 0; i < 150; i++)
    {
      g_autoptr (GString) text = g_string_new (tidy);

      for (guint k = 0; k < 3; k++)
        {
          guint at = rw_random_below (&random, text->len);
          guint length = rw_random_below (&random, i % 10 == 0 ? 200 : 6);

          g_string_erase (text, at, MIN (text->len - at - 1, length));
          g_string_insert (text, at, scraps[rw_random_below (&random, G_N_ELEMENTS (scraps))]);
        }

      g_autoptr (RwMod) mod = load_text (text->str);
      for (gsize k = 0; k < G_N_ELEMENTS (changes); k++)
        {
          RwEntity *entity =
              rw_mod_find (mod, rw_schema_find_kind (rw_mod_get_schema (mod), changes[k].kind),
                           changes[k].handle, NULL);
          g_autoptr (RwImage) picture =
              entity != NULL && k % 4 == i % 4 ? rw_game_ctp2.art.dup_picture (mod, entity) : NULL;
          g_autoptr (RwEdit) edit = rw_edit_new (mod, "Change");

          if (entity != NULL
              && rw_edit_set_text (edit, entity, changes[k].path, changes[k].value, NULL))
            rw_edit_flush (edit, NULL);
        }
      g_assert_cmpstr (rw_test_text (mod, "set.src"), ==, text->str);
    }
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/script/spellings-read-alike", test_spellings_read_alike);
  g_test_add_func ("/script/a-value-changes-only-its-text", test_a_value_changes_only_its_text);
  g_test_add_func ("/script/an-id-takes-its-uses-along", test_an_id_takes_its_uses_along);
  g_test_add_func ("/script/removal-keeps-counts-and-slots", test_removal_keeps_counts_and_slots);
  g_test_add_func ("/script/every-kind-can-be-added", test_every_kind_can_be_added);
  g_test_add_func ("/script/a-rule-moves-with-its-comments", test_a_rule_moves_with_its_comments);
  g_test_add_func ("/script/png-keeps-its-transparency", test_png_keeps_its_transparency);
  g_test_add_func ("/script/pictures-outside-need-consent", test_pictures_outside_need_consent);
  g_test_add_func ("/script/any-text-is-survived", test_any_text_is_survived);
  return g_test_run ();
}
