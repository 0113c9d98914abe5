/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/rw-item-row.h"
#include "app/widgets/rw-images.h"
#include "app/widgets/rw-widgets.h"

#define MAX_LINES 3

#define RW_TYPE_ITEM_ROW (rw_item_row_get_type ())
G_DECLARE_FINAL_TYPE (RwItemRow, rw_item_row, RW, ITEM_ROW, GtkListBoxRow)

struct _RwItemRow
{
  GtkListBoxRow parent_instance;

  GtkImage *picture;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkLabel *detail;
  GtkImage *severity;

  RwItem *item;
  int picture_size;
};

G_DEFINE_FINAL_TYPE (RwItemRow, rw_item_row, GTK_TYPE_LIST_BOX_ROW)

static void
rw_item_row_finalize (GObject *object)
{
  g_object_unref (RW_ITEM_ROW (object)->item);

  G_OBJECT_CLASS (rw_item_row_parent_class)->finalize (object);
}

static void
rw_item_row_class_init (RwItemRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rw_item_row_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "widgets/rw-item-row.ui");
  gtk_widget_class_bind_template_child (widget_class, RwItemRow, picture);
  gtk_widget_class_bind_template_child (widget_class, RwItemRow, title);
  gtk_widget_class_bind_template_child (widget_class, RwItemRow, subtitle);
  gtk_widget_class_bind_template_child (widget_class, RwItemRow, detail);
  gtk_widget_class_bind_template_child (widget_class, RwItemRow, severity);
}

static void
rw_item_row_init (RwItemRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
update (RwItemRow *self)
{
  const char *title = rw_item_get_title (self->item), *detail = rw_item_get_detail (self->item);
  g_autoptr (GdkPaintable) picture = NULL;
  g_autofree char *subtitle = NULL;
  g_autofree char *problem = NULL;
  gboolean wraps;
  int severity;

  g_object_get (self->item, "picture", &picture, "subtitle", &subtitle, "problem", &problem,
                "severity", &severity, "wraps", &wraps, NULL);
  g_object_set (self->picture, "paintable", picture, "visible", picture != NULL, NULL);
  /* A texture is scaled to the list's size, and anything drawn keeps its own. */
  if (picture != NULL)
    gtk_image_set_pixel_size (self->picture, GDK_IS_TEXTURE (picture)
                                                 ? self->picture_size
                                                 : gdk_paintable_get_intrinsic_width (picture));
  g_object_set (self->title, "label", title, "wrap", wraps, "lines", wraps ? MAX_LINES : -1, NULL);
  g_object_set (self->subtitle, "label", subtitle, "visible", subtitle != NULL, NULL);
  g_object_set (self->detail, "label", detail, "visible", detail != NULL, NULL);
  if (problem != NULL)
    rw_severity_show (self->severity, severity);
  gtk_widget_set_visible (GTK_WIDGET (self->severity), problem != NULL);
  rw_set_tooltip (self, problem != NULL ? problem : subtitle != NULL ? title : NULL);
  rw_set_accessible_name (self, title);
}

static GtkWidget *
create_row (gpointer item, gpointer picture_size)
{
  RwItemRow *self = g_object_new (RW_TYPE_ITEM_ROW, NULL);

  self->item = g_object_ref (item);
  self->picture_size = GPOINTER_TO_INT (picture_size);
  g_signal_connect_object (item, "notify", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}

RwObjectList *
rw_list_box_bind_items (GtkListBox *list, int picture_size)
{
  RwObjectList *items = rw_object_list_new (RW_TYPE_ITEM);

  gtk_list_box_bind_model (list, G_LIST_MODEL (items), create_row, GINT_TO_POINTER (picture_size),
                           NULL);
  return items;
}

RwItem *
rw_list_box_row_get_item (GtkListBoxRow *row)
{
  return row != NULL ? RW_ITEM_ROW (row)->item : NULL;
}
