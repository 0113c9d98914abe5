/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "map/rw-map-cells.h"

#include "map/rw-map-file.h"
#include <glib/gi18n.h>

gsize
rw_map_replace_value (RwMap *map, const char *id, gint32 from, gint32 to)
{
  gint32 *cells = rw_map_ensure_layer (map, id);
  gsize count = 0;

  for (gsize i = 0; i < rw_grid_count (rw_map_get_grid (map)); i++)
    if (cells[i] == from)
      {
        cells[i] = to;
        count++;
      }
  return count;
}

/* (transfer full) (nullable): reads the map at @path. Maps share the folder that the first one put
 * into @file, which has the mod's unsaved edits. */
static RwMap *
read_map (RwMod *mod, RwMapFile *file, const char *path)
{
  if (file->folder == NULL)
    {
      rw_map_file_locate_in_mod (file, mod, path, NULL);
      file->game = rw_mod_get_game (mod);
    }
  g_free (file->path);
  file->path = g_strdup (path);
  file->format = rw_map_format_probe (file->game, file->folder, path, NULL);
  return file->format != NULL ? rw_map_file_read (file, mod, NULL, NULL) : NULL;
}

/* Whether another entity, here or in a base, has the name @name as well. */
static gboolean
has_stand_in (RwMod *mod, RwEntity *entity, const char *name)
{
  const RwKind *kind = rw_entity_get_kind (entity);
  GPtrArray *bases = rw_mod_get_bases (mod);

  for (guint i = 0; i < rw_mod_count (mod, kind); i++)
    if (rw_mod_get_entity (mod, kind, i) != entity
        && g_str_equal (rw_entity_get_name (rw_mod_get_entity (mod, kind, i)), name))
      return TRUE;
  for (guint i = 0; i < bases->len; i++)
    {
      RwEntity *other = rw_mod_lookup (g_ptr_array_index (bases, i), kind->bit, name);

      if (other != NULL && other != entity)
        return TRUE;
    }
  return FALSE;
}

/* (transfer full): the maps in which @name means @entity alone. */
static GStrv
list_maps (RwMod *mod, RwEntity *entity, const char *name)
{
  return !has_stand_in (mod, entity, name) ? rw_mod_get_game (mod)->maps->list_maps (mod)
                                           : g_new0 (char *, 1);
}

void
rw_cells_list_uses (RwMod *mod, RwEntity *entity, GArray *uses)
{
  g_auto (GStrv) paths = list_maps (mod, entity, rw_entity_get_name (entity));
  g_auto (RwMapFile) file = { 0 };

  for (char **path = paths; *path != NULL; path++)
    {
      g_autoptr (RwMap) map = read_map (mod, &file, *path);
      RwCellSwap swap = { .entity = entity, .from = rw_entity_get_name (entity) };

      if (map != NULL && file.game->maps->replace_cells (mod, map, &swap, NULL)
          && swap.n_changed + swap.n_kept > 0)
        rw_cells_add_use (uses, *path, swap.n_changed + swap.n_kept);
    }
}

gboolean
rw_cells_change (RwEdit *edit, const RwNameChange *change, GError **error)
{
  const char *from = change->from, *to = change->to;
  RwMod *mod = rw_edit_get_mod (edit);
  g_auto (GStrv) paths = list_maps (mod, change->entity, from);
  g_auto (RwMapFile) file = { 0 };

  for (char **path = paths; *path != NULL; path++)
    {
      g_autoptr (RwMap) map = read_map (mod, &file, *path);
      RwCellSwap swap = { .entity = change->entity, .from = from, .to = to };

      if (map == NULL)
        {
          rw_edit_note_file (edit, *path, _ ("It cannot be read, so it may still hold “%s”."),
                             from);
          continue;
        }
      if (!file.game->maps->replace_cells (mod, map, &swap, error))
        return FALSE;
      if (swap.n_kept > 0)
        rw_edit_note_lost_cells (edit, *path, swap.n_kept, from);
      if (swap.n_changed == 0)
        continue;

      g_autoptr (RwFileSet) files = rw_map_write (mod, map, file.format, *path, NULL, NULL, error);
      if (files == NULL
          || !rw_edit_write_file (edit, *path, rw_file_set_lookup (files, *path), error))
        return FALSE;
      rw_edit_note_cells (edit, *path, swap.n_changed, from, to);
    }
  return TRUE;
}

void
rw_cells_list_shown (RwMod *mod, RwEntity *entity, GArray *uses)
{
  g_auto (GStrv) paths = rw_mod_get_game (mod)->maps->list_maps (mod);
  g_auto (RwMapFile) file = { 0 };

  for (char **path = paths; *path != NULL; path++)
    {
      g_autoptr (RwMap) map = read_map (mod, &file, *path);
      g_autoptr (RwScene) scene = map != NULL ? rw_scene_new (mod, map, NULL, NULL) : NULL;
      gsize n_cells = scene != NULL ? rw_scene_count_involved (scene, entity, G_MAXSIZE) : 0;

      if (n_cells > 0)
        rw_cells_add_use (uses, *path, n_cells);
    }
}

gboolean
rw_cells_note_shown (RwEdit *edit, const RwNameChange *change, GError **error)
{
  g_autoptr (GArray) uses =
      rw_mod_list_external_uses (rw_edit_get_mod (edit), change->entity, RW_USE_BLOCKS_REMOVAL);

  for (guint i = 0; i < uses->len; i++)
    rw_edit_note_file (edit, g_array_index (uses, RwExternalUse, i).path,
                       _ ("Its cells no longer show “%s”."), change->from);
  return TRUE;
}

void
rw_cells_add_use (GArray *uses, const char *path, gsize n_cells)
{
  g_autofree char *shown = g_filename_display_name (path);

  rw_external_uses_add (
      uses, path,
      g_strdup_printf (ngettext ("%s: %zu cell", "%s: %zu cells", n_cells), shown, n_cells));
}

void
rw_edit_note_cells (RwEdit *self, const char *path, gsize n_cells, const char *from, const char *to)
{
  if (to != NULL)
    rw_edit_note_file (
        self, path,
        ngettext ("%zu cell of “%s” is now “%s”.", "%zu cells of “%s” are now “%s”.", n_cells),
        n_cells, from, to);
  else
    rw_edit_note_file (self, path,
                       ngettext ("%zu cell has lost “%s”, and keeps the rest.",
                                 "%zu cells have lost “%s”, and keep the rest.", n_cells),
                       n_cells, from);
}

void
rw_edit_note_lost_cells (RwEdit *self, const char *path, gsize n_cells, const char *name)
{
  rw_edit_note_file (self, path,
                     ngettext ("%zu cell held “%s”, and is undefined until you paint over it.",
                               "%zu cells held “%s”, and are undefined until you paint over them.",
                               n_cells),
                     n_cells, name);
}
