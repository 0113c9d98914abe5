/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/games/rw-game-views.h"
#include "app/games/crossfire/rw-crossfire-views.h"
#include "app/games/ctp2/rw-ctp2-views.h"
#include "app/games/fpge/rw-fpge-views.h"
#include "app/games/great-nations/rw-gn-views.h"
#include "app/games/unciv/rw-unciv-views.h"

static const RwGameViews *const all_views[] = {
  &rw_crossfire_views, &rw_ctp2_views, &rw_fpge_views, &rw_gn_views, &rw_unciv_views, NULL,
};

const RwGameViews *
rw_game_views_find (const RwGame *game)
{
  for (guint i = 0; all_views[i] != NULL; i++)
    if (g_str_equal (all_views[i]->game, game->id))
      return all_views[i];
  return NULL;
}

gboolean
rw_mod_uses_section (RwMod *mod, const RwSection *section)
{
  const RwGameViews *views = rw_game_views_find (rw_mod_get_game (mod));

  return views == NULL || views->uses_section == NULL || views->uses_section (mod, section);
}
