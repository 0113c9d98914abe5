/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The game's own measure of how similar two texts are, by which it hints at misspellings. */

#include "games/unciv/uniques/rw-unciv-similarity.h"

#include "util/rw-words.h"

#define THRESHOLD 0.15
/* No name or template is this long, so a longer text is like none of them. */
#define MAX_LENGTH 320

/* A text that can be read from either end. */
typedef struct
{
  const gunichar *first;
  int step;
  int length;
} Sequence;

static gunichar
get_char (const Sequence *sequence, int index)
{
  return sequence->first[(gssize) index * sequence->step];
}

/* How far after @from the next @wanted stands, or -1. */
static int
find_ahead (const Sequence *sequence, int from, gunichar wanted)
{
  for (int i = from; i < sequence->length; i++)
    if (get_char (sequence, i) == wanted)
      return i - from;

  return -1;
}

/* Gives up, with a result above @limit, as soon as that is passed. */
static int
measure (const Sequence *a, const Sequence *b, int limit)
{
  int distance = 0, i = 0, j = 0;

  for (; i < a->length && j < b->length && distance <= limit; i++, j++)
    {
      int in_a, in_b;

      if (get_char (a, i) == get_char (b, j))
        continue;

      in_a = find_ahead (a, i, get_char (b, j));
      in_b = find_ahead (b, j, get_char (a, i));
      if ((in_a < 0 && in_b < 0)
          || g_unichar_tolower (get_char (a, i)) == g_unichar_tolower (get_char (b, j)))
        distance++;
      else if (in_b < 0 || (in_a >= 0 && in_a < in_b))
        {
          distance += in_a;
          i += in_a;
        }
      else
        {
          distance += in_b;
          j += in_b;
        }
    }

  return distance + (a->length - i + b->length - j) / 2;
}

/* Returns the number of characters, or 0 if there are too many. A file's name may be no UTF-8,
 * which gives 0 too. */
static int
decode (const char *text, gunichar characters[MAX_LENGTH])
{
  int length = 0;

  for (; *text != '\0' && length < MAX_LENGTH; text = g_utf8_next_char (text))
    if ((guchar) *text < 0x80)
      characters[length++] = (gunichar) *text;
    else if (g_unichar_validate (g_utf8_get_char_validated (text, -1)))
      characters[length++] = g_utf8_get_char (text);
    else
      return 0;

  return *text == '\0' ? length : 0;
}

double
rw_unciv_measure_distance (const char *a, const char *b)
{
  gunichar first[MAX_LENGTH], second[MAX_LENGTH];
  int m = decode (a, first), n = decode (b, second);
  double mean = (m + n) / 2.0;
  int limit = (int) (THRESHOLD * mean + 1e-9);
  int forwards, backwards;

  if (m == 0 || n == 0 || ABS (m - n) / 2 > limit)
    return -1;

  forwards = measure (&(Sequence){ first, 1, m }, &(Sequence){ second, 1, n }, limit);
  backwards =
      measure (&(Sequence){ first + m - 1, -1, m }, &(Sequence){ second + n - 1, -1, n }, limit);

  return MIN (forwards, backwards) <= limit ? MIN (forwards, backwards) / mean : -1;
}

const char *
rw_unciv_find_similar (const char *text, const char *const *candidates)
{
  const char *best = NULL;
  double least = G_MAXDOUBLE;

  for (; *candidates != NULL; candidates++)
    {
      double distance = rw_unciv_measure_distance (text, *candidates);

      if (distance >= 0 && distance < least && !g_str_equal (text, *candidates))
        {
          least = distance;
          best = *candidates;
        }
    }

  return best;
}

const RwUncivTemplate *
rw_unciv_find_similar_template (const char *shape, gboolean modifier)
{
  guint n_templates;
  const RwUncivTemplate *templates =
      rw_unciv_vocabulary_list (rw_unciv_vocabulary_get (), &n_templates);
  const RwUncivTemplate *best = NULL;
  gsize length = strlen (shape);
  double least = G_MAXDOUBLE;

  for (const RwUncivTemplate *candidate = templates; candidate < templates + n_templates;
       candidate++)
    {
      gsize other = strlen (candidate->shape);

      /* Lengths this far apart are never similar, and most are. */
      if (candidate->status == RW_UNCIV_STATUS_REMOVED
          || 2 * MAX (length, other) > 3 * MIN (length, other) + 3
          || (modifier && !(candidate->targets & RW_UNCIV_MODIFIER_TARGETS)))
        continue;

      double distance = rw_unciv_measure_distance (shape, candidate->shape);
      if (distance >= 0 && distance < least)
        {
          least = distance;
          best = candidate;
        }
    }

  return best;
}

gboolean
rw_unciv_mod_filter_matches (const char *filter, const char *name)
{
  gsize length = strlen (filter);

  if (length < 3 || filter[0] != '*' || filter[length - 1] != '*')
    return g_str_equal (filter, name);

  g_autofree char *inner = g_strndup (filter + 1, length - 2);
  g_autofree char *part = rw_words_fold (inner);
  g_autofree char *folded = rw_words_fold (name);

  return strstr (folded, part) != NULL;
}
