/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Exporting a mod. */

#include "model/rw-model-private.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

GStrv
rw_mod_list_source_files (RwMod *self)
{
  g_auto (GStrv) all = rw_mod_list_files (self);

  return rw_mod_drop_outputs (self, all, self->export_folder);
}

GStrv
rw_mod_list_release_files (RwMod *self)
{
  g_auto (GStrv) own = rw_mod_list_source_files (self);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (char **path = own; *path != NULL; path++)
    if (!rw_path_is_junk (*path))
      g_strv_builder_add (paths, *path);
  return g_strv_builder_end (paths);
}

gboolean
rw_mod_has_target (RwMod *self, const char *id)
{
  return self->game->export.has_target == NULL || self->game->export.has_target (self, id);
}

/* The target @id or, for NULL, the first that the mod has anything for. */
static const RwExportTarget *
find_target (RwMod *self, const char *id, GError **error)
{
  const RwExportTarget *target = rw_game_find_target (self->game, id, error);

  while (id == NULL && target != NULL && target[1].id != NULL
         && !rw_mod_has_target (self, target->id))
    target++;
  if (target == NULL || rw_mod_has_target (self, target->id))
    return target;

  g_set_error (error, RW_ERROR, RW_ERROR_USAGE,
               _ ("The mod has nothing to export for the target “%s”."), target->id);
  return NULL;
}

RwFileSet *
rw_mod_export (RwMod *self, const char *target, RwProgress *progress, GError **error)
{
  const RwExportTarget *found = find_target (self, target, error);

  if (found == NULL)
    return NULL;
  rw_mod_check (self, found->id);

  guint n_errors = rw_mod_count_findings (self, RW_SEVERITY_ERROR);
  if (n_errors > 0)
    {
      g_set_error (error, RW_ERROR, RW_ERROR_INVALID,
                   ngettext ("The mod has %u error. Fix the error before exporting.",
                             "The mod has %u errors. Fix the errors before exporting.", n_errors),
                   n_errors);
      return NULL;
    }

  g_autoptr (RwFileSet) files = rw_file_set_new ();
  return self->game->export.build (self, found->id, files, progress, error)
             ? g_steal_pointer (&files)
             : NULL;
}

RwFileSet *
rw_mod_export_to (RwMod *self, const char *target, const RwDestination *destination,
                  RwProgress *progress, GError **error)
{
  g_autofree char *inner = rw_mod_locate_folder (self, destination->path);
  const RwExportTarget *found = find_target (self, target, error);

  if (found == NULL)
    return NULL;
  if (g_strcmp0 (inner, "") == 0)
    {
      g_set_error (error, RW_ERROR, RW_ERROR_USAGE,
                   _ ("An export would overwrite the mod’s own files. Choose another folder."));
      return NULL;
    }
  if (!rw_mod_check_links (self, error))
    return NULL;

  self->export_folder = inner;
  g_autoptr (RwFileSet) files = rw_mod_export (self, found->id, progress, error);
  self->export_folder = NULL;
  if (files == NULL)
    return NULL;

  g_autoptr (RwOutput) output = rw_mod_start_output (self, RW_OUTPUT_EXPORT, destination);
  if (rw_folder_get_source (self->folder) != NULL)
    rw_output_set_source (output, rw_folder_get_source (self->folder), found->id);
  rw_output_add_files (output, files);
  return rw_output_write (output, destination->consent, progress, error) ? g_steal_pointer (&files)
                                                                         : NULL;
}
