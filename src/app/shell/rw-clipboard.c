/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/shell/rw-clipboard.h"
#include "features/search/rw-clip.h"
#include "session/rw-entity-actions.h"
#include <glib/gi18n.h>

typedef struct
{
  const char *text;
  GPtrArray *entities;
} Paste;

void
rw_clipboard_copy (RwSession *session, GdkClipboard *clipboard, GPtrArray *entities)
{
  g_autofree char *title = rw_entities_dup_title (entities);
  g_autofree char *text = rw_clip_write (rw_session_get_mod (session), entities);

  gdk_clipboard_set_text (clipboard, text);
  rw_session_show_toast (session, _ ("Copied %s"), title);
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
  g_autoptr (RwSession) session = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  Paste request = { text != NULL ? text : "" };
  gboolean ok = rw_session_edit (session, _ ("Paste"), paste, &request);
  g_autoptr (GPtrArray) entities = request.entities;

  if (!ok)
    return;
  rw_session_show_entity (session, g_ptr_array_index (entities, 0), NULL);

  g_autoptr (GPtrArray) lines = rw_clip_describe_dangling (entities);
  if (lines->len > 0)
    {
      RwQuestion *notice = rw_question_new_notice (
          _ ("Some References Did Not Come Along"),
          _ ("This mod has nothing by these names. Paste those too, or change the references."));

      rw_question_set_lines (notice, lines);
      rw_session_ask (session, notice);
    }
}

void
rw_clipboard_paste (RwSession *session, GdkClipboard *clipboard)
{
  gdk_clipboard_read_text_async (clipboard, NULL, text_read_cb, g_object_ref (session));
}
