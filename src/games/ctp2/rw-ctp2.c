/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/rw-ctp2.h"
#include "games/ctp2/art/rw-ctp2-import.h"
#include "games/ctp2/databases/rw-ctp2-db-files.h"
#include "games/ctp2/databases/rw-ctp2-db-layers.h"
#include "games/ctp2/databases/rw-ctp2-db-names.h"
#include "games/ctp2/databases/rw-ctp2-db-present.h"
#include "games/ctp2/databases/rw-ctp2-db-syntax.h"
#include "games/ctp2/maps/rw-ctp2-map.h"
#include "games/ctp2/rules/rw-ctp2-files.h"
#include "games/ctp2/rules/rw-ctp2-script.h"
#include "games/ctp2/rules/rw-ctp2-til.h"
#include "games/ctp2/rules/rw-ctp2-unpack.h"
#include "games/ctp2/rw-ctp2-parts.h"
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

  return script != NULL || rw_ctp2_db_detect (folder);
}

/* The script comes first, even in a mod that has none yet. */
static GStrv
list_documents (RwFolder *folder, const char *file)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();
  g_autofree char *script =
      file != NULL && rw_path_has_extension (file, "src") ? g_strdup (file) : find_script (folder);

  g_strv_builder_add (paths, script != NULL ? script : USUAL_SCRIPT);
  if (script == NULL || rw_ctp2_db_detect (folder))
    rw_ctp2_db_list_documents (folder, file, paths);
  return g_strv_builder_end (paths);
}

static gboolean
export_set (RwMod *mod, const char *target, const char *directory, RwFileSet *files,
            RwProgress *progress, GError **error)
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
        g_autofree char *name = g_strdup_printf ("%sgtset%s.til", directory, formats[format]);
        g_autoptr (GBytes) bytes = rw_ctp2_til_write (library->set, format);

        rw_file_set_add (files, name, bytes);
      }
  return TRUE;
}

static gboolean
has_target (RwMod *mod, const char *target)
{
  return g_str_equal (target, "scenario") || !rw_ctp2_has_databases (mod)
         || rw_ctp2_has_tile_set (mod);
}

static gboolean export(RwMod *mod, const char *target, RwFileSet *files, RwProgress *progress,
                       GError **error)
{
  if (!g_str_equal (target, "scenario"))
    return export_set (mod, target, "", files, progress, error);

  return rw_ctp2_db_export (mod, files, progress, error)
         && (!rw_ctp2_has_tile_set (mod)
             || export_set (mod, "both", "scen0000/default/graphics/tiles/", files, progress,
                            error));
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
  { "rules", N_ ("River Kingdoms"),
    N_ ("A small ruleset with advances, buildings, a wonder and units"), EXAMPLES "rules" },
  { "scenario", N_ ("New Scenario"),
    N_ ("Changes to the game’s own rules, which you choose as its base"), EXAMPLES "scenario" },
  { "empty", N_ ("Empty Tile Set"), N_ ("A script whose sections are all empty"),
    EXAMPLES "empty" },
  { 0 },
};

static const RwExportTarget targets[] = {
  { "both", N_ ("Both Pixel Formats"),
    N_ ("gtset565.til and gtset555.til, for default/graphics/tiles") },
  { "565", N_ ("565 Only"), N_ ("gtset565.til, which the game uses on most displays") },
  { "555", N_ ("555 Only"), N_ ("gtset555.til, for displays with five bits of green") },
  { "scenario", N_ ("Scenario Pack"),
    N_ ("The files that differ from the base, for a folder in the game’s Scenarios") },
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
  .count_depth = rw_ctp2_db_count_depth,
  .syntax = {
    .dialect = &rw_ctp2_db_dialect,
    .list_documents = list_documents,
    .is_rule_file = rw_ctp2_db_is_rule_file,
    .choose_encoding = rw_ctp2_db_choose_encoding,
    .comment_mark = "//",
    .value_separators = RW_CTP2_SEPARATORS,
    .read = rw_ctp2_part_read,
    .write_value = rw_ctp2_part_write_value,
    .write_record = rw_ctp2_part_write_record,
    .remove_record = rw_ctp2_part_remove_record,
    .move_record = rw_ctp2_part_move_record,
    .read_external = rw_ctp2_db_read_name,
    .write_external = rw_ctp2_db_write_name,
  },
  .bases = {
    .load = rw_ctp2_db_load_bases,
    .user_chosen = TRUE,
    .inherits = rw_ctp2_db_inherits,
    .dup_own_path = rw_ctp2_db_dup_own_path,
  },
  .editing = {
    .dup_identifier = rw_ctp2_db_dup_identifier,
    .prepare_record = rw_ctp2_db_prepare_record,
    .relocate = rw_ctp2_relocate,
  },
  .checks = {
    .entity = rw_ctp2_part_check_entity,
    .mod = rw_ctp2_part_check_mod,
  },
  .display = {
    .dup_title = rw_ctp2_part_dup_title,
    .dup_role = rw_ctp2_dup_role,
    .has_field = rw_ctp2_db_has_field,
    .fill_card = rw_ctp2_db_fill_card,
  },
  .art = {
    .dup_picture = rw_ctp2_part_dup_picture,
    .import_picture = rw_ctp2_import_picture,
  },
  .export = {
    .targets = targets,
    .has_target = has_target,
    .build = export,
    .probe_pack = probe_pack,
    .unpack = rw_ctp2_unpack,
  },
  .custom_types = (const RwCustomType *const[]){ &neighbourhood_type, NULL },
  .examples = examples,
  .maps = &rw_ctp2_maps,
  .use_sources = (const RwUseSource *const[]){ &rw_ctp2_map_uses, &rw_ctp2_shown_uses, &rw_ctp2_text_uses, &rw_ctp2_script_uses, NULL },
};
