/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/rw-file-set.h"

struct _RwFileSet
{
  GPtrArray *paths;
  GHashTable *contents;
};

RwFileSet *
rw_file_set_new (void)
{
  RwFileSet *self = g_atomic_rc_box_new0 (RwFileSet);

  self->paths = g_ptr_array_new_with_free_func (g_free);
  self->contents =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_bytes_unref);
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
