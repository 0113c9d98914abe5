/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rw-test.h"
#include "util/rw-lines.h"

static void
test_compare (void)
{
  gsize head, tail;

  rw_lines_compare ("a\nbb\nc\n", "a\nbxb\nc\n", &head, &tail);
  g_assert_cmpuint (head, ==, 2);
  g_assert_cmpuint (tail, ==, 2);

  rw_lines_compare ("a\na\n", "a\na\na\n", &head, &tail);
  g_assert_cmpuint (head, ==, 4);
  g_assert_cmpuint (tail, ==, 0);
}

static void
test_merge (void)
{
  static const struct
  {
    const char *base, *ours, *theirs, *merged;
  } cases[] = {
    { "a\nb\nc\n", "a\nB\nc\n", "a\nb\nc\n", "a\nB\nc\n" },
    { "a\nb\nc\n", "a\nB\nc\n", "a\nb\nC\nd\n", "a\nB\nC\nd\n" },
    { "a\nb\nc\n", "a\nB\nc\n", "z\nA\nb\nc\n", "z\nA\nB\nc\n" },
    { "a\nb\nc\n", "a\nB\nc\n", "Ab\nb\nC\n", "Ab\nB\nC\n" },
    { "a\nb\nc", "a\nb\nc!", "A\nb\nc", "A\nb\nc!" },
    { "a\nb\nc\n", "a\nnew\nb\nc\n", "a\nb\nC\n", "a\nnew\nb\nC\n" },
    { "a\nb\nc\n", "a\nB\nc\n", "a\nb2\nc\n", NULL },
    { "a\nb\nc\n", "a\nB\nc\n", "A\nb\nb\nC\n", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *merged = rw_lines_merge (cases[i].base, cases[i].ours, cases[i].theirs);

      g_assert_cmpstr (merged, ==, cases[i].merged);
    }
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/lines/compare", test_compare);
  g_test_add_func ("/lines/merge", test_merge);
  return g_test_run ();
}
