/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rw-test.h"
#include "model/rw-snapshot.h"
#include <locale.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>

void
rw_test_init (int *argc, char ***argv)
{
  setlocale (LC_ALL, "");
  g_test_init (argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
}

static void
keep_directories (gpointer fixture, gconstpointer data)
{
  static GSList *kept;
  gconstpointer names[] = { g_get_home_dir (),           g_get_user_cache_dir (),
                            g_get_user_config_dir (),    g_get_user_data_dir (),
                            g_get_user_state_dir (),     g_get_user_runtime_dir (),
                            g_get_system_config_dirs (), g_get_system_data_dirs () };

  kept = g_slist_prepend (kept, g_memdup2 (names, sizeof names));
}

void
rw_test_add (const char *path, gconstpointer data, GTestDataFunc func)
{
  /* Without a fixture, GLib passes the data in its place, as its own g_test_add_data_func() relies
   * on. */
  g_test_add_vtable (path, 0, data, keep_directories, (GTestFixtureFunc) (void (*) (void)) func,
                     NULL);
}

char *
rw_test_find_sample (const char *path)
{
  g_autofree char *samples =
      g_getenv ("RW_SAMPLES") != NULL
          ? g_strdup (g_getenv ("RW_SAMPLES"))
          : g_build_filename (RW_SOURCE_DIR, "..", "shared", "samples", NULL);
  g_autofree char *joined = g_build_filename (samples, path, NULL);

  if (g_file_test (joined, G_FILE_TEST_EXISTS))
    return g_canonicalize_filename (joined, NULL);
  g_test_skip_printf ("The real sample %s is not here", path);
  return NULL;
}

char *
rw_test_make_folder (const char *name)
{
  static guint serial;
  g_autofree char *unique = g_strdup_printf ("folder-%u", serial++);
  char *path = g_build_filename (g_get_user_cache_dir (), unique, name, NULL);

  g_assert_no_errno (g_mkdir_with_parents (path, 0700));
  return path;
}

char *
rw_test_copy_folder (const char *source)
{
  g_autoptr (RwFolder) folder = rw_folder_new_for_path (source);
  g_auto (GStrv) paths = rw_folder_walk (folder);
  char *copy = rw_test_make_folder (rw_folder_get_name (folder));

  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GBytes) bytes = rw_folder_read (folder, paths[i], G_MAXSIZE, &error);

      g_assert_no_error (error);
      rw_test_write (copy, paths[i], g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
    }
  return copy;
}

void
rw_test_write (const char *folder, const char *path, const char *contents, gssize length)
{
  g_autofree char *full = g_build_filename (folder, path, NULL);
  g_autofree char *directory = g_path_get_dirname (full);
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (g_mkdir_with_parents (directory, 0700));
  g_file_set_contents_full (full, contents != NULL ? contents : "", length,
                            G_FILE_SET_CONTENTS_CONSISTENT, 0644, &error);
  g_assert_no_error (error);
}

void
rw_test_write_files (const char *folder, RwFileSet *files)
{
  g_autoptr (RwOutput) output = rw_output_new (RW_OUTPUT_SOURCES, folder);
  g_autoptr (GError) error = NULL;

  rw_output_add_files (output, files);
  rw_output_write (output, RW_CONSENT_REPLACE, NULL, &error);
  g_assert_no_error (error);
}

char *
rw_test_read (const char *folder, const char *path)
{
  g_autofree char *full = g_build_filename (folder, path, NULL);
  g_autoptr (GError) error = NULL;
  char *contents = NULL;

  g_file_get_contents (full, &contents, NULL, &error);
  g_assert_no_error (error);
  return contents;
}

RwMod *
rw_test_load (const RwGame *game, const char *first_path, ...)
{
  g_autoptr (RwFileSet) files = rw_file_set_new ();
  g_autoptr (GError) error = NULL;
  va_list arguments;

  va_start (arguments, first_path);
  for (const char *path = first_path; path != NULL; path = va_arg (arguments, const char *))
    rw_file_set_take_string (files, path, g_string_new (va_arg (arguments, const char *)));
  va_end (arguments);

  g_autoptr (RwFolder) folder = rw_folder_new_for_files (files, "Test");
  RwMod *mod = rw_mod_load (game, folder, NULL, &error);
  g_assert_no_error (error);
  rw_mod_check (mod, NULL);
  return mod;
}

RwMod *
rw_test_open (const char *path)
{
  g_autoptr (GError) error = NULL;
  RwMod *mod = rw_games_open (path, NULL, NULL, &error);

  g_assert_no_error (error);
  rw_mod_check (mod, NULL);
  return mod;
}

RwEntity *
rw_test_entity (RwMod *mod, const char *kind, const char *handle)
{
  const RwKind *found = rw_schema_find_kind (rw_mod_get_schema (mod), kind);
  g_autoptr (GError) error = NULL;

  g_assert_nonnull (found);

  RwEntity *entity = rw_mod_find (mod, found, handle, &error);
  g_assert_no_error (error);
  return entity;
}

const char *
rw_test_text (RwMod *mod, const char *path)
{
  RwDocument *document = rw_mod_find_document (mod, path);

  g_assert_nonnull (document);
  return rw_document_get_text (document);
}

void
rw_test_set (RwMod *mod, const char *kind, const char *handle, const char *path, const char *text)
{
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Set");
  g_autoptr (GError) error = NULL;

  if (rw_edit_set_text (edit, rw_test_entity (mod, kind, handle), path, text, &error))
    rw_edit_commit (edit, &error);
  g_assert_no_error (error);
}

static char *
describe_findings (RwMod *mod, gboolean with_messages)
{
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < findings->len; i++)
    {
      RwFinding *finding = g_ptr_array_index (findings, i);
      guint line, column;

      rw_finding_locate (finding, &line, &column);
      g_string_append_printf (text, "%s:%u:%u %s%s%s\n", rw_finding_get_file (finding), line,
                              column, rw_finding_get_code (finding), with_messages ? " " : "",
                              with_messages ? rw_finding_get_message (finding) : "");
    }
  return g_string_free (text, FALSE);
}

char *
rw_test_describe_findings (RwMod *mod)
{
  return describe_findings (mod, FALSE);
}

static void
assert_same_places (RwEntity *a, const RwValue *x, RwEntity *b, const RwValue *y)
{
  if (x->end > 0)
    {
      g_assert_cmpuint (rw_entity_get_offset (a, x->start), ==, rw_entity_get_offset (b, y->start));
      g_assert_cmpuint (rw_entity_get_offset (a, x->end), ==, rw_entity_get_offset (b, y->end));
    }
  for (guint i = 0; i < x->n_children; i++)
    assert_same_places (a, x->children[i], b, y->children[i]);
}

static void
assert_same_entity (RwMod *mod, RwEntity *entity, RwMod *fresh, RwEntity *twin)
{
  g_autoptr (GPtrArray) uses = rw_mod_list_uses (mod, entity);
  g_autoptr (GPtrArray) fresh_uses = rw_mod_list_uses (fresh, twin);

  g_assert_cmpstr (rw_entity_get_name (entity), ==, rw_entity_get_name (twin));
  g_assert_cmpuint (rw_entity_get_index (entity), ==, rw_entity_get_index (twin));
  g_assert_true (rw_value_equal (rw_entity_get_record (entity), rw_entity_get_record (twin)));
  g_assert_cmpuint (uses->len, ==, fresh_uses->len);
  assert_same_places (entity, rw_entity_get_record (entity), twin, rw_entity_get_record (twin));
}

static void
checked_cb (GObject *mod, GAsyncResult *result, gpointer done)
{
  g_assert_true (rw_mod_check_finish (RW_MOD (mod), result, NULL));
  *(gboolean *) done = TRUE;
}

void
rw_test_assert_fresh (RwMod *mod)
{
  g_autoptr (RwSnapshot) snapshot = rw_snapshot_new (mod);
  g_autoptr (RwMod) fresh = rw_snapshot_load (snapshot);
  const RwSchema *schema = rw_mod_get_schema (mod);
  gboolean done = FALSE;

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    {
      g_assert_cmpuint (rw_mod_count (mod, kind), ==, rw_mod_count (fresh, kind));
      for (guint i = 0; i < rw_mod_count (mod, kind); i++)
        assert_same_entity (mod, rw_mod_get_entity (mod, kind, i), fresh,
                            rw_mod_get_entity (fresh, kind, i));
    }

  rw_mod_check_async (mod, NULL, checked_cb, &done);
  rw_mod_check (fresh, NULL);
  while (!done)
    g_main_context_iteration (NULL, TRUE);

  g_autofree char *findings = describe_findings (mod, TRUE);
  g_autofree char *fresh_findings = describe_findings (fresh, TRUE);
  g_assert_cmpstr (findings, ==, fresh_findings);
}

int
rw_test_run (const char *folder, char **out, char **err, const char *first_argument, ...)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) environment = g_get_environ ();
  g_autofree char *printed = NULL;
  g_autofree char *complained = NULL;
  g_autoptr (GError) error = NULL;
  va_list arguments;
  int status;

  g_strv_builder_add (builder, RW_CLI);
  va_start (arguments, first_argument);
  for (const char *argument = first_argument; argument != NULL;
       argument = va_arg (arguments, const char *))
    g_strv_builder_add (builder, argument);
  va_end (arguments);

  environment = g_environ_setenv (environment, "HOME", g_get_home_dir (), TRUE);
  environment = g_environ_setenv (environment, "XDG_CONFIG_HOME", g_get_user_config_dir (), TRUE);
  environment = g_environ_setenv (environment, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  environment = g_environ_setenv (environment, "XDG_CACHE_HOME", g_get_user_cache_dir (), TRUE);

  g_auto (GStrv) argv = g_strv_builder_end (builder);
  g_spawn_sync (folder, argv, environment, G_SPAWN_STDIN_FROM_DEV_NULL, NULL, NULL, &printed,
                &complained, &status, &error);
  g_assert_no_error (error);
  if (!WIFEXITED (status) || strstr (complained, "Sanitizer") != NULL
      || strstr (complained, "runtime error:") != NULL)
    g_error ("rulewright-cli crashed:\n%s", complained);

  if (out != NULL)
    *out = g_steal_pointer (&printed);
  if (err != NULL)
    *err = g_steal_pointer (&complained);
  return WEXITSTATUS (status);
}

static gboolean
report (const char *what, double figure, const char *relation, double target, gboolean met)
{
  printf ("%s: %.3g (target: %s %g) %s\n", what, figure, relation, target, met ? "met" : "MISSED");
  fflush (stdout);
  return met;
}

gboolean
rw_bench_at_most (const char *what, double figure, double target)
{
  return report (what, figure, "at most", target, figure <= target);
}

gboolean
rw_bench_at_least (const char *what, double figure, double target)
{
  return report (what, figure, "at least", target, figure >= target);
}
