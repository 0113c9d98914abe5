/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/maps/rw-gn-map-support.h"
#include "games/great-nations/maps/generator/rw-gn-generator.h"
#include "games/great-nations/maps/rw-gn-map-formats.h"
#include "games/great-nations/maps/rw-gn-map-pack.h"
#include "games/great-nations/maps/rw-gn-mod-maps.h"
#include "games/great-nations/maps/rw-gn-picture.h"
#include "games/great-nations/maps/scene/rw-gn-scene.h"
#include <glib/gi18n.h>

static const RwPreset presets[] = {
  { N_ ("Continents"), "" },
  { N_ ("Pangaea"), "continents=1 land=45" },
  { N_ ("Archipelago"), "continents=24 land=24" },
  { N_ ("Island"), "width=48 height=36 continents=1 land=30" },
  { N_ ("Ice Age"), "temperature=20 humidity=45" },
  { N_ ("Desert World"), "temperature=80 humidity=20 land=55 rivers=3" },
  { N_ ("Large World"), "width=160 height=100 continents=6" },
  { NULL },
};

static const RwGenerator generators[] = {
  {
      .id = "world",
      .label = N_ ("World"),
      .description = N_ ("A world made of this ruleset’s terrains. The game’s own method is "
                         "unpublished, so its worlds differ."),
      .parameters = RW_GN_WORLD_PARAMETERS,
      .presets = presets,
      .generate = rw_gn_generate,
  },
  { NULL },
};

const RwMapSupport rw_gn_map_support = {
  .generators = generators,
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
