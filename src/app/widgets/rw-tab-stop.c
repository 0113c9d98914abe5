/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/rw-tab-stop.h"

struct _RwTabStop
{
  AdwBin parent_instance;

  /* (nullable): the row, or the lone button, from which Tab last left. */
  GtkWidget *last;
};

G_DEFINE_FINAL_TYPE (RwTabStop, rw_tab_stop, ADW_TYPE_BIN)

static gboolean
is_row (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  return GTK_IS_LIST_BOX (parent) || GTK_IS_LIST_VIEW (parent) || GTK_IS_FLOW_BOX (parent);
}

/* (nullable): the first row within @widget that can take the focus and has all of @flags. */
static GtkWidget *
find_row (GtkWidget *widget, GtkStateFlags flags)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_visible (widget))
    return NULL;
  if (is_row (widget))
    return gtk_widget_get_focusable (widget)
                   && (flags != 0 ? (gtk_widget_get_state_flags (widget) & flags) == flags
                                  : gtk_widget_get_child_visible (widget))
               ? widget
               : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_row (child, flags);
  return found;
}

static gboolean
rw_tab_stop_grab_focus (GtkWidget *widget)
{
  RwTabStop *self = RW_TAB_STOP (widget);
  GtkWidget *row = find_row (widget, GTK_STATE_FLAG_SELECTED);

  if (row == NULL)
    row = self->last != NULL && gtk_widget_get_mapped (self->last) ? self->last
                                                                   : find_row (widget, 0);
  if (row != NULL)
    return gtk_widget_grab_focus (row);
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (widget)), GTK_DIR_TAB_FORWARD);
}

static gboolean
move_within_row (GtkWidget *row, GtkDirectionType direction)
{
  GtkWidget *content = gtk_widget_get_first_child (row);

  if (direction == GTK_DIR_TAB_FORWARD)
    return content != NULL && gtk_widget_child_focus (content, direction);
  return !gtk_widget_is_focus (row)
         && (gtk_widget_child_focus (content, direction) || gtk_widget_grab_focus (row));
}

static gboolean
rw_tab_stop_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *current = gtk_widget_get_focus_child (widget);

  if (current == NULL)
    return rw_tab_stop_grab_focus (widget);
  if (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD)
    return gtk_widget_child_focus (current, direction);

  while (!is_row (current) && gtk_widget_get_focus_child (current) != NULL)
    current = gtk_widget_get_focus_child (current);

  /* The row that had the focus has gone, and the window looks for another place. */
  if (!is_row (current) && !gtk_widget_is_focus (current))
    return rw_tab_stop_grab_focus (widget);

  g_set_weak_pointer (&RW_TAB_STOP (widget)->last, current);
  return is_row (current) && move_within_row (current, direction);
}

static void
rw_tab_stop_dispose (GObject *object)
{
  g_clear_weak_pointer (&RW_TAB_STOP (object)->last);

  G_OBJECT_CLASS (rw_tab_stop_parent_class)->dispose (object);
}

static void
rw_tab_stop_class_init (RwTabStopClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rw_tab_stop_dispose;
  GTK_WIDGET_CLASS (klass)->grab_focus = rw_tab_stop_grab_focus;
  GTK_WIDGET_CLASS (klass)->focus = rw_tab_stop_focus;
}

static void
rw_tab_stop_init (RwTabStop *self)
{
}

GtkWidget *
rw_tab_stop_new (GtkWidget *child)
{
  return g_object_new (RW_TYPE_TAB_STOP, "child", child, NULL);
}
