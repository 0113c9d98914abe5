/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/shell/rw-restore.h"
#include "app/inspector/rw-editor.h"
#include "model/rw-settings.h"
#include <glib/gi18n.h>

typedef struct
{
  const RwDraft *draft;
  RwEntity *entity;
  gboolean taken;
} Typing;

static void
typing_clear (gpointer typing)
{
  g_clear_object (&((Typing *) typing)->entity);
}

/* A draft may rename an entity, so all are found before any is applied. */
static GArray *
find_entities (RwMod *mod, GArray *drafts)
{
  GArray *typings = g_array_new (FALSE, FALSE, sizeof (Typing));

  g_array_set_clear_func (typings, typing_clear);
  for (guint i = 0; i < drafts->len; i++)
    {
      Typing typing = { &g_array_index (drafts, RwDraft, i) };
      const RwKind *kind = rw_schema_find_kind (rw_mod_get_schema (mod), typing.draft->kind);

      if (kind != NULL)
        g_set_object (&typing.entity, rw_mod_find (mod, kind, typing.draft->handle, NULL));
      g_array_append_val (typings, typing);
    }
  return typings;
}

static gboolean
write_files (RwEdit *edit, gpointer changes, GError **error)
{
  return rw_edit_write_files (edit, changes, error);
}

static gboolean
is_setting (const Typing *typing)
{
  return *typing->draft->kind == '\0';
}

static gboolean
set_value (RwEdit *edit, const Typing *typing)
{
  const RwDraft *draft = typing->draft;

  if (is_setting (typing))
    return rw_edit_set_setting (edit, draft->path, *draft->text != '\0' ? draft->text : NULL, NULL);
  return typing->entity != NULL
         && ((*draft->text == '\0' && rw_edit_set (edit, typing->entity, draft->path, NULL, NULL))
             || rw_edit_set_text (edit, typing->entity, draft->path, draft->text, NULL));
}

static gboolean
set_values (RwEdit *edit, gpointer data, GError **error)
{
  GArray *typings = data;

  for (guint i = 0; i < typings->len; i++)
    {
      Typing *typing = &g_array_index (typings, Typing, i);

      typing->taken = set_value (edit, typing);
    }
  return TRUE;
}

/* Sets the text of the first widget within @widget that takes typing. */
static gboolean
type_into (GtkWidget *widget, const char *text)
{
  if (GTK_IS_ENTRY (widget))
    gtk_editable_set_text (GTK_EDITABLE (widget), text);
  else if (GTK_IS_TEXT_VIEW (widget))
    gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (widget)), text, -1);
  else
    {
      GtkWidget *child = gtk_widget_get_first_child (widget);

      while (child != NULL && !type_into (child, text))
        child = gtk_widget_get_next_sibling (child);
      return child != NULL;
    }
  return TRUE;
}

static gboolean
return_to_field (GtkWindow *window, const Typing *typing)
{
  GtkWidget *focus = window != NULL ? gtk_window_get_focus (window) : NULL;
  RwEditor *editor =
      focus != NULL ? RW_EDITOR (gtk_widget_get_ancestor (focus, RW_TYPE_EDITOR)) : NULL;

  return editor != NULL && rw_editor_get_entity (editor) == typing->entity
         && g_strcmp0 (rw_editor_get_path (editor), typing->draft->path) == 0
         && type_into (GTK_WIDGET (editor), typing->draft->text);
}

gboolean
rw_restore (RwWorkspace *workspace, GtkWindow *window, const RwRecovery *recovery)
{
  if (!rw_workspace_edit (workspace, _ ("Restore Unsaved Edits"), write_files, recovery->changes))
    return FALSE;

  g_autoptr (GArray) typings = find_entities (rw_workspace_get_mod (workspace), recovery->drafts);
  gboolean applied = rw_workspace_edit (workspace, _ ("Typing"), set_values, typings);

  for (guint i = 0; i < typings->len; i++)
    {
      const Typing *typing = &g_array_index (typings, Typing, i);
      gboolean taken = applied && typing->taken;

      if ((!taken || i == 0) && is_setting (typing))
        rw_workspace_show_page (workspace, "settings", typing->draft->path);
      else if (!taken || i == 0)
        rw_workspace_show_entity (workspace, typing->entity, typing->draft->path);
      if (!taken && !return_to_field (window, typing))
        rw_workspace_show_toast (workspace,
                                 _ ("You were typing “%s”, which could not be put back."),
                                 typing->draft->text);
    }
  return TRUE;
}
