/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/map/rw-cli-map-private.h"
#include "map/rw-recipe.h"
#include <glib/gi18n.h>

static const RwUsage usage = { "map convert",
                               "FILE -o FILE",
                               N_ ("Writes a map in another format, keeping its palette indexes."),
                               "EUROPE.MAP -o europe.png",
                               1,
                               1 };

static gboolean
convert (RwMapCall *call, GError **error)
{
  g_auto (RwMapFile) file = { 0 };
  g_autoptr (RwMap) map = rw_map_call_read (call, call->invocation.operands[0], &file, error);
  if (map == NULL)
    return FALSE;

  const RwGame *game = rw_mod_get_game (call->mod);
  const RwMapFormat *format = rw_map_call_find_format (call, game, error);
  if (format == NULL)
    return FALSE;

  g_autoptr (RwValue) parameters = rw_parameters_new (game, format->parameters);
  return rw_map_call_distribute (call, &parameters, 1, error)
         && rw_map_call_write (call, map, format, parameters, error);
}

int
rw_cli_map_convert (int argc, char **argv)
{
  g_auto (RwMapCall) call = { 0 };
  g_autoptr (GError) error = NULL;

  if (!rw_map_call_parse (&call, &usage, RW_MAP_CALL_OUTPUT | RW_MAP_CALL_FORMAT | RW_MAP_CALL_SEED,
                          NULL, argc, argv, &error)
      || !rw_map_call_require_output (&call, &error) || !convert (&call, &error))
    return rw_report_error (error);
  return RW_EXIT_DONE;
}
