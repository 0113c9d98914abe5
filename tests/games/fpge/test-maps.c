/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fpge-support.h"
#include "games/fpge/maps/rw-fpge-map.h"
#include "games/fpge/rules/rw-fpge-names.h"
#include "games/fpge/rules/rw-fpge-rules.h"
#include "map/rw-map-file.h"

static RwFileSet *
write_map (RwMod *mod, RwMap *map, const char *path)
{
  return rw_map_write (mod, map, rw_game_fpge.maps->formats, path, NULL, NULL, NULL);
}

static RwFileSet *
write_blank (RwMod *mod, int width, int height)
{
  g_autoptr (RwMap) map = rw_fpge_map_new (width, height, NULL);

  return write_map (mod, map, "MAP01.SET");
}

static RwMap *
read_map (RwMod *mod, RwFileSet *files, const char *path, GError **error)
{
  g_autoptr (RwFolder) folder = rw_folder_new_for_files (files, "Test");

  return rw_fpge_map_read (mod, folder, path, NULL, error);
}

/* Gives a file a new size, and then @byte at @offset. */
static void
alter (RwFileSet *files, const char *path, gsize size, gsize offset, guint8 byte)
{
  GBytes *old = rw_file_set_lookup (files, path);
  guint8 *data = g_malloc0 (size);

  memcpy (data, g_bytes_get_data (old, NULL), MIN (size, g_bytes_get_size (old)));
  data[offset] = byte;

  g_autoptr (GBytes) bytes = g_bytes_new_take (data, size);
  rw_file_set_add (files, path, bytes);
}

static RwNote *
find_note (GPtrArray *notes, const char *part)
{
  for (guint i = 0; i < notes->len; i++)
    if (strstr (((RwNote *) notes->pdata[i])->text, part) != NULL)
      return notes->pdata[i];

  return NULL;
}

static GPtrArray *
check_map (RwMod *mod, RwMap *map)
{
  g_autoptr (RwScene) scene = rw_scene_new (mod, map, NULL, NULL);

  return rw_scene_check (scene);
}

static void
test_samples_save_unchanged (void)
{
  static const struct
  {
    const char *path;
    RwCell cell;
    int tile;
    const char *name;
    int owner;
  } samples[] = { { "MAP01.SET", { 2, 2 }, 125, "Posen", 16 },
                  { "MAP12.SET", { 26, 3 }, 27, "Bizerta", 8 },
                  { "MAP21.SET" } };
  g_autofree char *path = rw_test_find_sample ("fpge/maps");

  if (path == NULL)
    return;

  g_autoptr (RwMod) mod = fpge_load ("");
  g_autoptr (RwFolder) folder = rw_folder_new_for_path (path);

  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autoptr (RwMap) map = rw_fpge_map_read (mod, folder, samples[i].path, NULL, NULL);
      g_autoptr (RwFileSet) files = write_map (mod, map, samples[i].path);
      gsize at = rw_grid_index (rw_map_get_grid (map), samples[i].cell);
      g_autofree char *name =
          rw_fpge_names_dup (rw_fpge_map_get_names (map, mod), RW_ENCODING_CP1250,
                             rw_map_get_layer (map, RW_FPGE_LAYER_NAMES)[at]);

      g_assert_cmpuint (rw_file_set_get_size (files), ==, 2);
      for (guint file = 0; file < 2; file++)
        {
          g_autoptr (GBytes) original =
              rw_folder_read (folder, rw_file_set_get_path (files, file), G_MAXINT, NULL);

          g_assert_true (g_bytes_equal (original, rw_file_set_get_bytes (files, file)));
        }

      if (samples[i].name == NULL)
        continue;
      g_assert_cmpstr (name, ==, samples[i].name);
      g_assert_cmpint (rw_map_get_layer (map, RW_FPGE_LAYER_TILES)[at], ==, samples[i].tile);
      g_assert_cmpint (rw_map_get_layer (map, RW_FPGE_LAYER_OWNERS)[at], ==, samples[i].owner);
    }
}

static void
test_odd_bytes_survive (void)
{
  g_autoptr (RwMod) mod = fpge_load ("");
  g_autoptr (RwFileSet) files = write_blank (mod, 2, 2);

  /* Junk after a NUL, bit 15 of the last tile, and bytes after the last layer. */
  alter (files, "MAP01.SET", 151, 99, 'x');
  alter (files, "MAP01.SET", 154, 150, 0x80);
  alter (files, "MAP01.STM", 9, 0, 77);

  g_autoptr (RwMap) map = read_map (mod, files, "MAP01.SET", NULL);
  g_autoptr (RwFileSet) written = write_map (mod, map, "MAP01.SET");
  g_autoptr (GPtrArray) notes = check_map (mod, map);

  g_assert_true (g_bytes_equal (rw_file_set_lookup (files, "MAP01.SET"),
                                rw_file_set_lookup (written, "MAP01.SET")));
  g_assert_true (g_bytes_equal (rw_file_set_lookup (files, "MAP01.STM"),
                                rw_file_set_lookup (written, "MAP01.STM")));

  g_assert_nonnull (find_note (notes, "“MAP01.SET” is 3 bytes longer"));
  g_assert_nonnull (find_note (notes, "“MAP01.STM” is 1 byte longer"));
  g_assert_nonnull (find_note (notes, ": 77"));
  g_assert_cmpstr (find_note (notes, ": 32897")->detail, ==, "1 hex, at (1, 1)");
}

static void
test_wide_map_keeps_its_size (void)
{
  g_autoptr (RwMod) mod = fpge_load ("");
  g_autoptr (RwFileSet) files = write_blank (mod, 1024, 2);
  g_autoptr (RwMap) map = read_map (mod, files, "MAP01.SET", NULL);

  g_assert_cmpint (rw_map_get_grid (map)->width, ==, 1024);
}

static void
test_new_name_reaches_the_header (void)
{
  g_autoptr (RwMod) mod = fpge_load ("");
  g_autoptr (RwFileSet) files = write_blank (mod, 3, 3);
  g_autoptr (RwMap) map = read_map (mod, files, "MAP01.SET", NULL);
  g_autoptr (RwFileSet) copy = write_map (mod, map, "maps/map38.set");
  const char *header = g_bytes_get_data (rw_file_set_lookup (copy, "maps/map38.set"), NULL);

  g_assert_cmpstr (header + 41, ==, "..\\dat\\map38.stm");
  g_assert_cmpstr (header + 81, ==, "map38");
  g_assert_nonnull (rw_file_set_lookup (copy, "maps/map38.stm"));
}

static void
test_renamed_pair_opens (void)
{
  g_autoptr (RwMod) mod = fpge_load ("");
  g_autoptr (RwFileSet) files = write_blank (mod, 3, 3);
  g_autoptr (RwFileSet) renamed = rw_file_set_new ();

  rw_file_set_add (renamed, "Mine.set", rw_file_set_lookup (files, "MAP01.SET"));
  rw_file_set_add (renamed, "MINE.STM", rw_file_set_lookup (files, "MAP01.STM"));

  g_autoptr (RwMap) map = read_map (mod, renamed, "Mine.set", NULL);
  g_autoptr (GPtrArray) notes = check_map (mod, map);
  g_assert_nonnull (find_note (notes, "does not name “MINE.STM”"));
}

static void
test_damage_is_named (void)
{
  static const struct
  {
    const char *path;
    gsize size;
    gsize offset;
    guint8 byte;
    const char *message;
  } damages[] = {
    { "MAP01.SET", 100, 0, 1, "“MAP01.SET” is cut short" },
    { "MAP01.SET", 185, 0, 1, "takes 186 bytes, but the file has 185" },
    { "MAP01.SET", 186, 102, 4, "1027 × 3" },
    { "MAP01.STM", 17, 0, 0, "“MAP01.STM” is cut short" },
  };
  g_autoptr (RwMod) mod = fpge_load ("");

  for (gsize i = 0; i < G_N_ELEMENTS (damages); i++)
    {
      g_autoptr (RwFileSet) files = write_blank (mod, 3, 3);

      alter (files, damages[i].path, damages[i].size, damages[i].offset, damages[i].byte);

      g_autoptr (RwMod) damaged = fpge_load_files (files);
      g_assert_nonnull (
          strstr (rw_finding_get_message (fpge_find (damaged, "bad-map")), damages[i].message));
    }
}

static void
test_missing_stm_is_named (void)
{
  g_autoptr (RwMod) mod = fpge_load ("");
  g_autoptr (RwFileSet) files = write_blank (mod, 3, 3);
  g_autoptr (RwFileSet) alone = rw_file_set_new ();
  g_autoptr (GError) error = NULL;

  rw_file_set_add (alone, "MAP01.SET", rw_file_set_lookup (files, "MAP01.SET"));
  g_assert_null (read_map (mod, alone, "MAP01.SET", &error));
  g_assert_nonnull (strstr (error->message, "MAP01.STM"));
}

static void
test_commands_carry_the_names (void)
{
  g_autofree char *folder = rw_test_make_folder ("work");
  g_autofree char *messages = NULL;

  g_assert_cmpint (rw_test_run (folder, NULL, NULL, "new", "fpge", "mod", NULL), ==, 0);
  g_assert_cmpint (rw_test_run (folder, NULL, NULL, "map", "apply", "mod/MAP02.SET", "-o",
                                "out/MAP03.SET", "--step", "layers:roads", "--set",
                                "low-byte-fault=yes", NULL),
                   ==, 0);

  g_assert_cmpint (rw_test_run (folder, NULL, NULL, "map", "generate", "-o", "out/MAP04.SET", NULL),
                   ==, 0);

  g_autoptr (RwFolder) files = rw_folder_new_for_path (folder);
  g_autoptr (GBytes) original = rw_folder_read (files, "mod/MAPNAMES.STR", G_MAXINT, NULL);
  g_autoptr (GBytes) copy = rw_folder_read (files, "out/MAPNAMES.STR", G_MAXINT, NULL);
  g_assert_true (g_bytes_equal (original, copy));

  rw_test_write (folder, "out/MAPNAMES.STR", "theirs", -1);
  g_assert_cmpint (rw_test_run (folder, NULL, &messages, "map", "convert", "mod/MAP01.SET", "-o",
                                "out/MAP01.SET", NULL),
                   ==, 0);

  g_autofree char *kept = rw_test_read (folder, "out/MAPNAMES.STR");
  g_assert_cmpstr (kept, ==, "theirs");
  g_assert_nonnull (strstr (messages, "a different “MAPNAMES.STR”"));
}

static void
test_name_checks (void)
{
  g_autoptr (RwMod) mod = fpge_load ("");
  g_autoptr (RwMap) map = rw_fpge_map_new (10, 8, NULL);
  gint32 *ids = rw_map_get_layer (map, RW_FPGE_LAYER_TILES);
  gint32 *names = rw_map_get_layer (map, RW_FPGE_LAYER_NAMES);

  /* Of 60 sea hexes a name needs 3. One river hex is interior, and one on the border. */
  for (int i = 0; i < 60; i++)
    {
      ids[i] = RW_FPGE_TILE_SEA;
      names[i] = i < 2 ? 21 : i < 5 ? 2 : 20;
    }
  ids[64] = ids[74] = 62;

  g_autoptr (GPtrArray) notes = check_map (mod, map);
  g_assert_cmpuint (find_note (notes, "Sea hexes")->cells->len, ==, 3);
  g_assert_cmpuint (find_note (notes, "mistake: 21")->cells->len, ==, 2);
  g_assert_cmpuint (find_note (notes, "River hexes")->cells->len, ==, 1);
}

static void
test_note_adds_the_missing_tile (void)
{
  static const gint32 sketch[] = { 73, 73, 73, 73, 73, 73, 73, 129, 73 };
  g_autoptr (RwMod) mod = fpge_load ("");
  g_autoptr (RwMap) map = rw_fpge_map_new (3, 3, NULL);

  memcpy (rw_map_get_layer (map, RW_FPGE_LAYER_TILES), sketch, sizeof sketch);

  g_autoptr (GPtrArray) notes = check_map (mod, map);
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Add");
  const RwNote *note = find_note (notes, "No coast tile has the mask XXXOXX");
  g_assert_true (note->action (edit, note->argument, NULL) && rw_edit_commit (edit, NULL));

  RwFpgeJob job = rw_fpge_map_start_job (map, rw_fpge_get_loaded_tiles (mod), 1);
  rw_fpge_make (&job, RW_FPGE_PASS_COAST, NULL);
  g_assert_cmpint (job.ids[4], ==, 237);
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);

  g_test_add_func ("/fpge/maps/samples-save-unchanged", test_samples_save_unchanged);
  g_test_add_func ("/fpge/maps/odd-bytes-survive", test_odd_bytes_survive);
  g_test_add_func ("/fpge/maps/wide-map-keeps-its-size", test_wide_map_keeps_its_size);
  g_test_add_func ("/fpge/maps/new-name-reaches-the-header", test_new_name_reaches_the_header);
  g_test_add_func ("/fpge/maps/renamed-pair-opens", test_renamed_pair_opens);
  g_test_add_func ("/fpge/maps/damage-is-named", test_damage_is_named);
  g_test_add_func ("/fpge/maps/missing-stm-is-named", test_missing_stm_is_named);
  g_test_add_func ("/fpge/maps/commands-carry-the-names", test_commands_carry_the_names);
  g_test_add_func ("/fpge/maps/name-checks", test_name_checks);
  g_test_add_func ("/fpge/maps/note-adds-the-missing-tile", test_note_adds_the_missing_tile);

  return g_test_run ();
}
