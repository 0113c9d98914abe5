/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Packing and translating, each against a yardstick from the same run. */

#include "art.h"

#include "formats/rw-png.h"
#include "games/unciv/art/rw-unciv-pack.h"
#include "games/unciv/translations/rw-unciv-translate.h"

#define N_ROUNDS 5

/* The best of several runs, in milliseconds. */
static double
measure (void (*run) (RwMod *mod), RwMod *mod)
{
  double best = G_MAXDOUBLE;

  for (guint round = 0; round < N_ROUNDS; round++)
    {
      rw_mod_refresh (mod);

      gint64 start = g_get_monotonic_time ();

      run (mod);
      best = MIN (best, (double) (g_get_monotonic_time () - start) / 1000);
    }

  g_print ("%s: %.1f ms\n", rw_mod_get_name (mod), best);
  return best;
}

static void
run_packer (RwMod *mod)
{
  g_autoptr (RwFileSet) changes = rw_file_set_new ();

  g_assert_true (rw_unciv_pack (mod, changes, NULL, NULL));
}

static void
run_decoder (RwMod *mod)
{
  g_auto (GStrv) paths = rw_mod_list_files (mod);

  for (char **path = paths; *path != NULL; path++)
    {
      g_autoptr (GBytes) bytes =
          g_str_has_prefix (*path, "Images/") ? rw_mod_read_file (mod, *path, NULL) : NULL;
      g_autoptr (RwImage) image G_GNUC_UNUSED = bytes != NULL ? rw_png_read (bytes, NULL) : NULL;
    }
}

static RwImage *page;

static void
run_encoder (RwMod *mod)
{
  g_bytes_unref (rw_png_write (page, NULL));
}

static void
run_translator (RwMod *mod)
{
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "");

  g_assert_true (rw_unciv_update_language (edit, "German", NULL));
}

static RwMod *
make_mod (guint n_pictures, guint n_buildings)
{
  g_autoptr (RwFileSet) files = rw_file_set_new ();
  g_autofree char *name = g_strdup_printf ("%u pictures, %u buildings", n_pictures, n_buildings);
  GString *buildings = g_string_new ("[\n");

  for (guint i = 0; i < n_pictures; i++)
    {
      g_autofree char *path = g_strdup_printf ("Images/A/P%u.png", i);
      g_autoptr (RwImage) image = make_image (60 + (int) (i * 7 % 41), 60 + (int) (i * 13 % 41), i);
      g_autoptr (GBytes) png = rw_png_write (image, NULL);

      rw_file_set_add (files, path, png);
    }
  for (guint i = 0; i < n_buildings; i++)
    g_string_append_printf (buildings, "{name: B%u, quote: Q%u, uniques: [\"Comment [C%u]\"]},\n",
                            i, i, i);
  rw_file_set_take_string (files, "jsons/Buildings.json", g_string_append_c (buildings, ']'));

  g_autoptr (RwFolder) folder = rw_folder_new_for_files (files, name);

  return rw_mod_load (&rw_game_unciv, folder, &(RwModOptions){ .as_base = TRUE }, NULL);
}

static gboolean
bench_brave_new_world (const char *samples)
{
  g_autofree char *path = g_build_filename (samples, "unciv-game/mods/Civ V Brave New World", NULL);
  g_autoptr (RwMod) mod = rw_test_open (path);
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "");

  g_assert_true (rw_edit_write_file (edit, "game.atlas", NULL, NULL));
  commit (edit);

  double packing = measure (run_packer, mod);

  pack (mod);

  g_autoptr (GBytes) png = rw_mod_read_file (mod, "game.png", NULL);
  g_autoptr (RwImage) decoded G_GNUC_UNUSED = page = rw_png_read (png, NULL);
  double codecs = measure (run_decoder, mod) + measure (run_encoder, mod);
  gboolean met =
      rw_bench_at_most ("packing Brave New World, over decoding and encoding", packing / codecs, 2);

  return rw_bench_at_most ("finding it current, over packing it",
                           measure (run_packer, mod) / packing, 0.1)
         && met;
}

int
main (int argc, char **argv)
{
  g_autofree char *samples = rw_test_find_samples ();
  g_autoptr (RwMod) small = make_mod (400, 1000);
  g_autoptr (RwMod) large = make_mod (4000, 10000);
  gboolean met = samples == NULL || bench_brave_new_world (samples);

  met &= rw_bench_at_most ("packing ten times the pictures",
                           measure (run_packer, large) / measure (run_packer, small), 12);
  met &= rw_bench_at_most ("writing ten times the keys",
                           measure (run_translator, large) / measure (run_translator, small), 12);
  return met ? 0 : 1;
}
