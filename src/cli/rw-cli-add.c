/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

static const RwUsage usage = {
  "add",
  "PATH KIND NAME",
  N_ ("Adds an entity. For a kind that goes by position, NAME is “-”."),
  "my-mod building Silo --like Granary",
  3,
  3,
  .edits = TRUE
};

static RwEntity *
find_parent (RwSubject *subject, const char *handle, GError **error)
{
  const RwKind *kind = subject->kind->parent;

  if (kind == NULL)
    {
      g_set_error (error, RW_ERROR, RW_ERROR_USAGE,
                   _ ("%s stand in nothing, so --in does not apply."), subject->kind->label);
      return NULL;
    }

  /* A parent without a name may be given by what lists show of it, such as a column's number. */
  for (guint i = 0;
       kind->key == NULL && kind->summary != NULL && i < rw_mod_count (subject->mod, kind); i++)
    {
      RwEntity *parent = rw_mod_get_entity (subject->mod, kind, i);

      if (g_strcmp0 (rw_value_get_text (rw_entity_get_record (parent), kind->summary->id), handle)
          == 0)
        return parent;
    }
  return rw_mod_find (subject->mod, kind, handle, error);
}

int
rw_cli_add (int argc, char **argv)
{
  g_auto (RwSubject) subject = { 0 };
  g_autoptr (GError) error = NULL;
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

  if (!rw_subject_open (&subject, RW_SUBJECT_KIND, &usage, entries, argc, argv, &error))
    return rw_report_error (error);
  if (like_name != NULL
      && (like = rw_mod_find (subject.mod, subject.kind, like_name, &error)) == NULL)
    return rw_report_error (error);
  if (parent_name != NULL && (parent = find_parent (&subject, parent_name, &error)) == NULL)
    return rw_report_error (error);

  g_auto (RwCliEdit) change = { 0 };
  rw_cli_edit_begin (&change, subject.mod);

  RwEntity *added =
      rw_edit_add (change.edit, subject.kind, subject.call.operands[2], like, parent, &error);
  if (added == NULL)
    return rw_report_error (error);

  rw_cli_edit_add_subject (&change, added);
  return rw_cli_edit_finish (&change, FALSE, &error) ? RW_EXIT_DONE : rw_report_error (error);
}
