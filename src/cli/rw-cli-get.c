/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"
#include "io/rw-terminal.h"
#include "model/rw-mod-encoding.h"
#include "model/rw-value-text.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

static const RwUsage usage = {
  "get",
  "PATH KIND NAME FIELD",
  N_ ("Prints one value, as “set” takes it. A field that is left out gives its default."),
  "my-mod invention Pottery points",
  4,
  4
};

int
rw_cli_get (int argc, char **argv)
{
  g_auto (RwSubject) subject = { 0 };
  g_autoptr (GError) error = NULL;

  if (!rw_subject_open (&subject, RW_SUBJECT_ENTITY, &usage, NULL, argc, argv, &error))
    return rw_report_error (error);

  const char *path = subject.call.operands[3];
  const RwField *field = rw_kind_find_field (subject.kind, path, &error);
  if (field == NULL)
    return rw_report_error (error);

  const RwValue *value = rw_entity_get_value (subject.entity, path);
  if (value == NULL && !field->optional)
    {
      g_set_error (&error, RW_ERROR, RW_ERROR_INVALID, _ ("The record has no value at “%s”."),
                   path);
      return rw_report_error (error);
    }
  if (value == NULL)
    value = field->default_value;

  g_autofree char *text = value != NULL ? rw_value_to_text (value) : g_strdup ("");
  g_autofree char *line = g_strconcat (text, "\n", NULL);

  if (!rw_mod_check_decoded (subject.mod, text, &error))
    return rw_report_error (error);

  rw_print_data (line);
  return RW_EXIT_DONE;
}
