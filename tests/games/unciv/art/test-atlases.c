/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "art.h"

#include "formats/rw-pixbuf.h"
#include "games/unciv/art/rw-unciv-pack.h"
#include "util/rw-error.h"
#include <glib/gstdio.h>

static char *
make_mod (void)
{
  char *folder = rw_test_make_folder ("Mod");

  rw_test_write (folder, "jsons/Buildings.json", "[{name: Kiln, cost: 1}]", -1);
  write_picture (folder, "Images/BuildingIcons/Kiln.png", 20, 20, 1);
  return folder;
}

static RwImage *
read_image (RwMod *mod, const char *path)
{
  g_autoptr (GBytes) bytes = rw_mod_read_file (mod, path, NULL);

  g_assert_nonnull (bytes);
  return rw_pixbuf_read (bytes, 0, NULL);
}

/* Returns the area of its pages. */
static gsize
assert_reads_back (RwMod *mod, const RwUncivAtlas *atlas, const char *folder)
{
  gsize area = 0;

  g_assert_null (atlas->fault);
  for (guint p = 0; p < atlas->pages->len; p++)
    {
      g_autoptr (RwImage) page = read_image (mod, atlas->pages->pdata[p]);

      area += (gsize) page->width * page->height;
      for (guint i = 0; i < atlas->sprites->len; i++)
        {
          const RwUncivSprite *sprite = &g_array_index (atlas->sprites, RwUncivSprite, i);

          if (sprite->page != atlas->pages->pdata[p])
            continue;

          g_autofree char *path = g_strconcat (folder, sprite->name, ".png", NULL);
          g_autoptr (RwImage) source = read_image (mod, path);
          g_autoptr (RwImage) packed = rw_unciv_sprite_cut (sprite, page);

          assert_same_pixels (source, packed);
        }
    }

  return area;
}

static guint
count_changes (RwMod *mod)
{
  g_autoptr (RwFileSet) changes = rw_file_set_new ();

  g_assert_true (rw_unciv_pack (mod, changes, NULL, NULL));
  return rw_file_set_get_size (changes);
}

static void
test_pictures_read_back_from_several_pages (void)
{
  g_autofree char *folder = make_mod ();
  g_autoptr (GRand) random = g_rand_new_with_seed (17);

  rw_test_write (folder, "Images.Set2/TexturePacker.settings",
                 "{maxWidth: 128, maxHeight: 128, filterMag: Linear}", -1);
  for (guint i = 0; i < 60; i++)
    {
      g_autofree char *path = g_strdup_printf ("Images.Set2/%c/P%u.png", 'A' + i % 2, i);

      write_picture (folder, path, g_rand_int_range (random, 2, 60),
                     g_rand_int_range (random, 1, 60), i);
    }

  g_autoptr (RwMod) mod = rw_test_open (folder);
  g_autoptr (RwMod) twin = rw_test_open (folder);

  pack (mod);
  pack (twin);

  g_autoptr (RwUncivAtlas) atlas = rw_unciv_read_atlas (mod, "Set2", NULL);
  g_autofree char *files = describe_files (mod);
  g_autofree char *twin_files = describe_files (twin);

  g_assert_cmpuint (atlas->sprites->len, ==, 60);
  g_assert_cmpstr (atlas->pages->pdata[1], ==, "Set2-2.png");
  assert_reads_back (mod, atlas, "Images.Set2/");
  g_assert_nonnull (strstr (rw_test_text (mod, "Set2.atlas"), "filter: Nearest, Linear\n"));
  g_assert_cmpstr (rw_test_text (mod, "Atlases.json"), ==, "[Set2,game]");
  g_assert_cmpstr (files, ==, twin_files);
  g_assert_cmpuint (count_changes (mod), ==, 0);
  assert_codes (mod, "");
}

static void
test_edges_repeat_colours_bleed_and_duplicates_are_shared (void)
{
  g_autofree char *folder = make_mod ();

  write_picture (folder, "Images/OtherIcons/Same.png", 20, 20, 1);

  g_autoptr (RwMod) mod = rw_test_open (folder);

  pack (mod);

  g_autoptr (RwUncivAtlas) atlas = rw_unciv_read_atlas (mod, "game", NULL);
  g_autoptr (RwImage) page = read_image (mod, "game.png");

  g_assert_cmpuint (atlas->sprites->len, ==, 2);
  for (guint i = 0; i < 2; i++)
    g_assert_cmpint (g_array_index (atlas->sprites, RwUncivSprite, i).x, ==, 4);
  g_assert_cmpint ((gint64) page->width * page->height, ==, 1024);
  g_assert_cmphex (rw_image_get_pixel (page, 0, 0), ==, rw_image_get_pixel (page, 4, 4));
  g_assert_cmphex (rw_image_get_pixel (page, 23, 5), ==,
                   rw_image_get_pixel (page, 22, 5) & 0xffffff);
}

static void
test_a_nine_patch_loses_its_border (void)
{
  g_autofree char *folder = make_mod ();
  g_autoptr (RwImage) patch = rw_image_new (12, 12, NULL);

  patch->pixels[3] = patch->pixels[4] = patch->pixels[60] = 0xff000000;
  patch->pixels[134] = 0xff000000;
  write_image (folder, "Images/Skins/Mine/box.9.png", patch);

  g_autoptr (RwMod) mod = rw_test_open (folder);

  pack (mod);
  g_assert_nonnull (strstr (rw_test_text (mod, "game.atlas"),
                            "size: 10, 10\n  split: 2, 6, 4, 5\n  pad: 1, 8, -1, -1\n"));
  g_assert_nonnull (rw_unciv_art_find (mod, "Skins/Mine/box")->sprite);
}

static void
test_a_stale_atlas_is_a_finding_with_a_repair (void)
{
  g_autofree char *folder = make_mod ();
  g_autoptr (RwMod) mod = rw_test_open (folder);

  assert_codes (mod, "stale-atlas");
  repair (mod, "stale-atlas");
  assert_codes (mod, "");
  g_assert_true (rw_mod_save (mod, FALSE, NULL));

  write_picture (folder, "Images/BuildingIcons/Kiln.png", 20, 20, 2);
  rw_mod_refresh (mod);
  assert_codes (mod, "stale-atlas");
  repair (mod, "stale-atlas");
  assert_codes (mod, "");
}

static void
test_a_bad_picture_is_named_and_the_atlas_stays (void)
{
  static const char *const paths[] = { "Images/A/Damaged.png", "Images/A/Wide.png",
                                       "Images/A/Co:lon.png", "Images/pack.json",
                                       "Images/A/Fort_2.png" };

  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      g_autofree char *folder = make_mod ();
      g_autofree char *bad = g_build_filename (folder, paths[i], NULL);
      g_autofree char *err = NULL;

      g_assert_cmpint (rw_test_run (folder, NULL, NULL, "pack", ".", NULL), ==, 0);

      g_autofree char *before = rw_test_read (folder, "game.atlas");

      if (i == 0 || i == 3)
        rw_test_write (folder, paths[i], "{paddingX: wide}", -1);
      else
        write_picture (folder, paths[i], i == 1 ? 2041 : 4, 2, 0);
      g_assert_cmpint (rw_test_run (folder, NULL, &err, "pack", ".", NULL), ==, 1);
      g_assert_nonnull (strstr (err, paths[i]));
      g_assert_cmpint (rw_test_run (folder, NULL, NULL, "check", ".", "--strict", NULL), ==, 1);

      g_autofree char *after = rw_test_read (folder, "game.atlas");

      g_assert_cmpstr (after, ==, before);
      g_assert_cmpint (g_unlink (bad), ==, 0);
    }
}

static void
test_pictures_that_players_would_not_see_are_reported (void)
{
  static const struct
  {
    const char *path;
    const char *text;
    const char *codes;
  } cases[] = {
    { "ImagesOld/BuildingIcons/Oven.png", NULL, "lost-picture" },
    { "Images/BuildingIcons/Oven_2.png", NULL, "lost-picture stale-atlas" },
    { "Images.More/BuildingIcons/Oven.png", NULL, "stale-atlas" },
    { "Atlases.json", "[\"game\"", "bad-atlas" },
    { "Atlases.json", "[game,Gone]", "bad-atlas" },
    { "game.atlas", "\ngame.png\nfilter: linear, linear\nA\n  xy: 1, 1\n", "bad-atlas" },
    { "game.atlas", "\ngame.png\nA\n  xy: four, 1\n", "bad-atlas" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = g_strdup_printf ("Mod%u", (guint) i);
      g_autofree char *folder = rw_test_make_folder (name);

      rw_test_write (folder, "jsons/Buildings.json", "[]", -1);
      write_picture (folder, "Images/BuildingIcons/Kiln.png", 8, 8, 1);
      g_assert_cmpint (rw_test_run (folder, NULL, NULL, "pack", ".", NULL), ==, 0);
      if (cases[i].text != NULL)
        rw_test_write (folder, cases[i].path, cases[i].text, -1);
      else
        write_picture (folder, cases[i].path, 8, 8, 2);

      g_autoptr (RwMod) mod = rw_test_open (folder);

      assert_codes (mod, cases[i].codes);
      if (cases[i].text == NULL)
        continue;
      repair (mod, "bad-atlas");
      assert_codes (mod, "");
    }
}

static void
test_packing_keeps_pictures_that_are_only_in_the_atlas (void)
{
  g_autofree char *folder = make_mod ();
  g_autofree char *images = g_build_filename (folder, "Images", NULL);
  g_autofree char *away = g_build_filename (folder, "Away", NULL);
  g_autoptr (RwImage) expected = make_image (9, 9, 3);

  for (guint i = 0; i < 5; i++)
    {
      g_autofree char *path = g_strdup_printf ("Images/A/P%u.png", i);

      write_picture (folder, path, 9, 9, i);
    }
  g_assert_cmpint (rw_test_run (folder, NULL, NULL, "pack", ".", NULL), ==, 0);
  g_assert_cmpint (g_rename (images, away), ==, 0);
  write_picture (folder, "Images/A/New.png", 9, 9, 9);

  g_autoptr (RwMod) mod = rw_test_open (folder);

  pack (mod);

  g_autoptr (RwUncivAtlas) atlas = rw_unciv_read_atlas (mod, "game", NULL);
  g_autoptr (RwImage) restored = read_image (mod, "Images/A/P3.png");

  g_assert_cmpuint (atlas->sprites->len, ==, 7);
  assert_same_pixels (restored, expected);
}

static void
test_brave_new_world_packs_as_the_game_packs_it (void)
{
  g_autofree char *path = rw_test_find_sample ("unciv-game/mods/Civ V Brave New World");

  if (path == NULL)
    return;

  g_autoptr (RwMod) mod = open_on_jar (path);
  g_autoptr (RwUncivAtlas) theirs = rw_unciv_read_atlas (mod, "game", NULL);
  g_autoptr (RwImage) their_page = read_image (mod, "game.png");
  g_autoptr (RwEdit) edit = NULL;

  g_assert_cmpuint (count_changes (mod), ==, 0);
  edit = rw_edit_new (mod, "Delete");
  g_assert_true (rw_edit_write_file (edit, "game.atlas", NULL, NULL));
  commit (edit);
  pack (mod);

  g_autoptr (RwUncivAtlas) ours = rw_unciv_read_atlas (mod, "game", NULL);

  g_assert_cmpuint (assert_reads_back (mod, ours, "Images/"), <=,
                    (gsize) their_page->width * their_page->height);
  g_assert_cmpuint (ours->sprites->len, ==, theirs->sprites->len);
  for (guint i = 0; i < theirs->sprites->len; i++)
    g_assert_nonnull (
        rw_unciv_art_find (mod, "%s", g_array_index (theirs->sprites, RwUncivSprite, i).name)
            ->sprite);
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/unciv/atlases/pictures-read-back-from-several-pages",
                   test_pictures_read_back_from_several_pages);
  g_test_add_func ("/unciv/atlases/edges-repeat-colours-bleed-and-duplicates-are-shared",
                   test_edges_repeat_colours_bleed_and_duplicates_are_shared);
  g_test_add_func ("/unciv/atlases/a-nine-patch-loses-its-border",
                   test_a_nine_patch_loses_its_border);
  g_test_add_func ("/unciv/atlases/a-stale-atlas-is-a-finding-with-a-repair",
                   test_a_stale_atlas_is_a_finding_with_a_repair);
  g_test_add_func ("/unciv/atlases/a-bad-picture-is-named-and-the-atlas-stays",
                   test_a_bad_picture_is_named_and_the_atlas_stays);
  g_test_add_func ("/unciv/atlases/pictures-that-players-would-not-see-are-reported",
                   test_pictures_that_players_would_not_see_are_reported);
  g_test_add_func ("/unciv/atlases/packing-keeps-pictures-that-are-only-in-the-atlas",
                   test_packing_keeps_pictures_that_are_only_in_the_atlas);
  g_test_add_func ("/unciv/atlases/brave-new-world-packs-as-the-game-packs-it",
                   test_brave_new_world_packs_as_the_game_packs_it);
  return g_test_run ();
}
