/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where the land is, and where it is high. */

#include "games/great-nations/maps/generator/rw-gn-world.h"
#include "map/rw-flood.h"
#include "map/rw-noise.h"
#include "util/rw-random.h"
#include <math.h>

#define N_CANDIDATES 12

/* A continent grows around a line, whose ends are in tiles. */
typedef struct
{
  RwPoint centre;
  RwPoint reach;
  double size;
} Continent;

static double
get_length (double dx, double dy)
{
  return sqrt (dx * dx + dy * dy);
}

static double
distance_to_spine (const Continent *continent, double x, double y)
{
  double dx = x - continent->centre.x;
  double dy = y - continent->centre.y;
  double length_squared =
      continent->reach.x * continent->reach.x + continent->reach.y * continent->reach.y;
  double along = (dx * continent->reach.x + dy * continent->reach.y) / (length_squared + 1e-9);

  along = CLAMP (along, -1, 1);
  return get_length (dx - along * continent->reach.x, dy - along * continent->reach.y)
         / continent->size;
}

/* Each centre is the one of a few random places that is farthest from the edges and the others. */
static Continent *
place_continents (RwGnWorld *self, int count, double radius)
{
  RwRandom random = { rw_gn_world_get_seed (self, RW_GN_STREAM_CENTRES) };
  Continent *continents = g_new0 (Continent, count);
  double width = self->grid->width;
  double height = self->grid->height;

  for (int i = 0; i < count; i++)
    {
      double most_room = -1;

      for (int attempt = 0; attempt < N_CANDIDATES; attempt++)
        {
          double x = rw_random_fraction (&random) * width;
          double y = rw_random_fraction (&random) * height;
          double room = MIN (MIN (x, width - x) * 2, MIN (y, height - y) * 2.2);

          room = MIN (room, radius * (i == 0 ? 1.6 : 4));
          for (int j = 0; j < i; j++)
            room = MIN (room, get_length (x - continents[j].centre.x, y - continents[j].centre.y));
          if (room > most_room)
            {
              most_room = room;
              continents[i].centre = (RwPoint){ x, y };
            }
        }

      if (count == 1)
        continents[i].centre = (RwPoint){ width / 2, height / 2 };

      continents[i].reach.x = (rw_random_fraction (&random) - 0.5) * radius * 1.1;
      continents[i].reach.y = (rw_random_fraction (&random) - 0.5) * radius * 1.5;
      continents[i].size = radius * (0.9 + 0.2 * rw_random_fraction (&random));
    }
  return continents;
}

/* *@owner gets the number of the nearest continent. */
static double
measure_uplift (RwGnWorld *self, gsize tile, const Continent *continents, int count, double radius,
                guint8 *owner)
{
  RwCell cell = rw_grid_cell_at (self->grid, tile);
  double frequency = self->scale / radius;
  double x =
      cell.x + 0.5
      + 0.42 * radius * rw_gn_world_noise (self, RW_GN_STREAM_WARP_X, tile, frequency * 0.6, 3);
  double y =
      cell.y + 0.5
      + 0.42 * radius * rw_gn_world_noise (self, RW_GN_STREAM_WARP_Y, tile, frequency * 0.6, 3);
  double nearest = G_MAXFLOAT;
  double second = G_MAXFLOAT;

  for (int i = 0; i < count; i++)
    {
      double distance = distance_to_spine (&continents[i], x, y);

      if (distance < nearest)
        *owner = (guint8) i;
      second = MIN (second, MAX (nearest, distance));
      nearest = MIN (nearest, distance);
    }

  /* Straits keep the continents apart, and the sea frames the map. */
  double strait = 1 - rw_smoothstep (0.08, 0.42, second - nearest);
  double margin = MIN (MIN (cell.x, self->grid->width - 1 - cell.x),
                       1.5 * MIN (cell.y, self->grid->height - 1 - cell.y));
  double ragged_edge = 0.06 * (1 + rw_gn_world_noise (self, RW_GN_STREAM_FRAME, tile, 7, 3));
  double frame = 1 - rw_smoothstep (-0.03, 0.03 + 1.5 * MAX (ragged_edge, 0), margin / self->scale);
  double islet =
      rw_smoothstep (0.55, 0.95, rw_gn_world_noise (self, RW_GN_STREAM_ISLETS, tile, 11, 2));
  int n_octaves = radius > 60 ? 7 : 5;

  return -nearest - 1.2 * strait - 1.5 * frame + 0.6 * islet
         + 0.36 * rw_gn_world_noise (self, RW_GN_STREAM_COAST, tile, frequency * 1.25, n_octaves);
}

/* Whether a neighbour has another of @values than @tile has. */
static gboolean
is_on_border (RwGnWorld *self, const guint8 *values, gsize tile)
{
  RwNeighbours around = rw_grid_get_neighbours (self->grid, tile, RW_EDGES);

  for (int i = 0; i < around.count; i++)
    if (values[around.cells[i]] != values[tile])
      return TRUE;
  return FALSE;
}

static gboolean
has_ground (RwGnWorld *self, gboolean land)
{
  for (RwGnLook look = 0; look <= RW_GN_LOOK_SEA_ICE; look++)
    if (rw_gn_look_is_land (look) == land && self->atlas->by_look[look]->len > 0)
      return TRUE;
  return FALSE;
}

/* A ruleset without land, or without water, gets a world of the other alone. */
static void
measure_coasts (RwGnWorld *self)
{
  if (!has_ground (self, TRUE) || !has_ground (self, FALSE))
    memset (self->land, has_ground (self, TRUE), self->n_tiles);

  for (gsize tile = 0; tile < self->n_tiles; tile++)
    {
      self->n_land += self->land[tile];
      self->shore[tile] =
          is_on_border (self, self->land, tile) ? 1 : (guint16) (self->scale / 4 + 2);
    }
  rw_grid_spread_distances (self->grid, RW_EDGES, self->shore);
}

/* Ranges run along the lines where a broad noise passes through 0. */
static float
measure_relief (RwGnWorld *self, gsize tile)
{
  double crest =
      1 - MIN (1, 2.2 * fabs (rw_gn_world_noise (self, RW_GN_STREAM_RIDGES, tile, 3.4, 2)));
  double massif = 0.7 + 0.45 * rw_gn_world_noise (self, RW_GN_STREAM_MASSIFS, tile, 3.5, 2);
  double inland = 0.35 + 0.65 * rw_smoothstep (0, 0.05, (self->shore[tile] - 0.5) / self->scale);

  return (float) (crest * crest * massif * inland
                  + 0.17 * rw_gn_world_noise (self, RW_GN_STREAM_BUMPS, tile, 16, 3));
}

/* Makes the highest tiles land, until there is exactly the share asked for. Each continent first
 * gets a core, so that one that is squeezed between others does not vanish. */
static void
choose_land (RwGnWorld *self, const float *uplift, const guint8 *owners, int count)
{
  g_autoptr (GArray) tiles = rw_gn_world_sort_tiles (self, uplift, FALSE);
  g_autofree gsize *cores = g_new0 (gsize, count);
  gsize left = (gsize) round (rw_gn_world_get_share (self, "land") * (double) self->n_tiles);
  gsize core_size = left * 2 / 5 / count;

  for (int pass = 0; pass < 2; pass++)
    for (guint i = 0; i < tiles->len && left > 0; i++)
      {
        gsize tile = g_array_index (tiles, guint64, i);

        if (!self->land[tile] && (pass > 0 || cores[owners[tile]]++ < core_size))
          {
            self->land[tile] = TRUE;
            left--;
          }
      }
}

gboolean
rw_gn_world_raise_continents (RwGnWorld *self, GError **error)
{
  int count = (int) MAX (1, rw_value_get_integer (self->parameters, "continents"));
  double radius = self->scale / sqrt (G_PI * count);
  g_autofree Continent *continents = place_continents (self, count, radius);
  g_autofree guint8 *owners = g_new0 (guint8, self->n_tiles);
  g_autofree float *uplift = g_new (float, self->n_tiles);

  for (gsize tile = 0; tile < self->n_tiles; tile++)
    {
      if (!rw_gn_world_report (self, 0, 0.4, tile, error))
        return FALSE;
      uplift[tile] = (float) measure_uplift (self, tile, continents, count, radius, &owners[tile]);
    }

  for (gsize tile = 0; tile < self->n_tiles; tile++)
    if (is_on_border (self, owners, tile))
      uplift[tile] -= 2;

  choose_land (self, uplift, owners, count);
  measure_coasts (self);

  for (gsize tile = 0; tile < self->n_tiles; tile++)
    {
      if (!rw_gn_world_report (self, 0.45, 0.55, tile, error))
        return FALSE;
      if (self->land[tile])
        self->relief[tile] = measure_relief (self, tile);
    }
  return TRUE;
}

void
rw_gn_world_take_altitudes (RwGnWorld *self, const gint32 *altitudes)
{
  for (gsize tile = 0; tile < self->n_tiles; tile++)
    {
      self->land[tile] = altitudes[tile] > 0;
      self->relief[tile] = (float) MAX (0, altitudes[tile]);
    }
  measure_coasts (self);

  /* Altitudes come in any unit, so only their order counts. */
  g_autoptr (GArray) tiles = rw_gn_world_sort_tiles (self, self->relief, TRUE);
  for (guint i = 0; i < tiles->len; i++)
    {
      double height = 1 - (double) i / tiles->len;

      self->relief[g_array_index (tiles, guint64, i)] = (float) (height * height * height);
    }
}
