/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/maps/rw-gn-mod-maps.h"

#include "formats/rw-iff.h"
#include "formats/rw-pcx.h"
#include "formats/rw-png.h"
#include "games/great-nations/maps/rw-gn-map-formats.h"
#include "games/great-nations/maps/rw-gn-map-pack.h"
#include "games/great-nations/maps/rw-gn-picture.h"
#include "games/great-nations/rules/rw-gn-chunks.h"
#include "io/rw-path.h"
#include "map/rw-map-file.h"
#include "util/rw-words.h"

#include "model/rw-edit.h"
#include <glib/gi18n.h>

#define FIRST_WATER 10
#define LAST_WATER 11

/* What the game takes the indexes of a map picture for. */
static const char *const stock_names[] = {
  [1] = "Arctic", "Tundra",     "Forest", "Jungle",        "Swamp",      "Grassland",
  "Plains",       "Savannah",   "Desert", "Shallow Water", "Deep Water", [16] = "Hills",
  "Mountains",    "Irrigation", "River",  "Road",          "Railroad",   "Mine",
};

/* (transfer full) (nullable): the one of @paths that is @path with @extension, in any letter case.
 */
static char *
find_sibling (GStrv paths, const char *path, const char *extension)
{
  g_autofree char *wanted = rw_gn_dup_sibling (NULL, path, extension);

  for (; *paths != NULL; paths++)
    if (g_ascii_strcasecmp (*paths, wanted) == 0)
      return g_strdup (*paths);

  return NULL;
}

static gboolean
is_lone_pack (RwMod *mod, GStrv paths, const char *path)
{
  g_autofree char *picture = find_sibling (paths, path, "map");
  g_autoptr (GBytes) bytes = picture == NULL ? rw_mod_read_file (mod, path, NULL) : NULL;

  return bytes != NULL && rw_gn_form_probe (bytes, RW_GN_MAP_FORM);
}

GStrv
rw_gn_list_maps (RwMod *mod)
{
  g_auto (GStrv) paths = rw_mod_list_files (mod);
  g_autoptr (GStrvBuilder) maps = g_strv_builder_new ();

  for (char **path = paths; *path != NULL; path++)
    if (strchr (*path, '/') == NULL
        && (rw_path_has_extension (*path, "map")
            || (rw_path_has_extension (*path, "gnm") && is_lone_pack (mod, paths, *path))))
      g_strv_builder_add (maps, *path);

  return g_strv_builder_end (maps);
}

static RwMap *
read_map (RwMod *mod, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = rw_mod_read_file (mod, path, error);

  return bytes != NULL ? rw_gn_map_decode (mod, bytes, error) : NULL;
}

/* (transfer full) (nullable): the name in the mod's .gnm for @path, saved or not. */
static char *
dup_name (RwMod *mod, const char *path)
{
  g_auto (GStrv) paths = rw_mod_list_files (mod);
  g_autofree char *packed = find_sibling (paths, path, "gnm");
  g_autoptr (RwMap) map = packed != NULL ? read_map (mod, packed, NULL) : NULL;

  return map != NULL ? g_strdup (rw_map_get_name (map)) : NULL;
}

/* A terrain may have any name, but not that of another number, nor be land where the game has
 * water. */
static gboolean
departs (const RwGnMeaning *meaning, gsize index)
{
  for (gsize i = 0; i < G_N_ELEMENTS (stock_names); i++)
    if (i != index && stock_names[i] != NULL
        && g_ascii_strcasecmp (stock_names[i], meaning->name) == 0)
      return TRUE;
  return index <= LAST_WATER && meaning->is_land == (index >= FIRST_WATER);
}

static void
check_stock_numbers (RwCheck *check)
{
  g_autoptr (RwGnNumbering) numbering = rw_gn_numbering_new (rw_check_get_mod (check), NULL);
  g_autoptr (GString) list = g_string_new (NULL);
  RwEntity *first = NULL;

  for (gsize index = 0; index < G_N_ELEMENTS (stock_names); index++)
    {
      const RwGnMeaning *meaning = &numbering->slots[rw_gn_slot_from_index ((int) index)];

      if (stock_names[index] == NULL || meaning->terrain == NULL || !departs (meaning, index))
        continue;

      /* Translators: a terrain of the mod, its number, and the game's terrain of that number. */
      g_autofree char *item =
          g_strdup_printf (_ ("%s is %zu (%s)"), meaning->name, index, stock_names[index]);
      rw_words_append_item (list, item);
      first = first != NULL ? first : meaning->terrain;
    }
  if (first != NULL)
    rw_check_report (check, RW_SEVERITY_WARNING, "map-numbers", first, NULL,
                     _ ("By the game’s colour numbers, the maps would show other terrains: %s. The "
                        "order of the terrains gives them their numbers."),
                     list->str);
}

static gboolean
repack (RwEdit *edit, RwFinding *finding, const char *path, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  g_autoptr (RwMap) map = read_map (mod, path, error);
  g_autofree char *name = dup_name (mod, path);
  g_autoptr (RwFileSet) files = rw_file_set_new ();

  return map != NULL
         && rw_gn_pack_map (mod, map, rw_mod_get_folder (mod), path, name, RW_CONSENT_NONE, files,
                            error)
         && rw_edit_write_files (edit, files, error);
}

/* A packed map may hold more than its picture does, so the two are compared as pictures. */
static void
check_pack (RwCheck *check, RwMap *map, const char *path)
{
  RwMod *mod = rw_check_get_mod (check);
  g_auto (GStrv) paths = rw_mod_list_files (mod);
  g_autofree char *pack = find_sibling (paths, path, "gnm");
  g_autoptr (RwMap) packed =
      pack != NULL && !g_str_equal (pack, path) ? read_map (mod, pack, NULL) : NULL;
  g_autoptr (RwImage) old = packed != NULL ? rw_gn_map_flatten (packed, NULL) : NULL;
  g_autoptr (RwImage) now = old != NULL ? rw_gn_map_flatten (map, NULL) : NULL;

  if (now != NULL && !rw_gn_pictures_equal (old, now))
    rw_finding_set_fix (
        rw_check_report_file (check, RW_SEVERITY_WARNING, "stale-pack", path, 0,
                              _ ("This map has changed since it was packed into “%s”."), pack),
        RW_FIX_SAFE, _ ("Pack It Again"), repack, path);
}

void
rw_gn_check_maps (RwCheck *check)
{
  RwMod *mod = rw_check_get_mod (check);
  g_auto (GStrv) paths = rw_gn_list_maps (mod);

  for (char **path = paths; *path != NULL; path++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (RwMap) map = read_map (mod, *path, &error);
      g_autoptr (RwScene) scene = map != NULL ? rw_scene_new (mod, map, NULL, &error) : NULL;

      if (scene == NULL)
        {
          rw_check_report_file (check, RW_SEVERITY_ERROR, "bad-map", *path, 0, "%s",
                                error->message);
          continue;
        }

      g_autoptr (GPtrArray) notes = rw_scene_check (scene);

      rw_notes_report (notes, check, "map-terrain", *path);
      rw_gn_check_numbering (check, *path);
      check_pack (check, map, *path);
    }
  if (*paths != NULL)
    check_stock_numbers (check);
}

static gboolean
export_map (RwMod *mod, const char *path, RwFileSet *files, GError **error)
{
  g_autoptr (GBytes) bytes = rw_mod_read_file (mod, path, error);
  g_autoptr (RwMap) map = bytes != NULL ? rw_gn_map_decode (mod, bytes, error) : NULL;
  g_autofree char *picture = rw_gn_dup_sibling (NULL, path, "MAP");
  g_autofree char *name = dup_name (mod, path);

  if (map == NULL || !rw_gn_pack_map (mod, map, NULL, path, name, RW_CONSENT_NONE, files, error))
    return FALSE;

  /* A map leaves in the format that it came in, if the game reads that. With raised limits, a
   * packed map may fit no picture. */
  const char *id = rw_iff_is_chunky (bytes) ? "pbm" : rw_iff_probe (bytes) ? "iff" : "pcx";
  g_autoptr (RwImage) flat = rw_gn_map_flatten (map, NULL);

  return flat == NULL
         || rw_map_format_find (rw_mod_get_game (mod), id, NULL)
                ->write (mod, map, picture, NULL, files, NULL, error);
}

gboolean
rw_gn_export_maps (RwMod *mod, RwFileSet *files, RwProgress *progress, GError **error)
{
  g_auto (GStrv) paths = rw_gn_list_maps (mod);
  guint count = g_strv_length (paths);

  for (guint i = 0; i < count; i++)
    if (!rw_progress_report (progress, 0.5 + 0.5 * i / count, error)
        || !export_map (mod, paths[i], files, error))
      return FALSE;

  return TRUE;
}

gboolean
rw_gn_unpack_map (const char *name, GBytes *bytes, RwFileSet *files, GError **error)
{
  gboolean is_thumbnail = rw_gn_form_probe (bytes, RW_GN_THUMBNAIL_FORM);
  g_autoptr (RwImage) picture = rw_gn_read_packed_picture (bytes, error);
  g_autoptr (GBytes) encoded =
      picture != NULL ? (is_thumbnail ? rw_png_write : rw_pcx_write) (picture, error) : NULL;
  g_autofree char *path = rw_gn_dup_sibling (NULL, name, is_thumbnail ? "png" : "MAP");

  if (encoded == NULL)
    return FALSE;

  rw_file_set_add (files, path, encoded);
  return TRUE;
}
