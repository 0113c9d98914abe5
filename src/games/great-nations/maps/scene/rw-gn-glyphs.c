/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Draws the signs in data/great-nations/signs.txt, which also explains their commands. */

#include "games/great-nations/maps/scene/rw-gn-glyphs.h"

#include "map/rw-draw.h"
#include "util/rw-data.h"
#include "util/rw-random.h"

#define INK 0xff2b2a26
#define MAX_NUMBERS 32

typedef struct
{
  RwPoint at;
  RwPoint size;
  guint32 colour;
} Pen;

/* A number from -@reach to @reach. Without a reach, it uses up none of the tile's random bits. */
static double
roll (RwGnGlyph *self, double reach)
{
  return reach > 0 ? (rw_random_fraction (&(RwRandom){ self->variety++ }) * 2 - 1) * reach : 0;
}

/* These two carry out @command with its numbers @n, or return FALSE if it is not one of theirs. */
static gboolean
set_pen (RwGnGlyph *self, Pen *pen, const char *command, const double *n)
{
  if (g_str_equal (command, "at"))
    {
      pen->at.x = n[0] + roll (self, n[2]);
      pen->at.y = n[1] + roll (self, n[2]);
    }
  else if (g_str_equal (command, "shift"))
    pen->at = (RwPoint){ pen->at.x + n[0], pen->at.y + n[1] };
  else if (g_str_equal (command, "size"))
    pen->size = (RwPoint){ n[0], n[1] > 0 ? n[1] : n[0] };
  else if (g_str_equal (command, "vary"))
    pen->size.x = pen->size.y += roll (self, n[0]);
  else if (g_str_equal (command, "mix"))
    pen->colour = rw_colour_mix (pen->colour, (guint32) n[0], n[1] + roll (self, n[2]));
  else
    return FALSE;

  return TRUE;
}

static gboolean
paint (cairo_t *cr, const Pen *pen, const char *command, const double *n)
{
  guint32 colour = rw_colour_mix (pen->colour, (guint32) MAX (n[0], 0), n[1]);

  if (g_str_equal (command, "fill"))
    rw_fill_with (cr, colour);
  else if (g_str_equal (command, "stroke"))
    rw_stroke_with (cr, colour, n[2]);
  else if (g_str_equal (command, "scaled-stroke"))
    rw_stroke_with (cr, colour, n[2] * pen->size.x);
  else if (g_str_equal (command, "outline"))
    {
      rw_set_source_colour (cr, rw_colour_mix (colour, INK, 0.75));
      cairo_set_line_width (cr, 0.9);
      cairo_stroke_preserve (cr);
      rw_fill_with (cr, colour);
    }
  else
    return FALSE;

  return TRUE;
}

static void
trace (cairo_t *cr, const Pen *pen, const char *command, const double *n, guint count)
{
  cairo_save (cr);
  cairo_translate (cr, pen->at.x, pen->at.y);
  cairo_scale (cr, pen->size.x, pen->size.y);
  if (g_str_equal (command, "path"))
    cairo_new_sub_path (cr);

  if (g_str_equal (command, "oval"))
    {
      cairo_translate (cr, n[0], n[1]);
      cairo_scale (cr, n[2], n[3]);
      rw_trace_disc (cr, 0, 0, 1);
    }
  else if (g_str_equal (command, "curve"))
    cairo_curve_to (cr, n[0], n[1], n[2], n[3], n[4], n[5]);
  else if (g_str_equal (command, "curve-by"))
    cairo_rel_curve_to (cr, n[0], n[1], n[2], n[3], n[4], n[5]);
  else
    for (guint i = 0; i < count; i += 2)
      cairo_line_to (cr, n[i], n[i + 1]);
  cairo_restore (cr);
}

static void
draw_section (RwGnGlyph *self, const char *name, Pen pen)
{
  for (const GStrv *row = rw_data_get_rows ("great-nations/signs.txt", name); *row != NULL; row++)
    {
      const char *command = (*row)[0];
      double n[MAX_NUMBERS] = { 0 };
      guint count = 0;

      for (char **word = *row + 1; *word != NULL && count < MAX_NUMBERS; word++)
        n[count++] = g_str_equal (*word, "ground") ? self->ground : g_ascii_strtod (*word, NULL);

      if (g_str_has_prefix (command, "if-"))
        {
          if (g_str_equal (command, "if-pixels") ? self->pixels < n[0] : pen.size.x <= n[0])
            return;
        }
      else if (g_str_equal (command, "draw"))
        draw_section (self, (*row)[1], pen);
      else if (g_str_equal (command, "either"))
        draw_section (self, (*row)[roll (self, 1) > n[0] ? 2 : 3], pen);
      else if (!set_pen (self, &pen, command, n) && !paint (self->cr, &pen, command, n))
        trace (self->cr, &pen, command, n, count);
    }
}

void
rw_gn_glyph_draw (RwGnGlyph *self, RwGnLook look)
{
  draw_section (self, rw_gn_look_get_name (look),
                (Pen){ .size = { 1, 1 }, .colour = self->colour });
}
