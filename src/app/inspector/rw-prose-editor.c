/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Text that may be long, or hold line breaks. */

#include "app/inspector/rw-editor-type.h"
#include "app/inspector/rw-sentence.h"
#include "app/widgets/rw-text-view.h"
#include <glib/gi18n.h>

/* Until it is edited, a text shows only its start. */
#define N_LINES 2

typedef struct
{
  RwEditor parent_instance;

  RwSentence *sentence;
  /* (nullable) */
  GtkTextBuffer *buffer;
} RwProseEditor;

static void
update (RwEditor *editor, const RwValue *value)
{
  RwProseEditor *self = (RwProseEditor *) editor;
  const char *text = value != NULL ? value->text : "";
  /* A label would show that many lines of each paragraph. */
  g_autofree char *line = g_strdelimit (g_strdup (text), "\r\n", ' ');
  GtkLabel *label = rw_sentence_get_label (self->sentence);

  if (!g_str_equal (line, gtk_label_get_text (label)))
    gtk_label_set_text (label, line);
  if (rw_sentence_get_input (self->sentence) != NULL)
    gtk_text_buffer_set_text (self->buffer, text, -1);
}

static void
commit (RwEditor *editor)
{
  RwProseEditor *self = (RwProseEditor *) editor;
  const RwValue *value = rw_editor_get_value (editor);
  g_autofree char *text = NULL;

  if (rw_sentence_get_input (self->sentence) == NULL)
    return;

  g_object_get (self->buffer, "text", &text, NULL);
  if (g_str_equal (text, value != NULL ? value->text : ""))
    return;
  if (*text == '\0' && rw_editor_get_field (editor)->optional)
    rw_editor_submit (editor, NULL);
  else
    rw_editor_submit_text (editor, text);
}

static GtkWidget *
create_input (gpointer data)
{
  RwProseEditor *self = data;
  GtkWidget *view =
      g_object_new (RW_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, NULL);

  self->buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));
  gtk_text_buffer_set_enable_undo (self->buffer, FALSE);
  rw_editor_commit_on_leaving (RW_EDITOR (self), view);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "hscrollbar-policy",
                       GTK_POLICY_NEVER, "height-request", 72, NULL);
}

static GtkWidget *
build (RwProseEditor *self, const RwField *field)
{
  self->sentence = rw_sentence_new (create_input, self);
  g_object_set (rw_sentence_get_label (self->sentence), "lines", N_LINES, "ellipsize",
                PANGO_ELLIPSIZE_END, NULL);
  g_signal_connect_swapped (self->sentence, "edit", G_CALLBACK (rw_editor_reset), self);
  return GTK_WIDGET (self->sentence);
}

RW_DEFINE_EDITOR (RwProseEditor, rw_prose_editor,
                  (editor_class->commit = commit, editor_class->wide = TRUE))
