/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The one colour that each layer gives a tile. */

#include "games/unciv/maps/scene/rw-unciv-scene-private.h"

#define MUTED_WATER 0xff3d566e
#define MUTED_LAND 0xff8b8a85

guint32
rw_unciv_get_heat_colour (RwUncivRange range, int value)
{
  return rw_colour_heat (range.most > range.least
                             ? ((double) value - range.least) / ((double) range.most - range.least)
                             : 0.5);
}

guint32
rw_unciv_get_quality_colour (guint qualities)
{
  /* By the bits of food, production and desirable. */
  static const guint32 colours[] = {
    0xffb5b3ad, 0xff8ff0a4, 0xffffbe6f, 0xffc9d65a, 0xff99c1f1, 0xff26a269, 0xffe66100, 0xfff6d32d,
  };

  return qualities & RW_UNCIV_UNDESIRABLE ? 0xff7a1f2b : colours[qualities & 7];
}

guint32
rw_unciv_scene_get_start_colour (RwUncivScene *self, const char *nation)
{
  int found = rw_unciv_map_rules_find_nation (self->world->rules, nation);

  return found != RW_UNCIV_NONE ? self->world->rules->nations[found].colour : 0xff241f31;
}

static guint32
get_muted_colour (const RwUncivWorld *world, int tile)
{
  return rw_unciv_base_is (world, tile, RW_UNCIV_IS_WATER) ? MUTED_WATER : MUTED_LAND;
}

/* Water keeps enough of its own colour for the coastline to show. */
static guint32
tint (const RwUncivWorld *world, int tile, guint32 colour)
{
  return rw_unciv_base_is (world, tile, RW_UNCIV_IS_WATER)
             ? rw_colour_mix (MUTED_WATER, colour, 0.35)
             : colour;
}

static guint32
get_analysis_colour (const RwUncivAnalysis *analysis, RwUncivView view, int tile)
{
  const RwUncivWorld *land = analysis->land;
  const RwUncivPlan *plan = analysis->plan;

  if (view == RW_UNCIV_VIEW_FERTILITY)
    return tint (land, tile,
                 rw_unciv_get_heat_colour (analysis->fertility_range, analysis->fertility[tile]));
  if (view == RW_UNCIV_VIEW_SCORES && analysis->scores[tile] != RW_UNCIV_NO_SITE)
    return rw_unciv_get_heat_colour (analysis->score_range, analysis->scores[tile]);
  if (view == RW_UNCIV_VIEW_REGIONS && plan != NULL && plan->region_of[tile] >= 0)
    return tint (land, tile,
                 rw_unciv_get_type_colour (land->rules, plan->regions[plan->region_of[tile]].type));
  if (view == RW_UNCIV_VIEW_QUALITIES && plan != NULL
      && ((plan->traits[tile] & RW_UNCIV_QUALITIES) || rw_unciv_is_land (land, tile)))
    return tint (land, tile, rw_unciv_get_quality_colour (plan->traits[tile]));
  return get_muted_colour (land, tile);
}

guint32
rw_unciv_scene_get_colour (RwScene *scene, int view, RwCell cell)
{
  RwUncivScene *self = rw_scene_get_data (scene);
  const RwUncivWorld *world = self->world;
  int tile = rw_unciv_board_find_cell (world->board, cell);

  if (tile < 0)
    return 0;

  const RwUncivTile *at = &world->tiles[tile];
  guint32 colour = rw_colour_mix (world->rules->terrains[at->base].colour,
                                  world->rules->terrains[rw_unciv_tile_get_top (at)].colour, 0.3);

  if (view == RW_UNCIV_VIEW_TERRAIN || view == RW_UNCIV_VIEW_PLAIN)
    return colour;
  if (view == RW_UNCIV_VIEW_STARTS || view == RW_UNCIV_VIEW_RESOURCES)
    return rw_colour_mix (colour, get_muted_colour (world, tile), 0.6);
  return get_analysis_colour (rw_unciv_scene_analyse (self), view, tile);
}
