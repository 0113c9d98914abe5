/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mods.h"

/* Input that would take for ever, or overflow the stack, if it were checked naively. */

#define CHAIN 4000

static char *
repeat (const char *piece, guint times)
{
  GString *text = g_string_new (NULL);

  while (times-- > 0)
    g_string_append (text, piece);

  return g_string_free (text, FALSE);
}

static void
test_huge_uniques (void)
{
  static const struct
  {
    const char *start, *opener, *middle, *closer, *end;
    guint times;
    const char *expected;
  } cases[] = {
    { "[+1 Gold] <for every [", "(", "1", ")", "]>", 60, "" },
    { "[+1 Gold] <for every [", "(", "1", ")", "]>", 100000, "too-complex" },
    { "[+1 Gold] <for every [", "[", "Cities", "]", "]>", 100, "too-complex" },
    { "[+1 Gold] <for every [", "1+", "1", "", "]>", 4000, "" },
    { "[+1 Gold] <for every [", "1+", "1", "", "]>", 100000, "too-complex" },
    { "[+1 Gold] [", "non-[", "All", "]", "]", 100000, "too-complex" },
    { "[+1 Gold]", " <when at war>", "", "", "", 20000, "too-complex" },
    { "", "[", "", "<", "", 100000, "108W" },
    { "Comment [", "word ", "", "", "]", 100000, "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *openers = repeat (cases[i].opener, cases[i].times);
      g_autofree char *closers = repeat (cases[i].closer, cases[i].times);
      g_autofree char *text =
          g_strconcat ("[{name: Hall, cost: 1, uniques: ['", cases[i].start, openers,
                       cases[i].middle, closers, cases[i].end, "']}]", NULL);
      g_autoptr (RwMod) mod = open_extension (TRUE, FILES ("Buildings", text));
      g_autofree char *summary = summarise (mod);

      g_assert_cmpstr (summary, ==, cases[i].expected);
    }
}

static void
test_long_cycle (void)
{
  g_autoptr (GString) text = g_string_new ("[");
  g_autoptr (RwMod) mod = NULL;

  for (guint i = 0; i < CHAIN; i++)
    g_string_append_printf (text, "{name: B%u, cost: 1, requiredBuilding: B%u}\n", i,
                            (i + 1) % CHAIN);
  mod = open_extension (TRUE, FILES ("Buildings", g_string_append_c (text, ']')->str));

  g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_WARNING), ==, CHAIN);
  g_assert_true (g_pattern_match_simple ("*: B0 → B1 → B2 → * → … → * → B3999 → B0.",
                                         rw_finding_get_message (find_finding (mod, "cycle"))));
}

static void
test_long_tech_chain (void)
{
  g_autoptr (GString) text =
      g_string_new ("[{columnNumber: 1, era: Dawn, techs: [{name: T0, row: 1}\n");
  g_autoptr (RwMod) mod = NULL;
  g_autofree char *summary = NULL;

  for (guint i = 1; i < CHAIN; i++)
    g_string_append_printf (text, "{name: T%u, row: %u, prerequisites: [T%u%s]}\n", i, i + 1, i - 1,
                            i + 1 == CHAIN ? ", T0" : "");
  mod = open_extension (TRUE, FILES ("Techs", g_string_append (text, "]}]")->str));

  summary = summarise (mod);
  g_assert_cmpstr (summary, ==, "49WO");
}

static void
test_long_branch (void)
{
  g_autoptr (GString) text = g_string_new ("[{name: Law, era: Dawn, policies: [\n");
  g_autoptr (RwMod) mod = NULL;
  g_autofree char *summary = NULL;

  for (guint i = 0; i <= CHAIN; i++)
    g_string_append_printf (text, "{name: P%u, row: %u, column: 1}\n", i, i % CHAIN + 1);
  mod = open_extension (TRUE,
                        FILES ("Policies", g_string_append (text, "{name: Law Complete}]}]")->str));

  summary = summarise (mod);
  g_assert_cmpstr (summary, ==, "83E 82E");
}

/* Thirty events that all trigger one another have more paths than could ever be tried. */
static void
test_tangled_events (void)
{
  g_autoptr (GString) text = g_string_new ("[");
  g_autoptr (RwMod) mod = NULL;

  for (guint i = 0; i < 30; i++)
    {
      g_string_append_printf (text, "{name: E%u, choices: [", i);
      for (guint j = 0; j < 30; j++)
        g_string_append_printf (text, "{uniques: ['Triggers a [E%u] event']},", j);
      g_string_append (text, "]}\n");
    }
  mod = open_extension (TRUE, FILES ("Events", g_string_append_c (text, ']')->str));

  g_assert_cmpstr (rw_finding_get_extra (find_finding (mod, "cycle"), "game_check"), ==, "104");
  g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_WARNING), <=, 1000);
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/limits/huge-uniques", test_huge_uniques);
  g_test_add_func ("/limits/long-cycle", test_long_cycle);
  g_test_add_func ("/limits/long-tech-chain", test_long_tech_chain);
  g_test_add_func ("/limits/long-branch", test_long_branch);
  g_test_add_func ("/limits/tangled-events", test_tangled_events);

  return g_test_run ();
}
