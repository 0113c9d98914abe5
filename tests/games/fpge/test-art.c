/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/rw-bmp.h"
#include "fpge-support.h"
#include "games/fpge/art/rw-fpge-draw.h"
#include "games/fpge/rules/rw-fpge-rules.h"

static void
append_u32 (GByteArray *file, guint32 number)
{
  g_byte_array_append (file, (const guint8 *) &(guint32){ GUINT32_TO_LE (number) }, 4);
}

static GByteArray *
start_bmp (int width, int height, guint depth, guint n_colours)
{
  const guint32 header[] = {
    0, 0, 54 + 4 * n_colours, 40, (guint32) width, (guint32) height, 1 | depth << 16, 0, 0,
    0, 0, n_colours,          0
  };
  GByteArray *file = g_byte_array_append (g_byte_array_new (), (const guint8 *) "BM", 2);

  for (gsize i = 0; i < G_N_ELEMENTS (header); i++)
    append_u32 (file, header[i]);

  return file;
}

/* A sheet in which the first @n_tiles cells have one pixel, whose red is @red and whose blue is the
 * ID. */
static GBytes *
make_sheet (int width, int height, int n_tiles, guint8 red)
{
  GByteArray *file = start_bmp (width, height, 24, 0);

  for (int y = height - 1; y >= 0; y--)
    for (int x = 0; x < width; x++)
      {
        int id = y / 50 * (width / 60) + x / 60;
        const guint8 ink[] = { (guint8) id, 0, red };

        g_byte_array_append (
            file,
            id < n_tiles && x % 60 == 30 && y % 50 == 10 ? ink : (const guint8 *) "\xe1\xe1\xff",
            3);
      }

  return g_byte_array_free_to_bytes (file);
}

static void
add_sheet (RwFileSet *files, const char *path, int width, int height, int n_tiles, guint8 red)
{
  g_autoptr (GBytes) sheet = make_sheet (width, height, n_tiles, red);

  rw_file_set_add (files, path, sheet);
}

static RwFpgeArt *
find_art (RwFileSet *files, RwFpgeWeather weather)
{
  g_autoptr (RwFolder) folder = rw_folder_new_for_files (files, "Test");

  return rw_fpge_art_find (folder, NULL, NULL, weather);
}

static void
test_indexed_top_down_bmp (void)
{
  GByteArray *file = start_bmp (3, -2, 4, 3);

  append_u32 (file, 0x000000);
  append_u32 (file, 0x102030);
  append_u32 (file, 0x405060);
  g_byte_array_append (file, (const guint8 *) "\x12\x00\0\0\x00\x20\0\0", 8);

  g_autoptr (GBytes) bytes = g_byte_array_free_to_bytes (file);
  g_autoptr (RwImage) image = rw_bmp_read (bytes, NULL, NULL);

  g_assert_cmpmem (image->indexes, 6, "\1\2\0\0\0\2", 6);
  g_assert_cmphex (rw_image_get_pixel (image, 0, 0), ==, 0xff102030);

  for (gsize size = 0; size < g_bytes_get_size (bytes); size++)
    {
      g_autoptr (GBytes) part = g_bytes_new (g_bytes_get_data (bytes, NULL), size);

      g_assert_null (rw_bmp_read (part, NULL, NULL));
    }
}

static void
test_sheets_where_fpge_looks (void)
{
  g_autofree char *top = rw_test_make_folder ("game");
  g_autofree char *path = g_build_filename (top, "scenario", NULL);
  g_autoptr (RwFileSet) files = rw_file_set_new ();

  add_sheet (files, "Graphics/tacmap_dry.bmp", 180, 100, 5, 1);
  add_sheet (files, "Graphics/tacmap_muddy.bmp", 180, 100, 6, 2);
  add_sheet (files, "Graphics/TACMAP_FROZEN.BMP", 180, 100, 6, 3);
  rw_test_write_files (top, files);

  g_autoptr (RwFolder) folder = rw_folder_new_for_path (path);
  g_autoptr (RwFpgeArt) art = rw_fpge_art_find (folder, NULL, NULL, RW_FPGE_WEATHER_FROZEN);
  g_autoptr (RwFpgeArt) chosen =
      rw_fpge_art_find (folder, NULL, "../Graphics", RW_FPGE_WEATHER_DRY);
  g_autoptr (RwFpgeArt) missing =
      rw_fpge_art_find (folder, NULL, "art/mine.bmp", RW_FPGE_WEATHER_DRY);

  g_assert_cmpstr (art->problem, ==, NULL);
  g_assert_cmpint (rw_fpge_art_get_count (art), ==, 5);
  g_assert_cmphex (rw_image_get_pixel (art->pictures->pdata[4], 30, 10), ==, 0xff030004);
  g_assert_cmphex (rw_image_get_pixel (art->pictures->pdata[4], 0, 0), ==, 0);
  g_assert_cmphex (rw_image_get_pixel (chosen->pictures->pdata[4], 30, 10), ==, 0xff010004);
  g_assert_nonnull (strstr (missing->problem, "art/mine.bmp"));
}

static void
test_bad_sheets_are_named (void)
{
  static const int sheets[][3] = { { 64, 50, 1 }, { 60, 50, 0 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sheets); i++)
    {
      g_autoptr (RwFileSet) files = rw_file_set_new ();

      add_sheet (files, "tacmap_dry.bmp", sheets[i][0], sheets[i][1], sheets[i][2], 0);

      g_autoptr (RwMod) mod = fpge_load_files (files);
      g_assert_cmpint (rw_finding_get_severity (fpge_find (mod, "bad-art")), ==, RW_SEVERITY_ERROR);
      g_assert_nonnull (
          strstr (rw_finding_get_message (fpge_find (mod, "bad-art")), "tacmap_dry.bmp"));
    }
}

static void
test_art_sets_the_tile_count (void)
{
  g_autoptr (RwFileSet) files = rw_file_set_new ();
  g_autoptr (GBytes) rows = fpge_encode ("239|0|8|0\n241|0|8|0\n");

  rw_file_set_add (files, "tiles.txt", rows);
  add_sheet (files, "tacmap_dry.bmp", 1200, 650, 241, 0);

  g_autoptr (RwMod) mod = fpge_load_files (files);
  g_assert_nonnull (
      strstr (rw_finding_get_message (fpge_find (mod, "bad-art")), "tacmap_muddy.bmp"));
  g_assert_nonnull (
      strstr (rw_finding_get_message (fpge_find (mod, "picture-without-row")), "237–238, 240."));
  g_assert_cmpstr (rw_entity_get_name (rw_finding_get_entity (fpge_find (mod, "no-picture"))), ==,
                   "241");
  g_assert_false (rw_fpge_get_loaded_tiles (mod)->tiles[241].described);
}

static void
test_shp (void)
{
  static const guint32 header[] = {
    0x30312e31, 1, 16, 0, 49 | 59 << 16, 0, 2, (guint32) -1, 59, 0
  };
  /* A skip, a run of ground and two single pixels; then a run that is longer than a tile. */
  static const guint8 rows[] = { 1, 3, 4, 92, 5, 0, 15, 0, 254, 1, 0 };
  GByteArray *file = g_byte_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (header); i++)
    append_u32 (file, header[i]);

  g_autoptr (GBytes) bytes =
      g_byte_array_free_to_bytes (g_byte_array_append (file, rows, sizeof rows));
  g_autoptr (RwFileSet) files = rw_file_set_new ();
  rw_file_set_add (files, "tacmap.shp", bytes);

  g_autoptr (RwFpgeArt) art = find_art (files, RW_FPGE_WEATHER_MUDDY);
  const guint32 expected[] = { 0, 0xffd3b269, 0xffd3b269, 0xff000000, 0xffffffff, 0 };
  const RwImage *picture = art->pictures->pdata[0];

  g_assert_cmpmem (picture->pixels + 4, sizeof expected, expected, sizeof expected);
  g_assert_cmphex (rw_image_get_pixel (picture, 59, 1), ==, 0xff0000ab);
  g_assert_cmphex (rw_image_get_pixel (picture, 0, 2), ==, 0);

  for (gsize size = 0; size < g_bytes_get_size (bytes); size++)
    {
      g_autoptr (GBytes) part = g_bytes_new (g_bytes_get_data (bytes, NULL), size);

      g_assert_null (rw_fpge_shp_read (part, RW_FPGE_WEATHER_DRY, NULL));
    }
}

static void
test_drawn_tiles_read (void)
{
  g_autoptr (RwFpgeTiles) tiles = fpge_load_tiles ("237|4|1|2|XXXOXX|||O\n238|2|0x20|0||OXOOXO");
  g_autoptr (RwImage) coast = rw_fpge_draw_tile (237, &tiles->tiles[237]);
  g_autoptr (RwImage) road = rw_fpge_draw_tile (238, &tiles->tiles[238]);
  guint32 land = rw_fpge_land_get_colour (RW_FPGE_LAND_CLEAR);

  g_assert_cmphex (rw_image_get_pixel (coast, 30, 48), ==, land);
  g_assert_cmphex (rw_image_get_pixel (coast, 30, 1), ==,
                   rw_fpge_land_get_colour (RW_FPGE_LAND_OCEAN));
  g_assert_cmphex (rw_image_get_pixel (coast, 0, 0), ==, 0);

  g_assert_cmphex (rw_image_get_pixel (road, 3, 25), ==,
                   rw_fpge_tile_get_colour (238, &tiles->tiles[238]));
  g_assert_cmphex (rw_image_get_pixel (road, 30, 10), ==, land);
}

static void
test_sample_sheet (void)
{
  g_autofree char *path = rw_test_find_sample ("fpge/tacmap_dry.bmp.gz");

  if (path == NULL)
    return;

  g_autoptr (GBytes) packed = rw_read_file (path, G_MAXINT, NULL);
  g_autoptr (GZlibDecompressor) gzip = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);
  gsize size = (gsize) 4 << 20;
  gsize n_read;
  guint8 *data = g_malloc (size);

  g_converter_convert (G_CONVERTER (gzip), g_bytes_get_data (packed, NULL),
                       g_bytes_get_size (packed), data, size, G_CONVERTER_INPUT_AT_END, &n_read,
                       &size, NULL);

  g_autoptr (GBytes) sheet = g_bytes_new_take (data, size);
  g_autoptr (RwFileSet) files = rw_file_set_new ();
  rw_file_set_add (files, "tacmap_dry.bmp", sheet);

  g_autoptr (RwFpgeArt) art = find_art (files, RW_FPGE_WEATHER_DRY);
  g_assert_cmpint (rw_fpge_art_get_count (art), ==, 311);
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);

  g_test_add_func ("/fpge/art/indexed-top-down-bmp", test_indexed_top_down_bmp);
  g_test_add_func ("/fpge/art/sheets-where-fpge-looks", test_sheets_where_fpge_looks);
  g_test_add_func ("/fpge/art/bad-sheets-are-named", test_bad_sheets_are_named);
  g_test_add_func ("/fpge/art/sets-the-tile-count", test_art_sets_the_tile_count);
  g_test_add_func ("/fpge/art/shp", test_shp);
  g_test_add_func ("/fpge/art/drawn-tiles-read", test_drawn_tiles_read);
  g_test_add_func ("/fpge/art/sample-sheet", test_sample_sheet);

  return g_test_run ();
}
