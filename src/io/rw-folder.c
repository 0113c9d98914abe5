/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/rw-folder.h"
#include "io/rw-intent.h"
#include "io/rw-root.h"
#include "util/rw-compare.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include <errno.h>
#include <glib/gi18n.h>
#include <string.h>

/* Folders that link to each other can be reached in more ways than anyone could wait for. */
#define MAX_LINKED_FOLDERS 2000

/* One of @path, @resource and @files is set. @under has what @files does not mention. */
struct _RwFolder
{
  char *name;
  char *path;
  char *resource;
  RwFileSet *files;
  /* The paths of @files in order, without the deleted ones. */
  GPtrArray *sorted;
  RwFolder *under;
  /* Set for a directory that is in a mod, or was reached from one. */
  RwRoot *root;
  RwLock *lock;
  char *pack_path;
};

RwFolder *
rw_folder_new_for_path (const char *path)
{
  RwFolder *self = g_atomic_rc_box_new0 (RwFolder);

  self->path = g_canonicalize_filename (path, NULL);
  self->name = g_filename_display_basename (self->path);
  return self;
}

RwFolder *
rw_folder_new_for_mod (const char *path, RwConsent consent, GError **error)
{
  g_autoptr (RwFolder) self = rw_folder_new_for_path (path);

  self->root = rw_root_new (self->path, consent, error);
  return self->root != NULL ? g_steal_pointer (&self) : NULL;
}

/* The folder below all overlays. */
static RwFolder *
get_bottom (RwFolder *self)
{
  return self->under != NULL ? get_bottom (self->under) : self;
}

RwFolder *
rw_folder_new_from (RwFolder *origin, const char *path)
{
  RwFolder *bottom = get_bottom (origin);
  g_autofree char *absolute = g_canonicalize_filename (path, bottom->path);
  RwFolder *self = rw_folder_new_for_path (absolute);

  self->root = bottom->root != NULL ? rw_root_ref (bottom->root) : NULL;
  return self;
}

RwFolder *
rw_folder_new_for_resource (const char *resource_path, const char *name)
{
  RwFolder *self = g_atomic_rc_box_new0 (RwFolder);

  self->resource = g_strdup (resource_path);
  self->name = g_strdup (name);
  return self;
}

RwFolder *
rw_folder_new_for_files (RwFileSet *files, const char *name)
{
  RwFolder *self = g_atomic_rc_box_new0 (RwFolder);

  self->files = rw_file_set_ref (files);
  self->sorted = g_ptr_array_new ();
  for (guint i = 0; i < rw_file_set_get_size (files); i++)
    if (rw_file_set_get_bytes (files, i) != NULL)
      g_ptr_array_add (self->sorted, (gpointer) rw_file_set_get_path (files, i));
  g_ptr_array_sort (self->sorted, rw_compare_strings);
  self->name = g_strdup (name);
  return self;
}

RwFolder *
rw_folder_new_for_pack (RwFileSet *files, const char *path)
{
  g_autofree char *name = rw_path_dup_stem (path);
  RwFolder *self = rw_folder_new_for_files (files, name);

  self->pack_path = g_canonicalize_filename (path, NULL);
  return self;
}

RwFolder *
rw_folder_new_overlay (RwFolder *under, RwFileSet *files)
{
  RwFolder *self = rw_folder_new_for_files (files, under->name);

  self->under = rw_folder_ref (under);
  return self;
}

RwFolder *
rw_folder_ref (RwFolder *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
folder_clear (gpointer data)
{
  RwFolder *self = data;

  g_free (self->name);
  g_free (self->path);
  g_free (self->resource);
  g_clear_pointer (&self->sorted, g_ptr_array_unref);
  g_clear_pointer (&self->files, rw_file_set_unref);
  g_clear_pointer (&self->under, rw_folder_unref);
  g_clear_pointer (&self->root, rw_root_unref);
  g_clear_pointer (&self->lock, rw_lock_free);
  g_free (self->pack_path);
}

void
rw_folder_unref (RwFolder *self)
{
  g_atomic_rc_box_release_full (self, folder_clear);
}

const char *
rw_folder_get_name (RwFolder *self)
{
  return self->name;
}

const char *
rw_folder_get_path (RwFolder *self)
{
  return self->path;
}

char *
rw_folder_dup_inner_path (RwFolder *self, const char *path)
{
  const char *top = rw_folder_get_path (self);
  const char *rest = top != NULL ? rw_path_skip_folder (path, top) : NULL;

  return rest != NULL && *rest != '\0' ? rw_path_dup_relative (path, top) : NULL;
}

const char *
rw_folder_get_source (RwFolder *self)
{
  return self->path != NULL ? self->path : self->pack_path;
}

const char *
rw_folder_get_origin (RwFolder *self)
{
  return rw_folder_get_source (get_bottom (self));
}

RwConsent
rw_folder_get_consent (RwFolder *self)
{
  RwRoot *root = get_bottom (self)->root;

  return root != NULL ? rw_root_get_consent (root) : RW_CONSENT_NONE;
}

gboolean
rw_folder_is_interrupted (RwFolder *self)
{
  return self->root != NULL && rw_root_is_interrupted (self->root);
}

gboolean
rw_folder_check_links (RwFolder *self, const char *path, GError **error)
{
  g_autofree char *absolute =
      self->root != NULL ? g_canonicalize_filename (path, self->path) : NULL;

  return rw_root_check_links (self->root, absolute, error);
}

void
rw_folder_lock (RwFolder *self)
{
  g_return_if_fail (self->path != NULL && self->lock == NULL);

  self->lock = rw_lock_folder (self->path, RW_LOCK_EXCLUSIVE);
}

gboolean
rw_folder_is_locked (RwFolder *self)
{
  return self->lock != NULL;
}

/* The position of the first of the @sorted paths that starts with @prefix or, with @after, of the
 * first that follows all those. */
static guint
search (GPtrArray *sorted, const char *prefix, gsize length, gboolean after)
{
  guint low = 0, high = sorted->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;
      int order = strncmp (g_ptr_array_index (sorted, middle), prefix, length);

      if (order < 0 || (order == 0 && after))
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

static void
list_file_set (RwFolder *self, const char *directory, GPtrArray *names)
{
  g_autofree char *prefix = g_strconcat (
      directory, *directory == '\0' || g_str_has_suffix (directory, "/") ? "" : "/", NULL);
  gsize length = strlen (prefix);
  guint end = search (self->sorted, prefix, length, TRUE);

  for (guint i = search (self->sorted, prefix, length, FALSE); i < end;)
    {
      const char *path = g_ptr_array_index (self->sorted, i);
      const char *name = path + length;
      const char *slash = strchr (name, '/');

      g_ptr_array_add (names, slash != NULL ? g_strndup (name, slash + 1 - name) : g_strdup (name));
      i = slash != NULL ? search (self->sorted, path, slash + 1 - path, TRUE) : i + 1;
    }
}

/* Whether the overlay @self lists @path itself, or deletes it. */
static gboolean
overrides (RwFolder *self, const char *path)
{
  gsize length = strlen (path);

  if (g_str_has_suffix (path, "/"))
    return search (self->sorted, path, length, FALSE) < search (self->sorted, path, length, TRUE);
  return rw_file_set_contains (self->files, path);
}

static GStrv
sort_into_strv (GPtrArray *names)
{
  g_ptr_array_sort (names, rw_compare_strings);
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (names, FALSE);
}

static GStrv
list (RwFolder *self, const char *directory, RwRootProblemFunc report, gpointer data)
{
  GPtrArray *names = g_ptr_array_new ();

  if (self->files != NULL)
    list_file_set (self, directory, names);
  else if (self->path != NULL)
    {
      g_autofree char *path = g_build_filename (self->path, directory, NULL);

      rw_root_list (self->root, path, names, report, data);
    }
  else
    {
      g_autofree char *path = g_build_filename (self->resource, directory, NULL);
      g_auto (GStrv) children = g_resources_enumerate_children (path, 0, NULL);

      for (guint i = 0; children != NULL && children[i] != NULL; i++)
        g_ptr_array_add (names, g_strdup (children[i]));
    }

  g_auto (GStrv) older = self->under != NULL ? list (self->under, directory, report, data) : NULL;
  for (guint i = 0; older != NULL && older[i] != NULL; i++)
    {
      g_autofree char *path = g_build_path ("/", directory, older[i], NULL);

      if (!overrides (self, path))
        g_ptr_array_add (names, g_strdup (older[i]));
    }
  return sort_into_strv (names);
}

GStrv
rw_folder_list (RwFolder *self, const char *directory)
{
  return list (self, directory, NULL, NULL);
}

/* One pass over all the files of a folder. */
typedef struct
{
  RwFolder *folder;
  gboolean hidden;
  /* The directory that is being listed. */
  const char *directory;
  guint n_linked_folders;
  GPtrArray *paths;
  GPtrArray *problems;
} Walk;

static gboolean
is_included (Walk *self, const char *name)
{
  static const char *const stores[] = { ".git", ".git/", ".hg/", ".svn/", ".bzr/", ".jj/", NULL };

  return *name != '.'
         || (self->hidden && !g_strv_contains (stores, name) && !rw_intent_owns_path (name));
}

static void
problem_free (gpointer data)
{
  RwFolderProblem *problem = data;

  g_free (problem->path);
  g_error_free (problem->error);
  g_free (problem);
}

static int
compare_problems (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(RwFolderProblem *const *) a)->path, (*(RwFolderProblem *const *) b)->path);
}

static void
add_problem (const char *name, GError *error, gpointer data)
{
  Walk *self = data;

  /* A folder that an overlay adds is not on disk. */
  if (!is_included (self, name)
      || (*name == '\0' && g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND)))
    {
      g_error_free (error);
      return;
    }

  RwFolderProblem *problem = g_new (RwFolderProblem, 1);
  problem->path = g_strconcat (self->directory, name, NULL);
  problem->error = error;
  g_ptr_array_add (self->problems, problem);
}

static gboolean
is_link (Walk *self, const char *directory)
{
  const char *top = get_bottom (self->folder)->path;
  g_autofree char *path = top != NULL ? g_canonicalize_filename (directory, top) : NULL;

  return path != NULL && rw_disk_get_type (path) == RW_DISK_LINK;
}

/* Only the first folder past a limit is reported. */
static gboolean
may_enter (Walk *self, guint depth, gboolean is_linked)
{
  if (is_linked && ++self->n_linked_folders > MAX_LINKED_FOLDERS)
    {
      if (self->n_linked_folders == MAX_LINKED_FOLDERS + 1)
        add_problem ("",
                     g_error_new (RW_ERROR, RW_ERROR_LIMIT,
                                  _ ("Links lead to more than the limit of %d folders."),
                                  MAX_LINKED_FOLDERS),
                     self);
      return FALSE;
    }
  if (depth > RW_MAX_NESTING)
    add_problem ("",
                 g_error_new (RW_ERROR, RW_ERROR_LIMIT,
                              _ ("Folders are nested deeper than the limit of %d."),
                              RW_MAX_NESTING),
                 self);
  return depth <= RW_MAX_NESTING;
}

static void
walk (Walk *self, const char *directory, guint depth, gboolean is_linked)
{
  self->directory = directory;
  if (!may_enter (self, depth, is_linked))
    return;

  g_auto (GStrv) names = list (self->folder, directory, add_problem, self);
  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat (directory, names[i], NULL);

      if (!is_included (self, names[i]))
        continue;
      if (g_str_has_suffix (path, "/"))
        walk (self, path, depth + 1, is_linked || is_link (self, path));
      else
        g_ptr_array_add (self->paths, g_steal_pointer (&path));
    }
}

GStrv
rw_folder_walk_full (RwFolder *self, gboolean hidden, GPtrArray **problems)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (problem_free);
  Walk state = { .folder = self, .hidden = hidden, .paths = g_ptr_array_new (), .problems = found };

  walk (&state, "", 0, FALSE);
  g_ptr_array_sort (found, compare_problems);
  if (problems != NULL)
    *problems = g_steal_pointer (&found);
  return sort_into_strv (state.paths);
}

GStrv
rw_folder_walk (RwFolder *self)
{
  return rw_folder_walk_full (self, FALSE, NULL);
}

/* An exact match wins over one in another case. */
static const char *
find_name (GStrv names, const char *wanted)
{
  gsize length = strlen (wanted);
  const char *found = NULL;

  for (guint i = 0; names[i] != NULL; i++)
    {
      if (g_ascii_strncasecmp (names[i], wanted, length) != 0
          || (names[i][length] != '\0' && names[i][length] != '/'))
        continue;
      if (found == NULL || strncmp (names[i], wanted, length) == 0)
        found = names[i];
    }
  return found;
}

char *
rw_folder_find (RwFolder *self, const char *path)
{
  g_auto (GStrv) parts = g_strsplit (path, "/", -1);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; parts[i] != NULL; i++)
    {
      if (parts[i][0] == '\0' || g_str_equal (parts[i], "."))
        continue;
      if (found->len > 0 && found->str[found->len - 1] != '/')
        return NULL;

      g_auto (GStrv) names = rw_folder_list (self, found->str);
      const char *name =
          g_str_equal (parts[i], "..") && self->path != NULL ? "../" : find_name (names, parts[i]);

      if (name == NULL)
        return NULL;
      g_string_append (found, name);
    }
  return g_strndup (found->str, found->len - g_str_has_suffix (found->str, "/"));
}

GBytes *
rw_folder_read (RwFolder *self, const char *path, gsize limit, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  if (self->under != NULL && !overrides (self, path))
    return rw_folder_read (self->under, path, limit, error);

  if (self->files != NULL)
    {
      if (rw_file_set_lookup (self->files, path) != NULL)
        bytes = g_bytes_ref (rw_file_set_lookup (self->files, path));
    }
  else
    {
      g_autofree char *full =
          g_build_filename (self->path != NULL ? self->path : self->resource, path, NULL);

      if (self->path != NULL)
        return rw_root_read (self->root, full, limit, error);
      bytes = g_resources_lookup_data (full, 0, NULL);
    }

  gboolean is_readable = bytes != NULL
                             ? rw_check_file_size (path, g_bytes_get_size (bytes), limit, error)
                             : rw_fail_to_read (error, path, ENOENT);
  return is_readable ? g_steal_pointer (&bytes) : NULL;
}

char *
rw_dup_path_from_here (const char *path)
{
  g_autofree char *here = g_canonicalize_filename (".", NULL);
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);

  if (rw_path_skip_folder (absolute, here) != NULL)
    return g_strdelimit (g_strdup (rw_path_skip_folder (absolute, here)), G_DIR_SEPARATOR_S, '/');

  /* “..” leads out of the real folder, and not out of a link to it. */
  g_autofree char *real_here = rw_disk_resolve (".");
  g_autofree char *real = rw_disk_resolve (path);
  return g_str_equal (real, real_here) ? g_strdup ("") : rw_path_dup_relative (real, real_here);
}
