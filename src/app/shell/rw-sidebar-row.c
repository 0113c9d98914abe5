/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/shell/rw-sidebar-row.h"

#include "app/widgets/rw-images.h"
#include "app/widgets/rw-labels.h"
#include "app/widgets/rw-widgets.h"

struct _RwSidebarRow
{
  GtkListBoxRow parent_instance;

  GtkWidget *title;
  GtkImage *problem;
  GtkWidget *count;
  GtkImage *icon;

  const char *id;
  const char *section;
  char *detail;
};

G_DEFINE_FINAL_TYPE (RwSidebarRow, rw_sidebar_row, GTK_TYPE_LIST_BOX_ROW)

const char *
rw_sidebar_row_get_id (RwSidebarRow *self)
{
  return self->id;
}

const char *
rw_sidebar_row_get_section (RwSidebarRow *self)
{
  return self->section;
}

const char *
rw_sidebar_row_get_detail (RwSidebarRow *self)
{
  return self->detail;
}

void
rw_sidebar_row_set_detail (RwSidebarRow *self, const char *detail)
{
  g_free (self->detail);
  self->detail = g_strdup (detail);
}

void
rw_sidebar_row_set_title (RwSidebarRow *self, const char *title)
{
  if (g_str_equal (title, gtk_label_get_text (GTK_LABEL (self->title))))
    return;

  rw_label_show (self->title, title);
  rw_set_accessible_name (self, title);
}

static void
update_icon (RwSidebarRow *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->icon), gtk_image_get_icon_name (self->icon) != NULL
                                                       && !gtk_widget_get_visible (self->count));
}

void
rw_sidebar_row_set_icon_name (RwSidebarRow *self, const char *icon_name)
{
  if (g_strcmp0 (icon_name, gtk_image_get_icon_name (self->icon)) != 0)
    gtk_image_set_from_icon_name (self->icon, icon_name);
  update_icon (self);
}

void
rw_sidebar_row_set_count (RwSidebarRow *self, guint count)
{
  g_autofree char *text = count > 0 ? g_strdup_printf ("%u", count) : NULL;

  rw_label_show (self->count, text);
  update_icon (self);
}

void
rw_sidebar_row_set_problem (RwSidebarRow *self, const char *problem, RwSeverity severity)
{
  if (problem != NULL
      && g_strcmp0 (gtk_image_get_icon_name (self->problem), rw_severity_get_icon_name (severity))
             != 0)
    rw_severity_show (self->problem, severity);
  gtk_widget_set_visible (GTK_WIDGET (self->problem), problem != NULL);
  rw_set_tooltip (self->problem, problem);
}

static void
rw_sidebar_row_finalize (GObject *object)
{
  g_free (RW_SIDEBAR_ROW (object)->detail);

  G_OBJECT_CLASS (rw_sidebar_row_parent_class)->finalize (object);
}

static void
rw_sidebar_row_class_init (RwSidebarRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rw_sidebar_row_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "shell/rw-sidebar-row.ui");
  gtk_widget_class_bind_template_child (widget_class, RwSidebarRow, title);
  gtk_widget_class_bind_template_child (widget_class, RwSidebarRow, problem);
  gtk_widget_class_bind_template_child (widget_class, RwSidebarRow, count);
  gtk_widget_class_bind_template_child (widget_class, RwSidebarRow, icon);
}

static void
rw_sidebar_row_init (RwSidebarRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

RwSidebarRow *
rw_sidebar_row_new (const char *id, const char *section)
{
  RwSidebarRow *self = g_object_new (RW_TYPE_SIDEBAR_ROW, "selectable", id != NULL, NULL);

  self->id = id;
  self->section = section;
  return self;
}
