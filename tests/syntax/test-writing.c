/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "block-game.h"
#include "util/rw-error.h"

#define OTHERS "X {}\nY {}\nZ {}\n"

/* Asserts that the last edit gave @after and read back whole, and that undoing it gives @before. */
static void
assert_edited (RwMod *mod, const char *before, const char *after)
{
  g_assert_cmpstr (rw_test_text (mod, CRAFTS), ==, after);
  rw_test_assert_fresh (mod);
  rw_mod_undo (mod);
  g_assert_cmpstr (rw_test_text (mod, CRAFTS), ==, before);
}

/* Sets @path of the record A to @value, or leaves it out for NULL. */
static void
assert_sets (const char *before, const char *path, const char *value, const char *after)
{
  g_autoptr (RwMod) mod = block_game_load (before);
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Set");
  g_autoptr (GError) error = NULL;
  RwEntity *entity = rw_test_entity (mod, "craft", "A");

  if (value != NULL ? rw_edit_set_text (edit, entity, path, value, &error)
                    : rw_edit_set (edit, entity, path, NULL, &error))
    rw_edit_commit (edit, &error);
  g_assert_no_error (error);
  assert_edited (mod, before, after);
}

static void
test_a_value_changes_in_place (void)
{
  assert_sets ("A {\n  cost\t1  # cheap\n}\n", "Cost", "25", "A {\n  cost\t25  # cheap\n}\n");
  assert_sets ("1 A { { Food 1 } }", "Stage.0.Food", "2", "1 A { { Food 2 } }");
  assert_sets ("A { Cost 1 Cost 2 }", "Cost", "3", "A { Cost 1 Cost 3 }");
  assert_sets ("A { Title \"a\" }", "Title", "b # c", "A { Title \"b # c\" }");
  assert_sets ("A { Bonus { Food 1 Gold 2 } }", "Bonus.Gold", "3", "A { Bonus { Food 1 Gold 3 } }");
  assert_sets ("A { Stage {} Stage { Food 1 } }", "Stage.1.Food", "2",
               "A { Stage {} Stage { Food 2 } }");
}

static void
test_a_new_member_takes_the_style_of_its_record (void)
{
  assert_sets ("A {\r\n   Cost 1\r\n   Secret\r\n}\r\n", "Title", "T",
               "A {\r\n   Cost 1\r\n   Title \"T\"\r\n   Secret\r\n}\r\n");
  assert_sets ("A { Cost 1 }\n", "Rate", "0.5", "A { Cost 1 Rate 0.5 }\n");
  assert_sets ("A {}\n", "Cost", "1", "A {\n\tCost 1\n}\n");
  assert_sets ("A {\n  Cost 1\n}\n", "Bonus.Food", "2",
               "A {\n  Cost 1\n  Bonus {\n    Food 2\n  }\n}\n");
}

static void
test_a_flag_is_its_keyword (void)
{
  assert_sets ("A {\n  Cost 1\n}\n", "Secret", "true", "A {\n  Cost 1\n  Secret\n}\n");
  assert_sets ("A {\n  Secret\n  Cost 1\n  Secret\n}\n", "Secret", "false", "A {\n  Cost 1\n}\n");
}

static void
test_list_items_repeat_their_keyword (void)
{
  static const char two[] = "A {\n  Needs X\n  Cost 1\n  # why\n  Needs Y # late\n}\n" OTHERS;

  assert_sets (two, "Needs", "X, Z, Y",
               "A {\n  Needs X\n  Needs Z\n  Cost 1\n  # why\n  Needs Y # late\n}\n" OTHERS);
  assert_sets (two, "Needs", "Y", "A {\n  Cost 1\n  # why\n  Needs Y # late\n}\n" OTHERS);
  assert_sets (two, "Needs", "Z, Y",
               "A {\n  Needs Z\n  Cost 1\n  # why\n  Needs Y # late\n}\n" OTHERS);
  assert_sets (two, "Needs", NULL, "A {\n  Cost 1\n  # why\n  # late\n}\n" OTHERS);
  assert_sets ("A {\n  Cost 1\n}\n" OTHERS, "Needs", "X, Y",
               "A {\n  Needs X\n  Needs Y\n  Cost 1\n}\n" OTHERS);
  assert_sets ("A {\n  WorksOn:Sea\n}\n", "WorksOn", "Sea, Land",
               "A {\n  WorksOn:Sea\n  WorksOn: Land\n}\n");
}

static void
test_a_list_item_moves_with_its_comments (void)
{
  assert_sets ("A {\n  Needs X\n  Needs Y\n  # why\n  Needs Z # late\n}\n" OTHERS, "Needs",
               "Z, X, Y", "A {\n  # why\n  Needs Z # late\n  Needs X\n  Needs Y\n}\n" OTHERS);
}

static void
test_a_rename_follows_the_references (void)
{
  assert_sets ("A {}\nB { Needs A } # A\n", "name", "NEW_A", "NEW_A {}\nB { Needs NEW_A } # A\n");
}

static void
test_what_would_not_read_back_is_refused (void)
{
  static const char *const cases[][2] = {
    { "Title", "a \" Secret \" b" },
    { "Title", "two\nlines" },
    { "Needs", "Cost" },
    { "name", "TWO WORDS" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RwMod) mod = block_game_load ("A {\n}\n");
      g_autoptr (RwEdit) edit = rw_edit_new (mod, "Set");
      g_autoptr (GError) error = NULL;

      if (rw_edit_set_text (edit, rw_test_entity (mod, "craft", "A"), cases[i][0], cases[i][1],
                            &error))
        rw_edit_commit (edit, &error);
      g_assert_error (error, RW_ERROR, RW_ERROR_REFUSED);
      g_clear_pointer (&edit, rw_edit_free);
      g_assert_cmpstr (rw_test_text (mod, CRAFTS), ==, "A {\n}\n");
    }
}

/* Adds the record N, as a copy of @like (nullable). */
static void
assert_adds (const char *before, const char *like, const char *after)
{
  g_autoptr (RwMod) mod = block_game_load (before);
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Add");
  RwEntity *model = like != NULL ? rw_test_entity (mod, "craft", like) : NULL;

  g_assert_nonnull (rw_edit_add (edit, rw_mod_get_schema (mod)->kinds, "N", model, NULL, NULL));
  g_assert_true (rw_edit_commit (edit, NULL));
  assert_edited (mod, before, after);
}

static void
test_adds_a_record (void)
{
  assert_adds ("", NULL, "N {}\n");
  assert_adds ("# none yet", NULL, "# none yet\nN {}\n");
  assert_adds ("A {}", NULL, "A {}\n\nN {}\n");
  assert_adds ("A { Cost 1 }\nB {}\n", "A", "A { Cost 1 }\nN { Cost 1 }\nB {}\n");
  assert_adds ("A {\n  Secret\n  Needs B\n  Stage { Food 1 }\n} # a\n\n# b\nB {}\n", "A",
               "A {\n  Secret\n  Needs B\n  Stage { Food 1 }\n} # a\n\n"
               "N {\n  Needs B\n  Secret\n  Stage {\n    Food 1\n  }\n}\n\n# b\nB {}\n");
}

#define HEADING "# The file\n\n"
#define A "# About A\nA {\n  Cost 1 # one\n} # end of A\n"
#define B "// About B\nB {\n}\n"
#define C "C {\n  Secret\n}\n"

/* Moves the record @name to @index, or removes it for -1. */
static void
assert_moves (const char *before, const char *name, int index, const char *after)
{
  g_autoptr (RwMod) mod = block_game_load (before);
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Move");
  RwEntity *entity = rw_test_entity (mod, "craft", name);

  g_assert_true (index < 0 ? rw_edit_remove (edit, entity, NULL)
                           : rw_edit_move (edit, entity, index, NULL));
  g_assert_true (rw_edit_commit (edit, NULL));
  assert_edited (mod, before, after);
}

static void
test_a_removed_record_leaves_the_comments_around_it (void)
{
  assert_moves (A "\n" C "\n" B, "C", -1, A "\n" B);
  assert_moves (A "\n" B "\n" C, "C", -1, A "\n" B);
  assert_moves (C "\n" A, "C", -1, A);
  assert_moves (A "\n" B "\n" C, "B", -1, A "\n// About B\n\n" C);
  assert_moves (C, "C", -1, "");
}

static void
test_a_record_moves_with_its_comments (void)
{
  assert_moves (HEADING A "\n" B "\n" C, "A", 2, HEADING B "\n" C "\n" A);
  assert_moves (HEADING A "\n" B "\n" C, "B", 0, HEADING B "\n" A "\n" C);
  assert_moves (A "\n" B "\n" C, "A", 1, B "\n" A "\n" C);
  assert_moves (A "\n" B "\n" C, "C", 1, A "\n" C "\n" B);
  assert_moves (C "\n# About D\nD {}", "D", 0, "# About D\nD {}\n\n" C);
}

static void
test_a_record_beside_a_damaged_one_can_change (void)
{
  assert_sets ("B {\n  Title \"open\n\nA {\n  Cost 1\n}\n", "Cost", "2",
               "B {\n  Title \"open\n\nA {\n  Cost 2\n}\n");
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/syntax/writing/a-value-changes-in-place", test_a_value_changes_in_place);
  g_test_add_func ("/syntax/writing/a-new-member-takes-the-style-of-its-record",
                   test_a_new_member_takes_the_style_of_its_record);
  g_test_add_func ("/syntax/writing/a-flag-is-its-keyword", test_a_flag_is_its_keyword);
  g_test_add_func ("/syntax/writing/list-items-repeat-their-keyword",
                   test_list_items_repeat_their_keyword);
  g_test_add_func ("/syntax/writing/a-list-item-moves-with-its-comments",
                   test_a_list_item_moves_with_its_comments);
  g_test_add_func ("/syntax/writing/a-rename-follows-the-references",
                   test_a_rename_follows_the_references);
  g_test_add_func ("/syntax/writing/what-would-not-read-back-is-refused",
                   test_what_would_not_read_back_is_refused);
  g_test_add_func ("/syntax/writing/adds-a-record", test_adds_a_record);
  g_test_add_func ("/syntax/writing/a-removed-record-leaves-the-comments-around-it",
                   test_a_removed_record_leaves_the_comments_around_it);
  g_test_add_func ("/syntax/writing/a-record-moves-with-its-comments",
                   test_a_record_moves_with_its_comments);
  g_test_add_func ("/syntax/writing/a-record-beside-a-damaged-one-can-change",
                   test_a_record_beside_a_damaged_one_can_change);
  return g_test_run ();
}
