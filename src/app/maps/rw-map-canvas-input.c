/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The canvas's pointer and keys. */

#include "app/maps/rw-map-canvas-private.h"
#include <math.h>

#define ZOOM_STEP 1.25
#define DRAG_THRESHOLD 4
/* A touchpad reports pixels, of which this many make one click of a wheel. */
#define PIXELS_TO_A_CLICK 40

static void
emit_stroke (RwMapCanvas *self, RwStrokePhase phase, RwCell cell)
{
  g_signal_emit_by_name (self, "stroke", phase, cell.x, cell.y);
}

static void
motion_cb (RwMapCanvas *self, double x, double y)
{
  /* A redraw repeats the last position, which must not undo a move that was made with the keys. */
  if (x == self->pointer_x && y == self->pointer_y)
    return;

  self->pointer_x = x;
  self->pointer_y = y;
  rw_map_canvas_hover (self, rw_map_canvas_pick (self, x, y));
}

static void
leave_cb (RwMapCanvas *self)
{
  self->pointer_x = self->pointer_y = -1;
  rw_map_canvas_hover (self, RW_NO_CELL);
}

static RwPoint
locate_drag (GtkGestureDrag *drag, double dx, double dy)
{
  RwPoint start = { 0, 0 };

  gtk_gesture_drag_get_start_point (drag, &start.x, &start.y);
  return (RwPoint){ start.x + dx, start.y + dy };
}

static void
drag_begin_cb (RwMapCanvas *self, double x, double y, GtkGestureDrag *drag)
{
  gboolean primary =
      gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (drag)) == GDK_BUTTON_PRIMARY;
  RwCell cell = rw_map_canvas_pick (self, x, y);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->last_offset_x = self->last_offset_y = 0;
  self->panned = FALSE;
  self->stroking = self->painting && primary && cell.x >= 0;
  if (self->stroking)
    emit_stroke (self, RW_STROKE_BEGIN, cell);
}

static void
drag_update_cb (RwMapCanvas *self, double dx, double dy, GtkGestureDrag *drag)
{
  if (self->stroking && self->scene != NULL)
    {
      RwPoint at = locate_drag (drag, dx, dy);

      emit_stroke (self,
                   rw_map_canvas_pick (self, at.x, at.y).x >= 0 ? RW_STROKE_MOVE
                                                                : RW_STROKE_MOVE_OUTSIDE,
                   rw_map_canvas_pick_nearest (self, at.x, at.y));
      return;
    }

  self->panned |= hypot (dx, dy) > DRAG_THRESHOLD;
  if (!self->panned)
    return;

  rw_map_canvas_pan (self, self->last_offset_x - dx, self->last_offset_y - dy);
  self->last_offset_x = dx;
  self->last_offset_y = dy;
}

static void
drag_end_cb (RwMapCanvas *self, double dx, double dy, GtkGestureDrag *drag)
{
  RwPoint at = locate_drag (drag, dx, dy);
  RwCell cell = rw_map_canvas_pick (self, at.x, at.y);

  if (self->stroking)
    emit_stroke (self, RW_STROKE_END, cell);
  else if (!self->panned && cell.x >= 0)
    {
      rw_map_canvas_select (self, cell);
      g_signal_emit_by_name (self, "selected");
    }
  self->stroking = FALSE;
}

static gboolean
scroll_cb (RwMapCanvas *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  double clicks = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL
                      ? dy
                      : dy / PIXELS_TO_A_CLICK;

  rw_map_canvas_zoom_at (self, pow (ZOOM_STEP, -clicks), self->pointer_x, self->pointer_y);
  return GDK_EVENT_STOP;
}

static void
pinch_begin_cb (RwMapCanvas *self)
{
  self->last_pinch = 1;
}

static void
pinch_cb (RwMapCanvas *self, double scale, GtkGesture *gesture)
{
  double x;
  double y;

  if (scale > 0 && gtk_gesture_get_bounding_box_center (gesture, &x, &y))
    {
      rw_map_canvas_zoom_at (self, scale / self->last_pinch, x, y);
      self->last_pinch = scale;
    }
}

static void
press_arrow (RwMapCanvas *self, int dx, int dy, GdkModifierType modifiers)
{
  const RwGrid *grid = rw_scene_get_grid (self->scene);
  int width = gtk_widget_get_width (GTK_WIDGET (self));
  int height = gtk_widget_get_height (GTK_WIDGET (self));
  RwCell cell;

  if (modifiers & GDK_SHIFT_MASK)
    {
      rw_map_canvas_pan (self, dx * width / 5.0, dy * height / 5.0);
      return;
    }

  if (rw_map_canvas_get_current (self, &cell))
    cell = (RwCell){ cell.x + dx, cell.y + dy };
  else
    cell = rw_map_canvas_pick (self, width / 2.0, height / 2.0);
  rw_map_canvas_select (
      self, (RwCell){ CLAMP (cell.x, 0, grid->width - 1), CLAMP (cell.y, 0, grid->height - 1) });
}

static void
press_space (RwMapCanvas *self)
{
  RwCell cell;

  if (self->stroking || !rw_map_canvas_get_current (self, &cell))
    return;

  if (self->painting)
    {
      emit_stroke (self, RW_STROKE_BEGIN, cell);
      emit_stroke (self, RW_STROKE_END, cell);
    }
  else
    {
      rw_map_canvas_select (self, cell);
      g_signal_emit_by_name (self, "selected");
    }
}

/* If there is no stroke or selection to cancel, the window handles Escape. */
static gboolean
press_escape (RwMapCanvas *self)
{
  gboolean used = self->stroking || self->selected.x >= 0 || self->marks != NULL
                  || !rw_cell_range_is_empty (self->frame) || self->ghost != NULL;

  self->stroking = FALSE;
  self->panned = TRUE;
  self->selected = RW_NO_CELL;
  rw_map_canvas_set_marks (self, NULL);
  emit_stroke (self, RW_STROKE_CANCEL, RW_NO_CELL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  rw_map_canvas_queue_pointed (self);
  return used;
}

static gboolean
key_pressed_cb (RwMapCanvas *self, guint key, guint code, GdkModifierType modifiers)
{
  if (self->scene == NULL || (modifiers & GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  switch (key)
    {
    case GDK_KEY_Left:
    case GDK_KEY_Right:
      press_arrow (self, key == GDK_KEY_Left ? -1 : 1, 0, modifiers);
      break;
    case GDK_KEY_Up:
    case GDK_KEY_Down:
      press_arrow (self, 0, key == GDK_KEY_Up ? -1 : 1, modifiers);
      break;
    case GDK_KEY_plus:
    case GDK_KEY_equal:
    case GDK_KEY_KP_Add:
      rw_map_canvas_zoom_by (self, G_SQRT2);
      break;
    case GDK_KEY_minus:
    case GDK_KEY_KP_Subtract:
      rw_map_canvas_zoom_by (self, 1 / G_SQRT2);
      break;
    case GDK_KEY_0:
    case GDK_KEY_KP_0:
    case GDK_KEY_Home:
      rw_map_canvas_fit (self);
      break;
    case GDK_KEY_space:
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
      press_space (self);
      break;
    case GDK_KEY_Escape:
      return press_escape (self);
    default:
      return GDK_EVENT_PROPAGATE;
    }
  return GDK_EVENT_STOP;
}

void
rw_map_canvas_add_controllers (RwMapCanvas *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (leave_cb), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (scroll_cb), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_end_cb), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (pinch_begin_cb), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (pinch_cb), self);

  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (pinch));
}
