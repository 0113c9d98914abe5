/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/rw-great-nations.h"

#include "games/great-nations/card/rw-gn-card.h"
#include "games/great-nations/checks/rw-gn-checks.h"
#include "games/great-nations/maps/generator/rw-gn-generator.h"
#include "games/great-nations/maps/rw-gn-atlas.h"
#include "games/great-nations/maps/rw-gn-map-formats.h"
#include "games/great-nations/maps/rw-gn-map-pack.h"
#include "games/great-nations/maps/rw-gn-mod-maps.h"
#include "games/great-nations/maps/rw-gn-picture.h"
#include "games/great-nations/maps/rw-gn-renumber.h"
#include "games/great-nations/maps/scene/rw-gn-scene.h"
#include "games/great-nations/rules/rw-gn-calculators.h"
#include "games/great-nations/rules/rw-gn-encoding.h"
#include "games/great-nations/rules/rw-gn-export.h"
#include "games/great-nations/rules/rw-gn-formula.h"
#include "games/great-nations/rules/rw-gn-reader.h"
#include "games/great-nations/rules/rw-gn-writer.h"
#include <glib/gi18n.h>

static GStrv
list_documents (RwFolder *folder, const char *file)
{
  const RwSchema *schema = rw_game_get_schema (&rw_game_great_nations);
  GStrv paths = g_new0 (char *, schema->n_kinds + 1);

  for (guint i = 0; i < schema->n_kinds; i++)
    {
      paths[i] = rw_folder_find (folder, schema->kinds[i].file);
      if (paths[i] == NULL)
        paths[i] = g_strdup (schema->kinds[i].file);
    }

  return paths;
}

static gboolean
detect (RwFolder *folder)
{
  const RwSchema *schema = rw_game_get_schema (&rw_game_great_nations);

  for (guint i = 0; i < schema->n_kinds; i++)
    {
      g_autofree char *path = rw_folder_find (folder, schema->kinds[i].file);

      if (path != NULL)
        return TRUE;
    }

  return FALSE;
}

#define EXAMPLES "/io/github/rulewright/Rulewright/examples/great-nations/"

static const RwExample examples[] = {
  { "dawn", N_ ("Dawn of Nations"), N_ ("A whole game in six ages, from pottery to spaceflight"),
    EXAMPLES "dawn" },
  { "empty", N_ ("New Ruleset"), N_ ("Only what the game requires"), EXAMPLES "empty" },
  { 0 },
};

static const RwMapSupport maps = {
  .generators = rw_gn_generators,
  .upper_case_names = TRUE,
  .formats = rw_gn_map_formats,
  .list_maps = rw_gn_list_maps,
  .terrain_kind = "terrain",
  .pack = rw_gn_pack_map,
  .dup_packed_name = rw_gn_dup_packed_name,
  .get_palette = rw_gn_get_palette,
  .from_picture = rw_gn_map_from_picture,
  .create_scene = rw_gn_scene_new,
  .from_altitudes = rw_gn_generate_from_altitudes,
};

const RwGame rw_game_great_nations = {
  .id = "great-nations",
  .name = "Great Nations",
  .schema = "/io/github/rulewright/Rulewright/schemas/great-nations.xml",
  .detect = detect,
  .syntax = {
    .list_documents = list_documents,
    .choose_encoding = rw_gn_choose_encoding,
    .comment_mark = ";",
    .value_separators = ",\r\n",
    .read = rw_gn_read,
    .write_value = rw_gn_write_value,
    .write_record = rw_gn_write_record,
    .remove_record = rw_gn_remove_record,
    .move_record = rw_gn_move_record,
  },
  .checks = {
    .entity = rw_gn_check_entity,
    .mod = rw_gn_check_mod,
  },
  .display = {
    .dup_role = rw_gn_dup_role,
    .get_colour = rw_gn_get_terrain_colour,
    .fill_card = rw_gn_fill_card,
  },
  .export = {
    .targets = rw_gn_targets,
    .build = rw_gn_export,
    .probe_pack = rw_gn_probe_pack,
    .unpack = rw_gn_unpack,
    .fill_checklist = rw_gn_fill_checklist,
  },
  .calculators = rw_gn_calculators,
  .custom_types = (const RwCustomType *const[]){ &rw_gn_formula_type, NULL },
  .examples = examples,
  .maps = &maps,
  .use_sources = (const RwUseSource *const[]){ &rw_gn_map_uses, NULL },
  .map_numbering = &rw_gn_map_numbering,
};
