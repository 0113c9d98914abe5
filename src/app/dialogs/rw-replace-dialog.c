/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/dialogs/rw-replace-dialog.h"
#include "app/widgets/rw-item-row.h"
#include "app/widgets/rw-widgets.h"
#include "features/search/rw-search.h"
#include <glib/gi18n.h>

#define MAX_ROWS 100
#define TYPING_DELAY_MS 200

G_DECLARE_FINAL_TYPE (RwReplaceDialog, rw_replace_dialog, RW, REPLACE_DIALOG, AdwWindow)

struct _RwReplaceDialog
{
  AdwWindow parent_instance;

  GtkEditable *find;
  GtkEditable *replacement;
  GtkCheckButton *match_case;
  GtkCheckButton *whole_words;
  GtkWidget *apply;
  GtkLabel *summary;
  GtkListBox *preview;
  RwSession *session;
  /* An item's id is the path of the value. */
  RwObjectList *items;
  guint timeout;
};

G_DEFINE_FINAL_TYPE (RwReplaceDialog, rw_replace_dialog, ADW_TYPE_WINDOW)

static GPtrArray *
make_plan (RwReplaceDialog *self)
{
  RwReplaceFlags flags =
      (gtk_check_button_get_active (self->match_case) ? RW_REPLACE_MATCH_CASE : 0)
      | (gtk_check_button_get_active (self->whole_words) ? RW_REPLACE_WHOLE_WORDS : 0);

  return rw_replace_plan (rw_session_get_mod (self->session), gtk_editable_get_text (self->find),
                          gtk_editable_get_text (self->replacement), flags);
}

static void
row_activated_cb (RwReplaceDialog *self, GtkListBoxRow *row)
{
  g_autoptr (RwItem) item = g_object_ref (rw_list_box_row_get_item (row));

  gtk_window_close (GTK_WINDOW (self));
  rw_session_show_entity (self->session, rw_item_get_entity (item), rw_item_get_id (item));
}

static RwItem *
create_item (const RwHit *hit)
{
  const RwKind *kind = rw_entity_get_kind (hit->entity);
  g_autofree char *name = rw_entity_dup_title (hit->entity);
  g_autofree char *title = g_strdup_printf ("%s → %s", hit->text, hit->replaced);
  g_autofree char *place = g_strjoin (" · ", kind->singular, name,
                                      rw_field_find_path (kind->record, hit->path)->label, NULL);
  RwItem *item = rw_item_new (hit->path, hit->entity, title, NULL);

  g_object_set (item, "subtitle", place, "wraps", TRUE, NULL);
  return item;
}

static void
show_preview (gpointer data)
{
  RwReplaceDialog *self = data;
  g_autoptr (GPtrArray) plan = make_plan (self);
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *summary = g_strdup_printf (
      ngettext ("%u value would change. References follow the names that they mean.",
                "%u values would change. References follow the names that they mean.", plan->len),
      plan->len);

  self->timeout = 0;
  for (guint i = 0; i < MIN (plan->len, MAX_ROWS); i++)
    g_ptr_array_add (items, create_item (g_ptr_array_index (plan, i)));
  rw_object_list_set (self->items, items);
  gtk_label_set_text (self->summary, summary);
  gtk_widget_set_visible (GTK_WIDGET (self->preview), plan->len > 0);
  gtk_widget_set_sensitive (self->apply, plan->len > 0);
}

static void
queue_preview (RwReplaceDialog *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->timeout = g_timeout_add_once (TYPING_DELAY_MS, show_preview, self);
}

static gboolean
replace (RwEdit *edit, gpointer plan, GError **error)
{
  return rw_edit_apply_replacements (edit, plan, error);
}

static void
apply_cb (RwReplaceDialog *self)
{
  g_autoptr (GPtrArray) plan = make_plan (self);

  gtk_window_close (GTK_WINDOW (self));
  if (rw_session_edit (self->session, _ ("Replace All"), replace, plan))
    rw_session_announce_edit (
        self->session, ngettext ("Changed %u value", "Changed %u values", plan->len), plan->len);
}

static void
mapped_cb (RwReplaceDialog *self)
{
  show_preview (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->find));
}

static void
rw_replace_dialog_finalize (GObject *object)
{
  RwReplaceDialog *self = RW_REPLACE_DIALOG (object);

  g_object_unref (self->items);
  g_object_unref (self->session);

  G_OBJECT_CLASS (rw_replace_dialog_parent_class)->finalize (object);
}

static void
rw_replace_dialog_class_init (RwReplaceDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rw_replace_dialog_finalize;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RW_UI_PATH "dialogs/rw-replace-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RwReplaceDialog, find);
  gtk_widget_class_bind_template_child (widget_class, RwReplaceDialog, replacement);
  gtk_widget_class_bind_template_child (widget_class, RwReplaceDialog, match_case);
  gtk_widget_class_bind_template_child (widget_class, RwReplaceDialog, whole_words);
  gtk_widget_class_bind_template_child (widget_class, RwReplaceDialog, apply);
  gtk_widget_class_bind_template_child (widget_class, RwReplaceDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, RwReplaceDialog, preview);
  gtk_widget_class_bind_template_callback (widget_class, queue_preview);
  gtk_widget_class_bind_template_callback (widget_class, apply_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
}

static void
rw_replace_dialog_init (RwReplaceDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->items = rw_list_box_bind_items (self->preview, 0);
  g_signal_connect_after (self, "map", G_CALLBACK (mapped_cb), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (queue_preview), NULL);
}

GtkWindow *
rw_replace_dialog_new (RwSession *session)
{
  RwReplaceDialog *self = g_object_new (rw_replace_dialog_get_type (), NULL);

  self->session = g_object_ref (session);
  return GTK_WINDOW (self);
}
