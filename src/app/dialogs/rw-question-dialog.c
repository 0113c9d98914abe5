/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/dialogs/rw-question-dialog.h"
#include "app/widgets/rw-listing.h"
#include "app/widgets/rw-widgets.h"

struct _RwQuestionDialog
{
  RwDialog parent_instance;

  GtkBox *content;

  RwQuestion *question;
};

G_DEFINE_FINAL_TYPE (RwQuestionDialog, rw_question_dialog, RW_TYPE_DIALOG)

static void
rw_question_dialog_response (AdwMessageDialog *dialog, const char *response)
{
  rw_question_answer (RW_QUESTION_DIALOG (dialog)->question, response);
}

static void
rw_question_dialog_finalize (GObject *object)
{
  RwQuestionDialog *self = RW_QUESTION_DIALOG (object);

  g_object_unref (self->question);

  G_OBJECT_CLASS (rw_question_dialog_parent_class)->finalize (object);
}

static void
rw_question_dialog_class_init (RwQuestionDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rw_question_dialog_finalize;
  ADW_MESSAGE_DIALOG_CLASS (klass)->response = rw_question_dialog_response;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RW_UI_PATH "dialogs/rw-question-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RwQuestionDialog, content);
}

static void
rw_question_dialog_init (RwQuestionDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Enter gives the suggested answer, and so never a destructive one. */
static void
add_responses (AdwMessageDialog *dialog, GArray *answers)
{
  static const AdwResponseAppearance appearances[] = {
    [RW_ANSWER_PLAIN] = ADW_RESPONSE_DEFAULT,
    [RW_ANSWER_SUGGESTED] = ADW_RESPONSE_SUGGESTED,
    [RW_ANSWER_DESTRUCTIVE] = ADW_RESPONSE_DESTRUCTIVE,
  };

  for (guint i = 0; i < answers->len; i++)
    {
      const RwAnswer *answer = &g_array_index (answers, RwAnswer, i);

      adw_message_dialog_add_response (dialog, answer->id, answer->label);
      adw_message_dialog_set_response_appearance (dialog, answer->id, appearances[answer->style]);
      if (i == 0 || answer->style == RW_ANSWER_SUGGESTED)
        adw_message_dialog_set_default_response (dialog, answer->id);
    }
}

RwQuestionDialog *
rw_question_dialog_new (RwQuestion *question)
{
  const char *body = rw_question_get_body (question);
  RwQuestionDialog *self =
      g_object_new (RW_TYPE_QUESTION_DIALOG, "heading", rw_question_get_heading (question), "body",
                    body != NULL ? body : "", NULL);

  self->question = g_object_ref (question);
  g_signal_connect_object (question, "answered", G_CALLBACK (gtk_window_close), self,
                           G_CONNECT_SWAPPED);
  add_responses (ADW_MESSAGE_DIALOG (self), rw_question_get_answers (question));
  if (rw_question_get_lines (question) != NULL)
    {
      RwListing *listing = g_object_new (RW_TYPE_LISTING, NULL);

      rw_listing_set_lines (listing, rw_question_get_lines (question));
      rw_question_dialog_add (self, GTK_WIDGET (listing));
    }
  return self;
}

void
rw_question_dialog_add (RwQuestionDialog *self, GtkWidget *widget)
{
  gtk_box_append (self->content, widget);
  gtk_widget_set_visible (GTK_WIDGET (self->content), TRUE);
}

void
rw_ask (gpointer parent, RwQuestion *question)
{
  rw_present_dialog (rw_question_dialog_new (question), parent);
  g_object_unref (question);
}

void
rw_show_error (gpointer parent, const char *heading, const GError *error)
{
  rw_ask (parent, rw_question_new_notice (heading, error->message));
}
