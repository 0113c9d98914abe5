/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "art.h"

#include "features/release/rw-checklist.h"
#include "formats/rw-pixbuf.h"
#include "games/unciv/art/rw-unciv-inventory.h"
#include "games/unciv/maps/rw-unciv-maps.h"
#include "map/rw-recipe.h"
#include "map/rw-render.h"
#include "util/rw-error.h"
#include <gdk-pixbuf/gdk-pixbuf.h>

#define ART (&rw_game_unciv.art)
#define SLOT(name) (&rw_unciv_slots[RW_UNCIV_SLOT_##name])

static const char drawing[] =
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 40 20'>"
    "<rect width='40' height='20' fill='#fff'/><circle cx='20' cy='10' r='8'/></svg>";

static gboolean
set_drawing (RwMod *mod, RwEntity *entity, const RwPictureSlot *slot, const char *text,
             GError **error)
{
  g_autoptr (GBytes) file = text != NULL ? g_bytes_new_static (text, strlen (text)) : NULL;
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Picture");

  return ART->set_picture (edit, entity, slot, file,
                           file != NULL && ART->should_whiten (entity, slot, file), error)
         && rw_edit_commit (edit, error);
}

static void
test_a_drawing_is_named_scaled_and_whitened (void)
{
  g_autoptr (RwMod) mod =
      rw_test_load (&rw_game_unciv, "jsons/Buildings.json", "[{name: Kiln, cost: 1}]", NULL);
  RwEntity *kiln = rw_test_entity (mod, "Buildings", "Kiln");

  g_assert_null (ART->dup_picture (mod, kiln));
  g_assert_true (set_drawing (mod, kiln, SLOT (ICON), drawing, NULL));

  const RwUncivPicture *picture = rw_unciv_art_find (mod, "BuildingIcons/Kiln");
  g_autoptr (RwImage) file = rw_unciv_art_load (mod, picture);
  g_autoptr (RwImage) icon = ART->dup_picture (mod, kiln);

  g_assert_cmpstr (picture->file, ==, "Images/BuildingIcons/Kiln.png");
  g_assert_cmpint (file->width, ==, 100);
  g_assert_cmpint (file->height, ==, 100);
  g_assert_cmphex (rw_image_get_pixel (file, 50, 50), ==, 0xffffffff);
  g_assert_cmphex (rw_image_get_pixel (file, 5, 50) >> 24, ==, 0);
  g_assert_cmphex (rw_image_get_pixel (icon, 32, 32), ==, 0xff000000);
  g_assert_cmphex (rw_image_get_pixel (icon, 32, 8), ==, 0xffffffff);
  g_assert_cmpint (ART->get_origin (mod, kiln, SLOT (ICON)), ==, RW_PICTURE_OWN);
  rw_mod_undo (mod);
  g_assert_false (rw_mod_is_modified (mod));
}

static void
test_removing_a_picture_takes_it_out_of_the_atlas (void)
{
  g_autoptr (RwMod) mod =
      rw_test_load (&rw_game_unciv, "jsons/Units.json", "[{name: A}, {name: B}]", NULL);
  g_autofree char *before = describe_files (mod);
  RwEntity *a = rw_test_entity (mod, "Units", "A"), *b = rw_test_entity (mod, "Units", "B");

  g_assert_true (set_drawing (mod, a, SLOT (ICON), drawing, NULL));
  g_assert_true (set_drawing (mod, b, SLOT (SPRITE), drawing, NULL));
  pack (mod);
  g_assert_true (set_drawing (mod, a, SLOT (ICON), NULL, NULL));
  g_assert_cmpint (ART->get_origin (mod, a, SLOT (ICON)), ==, RW_PICTURE_MISSING);
  g_assert_nonnull (rw_unciv_art_find (mod, "TileSets/AbsoluteUnits/Units/B")->sprite);
  g_assert_true (set_drawing (mod, b, SLOT (SPRITE), NULL, NULL));

  g_autofree char *after = describe_files (mod);

  g_assert_cmpstr (after, ==, before);
}

static void
test_bad_files_and_names_are_refused (void)
{
  g_autoptr (RwMod) mod =
      rw_test_load (&rw_game_unciv, "jsons/Units.json",
                    "[{name: A}, {name: \"B: C\"}, {name: Fort_2}, {name: \"../D\"}]", NULL);
  static const char *const files[] = { "", "words", "<svg", "\xff\xd8\xff\xe0 cut off",
                                       "\x89PNG\r\n\x1a\n" };

  for (guint i = 0; i < G_N_ELEMENTS (files) + 3; i++)
    {
      gboolean is_file = i < G_N_ELEMENTS (files);
      RwEntity *unit =
          rw_mod_get_entity (mod, find_kind ("Units"), is_file ? 0 : i - G_N_ELEMENTS (files) + 1);
      g_autoptr (GError) error = NULL;

      set_drawing (mod, unit, SLOT (ICON), is_file ? files[i] : drawing, &error);
      g_assert_error (error, RW_ERROR, (is_file ? RW_ERROR_INVALID : RW_ERROR_REFUSED));
    }
  g_assert_false (rw_mod_is_modified (mod));
}

static void
test_a_jpeg_is_read_unless_it_is_cut_off (void)
{
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 64, 32);
  g_autoptr (GError) error = NULL;
  char *data = NULL;
  gsize size = 0;

  gdk_pixbuf_fill (pixbuf, 0x000000ff);
  g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, "jpeg", NULL, NULL));

  g_autoptr (GBytes) whole = g_bytes_new_take (data, size);
  g_autoptr (GBytes) cut = g_bytes_new_from_bytes (whole, 0, size - 10);
  g_autoptr (RwImage) image = rw_pixbuf_read (whole, 0, NULL);

  g_assert_cmphex (rw_image_get_pixel (image, 63, 31), ==, 0xff000000);
  g_assert_null (rw_pixbuf_read (cut, 0, &error));
  g_assert_error (error, RW_ERROR, RW_ERROR_INVALID);
}

static void
preloaded_cb (GObject *mod, GAsyncResult *result, gpointer done)
{
  *(gboolean *) done = TRUE;
}

static void
test_icons_come_from_the_jar_and_can_be_borrowed (void)
{
  g_autofree char *folder = rw_test_make_folder ("Mod");
  gboolean done = FALSE;

  rw_test_write (folder, "jsons/Buildings.json",
                 "[{name: Kiln, cost: 1, civilopediaText: [{extraImage: BuildingIcons/Granary}]}]",
                 -1);

  g_autoptr (RwMod) mod = open_on_jar (folder);

  if (mod == NULL)
    return;

  RwEntity *kiln = rw_test_entity (mod, "Buildings", "Kiln");
  RwEntity *granary = rw_mod_lookup (mod, find_kind ("Buildings")->bit, "Granary");

  ART->preload (mod, preloaded_cb, &done);
  g_assert_null (ART->dup_picture (mod, granary));
  while (!done)
    g_main_context_iteration (NULL, TRUE);

  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Borrow");

  g_assert_cmpint (ART->get_origin (mod, granary, SLOT (ICON)), ==, RW_PICTURE_INHERITED);
  g_assert_cmpint (ART->get_origin (mod, kiln, SLOT (ICON)), ==, RW_PICTURE_MISSING);
  g_assert_true (ART->borrow_picture (edit, kiln, SLOT (ICON), granary, NULL));
  commit (edit);

  g_autoptr (RwImage) lent = ART->dup_picture (mod, granary);
  g_autoptr (RwImage) borrowed = ART->dup_picture (mod, kiln);

  assert_same_pixels (lent, borrowed);
  rw_mod_check (mod, NULL);

  g_autofree char *findings = rw_test_describe_findings (mod);

  g_assert_null (strstr (findings, "missing-picture"));
}

static void
test_the_inventory_tells_each_state (void)
{
  g_autofree char *folder = rw_test_make_folder ("Mod");
  static const struct
  {
    const char *name;
    RwUncivPictureState state;
  } expected[] = {
    { "BuildingIcons/Kiln", RW_UNCIV_PICTURE_OWN },
    { "BuildingIcons/Oven", RW_UNCIV_PICTURE_WRONG_CASE },
    { "BuildingIcons/Pier", RW_UNCIV_PICTURE_WRONG_SIZE },
    { "BuildingIcons/Well", RW_UNCIV_PICTURE_MISSING },
    { "BuildingIcons/Gone", RW_UNCIV_PICTURE_UNUSED },
  };

  rw_test_write (folder, "jsons/Buildings.json",
                 "[{name: Kiln, cost: 1}, {name: Oven, cost: 1}, {name: Pier, cost: 1}, {name: "
                 "Well, cost: 1}]",
                 -1);
  write_picture (folder, "Images/BuildingIcons/Kiln.png", 8, 8, 1);
  write_picture (folder, "Images/BuildingIcons/oven.png", 8, 8, 1);
  write_picture (folder, "Images/BuildingIcons/Pier.png", 30, 8, 1);
  write_picture (folder, "Images/BuildingIcons/Gone.png", 8, 8, 1);

  g_autoptr (RwMod) mod = rw_test_open (folder);
  g_autoptr (GPtrArray) items = rw_unciv_list_inventory (mod);

  g_assert_cmpuint (items->len, ==, G_N_ELEMENTS (expected));
  for (guint i = 0; i < items->len; i++)
    {
      g_assert_cmpstr (((RwUncivInventoryItem *) items->pdata[i])->name, ==, expected[i].name);
      g_assert_cmpint (((RwUncivInventoryItem *) items->pdata[i])->state, ==, expected[i].state);
    }

  repair (mod, "lost-picture");
  g_assert_nonnull (rw_unciv_art_find (mod, "BuildingIcons/Oven"));
}

static void
test_the_examples_have_all_their_pictures_packed (void)
{
  for (const RwExample *example = rw_game_unciv.examples; example->id != NULL; example++)
    {
      g_autoptr (RwMod) mod = rw_game_open_example (&rw_game_unciv, example->id, NULL);
      g_autoptr (GPtrArray) items = rw_unciv_list_inventory (mod);

      for (guint i = 0; i < items->len; i++)
        if (((RwUncivInventoryItem *) items->pdata[i])->state != RW_UNCIV_PICTURE_OWN)
          g_assert_cmpstr (((RwUncivInventoryItem *) items->pdata[i])->name, ==, NULL);
      assert_codes (mod, "");

      g_autoptr (GPtrArray) checklist = rw_checklist_new (mod);

      g_assert_true (rw_checklist_is_ready (checklist));
    }
}

static void
test_unpacked_pictures_fail_the_checklist (void)
{
  g_autoptr (RwMod) mod =
      rw_test_load (&rw_game_unciv, "jsons/Buildings.json", "[{name: Kiln, cost: 1}]", NULL);

  g_assert_true (
      set_drawing (mod, rw_test_entity (mod, "Buildings", "Kiln"), SLOT (ICON), drawing, NULL));
  rw_mod_check (mod, NULL);

  g_autoptr (GPtrArray) checklist = rw_checklist_new (mod);

  g_assert_false (rw_checklist_is_ready (checklist));
}

static void
test_a_map_is_drawn_in_the_mods_art (void)
{
  g_autoptr (RwMod) mod = rw_game_open_example (&rw_game_unciv, "base", NULL);
  RwEntity *ocean = rw_test_entity (mod, "Terrains", "Ocean");
  g_autoptr (RwValue) parameters = rw_parameters_new (&rw_game_unciv, RW_UNCIV_NEW_GAME_RECORD);

  g_assert_true (set_drawing (mod, ocean, SLOT (TILE),
                              "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 8'><rect "
                              "width='9' height='8' fill='#f0f'/></svg>",
                              NULL));
  g_assert_true (
      set_drawing (mod, rw_test_entity (mod, "Terrains", "Coast"), SLOT (TILE), NULL, NULL));

  g_autoptr (RwMap) map = rw_unciv_maps.generators[0].generate (mod, parameters, 1, NULL, NULL);
  g_autoptr (RwScene) scene = rw_scene_new (mod, map, NULL, NULL);
  g_autoptr (GPtrArray) legend = rw_scene_list_legend (scene, NULL);
  const RwNote *last = legend->pdata[legend->len - 1];

  for (gboolean is_plain = FALSE; is_plain <= TRUE; is_plain++)
    {
      g_autoptr (RwImage) picture = rw_scene_render (scene, is_plain ? "plain" : NULL, 0.3, NULL);
      gboolean has_art = FALSE;

      for (int i = 0; i < picture->width * picture->height; i++)
        has_art |= picture->pixels[i] == 0xffff00ff;
      g_assert_cmpint (has_art, !=, is_plain);
    }
  g_assert_true (((RwNote *) legend->pdata[legend->len - 2])->heading);
  g_assert_cmpstr (last->text, ==, "Coast");
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/unciv/pictures/a-drawing-is-named-scaled-and-whitened",
                   test_a_drawing_is_named_scaled_and_whitened);
  g_test_add_func ("/unciv/pictures/removing-a-picture-takes-it-out-of-the-atlas",
                   test_removing_a_picture_takes_it_out_of_the_atlas);
  g_test_add_func ("/unciv/pictures/bad-files-and-names-are-refused",
                   test_bad_files_and_names_are_refused);
  g_test_add_func ("/unciv/pictures/icons-come-from-the-jar-and-can-be-borrowed",
                   test_icons_come_from_the_jar_and_can_be_borrowed);
  g_test_add_func ("/unciv/pictures/the-inventory-tells-each-state",
                   test_the_inventory_tells_each_state);
  g_test_add_func ("/unciv/pictures/the-examples-have-all-their-pictures-packed",
                   test_the_examples_have_all_their_pictures_packed);
  g_test_add_func ("/unciv/pictures/unpacked-pictures-fail-the-checklist",
                   test_unpacked_pictures_fail_the_checklist);
  g_test_add_func ("/unciv/pictures/a-map-is-drawn-in-the-mods-art",
                   test_a_map_is_drawn_in_the_mods_art);
  g_test_add_func ("/unciv/pictures/a-jpeg-is-read-unless-it-is-cut-off",
                   test_a_jpeg_is_read_unless_it_is_cut_off);
  return g_test_run ();
}
