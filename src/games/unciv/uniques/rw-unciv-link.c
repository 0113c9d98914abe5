/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/uniques/rw-unciv-link.h"

#include <string.h>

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
