/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/art/rw-ctp2-pixels.h"

#define AT(x) (G_GUINT64_CONSTANT (1) << (x))
#define SPAN(first, last) (AT ((last) + 1) - AT (first))
#define EVERY_OTHER(first, last)                                                                   \
  (SPAN (first, last) & G_GUINT64_CONSTANT (0x5555555555555555) << (first) % 2)

/* The dithered mask of the south-west side, a bit to a column. The others are its mirror images. */
static const guint64 south_west_mask[RW_CTP2_DIAMOND_HEIGHT] = {
  [19] = AT (12) | AT (15),
  [21] = EVERY_OTHER (6, 18),
  [23] = EVERY_OTHER (1, 17),
  [24] = EVERY_OTHER (0, 18) | AT (19) | AT (23),
  [25] = SPAN (2, 18) | AT (21) | AT (25),
  [26] = AT (4) | EVERY_OTHER (5, 19) | AT (20) | AT (23) | AT (27),
  [27] = SPAN (6, 19) | SPAN (21, 22) | AT (25) | AT (29),
  [28] = SPAN (8, 11) | SPAN (13, 14) | SPAN (16, 21) | SPAN (23, 24) | AT (27) | AT (31),
  [29] = SPAN (10, 23) | SPAN (25, 26) | AT (29) | AT (33),
  [30] = SPAN (12, 25) | SPAN (27, 28) | AT (31) | AT (35),
  [31] = SPAN (14, 27) | SPAN (29, 30) | AT (33) | AT (37),
  [32] = SPAN (16, 29) | SPAN (31, 32) | AT (35) | AT (39),
  [33] = SPAN (18, 31) | SPAN (33, 34) | AT (37) | AT (41),
  [34] = SPAN (20, 33) | SPAN (35, 36) | AT (39) | AT (43),
  [35] = SPAN (22, 35) | SPAN (37, 38) | AT (41) | AT (45),
  [36] = SPAN (24, 37) | SPAN (39, 40) | AT (43),
  [37] = SPAN (26, 39) | SPAN (41, 42) | AT (45),
  [38] = SPAN (28, 41) | AT (43) | AT (47),
  [39] = SPAN (30, 46),
  [40] = SPAN (32, 41) | SPAN (43, 45) | AT (47) | AT (51),
  [41] = SPAN (34, 43) | SPAN (45, 46) | AT (49),
  [42] = SPAN (36, 45) | AT (47),
  [43] = SPAN (38, 41) | AT (43) | SPAN (45, 46) | AT (49) | AT (51),
  [44] = SPAN (40, 45) | AT (47),
  [45] = SPAN (42, 43) | SPAN (45, 46) | AT (49),
  [46] = SPAN (44, 45) | AT (47),
  [47] = AT (46),
};

guint
rw_ctp2_mirror (guint position, RwCtp2Side to, RwCtp2Side from)
{
  guint x = position % RW_CTP2_FRAME_WIDTH;
  guint y = position / RW_CTP2_FRAME_WIDTH - RW_CTP2_HEADROOM;
  gboolean to_north = to == RW_CTP2_NORTH_WEST || to == RW_CTP2_NORTH_EAST;
  gboolean from_north = from == RW_CTP2_NORTH_WEST || from == RW_CTP2_NORTH_EAST;

  if ((to >= RW_CTP2_NORTH_EAST) != (from >= RW_CTP2_NORTH_EAST))
    x = RW_CTP2_FRAME_WIDTH - 1 - x;
  if (to_north != from_north)
    y = RW_CTP2_DIAMOND_HEIGHT - 1 - y;
  return (y + RW_CTP2_HEADROOM) * RW_CTP2_FRAME_WIDTH + x;
}

static RwCtp2Side
find_side (guint position)
{
  for (RwCtp2Side side = 0; side < RW_CTP2_N_SIDES; side++)
    {
      guint mirrored = rw_ctp2_mirror (position, side, RW_CTP2_SOUTH_WEST);
      guint x = mirrored % RW_CTP2_FRAME_WIDTH;

      if (x < 64 && (south_west_mask[mirrored / RW_CTP2_FRAME_WIDTH - RW_CTP2_HEADROOM] & AT (x)))
        return side;
    }
  return RW_CTP2_N_SIDES;
}

static void
lay_out (RwCtp2Diamond *diamond)
{
  guint filled[RW_CTP2_N_SIDES] = { 0 };
  guint index = 0;

  for (int y = 0; y < RW_CTP2_DIAMOND_HEIGHT; y++)
    for (int x = rw_ctp2_margin (y); x < RW_CTP2_FRAME_WIDTH - rw_ctp2_margin (y); x++, index++)
      {
        guint position = (y + RW_CTP2_HEADROOM) * RW_CTP2_FRAME_WIDTH + x;
        RwCtp2Side side = find_side (position);

        diamond->in_frame[index] = position;
        diamond->side[index] = side;
        if (side < RW_CTP2_N_SIDES)
          diamond->masks[side][filled[side]++] = index;
      }
}

const RwCtp2Diamond *
rw_ctp2_get_diamond (void)
{
  static RwCtp2Diamond diamond;
  static gsize ready;

  if (g_once_init_enter (&ready))
    {
      lay_out (&diamond);
      g_once_init_leave (&ready, 1);
    }
  return &diamond;
}

void
rw_ctp2_cut (guint16 *diamond, guint cuts)
{
  const RwCtp2Diamond *layout = rw_ctp2_get_diamond ();

  for (RwCtp2Side side = 0; side < RW_CTP2_N_SIDES; side++)
    if (cuts & 1u << side)
      for (guint i = 0; i < RW_CTP2_STRIP_PIXELS; i++)
        diamond[layout->masks[side][i]] = side;
}

guint
rw_ctp2_find_cuts (const guint16 *diamond)
{
  const RwCtp2Diamond *layout = rw_ctp2_get_diamond ();
  guint cuts = 0;

  for (RwCtp2Side side = 0; side < RW_CTP2_N_SIDES; side++)
    {
      guint i = 0;

      while (i < RW_CTP2_STRIP_PIXELS && diamond[layout->masks[side][i]] == side)
        i++;
      if (i == RW_CTP2_STRIP_PIXELS)
        cuts |= 1u << side;
    }
  return cuts;
}

guint
rw_ctp2_reverse_cuts (guint cuts)
{
  return (cuts & 1) << 3 | (cuts & 2) << 1 | (cuts & 4) >> 1 | (cuts & 8) >> 3;
}

gboolean
rw_ctp2_is_stray (const guint16 *diamond, guint index, guint cuts)
{
  guint code = diamond[index];

  return code < RW_CTP2_N_SIDES
         && !((cuts & 1u << code) && rw_ctp2_get_diamond ()->side[index] == code);
}
