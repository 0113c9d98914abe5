/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/crossfire/maps/rw-crossfire-archetypes.h"
#include "games/crossfire/maps/rw-crossfire-source.h"
#include "games/crossfire/maps/rw-crossfire-world-format.h"
#include "games/crossfire/rw-crossfire.h"
#include "lander-files.h"
#include "map/rw-map-file.h"
#include "worlds.h"
#include <sys/resource.h>

/* The checks on whole worlds, which take too long without optimisation or under a sanitizer. */

static void
test_all_digests (void)
{
  assert_digests (G_MAXINT64);
}

static RwMap *
read_real_world (void)
{
  g_autoptr (RwFolder) folder = rw_folder_new_for_path (REAL_WORLD);
  g_autoptr (GError) error = NULL;
  RwMap *map = rw_crossfire_read_world (NULL, folder, "", NULL, &error);

  g_assert_no_error (error);
  return map;
}

static void
test_preset_gives_the_real_world (void)
{
  if (!has_real_world ())
    return;

  g_autoptr (RwMap) real = read_real_world ();
  g_autoptr (RwMap) ours =
      generate ("lander", rw_game_crossfire.maps->generators->presets->settings);
  const gint32 *expected = rw_map_get_layer (real, RW_CROSSFIRE_ALTITUDE);
  const gint32 *actual = rw_map_get_layer (ours, RW_CROSSFIRE_ALTITUDE);
  int n_equal = 0;
  int n_elevations = 0;

  GArray *files = rw_crossfire_map_get_source (real)->files;
  for (guint f = 0; f < files->len; f++)
    {
      const RwCrossfireFile *file = &g_array_index (files, RwCrossfireFile, f);
      g_auto (RwCrossfireScanner)
          scanner = { g_bytes_get_data (file->bytes, NULL), g_bytes_get_size (file->bytes) };
      g_autofree RwCrossfireCell *cells = rw_crossfire_scanner_read_cells (&scanner);

      for (int i = 0; i < RW_CROSSFIRE_TILE_CELLS; i++)
        if (cells[i].ground.elevation_text.end != 0)
          {
            gsize at = rw_crossfire_map_locate (real, file->tile, i);

            n_elevations++;
            n_equal += expected[at] == CLAMP (actual[at], -32000, 32000);
          }
    }
  g_assert_true (
      rw_bench_at_least ("Crossfire: elevations of the real world that the preset gives, %",
                         100.0 * n_equal / MAX (n_elevations, 1), 98));
}

static void
test_real_world_is_kept_whole (void)
{
  if (!has_real_world ())
    return;

  g_autoptr (RwMod) mod = rw_test_open (REAL_WORLD);
  g_autoptr (RwMap) map = read_real_world ();
  g_autoptr (RwFileSet) files = rw_map_write (mod, map, rw_crossfire_formats, "", NULL, NULL, NULL);

  g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_ERROR), ==, 0);
  g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_WARNING), ==, 0);
  g_assert_cmpuint (rw_file_set_get_size (files), ==, 900);
  for (guint i = 0; i < 900; i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GBytes) before = rw_mod_read_file (mod, rw_file_set_get_path (files, i), &error);

      g_assert_no_error (error);
      g_assert_true (g_bytes_equal (before, rw_file_set_get_bytes (files, i)));
    }
}

static void
mark_archetypes (RwMap *map, gboolean *used)
{
  const gint32 *layers[] = { rw_map_get_layer (map, RW_CROSSFIRE_TERRAIN),
                             rw_map_get_layer (map, RW_CROSSFIRE_COVER) };

  for (gsize layer = 0; layer < G_N_ELEMENTS (layers); layer++)
    for (gsize i = 0; i < rw_grid_count (rw_map_get_grid (map)); i++)
      if (layers[layer][i] < RW_CROSSFIRE_N_ARCHETYPES)
        used[layers[layer][i]] = TRUE;
}

static void
test_rivers_use_real_archetypes (void)
{
  if (!has_real_world ())
    return;

  g_autoptr (RwMap) real = read_real_world ();
  g_autoptr (RwMap) ours =
      generate ("rivers", rw_game_crossfire.maps->generators->presets->settings);
  g_autofree gboolean *in_real = g_new0 (gboolean, RW_CROSSFIRE_N_ARCHETYPES);
  g_autofree gboolean *in_ours = g_new0 (gboolean, RW_CROSSFIRE_N_ARCHETYPES);

  mark_archetypes (real, in_real);
  mark_archetypes (ours, in_ours);
  for (int id = 1; id < RW_CROSSFIRE_N_ARCHETYPES; id++)
    if (!in_real[id] && (in_ours[id] || id > RW_CROSSFIRE_PEAK))
      g_test_fail_printf ("The real world has no %s", rw_crossfire_get_archetype (id)->name);
}

/* It comes first, since a child's peak starts at the size of its parent. */
static void
test_real_world_opens_in_little_memory (void)
{
  g_autofree char *out = NULL;
  struct rusage usage;

  if (!has_real_world ())
    return;

  g_assert_cmpint (rw_test_run (NULL, &out, NULL, "map", "stats", REAL_WORLD, NULL), ==, 0);
  getrusage (RUSAGE_CHILDREN, &usage);
  if (!rw_bench_at_most ("Opening the real world, MiB", (double) usage.ru_maxrss / 1024, 200))
    g_test_fail ();
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/exactness/real-world-opens-in-little-memory",
                   test_real_world_opens_in_little_memory);
  g_test_add_func ("/exactness/all-digests", test_all_digests);
  g_test_add_func ("/exactness/preset-gives-the-real-world", test_preset_gives_the_real_world);
  g_test_add_func ("/exactness/real-world-is-kept-whole", test_real_world_is_kept_whole);
  g_test_add_func ("/exactness/rivers-use-real-archetypes", test_rivers_use_real_archetypes);
  return g_test_run ();
}
