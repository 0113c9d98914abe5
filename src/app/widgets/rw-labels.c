/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/rw-labels.h"

/* To find its least width, a label would otherwise put each letter on a line. */
#define LEAST_WRAP_CHARS 8

GtkWidget *
rw_label_new (const char *text, const char *css_class)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "width-chars", LEAST_WRAP_CHARS, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);
  return label;
}

GtkWidget *
rw_line_label_new (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "single-line-mode", TRUE, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);
  return label;
}

void
rw_label_show (gpointer label, const char *text)
{
  if (text != NULL && !g_str_equal (gtk_label_get_label (label), text))
    gtk_label_set_label (label, text);
  gtk_widget_set_visible (label, text != NULL);
}

static gboolean defer_link_cb (GtkWidget *label, const char *address);

static gboolean
follow_link_cb (gpointer label)
{
  g_autofree char *address = g_object_steal_data (label, "clicked-link");
  gboolean handled;

  if (address == NULL || !gtk_widget_get_mapped (label))
    return G_SOURCE_REMOVE;

  g_signal_handlers_block_by_func (label, defer_link_cb, NULL);
  g_signal_emit_by_name (label, "activate-link", address, &handled);
  g_signal_handlers_unblock_by_func (label, defer_link_cb, NULL);
  return G_SOURCE_REMOVE;
}

static gboolean
defer_link_cb (GtkWidget *label, const char *address)
{
  g_object_set_data_full (G_OBJECT (label), "clicked-link", g_strdup (address), g_free);
  g_idle_add_full (G_PRIORITY_HIGH, follow_link_cb, g_object_ref (label), g_object_unref);
  return TRUE;
}

void
rw_label_defer_links (GtkWidget *label)
{
  g_signal_connect (label, "activate-link", G_CALLBACK (defer_link_cb), NULL);
}
