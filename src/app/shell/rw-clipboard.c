/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/shell/rw-clipboard.h"
#include "app/dialogs/rw-dialogs.h"
#include "features/search/rw-clip.h"
#include <glib/gi18n.h>

typedef struct
{
  const char *text;
  GPtrArray *entities;
} Paste;

void
rw_clipboard_copy (RwWorkspace *workspace, GdkClipboard *clipboard, RwEntity *entity)
{
  g_autoptr (GPtrArray) entities = g_ptr_array_new ();
  g_autofree char *title = rw_entity_dup_title (entity);

  g_ptr_array_add (entities, entity);

  g_autofree char *text = rw_clip_write (rw_workspace_get_mod (workspace), entities);
  gdk_clipboard_set_text (clipboard, text);
  rw_workspace_show_toast (workspace, _ ("Copied “%s”"), title);
}

static gboolean
paste (RwEdit *edit, gpointer data, GError **error)
{
  Paste *self = data;

  self->entities = rw_edit_paste (edit, self->text, error);
  return self->entities != NULL;
}

static void
text_read_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (RwWorkspace) workspace = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  Paste request = { text != NULL ? text : "" };
  gboolean ok = rw_workspace_edit (workspace, _ ("Paste"), paste, &request);
  g_autoptr (GPtrArray) entities = request.entities;

  if (!ok)
    return;
  rw_workspace_show_entity (workspace, g_ptr_array_index (entities, 0), NULL);

  g_autoptr (GPtrArray) lines = rw_clip_describe_dangling (entities);
  if (lines->len > 0)
    {
      AdwMessageDialog *dialog = rw_question_new (
          NULL, _ ("Some References Did Not Come Along"),
          _ ("This mod has nothing by these names. Paste those too, or change the references."),
          NULL, ADW_RESPONSE_DEFAULT);

      rw_question_add_lines (dialog, lines);
      rw_workspace_present (workspace, GTK_WINDOW (dialog));
    }
}

void
rw_clipboard_paste (RwWorkspace *workspace, GdkClipboard *clipboard)
{
  gdk_clipboard_read_text_async (clipboard, NULL, text_read_cb, g_object_ref (workspace));
}
