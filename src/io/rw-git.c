/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/rw-git.h"

#include "util/rw-error.h"
#include "util/rw-limits.h"
#include <glib/gi18n.h>

/* (transfer full): what `git @arguments` prints. A failure's message is the first line of its
 * complaint, which may be empty. */
static GBytes *
run (const char *folder, const char *const *arguments, GBytes *input, GCancellable *cancellable,
     GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE
      | (input != NULL ? G_SUBPROCESS_FLAGS_STDIN_PIPE : G_SUBPROCESS_FLAGS_NONE));
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GBytes) output = NULL, complaint = NULL;

  /* In a hook of git's, these would point at another place than @folder. */
  g_subprocess_launcher_unsetenv (launcher, "GIT_DIR");
  g_subprocess_launcher_unsetenv (launcher, "GIT_WORK_TREE");
  /* A partial clone would fetch what it lacks, with a command that its own settings name. */
  g_subprocess_launcher_setenv (launcher, "GIT_ALLOW_PROTOCOL", "", TRUE);
  g_strv_builder_add_many (builder, "git", "-C", folder, NULL);
  g_strv_builder_addv (builder, (const char **) arguments);

  g_auto (GStrv) argv = g_strv_builder_end (builder);
  g_autoptr (GSubprocess) git =
      g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, error);

  if (git == NULL
      || !g_subprocess_communicate (git, input, cancellable, &output, &complaint, error))
    return NULL;
  if (g_subprocess_get_successful (git))
    return g_steal_pointer (&output);

  gsize size;
  const char *data = g_bytes_get_data (complaint, &size);
  g_autofree char *text = g_utf8_make_valid (size > 0 ? data : "", (gssize) size);

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "%.*s", (int) strcspn (text, "\n"), text);
  return NULL;
}

/* (transfer full): the lines that `git @arguments` prints. */
static GStrv
run_for_lines (const char *folder, const char *const *arguments, GCancellable *cancellable,
               GError **error)
{
  g_autoptr (GBytes) output = run (folder, arguments, NULL, cancellable, error);

  if (output == NULL)
    return NULL;

  gsize size;
  const char *data = g_bytes_get_data (output, &size);
  g_autofree char *text = g_strndup (size > 0 ? data : "", size);

  return g_strsplit (g_strchomp (text), "\n", -1);
}

/* Revisions */

static void
revision_free (gpointer data)
{
  RwGitRevision *self = data;

  g_free (self->id);
  g_free (self->label);
  g_free (self);
}

/* Each of @lines (nullable) has an id, a space and a label. */
static void
add_revisions (GPtrArray *revisions, GStrv lines, gboolean are_tags)
{
  for (char **line = lines; line != NULL && *line != NULL; line++)
    {
      const char *space = strchr (*line, ' ');

      if (space == NULL)
        continue;

      RwGitRevision revision = { .id = g_strndup (*line, space - *line),
                                 .label = g_utf8_make_valid (space + 1, -1),
                                 .is_tag = are_tags };
      g_ptr_array_add (revisions, g_memdup2 (&revision, sizeof revision));
    }
}

GPtrArray *
rw_git_list_revisions (const char *folder, GCancellable *cancellable)
{
  static const char *const list_commits[] = {
    "log", "--max-count=15", "--no-show-signature", "--format=%H %h %s", "--", ".", NULL
  };
  static const char *const list_tags[] = {
    "for-each-ref", "--count=15", "--sort=-creatordate", "--format=%(refname) %(refname:lstrip=2)",
    "refs/tags",    NULL
  };
  GPtrArray *revisions = g_ptr_array_new_with_free_func (revision_free);
  g_auto (GStrv) commits = run_for_lines (folder, list_commits, cancellable, NULL);

  if (commits == NULL || commits[0] == NULL)
    return revisions;

  g_auto (GStrv) tags = run_for_lines (folder, list_tags, cancellable, NULL);
  add_revisions (revisions, tags, TRUE);
  add_revisions (revisions, commits, FALSE);
  return revisions;
}

/* Files */

/* (transfer full): the hash of the commit that @revision names. */
static char *
resolve (const char *folder, const char *revision, GCancellable *cancellable, GError **error)
{
  g_autofree char *commit = g_strconcat (revision, "^{commit}", NULL);
  g_autoptr (GError) failure = NULL;
  g_auto (GStrv) lines = NULL;

  /* Git would take a leading dash for an option. */
  if (revision[0] != '-')
    lines = run_for_lines (
        folder, (const char *const[]){ "rev-parse", "--verify", "--quiet", commit, NULL },
        cancellable, &failure);

  if (lines != NULL && lines[0] != NULL && g_ascii_isxdigit (lines[0][0]))
    return g_strdup (lines[0]);

  if (failure == NULL || failure->message[0] == '\0')
    g_set_error (error, RW_ERROR, RW_ERROR_USAGE, _ ("There is no commit or tag called “%s”."),
                 revision);
  else if (failure->domain == G_SPAWN_ERROR)
    g_set_error (error, RW_ERROR, RW_ERROR_USAGE,
                 _ ("Git is needed to compare with a commit or tag, but it could not be started."));
  else
    g_propagate_prefixed_error (error, g_steal_pointer (&failure), "%s ",
                                _ ("Git cannot read the mod’s history:"));
  return NULL;
}

/* An entry of `git ls-tree --long` is "MODE TYPE HASH SIZE", a tab, and the path. */
typedef struct
{
  const char *path;
  char hash[65];
  guint64 size;
} Entry;

/* Returns whether @text describes a plain file. */
static gboolean
parse_entry (const char *text, Entry *entry)
{
  const char *hash = text + MIN (strlen (text), strlen ("100644 blob "));
  gsize length = strcspn (hash, " ");
  const char *tab = strchr (hash, '\t');

  if (!g_str_has_prefix (text, "100") || tab == NULL || length >= sizeof entry->hash)
    return FALSE;

  g_strlcpy (entry->hash, hash, length + 1);
  entry->size = g_ascii_strtoull (hash + length, NULL, 10);
  entry->path = tab + 1;
  return rw_path_is_contained (entry->path);
}

/* Gives each of @entries its contents from the output of `git cat-file --batch`, which has a line
 * with the hash, type and size before each and a line break after it. */
static gboolean
take_contents (RwFileSet *files, const GArray *entries, GBytes *output, GError **error)
{
  gsize size, at = 0;
  const char *data = g_bytes_get_data (output, &size);

  for (guint i = 0; i < entries->len; i++)
    {
      const Entry *entry = &g_array_index (entries, Entry, i);
      g_autofree char *header =
          g_strdup_printf ("%s blob %" G_GUINT64_FORMAT "\n", entry->hash, entry->size);
      gsize length = strlen (header);

      if (size - at <= length + entry->size || memcmp (data + at, header, length) != 0)
        return rw_fail (error, RW_ERROR_USAGE, _ ("The repository lacks the contents of “%s”."),
                        entry->path);

      g_autoptr (GBytes) contents = g_bytes_new_from_bytes (output, at + length, entry->size);
      rw_file_set_add (files, entry->path, contents);
      at += length + entry->size + 1;
    }
  return TRUE;
}

static gboolean
read_contents (const char *folder, RwFileSet *files, const GArray *entries,
               GCancellable *cancellable, GError **error)
{
  g_autoptr (GString) hashes = g_string_new (NULL);
  guint64 total = 0;

  for (guint i = 0; i < entries->len; i++)
    {
      g_string_append_printf (hashes, "%s\n", g_array_index (entries, Entry, i).hash);
      total += g_array_index (entries, Entry, i).size;
    }
  if (total > RW_MAX_UNPACKED_BYTES)
    return rw_fail (error, RW_ERROR_LIMIT, _ ("The commit’s files are above the limit of %u MiB."),
                    (guint) (RW_MAX_UNPACKED_BYTES >> 20));

  g_autoptr (GBytes) input = g_string_free_to_bytes (g_steal_pointer (&hashes));
  g_autoptr (GBytes) output =
      run (folder, (const char *const[]){ "cat-file", "--batch", NULL }, input, cancellable, error);

  return output != NULL && take_contents (files, entries, output, error);
}

RwFileSet *
rw_git_read_files (const char *folder, const char *revision,
                   gboolean (*is_wanted) (const char *path), GCancellable *cancellable,
                   GError **error)
{
  g_autofree char *commit = resolve (folder, revision, cancellable, error);
  g_autoptr (GBytes) listing =
      commit != NULL
          ? run (folder, (const char *const[]){ "ls-tree", "-r", "-z", "--long", commit, NULL },
                 NULL, cancellable, error)
          : NULL;

  if (listing == NULL)
    return NULL;

  g_autoptr (RwFileSet) files = rw_file_set_new ();
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_autoptr (GBytes) nothing = g_bytes_new_static ("", 0);
  gsize size;
  const char *data = g_bytes_get_data (listing, &size);

  for (gsize at = 0; at < size && memchr (data + at, '\0', size - at) != NULL;
       at += strlen (data + at) + 1)
    {
      Entry entry;

      if (!parse_entry (data + at, &entry))
        continue;
      if (is_wanted (entry.path) && entry.size <= RW_MAX_FILE_BYTES)
        g_array_append_val (entries, entry);
      else
        rw_file_set_add (files, entry.path, nothing);
    }

  return entries->len == 0 || read_contents (folder, files, entries, cancellable, error)
             ? g_steal_pointer (&files)
             : NULL;
}
