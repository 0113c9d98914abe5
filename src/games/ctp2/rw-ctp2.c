/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/rw-ctp2.h"
#include "games/ctp2/art/rw-ctp2-import.h"
#include "games/ctp2/checks/rw-ctp2-check.h"
#include "games/ctp2/maps/rw-ctp2-map.h"
#include "games/ctp2/rules/rw-ctp2-files.h"
#include "games/ctp2/rules/rw-ctp2-script.h"
#include "games/ctp2/rules/rw-ctp2-til.h"
#include "games/ctp2/rules/rw-ctp2-unpack.h"
#include "games/ctp2/rw-ctp2-present.h"
#include "io/rw-path.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include <glib/gi18n.h>

#define USUAL_SCRIPT "gtset.src"
#define EXAMPLES "/io/github/rulewright/Rulewright/examples/ctp2/"

const RwKind *
rw_ctp2_get_kind (RwCtp2Section section)
{
  return &rw_game_get_schema (&rw_game_ctp2)->kinds[section];
}

const RwKind *
rw_ctp2_get_script_kind (void)
{
  return rw_ctp2_get_kind (RW_CTP2_N_SECTIONS);
}

RwCtp2Section
rw_ctp2_get_section (RwEntity *entity)
{
  return rw_entity_get_kind (entity)->index;
}

RwEntity *
rw_ctp2_get_entity (RwMod *mod, RwCtp2Section section, guint index)
{
  return rw_mod_get_entity (mod, rw_ctp2_get_kind (section), index);
}

/* (transfer full) (nullable): the usual script, or else the first. */
static char *
find_script (RwFolder *folder)
{
  g_auto (GStrv) names = rw_folder_list (folder, "");
  const char *found = NULL;

  for (char **name = names; *name != NULL; name++)
    if (rw_path_has_extension (*name, "src")
        && (found == NULL || g_ascii_strcasecmp (*name, USUAL_SCRIPT) == 0))
      found = *name;
  return g_strdup (found);
}

static gboolean
detect (RwFolder *folder)
{
  g_autofree char *script = find_script (folder);

  return script != NULL;
}

static GStrv
list_documents (RwFolder *folder, const char *file)
{
  GStrv paths = g_new0 (char *, 2);

  paths[0] =
      file != NULL && rw_path_has_extension (file, "src") ? g_strdup (file) : find_script (folder);
  if (paths[0] == NULL)
    paths[0] = g_strdup (USUAL_SCRIPT);
  return paths;
}

static gboolean
export_set (RwMod *mod, const char *target, RwFileSet *files, RwProgress *progress, GError **error)
{
  static const char *const formats[] = { [RW_CTP2_565] = "565", [RW_CTP2_555] = "555" };
  RwCtp2Library *library = rw_ctp2_library_get (mod);

  if (!rw_ctp2_library_load_all (library, progress, error)
      || !rw_ctp2_library_load_trailer (library, error))
    return FALSE;

  /* A finding can be silenced, but a record without pixels cannot be written. */
  for (RwCtp2Section section = RW_CTP2_BORDERS; section <= RW_CTP2_IMPROVEMENTS; section++)
    for (guint i = 0; i < rw_ctp2_set_count (library->set, section); i++)
      {
        const RwCtp2Source *source = rw_ctp2_library_load (library, section, i);

        if (source->path == NULL || source->error != NULL)
          return rw_fail (error, RW_ERROR_INVALID, _ ("Entry %u of “%s” has no usable picture"),
                          i + 1, rw_ctp2_get_kind (section)->label);
      }

  for (RwCtp2Format format = 0; format < G_N_ELEMENTS (formats); format++)
    if (g_strcmp0 (target, formats[format == RW_CTP2_565 ? RW_CTP2_555 : RW_CTP2_565]) != 0)
      {
        g_autofree char *name = g_strdup_printf ("gtset%s.til", formats[format]);
        g_autoptr (GBytes) bytes = rw_ctp2_til_write (library->set, format);

        rw_file_set_add (files, name, bytes);
      }
  return TRUE;
}

/* A packed set has no signature. */
static gboolean
probe_pack (const char *name, GBytes *bytes)
{
  return rw_path_has_extension (name, "til");
}

static const RwExample examples[] = {
  { "isles", N_ ("Summer Isles"),
    N_ ("Eleven terrains with their coasts, borders, rivers and roads"), EXAMPLES "isles" },
  { "empty", N_ ("Empty Tile Set"), N_ ("A script whose sections are all empty"),
    EXAMPLES "empty" },
  { 0 },
};

static const RwExportTarget targets[] = {
  { "both", N_ ("Both Pixel Formats"),
    N_ ("gtset565.til and gtset555.til, for default/graphics/tiles") },
  { "565", N_ ("565 Only"), N_ ("gtset565.til, which the game uses on most displays") },
  { "555", N_ ("555 Only"), N_ ("gtset555.til, for displays with five bits of green") },
  { 0 },
};

static gboolean
validate_neighbourhood (const RwValue *cells, GError **error)
{
  return cells->n_children == RW_CTP2_N_CELLS
         || rw_fail (error, RW_ERROR_INVALID, _ ("A neighbourhood has nine cells."));
}

/* A list of nine cells, row by row from the north-west. */
static const RwCustomType neighbourhood_type = {
  .id = "neighbourhood",
  .plainest = "0,0,0,0,0,0,0,0,0",
  .validate = validate_neighbourhood,
};

const RwGame rw_game_ctp2 = {
  .id = "ctp2",
  .name = "Call to Power 2",
  .schema = "/io/github/rulewright/Rulewright/schemas/ctp2.xml",
  .detect = detect,
  .syntax = {
    .list_documents = list_documents,
    .value_separators = RW_CTP2_SEPARATORS,
    .read = rw_ctp2_read,
    .write_value = rw_ctp2_write_value,
    .write_record = rw_ctp2_write_record,
    .remove_record = rw_ctp2_remove_record,
    .move_record = rw_ctp2_move_record,
  },
  .editing = {
    .relocate = rw_ctp2_relocate,
  },
  .checks = {
    .entity = rw_ctp2_check_entity,
    .mod = rw_ctp2_check_mod,
  },
  .display = {
    .dup_title = rw_ctp2_dup_title,
    .dup_role = rw_ctp2_dup_role,
  },
  .art = {
    .dup_picture = rw_ctp2_dup_picture,
    .import_picture = rw_ctp2_import_picture,
  },
  .export = {
    .targets = targets,
    .build = export_set,
    .probe_pack = probe_pack,
    .unpack = rw_ctp2_unpack,
  },
  .custom_types = (const RwCustomType *const[]){ &neighbourhood_type, NULL },
  .examples = examples,
  .maps = &rw_ctp2_maps,
  .use_sources = (const RwUseSource *const[]){ &rw_ctp2_map_uses, NULL },
};
