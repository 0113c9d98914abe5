/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/map/rw-cli-map-private.h"
#include "games/rw-games.h"
#include "io/rw-path.h"
#include "io/rw-terminal.h"
#include "map/rw-recipe.h"
#include "model/rw-value-text.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

static const RwUsage usage = {
  .name = "map generate",
  .operands = "-o FILE",
  .summary = N_ ("Generates a map. The same seed gives the same map on every machine."),
  .example = "--seed 7 --set land=45 --set continents=2 -o ISLES.MAP",
};

typedef struct
{
  char *generator;
  char *preset;
  char *recipe;
  gboolean list;
} Options;

static void
options_clear (Options *self)
{
  g_free (self->generator);
  g_free (self->preset);
  g_free (self->recipe);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static void
print_parameter (const RwField *field)
{
  g_autofree char *value =
      field->default_value != NULL ? rw_value_to_text (field->default_value) : g_strdup ("");
  g_autofree char *setting = g_strdup_printf ("%s=%s", field->id, value);

  g_autoptr (GString) line = g_string_new (NULL);

  g_string_printf (line, "  %-22s %s", setting, field->label);
  if (field->has_range)
    g_string_append_printf (line, " (%.10g…%.10g)", field->min, field->max);
  for (guint i = 0; i < field->n_choices; i++)
    g_string_append_printf (line, "%s%s%s", i == 0 ? " (" : "|", field->choices[i].value,
                            i + 1 == field->n_choices ? ")" : "");
  rw_print_line ("%s", line->str);
}

static void
print_generators (const RwGame *game)
{
  for (const RwGenerator *generator = rw_generator_find (game, NULL, NULL);
       generator != NULL && generator->id != NULL; generator++)
    {
      g_autoptr (RwValue) parameters = rw_parameters_new (game, generator->parameters);

      rw_print_line ("%s: %s (%s)", generator->id, _ (generator->label), game->name);
      if (generator->description != NULL)
        rw_print_line ("  %s", _ (generator->description));
      for (guint i = 0; parameters != NULL && i < parameters->field->n_fields; i++)
        print_parameter (parameters->field->fields[i]);
      for (const RwPreset *preset = generator->presets; preset != NULL && preset->label != NULL;
           preset++)
        rw_print_line ("  --preset \"%s\": %s", preset->label, preset->settings);
      rw_print_line ("%s", "");
    }
}

static void
list (RwMapCall *call)
{
  const RwGame *named = rw_map_call_get_named_game (call);

  for (const RwGame *const *game = rw_games_get_all (); *game != NULL; game++)
    if (named == NULL || named == *game)
      print_generators (*game);

  g_auto (GStrv) recipes = call->mod != NULL ? rw_recipe_list (call->mod) : NULL;
  for (char **name = recipes; name != NULL && *name != NULL; name++)
    rw_print_line ("--recipe \"%s\"", *name);
}

/* A format that takes any file name says nothing about which game is meant. */
static gboolean
output_names_game (RwMapCall *call, const RwGame *game)
{
  const RwMapFormat *format = rw_map_call_find_format (call, game, NULL);

  return format != NULL && (call->to != NULL || !rw_map_format_takes_any_name (format));
}

/* Without a generator's id, the output's format tells the game. */
static RwRecipe *
start_recipe (RwMapCall *call, const char *id, GError **error)
{
  const RwGame *named = rw_map_call_get_named_game (call);
  const RwGame *game = named != NULL ? named : rw_games_get_all ()[0];

  if (id != NULL ? rw_generator_find (game, id, NULL) == NULL : named == NULL)
    for (const RwGame *const *other = rw_games_get_all (); *other != NULL; other++)
      if (rw_generator_find (*other, id, NULL) != NULL
          && (id != NULL || output_names_game (call, *other)))
        {
          game = *other;
          break;
        }

  const RwGenerator *generator = rw_generator_find (game, id, error);
  return generator != NULL ? rw_recipe_new (game, generator) : NULL;
}

static gboolean
apply_preset (RwRecipe *recipe, const char *label, GError **error)
{
  for (const RwPreset *preset = recipe->generator->presets; preset != NULL && preset->label != NULL;
       preset++)
    if (g_ascii_strcasecmp (preset->label, label) == 0)
      return rw_recipe_apply_preset (recipe, preset, error);
  return rw_fail (error, RW_ERROR_USAGE, _ ("There is no preset “%s”; --list shows them"), label);
}

static RwRecipe *
choose_recipe (RwMapCall *call, const Options *options, GError **error)
{
  if (options->recipe != NULL && (call->mod == NULL || options->generator != NULL))
    {
      g_set_error (error, RW_ERROR, RW_ERROR_USAGE,
                   _ ("--recipe needs --rules, and takes the place of --generator"));
      return NULL;
    }

  g_autoptr (RwRecipe) recipe = options->recipe != NULL
                                    ? rw_recipe_load (call->mod, options->recipe, error)
                                    : start_recipe (call, options->generator, error);
  if (recipe == NULL || (options->preset != NULL && !apply_preset (recipe, options->preset, error))
      || !rw_map_call_get_seed (call, &recipe->seed, error))
    return NULL;
  return g_steal_pointer (&recipe);
}

static gboolean
generate (RwMapCall *call, const Options *options, GError **error)
{
  g_autoptr (RwRecipe) recipe = choose_recipe (call, options, error);
  if (recipe == NULL
      || !rw_map_call_open_rules (call, rw_map_call_find_output_game (call, recipe->game), NULL,
                                  error))
    return FALSE;

  /* A game that keeps no maps as PNG files gets a drawing of the map. */
  const RwGame *game = rw_mod_get_game (call->mod);
  gboolean may_draw = call->to == NULL && rw_path_has_extension (call->output, "png");
  const RwMapFormat *format = rw_map_call_find_format (call, game, may_draw ? NULL : error);
  if (format == NULL && !may_draw)
    return FALSE;

  g_autoptr (RwValue) parameters =
      format != NULL ? rw_parameters_new (game, format->parameters) : NULL;
  if (!rw_map_call_apply_settings (call, (RwValue *[]){ recipe->parameters, parameters }, 2, error))
    return FALSE;

  g_autoptr (RwMap) map = rw_recipe_generate (recipe, call->mod, NULL, error);
  if (map == NULL)
    return FALSE;
  if (format != NULL)
    return rw_map_call_write (call, map, format, parameters, error);

  g_autoptr (RwScene) scene = rw_scene_new (call->mod, map, NULL, error);
  return scene != NULL && rw_map_call_write_picture (call, scene, NULL, 0, error);
}

gboolean
rw_cli_map_generate (RwInvocation *invocation, GError **error)
{
  g_auto (RwMapCall) call = { .invocation = invocation };
  g_auto (Options) options = { 0 };
  const GOptionEntry entries[] = {
    { "generator", 0, 0, G_OPTION_ARG_FILENAME, &options.generator, N_ ("The generator to use"),
      "ID" },
    { "preset", 0, 0, G_OPTION_ARG_FILENAME, &options.preset,
      N_ ("Start from one of the generator’s presets"), N_ ("NAME") },
    { "recipe", 0, 0, G_OPTION_ARG_FILENAME, &options.recipe,
      N_ ("Start from one of the mod’s recipes"), N_ ("NAME") },
    { "list", 0, 0, G_OPTION_ARG_NONE, &options.list,
      N_ ("Show the generators and their parameters"), NULL },
    { NULL },
  };

  if (!rw_map_call_parse (&call, &usage, RW_MAP_CALL_OUTPUT | RW_MAP_CALL_FORMAT | RW_MAP_CALL_SEED,
                          entries, error)
      || (call.rules != NULL && !rw_map_call_open_rules (&call, NULL, NULL, error)))
    return FALSE;

  if (!options.list)
    return rw_map_call_require_output (&call, error) && generate (&call, &options, error);

  list (&call);
  return TRUE;
}
