/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "syntax/rw-list-match.h"

/* Aligning takes quadratic time, so longer runs of changed items are compared place by place. */
#define MAX_ALIGNED 500

/* Matches the longest common subsequence of two runs of items. @base is the index of old[0]. */
static void
align (RwValue *const *old, guint n_old, RwValue *const *new, guint n_new, guint base,
       guint *sources)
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
        sources[j++] = base + i++;
      else if (lengths[(i + 1) * width + j] >= lengths[i * width + j + 1])
        i++;
      else
        j++;
    }
}

static void
match_moved (RwListMatch *self, const RwValue *old, const RwValue *new)
{
  for (guint j = 0; j < new->n_children; j++)
    for (guint i = 0; i < old->n_children && self->sources[j] == RW_NEW_ITEM; i++)
      if (!self->taken[i] && rw_value_equal (old->children[i], new->children[j]))
        {
          self->sources[j] = i;
          self->moves[j] = self->taken[i] = TRUE;
        }
}

/* A new item in the place of one that has gone is that one, changed. */
static void
match_changed (RwListMatch *self, guint n_old, guint n_new)
{
  guint next = 0;

  for (guint j = 0; j < n_new; j++)
    {
      if (self->sources[j] == RW_NEW_ITEM && next < n_old && !self->taken[next])
        {
          self->sources[j] = next;
          self->taken[next] = TRUE;
        }
      if (self->sources[j] != RW_NEW_ITEM && !self->moves[j])
        next = self->sources[j] + 1;
    }
}

void
rw_list_match_init (RwListMatch *self, const RwValue *old, const RwValue *new)
{
  guint n_old = old->n_children;
  guint n_new = new->n_children;
  guint head, tail;

  *self = (RwListMatch){
    .sources = g_new0 (guint, n_new + 1),
    .moves = g_new0 (gboolean, n_new + 1),
    .taken = g_new0 (gboolean, n_old + 1),
  };

  rw_value_diff_lists (old, new, &head, &tail);
  for (guint j = 0; j < n_new; j++)
    self->sources[j] = j < head ? j : j >= n_new - tail ? j + n_old - n_new : RW_NEW_ITEM;

  /* The numbers of a colour mean something by their places alone. */
  gboolean is_colour = new->field->type == RW_FIELD_COLOUR;
  gboolean aligned = !is_colour && MIN (n_old, n_new) > head + tail
                     && MAX (n_old, n_new) - head - tail <= MAX_ALIGNED;

  if (aligned)
    align (old->children + head, n_old - head - tail, new->children + head, n_new - head - tail,
           head, self->sources + head);

  for (guint j = 0; j < n_new; j++)
    if (self->sources[j] != RW_NEW_ITEM)
      self->taken[self->sources[j]] = TRUE;

  if (aligned)
    match_moved (self, old, new);
  match_changed (self, n_old, n_new);
}

void
rw_list_match_clear (RwListMatch *self)
{
  g_free (self->sources);
  g_free (self->moves);
  g_free (self->taken);
}
