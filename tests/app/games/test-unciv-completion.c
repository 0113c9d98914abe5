/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "../../games/unciv/unciv-test.h"

#include "app/games/unciv/rw-unciv-completion.h"

/* Whether @typed, with "|" at the cursor, has @expected among its proposals. */
static gboolean
proposes (RwMod *mod, RwUncivTarget holder, const char *typed, const char *expected)
{
  gsize cursor = strcspn (typed, "|");
  g_autoptr (GString) text = g_string_erase (g_string_new (typed), (gssize) cursor, 1);
  g_autoptr (GPtrArray) proposals = rw_unciv_complete_unique (mod, holder, text->str, cursor);

  for (guint i = 0; i < proposals->len; i++)
    if (g_str_equal (((RwUncivProposal *) proposals->pdata[i])->text, expected))
      return TRUE;

  return FALSE;
}

static void
test_completes_what_the_cursor_is_in (void)
{
  static const char *const cases[][2] = {
    { "destroyed capt|", "Destroyed when the city is captured" },
    { "[+2 Food] from every [Bar|", "[+2 Food] from every [Barley]" },
    { "[+2 Food] from [wo|] tiles [in this city]", "[+2 Food] from [Woods] tiles [in this city]" },
    { "[+2 Food] from every [{Land} {non-[hi|]}]", "[+2 Food] from every [{Land} {non-[Hill]}]" },
    { "[+2 Food] trade|", "[+2 Food] from each Trade Route" },
    { "[+2 Food] <golden|", "[+2 Food] <during a Golden Age>" },
    { "[+2 Food] <after discovering [Kee|]> <when at war>",
      "[+2 Food] <after discovering [Keels]> <when at war>" },
    { "[+2 Food] trade| <when at war>", "[+2 Food] from each Trade Route <when at war>" },
  };
  g_autoptr (RwMod) mod = rw_game_open_example (&rw_game_unciv, "base", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    if (!proposes (mod, RW_UNCIV_TARGET_BUILDING, cases[i][0], cases[i][1]))
      g_test_fail_printf ("“%s” does not lead to “%s”", cases[i][0], cases[i][1]);
}

static void
test_offers_only_what_is_legal (void)
{
  g_autoptr (RwMod) mod = rw_game_open_example (&rw_game_unciv, "base", NULL);

  g_assert_true (proposes (mod, RW_UNCIV_TARGET_TERRAIN, "rough|", "Rough terrain"));
  g_assert_false (proposes (mod, RW_UNCIV_TARGET_BUILDING, "rough|", "Rough terrain"));
  g_assert_false (
      proposes (mod, RW_UNCIV_TARGET_BUILDING, "Obsolete with [Bar|]", "Obsolete with [Barley]"));
}

static void
test_copes_with_the_cursor_anywhere (void)
{
  static const char text[] = "]é[{non-[a}] <[ <b> ]> [[";
  g_autoptr (RwMod) mod = rw_game_open_example (&rw_game_unciv, "base", NULL);

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      g_autoptr (GPtrArray) proposals =
          rw_unciv_complete_unique (mod, RW_UNCIV_TARGET_UNIT, text, (gsize) (at - text));

      for (guint i = 0; i < proposals->len; i++)
        {
          const RwUncivProposal *proposal = proposals->pdata[i];

          g_assert_true (g_utf8_validate (proposal->text, -1, NULL));
          g_assert_cmpuint (proposal->select_end, <=, strlen (proposal->text));
        }
    }
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/unciv/completion/completes-what-the-cursor-is-in",
                   test_completes_what_the_cursor_is_in);
  g_test_add_func ("/unciv/completion/offers-only-what-is-legal", test_offers_only_what_is_legal);
  g_test_add_func ("/unciv/completion/copes-with-the-cursor-anywhere",
                   test_copes_with_the_cursor_anywhere);
  return g_test_run ();
}
