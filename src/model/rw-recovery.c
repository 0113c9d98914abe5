/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rw-recovery.h"
#include "base/rw-error.h"
#include "base/rw-limits.h"
#include "model/rw-model-private.h"
#include <glib/gi18n.h>
#include <string.h>

#define MAGIC "Rulewright recovery\n"
#define ENVELOPE "(uv)"
/* The game, the name, the path, the original files, and the changed ones with their old digests. */
#define CONTENTS "(ssaya(ayay)a(aymays))"

static GVariant *
wrap (GBytes *bytes)
{
  return bytes != NULL ? g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, bytes, TRUE) : NULL;
}

static char *
digest (GBytes *bytes)
{
  return bytes != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes) : g_strdup ("");
}

static GVariant *
to_little_endian (GVariant *value)
{
  return G_BYTE_ORDER == G_LITTLE_ENDIAN ? g_variant_ref (value) : g_variant_byteswap (value);
}

static GVariant *
describe_originals (RwFolder *folder)
{
  g_auto (GStrv) paths = rw_folder_get_path (folder) == NULL ? rw_folder_walk (folder) : NULL;
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a(ayay)"));
  for (guint i = 0; paths != NULL && paths[i] != NULL; i++)
    {
      g_autoptr (GBytes) bytes = rw_folder_read (folder, paths[i], RW_MAX_UNPACKED_BYTES, NULL);

      if (bytes != NULL)
        g_variant_builder_add (&builder, "(^ay@ay)", paths[i], wrap (bytes));
    }
  return g_variant_builder_end (&builder);
}

GBytes *
rw_recovery_write (RwMod *mod, GError **error)
{
  g_autoptr (RwFileSet) changes = rw_mod_dup_changes (mod, error);
  const char *folder = rw_folder_get_path (mod->folder);
  g_autofree char *path =
      folder != NULL ? g_build_filename (folder, mod->file, NULL) : g_strdup ("");
  GVariantBuilder builder;

  if (changes == NULL)
    return NULL;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a(aymays)"));
  for (guint i = 0; i < rw_file_set_get_size (changes); i++)
    {
      g_autofree char *old = digest (
          rw_document_get_saved (rw_mod_find_document (mod, rw_file_set_get_path (changes, i))));

      g_variant_builder_add (&builder, "(^aym@ays)", rw_file_set_get_path (changes, i),
                             wrap (rw_file_set_get_bytes (changes, i)), old);
    }

  GVariant *contents =
      g_variant_new ("(ss^ay@a(ayay)a(aymays))", mod->game->id, rw_mod_get_name (mod), path,
                     describe_originals (mod->folder), &builder);
  g_autoptr (GVariant) native =
      g_variant_ref_sink (g_variant_new (ENVELOPE, RW_RECOVERY_VERSION, contents));
  g_autoptr (GVariant) envelope = to_little_endian (native);
  GString *out = g_string_new (MAGIC);

  g_string_append_len (out, g_variant_get_data (envelope), (gssize) g_variant_get_size (envelope));
  return g_string_free_to_bytes (out);
}

/* Takes @contents (nullable). */
static void
add_file (RwFileSet *files, const char *path, GVariant *contents)
{
  g_autoptr (GVariant) owned = contents;
  g_autoptr (GBytes) bytes = owned != NULL ? g_variant_get_data_as_bytes (owned) : NULL;

  rw_file_set_add (files, path, bytes);
}

static RwRecovery *
unwrap (GVariant *contents)
{
  RwRecovery *self = g_new0 (RwRecovery, 1);
  g_autoptr (GVariantIter) originals = NULL;
  g_autoptr (GVariantIter) changes = NULL;
  const char *path, *old;
  GVariant *bytes;

  g_variant_get (contents, "(ss^aya(ayay)a(aymays))", &self->game, &self->name, &self->path,
                 &originals, &changes);
  if (*self->path == '\0')
    g_clear_pointer (&self->path, g_free);

  self->originals = rw_file_set_new ();
  while (g_variant_iter_next (originals, "(^&ay@ay)", &path, &bytes))
    add_file (self->originals, path, bytes);

  self->changes = rw_file_set_new ();
  self->digests = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  while (g_variant_iter_next (changes, "(^&aym@ay&s)", &path, &bytes, &old))
    {
      add_file (self->changes, path, bytes);
      g_hash_table_insert (self->digests, g_strdup (path), g_strdup (old));
    }
  return self;
}

RwRecovery *
rw_recovery_read (GBytes *bytes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  gboolean is_ours = size > strlen (MAGIC) && memcmp (data, MAGIC, strlen (MAGIC)) == 0;
  /* A copy, which is aligned as GVariant needs. */
  g_autoptr (GBytes) body =
      g_bytes_new (is_ours ? data + strlen (MAGIC) : NULL, is_ours ? size - strlen (MAGIC) : 0);
  g_autoptr (GVariant) stored =
      g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (ENVELOPE), body, FALSE));
  g_autoptr (GVariant) envelope = to_little_endian (stored);
  g_autoptr (GVariant) contents = NULL;
  guint32 version;

  g_variant_get (envelope, ENVELOPE, &version, &contents);
  if (version > RW_RECOVERY_VERSION)
    g_set_error (error, RW_ERROR, RW_ERROR_TOO_NEW,
                 _ ("A newer version of Rulewright wrote this recovery file."));
  else if (!g_variant_is_of_type (contents, G_VARIANT_TYPE (CONTENTS)))
    g_set_error (error, RW_ERROR, RW_ERROR_INVALID, _ ("The recovery file is damaged."));
  else
    return unwrap (contents);
  return NULL;
}

void
rw_recovery_free (RwRecovery *self)
{
  g_free (self->game);
  g_free (self->name);
  g_free (self->path);
  rw_file_set_unref (self->originals);
  rw_file_set_unref (self->changes);
  g_hash_table_unref (self->digests);
  g_free (self);
}

gboolean
rw_recovery_belongs_to (const RwRecovery *self, RwMod *mod)
{
  const char *folder = rw_folder_get_path (mod->folder);

  if (self->path == NULL || folder == NULL || !g_str_equal (self->game, mod->game->id)
      || !g_str_has_prefix (self->path, folder))
    return FALSE;
  return self->path[strlen (folder)] == '\0'
         || (self->path[strlen (folder)] == '/' && g_str_equal (self->name, rw_mod_get_name (mod)));
}

const char *
rw_recovery_find_outdated (const RwRecovery *self, RwMod *mod)
{
  for (guint i = 0; i < rw_file_set_get_size (self->changes); i++)
    {
      const char *path = rw_file_set_get_path (self->changes, i);
      g_autoptr (GBytes) now = rw_folder_read (mod->folder, path, RW_MAX_UNPACKED_BYTES, NULL);
      g_autofree char *current = digest (now);

      if (!g_str_equal (current, g_hash_table_lookup (self->digests, path)))
        return path;
    }
  return NULL;
}
