/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/map/rw-cli-map-private.h"
#include "io/rw-path.h"
#include "io/rw-terminal.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>
#include <stdio.h>

static const RwUsage usage = {
  .name = "map pack",
  .operands = "[FILE…]",
  .summary = N_ (
      "Packs maps under their display names; with no FILE, every *.MAP in this folder. A map that "
      "was packed before keeps its name."),
  .example = "EUROPE.MAP --name \"Old Europe\"",
  .max_operands = -1,
};

static GStrv
list_maps_here (void)
{
  g_autoptr (RwFolder) folder = rw_folder_new_for_path (".");
  g_auto (GStrv) names = rw_folder_list (folder, "");
  g_autoptr (GStrvBuilder) maps = g_strv_builder_new ();

  for (char **name = names; *name != NULL; name++)
    if (rw_path_has_extension (*name, "map") && **name != '.')
      g_strv_builder_add (maps, *name);
  return g_strv_builder_end (maps);
}

/* Without a terminal there is nobody to ask, and the suggestion stands. */
static char *
ask_for_name (const char *path, const char *suggestion)
{
  char line[1024];

  if (!rw_is_terminal (stdin))
    return g_strdup (suggestion);

  g_autofree char *question = g_strdup_printf (_ ("Name for %s [%s]: "), path, suggestion);
  g_autofree char *shown = rw_dup_printable (question);

  rw_print_verbatim (stderr, shown);
  if (fgets (line, sizeof line, stdin) == NULL || *g_strstrip (line) == '\0')
    return g_strdup (suggestion);
  return g_utf8_make_valid (line, -1);
}

static gboolean
pack (RwMapCall *call, const char *path, const char *given_name, GError **error)
{
  g_auto (RwMapFile) file = { 0 };
  g_autoptr (RwMap) map = rw_map_call_read (call, path, &file, error);
  if (map == NULL)
    return FALSE;

  const RwGame *game = rw_mod_get_game (call->mod);
  if (game->maps->pack == NULL)
    return rw_fail (error, RW_ERROR_USAGE, _ ("%s has no packed maps"), game->name);

  g_autoptr (RwScene) scene = rw_scene_new (call->mod, map, NULL, error);
  if (scene == NULL)
    return FALSE;

  g_autoptr (GPtrArray) problems = rw_scene_check (scene);
  if (!rw_map_print_notes (path, problems))
    {
      g_autofree char *shown = g_filename_display_name (path);

      return rw_fail (error, RW_ERROR_INVALID, _ ("“%s” has errors, and was not packed"), shown);
    }

  g_autofree char *name = g_strdup (given_name);
  if (name == NULL && game->maps->dup_packed_name != NULL)
    name = game->maps->dup_packed_name (file.folder, file.path);
  if (name == NULL)
    {
      g_autofree char *suggestion = rw_map_file_dup_title (&file, map);

      name = ask_for_name (path, suggestion);
    }

  if (!rw_map_file_pack (&file, call->mod, map, name, call->invocation->consent, error))
    return FALSE;

  rw_map_print_statistics (scene, name);
  return TRUE;
}

gboolean
rw_cli_map_pack (RwInvocation *invocation, GError **error)
{
  g_auto (RwMapCall) call = { .invocation = invocation };
  g_autofree char *name = NULL;
  const GOptionEntry entries[] = {
    { "name", 0, 0, G_OPTION_ARG_FILENAME, &name, N_ ("The name that the game lists the map under"),
      N_ ("TEXT") },
    { NULL },
  };

  if (!rw_map_call_parse (&call, &usage, 0, entries, error))
    return FALSE;

  g_auto (GStrv) paths =
      call.invocation->n_operands > 0 ? g_strdupv (call.invocation->operands) : list_maps_here ();
  if (paths[0] == NULL)
    return rw_fail (error, RW_ERROR_USAGE, _ ("There is no *.MAP file in this folder"));
  if (name != NULL && !g_utf8_validate (name, -1, NULL))
    return rw_fail (error, RW_ERROR_USAGE, _ ("The name is not valid UTF-8"));

  /* One bad map does not hold up the others. */
  for (char **path = paths; *path != NULL; path++)
    {
      g_autoptr (GError) failure = NULL;
      int status = pack (&call, *path, name, &failure) ? RW_EXIT_DONE : rw_report_error (failure);

      invocation->status = MAX (invocation->status, status);
    }
  return TRUE;
}
