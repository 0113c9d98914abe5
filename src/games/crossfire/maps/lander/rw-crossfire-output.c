/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/crossfire/maps/lander/rw-crossfire-output.h"
#include "io/rw-output.h"

/* Large enough to make calls to the system rare, and small enough to stay in the cache. */
#define FLUSH_SIZE ((gsize) 128 * 1024)
#define TERRAIN_PICTURE "cmap"

typedef void (*PrintRowFunc) (const RwCrossfirePrinter *printer, int row, GString *out);

typedef struct
{
  const RwCrossfirePrinter *printer;
  int n_rows;
  PrintRowFunc print_row;
} Picture;

typedef struct
{
  const RwCrossfirePrinter *printer;
  RwCrossfireTile tile;
} MapFile;

static gboolean
produce_picture (gconstpointer data, RwSink *sink)
{
  const Picture *picture = data;
  g_autoptr (GString) buffer = g_string_new (NULL);

  for (int row = 0; row < picture->n_rows; row++)
    {
      picture->print_row (picture->printer, row, buffer);
      if (buffer->len < FLUSH_SIZE)
        continue;
      if (!rw_sink_write (sink, buffer->str, buffer->len))
        return FALSE;
      g_string_truncate (buffer, 0);
    }
  return rw_sink_write (sink, buffer->str, buffer->len);
}

static gboolean
produce_map_file (gconstpointer data, RwSink *sink)
{
  const MapFile *file = data;
  g_autoptr (GString) buffer = g_string_new (NULL);

  rw_crossfire_print_tile (file->printer, file->tile, buffer);
  return rw_sink_write (sink, buffer->str, buffer->len);
}

static gboolean
write_altitudes (const RwCrossfireWorld *world, const RwCrossfirePrinter *printer,
                 RwConsent consent, GError **error)
{
  g_autoptr (RwOutput) output = rw_output_new (RW_OUTPUT_MAP, ".");
  const Picture numbers = { printer, world->rows, rw_crossfire_print_altitudes };
  const Picture colours = { printer, world->rows, rw_crossfire_print_altitude_colours };

  rw_output_add (output, "pmap", (RwContents){ .produce = produce_picture, .data = &numbers });
  rw_output_add (output, "lmap", (RwContents){ .produce = produce_picture, .data = &colours });
  return rw_output_write (output, consent, NULL, error);
}

static gboolean
write_world (const RwCrossfireWorld *world, const RwCrossfirePrinter *printer, RwConsent consent,
             GError **error)
{
  g_autoptr (RwOutput) output = rw_output_new (RW_OUTPUT_WORLD, ".");
  const Picture colours = { printer, world->rows, rw_crossfire_print_terrain_colours };
  const int n_files = rw_crossfire_world_count_tiles (world);
  g_autofree MapFile *files = g_new (MapFile, n_files);

  rw_output_add (output, TERRAIN_PICTURE,
                 (RwContents){ .produce = produce_picture, .data = &colours });
  rw_output_set_shared_path (output, TERRAIN_PICTURE);
  for (int i = 0; i < n_files; i++)
    {
      files[i] = (MapFile){ printer, rw_crossfire_world_get_tile (world, i) };

      g_autofree char *name = rw_crossfire_tile_dup_name (files[i].tile);
      rw_output_add (output, name, (RwContents){ .produce = produce_map_file, .data = &files[i] });
    }
  return rw_output_write (output, consent, NULL, error);
}

gboolean
rw_crossfire_write_output (const RwCrossfireWorld *world, RwConsent consent, GError **error)
{
  g_autoptr (RwCrossfirePrinter) printer = rw_crossfire_printer_new (world);

  return (world->terrain != NULL ? write_world : write_altitudes) (world, printer, consent, error);
}
