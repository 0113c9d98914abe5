/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/list/rw-filter-entry.h"

#include "app/widgets/rw-labels.h"
#include "app/widgets/rw-widgets.h"

struct _RwFilterEntry
{
  GtkBox parent_instance;

  GtkEditable *entry;
  GtkWidget *error;
  RwKindModel *model;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (RwFilterEntry, rw_filter_entry, GTK_TYPE_BOX)

void
rw_filter_entry_flush (RwFilterEntry *self)
{
  const char *text = gtk_editable_get_text (self->entry);

  if (!self->updating && !g_str_equal (text, rw_kind_model_get_query (self->model)))
    g_object_set (self->model, "query", text, NULL);
}

static void
activate_cb (RwFilterEntry *self)
{
  rw_filter_entry_flush (self);
  g_signal_emit_by_name (self, "activate");
}

static void
stop_cb (RwFilterEntry *self)
{
  rw_filter_entry_flush (self);
  g_signal_emit_by_name (self, "stopped");
}

static void
update (RwFilterEntry *self)
{
  const char *query = rw_kind_model_get_query (self->model);

  /* Setting the text empties the entry first, which it reports at once. */
  self->updating = TRUE;
  if (!g_str_equal (query, gtk_editable_get_text (self->entry)))
    gtk_editable_set_text (self->entry, query);
  self->updating = FALSE;
  rw_label_show (self->error, rw_kind_model_get_error (self->model));
  rw_set_css_class (self->entry, "error", rw_kind_model_get_error (self->model) != NULL);
}

static void
rw_filter_entry_finalize (GObject *object)
{
  g_clear_object (&RW_FILTER_ENTRY (object)->model);

  G_OBJECT_CLASS (rw_filter_entry_parent_class)->finalize (object);
}

static void
rw_filter_entry_class_init (RwFilterEntryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rw_filter_entry_finalize;
  g_signal_new ("activate", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("stopped", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "list/rw-filter-entry.ui");
  gtk_widget_class_bind_template_child (widget_class, RwFilterEntry, entry);
  gtk_widget_class_bind_template_child (widget_class, RwFilterEntry, error);
  gtk_widget_class_bind_template_callback (widget_class, rw_filter_entry_flush);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, stop_cb);
}

static void
rw_filter_entry_init (RwFilterEntry *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rw_filter_entry_set_model (RwFilterEntry *self, RwKindModel *model)
{
  self->model = g_object_ref (model);
  g_signal_connect_object (model, "notify::query", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "kind-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}
