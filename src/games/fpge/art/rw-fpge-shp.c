/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/fpge/art/rw-fpge-shp.h"

#include "games/fpge/rules/rw-fpge-tiles.h"
#include "util/rw-endian.h"
#include "util/rw-error.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#define HEADER_SIZE 8
#define INDEX_ENTRY_SIZE 8
#define PICTURE_HEADER_SIZE 24
#define DRY_GROUND 0xc3c377

enum
{
  END_OF_ROW,
  SKIP
};

typedef struct
{
  const guint8 *data;
  gsize size;
  gsize at;
  guint32 palette[256];
} Input;

/* The weather changes only the colour of the ground. */
static void
load_palette (guint32 palette[256], RwFpgeWeather weather)
{
  static const guint32 grounds[RW_FPGE_N_WEATHERS] = { DRY_GROUND, 0xd3b269, 0xe7efef };
  g_autoptr (GBytes) bytes =
      g_resources_lookup_data (RW_FPGE_RESOURCES "/fpge/palette.txt", 0, NULL);
  char *next = strchr (g_bytes_get_data (bytes, NULL), '\n');

  for (int i = 0; i < 256; i++)
    {
      guint32 colour = g_ascii_strtoull (next, &next, 16);

      palette[i] = 0xff000000u | (colour == DRY_GROUND ? grounds[weather] : colour);
    }
}

/* Returns FALSE if the file ends first. */
static gboolean
read_row (Input *input, RwImage *picture, gint64 x, gint64 y)
{
  while (input->at < input->size)
    {
      guint command = input->data[input->at++];
      gsize length = command / 2;
      gboolean literal = command > SKIP && command % 2 == 1;
      gsize n_bytes = literal ? length : 1;

      if (command == END_OF_ROW)
        return TRUE;
      if (input->size - input->at < n_bytes)
        return FALSE;

      if (command == SKIP)
        x += input->data[input->at];
      for (gsize i = 0; i < length && x < picture->width; i++, x++)
        picture->pixels[y * picture->width + x] =
            input->palette[input->data[input->at + (literal ? i : 0)]];
      input->at += n_bytes;
    }

  return FALSE;
}

static gboolean
read_picture (Input *input, gsize offset, RwImage *picture)
{
  if (offset > input->size || input->size - offset < PICTURE_HEADER_SIZE)
    return FALSE;

  gint64 left = (gint32) rw_get_le32 (input->data + offset + 8);
  gint64 top = (gint32) rw_get_le32 (input->data + offset + 12);
  gint64 n_rows = (gint32) rw_get_le32 (input->data + offset + 20) - top + 1;

  /* No tile takes this much, and without a bound every picture could run through the whole file. */
  Input rows = *input;
  rows.at = offset + PICTURE_HEADER_SIZE;
  rows.size = MIN (input->size, rows.at + G_MAXUINT16);

  for (gint64 y = MAX (top, 0); n_rows > 0 && y < picture->height; y++, n_rows--)
    if (!read_row (&rows, picture, MAX (left, 0), y))
      return FALSE;

  return TRUE;
}

static gboolean
read_pictures (Input *input, GPtrArray *pictures, GError **error)
{
  if (input->size < HEADER_SIZE)
    return rw_fail (error, RW_ERROR_INVALID, _ ("The file ends within its header"));

  guint32 count = rw_get_le32 (input->data + 4);
  if (count == 0 || count > RW_FPGE_MAX_TILES)
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("Its header gives %u pictures, but FPGE takes from 1 to %d"), count,
                    RW_FPGE_MAX_TILES);
  if ((input->size - HEADER_SIZE) / INDEX_ENTRY_SIZE < count)
    return rw_fail (error, RW_ERROR_INVALID, _ ("The file ends within its list of pictures"));

  for (guint i = 0; i < count; i++)
    {
      RwImage *picture = rw_image_new (RW_FPGE_TILE_WIDTH, RW_FPGE_TILE_HEIGHT, NULL);

      g_ptr_array_add (pictures, picture);
      if (!read_picture (input,
                         rw_get_le32 (input->data + HEADER_SIZE + (gsize) i * INDEX_ENTRY_SIZE),
                         picture))
        return rw_fail (error, RW_ERROR_INVALID, _ ("Picture %u is cut short or damaged"), i);
    }

  return TRUE;
}

GPtrArray *
rw_fpge_shp_read (GBytes *bytes, RwFpgeWeather weather, GError **error)
{
  g_autoptr (GPtrArray) pictures = g_ptr_array_new_with_free_func ((GDestroyNotify) rw_image_unref);
  Input input = { 0 };

  input.data = g_bytes_get_data (bytes, &input.size);
  load_palette (input.palette, weather);

  return read_pictures (&input, pictures, error) ? g_steal_pointer (&pictures) : NULL;
}
