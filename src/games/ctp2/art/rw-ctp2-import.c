/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/art/rw-ctp2-import.h"
#include "formats/rw-pixbuf.h"
#include "formats/rw-png.h"
#include "games/ctp2/art/rw-ctp2-draw.h"
#include "games/ctp2/rules/rw-ctp2-unpack.h"
#include "games/ctp2/rw-ctp2.h"
#include "io/rw-path.h"
#include "model/rw-edit.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include <glib/gi18n.h>

/* (transfer full): the name of the new file. */
static char *
add_picture (RwEdit *edit, const char *stem, const RwCtp2Sprite *sprite, RwCtp2Keys keys,
             GError **error)
{
  g_autoptr (RwCtp2Files) files = rw_ctp2_files_new (rw_edit_get_mod (edit));
  g_autofree char *path = NULL;
  g_autofree char *name = rw_ctp2_files_dup_free_name (files, stem, &path);
  g_autoptr (GBytes) bytes = rw_ctp2_sprite_write (sprite, keys);

  if (rw_path_is_contained (path))
    return rw_edit_write_file (edit, path, bytes, error) ? g_steal_pointer (&name) : NULL;

  g_set_error (error, RW_ERROR, RW_ERROR_REFUSED,
               _ ("The picture folder lies outside the mod, so copy the picture there yourself"));
  return NULL;
}

/* Changes the blue of each visible pixel that has the colour of a key, by as little as possible. */
static void
avoid_keys (RwCtp2Sprite *sprite, RwCtp2Keys keys)
{
  for (int i = 0; i < sprite->width * sprite->height; i++)
    for (guint16 step = 1, old = sprite->colours[i]; sprite->kinds[i] == RW_CTP2_RUN_COPY; step++)
      {
        guint16 key = sprite->colours[i] & ~RW_CTP2_LOW_GREEN;

        if (key != keys.transparent && key != keys.shadow)
          break;
        sprite->colours[i] = old ^ step;
      }
}

/* Keys do not apply inside the diamond, where the darkest colours are codes instead. */
static void
prepare_frame (RwCtp2Sprite *sprite, RwCtp2Keys keys, gboolean has_codes)
{
  g_autofree guint16 *diamond = rw_ctp2_sprite_take_diamond (sprite);
  guint coded = rw_ctp2_find_cuts (diamond);

  for (guint i = 0; has_codes && i < RW_CTP2_DIAMOND_PIXELS; i++)
    if (rw_ctp2_is_stray (diamond, i, coded))
      diamond[i] |= RW_CTP2_NOT_A_CODE & ~RW_CTP2_LOW_GREEN;

  avoid_keys (sprite, keys);
  rw_ctp2_sprite_put_diamond (sprite, diamond);
}

gboolean
rw_ctp2_import_picture (RwEdit *edit, RwEntity *entity, const char *path, const char *source,
                        GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  RwCtp2Section section = rw_ctp2_get_section (entity);
  RwCtp2Keys keys = rw_ctp2_get_keys (mod, rw_entity_get_record (entity));
  gboolean framed = section == RW_CTP2_TILES || section == RW_CTP2_BORDERS;
  g_autoptr (GBytes) bytes = rw_read_file (source, RW_MAX_FILE_BYTES, error);
  g_autoptr (RwCtp2Sprite) sprite =
      rw_ctp2_read_sprite (mod, rw_entity_get_record (entity), bytes, error);

  if (sprite == NULL || !rw_ctp2_sprite_check_size (sprite, framed, error))
    return FALSE;

  if (framed)
    prepare_frame (sprite, keys, section == RW_CTP2_TILES);
  else
    avoid_keys (sprite, keys);

  g_autofree char *stem = g_strdelimit (rw_path_dup_stem (source), "\"\\/", '-');
  g_autofree char *file = add_picture (edit, stem, sprite, keys, error);
  g_autoptr (RwValue) value = file != NULL ? rw_value_new_text (file, -1) : NULL;
  return value != NULL && rw_edit_set (edit, entity, path, value, error);
}

/* (transfer full) (nullable) */
static RwImage *
draw_terrain (RwCtp2Library *library, int terrain)
{
  const RwCtp2Record *tile =
      rw_ctp2_library_get_tile (library, rw_ctp2_terrain_get_filler (terrain));

  if (tile == NULL)
    tile = rw_ctp2_library_get_tile (library, terrain);
  return tile != NULL ? rw_ctp2_draw_tile (library, tile) : NULL;
}

/* The neighbour's own border does the other half of the fading. */
static RwCtp2Sprite *
blend (const RwImage *centre, const RwImage *neighbour)
{
  const double band = 16;
  RwCtp2Sprite *sprite = rw_ctp2_sprite_new (RW_CTP2_FRAME_WIDTH, RW_CTP2_FRAME_HEIGHT);

  for (guint i = 0; i < RW_CTP2_DIAMOND_PIXELS; i++)
    {
      int at = rw_ctp2_get_diamond ()->in_frame[i];
      int x = at % RW_CTP2_FRAME_WIDTH;
      int depth = MIN (x, RW_CTP2_FRAME_WIDTH - 1 - x)
                  - rw_ctp2_margin (at / RW_CTP2_FRAME_WIDTH - RW_CTP2_HEADROOM);

      sprite->kinds[at] = RW_CTP2_RUN_COPY;
      sprite->colours[at] = rw_ctp2_key_from_rgb (rw_colour_mix (
          neighbour->pixels[at], centre->pixels[at], MIN (0.5 + 0.5 * depth / band, 1)));
    }
  return sprite;
}

RwEntity *
rw_ctp2_add_border (RwEdit *edit, int centre, int neighbour, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  g_autoptr (RwImage) own = draw_terrain (rw_ctp2_library_get (mod), centre);
  g_autoptr (RwImage) other = draw_terrain (rw_ctp2_library_get (mod), neighbour);
  const RwCtp2Record border = { .terrain = centre, .neighbour = neighbour };

  if (own == NULL || other == NULL)
    {
      g_set_error (error, RW_ERROR, RW_ERROR_REFUSED,
                   _ ("Add tile %d first, so that there is something to blend"),
                   own == NULL ? centre : neighbour);
      return NULL;
    }

  g_autoptr (RwValue) entry = rw_ctp2_record_to_value (&border, RW_CTP2_BORDERS);
  g_autoptr (RwCtp2Sprite) sprite = blend (own, other);
  g_autofree char *stem = rw_ctp2_dup_picture_stem (RW_CTP2_BORDERS, &border);
  g_autofree char *file = add_picture (edit, stem, sprite, rw_ctp2_get_keys (mod, NULL), error);
  if (file == NULL)
    return NULL;

  rw_value_set_path (entry, "picture", rw_value_new_text (file, -1));
  return rw_edit_add_record (edit, rw_ctp2_get_kind (RW_CTP2_BORDERS), entry, NULL, NULL, error);
}

static RwImage *
read_any_picture (const char *source, GError **error)
{
  g_autoptr (GBytes) bytes = rw_read_file (source, RW_MAX_FILE_BYTES, error);

  return bytes != NULL ? rw_pixbuf_read_any (bytes, RW_CTP2_FRAME_WIDTH, error) : NULL;
}

gboolean
rw_ctp2_measure_picture (const char *source, int *width, int *height, GError **error)
{
  g_autoptr (RwImage) image = read_any_picture (source, error);

  if (image == NULL)
    return FALSE;

  *width = image->width;
  *height = image->height;
  return TRUE;
}

/* (transfer full): a picture in the proportions of a frame fills it, and any other the diamond. */
static RwImage *
scale_to_frame (const RwImage *image, GError **error)
{
  if (ABS (image->height * RW_CTP2_FRAME_WIDTH / image->width - RW_CTP2_FRAME_HEIGHT) <= 1
      && (rw_image_get_pixel (image, 0, 0) == 0xff000000
          || rw_image_get_pixel (image, 0, 0) >> 24 == 0))
    return rw_pixbuf_scale (image, RW_CTP2_FRAME_WIDTH, RW_CTP2_FRAME_HEIGHT, error);

  g_autoptr (RwImage) ground =
      rw_pixbuf_scale (image, RW_CTP2_FRAME_WIDTH, RW_CTP2_DIAMOND_HEIGHT, error);
  RwImage *frame =
      ground != NULL ? rw_image_new (RW_CTP2_FRAME_WIDTH, RW_CTP2_FRAME_HEIGHT, error) : NULL;
  for (guint i = 0; frame != NULL && i < RW_CTP2_DIAMOND_PIXELS; i++)
    {
      int at = rw_ctp2_get_diamond ()->in_frame[i];

      frame->pixels[at] = rw_image_get_pixel (ground, at % RW_CTP2_FRAME_WIDTH,
                                              at / RW_CTP2_FRAME_WIDTH - RW_CTP2_HEADROOM);
    }
  return frame;
}

/* The terrain's default tile if that is missing, or else the first free one of its hundred. */
static int
find_free_id (const RwCtp2Library *library, int terrain)
{
  int id = terrain * 100;

  if (rw_ctp2_library_find_tile (library, terrain) < 0)
    return terrain;
  while (id < RW_CTP2_TERRAINS || id % 100 == 99 || rw_ctp2_library_find_tile (library, id) >= 0)
    id++;
  return id;
}

RwEntity *
rw_ctp2_add_tile (RwEdit *edit, int terrain, const char *source, gboolean scale, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  const RwKind *kind = rw_ctp2_get_kind (RW_CTP2_TILES);
  RwCtp2Keys keys = rw_ctp2_get_keys (mod, NULL);
  g_autoptr (RwImage) image = read_any_picture (source, error);
  g_autoptr (RwImage) fitted = image == NULL ? NULL
                               : scale       ? scale_to_frame (image, error)
                                             : rw_image_ref (image);
  g_autoptr (GBytes) png = fitted != NULL ? rw_png_write (fitted, error) : NULL;
  g_autoptr (RwCtp2Sprite) sprite = rw_ctp2_read_sprite (mod, NULL, png, error);

  if (sprite == NULL || !rw_ctp2_sprite_check_size (sprite, TRUE, error))
    return NULL;

  g_autoptr (RwValue) entry = rw_value_new_container (kind->record);
  rw_value_set_path (entry, "id",
                     rw_value_new_integer (find_free_id (rw_ctp2_library_get (mod), terrain)));
  rw_value_set_path (entry, "terrain", rw_value_new_integer (terrain));
  rw_value_set_path (entry, "cut-outs", rw_value_new_integer (0));
  prepare_frame (sprite, keys, TRUE);

  g_autofree char *stem = g_strdelimit (rw_path_dup_stem (source), "\"\\/", '-');
  g_autofree char *file = add_picture (edit, stem, sprite, keys, error);
  if (file == NULL)
    return NULL;
  rw_value_set_path (entry, "picture", rw_value_new_text (file, -1));
  return rw_edit_add_record (edit, kind, entry, NULL, NULL, error);
}
