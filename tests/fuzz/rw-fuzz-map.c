/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What must hold for a map of any game, whatever its files hold. */

#include "rw-fuzz.h"

#include "io/rw-path.h"
#include "map/rw-map-resize.h"
#include "map/rw-render.h"

/* A larger map takes long to show, and finds no more. */
#define MAX_CELLS 10000
#define VIEW_SIDE 16

static void
assert_notes (GPtrArray *notes)
{
  for (guint i = 0; i < notes->len; i++)
    {
      const RwNote *note = notes->pdata[i];

      rw_fuzz_assert_text (note->text);
      rw_fuzz_assert_text (note->detail);
    }

  g_ptr_array_unref (notes);
}

static void
show (RwMod *mod, RwMap *map, GRand *dice)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RwScene) scene = rw_scene_new (mod, map, NULL, &error);

  if (!rw_fuzz_expect (scene != NULL, &error))
    return;

  guint n_layers;
  const RwSceneLayer *layers = rw_scene_get_layers (scene, &n_layers);
  const char *layer = n_layers > 0 ? layers[rw_fuzz_roll (dice, n_layers)].id : NULL;
  const RwGrid *grid = rw_scene_get_grid (scene);
  RwCell cell;
  double x, y;

  cell.x = (int) rw_fuzz_roll (dice, grid->width);
  cell.y = (int) rw_fuzz_roll (dice, grid->height);

  assert_notes (rw_scene_check (scene));
  assert_notes (rw_scene_count (scene));
  assert_notes (rw_scene_list_legend (scene, layer));
  assert_notes (rw_scene_explain (scene, layer, cell));

  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, VIEW_SIDE, VIEW_SIDE);

  rw_grid_get_centre (grid, cell, &x, &y);
  rw_scene_draw_part (scene, layer, NULL, 1, (int) x, (int) y, surface);
  cairo_surface_destroy (surface);
}

static void
assert_writes_as_read (RwMod *mod, RwMap *map, const RwMapFile *file)
{
  const char *path = rw_map_format_writes_folder (file->format) ? "" : file->path;
  g_autoptr (GError) error = NULL;
  g_autoptr (RwFileSet) written = rw_map_write (mod, map, file->format, path, NULL, NULL, &error);

  if (!rw_fuzz_expect (written != NULL, &error))
    return;

  g_autoptr (GBytes) before = rw_folder_read (file->folder, file->path, G_MAXINT32, NULL);
  GBytes *after = rw_file_set_lookup (written, file->path);

  /* A packed map that was misnamed as its own thumbnail is written under its proper name. */
  if (after == NULL || g_bytes_equal (before, after) || rw_path_has_extension (file->path, "gfx"))
    return;

  /* Great Nations packs a map anew, and gives a true-colour picture a palette. */
  g_assert_cmpstr (file->game->id, ==, "great-nations");

  g_autoptr (RwFolder) folder = rw_folder_new_for_files (written, "Again");
  g_autoptr (RwMap) again = file->format->read (mod, folder, path, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpint (rw_map_get_grid (again)->width, ==, rw_map_get_grid (map)->width);
  g_assert_cmpint (rw_map_get_grid (again)->height, ==, rw_map_get_grid (map)->height);
}

static void
resize (RwMod *mod, RwMap *map, const RwMapFile *file, GRand *dice)
{
  int step = MAX (file->game->maps->size_step, 1);
  int width = step * (1 + (int) rw_fuzz_roll (dice, 3));
  g_autoptr (GError) error = NULL;
  g_autoptr (RwMap) resized =
      rw_map_resize (mod, map, width, 2 * step, rw_fuzz_roll (dice, RW_N_ANCHORS), &error);

  if (!rw_fuzz_expect (resized != NULL, &error))
    return;

  g_autoptr (RwFileSet) files =
      rw_map_write (mod, resized, file->format, file->path, NULL, NULL, &error);

  rw_fuzz_expect (files != NULL, &error);
}

void
rw_fuzz_map (RwMod *mod, RwFileSet *files, const char *path)
{
  g_auto (RwMapFile) file = { rw_mod_get_game (mod), NULL, rw_folder_new_for_files (files, "Maps"),
                              g_strdup (path) };
  g_autoptr (GRand) dice = rw_fuzz_new_dice (rw_file_set_lookup (files, path));
  g_autoptr (GError) error = NULL;

  file.format = rw_map_format_probe (file.game, file.folder, path, &error);
  if (!rw_fuzz_expect (file.format != NULL, &error))
    return;

  g_autoptr (RwMap) map = rw_map_file_read (&file, mod, NULL, &error);

  if (!rw_fuzz_expect (map != NULL, &error) || rw_grid_count (rw_map_get_grid (map)) > MAX_CELLS)
    return;

  g_autofree char *title = rw_map_file_dup_title (&file, map);

  rw_fuzz_assert_text (title);
  assert_writes_as_read (mod, map, &file);
  show (mod, map, dice);
  if (rw_fuzz_roll (dice, 8) == 0)
    resize (mod, map, &file, dice);
}
