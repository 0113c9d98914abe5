/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Colours are 0xAARRGGBB. */

/* The colour @amount of the way, from 0 to 1, from @a to @b. */
guint32 rw_colour_mix (guint32 a, guint32 b, double amount);

/* A ramp is a list of stops with rising values, which ends in one of zeros. */
typedef struct
{
  int value;
  guint32 colour;
} RwColourStop;

guint32 rw_colour_ramp (const RwColourStop *ramp, double value);
/* The colour of a heat map at @amount, from 0 (dark violet) to 1 (yellow). */
guint32 rw_colour_heat (double amount);

/* To and from cairo's pixels. */
guint32 rw_colour_premultiply (guint32 colour);
guint32 rw_colour_unpremultiply (guint32 pixel);
