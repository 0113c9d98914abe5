/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A stated character set holds through undo, twins, reloads and recovery. */

#include "model/rw-mod-encoding.h"
#include "model/rw-recovery.h"
#include "model/rw-reload.h"
#include "model/rw-snapshot.h"
#include "rw-test.h"
#include "util/rw-error.h"

#define NATIONS "jsons/Nations.json"
#define RUS "[{\"name\": \"\xd0\xf3\xf1\xfc\", \"leaderName\": \"A\"}]"

static void
state (RwMod *mod, const char *path, const char *name)
{
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Character Set");

  g_assert_true (rw_edit_state_encoding (edit, rw_mod_find_document (mod, path),
                                         rw_encoding_find (name, NULL), NULL));
  g_assert_true (rw_edit_commit (edit, NULL));
}

static const char *
get_text (RwMod *mod, const char *kind, const char *handle, const char *field)
{
  return rw_entity_get_value (rw_test_entity (mod, kind, handle), field)->text;
}

static void
assert_twin_has (RwMod *mod, const char *kind, const char *handle, const char *field,
                 const char *expected)
{
  RwSnapshot *snapshot = rw_snapshot_new (mod);
  g_autoptr (RwMod) twin = rw_snapshot_load (snapshot);

  g_assert_cmpstr (get_text (mod, kind, handle, field), ==, expected);
  g_assert_cmpstr (get_text (twin, kind, handle, field), ==, expected);
  rw_snapshot_free (snapshot);
}

static void
test_undo (void)
{
  g_autoptr (RwMod) mod = rw_test_load (rw_games_find ("unciv", NULL), NATIONS, RUS, NULL);

  state (mod, NATIONS, "1252");
  state (mod, NATIONS, "1251");
  assert_twin_has (mod, "Nations", "#1", "name", "Русь");
  g_assert_false (rw_document_is_modified (rw_mod_find_document (mod, NATIONS)));

  rw_mod_undo (mod);
  assert_twin_has (mod, "Nations", "#1", "name", "Ðóñü");
  rw_mod_undo (mod);
  g_assert_nonnull (rw_find_raw_byte (get_text (mod, "Nations", "#1", "name")));
  g_assert_false (rw_mod_is_modified (mod));
}

static void
test_names_within_a_binary_file (void)
{
  g_autofree char *folder = rw_test_copy_folder (RW_SOURCE_DIR "/tests/model/mapnames-big5");
  g_autoptr (RwMod) mod = rw_games_open (folder, rw_games_find ("fpge", NULL), NULL, NULL);

  state (mod, "MAPNAMES.STR", "Big5");
  assert_twin_has (mod, "name", "1", "text", "山口Pass");
  rw_mod_undo (mod);
  assert_twin_has (mod, "name", "1", "text", "¤s¤fPass");
}

static void
reload (RwMod *mod, const char *folder, const char *contents)
{
  rw_test_write (folder, NATIONS, contents, -1);

  g_autoptr (RwFileSet) changes = rw_mod_find_outside_changes (mod);
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Reload");
  g_assert_true (rw_edit_reload (edit, changes, NULL) && rw_edit_commit (edit, NULL));
}

static void
test_recovery_and_reload (void)
{
  g_autofree char *folder = rw_test_make_folder ("mod");

  rw_test_write (folder, NATIONS, RUS, -1);

  g_autoptr (RwMod) lost = rw_test_open (folder);
  state (lost, NATIONS, "1251");
  rw_test_set (lost, "Nations", "Русь", "leaderName", "Ольга");

  g_autoptr (RwUnsaved) unsaved = rw_unsaved_new (lost, NULL);
  g_autoptr (GBytes) bytes = rw_unsaved_write (unsaved);
  g_autoptr (RwRecovery) recovery = rw_recovery_read (bytes, NULL);
  g_autoptr (RwMod) mod = rw_test_open (folder);
  RwEdit *edit = rw_edit_new (mod, "Restore");
  g_assert_true (rw_edit_write_files (edit, recovery->changes, NULL)
                 && rw_edit_commit (edit, NULL));
  rw_edit_free (edit);
  assert_twin_has (mod, "Nations", "Русь", "leaderName", "Ольга");

  reload (mod, folder, "[{\"name\": \"\xca\xe8\xe5\xe2\"}]");
  assert_twin_has (mod, "Nations", "#1", "name", "Киев");
  reload (mod, folder, "[{\"name\": \"Köln\"}]");
  assert_twin_has (mod, "Nations", "#1", "name", "Köln");
}

static void
assert_refused (RwMod *mod, const char *text, RwError code)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Set");

  g_assert_false (
      rw_edit_set_text (edit, rw_test_entity (mod, "Nations", "#1"), "leaderName", text, &error)
      && rw_edit_commit (edit, &error));
  g_assert_error (error, RW_ERROR, (int) code);
  g_assert_cmpstr (rw_error_get_file (error), ==, NATIONS);
}

static void
test_refusals_carry_their_file (void)
{
  g_autoptr (RwMod) mod = rw_test_load (rw_games_find ("unciv", NULL), NATIONS, RUS, NULL);

  assert_refused (mod, "Ω", RW_ERROR_UNDECODED);
  state (mod, NATIONS, "1251");
  assert_refused (mod, "Ω", RW_ERROR_UNENCODABLE);
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/stated/undo", test_undo);
  g_test_add_func ("/stated/names-within-a-binary-file", test_names_within_a_binary_file);
  g_test_add_func ("/stated/recovery-and-reload", test_recovery_and_reload);
  g_test_add_func ("/stated/refusals-carry-their-file", test_refusals_carry_their_file);
  return g_test_run ();
}
