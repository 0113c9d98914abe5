/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fpge-support.h"
#include "plain-make.h"
#include "rw-test.h"

#include <time.h>

#define N_RUNS 9

static void
make_tiles (const RwFpgeJob *job)
{
  g_auto (RwFpgeGaps) gaps = { 0 };

  for (RwFpgePass pass = 0; pass < RW_FPGE_N_PASSES; pass++)
    rw_fpge_make (job, pass, &gaps);
}

/* Runs @make on a fresh copy of @sketch, and keeps the least CPU time in @seconds. */
static void
measure (void (*make) (const RwFpgeJob *job), const RwFpgeJob *job, const gint32 *sketch,
         double *seconds)
{
  memcpy (job->ids, sketch, rw_grid_count (job->grid) * sizeof (gint32));

  clock_t start = clock ();
  make (job);
  double taken = (double) (clock () - start) / CLOCKS_PER_SEC;

  *seconds = MIN (*seconds, taken);
}

int
main (void)
{
  g_autoptr (RwFpgeTiles) tiles = rw_fpge_tiles_new (RW_FPGE_N_BUILT_IN);
  g_autoptr (RwMap) sketch = fpge_sketch (RW_FPGE_MAX_SIDE, RW_FPGE_MAX_SIDE, 1);
  g_autoptr (RwMap) plain_map = rw_map_copy (sketch);
  g_autoptr (RwMap) own_map = rw_map_copy (sketch);
  RwFpgeJob plain = rw_fpge_map_start_job (plain_map, tiles, 1);
  RwFpgeJob own = rw_fpge_map_start_job (own_map, tiles, 1);
  double plain_seconds = G_MAXDOUBLE;
  double own_seconds = G_MAXDOUBLE;

  for (int run = 0; run < N_RUNS; run++)
    {
      measure (plain_make_tiles, &plain, rw_map_get_layer (sketch, RW_FPGE_LAYER_TILES),
               &plain_seconds);
      measure (make_tiles, &own, rw_map_get_layer (sketch, RW_FPGE_LAYER_TILES), &own_seconds);
    }

  if (memcmp (plain.ids, own.ids, rw_grid_count (own.grid) * sizeof (gint32)) != 0)
    {
      g_printerr ("The two versions made different maps\n");
      return 1;
    }

  g_print ("Make tiles on 1024 x 1024: %.1f ms; the plain version: %.1f ms\n", own_seconds * 1000,
           plain_seconds * 1000);
  return rw_bench_at_least ("Make tiles, times as fast as the plain version",
                            plain_seconds / own_seconds, 5)
             ? 0
             : 1;
}
