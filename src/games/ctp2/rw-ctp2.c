/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/rw-ctp2.h"

static gboolean
detect (RwFolder *folder)
{
  return FALSE;
}

const RwGame rw_game_ctp2 = {
  .id = "ctp2",
  .name = "Call to Power 2",
  .schema = "/io/github/rulewright/Rulewright/schemas/ctp2.xml",
  .detect = detect,
};
