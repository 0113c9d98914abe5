/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/rw-split.h"

#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-widgets.h"
#include "model/rw-types.h"

/* The handle is a line of one pixel, with this much on each side to take hold of. */
#define GRIP 3

struct _RwSplit
{
  GtkWidget parent_instance;

  GtkWidget *start;
  GtkWidget *end;
  GtkWidget *handle;
  GtkPositionType side;
  int size;
  int content_size;
  gboolean pinned;
  gboolean folded;
  gboolean overlaid;
  /* The pane's size as it was last laid out, and as a drag found it. */
  int shown_size;
  int dragged_size;
  guint fold_source;
};

G_DEFINE_FINAL_TYPE (RwSplit, rw_split, GTK_TYPE_WIDGET)

enum
{
  PROP_START = 1,
  PROP_END,
  PROP_SIDE,
  PROP_SIZE,
  PROP_CONTENT_SIZE,
  PROP_PINNED,
  PROP_REVEALED,
  PROP_FOLDED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static gboolean
pane_is_first (RwSplit *self)
{
  return self->side == GTK_POS_LEFT || self->side == GTK_POS_TOP;
}

static GtkOrientation
get_orientation (RwSplit *self)
{
  return self->side <= GTK_POS_RIGHT ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL;
}

/* Whether the pane lies at the left or at the top of the screen. */
static gboolean
pane_is_near (RwSplit *self)
{
  return pane_is_first (self)
         != (get_orientation (self) == GTK_ORIENTATION_HORIZONTAL
             && gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL);
}

static GtkWidget *
get_pane (RwSplit *self)
{
  return pane_is_first (self) ? self->start : self->end;
}

static GtkWidget *
get_content (RwSplit *self)
{
  return pane_is_first (self) ? self->end : self->start;
}

gboolean
rw_split_get_revealed (RwSplit *self)
{
  return self->folded ? self->overlaid : self->pinned;
}

gboolean
rw_split_get_folded (RwSplit *self)
{
  return self->folded;
}

static void
update (RwSplit *self)
{
  GtkWidget *pane = get_pane (self), *content = get_content (self);

  if (pane == NULL || content == NULL)
    return;

  gboolean shows = rw_split_get_revealed (self) || !gtk_widget_get_visible (content);
  gboolean across = get_orientation (self) == GTK_ORIENTATION_HORIZONTAL;

  gtk_widget_set_child_visible (content, TRUE);
  if (!shows && rw_holds_focus (pane))
    rw_focus_into (content);
  gtk_widget_set_child_visible (pane, shows);
  gtk_accessible_update_state (GTK_ACCESSIBLE (content), GTK_ACCESSIBLE_STATE_HIDDEN, FALSE, -1);
  gtk_accessible_update_state (GTK_ACCESSIBLE (pane), GTK_ACCESSIBLE_STATE_HIDDEN, !shows, -1);
  gtk_widget_set_child_visible (self->handle, shows && gtk_widget_get_visible (pane)
                                                  && gtk_widget_get_visible (content));
  rw_set_css_class (content, "overlaid", FALSE);
  rw_set_css_class (pane, "overlaid", self->folded && self->overlaid);
  rw_set_css_class (self->handle, "across", across);
  gtk_widget_set_cursor_from_name (self->handle, across ? "col-resize" : "row-resize");

  /* The last child is drawn on top, and picked first. */
  gtk_widget_insert_before (pane, GTK_WIDGET (self), self->handle);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_REVEALED]);
}

void
rw_split_set_revealed (RwSplit *self, gboolean revealed)
{
  if (rw_split_get_revealed (self) == revealed)
    return;

  if (self->folded)
    {
      self->overlaid = revealed;
      update (self);
    }
  else
    g_object_set (self, "pinned", revealed, NULL);
}

gboolean
rw_split_dismiss (RwSplit *self)
{
  gboolean overlaid = self->folded && self->overlaid;

  if (overlaid)
    rw_split_set_revealed (self, FALSE);
  return overlaid;
}

static int
get_least (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int least;

  gtk_widget_measure (child, orientation, for_size, &least, NULL, NULL, NULL);
  return least;
}

static int
get_length (RwSplit *self)
{
  return gtk_widget_get_size (GTK_WIDGET (self), get_orientation (self));
}

static gboolean
lacks_room (RwSplit *self)
{
  return get_length (self)
         < self->content_size + get_least (get_pane (self), get_orientation (self), -1);
}

static gboolean
fold_cb (gpointer data)
{
  RwSplit *self = data;

  self->fold_source = 0;
  self->folded = lacks_room (self);
  self->overlaid = FALSE;
  update (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FOLDED]);
  return G_SOURCE_REMOVE;
}

/* It can be of any size, so that a window can always shrink to where its panes fold. */
static void
rw_split_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                  int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = 0;
}

/* GTK places an open popover again as soon as a widget around it moves, by that widget's old
 * layout, and GTK 4.8 fails if that lies beyond the screen. So the child takes its size first. */
static void
resize_and_move (GtkWidget *child, const GtkAllocation *box)
{
  GtkAllocation resized;

  gtk_widget_get_allocation (child, &resized);
  resized =
      (GtkAllocation){ MIN (resized.x, box->x), MIN (resized.y, box->y), box->width, box->height };
  if (!gdk_rectangle_equal (&resized, box))
    gtk_widget_size_allocate (child, &resized, -1);
  gtk_widget_size_allocate (child, box, -1);
}

/* A child that needs more room than it has is cut off. */
static void
place (RwSplit *self, GtkWidget *child, int offset, int length)
{
  GtkAllocation box = { 0, 0, gtk_widget_get_width (GTK_WIDGET (self)),
                        gtk_widget_get_height (GTK_WIDGET (self)) };

  if (!gtk_widget_should_layout (child) || !gtk_widget_get_child_visible (child))
    return;

  if (!pane_is_near (self))
    offset = get_length (self) - offset - length;
  if (get_orientation (self) == GTK_ORIENTATION_HORIZONTAL)
    box = (GtkAllocation){ offset, 0, length, box.height };
  else
    box = (GtkAllocation){ 0, offset, box.width, length };

  box.width = MAX (box.width, get_least (child, GTK_ORIENTATION_HORIZONTAL, -1));
  box.height = MAX (box.height, get_least (child, GTK_ORIENTATION_VERTICAL, box.width));
  resize_and_move (child, &box);
}

static void
rw_split_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RwSplit *self = RW_SPLIT (widget);
  GtkWidget *pane = get_pane (self), *content = get_content (self);
  int length = get_length (self), least = get_least (pane, get_orientation (self), -1);
  gboolean beside = !self->folded && gtk_widget_get_child_visible (self->handle);

  self->shown_size = MAX (least, MIN (self->size, length - (beside ? self->content_size : 0)));
  place (self, pane, 0, gtk_widget_get_visible (content) ? self->shown_size : length);
  place (self, self->handle, self->shown_size - GRIP, 2 * GRIP + 1);
  place (self, content, beside ? self->shown_size + 1 : 0,
         beside ? MAX (length - self->shown_size - 1, 0) : length);

  /* Folding changes styles and the focus, which must not happen during a layout. */
  if (self->folded != lacks_room (self) && self->fold_source == 0)
    self->fold_source = g_idle_add_full (G_PRIORITY_HIGH, fold_cb, self, NULL);
}

static gboolean
rw_split_focus (GtkWidget *widget, GtkDirectionType direction)
{
  RwSplit *self = RW_SPLIT (widget);
  GtkWidget *child = gtk_widget_get_focus_child (widget);
  GtkWidget *first = direction == GTK_DIR_TAB_FORWARD ? self->start : self->end;
  GtkWidget *second = first == self->start ? self->end : self->start;

  if (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD)
    return child != NULL && gtk_widget_child_focus (child, direction);
  return (child != second && gtk_widget_get_mapped (first)
          && gtk_widget_child_focus (first, direction))
         || (gtk_widget_get_mapped (second) && gtk_widget_child_focus (second, direction));
}

static void
drag_begin_cb (RwSplit *self, double x, double y, GtkGesture *gesture)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  self->dragged_size = self->shown_size;
  gtk_gesture_set_state (gesture, picked == self->handle ? GTK_EVENT_SEQUENCE_CLAIMED
                                                         : GTK_EVENT_SEQUENCE_DENIED);
  if (picked != NULL && gtk_widget_is_ancestor (picked, get_content (self)))
    rw_split_dismiss (self);
}

static void
drag_update_cb (RwSplit *self, double dx, double dy)
{
  int by = (int) (get_orientation (self) == GTK_ORIENTATION_HORIZONTAL ? dx : dy);

  self->size = MAX (0, self->dragged_size + (pane_is_near (self) ? by : -by));
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
drag_end_cb (RwSplit *self)
{
  if (self->shown_size != self->dragged_size)
    g_object_set (self, "size", self->shown_size, NULL);
}

static void
set_child (RwSplit *self, GtkWidget **slot, GtkWidget *child)
{
  g_return_if_fail (*slot == NULL);

  *slot = child;
  gtk_widget_insert_before (child, GTK_WIDGET (self), self->handle);
  g_signal_connect_object (child, "notify::visible", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

static void
rw_split_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RwSplit *self = RW_SPLIT (object);

  if (id == PROP_START || id == PROP_END)
    set_child (self, id == PROP_START ? &self->start : &self->end, g_value_get_object (value));
  else if (id == PROP_SIDE)
    self->side = g_value_get_enum (value);
  else if (id == PROP_SIZE)
    self->size = g_value_get_int (value);
  else if (id == PROP_CONTENT_SIZE)
    self->content_size = g_value_get_int (value);
  else if (id == PROP_PINNED)
    self->pinned = g_value_get_boolean (value);
  else
    rw_split_set_revealed (self, g_value_get_boolean (value));
  update (self);
}

static void
rw_split_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RwSplit *self = RW_SPLIT (object);

  if (id == PROP_SIZE)
    g_value_set_int (value, self->size);
  else
    g_value_set_boolean (value, id == PROP_PINNED   ? self->pinned
                                : id == PROP_FOLDED ? self->folded
                                                    : rw_split_get_revealed (self));
}

static void
rw_split_dispose (GObject *object)
{
  RwSplit *self = RW_SPLIT (object);

  g_clear_handle_id (&self->fold_source, g_source_remove);
  g_clear_pointer (&self->start, gtk_widget_unparent);
  g_clear_pointer (&self->end, gtk_widget_unparent);
  g_clear_pointer (&self->handle, gtk_widget_unparent);

  G_OBJECT_CLASS (rw_split_parent_class)->dispose (object);
}

static void
rw_split_class_init (RwSplitClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags writable = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = rw_split_set_property;
  object_class->get_property = rw_split_get_property;
  object_class->dispose = rw_split_dispose;
  widget_class->measure = rw_split_measure;
  widget_class->size_allocate = rw_split_size_allocate;
  widget_class->focus = rw_split_focus;

  properties[PROP_START] = g_param_spec_object ("start", NULL, NULL, GTK_TYPE_WIDGET, writable);
  properties[PROP_END] = g_param_spec_object ("end", NULL, NULL, GTK_TYPE_WIDGET, writable);
  properties[PROP_SIDE] =
      g_param_spec_enum ("side", NULL, NULL, GTK_TYPE_POSITION_TYPE, GTK_POS_LEFT, writable);
  properties[PROP_SIZE] =
      g_param_spec_int ("size", NULL, NULL, 0, G_MAXINT, 0, writable | G_PARAM_READABLE);
  properties[PROP_CONTENT_SIZE] =
      g_param_spec_int ("content-size", NULL, NULL, 0, G_MAXINT, 0, writable);
  properties[PROP_PINNED] =
      g_param_spec_boolean ("pinned", NULL, NULL, TRUE, writable | G_PARAM_READABLE);
  properties[PROP_REVEALED] =
      g_param_spec_boolean ("revealed", NULL, NULL, TRUE, RW_PARAM_READWRITE);
  properties[PROP_FOLDED] = g_param_spec_boolean ("folded", NULL, NULL, FALSE, RW_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "split");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
rw_split_init (RwSplit *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->pinned = TRUE;
  self->handle = gtk_separator_new (GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_set_parent (self->handle, GTK_WIDGET (self));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);

  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (drag), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_end_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
}
