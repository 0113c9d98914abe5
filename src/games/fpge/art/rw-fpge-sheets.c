/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/fpge/art/rw-fpge-sheets.h"

#include "formats/rw-bmp.h"
#include "formats/rw-pixbuf.h"
#include "games/fpge/art/rw-fpge-draw.h"
#include "io/rw-disk.h"
#include "io/rw-path.h"
#include "model/rw-settings.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"

#include <glib/gi18n.h>

#define COLUMNS 20
#define DIRECTORY "graphics"
#define N_PIXELS (RW_FPGE_TILE_WIDTH * RW_FPGE_TILE_HEIGHT)
#define STRAIGHT (1 << RW_FPGE_N | 1 << RW_FPGE_S)

static gboolean
is_visible (guint32 pixel)
{
  return pixel >> 31 != 0 && pixel != RW_FPGE_TRANSPARENT;
}

static gboolean
has_own_sheets (const RwFpgeArt *art)
{
  return art->pictures != NULL && rw_path_is_contained (art->file)
         && !rw_path_has_extension (art->file, "shp");
}

/* (transfer full): where the mod has the sheet for @weather, or would get it. */
static char *
dup_sheet_path (RwMod *mod, const RwFpgeArt *art, RwFpgeWeather weather)
{
  if (has_own_sheets (art) && weather == RW_FPGE_WEATHER_DRY)
    return g_strdup (art->file);

  g_autofree char *wanted = rw_path_dup_beside (has_own_sheets (art) ? art->file : DIRECTORY "/",
                                                rw_fpge_sheet_names[weather]);
  char *found = rw_folder_find (rw_mod_get_folder (mod), wanted);
  return found != NULL ? found : g_steal_pointer (&wanted);
}

static void
paste (RwImage *sheet, int id, const RwImage *picture)
{
  guint32 *corner = sheet->pixels + (gsize) (id / COLUMNS) * RW_FPGE_TILE_HEIGHT * sheet->width
                    + (gsize) (id % COLUMNS) * RW_FPGE_TILE_WIDTH;

  for (int y = 0; y < MIN (picture->height, RW_FPGE_TILE_HEIGHT); y++)
    for (int x = 0; x < MIN (picture->width, RW_FPGE_TILE_WIDTH); x++)
      if (is_visible (rw_image_get_pixel (picture, x, y)))
        corner[y * sheet->width + x] = rw_image_get_pixel (picture, x, y);
}

/* (transfer full): @art with @picture (nullable) as tile @id. Tiles that it lacks are drawn. */
static GBytes *
build_sheet (const RwFpgeArt *art, const RwFpgeTiles *tiles, int id, const RwImage *picture,
             GError **error)
{
  int n_old = art->pictures != NULL ? (int) art->pictures->len : 0;
  int count = MAX (art->pictures != NULL ? n_old : tiles->end, id + 1);
  g_autoptr (RwImage) sheet = rw_image_new (
      COLUMNS * RW_FPGE_TILE_WIDTH, (count + COLUMNS - 1) / COLUMNS * RW_FPGE_TILE_HEIGHT, error);

  if (sheet == NULL)
    return NULL;

  for (int i = 0; i < sheet->width * sheet->height; i++)
    sheet->pixels[i] = RW_FPGE_TRANSPARENT;
  for (int i = 0; i < count; i++)
    if (i == id)
      paste (sheet, i, picture);
    else if (i < n_old || rw_fpge_tiles_get (tiles, i)->described)
      {
        g_autoptr (RwImage) old = rw_fpge_art_dup_picture (art, tiles, i);

        paste (sheet, i, old);
      }
  return rw_bmp_write (sheet);
}

static gboolean
add_sheet (RwMod *mod, RwFpgeWeather weather, int id, const RwImage *picture, RwFileSet *files,
           GError **error)
{
  g_autoptr (RwFpgeArt) art = rw_fpge_read_art (mod, weather);
  g_autofree char *path = dup_sheet_path (mod, art, weather);
  g_autoptr (GBytes) other = !has_own_sheets (art) ? rw_mod_read_file (mod, path, NULL) : NULL;

  if ((art->pictures == NULL && art->problem != NULL) || (art->incomplete && has_own_sheets (art)))
    return rw_fail (error, RW_ERROR_REFUSED, _ ("The sheets cannot be changed. %s"), art->problem);
  if (other != NULL)
    return rw_fail (
        error, RW_ERROR_REFUSED,
        _ ("The mod has “%s”, but uses other art. Choose that sheet as the art, or move it away"),
        path);

  g_autoptr (GBytes) sheet = build_sheet (art, rw_fpge_get_written_tiles (mod), id, picture, error);
  if (sheet != NULL)
    rw_file_set_add (files, path, sheet);
  return sheet != NULL;
}

static gboolean
write_sheets (RwEdit *edit, int id, const RwImage *picture, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  g_autoptr (RwFpgeArt) art = rw_fpge_art_ref (rw_fpge_get_art (mod));
  g_autoptr (RwFileSet) files = rw_file_set_new ();
  g_autofree char *dry = dup_sheet_path (mod, art, RW_FPGE_WEATHER_DRY);

  if (id >= RW_FPGE_MAX_TILES)
    return rw_fail (error, RW_ERROR_LIMIT, _ ("FPGE takes at most %d tiles"), RW_FPGE_MAX_TILES);
  for (RwFpgeWeather weather = 0; weather < RW_FPGE_N_WEATHERS; weather++)
    if (!add_sheet (mod, weather, id, picture, files, error))
      return FALSE;

  if (art->pictures == NULL)
    rw_edit_note_file (edit, dry,
                       _ ("There was no art, so the other tiles are drawn from their attributes."));
  else if (!has_own_sheets (art))
    rw_edit_note_file (edit, dry, _ ("The mod now has sheets of its own, copied from “%s”."),
                       art->file);
  return rw_edit_write_files (edit, files, error)
         && (has_own_sheets (art) || rw_edit_set_setting (edit, "art", dry, error));
}

gboolean
rw_fpge_rewrite_sheets (RwEdit *edit, GError **error)
{
  return write_sheets (edit, -1, NULL, error);
}

static gint16
get_pattern (const RwValue *row, const char *id)
{
  const RwValue *value = rw_value_get (row, id);

  return (gint16) (value != NULL ? rw_fpge_mask_parse (value->text) : RW_FPGE_NO_MASK);
}

gboolean
rw_fpge_ensure_picture (RwEdit *edit, const RwValue *row, GError **error)
{
  gint64 id = rw_value_get_integer (row, "id");
  guint filter = (guint) rw_value_get_integer (row, "filter");

  if (id < rw_fpge_art_get_count (rw_fpge_get_art (rw_edit_get_mod (edit)))
      || id >= RW_FPGE_MAX_TILES)
    return TRUE;

  const RwFpgeTile tile = {
    .described = TRUE,
    .terrain = (int) rw_value_get_integer (row, "terrain"),
    .filter = filter,
    .group = rw_fpge_primary_group (filter, 0),
    .mask = get_pattern (row, "mask"),
    .road = get_pattern (row, "road"),
    .river = get_pattern (row, "river"),
  };
  g_autoptr (RwImage) picture = rw_fpge_draw_tile ((int) id, &tile);
  return write_sheets (edit, (int) id, picture, error);
}

/* (transfer full) */
static RwImage *
read_picture (const char *source, GError **error)
{
  g_autoptr (GBytes) bytes = rw_read_file (source, RW_MAX_FILE_BYTES, error);
  g_autoptr (RwImage) image =
      bytes != NULL ? rw_pixbuf_read_any (bytes, RW_FPGE_TILE_WIDTH, error) : NULL;
  g_autoptr (RwImage) scaled =
      image != NULL ? rw_pixbuf_scale (image, RW_FPGE_TILE_WIDTH, RW_FPGE_TILE_HEIGHT, error)
                    : NULL;

  if (scaled == NULL)
    return NULL;

  /* A picture with empty corners has its shape already. */
  gboolean shaped = !is_visible (rw_image_get_pixel (scaled, 0, 0));
  g_autoptr (RwImage) hex = rw_fpge_draw_tile (RW_FPGE_MARKER_ROAD, NULL);
  gboolean any = FALSE;
  for (int i = 0; i < N_PIXELS; i++)
    {
      if (shaped || is_visible (hex->pixels[i]))
        hex->pixels[i] =
            rw_image_get_pixel (scaled, i % RW_FPGE_TILE_WIDTH, i / RW_FPGE_TILE_WIDTH);
      any |= is_visible (hex->pixels[i]);
    }
  if (any)
    return g_steal_pointer (&hex);

  g_set_error (error, RW_ERROR, RW_ERROR_INVALID, _ ("The picture is wholly transparent"));
  return NULL;
}

gboolean
rw_fpge_import_picture (RwEdit *edit, int id, const char *source, GError **error)
{
  g_autoptr (RwImage) picture = read_picture (source, error);

  return picture != NULL && write_sheets (edit, id, picture, error);
}

/* The sides at which the picture is blue. All six would be open sea, which no coast tile is for. */
static int
guess_water (const RwImage *picture)
{
  static const int places[RW_FPGE_N_SIDES][2] = { { 30, 3 },  { 49, 14 }, { 49, 35 },
                                                  { 30, 46 }, { 10, 35 }, { 10, 14 } };
  int mask = 0;

  for (int side = 0; side < RW_FPGE_N_SIDES; side++)
    {
      guint32 pixel = rw_image_get_pixel (picture, places[side][0], places[side][1]);

      if ((pixel & 0xff) > (pixel >> 16 & 0xff) && (pixel & 0xff) >= (pixel >> 8 & 0xff))
        mask |= 1 << side;
    }
  return mask != RW_FPGE_ALL_SIDES ? mask : 0;
}

RwEntity *
rw_fpge_add_tile_from_picture (RwEdit *edit, RwFpgePass pass, const char *source, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  const RwKind *kind = rw_fpge_get_tile_kind (mod);
  const GPtrArray *pictures = rw_fpge_get_art (mod)->pictures;
  int id = pictures != NULL ? MAX ((int) pictures->len, RW_FPGE_N_BUILT_IN)
                            : rw_fpge_get_written_tiles (mod)->end;
  g_autoptr (RwImage) picture = read_picture (source, error);

  while (rw_fpge_find_tile (mod, id) != NULL)
    id++;
  if (picture == NULL || !write_sheets (edit, id, picture, error) || !rw_edit_flush (edit, error))
    return NULL;

  g_autofree char *name = g_strdup_printf ("%d", id);
  if (pass == RW_FPGE_N_PASSES)
    return rw_edit_add (edit, kind, name, NULL, NULL, error);

  g_autoptr (RwValue) row = rw_fpge_make_row (
      mod, id, pass, pass == RW_FPGE_PASS_COAST ? guess_water (picture) : STRAIGHT);
  return rw_edit_add_record (edit, kind, row, NULL, NULL, error);
}

gboolean
rw_fpge_export_sheets (RwMod *mod, RwFileSet *files, GError **error)
{
  const RwFpgeArt *art = rw_fpge_get_art (mod);

  for (RwFpgeWeather weather = 0; has_own_sheets (art) && weather < RW_FPGE_N_WEATHERS; weather++)
    {
      g_autofree char *path = dup_sheet_path (mod, art, weather);
      g_autofree char *exported = g_build_filename (DIRECTORY, rw_fpge_sheet_names[weather], NULL);
      g_autoptr (GError) failure = NULL;
      g_autoptr (GBytes) bytes = rw_mod_read_file_to_copy (mod, path, &failure);

      if (bytes != NULL)
        rw_file_set_add (files, exported, bytes);
      else if (!g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        {
          g_propagate_error (error, g_steal_pointer (&failure));
          return FALSE;
        }
    }
  return TRUE;
}
