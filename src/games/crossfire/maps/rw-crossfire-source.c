/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads a folder of map files into one map, and keeps the files for writing it back. */

#include "games/crossfire/maps/rw-crossfire-source.h"
#include "games/crossfire/maps/rw-crossfire-archetypes.h"
#include "model/rw-document.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include "util/rw-random.h"
#include <glib/gi18n.h>

#define SOURCE "crossfire-source"
#define SIDE RW_CROSSFIRE_TILE_SIDE
#define CELL_PIXELS 2

typedef struct
{
  RwMap *map;
  RwCrossfireSource *source;
  RwMod *mod;
} Loader;

RwMap *
rw_crossfire_map_new (int rows, int columns, GError **error)
{
  RwGrid grid = { RW_GRID_SQUARE, columns, rows, .cell_width = CELL_PIXELS,
                  .cell_height = CELL_PIXELS };

  return rw_map_new (&grid, error);
}

RwCrossfireWorld
rw_crossfire_map_to_world (RwMap *map, RwCrossfireTile first)
{
  return (RwCrossfireWorld){ .rows = rw_map_get_grid (map)->height,
                             .columns = rw_map_get_grid (map)->width,
                             .altitudes = rw_map_get_layer (map, RW_CROSSFIRE_ALTITUDE),
                             .terrain = rw_map_get_layer (map, RW_CROSSFIRE_TERRAIN),
                             .cover = rw_map_get_layer (map, RW_CROSSFIRE_COVER),
                             .first = first };
}

const RwCrossfireSource *
rw_crossfire_map_get_source (RwMap *map)
{
  return rw_map_get_data (map, SOURCE);
}

gboolean
rw_crossfire_map_contains (RwMap *map, RwCrossfireTile tile)
{
  RwCrossfireTile first = rw_crossfire_map_get_source (map)->first;

  return rw_grid_contains (rw_map_get_grid (map),
                           (RwCell){ (tile.x - first.x) * SIDE, (tile.y - first.y) * SIDE });
}

gsize
rw_crossfire_map_locate (RwMap *map, RwCrossfireTile tile, int cell)
{
  RwCrossfireTile first = rw_crossfire_map_get_source (map)->first;

  return rw_grid_index (rw_map_get_grid (map), (RwCell){ (tile.x - first.x) * SIDE + cell % SIDE,
                                                         (tile.y - first.y) * SIDE + cell / SIDE });
}

guint64
rw_crossfire_map_take_fingerprint (RwMap *map, RwCrossfireTile tile)
{
  static const char *const layers[] = { RW_CROSSFIRE_ALTITUDE, RW_CROSSFIRE_TERRAIN,
                                        RW_CROSSFIRE_COVER };
  gsize width = rw_map_get_grid (map)->width;
  RwRandom mixer = { 0 };

  for (gsize layer = 0; layer < G_N_ELEMENTS (layers); layer++)
    {
      const gint32 *cells =
          rw_map_get_layer (map, layers[layer]) + rw_crossfire_map_locate (map, tile, 0);

      for (int i = 0; i < RW_CROSSFIRE_TILE_CELLS; i++)
        {
          guint64 mixed = rw_random_next (&mixer);

          mixer.state = mixed ^ (guint32) cells[i / SIDE * width + i % SIDE];
        }
    }
  return mixer.state;
}

static void
file_clear (gpointer data)
{
  g_bytes_unref (((RwCrossfireFile *) data)->bytes);
}

static void
source_free (gpointer data)
{
  RwCrossfireSource *self = data;

  g_free (self->directory);
  g_array_unref (self->files);
  g_array_unref (self->removed);
  g_free (self);
}

RwCrossfireSource *
rw_crossfire_map_add_source (RwMap *map, const char *directory, RwCrossfireTile first)
{
  RwCrossfireSource *source = g_new (RwCrossfireSource, 1);

  *source = (RwCrossfireSource){ .directory = g_strdup (directory),
                                 .first = first,
                                 .files = g_array_new (FALSE, FALSE, sizeof (RwCrossfireFile)),
                                 .removed = g_array_new (FALSE, FALSE, sizeof (RwCrossfireTile)) };
  g_array_set_clear_func (source->files, file_clear);
  rw_map_attach_data (map, SOURCE, source, source_free);
  return source;
}

GStrv
rw_crossfire_list_tiles (RwFolder *folder, const char *directory)
{
  g_auto (GStrv) names = rw_folder_list (folder, directory);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_path ("/", directory, *name, NULL);

      if (rw_crossfire_tile_parse (path, NULL))
        g_strv_builder_add (paths, path);
    }
  return g_strv_builder_end (paths);
}

/* @guess is tried first, since neighbours are mostly alike. */
static int
identify (const RwCrossfireScanner *scanner, const RwCrossfireObject *object, int guess)
{
  if (rw_crossfire_scanner_equals (scanner, object->archetype,
                                   rw_crossfire_get_archetype_name (guess)))
    return guess;

  g_autofree char *name = rw_crossfire_scanner_dup (scanner, object->archetype);
  return rw_crossfire_intern_archetype (name);
}

static void
store_cells (Loader *self, const RwCrossfireScanner *scanner, RwCrossfireTile tile,
             const RwCrossfireCell *cells)
{
  gsize corner = rw_crossfire_map_locate (self->map, tile, 0);
  gsize width = rw_map_get_grid (self->map)->width;
  gint32 *altitudes = rw_map_ensure_layer (self->map, RW_CROSSFIRE_ALTITUDE) + corner;
  gint32 *terrain = rw_map_ensure_layer (self->map, RW_CROSSFIRE_TERRAIN) + corner;
  gint32 *cover = rw_map_ensure_layer (self->map, RW_CROSSFIRE_COVER) + corner;
  gint32 *objects = rw_map_ensure_layer (self->map, RW_CROSSFIRE_OBJECT) + corner;
  int ground = RW_CROSSFIRE_NOTHING;
  int altitude = 0;

  for (int i = 0; i < RW_CROSSFIRE_TILE_CELLS; i++)
    {
      gsize at = i / SIDE * width + i % SIDE;

      terrain[at] = ground = identify (scanner, &cells[i].ground, ground);
      (cells[i].watered ? cover : objects)[at] =
          identify (scanner, &cells[i].cover, RW_CROSSFIRE_NOTHING);

      /* Ground that mappers laid often has no elevation, and would show as a hole in the relief. */
      if (cells[i].ground.elevation_text.end != 0)
        altitude = cells[i].ground.elevation;
      else if (ground <= RW_CROSSFIRE_SHALLOW_SEA)
        altitude = MIN (altitude, 0);
      else
        altitude = MAX (altitude, 1);
      altitudes[at] = altitude;
    }
}

static GBytes *
read_file (Loader *self, RwFolder *folder, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = rw_folder_read (folder, path, RW_MAX_TEXT_BYTES, error);
  RwDocument *document = self->mod != NULL ? rw_mod_find_document (self->mod, path) : NULL;
  g_autoptr (GBytes) open =
      bytes != NULL && document != NULL ? rw_document_encode (document, NULL) : NULL;

  return open != NULL && g_bytes_equal (open, bytes) ? g_steal_pointer (&open)
                                                     : g_steal_pointer (&bytes);
}

static gboolean
load_file (Loader *self, RwFolder *folder, const char *path, GError **error)
{
  RwCrossfireFile file = { .bytes = read_file (self, folder, path, error) };

  if (file.bytes == NULL)
    return FALSE;
  rw_crossfire_tile_parse (path, &file.tile);
  g_array_append_val (self->source->files, file);

  g_auto (RwCrossfireScanner)
      scanner = { g_bytes_get_data (file.bytes, NULL), g_bytes_get_size (file.bytes) };
  g_autofree RwCrossfireCell *cells = rw_crossfire_scanner_read_cells (&scanner);
  if (cells == NULL)
    return rw_fail (error, RW_ERROR_INVALID, "%s:%u: %s", path,
                    rw_crossfire_scanner_locate_fault (&scanner), scanner.fault);

  store_cells (self, &scanner, file.tile, cells);
  g_array_index (self->source->files, RwCrossfireFile, self->source->files->len - 1).fingerprint =
      rw_crossfire_map_take_fingerprint (self->map, file.tile);
  return TRUE;
}

static RwMap *
new_map_around (GStrv paths, RwCrossfireTile *first, GError **error)
{
  RwCrossfireTile last = { 0, 0 };

  *first = (RwCrossfireTile){ RW_CROSSFIRE_LAST_NUMBER, RW_CROSSFIRE_LAST_NUMBER };
  for (char **path = paths; *path != NULL; path++)
    {
      RwCrossfireTile tile = { 0 };

      rw_crossfire_tile_parse (*path, &tile);
      *first = (RwCrossfireTile){ MIN (first->x, tile.x), MIN (first->y, tile.y) };
      last = (RwCrossfireTile){ MAX (last.x, tile.x), MAX (last.y, tile.y) };
    }

  if (*paths == NULL)
    {
      g_set_error (error, RW_ERROR, RW_ERROR_UNKNOWN_FORMAT,
                   _ ("The folder holds no files named like world_100_100"));
      return NULL;
    }

  int rows = (last.y - first->y + 1) * SIDE;
  int columns = (last.x - first->x + 1) * SIDE;

  return rw_check_map_area (columns, rows, error) ? rw_crossfire_map_new (rows, columns, error)
                                                  : NULL;
}

RwMap *
rw_crossfire_read_world (RwMod *mod, RwFolder *folder, const char *directory, RwProgress *progress,
                         GError **error)
{
  g_auto (GStrv) paths = rw_crossfire_list_tiles (folder, directory);
  RwCrossfireTile first;
  g_autoptr (RwMap) map = new_map_around (paths, &first, error);

  if (map == NULL)
    return NULL;

  rw_map_set_name (map, *directory != '\0' ? directory : rw_folder_get_name (folder));

  Loader loader = { .map = map,
                    .source = rw_crossfire_map_add_source (map, directory, first),
                    .mod = mod };

  for (guint i = 0, count = g_strv_length (paths); i < count; i++)
    if (!rw_progress_report (progress, (double) i / count, error)
        || !load_file (&loader, folder, paths[i], error))
      {
        rw_error_set_file (error, paths[i]);
        return NULL;
      }
  return g_steal_pointer (&map);
}
