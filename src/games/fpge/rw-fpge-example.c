/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/fpge/rw-fpge-example.h"

#include "games/fpge/maps/rw-fpge-maps.h"
#include "games/fpge/rules/rw-fpge-names.h"
#include "games/fpge/rules/rw-fpge-text.h"

#include <glib/gi18n.h>

/* The sources are kept as plain text, and become the game's binary files here. */
#define EXAMPLE RW_FPGE_RESOURCES "/examples/fpge/"
#define FIRST_PROPER_NAME 14

static const struct
{
  const char *name;
  RwCell cell;
} places[] = {
  { "Heron Sound", { 0, 0 } },    { "Alder Water", { 15, 8 } }, { "Saltwick", { 6, 6 } },
  { "Marlow Cross", { 11, 10 } }, { "Fenby", { 4, 11 } },
};

static GStrv
read_lines (const char *path)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, NULL);

  return g_strsplit (g_bytes_get_data (bytes, NULL), "\n", -1);
}

static gboolean
add_tiles (RwFileSet *files, const char *path, GError **error)
{
  g_auto (GStrv) lines = read_lines (path);
  g_autofree char *text = g_strjoinv ("\r\n", lines);
  g_autoptr (GBytes) file =
      rw_encoding_encode (RW_ENCODING_UTF16LE_BOM, text, strlen (text), error);

  if (file != NULL)
    rw_file_set_add (files, RW_FPGE_TILES_FILE, file);
  return file != NULL;
}

static int
read_letter (char letter)
{
  switch (letter)
    {
    case '~':
      return RW_FPGE_TILE_SEA;
    case '=':
      return RW_FPGE_MARKER_ROAD;
    case 's':
      return RW_FPGE_MARKER_RIVER;
    case 'C':
      return RW_FPGE_TILE_CITY;
    case 'f':
      return RW_FPGE_TILE_FOREST;
    case 'M':
      return RW_FPGE_TILE_MOUNTAIN;
    case 'w':
      return RW_FPGE_TILE_SWAMP;
    case 'r':
      return RW_FPGE_TILE_ROUGH;
    default:
      return RW_FPGE_TILE_CLEAR;
    }
}

static RwMap *
read_sketch (const char *path, GError **error)
{
  g_auto (GStrv) rows = read_lines (path);
  int width = (int) strlen (rows[0]);
  int height = (int) g_strv_length (rows) - 1;
  RwMap *map = rw_fpge_map_new (width, height, error);

  for (int i = 0; map != NULL && i < width * height; i++)
    rw_map_get_layer (map, RW_FPGE_LAYER_TILES)[i] = read_letter (rows[i / width][i % width]);

  return map;
}

static gboolean
build_heron_sound (RwFileSet *files, GError **error)
{
  g_autoptr (RwFpgeTiles) tiles = rw_fpge_tiles_new (RW_FPGE_MAX_TILES);
  g_autoptr (RwMap) map = read_sketch (EXAMPLE "heron-sound/sketch.txt", error);
  g_autoptr (GPtrArray) notes = rw_notes_new ();
  const char *proper[G_N_ELEMENTS (places) + 1] = { NULL };

  if (map == NULL || !add_tiles (files, EXAMPLE "heron-sound/tiles.txt", error))
    return FALSE;

  rw_fpge_tiles_load (tiles, rw_file_set_lookup (files, RW_FPGE_TILES_FILE));
  rw_fpge_map_generate_layers (map, tiles);
  for (int i = 0; i < (int) G_N_ELEMENTS (places); i++)
    {
      proper[i] = places[i].name;
      rw_fpge_map_name (map, tiles, places[i].cell, FIRST_PROPER_NAME + i, TRUE);
    }

  g_autoptr (GBytes) names = rw_fpge_names_build (proper);
  rw_file_set_add (files, RW_FPGE_NAMES_FILE, names);

  if (!rw_fpge_map_write (map, "MAP02.SET", files, notes, error))
    return FALSE;

  rw_fpge_map_finish (map, tiles, 1);
  return rw_fpge_map_write (map, "MAP01.SET", files, notes, error);
}

static gboolean
build_empty (RwFileSet *files, GError **error)
{
  return add_tiles (files, EXAMPLE "empty/tiles.txt", error);
}

const RwExample rw_fpge_examples[] = {
  { "heron-sound", "Heron Sound",
    N_ ("A few custom tiles, and a small map both finished and as a sketch"), NULL,
    build_heron_sound },
  { "empty", "Tiles", N_ ("A tiles.txt with no rows"), NULL, build_empty },
  { 0 },
};
