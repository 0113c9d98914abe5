/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/crossfire/rules/rw-crossfire-scanner.h"
#include "games/crossfire/maps/rw-crossfire-archetypes.h"
#include <glib/gi18n.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define MAX_EXCERPT 40

/* For literals, whose length the compiler knows: this runs for every line of a world. */
#define IS(self, span, word)                                                                       \
  ((span).end - (span).start == sizeof (word) - 1                                                  \
   && memcmp ((self)->text + (span).start, (word), sizeof (word) - 1) == 0)

void
rw_crossfire_scanner_clear (RwCrossfireScanner *self)
{
  g_clear_pointer (&self->fault, g_free);
}

gboolean
rw_crossfire_scanner_equals (const RwCrossfireScanner *self, RwSpan span, const char *text)
{
  return span.end - span.start == strlen (text)
         && memcmp (self->text + span.start, text, span.end - span.start) == 0;
}

char *
rw_crossfire_scanner_dup (const RwCrossfireScanner *self, RwSpan span)
{
  return g_utf8_make_valid (self->text + span.start, (gssize) (span.end - span.start));
}

static char *
dup_excerpt (const RwCrossfireScanner *self, gsize start, gsize end)
{
  return rw_crossfire_scanner_dup (self, (RwSpan){ start, MIN (end, start + MAX_EXCERPT) });
}

guint
rw_crossfire_scanner_locate_fault (const RwCrossfireScanner *self)
{
  guint line = 1;

  for (gsize i = 0; i < self->fault_offset; i++)
    line +=
        self->text[i] == '\r' || (self->text[i] == '\n' && (i == 0 || self->text[i - 1] != '\r'));
  return line;
}

G_GNUC_PRINTF (3, 4)
static gboolean
fail (RwCrossfireScanner *self, gsize offset, const char *format, ...)
{
  va_list arguments;

  if (self->fault != NULL)
    return FALSE;

  va_start (arguments, format);
  self->fault = g_strdup_vprintf (format, arguments);
  self->fault_offset = offset;
  va_end (arguments);
  return FALSE;
}

static gboolean
split_line (RwCrossfireScanner *self, RwCrossfireLine *line)
{
  const char *text = self->text;
  gsize length = self->length;
  gsize at = self->at;

  if (at >= length)
    return FALSE;

  line->whole.start = at;
  while (at < length && rw_is_blank (text[at]))
    at++;
  line->key.start = at;
  while (at < length && (guchar) text[at] > ' ')
    at++;
  line->key.end = at;
  while (at < length && rw_is_blank (text[at]))
    at++;

  gsize end = rw_line_measure (text, length, at, &self->at);

  line->value = (RwSpan){ at, end > at ? rw_skip_blanks_back (text, end) : at };
  line->whole.end = self->at;
  return TRUE;
}

/* Passes over blank lines, comments and free text, in which any keyword may stand. */
static gboolean
next_line (RwCrossfireScanner *self, RwCrossfireLine *line)
{
  while (split_line (self, line))
    {
      const char *closer = IS (self, line->key, "msg")       ? "endmsg"
                           : IS (self, line->key, "lore")    ? "endlore"
                           : IS (self, line->key, "maplore") ? "endmaplore"
                                                             : NULL;
      gsize start = line->key.start;

      if (closer == NULL && line->value.end > start && self->text[start] != '#')
        return TRUE;

      while (closer != NULL && !rw_crossfire_scanner_equals (self, line->key, closer))
        if (!split_line (self, line))
          return fail (self, start,
                       _ ("This text has no “%s” line after it; the file may be cut off"), closer);
    }
  return FALSE;
}

static gboolean
open_header (RwCrossfireScanner *self, RwCrossfireLine *line)
{
  if (self->length >= 3 && memcmp (self->text, BYTE_ORDER_MARK, 3) == 0)
    self->at = 3;
  if (self->length >= 2
      && (memcmp (self->text, "\xff\xfe", 2) == 0 || memcmp (self->text, "\xfe\xff", 2) == 0))
    return fail (self, 0,
                 _ ("The file is saved as UTF-16, which Crossfire cannot read; save it as UTF-8"));
  if (!next_line (self, line))
    return fail (self, 0, _ ("The file is empty"));
  if (!IS (self, line->key, "arch") || !IS (self, line->value, "map"))
    return fail (self, line->key.start, _ ("A map file must start with “arch map”"));
  return TRUE;
}

gboolean
rw_crossfire_scanner_next_setting (RwCrossfireScanner *self, RwCrossfireLine *line)
{
  if (self->at == 0 && !open_header (self, line))
    return FALSE;
  if (!next_line (self, line))
    return fail (self, self->length, _ ("The file is cut off in its header"));
  if (IS (self, line->key, "arch"))
    return fail (self, line->key.start,
                 _ ("The header needs an “end” line before the first object"));
  return !IS (self, line->key, "end");
}

static gboolean
read_number (RwCrossfireScanner *self, const RwCrossfireLine *line, int *number)
{
  const char *at = self->text + line->value.start;
  const char *end = self->text + line->value.end;
  int sign = at < end && *at == '-' ? -1 : 1;
  const char *digits = at + (at < end && (*at == '-' || *at == '+'));
  gint64 value = 0;

  for (at = digits; at < end && g_ascii_isdigit (*at) && value <= G_MAXINT; at++)
    value = value * 10 + (*at - '0');
  if (at == end && at > digits && value <= G_MAXINT)
    {
      *number = sign * (int) value;
      return TRUE;
    }

  if (line->value.end == self->length)
    return fail (self, line->key.start, _ ("The file is cut off in this line"));

  g_autofree char *key = dup_excerpt (self, line->key.start, line->key.end);
  g_autofree char *typed = dup_excerpt (self, line->value.start, line->value.end);
  return fail (self, line->value.start, _ ("“%s” needs a whole number, not “%s”"), key, typed);
}

static gboolean
read_header (RwCrossfireScanner *self)
{
  RwCrossfireLine line = { 0 };

  while (rw_crossfire_scanner_next_setting (self, &line))
    {
      int side = RW_CROSSFIRE_TILE_SIDE;

      if ((IS (self, line.key, "width") || IS (self, line.key, "height"))
          && !read_number (self, &line, &side))
        return FALSE;
      if (side != RW_CROSSFIRE_TILE_SIDE)
        return fail (self, line.value.start,
                     _ ("The map files of a world are 50 × 50 cells, but this side is %d"), side);
    }
  return self->fault == NULL;
}

static gboolean
read_position (RwCrossfireScanner *self, const RwCrossfireLine *line, int *position)
{
  if (!read_number (self, line, position))
    return FALSE;
  if (*position < 0 || *position >= RW_CROSSFIRE_TILE_SIDE)
    return fail (self, line->value.start,
                 _ ("Position %d is off the map, whose cells count from 0 to 49"), *position);
  return TRUE;
}

/* Reads on from the `arch` in @line to its `end`. Objects within it, its inventory, are skipped. */
static gboolean
read_object (RwCrossfireScanner *self, RwCrossfireLine *line, RwCrossfireObject *object, int *x,
             int *y)
{
  gboolean valid = TRUE;

  *object = (RwCrossfireObject){ .whole = line->whole, .archetype = line->value };
  for (gsize depth = 1; valid && depth > 0;)
    {
      if (!next_line (self, line))
        return fail (self, object->whole.start,
                     _ ("This object has no “end” line; the file may be cut off"));

      if (IS (self, line->key, "end"))
        depth--;
      else if (IS (self, line->key, "arch"))
        depth++;
      else if (depth == 1 && IS (self, line->key, "x"))
        valid = read_position (self, line, x);
      else if (depth == 1 && IS (self, line->key, "y"))
        valid = read_position (self, line, y);
      else if (depth == 1 && IS (self, line->key, "elevation"))
        {
          valid = read_number (self, line, &object->elevation);
          object->elevation_text = line->value;
        }
    }

  object->whole.end = line->whole.end;
  return valid;
}

static void
add_to_cell (const RwCrossfireScanner *self, RwCrossfireCell *cell, const RwCrossfireObject *object)
{
  if (cell->ground.whole.end == 0)
    {
      cell->ground = *object;
      return;
    }

  RwCrossfireObject other = *object;
  if (cell->ground.elevation_text.end == 0 && object->elevation_text.end != 0)
    {
      other = cell->ground;
      cell->ground = *object;
    }

  g_autofree char *name = rw_crossfire_scanner_dup (self, other.archetype);
  if (!cell->watered)
    {
      cell->cover = other;
      cell->watered = rw_crossfire_is_fresh_water (name);
    }
}

RwCrossfireCell *
rw_crossfire_scanner_read_cells (RwCrossfireScanner *self)
{
  g_autofree RwCrossfireCell *cells = g_new0 (RwCrossfireCell, RW_CROSSFIRE_TILE_CELLS);
  RwCrossfireLine line;

  if (!read_header (self))
    return NULL;

  while (self->fault == NULL && next_line (self, &line))
    {
      RwCrossfireObject object;
      int x = 0;
      int y = 0;

      if (IS (self, line.key, "arch"))
        {
          if (!read_object (self, &line, &object, &x, &y))
            break;
          add_to_cell (self, &cells[y * RW_CROSSFIRE_TILE_SIDE + x], &object);
          if (self->visit != NULL)
            self->visit (&object, y * RW_CROSSFIRE_TILE_SIDE + x, self->data);
        }
      /* Older files join the parts of a large object with this word. */
      else if (!IS (self, line.key, "More") && !IS (self, line.key, "more"))
        {
          g_autofree char *typed = dup_excerpt (self, line.key.start, line.value.end);

          fail (self, line.key.start,
                _ ("“%s” stands outside any object; an object starts with “arch”"), typed);
        }
    }
  return self->fault == NULL ? g_steal_pointer (&cells) : NULL;
}
