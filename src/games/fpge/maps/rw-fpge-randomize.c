/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Randomize, as FPGE does it. The numbers are the IDs of its built-in tiles. */

#include "games/fpge/maps/rw-fpge-tools.h"
#include "util/rw-random.h"

#define RUN_LENGTH 3
#define N_SWEEPS 2
#define N_RUNS 3

/* Three hexes in a line that all hold @id are replaced by one of the two choices. */
typedef struct
{
  int id;
  int choices[2][RUN_LENGTH];
} Bend;

/* For each sweep, the runs to the S, SE and SW. */
static const Bend road_bends[N_SWEEPS][N_RUNS] = {
  { { 59, { { 59, 69, 74 }, { 69, 47, 74 } } },
    { 56, { { 69, 66, 48 }, { 56, 69, 48 } } },
    { 67, { { 48, 57, 74 }, { 67, 48, 74 } } } },
  { { 47, { { 47, 74, 69 }, { 74, 59, 69 } } },
    { 66, { { 48, 56, 69 }, { 66, 48, 69 } } },
    { 57, { { 74, 67, 48 }, { 57, 74, 48 } } } },
};
static const Bend river_bends[N_SWEEPS][N_RUNS] = {
  { { 63, { { 63, 71, 72 }, { 71, 62, 72 } } },
    { 65, { { 65, 72, 64 }, { 72, 64, 65 } } },
    { 227, { { 227, 64, 71 }, { 64, 54, 71 } } } },
  { { 62, { { 62, 72, 71 }, { 72, 63, 71 } } },
    { 65, { { 65, 72, 64 }, { 72, 64, 65 } } },
    { 54, { { 54, 71, 64 }, { 71, 227, 64 } } } },
};

static const guint8 forest_pattern[5][6] = {
  { 138, 136, 138, 145, 136, 147 }, { 145, 146, 147, 136, 146, 135 },
  { 136, 137, 145, 146, 145, 138 }, { 146, 136, 147, 145, 136, 147 },
  { 145, 146, 137, 147, 146, 138 },
};

/* The sides on which the picture of each built-in forest runs on. */
static const guint8 forest_needs[] = {
  [135] = 1 << RW_FPGE_SW,
  [136] = 1 << RW_FPGE_SE | 1 << RW_FPGE_S | 1 << RW_FPGE_SW,
  [137] = 1 << RW_FPGE_SE,
  [145] = 1 << RW_FPGE_NE,
  [146] = 1 << RW_FPGE_N | 1 << RW_FPGE_NE | 1 << RW_FPGE_NW,
  [147] = 1 << RW_FPGE_SW | 1 << RW_FPGE_NW,
};

static void
shuffle_group (const RwFpgeJob *job, int group, RwRandom *random)
{
  g_autofree gint32 *pool = g_new (gint32, RW_FPGE_MAX_TILES);
  g_autofree guint8 *in_pool = g_malloc0 (RW_FPGE_MAX_TILES);
  guint32 size = 0;

  for (int id = 0; id < job->tiles->end; id++)
    if (job->tiles->tiles[id].random_group == group)
      {
        pool[size] = job->low_byte ? id & 0xff : id;
        in_pool[pool[size++]] = TRUE;
      }

  for (gsize i = 0; size > 0 && i < rw_grid_count (job->grid); i++)
    if ((guint) job->ids[i] < RW_FPGE_MAX_TILES && in_pool[job->ids[i]])
      job->ids[i] = pool[rw_random_below (random, size)];
}

static gboolean
is_built_in_forest (int id)
{
  return (id >= 135 && id <= 138) || (id >= 145 && id <= 147);
}

static void
close_forest_edge (const RwFpgeJob *job, RwCell cell)
{
  gint32 *id = &job->ids[rw_grid_index (job->grid, cell)];
  int needs = is_built_in_forest (*id) ? forest_needs[*id] : 0;

  for (int side = 0; needs > 0 && side < RW_FPGE_N_SIDES; side++)
    if (needs & 1 << side && !is_built_in_forest (job->ids[rw_fpge_beside (job->grid, cell, side)]))
      *id = RW_FPGE_TILE_FOREST;
}

static void
pattern_forests (const RwFpgeJob *job)
{
  RW_FOR_EACH_CELL (cell, rw_grid_get_cells (job->grid))
    {
      gint32 *id = &job->ids[rw_grid_index (job->grid, cell)];

      if (rw_fpge_job_is_in_group (job, *id, RW_FPGE_GROUP_FOREST))
        *id = forest_pattern[cell.y % 5][cell.x % 6];
    }

  RW_FOR_EACH_CELL (cell, rw_grid_get_interior (job->grid))
    close_forest_edge (job, cell);
}

static void
bend_run (const RwFpgeJob *job, const Bend *bend, RwCell cell, RwFpgeSide side, RwRandom *random)
{
  gsize run[RUN_LENGTH];

  for (int i = 0; i < RUN_LENGTH; i++, cell = rw_fpge_step (cell, side))
    {
      if (!rw_grid_contains (job->grid, cell))
        return;

      run[i] = rw_grid_index (job->grid, cell);
      if (job->ids[run[i]] != bend->id)
        return;
    }

  const int *choice = bend->choices[rw_random_below (random, 2)];
  for (int i = 0; i < RUN_LENGTH; i++)
    job->ids[run[i]] = choice[i];
}

static void
bend_lines (const RwFpgeJob *job, const Bend bends[N_SWEEPS][N_RUNS], RwRandom *random)
{
  for (int sweep = 0; sweep < N_SWEEPS; sweep++)
    for (int x = 0; x < job->grid->width; x++)
      for (int y = 0; y < job->grid->height; y++)
        {
          bend_run (job, &bends[sweep][0], (RwCell){ x, y }, RW_FPGE_S, random);
          bend_run (job, &bends[sweep][1], (RwCell){ x, y }, RW_FPGE_SE, random);
          bend_run (job, &bends[sweep][2], (RwCell){ job->grid->width - 1 - x, y }, RW_FPGE_SW,
                    random);
        }
}

void
rw_fpge_randomize (const RwFpgeJob *job, RwFpgeRandomizeOption option)
{
  static const int groups[RW_FPGE_N_RANDOMIZE_OPTIONS] = {
    [RW_FPGE_RANDOMIZE_ROUGH] = 1,  [RW_FPGE_RANDOMIZE_CLEAR] = 2,
    [RW_FPGE_RANDOMIZE_DESERT] = 3, [RW_FPGE_RANDOMIZE_ROUGH_DESERT] = 4,
    [RW_FPGE_RANDOMIZE_BOCAGE] = 5, [RW_FPGE_RANDOMIZE_SWAMP] = 6,
  };
  /* Each option has its own sequence, so that switching one off leaves the others' results alone.
   */
  RwRandom of_seed = { job->seed };
  RwRandom random = { rw_random_next (&of_seed) + option };

  if (option == RW_FPGE_RANDOMIZE_FOREST)
    pattern_forests (job);
  else if (option == RW_FPGE_RANDOMIZE_RIVERS)
    bend_lines (job, river_bends, &random);
  else if (option == RW_FPGE_RANDOMIZE_ROADS)
    bend_lines (job, road_bends, &random);
  else
    shuffle_group (job, groups[option], &random);
}
