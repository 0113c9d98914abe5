/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "map/rw-map-resize.h"
#include "map/rw-paint.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include <glib/gi18n.h>

gboolean
rw_anchor_parse (const char *text, RwAnchor *anchor, GError **error)
{
  static const char *const names[RW_N_ANCHORS] = { "nw", "n",  "ne", "w", "centre",
                                                   "e",  "sw", "s",  "se" };

  for (*anchor = 0; *anchor < RW_N_ANCHORS; (*anchor)++)
    if (g_ascii_strcasecmp (text, names[*anchor]) == 0)
      return TRUE;
  return rw_fail (error, RW_ERROR_USAGE, _ ("There is no anchor “%s”; the anchors are %s"), text,
                  "nw, n, ne, w, centre, e, sw, s, se");
}

/* Where the cells of @old come to lie in @new. */
static RwCellRange
place (const RwGrid *old, const RwGrid *new, RwAnchor anchor, int step)
{
  int x = (new->width - old->width) * (int) (anchor % 3) / 2 / step * step;
  int y = (new->height - old->height) * (int) (anchor / 3) / 2 / step * step;

  /* Staggered columns and rows move in pairs, or their cells would get other neighbours. */
  if (old->shape == RW_GRID_HEX)
    x -= x % 2;
  else if (old->shape == RW_GRID_ISOMETRIC)
    y -= y % 2;
  return (RwCellRange){ x, y, x + old->width, y + old->height };
}

static void
copy_layers (RwMap *map, RwMap *resized, RwCellRange kept)
{
  const RwGrid *old = rw_map_get_grid (map);
  const RwGrid *new = rw_map_get_grid (resized);
  g_autofree const char **ids = rw_map_list_layers (map);

  for (const char **id = ids; *id != NULL; id++)
    {
      const gint32 *from = rw_map_ensure_layer (map, *id);
      gint32 *to = rw_map_ensure_layer (resized, *id);

      RW_FOR_EACH_CELL (cell, kept)
        if (rw_grid_contains (new, cell))
          to[rw_grid_index (new, cell)] =
              from[rw_grid_index (old, (RwCell){ cell.x - kept.x0, cell.y - kept.y0 })];
    }
}

static gboolean
paint_new_cells (RwMod *mod, RwMap *map, RwMap *resized, RwCellRange kept, GError **error)
{
  g_autoptr (RwScene) old = rw_scene_new (mod, map, NULL, error);
  g_autoptr (RwScene) scene = old != NULL ? rw_scene_new (mod, resized, NULL, error) : NULL;
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (RwCell));

  if (scene == NULL)
    return FALSE;

  int brush = rw_scene_pick_along_edge (old, rw_grid_get_cells (rw_map_get_grid (map)));

  RW_FOR_EACH_CELL (cell, rw_grid_get_cells (rw_map_get_grid (resized)))
    if (!rw_cell_range_contains (kept, cell))
      g_array_append_val (cells, cell);
  if (brush >= 0)
    rw_scene_reset (scene, brush, cells);
  return TRUE;
}

RwMap *
rw_map_resize (RwMod *mod, RwMap *map, int width, int height, RwAnchor anchor, GError **error)
{
  const RwGame *game = rw_mod_get_game (mod);
  int step = MAX (game->maps->size_step, 1);

  if (width % step != 0 || height % step != 0)
    {
      g_set_error (error, RW_ERROR, RW_ERROR_USAGE,
                   _ ("In %s, the width and the height must be multiples of %d"), game->name, step);
      return NULL;
    }
  if (game->maps->resize != NULL)
    return game->maps->resize (mod, map, width, height, error);

  g_autoptr (RwMap) resized =
      rw_check_map_area (width, height, error) ? rw_map_new_like (map, width, height, error) : NULL;

  if (resized == NULL)
    return NULL;

  RwCellRange kept = place (rw_map_get_grid (map), rw_map_get_grid (resized), anchor, step);

  copy_layers (map, resized, kept);
  if (!paint_new_cells (mod, map, resized, kept, error)
      || (game->maps->finish_resize != NULL
          && !game->maps->finish_resize (map, resized, kept, error)))
    return NULL;
  return g_steal_pointer (&resized);
}
