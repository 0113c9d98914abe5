/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/crossfire/maps/lander/rw-crossfire-output.h"
#include "games/crossfire/maps/lander/rw-crossfire-smooth.h"
#include "games/crossfire/maps/lander/rw-crossfire-terrain.h"
#include "lander-files.h"
#include "plain-lander.h"
#include "util/rw-error.h"
#include <glib/gstdio.h>
#include <sys/resource.h>

#define SMALL "-s 1 -p 2 -n 10 -w 100 -l 500"

static void
test_random_numbers (void)
{
  static const gint32 seeds[] = { 1, 0, -7, G_MAXINT32, G_MININT32 };
  const RwCrossfireKernels *kernels;
  RwCrossfireRandom ours;

  rw_crossfire_random_init (&ours, -7, NULL);
  g_assert_cmpint (rw_crossfire_random_next (&ours), ==, 1013596334);
  g_assert_cmpint (rw_crossfire_random_next (&ours), ==, 188151887);

  for (guint k = 0; plain_lander_is_faithful () && (kernels = rw_crossfire_kernels_get (k)) != NULL;
       k++)
    for (gsize s = 0; s < G_N_ELEMENTS (seeds); s++)
      {
        rw_crossfire_random_init (&ours, seeds[s], kernels);
        srandom (seeds[s]);
        for (int i = 0; i < 10000; i++)
          g_assert_cmpint (rw_crossfire_random_next (&ours), ==, random ());
      }
}

/* The vector walk finds remainders through floats, so try those next to its threshold. */
static void
test_fading_is_exact (void)
{
  static const guint32 firsts[] = {
    RW_CROSSFIRE_FIRST_QUICK_STEP, 2999, 65537, 16777219, 999999937, G_MAXINT32 - 200
  };
  static const gint64 remainders[] = { -1, 0, 99, 100 };
  const RwCrossfireKernels *kernels;

  for (guint k = 0; (kernels = rw_crossfire_kernels_get (k)) != NULL; k++)
    for (guint i = 0; i < 24 * 500; i++)
      {
        guint32 draws[2 * RW_CROSSFIRE_MOST_LANES] = { 0 };
        gint32 cell = 0;
        RwCrossfireWalk walk = { &cell, .fade = 1, .step = firsts[i % 6] };
        int expected = 0;

        for (guint32 lane = 0, step = walk.step; lane < RW_CROSSFIRE_MOST_LANES; lane++, step++)
          {
            gint64 quotient = MAX ((gint64) (G_MAXINT32 - 100) / step - (gint64) i / 24 * 13, 1);
            guint32 draw = quotient * step + remainders[(i / 6 + lane / 3) % 4];

            draws[2 * lane + 1] = draw << 1 | 1;
            expected += draw % step < 100;
          }
        g_assert_true (kernels->walk (&walk, draws, RW_CROSSFIRE_MOST_LANES));
        g_assert_cmpint (walk.amount, ==, expected);
      }
}

static void
test_walk_notices_overflow (void)
{
  const RwCrossfireKernels *kernels;

  for (guint k = 0; (kernels = rw_crossfire_kernels_get (k)) != NULL; k++)
    for (guint32 draw = 0; draw <= 1000; draw += 1000)
      {
        guint32 draws[2 * RW_CROSSFIRE_MOST_LANES];
        gint32 cell = G_MAXINT32 - 3000;
        RwCrossfireWalk walk = { &cell, .amount = 1000, .step = 5000 };

        for (gsize i = 0; i < G_N_ELEMENTS (draws); i++)
          draws[i] = draw;
        g_assert_false (kernels->walk (&walk, draws, RW_CROSSFIRE_MOST_LANES));
      }
}

static void
write_with (const RwCrossfireKernels *kernels, const RwCrossfireShape *shape, int seed,
            const char *folder)
{
  g_autofree gint32 *altitudes = rw_crossfire_allocate_cells (shape->rows, shape->columns, NULL);
  g_autofree gint32 *terrain = rw_crossfire_allocate_cells (shape->rows, shape->columns, NULL);
  g_autofree char *before = g_get_current_dir ();
  RwCrossfireWorld world = { shape->rows, shape->columns, altitudes, .first = { 100, 100 } };
  RwCrossfireRandom random;

  rw_crossfire_random_init (&random, seed, kernels);
  g_assert_true (rw_crossfire_make_altitudes (shape, &random, altitudes, NULL, NULL));
  g_assert_true (
      rw_crossfire_make_terrain (altitudes, shape->rows, shape->columns, &random, terrain, NULL));

  g_assert_no_errno (g_chdir (folder));
  g_assert_true (rw_crossfire_write_output (&world, RW_CONSENT_NONE, NULL));
  world.terrain = terrain;
  g_assert_true (rw_crossfire_write_output (&world, RW_CONSENT_NONE, NULL));
  g_assert_no_errno (g_chdir (before));
}

static void
test_every_path_matches_the_oracle (void)
{
  static const RwCrossfireShape shapes[] = {
    { 40, 40, 10, 11, 1, 1 },
    { 41, 203, 12, 300, 3, 2500 },
    { 187, 43, 10, 200, 2, 3000 },
    { 151, 129, 10, 5000, 4, 4000 },
  };
  const RwCrossfireKernels *kernels;

  if (!plain_lander_is_faithful ())
    {
      g_test_skip ("This C library has another random()");
      return;
    }

  for (int s = 0; s < (int) G_N_ELEMENTS (shapes); s++)
    {
      g_autofree char *oracle = g_dir_make_tmp (NULL, NULL);

      plain_lander (&shapes[s], s - 1, FALSE, oracle);
      plain_lander (&shapes[s], s - 1, TRUE, oracle);
      g_autofree char *expected = digest_files (oracle, "");
      remove_folder (oracle);

      for (guint k = 0; (kernels = rw_crossfire_kernels_get (k)) != NULL; k++)
        {
          g_autofree char *folder = g_dir_make_tmp (NULL, NULL);

          g_test_message ("%s on %d × %d", kernels->name, shapes[s].columns, shapes[s].rows);
          write_with (kernels, &shapes[s], s - 1, folder);
          g_autofree char *actual = digest_files (folder, "");
          g_assert_cmpstr (actual, ==, expected);
          remove_folder (folder);
        }
    }
}

/* The benchmark "exactness" has the large rows. */
static void
test_small_digests (void)
{
  assert_digests (100000);
}

static void
test_numbers_and_sides (void)
{
  g_autofree char *folder = rw_test_make_folder ("out");
  g_autofree char *err = NULL;

  g_assert_cmpint (run_lander (folder, "-mx60 -y 110 -Y 7 -X 998 " SMALL, NULL, &err), ==, 0);
  g_assert_nonnull (strstr (err, "-x 60 -y 110 -s 1 "));
  g_assert_nonnull (strstr (err, "warning"));

  g_autofree char *names = list_folder (folder);
  g_autofree char *cmap = rw_test_read (folder, "cmap");
  g_autofree char *west = rw_test_read (folder, "world_998_007");
  g_assert_cmpstr (names, ==, "cmap world_998_007 world_999_007");
  g_assert_true (g_str_has_prefix (cmap, "P3 110 60 255\n"));
  g_assert_nonnull (strstr (west, "outdoor 1\ntile_path_2 world_999_007\nend\n"));
}

static void
test_bad_calls_leave_nothing (void)
{
  static const struct
  {
    const char *flags;
    int status;
    const char *message;
  } cases[] = {
    { "-x wide", 2, "“wide”" },
    { "-s 12x", 2, "“12x”" },
    { "-s 2147483648", 2, "-s (seed)" },
    { "-y 39", 2, "from 40 to 16384" },
    { "-x 16385", 2, "16384" },
    { "-n 9", 2, "from 10" },
    { "-x", 2, "-x needs a value" },
    { "-q", 2, "no option -q" },
    { "--wide", 2, "no option --wide" },
    { "-m -X 995", 2, "at most 990" },
    { "-x 50 -y 50 -s 1 -p 300", 1, "water pass" },
    { "-x 50 -y 50 -s 1 -n 10 -l 11 -p 300", 1, "(-p) to" },
  };
  g_autofree char *folder = rw_test_make_folder ("out");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *err = NULL;

      g_test_message ("%s", cases[i].flags);
      g_assert_cmpint (run_lander (folder, cases[i].flags, NULL, &err), ==, cases[i].status);
      g_assert_nonnull (strstr (err, cases[i].message));

      g_autofree char *names = list_folder (folder);
      g_assert_cmpstr (names, ==, "");
    }
}

static void
test_hopeless_altitudes (void)
{
  g_autofree gint32 *altitudes = rw_crossfire_allocate_cells (40, 40, NULL);
  g_autofree gint32 *terrain = rw_crossfire_allocate_cells (40, 40, NULL);
  g_autoptr (GError) all_open = NULL;
  g_autoptr (GError) too_high = NULL;
  RwCrossfireRandom random;

  for (int i = 0; i < 40 * 40; i++)
    altitudes[i] = 500;
  rw_crossfire_random_init (&random, 1, NULL);
  g_assert_false (rw_crossfire_make_terrain (altitudes, 40, 40, &random, terrain, &all_open));
  g_assert_error (all_open, RW_ERROR, RW_ERROR_REFUSED);

  altitudes[820] = -200000000;
  g_assert_false (rw_crossfire_smooth (altitudes, 40, 40, random.kernels, NULL, 0, &too_high));
  g_assert_error (too_high, RW_ERROR, RW_ERROR_REFUSED);
}

static void
test_failed_write_keeps_old_files (void)
{
  g_autofree char *folder = rw_test_make_folder ("out");
  g_autofree char *err = NULL;
  struct rlimit usual;

  rw_test_write (folder, "pmap", "old", -1);
  getrlimit (RLIMIT_FSIZE, &usual);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 70000, usual.rlim_max }));
  int status = run_lander (folder, "--force -x 100 -y 100 " SMALL, NULL, NULL);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));
  g_assert_cmpint (status, ==, 2);

  rw_test_write (folder, "lmap/file", "", -1);
  g_assert_cmpint (run_lander (folder, "--force -x 100 -y 100 " SMALL, NULL, &err), ==, 2);
  g_assert_nonnull (strstr (err, "lmap”"));

  g_autofree char *names = list_folder (folder);
  g_autofree char *pmap = rw_test_read (folder, "pmap");
  g_assert_cmpstr (names, ==, "lmap pmap");
  g_assert_cmpstr (pmap, ==, "old");
}

static void
test_compare (void)
{
  g_autofree char *folder = rw_test_make_folder ("out");
  g_autofree char *out = NULL;

  g_assert_cmpint (run_lander (folder, "-m -x 50 -y 100 " SMALL, NULL, NULL), ==, 0);
  rw_test_write (folder, "world_101_100",
                 "arch map\nend\narch sea\nelevation 31000\nend\narch sea\ny 1\nend\n", -1);
  g_assert_cmpint (run_lander (folder, "--compare . -x 50 -y 100 " SMALL, &out, NULL), ==, 0);
  g_assert_nonnull (strstr (out, "2500 of 2501"));
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/lander/random-numbers", test_random_numbers);
  g_test_add_func ("/lander/fading-is-exact", test_fading_is_exact);
  g_test_add_func ("/lander/walk-notices-overflow", test_walk_notices_overflow);
  g_test_add_func ("/lander/every-path-matches-the-oracle", test_every_path_matches_the_oracle);
  g_test_add_func ("/lander/small-digests", test_small_digests);
  g_test_add_func ("/lander/numbers-and-sides", test_numbers_and_sides);
  g_test_add_func ("/lander/bad-calls-leave-nothing", test_bad_calls_leave_nothing);
  g_test_add_func ("/lander/hopeless-altitudes", test_hopeless_altitudes);
  g_test_add_func ("/lander/failed-write-keeps-old-files", test_failed_write_keeps_old_files);
  g_test_add_func ("/lander/compare", test_compare);
  return g_test_run ();
}
