/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/fpge/rules/rw-fpge-rules.h"

#include "games/fpge/rules/rw-fpge-names.h"
#include "games/fpge/rules/rw-fpge-text.h"
#include "model/rw-settings.h"
#include "model/rw-value-text.h"
#include "util/rw-error.h"

#include "io/rw-path.h"
#include <glib/gi18n.h>

/* The game lists its two documents in this order, whether or not they exist. */
RwDocument *
rw_fpge_get_tiles_document (RwMod *mod)
{
  return g_ptr_array_index (rw_mod_get_documents (mod), 0);
}

RwDocument *
rw_fpge_get_names_document (RwMod *mod)
{
  return g_ptr_array_index (rw_mod_get_documents (mod), 1);
}

const RwKind *
rw_fpge_get_tile_kind (RwMod *mod)
{
  return rw_schema_find_kind (rw_mod_get_schema (mod), "tile");
}

RwEntity *
rw_fpge_find_tile (RwMod *mod, int id)
{
  g_autofree char *name = g_strdup_printf ("%d", id);

  return rw_mod_lookup (mod, rw_fpge_get_tile_kind (mod)->bit, name);
}

int
rw_fpge_entity_get_id (RwEntity *entity)
{
  int id;

  rw_fpge_read_number (RW_FPGE_COLUMN_ID, rw_entity_get_name (entity), &id);
  return id;
}

RwFpgeWeather
rw_fpge_get_weather (RwMod *mod)
{
  const char *weather = rw_value_get_text (rw_mod_get_settings (mod), "weather");

  if (g_strcmp0 (weather, "muddy") == 0)
    return RW_FPGE_WEATHER_MUDDY;
  return g_strcmp0 (weather, "frozen") == 0 ? RW_FPGE_WEATHER_FROZEN : RW_FPGE_WEATHER_DRY;
}

RwFpgeArt *
rw_fpge_read_art (RwMod *mod, RwFpgeWeather weather)
{
  GPtrArray *documents = rw_mod_get_documents (mod);
  g_autoptr (RwFileSet) edited = rw_file_set_new ();

  for (guint i = 0; i < documents->len; i++)
    {
      const char *path = rw_document_get_path (g_ptr_array_index (documents, i));

      if (!rw_path_has_extension (path, "bmp"))
        continue;

      g_autoptr (GBytes) bytes = rw_mod_read_file (mod, path, NULL);
      rw_file_set_add (edited, path, bytes);
    }
  return rw_fpge_art_find (rw_mod_get_folder (mod), edited,
                           rw_value_get_text (rw_mod_get_settings (mod), "art"), weather);
}

static gpointer
build_art (RwMod *mod)
{
  return rw_fpge_read_art (mod, rw_fpge_get_weather (mod));
}

RwFpgeArt *
rw_fpge_get_art (RwMod *mod)
{
  return rw_mod_get_derived (mod, build_art, (GDestroyNotify) rw_fpge_art_unref);
}

static gpointer
build_names (RwMod *mod)
{
  RwDocument *document = rw_fpge_get_names_document (mod);

  return g_bytes_new (rw_document_get_text (document), rw_document_get_length (document));
}

GBytes *
rw_fpge_get_names (RwMod *mod)
{
  if (!rw_document_exists (rw_fpge_get_names_document (mod)))
    return NULL;

  return rw_mod_get_derived (mod, build_names, (GDestroyNotify) g_bytes_unref);
}

static gpointer
build_loaded_tiles (RwMod *mod)
{
  RwFpgeTiles *tiles = rw_fpge_tiles_new (rw_fpge_art_get_count (rw_fpge_get_art (mod)));
  g_autoptr (GBytes) file = rw_document_encode (rw_fpge_get_tiles_document (mod), NULL);

  if (file != NULL)
    rw_fpge_tiles_load (tiles, file);

  return tiles;
}

const RwFpgeTiles *
rw_fpge_get_loaded_tiles (RwMod *mod)
{
  return rw_mod_get_derived (mod, build_loaded_tiles, g_free);
}

static gpointer
build_written_tiles (RwMod *mod)
{
  const RwKind *kind = rw_fpge_get_tile_kind (mod);
  RwFpgeTiles *tiles = rw_fpge_tiles_new (RW_FPGE_MAX_TILES);
  RwFpgeRow row;

  for (guint i = 0; i < rw_mod_count (mod, kind); i++)
    if (rw_fpge_entity_split_row (rw_mod_get_entity (mod, kind, i), &row))
      rw_fpge_tiles_add_row (tiles, &row);

  return tiles;
}

const RwFpgeTiles *
rw_fpge_get_written_tiles (RwMod *mod)
{
  return rw_mod_get_derived (mod, build_written_tiles, g_free);
}

char *
rw_fpge_describe_loss (RwMod *mod)
{
  const RwFpgeTiles *loaded = rw_fpge_get_loaded_tiles (mod);
  const char *file = rw_document_get_path (rw_fpge_get_tiles_document (mod));
  guint n_rows = rw_mod_count (mod, rw_fpge_get_tile_kind (mod));

  if (loaded->stop_line != 0)
    return g_strdup_printf (_ ("FPGE would stop reading “%s” at line %u, so the later rows are not "
                               "used. Check the mod to see why."),
                            file, loaded->stop_line);
  if (loaded->n_rows >= n_rows)
    return NULL;

  return g_strdup_printf (
      ngettext (
          "FPGE would not load %u row of “%s”, so it is not used. Check the mod to see why.",
          "FPGE would not load %u rows of “%s”, so they are not used. Check the mod to see why.",
          n_rows - loaded->n_rows),
      n_rows - loaded->n_rows, file);
}

/* The corner pattern for a new road or river through the sides in @mask: one corner of each side,
 * and different corners where that is possible. */
static int
guess_corners (int mask)
{
  int corners = 0;

  for (int side = 0; side < RW_FPGE_N_SIDES; side++)
    if (mask & 1 << side)
      corners |= 1 << (side >= RW_FPGE_S ? (side + 5) % RW_FPGE_N_SIDES : side);

  return corners != 0 ? corners : 1;
}

RwValue *
rw_fpge_make_row (RwMod *mod, int id, RwFpgePass pass, int mask)
{
  RwValue *record = rw_value_new_container (rw_fpge_get_tile_kind (mod)->record);
  gboolean has_one_side = mask == 0 || !rw_fpge_filter_has_several ((guint) mask);
  int terrain = pass == RW_FPGE_PASS_COAST  ? RW_FPGE_TERRAIN_COAST
                : pass == RW_FPGE_PASS_ROAD ? RW_FPGE_TERRAIN_ROAD
                : has_one_side              ? RW_FPGE_TERRAIN_RIVER_END
                                            : RW_FPGE_TERRAIN_RIVER;

  rw_value_set_path (record, "id", rw_value_new_integer (id));
  rw_value_set_path (record, "terrain", rw_value_new_integer (terrain));
  rw_value_set_path (record, "filter",
                     rw_value_new_integer (RW_FPGE_GROUP_BIT (rw_fpge_pass_get_group (pass))));
  rw_value_set_path (
      record, "name-id",
      rw_value_new_integer (rw_fpge_land_get_name (
          pass == RW_FPGE_PASS_COAST ? RW_FPGE_LAND_OCEAN : rw_fpge_terrain_get_land (terrain))));
  rw_value_set_path (record, "mask", rw_value_new_text (rw_fpge_mask_format (mask).letters, -1));

  if (pass == RW_FPGE_PASS_COAST)
    rw_value_set_path (record, "flag", rw_value_new_text ("O", -1));
  else
    rw_value_set_path (record, pass == RW_FPGE_PASS_ROAD ? "road" : "river",
                       rw_value_new_text (rw_fpge_mask_format (guess_corners (mask)).letters, -1));

  return record;
}

RwEntity *
rw_fpge_add_tile_for_mask (RwEdit *edit, RwFpgePass pass, int mask, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  int id = RW_FPGE_N_BUILT_IN;

  while (rw_fpge_find_tile (mod, id) != NULL)
    id++;

  g_autoptr (RwValue) record = rw_fpge_make_row (mod, id, pass, mask);
  return rw_edit_add_record (edit, rw_fpge_get_tile_kind (mod), record, NULL, NULL, error);
}
