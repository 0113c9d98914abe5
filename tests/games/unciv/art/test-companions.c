/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "art.h"

#include "features/search/rw-clip.h"
#include "games/unciv/art/rw-unciv-variants.h"

#define GERMAN "jsons/translations/German.properties"

static void
rename_entity (RwMod *mod, const char *kind, const char *from, const char *to)
{
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Rename");
  g_autoptr (GError) error = NULL;

  rw_edit_rename (edit, rw_test_entity (mod, kind, from), to, TRUE, &error);
  g_assert_no_error (error);
  commit (edit);
}

static void
assert_comes_back (RwMod *mod, const char *kind, const char *from, const char *to)
{
  rename_entity (mod, kind, from, to);
  g_assert_false (rw_mod_is_modified (mod));
}

static void
test_every_variant_of_a_picture_is_known (void)
{
  static const char *const cases[][4] = {
    { "Terrains", "Woods", "TileSets/S/Tiles/Woods2", "TileSets/S/Tiles/X2" },
    { "Terrains", "Woods", "TileSets/S/Tiles/Grass+Woods+Deer-Brinia",
      "TileSets/S/Tiles/Grass+X+Deer-Brinia" },
    { "Terrains", "Woods", "TileSets/S/Edges/Rim/Woods-Woods-Land-Top",
      "TileSets/S/Edges/Rim/Woods-X-Land-Top" },
    { "Terrains", "Woods", "TileSets/S/Tiles/Woodsman", NULL },
    { "Terrains", "Woods", "TileSets/S/Units/Woods", NULL },
    { "Units", "MiG", "TileSets/S/Units/MiG-Brinia-1", "TileSets/S/Units/X-Brinia-1" },
    { "Units", "MiG", "TileSets/S/Units/MiG-29-1", NULL },
    { "Units", "MiG", "UnitPortraits/MiG", "UnitPortraits/X" },
    { "Units", "MiG", "BuildingIcons/MiG", NULL },
    { "Nations", "Brinia", "TileSets/S/Units/MiG-Brinia-1", "TileSets/S/Units/MiG-X-1" },
    { "UnitPromotions", "[MiG] ability", "UnitPromotionIcons/MiG ability", "UnitPromotionIcons/X" },
  };
  g_autoptr (RwMod) mod =
      rw_test_load (&rw_game_unciv, "jsons/Terrains.json", "[{name: Woods}]", "jsons/Units.json",
                    "[{name: MiG}, {name: MiG-29}]", "jsons/Nations.json", "[{name: Brinia}]",
                    "jsons/UnitPromotions.json", "[{name: \"[MiG] ability\"}]", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = rw_unciv_rename_picture (
          mod, cases[i][2], rw_test_entity (mod, cases[i][0], cases[i][1]), cases[i][1], "X");

      g_assert_cmpstr (name, ==, cases[i][3]);
    }
}

static void
test_the_atlas_stays_current_through_a_rename (void)
{
  g_autofree char *folder = rw_test_make_folder ("Mod");

  rw_test_write (folder, "jsons/Buildings.json", "[{name: Kiln, cost: 1}]", -1);
  write_picture (folder, "Images/BuildingIcons/Kiln.png", 8, 8, 1);
  g_assert_cmpint (rw_test_run (folder, NULL, NULL, "pack", ".", NULL), ==, 0);

  g_autoptr (RwMod) mod = rw_test_open (folder);

  rename_entity (mod, "Buildings", "Kiln", "Oven");
  g_assert_cmpstr (rw_unciv_art_find (mod, "BuildingIcons/Oven")->file, ==,
                   "Images/BuildingIcons/Oven.png");
  assert_codes (mod, "");
  assert_comes_back (mod, "Buildings", "Oven", "Kiln");
}

static void
test_a_shared_key_stays_for_its_other_users (void)
{
  g_autoptr (RwMod) mod =
      rw_test_load (&rw_game_unciv, "jsons/Nations.json",
                    "[{name: Aldwick, outerColor: [0, 0, 0], cities: [Aldwick]}]", GERMAN,
                    "Aldwick = Altwiek", NULL);

  rename_entity (mod, "Nations", "Aldwick", "Brinia");
  g_assert_cmpstr (rw_test_text (mod, GERMAN), ==, "Brinia = Altwiek\nAldwick = Altwiek");
  assert_comes_back (mod, "Nations", "Brinia", "Aldwick");
}

static void
test_what_came_from_the_game_is_copied_along (void)
{
  g_autofree char *folder = rw_test_make_folder ("Mod");

  rw_test_write (folder, "jsons/Buildings.json", "[{name: Granary, cost: 1}]", -1);
  rw_test_write (folder, GERMAN, "# Mine\nKiln = Ofen\n", -1);

  g_autoptr (RwMod) mod = open_on_jar (folder);

  if (mod == NULL)
    return;

  rename_entity (mod, "Buildings", "Granary", "Barn");
  g_assert_cmpstr (rw_test_text (mod, GERMAN), ==,
                   "# Mine\n# Copied from the base\nBarn = Kornspeicher\nKiln = Ofen\n");

  g_autoptr (RwImage) theirs =
      rw_unciv_art_load (mod, rw_unciv_art_find (mod, "BuildingIcons/Granary"));
  g_autoptr (RwImage) ours = rw_unciv_art_load (mod, rw_unciv_art_find (mod, "BuildingIcons/Barn"));

  assert_same_pixels (ours, theirs);
  assert_comes_back (mod, "Buildings", "Barn", "Granary");
}

static void
test_a_copy_brings_its_pictures_and_translations (void)
{
  g_autofree char *folder = rw_test_make_folder ("Mod");
  g_autoptr (RwImage) expected = make_image (8, 8, 2);

  rw_test_write (folder, "jsons/Nations.json",
                 "[{name: Brinia, leaderName: Hala, outerColor: [0, 0, 0], cities: [Pan]}]", -1);
  rw_test_write (folder, GERMAN, "Brinia = Brinien\nPan = Pfanne\nOther = Anders\n", -1);
  write_picture (folder, "Images/NationIcons/Brinia.png", 8, 8, 1);
  write_picture (folder, "Images/LeaderIcons/Hala.png", 8, 8, 2);
  write_picture (folder, "Images/NationIcons/Other.png", 8, 8, 3);

  g_autoptr (RwMod) mod = rw_test_open (folder);
  g_autoptr (RwMod) other =
      rw_test_load (&rw_game_unciv, "jsons/Nations.json", "[]", GERMAN, "Pan = Tiegel\n", NULL);
  g_autoptr (GPtrArray) entities = g_ptr_array_new ();

  g_ptr_array_add (entities, rw_test_entity (mod, "Nations", "Brinia"));

  g_autofree char *clip = rw_clip_write (mod, entities);
  g_autoptr (RwEdit) edit = rw_edit_new (other, "Paste");
  g_autoptr (GPtrArray) pasted = rw_edit_paste (edit, clip, NULL);

  g_assert_nonnull (pasted);
  commit (edit);

  g_autoptr (RwImage) leader =
      rw_unciv_art_load (other, rw_unciv_art_find (other, "LeaderIcons/Hala"));

  assert_same_pixels (leader, expected);
  g_assert_cmpuint (g_hash_table_size (rw_unciv_art_get_own (other)), ==, 2);
  g_assert_true (g_str_has_prefix (rw_test_text (other, GERMAN), "Pan = Tiegel\n"));
  g_assert_true (g_str_has_suffix (rw_test_text (other, GERMAN), "\nBrinia = Brinien\n"));
  rw_mod_undo (other);
  g_assert_false (rw_mod_is_modified (other));
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/unciv/companions/every-variant-of-a-picture-is-known",
                   test_every_variant_of_a_picture_is_known);
  g_test_add_func ("/unciv/companions/the-atlas-stays-current-through-a-rename",
                   test_the_atlas_stays_current_through_a_rename);
  g_test_add_func ("/unciv/companions/a-shared-key-stays-for-its-other-users",
                   test_a_shared_key_stays_for_its_other_users);
  g_test_add_func ("/unciv/companions/what-came-from-the-game-is-copied-along",
                   test_what_came_from_the_game_is_copied_along);
  g_test_add_func ("/unciv/companions/a-copy-brings-its-pictures-and-translations",
                   test_a_copy_brings_its_pictures_and_translations);
  return g_test_run ();
}
