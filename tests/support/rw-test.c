/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rw-test.h"
#include "features/card/rw-card.h"
#include "model/rw-findings-private.h"
#include "model/rw-snapshot.h"
#include <locale.h>
#include <stdio.h>
#include <string.h>

#ifdef G_OS_WIN32
/* A crash gives an exception's code as the status. */
#define WIFEXITED(status) ((guint) (status) < 256)
#define WEXITSTATUS(status) (status)
#else
#include <sys/wait.h>
#endif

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
rw_test_find_samples (void)
{
  const char *chosen = g_getenv ("RW_SAMPLES");
  g_autofree char *path = g_canonicalize_filename (chosen != NULL ? chosen : "../shared/samples",
                                                   chosen != NULL ? NULL : RW_SOURCE_DIR);

  return g_file_test (path, G_FILE_TEST_IS_DIR) ? g_steal_pointer (&path) : NULL;
}

char *
rw_test_find_sample (const char *path)
{
  g_autofree char *samples = rw_test_find_samples ();

  if (samples == NULL)
    {
      g_test_skip ("the real samples are absent");
      return NULL;
    }

  char *sample = g_canonicalize_filename (path, samples);
  if (!g_file_test (sample, G_FILE_TEST_EXISTS))
    g_error ("The samples are present, but %s is not among them", sample);
  return sample;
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

typedef enum
{
  SCOPE_ALL,
  SCOPE_ALL_WITH_MESSAGES,
  /* What an edit brings up to date at once. That is not the findings about the whole mod, nor the
   * messages, which may quote another entity's line or suggest its name. */
  SCOPE_PER_EDIT,
} Scope;

static char *
describe_findings (RwMod *mod, Scope scope)
{
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);
  g_autoptr (GHashTable) left_out = g_hash_table_new (NULL, NULL);
  GPtrArray *global = rw_mod_get_findings (mod)->global;
  GString *text = g_string_new (NULL);

  for (guint i = 0; scope == SCOPE_PER_EDIT && global != NULL && i < global->len; i++)
    g_hash_table_add (left_out, g_ptr_array_index (global, i));

  for (guint i = 0; i < findings->len; i++)
    {
      RwFinding *finding = g_ptr_array_index (findings, i);
      guint line, column;

      if (g_hash_table_contains (left_out, finding))
        continue;

      rw_finding_locate (finding, &line, &column);
      g_string_append_printf (text, "%s:%u:%u %s", rw_finding_get_file (finding), line, column,
                              rw_finding_get_code (finding));
      if (scope == SCOPE_ALL_WITH_MESSAGES)
        g_string_append_printf (text, " %s: %s",
                                rw_severity_to_string (rw_finding_get_severity (finding)),
                                rw_finding_get_message (finding));
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}

char *
rw_test_describe_findings (RwMod *mod)
{
  return describe_findings (mod, SCOPE_ALL);
}

char *
rw_test_describe_card (RwMod *mod, const char *kind, const char *handle)
{
  static const char *const marks[RW_CARD_SEPARATOR + 1] = {
    [RW_CARD_GAIN] = "▲ ", [RW_CARD_LOSS] = "▼ "
  };
  g_autoptr (RwCard) card = rw_card_new (mod, rw_test_entity (mod, kind, handle));
  GString *text = g_string_new (NULL);

  g_string_printf (text, "\n%s\n", card->subtitle != NULL ? card->subtitle : "");
  for (guint i = 0; i < card->lines->len; i++)
    {
      const RwCardLine *line = &g_array_index (card->lines, RwCardLine, i);

      g_string_append_printf (text, "%s%s", marks[line->style] != NULL ? marks[line->style] : "",
                              line->text);
      if (line->link != NULL)
        g_string_append_printf (text, " -> %s", rw_entity_get_name (line->link));
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}

void
rw_test_assert_card (RwMod *mod, const char *kind, const char *handle, ...)
{
  g_autofree char *card = rw_test_describe_card (mod, kind, handle);
  const char *rest = card;
  va_list lines;

  va_start (lines, handle);
  for (const char *line; (line = va_arg (lines, const char *)) != NULL;)
    {
      g_autofree char *whole = g_strconcat ("\n", line, "\n", NULL);

      rest = strstr (rest, whole);
      if (rest == NULL)
        g_error ("The card of “%s” lacks “%s”:%s", handle, line, card);
      rest += strlen (whole) - 1;
    }
  va_end (lines);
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
assert_same_entity (RwMod *mod, RwEntity *entity, RwMod *fresh, RwEntity *expected)
{
  g_autoptr (GPtrArray) uses = rw_mod_list_uses (mod, entity);
  g_autoptr (GPtrArray) fresh_uses = rw_mod_list_uses (fresh, expected);

  g_assert_cmpstr (rw_entity_get_name (entity), ==, rw_entity_get_name (expected));
  g_assert_cmpuint (rw_entity_get_index (entity), ==, rw_entity_get_index (expected));
  g_assert_true (rw_value_equal (rw_entity_get_record (entity), rw_entity_get_record (expected)));
  g_assert_cmpuint (uses->len, ==, fresh_uses->len);
  assert_same_places (entity, rw_entity_get_record (entity), expected,
                      rw_entity_get_record (expected));
}

static void
checked_cb (GObject *mod, GAsyncResult *result, gpointer done)
{
  g_assert_true (rw_mod_check_finish (RW_MOD (mod), result, NULL));
  *(gboolean *) done = TRUE;
}

static void
assert_same_entities (RwMod *mod, RwMod *fresh)
{
  const RwSchema *schema = rw_mod_get_schema (mod);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    {
      g_assert_cmpuint (rw_mod_count (mod, kind), ==, rw_mod_count (fresh, kind));
      for (guint i = 0; i < rw_mod_count (mod, kind); i++)
        {
          RwEntity *entity = rw_mod_get_entity (mod, kind, i);

          if (!g_hash_table_add (seen, entity))
            g_error ("The %s “%s” stands twice in a list", kind->id, rw_entity_get_name (entity));
          assert_same_entity (mod, entity, fresh, rw_mod_get_entity (fresh, kind, i));
        }
    }
}

/* A real mod has hundreds of findings, so a failure shows only the first line that differs. */
static void
assert_same_findings (RwMod *mod, RwMod *fresh, Scope scope)
{
  g_autofree char *text = describe_findings (mod, scope);
  g_autofree char *expected_text = describe_findings (fresh, scope);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_auto (GStrv) expected = g_strsplit (expected_text, "\n", -1);

  for (guint i = 0; lines[i] != NULL || expected[i] != NULL; i++)
    if (g_strcmp0 (lines[i], expected[i]) != 0)
      g_error ("The findings after %s have “%s” where those of a fresh check have “%s”",
               scope == SCOPE_PER_EDIT ? "an edit" : "a background check", lines[i], expected[i]);
}

void
rw_test_assert_fresh (RwMod *mod)
{
  g_autoptr (RwSnapshot) snapshot = rw_snapshot_new (mod);
  g_autoptr (RwMod) fresh = rw_snapshot_load (snapshot);
  gboolean done = FALSE;

  assert_same_entities (mod, fresh);

  /* Edits check nothing in a mod that has never been checked. */
  if (!rw_mod_get_findings (mod)->live)
    assert_same_findings (mod, fresh, SCOPE_PER_EDIT);
  rw_mod_check (fresh, NULL);
  if (rw_mod_get_findings (mod)->live)
    assert_same_findings (mod, fresh, SCOPE_PER_EDIT);

  rw_mod_check_async (mod, NULL, checked_cb, &done);
  while (!done)
    g_main_context_iteration (NULL, TRUE);
  assert_same_findings (mod, fresh, SCOPE_ALL_WITH_MESSAGES);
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
