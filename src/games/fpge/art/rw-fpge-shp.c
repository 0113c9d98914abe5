/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/fpge/art/rw-fpge-shp.h"

#include "games/fpge/maps/rw-fpge-hex.h"
#include "games/fpge/rules/rw-fpge-terms.h"
#include "util/rw-endian.h"
#include "util/rw-error.h"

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

static const guint32 palette[256] = {
  0x000000, 0x0000ab, 0x00ab00, 0x00abab, 0xab0000, 0xab00ab, 0xab5700, 0xababab, 0x575757,
  0x5757ff, 0x57ff57, 0x57ffff, 0xff5757, 0xff57ff, 0xffff57, 0xffffff, 0x4f0000, 0x6b0000,
  0x870000, 0xa70700, 0xc30b00, 0xdf1300, 0xff0000, 0xff5313, 0xff8327, 0xffaf3b, 0xffd34f,
  0xfff363, 0xf3ff7b, 0xffffff, 0xdfebdf, 0xc3d3c3, 0xa7bfa7, 0x8bab8b, 0x779777, 0x5f835f,
  0x4b6f4b, 0x3b5b3b, 0x2b472b, 0xffffff, 0xe3e7f3, 0xd7dbeb, 0xcbd3e7, 0xbfc7e3, 0xb7bfdf,
  0xabb7db, 0xa3afd3, 0x97a3cf, 0x8b9bcb, 0x8393c7, 0x7b8bbf, 0x7383bb, 0x6b7bb7, 0x6377b3,
  0x5b6faf, 0xffffff, 0xe7efef, 0xd3dbdb, 0xbfcbcb, 0xabbbbb, 0x97abab, 0x879b9b, 0x778b8b,
  0x637b7b, 0x576b6b, 0x475b5b, 0x374b4b, 0x2b3b3b, 0x1f2b2b, 0x0f1b1b, 0x070b0b, 0xfff38f,
  0xf7e787, 0xefdb7f, 0xe7d37b, 0xe3c777, 0xdbbf6f, 0xd3b36b, 0xcfab67, 0xbbc327, 0xfbf3a7,
  0xefeba3, 0xe3e39f, 0xd7d797, 0xc7cb93, 0xbbbf8f, 0xafb387, 0x9fa783, 0x939b7b, 0x878f73,
  0xdfdb7b, 0xcfcf77, 0xc3c377, 0xb3b373, 0xa3a76f, 0x979b6b, 0x8b8f67, 0x7f835f, 0x73775b,
  0xc3c377, 0x33271b, 0x372b1f, 0x3f2f23, 0x473727, 0x4b3b2b, 0x53432b, 0x5b4733, 0x5f4f37,
  0x67533b, 0x6f5b3f, 0xbf832f, 0xe300ff, 0xffff97, 0xffd34f, 0x6f5b3f, 0x735f43, 0x7b6747,
  0x836f4b, 0x8b7753, 0xffff57, 0x00ab00, 0x5757ff, 0x0000ab, 0x878f73, 0x9fa783, 0x5fdfff,
  0xcbd3e7, 0xe7d3ab, 0x3b0000, 0x530000, 0x670000, 0x7f0700, 0x930b00, 0xa70f00, 0xbf0000,
  0xbf3f0f, 0xbf631f, 0xbf832f, 0xbf9f3b, 0xbfb74b, 0xb7bf5f, 0xbfbfbf, 0xa7b3a7, 0x939f93,
  0x7f8f7f, 0x6b836b, 0x5b735b, 0x476347, 0x3b533b, 0x2f472f, 0x233723, 0xbfbfbf, 0xabafb7,
  0xa3a7b3, 0x9b9faf, 0x8f97ab, 0x8b8fa7, 0x838ba7, 0x7b839f, 0x737b9b, 0x6b779b, 0x636f97,
  0x5f6b8f, 0x57638f, 0x535f8b, 0x4b5b87, 0x475383, 0xbfbfbf, 0xafb3b3, 0x9fa7a7, 0x8f9b9b,
  0x838f8f, 0x738383, 0x677777, 0x5b6b6b, 0x4b5f5f, 0x435353, 0x374747, 0x2b3b3b, 0x232f2f,
  0x172323, 0x0b1717, 0x070b0b, 0xbfb76b, 0xbbaf67, 0xb3a75f, 0xaf9f5f, 0xab975b, 0xa78f53,
  0x9f8753, 0x9b834f, 0x8f931f, 0xbfb77f, 0xb3b37b, 0xabab77, 0xa3a373, 0x979b6f, 0x8f8f6b,
  0x838767, 0x777f63, 0x6f775f, 0x676b57, 0xa7a75f, 0x9b9b5b, 0x93935b, 0x878757, 0x7b7f53,
  0x737753, 0x6b6b4f, 0x5f6347, 0x575b47, 0x93935b, 0x937f57, 0x9b875b, 0xa38f5f, 0xab9767,
  0xb39b6b, 0xbba773, 0xc3af77, 0xcbb77f, 0xd3bf83, 0xdbc78b, 0x8f5b1f, 0xff57ff, 0xbfbf73,
  0xbf9f3b, 0xdfcf8f, 0xe7d793, 0xefdf9b, 0xf7e7a3, 0xffefab, 0xbfbf43, 0x008300, 0x4343bf,
  0x000083, 0x676b57, 0x777f63, 0x47a7bf, 0x9b9faf, 0xaf9f83, 0x878f73, 0x9fa783, 0xff2323,
  0x2bc7b7, 0x2babc7, 0x2b7fc7, 0x2b53c7, 0x2f2bc7, 0x5b2bc7, 0x872bc7, 0xb32bc7, 0xc72baf,
  0xc72b83, 0xc72b57, 0xc72b2b, 0x000000,
};

typedef struct
{
  const guint8 *data;
  gsize size;
  gsize at;
  RwFpgeWeather weather;
} Input;

static void
put_pixel (const Input *input, RwImage *picture, gint64 x, gint64 y, guint8 index)
{
  static const guint32 grounds[RW_FPGE_N_WEATHERS] = { DRY_GROUND, 0xd3b269, 0xe7efef };

  if (x < picture->width && y < picture->height)
    picture->pixels[y * picture->width + x] =
        0xff000000u | (palette[index] == DRY_GROUND ? grounds[input->weather] : palette[index]);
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
      for (gsize i = 0; i < length; i++)
        put_pixel (input, picture, x++, y, input->data[input->at + (literal ? i : 0)]);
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
      RwImage *picture = rw_image_new (RW_FPGE_TILE_WIDTH, RW_FPGE_TILE_HEIGHT, error);

      if (picture == NULL)
        return FALSE;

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
  Input input = { .weather = weather };

  input.data = g_bytes_get_data (bytes, &input.size);

  return read_pictures (&input, pictures, error) ? g_steal_pointer (&pictures) : NULL;
}
