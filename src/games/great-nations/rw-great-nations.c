/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/rw-great-nations.h"

static gboolean
detect (RwFolder *folder)
{
  return FALSE;
}

const RwGame rw_game_great_nations = {
  .id = "great-nations",
  .name = "Great Nations",
  .schema = "/io/github/rulewright/Rulewright/schemas/great-nations.xml",
  .detect = detect,
};
