/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/rw-iff.h"
#include "formats/rw-image-formats.h"
#include "games/great-nations/maps/rw-gn-map-formats.h"
#include "games/great-nations/maps/rw-gn-map-pack.h"
#include "games/great-nations/maps/rw-gn-picture.h"
#include "map/rw-colour-table.h"
#include "map/rw-map-file.h"
#include "rules.h"
#include "util/rw-error.h"
#include "util/rw-random.h"

enum
{
  FOREST = 3,
  GRASSLAND = 6,
  PLAINS = 7,
  SEA = 10,
  HILLS = 16,
  RIVER = 19
};

static const guint8 island[] = { SEA, GRASSLAND, HILLS, PLAINS, RIVER, GRASSLAND };

static RwImage *
make_picture (int width, int height, const guint8 *indexes)
{
  RwImage *picture = rw_image_new_indexed (width, height, NULL);

  memcpy (picture->indexes, indexes, (gsize) width * height);
  picture->n_colours = 256;
  for (guint i = 0; i < 256; i++)
    picture->palette[i] = 0xff000001 + (i << 8);

  return picture;
}

static GBytes *
encode (const char *format, const guint8 indexes[6])
{
  g_autoptr (RwImage) picture = make_picture (3, 2, indexes);

  return rw_image_format_find (format)->write (picture, NULL);
}

static void
assert_picture (GBytes *bytes, const guint8 indexes[6])
{
  g_autoptr (RwImage) picture = rw_image_read (bytes, NULL);

  g_assert_cmpmem (picture->indexes, (gsize) picture->width * picture->height, indexes, 6);
}

static RwFileSet *
write_as (RwMod *mod, RwMap *map, const char *path, GPtrArray *notes)
{
  return rw_map_write (mod, map, rw_map_format_for_path (&rw_game_great_nations, path, NULL), path,
                       NULL, notes, NULL);
}

static void
add_file (RwMod *mod, const char *path, GBytes *bytes)
{
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Add");

  g_assert_true (rw_edit_write_file (edit, path, bytes, NULL) && rw_edit_commit (edit, NULL));
  rw_mod_check (mod, NULL);
}

static void
test_formats_keep_indexes (void)
{
  static const guint8 odd[] = { 0, 15, 255, SEA, HILLS, FOREST };
  static const char *const paths[] = { "a.MAP", "a.pcx", "a.iff", "a.lbm", "a.bbm", "a.png" };
  g_autoptr (RwMod) mod = load_example ("dawn", NULL);
  g_autoptr (GBytes) bytes = encode ("iff", odd);
  g_autoptr (RwMap) map = rw_gn_map_decode (mod, bytes, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      g_autoptr (GPtrArray) notes = rw_notes_new ();
      g_autoptr (RwFileSet) files = write_as (mod, map, paths[i], notes);

      assert_picture (rw_file_set_lookup (files, paths[i]), odd);
      /* A PBM of odd width says that it has no padding. */
      g_assert_cmpuint (notes->len, ==, rw_iff_is_chunky (rw_file_set_lookup (files, paths[i])));
    }
}

/* The rule in its plainest form: ring by ring, until one has land. */
static int
find_land_slowly (const RwImage *picture, int x, int y)
{
  for (int reach = 1; reach < picture->width + picture->height; reach++)
    {
      int votes[SEA] = { 0 };
      int best = 0;

      for (int at = 0; at < picture->width * picture->height; at++)
        if (picture->indexes[at] < SEA
            && MAX (ABS (at % picture->width - x), ABS (at / picture->width - y)) == reach)
          votes[picture->indexes[at]]++;
      for (int index = 1; index < SEA; index++)
        if (votes[index] > votes[best])
          best = index;
      if (best > 0)
        return best;
    }

  return 1;
}

static void
test_land_under_overlays (void)
{
  g_autoptr (RwMod) mod = load_example ("dawn", NULL);
  RwRandom random = { 3 };

  for (guint round = 0; round < 40; round++)
    {
      guint8 indexes[13 * 9];

      for (gsize at = 0; at < sizeof indexes; at++)
        indexes[at] = rw_random_below (&random, 2 + 3 * round) == 0
                          ? FOREST + rw_random_below (&random, 3)
                      : at % 5 == 0 ? SEA
                                    : HILLS;

      g_autoptr (RwImage) picture = make_picture (13, 9, indexes);
      g_autoptr (RwMap) map = rw_gn_map_from_picture (mod, picture, NULL);

      for (int at = 0; at < (int) sizeof indexes; at++)
        g_assert_cmpint (rw_map_get_layer (map, "ground")[at] + 1, ==,
                         indexes[at] == HILLS ? find_land_slowly (picture, at % 13, at / 13)
                                              : indexes[at]);
    }
}

static void
test_pack_keeps_what_a_picture_drops (void)
{
  g_autoptr (RwMod) mod = load_example ("dawn", NULL);
  g_autoptr (GBytes) bytes = encode ("pcx", island);
  g_autoptr (RwMap) map = rw_gn_map_decode (mod, bytes, NULL);
  g_autoptr (GPtrArray) notes = rw_notes_new ();
  RwGnLayers layers;

  rw_gn_layers_init (&layers, map);
  rw_gn_layers_put (&layers, 4, rw_gn_slot (RW_GN_OVERLAY, 0));
  rw_gn_layers_put (&layers, 4, rw_gn_slot (RW_GN_GROUND, 0));
  rw_gn_layers_put (&layers, 1, rw_gn_slot (RW_GN_EXTRA, 40));

  g_autoptr (RwFileSet) picture = write_as (mod, map, "a.map", notes);
  g_assert_true (g_bytes_equal (rw_file_set_lookup (picture, "a.map"), bytes));
  g_assert_cmpuint (notes->len, ==, 3);

  g_autoptr (RwFileSet) packed = write_as (mod, map, "a.gnm", NULL);
  g_autoptr (RwMap) again = rw_gn_map_decode (mod, rw_file_set_lookup (packed, "a.gnm"), NULL);
  rw_gn_layers_init (&layers, again);
  g_assert_true (rw_gn_layers_has (&layers, 4, RW_GN_OVERLAY, 0)
                 && rw_gn_layers_has (&layers, 4, RW_GN_OVERLAY, RIVER - HILLS));
  g_assert_true (rw_gn_layers_has (&layers, 4, RW_GN_GROUND, 0)
                 && rw_gn_layers_has (&layers, 1, RW_GN_EXTRA, 40));
  g_assert_false (rw_gn_layers_has (&layers, 0, RW_GN_EXTRA, 40));
}

static void
test_version_1_still_opens (void)
{
  g_autoptr (RwFolder) folder = rw_folder_new_for_path (
      g_test_get_filename (G_TEST_DIST, "games", "great-nations", "version-1", NULL));
  g_autofree char *name = rw_gn_dup_packed_name (folder, "isle.MAP");
  g_autoptr (RwFileSet) files = rw_file_set_new ();

  g_assert_cmpstr (name, ==, "Île");
  for (const char *const *path = (const char *[]){ "ISLE.gnm", "ISLE.gfx", NULL }; *path != NULL;
       path++)
    {
      g_autoptr (GBytes) bytes = rw_folder_read (folder, *path, G_MAXUINT16, NULL);
      g_autoptr (GBytes) cut = g_bytes_new_from_bytes (bytes, 0, 100);

      g_assert_true (rw_game_great_nations.export.unpack (*path, bytes, files, NULL));
      g_assert_false (rw_game_great_nations.export.unpack (*path, cut, files, NULL));
    }
  assert_picture (rw_file_set_lookup (files, "ISLE.MAP"), island);
  assert_picture (rw_file_set_lookup (files, "ISLE.png"), island);
}

static void
test_export_packs_maps_but_spares_foreign_files (void)
{
  g_autoptr (RwMod) mod = load_example ("dawn", NULL);
  g_autoptr (GBytes) bytes = encode ("pbm", island);
  g_autoptr (RwMap) map = rw_gn_map_decode (mod, bytes, NULL);
  g_autoptr (RwFileSet) packed = rw_file_set_new ();
  g_autofree char *out = rw_test_make_folder ("out");
  g_autoptr (RwFolder) folder = rw_folder_new_for_path (out);
  g_autoptr (GError) error = NULL;

  g_assert_true (
      rw_gn_pack_map (mod, map, NULL, "ISLE.MAP", "My Isle", RW_CONSENT_NONE, packed, NULL));
  add_file (mod, "ISLE.MAP", bytes);
  add_file (mod, "isle.gnm", rw_file_set_lookup (packed, "ISLE.gnm"));

  g_autoptr (RwFileSet) files =
      rw_mod_export_to (mod, NULL, &(RwDestination){ .path = out }, NULL, &error);
  g_autofree char *name = rw_gn_dup_packed_name (folder, "ISLE.MAP");
  g_assert_no_error (error);
  g_assert_cmpstr (name, ==, "My Isle");
  g_assert_true (g_bytes_equal (rw_file_set_lookup (files, "ISLE.MAP"), bytes));

  rw_test_write (out, "ISLE.gfx", "the game's own", -1);
  g_assert_null (rw_mod_export_to (mod, NULL, &(RwDestination){ .path = out }, NULL, &error));
  g_assert_error (error, RW_CONSENT_ERROR, RW_CONSENT_REPLACE);
  g_assert_false (
      rw_gn_pack_map (mod, map, folder, "isle.map", NULL, RW_CONSENT_NONE, packed, NULL));

  g_autofree char *kept = rw_test_read (out, "ISLE.gfx");
  g_assert_cmpstr (kept, ==, "the game's own");
}

static void
test_maps_are_checked (void)
{
  g_autoptr (RwMod) mod = load_example ("dawn", "BAD.MAP", "no picture", "GAME.gnm",
                                        "the game's own", "tiles.pcx", "no map", NULL);
  g_autoptr (GBytes) bytes = encode ("pcx", (const guint8[]){ SEA, PLAINS, 13, 13, HILLS, SEA });

  add_file (mod, "odd.map", bytes);
  assert_findings (mod, "bad-map:BAD.MAP map-terrain:odd.map");
  g_assert_cmpuint (rw_mod_count_findings (mod, RW_SEVERITY_ERROR), ==, 2);
}

static void
test_colour_table (void)
{
  g_autoptr (RwMod) mod = load_example ("dawn", NULL);
  g_autoptr (RwImage) picture = rw_image_new (3, 2, NULL);
  g_autoptr (GError) error = NULL;

  memcpy (picture->pixels,
          (guint32[]){ 0xff0000ff, 0xff0000ff, 0xff0000ff, 0xff00ff00, 0xff00ff00, 0xff04f804 },
          6 * sizeof (guint32));
  g_autoptr (GBytes) bytes = rw_image_format_find ("png")->write (picture, NULL);
  g_assert_null (rw_gn_map_decode (mod, bytes, &error));
  g_assert_nonnull (strstr (error->message, "#0000ff"));

  g_autoptr (RwColourTable) table = rw_colour_table_new (mod, picture, NULL);
  g_assert_false (rw_colour_table_assign (table, "0000ff=Fish", NULL));
  g_assert_true (rw_colour_table_assign (table, "#0000FF=shallow water", NULL));
  g_assert_true (rw_colour_table_assign (table, "00ff00=Forest", NULL));
  rw_colour_table_guess (table);

  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Remember");
  g_assert_true (rw_colour_table_remember (table, 3, edit, NULL) && rw_edit_commit (edit, NULL));

  g_autoptr (RwMap) map = rw_gn_map_decode (mod, bytes, NULL);
  g_autoptr (RwFileSet) files = write_as (mod, map, "a.map", NULL);
  assert_picture (rw_file_set_lookup (files, "a.map"),
                  (const guint8[]){ SEA, SEA, SEA, FOREST, FOREST, FOREST });
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/maps/formats-keep-indexes", test_formats_keep_indexes);
  g_test_add_func ("/maps/land-under-overlays", test_land_under_overlays);
  g_test_add_func ("/maps/pack-keeps-what-a-picture-drops", test_pack_keeps_what_a_picture_drops);
  g_test_add_func ("/maps/version-1-still-opens", test_version_1_still_opens);
  g_test_add_func ("/maps/export-packs-maps-but-spares-foreign-files",
                   test_export_packs_maps_but_spares_foreign_files);
  g_test_add_func ("/maps/maps-are-checked", test_maps_are_checked);
  g_test_add_func ("/maps/colour-table", test_colour_table);
  return g_test_run ();
}
