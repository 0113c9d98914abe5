/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/problems/rw-finding-list.h"
#include "app/widgets/rw-row-pool.h"
#include "app/widgets/rw-widgets.h"
#include <glib/gi18n.h>

/* The rest are in the list of all problems. */
#define MAX_FINDINGS 10

struct _RwFindingList
{
  GtkBox parent_instance;

  RwSession *session;
  GPtrArray *findings;
  RwRowPool *lines;
};

G_DEFINE_FINAL_TYPE (RwFindingList, rw_finding_list, GTK_TYPE_BOX)

static void
fix_cb (RwFindingList *self, GtkWidget *button)
{
  guint index;

  if (rw_row_pool_find (self->lines, button, &index))
    rw_session_fix (self->session, g_ptr_array_index (self->findings, index));
}

static GtkWidget *
create_line (gpointer self, guint index)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *message = rw_label_new (NULL, "caption");
  GtkWidget *fix =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Fix"), "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_set_hexpand (message, TRUE);
  gtk_widget_add_css_class (fix, "fix");
  g_signal_connect_swapped (fix, "clicked", G_CALLBACK (fix_cb), self);
  gtk_box_append (GTK_BOX (line), gtk_image_new ());
  gtk_box_append (GTK_BOX (line), message);
  gtk_box_append (GTK_BOX (line), fix);
  gtk_box_append (self, line);
  return line;
}

static void
bind_line (GtkWidget *line, RwFinding *finding)
{
  GtkWidget *icon = gtk_widget_get_first_child (line);
  GtkWidget *message = gtk_widget_get_next_sibling (icon);
  GtkWidget *fix = gtk_widget_get_next_sibling (message);

  rw_severity_show (GTK_IMAGE (icon), rw_finding_get_severity (finding));
  gtk_label_set_text (GTK_LABEL (message), rw_finding_get_message (finding));
  rw_set_tooltip (fix, rw_finding_get_fix_label (finding));
  gtk_widget_set_visible (fix, rw_finding_get_fix_label (finding) != NULL);
}

static void
rw_finding_list_finalize (GObject *object)
{
  RwFindingList *self = RW_FINDING_LIST (object);

  g_object_unref (self->session);
  g_ptr_array_unref (self->findings);

  G_OBJECT_CLASS (rw_finding_list_parent_class)->finalize (object);
}

static void
rw_finding_list_class_init (RwFindingListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_finding_list_finalize;
}

static void
rw_finding_list_init (RwFindingList *self)
{
  self->findings = g_ptr_array_new_with_free_func (g_object_unref);
  self->lines = rw_row_pool_new (self, create_line);
}

RwFindingList *
rw_finding_list_new (RwSession *session)
{
  RwFindingList *self = g_object_new (RW_TYPE_FINDING_LIST, "orientation", GTK_ORIENTATION_VERTICAL,
                                      "spacing", 4, "visible", FALSE, NULL);

  self->session = g_object_ref (session);
  return self;
}

gboolean
rw_finding_list_set_findings (RwFindingList *self, GPtrArray *findings)
{
  guint length = MIN (findings->len, MAX_FINDINGS);
  gboolean hid_focus = rw_row_pool_set_length (self->lines, length);

  g_ptr_array_set_size (self->findings, 0);
  for (guint i = 0; i < length; i++)
    {
      g_ptr_array_add (self->findings, g_object_ref (g_ptr_array_index (findings, i)));
      bind_line (rw_row_pool_get (self->lines, i), g_ptr_array_index (findings, i));
    }
  gtk_widget_set_visible (GTK_WIDGET (self), length > 0);
  return hid_focus;
}
