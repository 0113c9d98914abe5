/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/uniques/rw-unciv-filter.h"

#include "games/unciv/uniques/rw-unciv-unique.h"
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

GStrv
rw_unciv_filter_split (const char *filter, gboolean *negated)
{
  if (!rw_unciv_filter_is_compound (filter))
    return NULL;

  *negated = filter[0] != '{';

  const char *start = filter + (*negated ? strlen (NOT) : 1);
  g_autofree char *inner = g_strndup (start, strlen (start) - 1);

  return *negated ? g_strdupv ((char *[]){ inner, NULL }) : g_strsplit (inner, AND, -1);
}

static void
add_leaves (GArray *leaves, const char *whole, const char *filter, gsize length)
{
  const char *end, *joint;

  while (is_negation (filter, length))
    {
      filter += strlen (NOT);
      length -= strlen (NOT) + 1;
    }
  if (!is_conjunction (filter, length))
    {
      rw_unciv_parts_add (leaves, whole, filter - whole, length);
      return;
    }

  /* The game splits at every joint, nested or not. So no part has one, and this recurses once. */
  end = filter + length - 1;
  for (filter++; (joint = memmem (filter, end - filter, AND, strlen (AND))) != NULL;
       filter = joint + strlen (AND))
    add_leaves (leaves, whole, filter, joint - filter);
  add_leaves (leaves, whole, filter, end - filter);
}

GArray *
rw_unciv_filter_list_leaves (const char *filter)
{
  GArray *leaves = rw_unciv_parts_new ();

  add_leaves (leaves, filter, filter, strlen (filter));
  return leaves;
}
