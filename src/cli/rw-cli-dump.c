/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"
#include "formats/rw-json.h"
#include "io/rw-terminal.h"
#include "model/rw-dump.h"
#include "model/rw-mod-encoding.h"
#include <glib/gi18n.h>

static const RwUsage usage = { "dump",
                               "PATH",
                               N_ ("Prints all entities as JSON, in the order of the files."),
                               "my-mod > rules.json",
                               1,
                               1 };

int
rw_cli_dump (int argc, char **argv)
{
  g_auto (RwSubject) subject = { 0 };
  g_autoptr (GError) error = NULL;

  if (!rw_subject_open (&subject, RW_SUBJECT_MOD, &usage, NULL, argc, argv, &error))
    return rw_report_error (error);

  g_autoptr (JsonNode) node = rw_dump (subject.mod, NULL);
  g_autofree char *text = rw_json_to_text (node, TRUE);

  if (!rw_mod_check_decoded (subject.mod, text, &error))
    return rw_report_error (error);

  rw_print_data (text);
  rw_print_data ("\n");
  return RW_EXIT_DONE;
}
