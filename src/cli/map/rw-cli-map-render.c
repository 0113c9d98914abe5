/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/map/rw-cli-map-private.h"
#include "util/rw-error.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

static const RwUsage usage = {
  .name = "map render",
  .operands = "FILE -o PNG",
  .summary = N_ ("Draws a map as the preview does."),
  .example = "EUROPE.MAP --layer food -o food.png",
  .min_operands = 1,
  .max_operands = 1,
};

static gboolean
check_layer (RwScene *scene, const char *layer, GError **error)
{
  if (layer == NULL || g_str_equal (rw_scene_find_layer (scene, layer)->id, layer))
    return TRUE;

  g_autoptr (GString) ids = g_string_new (NULL);
  guint n_layers;
  const RwSceneLayer *layers = rw_scene_get_layers (scene, &n_layers);
  for (guint i = 0; i < n_layers; i++)
    rw_words_append_item (ids, layers[i].id);
  return rw_fail (error, RW_ERROR_USAGE, _ ("There is no layer “%s”; the layers are %s"), layer,
                  ids->str);
}

static gboolean
render (RwMapCall *call, const char *layer, const char *zoom_text, GError **error)
{
  const char *path = call->invocation->operands[0];
  double zoom = 0;

  if (zoom_text != NULL && (!rw_words_to_real (zoom_text, &zoom) || zoom <= 0))
    return rw_fail (error, RW_ERROR_USAGE, _ ("The zoom must be a number above 0, not “%s”"),
                    zoom_text);

  g_auto (RwMapFile) file = { 0 };
  g_autoptr (RwMap) map = rw_map_call_read (call, path, &file, error);
  g_autoptr (RwScene) scene = map != NULL ? rw_scene_new (call->mod, map, NULL, error) : NULL;
  if (scene == NULL || !check_layer (scene, layer, error)
      || !rw_map_call_write_picture (call, scene, layer, zoom, error))
    return FALSE;

  g_autoptr (GPtrArray) problems = rw_scene_check (scene);
  rw_map_print_notes (path, problems);
  return TRUE;
}

gboolean
rw_cli_map_render (RwInvocation *invocation, GError **error)
{
  g_auto (RwMapCall) call = { .invocation = invocation };
  g_autofree char *layer = NULL;
  g_autofree char *zoom = NULL;
  const GOptionEntry entries[] = {
    { "layer", 0, 0, G_OPTION_ARG_FILENAME, &layer, N_ ("The layer to draw, such as a heat map"),
      "ID" },
    { "zoom", 0, 0, G_OPTION_ARG_FILENAME, &zoom, N_ ("How much to enlarge the picture"),
      N_ ("FACTOR") },
    { NULL },
  };

  return rw_map_call_parse (&call, &usage, RW_MAP_CALL_OUTPUT, entries, error)
         && rw_map_call_require_output (&call, error) && render (&call, layer, zoom, error);
}
