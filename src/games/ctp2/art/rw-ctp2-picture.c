/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/art/rw-ctp2-picture.h"
#include "formats/rw-png.h"
#include "formats/rw-tga.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

#define N_KEYS (1 << 15)

static gsize
get_area (const RwCtp2Sprite *self)
{
  return (gsize) self->width * (gsize) self->height;
}

/* The game's only partial transparency is a shadow, so half-transparent black becomes that. */
static guint8
kind_from_alpha (guint32 pixel)
{
  guint alpha = pixel >> 24;

  if (alpha >= 0x40 && alpha < 0xc0 && (pixel & 0xe0e0e0) == 0)
    return RW_CTP2_RUN_SHADOW;
  return alpha < 0x80 ? RW_CTP2_RUN_CLEAR : RW_CTP2_RUN_COPY;
}

static gboolean
has_transparency (const RwImage *image)
{
  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      if (kind_from_alpha (rw_image_get_pixel (image, x, y)) != RW_CTP2_RUN_COPY)
        return TRUE;
  return FALSE;
}

RwCtp2Sprite *
rw_ctp2_sprite_read (GBytes *bytes, gboolean six_bit_green, RwCtp2Keys keys, GError **error)
{
  gboolean png = rw_png_probe (bytes);
  g_autoptr (RwImage) image = png ? rw_png_read (bytes, error) : rw_tga_read (bytes, error);

  if (image == NULL)
    return NULL;

  RwCtp2Sprite *self = rw_ctp2_sprite_new (image->width, image->height);
  gboolean keeps_low_green = six_bit_green && (png || rw_tga_get_depth (bytes) > 16);
  /* TileEdit ignores the alpha channel of a TGA. */
  gboolean uses_alpha = png && has_transparency (image);

  for (int y = 0, at = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++, at++)
      {
        guint32 pixel = rw_image_get_pixel (image, x, y);
        guint16 key = rw_ctp2_key_from_rgb (pixel);
        guint8 kind = uses_alpha ? kind_from_alpha (pixel) : RW_CTP2_RUN_COPY;

        /* In a picture with transparency of its own, opaque pixels stay visible. */
        if (key == keys.transparent && !uses_alpha)
          kind = RW_CTP2_RUN_CLEAR;
        else if (key == keys.shadow && key != keys.transparent && kind == RW_CTP2_RUN_COPY)
          kind = RW_CTP2_RUN_SHADOW;
        self->kinds[at] = kind;
        self->colours[at] = keeps_low_green ? rw_ctp2_from_rgb (pixel) : key;
      }
  return self;
}

gboolean
rw_ctp2_sprite_check_size (const RwCtp2Sprite *self, gboolean framed, GError **error)
{
  if (framed && (self->width != RW_CTP2_FRAME_WIDTH || self->height != RW_CTP2_FRAME_HEIGHT))
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("The picture is %d × %d, but must be exactly 94 × 72"), self->width,
                    self->height);
  if (self->width > RW_CTP2_MAX_OVERLAY_WIDTH || self->height > RW_CTP2_MAX_PICTURE_SIDE)
    return rw_fail (error, RW_ERROR_LIMIT, _ ("The picture is %d × %d, but may be at most %d × %d"),
                    self->width, self->height, RW_CTP2_MAX_OVERLAY_WIDTH, RW_CTP2_MAX_PICTURE_SIDE);
  return TRUE;
}

gboolean
rw_ctp2_sprite_apply_tint (RwCtp2Sprite *self, const char *runs, GError **error)
{
  g_auto (GStrv) words = g_strsplit_set (runs, " \t", -1);

  for (char **word = words; *word != NULL; word++)
    {
      g_auto (GStrv) parts = g_strsplit (*word, ",", -1);
      guint64 x = 0, y = 0, length = 0;

      if (**word == '\0')
        continue;
      if (g_strv_length (parts) != 3
          || !g_ascii_string_to_unsigned (parts[0], 10, 0, self->width - 1, &x, NULL)
          || !g_ascii_string_to_unsigned (parts[1], 10, 0, self->height - 1, &y, NULL)
          || !g_ascii_string_to_unsigned (parts[2], 10, 0, self->width - x, &length, NULL))
        return rw_fail (error, RW_ERROR_INVALID,
                        _ ("The tinted run “%s” is not “x,y,length” within the picture"), *word);

      for (guint8 *kind = self->kinds + y * self->width + x; length > 0; kind++, length--)
        if (*kind == RW_CTP2_RUN_CLEAR)
          *kind = RW_CTP2_RUN_TINT;
    }
  return TRUE;
}

char *
rw_ctp2_sprite_dup_tint (const RwCtp2Sprite *self)
{
  GString *runs = g_string_new (NULL);

  for (int y = 0; y < self->height; y++)
    for (int x = 0, start = 0; x < self->width; start = ++x)
      {
        while (x < self->width && self->kinds[y * self->width + x] == RW_CTP2_RUN_TINT)
          x++;
        if (x > start)
          g_string_append_printf (runs, "%s%d,%d,%d", runs->len > 0 ? " " : "", start, y,
                                  x - start);
      }
  return g_string_free (runs, runs->len == 0);
}

static gboolean
choose_key (guint8 *taken, guint16 *key, guint16 first_choice)
{
  guint candidate = rw_ctp2_to_555 (*key);

  for (guint i = 0; taken[candidate]; i++)
    {
      if (i == N_KEYS)
        return FALSE;
      candidate = (first_choice + N_KEYS - i) % N_KEYS;
    }

  taken[candidate] = TRUE;
  *key = rw_ctp2_from_555 (candidate);
  return TRUE;
}

gboolean
rw_ctp2_sprite_choose_keys (const RwCtp2Sprite *self, RwCtp2Keys *keys, GError **error)
{
  const guint16 magenta = 0x7c1f, cyan = 0x03ff;
  g_autofree guint8 *taken = g_malloc0 (N_KEYS);

  for (gsize i = 0; i < get_area (self); i++)
    if (self->kinds[i] == RW_CTP2_RUN_COPY)
      taken[rw_ctp2_to_555 (self->colours[i])] = TRUE;

  return (choose_key (taken, &keys->transparent, magenta)
          && choose_key (taken, &keys->shadow, cyan))
         || rw_fail (error, RW_ERROR_LIMIT,
                     _ ("The picture uses every colour, which leaves none for transparency"));
}

gboolean
rw_ctp2_sprite_has_low_green (const RwCtp2Sprite *self)
{
  for (gsize i = 0; i < get_area (self); i++)
    if (self->kinds[i] == RW_CTP2_RUN_COPY && (self->colours[i] & RW_CTP2_LOW_GREEN))
      return TRUE;
  return FALSE;
}

static RwImage *
to_image (const RwCtp2Sprite *self, guint32 transparent, guint32 shadow)
{
  RwImage *image = rw_image_new (self->width, self->height, NULL);

  for (gsize i = 0; i < get_area (self); i++)
    if (self->kinds[i] == RW_CTP2_RUN_COPY)
      image->pixels[i] = rw_ctp2_to_argb (self->colours[i]);
    else
      image->pixels[i] = self->kinds[i] == RW_CTP2_RUN_SHADOW ? shadow : transparent;
  return image;
}

RwImage *
rw_ctp2_sprite_to_image (const RwCtp2Sprite *self)
{
  return to_image (self, 0, 0x80000000);
}

GBytes *
rw_ctp2_sprite_write (const RwCtp2Sprite *self, RwCtp2Keys keys)
{
  g_autoptr (RwImage) image =
      to_image (self, rw_ctp2_to_argb (keys.transparent), rw_ctp2_to_argb (keys.shadow));

  return rw_tga_write (image, rw_ctp2_sprite_has_low_green (self) ? 24 : 16);
}

guint16 *
rw_ctp2_sprite_take_diamond (RwCtp2Sprite *self)
{
  const guint16 *in_frame = rw_ctp2_get_diamond ()->in_frame;
  guint16 *diamond = g_new (guint16, RW_CTP2_DIAMOND_PIXELS);

  for (guint i = 0; i < RW_CTP2_DIAMOND_PIXELS; i++)
    {
      diamond[i] = self->colours[in_frame[i]];
      self->kinds[in_frame[i]] = RW_CTP2_RUN_CLEAR;
    }
  return diamond;
}

void
rw_ctp2_sprite_put_diamond (RwCtp2Sprite *self, const guint16 *diamond)
{
  const guint16 *in_frame = rw_ctp2_get_diamond ()->in_frame;

  for (guint i = 0; i < RW_CTP2_DIAMOND_PIXELS; i++)
    {
      self->colours[in_frame[i]] = diamond[i];
      self->kinds[in_frame[i]] = RW_CTP2_RUN_COPY;
    }
}

guint16 *
rw_ctp2_sprite_dup_strips (const RwCtp2Sprite *self, guint side)
{
  const RwCtp2Diamond *layout = rw_ctp2_get_diamond ();
  guint16 *strips = g_new (guint16, (gsize) RW_CTP2_N_SIDES * RW_CTP2_STRIP_PIXELS);
  guint16 *out = strips;

  for (RwCtp2Side to = 0; to < RW_CTP2_N_SIDES; to++)
    for (guint i = 0; i < RW_CTP2_STRIP_PIXELS; i++)
      {
        guint position = layout->in_frame[layout->masks[to][i]];

        *out++ = self->colours[side > 0 ? rw_ctp2_mirror (position, to, side - 1) : position];
      }
  return strips;
}

RwCtp2Sprite *
rw_ctp2_sprite_new_for_strips (const guint16 *strips)
{
  const RwCtp2Diamond *layout = rw_ctp2_get_diamond ();
  RwCtp2Sprite *self = rw_ctp2_sprite_new (RW_CTP2_FRAME_WIDTH, RW_CTP2_FRAME_HEIGHT);

  for (RwCtp2Side side = 0; side < RW_CTP2_N_SIDES; side++)
    for (guint i = 0; i < RW_CTP2_STRIP_PIXELS; i++)
      {
        guint position = layout->in_frame[layout->masks[side][i]];

        self->kinds[position] = RW_CTP2_RUN_COPY;
        self->colours[position] = *strips++;
      }
  return self;
}

RwCtp2Sprite *
rw_ctp2_sprite_new_for_overlay (GBytes *overlay)
{
  RwCtp2Extent extent = rw_ctp2_overlay_measure (overlay);

  if (extent.width == 0)
    return rw_ctp2_sprite_new (RW_CTP2_FRAME_WIDTH, RW_CTP2_FRAME_HEIGHT);
  return rw_ctp2_overlay_decode (overlay, MIN (extent.width, RW_CTP2_MAX_OVERLAY_WIDTH),
                                 extent.height);
}

RwCtp2Sprite *
rw_ctp2_sprite_new_for_hat (GBytes *hat)
{
  RwCtp2Sprite *self = rw_ctp2_overlay_decode (hat, RW_CTP2_FRAME_WIDTH, RW_CTP2_FRAME_HEIGHT);

  g_free (rw_ctp2_sprite_take_diamond (self));
  return self;
}

gboolean
rw_ctp2_record_regularize (RwCtp2Record *self)
{
  gboolean is_tile = self->pixels != NULL;
  gboolean irregular = is_tile && (self->cuts & ~rw_ctp2_find_cuts (self->pixels)) != 0;
  g_autoptr (GBytes) old = g_steal_pointer (&self->overlay);
  g_autoptr (RwCtp2Sprite) sprite =
      is_tile ? rw_ctp2_sprite_new_for_hat (old) : rw_ctp2_sprite_new_for_overlay (old);

  self->cuts &= (1u << RW_CTP2_N_SIDES) - 1;
  if (is_tile)
    rw_ctp2_cut (self->pixels, self->cuts);
  rw_ctp2_overlay_encode (sprite, &self->overlay, NULL);
  return irregular || !rw_ctp2_overlay_equal (old, self->overlay);
}

RwCtp2Section
rw_ctp2_get_stored_section (const RwCtp2Record *record)
{
  return record->pixels != NULL ? RW_CTP2_TILES : RW_CTP2_IMPROVEMENTS;
}
