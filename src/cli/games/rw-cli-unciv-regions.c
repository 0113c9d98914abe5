/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/games/rw-game-commands.h"
#include "cli/rw-invocation.h"
#include "games/unciv/maps/regions/rw-unciv-region-json.h"
#include "games/unciv/maps/regions/rw-unciv-region-notes.h"
#include "games/unciv/maps/rw-unciv-map-check.h"
#include "games/unciv/maps/rw-unciv-map.h"
#include "games/unciv/maps/rw-unciv-maps.h"
#include "games/unciv/rw-unciv.h"
#include "io/rw-terminal.h"
#include "map/rw-map-file.h"
#include "map/rw-recipe.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

#define MAX_THREADS 256
#define BAR_LENGTH 20
#define TICK_MICROSECONDS 50000

typedef struct
{
  char *players;
  char *map;
  char *seed;
  GStrv settings;
  char *samples;
  char *threads;
  char *format;
  RwRecipe *recipe;
} Request;

static void
request_clear (Request *self)
{
  g_free (self->players);
  g_free (self->map);
  g_free (self->seed);
  g_strfreev (self->settings);
  g_free (self->samples);
  g_free (self->threads);
  g_free (self->format);
  g_clear_pointer (&self->recipe, rw_recipe_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Request, request_clear)

/* Leaves @count as it is for NULL. */
static gboolean
parse_count (const char *option, const char *text, int most, int *count, GError **error)
{
  gint64 number;

  if (text == NULL)
    return TRUE;
  if (!g_ascii_string_to_signed (text, 10, 1, most, &number, NULL))
    return rw_fail (error, RW_ERROR_USAGE, _ ("%s takes a whole number from 1 to %d, not “%s”"),
                    option, most, text);
  *count = (int) number;
  return TRUE;
}

static gboolean
make_recipe (Request *self, GError **error)
{
  self->recipe = rw_recipe_new (&rw_game_unciv, &rw_unciv_maps.generators[0]);

  const RwField *players = rw_field_find (self->recipe->parameters->field, "players");
  int n_players = 0;

  for (int i = 0; self->settings != NULL && self->settings[i] != NULL; i++)
    if (!rw_recipe_assign (self->recipe, self->settings[i], error))
      {
        (*error)->code = RW_ERROR_USAGE;
        return FALSE;
      }

  if (!parse_count ("--players", self->players, (int) players->max, &n_players, error))
    return FALSE;
  if (n_players > 0)
    rw_value_set_member (self->recipe->parameters, players, rw_value_new_integer (n_players));
  return self->seed == NULL || rw_seed_parse (self->seed, &self->recipe->seed, error);
}

static void
print_note (const RwNote *note)
{
  g_autoptr (GString) line = g_string_new (note->heading ? "" : "  ");

  for (int i = 0; note->share >= 0 && i <= BAR_LENGTH; i++)
    g_string_append (line, i < rw_unciv_round (note->share * BAR_LENGTH) ? "#"
                           : i < BAR_LENGTH                              ? "."
                                                                         : " ");
  g_string_append (line, note->text);
  if (note->detail != NULL)
    g_string_append_printf (line, ": %s", note->detail);
  rw_print_line ("%s", line->str);
}

static void
print_notes (GPtrArray *notes)
{
  for (guint i = 0; i < notes->len; i++)
    {
      const RwNote *note = notes->pdata[i];

      if (note->heading && i > 0)
        rw_print_line ("%s", "");
      print_note (note);
    }
}

static void
print_plan (const Request *self, RwMod *mod, const RwUncivPlan *plan, const RwUncivWorld *world)
{
  if (g_strcmp0 (self->format, "json") == 0)
    {
      g_autoptr (JsonNode) json = rw_unciv_plan_to_json (plan, world);

      rw_print_json (json);
      return;
    }

  g_autoptr (GPtrArray) notes = rw_notes_new ();

  for (int i = 0; i < plan->n_regions; i++)
    {
      const RwUncivRegion *region = &plan->regions[i];
      RwUncivHex start = world->board->hexes[region->start];
      g_autofree char *title = rw_unciv_describe_region (world->rules, region);

      rw_notes_add (notes,
                    ngettext ("Region %d: %s, %u tile, fertility %d, start at (%d, %d)",
                              "Region %d: %s, %u tiles, fertility %d, start at (%d, %d)",
                              region->tiles->len),
                    i + 1, title, region->tiles->len, region->fertility, start.x, start.y)
          ->heading = TRUE;
      rw_unciv_explain_type (mod, world->rules, region, notes);
      rw_unciv_explain_start (mod, world, region, notes);
    }
  print_notes (notes);
}

/* Regions that were worked out without some of the map's terrains would be wrong. */
static gboolean
verify_terrains (RwMap *map, const RwUncivMapRules *rules, GError **error)
{
  for (int tile = 0; tile < rw_unciv_map_get_board (map)->n_tiles; tile++)
    for (RwUncivLayer layer = RW_UNCIV_LAYER_BASE; layer <= RW_UNCIV_LAYER_WONDER; layer++)
      {
        g_auto (GStrv) names = rw_unciv_map_dup_names (map, layer, tile);
        RwUncivHex hex = rw_unciv_map_get_board (map)->hexes[tile];

        for (int i = 0; names[i] != NULL; i++)
          if (rw_unciv_map_rules_find_terrain (rules, names[i]) == RW_UNCIV_NONE)
            return rw_fail (error, RW_ERROR_INVALID,
                            _ ("The map has “%s” at (%d, %d), but the ruleset has no such terrain"),
                            names[i], hex.x, hex.y);
      }
  return TRUE;
}

/* A map that declares the wrong size, for one, is divided wrongly by the game too. */
static void
print_problems (RwMod *mod, RwMap *map)
{
  g_autoptr (GPtrArray) problems = rw_notes_new ();

  rw_unciv_map_check (mod, map, problems);
  for (guint i = 0; i < problems->len; i++)
    rw_printerr_line ("%s", ((const RwNote *) problems->pdata[i])->text);
}

static gboolean
divide_file (const Request *self, RwMod *mod, int n_players, GError **error)
{
  RwUncivMapRules *rules = rw_unciv_map_rules_get (mod);
  g_auto (RwMapFile) file = { 0 };

  if (!rw_map_file_locate (&file, (const RwGame *[]){ &rw_game_unciv, NULL }, self->map, error))
    return FALSE;

  g_autoptr (RwMap) map = rw_map_file_read (&file, mod, NULL, error);

  if (map == NULL || !rw_unciv_map_rules_verify (rules, error)
      || !verify_terrains (map, rules, error))
    return FALSE;

  g_autoptr (RwUncivWorld) world = rw_unciv_map_to_world (map, rules);
  g_autoptr (RwUncivPlan) plan = rw_unciv_plan_new (world, n_players, error);

  print_problems (mod, map);
  if (plan != NULL)
    print_plan (self, mod, plan, world);
  return plan != NULL;
}

static gboolean
divide_generated (const Request *self, RwMod *mod, const RwUncivMapOptions *options, GError **error)
{
  if (!rw_unciv_map_options_verify_regions (options, error))
    return FALSE;

  g_autoptr (RwUncivGeneration) generation =
      rw_unciv_generate (rw_unciv_map_rules_get (mod), options, self->recipe->seed, NULL, error);

  if (generation != NULL)
    print_plan (self, mod, generation->plan, generation->world);
  return generation != NULL;
}

typedef struct
{
  RwProgress progress;
  gboolean finished;
} ProgressDisplay;

static gpointer
show_progress (gpointer data)
{
  ProgressDisplay *display = data;

  while (!g_atomic_int_get (&display->finished))
    {
      g_autofree char *text =
          g_strdup_printf ("\r%3.0f %%", 100 * rw_progress_get_fraction (&display->progress));

      rw_print_verbatim (stderr, text);
      g_usleep (TICK_MICROSECONDS);
    }
  rw_print_verbatim (stderr, "\r     \r");
  return NULL;
}

static gboolean
take_samples (const Request *self, RwMod *mod, const RwUncivMapOptions *options, GError **error)
{
  int count = 1;
  int n_threads = 0;

  if (!parse_count ("--samples", self->samples, RW_UNCIV_MAX_SAMPLES, &count, error)
      || !parse_count ("--threads", self->threads, MAX_THREADS, &n_threads, error))
    return FALSE;

  ProgressDisplay display = { 0 };
  GThread *thread =
      rw_is_terminal (stderr) ? g_thread_new ("progress", show_progress, &display) : NULL;
  g_autoptr (RwUncivSamples) samples =
      rw_unciv_samples_take (rw_unciv_map_rules_get (mod), options, self->recipe->seed, count,
                             n_threads, &display.progress, error);

  g_atomic_int_set (&display.finished, TRUE);
  if (thread != NULL)
    g_thread_join (thread);
  if (samples == NULL)
    return FALSE;

  if (g_strcmp0 (self->format, "json") == 0)
    {
      g_autoptr (JsonNode) json = rw_unciv_samples_to_json (samples);

      rw_print_json (json);
    }
  else
    {
      g_autoptr (GPtrArray) notes = rw_unciv_samples_describe (samples, mod);

      print_notes (notes);
    }
  return TRUE;
}

static gboolean
run (Request *self, RwInvocation *call, GError **error)
{
  if (self->map != NULL && (self->seed != NULL || self->settings != NULL || self->samples != NULL))
    return rw_fail (error, RW_ERROR_USAGE,
                    _ ("--map divides a map as it is, so it takes no --seed, --set or --samples"));
  if (self->map == NULL && self->seed == NULL && self->samples == NULL)
    return rw_fail (error, RW_ERROR_USAGE,
                    _ ("Say which maps to divide, with --map FILE, --seed N or --samples N"));
  if (!rw_check_format (self->format, "text, json", error) || !make_recipe (self, error))
    return FALSE;

  g_autoptr (RwMod) mod = rw_invocation_open (call, call->operands[0], error);
  g_auto (RwUncivMapOptions) options = { 0 };

  if (mod == NULL)
    return FALSE;
  if (rw_mod_get_game (mod) != &rw_game_unciv)
    return rw_fail (error, RW_ERROR_USAGE, _ ("Only Unciv has regions, and this is a mod for %s"),
                    rw_mod_get_game (mod)->name);
  if (!rw_unciv_map_options_init (&options, self->recipe->parameters, error))
    return FALSE;

  if (rw_mod_count_findings (mod, RW_SEVERITY_ERROR) > 0)
    rw_printerr_line ("%s",
                      _ ("The game could not load this mod, so the results rest on what could be "
                         "read of it. “check” lists the errors."));

  if (self->map != NULL)
    return divide_file (self, mod, options.n_players, error);
  return (self->samples != NULL ? take_samples : divide_generated) (self, mod, &options, error);
}

gboolean
rw_cli_unciv_regions (RwInvocation *call, GError **error)
{
  static const RwUsage usage = {
    .name = "regions",
    .operands = "PATH",
    .summary = RW_CLI_UNCIV_REGIONS_SUMMARY,
    .example = "MyMod --players 6 --seed 1 --set type=Fractal --samples 200",
    .min_operands = 1,
    .max_operands = 1,
  };
  g_auto (Request) request = { 0 };
  const GOptionEntry entries[] = {
    { "players", 0, 0, G_OPTION_ARG_FILENAME, &request.players,
      N_ ("The number of major civilizations"), "N" },
    { "map", 0, 0, G_OPTION_ARG_FILENAME, &request.map,
      N_ ("Divide this map file, as if it had just been generated"), N_ ("FILE") },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &request.seed,
      N_ ("Generate a map; the same seed gives another one in the game"), "N" },
    { "set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &request.settings,
      N_ ("Set a parameter of the generator, such as type or size"), N_ ("KEY=VALUE") },
    { "samples", 0, 0, G_OPTION_ARG_FILENAME, &request.samples,
      N_ ("Give statistics over this many maps, from the seed up"), "N" },
    { "threads", 0, 0, G_OPTION_ARG_FILENAME, &request.threads,
      N_ ("Take the samples in this many threads, rather than one for each processor"), "N" },
    { "format", 0, 0, G_OPTION_ARG_FILENAME, &request.format, N_ ("Print text or json"),
      N_ ("FORMAT") },
    { 0 },
  };

  return rw_invocation_start (call, &usage, entries, error) && run (&request, call, error);
}
