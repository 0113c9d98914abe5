/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/rules/rw-gn-layout.h"
#include "model/rw-value-text.h"
#include "rules.h"
#include "util/rw-random.h"

#define PICK(random, array) (array)[rw_random_below (random, G_N_ELEMENTS (array))]

static gboolean
one_in (RwRandom *random, guint n)
{
  return rw_random_below (random, n) == 0;
}

static void
respell_line (GString *out, const char *line, const char *newline, RwRandom *random)
{
  static const char *const commas[] = { ",", ", ", " ,\t" };
  static const char *const endings[] = { "", "", "", ",", "  ", " ; 1, 2" };
  g_auto (GStrv) items = g_strsplit (line, ",", -1);
  g_autofree char *joined = g_strjoinv (PICK (random, commas), items);

  if (one_in (random, 8))
    g_string_append_printf (out, "; 5%s", newline);
  g_string_append_printf (out, "%s%s%s%s", one_in (random, 8) ? "\t" : "", joined,
                          PICK (random, endings), newline);
}

/* Writes a plain file as a person might, with empty lines at a record's end left blank or out. */
static GString *
respell (GBytes *plain, const RwGnLayout *layout, RwRandom *random)
{
  static const char *const newlines[] = { "\n", "\r\n", "\r" };
  const char *newline = PICK (random, newlines);
  g_autofree char *text = g_convert (g_bytes_get_data (plain, NULL), g_bytes_get_size (plain),
                                     "UTF-8", "ISO-8859-1", NULL, NULL, NULL);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  GString *out = g_string_new (NULL);

  for (char **record = lines; record[1] != NULL; record += layout->n_slots)
    {
      guint n_lines = layout->n_slots;

      while (g_str_equal (record[n_lines - 1], "-") && !one_in (random, 3))
        n_lines--;
      for (guint i = 0; i < n_lines; i++)
        if (g_str_equal (record[i], "-") && one_in (random, 2))
          g_string_append (out, newline);
        else
          respell_line (out, record[i], newline, random);
      while (one_in (random, 2))
        g_string_append (out, newline);
    }

  return g_string_append (out, one_in (random, 3) ? "\x1a" : "");
}

static RwFileSet *
respell_mod (RwMod *mod, RwRandom *random)
{
  g_autoptr (RwFileSet) plain = rw_mod_export (mod, "amiga", NULL, NULL);
  RwFileSet *files = rw_file_set_new ();

  for (RwGnKind i = 0; i < RW_GN_N_KINDS; i++)
    {
      const RwKind *kind = rw_gn_get_kind (mod, i);

      rw_file_set_take_string (
          files, kind->file,
          respell (rw_file_set_lookup (plain, kind->file), rw_gn_layout_get (kind), random));
    }

  return files;
}

static void
assert_unchanged (RwMod *mod, RwFileSet *files)
{
  for (guint i = 0; i < rw_file_set_get_size (files); i++)
    {
      g_autoptr (GBytes) bytes = rw_mod_read_file (mod, rw_file_set_get_path (files, i), NULL);

      g_assert_true (g_bytes_equal (bytes, rw_file_set_get_bytes (files, i)));
    }
}

static void
test_any_spelling_reads_alike (void)
{
  g_autoptr (RwMod) dawn = load_example ("dawn", NULL);
  RwRandom random = { 1 };

  for (int round = 0; round < 10; round++)
    {
      g_autoptr (RwFileSet) files = respell_mod (dawn, &random);
      g_autoptr (RwMod) mod = load_files (files);

      assert_findings (mod, "");
      assert_same_data (mod, dawn);
      assert_unchanged (mod, files);
    }
}

/* Makes one edit, chosen by @random alone, so that two spellings of a mod get the same. */
static void
edit_at_random (RwMod *mod, RwRandom random)
{
  RwGnKind which = rw_random_below (&random, RW_GN_N_KINDS);
  const RwKind *kind = rw_gn_get_kind (mod, which);
  guint count = rw_gn_count (mod, which);
  RwEntity *entity = rw_gn_get_entity (mod, which, rw_random_below (&random, count));
  RwEntity *other = rw_gn_get_entity (mod, which, rw_random_below (&random, count));
  const RwField *field =
      kind->record->fields[1 + rw_random_below (&random, kind->record->n_fields - 1)];
  g_autofree char *name = g_strdup_printf ("%uth Név", rw_random_below (&random, 1000000));
  g_autoptr (RwValue) value = rw_value_copy (rw_entity_get_value (other, field->id));
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Edit");
  g_autoptr (GError) error = NULL;

  switch (rw_random_below (&random, 10))
    {
    case 0:
      rw_edit_add (edit, kind, name, one_in (&random, 2) ? entity : NULL, NULL, &error);
      break;
    case 1:
      rw_edit_remove (edit, entity, &error);
      break;
    case 2:
      rw_edit_move (edit, entity, rw_entity_get_index (other), &error);
      break;
    case 3:
      rw_edit_rename (edit, entity, name, FALSE, &error);
      break;
    default:
      rw_edit_set (edit, entity, field->id, value, &error);
    }

  g_assert_no_error (error);
  rw_edit_commit (edit, &error);
  g_assert_no_error (error);
}

static void
undo_all (RwMod *mod)
{
  while (rw_history_get_undo_label (rw_mod_get_history (mod)) != NULL)
    rw_mod_undo (mod);
}

static void
test_edits_agree_and_undo (void)
{
  for (guint64 seed = 0; seed < (g_test_thorough () ? 100 : 3); seed++)
    {
      RwRandom random = { seed };
      g_autoptr (RwMod) tidy = load_example ("dawn", NULL);
      g_autoptr (RwFileSet) files = respell_mod (tidy, &random);
      g_autoptr (RwMod) mod = load_files (files);

      for (int step = 1; step <= 120; step++)
        {
          RwRandom choice = { rw_random_next (&random) };

          edit_at_random (tidy, choice);
          edit_at_random (mod, choice);
          if (step % 40 == 0)
            rw_test_assert_fresh (mod);
        }
      assert_same_data (mod, tidy);
      assert_places (mod, "syntax", "");

      undo_all (mod);
      assert_unchanged (mod, files);
      rw_test_assert_fresh (mod);
    }
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/properties/any-spelling-reads-alike", test_any_spelling_reads_alike);
  g_test_add_func ("/properties/edits-agree-and-undo", test_edits_agree_and_undo);
  return g_test_run ();
}
