/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Rivers. Flooding the land from its coasts, lowest tile first, gives each tile a way down to the
 * water that avoids tiles where no river may lie. The longest and wettest ways become rivers. */

#include "games/great-nations/maps/generator/rw-gn-world.h"
#include "util/rw-heap.h"
#include <math.h>

#define NOWHERE G_MAXUINT32
#define MIN_LENGTH 3
/* Springs lie on the flanks of a range, and not on its peaks. */
#define HIGHEST_SPRING 0.55

static float
get_altitude (RwGnWorld *self, gsize tile)
{
  return (float) (self->relief[tile] + 2.2 * self->shore[tile] / self->scale
                  + 0.22 * rw_gn_world_random (self, RW_GN_STREAM_SPRINGS, tile));
}

/* Fills in each tile's next tile downstream, and its number of steps from the water. */
static gboolean
find_drainage (RwGnWorld *self, guint32 *downstream, float *lengths, GError **error)
{
  g_autoptr (GArray) heap = g_array_new (FALSE, FALSE, sizeof (guint64));

  for (gsize tile = 0; tile < self->n_tiles; tile++)
    {
      downstream[tile] = NOWHERE;
      if (!self->land[tile] && self->shore[tile] == 1)
        rw_heap_push (heap, rw_gn_sort_key (-1, tile));
    }

  for (gsize n_done = 0; heap->len > 0; n_done++)
    {
      gsize tile = rw_heap_pop (heap) & G_MAXUINT32;
      RwNeighbours around = rw_grid_get_neighbours (self->grid, tile, RW_EDGES);

      if (!rw_gn_world_report (self, 0.7, 0.9, n_done, error))
        return FALSE;

      for (int i = 0; i < around.count; i++)
        {
          gsize next = around.cells[i];

          if (!self->land[next] || downstream[next] != NOWHERE
              || rw_gn_world_choose (self, next, RW_GN_LOOK_RIVER) == NULL)
            continue;

          downstream[next] = tile;
          lengths[next] = lengths[tile] + 1;
          rw_heap_push (heap, rw_gn_sort_key (get_altitude (self, next), next));
        }
    }
  return TRUE;
}

/* The tiles from @spring to the water, or to the first that lies beside another river. */
static guint
measure_course (RwGnWorld *self, const guint32 *downstream, gsize spring)
{
  guint length = 0;

  for (gsize tile = spring; self->land[tile]; tile = downstream[tile])
    {
      length++;
      if (rw_gn_world_is_beside (self, tile, RW_EDGES, RW_GN_LOOK_RIVER))
        break;
    }
  return length;
}

static gboolean
is_crowded (RwGnWorld *self, gsize tile, int room)
{
  RwCell centre = rw_grid_cell_at (self->grid, tile);
  RwCellRange square = { centre.x - room, centre.y - room, centre.x + room + 1,
                         centre.y + room + 1 };

  RW_FOR_EACH_CELL (cell, square)
    if (rw_grid_contains (self->grid, cell)
        && rw_gn_world_has_look (self, rw_grid_index (self->grid, cell), RW_GN_LOOK_RIVER))
      return TRUE;
  return FALSE;
}

gboolean
rw_gn_world_run_rivers (RwGnWorld *self, GError **error)
{
  gsize left = (gsize) round (rw_gn_world_get_share (self, "rivers") * (double) self->n_land);
  if (left == 0 || self->atlas->by_look[RW_GN_LOOK_RIVER]->len == 0)
    return TRUE;

  g_autofree guint32 *downstream = g_new (guint32, self->n_tiles);
  g_autofree float *scores = g_new0 (float, self->n_tiles);
  if (!find_drainage (self, downstream, scores, error))
    return FALSE;

  for (gsize tile = 0; tile < self->n_tiles; tile++)
    scores[tile] *= self->relief[tile] > HIGHEST_SPRING ? 0.1f : 0.25f + MAX (self->rain[tile], 0);
  g_autoptr (GArray) springs = rw_gn_world_sort_tiles (self, scores, TRUE);

  /* Rivers keep their distance for as long as the share asked for lets them. */
  for (int room = 3; room >= 0 && left > 0; room--)
    for (guint i = 0; i < springs->len && left > 0; i++)
      {
        gsize tile = g_array_index (springs, guint64, i);

        if (!rw_gn_world_report (self, 0.9, 0.9, i, error))
          return FALSE;
        if (downstream[tile] == NOWHERE || is_crowded (self, tile, room))
          continue;

        guint length = measure_course (self, downstream, tile);
        if (length < (guint) (room > 0 ? MIN_LENGTH + room / 2 : 1))
          continue;

        /* If the share runs out, the last river starts further down, so that it still reaches
         * water. */
        for (; length > 0; length--, tile = downstream[tile])
          if (length <= left)
            {
              rw_gn_layers_put (
                  &self->layers, tile,
                  rw_gn_slot (RW_GN_OVERLAY,
                              rw_gn_world_choose (self, tile, RW_GN_LOOK_RIVER)->number));
              left--;
            }
      }
  return TRUE;
}
