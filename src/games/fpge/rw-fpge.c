/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/fpge/rw-fpge.h"

#include "games/fpge/checks/rw-fpge-checks.h"
#include "games/fpge/maps/rw-fpge-maps.h"
#include "games/fpge/rules/rw-fpge-names.h"
#include "games/fpge/rules/rw-fpge-rules.h"
#include "games/fpge/rules/rw-fpge-text.h"
#include "io/rw-path.h"
#include "model/rw-reader.h"
#include "model/rw-settings.h"
#include "util/rw-error.h"

#include <glib/gi18n.h>

#define LOWER_CASE_TARGET "fpge-linux"
#include "games/fpge/art/rw-fpge-sheets.h"

static gboolean
is_tile (const RwKind *kind)
{
  return g_str_equal (kind->id, "tile");
}

static gboolean
detect (RwFolder *folder)
{
  g_auto (GStrv) names = rw_folder_list (folder, "");

  for (char **name = names; *name != NULL; name++)
    if (g_ascii_strcasecmp (*name, RW_FPGE_TILES_FILE) == 0
        || g_ascii_strcasecmp (*name, RW_FPGE_NAMES_FILE) == 0
        || (g_ascii_strncasecmp (*name, "map", 3) == 0 && rw_fpge_is_map_file (*name)))
      return TRUE;

  return FALSE;
}

/* The names lie beside the maps, which may have a folder of their own. */
static char *
find_names (RwFolder *folder)
{
  static const char *const places[] = { RW_FPGE_NAMES_FILE, "maps/" RW_FPGE_NAMES_FILE,
                                        "dat/" RW_FPGE_NAMES_FILE, RW_FPGE_GENERIC_NAMES_FILE };
  char *path = NULL;

  for (gsize i = 0; path == NULL && i < G_N_ELEMENTS (places); i++)
    path = rw_folder_find (folder, places[i]);

  return path != NULL ? path : g_strdup (RW_FPGE_NAMES_FILE);
}

static GStrv
list_documents (RwFolder *folder, const char *file)
{
  GStrv paths = g_new0 (char *, 3);

  paths[0] = file != NULL && rw_path_has_extension (file, "txt")
                 ? g_strdup (file)
                 : rw_folder_find (folder, RW_FPGE_TILES_FILE);
  if (paths[0] == NULL)
    paths[0] = g_strdup (RW_FPGE_TILES_FILE);
  paths[1] = find_names (folder);

  return paths;
}

/* FPGE reads every tiles.txt as UTF-16LE, with or without a mark. */
static const RwEncoding *
choose_encoding (RwMod *mod, const char *path, GBytes *bytes, const RwEncoding *found)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  if (rw_path_has_extension (path, "str"))
    return RW_ENCODING_BINARY;
  if (size == 0)
    return RW_ENCODING_UTF16LE_BOM;
  return size >= 2 && data[0] != '\0' && data[1] == '\0' ? RW_ENCODING_UTF16LE : found;
}

static void
read_document (RwReader *reader)
{
  const char *path = rw_document_get_path (rw_reader_get_document (reader));

  if (rw_path_has_extension (path, "str"))
    rw_fpge_read_names (reader);
  else if (g_str_equal (path, RW_FPGE_GENERIC_NAMES_FILE))
    rw_fpge_read_generic_names (reader);
  else
    rw_fpge_read_tiles (reader);
}

static gboolean
load_bases (RwMod *mod, const char *const *paths, GError **error)
{
  g_autoptr (GBytes) tiles =
      g_resources_lookup_data (RW_FPGE_RESOURCES "/fpge/built-in-tiles.txt", 0, NULL);
  g_autoptr (RwFileSet) files = rw_file_set_new ();

  rw_file_set_add (files, RW_FPGE_TILES_FILE, tiles);
  rw_file_set_take_string (files, RW_FPGE_GENERIC_NAMES_FILE, rw_fpge_list_generic_names ());

  g_autoptr (RwFolder) folder = rw_folder_new_for_files (files, "FPGE");
  g_autoptr (RwMod) base =
      rw_mod_load (&rw_game_fpge, folder, &(RwModOptions){ .as_base = TRUE }, error);

  if (base != NULL)
    rw_mod_add_base (mod, base);
  return base != NULL;
}

static gboolean
write_value (RwEdit *edit, RwEntity *entity, const RwField *field, const RwValue *value,
             GError **error)
{
  return is_tile (rw_entity_get_kind (entity))
             ? rw_fpge_write_tile_value (edit, entity, field, value, error)
             : rw_fpge_write_name_value (edit, entity, field, value, error);
}

static gboolean
write_record (RwEdit *edit, const RwKind *kind, const RwValue *record, RwEntity *parent,
              RwEntity *after, GError **error)
{
  return is_tile (kind) ? rw_fpge_ensure_picture (edit, record, error)
                              && rw_fpge_write_tile (edit, record, after, error)
                        : rw_fpge_write_name (edit, record, error);
}

static gboolean
remove_record (RwEdit *edit, RwEntity *entity, GError **error)
{
  return is_tile (rw_entity_get_kind (entity)) ? rw_fpge_remove_tile (edit, entity, error)
                                               : rw_fpge_remove_name (edit, entity, error);
}

static gboolean
move_record (RwEdit *edit, RwEntity *entity, guint index, GError **error)
{
  if (!is_tile (rw_entity_get_kind (entity)))
    return rw_fail (error, RW_ERROR_REFUSED,
                    _ ("Names cannot be moved: maps refer to them by their place"));

  rw_fpge_move_tile (edit, entity, index);
  return TRUE;
}

static void
check_entity (RwCheck *check, RwEntity *entity)
{
  if (is_tile (rw_entity_get_kind (entity)))
    rw_fpge_check_row (check, entity);
}

static void
check_mod (RwCheck *check)
{
  rw_fpge_check_tiles (check);
  rw_fpge_check_maps (check);
}

static char *
dup_title (RwEntity *entity)
{
  const RwValue *terrain = rw_entity_get_value (entity, "terrain");

  if (!is_tile (rw_entity_get_kind (entity)))
    return g_strchomp (g_strdup_printf ("%s %s", rw_entity_get_name (entity),
                                        rw_value_get_text (rw_entity_get_record (entity), "text")));

  return rw_fpge_tile_dup_label (
      rw_fpge_entity_get_id (entity),
      terrain != NULL && terrain->type == RW_VALUE_INTEGER ? (int) terrain->number : -1);
}

static char *
dup_role (RwEntity *entity)
{
  int id = rw_fpge_entity_get_id (entity);

  if (is_tile (rw_entity_get_kind (entity)))
    return id == RW_FPGE_TILE_SEA ? g_strdup (_ ("The sea of a sketch")) : NULL;

  return rw_fpge_generic_name (id) != NULL
             ? g_strdup (_ ("A generic name, which Generate Layers may replace"))
             : NULL;
}

static RwImage *
dup_picture (RwMod *mod, RwEntity *entity)
{
  if (!is_tile (rw_entity_get_kind (entity)))
    return NULL;

  return rw_fpge_art_dup_picture (rw_fpge_get_art (mod), rw_fpge_get_written_tiles (mod),
                                  rw_fpge_entity_get_id (entity));
}

/* A mod without errors has its TABs, so only the mark and the line ends can differ from FPGE's. */
static gboolean
export_tiles (RwMod *mod, RwFileSet *files, GError **error)
{
  RwDocument *document = rw_fpge_get_tiles_document (mod);
  g_autoptr (GString) text = g_string_new (NULL);

  for (gsize start = 0, next; start < rw_document_get_length (document); start = next)
    {
      gsize end = rw_fpge_find_line_end (document, start, &next);

      g_string_append_len (text, rw_document_get_text (document) + start, (gssize) (end - start));
      g_string_append (text, "\r\n");
    }

  g_autoptr (GBytes) file =
      rw_encoding_encode (RW_ENCODING_UTF16LE_BOM, text->str, text->len, error);
  if (file != NULL)
    rw_file_set_add (files, RW_FPGE_TILES_FILE, file);
  return file != NULL;
}

static gboolean
export_mod (RwMod *mod, const char *target, RwFileSet *files, RwProgress *progress, GError **error)
{
  g_auto (GStrv) paths = rw_mod_list_release_files (mod);

  if (!export_tiles (mod, files, error) || !rw_fpge_export_sheets (mod, files, error))
    return FALSE;

  for (char **path = paths; *path != NULL; path++)
    {
      if (!rw_fpge_is_map_file (*path))
        continue;

      g_autoptr (GBytes) bytes = rw_mod_read_file_to_copy (mod, *path, error);
      if (bytes == NULL)
        return FALSE;

      g_autofree char *name = g_strcmp0 (target, LOWER_CASE_TARGET) == 0
                                  ? g_ascii_strdown (*path, -1)
                                  : g_strdup (*path);
      if (rw_file_set_lookup (files, name) != NULL)
        return rw_fail (error, RW_ERROR_REFUSED, _ ("Two files would both be called “%s”"), name);
      rw_file_set_add (files, name, bytes);
    }

  return TRUE;
}

static gboolean
relocate (RwEdit *edit, const char *from, const char *to, GError **error)
{
  const RwValue *art = rw_value_get (rw_mod_get_settings (rw_edit_get_mod (edit)), "art");
  g_autofree char *moved = art != NULL ? rw_path_relocate (art->text, from, to) : NULL;

  return moved == NULL || rw_edit_set_setting (edit, "art", moved, error);
}

static const RwExample examples[] = {
  { "heron-sound", "Heron Sound",
    N_ ("A few custom tiles, and a small map both finished and as a sketch"),
    RW_FPGE_RESOURCES "/examples/fpge/heron-sound" },
  { "empty", "Tiles", N_ ("A tiles.txt with no rows"), RW_FPGE_RESOURCES "/examples/fpge/empty" },
  { 0 },
};

static const RwExportTarget targets[] = {
  { "fpge", N_ ("FPGE"), N_ ("tiles.txt in UTF-16LE, with the maps and their names") },
  { LOWER_CASE_TARGET, N_ ("FPGE on Linux"),
    N_ ("The same, with the names of all files in lower case") },
  { 0 },
};

static char *
normalize_hex_mask (const char *typed)
{
  return g_ascii_strup (typed, -1);
}

static gboolean
validate_hex_mask (const RwValue *mask, GError **error)
{
  return (strlen (mask->text) == 6 && strspn (mask->text, "XO") == 6)
         || rw_fail (error, RW_ERROR_INVALID, _ ("“%s” is not six letters X or O."), mask->text);
}

/* A letter for each side or corner of a hex. */
static const RwCustomType hex_mask_type = {
  .id = "hex-mask",
  .plainest = "OOOOOO",
  .normalize = normalize_hex_mask,
  .validate = validate_hex_mask,
};

const RwGame rw_game_fpge = {
  .id = "fpge",
  .name = "Panzer General",
  .schema = RW_FPGE_RESOURCES "/schemas/fpge.xml",
  .detect = detect,
  .syntax = {
    .list_documents = list_documents,
    .choose_encoding = choose_encoding,
    .comment_mark = "#",
    .value_separators = "\t\r\n",
    .read = read_document,
    .write_value = write_value,
    .write_record = write_record,
    .remove_record = remove_record,
    .move_record = move_record,
  },
  .bases = {
    .load = load_bases,
    .forbids_overrides = TRUE,
  },
  .editing = {
    .relocate = relocate,
  },
  .checks = {
    .entity = check_entity,
    .mod = check_mod,
  },
  .display = {
    .dup_title = dup_title,
    .dup_role = dup_role,
  },
  .art = {
    .dup_picture = dup_picture,
  },
  .export = {
    .targets = targets,
    .build = export_mod,
  },
  .custom_types = (const RwCustomType *const[]){ &hex_mask_type, NULL },
  .examples = examples,
  .maps = &rw_fpge_maps,
  .use_sources = (const RwUseSource *const[]){ &rw_fpge_map_uses, NULL },
};
