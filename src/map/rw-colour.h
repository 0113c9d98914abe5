/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>
#include <glib.h>

/* Sets the source of @cr to a colour 0xAARRGGBB. */
void rw_set_source_colour (cairo_t *cr, guint32 colour);
/* These use up the current path. */
void rw_fill_with (cairo_t *cr, guint32 colour);
void rw_stroke_with (cairo_t *cr, guint32 colour, double width);

/* The colour @amount of the way, from 0 to 1, from @a to @b. */
guint32 rw_colour_mix (guint32 a, guint32 b, double amount);
/* The colour of a heat map at @amount, from 0 (dark violet) to 1 (yellow). */
guint32 rw_colour_heat (double amount);
