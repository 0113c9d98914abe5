/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A cell's picture is a frame: some headroom, and below that a diamond. Inside the program every
 * colour is a 565 word. */
#define RW_CTP2_FRAME_WIDTH 94
#define RW_CTP2_FRAME_HEIGHT 72
#define RW_CTP2_HEADROOM 24
#define RW_CTP2_DIAMOND_HEIGHT 48
#define RW_CTP2_DIAMOND_PIXELS 2304
#define RW_CTP2_STRIP_PIXELS 352
/* How far apart the cells of a row are drawn. */
#define RW_CTP2_PITCH 96

/* In a tile, a pixel whose value is a side is no colour, but a code that stands for the next pixel
 * of that side's border. */
typedef enum
{
  RW_CTP2_SOUTH_WEST,
  RW_CTP2_NORTH_WEST,
  RW_CTP2_NORTH_EAST,
  RW_CTP2_SOUTH_EAST,
  RW_CTP2_N_SIDES,
} RwCtp2Side;

/**
 * RwCtp2Diamond:
 * @in_frame: where in the frame each pixel of the diamond lies, as y × width + x
 * @masks: the pixels of the diamond that each side's cut-out takes, in the order of its strip
 * @side: for each pixel of the diamond, the side whose mask has it, or RW_CTP2_N_SIDES
 */
typedef struct
{
  guint16 in_frame[RW_CTP2_DIAMOND_PIXELS];
  guint16 masks[RW_CTP2_N_SIDES][RW_CTP2_STRIP_PIXELS];
  guint8 side[RW_CTP2_DIAMOND_PIXELS];
} RwCtp2Diamond;

const RwCtp2Diamond *rw_ctp2_get_diamond (void);
/* Where the mask of side @from has the mirror image of a frame position in the mask of @to. */
guint rw_ctp2_mirror (guint position, RwCtp2Side to, RwCtp2Side from);
/* Writes the codes of the sides whose bits are in @cuts. */
void rw_ctp2_cut (guint16 *diamond, guint cuts);
/* The bits of the sides whose masks hold nothing but their codes. */
guint rw_ctp2_find_cuts (const guint16 *diamond);
/* The bits of four sides, in the opposite order. */
guint rw_ctp2_reverse_cuts (guint cuts);
/* Whether pixel @index is a code that none of @cuts accounts for. */
gboolean rw_ctp2_is_stray (const guint16 *diamond, guint index, guint cuts);

/* The pixels left of the diamond, and right of it, in row @y of the diamond. */
static inline int
rw_ctp2_margin (int y)
{
  return y < RW_CTP2_DIAMOND_HEIGHT / 2 ? 46 - 2 * y : 2 * y - 48;
}

#define RW_CTP2_LOW_GREEN 0x0020
/* Activision's own compiler set these bits in a tile's colour to keep it from being a code. */
#define RW_CTP2_NOT_A_CODE 0x0820

static inline guint16
rw_ctp2_from_555 (guint16 colour)
{
  return (colour & 0x7fe0) << 1 | (colour & 0x001f);
}

static inline guint16
rw_ctp2_to_555 (guint16 colour)
{
  return (colour >> 1 & 0x7fe0) | (colour & 0x001f);
}

static inline guint16
rw_ctp2_from_rgb (guint32 colour)
{
  return (colour >> 8 & 0xf800) | (colour >> 5 & 0x07e0) | (colour >> 3 & 0x001f);
}

static inline guint32
rw_ctp2_to_argb (guint16 colour)
{
  guint32 top = (colour & 0xf800u) << 8 | (colour & 0x07e0u) << 5 | (colour & 0x001fu) << 3;

  return 0xff000000 | top | (top >> 5 & 0x070007) | (top >> 6 & 0x000300);
}
