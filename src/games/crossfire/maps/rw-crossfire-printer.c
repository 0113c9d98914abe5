/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/crossfire/maps/rw-crossfire-printer.h"
#include "games/crossfire/maps/rw-crossfire-archetypes.h"
#include <string.h>

enum
{
  SIDE = RW_CROSSFIRE_TILE_SIDE,
  HIGHEST = RW_CROSSFIRE_HIGHEST_ELEVATION,
  /* More than a cell of a picture, or an object of a map, takes with the overrun of its copies. */
  CELL_ROOM = 32,
  OBJECT_ROOM = 96,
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

/* Pieces of text are formatted once. They are copied whole, which takes no branch, and the output
 * then moves on by their length. */
typedef struct
{
  char text[7];
  guint8 length;
} Number;

typedef struct
{
  char text[31];
  guint8 length;
} Words;

typedef struct
{
  Number numbers[2 * HIGHEST + 1];
  Words archetypes[RW_CROSSFIRE_N_ARCHETYPES];
  Words colours[RW_CROSSFIRE_N_ARCHETYPES];
  Words shades[G_N_ELEMENTS (shades)];
} Pieces;

#define SET(piece, ...)                                                                            \
  ((piece).length = g_snprintf ((piece).text, sizeof (piece).text, __VA_ARGS__))
#define PUT(at, piece) ((char *) memcpy ((at), (piece), sizeof *(piece)) + (piece)->length)

static const Pieces *
get_pieces (void)
{
  static Pieces pieces;
  static gsize ready;

  if (g_once_init_enter (&ready))
    {
      for (int i = -HIGHEST; i <= HIGHEST; i++)
        SET (pieces.numbers[HIGHEST + i], "%d", i);
      for (int id = 1; id < RW_CROSSFIRE_N_ARCHETYPES; id++)
        {
          SET (pieces.archetypes[id], "arch %s\nx ", rw_crossfire_get_archetype (id)->name);
          SET (pieces.colours[id], "%s ", rw_crossfire_get_archetype (id)->colour_text);
        }
      for (gsize i = 0; i < G_N_ELEMENTS (shades); i++)
        SET (pieces.shades[i], "%s ", shades[i].text);
      g_once_init_leave (&ready, TRUE);
    }

  return &pieces;
}

void
rw_crossfire_print_altitudes (const RwCrossfireWorld *self, int row, GString *out)
{
  const Number *numbers = get_pieces ()->numbers + HIGHEST;
  gsize count = self->columns;
  char *at = reserve (out, count * CELL_ROOM);

  for (gsize i = row * count; i < (row + 1) * count; i++)
    {
      gint32 altitude = self->altitudes[i];

      at = altitude >= -HIGHEST && altitude <= HIGHEST
               ? PUT (at, &numbers[altitude])
               : at + g_snprintf (at, CELL_ROOM, "%d", altitude);
      *at++ = ' ';
    }
  g_string_truncate (out, at - out->str);
}

void
rw_crossfire_print_colours (const RwCrossfireWorld *self, int row, GString *out)
{
  const Pieces *pieces = get_pieces ();
  const gint32 *terrain = self->terrain;
  const gint32 *altitudes = self->altitudes;
  gsize count = self->columns;
  gsize shade = 0;

  if (row == 0)
    g_string_append_printf (out, "P3 %d %d 255\n", self->columns, self->rows);

  char *at = reserve (out, count * CELL_ROOM);

  for (gsize i = row * count; i < (row + 1) * count; i++)
    {
      /* Neighbours mostly have the same shade, so the search starts from the last one. */
      while (terrain == NULL && shade > 0 && altitudes[i] < shades[shade - 1].below)
        shade--;
      while (terrain == NULL && altitudes[i] >= shades[shade].below)
        shade++;

      const Words *colour = terrain != NULL ? &pieces->colours[terrain[i]] : &pieces->shades[shade];

      at = PUT (at, colour);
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
put_object (char *at, const Pieces *pieces, int archetype, int x, int y)
{
  at = PUT (at, &pieces->archetypes[archetype]);
  at = stpcpy (PUT (at, &pieces->numbers[HIGHEST + x]), "\ny ");
  return PUT (at, &pieces->numbers[HIGHEST + y]);
}

void
rw_crossfire_print_tile (const RwCrossfireWorld *self, RwCrossfireTile tile, GString *out)
{
  const Pieces *pieces = get_pieces ();
  const RwCrossfireWorld world = *self;
  gsize corner =
      ((gsize) (tile.y - world.first.y) * world.columns + (tile.x - world.first.x)) * SIDE;

  print_header (self, tile, out);

  char *at = reserve (out, (gsize) SIDE * SIDE * 2 * OBJECT_ROOM);

  for (int x = 0; x < SIDE; x++)
    for (int y = 0; y < SIDE; y++)
      {
        gsize i = corner + (gsize) y * world.columns + x;
        const Number *elevation =
            &pieces->numbers[HIGHEST + CLAMP (world.altitudes[i], -HIGHEST, HIGHEST)];

        at = stpcpy (put_object (at, pieces, world.terrain[i], x, y), "\nelevation ");
        at = stpcpy (PUT (at, elevation), "\nend\n");
        if (world.cover != NULL && world.cover[i] != RW_CROSSFIRE_NOTHING)
          at = stpcpy (put_object (at, pieces, world.cover[i], x, y), "\nend\n");
      }

  g_string_truncate (out, at - out->str);
}
