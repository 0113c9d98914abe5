/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "plain-make.h"

#include <string.h>

typedef struct
{
  RwFpgeMaskText mask;
  const int *slots;
} Entry;

static gint32 *
at (const RwFpgeJob *job, RwCell cell, int side)
{
  return &job->ids[rw_fpge_beside (job->grid, cell, side)];
}

static gboolean
counts (const RwFpgeJob *job, RwFpgePass pass, int id)
{
  guint filter = rw_fpge_tiles_get (job->tiles, job->low_byte ? id % 256 : id)->filter;

  switch (pass)
    {
    case RW_FPGE_PASS_COAST:
      return (filter & 0x001) != 0;
    case RW_FPGE_PASS_ROAD:
      return id == RW_FPGE_MARKER_ROAD || (filter & 0x002) != 0;
    default:
      return id == RW_FPGE_MARKER_RIVER;
    }
}

static void
run_pass (const RwFpgeJob *job, RwFpgePass pass)
{
  g_autofree gint32 *before = g_memdup2 (job->ids, rw_grid_count (job->grid) * sizeof (gint32));
  int sketch = rw_fpge_pass_get_sketch (pass);
  Entry table[RW_FPGE_N_MASKS];
  guint n_entries = 0;
  RwCell cell;

  for (int mask = 0; mask < RW_FPGE_N_MASKS; mask++)
    if (job->tiles->tables[pass][mask].filled)
      table[n_entries++] =
          (Entry){ rw_fpge_mask_format (mask), job->tiles->tables[pass][mask].slots };

  for (cell.y = 1; cell.y < job->grid->height - 1; cell.y++)
    for (cell.x = 1; cell.x < job->grid->width - 1; cell.x++)
      {
        gsize index = rw_grid_index (job->grid, cell);
        char mask[] = "OOOOOO";

        if (before[index] != sketch)
          continue;

        for (int side = 0; side < RW_FPGE_N_SIDES; side++)
          if (counts (job, pass, before[rw_fpge_beside (job->grid, cell, side)]))
            mask[side] = 'X';

        for (guint i = 0; i < n_entries; i++)
          if (strcmp (table[i].mask.letters, mask) == 0)
            {
              job->ids[index] = table[i].slots[rw_fpge_pick_slot (job->seed, index)];
              break;
            }
      }
}

static void
smooth (const RwFpgeJob *job, RwCell cell)
{
  gint32 *hex = &job->ids[rw_grid_index (job->grid, cell)];
  gint32 *n = at (job, cell, RW_FPGE_N);
  gint32 *ne = at (job, cell, RW_FPGE_NE);
  gint32 *se = at (job, cell, RW_FPGE_SE);
  gint32 *s = at (job, cell, RW_FPGE_S);

  if (*hex == 72 && (*se == 65 || *se == 227) && *s == 54)
    *se = 64;
  else if (*hex == 72 && *ne == 72 && *se == 62)
    {
      *hex = 65;
      *ne = 62;
    }
  else if (*hex == 72 && *se == 54 && *s == 62)
    *se = 71;
  else if (*hex == 62 && (*se == 227 || *se == 65) && (*s == 227 || *s == 62))
    {
      *hex = 72;
      *se = 64;
      *s = 71;
    }
  else if (*hex == 71 && *ne == 61 && *se == 62)
    *hex = *n = 227;
  else if (*hex == 71 && *ne == 72 && *se == 62)
    {
      *hex = 227;
      *ne = 62;
    }
  else if (*hex == 61 && *ne == 61 && *se == 64)
    *ne = 227;
  else if (*hex == 62 && *n == 62 && *ne == 55)
    {
      *hex = 227;
      *n = 72;
    }
}

void
plain_make_tiles (const RwFpgeJob *job)
{
  RwCell cell;

  for (RwFpgePass pass = 0; pass < RW_FPGE_N_PASSES; pass++)
    run_pass (job, pass);

  for (cell.y = 1; cell.y < job->grid->height - 1; cell.y++)
    for (cell.x = 1; cell.x < job->grid->width - 1; cell.x++)
      smooth (job, cell);
}
