/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"
#include "io/rw-terminal.h"
#include "model/rw-effective.h"
#include "model/rw-mod-encoding.h"
#include "model/rw-value-text.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

static const RwUsage usage = {
  .name = "get",
  .operands = "PATH KIND NAME FIELD",
  .summary =
      N_ ("Prints one value, as “set” takes it. A field that is left out gives its default."),
  .example = "my-mod invention Pottery points",
  .min_operands = 4,
  .max_operands = 4,
  .opens = RW_OPENS_ENTITY,
};

/* (transfer full): the entity's record with the effective value of the field that @path is in. */
static RwValue *
dup_effective_record (RwInvocation *call, const char *path)
{
  g_autofree char *id = g_strndup (path, strcspn (path, "."));
  const RwField *field = rw_field_find (call->kind->record, id);
  RwValue *record = rw_value_new_container (call->kind->record);

  rw_value_set_member (record, field,
                       rw_entity_dup_effective (call->mod, call->entity, field, NULL));
  return record;
}

gboolean
rw_cli_get (RwInvocation *call, GError **error)
{
  gboolean effective = FALSE;
  const GOptionEntry entries[] = {
    { "effective", 0, 0, G_OPTION_ARG_NONE, &effective,
      N_ ("Print the value that the game uses, such as a cost from a tech’s column") },
    { NULL },
  };

  if (!rw_invocation_start (call, &usage, entries, error))
    return FALSE;

  const char *path = call->operands[3];
  const RwField *field = rw_kind_find_field (call->kind, path, error);
  if (field == NULL)
    return FALSE;

  g_autoptr (RwValue) derived = effective ? dup_effective_record (call, path) : NULL;
  const RwValue *value =
      rw_value_get_path (effective ? derived : rw_entity_get_record (call->entity), path);
  if (value == NULL && !field->optional)
    return rw_fail (error, RW_ERROR_INVALID, _ ("The record has no value at “%s”."), path);
  if (value == NULL)
    value = field->default_value;

  g_autofree char *text = value != NULL ? rw_value_to_text (value) : g_strdup ("");
  g_autofree char *line = g_strconcat (text, "\n", NULL);

  if (!rw_mod_check_decoded (call->mod, text, error))
    return FALSE;

  rw_print_data (line);
  return TRUE;
}
