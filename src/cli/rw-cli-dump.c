/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"
#include "formats/rw-json.h"
#include "io/rw-terminal.h"
#include "model/rw-dump.h"
#include "model/rw-mod-encoding.h"
#include <glib/gi18n.h>

static const RwUsage usage = {
  .name = "dump",
  .operands = "PATH",
  .summary = N_ ("Prints all entities as JSON, in the order of the files."),
  .example = "my-mod > rules.json",
  .min_operands = 1,
  .max_operands = 1,
  .opens = RW_OPENS_MOD,
};

gboolean
rw_cli_dump (RwInvocation *call, GError **error)
{
  if (!rw_invocation_start (call, &usage, NULL, error))
    return FALSE;

  g_autoptr (JsonNode) node = rw_dump (call->mod, NULL);
  g_autofree char *text = rw_json_to_text (node, TRUE);

  if (!rw_mod_check_decoded (call->mod, text, error))
    return FALSE;

  rw_print_data (text);
  rw_print_data ("\n");
  return TRUE;
}
