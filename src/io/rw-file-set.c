/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/rw-file-set.h"
#include "base/rw-limits.h"
#include "io/rw-folder.h"
#include <string.h>

struct _RwFileSet
{
  GPtrArray *paths;
  GHashTable *contents;
  GHashTable *guards;
};

RwFileSet *
rw_file_set_new (void)
{
  RwFileSet *self = g_atomic_rc_box_new0 (RwFileSet);

  self->paths = g_ptr_array_new_with_free_func (g_free);
  self->contents =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_bytes_unref);
  self->guards = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

RwFileSet *
rw_file_set_ref (RwFileSet *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
file_set_clear (gpointer data)
{
  RwFileSet *self = data;

  g_hash_table_unref (self->guards);
  g_hash_table_unref (self->contents);
  g_ptr_array_unref (self->paths);
}

void
rw_file_set_unref (RwFileSet *self)
{
  g_atomic_rc_box_release_full (self, file_set_clear);
}

void
rw_file_set_add (RwFileSet *self, const char *path, GBytes *bytes)
{
  gpointer key;

  if (!g_hash_table_lookup_extended (self->contents, path, &key, NULL))
    {
      key = g_strdup (path);
      g_ptr_array_add (self->paths, key);
    }
  g_hash_table_insert (self->contents, key, bytes != NULL ? g_bytes_ref (bytes) : NULL);
}

void
rw_file_set_take_string (RwFileSet *self, const char *path, GString *contents)
{
  g_autoptr (GBytes) bytes = g_string_free_to_bytes (contents);

  rw_file_set_add (self, path, bytes);
}

guint
rw_file_set_get_size (RwFileSet *self)
{
  return self->paths->len;
}

const char *
rw_file_set_get_path (RwFileSet *self, guint index)
{
  g_assert (index < self->paths->len);

  return g_ptr_array_index (self->paths, index);
}

GBytes *
rw_file_set_get_bytes (RwFileSet *self, guint index)
{
  return rw_file_set_lookup (self, rw_file_set_get_path (self, index));
}

GBytes *
rw_file_set_lookup (RwFileSet *self, const char *path)
{
  return g_hash_table_lookup (self->contents, path);
}

gboolean
rw_file_set_contains (RwFileSet *self, const char *path)
{
  return g_hash_table_contains (self->contents, path);
}

void
rw_file_set_guard (RwFileSet *self, const char *path, RwGuardFunc guard)
{
  g_hash_table_insert (self->guards, g_strdup (path), guard);
}

gboolean
rw_file_set_ask_guards (RwFileSet *self, const char *folder, GError **error)
{
  for (guint i = 0; i < self->paths->len; i++)
    {
      const char *path = g_ptr_array_index (self->paths, i);
      RwGuardFunc guard = g_hash_table_lookup (self->guards, path);
      g_autofree char *target = g_build_filename (folder, path, NULL);

      if (guard == NULL || !g_file_test (target, G_FILE_TEST_EXISTS))
        continue;

      g_autoptr (GBytes) old = rw_read_file (target, RW_MAX_UNPACKED_BYTES, error);
      if (old == NULL || !guard (path, old, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
rw_path_is_contained (const char *path)
{
  g_auto (GStrv) parts = g_strsplit_set (path, "/\\", -1);

  for (guint i = 0; parts[i] != NULL; i++)
    if (parts[i][0] == '\0' || g_str_equal (parts[i], ".") || g_str_equal (parts[i], ".."))
      return FALSE;
  return parts[0] != NULL && strpbrk (path, "\r\n") == NULL;
}
