/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Make Tiles: replaces sketched sea, roads and rivers with the tiles that fit their neighbours. */

#include "games/fpge/maps/rw-fpge-tools.h"
#include "util/rw-random.h"

#define N_IDS 0x10000
#define BLOCK 16
/* The tiles that smoothing has rules for lie between these. */
#define FIRST_SMOOTHED 61
#define LAST_SMOOTHED 72
/* In a smoothing rule, the hex itself. */
#define HERE RW_FPGE_N_SIDES

typedef struct
{
  guint8 place;
  guint8 id;
} Placed;

typedef struct
{
  guint32 index;
  gint32 id;
} Replacement;

/* The first rule whose hex and two neighbours fit applies. An ID of 0 ends its changes. */
static const struct
{
  int id;
  Placed needs[2];
  Placed changes[4];
} smoothing_rules[] = {
  { 72, { { RW_FPGE_SE, 65 }, { RW_FPGE_S, 54 } }, { { RW_FPGE_SE, 64 } } },
  { 72, { { RW_FPGE_SE, 227 }, { RW_FPGE_S, 54 } }, { { RW_FPGE_SE, 64 } } },
  { 72, { { RW_FPGE_NE, 72 }, { RW_FPGE_SE, 62 } }, { { HERE, 65 }, { RW_FPGE_NE, 62 } } },
  { 72, { { RW_FPGE_SE, 54 }, { RW_FPGE_S, 62 } }, { { RW_FPGE_SE, 71 } } },
  { 62,
    { { RW_FPGE_SE, 227 }, { RW_FPGE_S, 227 } },
    { { HERE, 72 }, { RW_FPGE_SE, 64 }, { RW_FPGE_S, 71 } } },
  { 62,
    { { RW_FPGE_SE, 65 }, { RW_FPGE_S, 227 } },
    { { HERE, 72 }, { RW_FPGE_SE, 64 }, { RW_FPGE_S, 71 } } },
  /* It is no slip of ours that this rule tests NE and overwrites N: FPGE does so. */
  { 71, { { RW_FPGE_NE, 61 }, { RW_FPGE_SE, 62 } }, { { HERE, 227 }, { RW_FPGE_N, 227 } } },
  { 71, { { RW_FPGE_NE, 72 }, { RW_FPGE_SE, 62 } }, { { HERE, 227 }, { RW_FPGE_NE, 62 } } },
  { 62,
    { { RW_FPGE_SE, 227 }, { RW_FPGE_S, 62 } },
    { { HERE, 72 }, { RW_FPGE_SE, 64 }, { RW_FPGE_S, 71 } } },
  { 62,
    { { RW_FPGE_SE, 65 }, { RW_FPGE_S, 62 } },
    { { HERE, 72 }, { RW_FPGE_SE, 64 }, { RW_FPGE_S, 71 } } },
  { 61, { { RW_FPGE_NE, 61 }, { RW_FPGE_SE, 64 } }, { { RW_FPGE_NE, 227 } } },
  { 62, { { RW_FPGE_N, 62 }, { RW_FPGE_NE, 55 } }, { { HERE, 227 }, { RW_FPGE_N, 72 } } },
};

void
rw_fpge_gaps_clear (RwFpgeGaps *self)
{
  for (int pass = 0; pass < RW_FPGE_N_PASSES; pass++)
    for (int mask = 0; mask < RW_FPGE_N_MASKS; mask++)
      g_clear_pointer (&self->cells[pass][mask], g_array_unref);
}

void
rw_fpge_gaps_add (RwFpgeGaps *self, RwFpgePass pass, int mask, RwCell cell)
{
  if (self->cells[pass][mask] == NULL)
    self->cells[pass][mask] = g_array_new (FALSE, FALSE, sizeof (RwCell));

  g_array_append_val (self->cells[pass][mask], cell);
}

guint
rw_fpge_pick_slot (guint64 seed, gsize index)
{
  RwRandom of_seed = { seed };
  RwRandom of_hex = { rw_random_next (&of_seed) + index };

  return rw_random_below (&of_hex, RW_FPGE_N_SLOTS);
}

/* Whether a neighbour that holds @id puts an X into a hex's mask. */
static gboolean
gives_x (const RwFpgeJob *job, RwFpgePass pass, int id)
{
  if (pass == RW_FPGE_PASS_COAST)
    return rw_fpge_job_is_in_group (job, id, RW_FPGE_GROUP_COAST);
  if (pass == RW_FPGE_PASS_ROAD)
    return id == RW_FPGE_MARKER_ROAD || rw_fpge_job_is_in_group (job, id, RW_FPGE_GROUP_CITY);
  return id == RW_FPGE_MARKER_RIVER;
}

/* gives_x() for every ID. */
static guint8 *
tabulate_x (const RwFpgeJob *job, RwFpgePass pass)
{
  guint8 *table = g_malloc0 (N_IDS);
  int end = job->low_byte ? N_IDS : job->tiles->end;

  for (int id = 0; id < end; id++)
    table[id] = (guint8) gives_x (job, pass, id);
  table[rw_fpge_pass_get_sketch (pass)] = TRUE;
  table[RW_FPGE_MARKER_BOTH] |= job->bridges && pass != RW_FPGE_PASS_COAST;

  return table;
}

static gboolean
is_open_sea (RwFpgePass pass, int mask)
{
  return pass == RW_FPGE_PASS_COAST && mask == RW_FPGE_ALL_SIDES;
}

/* The first place from @x on that holds an ID from @least to @most, or else @end. Most of a map
 * holds none, so it is passed over in blocks, which the compiler tests at once. */
static inline int
find_in_row (const gint32 *row, int x, int end, guint32 least, guint32 most)
{
  if (x < end && (guint32) row[x] - least <= most - least)
    return x;

  for (; x + BLOCK <= end; x += BLOCK)
    {
      const gint32 *block = row + x;
      guint32 any = 0;

      for (int i = 0; i < BLOCK; i++)
        any |= (guint32) block[i] - least <= most - least;
      if (any != 0)
        break;
    }
  while (x < end && (guint32) row[x] - least > most - least)
    x++;
  return x;
}

/* Masks come from the map as it was before the pass, so its changes wait until the end. */
static gsize
run_pass (const RwFpgeJob *job, RwFpgePass pass, RwFpgeGaps *gaps)
{
  const RwGrid grid = *job->grid;
  const RwFpgeEntry *table = job->tiles->tables[pass];
  const int sketch = rw_fpge_pass_get_sketch (pass);
  const gssize width = grid.width;
  g_autofree guint8 *x_of = tabulate_x (job, pass);
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (Replacement));

  for (int y = 1; y < grid.height - 1; y++)
    {
      const gint32 *row = job->ids + y * width;

      for (int x = find_in_row (row, 1, grid.width - 1, sketch, sketch); x < grid.width - 1;
           x = find_in_row (row, x + 1, grid.width - 1, sketch, sketch))
        {
          /* The upper two of the neighbours to the sides lie beside this. */
          const gint32 *upper = row + x - (x & 1 ? 0 : width);
          const gint32 around[RW_FPGE_N_SIDES] = { row[x - width],   upper[1],
                                                   upper[width + 1], row[x + width],
                                                   upper[width - 1], upper[-1] };
          int mask = x_of[(guint16) around[0]] | x_of[(guint16) around[1]] << 1
                     | x_of[(guint16) around[2]] << 2 | x_of[(guint16) around[3]] << 3
                     | x_of[(guint16) around[4]] << 4 | x_of[(guint16) around[5]] << 5;
          guint32 index = y * width + x;

          if (table[mask].filled)
            g_array_append_vals (
                changes,
                &(Replacement){ .index = index,
                                .id = table[mask].slots[rw_fpge_pick_slot (job->seed, index)] },
                1);
          else if (!is_open_sea (pass, mask) && gaps != NULL)
            rw_fpge_gaps_add (gaps, pass, mask, (RwCell){ .x = x, .y = y });
        }
    }
  for (guint i = 0; i < changes->len; i++)
    job->ids[g_array_index (changes, Replacement, i).index] =
        g_array_index (changes, Replacement, i).id;
  return changes->len;
}

static gint32 *
find_place (const RwFpgeJob *job, RwCell cell, int place)
{
  return &job->ids[place == HERE ? rw_grid_index (job->grid, cell)
                                 : rw_fpge_beside (job->grid, cell, place)];
}

static void
smooth_hex (const RwFpgeJob *job, RwCell cell, int id)
{
  for (gsize i = 0; i < G_N_ELEMENTS (smoothing_rules); i++)
    {
      const Placed *needs = smoothing_rules[i].needs;

      if (smoothing_rules[i].id != id || *find_place (job, cell, needs[0].place) != needs[0].id
          || *find_place (job, cell, needs[1].place) != needs[1].id)
        continue;

      for (const Placed *change = smoothing_rules[i].changes; change->id != 0; change++)
        *find_place (job, cell, change->place) = change->id;
      return;
    }
}

/* It works in place, so later hexes see earlier changes. */
static void
smooth_rivers (const RwFpgeJob *job)
{
  int end = job->grid->width - 1;

  for (int y = 1; y < job->grid->height - 1; y++)
    {
      const gint32 *row = job->ids + (gsize) y * job->grid->width;

      for (int x = 1; (x = find_in_row (row, x, end, FIRST_SMOOTHED, LAST_SMOOTHED)) < end; x++)
        smooth_hex (job, (RwCell){ .x = x, .y = y }, row[x]);
    }
}

gsize
rw_fpge_make (const RwFpgeJob *job, RwFpgePass pass, RwFpgeGaps *gaps)
{
  gsize n_replaced = run_pass (job, pass, gaps);

  if (pass == RW_FPGE_PASS_RIVER)
    smooth_rivers (job);

  return n_replaced;
}

int
rw_fpge_find_needed_mask (const RwFpgeJob *job, RwCell cell, RwFpgePass *pass)
{
  int id = job->ids[rw_grid_index (job->grid, cell)];
  int mask = 0;

  *pass = RW_FPGE_PASS_COAST;
  while (*pass < RW_FPGE_N_PASSES && rw_fpge_pass_get_sketch (*pass) != id)
    (*pass)++;
  if (*pass == RW_FPGE_N_PASSES || !rw_grid_is_interior (job->grid, cell))
    return RW_FPGE_NO_MASK;

  for (int side = 0; side < RW_FPGE_N_SIDES; side++)
    {
      int neighbour = job->ids[rw_fpge_beside (job->grid, cell, side)];
      const RwFpgeTile *tile = rw_fpge_tiles_get (job->tiles, neighbour);

      if (gives_x (job, *pass, neighbour)
          || (tile->group == rw_fpge_pass_get_group (*pass) && tile->mask != RW_FPGE_NO_MASK))
        mask |= 1 << side;
    }

  return is_open_sea (*pass, mask) ? RW_FPGE_NO_MASK : mask;
}
