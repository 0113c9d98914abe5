/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/rw-output.h"
#include "io/rw-commit.h"
#include "io/rw-disk.h"
#include "io/rw-ledger.h"
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

/* The names under which the ledger stores the kinds. */
static const char *const kind_names[] = {
  [RW_OUTPUT_SOURCES] = "sources", [RW_OUTPUT_EXPORT] = "export",   [RW_OUTPUT_MAP] = "map",
  [RW_OUTPUT_WORLD] = "world",     [RW_OUTPUT_PICTURE] = "picture", [RW_OUTPUT_TEXT] = "text",
};

typedef struct
{
  char *path;
  RwContents contents;
  /* Each attempt to write sets these anew. */
  gboolean is_written;
  RwDigest digest;
} File;

struct _RwOutput
{
  RwOutputKind kind;
  char *folder;
  GPtrArray *files;
  GHashTable *paths;
  char *shared_path;
  char *source;
  char *variant;
  GPtrArray *protected_paths;
  RwOccupiedFunc is_occupied;
};

/* One attempt to write. */
typedef struct
{
  RwOutput *output;
  gboolean may_replace;
  RwCommit *commit;
  RwLedger *ledger;
  /* The paths of the files that are left over from the outputs that this one replaces. */
  GPtrArray *stale;
  /* The paths of the files that cannot be replaced or deleted without consent. */
  GPtrArray *conflicts;
} Attempt;

static void
attempt_clear (Attempt *self)
{
  g_clear_pointer (&self->commit, rw_commit_free);
  g_clear_pointer (&self->ledger, rw_ledger_free);
  g_ptr_array_unref (self->stale);
  g_ptr_array_unref (self->conflicts);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Attempt, attempt_clear)

static void
file_free (gpointer data)
{
  File *file = data;

  g_free (file->path);
  g_bytes_unref (file->contents.bytes);
  g_free (file);
}

RwOutput *
rw_output_new (RwOutputKind kind, const char *folder)
{
  RwOutput *self = g_new0 (RwOutput, 1);

  self->kind = kind;
  self->folder = rw_disk_resolve (folder);
  self->files = g_ptr_array_new_with_free_func (file_free);
  self->paths = g_hash_table_new (g_str_hash, g_str_equal);
  self->source = g_strdup ("");
  self->variant = g_strdup ("");
  self->protected_paths = g_ptr_array_new_with_free_func (g_free);
  return self;
}

RwOutput *
rw_output_new_for_file (RwOutputKind kind, const char *path, GBytes *bytes)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  RwOutput *self = rw_output_new (kind, folder);

  rw_output_add (self, name, (RwContents){ .bytes = bytes });
  return self;
}

void
rw_output_free (RwOutput *self)
{
  g_free (self->folder);
  g_hash_table_unref (self->paths);
  g_ptr_array_unref (self->files);
  g_free (self->shared_path);
  g_free (self->source);
  g_free (self->variant);
  g_ptr_array_unref (self->protected_paths);
  g_free (self);
}

void
rw_output_add (RwOutput *self, const char *path, RwContents contents)
{
  File *file = g_new0 (File, 1);

  file->path = g_strdup (path);
  file->contents = contents;
  if (contents.bytes != NULL)
    g_bytes_ref (contents.bytes);
  g_ptr_array_add (self->files, file);
  g_hash_table_add (self->paths, file->path);
}

void
rw_output_add_files (RwOutput *self, RwFileSet *files)
{
  for (guint i = 0; i < rw_file_set_get_size (files); i++)
    rw_output_add (self, rw_file_set_get_path (files, i),
                   (RwContents){ .bytes = rw_file_set_get_bytes (files, i) });
}

void
rw_output_set_shared_path (RwOutput *self, const char *path)
{
  g_free (self->shared_path);
  self->shared_path = g_strdup (path);
}

void
rw_output_set_source (RwOutput *self, const char *source, const char *variant)
{
  g_free (self->source);
  g_free (self->variant);
  self->source = rw_disk_resolve (source);
  self->variant = g_strdup (variant);
}

void
rw_output_protect (RwOutput *self, const char *path)
{
  g_ptr_array_add (self->protected_paths, rw_disk_resolve (path));
}

void
rw_output_refuse_occupied (RwOutput *self, RwOccupiedFunc is_occupied)
{
  self->is_occupied = is_occupied;
}

/* What is there already */

static gboolean
is_same_kind (RwOutput *self, const RwLedgerEntry *entry)
{
  return entry != NULL && g_str_equal (entry->kind, kind_names[self->kind]);
}

static gboolean
is_same_source (RwOutput *self, const RwLedgerEntry *entry)
{
  return *self->source != '\0' && g_str_equal (entry->source, self->source);
}

static gboolean
is_shared (RwOutput *self, const char *path)
{
  return g_strcmp0 (path, self->shared_path) == 0;
}

static gboolean
overlaps (RwOutput *self, const RwLedgerEntry *entry)
{
  return g_hash_table_contains (self->paths, entry->path) && !is_shared (self, entry->path);
}

/* A protected folder stands for the files that lie directly in it. */
static gboolean
is_protected (RwOutput *self, const char *path)
{
  g_autofree char *real = self->protected_paths->len > 0 ? rw_disk_resolve (path) : NULL;

  for (guint i = 0; i < self->protected_paths->len; i++)
    {
      const char *rest = rw_path_skip_folder (real, g_ptr_array_index (self->protected_paths, i));

      if (rest != NULL && strchr (rest, G_DIR_SEPARATOR) == NULL)
        return TRUE;
    }
  return FALSE;
}

/* Whether the folder still has an intact file of an earlier output that this one replaces. */
static gboolean
replaces_earlier_output (Attempt *self)
{
  g_autoptr (GPtrArray) entries = rw_ledger_list (self->ledger);

  for (guint i = 0; i < entries->len; i++)
    {
      const RwLedgerEntry *entry = g_ptr_array_index (entries, i);

      if (is_same_kind (self->output, entry)
          && (is_same_source (self->output, entry) || overlaps (self->output, entry))
          && rw_ledger_is_intact (self->ledger, entry))
        return TRUE;
    }
  return FALSE;
}

static gboolean
holds_exactly (RwFolder *folder, RwOutput *self)
{
  g_auto (GStrv) paths = rw_folder_walk (folder);

  for (char **path = paths; *path != NULL; path++)
    if (!g_hash_table_contains (self->paths, *path))
      return FALSE;

  for (guint i = 0; i < self->files->len; i++)
    {
      const File *file = g_ptr_array_index (self->files, i);
      g_autofree char *path = g_build_filename (self->folder, file->path, NULL);

      if (!rw_contents_match_file (&file->contents, path))
        return FALSE;
    }
  return TRUE;
}

static gboolean
check_unoccupied (Attempt *self, GError **error)
{
  RwOutput *output = self->output;
  g_autoptr (RwFolder) folder = rw_folder_new_for_path (output->folder);

  if (self->may_replace || output->is_occupied == NULL || !output->is_occupied (folder)
      || replaces_earlier_output (self) || holds_exactly (folder, output))
    return TRUE;

  g_autofree char *shown = g_filename_display_name (output->folder);
  return rw_consent_fail (error, RW_CONSENT_REPLACE, NULL,
                          _ ("“%s” exists already, and holds a mod’s files. They would be "
                             "replaced, or mixed with the new ones."),
                          shown);
}

/* Lists the files of the outputs that this one replaces which it does not write again. */
static void
find_stale (Attempt *self)
{
  RwOutput *output = self->output;
  g_autoptr (GPtrArray) entries = rw_ledger_list (self->ledger);
  g_autoptr (GHashTable) replaced = g_hash_table_new (g_int64_hash, g_int64_equal);

  for (guint i = 0; i < entries->len; i++)
    {
      RwLedgerEntry *entry = g_ptr_array_index (entries, i);

      if (is_same_kind (output, entry)
          && (overlaps (output, entry)
              || (is_same_source (output, entry) && g_str_equal (entry->variant, output->variant))))
        g_hash_table_add (replaced, &entry->batch);
    }

  for (guint i = 0; i < entries->len; i++)
    {
      const RwLedgerEntry *entry = g_ptr_array_index (entries, i);

      if (g_hash_table_contains (replaced, &entry->batch) && !is_shared (output, entry->path)
          && !g_hash_table_contains (output->paths, entry->path))
        g_ptr_array_add (self->stale, g_strdup (entry->path));
    }
}

/* Adds a file to the commit, or to the conflicts, or to neither if it has these contents already.
 */
static gboolean
plan_file (Attempt *self, File *file, GError **error)
{
  RwOutput *output = self->output;
  g_autofree char *path = g_build_filename (output->folder, file->path, NULL);
  RwDiskType type = rw_disk_get_type (path);
  const RwLedgerEntry *entry = rw_ledger_lookup (self->ledger, file->path);
  gboolean is_input = type != RW_DISK_ABSENT && is_protected (output, path);

  file->is_written =
      self->may_replace || (type != RW_DISK_FILE && type != RW_DISK_LINK)
      || (!is_input && is_same_kind (output, entry) && rw_ledger_is_intact (self->ledger, entry));
  if (file->is_written)
    return rw_commit_add (self->commit, file->path, file->contents,
                          rw_contents_exist (&file->contents) ? &file->digest : NULL, error);

  if (is_input || type == RW_DISK_LINK || !rw_contents_match_file (&file->contents, path))
    g_ptr_array_add (self->conflicts, g_strdup (file->path));
  return TRUE;
}

static gboolean
fail_conflicts (Attempt *self, GError **error)
{
  const char *first = g_ptr_array_index (self->conflicts, 0);
  const RwLedgerEntry *entry = rw_ledger_lookup (self->ledger, first);
  g_autofree char *path = g_build_filename (self->output->folder, first, NULL);
  g_autofree char *shown = g_filename_display_name (path);
  g_autoptr (GString) message = g_string_new (NULL);
  guint n_others = self->conflicts->len - 1;

  if (is_protected (self->output, path))
    g_string_printf (message, _ ("“%s” is also the input, and would be replaced."), shown);
  else if (is_same_kind (self->output, entry))
    g_string_printf (message, _ ("“%s” has been changed since Rulewright wrote it."), shown);
  else
    g_string_printf (message, _ ("“%s” exists already."), shown);

  if (n_others > 0)
    g_string_append_printf (g_string_append_c (message, ' '),
                            ngettext ("%u other file would be lost too.",
                                      "%u other files would be lost too.", n_others),
                            n_others);
  return rw_consent_fail (error, RW_CONSENT_REPLACE, self->conflicts, "%s", message->str);
}

static gboolean
plan (Attempt *self, GError **error)
{
  RwOutput *output = self->output;

  if (output->kind == RW_OUTPUT_EXPORT || output->kind == RW_OUTPUT_WORLD)
    find_stale (self);
  if (output->files->len + self->stale->len > 1 && !rw_commit_recover (self->commit, error))
    return FALSE;

  for (guint i = 0; i < output->files->len; i++)
    if (!plan_file (self, g_ptr_array_index (output->files, i), error))
      return FALSE;

  for (guint i = 0; i < self->stale->len; i++)
    {
      File deletion = { .path = g_ptr_array_index (self->stale, i) };
      g_autofree char *path = g_build_filename (output->folder, deletion.path, NULL);

      if (rw_disk_get_type (path) == RW_DISK_FILE && !plan_file (self, &deletion, error))
        return FALSE;
    }
  return self->conflicts->len == 0 || fail_conflicts (self, error);
}

/* Afterwards */

static void
remove_emptied_folders (const char *top, const char *path)
{
  g_autofree char *directory = g_path_get_dirname (path);
  g_autofree char *full = g_build_filename (top, directory, NULL);

  if (!g_str_equal (directory, ".") && g_rmdir (full) == 0)
    remove_emptied_folders (top, directory);
}

static void
record (Attempt *self)
{
  RwOutput *output = self->output;
  RwLedgerEntry entry = { .batch = g_get_real_time (),
                          .kind = (char *) kind_names[output->kind],
                          .source = output->source,
                          .variant = output->variant };

  for (guint i = 0; i < self->stale->len; i++)
    {
      rw_ledger_remove (self->ledger, g_ptr_array_index (self->stale, i));
      remove_emptied_folders (output->folder, g_ptr_array_index (self->stale, i));
    }

  /* A file that merely had the right contents may be somebody's own, and does not become ours. */
  for (guint i = 0; i < output->files->len; i++)
    {
      const File *file = g_ptr_array_index (output->files, i);

      entry.path = file->path;
      entry.digest = file->digest;
      if (file->is_written && output->kind != RW_OUTPUT_SOURCES)
        rw_ledger_set (self->ledger, &entry);
      else
        rw_ledger_remove (self->ledger, file->path);
    }
  rw_ledger_save (self->ledger);
}

gboolean
rw_output_write (RwOutput *self, RwConsent consent, RwProgress *progress, GError **error)
{
  g_auto (Attempt) attempt = {
    .output = self,
    .may_replace = (consent & RW_CONSENT_REPLACE) != 0,
    .commit = rw_commit_begin (self->folder, consent, FALSE, error),
    .stale = g_ptr_array_new_with_free_func (g_free),
    .conflicts = g_ptr_array_new_with_free_func (g_free),
  };

  if (attempt.commit == NULL)
    return FALSE;

  attempt.ledger = rw_ledger_load (self->folder);
  if (!check_unoccupied (&attempt, error) || !plan (&attempt, error))
    return FALSE;

  /* An interrupt that comes too late to stop the write must not keep it from being recorded. */
  g_autoptr (RwInterruptGuard) guard G_GNUC_UNUSED = rw_interrupt_guard_new ();
  if (!rw_commit_run (attempt.commit, progress, error))
    return FALSE;

  record (&attempt);
  return TRUE;
}

/* Exports inside a mod */

/* Adds to @exported the paths that exports have written into @directory, which ends in a slash. */
static void
collect_exported (RwFolder *folder, const char *directory, GHashTable *exported)
{
  g_autofree char *path = g_build_filename (rw_folder_get_path (folder), directory, NULL);
  g_autoptr (RwLedger) ledger = rw_ledger_load (path);
  g_autoptr (GPtrArray) entries = rw_ledger_list (ledger);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  gboolean is_still_there = FALSE;

  for (guint i = 0; i < entries->len; i++)
    {
      const RwLedgerEntry *entry = g_ptr_array_index (entries, i);

      if (!g_str_equal (entry->kind, kind_names[RW_OUTPUT_EXPORT]))
        continue;
      is_still_there = is_still_there || rw_ledger_is_intact (ledger, entry);
      g_ptr_array_add (paths, g_strconcat (directory, entry->path, NULL));
    }

  while (is_still_there && paths->len > 0)
    g_hash_table_add (exported, g_ptr_array_steal_index_fast (paths, paths->len - 1));
}

GStrv
rw_output_drop_exported (RwFolder *folder, GStrv paths)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) exported = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GStrvBuilder) kept = g_strv_builder_new ();

  for (char **path = paths; *path != NULL; path++)
    {
      for (const char *slash = strchr (*path, '/');
           slash != NULL && rw_folder_get_path (folder) != NULL; slash = strchr (slash + 1, '/'))
        {
          char *directory = g_strndup (*path, slash + 1 - *path);

          if (g_hash_table_add (seen, directory))
            collect_exported (folder, directory, exported);
        }
      if (!g_hash_table_contains (exported, *path))
        g_strv_builder_add (kept, *path);
    }
  return g_strv_builder_end (kept);
}
