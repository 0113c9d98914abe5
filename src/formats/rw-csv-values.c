/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Numbers and truth values, as spreadsheets spell them in their many languages. */

#include "formats/rw-csv.h"
#include "util/rw-error.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* Whether @text is digits in groups of three, with @mark between them and perhaps a fraction. */
static gboolean
is_grouped (const char *text, char mark)
{
  const char *p = text + strspn (text, "+-%^");
  gsize n_digits = strspn (p, "0123456789");

  if (n_digits < 1 || n_digits > 3 || *p == '0' || p[n_digits] != mark)
    return FALSE;
  for (p += n_digits; *p == mark; p += 4)
    if (strspn (p + 1, "0123456789") != 3)
      return FALSE;
  return g_ascii_tolower (*p) != 'e';
}

static void
drop_zero_fraction (GString *text)
{
  const char *point = strchr (text->str, '.');
  gsize n_zeros = point != NULL ? strspn (point + 1, "0") : 0;

  if (n_zeros > 0 && point > text->str && (point[n_zeros + 1] == '\0' || point[n_zeros + 1] == '%'))
    g_string_erase (text, point - text->str, (gssize) n_zeros + 1);
}

/* An Asian keyboard types full-width digits and signs, which lie in the order of ASCII. */
static GString *
dup_narrow (const char *cell)
{
  g_autofree char *valid = g_utf8_make_valid (cell, -1);
  GString *narrow = g_string_new (NULL);

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      g_string_append_unichar (narrow, c >= 0xff01 && c <= 0xff5e ? c - 0xff01 + '!' : c);
    }
  return narrow;
}

char *
rw_csv_read_number (const char *cell, gboolean whole, GError **error)
{
  g_autoptr (GString) text = dup_narrow (cell);
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  double number;

  g_string_replace (text, "\u2212", "-", 0);
  g_string_replace (text, "\u2019", "'", 0);
  g_string_replace (text, "\u00a0", " ", 0);
  g_string_replace (text, "\u202f", " ", 0);
  g_string_truncate (text, strlen (g_strstrip (text->str)));
  g_string_replace (text, " %", "%", 0);
  if (text->str[strspn (text->str, "0123456789+-%^.,' eE")] != '\0'
      || strpbrk (text->str, "0123456789") == NULL)
    return g_strdup (cell);

  for (const char *p = " ',."; *p != '\0'; p++)
    {
      const char mark[] = { *p, '\0' };

      if (!is_grouped (text->str, *p))
        continue;

      const char *first = strchr (text->str, *p);
      if (strchr (",.", *p) == NULL || strpbrk (first + 1, ",.") != NULL)
        g_string_replace (text, mark, "", 0);
      else if (whole)
        {
          g_set_error (error, RW_ERROR, RW_ERROR_INVALID,
                       _ ("In “%s”, the “%s” could mark thousands or a fraction. Write the whole "
                          "number without it."),
                       cell, mark);
          return NULL;
        }
      break;
    }

  g_string_replace (text, ",", ".", 0);
  drop_zero_fraction (text);
  if (strpbrk (text->str, "eE") != NULL && rw_words_to_real (text->str, &number))
    return g_strdup (rw_words_from_real (buffer, number));
  return g_strdup (text->str);
}

const char *
rw_csv_read_boolean (const char *cell)
{
  /* Each word for false is followed by the one for true. */
  static const char *const words[] = {
    "falsch", "wahr",   "faux",  "vrai",  "falso",  "verdadero", "falso",   "verdadeiro", "falso",
    "vero",   "onwaar", "waar",  "fałsz", "prawda", "nepravda",  "pravda",  "hamis",      "igaz",
    "falskt", "sant",   "falsk", "sand",  "usann",  "sann",      "epätosi", "tosi",       "yanliş",
    "doğru",  "yanlış", "doğru", "ложь",  "истина", "хибність",  "істина",  "ψευδες",     "αληθες",
  };
  g_autofree char *lower = g_utf8_strdown (cell, -1);

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_str_equal (lower, words[i]))
      return i % 2 != 0 ? "true" : "false";
  return cell;
}

static gboolean
read_real (const char *cell, double *number)
{
  g_autofree char *plain = rw_csv_read_number (cell, FALSE, NULL);

  return rw_words_to_real (plain, number);
}

/* Whether @cell is a number such as 1.125, whose one @mark has exactly three digits after it. */
static gboolean
has_two_readings (const char *cell, char mark)
{
  return is_grouped (cell, mark) && strpbrk (cell, ",.") == strrchr (cell, mark)
         && strpbrk (strrchr (cell, mark) + 1, ",.") == NULL;
}

/* Whether @cell has an exponent, and so few digits that it could be @was rounded to @now. */
static gboolean
is_rounded (const char *cell, double was, double now)
{
  const char *exponent = strpbrk (cell, "eE"), *point = strpbrk (cell, ",.");

  return exponent != NULL && point != NULL && point < exponent
         && fabs (was - now) <= 0.5
                                    * pow (10, g_ascii_strtod (exponent + 1, NULL)
                                                   - (double) (exponent - point - 1));
}

gboolean
rw_csv_check_number (const char *cell, const char *exported, char separator, GError **error)
{
  g_autoptr (GString) without_point = g_string_new (exported);
  char foreign_mark = separator == ';' ? '.' : ',';
  double was = NAN, now;

  if (!read_real (cell, &now) || (rw_words_to_real (exported, &was) && was == now))
    return TRUE;

  g_string_replace (without_point, ".", "", 0);
  if (is_grouped (exported, '.') && g_str_equal (cell, without_point->str))
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("“%s” was “%s”, and a spreadsheet may have taken the point for a mark of "
                       "thousands. Put the old value back, or write “%s.0” if you mean it."),
                    cell, exported, cell);
  if (is_rounded (cell, was, now))
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("“%s” was “%s”, and a spreadsheet may have rounded it. Write the number "
                       "with all of its digits."),
                    cell, exported);
  if (has_two_readings (cell, foreign_mark))
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("In “%s”, the “%c” could mark thousands or a fraction. Leave it out, or "
                       "write a fraction as “%s0”."),
                    cell, foreign_mark, cell);
  return TRUE;
}

gboolean
rw_csv_check_text (const char *cell, const char *exported, GError **error)
{
  double was, now;

  return g_str_equal (cell, exported) || !rw_words_to_real (exported, &was)
         || !read_real (cell, &now) || was != now
         || rw_fail (error, RW_ERROR_INVALID,
                     _ ("“%s” was “%s”, and a spreadsheet may have taken that text for a number. "
                        "Put the old text back, and format the column as text."),
                     cell, exported);
}
