/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Random edits of random layouts. Each round has its own seed, which a failure prints. */

#include "block-game.h"
#include "model/rw-value-text.h"

#define N_ROUNDS 300
#define N_EDITS 12

#define PICK(random, array) (array)[g_rand_int_range (random, 0, G_N_ELEMENTS (array))]

static const char *const members[] = {
  "Needs R0", "needs R1",     "Cost 5",       "Rate 0.25", "Title \"a # {b\"",
  "Secret",   "WorksOn: Sea", "WorksOn:Land", "Stage {}",  "Stage { Food 1 Shared }",
};

static const char *const changes[][2] = {
  { "Needs", "R1, R0" }, { "Needs", "R0, R2, R1" },
  { "Needs", "R1" },     { "Needs", NULL },
  { "Cost", "77" },      { "Cost", NULL },
  { "Rate", "1.5" },     { "Title", "} // x" },
  { "Title", NULL },     { "Secret", "true" },
  { "Secret", NULL },    { "WorksOn", "Land, Sea" },
  { "Bonus.Gold", "3" }, { "Bonus.Shared", "true" },
  { "Bonus", NULL },     { "Stage", "[{\"Gold\": 4}, {\"Food\": 1, \"Shared\": true}]" },
};

/* Every comment has a number of its own, and a “!” that nothing else has. */
static void
append_gap (GString *text, GRand *random, guint *n_comments)
{
  static const char *const gaps[] = { " ", "\t", "\n", "\n  ", "\n  ", "\n\n  " };
  static const char *const comments[] = { " #", " //", "\n#", "\n\n  //" };

  if (g_rand_int_range (random, 0, 5) == 0)
    g_string_append_printf (text, "%s !%u;\n", PICK (random, comments), (*n_comments)++);
  g_string_append (text, PICK (random, gaps));
}

static GString *
invent_file (GRand *random, guint *n_comments)
{
  GString *text = g_string_new (NULL);

  for (int i = 0, n_records = g_rand_int_range (random, 3, 6); i < n_records; i++)
    {
      g_string_append_printf (text, "R%d {", i);
      for (int n = g_rand_int_range (random, 0, 7); n > 0; n--)
        {
          append_gap (text, random, n_comments);
          g_string_append (text, PICK (random, members));
        }
      append_gap (text, random, n_comments);
      g_string_append_c (text, '}');
      append_gap (text, random, n_comments);
    }

  if (g_rand_boolean (random))
    g_string_replace (text, "\n", "\r\n", 0);
  return text;
}

/* Makes one edit in @mod, and the same in @records, which say what it should then hold. */
static void
edit_at_random (RwMod *mod, GPtrArray *records, GRand *random, gboolean *removed)
{
  const RwKind *kind = rw_mod_get_schema (mod)->kinds;
  guint index = g_rand_int_range (random, 0, (int) records->len);
  RwEntity *entity = rw_mod_get_entity (mod, kind, index);
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Random");
  g_autoptr (GError) error = NULL;
  int action = g_rand_int_range (random, 0, 10);

  if (action == 0 && records->len > 1)
    {
      *removed = rw_edit_remove (edit, entity, &error);
      g_ptr_array_remove_index (records, index);
    }
  else if (action == 1)
    {
      g_autofree char *name = g_strdup_printf ("N%u", g_rand_int (random));
      RwValue *copy = rw_value_copy (records->pdata[index]);

      rw_edit_add (edit, kind, name, entity, NULL, &error);
      rw_value_set_path (copy, "name", rw_value_new_text (name, -1));
      g_ptr_array_insert (records, (int) index + 1, copy);
    }
  else if (action <= 3)
    {
      int target = g_rand_int_range (random, 0, (int) records->len);

      rw_edit_move (edit, entity, target, &error);
      g_ptr_array_insert (records, target, g_ptr_array_steal_index (records, index));
    }
  else
    {
      const char *const *change = PICK (random, changes);
      const RwField *field = rw_field_find_path (kind->record, change[0]);
      RwValue *value = change[1] != NULL ? rw_value_parse (field, change[1], NULL) : NULL;

      rw_edit_set (edit, entity, change[0], value, &error);
      rw_value_set_path (records->pdata[index], change[0], value);
    }

  g_assert_no_error (error);
  rw_edit_commit (edit, &error);
  g_assert_no_error (error);
}

static void
assert_holds (RwMod *mod, GPtrArray *records)
{
  const RwKind *kind = rw_mod_get_schema (mod)->kinds;
  g_autofree char *findings = rw_test_describe_findings (mod);

  g_assert_cmpuint (rw_mod_count (mod, kind), ==, records->len);
  for (guint i = 0; i < records->len; i++)
    g_assert_true (rw_value_equal (rw_entity_get_record (rw_mod_get_entity (mod, kind, i)),
                                   records->pdata[i]));

  g_assert_null (strstr (findings, "syntax"));
  g_assert_null (strstr (findings, "unknown-field"));
  rw_test_assert_fresh (mod);
}

static void
test_edits_read_back_keep_comments_and_undo (void)
{
  for (guint seed = 0; seed < N_ROUNDS; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      guint n_comments = 0;
      g_autoptr (GString) text = invent_file (random, &n_comments);
      g_autoptr (RwMod) mod = block_game_load (text->str);
      g_autoptr (GPtrArray) records =
          g_ptr_array_new_with_free_func ((GDestroyNotify) rw_value_free);
      const RwKind *kind = rw_mod_get_schema (mod)->kinds;
      gboolean removed = FALSE;

      g_test_message ("Seed %u", seed);
      for (guint i = 0; i < rw_mod_count (mod, kind); i++)
        g_ptr_array_add (records,
                         rw_value_copy (rw_entity_get_record (rw_mod_get_entity (mod, kind, i))));

      for (guint i = 0; i < N_EDITS; i++)
        {
          edit_at_random (mod, records, random, &removed);
          assert_holds (mod, records);
        }

      /* Only a removed record takes the comments within it along. */
      for (guint i = 0; !removed && i < n_comments; i++)
        {
          g_autofree char *comment = g_strdup_printf ("!%u;", i);

          g_assert_nonnull (strstr (rw_test_text (mod, CRAFTS), comment));
        }

      while (rw_history_get_undo_label (rw_mod_get_history (mod)) != NULL)
        rw_mod_undo (mod);
      g_assert_cmpstr (rw_test_text (mod, CRAFTS), ==, text->str);
    }
}

static void
test_typing_reads_like_a_fresh_file (void)
{
  static const char *const keys[] = { "{", "}", "\"", "#", "/", ":", "\n", " ", "x", "5", "“", "" };

  for (guint seed = 0; seed < N_ROUNDS; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      guint n_comments = 0;
      g_autoptr (GString) text = invent_file (random, &n_comments);
      g_autoptr (RwMod) mod = block_game_load (text->str);
      RwDocument *document = rw_mod_find_document (mod, CRAFTS);

      g_test_message ("Seed %u", seed);
      for (guint i = 0; i < N_EDITS; i++)
        {
          const char *now = rw_document_get_text (document);
          const char *at = g_utf8_offset_to_pointer (
              now, g_rand_int_range (random, 0, (int) g_utf8_strlen (now, -1)));
          gsize length = g_rand_boolean (random) ? g_utf8_next_char (at) - at : 0;
          g_autoptr (RwEdit) edit = rw_edit_new (mod, "Type");

          rw_edit_splice (edit, document, at - now, length, PICK (random, keys), -1);
          g_assert_true (rw_edit_commit (edit, NULL));
          rw_test_assert_fresh (mod);
        }
    }
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/syntax/properties/edits-read-back-keep-comments-and-undo",
                   test_edits_read_back_keep_comments_and_undo);
  g_test_add_func ("/syntax/properties/typing-reads-like-a-fresh-file",
                   test_typing_reads_like_a_fresh_file);
  return g_test_run ();
}
