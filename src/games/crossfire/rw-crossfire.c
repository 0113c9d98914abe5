/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/crossfire/rw-crossfire.h"
#include "games/crossfire/checks/rw-crossfire-checks.h"
#include "games/crossfire/maps/rw-crossfire-generators.h"
#include "games/crossfire/maps/rw-crossfire-resize.h"
#include "games/crossfire/maps/rw-crossfire-scene.h"
#include "games/crossfire/maps/rw-crossfire-source.h"
#include "games/crossfire/maps/rw-crossfire-world-format.h"
#include "games/crossfire/rules/rw-crossfire-header.h"
#include "io/rw-path.h"
#include "map/rw-recipe.h"
#include "model/rw-settings.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

#define EXAMPLES "/io/github/rulewright/Rulewright/examples/crossfire/"

/* A mod has a world at its top, and one in each folder there that is no export. */
static GStrv
list_documents (RwFolder *folder, const char *file)
{
  g_auto (GStrv) top = rw_crossfire_list_tiles (folder, "");
  g_auto (GStrv) walked = rw_folder_walk (folder);
  g_auto (GStrv) all = rw_output_drop_exported (folder, walked);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  g_strv_builder_addv (paths, (const char **) top);
  for (char **path = all; *path != NULL; path++)
    if (strchr (*path, '/') != NULL && strchr (*path, '/') == strrchr (*path, '/')
        && rw_crossfire_tile_parse (*path, NULL))
      g_strv_builder_add (paths, *path);
  return g_strv_builder_end (paths);
}

static gboolean
is_rule_file (const char *path)
{
  return rw_crossfire_tile_parse (path, NULL) && *path != '.'
         && strchr (path, '/') == strrchr (path, '/');
}

static gboolean
detect (RwFolder *folder)
{
  g_auto (GStrv) here = rw_crossfire_list_tiles (folder, "");

  return here[0] != NULL;
}

/* The files of a folder are one map, which goes by the first of them. */
static GStrv
list_maps (RwMod *mod)
{
  g_auto (GStrv) paths = rw_mod_list_source_files (mod);
  g_autoptr (GHashTable) directories =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GStrvBuilder) firsts = g_strv_builder_new ();

  for (char **path = paths; *path != NULL; path++)
    if (rw_crossfire_tile_parse (*path, NULL)
        && g_hash_table_add (directories, g_path_get_dirname (*path)))
      g_strv_builder_add (firsts, *path);
  return g_strv_builder_end (firsts);
}

static gboolean
export_world (RwMod *mod, const char *target, RwFileSet *files, RwProgress *progress,
              GError **error)
{
  g_auto (GStrv) paths = rw_mod_list_release_files (mod);
  guint n_exported = 0;

  for (guint i = 0, count = g_strv_length (paths); i < count; i++)
    {
      if (!rw_crossfire_tile_parse (paths[i], NULL))
        continue;

      g_autoptr (GBytes) bytes = rw_mod_read_file_to_copy (mod, paths[i], error);
      if (bytes == NULL || !rw_progress_report (progress, (double) i / count, error))
        return FALSE;
      rw_file_set_add (files, paths[i], bytes);
      n_exported++;
    }
  return n_exported > 0
         || rw_fail (error, RW_ERROR_REFUSED,
                     _ ("There are no map files to export yet. Generate a world, and keep it"));
}

static gboolean
remove_file (RwEdit *edit, RwEntity *entity, GError **error)
{
  return rw_edit_write_file (edit, rw_document_get_path (rw_entity_get_document (entity)), NULL,
                             error);
}

static gboolean
relocate (RwEdit *edit, const char *from, const char *to, GError **error)
{
  const RwValue *archetypes =
      rw_value_get (rw_mod_get_settings (rw_edit_get_mod (edit)), "archetypes");
  g_autofree char *moved =
      archetypes != NULL ? rw_path_relocate (archetypes->text, from, to) : NULL;

  return moved == NULL || rw_edit_set_setting (edit, "archetypes", moved, error);
}

/* The island is what the recipe in the example's rulewright.xml generates. */
static gboolean
build_island (RwFileSet *files, GError **error)
{
  g_autoptr (RwFolder) folder = rw_folder_new_for_resource (EXAMPLES "island", "island");
  g_autoptr (RwMod) mod = rw_mod_load (&rw_game_crossfire, folder, NULL, error);
  g_autoptr (RwRecipe) recipe = mod != NULL ? rw_recipe_load (mod, "Gull Island", error) : NULL;
  g_autoptr (RwMap) map = recipe != NULL ? rw_recipe_generate (recipe, mod, NULL, error) : NULL;

  return map != NULL && rw_crossfire_write_world (mod, map, "", NULL, files, NULL, error);
}

static const RwExample examples[] = {
  { "island", N_ ("Gull Island"),
    N_ ("Sixteen map files with rivers and lakes, and the recipe that made them"),
    EXAMPLES "island", build_island },
  { "empty", N_ ("New World"), N_ ("No maps yet: generate a world and keep it"), EXAMPLES "empty" },
  { 0 },
};

static const RwExportTarget targets[] = {
  { "world", N_ ("World files"), N_ ("The map files, for the server’s world folder") },
  { 0 },
};

static const RwMapSupport maps = {
  .generators = rw_crossfire_generators,
  .formats = rw_crossfire_formats,
  .create_scene = rw_crossfire_scene_new,
  .list_maps = list_maps,
  .default_rules = "empty",
  .finish_resize = rw_crossfire_finish_resize,
  .size_step = RW_CROSSFIRE_TILE_SIDE,
};

const RwGame rw_game_crossfire = {
  .id = "crossfire",
  .name = "Crossfire",
  .schema = "/io/github/rulewright/Rulewright/schemas/crossfire.xml",
  .detect = detect,
  .syntax = {
    .list_documents = list_documents,
    .is_rule_file = is_rule_file,
    .read = rw_crossfire_read_header,
    .write_value = rw_crossfire_write_setting,
    .remove_record = remove_file,
  },
  .editing = {
    .relocate = relocate,
  },
  .checks = {
    .mod = rw_crossfire_check_world,
  },
  .export = {
    .targets = targets,
    .build = export_world,
  },
  .examples = examples,
  .maps = &maps,
  .use_sources = (const RwUseSource *const[]){ &rw_crossfire_path_uses, NULL },
};
