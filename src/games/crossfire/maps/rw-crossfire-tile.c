/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/crossfire/maps/rw-crossfire-tile.h"
#include "io/rw-path.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

RwCrossfireTile
rw_crossfire_tile_step (RwCrossfireTile self, int side)
{
  return (RwCrossfireTile){ self.x + (side == 1) - (side == 3),
                            self.y + (side == 2) - (side == 0) };
}

char *
rw_crossfire_tile_dup_name (RwCrossfireTile self)
{
  return g_strdup_printf ("world_%03d_%03d", self.x, self.y);
}

gboolean
rw_crossfire_tile_parse (const char *path, RwCrossfireTile *self)
{
  static const char pattern[] = "world_###_###";
  const char *name = rw_path_get_name (path);

  for (gsize i = 0; i < sizeof pattern; i++)
    if (pattern[i] == '#' ? !g_ascii_isdigit (name[i]) : name[i] != pattern[i])
      return FALSE;

  if (self != NULL)
    *self = (RwCrossfireTile){ (int) g_ascii_strtoll (name + 6, NULL, 10),
                               (int) g_ascii_strtoll (name + 10, NULL, 10) };
  return TRUE;
}

gboolean
rw_crossfire_tile_check_room (RwCrossfireTile self, int rows, int columns, GError **error)
{
  int last_x = RW_CROSSFIRE_LAST_NUMBER + 1 - columns / RW_CROSSFIRE_TILE_SIDE;
  int last_y = RW_CROSSFIRE_LAST_NUMBER + 1 - rows / RW_CROSSFIRE_TILE_SIDE;

  if (self.x > last_x || self.y > last_y)
    return rw_fail (error, RW_ERROR_USAGE,
                    _ ("Map files are numbered up to 999, so for this size the first X can be at "
                       "most %d and the first Y at most %d"),
                    last_x, last_y);
  return TRUE;
}
