/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"
#include "io/rw-terminal.h"
#include "model/rw-external-use.h"
#include <glib/gi18n.h>

static const RwUsage usage = { "uses",
                               "PATH KIND NAME",
                               N_ ("Prints one line for each reference to an entity."),
                               "my-mod building Granary",
                               3,
                               3 };

int
rw_cli_uses (int argc, char **argv)
{
  g_auto (RwSubject) subject = { 0 };
  g_autoptr (GError) error = NULL;

  if (!rw_subject_open (&subject, RW_SUBJECT_ENTITY, &usage, NULL, argc, argv, &error))
    return rw_report_error (error);

  g_autoptr (GPtrArray) uses = rw_mod_list_uses (subject.mod, subject.entity);
  for (guint i = 0; i < uses->len; i++)
    {
      const RwReference *reference = g_ptr_array_index (uses, i);
      RwMod *origin = rw_entity_get_mod (reference->user);
      g_autofree char *line = rw_cli_describe_use (reference);

      if (origin != subject.mod)
        rw_print_line ("%s (%s)", line, rw_mod_get_name (origin));
      else
        rw_print_line ("%s", line);
    }

  g_autoptr (GArray) files =
      rw_mod_list_external_uses (subject.mod, subject.entity, RW_USE_BLOCKS_REMOVAL);
  for (guint i = 0; i < files->len; i++)
    rw_print_line ("%s", g_array_index (files, RwExternalUse, i).description);
  return RW_EXIT_DONE;
}
