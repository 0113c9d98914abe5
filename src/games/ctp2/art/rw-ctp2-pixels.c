/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/art/rw-ctp2-pixels.h"

/* The dithered mask of the south-west side, from the first row of the diamond that it touches. The
 * other masks are its mirror images. */
#define FIRST_MASK_ROW 19
#define MASK_WIDTH 52
static const char south_west_mask[][MASK_WIDTH + 1] = {
  "............#..#....................................",
  "....................................................",
  "......#.#.#.#.#.#.#.................................",
  "....................................................",
  ".#.#.#.#.#.#.#.#.#..................................",
  "#.#.#.#.#.#.#.#.#.##...#............................",
  "..#################..#...#..........................",
  "....##.#.#.#.#.#.#.##..#...#........................",
  "......##############.##..#...#......................",
  "........####.##.######.##..#...#....................",
  "..........##############.##..#...#..................",
  "............##############.##..#...#................",
  "..............##############.##..#...#..............",
  "................##############.##..#...#............",
  "..................##############.##..#...#..........",
  "....................##############.##..#...#........",
  "......................##############.##..#...#......",
  "........................##############.##..#........",
  "..........................##############.##..#......",
  "............................##############.#...#....",
  "..............................#################.....",
  "................................##########.###.#...#",
  "..................................##########.##..#..",
  "....................................##########.#....",
  "......................................####.#.##..#.#",
  "........................................######.#....",
  "..........................................##.##..#..",
  "............................................##.#....",
  "..............................................#.....",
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
      guint y = mirrored / RW_CTP2_FRAME_WIDTH - RW_CTP2_HEADROOM;

      if (x < MASK_WIDTH && y >= FIRST_MASK_ROW && south_west_mask[y - FIRST_MASK_ROW][x] == '#')
        return side;
    }
  return RW_CTP2_N_SIDES;
}

static gpointer
lay_out (gpointer data)
{
  RwCtp2Diamond *diamond = data;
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
  return diamond;
}

const RwCtp2Diamond *
rw_ctp2_get_diamond (void)
{
  static RwCtp2Diamond diamond;
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, lay_out, &diamond);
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
