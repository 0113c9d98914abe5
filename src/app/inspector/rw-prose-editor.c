/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Text that may be long, or hold line breaks. */

#include "app/inspector/rw-editor-type.h"
#include "app/widgets/rw-text-view.h"

typedef struct
{
  RwEditor parent_instance;

  GtkTextBuffer *buffer;
} RwProseEditor;

static void
update (RwEditor *editor, const RwValue *value)
{
  gtk_text_buffer_set_text (((RwProseEditor *) editor)->buffer, value != NULL ? value->text : "",
                            -1);
}

static void
commit (RwEditor *editor)
{
  const RwValue *value = rw_editor_get_value (editor);
  g_autofree char *text = NULL;

  g_object_get (((RwProseEditor *) editor)->buffer, "text", &text, NULL);
  if (g_str_equal (text, value != NULL ? value->text : ""))
    return;
  if (*text == '\0' && rw_editor_get_field (editor)->optional)
    rw_editor_submit (editor, NULL);
  else
    rw_editor_submit_text (editor, text);
}

static GtkWidget *
build (RwProseEditor *self, const RwField *field)
{
  GtkWidget *view =
      g_object_new (RW_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
                    "top-margin", 8, "bottom-margin", 8, "left-margin", 9, "right-margin", 9, NULL);

  self->buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));
  gtk_text_buffer_set_enable_undo (self->buffer, FALSE);
  gtk_widget_add_css_class (view, "prose");
  rw_editor_commit_on_leaving (RW_EDITOR (self), view);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "hscrollbar-policy",
                       GTK_POLICY_NEVER, "min-content-height", 58, "max-content-height", 160,
                       "propagate-natural-height", TRUE, NULL);
}

RW_DEFINE_EDITOR (RwProseEditor, rw_prose_editor,
                  (editor_class->commit = commit, editor_class->wide = TRUE))
