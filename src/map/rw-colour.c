/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "map/rw-colour.h"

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
rw_colour_ramp (const RwColourStop *ramp, double value)
{
  while (ramp[1].colour != 0 && value >= ramp[1].value)
    ramp++;
  if (ramp[1].colour == 0)
    return ramp->colour;
  return rw_colour_mix (ramp->colour, ramp[1].colour,
                        (value - ramp->value) / (ramp[1].value - ramp->value));
}

guint32
rw_colour_heat (double amount)
{
  /* Lightness rises steadily, so the scale also reads without colour vision. */
  static const RwColourStop ramp[] = {
    { 0, 0xff3d1a5c }, { 1, 0xff3b528b }, { 2, 0xff21918c },
    { 3, 0xff5ec962 }, { 4, 0xfffde725 }, { 0 },
  };

  return rw_colour_ramp (ramp, 4 * amount);
}

guint32
rw_colour_premultiply (guint32 colour)
{
  guint32 alpha = colour >> 24;
  guint32 pixel = alpha << 24;

  if (alpha == 0xff)
    return colour;

  for (int shift = 0; shift < 24; shift += 8)
    pixel |= ((colour >> shift & 0xff) * alpha + 127) / 255 << shift;
  return pixel;
}

guint32
rw_colour_unpremultiply (guint32 pixel)
{
  guint32 alpha = pixel >> 24;
  guint32 colour = alpha << 24;

  if (alpha == 0xff || alpha == 0)
    return pixel;

  for (int shift = 0; shift < 24; shift += 8)
    colour |= MIN (255, ((pixel >> shift & 0xff) * 255 + alpha / 2) / alpha) << shift;
  return colour;
}
