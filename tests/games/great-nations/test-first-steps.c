/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A new user's first ruleset, made with nothing but the defaults and the links between entities. */

#include "rules.h"

static void
run (const char *top, const char *command, const char *kind, const char *name, const char *id,
     const char *value)
{
  g_assert_cmpint (rw_test_run (top, NULL, NULL, command, "mod", kind, name, id, value, NULL), ==,
                   0);
}

static void
assert_check (const char *top, const char *words)
{
  g_autofree char *out = NULL;

  rw_test_run (top, &out, NULL, "check", "mod", "--format", "json", NULL);
  if (words != NULL)
    g_assert_nonnull (strstr (out, words));
  else
    g_assert_null (strstr (out, "\"code\""));
}

static void
test_six_inventions_with_buildings (void)
{
  static const char *const inventions[] = { "Pottery", "Agriculture", "Glazing", "Writing",
                                            "Masonry", "Sailing",     NULL };
  static const char *const buildings[] = {
    "Granary", "Farm", "Kiln", "Library", "Walls", "Harbour"
  };
  g_autofree char *top = rw_test_make_folder ("first");

  g_assert_cmpint (rw_test_run (top, NULL, NULL, "new", "great-nations", "mod", "--empty", NULL),
                   ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (buildings); i++)
    run (top, "add", "invention", inventions[i], NULL, NULL);
  assert_check (top, "“Pottery” can’t be researched: no invention unlocks it");
  run (top, "set", "invention", "0 Start", "unlocks", "Settlers,Sailing");
  assert_check (top, "no-buildings");

  for (gsize i = 0; i < G_N_ELEMENTS (buildings); i++)
    {
      g_autofree char *unlocks = g_strjoin (",", buildings[i], inventions[i + 1], NULL);

      run (top, "add", "building", buildings[i], NULL, NULL);
      run (top, "set", "invention", inventions[i], "unlocks", unlocks);
    }
  assert_check (top, "“Kiln” can’t be built: “Glazing” can’t be researched");

  run (top, "set", "invention", "0 Start", "unlocks", "Settlers,Pottery");
  assert_check (top, NULL);
  g_assert_cmpint (rw_test_run (top, NULL, NULL, "export", "mod", "-o", "out", NULL), ==, 0);
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/first-steps/six-inventions-with-buildings",
                   test_six_inventions_with_buildings);
  return g_test_run ();
}
