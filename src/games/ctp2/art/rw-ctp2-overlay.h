/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/ctp2/art/rw-ctp2-pixels.h"

/* An overlay is a hat, a river or an improvement: rows of runs, whose origin is the frame's top
 * left corner. It is held as its 16-bit words, in the machine's byte order, and NULL is a blank
 * one. */

/* TileEdit damages anything wider. */
#define RW_CTP2_MAX_OVERLAY_WIDTH 255
/* Beyond this, a picture is no part of a tile set. */
#define RW_CTP2_MAX_PICTURE_SIDE 1024

typedef enum
{
  RW_CTP2_RUN_CLEAR = 0xa,
  RW_CTP2_RUN_TINT = 0xb,
  RW_CTP2_RUN_COPY = 0xc,
  RW_CTP2_RUN_SHADOW = 0xd,
} RwCtp2RunKind;

/**
 * RwCtp2Sprite:
 * @kinds: the #RwCtp2RunKind of each pixel
 * @colours: these count only where the kind is RW_CTP2_RUN_COPY
 *
 * An overlay or a picture file, pixel by pixel.
 */
typedef struct
{
  int width;
  int height;
  guint8 *kinds;
  guint16 *colours;
} RwCtp2Sprite;

/* It starts transparent. */
RwCtp2Sprite *rw_ctp2_sprite_new (int width, int height);
void rw_ctp2_sprite_free (RwCtp2Sprite *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwCtp2Sprite, rw_ctp2_sprite_free)

typedef struct
{
  int x;
  int y;
  int length;
  RwCtp2RunKind kind;
  const guint16 *colours;
} RwCtp2Run;

typedef void (*RwCtp2RunFunc) (const RwCtp2Run *run, gpointer data);

/* Calls @func (nullable) on each run. In a damaged overlay it stops, gives the byte offset of the
 * damage in @fault (nullable), and returns what is wrong; otherwise it returns NULL. */
const char *rw_ctp2_overlay_walk (GBytes *overlay, RwCtp2RunFunc func, gpointer data, gsize *fault);
/* Whether this is the four bytes that TileEdit writes for a blank improvement. */
gboolean rw_ctp2_overlay_is_marker (GBytes *overlay);

/**
 * RwCtp2Extent:
 * @width: that of the widest row
 * @narrowest: that of the narrowest row that has runs
 * @height: the last row, plus one
 */
typedef struct
{
  int width;
  int narrowest;
  int height;
  guint n_tinted;
} RwCtp2Extent;

RwCtp2Extent rw_ctp2_overlay_measure (GBytes *overlay);
/* (transfer full): as much of it as fits the given size. */
RwCtp2Sprite *rw_ctp2_overlay_decode (GBytes *overlay, int width, int height);
/* Encodes @sprite as the game's own tools do. Fails if its rows outgrow the 16-bit offsets. */
gboolean rw_ctp2_overlay_encode (const RwCtp2Sprite *sprite, GBytes **overlay, GError **error);
/* (transfer full): a copy with its colours as @convert turns them. */
GBytes *rw_ctp2_overlay_convert (GBytes *overlay, guint16 (*convert) (guint16 colour));
gboolean rw_ctp2_overlay_equal (GBytes *a, GBytes *b);
