/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/games/unciv/rw-unciv-editor.h"

#include "app/games/unciv/rw-unciv-composer.h"
#include "app/games/unciv/rw-unciv-entry.h"
#include "app/games/unciv/rw-unciv-markup.h"
#include "app/inspector/rw-editor-private.h"
#include "app/widgets/rw-widgets.h"
#include <glib/gi18n.h>

struct _RwUncivEditor
{
  RwEditor parent_instance;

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
  gtk_widget_set_visible (GTK_WIDGET (self->problem), FALSE);
}

static void
rw_unciv_editor_update (RwEditor *editor, const RwValue *value)
{
  RwUncivEditor *self = RW_UNCIV_EDITOR (editor);

  stop_typing (self);
  rw_unciv_entry_set_holder (self->entry, get_holder (editor));
  rw_unciv_entry_set_text (self->entry, value != NULL ? value->text : "");
}

static void
rw_unciv_editor_commit (RwEditor *editor)
{
  RwUncivEditor *self = RW_UNCIV_EDITOR (editor);

  if (!self->typing)
    return;

  /* The game does not recognise a unique that ends in a space. */
  g_autofree char *text = g_strstrip (g_strdup (rw_unciv_entry_get_text (self->entry)));

  stop_typing (self);
  rw_editor_submit (editor, text[0] != '\0' ? rw_value_new_text (text, -1) : NULL);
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
  RwUncivComposer *composer = rw_unciv_composer_new (window, get_mod (editor), get_holder (editor),
                                                     rw_unciv_entry_get_text (self->entry));

  /* A list keeps a new item that is still empty only while it has the focus. */
  gtk_widget_grab_focus (GTK_WIDGET (self));
  g_signal_connect_object (composer, "composed", G_CALLBACK (composed_cb), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (composer));
}

static void
rw_unciv_editor_constructed (GObject *object)
{
  RwUncivEditor *self = RW_UNCIV_EDITOR (object);
  const RwField *field = rw_editor_get_field (RW_EDITOR (self));
  gboolean is_unique = g_str_equal (field->syntax, "unique");
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 3);

  G_OBJECT_CLASS (rw_unciv_editor_parent_class)->constructed (object);

  self->entry = rw_unciv_entry_new (get_mod (RW_EDITOR (self)), is_unique ? NULL : field->syntax,
                                    is_unique ? _ ("Unique") : field->label);
  self->problem = GTK_LABEL (rw_label_new ("", "caption"));
  g_signal_connect_object (self->entry, "changed", G_CALLBACK (entry_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->entry, "done", G_CALLBACK (rw_editor_commit_soon), self,
                           G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (row), GTK_WIDGET (self->entry));

  if (is_unique)
    {
      GtkWidget *button =
          rw_icon_button_new ("document-edit-symbolic", _ ("Build From a Template"));

      gtk_widget_set_focus_on_click (button, FALSE);
      g_signal_connect_object (button, "clicked", G_CALLBACK (compose_cb), self, G_CONNECT_SWAPPED);
      gtk_box_append (GTK_BOX (row), button);
    }

  gtk_box_append (GTK_BOX (column), row);
  gtk_box_append (GTK_BOX (column), GTK_WIDGET (self->problem));
  adw_bin_set_child (ADW_BIN (self), column);
  stop_typing (self);
}

static gboolean
rw_unciv_editor_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (RW_UNCIV_EDITOR (widget)->entry));
}

static void
rw_unciv_editor_class_init (RwUncivEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->constructed = rw_unciv_editor_constructed;
  GTK_WIDGET_CLASS (klass)->grab_focus = rw_unciv_editor_grab_focus;
  RW_EDITOR_CLASS (klass)->wide = TRUE;
  RW_EDITOR_CLASS (klass)->update = rw_unciv_editor_update;
  RW_EDITOR_CLASS (klass)->commit = rw_unciv_editor_commit;
}

static void
rw_unciv_editor_init (RwUncivEditor *self)
{
}
