/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/art/rw-ctp2-overlay.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

enum
{
  EMPTY_ROW = 0xffff,
  LONGEST_RUN = 0xff,
  ENDS_ROW = 0xf000,
  ENDS_VISIBLE_ROW = 0xe000,
};

RwCtp2Sprite *
rw_ctp2_sprite_new (int width, int height)
{
  RwCtp2Sprite *self = g_new (RwCtp2Sprite, 1);
  gsize area = (gsize) width * (gsize) height;

  *self = (RwCtp2Sprite){ width, height, g_malloc (area + 1), g_new0 (guint16, area + 1) };
  memset (self->kinds, RW_CTP2_RUN_CLEAR, area);
  return self;
}

void
rw_ctp2_sprite_free (RwCtp2Sprite *self)
{
  g_free (self->kinds);
  g_free (self->colours);
  g_free (self);
}

gboolean
rw_ctp2_overlay_is_marker (GBytes *overlay)
{
  return overlay != NULL && g_bytes_get_size (overlay) == 4
         && memcmp (g_bytes_get_data (overlay, NULL), "\xff\xff\xff\xff", 4) == 0;
}

typedef struct
{
  const guint16 *words;
  gsize n_words;
  gsize at;
  RwCtp2RunFunc func;
  gpointer data;
} Walk;

static const char *
walk_row (Walk *walk, int y)
{
  RwCtp2Run run = { .y = y };

  for (guint n_runs = 0;; n_runs++)
    {
      if (walk->at >= walk->n_words)
        return _ ("A row of the picture never ends");

      guint tag = walk->words[walk->at];
      run.length = tag & LONGEST_RUN;
      run.kind = tag >> 8 & 0xf;
      run.colours = walk->words + walk->at + 1;

      gsize next = walk->at + 1 + (run.kind == RW_CTP2_RUN_COPY ? run.length : 0);
      if (run.kind < RW_CTP2_RUN_CLEAR || run.kind > RW_CTP2_RUN_SHADOW)
        return _ ("A run of the picture is of no known kind");
      if (next > walk->n_words)
        return _ ("A run reaches past the end of its picture");
      if (run.x + run.length > RW_CTP2_MAX_PICTURE_SIDE || n_runs > RW_CTP2_MAX_PICTURE_SIDE)
        return _ ("A row of the picture is over 1024 pixels long");

      if (walk->func != NULL)
        walk->func (&run, walk->data);
      if (tag & ENDS_ROW)
        return NULL;
      run.x += run.length;
      walk->at = next;
    }
}

static const char *
walk_rows (Walk *walk)
{
  if (walk->n_words < 2)
    return _ ("The picture is too short to say which rows it has");

  int first = walk->words[0];
  int last = walk->words[1];
  if (last < first)
    return _ ("The picture’s last row is above its first");
  if (last >= RW_CTP2_MAX_PICTURE_SIDE)
    return _ ("The picture is over 1024 pixels tall");

  gsize runs = 2 + (gsize) (last - first + 1);
  if (runs > walk->n_words)
    return _ ("The picture is too short for its table of rows");

  for (int y = first; y <= last; y++)
    {
      walk->at = 2 + (gsize) (y - first);

      gsize offset = walk->words[walk->at];
      if (offset == EMPTY_ROW)
        continue;
      if (runs + offset >= walk->n_words)
        return _ ("A row’s offset points outside its picture");

      walk->at = runs + offset;
      const char *problem = walk_row (walk, y);
      if (problem != NULL)
        return problem;
    }
  return NULL;
}

const char *
rw_ctp2_overlay_walk (GBytes *overlay, RwCtp2RunFunc func, gpointer data, gsize *fault)
{
  if (overlay == NULL || rw_ctp2_overlay_is_marker (overlay))
    return NULL;

  Walk walk = { .words = g_bytes_get_data (overlay, NULL),
                .n_words = g_bytes_get_size (overlay) / 2,
                .func = func,
                .data = data };
  const char *problem = walk_rows (&walk);

  if (fault != NULL)
    *fault = walk.at * 2;
  return problem;
}

static void
measure_run (const RwCtp2Run *run, gpointer data)
{
  RwCtp2Extent *extent = data;
  int end = run->x + run->length;

  extent->width = MAX (extent->width, end);
  extent->height = run->y + 1;
  if ((run->colours[-1] & ENDS_ROW) && (extent->narrowest == 0 || end < extent->narrowest))
    extent->narrowest = end;
  if (run->kind == RW_CTP2_RUN_TINT)
    extent->n_tinted += run->length;
}

RwCtp2Extent
rw_ctp2_overlay_measure (GBytes *overlay)
{
  RwCtp2Extent extent = { 0 };

  rw_ctp2_overlay_walk (overlay, measure_run, &extent, NULL);
  return extent;
}

static void
decode_run (const RwCtp2Run *run, gpointer data)
{
  RwCtp2Sprite *sprite = data;
  int length = MIN (run->length, sprite->width - run->x);
  gsize at = (gsize) run->y * (gsize) sprite->width + (gsize) run->x;

  if (run->y >= sprite->height || length <= 0)
    return;

  memset (sprite->kinds + at, run->kind, length);
  if (run->kind == RW_CTP2_RUN_COPY)
    memcpy (sprite->colours + at, run->colours, length * sizeof (guint16));
}

RwCtp2Sprite *
rw_ctp2_overlay_decode (GBytes *overlay, int width, int height)
{
  RwCtp2Sprite *sprite = rw_ctp2_sprite_new (width, height);

  rw_ctp2_overlay_walk (overlay, decode_run, sprite, NULL);
  return sprite;
}

static gboolean
row_is_clear (const RwCtp2Sprite *sprite, int y)
{
  const guint8 *kinds = sprite->kinds + (gsize) y * (gsize) sprite->width;

  return kinds[0] == RW_CTP2_RUN_CLEAR && memcmp (kinds, kinds + 1, sprite->width - 1) == 0;
}

/* Returns the end of what it wrote. */
static guint16 *
encode_row (const RwCtp2Sprite *sprite, int y, guint16 *out)
{
  gsize row = (gsize) y * (gsize) sprite->width;
  const guint8 *kinds = sprite->kinds + row;

  for (int x = 0, end = 0; x < sprite->width; x = end)
    {
      int limit = MIN (sprite->width, x + LONGEST_RUN);
      guint kind = kinds[x];

      while (end < limit && kinds[end] == kind)
        end++;

      guint ending = kind == RW_CTP2_RUN_CLEAR ? ENDS_ROW : ENDS_VISIBLE_ROW;
      *out++ = (end == sprite->width ? ending : 0) | kind << 8 | (guint) (end - x);
      if (kind == RW_CTP2_RUN_COPY)
        {
          memcpy (out, sprite->colours + row + x, (end - x) * sizeof (guint16));
          out += end - x;
        }
    }
  return out;
}

gboolean
rw_ctp2_overlay_encode (const RwCtp2Sprite *sprite, GBytes **overlay, GError **error)
{
  int first = 0;
  int last = sprite->width > 0 ? sprite->height - 1 : -1;

  while (first <= last && row_is_clear (sprite, first))
    first++;
  while (first <= last && row_is_clear (sprite, last))
    last--;

  *overlay = NULL;
  if (first > last)
    return TRUE;

  gsize n_rows = (gsize) last - (gsize) first + 1;
  g_autofree guint16 *words = g_new (guint16, 2 + n_rows * (1 + 2 * (gsize) sprite->width));
  guint16 *runs = words + 2 + n_rows;
  guint16 *out = runs;

  words[0] = first;
  words[1] = last;
  for (int y = first; y <= last; y++)
    {
      gboolean clear = row_is_clear (sprite, y);

      if (!clear && out - runs >= EMPTY_ROW)
        return rw_fail (
            error, RW_ERROR_LIMIT,
            _ ("The picture has too much in it: a tile set holds up to 65,535 words of one"));

      words[2 + y - first] = clear ? EMPTY_ROW : out - runs;
      if (!clear)
        out = encode_row (sprite, y, out);
    }

  *overlay = g_bytes_new (words, (out - words) * sizeof (guint16));
  return TRUE;
}

typedef struct
{
  const guint16 *from;
  guint16 *to;
  guint16 (*convert) (guint16 colour);
} Conversion;

static void
convert_run (const RwCtp2Run *run, gpointer data)
{
  const Conversion *conversion = data;
  guint16 *out = conversion->to + (run->colours - conversion->from);

  for (int i = 0; run->kind == RW_CTP2_RUN_COPY && i < run->length; i++)
    out[i] = conversion->convert (run->colours[i]);
}

GBytes *
rw_ctp2_overlay_convert (GBytes *overlay, guint16 (*convert) (guint16 colour))
{
  gsize size;
  const guint16 *words = g_bytes_get_data (overlay, &size);
  Conversion conversion = { words, g_memdup2 (words, size), convert };

  rw_ctp2_overlay_walk (overlay, convert_run, &conversion, NULL);
  return g_bytes_new_take (conversion.to, size);
}

gboolean
rw_ctp2_overlay_equal (GBytes *a, GBytes *b)
{
  return a == NULL || b == NULL ? a == b : g_bytes_equal (a, b);
}
