/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/crossfire/maps/lander/rw-crossfire-output.h"
#include "io/rw-output.h"

/* Large enough to make calls to the system rare, and small enough to stay in the cache. */
#define FLUSH_SIZE ((gsize) 128 * 1024)
#define TERRAIN_PICTURE "cmap"

typedef struct
{
  const RwCrossfireWorld *world;
  RwCrossfireTile tile;
} MapFile;

static gboolean
produce_rows (const RwCrossfireWorld *world,
              void (*print_row) (const RwCrossfireWorld *, int, GString *), RwSink *sink)
{
  g_autoptr (GString) buffer = g_string_new (NULL);

  for (int row = 0; row < world->rows; row++)
    {
      print_row (world, row, buffer);
      if (buffer->len < FLUSH_SIZE)
        continue;
      if (!rw_sink_write (sink, buffer->str, buffer->len))
        return FALSE;
      g_string_truncate (buffer, 0);
    }
  return rw_sink_write (sink, buffer->str, buffer->len);
}

static gboolean
produce_altitudes (gconstpointer world, RwSink *sink)
{
  return produce_rows (world, rw_crossfire_print_altitudes, sink);
}

static gboolean
produce_colours (gconstpointer world, RwSink *sink)
{
  return produce_rows (world, rw_crossfire_print_colours, sink);
}

static gboolean
produce_map_file (gconstpointer data, RwSink *sink)
{
  const MapFile *file = data;
  g_autoptr (GString) buffer = g_string_new (NULL);

  rw_crossfire_print_tile (file->world, file->tile, buffer);
  return rw_sink_write (sink, buffer->str, buffer->len);
}

gboolean
rw_crossfire_write_output (const RwCrossfireWorld *world, RwConsent consent, GError **error)
{
  g_autoptr (RwOutput) output =
      rw_output_new (world->terrain != NULL ? RW_OUTPUT_WORLD : RW_OUTPUT_MAP, ".");
  const RwContents colours = { .produce = produce_colours, .data = world };
  const int n_files = rw_crossfire_world_count_tiles (world);
  g_autofree MapFile *files = g_new (MapFile, n_files);

  if (world->terrain == NULL)
    {
      rw_output_add (output, "pmap", (RwContents){ .produce = produce_altitudes, .data = world });
      rw_output_add (output, "lmap", colours);
      return rw_output_write (output, consent, NULL, error);
    }

  rw_output_add (output, TERRAIN_PICTURE, colours);
  rw_output_set_shared_path (output, TERRAIN_PICTURE);
  for (int i = 0; i < n_files; i++)
    {
      files[i] = (MapFile){ world, rw_crossfire_world_get_tile (world, i) };

      g_autofree char *name = rw_crossfire_tile_dup_name (files[i].tile);

      rw_output_add (output, name, (RwContents){ .produce = produce_map_file, .data = &files[i] });
    }

  return rw_output_write (output, consent, NULL, error);
}
