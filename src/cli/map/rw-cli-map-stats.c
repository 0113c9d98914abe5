/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/map/rw-cli-map-private.h"
#include "io/rw-terminal.h"
#include <glib/gi18n.h>

static const RwUsage usage = {
  .name = "map stats",
  .operands = "FILE",
  .summary = N_ ("Counts a map’s terrains, and lists its problems."),
  .example = "EUROPE.MAP --format json",
  .min_operands = 1,
  .max_operands = 1,
};

static gint64
get_count (const RwNote *note)
{
  return note->detail != NULL ? g_ascii_strtoll (note->detail, NULL, 10) : 0;
}

void
rw_map_print_statistics (RwScene *scene, const char *name)
{
  const RwGrid *grid = rw_scene_get_grid (scene);
  g_autoptr (GPtrArray) counts = rw_scene_count (scene);

  rw_print_line ("%s: %d × %d", name, grid->width, grid->height);
  for (guint i = 0; i < counts->len; i++)
    {
      const RwNote *note = g_ptr_array_index (counts, i);
      double share = note->share >= 0 ? note->share
                                      : (double) get_count (note) / (double) rw_grid_count (grid);

      rw_print_line ("%9" G_GINT64_FORMAT " %5.1f %%  %s", get_count (note), share * 100,
                     note->text);
    }
}

static void
print_json (RwScene *scene, const char *name)
{
  const RwGrid *grid = rw_scene_get_grid (scene);
  g_autoptr (GPtrArray) counts = rw_scene_count (scene);
  g_autoptr (JsonObject) object = json_object_new ();
  JsonObject *terrains = json_object_new ();

  for (guint i = 0; i < counts->len; i++)
    {
      const RwNote *note = g_ptr_array_index (counts, i);
      gint64 namesakes = json_object_get_int_member_with_default (terrains, note->text, 0);

      json_object_set_int_member (terrains, note->text, namesakes + get_count (note));
    }

  json_object_set_string_member (object, "name", name);
  json_object_set_int_member (object, "width", grid->width);
  json_object_set_int_member (object, "height", grid->height);
  json_object_set_object_member (object, "terrains", terrains);
  rw_print_json_object (object);
}

gboolean
rw_cli_map_stats (RwInvocation *invocation, GError **error)
{
  g_auto (RwMapCall) call = { .invocation = invocation };
  g_autofree char *format = NULL;
  const GOptionEntry entries[] = {
    { "format", 0, 0, G_OPTION_ARG_FILENAME, &format, N_ ("How to print the result"), "text|json" },
    { NULL },
  };

  if (!rw_map_call_parse (&call, &usage, 0, entries, error)
      || !rw_check_format (format, "text, json", error))
    return FALSE;

  const char *path = call.invocation->operands[0];
  g_auto (RwMapFile) file = { 0 };
  g_autoptr (RwMap) map = rw_map_call_read (&call, path, &file, error);
  g_autoptr (RwScene) scene = map != NULL ? rw_scene_new (call.mod, map, NULL, error) : NULL;
  if (scene == NULL)
    return FALSE;

  g_autofree char *name = rw_map_file_dup_title (&file, map);
  if (g_strcmp0 (format, "json") == 0)
    print_json (scene, name);
  else
    rw_map_print_statistics (scene, name);

  g_autoptr (GPtrArray) problems = rw_scene_check (scene);
  invocation->status = rw_map_print_notes (path, problems) ? RW_EXIT_DONE : RW_EXIT_REFUSED;
  return TRUE;
}
