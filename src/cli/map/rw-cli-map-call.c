/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/map/rw-cli-map-private.h"
#include "cli/rw-cli.h"
#include "games/rw-games.h"
#include "io/rw-path.h"
#include "io/rw-terminal.h"
#include "map/rw-recipe.h"
#include "map/rw-render.h"
#include "model/rw-settings.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

void
rw_map_call_clear (RwMapCall *self)
{
  g_free (self->rules);
  g_free (self->output);
  g_free (self->to);
  g_free (self->seed);
  g_strfreev (self->settings);
  g_clear_object (&self->mod);
}

gboolean
rw_map_call_parse (RwMapCall *self, const RwUsage *usage, RwMapCallOptions options,
                   const GOptionEntry *entries, GError **error)
{
  const struct
  {
    RwMapCallOptions option;
    GOptionEntry entry;
  } shared[] = {
    { 0,
      { "rules", 0, 0, G_OPTION_ARG_FILENAME, &self->rules, N_ ("The mod whose rules apply"),
        N_ ("PATH") } },
    { RW_MAP_CALL_OUTPUT,
      { "output", 'o', 0, G_OPTION_ARG_FILENAME, &self->output, N_ ("The file to write"),
        N_ ("FILE") } },
    { RW_MAP_CALL_FORMAT,
      { "to", 0, 0, G_OPTION_ARG_FILENAME, &self->to,
        N_ ("The format to write, if not that of the extension"), N_ ("FORMAT") } },
    { RW_MAP_CALL_FORMAT,
      { "set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->settings,
        N_ ("Set a parameter; may be repeated"), N_ ("KEY=VALUE") } },
    { RW_MAP_CALL_SEED,
      { "seed", 0, 0, G_OPTION_ARG_FILENAME, &self->seed,
        N_ ("The same seed gives the same map; the default is 1"), "N" } },
  };
  g_autoptr (GArray) all = g_array_new (TRUE, TRUE, sizeof (GOptionEntry));

  for (const GOptionEntry *entry = entries; entry != NULL && entry->long_name != NULL; entry++)
    g_array_append_vals (all, entry, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (shared); i++)
    if ((shared[i].option & options) == shared[i].option)
      g_array_append_vals (all, &shared[i].entry, 1);

  if (!rw_invocation_start (self->invocation, usage, (const GOptionEntry *) all->data, error))
    return FALSE;

  if (self->settings == NULL)
    self->settings = g_new0 (char *, 1);
  return TRUE;
}

gboolean
rw_map_call_require_output (RwMapCall *self, GError **error)
{
  return (self->output != NULL && *self->output != '\0')
         || rw_fail (error, RW_ERROR_USAGE, _ ("Name the file to write with -o FILE"));
}

gboolean
rw_map_call_get_seed (RwMapCall *self, gint64 *seed, GError **error)
{
  return self->seed == NULL || rw_seed_parse (self->seed, seed, error);
}

static gboolean
has_terrains (RwMod *mod)
{
  const char *id = rw_mod_get_game (mod)->maps->terrain_kind;
  g_autoptr (GPtrArray) terrains =
      id != NULL ? rw_mod_list_merged (mod, rw_schema_find_kind (rw_mod_get_schema (mod), id))
                 : NULL;

  return terrains == NULL || terrains->len > 0;
}

/* Opens the mod of @game that @path (nullable) lies in, if there is one and it has terrains. */
static gboolean
open_rules_around (RwMapCall *self, const RwGame *game, const char *path, GError **error)
{
  g_autofree char *folder =
      self->mod == NULL && path != NULL ? rw_games_find_mod_around (path, game) : NULL;

  if (folder == NULL)
    return TRUE;

  /* Where maps hold no entities, only a mod's settings matter. */
  g_autofree char *settings = g_build_filename (folder, RW_SETTINGS_FILE, NULL);
  if (game->use_sources == NULL && !g_file_test (settings, G_FILE_TEST_EXISTS))
    return TRUE;

  RwInvocation invocation = *self->invocation;
  invocation.game = game;
  self->mod = rw_invocation_open (&invocation, folder, error);
  if (self->mod == NULL)
    return FALSE;
  if (!has_terrains (self->mod))
    g_clear_object (&self->mod);
  return TRUE;
}

/* (transfer full): a mod that adds nothing to the bases that the user gave. */
static RwMod *
open_on_bases (RwMapCall *self, const RwGame *game, GError **error)
{
  g_autoptr (RwFileSet) files = rw_file_set_new ();
  g_autoptr (RwFolder) folder = rw_folder_new_for_files (files, game->name);
  RwModOptions options = { .bases = (const char *const *) self->invocation->bases };

  return rw_mod_load (game, folder, &options, error);
}

gboolean
rw_map_call_open_rules (RwMapCall *self, const RwGame *game, const char *input, GError **error)
{
  if (self->mod != NULL)
    return TRUE;
  if (self->rules != NULL)
    return (self->mod = rw_invocation_open (self->invocation, self->rules, error)) != NULL;

  if (self->invocation->game != NULL)
    game = self->invocation->game;
  if (!open_rules_around (self, game, input, error)
      || (game->use_sources != NULL && !open_rules_around (self, game, self->output, error)))
    return FALSE;
  if (self->mod == NULL && self->invocation->bases != NULL && game->bases.user_chosen)
    self->mod = open_on_bases (self, game, error);
  else if (self->mod == NULL)
    self->mod = rw_map_open_default_rules (game, error);
  return self->mod != NULL;
}

const RwGame *
rw_map_call_get_named_game (RwMapCall *self)
{
  return self->mod != NULL ? rw_mod_get_game (self->mod) : self->invocation->game;
}

RwMap *
rw_map_call_read (RwMapCall *self, const char *path, RwMapFile *file, GError **error)
{
  gint64 seed = 1;

  /* Each map may lie in another mod. */
  if (self->rules == NULL)
    g_clear_object (&self->mod);

  if (!rw_map_call_get_seed (self, &seed, error)
      || (self->rules != NULL && !rw_map_call_open_rules (self, NULL, NULL, error))
      || !rw_map_file_locate_preferring (file, rw_map_call_get_named_game (self),
                                         rw_games_get_all (), path, error)
      || !rw_map_call_open_rules (self, rw_map_call_find_output_game (self, file->game), path,
                                  error))
    return NULL;
  if (!rw_map_file_confine (file, self->mod, error))
    return NULL;
  return rw_map_file_read_for (file, self->mod, seed, NULL, error);
}

const RwMapFormat *
rw_map_call_find_format (RwMapCall *self, const RwGame *game, GError **error)
{
  return self->to != NULL ? rw_map_format_find (game, self->to, error)
                          : rw_map_format_for_path (game, self->output, error);
}

const RwGame *
rw_map_call_find_output_game (RwMapCall *self, const RwGame *source)
{
  if (self->output == NULL || rw_map_call_find_format (self, source, NULL) != NULL)
    return source;

  /* Any map can be drawn, so a picture asks for no other game. */
  if (self->to == NULL && rw_path_has_extension (self->output, "png"))
    return source;

  for (const RwGame *const *game = rw_games_get_all (); *game != NULL; game++)
    if (rw_map_call_find_format (self, *game, NULL) != NULL
        && (*game)->maps->from_altitudes != NULL)
      return *game;
  return source;
}

gboolean
rw_map_call_apply_settings (RwMapCall *self, RwValue **records, guint n_records, GError **error)
{
  for (char **setting = self->settings; *setting != NULL; setting++)
    {
      gboolean taken = FALSE;

      for (guint i = 0; i < n_records; i++)
        if (rw_parameters_accept (records[i], *setting))
          {
            if (!rw_parameters_assign (records[i], *setting, error))
              return FALSE;
            taken = TRUE;
          }

      if (!taken)
        return rw_parameters_assign (records[0], *setting, error);
    }
  return TRUE;
}

static gboolean
write_output (RwMapCall *self, RwOutput *output, GError **error)
{
  for (char **input = self->invocation->operands; *input != NULL; input++)
    rw_output_protect (output, *input);
  return rw_cli_check_links (self->mod, self->output, error)
         && rw_output_write (output, self->invocation->consent, NULL, error);
}

gboolean
rw_map_call_write (RwMapCall *self, RwMap *map, const RwMapFormat *format,
                   const RwValue *parameters, GError **error)
{
  g_autoptr (GPtrArray) notes = rw_notes_new ();
  g_autoptr (RwOutput) output =
      rw_map_prepare_output (self->mod, map, format, self->output, parameters, notes, NULL, error);

  if (output == NULL || !write_output (self, output, error))
    return FALSE;

  rw_map_print_notes (self->output, notes);
  return TRUE;
}

gboolean
rw_map_call_write_picture (RwMapCall *self, RwScene *scene, const char *layer, double zoom,
                           GError **error)
{
  g_autoptr (GBytes) png = rw_scene_render_png (scene, layer, zoom, error);
  g_autoptr (RwOutput) output =
      png != NULL ? rw_output_new_for_file (RW_OUTPUT_PICTURE, self->output, png) : NULL;

  return output != NULL && write_output (self, output, error);
}

gboolean
rw_map_print_notes (const char *path, GPtrArray *notes)
{
  g_autofree char *shown = g_filename_display_name (path);
  gboolean clean = TRUE;

  for (guint i = 0; i < notes->len; i++)
    {
      const RwNote *note = g_ptr_array_index (notes, i);

      if (note->heading)
        continue;
      rw_printerr_line (note->detail != NULL ? "%s: %s: %s (%s)" : "%s: %s: %s%s", shown,
                        rw_severity_to_string (note->severity), note->text,
                        note->detail != NULL ? note->detail : "");
      clean &= note->severity != RW_SEVERITY_ERROR;
    }
  return clean;
}
