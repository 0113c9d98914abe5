/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>
#include <glib.h>

/**
 * RwText:
 * @text: any bytes; what is not printable is shown as an escape
 * @size: in the units of the drawing
 * @max_width: beyond this the text ends in an ellipsis, or 0 for no limit
 *
 * One line of text in a picture, set by Pango. Fonts are looked for only when a thread first
 * measures or draws one. Its width does not depend on the zoom.
 */
typedef struct
{
  const char *text;
  double size;
  gboolean bold;
  double max_width;
} RwText;

double rw_text_measure (const RwText *self);
/* How many bytes of a printable text stand before its ellipsis, or all of them if it needs none. */
gsize rw_text_count_shown (const RwText *self);
/* (@x, @y) is the left end of the baseline. */
void rw_text_draw (const RwText *self, cairo_t *cr, double x, double y, guint32 colour);
void rw_text_draw_centred (const RwText *self, cairo_t *cr, double x, double y, guint32 colour);
