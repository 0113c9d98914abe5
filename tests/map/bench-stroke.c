/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A brush stroke and its undo, on a small map and on a large one. */

#include "map/rw-paint.h"
#include "painting.h"
#include "rw-test.h"

#include <time.h>

#define N_ROUNDS 7
#define N_STROKES 20

static double
measure (const char *game, const char *settings)
{
  g_auto (Painting) painting = { 0 };
  double least = G_MAXDOUBLE;
  guint n_brushes;

  painting_init (&painting, game, settings);

  const RwBrush *brushes = rw_scene_get_brushes (painting.scene, &n_brushes);
  const RwGrid *grid = rw_scene_get_grid (painting.scene);
  RwCell from = { .x = grid->width / 2 + 2, .y = grid->height / 2 + 2 };
  g_autoptr (GArray) cells =
      rw_grid_list_line (grid, from, (RwCell){ .x = from.x + 8, .y = from.y + 6 }, 3);

  /* The first stroke on a map may have to index its file. */
  rw_map_editor_paint (painting.editor, brushes[2].id, cells);
  painting_store (&painting);

  for (int round = 0; round < N_ROUNDS; round++)
    {
      clock_t start = clock ();

      for (int i = 0; i < N_STROKES; i++)
        {
          rw_map_editor_paint (painting.editor, brushes[4].id, cells);
          painting_store (&painting);
          rw_mod_undo (painting.mod);
        }
      least = MIN (least, (double) (clock () - start) / CLOCKS_PER_SEC / N_STROKES);
    }
  return least;
}

int
main (void)
{
  static const char *const cases[][3] = {
    { "great-nations", "width=100 height=60", "width=1000 height=600" },
    { "fpge", "width=100 height=100", "width=1000 height=1000" },
    { "crossfire", "width=100 height=100", "width=1000 height=1000" },
    { "ctp2", "width=24 height=48", "width=70 height=280" },
    { "unciv", "size=Small shape=Rectangular", "size=Huge shape=Rectangular" },
  };
  gboolean met = TRUE;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      double small = measure (cases[i][0], cases[i][1]);
      double large = measure (cases[i][0], cases[i][2]);
      g_autofree char *what = g_strdup_printf (
          "A stroke and its undo in %s, large (%.2f ms) against small", cases[i][0], large * 1000);

      met &= rw_bench_at_most (what, large / small, 1.5);
    }
  return met ? 0 : 1;
}
