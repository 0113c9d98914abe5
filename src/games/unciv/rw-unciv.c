/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/rw-unciv.h"

static gboolean
detect (RwFolder *folder)
{
  return FALSE;
}

const RwGame rw_game_unciv = {
  .id = "unciv",
  .name = "Unciv",
  .schema = "/io/github/rulewright/Rulewright/schemas/unciv.xml",
  .detect = detect,
};
