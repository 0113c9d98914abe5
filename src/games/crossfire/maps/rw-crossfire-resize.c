/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A world grows and shrinks by whole files. Those that stay keep their numbers, so that exits still
 * lead to them, and only their tile paths at the old edge change. */

#include "games/crossfire/maps/rw-crossfire-resize.h"
#include "games/crossfire/maps/rw-crossfire-archetypes.h"
#include "games/crossfire/maps/rw-crossfire-printer.h"
#include "games/crossfire/maps/rw-crossfire-source.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

#define SIDE RW_CROSSFIRE_TILE_SIDE

typedef enum
{
  FILE_ABSENT,
  FILE_KEPT,
  FILE_ADDED,
  FILE_REMOVED,
} FileState;

static void
set_state (GHashTable *states, RwCrossfireTile tile, FileState state)
{
  g_hash_table_insert (states, rw_crossfire_tile_dup_name (tile), GINT_TO_POINTER (state));
}

static FileState
get_state (GHashTable *states, RwCrossfireTile tile)
{
  g_autofree char *name = rw_crossfire_tile_dup_name (tile);

  return GPOINTER_TO_INT (g_hash_table_lookup (states, name));
}

static gboolean
needs_new_path (GHashTable *states, RwCrossfireTile tile, int side)
{
  FileState next = get_state (states, rw_crossfire_tile_step (tile, side));

  return next == FILE_ADDED || (next == FILE_KEPT && get_state (states, tile) == FILE_ADDED);
}

static gboolean
is_outdated_path (GHashTable *states, RwCrossfireTile tile, const RwCrossfireScanner *scanner,
                  const RwCrossfireLine *line)
{
  g_autofree char *value = rw_crossfire_scanner_dup (scanner, line->value);
  RwCrossfireTile target;

  for (int side = 0; side < RW_CROSSFIRE_N_SIDES; side++)
    {
      g_autofree char *key = g_strdup_printf ("tile_path_%d", side + 1);

      if (rw_crossfire_scanner_equals (scanner, line->key, key))
        return get_state (states, tile) == FILE_ADDED || needs_new_path (states, tile, side)
               || (rw_crossfire_tile_parse (value, &target)
                   && get_state (states, target) == FILE_REMOVED);
    }
  return FALSE;
}

static void
update_paths (GHashTable *states, RwCrossfireFile *file)
{
  g_auto (RwCrossfireScanner) scanner = { .text = g_bytes_get_data (file->bytes, NULL),
                                          .length = g_bytes_get_size (file->bytes) };
  g_autoptr (GString) header = g_string_new (NULL);
  RwCrossfireLine line;
  gsize copied = 0;

  while (rw_crossfire_scanner_next_setting (&scanner, &line))
    if (is_outdated_path (states, file->tile, &scanner, &line))
      {
        g_string_append_len (header, scanner.text + copied, (gssize) (line.whole.start - copied));
        copied = line.whole.end;
      }
  g_string_append_len (header, scanner.text + copied, (gssize) (line.whole.start - copied));

  const char *newline = g_str_has_suffix (header->str, "\r\n") ? "\r\n" : "\n";

  for (int side = 0; side < RW_CROSSFIRE_N_SIDES; side++)
    if (needs_new_path (states, file->tile, side))
      {
        g_autofree char *name =
            rw_crossfire_tile_dup_name (rw_crossfire_tile_step (file->tile, side));

        g_string_append_printf (header, "tile_path_%d %s%s", side + 1, name, newline);
      }

  if (copied == 0 && header->len == line.whole.start)
    return;

  g_string_append_len (header, scanner.text + line.whole.start,
                       (gssize) (scanner.length - line.whole.start));
  g_bytes_unref (file->bytes);
  file->bytes = g_string_free_to_bytes (g_steal_pointer (&header));
}

static void
keep_files (RwMap *map, RwMap *resized, RwCrossfireSource *source, GHashTable *states)
{
  const GArray *files = rw_crossfire_map_get_source (map)->files;

  for (guint i = 0; i < files->len; i++)
    {
      RwCrossfireFile file = g_array_index (files, RwCrossfireFile, i);
      gboolean stays = rw_crossfire_map_contains (resized, file.tile);

      set_state (states, file.tile, stays ? FILE_KEPT : FILE_REMOVED);
      if (stays)
        {
          g_bytes_ref (file.bytes);
          g_array_append_val (source->files, file);
        }
      else
        g_array_append_val (source->removed, file.tile);
    }
}

static void
add_files (RwMap *map, RwMap *resized, RwCrossfireSource *source, GHashTable *states)
{
  RwCrossfireWorld world = rw_crossfire_map_to_world (resized, source->first);

  for (int i = 0; i < rw_crossfire_world_count_tiles (&world); i++)
    {
      RwCrossfireTile tile = rw_crossfire_world_get_tile (&world, i);

      if (rw_crossfire_map_contains (map, tile))
        continue;

      GString *text = g_string_new (NULL);

      rw_crossfire_print_tile (&world, tile, text);
      set_state (states, tile, FILE_ADDED);
      g_array_append_vals (
          source->files,
          &(RwCrossfireFile){ .tile = tile,
                              .bytes = g_string_free_to_bytes (text),
                              .fingerprint = rw_crossfire_map_take_fingerprint (resized, tile) },
          1);
    }
}

/* An edge that is all buildings and roads has no ground that can be painted. */
static void
flood_empty_cells (RwMap *resized, RwCellRange kept)
{
  const RwGrid *grid = rw_map_get_grid (resized);
  gint32 *terrain = rw_map_ensure_layer (resized, RW_CROSSFIRE_TERRAIN);

  RW_FOR_EACH_CELL (cell, rw_grid_get_cells (grid))
    if (!rw_cell_range_contains (kept, cell)
        && terrain[rw_grid_index (grid, cell)] == RW_CROSSFIRE_NOTHING)
      terrain[rw_grid_index (grid, cell)] = RW_CROSSFIRE_SHALLOW_SEA;
}

gboolean
rw_crossfire_finish_resize (RwMap *map, RwMap *resized, RwCellRange kept, GError **error)
{
  const RwCrossfireSource *old = rw_crossfire_map_get_source (map);
  const RwGrid *grid = rw_map_get_grid (resized);

  flood_empty_cells (resized, kept);
  if (old == NULL)
    return TRUE;

  RwCrossfireTile first = { old->first.x - kept.x0 / SIDE, old->first.y - kept.y0 / SIDE };

  if (first.x < 0 || first.y < 0
      || !rw_crossfire_tile_check_room (first, grid->height, grid->width, NULL))
    return rw_fail (
        error, RW_ERROR_USAGE,
        _ ("Map files are numbered from 0 to 999, so the world cannot grow so far that way"));

  g_autoptr (GHashTable) states = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  RwCrossfireSource *source = rw_crossfire_map_add_source (resized, old->directory, first);

  keep_files (map, resized, source, states);
  add_files (map, resized, source, states);
  for (guint i = 0; i < source->files->len; i++)
    update_paths (states, &g_array_index (source->files, RwCrossfireFile, i));
  return source->files->len > 0
         || rw_fail (error, RW_ERROR_USAGE, _ ("No map file lies in that part of the world"));
}
