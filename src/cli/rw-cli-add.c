/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

static const RwUsage usage = {
  .name = "add",
  .operands = "PATH KIND NAME",
  .summary = N_ ("Adds an entity. For a kind that goes by position, NAME is “-”."),
  .example = "my-mod building Silo --like Granary",
  .min_operands = 3,
  .max_operands = 3,
  .opens = RW_OPENS_KIND,
  .edits = TRUE,
};

static RwEntity *
find_parent (RwInvocation *call, const char *handle, GError **error)
{
  const RwKind *kind = call->kind->parent;

  if (kind == NULL)
    {
      g_set_error (error, RW_ERROR, RW_ERROR_USAGE,
                   _ ("%s stand in nothing, so --in does not apply."), call->kind->label);
      return NULL;
    }

  /* A parent without a name may be given by what lists show of it, such as a column's number. */
  for (guint i = 0;
       kind->key == NULL && kind->summary != NULL && i < rw_mod_count (call->mod, kind); i++)
    {
      RwEntity *parent = rw_mod_get_entity (call->mod, kind, i);

      if (g_strcmp0 (rw_value_get_text (rw_entity_get_record (parent), kind->summary->id), handle)
          == 0)
        return parent;
    }
  return rw_mod_find (call->mod, kind, handle, error);
}

gboolean
rw_cli_add (RwInvocation *call, GError **error)
{
  g_autofree char *like_name = NULL;
  g_autofree char *parent_name = NULL;
  RwEntity *like = NULL, *parent = NULL;
  const GOptionEntry entries[] = {
    { "like", 0, 0, G_OPTION_ARG_FILENAME, &like_name, N_ ("Copy the values of this entity"),
      N_ ("NAME") },
    { "in", 0, 0, G_OPTION_ARG_FILENAME, &parent_name,
      N_ ("The entity to add it to, where a kind has parents"), N_ ("PARENT") },
    { NULL },
  };

  if (!rw_invocation_start (call, &usage, entries, error))
    return FALSE;
  if (like_name != NULL && (like = rw_mod_find (call->mod, call->kind, like_name, error)) == NULL)
    return FALSE;
  if (parent_name != NULL && (parent = find_parent (call, parent_name, error)) == NULL)
    return FALSE;

  g_auto (RwCliEdit) change = { 0 };
  rw_cli_edit_begin (&change, call->mod);

  RwEntity *added = rw_edit_add (change.edit, call->kind, call->operands[2], like, parent, error);
  if (added == NULL)
    return FALSE;

  rw_cli_edit_add_subject (&change, added);
  return rw_cli_edit_finish (&change, FALSE, error);
}
