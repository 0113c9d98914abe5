/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/text/rw-find-bar.h"

#include "app/widgets/rw-source-view.h"
#include "app/widgets/rw-widgets.h"
#include <glib/gi18n.h>

struct _RwFindBar
{
  GtkBox parent_instance;

  GtkEditable *entry;
  GtkLabel *count;

  GtkTextView *view;
  GtkSourceSearchContext *search;
};

G_DEFINE_FINAL_TYPE (RwFindBar, rw_find_bar, GTK_TYPE_BOX)

static void
update_count (RwFindBar *self)
{
  int count = gtk_source_search_context_get_occurrences_count (self->search);
  gboolean searching = *gtk_editable_get_text (self->entry) != '\0' && count >= 0;
  g_autofree char *text =
      g_strdup_printf (ngettext ("%d match", "%d matches", MAX (count, 0)), count);

  gtk_label_set_text (self->count, searching ? text : "");
  rw_set_css_class (self->entry, "error", searching && count == 0);
}

/* Goes on from the selection, or with a @step of 0 starts again at it. */
static void
find (RwFindBar *self, int step)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);
  const char *text = gtk_editable_get_text (self->entry);
  GtkTextIter start, end, from;

  gtk_source_search_settings_set_search_text (gtk_source_search_context_get_settings (self->search),
                                              *text != '\0' ? text : NULL);
  gtk_text_buffer_get_selection_bounds (buffer, &start, &end);
  from = step > 0 ? end : start;
  if (step < 0 ? gtk_source_search_context_backward (self->search, &from, &start, &end, NULL)
               : gtk_source_search_context_forward (self->search, &from, &start, &end, NULL))
    {
      gtk_text_buffer_select_range (buffer, &start, &end);
      rw_source_view_scroll_to_cursor (RW_SOURCE_VIEW (self->view));
    }
  update_count (self);
}

static void
changed_cb (RwFindBar *self)
{
  find (self, 0);
}

static void
next_cb (RwFindBar *self)
{
  find (self, 1);
}

static void
previous_cb (RwFindBar *self)
{
  find (self, -1);
}

static void
stop_cb (RwFindBar *self)
{
  gtk_editable_set_text (self->entry, "");
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
rw_find_bar_dispose (GObject *object)
{
  G_OBJECT_CLASS (rw_find_bar_parent_class)->dispose (object);
  g_clear_object (&RW_FIND_BAR (object)->search);
}

static void
rw_find_bar_class_init (RwFindBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rw_find_bar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "text/rw-find-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, RwFindBar, entry);
  gtk_widget_class_bind_template_child (widget_class, RwFindBar, count);
  gtk_widget_class_bind_template_callback (widget_class, changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, next_cb);
  gtk_widget_class_bind_template_callback (widget_class, previous_cb);
  gtk_widget_class_bind_template_callback (widget_class, stop_cb);
}

static void
rw_find_bar_init (RwFindBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

RwFindBar *
rw_find_bar_new (GtkTextView *view)
{
  RwFindBar *self = g_object_new (RW_TYPE_FIND_BAR, NULL);

  self->view = view;
  self->search =
      gtk_source_search_context_new (GTK_SOURCE_BUFFER (gtk_text_view_get_buffer (view)), NULL);
  gtk_source_search_settings_set_wrap_around (gtk_source_search_context_get_settings (self->search),
                                              TRUE);
  g_signal_connect_object (self->search, "notify::occurrences-count", G_CALLBACK (update_count),
                           self, G_CONNECT_SWAPPED);
  return self;
}
