/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/uniques/rw-unciv-filter.h"

#include <string.h>

#define AND "} {"
#define NOT "non-["

static gboolean
is_conjunction (const char *filter, gsize length)
{
  return length > 2 && filter[0] == '{' && filter[length - 1] == '}'
         && memmem (filter, length, AND, strlen (AND)) != NULL;
}

static gboolean
is_negation (const char *filter, gsize length)
{
  return length > strlen (NOT) && filter[length - 1] == ']'
         && memcmp (filter, NOT, strlen (NOT)) == 0;
}

gboolean
rw_unciv_filter_is_compound (const char *filter)
{
  gsize length = strlen (filter);

  return is_conjunction (filter, length) || is_negation (filter, length);
}

gboolean
rw_unciv_filter_foreach_leaf (const char *filter, gsize length, RwUncivLeafFunc func, gpointer data)
{
  const char *end, *joint;

  while (is_negation (filter, length))
    {
      filter += strlen (NOT);
      length -= strlen (NOT) + 1;
    }
  if (!is_conjunction (filter, length))
    return func (filter, length, data);

  /* The game splits at every joint, nested or not. So no part has one, and this recurses once. */
  end = filter + length - 1;
  for (filter++; (joint = memmem (filter, end - filter, AND, strlen (AND))) != NULL;
       filter = joint + strlen (AND))
    if (!rw_unciv_filter_foreach_leaf (filter, joint - filter, func, data))
      return FALSE;

  return rw_unciv_filter_foreach_leaf (filter, end - filter, func, data);
}
