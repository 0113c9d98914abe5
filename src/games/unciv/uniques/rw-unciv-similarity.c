/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The game's own measure of how similar two texts are, by which it hints at misspellings. */

#include "games/unciv/uniques/rw-unciv-similarity.h"

#include "util/rw-words.h"

#define THRESHOLD 0.15
/* No name or template is this long, so a longer text is like none of them. */
#define MAX_LENGTH 320

/* How far after @from the next @wanted stands, or -1. */
static int
find_ahead (const gunichar *from, gunichar wanted)
{
  for (int i = 0; from[i] != 0; i++)
    if (from[i] == wanted)
      return i;
  return -1;
}

/* Gives up, with a result above @limit, as soon as that is passed. */
static int
measure (const char *first, const char *second, int limit)
{
  glong m, n, i = 0, j = 0;
  g_autofree gunichar *a = g_utf8_to_ucs4_fast (first, -1, &m);
  g_autofree gunichar *b = g_utf8_to_ucs4_fast (second, -1, &n);
  int distance = 0;

  for (; i < m && j < n && distance <= limit; i++, j++)
    {
      int in_a = find_ahead (a + i, b[j]);
      int in_b = find_ahead (b + j, a[i]);

      if ((in_a < 0 && in_b < 0) || g_unichar_tolower (a[i]) == g_unichar_tolower (b[j]))
        distance += a[i] != b[j];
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
  return distance + (int) (m - i + n - j) / 2;
}

/* The number of characters, or 0 if there are too many. A file's name may be no UTF-8, which gives
 * 0 too. */
static int
count_characters (const char *text)
{
  gboolean readable = strnlen (text, 4 * (gsize) MAX_LENGTH + 1) <= 4 * (gsize) MAX_LENGTH
                      && g_utf8_validate (text, -1, NULL);

  return readable && g_utf8_strlen (text, -1) <= MAX_LENGTH ? (int) g_utf8_strlen (text, -1) : 0;
}

double
rw_unciv_measure_distance (const char *a, const char *b)
{
  int m = count_characters (a), n = count_characters (b);
  double mean = (m + n) / 2.0;
  int limit = (int) (THRESHOLD * mean + 1e-9);

  if (m == 0 || n == 0 || ABS (m - n) / 2 > limit)
    return -1;

  g_autofree char *a_reversed = g_utf8_strreverse (a, -1);
  g_autofree char *b_reversed = g_utf8_strreverse (b, -1);
  int forwards = measure (a, b, limit);
  int backwards = measure (a_reversed, b_reversed, limit);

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
