/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/crossfire/maps/rw-crossfire-printer.h"
#include "games/crossfire/maps/rw-crossfire-archetypes.h"
#include <string.h>

enum
{
  SIDE = RW_CROSSFIRE_TILE_SIDE,
  HIGHEST = RW_CROSSFIRE_HIGHEST_ELEVATION,
  /* More than a cell of a picture, or an object of a map, can take. */
  CELL_ROOM = 16,
  OBJECT_ROOM = 64,
};

static const struct
{
  gint32 below;
  const char *text;
} shades[] = {
  { -5000, "0 0 127" },          { -99, "0 0 192" },        { 1, "0 0 255" },
  { 1000, "0 240 0" },           { 2000, "0 220 0" },       { 3000, "0 200 0" },
  { 4000, "0 180 0" },           { 5000, "0 160 0" },       { 6000, "255 130 71" },
  { 8000, "238 121 66" },        { 10000, "205 104  57 " }, { 12000, "139  71  38 " },
  { G_MAXINT32, "255 255 255" },
};

/* A world has millions of numbers, so its text is written straight into room that is reserved for
 * it. This returns the end of @out, with @room bytes after it. */
static char *
reserve (GString *out, gsize room)
{
  gsize length = out->len;

  return g_string_set_size (out, length + room)->str + length;
}

/* Like stpcpy(), this returns the end of what it wrote. */
static inline char *
put_number (char *at, gint32 number, char separator)
{
  guint32 rest = number < 0 ? -(guint32) number : (guint32) number;

  *at = '-';
  at += number < 0;

  char *end = at + 1;

  for (guint64 power = 10; power <= rest; power *= 10)
    end++;
  for (char *digit = end; digit > at; rest /= 10)
    *--digit = (char) ('0' + rest % 10);
  *end = separator;
  return end + 1;
}

void
rw_crossfire_print_altitudes (const RwCrossfireWorld *self, int row, GString *out)
{
  gsize count = self->columns;
  char *at = reserve (out, count * CELL_ROOM);

  for (gsize i = row * count; i < (row + 1) * count; i++)
    at = put_number (at, self->altitudes[i], ' ');
  g_string_truncate (out, at - out->str);
}

static const char *
get_shade (gint32 altitude)
{
  gsize shade = 0;

  while (shade + 1 < G_N_ELEMENTS (shades) && altitude >= shades[shade].below)
    shade++;
  return shades[shade].text;
}

void
rw_crossfire_print_colours (const RwCrossfireWorld *self, int row, GString *out)
{
  const RwCrossfireArchetype *archetypes = rw_crossfire_get_archetype (0);
  gsize count = self->columns;

  if (row == 0)
    g_string_append_printf (out, "P3 %d %d 255\n", self->columns, self->rows);

  char *at = reserve (out, count * CELL_ROOM);

  for (gsize i = row * count; i < (row + 1) * count; i++)
    {
      at = stpcpy (at, self->terrain != NULL ? archetypes[self->terrain[i]].colour_text
                                             : get_shade (self->altitudes[i]));
      *at++ = ' ';
    }
  g_string_append_c (g_string_truncate (out, at - out->str), '\n');
}

int
rw_crossfire_world_count_tiles (const RwCrossfireWorld *self)
{
  return (self->columns / SIDE) * (self->rows / SIDE);
}

RwCrossfireTile
rw_crossfire_world_get_tile (const RwCrossfireWorld *self, int index)
{
  int down = self->rows / SIDE;

  return (RwCrossfireTile){ self->first.x + index / down, self->first.y + index % down };
}

static void
print_header (const RwCrossfireWorld *world, RwCrossfireTile tile, GString *out)
{
  g_autofree char *name = rw_crossfire_tile_dup_name (tile);

  g_string_append_printf (out, "arch map\nname %s\nwidth %d\nheight %d\noutdoor 1\n", name, SIDE,
                          SIDE);
  for (int side = 0; side < RW_CROSSFIRE_N_SIDES; side++)
    {
      RwCrossfireTile next = rw_crossfire_tile_step (tile, side);
      g_autofree char *next_name = rw_crossfire_tile_dup_name (next);
      int x = next.x - world->first.x;
      int y = next.y - world->first.y;

      if (x >= 0 && y >= 0 && x < world->columns / SIDE && y < world->rows / SIDE)
        g_string_append_printf (out, "tile_path_%d %s\n", side + 1, next_name);
    }
  g_string_append (out, "end\n");
}

static inline char *
put_object (char *at, const char *archetype, int x, int y)
{
  at = stpcpy (stpcpy (at, "arch "), archetype);
  at = put_number (stpcpy (at, "\nx "), x, '\n');
  return put_number (stpcpy (at, "y "), y, '\n');
}

void
rw_crossfire_print_tile (const RwCrossfireWorld *self, RwCrossfireTile tile, GString *out)
{
  const RwCrossfireArchetype *archetypes = rw_crossfire_get_archetype (0);
  gsize corner =
      ((gsize) (tile.y - self->first.y) * self->columns + (tile.x - self->first.x)) * SIDE;

  print_header (self, tile, out);

  char *at = reserve (out, (gsize) SIDE * SIDE * 2 * OBJECT_ROOM);

  for (int x = 0; x < SIDE; x++)
    for (int y = 0; y < SIDE; y++)
      {
        gsize i = corner + (gsize) y * self->columns + x;

        at = stpcpy (put_object (at, archetypes[self->terrain[i]].name, x, y), "elevation ");
        at = stpcpy (put_number (at, CLAMP (self->altitudes[i], -HIGHEST, HIGHEST), '\n'), "end\n");
        if (self->cover != NULL && self->cover[i] != RW_CROSSFIRE_NOTHING)
          at = stpcpy (put_object (at, archetypes[self->cover[i]].name, x, y), "end\n");
      }

  g_string_truncate (out, at - out->str);
}
