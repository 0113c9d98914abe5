/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a ruleset needs before it is worth playing. */

#include "games/great-nations/checks/rw-gn-checks.h"

#include "features/release/rw-checklist.h"
#include "games/great-nations/rules/rw-gn-tree.h"
#include <glib/gi18n.h>

static const char *const unreachable_codes[] = { "unreachable", "obsolete-too-early", NULL };
static const char *const town_codes[] = { "no-towns", NULL };
static const char *const map_codes[] = { "generator-terrain", "never-appears", NULL };

static const RwChecklistRule rules[] = {
  { "reachable", unreachable_codes, RW_CHECKLIST_FAILED,
    N_ ("Everything can be researched or built"),
    N_ ("Not everything can be researched or built") },
  { "towns", town_codes, RW_CHECKLIST_FAILED, N_ ("Every nation has town names"),
    N_ ("A nation has no town names") },
  { "random-maps", map_codes, RW_CHECKLIST_ADVICE, N_ ("Random maps have all they need"),
    N_ ("Random maps will lack something") },
};

void
rw_gn_fill_checklist (RwMod *mod, GPtrArray *items)
{
  g_autoptr (RwGnTree) tree = rw_gn_tree_new (mod);

  if (rw_gn_tree_has_buildable (tree))
    rw_checklist_add (items, "buildings", RW_CHECKLIST_PASSED, _ ("Towns have something to build"),
                      NULL, NULL);
  else
    rw_checklist_add (items, "buildings", RW_CHECKLIST_FAILED, _ ("No building can be built"),
                      _ ("Add a building, and an invention that unlocks it."), NULL);

  if (rw_gn_count (mod, RW_GN_NATION) == 0)
    rw_checklist_add (items, "nations", RW_CHECKLIST_FAILED, _ ("No nation to play"),
                      _ ("Add at least one nation."), NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    rw_checklist_add_rule (items, mod, &rules[i]);
}
