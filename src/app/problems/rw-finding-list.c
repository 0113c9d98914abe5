/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/problems/rw-finding-list.h"

#include "app/widgets/rw-buttons.h"
#include "app/widgets/rw-images.h"
#include "app/widgets/rw-labels.h"
#include "app/widgets/rw-row-pool.h"
#include "app/widgets/rw-widgets.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

/* The rest are in the list of all problems. */
#define MAX_FINDINGS 3

struct _RwFindingList
{
  GtkBox parent_instance;

  RwSession *session;
  GPtrArray *findings;
  RwRowPool *lines;
  GtkWidget *more;
};

G_DEFINE_FINAL_TYPE (RwFindingList, rw_finding_list, GTK_TYPE_BOX)

static void
fix_cb (RwFindingList *self, GtkWidget *button)
{
  guint index;

  if (rw_row_pool_find (self->lines, button, &index))
    rw_session_fix (self->session, self->findings->pdata[index]);
}

static void
show_cb (RwFindingList *self, GtkWidget *button)
{
  guint index;

  if (!rw_row_pool_find (self->lines, button, &index))
    return;

  g_autoptr (RwFinding) finding = g_object_ref (self->findings->pdata[index]);
  rw_session_show_finding (self->session, finding);
}

static GtkWidget *
create_line (gpointer data, guint index)
{
  RwFindingList *self = data;
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *message = rw_label_new (NULL, NULL);
  GtkWidget *show =
      g_object_new (GTK_TYPE_BUTTON, "child", content, "has-frame", FALSE, "hexpand", TRUE, NULL);
  GtkWidget *fix = rw_fix_button_new ();

  g_object_set (message, "lines", 3, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1,
                "hexpand", TRUE, NULL);
  g_signal_connect_swapped (show, "clicked", G_CALLBACK (show_cb), self);
  g_signal_connect_swapped (fix, "clicked", G_CALLBACK (fix_cb), self);
  gtk_box_append (GTK_BOX (content), gtk_image_new ());
  gtk_box_append (GTK_BOX (content), message);
  gtk_box_append (GTK_BOX (line), show);
  gtk_box_append (GTK_BOX (line), fix);
  gtk_widget_insert_before (line, GTK_WIDGET (self), self->more);
  return line;
}

static void
bind_line (GtkWidget *line, RwFinding *finding)
{
  GtkWidget *show = gtk_widget_get_first_child (line);
  GtkWidget *icon = gtk_widget_get_first_child (gtk_button_get_child (GTK_BUTTON (show)));

  rw_severity_show (GTK_IMAGE (icon), rw_finding_get_severity (finding));
  rw_label_show (gtk_widget_get_next_sibling (icon), rw_finding_get_message (finding));
  rw_set_accessible_name (show, rw_finding_get_message (finding));
  rw_fix_button_set_label (gtk_widget_get_last_child (line), rw_finding_get_fix_label (finding));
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
  self->more =
      g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "halign", GTK_ALIGN_START, "action-name",
                    "win.go", "action-target", g_variant_new_string ("problems"), NULL);
  gtk_box_append (GTK_BOX (self), self->more);
  gtk_widget_add_css_class (GTK_WIDGET (self), "findings");
}

RwFindingList *
rw_finding_list_new (RwSession *session)
{
  RwFindingList *self = g_object_new (RW_TYPE_FINDING_LIST, "orientation", GTK_ORIENTATION_VERTICAL,
                                      "visible", FALSE, NULL);

  self->session = g_object_ref (session);
  return self;
}

gboolean
rw_finding_list_set_findings (RwFindingList *self, GPtrArray *findings)
{
  guint length = MIN (findings->len, MAX_FINDINGS);
  gboolean hid_focus = rw_row_pool_set_length (self->lines, length);
  g_autofree char *rest = rw_words_describe_rest (findings->len - length);

  g_ptr_array_set_size (self->findings, 0);
  for (int severity = RW_SEVERITY_ERROR; severity >= RW_SEVERITY_NOTE; severity--)
    for (guint i = 0; i < findings->len && self->findings->len < length; i++)
      if ((int) rw_finding_get_severity (findings->pdata[i]) == severity)
        {
          bind_line (rw_row_pool_get (self->lines, self->findings->len), findings->pdata[i]);
          g_ptr_array_add (self->findings, g_object_ref (findings->pdata[i]));
        }

  if (findings->len > length)
    gtk_button_set_label (GTK_BUTTON (self->more), rest);
  gtk_widget_set_visible (self->more, findings->len > length);
  gtk_widget_set_visible (GTK_WIDGET (self), length > 0);
  return hid_focus;
}
