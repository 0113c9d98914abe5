/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rw-recovery.h"
#include "model/rw-settings.h"
#include "rw-test.h"
#include "util/rw-error.h"
#include <string.h>

#define TECH "A\n1\nB, c ; note\n-\n\nB\n2\nC\n-\n\nC\n3\n-\n-\n"

static RwMod *
load (void)
{
  return rw_test_load (rw_games_find ("great-nations", NULL), "tech.txt", TECH, NULL);
}

static void
count_cb (guint *count)
{
  ++*count;
}

static void
test_rename_is_one_step (void)
{
  RwMod *mod = load ();
  RwEntity *c = rw_test_entity (mod, "invention", "C");
  guint n_changes = 0;

  g_signal_connect_swapped (mod, "changed", G_CALLBACK (count_cb), &n_changes);
  rw_test_set (mod, "invention", "C", "name", "Clay");
  g_assert_cmpstr (rw_test_text (mod, "tech.txt"), ==,
                   "A\n1\nB, Clay ; note\n-\n\nB\n2\nClay\n-\n\nClay\n3\n-\n-\n");
  g_assert_cmpstr (rw_entity_get_name (c), ==, "Clay");
  g_assert_cmpuint (n_changes, ==, 1);
  g_assert_true (rw_mod_is_modified (mod));

  rw_mod_undo (mod);
  g_assert_cmpstr (rw_test_text (mod, "tech.txt"), ==, TECH);
  g_assert_cmpstr (rw_entity_get_name (c), ==, "C");
  g_assert_false (rw_mod_is_modified (mod));
  g_assert_finalize_object (mod);
}

static void
test_abandoned_edit_leaves_nothing (void)
{
  g_autoptr (RwMod) mod = load ();
  g_autoptr (GError) error = NULL;
  RwEdit *edit = rw_edit_new (mod, "Edit");

  g_assert_true (rw_edit_rename (edit, rw_test_entity (mod, "invention", "C"), "D", FALSE, NULL));
  g_assert_false (
      rw_edit_rename (edit, rw_test_entity (mod, "invention", "B"), "a", FALSE, &error));
  g_assert_error (error, RW_ERROR, RW_ERROR_REFUSED);
  rw_edit_free (edit);

  g_assert_cmpstr (rw_test_text (mod, "tech.txt"), ==, TECH);
  g_assert_null (rw_history_get_undo_label (rw_mod_get_history (mod)));
}

static void
test_retarget_repeats_nothing (void)
{
  g_autoptr (RwMod) mod = load ();
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Delete");
  RwEntity *b = rw_test_entity (mod, "invention", "B");

  g_assert_true (rw_edit_retarget (edit, b, rw_test_entity (mod, "invention", "C"), NULL)
                 && rw_edit_remove (edit, b, NULL) && rw_edit_commit (edit, NULL));
  g_assert_cmpuint (
      rw_entity_get_value (rw_test_entity (mod, "invention", "A"), "unlocks")->n_children, ==, 1);
  rw_test_assert_fresh (mod);
}

static void
test_settings_exist_only_when_needed (void)
{
  g_autoptr (RwMod) mod = load ();
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Settings");

  g_assert_true (rw_edit_set_setting (edit, "order", "stated", NULL));
  g_assert_cmpstr (rw_value_get_text (rw_mod_get_settings (mod), "order"), ==, "stated");
  g_assert_true (rw_edit_set_setting (edit, "order", "examples", NULL)
                 && rw_edit_commit (edit, NULL));
  g_assert_false (rw_mod_is_modified (mod));
}

static void
test_settings_of_version_1 (void)
{
  g_autofree char *xml = rw_test_read (RW_SOURCE_DIR, "tests/model/version-1/rulewright.xml");
  g_autoptr (RwMod) mod = rw_test_load (rw_games_find ("great-nations", NULL), "tech.txt", TECH,
                                        RW_SETTINGS_FILE, xml, NULL);
  g_autoptr (RwMod) plain = load ();
  g_autofree char *findings = rw_test_describe_findings (mod);
  g_autofree char *plain_findings = rw_test_describe_findings (plain);

  g_assert_cmpstr (rw_value_get_text (rw_mod_get_settings (mod), "order"), ==, "stated");
  g_assert_nonnull (strstr (plain_findings, "special-invention"));
  g_assert_null (strstr (findings, "special-invention"));
  g_assert_null (strstr (findings, "bad-settings"));
}

static void
test_newer_settings_are_refused (void)
{
  g_autofree char *folder = rw_test_make_folder ("mod");
  g_autoptr (GError) error = NULL;

  rw_test_write (folder, RW_SETTINGS_FILE, "<rulewright version='2' game='great-nations'/>", -1);
  g_assert_null (rw_games_open (folder, NULL, NULL, &error));
  g_assert_error (error, RW_ERROR, RW_ERROR_TOO_NEW);
}

static void
test_settings_take_no_entities (void)
{
  g_autoptr (RwMod) mod = rw_test_load (rw_games_find ("great-nations", NULL), RW_SETTINGS_FILE,
                                        "<!DOCTYPE r [<!ENTITY x 'stated'>]><rulewright><setting "
                                        "name='order' value='&x;'/></rulewright>",
                                        NULL);
  g_autofree char *findings = rw_test_describe_findings (mod);

  g_assert_nonnull (strstr (findings, "rulewright.xml:1:1 bad-settings"));
  g_assert_cmpstr (rw_value_get_text (rw_mod_get_settings (mod), "order"), ==, "examples");
}

static void
test_recovery_of_version_1 (void)
{
  g_autoptr (RwMod) mod = load ();
  g_autoptr (GBytes) stored =
      rw_read_file (RW_SOURCE_DIR "/tests/model/version-1/edits.recovery", G_MAXSIZE, NULL);

  rw_test_set (mod, "invention", "A", "points", "7");

  g_autoptr (RwUnsaved) unsaved = rw_unsaved_new (mod, NULL);
  g_autoptr (GBytes) written = rw_unsaved_write (unsaved);
  GBytes *both[] = { written, stored };

  for (guint i = 0; i < G_N_ELEMENTS (both); i++)
    {
      g_autoptr (RwRecovery) recovery = rw_recovery_read (both[i], NULL);
      GBytes *original = rw_file_set_lookup (recovery->originals, "tech.txt"),
             *changed = rw_file_set_lookup (recovery->changes, "tech.txt");

      g_assert_cmpstr (recovery->game, ==, "great-nations");
      g_assert_cmpmem (g_bytes_get_data (original, NULL), g_bytes_get_size (original), TECH,
                       strlen (TECH));
      g_assert_cmpmem (g_bytes_get_data (changed, NULL), g_bytes_get_size (changed),
                       rw_test_text (mod, "tech.txt"), strlen (TECH));
    }

  for (gsize size = 0; size < g_bytes_get_size (written); size++)
    {
      g_autoptr (GBytes) cut = g_bytes_new_from_bytes (written, 0, size);
      g_autoptr (GError) error = NULL;

      g_assert_null (rw_recovery_read (cut, &error));
      g_assert_error (error, RW_ERROR, RW_ERROR_INVALID);
    }
}

static void
test_recovery_of_version_2 (void)
{
  g_autoptr (RwMod) mod = load ();
  g_autoptr (GBytes) stored =
      rw_read_file (RW_SOURCE_DIR "/tests/model/version-2/typing.recovery", G_MAXSIZE, NULL);

  rw_test_set (mod, "invention", "A", "points", "7");

  g_autoptr (RwUnsaved) unsaved = rw_unsaved_new (mod, NULL);
  rw_unsaved_add_draft (unsaved, rw_test_entity (mod, "invention", "B"), "points", "12 or so");

  g_autoptr (GBytes) written = rw_unsaved_write (unsaved);
  GBytes *both[] = { written, stored };

  for (guint i = 0; i < G_N_ELEMENTS (both); i++)
    {
      g_autoptr (RwRecovery) recovery = rw_recovery_read (both[i], NULL);
      const RwDraft *draft = &g_array_index (recovery->drafts, RwDraft, 0);
      GBytes *changed = rw_file_set_lookup (recovery->changes, "tech.txt");

      g_assert_cmpmem (g_bytes_get_data (changed, NULL), g_bytes_get_size (changed),
                       rw_test_text (mod, "tech.txt"), strlen (TECH));
      g_assert_cmpuint (recovery->drafts->len, ==, 1);
      g_assert_cmpstr (draft->kind, ==, "invention");
      g_assert_cmpstr (draft->handle, ==, "B");
      g_assert_cmpstr (draft->path, ==, "points");
      g_assert_cmpstr (draft->text, ==, "12 or so");
    }
}

static void
test_changes_are_encoded_once (void)
{
  g_autoptr (RwMod) mod = load ();

  rw_test_set (mod, "invention", "A", "points", "7");

  g_autoptr (RwFileSet) first = rw_mod_dup_changes (mod, NULL);
  g_autoptr (RwFileSet) again = rw_mod_dup_changes (mod, NULL);
  g_assert_true (rw_file_set_get_bytes (first, 0) == rw_file_set_get_bytes (again, 0));

  rw_test_set (mod, "invention", "A", "points", "8");

  g_autoptr (RwFileSet) later = rw_mod_dup_changes (mod, NULL);
  g_assert_false (
      g_bytes_equal (rw_file_set_get_bytes (first, 0), rw_file_set_get_bytes (later, 0)));
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/mod/rename-is-one-step", test_rename_is_one_step);
  g_test_add_func ("/mod/abandoned-edit-leaves-nothing", test_abandoned_edit_leaves_nothing);
  g_test_add_func ("/mod/retarget-repeats-nothing", test_retarget_repeats_nothing);
  g_test_add_func ("/settings/exist-only-when-needed", test_settings_exist_only_when_needed);
  g_test_add_func ("/settings/version-1", test_settings_of_version_1);
  g_test_add_func ("/settings/newer-are-refused", test_newer_settings_are_refused);
  g_test_add_func ("/settings/take-no-entities", test_settings_take_no_entities);
  g_test_add_func ("/recovery/version-1", test_recovery_of_version_1);
  g_test_add_func ("/recovery/version-2", test_recovery_of_version_2);
  g_test_add_func ("/recovery/changes-are-encoded-once", test_changes_are_encoded_once);
  return g_test_run ();
}
