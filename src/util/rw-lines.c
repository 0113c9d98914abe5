/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "util/rw-lines.h"
#include <string.h>

static gboolean
starts_line (const char *text, gsize offset)
{
  return offset == 0 || text[offset - 1] == '\n';
}

void
rw_lines_compare (const char *a, const char *b, gsize *head, gsize *tail)
{
  gsize a_length = strlen (a), b_length = strlen (b), shorter = MIN (a_length, b_length);

  for (*head = 0; *head < shorter && a[*head] == b[*head];)
    ++*head;
  while (!starts_line (a, *head))
    --*head;

  for (*tail = 0; *head + *tail < shorter && a[a_length - 1 - *tail] == b[b_length - 1 - *tail];)
    ++*tail;
  while (*tail > 0 && !(starts_line (a, a_length - *tail) && starts_line (b, b_length - *tail)))
    --*tail;
}

/* (nullable): where @lines stand in @text, if they do so once. */
static const char *
find_once (const char *text, const char *lines)
{
  const char *found = NULL;

  for (const char *at = strstr (text, lines); at != NULL; at = strstr (at + 1, lines))
    {
      if (!starts_line (text, at - text))
        continue;
      if (found != NULL)
        return NULL;
      found = at;
    }
  return found;
}

char *
rw_lines_merge (const char *base, const char *ours, const char *theirs)
{
  gsize head, tail, their_head, their_tail;

  if (g_str_equal (base, theirs))
    return g_strdup (ours);

  rw_lines_compare (base, ours, &head, &tail);
  rw_lines_compare (base, theirs, &their_head, &their_tail);

  g_autofree char *before = g_strndup (base + head, strlen (base) - head - tail);
  const char *place = head + strlen (before) <= their_head ? theirs + head
                      : tail + strlen (before) <= their_tail
                          ? theirs + strlen (theirs) - tail - strlen (before)
                      : *before != '\0' ? find_once (theirs, before)
                                        : NULL;
  if (place == NULL)
    return NULL;

  GString *merged = g_string_new_len (theirs, place - theirs);
  g_string_append_len (merged, ours + head, (gssize) (strlen (ours) - head - tail));
  g_string_append (merged, place + strlen (before));
  return g_string_free (merged, FALSE);
}
