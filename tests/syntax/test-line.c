/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "syntax/rw-line.h"

#include "rw-test.h"

static void
test_every_kind_of_break_ends_a_line (void)
{
  static const char text[] = "a\r\nb\rc\n\nd";
  static const gsize starts[] = { 0, 3, 5, 7, 8, 9 };
  static const gsize ends[] = { 1, 4, 6, 7, 9 };

  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++)
    {
      gsize next;

      g_assert_cmpuint (rw_line_find_start (text, ends[i]), ==, starts[i]);
      g_assert_cmpuint (rw_line_find_start_within (text, ends[i], 100), ==, starts[i]);
      g_assert_cmpuint (rw_line_find_end (text, starts[i]), ==, ends[i]);
      g_assert_cmpuint (rw_line_find_next (text, starts[i]), ==, starts[i + 1]);
      g_assert_cmpuint (rw_line_find_previous (text, starts[i]), ==, starts[MAX (i, 1) - 1]);
      g_assert_cmpuint (rw_line_measure (text, strlen (text), starts[i], &next), ==, ends[i]);
      g_assert_cmpuint (next, ==, starts[i + 1]);
    }
}

static void
test_measuring_stays_within_the_length (void)
{
  gsize next;

  g_assert_cmpuint (rw_line_measure ("ab\r\n", 3, 0, &next), ==, 2);
  g_assert_cmpuint (next, ==, 3);
  g_assert_cmpuint (rw_line_measure ("ab\r\n", 1, 0, &next), ==, 1);
  g_assert_cmpuint (next, ==, 1);
}

static void
test_a_huge_line_has_no_indent (void)
{
  g_autofree char *huge = g_strnfill (100000, ' ');
  g_autofree char *none = rw_line_dup_indent (huge, 99999);
  g_autofree char *indent = rw_line_dup_indent ("a\n \tb c", 6);

  g_assert_cmpstr (none, ==, "");
  g_assert_cmpstr (indent, ==, " \t");
}

static gboolean
starts_with_semicolon (const char *text, gsize start)
{
  return text[start] == ';';
}

static void
test_an_empty_line_ends_the_comments_above (void)
{
  static const char text[] = "; file\n\n; one\n; two\nrecord\nother\n";

  g_assert_cmpuint (rw_line_find_comments_above (text, 20, starts_with_semicolon), ==, 8);
  g_assert_cmpuint (rw_line_find_comments_above (text, 27, starts_with_semicolon), ==, 27);
  g_assert_cmpuint (rw_line_find_comments_above (text, 7, starts_with_semicolon), ==, 0);
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/syntax/line/every-kind-of-break-ends-a-line",
                   test_every_kind_of_break_ends_a_line);
  g_test_add_func ("/syntax/line/measuring-stays-within-the-length",
                   test_measuring_stays_within_the_length);
  g_test_add_func ("/syntax/line/a-huge-line-has-no-indent", test_a_huge_line_has_no_indent);
  g_test_add_func ("/syntax/line/an-empty-line-ends-the-comments-above",
                   test_an_empty_line_ends_the_comments_above);
  return g_test_run ();
}
