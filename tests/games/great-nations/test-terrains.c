/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The maps of Great Nations keep their meaning through edits of the terrains. */

#include "formats/rw-image-formats.h"
#include "games/great-nations/maps/rw-gn-atlas.h"
#include "games/great-nations/maps/rw-gn-map-formats.h"
#include "games/great-nations/maps/rw-gn-map-pack.h"
#include "games/great-nations/maps/rw-gn-picture.h"
#include "games/great-nations/rw-great-nations.h"
#include "model/rw-external-use.h"
#include "model/rw-map-numbering.h"
#include "model/rw-reload.h"
#include "rw-test.h"
#include "util/rw-error.h"

/* Each of these maps is one row with the example's 11 grounds, and then its hills and its river. */
static const char *const map_paths[] = { "A.MAP", "AMIGA.MAP",  "COLOUR.MAP",
                                         "P.gnm", "maps/B.map", "isle.png" };
static const guint8 indexes[] = { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 16, 19 };

#define N_CELLS G_N_ELEMENTS (indexes)
#define ORIGINAL                                                                                   \
  "Arctic,Tundra,Forest,Jungle,Swamp,Grassland,Plains,Savannah,Desert,Shallow Water,Deep "         \
  "Water,Hills,River"

static void
write_bytes (const char *folder, const char *path, GBytes *bytes)
{
  rw_test_write (folder, path, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
}

static void
write_picture (const char *folder, const char *path, const char *format, const RwImage *picture)
{
  g_autoptr (GBytes) bytes = rw_image_format_find (format)->write (picture, NULL);

  write_bytes (folder, path, bytes);
}

static void
write_packed (const char *folder, RwMod *mod, const RwImage *picture)
{
  g_autoptr (RwMap) map = rw_gn_map_from_picture (mod, picture, NULL);
  g_autoptr (RwFileSet) files = rw_file_set_new ();
  RwGnLayers layers;

  rw_gn_layers_init (&layers, map);
  rw_gn_layers_put (&layers, 0, rw_gn_slot (RW_GN_EXTRA, 1));
  g_assert_true (
      rw_gn_pack_map (mod, map, NULL, "P.gnm", "Packed Isle", RW_CONSENT_NONE, files, NULL));
  write_bytes (folder, "P.gnm", rw_file_set_lookup (files, "P.gnm"));
  write_bytes (folder, "P.gfx", rw_file_set_lookup (files, "P.gfx"));
}

static char *
make_mod (void)
{
  char *folder = rw_test_make_folder ("mod");

  g_assert_cmpint (rw_test_run (folder, NULL, NULL, "new", "great-nations", ".", NULL), ==, 0);

  g_autoptr (RwMod) mod = rw_test_open (folder);
  g_autoptr (RwImage) picture = rw_image_new_indexed (N_CELLS, 1, NULL);
  g_autoptr (RwImage) coloured = rw_image_new (N_CELLS, 1, NULL);

  memcpy (picture->indexes, indexes, N_CELLS);
  rw_gn_picture_set_palette (picture, mod);
  for (guint x = 0; x < N_CELLS; x++)
    coloured->pixels[x] = picture->palette[indexes[x]];

  write_picture (folder, "A.MAP", "pcx", picture);
  write_picture (folder, "maps/B.map", "pbm", picture);
  write_picture (folder, "isle.png", "png", picture);
  write_picture (folder, "COLOUR.MAP", "png", coloured);
  write_packed (folder, mod, picture);

  /* These have the colours of a paint program. */
  for (guint i = 0; i < RW_PALETTE_SIZE; i++)
    picture->palette[i] = 0xff000001 + (i << 8);
  write_picture (folder, "AMIGA.MAP", "iff", picture);
  write_picture (folder, "tiles.pcx", "pcx", picture);
  return folder;
}

static RwMod *
open_mod (void)
{
  g_autofree char *folder = make_mod ();

  return rw_test_open (folder);
}

static RwMap *
read_map (RwMod *mod, const char *path)
{
  g_autoptr (GBytes) bytes = rw_mod_read_file (mod, path, NULL);

  return rw_gn_map_decode (mod, bytes, NULL);
}

/* (transfer full): the top terrain of each cell, with "?" for none. */
static char *
describe (RwMod *mod, const char *path)
{
  g_autoptr (RwMap) map = read_map (mod, path);
  g_auto (RwMapPalette) palette = { 0 };
  RwGnLayers layers;

  if (map == NULL)
    return g_strdup ("unreadable");

  GString *text = g_string_new (NULL);
  rw_gn_get_palette (mod, &palette);
  rw_gn_layers_init (&layers, map);
  for (gsize at = 0; at < N_CELLS; at++)
    {
      const char *name = palette.names[rw_gn_get_top_index (&layers, at)];

      g_string_append_printf (text, "%s%s", at > 0 ? "," : "", name != NULL ? name : "?");
    }
  return g_string_free (text, FALSE);
}

static void
assert_map (RwMod *mod, const char *path, const char *expected)
{
  g_autofree char *cells = describe (mod, path);

  g_test_message ("%s", path);
  g_assert_cmpstr (cells, ==, expected);
}

/* A true-colour picture cannot be read while one of its colours has no terrain. */
static void
assert_maps (RwMod *mod, const char *expected)
{
  for (gsize i = 0; i < G_N_ELEMENTS (map_paths); i++)
    assert_map (mod, map_paths[i],
                g_str_equal (map_paths[i], "COLOUR.MAP") && strchr (expected, '?') != NULL
                    ? "unreadable"
                    : expected);
}

static void
assert_maps_but (RwMod *mod, const char *old, const char *new)
{
  g_autoptr (GString) expected = g_string_new (ORIGINAL);

  g_string_replace (expected, old, new, 1);
  assert_maps (mod, expected->str);
}

static RwEntity *
terrain (RwMod *mod, const char *name)
{
  return rw_test_entity (mod, "terrain", name);
}

/* (transfer full): commits and frees @edit, and returns its notes. */
static char *
finish (RwEdit *edit)
{
  g_autoptr (RwEdit) owned = edit;
  g_autoptr (GError) error = NULL;

  rw_edit_commit (edit, &error);
  g_assert_no_error (error);

  g_autoptr (GPtrArray) notes = rw_edit_list_notes (edit);
  g_ptr_array_add (notes, NULL);
  return g_strjoinv ("\n", (char **) notes->pdata);
}

static gboolean
add_like (RwMod *mod, const char *name, const char *like, GError **error)
{
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Add");
  RwEntity *model = terrain (mod, like);

  return rw_edit_add (edit, rw_entity_get_kind (model), name, model, NULL, error) != NULL
         && rw_edit_commit (edit, error);
}

static char *
remove_terrain (RwMod *mod, const char *name, const char *replacement)
{
  RwEdit *edit = rw_edit_new (mod, "Remove");

  g_assert_true (rw_edit_retarget (edit, terrain (mod, name),
                                   replacement != NULL ? terrain (mod, replacement) : NULL, NULL));
  g_assert_true (rw_edit_remove (edit, terrain (mod, name), NULL));
  return finish (edit);
}

static void
type_text (RwMod *mod, const char *text)
{
  RwEdit *edit = rw_edit_new (mod, "Typing");

  rw_edit_replace (edit, rw_mod_find_document (mod, "terrain.txt"), text, strlen (text));
  g_free (finish (edit));
}

/* (transfer full): the lines of a terrain in the file, with the blank line after them. */
static char *
dup_record_text (RwMod *mod, const char *name)
{
  g_autofree char *line = g_strconcat ("\n", name, "\n", NULL);
  const char *start = strstr (rw_test_text (mod, "terrain.txt"), line) + 1;

  return g_strndup (start, strstr (start, "\n\n") + 2 - start);
}

/* (transfer full): the terrain file with the first @old replaced. */
static char *
dup_changed_text (RwMod *mod, const char *old, const char *new)
{
  GString *text = g_string_new (rw_test_text (mod, "terrain.txt"));

  g_assert_cmpuint (g_string_replace (text, old, new, 1), ==, 1);
  return g_string_free (text, FALSE);
}

/* (transfer full): the terrain file with Desert in front of Tundra. */
static char *
dup_reordered_text (RwMod *mod)
{
  g_autofree char *desert = dup_record_text (mod, "Desert");
  g_autofree char *tundra = dup_record_text (mod, "Tundra");
  g_autofree char *both = g_strconcat (desert, tundra, NULL);
  GString *text = g_string_new (rw_test_text (mod, "terrain.txt"));

  g_string_replace (text, desert, "", 1);
  g_string_replace (text, tundra, both, 1);
  return g_string_free (text, FALSE);
}

static gboolean
is_modified (RwMod *mod, const char *path)
{
  RwDocument *document = rw_mod_find_document (mod, path);

  return document != NULL && rw_document_is_modified (document);
}

static void
test_adding_is_one_undo_step (void)
{
  g_autoptr (RwMod) mod = open_mod ();

  g_assert_true (add_like (mod, "Steppe", "Plains", NULL));
  assert_maps (mod, ORIGINAL);
  g_assert_true (is_modified (mod, "P.gfx"));
  g_assert_false (is_modified (mod, "tiles.pcx"));
  g_assert_false (is_modified (mod, "COLOUR.MAP"));

  g_autoptr (RwMap) packed = read_map (mod, "P.gnm");
  g_autoptr (GBytes) bytes = rw_mod_read_file (mod, "AMIGA.MAP", NULL);
  g_autoptr (RwImage) picture = rw_image_read (bytes, NULL);

  g_assert_cmpstr (rw_map_get_name (packed), ==, "Packed Isle");
  g_assert_cmpstr (rw_image_format_detect (bytes)->id, ==, "iff");
  for (guint x = 0; x < N_CELLS; x++)
    g_assert_cmphex (rw_image_get_pixel (picture, x, 0), ==, 0xff000001 + (indexes[x] << 8));

  rw_mod_undo (mod);
  g_assert_false (rw_mod_is_modified (mod));
}

static void
test_other_edits_leave_maps_alone (void)
{
  g_autoptr (RwMod) mod = open_mod ();

  rw_test_set (mod, "terrain", "Plains", "defense", "7");
  g_assert_true (add_like (mod, "Abyss", "Mine", NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (map_paths); i++)
    g_assert_false (is_modified (mod, map_paths[i]));
}

static void
test_export_inside_the_mod_is_left_alone (void)
{
  g_autofree char *folder = make_mod ();
  g_autoptr (RwMod) mod = rw_test_open (folder);
  g_autoptr (GBytes) bytes = rw_mod_read_file (mod, "A.MAP", NULL);

  write_bytes (folder, "release/A.MAP", bytes);
  rw_test_write (folder, "release/terrain.txt", rw_test_text (mod, "terrain.txt"), -1);
  g_assert_true (add_like (mod, "Steppe", "Plains", NULL));
  g_assert_false (is_modified (mod, "release/A.MAP"));
}

static void
test_removing (void)
{
  g_autoptr (RwMod) mod = open_mod ();
  g_autoptr (GArray) uses =
      rw_mod_list_external_uses (mod, terrain (mod, "Swamp"), RW_USE_BLOCKS_REMOVAL);
  g_autofree char *replaced = remove_terrain (mod, "Swamp", "Jungle");

  g_assert_cmpuint (uses->len, ==, G_N_ELEMENTS (map_paths));
  g_assert_nonnull (strstr (replaced, "A.MAP: 1 cell of “Swamp” is now “Jungle”."));
  assert_maps_but (mod, "Swamp", "Jungle");
  rw_mod_undo (mod);

  g_autofree char *uncovered = remove_terrain (mod, "Hills", NULL);
  g_assert_nonnull (strstr (uncovered, "A.MAP: 1 cell has lost “Hills”"));
  assert_maps_but (mod, "Hills", "Desert");
  rw_mod_undo (mod);

  g_autofree char *lost = remove_terrain (mod, "Swamp", NULL);
  g_assert_nonnull (strstr (lost, "A.MAP: 1 cell held “Swamp”"));
  assert_maps_but (mod, "Swamp", "?");
  g_assert_true (add_like (mod, "Bog", "Deep Water", NULL));
  assert_maps_but (mod, "Swamp", "?");
  g_assert_true (add_like (mod, "Swamp", "Arctic", NULL));
  assert_maps (mod, ORIGINAL);
}

static void
test_changing_the_type (void)
{
  g_autoptr (RwMod) mod = open_mod ();
  g_autoptr (GError) error = NULL;

  rw_test_set (mod, "terrain", "Forest", "type", "10");
  assert_maps (mod, ORIGINAL);
  rw_test_set (mod, "terrain", "Hills", "type", "1");
  assert_maps (mod, ORIGINAL);

  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Change");
  g_assert_true (rw_edit_set_text (edit, terrain (mod, "Plains"), "type", "3", NULL));
  g_assert_false (rw_edit_commit (edit, &error));
  g_assert_error (error, RW_ERROR, RW_ERROR_REFUSED);
}

static void
test_land_under_an_overlay_is_told (void)
{
  g_autofree char *folder = make_mod ();
  g_autoptr (RwImage) picture = rw_image_new_indexed (3, 1, NULL);

  memcpy (picture->indexes, (guint8[]){ 6, 16, 7 }, 3);
  picture->n_colours = RW_PALETTE_SIZE;
  write_picture (folder, "TIE.MAP", "pcx", picture);

  g_autoptr (RwMod) mod = rw_test_open (folder);
  RwEdit *edit = rw_edit_new (mod, "Move");
  g_assert_true (rw_edit_move (edit, terrain (mod, "Plains"), 5, NULL));

  g_autofree char *notes = finish (edit);
  g_assert_nonnull (strstr (notes, "TIE.MAP: 1 overlay now lies on other land"));
  g_assert_null (strstr (notes, "A.MAP: 1 overlay"));
}

static void
test_picture_without_room_refuses (void)
{
  g_autoptr (RwMod) mod = open_mod ();
  g_autoptr (GError) error = NULL;

  for (int i = 12; i <= 16; i++)
    {
      g_autofree char *name = g_strdup_printf ("Land %d", i);

      g_assert_true (add_like (mod, name, "Plains", NULL));
    }
  g_assert_false (add_like (mod, "Land 17", "Plains", &error));
  g_assert_nonnull (strstr (error->message, "could not hold “Deep Water”"));
  assert_maps (mod, ORIGINAL);
}

static void
test_cutting_and_pasting_text (void)
{
  g_autoptr (RwMod) mod = open_mod ();
  g_autofree char *desert = dup_record_text (mod, "Desert");
  g_autofree char *cut = dup_changed_text (mod, desert, "");
  g_autofree char *pasted = dup_reordered_text (mod);

  type_text (mod, cut);
  assert_maps_but (mod, "Desert", "?");
  type_text (mod, pasted);
  assert_maps (mod, ORIGINAL);

  rw_mod_undo (mod);
  type_text (mod, "");
  type_text (mod, pasted);
  assert_maps (mod, ORIGINAL);
}

static void
test_typing_a_terrain_letter_by_letter (void)
{
  g_autoptr (RwMod) mod = open_mod ();
  g_autofree char *whole = g_strdup (rw_test_text (mod, "terrain.txt"));
  g_autofree char *model = dup_record_text (mod, "Savannah");
  g_autofree char *record = g_strconcat ("Savannah Edge", strchr (model, '\n'), NULL);
  int place = (int) (strstr (whole, model) - whole);

  for (int length = 1; length <= (int) strlen (record); length++)
    {
      g_autofree char *text =
          g_strdup_printf ("%.*s%.*s%s", place, whole, length, record, whole + place);

      type_text (mod, text);
    }
  assert_maps (mod, ORIGINAL);

  g_autofree char *renamed = dup_changed_text (mod, "\nJungle\n", "\nSelva\n");
  type_text (mod, renamed);
  assert_maps_but (mod, "Jungle", "Selva");
}

static void
test_mending_a_type_restores_the_order (void)
{
  g_autofree char *folder = make_mod ();
  g_autoptr (RwMod) sound = rw_test_open (folder);
  g_autofree char *text = dup_changed_text (sound, "\nForest\n1", "\nForest\n5");

  rw_test_write (folder, "terrain.txt", text, -1);

  g_autoptr (RwMod) mod = rw_test_open (folder);
  g_assert_false (add_like (mod, "Steppe", "Plains", NULL));
  rw_test_set (mod, "terrain", "Forest", "type", "1");
  assert_maps (mod, ORIGINAL);
}

static void
reload (RwMod *mod)
{
  g_autoptr (RwFileSet) changes = rw_mod_find_outside_changes (mod);
  RwEdit *edit = rw_edit_new (mod, "Reload");

  g_assert_true (rw_edit_reload (edit, changes, NULL));
  g_free (finish (edit));
}

static void
test_reloading (void)
{
  g_autofree char *folder = make_mod ();
  g_autoptr (RwMod) mod = rw_test_open (folder);

  /* The command has renumbered the maps already. */
  rw_mod_open_numbered_maps (mod);
  g_assert_cmpint (
      rw_test_run (folder, NULL, NULL, "add", ".", "terrain", "Steppe", "--like", "Plains", NULL),
      ==, 0);
  reload (mod);
  assert_maps (mod, ORIGINAL);
  g_assert_false (rw_mod_is_modified (mod));

  /* A text editor has not. */
  g_autofree char *text = dup_reordered_text (mod);
  rw_test_write (folder, "terrain.txt", text, -1);
  reload (mod);
  assert_maps (mod, ORIGINAL);
  g_assert_true (is_modified (mod, "A.MAP"));
}

static RwFinding *
find_order_finding (RwMod *mod, const char *path)
{
  rw_mod_check (mod, NULL);

  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);
  for (guint i = 0; i < findings->len; i++)
    if (g_str_equal (rw_finding_get_code (findings->pdata[i]), "map-order")
        && g_str_equal (rw_finding_get_file (findings->pdata[i]), path))
      return findings->pdata[i];
  return NULL;
}

static void
test_order_changed_while_closed (void)
{
  g_autofree char *folder = make_mod ();
  g_autoptr (RwMod) before = rw_test_open (folder);
  g_autofree char *text = dup_reordered_text (before);

  rw_test_set (before, "terrain", "Shallow Water", "height", "-5");
  g_assert_null (find_order_finding (before, "A.MAP"));
  rw_test_write (folder, "terrain.txt", text, -1);

  g_autoptr (RwMod) mod = rw_test_open (folder);
  RwFinding *finding = find_order_finding (mod, "A.MAP");
  RwEdit *edit = rw_edit_new (mod, "Repair");

  g_assert_false (rw_finding_fix_is_safe (finding));
  g_assert_true (rw_finding_apply_fix (finding, edit, NULL));
  g_free (finish (edit));
  assert_map (mod, "A.MAP", ORIGINAL);
  g_assert_null (find_order_finding (mod, "A.MAP"));
  g_assert_null (find_order_finding (mod, "AMIGA.MAP"));
}

/* Random edits */

static RwEntity *
pick_terrain (RwMod *mod, GRand *random)
{
  const RwKind *kind = rw_schema_find_kind (rw_mod_get_schema (mod), "terrain");

  return rw_mod_get_entity (mod, kind,
                            g_rand_int_range (random, 0, (int) rw_mod_count (mod, kind)));
}

static RwGnStratum
get_stratum (RwEntity *entity)
{
  return rw_gn_stratum_of_type (rw_value_get_integer (rw_entity_get_record (entity), "type"));
}

/* Makes a random edit. Sets *@new_name if it is meant to give the cells of @entity another. */
static gboolean
edit_randomly (RwEdit *edit, RwEntity *entity, GRand *random, char **new_name)
{
  static const char *const words[] = { "Desert", "Sea", "Forest", "Road", "Land", "Lake" };
  RwMod *mod = rw_edit_get_mod (edit);
  const RwKind *kind = rw_entity_get_kind (entity);
  RwEntity *other = pick_terrain (mod, random);
  g_autofree char *name =
      rw_mod_dup_free_name (mod, kind, words[g_rand_int_range (random, 0, G_N_ELEMENTS (words))]);

  switch (g_rand_int_range (random, 0, 7))
    {
    case 0:
      return rw_edit_add (edit, kind, name, g_rand_boolean (random) ? entity : NULL, NULL, NULL)
             != NULL;
    case 1:
      *new_name = g_strdup (name);
      return rw_edit_rename (edit, entity, name, FALSE, NULL);
    case 2:
      *new_name = g_strdup (rw_entity_get_name (other));
      return get_stratum (other) == get_stratum (entity)
             && rw_edit_retarget (edit, entity, other, NULL) && rw_edit_remove (edit, entity, NULL);
    case 3:
      return rw_edit_set_text (edit, entity, "height", g_rand_boolean (random) ? "-3" : "0", NULL);
    case 4:
      return get_stratum (entity) == RW_GN_GROUND
             && rw_edit_set_text (edit, entity, "type", g_rand_boolean (random) ? "1" : "2", NULL);
    default:
      return rw_edit_move (edit, entity, rw_entity_get_index (other), NULL);
    }
}

/* (transfer full): the name of the extra in the packed map. */
static char *
dup_extra (RwMod *mod)
{
  g_autoptr (RwMap) map = read_map (mod, "P.gnm");
  g_autoptr (RwGnAtlas) atlas = rw_gn_atlas_new (mod);
  int numbers[RW_GN_MAX_NUMBER];
  RwGnLayers layers;

  rw_gn_layers_init (&layers, map);
  g_assert_cmpuint (rw_gn_layers_list (&layers, 0, RW_GN_EXTRA, numbers), ==, 1);
  return g_strdup (rw_gn_atlas_get (atlas, rw_gn_slot (RW_GN_EXTRA, numbers[0]))->layer->name);
}

/* @expected is the extra and then the cells, with commas between them. */
static void
assert_meaning (RwMod *mod, const char *expected)
{
  g_autofree char *extra = dup_extra (mod);

  g_assert_cmpmem (extra, strlen (extra), expected, strcspn (expected, ","));
  assert_maps (mod, strchr (expected, ',') + 1);
}

static char *
dup_renamed (const char *names, const char *old, const char *new)
{
  g_auto (GStrv) parts = g_strsplit (names, ",", -1);

  for (char **part = parts; new != NULL &&*part != NULL; part++)
    if (g_str_equal (*part, old))
      {
        g_free (*part);
        *part = g_strdup (new);
      }
  return g_strjoinv (",", parts);
}

static void
test_random_edits_and_undo (gconstpointer seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (GPOINTER_TO_UINT (seed));
  g_autoptr (RwMod) mod = open_mod ();
  g_autoptr (GPtrArray) history = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *extra = dup_extra (mod);
  guint n_edits = 0;

  g_ptr_array_add (history, g_strconcat (extra, "," ORIGINAL, NULL));
  for (int step = 0; step < 60; step++)
    {
      RwEntity *entity = pick_terrain (mod, random);
      g_autofree char *name = g_strdup (rw_entity_get_name (entity));
      g_autofree char *new_name = NULL;
      guint64 revision = rw_mod_get_revision (mod);
      RwEdit *edit = rw_edit_new (mod, "Edit");
      gboolean done = edit_randomly (edit, entity, random, &new_name) && rw_edit_commit (edit, NULL)
                      && rw_mod_get_revision (mod) != revision;

      rw_edit_free (edit);
      if (done)
        g_ptr_array_add (history, dup_renamed (history->pdata[history->len - 1], name, new_name));
      n_edits += done;
      assert_meaning (mod, history->pdata[history->len - 1]);

      if (history->len > 1 && g_rand_int_range (random, 0, 5) == 0)
        {
          rw_mod_undo (mod);
          g_ptr_array_remove_index (history, history->len - 1);
          assert_meaning (mod, history->pdata[history->len - 1]);
        }
    }

  g_assert_cmpuint (n_edits, >, 25);
  while (rw_history_get_undo_label (rw_mod_get_history (mod)) != NULL)
    rw_mod_undo (mod);
  g_assert_false (rw_mod_is_modified (mod));
  while (rw_history_get_redo_label (rw_mod_get_history (mod)) != NULL && history->len > 1)
    {
      rw_mod_redo (mod);
      g_ptr_array_remove_index (history, 0);
      assert_meaning (mod, history->pdata[0]);
    }
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/terrains/adding-is-one-undo-step", test_adding_is_one_undo_step);
  g_test_add_func ("/terrains/other-edits-leave-maps-alone", test_other_edits_leave_maps_alone);
  g_test_add_func ("/terrains/export-inside-the-mod-is-left-alone",
                   test_export_inside_the_mod_is_left_alone);
  g_test_add_func ("/terrains/removing", test_removing);
  g_test_add_func ("/terrains/changing-the-type", test_changing_the_type);
  g_test_add_func ("/terrains/land-under-an-overlay-is-told", test_land_under_an_overlay_is_told);
  g_test_add_func ("/terrains/picture-without-room-refuses", test_picture_without_room_refuses);
  g_test_add_func ("/terrains/cutting-and-pasting-text", test_cutting_and_pasting_text);
  g_test_add_func ("/terrains/typing-letter-by-letter", test_typing_a_terrain_letter_by_letter);
  g_test_add_func ("/terrains/mending-a-type-restores-the-order",
                   test_mending_a_type_restores_the_order);
  g_test_add_func ("/terrains/reloading", test_reloading);
  g_test_add_func ("/terrains/order-changed-while-closed", test_order_changed_while_closed);
  for (guint seed = 1; seed <= (g_test_thorough () ? 100 : 4); seed++)
    {
      g_autofree char *path = g_strdup_printf ("/terrains/random-edits-and-undo/%u", seed);

      g_test_add_data_func (path, GUINT_TO_POINTER (seed), test_random_edits_and_undo);
    }
  return g_test_run ();
}
