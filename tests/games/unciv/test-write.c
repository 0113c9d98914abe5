/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "unciv-test.h"

#include "games/unciv/rules/rw-unciv-dialect.h"
#include "model/rw-value-text.h"

#define BUILDINGS "jsons/Buildings.json"

static void
test_values_follow_the_style_around_them (void)
{
  /* The record before, a path, its new value, and the record after. */
  static const char *const cases[][4] = {
    { "{name: A, cost: +060 /* dear */}", "cost", "70", "{name: A, cost: 70 /* dear */}" },
    { "{name: A, requiredTech: Fire}", "requiredTech", "Hot Air",
      "{name: A, requiredTech: Hot Air}" },
    { "{name: A, requiredTech: Fire}", "requiredTech", "a, \"b\"",
      "{name: A, requiredTech: \"a, \\\"b\\\"\"}" },
    { "{name:A}", "cost", "5", "{name:A, cost:5}" },
    { "{name: A, cost: null}", "cost", "5", "{name: A, cost: 5}" },
    { "{name: A, cost: 1, cost: 2}", "cost", "3", "{name: A, cost: 1, cost: 3}" },
    { "{name: A, cost: 1, cost: 2}", "cost", NULL, "{name: A}" },
    { "{\n  \"name\": \"A\", // first\n  \"cost\": 1\n}", "food", "2",
      "{\n  \"name\": \"A\", // first\n  \"food\": 2,\n  \"cost\": 1\n}" },
    { "{\r\n\t\"name\": \"A\"\r\n\t\"cost\": 1\r\n}", "food", "2",
      "{\r\n\t\"name\": \"A\"\r\n\t\"cost\": 1\r\n\t\"food\": 2\r\n}" },
    { "{\n\t\"name\": \"A\",\n}", "food", "2", "{\n\t\"name\": \"A\",\n\t\"food\": 2,\n}" },
    { "{\n\t\"name\": \"A\",\n\t\"cost\": 1 // why\n}", "cost", NULL,
      "{\n\t\"name\": \"A\"\n\t// why\n}" },
    { "{name: A, uniques: []}", "uniques", "[\"x\",\"y\"]", "{name: A, uniques: [\"x\", \"y\"]}" },
    { "{name: A, uniques: [a, b, c, d]}", "uniques", "[\"b\",\"d\"]",
      "{name: A, uniques: [b, d]}" },
    { "{name: A, uniques: [\n\ta, // 1\n\tb // 2\n]}", "uniques", "[\"b\",\"a\"]",
      "{name: A, uniques: [\n\tb, // 2\n\ta // 1\n]}" },
    { "{name: A, uniques: [\n\ta // 1\n]}", "uniques.1", "b",
      "{name: A, uniques: [\n\ta, // 1\n\t\"b\"\n]}" },
    { "{name: A, specialistSlots: {X: 1, Y: 2}}", "specialistSlots", "{\"Z\":1,\"Y\":2}",
      "{name: A, specialistSlots: {Z: 1, Y: 2}}" },
    { "{name: A, percentStatBonus: {gold: 5, odd: 1}}", "percentStatBonus.gold", "6",
      "{name: A, percentStatBonus: {gold: 6, odd: 1}}" },
    { "{name: A, civilopediaText: [{text: a}, {text: b, x: 1}]}", "civilopediaText.1.text", "c",
      "{name: A, civilopediaText: [{text: a}, {text: c, x: 1}]}" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *before = g_strdup_printf ("[%s]", cases[i][0]);
      g_autofree char *after = g_strdup_printf ("[%s]", cases[i][3]);
      g_autoptr (RwMod) mod = load_file (BUILDINGS, before, -1);

      set_or_unset (mod, rw_test_entity (mod, "Buildings", "A"), cases[i][1], cases[i][2]);
      g_assert_cmpstr (rw_test_text (mod, BUILDINGS), ==, after);
    }
}

static RwEntity *
add (RwMod *mod, const char *kind, const char *name, RwEntity *like, RwEntity *parent)
{
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Add");
  g_autoptr (GError) error = NULL;
  RwEntity *entity = rw_edit_add (edit, find_kind (kind), name, like, parent, &error);

  g_assert_no_error (error);
  commit (edit);
  return entity;
}

static void
move (RwMod *mod, RwEntity *entity, guint index)
{
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Move");
  g_autoptr (GError) error = NULL;

  rw_edit_move (edit, entity, index, &error);
  g_assert_no_error (error);
  commit (edit);
}

static void
test_records_follow_their_neighbours (void)
{
  static const char *const cases[][2] = {
    { "[]", "[\n\t{\n\t\t\"name\": \"B\"\n\t}\n]" },
    { "// soon", "// soon\n[\n\t{\n\t\t\"name\": \"B\"\n\t}\n]\n" },
    { "[\n  { name: A }, // one\n]", "[\n  { name: A }, // one\n  { name: \"B\" },\n]" },
    { "[\r\n    {\r\n        \"name\": \"A\"\r\n    }\r\n]",
      "[\r\n    {\r\n        \"name\": \"A\"\r\n    },\r\n    {\r\n        \"name\": \"B\"\r\n    "
      "}\r\n]" },
    { "[\n\t{name: Z}\n\n\t{name: A}\n]", "[\n\t{name: Z}\n\n\t{name: A}\n\n\t{name: \"B\"}\n]" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RwMod) mod = load_file (BUILDINGS, cases[i][0], -1);
      RwEntity *entity = add (mod, "Buildings", "B", NULL, NULL);

      g_assert_cmpstr (rw_test_text (mod, BUILDINGS), ==, cases[i][1]);
      if (i < 2)
        continue;

      g_autoptr (RwEdit) edit = rw_edit_new (mod, "Remove");

      g_assert_true (rw_edit_remove (edit, entity, NULL));
      commit (edit);
      g_assert_cmpstr (rw_test_text (mod, BUILDINGS), ==, cases[i][0]);
    }
}

static void
test_a_record_moves_with_its_comments (void)
{
  static const char before[] =
      "[\n\t// Early\n\n\t// About A\n\t{name: A}, // a\n\t{name: B},\n\t{name: C} // c\n]";
  g_autoptr (RwMod) mod = load_file (BUILDINGS, before, -1);
  RwEntity *first = rw_test_entity (mod, "Buildings", "A");

  move (mod, first, 2);
  g_assert_cmpstr (
      rw_test_text (mod, BUILDINGS), ==,
      "[\n\t// Early\n\n\t{name: B},\n\t{name: C}, // c\n\t// About A\n\t{name: A} // a\n]");
  g_assert_cmpuint (rw_entity_get_index (first), ==, 2);
  move (mod, first, 0);
  g_assert_cmpstr (rw_test_text (mod, BUILDINGS), ==, before);
}

static void
test_a_branch_keeps_its_finisher_last_and_named (void)
{
  g_autoptr (RwMod) mod = load_file ("jsons/Policies.json", "[]", -1);
  RwEntity *branch = add (mod, "Policies", "Way", NULL, NULL);
  RwEntity *step = add (mod, "Policies", "Step", NULL, branch);

  g_assert_true (rw_entity_get_parent (step) == branch);
  g_assert_cmpint (rw_value_get_integer (rw_entity_get_record (step), "row"), ==, 1);
  rw_test_set (mod, "Policies", "Way", "name", "Path");
  g_assert_cmpstr (rw_entity_get_name (rw_test_entity (mod, "Policies", "#3")), ==,
                   "Path Complete");
}

static void
test_a_tech_gets_a_column_and_a_free_row (void)
{
  g_autoptr (RwMod) mod = load_file ("jsons/Eras.json", "[{name: Dawn}]", -1);
  RwEntity *first = add (mod, "Techs", "Fire", NULL, NULL);
  RwEntity *second = add (mod, "Techs", "Smoke", first, NULL);
  RwEntity *column = add (mod, "TechColumns", NULL, NULL, NULL);

  g_assert_true (rw_entity_get_parent (first) == rw_entity_get_parent (second));
  g_assert_cmpint (rw_value_get_integer (rw_entity_get_record (second), "row"), ==, 2);
  g_assert_cmpint (rw_value_get_integer (rw_entity_get_record (column), "columnNumber"), ==, 1);
  g_assert_cmpstr (rw_value_get_text (rw_entity_get_record (column), "era"), ==, "Dawn");
  g_assert_true (rw_entity_get_parent (add (mod, "Techs", "Ash", NULL, column)) == column);
}

/* Random edits */

static const char *
pick (GRand *random, const char *const *choices)
{
  return choices[g_rand_int_range (random, 0, (gint32) g_strv_length ((GStrv) choices))];
}

#define PICK(random, ...) pick (random, (const char *const[]){ __VA_ARGS__, NULL })

/* Writes items in any layout that the game takes, and numbers the comments between them. */
static void
write_items (GRand *random, GString *out, const char *brackets, guint n_items,
             void (*write) (GRand *, GString *, guint))
{
  g_string_append_c (out, brackets[0]);
  g_string_append (out, PICK (random, "", " ", "\n\t", " // note\n"));

  for (guint i = 0; i < n_items; i++)
    {
      write (random, out, i);
      if (i + 1 < n_items)
        g_string_append (out,
                         PICK (random, ",", ", ", ",\n\t", ",\n\t", "\n", ",\n\n", " /* note */, ",
                               ", // note\n\t", " // note\n", "\n\t, ", ",\r\n// note\r\n"));
    }

  g_string_append (out, n_items > 0 ? PICK (random, "", " ", "\n", ",\n", ",", " // note\n") : "");
  g_string_append_c (out, brackets[1]);
}

static void
write_word (GRand *random, GString *out, guint index)
{
  g_string_append (out, PICK (random, "a", "\"b\"", "c", "\"d\""));
}

static void
write_member (GRand *random, GString *out, guint index)
{
  static const char *const members[] = { "name: N", "\"cost\": 1", "uniques: ", "\"odd\" : x",
                                         "specialistSlots: {a: 1, b: 2}" };

  g_string_append (out, members[index]);
  if (index == 2)
    write_items (random, out, "[]", (guint) g_rand_int_range (random, 0, 5), write_word);
}

static void
write_building (GRand *random, GString *out, guint index)
{
  write_items (random, out, "{}", (guint) g_rand_int_range (random, 1, 6), write_member);
}

static guint
count_notes (const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, "note", -1);

  return g_strv_length (parts);
}

/* Returns whether the edit may have taken comments away. */
static gboolean
edit_at_random (GRand *random, RwMod *mod, RwEdit *edit, GError **error)
{
  const RwKind *kind = find_kind ("Buildings");
  gint32 count = (gint32) rw_mod_count (mod, kind);
  RwEntity *entity = rw_mod_get_entity (mod, kind, (guint) g_rand_int_range (random, 0, count));
  g_autofree char *name = rw_mod_dup_free_name (mod, kind, "New");
  const char *field = PICK (random, "cost", "food", "uniques", "specialistSlots");

  switch (g_rand_int_range (random, 0, 8))
    {
    case 0:
      rw_edit_add (edit, kind, name, g_rand_boolean (random) ? entity : NULL, NULL, error);
      return FALSE;
    case 1:
      return count > 1 && rw_edit_remove (edit, entity, error);
    case 2:
      rw_edit_move (edit, entity, (guint) g_rand_int_range (random, 0, count), error);
      return FALSE;
    case 3:
      return rw_edit_set (edit, entity, field, NULL, error);
    case 4:
      rw_edit_set_text (edit, entity, "specialistSlots",
                        PICK (random, "{}", "{\"c\":1}", "{\"b\":3,\"d\":1,\"e\":2}", "{\"a\":1}"),
                        error);
      return FALSE;
    case 5:
      rw_edit_set_text (edit, entity, PICK (random, "cost", "food", "cityHealth"),
                        PICK (random, "2", "-30"), error);
      return FALSE;
    default:
      rw_edit_set_text (edit, entity, "uniques",
                        PICK (random, "[]", "a", "d,c,b,a", "b,e,f", "a,b,c,d,e", "e,c", "c,c,a"),
                        error);
      return FALSE;
    }
}

static void
test_random_edits_read_back_and_undo (void)
{
  for (guint32 seed = 0; seed < (g_test_thorough () ? 20000 : 150); seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (GString) original = g_string_new (NULL);

      write_items (random, original, "[]", 3, write_building);

      g_autoptr (RwMod) mod = load_file (BUILDINGS, original->str, -1);

      for (guint step = 0; step < 8; step++)
        {
          g_autofree char *before = g_strdup (rw_test_text (mod, BUILDINGS));
          g_autoptr (RwEdit) edit = rw_edit_new (mod, "Edit");
          g_autoptr (GError) error = NULL;
          gboolean removes = edit_at_random (random, mod, edit, &error);

          if (error != NULL || !rw_edit_commit (edit, &error)
              || rw_mod_count_findings (mod, RW_SEVERITY_ERROR) > 0
              || (!removes && count_notes (rw_test_text (mod, BUILDINGS)) != count_notes (before)))
            g_error ("Seed %u: %s\n%s\nbecame\n%s", seed, error != NULL ? error->message : "",
                     before, rw_test_text (mod, BUILDINGS));
        }

      rw_test_assert_fresh (mod);
      while (rw_history_get_undo_label (rw_mod_get_history (mod)) != NULL)
        rw_mod_undo (mod);
      g_assert_cmpstr (rw_test_text (mod, BUILDINGS), ==, original->str);
    }
}

/* Reading only the touched part must end as reading it all does, whatever is typed. */
static void
test_typing_in_the_text_ends_as_a_fresh_load (void)
{
  for (guint32 seed = 0; seed < (g_test_thorough () ? 5000 : 60); seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (GString) original = g_string_new (NULL);

      write_items (random, original, "[]", 6, write_building);

      g_autoptr (RwMod) mod = load_file (BUILDINGS, original->str, -1);
      RwDocument *document = rw_mod_find_document (mod, BUILDINGS);

      for (guint step = 0; step < 6; step++)
        {
          g_autoptr (RwEdit) edit = rw_edit_new (mod, "Type");
          gsize offset =
              (gsize) g_rand_int_range (random, 0, (gint32) rw_document_get_length (document));

          rw_edit_splice (edit, document, offset, g_rand_boolean (random) ? 1 : 0,
                          PICK (random, "", "\"", "{", "}", "[", "]", ",", ":", "/*", "*/", "//",
                                "\n", "x", "\\"),
                          -1);
          commit (edit);
          g_test_message ("Seed %u:\n%s", seed, rw_document_get_text (document));
          rw_test_assert_fresh (mod);
        }
    }
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/unciv/write/values-follow-the-style-around-them",
                   test_values_follow_the_style_around_them);
  g_test_add_func ("/unciv/write/records-follow-their-neighbours",
                   test_records_follow_their_neighbours);
  g_test_add_func ("/unciv/write/a-record-moves-with-its-comments",
                   test_a_record_moves_with_its_comments);
  g_test_add_func ("/unciv/write/a-branch-keeps-its-finisher-last-and-named",
                   test_a_branch_keeps_its_finisher_last_and_named);
  g_test_add_func ("/unciv/write/a-tech-gets-a-column-and-a-free-row",
                   test_a_tech_gets_a_column_and_a_free_row);
  g_test_add_func ("/unciv/write/random-edits-read-back-and-undo",
                   test_random_edits_read_back_and_undo);
  g_test_add_func ("/unciv/write/typing-in-the-text-ends-as-a-fresh-load",
                   test_typing_in_the_text_ends_as_a_fresh_load);
  return g_test_run ();
}
