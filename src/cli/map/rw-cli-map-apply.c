/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/map/rw-cli-map-private.h"
#include "map/rw-recipe.h"
#include "util/rw-error.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

static const RwUsage usage = {
  .name = "map apply",
  .operands = "FILE -o FILE --step TOOL:OPTION,…",
  .summary = N_ ("Runs map tools on a map, in the order given."),
  .example = "MAP01.SET -o MAP02.SET --step make:coast,road --step layers:roads",
  .min_operands = 1,
  .max_operands = 1,
};

static const RwMapTool *
find_tool (const RwGame *game, const char *id, GError **error)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (const RwMapTool *tool = game->maps->tools; tool != NULL && tool->id != NULL; tool++)
    {
      if (g_strcmp0 (tool->id, id) == 0)
        return tool;
      rw_words_append_item (ids, tool->id);
    }

  if (ids->len == 0)
    g_set_error (error, RW_ERROR, RW_ERROR_USAGE, _ ("%s has no map tools"), game->name);
  else
    g_set_error (error, RW_ERROR, RW_ERROR_USAGE, _ ("There is no tool “%s”; the tools are %s"), id,
                 ids->str);
  return NULL;
}

/* Turns on the options in the comma-separated @list, and all others off. */
static gboolean
choose_options (const RwMapTool *tool, RwValue *parameters, const char *list, GError **error)
{
  g_auto (GStrv) chosen = g_strsplit (list, ",", -1);
  g_autoptr (GString) known = g_string_new (NULL);

  for (guint i = 0; parameters != NULL && i < parameters->field->n_fields; i++)
    {
      const RwField *field = parameters->field->fields[i];

      if (field->type != RW_FIELD_BOOLEAN)
        continue;
      rw_value_set_member (parameters, field, rw_value_new_boolean (FALSE));
      rw_words_append_item (known, field->id);
    }

  for (char **option = chosen; *option != NULL; option++)
    {
      const RwField *field =
          parameters != NULL ? rw_field_find (parameters->field, g_strstrip (*option)) : NULL;

      if (known->len == 0)
        return rw_fail (error, RW_ERROR_USAGE, _ ("The tool “%s” has no options"), tool->id);
      if (field == NULL || field->type != RW_FIELD_BOOLEAN)
        return rw_fail (error, RW_ERROR_USAGE,
                        _ ("The tool “%s” has no option “%s”; its options are %s"), tool->id,
                        *option, known->str);
      rw_value_set_member (parameters, field, rw_value_new_boolean (TRUE));
    }
  return TRUE;
}

static gboolean
parse_steps (const RwGame *game, char **steps, GPtrArray *tools, GPtrArray *records, GError **error)
{
  for (char **step = steps; *step != NULL; step++)
    {
      const char *colon = strchr (*step, ':');
      g_autofree char *id = g_strndup (*step, strcspn (*step, ":"));
      const RwMapTool *tool = find_tool (game, id, error);
      if (tool == NULL)
        return FALSE;

      RwValue *parameters = rw_parameters_new (game, tool->parameters);
      g_ptr_array_add (tools, (gpointer) tool);
      g_ptr_array_add (records, parameters);
      if (colon != NULL && colon[1] != '\0' && !choose_options (tool, parameters, colon + 1, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
apply (RwMapCall *call, char **steps, GError **error)
{
  const char *path = call->invocation->operands[0];
  gint64 seed = 1;

  if (steps == NULL)
    return rw_fail (error, RW_ERROR_USAGE, _ ("Name at least one tool with --step TOOL:OPTION,…"));

  g_auto (RwMapFile) file = { 0 };
  g_autoptr (RwMap) map = rw_map_call_read (call, path, &file, error);
  if (map == NULL || !rw_map_call_get_seed (call, &seed, error))
    return FALSE;

  const RwGame *game = rw_mod_get_game (call->mod);
  const RwMapFormat *format = rw_map_call_find_format (call, game, error);
  g_autoptr (GPtrArray) tools = g_ptr_array_new ();
  g_autoptr (GPtrArray) records = g_ptr_array_new_with_free_func ((GDestroyNotify) rw_value_free);
  if (format == NULL || !parse_steps (game, steps, tools, records, error))
    return FALSE;

  RwValue *format_parameters = rw_parameters_new (game, format->parameters);
  g_ptr_array_add (records, format_parameters);

  /* A script may give the same --set to every call, whichever of the tools that call runs. */
  for (const RwMapTool *tool = game->maps->tools; tool->id != NULL; tool++)
    g_ptr_array_add (records, rw_parameters_new (game, tool->parameters));

  if (!rw_map_call_apply_settings (call, (RwValue **) records->pdata, records->len, error))
    return FALSE;

  g_autoptr (GPtrArray) notes = rw_notes_new ();
  for (guint i = 0; i < tools->len; i++)
    {
      const RwMapTool *tool = g_ptr_array_index (tools, i);

      if (!tool->apply (call->mod, map, g_ptr_array_index (records, i), seed, notes, error))
        return FALSE;
    }

  rw_map_print_notes (path, notes);
  return rw_map_call_write (call, map, format, format_parameters, error);
}

gboolean
rw_cli_map_apply (RwInvocation *invocation, GError **error)
{
  g_auto (RwMapCall) call = { .invocation = invocation };
  g_auto (GStrv) steps = NULL;
  const GOptionEntry entries[] = {
    { "step", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &steps,
      N_ ("A tool and its options; may be repeated"), N_ ("TOOL:OPTION,…") },
    { NULL },
  };

  return rw_map_call_parse (&call, &usage,
                            RW_MAP_CALL_OUTPUT | RW_MAP_CALL_FORMAT | RW_MAP_CALL_SEED, entries,
                            error)
         && rw_map_call_require_output (&call, error) && apply (&call, steps, error);
}
