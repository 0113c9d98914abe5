/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/crossfire/rw-crossfire.h"

static gboolean
detect (RwFolder *folder)
{
  return FALSE;
}

const RwGame rw_game_crossfire = {
  .id = "crossfire",
  .name = "Crossfire",
  .schema = "/io/github/rulewright/Rulewright/schemas/crossfire.xml",
  .detect = detect,
};
