/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rw-image.h"
#include "games/ctp2/rules/rw-ctp2-set.h"

/* Between picture files and the records of a tile set. */

/* Keys match on five bits to a channel, as in TileEdit, so their lowest bit of green is clear. */
typedef struct
{
  guint16 transparent;
  guint16 shadow;
} RwCtp2Keys;

static inline guint16
rw_ctp2_key_from_rgb (guint32 rgb)
{
  return rw_ctp2_from_rgb (rgb) & ~RW_CTP2_LOW_GREEN;
}

/* (transfer full): reads a TGA or a PNG, in which @keys mark transparent and shadow pixels. */
RwCtp2Sprite *rw_ctp2_sprite_read (GBytes *bytes, gboolean six_bit_green, RwCtp2Keys keys,
                                   GError **error);
/* Fails unless it is a frame or, without @framed, no larger than an overlay may be. */
gboolean rw_ctp2_sprite_check_size (const RwCtp2Sprite *self, gboolean framed, GError **error);
/* Tints the transparent pixels that @runs lists, as “x,y,length x,y,length”. */
gboolean rw_ctp2_sprite_apply_tint (RwCtp2Sprite *self, const char *runs, GError **error);
/* (transfer full) (nullable): the same list, or NULL if nothing is tinted. */
char *rw_ctp2_sprite_dup_tint (const RwCtp2Sprite *self);
/* Changes @keys as far as needed for no visible colour of the sprite to match one. */
gboolean rw_ctp2_sprite_choose_keys (const RwCtp2Sprite *self, RwCtp2Keys *keys, GError **error);
/* (transfer full): a TGA that TileEdit reads: of 16 bits, or of 24 if the greens need them. */
GBytes *rw_ctp2_sprite_write (const RwCtp2Sprite *self, RwCtp2Keys keys);
gboolean rw_ctp2_sprite_has_low_green (const RwCtp2Sprite *self);
/* (transfer full): with its transparency, and its shadows as half-transparent black. */
RwImage *rw_ctp2_sprite_to_image (const RwCtp2Sprite *self);

/* These take a sprite of the size of a frame. */

/* (transfer full): the diamond's pixels. It leaves them transparent, so that the hat remains. */
guint16 *rw_ctp2_sprite_take_diamond (RwCtp2Sprite *self);
void rw_ctp2_sprite_put_diamond (RwCtp2Sprite *self, const guint16 *diamond);
/* (transfer full): a border's strips. @side is 0 for all four, or an #RwCtp2Side plus one. */
guint16 *rw_ctp2_sprite_dup_strips (const RwCtp2Sprite *self, guint side);

/* (transfer full) */
RwCtp2Sprite *rw_ctp2_sprite_new_for_strips (const guint16 *strips);
/* (transfer full): as wide as its rows, and ending with the last. A blank one fills a frame. */
RwCtp2Sprite *rw_ctp2_sprite_new_for_overlay (GBytes *overlay);
/* (transfer full): a tile's hat, within the frame and outside the diamond. */
RwCtp2Sprite *rw_ctp2_sprite_new_for_hat (GBytes *hat);

/* Makes a tile, a river or an improvement what compiling its unpacked picture would give, and
 * returns whether that is any different. If so, unpacking also stores the original. */
gboolean rw_ctp2_record_regularize (RwCtp2Record *self);
/* A stored original is a packed set of one record, in this section. */
RwCtp2Section rw_ctp2_get_stored_section (const RwCtp2Record *record);
