/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/fpge/maps/rw-fpge-map.h"

#include "games/fpge/rules/rw-fpge-names.h"
#include "games/fpge/rules/rw-fpge-rules.h"
#include "io/rw-path.h"
#include "map/rw-map-file.h"
#include "util/rw-endian.h"
#include "util/rw-error.h"

#include "map/rw-paint.h"
#include <glib/gi18n.h>

#define HEADER_SIZE 123
#define TEXT_SIZE 20
#define BYTES_PER_HEX 7
#define DIRECTORY "..\\dat\\"
#define MAX_FILE_SIZE ((gsize) 32 << 20)
/* FPGE saves only the low byte of a map's last column and row. */
#define MAX_SAFE_SIDE 256

enum
{
  AT_SHP = 1,
  AT_TGF = 21,
  AT_STM = 41,
  AT_STM_NAME = AT_STM + sizeof DIRECTORY - 1,
  AT_STG = 61,
  AT_NAME = 81,
  AT_WIDTH = 101,
  AT_HEIGHT = 103,
  AT_UNKNOWN = 105,
};

/* The layers of a SET, in their order. */
static const struct
{
  const char *id;
  gsize size;
} set_layers[] = {
  { RW_FPGE_LAYER_NAMES, 2 }, { RW_FPGE_LAYER_ROADS, 1 }, { RW_FPGE_LAYER_OWNERS, 1 },
  { RW_FPGE_LAYER_SIDES, 1 }, { RW_FPGE_LAYER_TILES, 2 },
};

static void
attach_part (RwMap *map, const char *id, GBytes *file, gsize start, gsize end)
{
  if (start == end)
    return;

  g_autoptr (GBytes) bytes =
      g_bytes_new ((const guint8 *) g_bytes_get_data (file, NULL) + start, end - start);
  rw_map_attach (map, id, bytes);
}

RwMap *
rw_fpge_map_new (int width, int height, GError **error)
{
  RwGrid grid = rw_fpge_grid (width, height);
  RwMap *map = rw_map_new (&grid, error);

  if (map == NULL)
    return NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (set_layers); i++)
    rw_map_ensure_layer (map, set_layers[i].id);
  rw_map_ensure_layer (map, RW_FPGE_LAYER_TERRAIN);

  gint32 *ids = rw_map_get_layer (map, RW_FPGE_LAYER_TILES);
  for (gsize i = 0; i < rw_grid_count (&grid); i++)
    ids[i] = RW_FPGE_TILE_CLEAR;

  return map;
}

RwFpgeJob
rw_fpge_map_start_job (RwMap *map, const RwFpgeTiles *tiles, gint64 seed)
{
  return (RwFpgeJob){ .tiles = tiles,
                      .grid = rw_map_get_grid (map),
                      .ids = rw_map_get_layer (map, RW_FPGE_LAYER_TILES),
                      .seed = (guint64) seed };
}

GBytes *
rw_fpge_map_get_names (RwMap *map, RwMod *mod)
{
  GBytes *beside = rw_map_get_attachment (map, "names");

  return beside != NULL ? beside : rw_fpge_get_names (mod);
}

gboolean
rw_fpge_is_map_file (const char *path)
{
  return rw_path_has_extension (path, "set") || rw_path_has_extension (path, "stm")
         || rw_path_has_extension (path, "str");
}

/* The header has no signature, and a damaged map should get this reader's message. */
gboolean
rw_fpge_map_probe (const char *path, GBytes *head)
{
  return rw_path_has_extension (path, "set");
}

GStrv
rw_fpge_list_maps (RwMod *mod)
{
  g_auto (GStrv) paths = rw_mod_list_source_files (mod);
  g_autoptr (GStrvBuilder) maps = g_strv_builder_new ();

  for (char **path = paths; *path != NULL; path++)
    if (rw_path_has_extension (*path, "set"))
      g_strv_builder_add (maps, *path);

  return g_strv_builder_end (maps);
}

static char *
find_beside (RwFolder *folder, const char *path, const char *name)
{
  g_autofree char *wanted = rw_path_dup_beside (path, name);

  return rw_folder_find (folder, wanted);
}

/* MAP01.STM for MAP01.SET, and map01.stm for map01.set. */
static char *
dup_matching_stm (const char *path)
{
  g_autofree char *stem = rw_path_dup_without_extension (rw_path_get_name (path));

  return g_strconcat (stem, g_ascii_islower (*rw_path_get_extension (path)) ? ".stm" : ".STM",
                      NULL);
}

/* (nullable): the STM that a header names, if that is a plain file name. */
static char *
dup_named_stm (const guint8 *header)
{
  g_autofree char *name = g_strndup ((const char *) header + AT_STM_NAME, AT_STG - AT_STM_NAME);

  return g_str_is_ascii (name) && strpbrk (name, "/\\") == NULL
                 && rw_path_has_extension (name, "stm")
             ? g_steal_pointer (&name)
             : NULL;
}

static const guint8 *
read_layer (RwMap *map, const char *id, gsize size, const guint8 *at)
{
  gint32 *layer = rw_map_get_layer (map, id);
  gsize count = rw_grid_count (rw_map_get_grid (map));

  for (gsize i = 0; i < count; i++, at += size)
    layer[i] = size == 2 ? rw_get_le16 (at) : *at;

  return at;
}

static gboolean
check_size (const char *path, GBytes *file, gsize needed, int width, int height, GError **error)
{
  return g_bytes_get_size (file) >= needed
         || rw_fail (
             error, RW_ERROR_INVALID,
             _ ("“%s” is cut short: a map of %d × %d hexes takes %zu bytes, but the file has %zu"),
             rw_path_get_name (path), width, height, needed, g_bytes_get_size (file));
}

static RwMap *
read_set (const char *path, GBytes *file, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (file, &size);

  if (size < HEADER_SIZE)
    {
      g_set_error (error, RW_ERROR, RW_ERROR_INVALID,
                   _ ("“%s” is cut short: a map’s header takes %d bytes, but the file has %zu"),
                   rw_path_get_name (path), HEADER_SIZE, size);
      return NULL;
    }

  int width = rw_get_le16 (data + AT_WIDTH) + 1;
  int height = rw_get_le16 (data + AT_HEIGHT) + 1;
  gsize needed = HEADER_SIZE + BYTES_PER_HEX * (gsize) width * (gsize) height;

  if (width > RW_FPGE_MAX_SIDE || height > RW_FPGE_MAX_SIDE)
    {
      g_set_error (error, RW_ERROR, RW_ERROR_LIMIT,
                   _ ("“%s” says that it has %d × %d hexes, but a map has at most %d on a side"),
                   rw_path_get_name (path), width, height, RW_FPGE_MAX_SIDE);
      return NULL;
    }

  RwMap *map = check_size (path, file, needed, width, height, error)
                   ? rw_fpge_map_new (width, height, error)
                   : NULL;
  if (map == NULL)
    return NULL;

  data += HEADER_SIZE;
  for (gsize i = 0; i < G_N_ELEMENTS (set_layers); i++)
    data = read_layer (map, set_layers[i].id, set_layers[i].size, data);

  attach_part (map, "header", file, 0, HEADER_SIZE);
  attach_part (map, "set-tail", file, needed, size);
  rw_map_attach_data (map, "set", g_strdup (rw_path_get_name (path)), g_free);
  return map;
}

/* FPGE goes by the name in the header. Where that file is missing, the pair was renamed. */
static gboolean
read_stm (RwMap *map, RwFolder *folder, const char *set_path, GError **error)
{
  const RwGrid *grid = rw_map_get_grid (map);
  g_autofree char *named = dup_named_stm (rw_map_get_data (map, "header"));
  g_autofree char *matching = dup_matching_stm (set_path);
  g_autofree char *path = named != NULL ? find_beside (folder, set_path, named) : NULL;
  gsize needed = 2 * rw_grid_count (grid);

  if (path == NULL)
    path = find_beside (folder, set_path, matching);
  if (path == NULL)
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("“%s” needs its terrain types from “%s”, which is missing"),
                    rw_path_get_name (set_path),
                    named == NULL || g_ascii_strcasecmp (named, matching) == 0 ? matching : named);

  g_autoptr (GBytes) file = rw_folder_read (folder, path, MAX_FILE_SIZE, error);
  if (file == NULL || !check_size (path, file, needed, grid->width, grid->height, error))
    return FALSE;

  read_layer (map, RW_FPGE_LAYER_TERRAIN, 2, g_bytes_get_data (file, NULL));
  attach_part (map, "stm-tail", file, needed, g_bytes_get_size (file));
  rw_map_attach_data (map, "stm", g_strdup (rw_path_get_name (path)), g_free);
  return TRUE;
}

/* (nullable): the names that the maps beside @path share. */
static GBytes *
read_names (RwFolder *folder, const char *path)
{
  g_autofree char *names = find_beside (folder, path, RW_FPGE_NAMES_FILE);

  return names != NULL ? rw_folder_read (folder, names, MAX_FILE_SIZE, NULL) : NULL;
}

RwMap *
rw_fpge_map_read (RwMod *mod, RwFolder *folder, const char *path, RwProgress *progress,
                  GError **error)
{
  g_autoptr (GBytes) file = rw_folder_read (folder, path, MAX_FILE_SIZE, error);
  g_autoptr (RwMap) map = file != NULL ? read_set (path, file, error) : NULL;
  g_autofree char *stem = rw_path_dup_stem (path);

  if (map == NULL || !read_stm (map, folder, path, error))
    {
      rw_error_set_file (error, path);
      return NULL;
    }

  rw_map_set_name (map, stem);

  g_autoptr (GBytes) names = read_names (folder, path);
  if (names != NULL)
    rw_map_attach (map, "names", names);

  if (rw_folder_get_path (folder) != NULL)
    {
      g_autofree char *within = rw_path_dup_beside (path, "");

      rw_map_attach_data (map, RW_FPGE_DATA_DIRECTORY,
                          g_build_filename (rw_folder_get_path (folder), within, NULL), g_free);
    }

  return g_steal_pointer (&map);
}

static void
put_text (guint8 *header, gsize offset, const char *text)
{
  memset (header + offset, 0, TEXT_SIZE);
  g_strlcpy ((char *) header + offset, text, TEXT_SIZE);
}

static void
start_header (guint8 *header, RwMap *map)
{
  static const guint8 unknown[] = { 0, 1, 1, 0, 0, 1, 1, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 0 };
  GBytes *kept = rw_map_get_attachment (map, "header");

  if (kept != NULL)
    memcpy (header, g_bytes_get_data (kept, NULL), HEADER_SIZE);
  else
    {
      header[0] = 1;
      put_text (header, AT_SHP, DIRECTORY "tacmap.shp");
      put_text (header, AT_TGF, DIRECTORY "tacmap.tgf");
      put_text (header, AT_STG, DIRECTORY "mapconv.stg");
      memcpy (header + AT_UNKNOWN, unknown, sizeof unknown);
    }

  rw_put_le16 (header + AT_WIDTH, rw_map_get_grid (map)->width - 1);
  rw_put_le16 (header + AT_HEIGHT, rw_map_get_grid (map)->height - 1);
}

/* Under a new name, the old header would send FPGE to the old map's terrain. */
static void
rename_header (guint8 *header, const char *stm, GPtrArray *notes)
{
  g_autofree char *name = g_ascii_strdown (stm, -1);
  g_autofree char *path = g_strconcat (DIRECTORY, name, NULL);
  g_autofree char *stem = rw_path_dup_stem (name);

  put_text (header, AT_STM, path);
  put_text (header, AT_NAME, stem);

  if (strlen (path) >= TEXT_SIZE || !g_str_is_ascii (path))
    rw_notes_add_problem (
        notes, RW_SEVERITY_WARNING,
        _ ("A map’s header cannot hold the name “%s”, so FPGE would not find that file. "
           "Use a name such as MAP01.SET."),
        stm);
}

static void
append_layer (GByteArray *file, RwMap *map, const char *id, gsize size)
{
  const gint32 *layer = rw_map_get_layer (map, id);
  gsize count = rw_grid_count (rw_map_get_grid (map));
  gsize start = file->len;

  g_byte_array_set_size (file, (guint) (start + count * size));
  for (gsize i = 0; i < count; i++)
    if (size == 2)
      rw_put_le16 (file->data + start + i * 2, layer[i]);
    else
      file->data[start + i] = (guint8) layer[i];
}

/* Takes @file. */
static void
add_file (RwFileSet *files, const char *path, GByteArray *file, GBytes *tail)
{
  if (tail != NULL)
    g_byte_array_append (file, g_bytes_get_data (tail, NULL), (guint) g_bytes_get_size (tail));

  g_autoptr (GBytes) bytes = g_byte_array_free_to_bytes (file);
  rw_file_set_add (files, path, bytes);
}

gboolean
rw_fpge_map_write (RwMap *map, const char *path, RwFileSet *files, GPtrArray *notes, GError **error)
{
  const char *old_name = rw_map_get_data (map, "set");
  gboolean renamed =
      old_name == NULL || g_ascii_strcasecmp (old_name, rw_path_get_name (path)) != 0;
  g_autofree char *stm_name = dup_matching_stm (path);
  g_autofree char *stm_path =
      rw_path_dup_beside (path, renamed ? stm_name : rw_map_get_data (map, "stm"));
  guint8 header[HEADER_SIZE] = { 0 };

  if (MAX (rw_map_get_grid (map)->width, rw_map_get_grid (map)->height) > RW_FPGE_MAX_SIDE)
    return rw_fail (error, RW_ERROR_LIMIT, _ ("A map has at most %d hexes on a side"),
                    RW_FPGE_MAX_SIDE);
  if (g_ascii_strcasecmp (path, stm_path) == 0)
    return rw_fail (error, RW_ERROR_USAGE,
                    _ ("“%s” is the name of a map’s terrain file; name its SET instead"),
                    rw_path_get_name (path));

  start_header (header, map);
  if (renamed)
    rename_header (header, stm_name, notes);

  GByteArray *set = g_byte_array_append (g_byte_array_new (), header, HEADER_SIZE);
  for (gsize i = 0; i < G_N_ELEMENTS (set_layers); i++)
    append_layer (set, map, set_layers[i].id, set_layers[i].size);
  add_file (files, path, set, rw_map_get_attachment (map, "set-tail"));

  GByteArray *stm = g_byte_array_new ();
  append_layer (stm, map, RW_FPGE_LAYER_TERRAIN, 2);
  add_file (files, stm_path, stm, rw_map_get_attachment (map, "stm-tail"));

  return TRUE;
}

/* Splices @hexes into the layer that starts at @offset of @document. */
static void
patch_layer (RwEdit *edit, RwDocument *document, gsize offset, const gint32 *layer, gsize size,
             GArray *hexes)
{
  for (guint i = 0; i < hexes->len; i++)
    {
      gsize hex = g_array_index (hexes, guint, i);
      guint8 value[2];

      rw_put_le16 (value, layer[hex]);

      rw_edit_splice (edit, document, offset + hex * size, size, (const char *) value,
                      (gssize) size);
    }
}

gboolean
rw_fpge_map_patch (RwEdit *edit, RwMap *map, const char *path, const GArray *cells, GBytes **index)
{
  gsize count = rw_grid_count (rw_map_get_grid (map));
  g_autofree char *stm_path = rw_path_dup_beside (path, rw_map_get_data (map, "stm"));
  RwDocument *set = rw_mod_open_document (rw_edit_get_mod (edit), path, TRUE, NULL);
  RwDocument *stm = rw_mod_open_document (rw_edit_get_mod (edit), stm_path, TRUE, NULL);
  g_autoptr (GArray) hexes = rw_grid_sort_cells (rw_map_get_grid (map), cells);
  gsize offset = HEADER_SIZE;

  if (set == NULL || rw_document_get_length (set) < HEADER_SIZE + BYTES_PER_HEX * count
      || stm == NULL || rw_document_get_length (stm) < 2 * count)
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (set_layers); offset += set_layers[i++].size * count)
    patch_layer (edit, set, offset, rw_map_get_layer (map, set_layers[i].id), set_layers[i].size,
                 hexes);
  patch_layer (edit, stm, 0, rw_map_get_layer (map, RW_FPGE_LAYER_TERRAIN), 2, hexes);
  return TRUE;
}

/* Other maps depend on the names that a folder has, so those are never replaced. */
void
rw_fpge_map_share_names (RwMod *mod, RwMap *map, RwFolder *folder, const char *path,
                         RwFileSet *files, GPtrArray *notes)
{
  GBytes *own = rw_fpge_map_get_names (map, mod);
  g_autofree char *present = find_beside (folder, path, RW_FPGE_NAMES_FILE);
  g_autofree char *wanted = rw_path_dup_beside (path, RW_FPGE_NAMES_FILE);
  g_autoptr (GBytes) theirs = read_names (folder, path);

  if (own != NULL && present == NULL)
    rw_file_set_add (files, wanted, own);
  else if (own != NULL && theirs != NULL && !g_bytes_equal (own, theirs))
    rw_notes_add_problem (
        notes, RW_SEVERITY_WARNING,
        _ ("The folder has a different “%s”, which was left as it is. The map’s hexes "
           "may have other names there."),
        present);
}

static void
check_tail (RwMap *map, const char *file, const char *id, GPtrArray *notes)
{
  GBytes *tail = rw_map_get_attachment (map, id);

  if (tail != NULL)
    rw_notes_add_problem (
        notes, RW_SEVERITY_WARNING,
        ngettext ("“%s” is %zu byte longer than its map needs. It is kept, but FPGE "
                  "would drop it on saving.",
                  "“%s” is %zu bytes longer than its map needs. They are kept, but FPGE "
                  "would drop them on saving.",
                  g_bytes_get_size (tail)),
        (const char *) rw_map_get_data (map, file), g_bytes_get_size (tail));
}

void
rw_fpge_map_check_files (RwMap *map, GPtrArray *notes)
{
  const RwGrid *grid = rw_map_get_grid (map);
  GBytes *header = rw_map_get_attachment (map, "header");

  if (grid->width > MAX_SAFE_SIDE || grid->height > MAX_SAFE_SIDE)
    rw_notes_add_problem (
        notes, RW_SEVERITY_WARNING,
        _ ("This map has more than %d hexes on a side. FPGE can open it, but would "
           "damage it on saving."),
        MAX_SAFE_SIDE);
  if (header == NULL)
    return;

  const char *set = rw_map_get_data (map, "set");
  const char *stm = rw_map_get_data (map, "stm");
  g_autofree char *named = dup_named_stm (g_bytes_get_data (header, NULL));
  g_autofree char *matching = dup_matching_stm (set);

  if (named == NULL || g_ascii_strcasecmp (named, stm) != 0)
    rw_notes_add_problem (
        notes, RW_SEVERITY_WARNING,
        _ ("The header of “%s” does not name “%s”, so FPGE would not find the terrain "
           "types. Saving the map under a new name mends that."),
        set, stm);
  else if (g_ascii_strcasecmp (matching, stm) != 0)
    rw_notes_add_problem (
        notes, RW_SEVERITY_WARNING,
        _ ("The header of “%s” names “%s”, so its terrain types come from there, as in "
           "FPGE, and not from “%s”."),
        set, stm, matching);

  check_tail (map, "set", "set-tail", notes);
  check_tail (map, "stm", "stm-tail", notes);
}
