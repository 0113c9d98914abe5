/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "util/rw-words.h"
#include <errno.h>
#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define MAX_LENGTH G_N_ELEMENTS (((RwNearest *) NULL)->word)

char *
rw_words_fold (const char *text)
{
  if (g_str_is_ascii (text) || !g_utf8_validate (text, -1, NULL))
    return g_ascii_strdown (text, -1);

  g_autofree char *folded = g_utf8_casefold (text, -1);
  return g_utf8_normalize (folded, -1, G_NORMALIZE_DEFAULT_COMPOSE);
}

/* Returns the number of characters, or 0 if there are too many or @text is no UTF-8. */
static guint
lower_characters (const char *text, gunichar *out)
{
  guint length = 0;

  for (const char *p = text; *p != '\0'; p = (guint8) *p < 128 ? p + 1 : g_utf8_next_char (p))
    {
      if (length == MAX_LENGTH)
        return 0;
      if ((guint8) *p < 128)
        out[length++] = *p >= 'A' && *p <= 'Z' ? *p - 'A' + 'a' : *p;
      else if (g_unichar_validate (g_utf8_get_char_validated (p, -1)))
        out[length++] = g_unichar_tolower (g_utf8_get_char (p));
      else
        return 0;
    }
  return length;
}

void
rw_nearest_init (RwNearest *self, const char *word)
{
  self->best = NULL;
  self->length = lower_characters (word, self->word);
  /* The distance that a candidate has to beat: about a typo to every three letters. */
  self->distance = 1 + CLAMP ((self->length + 1) / 3, 1, 4);
}

/* Edit distance, in which swapping two neighbours is one typo. Gives up at @bound. */
static guint
measure_distance (const gunichar *a, guint n_a, const gunichar *b, guint n_b, guint bound)
{
  guint8 rows[3][MAX_LENGTH + 1] = { 0 };

  for (guint j = 0; j <= n_b; j++)
    rows[0][j] = j;

  for (guint i = 1; i <= n_a; i++)
    {
      guint8 *row = rows[i % 3];
      const guint8 *above = rows[(i - 1) % 3], *two_above = rows[(i + 1) % 3];
      guint least = row[0] = i;

      for (guint j = 1; j <= n_b; j++)
        {
          guint cost = MIN (MIN (above[j], row[j - 1]) + 1, above[j - 1] + (a[i - 1] != b[j - 1]));

          if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
            cost = MIN (cost, two_above[j - 2] + 1U);
          row[j] = cost;
          least = MIN (least, cost);
        }
      if (least >= bound)
        return bound;
    }
  return rows[n_a % 3][n_b];
}

void
rw_nearest_consider (RwNearest *self, const char *candidate)
{
  gunichar other[MAX_LENGTH];
  guint length = lower_characters (candidate, other);

  if (self->length == 0 || length == 0
      || (guint) ABS ((int) length - (int) self->length) >= self->distance)
    return;

  /* Names in one mod often share their start or end, which adds nothing to the distance. */
  guint shorter = MIN (length, self->length), head = 0, tail = 0;
  while (head < shorter && self->word[head] == other[head])
    head++;
  while (head + tail < shorter && self->word[self->length - 1 - tail] == other[length - 1 - tail])
    tail++;

  guint distance = measure_distance (self->word + head, self->length - head - tail, other + head,
                                     length - head - tail, self->distance);
  if (distance < self->distance && distance < MAX (length, self->length))
    {
      self->distance = distance;
      self->best = candidate;
    }
}

gboolean
rw_words_to_integer (const char *text, gint64 *number)
{
  char *end;

  if (!g_ascii_isdigit (text[*text == '+' || *text == '-']))
    return FALSE;
  errno = 0;
  *number = g_ascii_strtoll (text, &end, 10);
  return *end == '\0' && errno == 0;
}

gboolean
rw_words_to_real (const char *text, double *number)
{
  char *end;

  if (*text == '\0' || text[strspn (text, "0123456789+-.eE")] != '\0')
    return FALSE;
  *number = g_ascii_strtod (text, &end);
  return *end == '\0' && isfinite (*number);
}

const char *
rw_words_from_real (char buffer[G_ASCII_DTOSTR_BUF_SIZE], double number)
{
  static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_ascii_formatd (buffer, G_ASCII_DTOSTR_BUF_SIZE, formats[i], number == 0 ? 0 : number);
      if (g_ascii_strtod (buffer, NULL) == number)
        break;
    }

  /* Not every game reads an exponent, so a small number is written out where that fits. */
  for (int digits = 5; strstr (buffer, "e-") != NULL && digits <= 30; digits++)
    {
      char format[8], plain[G_ASCII_DTOSTR_BUF_SIZE];

      g_snprintf (format, sizeof format, "%%.%df", digits);
      if (g_ascii_strtod (g_ascii_formatd (plain, sizeof plain, format, number), NULL) == number)
        memcpy (buffer, plain, sizeof plain);
    }
  return buffer;
}

char *
rw_words_dup_noun (const char *label)
{
  /* Translators: "yes" if the name of a kind, such as “Building”, loses its capital in the middle
   * of a sentence; "no" if it keeps it. */
  gboolean lower = g_str_equal (C_ ("lower-case nouns", "yes"), "yes");

  return lower ? g_utf8_strdown (label, -1) : g_strdup (label);
}

void
rw_words_append_item (GString *list, const char *item)
{
  if (list->len > 0)
    g_string_append (list, ", ");
  g_string_append (list, item);
}

char *
rw_words_describe_rest (guint count)
{
  return g_strdup_printf (ngettext ("and %u more", "and %u more", count), count);
}

GStrv
rw_words_split_items (const char *text, const char *separators)
{
  g_auto (GStrv) parts = g_strsplit_set (text, separators, -1);
  g_autoptr (GStrvBuilder) items = g_strv_builder_new ();

  for (guint i = 0; parts[i] != NULL; i++)
    if (*g_strstrip (parts[i]) != '\0')
      g_strv_builder_add (items, parts[i]);
  return g_strv_builder_end (items);
}

gboolean
rw_words_hold (const char *text, const char *folded_part)
{
  g_autofree char *folded = rw_words_fold (text);

  return strstr (folded, folded_part) != NULL;
}
