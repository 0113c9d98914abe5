/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "map/rw-map-support.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

RwMod *
rw_map_open_default_rules (const RwGame *game, GError **error)
{
  return rw_game_open_example (game, game->maps != NULL ? game->maps->default_rules : NULL, error);
}

RwScene *
rw_scene_new (RwMod *mod, RwMap *map, RwProgress *progress, GError **error)
{
  const RwGame *game = rw_mod_get_game (mod);

  if (game->maps == NULL || game->maps->create_scene == NULL)
    {
      g_set_error (error, RW_ERROR, RW_ERROR_USAGE, _ ("%s has no maps"), game->name);
      return NULL;
    }
  return game->maps->create_scene (mod, map, progress, error);
}

RwMap *
rw_map_adopt (RwMod *mod, RwMap *source, gint64 seed, GError **error)
{
  const RwGame *game = rw_mod_get_game (mod);

  if (game->maps == NULL || game->maps->from_altitudes == NULL
      || rw_map_get_grid (source)->shape != RW_GRID_SQUARE
      || rw_map_get_layer (source, "altitude") == NULL)
    {
      g_set_error (error, RW_ERROR, RW_ERROR_USAGE,
                   _ ("This map is of another game, and cannot become a map of %s"), game->name);
      return NULL;
    }
  return game->maps->from_altitudes (mod, source, seed, error);
}
