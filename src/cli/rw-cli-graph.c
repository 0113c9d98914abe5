/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"
#include "features/tree/rw-graph-export.h"
#include "util/rw-error.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

static const RwUsage usage = {
  .name = "graph",
  .operands = "PATH",
  .summary = N_ ("Draws the tech tree, or another chain, as SVG, PNG or DOT."),
  .example = "my-mod -o tree.svg",
  .min_operands = 1,
  .max_operands = 1,
  .opens = RW_OPENS_MOD,
};

/* The chain of the kind @id, or the tech tree for NULL. */
static const RwKind *
find_chain (RwMod *mod, const char *id, GError **error)
{
  g_autoptr (GPtrArray) kinds = rw_graph_list_kinds (rw_mod_get_schema (mod));
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; i < kinds->len; i++)
    {
      const RwKind *kind = kinds->pdata[i];

      if (id == NULL || g_ascii_strcasecmp (kind->id, id) == 0)
        return kind;
      rw_words_append_item (ids, kind->id);
    }

  if (kinds->len == 0)
    g_set_error (error, RW_ERROR, RW_ERROR_USAGE, _ ("%s has no tech tree."),
                 rw_mod_get_game (mod)->name);
  else
    g_set_error (error, RW_ERROR, RW_ERROR_USAGE,
                 _ ("There is no chain of “%s”. The kinds that form chains are: %s."), id,
                 ids->str);
  return NULL;
}

gboolean
rw_cli_graph (RwInvocation *call, GError **error)
{
  g_autofree char *output = NULL;
  g_autofree char *id = NULL;
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The .svg, .png or .dot file to write"),
      "FILE" },
    { "kind", 0, 0, G_OPTION_ARG_FILENAME, &id, N_ ("Draw another kind’s chain, such as Units"),
      "KIND" },
    { NULL },
  };

  if (!rw_invocation_start (call, &usage, entries, error) || !rw_cli_need_output (output, error))
    return FALSE;

  const RwKind *kind = find_chain (call->mod, id, error);
  if (kind == NULL)
    return FALSE;

  rw_mod_check (call->mod, NULL);

  g_autoptr (RwGraph) graph = rw_graph_new (call->mod, kind);
  g_autoptr (RwGraphLayout) layout = rw_graph_layout_new (graph);
  g_autoptr (GBytes) bytes = rw_graph_export (layout, rw_path_get_extension (output), error);

  if (bytes == NULL || !rw_cli_check_links (call->mod, output, error))
    return FALSE;

  g_autoptr (RwOutput) picture = rw_output_new_for_file (RW_OUTPUT_PICTURE, output, bytes);
  return rw_output_write (picture, call->consent, NULL, error);
}
