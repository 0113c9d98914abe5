/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/maps/rw-unciv-maps.h"

#include "games/unciv/maps/rw-unciv-map-file.h"
#include <glib/gi18n.h>

#define ORIGIN_ATTACHMENT "unciv-origin"

static void
origin_free (RwUncivMapOrigin *origin)
{
  rw_unciv_map_options_clear (&origin->options);
  g_free (origin);
}

const RwUncivMapOrigin *
rw_unciv_map_get_origin (RwMap *map)
{
  return rw_map_get_data (map, ORIGIN_ATTACHMENT);
}

static void
add_starts (RwMap *map, const RwUncivMapRules *rules, const RwUncivPlan *plan)
{
  /* The game lets any nation use a start that names the spectator. */
  int anyone = rw_unciv_map_rules_find_nation (rules, "Spectator");
  guint n_city_states = 0;

  for (int i = 0; i < plan->n_regions; i++)
    {
      int nation = plan->regions[i].nation != RW_UNCIV_NONE ? plan->regions[i].nation : anyone;

      if (nation != RW_UNCIV_NONE)
        rw_unciv_map_add_name (map, RW_UNCIV_LAYER_STARTS, plan->regions[i].start,
                               rules->nations[nation].name);
    }

  for (int i = 0; i < rules->n_nations && n_city_states < plan->city_states->len; i++)
    if (rules->nations[i].city_state)
      rw_unciv_map_add_name (map, RW_UNCIV_LAYER_STARTS,
                             rw_unciv_list_get (plan->city_states, n_city_states++),
                             rules->nations[i].name);
}

RwMap *
rw_unciv_generation_to_map (const RwUncivGeneration *generation)
{
  RwMap *map = rw_unciv_map_new_for_world (generation->world);

  if (generation->plan != NULL)
    add_starts (map, generation->world->rules, generation->plan);
  return map;
}

static RwMap *
generate (RwMod *mod, const RwValue *parameters, gint64 seed, RwProgress *progress, GError **error)
{
  RwUncivMapOrigin *origin = g_new0 (RwUncivMapOrigin, 1);
  g_autoptr (GBytes) attachment =
      g_bytes_new_with_free_func (origin, sizeof *origin, (GDestroyNotify) origin_free, origin);

  origin->seed = seed;
  if (!rw_unciv_map_options_init (&origin->options, parameters, error))
    return NULL;

  g_autoptr (RwUncivGeneration) generation =
      rw_unciv_generate (rw_unciv_map_rules_get (mod), &origin->options, seed, progress, error);

  if (generation == NULL)
    return NULL;

  RwMap *map = rw_unciv_generation_to_map (generation);

  rw_map_attach (map, ORIGIN_ATTACHMENT, attachment);
  return map;
}

/* The game takes every file directly in the folder for a map. */
GStrv
rw_unciv_list_maps (RwMod *mod)
{
  static const char prefix[] = RW_UNCIV_MAPS_DIRECTORY "/";
  g_autoptr (GStrvBuilder) maps = g_strv_builder_new ();
  g_auto (GStrv) paths = rw_mod_list_files (mod);

  for (int i = 0; paths[i] != NULL; i++)
    if (g_str_has_prefix (paths[i], prefix) && strchr (paths[i] + strlen (prefix), '/') == NULL)
      g_strv_builder_add (maps, paths[i]);
  return g_strv_builder_end (maps);
}

static const RwGenerator generators[] = {
  {
      .id = "new-game",
      .label = N_ ("New game"),
      .description = N_ ("A map with regions, starts and resources. The seed is Rulewright’s own: "
                         "the same seed gives another map in the game."),
      .parameters = RW_UNCIV_NEW_GAME_RECORD,
      .generate = generate,
  },
  {
      .id = "map-editor",
      .label = N_ ("Map editor"),
      .description = N_ ("A map as the game’s editor makes it, without regions or starts. The seed "
                         "is Rulewright’s own: the same seed gives another map in the game."),
      .parameters = RW_UNCIV_EDITOR_RECORD,
      .generate = generate,
  },
  { 0 },
};

static const RwMapFormat formats[] = {
  {
      .id = "unciv",
      .label = N_ ("Unciv map"),
      .extensions = RW_ANY_EXTENSION,
      .parameters = "map-file",
      .probe = rw_unciv_map_file_probe,
      .read = rw_unciv_map_file_read,
      .write = rw_unciv_map_file_write,
  },
  { 0 },
};

const RwMapSupport rw_unciv_maps = {
  .generators = generators,
  .formats = formats,
  .directory = RW_UNCIV_MAPS_DIRECTORY,
  .create_scene = rw_unciv_scene_new,
  .list_maps = rw_unciv_list_maps,
  .terrain_kind = "Terrains",
  .resize = rw_unciv_map_resize,
  .replace_cells = rw_unciv_replace_cells,
};
