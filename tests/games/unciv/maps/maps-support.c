/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "maps-support.h"

#include "map/rw-recipe.h"
#include "model/rw-value-text.h"

static RwMod *
open_unchecked (const char *path)
{
  g_autoptr (GError) error = NULL;
  RwMod *mod = rw_games_open (path, &rw_game_unciv, NULL, &error);

  g_assert_no_error (error);
  return mod;
}

RwMod *
open_classic (void)
{
  return open_unchecked (CLASSIC_PATH);
}

RwMod *
open_ruleset (const char *sample)
{
  if (sample == NULL)
    return open_classic ();

  g_autofree char *name = g_build_filename ("unciv", sample, "jsons", NULL);
  g_autofree char *jsons = rw_test_find_sample (name);
  g_autofree char *folder = jsons != NULL ? g_path_get_dirname (jsons) : NULL;

  return folder != NULL ? open_unchecked (folder) : NULL;
}

void
add_for_both_rulesets (const char *path, GTestDataFunc test)
{
  g_autofree char *classic = g_strconcat (path, "/classic", NULL);
  g_autofree char *real = g_strconcat (path, "/gods-and-kings", NULL);

  g_test_add_data_func (classic, NULL, test);
  g_test_add_data_func (real, "gods-and-kings", test);
}

void
change_unique (RwMod *mod, const char *kind, const char *name, const char *part, const char *text)
{
  const RwValue *old =
      rw_value_get_list (rw_entity_get_record (rw_test_entity (mod, kind, name)), "uniques");
  g_autoptr (RwValue) uniques = rw_value_new_container (old->field);
  gboolean done = FALSE;

  for (guint i = 0; i < old->n_children; i++)
    {
      gboolean matches =
          part != NULL && strstr (old->children[i]->text, part) != NULL && (text == NULL || !done);

      if (!matches || text != NULL)
        rw_value_append (uniques, rw_value_new_text (matches ? text : old->children[i]->text, -1));
      done |= matches;
    }
  g_assert_true (done || part == NULL);
  if (part == NULL)
    rw_value_append (uniques, rw_value_new_text (text, -1));

  g_autoptr (JsonNode) json = rw_value_to_json (uniques, NULL);
  g_autofree char *typed = json_to_string (json, FALSE);

  rw_test_set (mod, kind, name, "uniques", typed);
}

RwValue *
make_parameters (const char *settings)
{
  g_auto (GStrv) assignments = g_strsplit (settings, ";", -1);
  g_autoptr (GError) error = NULL;
  RwValue *parameters =
      rw_parameters_new (&rw_game_unciv, strstr (settings, "mirroring") ? RW_UNCIV_EDITOR_RECORD
                                                                        : RW_UNCIV_NEW_GAME_RECORD);

  for (int i = 0; assignments[i] != NULL; i++)
    {
      rw_parameters_assign (parameters, assignments[i], &error);
      g_assert_no_error (error);
    }
  return parameters;
}

RwUncivGeneration *
try_generate (RwMod *mod, const char *settings, gint64 seed, GError **error)
{
  g_autoptr (RwValue) parameters = make_parameters (settings);
  g_auto (RwUncivMapOptions) options = { 0 };

  if (!rw_unciv_map_options_init (&options, parameters, error))
    return NULL;
  return rw_unciv_generate (rw_unciv_map_rules_get (mod), &options, seed, NULL, error);
}

RwUncivGeneration *
generate (RwMod *mod, const char *settings, gint64 seed)
{
  g_autoptr (GError) error = NULL;
  RwUncivGeneration *generation = try_generate (mod, settings, seed, &error);

  g_assert_no_error (error);
  return generation;
}

void
set_tile (RwUncivWorld *world, int tile, const char *terrains)
{
  g_auto (GStrv) names = g_strsplit (terrains, "+", -1);

  world->tiles[tile].n_features = 0;
  for (int i = 0; names[i] != NULL; i++)
    {
      int terrain = rw_unciv_map_rules_find_terrain (world->rules, names[i]);

      g_assert_cmpint (terrain, >=, 0);
      if (i == 0)
        world->tiles[tile].base = terrain;
      else
        rw_unciv_tile_add_feature (&world->tiles[tile], terrain);
    }
}

const RwNote *
find_note (GPtrArray *notes, const char *part)
{
  for (guint i = 0; i < notes->len; i++)
    if (strstr (((const RwNote *) notes->pdata[i])->text, part) != NULL)
      return notes->pdata[i];
  return NULL;
}
