/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/fpge/rw-fpge.h"

static gboolean
detect (RwFolder *folder)
{
  return FALSE;
}

const RwGame rw_game_fpge = {
  .id = "fpge",
  .name = "Panzer General",
  .schema = "/io/github/rulewright/Rulewright/schemas/fpge.xml",
  .detect = detect,
};
