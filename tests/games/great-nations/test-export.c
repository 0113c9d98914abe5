/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/rules/rw-gn-chunks.h"
#include "model/rw-settings.h"
#include "rules.h"
#include "util/rw-error.h"

/* The lengths of the CSUM chunk, and of what comes before the version. */
#define CHECKSUM_CHUNK 40
#define VERSION_END 24

static RwFileSet *export(RwMod *mod, const char *target)
{
  g_autoptr (GError) error = NULL;
  RwFileSet *files = rw_mod_export (mod, target, NULL, &error);

  g_assert_no_error (error);
  return files;
}

static RwMod *
unpack (GBytes *bytes, GError **error)
{
  g_autoptr (RwFileSet) files = rw_file_set_new ();

  return rw_game_great_nations.export.unpack ("rules.gnr", bytes, files, error) ? load_files (files)
                                                                                : NULL;
}

static void
assert_file (RwFileSet *files, const char *path, const char *expected)
{
  GBytes *bytes = rw_file_set_lookup (files, path);

  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), expected,
                   strlen (expected));
}

static void
test_plain_layout (void)
{
  g_autoptr (RwMod) mod = load_example ("empty", "nation.txt", "Finns , Väinö ; sings\n+1, 2,\n",
                                        "tech.txt", "A\n5\nSETTLERS", NULL);
  g_autoptr (RwFileSet) dos = export(mod, NULL);
  g_autoptr (RwFileSet) amiga = export(mod, "amiga");

  assert_file (dos, "nation.txt",
               "Pioneers,The Chief\r\n0,4\r\nFirsthome\r\nFinns,V\x84in\x94\r\n1,2\r\n-\r\n");
  assert_file (amiga, "nation.txt",
               "Pioneers,The Chief\n0,4\nFirsthome\nFinns,V\xe4in\xf6\n1,2\n-\n");
  assert_file (amiga, "tech.txt",
               "0 Start\n0\nSettlers\n-\n1 Future Tech\n100\n-\n-\nA\n5\nSettlers\n-\n");
  g_assert_cmpuint (rw_file_set_get_size (dos), ==, 7);
}

static void
assert_survives (RwMod *mod, const char *target)
{
  g_autoptr (RwFileSet) files = export(mod, target);
  g_autoptr (RwMod) reopened = load_files (files);
  g_autoptr (RwMod) unpacked = unpack (rw_file_set_lookup (files, "rules.gnr"), NULL);
  const char *order = rw_value_get_text (rw_mod_get_settings (mod), "order");

  assert_same_data (reopened, mod);
  assert_same_data (unpacked, mod);
  g_assert_cmpstr (rw_value_get_text (rw_mod_get_settings (reopened), "order"), ==, order);
  g_assert_cmpstr (rw_value_get_text (rw_mod_get_settings (unpacked), "order"), ==, order);
}

static void
test_round_trip (void)
{
  g_autoptr (RwMod) mod = load_example ("dawn", NULL);
  g_autoptr (RwEdit) edit = NULL;

  assert_survives (mod, "dos");
  edit = rw_edit_new (mod, "Order");
  g_assert_true (rw_edit_set_setting (edit, "order", "stated", NULL)
                 && rw_edit_commit (edit, NULL));
  assert_survives (mod, "amiga");
}

static void
test_export_that_would_be_misread (void)
{
  /* In code page 437 this is the byte that Windows-1252 has for “á”. */
  g_autoptr (RwMod) mod = load_example ("empty", "nation.txt", "Hessians,Weiß\n0,0\n", NULL);

  assert_survives (mod, "dos");
}

static void
test_encodable_depends_on_target (void)
{
  g_autoptr (RwMod) mod = load_example ("empty", "nation.txt", "Danes,Søren\n0,0\n", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (rw_mod_export (mod, "dos", NULL, &error));
  g_assert_nonnull (error);
  assert_survives (mod, "amiga");
}

static GBytes *
read_fixture (void)
{
  return rw_read_file (
      g_test_get_filename (G_TEST_DIST, "games", "great-nations", "version-1", "rules.gnr", NULL),
      G_MAXUINT16, NULL);
}

static void
test_version_1_still_opens (void)
{
  g_autoptr (GBytes) bytes = read_fixture ();
  g_autoptr (RwMod) mod = unpack (bytes, NULL);

  assert_findings (mod, "");
  assert_value (mod, "invention", "0 Start", "unlocks", "Settlers");
  assert_value (mod, "building", "Worker", "gold", "^1.25");
  assert_value (mod, "terrain", "River", "movement", "%-50");
  assert_value (mod, "terrain", "Water", "height", "-1");
  assert_value (mod, "unit", "Settlers", "works", "found");
  assert_value (mod, "work", "found", "letter", "T");
  assert_value (mod, "nation", "Pioneers", "towns", "Köln,Firsthome");
  g_assert_cmpstr (rw_value_get_text (rw_mod_get_settings (mod), "order"), ==, "stated");
}

static void
assert_refused (const guint8 *data, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;

  g_assert_null (unpack (bytes, &error));
  g_assert_error (error, RW_ERROR, RW_ERROR_INVALID);
}

static void
test_damage_is_refused (void)
{
  g_autoptr (GByteArray) pack = g_bytes_unref_to_array (read_fixture ());

  for (guint at = 0; at < pack->len; at++)
    {
      assert_refused (pack->data, at);
      pack->data[at] ^= 0x10;
      assert_refused (pack->data, pack->len);
      pack->data[at] ^= 0x10;
    }
}

/* The fixture with one byte changed, and a checksum to match. */
static GBytes *
forge (guint at, guint8 byte)
{
  GByteArray *pack = g_bytes_unref_to_array (read_fixture ());

  pack->data[at] = byte;
  return rw_gn_form_finish (g_byte_array_set_size (pack, pack->len - CHECKSUM_CHUNK));
}

static void
test_newer_version_is_refused (void)
{
  g_autoptr (GBytes) bytes = forge (VERSION_END - 1, RW_GN_PACK_VERSION + 1);
  g_autoptr (GError) error = NULL;

  g_assert_null (unpack (bytes, &error));
  g_assert_error (error, RW_ERROR, RW_ERROR_TOO_NEW);
}

static void
test_nonsense_never_gives_broken_text (void)
{
  g_autoptr (GBytes) fixture = read_fixture ();

  for (guint at = VERSION_END; at < g_bytes_get_size (fixture) - CHECKSUM_CHUNK; at += 3)
    {
      g_autoptr (GBytes) bytes = forge (at, at % 2 == 0 ? 0xff : ',');
      g_autoptr (GError) error = NULL;
      g_autoptr (RwMod) mod = unpack (bytes, &error);

      if (mod != NULL)
        assert_places (mod, "syntax", "");
      else if (!g_error_matches (error, RW_ERROR, RW_ERROR_LIMIT))
        g_assert_error (error, RW_ERROR, RW_ERROR_INVALID);
    }
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/export/plain-layout", test_plain_layout);
  g_test_add_func ("/export/round-trip", test_round_trip);
  g_test_add_func ("/export/export-that-would-be-misread", test_export_that_would_be_misread);
  g_test_add_func ("/export/encodable-depends-on-target", test_encodable_depends_on_target);
  g_test_add_func ("/export/version-1-still-opens", test_version_1_still_opens);
  g_test_add_func ("/export/damage-is-refused", test_damage_is_refused);
  g_test_add_func ("/export/newer-version-is-refused", test_newer_version_is_refused);
  g_test_add_func ("/export/nonsense-never-gives-broken-text",
                   test_nonsense_never_gives_broken_text);
  return g_test_run ();
}
