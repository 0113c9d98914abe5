/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/uniques/rw-unciv-sentence.h"

#include <string.h>

const RwUncivSentence rw_unciv_countables[] = {
  { "[] Per Turn", { "stat/resource" } },
  { "[] Cities", { "cityFilter" } },
  { "[] Units", { "mapUnitFilter" } },
  { "Carried [] units", { "mapUnitFilter" } },
  { "[] Buildings", { "buildingFilter" } },
  { "[] Buildings by [] Civilizations", { "buildingFilter", "civFilter" } },
  { "[] Cities of [] Civilizations", { "cityFilter", "civFilter" } },
  { "Adopted [] Policies", { "policyFilter" } },
  { "Adopted [] Policies by [] Civilizations", { "policyFilter", "civFilter" } },
  { "Researched [] Technologies", { "techFilter" } },
  { "Remaining [] Civilizations", { "civFilter" } },
  { "Worked [] Tiles in this city", { "tileFilter" } },
  { "Worked [] Tiles", { "tileFilter" } },
  { "Owned [] Tiles", { "tileFilter" } },
  { "[] Tiles", { "tileFilter" } },
  { "[] resource of [] Civilizations", { "resourceFilter", "civFilter" } },
  { "Speed modifier for []", { "stat" } },
  { NULL },
};

const RwUncivSentence rw_unciv_milestones[] = {
  { "Destroy all players" },
  { "Capture all capitals" },
  { "Become the world religion" },
  { "Win diplomatic vote" },
  { "Have highest score after max turns" },
  { "Build []", { "buildingName" } },
  { "Anyone should build []", { "buildingName" } },
  { "Add all [] in capital", { "comment" } },
  { "Complete [] Policy branches", { "amount" } },
  { "Have more [] than each player's []", { "countable", "countable" } },
  { NULL },
};

const RwUncivCategory rw_unciv_categories[] = {
  { "Building", RW_UNCIV_BUILDINGS },
  { "Wonder", RW_UNCIV_BUILDINGS },
  { "Resource", RW_UNCIV_RESOURCES },
  { "Terrain", RW_UNCIV_TERRAINS },
  { "Improvement", RW_UNCIV_IMPROVEMENTS },
  { "Unit", RW_UNCIV_UNITS },
  { "UnitType", RW_UNCIV_UNIT_TYPES },
  { "UnitNameGroup", RW_UNCIV_NAME_GROUPS },
  { "Nation", RW_UNCIV_NATIONS },
  { "Technology", RW_UNCIV_TECHS },
  { "Promotion", RW_UNCIV_PROMOTIONS },
  { "Policy", RW_UNCIV_POLICIES },
  { "Belief", RW_UNCIV_BELIEFS },
  { "Tutorial", RW_UNCIV_TUTORIALS },
  { "Difficulty", RW_UNCIV_DIFFICULTIES },
  { "Era", RW_UNCIV_ERAS },
  { "Speed", RW_UNCIV_SPEEDS },
  { "Victory", RW_UNCIV_VICTORIES },
  { NULL },
};

const RwUncivSentence *
rw_unciv_sentence_find (const RwUncivSentence *table, const char *shape)
{
  for (; table->shape != NULL; table++)
    if (g_str_equal (table->shape, shape))
      return table;

  return NULL;
}

gboolean
rw_unciv_link_is_internal (const char *link)
{
  const char *slash = strchr (link, '/');

  return slash != NULL && slash > link && slash[1] != '\0' && strchr (slash + 1, '/') == NULL;
}

const RwUncivCategory *
rw_unciv_link_find_category (const char *link)
{
  gsize length = strcspn (link, "/");

  if (!rw_unciv_link_is_internal (link))
    return NULL;

  for (const RwUncivCategory *category = rw_unciv_categories; category->name != NULL; category++)
    if (strncmp (category->name, link, length) == 0 && category->name[length] == '\0')
      return category;

  return NULL;
}
