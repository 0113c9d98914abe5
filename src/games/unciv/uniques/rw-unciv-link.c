/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/uniques/rw-unciv-link.h"

#include "model/rw-mod.h"
#include "util/rw-data.h"
#include <string.h>

gboolean
rw_unciv_link_is_internal (const char *link)
{
  const char *slash = strchr (link, '/');

  return slash != NULL && slash > link && slash[1] != '\0' && strchr (slash + 1, '/') == NULL;
}

const RwKind *
rw_unciv_link_find_kind (const char *link)
{
  g_autofree char *category = g_strndup (link, strcspn (link, "/"));

  if (!rw_unciv_link_is_internal (link))
    return NULL;
  for (const GStrv *row = rw_data_get_rows ("unciv/words.txt", "categories"); *row != NULL; row++)
    {
      g_autofree char *label = g_strjoinv (" ", *row + 2);

      if (g_str_equal ((*row)[0], category) || g_str_equal (label, category))
        return rw_schema_find_kind (rw_unciv_get_schema (), (*row)[1]);
    }
  return NULL;
}

RwEntity *
rw_unciv_link_find_entity (RwMod *mod, const char *link)
{
  const RwKind *kind = rw_unciv_link_find_kind (link);

  return kind != NULL ? rw_mod_lookup (mod, kind->bit, link + strcspn (link, "/") + 1) : NULL;
}
