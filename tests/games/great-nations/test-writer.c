/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules.h"
#include "util/rw-error.h"

static const RwKind *
get_kind (const char *id)
{
  return rw_schema_find_kind (rw_game_get_schema (&rw_game_great_nations), id);
}

static void
test_set (void)
{
  static const struct
  {
    const char *kind;
    const char *field;
    const char *value;
    const char *before;
    const char *after;
  } cases[] = {
    { "invention", "points", "30", "A\r\n\t+2  ; cheap\r\n", "A\r\n\t+30  ; cheap\r\n" },
    { "invention", "points", "30", "A\ntwenty ; x\n-\n-\n", "A\n30 ; x\n-\n-\n" },
    { "invention", "name", "A", "1\n-\n-\n", "A\n1\n-\n-\n" },
    { "invention", "unlocks", "x,Q,z", "A\n1\nx ,y,  z, ; c\n", "A\n1\nx ,Q,  z, ; c\n" },
    { "invention", "unlocks", "x,y,z", "A\n1\nx, y ; c\n", "A\n1\nx, y, z ; c\n" },
    { "invention", "unlocks", "w,x", "A\n1\nx\n", "A\n1\nw,x\n" },
    { "invention", "unlocks", "x,z", "A\n1\nx, y, z\n", "A\n1\nx, z\n" },
    { "invention", "unlocks", "y", "A\n1\nx, y\n", "A\n1\ny\n" },
    { "invention", "unlocks", "", "A\n1\nx ; c\ny\n", "A\n1\n- ; c\ny\n" },
    { "invention", "unlocks", "x", "A\n1\n\ny\n", "A\n1\nx\ny\n" },
    { "invention", "unlocks", "x", "A\n1\n\nB\n2\n", "A\n1\nx\n\nB\n2\n" },
    { "invention", "obsoletes", "y", "A\n1\n\n\n\nB\n2\n", "A\n1\n\ny\n\nB\n2\n" },
    { "invention", "obsoletes", "y", "A\r\n1 ; c\x1a", "A\r\n1 ; c\r\n-\r\ny\x1a" },
    { "invention", "obsoletes", "y", "A\n1\n\n; Next\n\nB\n2\n", "A\n1\n-\ny\n\n; Next\n\nB\n2\n" },
    { "building", "gold", "%7", "A\n1\n0, 0, 5%\n0,0,0\n0,0\n0,0,0,0\n0,0",
      "A\n1\n0, 0, 7%\n0,0,0\n0,0\n0,0,0,0\n0,0" },
    { "building", "gold", "^2", "A\n1\n4, 0\n0,0,0\n0,0\n0,0,0,0\n0,0",
      "A\n1\n4, 0, ^2\n0,0,0\n0,0\n0,0,0,0\n0,0" },
    { "unit", "carries", "A", UNIT_NUMBERS "A\n", UNIT_NUMBERS "A\n-\n-\nA\n" },
    { "work", "sound", "dig", "a\nA\n\nA,1,0,0,0\n", "a\nA\ndig\nA,1,0,0,0\n" },
    { "work", "letter", "5", "a\nA\n-\nA,1,0,0,0\n", "a\nA\n-\n5,1,0,0,0\n" },
    { "nation", "leader", "", "A , Al\n0,0\n", "A , -\n0,0\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const char *path = get_kind (cases[i].kind)->file;
      g_autoptr (RwMod) mod = load_file (path, cases[i].before);

      rw_test_set (mod, cases[i].kind, "#1", cases[i].field, cases[i].value);
      g_assert_cmpstr (rw_test_text (mod, path), ==, cases[i].after);
      rw_test_assert_fresh (mod);
    }
}

static void
test_refuses_what_would_not_read_back (void)
{
  static const char *const cases[][3] = {
    { "unit", "name", "747" },
    { "unit", "name", "A, B" },
    { "unit", "name", "A;B" },
    { "unit", "name", "-" },
    { "unit", "name", "" },
    { "unit", "attack-sound", "%5" },
    { "unit", "attack-sound", "a\nb" },
    { "work", "name", "5" },
    { "work", "letter", "," },
    { "work", "letter", ";" },
    { "work", "letter", "" },
    { "work", "title", "a," },
    { "nation", "leader", "14" },
    { "nation", "towns", "Rome,1984" },
    { "nation", "towns", "[\"A,B\"]" },
  };
  g_autoptr (RwMod) mod = load_example ("empty", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RwEdit) edit = rw_edit_new (mod, "Set");
      g_autoptr (GError) error = NULL;

      g_test_message ("%s = %s", cases[i][1], cases[i][2]);
      g_assert_false (rw_edit_set_text (edit, rw_test_entity (mod, cases[i][0], "#1"), cases[i][1],
                                        cases[i][2], &error));
      g_assert_true (error->domain == RW_ERROR);
    }
  g_assert_false (rw_mod_is_modified (mod));
}

static void
test_add_then_remove (void)
{
  static const char *const cases[][2] = {
    { "", "N\n10\n-\n-\n" },
    { "A\n1", "A\n1\n\nN\n10\n-\n-" },
    { "A\r\n1\r\n; end\r\n\r\n\x1a", "A\r\n1\r\n; end\r\n\r\nN\r\n10\r\n-\r\n-\r\n\r\n\x1a" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RwMod) mod = load_file ("tech.txt", cases[i][0]);
      g_autoptr (RwEdit) edit = rw_edit_new (mod, "Add");
      RwEntity *added = rw_edit_add (edit, get_kind ("invention"), "N", NULL, NULL, NULL);

      g_assert_cmpstr (rw_test_text (mod, "tech.txt"), ==, cases[i][1]);
      g_assert_true (rw_edit_remove (edit, added, NULL) && rw_edit_commit (edit, NULL));
      g_assert_cmpstr (rw_test_text (mod, "tech.txt"), ==, cases[i][0]);
    }
}

static void
test_every_kind_can_start_its_file (void)
{
  g_autoptr (RwMod) mod = load_file ("readme", "");
  const RwSchema *schema = rw_mod_get_schema (mod);
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Add");

  for (guint i = 0; i < schema->n_kinds; i++)
    g_assert_nonnull (rw_edit_add (edit, &schema->kinds[i], schema->kinds[i].id, NULL, NULL, NULL));
  g_assert_true (rw_edit_commit (edit, NULL));

  assert_places (mod, "syntax", "");
  assert_places (mod, "bad-value", "");
  rw_test_assert_fresh (mod);
}

static void
move (RwMod *mod, const char *name, guint index)
{
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Move");

  g_assert_true (rw_edit_move (edit, rw_test_entity (mod, "invention", name), index, NULL)
                 && rw_edit_commit (edit, NULL));
}

static void
test_move_takes_comments (void)
{
  const char *before = "; Title\n\nA\n1\n\n; On B\nB\n2 ; dear\nA\n\nC\n3";
  g_autoptr (RwMod) mod = load_file ("tech.txt", before);

  move (mod, "B", 2);
  g_assert_cmpstr (rw_test_text (mod, "tech.txt"), ==,
                   "; Title\n\nA\n1\n\nC\n3\n\n; On B\nB\n2 ; dear\nA");
  move (mod, "B", 0);
  g_assert_cmpstr (rw_test_text (mod, "tech.txt"), ==,
                   "; Title\n\n; On B\nB\n2 ; dear\nA\n\nA\n1\n\nC\n3");
  move (mod, "B", 1);
  g_assert_cmpstr (rw_test_text (mod, "tech.txt"), ==, before);
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/writer/set", test_set);
  g_test_add_func ("/writer/refuses-what-would-not-read-back",
                   test_refuses_what_would_not_read_back);
  g_test_add_func ("/writer/add-then-remove", test_add_then_remove);
  g_test_add_func ("/writer/every-kind-can-start-its-file", test_every_kind_can_start_its_file);
  g_test_add_func ("/writer/move-takes-comments", test_move_takes_comments);
  return g_test_run ();
}
