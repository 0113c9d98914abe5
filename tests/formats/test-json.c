/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/rw-json.h"
#include "rw-test.h"

static void
test_one_value (void)
{
  static const char *const sound[] = { " [1, {\"a\": []}]\r\n", "[\"] /* # ' \\\" [\"]", "['a]']" };
  static const char *const unsound[] = { "", "[", "[2] [3]", "{} x", "-1{}", "[1 /* \" */]" };

  for (gsize i = 0; i < G_N_ELEMENTS (sound); i++)
    {
      g_autoptr (JsonNode) node = rw_json_parse (sound[i]);

      g_assert_nonnull (node);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (unsound); i++)
    g_assert_null (rw_json_parse (unsound[i]));
}

static void
test_quote_hides_no_nesting (void)
{
  g_autofree char *opening = g_strnfill (100, '[');
  g_autofree char *closing = g_strnfill (100, ']');
  g_autofree char *text = g_strconcat ("['\"', ", opening, closing, "]", NULL);

  g_assert_null (rw_json_parse (text));
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/json/one-value", test_one_value);
  g_test_add_func ("/json/quote-hides-no-nesting", test_quote_hides_no_nesting);
  return g_test_run ();
}
