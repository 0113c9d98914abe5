/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/rules/rw-unciv-dialect.h"

#include "support/rw-test.h"

static void
describe (GString *out, const RwNode *node)
{
  if (node->key != NULL)
    g_string_append_printf (out, "%s=", node->key);

  if (!rw_node_is_container (node))
    {
      g_string_append_printf (out, node->type == RW_NODE_STRING ? "'%s'" : "%s", node->text);
      return;
    }

  g_string_append_c (out, node->type == RW_NODE_LIST ? '[' : '{');
  for (const RwNode *child = node->first; child != NULL; child = child->next)
    {
      describe (out, child);
      g_string_append (out, child->next != NULL ? " " : "");
    }
  g_string_append_c (out, node->type == RW_NODE_LIST ? ']' : '}');
}

/* (transfer full): the tree of @text, and the text with all its repairs made. */
static char *
parse (const char *text, guint *n_faults, GString *repaired)
{
  g_auto (RwParser) parser = { 0 };
  GString *out = g_string_new (NULL);

  rw_parser_init (&parser, &rw_unciv_dialect, text, strlen (text));

  const RwNode *root = rw_parser_read (&parser);

  if (root != NULL)
    describe (out, root);

  *n_faults = parser.faults->len;
  for (guint i = *n_faults; repaired != NULL && i-- > 0;)
    {
      const RwFault *fault = &g_array_index (parser.faults, RwFault, i);

      if (fault->repair != NULL)
        g_string_insert (g_string_erase (repaired, fault->offset, fault->length), fault->offset,
                         fault->repair);
    }

  return g_string_free (out, FALSE);
}

static void
test_reads_what_the_game_reads (void)
{
  static const char *const cases[][2] = {
    { "[1,2,]", "[1 2]" },
    { "[,1,2]", "[1 2]" },
    { "[1\n2]", "[1 2]" },
    { "[1\r,2]", "[1 2]" },
    { "[,]", "[]" },
    { "[1]/", "[1]" },
    { "// a\n/* b */ [1 /* c */, 2 // d\n]", "[1 2]" },
    { "[1 // a\r2\n]", "[1]" },
    { "{a:http://x\n}", "{a='http:'}" },
    { "{a:\nb:1}", "{a='b:1'}" },
    { "{a:}", "{a=''}" },
    { "{a b,[c] : it's \"so\" }", "{a b,[c]='it's \"so\"'}" },
    { "[+5, 007, .5, 5., 1e3, true, null]", "[+5 007 .5 5. 1e3 true null]" },
    { "[True, 1f, 0x10, ., 1e, 9223372036854775808]",
      "['True' '1f' '0x10' '.' '1e' '9223372036854775808']" },
    { "[\"a\\u0062\\n\\/\", \"\\ud83d\\ude00\", a\\tb, \"raw\nbreak\"]",
      "['ab\n/' '😀' 'a\tb' 'raw\nbreak']" },
    { "[\"a “b” c\"]", "['a “b” c']" },
    { "[{a:1,\n{\"b\":2}]", "[{a=1 {\"b\"=2}]" },
    { " // nothing", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      guint n_faults;
      g_autofree char *tree = parse (cases[i][0], &n_faults, NULL);

      g_assert_cmpstr (tree, ==, cases[i][1]);
      g_assert_cmpuint (n_faults, ==, 0);
    }
}

static void
test_one_slip_is_one_fault_with_a_repair (void)
{
  static const char *const cases[][2] = {
    { "[1,,2]", "[1 2]" },
    { "[\"a\"\n,\n]", "['a']" },
    { "[\"a\" \"b\"]", "['a' 'b']" },
    { "[{a:1} {a:2}]", "[{a=1} {a=2}]" },
    { "{\"a\":\"x\" \"b\":2}", "{a='x' b=2}" },
    { "{\"a\":1 \"b\":[2]}", "{a=1 b=[2]}" },
    { "{\"a\":\"x\"; \"b\":2}", "{a='x' b=2}" },
    { "{\"a\" = 1, \"b\":2}", "{a=1 b=2}" },
    { "{\"a\" \"x\", \"b\":2}", "{a='x' b=2}" },
    { "{\"a: 1, \"b\":2}", "{a=1 b=2}" },
    { "{\"a\":\"x,\n\"b\":2}", "{a='x' b=2}" },
    { "{\"a\":[\"[x] y],\n\"b\":2}", "{a=['[x] y'] b=2}" },
    { "{\"a\":\"x”,\n\"b\":2}", "{a='x' b=2}" },
    { "{“a”: “x, y”, “b”: 2}", "{a='x, y' b=2}" },
    { "{\"a\":\"say \"hi\" now\",\n\"b\":2}", "{a='say \"hi\" now' b=2}" },
    { "[\"it\\'s\"]", "['it's']" },
    { "{\n\u00a0\u00a0\"a\":1}", "{a=1}" },
    { "{\"a\":\"x\", # note\n\"b\":2}", "{a='x' b=2}" },
    { "[\r// note\r1]", "[1]" },
    { "[\n{\n\"a\":1,\n{\n\"a\":2\n}\n]", "[{a=1} {a=2}]" },
    { "[{\"a\":[\"x\",\n\"b\":2}]", "[{a=['x'] b=2}]" },
    { "[{\"a\":[\"x\"},{\"a\":2}]", "[{a=['x']} {a=2}]" },
    { "[{\"a\":[1]],\"b\":2\n}]", "[{a=[1] b=2}]" },
    { "[{\"a\":1}},{\"a\":2}]", "[{a=1} {a=2}]" },
    { "[{\"a\":1}],\n{\"a\":2}]", "[{a=1} {a=2}]" },
    { "[{\"a\":1},\n\"name\":\"x\"}]", "[{a=1} {name='x'}]" },
    { "[{\"a\":1}", "[{a=1}]" },
    { "```json\n[1]", "[1]" },
    { "[1]\n```", "[1]" },
    { "[1],", "[1]" },
    { "[1]]", "[1]" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) repaired = g_string_new (cases[i][0]);
      guint n_faults;
      g_autofree char *tree = parse (cases[i][0], &n_faults, repaired);

      g_test_message ("%s", cases[i][0]);
      g_assert_cmpstr (tree, ==, cases[i][1]);
      g_assert_cmpuint (n_faults, ==, 1);

      g_autofree char *again = parse (repaired->str, &n_faults, NULL);

      g_assert_cmpstr (again, ==, cases[i][1]);
      g_assert_cmpuint (n_faults, ==, 0);
    }
}

static void
test_deep_nesting_is_one_fault (void)
{
  g_autofree char *text = g_strnfill (1000000, '[');
  guint n_faults;
  g_autofree char *tree = parse (text, &n_faults, NULL);

  g_assert_cmpuint (n_faults, ==, 1);
  g_assert_cmpuint (strlen (tree), <=, 130);
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/unciv/parser/reads-what-the-game-reads", test_reads_what_the_game_reads);
  g_test_add_func ("/unciv/parser/one-slip-is-one-fault-with-a-repair",
                   test_one_slip_is_one_fault_with_a_repair);
  g_test_add_func ("/unciv/parser/deep-nesting-is-one-fault", test_deep_nesting_is_one_fault);
  return g_test_run ();
}
