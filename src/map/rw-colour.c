/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "map/rw-colour.h"

void
rw_set_source_colour (cairo_t *cr, guint32 colour)
{
  cairo_set_source_rgba (cr, (colour >> 16 & 0xff) / 255.0, (colour >> 8 & 0xff) / 255.0,
                         (colour & 0xff) / 255.0, (colour >> 24) / 255.0);
}

void
rw_fill_with (cairo_t *cr, guint32 colour)
{
  rw_set_source_colour (cr, colour);
  cairo_fill (cr);
}

void
rw_stroke_with (cairo_t *cr, guint32 colour, double width)
{
  rw_set_source_colour (cr, colour);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

guint32
rw_colour_mix (guint32 a, guint32 b, double amount)
{
  guint32 weight = amount > 0 ? (guint32) (MIN (amount, 1) * 256) : 0;
  guint32 mixed = 0;

  for (int shift = 0; shift < 32; shift += 8)
    mixed |= ((a >> shift & 0xff) * (256 - weight) + (b >> shift & 0xff) * weight) >> 8 << shift;
  return mixed;
}

guint32
rw_colour_heat (double amount)
{
  /* Lightness rises steadily, so the scale also reads without colour vision. */
  static const guint32 stops[] = { 0xff3d1a5c, 0xff3b528b, 0xff21918c, 0xff5ec962, 0xfffde725 };
  const int last = G_N_ELEMENTS (stops) - 1;
  double position = amount > 0 ? MIN (amount, 1) * last : 0;
  int stop = MIN ((int) position, last - 1);

  return rw_colour_mix (stops[stop], stops[stop + 1], position - stop);
}
