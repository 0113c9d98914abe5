/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lander-files.h"
#include "map/rw-render.h"
#include "plain-lander.h"
#include "worlds.h"
#include <sys/resource.h>

/* Each figure compares the best of a few runs, taken in turn, so that both meet the same load. */
#define RUNS 3
#define FRAMES 20

static double
seconds_since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
}

/* @flags of NULL run the baseline. @digest (nullable) gets that of the files. */
static double
time_lander (const char *flags, gboolean maps, char **digest)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *all_flags = g_strconcat (maps ? "-m " : "", flags, NULL);
  gint64 start = g_get_monotonic_time ();

  if (flags == NULL)
    plain_lander (&(RwCrossfireShape){ 1500, 1500, 170, 200000, 300, 40000 }, 1007623715, maps,
                  folder);
  else
    g_assert_cmpint (run_lander (folder, all_flags, NULL, NULL), ==, 0);

  double seconds = seconds_since (start);
  if (digest != NULL)
    *digest = digest_files (folder, "");
  remove_folder (folder);
  return seconds;
}

/* This runs first: a child's peak counts what this process held when it forked. */
static gboolean
measure_memory (void)
{
  struct rusage usage;

  time_lander (REAL_WORLD_FLAGS, FALSE, NULL);
  time_lander (REAL_WORLD_FLAGS, TRUE, NULL);
  getrusage (RUSAGE_CHILDREN, &usage);
  return rw_bench_at_most ("lander: peak memory with or without -m, MiB",
                           (double) usage.ru_maxrss / 1024, 64);
}

static gboolean
measure_speed (gboolean maps)
{
  g_autofree char *expected = NULL;
  g_autofree char *actual = NULL;
  double plain = G_MAXDOUBLE;
  double ours = G_MAXDOUBLE;

  for (int run = 0; run < RUNS; run++)
    {
      double plain_now = time_lander (NULL, maps, run == 0 ? &expected : NULL);
      double ours_now = time_lander (REAL_WORLD_FLAGS, maps, run == 0 ? &actual : NULL);

      plain = MIN (plain, plain_now);
      ours = MIN (ours, ours_now);
    }

  if (plain_lander_is_faithful ())
    g_assert_cmpstr (actual, ==, expected);
  g_print ("baseline %.3f s, lander %.3f s\n", plain, ours);
  return rw_bench_at_least (maps ? "lander -m: times as fast as the baseline"
                                 : "lander: times as fast as the baseline",
                            plain / ours, 6);
}

/* The walks grow with the cells, so that the larger world has as much land for its size. */
static gboolean
measure_growth (void)
{
  double small = G_MAXDOUBLE;
  double large = G_MAXDOUBLE;

  for (int run = 0; run < RUNS; run++)
    {
      double small_now =
          time_lander ("-x 1000 -y 1000 -s 7 -n 75 -l 200000 -p 130 -w 40000", FALSE, NULL);
      double large_now =
          time_lander ("-x 3163 -y 3163 -s 7 -n 750 -l 200000 -p 1300 -w 40000", FALSE, NULL);

      small = MIN (small, small_now);
      large = MIN (large, large_now);
    }
  return rw_bench_at_most ("lander: time for ten times the cells and passes, times", large / small,
                           12);
}

static RwScene *
make_scene (const char *settings)
{
  g_autoptr (RwMod) mod = open_empty ();
  g_autoptr (RwMap) map = generate ("lander", settings);

  return rw_scene_new (mod, map, NULL, NULL);
}

/* At this zoom the small map, too, fills the view. */
static double
time_frame (RwScene *scene, int frame)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 1000, 650);
  double width;
  double height;

  rw_scene_get_size (scene, &width, &height);
  gint64 start = g_get_monotonic_time ();
  rw_scene_draw_part (scene, NULL, NULL, 2, (int) (2 * width - 1000) * frame / FRAMES,
                      (int) (2 * height - 650) * frame / FRAMES, surface);
  double seconds = seconds_since (start);
  cairo_surface_destroy (surface);
  return seconds;
}

static gboolean
measure_panning (void)
{
  g_autoptr (RwScene) small = make_scene ("width=300 height=300 land_steps=5000 water_steps=1000");
  g_autoptr (RwScene) large =
      make_scene ("width=3000 height=3000 land_steps=1000000 water_steps=100000");
  double small_total = 0;
  double large_total = 0;

  for (int frame = 0; frame < FRAMES; frame++)
    {
      small_total += time_frame (small, frame);
      large_total += time_frame (large, frame);
    }
  g_print ("a frame takes %.1f ms\n", large_total / FRAMES * 1000);
  return rw_bench_at_most ("Crossfire: a frame of 3000 × 3000 against one of 300 × 300, times",
                           large_total / small_total, 1.5);
}

int
main (int argc, char **argv)
{
  gboolean met = measure_memory ();

  met &= measure_speed (FALSE);
  met &= measure_speed (TRUE);
  met &= measure_growth ();
  met &= measure_panning ();
  return met ? 0 : 1;
}
