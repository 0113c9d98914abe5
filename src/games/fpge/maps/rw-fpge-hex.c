/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/fpge/maps/rw-fpge-hex.h"

#include "util/rw-words.h"
#include <glib/gi18n.h>

int
rw_fpge_mask_parse (const char *text)
{
  int mask = 0;

  for (int i = 0; i < RW_FPGE_N_SIDES; i++)
    {
      char letter = g_ascii_toupper (text[i]);

      if (letter == 'X')
        mask |= 1 << i;
      else if (letter != 'O')
        return RW_FPGE_NO_MASK;
    }

  return text[RW_FPGE_N_SIDES] == '\0' ? mask : RW_FPGE_NO_MASK;
}

RwFpgeMaskText
rw_fpge_mask_format (int mask)
{
  RwFpgeMaskText text = { "" };

  for (int i = 0; i < RW_FPGE_N_SIDES; i++)
    text.letters[i] = mask & 1 << i ? 'X' : 'O';

  return text;
}

char *
rw_fpge_mask_describe (int mask)
{
  /* Translators: the points of the compass that a hexagon's sides face. */
  const char *names[] = { C_ ("side", "N"), C_ ("side", "NE"), C_ ("side", "SE"),
                          C_ ("side", "S"), C_ ("side", "SW"), C_ ("side", "NW") };
  GString *text = g_string_new (mask == 0 ? _ ("no side") : "");

  for (int i = 0; i < RW_FPGE_N_SIDES; i++)
    if (mask & 1 << i)
      rw_words_append_item (text, names[i]);

  return g_string_free (text, FALSE);
}

guint
rw_fpge_road_bit (int side)
{
  static const guint8 bits[RW_FPGE_N_SIDES] = { 0x01, 0x02, 0x08, 0x10, 0x20, 0x80 };

  return bits[side];
}

RwGrid
rw_fpge_grid (int width, int height)
{
  return (RwGrid){ .shape = RW_GRID_HEX,
                   .width = width,
                   .height = height,
                   .cell_width = RW_FPGE_TILE_WIDTH,
                   .cell_height = RW_FPGE_TILE_HEIGHT };
}
