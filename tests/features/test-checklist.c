/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/release/rw-checklist.h"
#include "rw-test.h"

static RwMod *
open_checked (const char *example)
{
  RwMod *mod = rw_game_open_example (rw_games_find ("great-nations", NULL), example, NULL);

  rw_mod_check (mod, NULL);
  return mod;
}

/* @expected has the ids of the items that have not passed, a failed one with "!" before it. */
static void
assert_checklist (RwMod *mod, gboolean is_ready, const char *expected)
{
  g_autoptr (GPtrArray) items = rw_checklist_new (mod);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < items->len; i++)
    {
      const RwChecklistItem *item = items->pdata[i];

      if (item->state != RW_CHECKLIST_PASSED)
        g_string_append_printf (text, "%s%s%s", text->len > 0 ? " " : "",
                                item->state == RW_CHECKLIST_FAILED ? "!" : "", item->id);
    }
  g_assert_cmpstr (text->str, ==, expected);
  g_assert_cmpint (rw_checklist_is_ready (items), ==, is_ready);
}

static void
test_whole_game_is_ready (void)
{
  g_autoptr (RwMod) mod = open_checked ("dawn");

  assert_checklist (mod, TRUE, "");
}

static void
test_nothing_to_build (void)
{
  g_autoptr (RwMod) mod = open_checked ("empty");

  assert_checklist (mod, FALSE, "!buildings");
}

static void
test_not_ready_until_checked (void)
{
  g_autoptr (RwMod) mod = open_checked ("dawn");

  rw_test_set (mod, "building", "Granary", "cost", "61");
  assert_checklist (mod, FALSE, "errors saved");
  rw_mod_check (mod, NULL);
  assert_checklist (mod, TRUE, "saved");
}

static void
test_each_fault_has_its_item (void)
{
  static const struct
  {
    const char *edit[4];
    gboolean is_ready;
    const char *items;
  } cases[] = {
    { { "nation", "#1", "towns", "" }, FALSE, "warnings !towns saved" },
    { { "terrain", "Gems", "probability", "0" }, TRUE, "warnings random-maps saved" },
    { { "invention", "Pottery", "unlocks", "The Plough,Bronze Working,Writing" },
      FALSE,
      "warnings !reachable saved" },
    { { "unit", "Settlers", "carries", "Nobody" }, FALSE, "!errors saved" },
  };
  g_autoptr (RwMod) mod = open_checked ("dawn");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      rw_test_set (mod, cases[i].edit[0], cases[i].edit[1], cases[i].edit[2], cases[i].edit[3]);
      rw_mod_check (mod, NULL);
      assert_checklist (mod, cases[i].is_ready, cases[i].items);
      rw_mod_undo (mod);
    }
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/checklist/whole-game-is-ready", test_whole_game_is_ready);
  g_test_add_func ("/checklist/nothing-to-build", test_nothing_to_build);
  g_test_add_func ("/checklist/not-ready-until-checked", test_not_ready_until_checked);
  g_test_add_func ("/checklist/each-fault-has-its-item", test_each_fault_has_its_item);
  return g_test_run ();
}
