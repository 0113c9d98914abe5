/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The copy that Save As makes is the same mod. */

#include "model/rw-settings.h"
#include "rw-test.h"
#include <sys/stat.h>
#include <unistd.h>

static char *
create_mod (const char *top, const char *game, const char *example, const char *name)
{
  g_assert_cmpint (rw_test_run (top, NULL, NULL, "new", game, name,
                                example != NULL ? "--example" : NULL, example, NULL),
                   ==, 0);
  return g_build_filename (top, name, NULL);
}

static gboolean
save_as (RwMod *mod, const char *top, const char *name, RwDestination destination, GError **error)
{
  g_autofree char *path = g_build_filename (top, name, NULL);

  destination.path = path;
  destination.holds_mod = rw_games_detect_mod;
  return rw_mod_save_as (mod, &destination, error);
}

static gboolean
exists (const char *top, const char *path)
{
  g_autofree char *full = g_build_filename (top, path, NULL);

  return rw_disk_get_type (full) != RW_DISK_ABSENT;
}

static void
assert_holds (const char *top, const char *path, const char *part)
{
  g_autofree char *text = rw_test_read (top, path);

  if (strstr (text, part) == NULL)
    g_assert_cmpstr (text, ==, part);
}

/* The mods here name files outside their folders, which needs the user's consent. */
static RwMod *
open_with_links (const char *path)
{
  g_autoptr (GError) error = NULL;
  RwMod *mod = rw_games_open_full (path, NULL,
                                   &(RwModOptions){ .consent = RW_CONSENT_FOLLOW_LINKS }, &error);

  g_assert_no_error (error);
  rw_mod_check (mod, NULL);
  return mod;
}

/* Saves the mod at @path as far/copy, which must then have the same findings, before and after it
 * is opened again. */
static RwMod *
move_far (const char *top, const char *path)
{
  g_autoptr (RwMod) mod = open_with_links (path);
  g_autofree char *before = rw_findings_dup_summary (rw_mod_get_findings (mod));
  g_autoptr (GError) error = NULL;

  save_as (mod, top, "far/copy", (RwDestination){ 0 }, &error);
  g_assert_no_error (error);
  g_assert_false (rw_mod_is_modified (mod));
  rw_mod_check (mod, NULL);

  RwMod *copy = open_with_links (rw_folder_get_path (rw_mod_get_folder (mod)));
  g_autofree char *after = rw_findings_dup_summary (rw_mod_get_findings (mod));
  g_autofree char *reopened = rw_findings_dup_summary (rw_mod_get_findings (copy));
  g_assert_cmpstr (after, ==, before);
  g_assert_cmpstr (reopened, ==, before);
  return copy;
}

static void
test_keeps_the_base (void)
{
  g_autofree char *top = rw_test_make_folder ("top");
  g_autofree char *base = create_mod (top, "unciv", "base", "base");
  g_autofree char *path = g_build_filename (top, "mod", NULL);

  rw_test_write (path, "jsons/Buildings.json", "[]", -1);
  rw_test_write (path, RW_SETTINGS_FILE,
                 "<rulewright version=\"1\" game=\"unciv\">\n  <!-- mine -->\n"
                 "  <base path=\"../base\"/>\n</rulewright>\n",
                 -1);

  g_autoptr (RwMod) copy = move_far (top, path);
  RwMod *found = g_ptr_array_index (rw_mod_get_bases (copy), 0);
  g_assert_cmpstr (rw_folder_get_path (rw_mod_get_folder (found)), ==, base);
  assert_holds (top, "far/copy/" RW_SETTINGS_FILE, "<!-- mine -->\n  <base path=\"../../base\"/>");
  assert_holds (path, RW_SETTINGS_FILE, "\"../base\"");
}

static void
test_keeps_the_tile_art (void)
{
  g_autofree char *top = rw_test_make_folder ("top");
  g_autofree char *path = create_mod (top, "fpge", NULL, "mod");

  rw_test_write (path, RW_SETTINGS_FILE,
                 "<rulewright version=\"1\" game=\"fpge\">\n"
                 "  <setting name=\"art\" value=\"../art/TACMAP.SHP\"/>\n</rulewright>\n",
                 -1);
  g_object_unref (move_far (top, path));
  assert_holds (top, "far/copy/" RW_SETTINGS_FILE, "\"../../art/TACMAP.SHP\"");
}

static void
test_keeps_pictures_outside (gconstpointer is_whole_folder)
{
  g_autofree char *top = rw_test_make_folder ("top");
  g_autofree char *art = create_mod (top, "ctp2", NULL, "art");
  g_autofree char *path = create_mod (top, "ctp2", NULL, "mod");
  g_autoptr (RwMod) mod = rw_test_open (path);

  if (is_whole_folder != NULL)
    rw_test_set (mod, "script", "-", "folder", "..\\art\\gtset");
  else
    {
      const RwValue *picture = rw_entity_get_value (rw_test_entity (mod, "river", "#1"), "picture");
      g_autofree char *outside = g_strconcat ("../../art/gtset/", picture->text, NULL);

      rw_test_set (mod, "river", "#1", "picture", outside);
    }
  g_assert_true (rw_mod_save (mod, FALSE, NULL));

  g_autoptr (RwMod) copy = move_far (top, path);
  g_assert_cmpuint (rw_mod_count_findings (copy, RW_SEVERITY_ERROR), ==, 0);
  assert_holds (top, "far/copy/gtset.src",
                is_whole_folder != NULL ? "..\\..\\art\\gtset" : "../../../art/gtset/");
}

static void
test_copies_hidden_files (void)
{
  for (const RwGame *const *game = rw_games_get_all (); *game != NULL; game++)
    {
      g_autofree char *top = rw_test_make_folder ("top");
      g_autofree char *path = create_mod (top, (*game)->id, NULL, "mod");
      g_autofree char *script = g_build_filename (path, ".github", "run.sh", NULL);
      g_autofree char *copied = g_build_filename (top, "far/copy/.github/run.sh", NULL);

      rw_test_write (path, ".github/run.sh", "true", -1);
      rw_test_write (path, ".gitignore", "release", -1);
      rw_test_write (path, ".git/HEAD", "main", -1);
      g_assert_no_errno (chmod (script, 0755));

      g_autoptr (RwMod) mod = rw_test_open (path);
      g_autofree char *release = g_build_filename (path, "release", NULL);
      g_autoptr (RwFileSet) exported =
          rw_mod_export_to (mod, NULL, &(RwDestination){ .path = release }, NULL, NULL);
      g_assert_nonnull (exported);
      g_object_unref (move_far (top, path));

      assert_holds (top, "far/copy/.gitignore", "release");
      g_assert_true (rw_disk_is_executable (copied));
      g_assert_false (exists (top, "far/copy/.git"));
      g_assert_false (exists (top, "far/copy/release"));
    }
}

static void
test_asks_before_another_mod (void)
{
  g_autofree char *top = rw_test_make_folder ("top");
  g_autofree char *path = create_mod (top, "great-nations", NULL, "mod");
  g_autofree char *other = create_mod (top, "unciv", NULL, "other");
  g_autoptr (RwMod) mod = rw_test_open (path);
  g_autoptr (GError) error = NULL;

  g_assert_false (save_as (mod, top, "other", (RwDestination){ 0 }, &error));
  g_assert_error (error, RW_CONSENT_ERROR, RW_CONSENT_REPLACE);
  g_assert_false (exists (other, "tech.txt"));
  g_assert_cmpstr (rw_folder_get_path (rw_mod_get_folder (mod)), ==, path);

  g_assert_true (
      save_as (mod, top, "other", (RwDestination){ .consent = RW_CONSENT_REPLACE }, NULL));
  g_assert_true (exists (other, "tech.txt"));
}

static void
test_asks_about_links (void)
{
  g_autofree char *top = rw_test_make_folder ("top");
  g_autofree char *path = create_mod (top, "unciv", NULL, "mod");
  g_autofree char *link = g_build_filename (path, "docs", NULL);
  g_autoptr (GError) error = NULL;

  rw_test_write (top, "private/key", "secret", -1);
  g_assert_no_errno (symlink ("../private", link));

  g_autoptr (RwMod) mod = rw_test_open (path);
  g_assert_false (save_as (mod, top, "refused", (RwDestination){ 0 }, &error));
  g_assert_error (error, RW_CONSENT_ERROR, RW_CONSENT_FOLLOW_LINKS);
  g_assert_cmpstr (g_ptr_array_index (rw_consent_error_get_paths (error), 0), ==, "docs");
  g_assert_false (exists (top, "refused"));

  g_assert_true (save_as (mod, top, "without", (RwDestination){ .omits_links = TRUE }, NULL));
  g_assert_true (exists (top, "without/jsons"));
  g_assert_false (exists (top, "without/docs"));

  g_autoptr (RwMod) trusted = rw_test_open (path);
  g_assert_true (rw_mod_follow_links (trusted, NULL));
  g_assert_true (save_as (trusted, top, "with", (RwDestination){ 0 }, NULL));
  assert_holds (top, "with/docs/key", "secret");
  g_assert_no_errno (unlink (link));
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/save-as/keeps-the-base", test_keeps_the_base);
  g_test_add_func ("/save-as/keeps-the-tile-art", test_keeps_the_tile_art);
  g_test_add_data_func ("/save-as/keeps-a-picture-outside", NULL, test_keeps_pictures_outside);
  g_test_add_data_func ("/save-as/keeps-the-picture-folder", "", test_keeps_pictures_outside);
  g_test_add_func ("/save-as/copies-hidden-files", test_copies_hidden_files);
  g_test_add_func ("/save-as/asks-before-another-mod", test_asks_before_another_mod);
  g_test_add_func ("/save-as/asks-about-links", test_asks_about_links);
  return g_test_run ();
}
