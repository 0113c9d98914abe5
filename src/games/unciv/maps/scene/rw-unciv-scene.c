/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/maps/rw-unciv-map-check.h"
#include "games/unciv/maps/rw-unciv-maps.h"
#include "games/unciv/maps/scene/rw-unciv-scene-private.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

/* For a ready-made map that stores no starts. */
#define USUAL_PLAYERS 4
#define MAX_PLAYERS 50

static const struct
{
  const char *id;
  const char *label;
} views[RW_UNCIV_N_VIEWS] = {
  { "terrain", N_ ("Terrain") },     { "regions", N_ ("Regions") },
  { "fertility", N_ ("Fertility") }, { "qualities", N_ ("Qualities") },
  { "scores", N_ ("Site scores") },  { "starts", N_ ("Starts") },
  { "resources", N_ ("Resources") }, { "plain", N_ ("Plain") },
};

static void
analysis_free (RwUncivAnalysis *analysis)
{
  rw_unciv_world_free (analysis->land);
  g_clear_pointer (&analysis->plan, rw_unciv_plan_free);
  g_free (analysis->failure);
  g_free (analysis->fertility);
  g_free (analysis->scores);
  g_free (analysis);
}

static void
widen (RwUncivRange *range, int value)
{
  *range = (RwUncivRange){ MIN (range->least, value), MAX (range->most, value) };
}

/* Takes @land and @plan (nullable). */
static RwUncivAnalysis *
analysis_new (RwUncivWorld *land, RwUncivPlan *plan)
{
  RwUncivAnalysis *analysis = g_new0 (RwUncivAnalysis, 1);

  analysis->land = land;
  analysis->plan = plan;
  analysis->fertility = g_new (int, land->n_tiles);
  analysis->scores = g_new (int, land->n_tiles);
  analysis->fertility_range = analysis->score_range = (RwUncivRange){ G_MAXINT, G_MININT };
  for (int i = 0; i < land->n_tiles; i++)
    {
      analysis->fertility[i] =
          plan != NULL ? plan->fertility[i] : rw_unciv_get_fertility (land, i, TRUE);
      widen (&analysis->fertility_range, analysis->fertility[i]);

      analysis->scores[i] = RW_UNCIV_NO_SITE;
      if (plan != NULL && rw_unciv_is_passable_land (land, i))
        {
          analysis->scores[i] = rw_unciv_rate_site (land->board, plan->traits, i, 0).score;
          widen (&analysis->score_range, analysis->scores[i]);
        }
    }
  return analysis;
}

/* As many as the map has starts for major nations. */
static int
count_players (RwUncivScene *self)
{
  const RwUncivMapRules *rules = self->world->rules;
  int count = 0;

  for (int i = 0; i < self->world->n_tiles; i++)
    {
      g_auto (GStrv) names = rw_unciv_map_dup_names (self->map, RW_UNCIV_LAYER_STARTS, i);
      int nation = rw_unciv_map_rules_find_nation (rules, names[0]);

      count += nation != RW_UNCIV_NONE && !rules->nations[nation].city_state;
    }
  return count >= 2 ? MIN (count, MAX_PLAYERS) : USUAL_PLAYERS;
}

const RwUncivAnalysis *
rw_unciv_scene_analyse (RwUncivScene *self)
{
  if (self->analysis != NULL)
    return self->analysis;

  g_autoptr (GError) error = NULL;
  RwUncivWorld *land = rw_unciv_world_copy (self->world);
  RwUncivPlan *plan = NULL;

  rw_unciv_world_number_continents (land);
  if (rw_unciv_map_rules_verify (land->rules, &error))
    plan = rw_unciv_plan_new (land, count_players (self), &error);
  self->analysis = analysis_new (land, plan);
  if (error != NULL)
    self->analysis->failure = g_strdup (error->message);
  return self->analysis;
}

void
rw_unciv_scene_reload_tile (RwUncivScene *self, int tile)
{
  rw_unciv_map_load_tile (self->map, self->world, tile);
  g_clear_pointer (&self->analysis, analysis_free);
  self->generated = FALSE;
  self->new_game = FALSE;
}

/* The regions of a generated map came from the land before anything was placed on it, which the map
 * no longer shows. So the map is generated again. If it comes out the same, the scene uses the
 * regions of that run. */
static void
regenerate (RwUncivScene *self, RwUncivMapRules *rules, RwProgress *progress)
{
  const RwUncivMapOrigin *origin = rw_unciv_map_get_origin (self->map);
  g_autoptr (RwUncivGeneration) generation =
      origin != NULL ? rw_unciv_generate (rules, &origin->options, origin->seed, progress, NULL)
                     : NULL;
  g_autoptr (RwMap) again = generation != NULL ? rw_unciv_generation_to_map (generation) : NULL;

  if (again == NULL || !rw_unciv_map_equal (self->map, again))
    return;

  self->generated = TRUE;
  self->new_game = generation->plan != NULL;
  self->world = g_steal_pointer (&generation->world);
  if (self->new_game)
    self->analysis =
        analysis_new (g_steal_pointer (&generation->land), g_steal_pointer (&generation->plan));
}

static void
rw_unciv_scene_check (RwScene *scene, GPtrArray *notes)
{
  rw_unciv_map_check (rw_scene_get_mod (scene), rw_scene_get_map (scene), notes);
}

static gboolean
rw_unciv_scene_involves (RwScene *scene, RwEntity *entity, RwCell cell)
{
  const RwUncivScene *self = rw_scene_get_data (scene);
  const RwUncivWorld *world = self->world;
  RwUncivKind kind = rw_unciv_kind_of (entity);
  const char *name = rw_entity_get_name (entity);
  int tile = rw_unciv_board_find_cell (world->board, cell);

  if (tile < 0)
    return FALSE;
  if (kind == RW_UNCIV_TERRAINS)
    return rw_unciv_tile_has_terrain (&world->tiles[tile],
                                      rw_unciv_map_rules_find_terrain (world->rules, name));
  if (kind == RW_UNCIV_RESOURCES)
    return rw_unciv_map_has_name (self->map, RW_UNCIV_LAYER_RESOURCE, tile, name);
  return kind == RW_UNCIV_NATIONS
         && rw_unciv_map_has_name (self->map, RW_UNCIV_LAYER_STARTS, tile, name);
}

static void
rw_unciv_scene_reload (RwScene *scene, const GArray *cells)
{
  RwUncivScene *self = rw_scene_get_data (scene);

  for (guint i = 0; i < cells->len; i++)
    {
      int tile = rw_unciv_board_find_cell (self->world->board, g_array_index (cells, RwCell, i));

      if (tile >= 0)
        rw_unciv_scene_reload_tile (self, tile);
    }
}

static void
scene_free (gpointer data)
{
  RwUncivScene *self = data;

  g_clear_pointer (&self->art, rw_unciv_scene_art_free);
  g_clear_pointer (&self->world, rw_unciv_world_free);
  g_clear_pointer (&self->analysis, analysis_free);
  g_free (self);
}

static const RwSceneMethods methods = {
  /* The labels of regions are wanted even on a Huge map in a narrow pane. */
  .least_detail = 2,
  .get_colour = rw_unciv_scene_get_colour,
  .draw = rw_unciv_scene_draw,
  .draw_labels = rw_unciv_scene_draw_labels,
  .legend = rw_unciv_scene_legend,
  .explain = rw_unciv_scene_explain,
  .check = rw_unciv_scene_check,
  .count = rw_unciv_scene_count,
  .involves = rw_unciv_scene_involves,
  .paint = rw_unciv_scene_paint,
  .pick = rw_unciv_scene_pick,
  .draw_brush = rw_unciv_scene_draw_brush,
  .reload = rw_unciv_scene_reload,
  /* A tile stores the rivers on three of its edges, and its neighbours the others. */
  .paints_neighbours = TRUE,
  .free = scene_free,
};

RwScene *
rw_unciv_scene_new (RwMod *mod, RwMap *map, RwProgress *progress, GError **error)
{
  if (rw_unciv_map_get_board (map) == NULL)
    {
      g_set_error_literal (error, RW_ERROR, RW_ERROR_INVALID, _ ("This is not an Unciv map"));
      return NULL;
    }

  RwUncivScene *self = g_new0 (RwUncivScene, 1);
  g_autoptr (RwScene) scene = self->scene = rw_scene_new_with_methods (&methods, self, mod, map);
  RwUncivMapRules *rules = rw_unciv_map_rules_get (mod);

  self->mod = mod;
  self->map = map;
  regenerate (self, rules, progress);
  if (!rw_progress_report (progress, 1, error))
    return NULL;
  if (self->world == NULL)
    self->world = rw_unciv_map_to_world (map, rules);
  rw_unciv_scene_analyse (self);

  self->art = rw_unciv_scene_art_new (mod, map, self->world);
  for (RwUncivView view = 0; view < RW_UNCIV_N_VIEWS; view++)
    rw_scene_add_layer (self->scene, view, views[view].id, _ (views[view].label));
  rw_unciv_scene_add_brushes (self);
  return g_steal_pointer (&scene);
}
