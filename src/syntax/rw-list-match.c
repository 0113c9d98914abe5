/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "syntax/rw-list-match.h"

/* Aligning takes quadratic time, so longer runs of changed items are compared place by place. */
#define MAX_ALIGNED 500

/* Matches the longest common subsequence of two runs of items. @base is the index of old[0]. */
static void
align (RwValue *const *old, guint n_old, RwValue *const *new, guint n_new, guint base,
       RwItemSource *sources)
{
  gsize width = n_new + 1;
  g_autofree guint16 *lengths = g_new0 (guint16, (n_old + 1) * width);

  for (gsize i = n_old; i-- > 0;)
    for (gsize j = n_new; j-- > 0;)
      lengths[i * width + j] = rw_value_equal (old[i], new[j])
                                   ? lengths[(i + 1) * width + j + 1] + 1
                                   : MAX (lengths[(i + 1) * width + j], lengths[i * width + j + 1]);

  for (guint i = 0, j = 0; i < n_old && j < n_new;)
    {
      if (rw_value_equal (old[i], new[j]))
        sources[j++].index = base + i++;
      else if (lengths[(i + 1) * width + j] >= lengths[i * width + j + 1])
        i++;
      else
        j++;
    }
}

static void
match_moved (const RwValue *old, const RwValue *new, RwItemSource *sources, gboolean *taken)
{
  for (guint j = 0; j < new->n_children; j++)
    for (guint i = 0; i < old->n_children && sources[j].index == RW_NEW_ITEM; i++)
      if (!taken[i] && rw_value_equal (old->children[i], new->children[j]))
        {
          sources[j] = (RwItemSource){ .index = i, .moved = TRUE };
          taken[i] = TRUE;
        }
}

/* A new item in the place of one that has gone is that one, changed. */
static void
match_changed (guint n_old, guint n_new, RwItemSource *sources, gboolean *taken)
{
  guint next = 0;

  for (guint j = 0; j < n_new; j++)
    {
      if (sources[j].index == RW_NEW_ITEM && next < n_old && !taken[next])
        {
          sources[j].index = next;
          taken[next] = TRUE;
        }
      if (sources[j].index != RW_NEW_ITEM && !sources[j].moved)
        next = sources[j].index + 1;
    }
}

RwItemSource *
rw_match_lists (const RwValue *old, const RwValue *new, gboolean *taken)
{
  guint n_old = old->n_children;
  guint n_new = new->n_children;
  RwItemSource *sources = g_new0 (RwItemSource, n_new + 1);
  guint head, tail;

  rw_value_diff_lists (old, new, &head, &tail);
  for (guint j = 0; j < n_new; j++)
    sources[j].index = j < head ? j : j >= n_new - tail ? j + n_old - n_new : RW_NEW_ITEM;

  /* The numbers of a colour mean something by their places alone. */
  gboolean is_colour = new->field->type == RW_FIELD_COLOUR;
  gboolean aligned = !is_colour && MIN (n_old, n_new) > head + tail
                     && MAX (n_old, n_new) - head - tail <= MAX_ALIGNED;

  if (aligned)
    align (old->children + head, n_old - head - tail, new->children + head, n_new - head - tail,
           head, sources + head);

  for (guint j = 0; j < n_new; j++)
    if (sources[j].index != RW_NEW_ITEM)
      taken[sources[j].index] = TRUE;

  if (aligned)
    match_moved (old, new, sources, taken);
  match_changed (n_old, n_new, sources, taken);
  return sources;
}
