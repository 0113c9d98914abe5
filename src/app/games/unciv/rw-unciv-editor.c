/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/games/unciv/rw-unciv-editor.h"

#include "app/games/unciv/rw-unciv-composer.h"
#include "app/games/unciv/rw-unciv-entry.h"
#include "app/games/unciv/rw-unciv-markup.h"
#include "app/inspector/rw-editor-private.h"
#include "app/inspector/rw-sentence.h"
#include "app/widgets/rw-buttons.h"
#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-labels.h"
#include "app/widgets/rw-layouts.h"
#include "app/widgets/rw-widgets.h"
#include <glib/gi18n.h>
#include <string.h>

struct _RwUncivEditor
{
  RwEditor parent_instance;

  RwSentence *sentence;
  /* (nullable): it is made when the sentence is first edited. */
  RwUncivEntry *entry;
  GtkLabel *problem;
  gboolean typing;
};

G_DEFINE_FINAL_TYPE (RwUncivEditor, rw_unciv_editor, RW_TYPE_EDITOR)

static RwMod *
get_mod (RwEditor *editor)
{
  return rw_session_get_mod (rw_editor_get_session (editor));
}

static RwUncivTarget
get_holder (RwEditor *editor)
{
  RwEntity *entity = rw_editor_get_entity (editor);

  return entity != NULL ? rw_unciv_target_of_holder (entity, rw_editor_get_field (editor))
                        : RW_UNCIV_TARGET_NONE;
}

static void
stop_typing (RwUncivEditor *self)
{
  self->typing = FALSE;
  if (self->problem != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->problem), FALSE);
}

static char *
mark_up (RwEditor *editor, const RwValue *value)
{
  RwEntity *entity = rw_editor_get_entity (editor);
  const RwValue *own =
      entity != NULL ? rw_entity_get_value (entity, rw_editor_get_path (editor)) : NULL;

  /* Only the entity's own value has references. */
  return rw_value_equal (own, value) ? rw_unciv_mark_up_sentence (get_mod (editor), entity, own)
                                     : rw_unciv_mark_up_sentence (get_mod (editor), NULL, value);
}

static gboolean
link_cb (RwEditor *editor, const char *address)
{
  char *name;
  guint64 kind = g_ascii_strtoull (address, &name, 10);

  rw_session_show_entity (rw_editor_get_session (editor),
                          rw_mod_lookup (get_mod (editor), (RwKindSet) 1 << kind, name + 1), NULL);
  return TRUE;
}

static void
rw_unciv_editor_update (RwEditor *editor, const RwValue *value)
{
  RwUncivEditor *self = RW_UNCIV_EDITOR (editor);
  g_autofree char *markup = value != NULL ? mark_up (editor, value) : g_strdup ("");
  GtkLabel *label = rw_sentence_get_label (self->sentence);

  stop_typing (self);
  if (!g_str_equal (markup, gtk_label_get_label (label)))
    gtk_label_set_markup (label, markup);
  if (rw_sentence_get_input (self->sentence) == NULL)
    return;

  rw_unciv_entry_set_holder (self->entry, get_holder (editor));
  rw_unciv_entry_set_text (self->entry, value != NULL ? value->text : "");
}

static void
rw_unciv_editor_commit (RwEditor *editor)
{
  RwUncivEditor *self = RW_UNCIV_EDITOR (editor);

  if (!self->typing)
    return;

  /* This also takes off the spaces, with which the game would not recognise a unique. */
  g_autofree char *lines = rw_unciv_entry_dup_lines (self->entry);

  stop_typing (self);
  rw_editor_submit_lines (editor, lines);
}

/* The form shows the findings on what has been committed. This shows them on what is being typed.
 */
static void
entry_changed_cb (RwUncivEditor *self)
{
  RwSeverity severity;
  const char *message = rw_unciv_entry_get_problem (self->entry, &severity);
  g_autofree char *text = g_strstrip (g_strdup (rw_unciv_entry_get_text (self->entry)));

  self->typing = TRUE;
  rw_editor_set_draft (RW_EDITOR (self), text);
  rw_unciv_label_set_problem (self->problem, message, severity);
}

static void
composed_cb (RwUncivEditor *self, const char *text)
{
  rw_unciv_entry_set_text (self->entry, text);
  self->typing = TRUE;
  rw_unciv_editor_commit (RW_EDITOR (self));
}

static void
compose_cb (RwUncivEditor *self)
{
  RwEditor *editor = RW_EDITOR (self);
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));

  /* A list keeps a new item that is still empty only while it has the focus. */
  gtk_widget_grab_focus (GTK_WIDGET (self->sentence));

  RwUncivComposer *composer = rw_unciv_composer_new (window, get_mod (editor), get_holder (editor),
                                                     rw_unciv_entry_get_text (self->entry));
  g_signal_connect_object (composer, "composed", G_CALLBACK (composed_cb), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (composer));
}

static gboolean
is_unique (RwUncivEditor *self)
{
  return g_str_equal (rw_editor_get_field (RW_EDITOR (self))->syntax, "unique");
}

static GtkWidget *
create_input (gpointer data)
{
  RwUncivEditor *self = data;
  const RwField *field = rw_editor_get_field (data);
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);

  self->entry = rw_unciv_entry_new (get_mod (data), is_unique (self) ? NULL : field->syntax,
                                    is_unique (self) ? _ ("Unique") : field->label);
  self->problem = GTK_LABEL (rw_label_new ("", "caption"));
  g_signal_connect_object (self->entry, "changed", G_CALLBACK (entry_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->entry, "done", G_CALLBACK (rw_editor_commit_soon), self,
                           G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (column), GTK_WIDGET (self->entry));
  gtk_box_append (GTK_BOX (column), GTK_WIDGET (self->problem));
  return column;
}

static void
rw_unciv_editor_constructed (GObject *object)
{
  RwUncivEditor *self = RW_UNCIV_EDITOR (object);
  GtkWidget *row = rw_line_box_new ();

  G_OBJECT_CLASS (rw_unciv_editor_parent_class)->constructed (object);

  self->sentence = rw_sentence_new (create_input, self);
  gtk_widget_set_hexpand (GTK_WIDGET (self->sentence), TRUE);
  g_signal_connect_swapped (self->sentence, "edit", G_CALLBACK (rw_editor_reset), self);
  g_signal_connect_swapped (rw_sentence_get_label (self->sentence), "activate-link",
                            G_CALLBACK (link_cb), self);
  gtk_box_append (GTK_BOX (row), GTK_WIDGET (self->sentence));
  adw_bin_set_child (ADW_BIN (self), row);
  rw_editor_set_wide (RW_EDITOR (self), is_unique (self));
  rw_set_css_class (self, "filter", !is_unique (self));

  if (is_unique (self))
    {
      GtkWidget *button = rw_small_button_new ("document-edit-symbolic");

      rw_name_button (button, _ ("Build From a Template"));
      gtk_widget_add_css_class (button, "on-hover");
      gtk_widget_set_focus_on_click (button, FALSE);
      g_signal_connect_object (button, "clicked", G_CALLBACK (compose_cb), self, G_CONNECT_SWAPPED);
      gtk_box_append (GTK_BOX (row), button);
    }
}

static gboolean
rw_unciv_editor_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (RW_UNCIV_EDITOR (widget)->sentence));
}

static void
rw_unciv_editor_class_init (RwUncivEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->constructed = rw_unciv_editor_constructed;
  GTK_WIDGET_CLASS (klass)->grab_focus = rw_unciv_editor_grab_focus;
  GTK_WIDGET_CLASS (klass)->focus = rw_focus_in_order;
  RW_EDITOR_CLASS (klass)->update = rw_unciv_editor_update;
  RW_EDITOR_CLASS (klass)->commit = rw_unciv_editor_commit;
}

static void
rw_unciv_editor_init (RwUncivEditor *self)
{
}
