/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/crossfire/maps/rw-crossfire-printer.h"
#include "games/crossfire/maps/rw-crossfire-archetypes.h"

enum
{
  SIDE = RW_CROSSFIRE_TILE_SIDE,
  HIGHEST = RW_CROSSFIRE_HIGHEST_ELEVATION,
  LOWEST_SHADE = -5001,
  HIGHEST_SHADE = 12000,
  /* More than a cell of a picture, or an object of a map, takes with the overrun of its copies. */
  CELL_ROOM = 32,
  OBJECT_ROOM = 96,
};

/* Pieces are copied whole, which takes no branch, and the output then moves on by their length. */
typedef struct
{
  char text[7];
  guint8 length;
} Number;
typedef struct
{
  char text[15];
  guint8 length;
} ShortPiece;
typedef struct
{
  char text[31];
  guint8 length;
} LongPiece;

#define PUT(at, piece) (memcpy ((at), &(piece), sizeof (piece)), (at) + (piece).length)
#define SET(piece, ...)                                                                            \
  ((piece).length = g_snprintf ((piece).text, sizeof (piece).text, __VA_ARGS__))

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

struct _RwCrossfirePrinter
{
  RwCrossfireWorld world;
  Number numbers[2 * HIGHEST + 1];
  guint8 shade_of[HIGHEST_SHADE - LOWEST_SHADE + 1];
  ShortPiece shades[G_N_ELEMENTS (shades)];
  ShortPiece colours[RW_CROSSFIRE_PEAK + 1];
  ShortPiece xs[SIDE];
  ShortPiece ys[SIDE];
  LongPiece archetypes[];
};

static char *
put_any_number (char *at, gint32 number)
{
  guint32 rest = number < 0 ? -(guint32) number : (guint32) number;
  char *end = at + (number < 0) + 1;

  for (guint32 more = rest; more >= 10; more /= 10)
    end++;

  *at = '-';
  for (char *digit = end; digit > at + (number < 0); rest /= 10)
    *--digit = (char) ('0' + rest % 10);
  return end;
}

RwCrossfirePrinter *
rw_crossfire_printer_new (const RwCrossfireWorld *world)
{
  RwCrossfirePrinter *self =
      g_malloc0 (sizeof *self + RW_CROSSFIRE_N_ARCHETYPES * sizeof (LongPiece));

  self->world = *world;
  for (int i = -HIGHEST; i <= HIGHEST; i++)
    {
      Number *number = &self->numbers[i + HIGHEST];

      number->length = put_any_number (number->text, i) - number->text;
    }

  for (int altitude = LOWEST_SHADE, shade = 0; altitude <= HIGHEST_SHADE; altitude++)
    {
      shade += altitude >= shades[shade].below;
      self->shade_of[altitude - LOWEST_SHADE] = shade;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (shades); i++)
    SET (self->shades[i], "%s ", shades[i].text);

  for (int id = 1; id <= RW_CROSSFIRE_PEAK; id++)
    SET (self->colours[id], "%s ", rw_crossfire_get_archetype (id)->colour_text);
  for (int id = 1; id < RW_CROSSFIRE_N_ARCHETYPES; id++)
    SET (self->archetypes[id], "arch %s\n", rw_crossfire_get_archetype (id)->name);
  for (int i = 0; i < SIDE; i++)
    {
      SET (self->xs[i], "x %d\n", i);
      SET (self->ys[i], "y %d\n", i);
    }
  return self;
}

void
rw_crossfire_printer_free (RwCrossfirePrinter *self)
{
  g_free (self);
}

/* Returns the end of @out, with @room bytes after it. finish() gives back what was not used. */
static char *
reserve (GString *out, gsize room)
{
  gsize length = out->len;

  return g_string_set_size (out, length + room)->str + length;
}

static void
finish (GString *out, const char *end)
{
  g_string_truncate (out, end - out->str);
}

static inline char *
put_text (char *at, const char *text, gsize length)
{
  return (char *) memcpy (at, text, length) + length;
}

#define PUT_LITERAL(at, text) put_text ((at), (text), sizeof (text) - 1)

void
rw_crossfire_print_altitudes (const RwCrossfirePrinter *self, int row, GString *out)
{
  gsize count = self->world.columns;
  const gint32 *cell = self->world.altitudes + row * count;
  char *at = reserve (out, count * CELL_ROOM);

  for (const gint32 *end = cell + count; cell < end; cell++)
    {
      gint32 altitude = *cell;

      at = altitude >= -HIGHEST && altitude <= HIGHEST ? PUT (at, self->numbers[altitude + HIGHEST])
                                                       : put_any_number (at, altitude);
      *at++ = ' ';
    }
  finish (out, at);
}

static char *
start_picture_row (const RwCrossfirePrinter *self, int row, GString *out)
{
  if (row == 0)
    g_string_append_printf (out, "P3 %d %d 255\n", self->world.columns, self->world.rows);
  return reserve (out, (gsize) self->world.columns * CELL_ROOM);
}

void
rw_crossfire_print_altitude_colours (const RwCrossfirePrinter *self, int row, GString *out)
{
  const gint32 *cell = self->world.altitudes + (gsize) row * self->world.columns;
  char *at = start_picture_row (self, row, out);

  for (const gint32 *end = cell + self->world.columns; cell < end; cell++)
    {
      gint32 below_top = MIN (*cell, HIGHEST_SHADE);
      const ShortPiece *shade =
          &self->shades[self->shade_of[MAX (below_top, LOWEST_SHADE) - LOWEST_SHADE]];

      at = PUT (at, *shade);
    }
  finish (out, PUT_LITERAL (at, "\n"));
}

void
rw_crossfire_print_terrain_colours (const RwCrossfirePrinter *self, int row, GString *out)
{
  const gint32 *cell = self->world.terrain + (gsize) row * self->world.columns;
  char *at = start_picture_row (self, row, out);

  for (const gint32 *end = cell + self->world.columns; cell < end; cell++)
    {
      const ShortPiece *colour = &self->colours[*cell];

      at = PUT (at, *colour);
    }
  finish (out, PUT_LITERAL (at, "\n"));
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
put_object (const RwCrossfirePrinter *self, char *at, int archetype, int x, int y)
{
  at = PUT (at, self->archetypes[archetype]);
  at = PUT (at, self->xs[x]);
  return PUT (at, self->ys[y]);
}

void
rw_crossfire_print_tile (const RwCrossfirePrinter *self, RwCrossfireTile tile, GString *out)
{
  const RwCrossfireWorld world = self->world;
  gsize corner =
      ((gsize) (tile.y - world.first.y) * world.columns + (tile.x - world.first.x)) * SIDE;

  print_header (&world, tile, out);

  char *at = reserve (out, (gsize) SIDE * SIDE * 2 * OBJECT_ROOM);
  for (int x = 0; x < SIDE; x++)
    for (int y = 0; y < SIDE; y++)
      {
        gsize i = corner + (gsize) y * world.columns + x;
        const Number *elevation =
            &self->numbers[CLAMP (world.altitudes[i], -HIGHEST, HIGHEST) + HIGHEST];

        at = PUT_LITERAL (put_object (self, at, world.terrain[i], x, y), "elevation ");
        at = PUT_LITERAL (PUT (at, *elevation), "\nend\n");
        if (world.cover != NULL && world.cover[i] != RW_CROSSFIRE_NOTHING)
          at = PUT_LITERAL (put_object (self, at, world.cover[i], x, y), "end\n");
      }
  finish (out, at);
}
