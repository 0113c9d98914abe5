/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Loading a mod and its files. */

#include "io/rw-disk.h"
#include "io/rw-path.h"
#include "model/rw-model-private.h"
#include "model/rw-settings.h"
#include "util/rw-compare.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include <errno.h>
#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

GBytes *
rw_mod_read_saved (RwMod *self, const char *path, gsize limit, GError **error)
{
  const char *top = rw_folder_get_path (self->folder);
  g_autofree char *whole = top != NULL ? g_build_filename (top, path, NULL) : NULL;
  g_autofree char *name = whole != NULL ? rw_disk_dup_other_name (whole) : NULL;
  g_autofree char *other = name != NULL ? rw_path_dup_beside (path, name) : NULL;

  if (other == NULL || rw_mod_find_document (self, other) == NULL)
    return rw_folder_read (self->folder, path, limit, error);

  rw_fail_to_read (error, whole, ENOENT);
  return NULL;
}

/* Gives NULL without an error for a file that does not exist. */
static gboolean
read_if_present (RwMod *self, const char *path, gboolean binary, GBytes **bytes, GError **error)
{
  g_autoptr (GError) failure = NULL;

  *bytes = rw_mod_read_saved (self, path, binary ? RW_MAX_FILE_BYTES : RW_MAX_TEXT_BYTES, &failure);
  if (*bytes != NULL || g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

static gboolean
count_values (RwMod *self, const char *path, GBytes *bytes, GError **error)
{
  if (bytes == NULL || self->game->syntax.value_separators == NULL)
    return TRUE;

  /* A value takes a byte at least, so most mods need no count. */
  self->n_bytes += g_bytes_get_size (bytes);
  g_ptr_array_add (self->uncounted, g_bytes_ref (bytes));
  if (self->n_bytes <= RW_MAX_VALUES)
    return TRUE;

  for (guint i = 0; i < self->uncounted->len; i++)
    self->n_values +=
        rw_count_values (self->uncounted->pdata[i], self->game->syntax.value_separators);
  g_ptr_array_set_size (self->uncounted, 0);
  if (self->n_values <= RW_MAX_VALUES)
    return TRUE;

  g_autofree char *shown = g_filename_display_name (path);
  return rw_fail (error, RW_ERROR_LIMIT, _ ("%s: the mod has more than the limit of %d values"),
                  shown, RW_MAX_VALUES);
}

static RwDocument *
load_document (RwMod *self, const char *path, gboolean binary, gboolean is_rule_file,
               GError **error)
{
  RwDocument *document = rw_mod_find_document (self, path);
  g_autoptr (GBytes) bytes = NULL;

  if (document != NULL)
    return document;

  /* A mod opens without the files that it may not read, and a finding names the link. */
  gboolean is_withheld = (is_rule_file || self->settings_document == NULL)
                         && !rw_folder_check_links (self->folder, path, NULL);
  if (!is_withheld && !read_if_present (self, path, binary, &bytes, error))
    return NULL;
  if (is_rule_file && !count_values (self, path, bytes, error))
    return NULL;

  document = rw_document_new (path, bytes,
                              binary ? RW_ENCODING_BINARY
                                     : rw_mod_choose_encoding (self, path, bytes, is_rule_file));
  rw_mod_add_document (self, document, is_rule_file);
  return document;
}

RwMod *
rw_mod_load (const RwGame *game, RwFolder *folder, const RwModOptions *options, GError **error)
{
  g_autoptr (RwMod) self = rw_mod_new (game, folder);

  if (options != NULL)
    {
      self->file = g_strdup (options->file);
      self->bases.frozen = options->as_base;
      self->encoding = options->encoding;
      self->bases.chosen_paths = options->bases != NULL && options->bases[0] != NULL
                                     ? g_strdupv ((GStrv) options->bases)
                                     : NULL;
    }

  /* No save of another process may be seen half done. */
  g_autoptr (RwLock) lock G_GNUC_UNUSED =
      rw_folder_get_path (folder) != NULL && !rw_folder_is_locked (folder) && !self->bases.frozen
          ? rw_lock_folder (rw_folder_get_path (folder), RW_LOCK_SHARED)
          : NULL;

  self->settings_document = load_document (self, RW_SETTINGS_FILE, FALSE, FALSE, error);
  if (self->settings_document == NULL || !rw_settings_check_version (self, error))
    return NULL;

  g_auto (GStrv) paths =
      game->syntax.list_documents != NULL ? game->syntax.list_documents (folder, self->file) : NULL;
  for (guint i = 0; paths != NULL && paths[i] != NULL; i++)
    {
      if (load_document (self, paths[i], FALSE, TRUE, error) == NULL)
        return NULL;
      if (self->n_entities > RW_MAX_ENTITIES)
        {
          g_set_error (error, RW_ERROR, RW_ERROR_LIMIT,
                       _ ("%s: the mod has more than the limit of %d entities"), paths[i],
                       RW_MAX_ENTITIES);
          return NULL;
        }
    }
  rw_mod_renew_bases_key (self);
  if (!rw_mod_update_bases (self, error))
    return NULL;

  rw_mod_update_external_fields (self);
  return g_steal_pointer (&self);
}

RwMod *
rw_mod_load_like (RwMod *model, RwFolder *folder, GError **error)
{
  RwModOptions options = { .file = model->file, .encoding = model->encoding, .as_base = TRUE };

  return rw_mod_load (model->game, folder, &options, error);
}

GPtrArray *
rw_mod_get_documents (RwMod *self)
{
  return self->documents;
}

RwDocument *
rw_mod_find_document (RwMod *self, const char *path)
{
  return g_hash_table_lookup (self->documents_by_path, path);
}

RwDocument *
rw_mod_open_document (RwMod *self, const char *path, gboolean binary, GError **error)
{
  gboolean is_rule_file =
      self->game->syntax.is_rule_file != NULL && self->game->syntax.is_rule_file (path);

  if (rw_path_is_contained (path))
    return load_document (self, path, binary && !is_rule_file, is_rule_file, error);

  g_autofree char *shown = g_filename_display_name (path);
  g_set_error (error, RW_ERROR, RW_ERROR_REFUSED, _ ("“%s” is not a file inside the folder"),
               shown);
  return NULL;
}

static GBytes *
read_file (RwMod *self, const char *path, gsize limit, GError **error)
{
  RwDocument *document = rw_mod_find_document (self, path);

  if (document == NULL)
    return rw_mod_read_saved (self, path, limit, error);
  if (rw_document_exists (document))
    return rw_document_encode (document, error);

  g_autofree char *shown = g_filename_display_name (path);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("The mod has no file “%s”"), shown);
  return NULL;
}

GBytes *
rw_mod_read_file (RwMod *self, const char *path, GError **error)
{
  return read_file (self, path, RW_MAX_FILE_BYTES, error);
}

GBytes *
rw_mod_read_file_to_copy (RwMod *self, const char *path, GError **error)
{
  return read_file (self, path, RW_MAX_UNPACKED_BYTES, error);
}

GStrv
rw_mod_list_files (RwMod *self)
{
  g_auto (GStrv) on_disk = rw_folder_walk (self->folder);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (guint i = 0; on_disk[i] != NULL; i++)
    if (rw_mod_find_document (self, on_disk[i]) == NULL)
      g_strv_builder_add (builder, on_disk[i]);
  for (guint i = 0; i < self->documents->len; i++)
    if (rw_document_exists (g_ptr_array_index (self->documents, i)))
      g_strv_builder_add (builder, rw_document_get_path (g_ptr_array_index (self->documents, i)));

  GStrv paths = g_strv_builder_end (builder);
  qsort (paths, g_strv_length (paths), sizeof *paths, rw_compare_strings);
  return paths;
}
