/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/shell/rw-commands.h"
#include "app/tree/rw-graph-canvas-private.h"
#include "app/widgets/rw-menus.h"
#include "features/tree/rw-graph-edit.h"
#include <glib/gi18n.h>
#include <math.h>

/* In the widget's pixels. */
#define EDGE_REACH 6
#define DRAG_THRESHOLD 8
#define SCROLL_MARGIN 16

/* Edits */

typedef struct
{
  const RwGraph *graph;
  const RwGraphNode *node;
  const RwGraphNode *target;
  const RwGraphEdge *edge;
  int column;
  int row;
} Request;

static gboolean
apply_request (RwEdit *edit, gpointer data, GError **error)
{
  const Request *request = data;

  if (request->edge != NULL)
    return rw_graph_unlink (request->graph, edit, request->edge, error);
  if (request->target != NULL)
    return rw_graph_link (request->graph, edit, request->node, request->target, error);
  return rw_graph_move (request->graph, edit, request->node, request->column, request->row, error);
}

/* A new link or place may move boxes, so the view follows the one that it was for. */
static void
submit (RwGraphCanvas *self, const char *label, Request request, const RwGraphNode *followed)
{
  g_autofree char *name = g_strdup (rw_entity_get_name (followed->entity));

  request.graph = self->graph;
  if (!rw_session_edit (self->session, label, apply_request, &request))
    return;

  RwEntity *entity = rw_mod_lookup (self->graph->mod, self->graph->kind->bit, name);
  rw_graph_canvas_select (self, rw_graph_find (self->graph, entity));
}

static void
add_link (RwGraphCanvas *self, const RwGraphNode *from, const RwGraphNode *to)
{
  submit (self, _ ("Add Link"), (Request){ .node = from, .target = to }, to);
}

void
rw_graph_canvas_unlink (RwGraphCanvas *self, const RwGraphEdge *edge)
{
  submit (self, _ ("Remove Link"), (Request){ .edge = edge },
          self->lineage != NULL ? self->lineage->node : edge->to);
}

static void
move_to (RwGraphCanvas *self, const RwGraphNode *node, RwPoint point)
{
  Request request = { .node = node };
  RwPoint corner;

  if (rw_graph_layout_pick_cell (self->layout, point, &request.column, &request.row, &corner)
      && (request.column != node->column || request.row != node->row))
    submit (self, _ ("Move in Tree"), request, node);
}

/* The pointer */

static const RwGraphNode *
pick_node (RwGraphCanvas *self, RwPoint point)
{
  return rw_graph_layout_pick_node (self->layout, rw_graph_canvas_to_layout (self, point));
}

void
rw_graph_canvas_draw_drag (RwGraphCanvas *self, const RwGraphPainter *painter, cairo_t *cr)
{
  const RwGraphNode *node = self->drag.node;

  if (node == NULL || !self->drag.moving)
    return;

  RwPoint point = rw_graph_canvas_to_layout (self, self->drag.pointer);
  const RwGraphNode *target = pick_node (self, self->drag.pointer);
  int column, row;

  if (target == node)
    return;

  gboolean move =
      target == NULL && rw_graph_layout_pick_cell (self->layout, point, &column, &row, &point);
  gboolean refused = target != NULL && !rw_graph_check_link (self->graph, node, target, NULL);
  rw_graph_draw_drag (&self->scene, node, point, move, refused, painter, cr);
}

void
rw_graph_canvas_end_drag (RwGraphCanvas *self)
{
  if (self->drag.tick != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->drag.tick);
  self->drag = (RwGraphDrag){ 0 };
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
scroll_past (GtkAdjustment *adjustment, double position)
{
  double inside = fmax (SCROLL_MARGIN,
                        fmin (position, gtk_adjustment_get_page_size (adjustment) - SCROLL_MARGIN));

  gtk_adjustment_set_value (adjustment,
                            gtk_adjustment_get_value (adjustment) + (position - inside) / 3);
}

/* Dragging a box to the edge scrolls, so that it can reach what is out of view. */
static gboolean
scroll_towards_pointer (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  RwGraphCanvas *self = RW_GRAPH_CANVAS (widget);

  if (self->drag.moving)
    {
      scroll_past (self->adjustments[0], self->drag.pointer.x);
      scroll_past (self->adjustments[1], self->drag.pointer.y);
    }
  return G_SOURCE_CONTINUE;
}

static void
drag_begin_cb (RwGraphCanvas *self, double x, double y)
{
  rw_graph_canvas_end_drag (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));

  self->drag.start = self->drag.pointer = (RwPoint){ x, y };
  self->drag.scroll = (RwPoint){ gtk_adjustment_get_value (self->adjustments[0]),
                                 gtk_adjustment_get_value (self->adjustments[1]) };
  self->drag.node = pick_node (self, self->drag.start);
  self->drag.active = TRUE;
  if (self->drag.node != NULL)
    self->drag.tick =
        gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_towards_pointer, NULL, NULL);
}

static void
drag_update_cb (RwGraphCanvas *self, double dx, double dy)
{
  if (!self->drag.active)
    return;

  self->drag.pointer = (RwPoint){ self->drag.start.x + dx, self->drag.start.y + dy };
  self->drag.moving = self->drag.moving || hypot (dx, dy) > DRAG_THRESHOLD;
  if (self->drag.moving && self->drag.node == NULL)
    {
      gtk_adjustment_set_value (self->adjustments[0], self->drag.scroll.x - dx);
      gtk_adjustment_set_value (self->adjustments[1], self->drag.scroll.y - dy);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
drag_end_cb (RwGraphCanvas *self, double dx, double dy)
{
  drag_update_cb (self, dx, dy);

  RwGraphDrag drag = self->drag;
  RwPoint point = rw_graph_canvas_to_layout (self, drag.pointer);
  const RwGraphNode *target = pick_node (self, drag.pointer);

  rw_graph_canvas_end_drag (self);
  if (!drag.active || (drag.moving && drag.node == NULL))
    return;

  if (drag.node == NULL)
    rw_graph_canvas_set_selection (
        self, NULL, rw_graph_layout_pick_edge (self->layout, point, EDGE_REACH / self->scene.zoom));
  else if (!drag.moving || target == drag.node)
    rw_graph_canvas_set_selection (self, drag.node, NULL);
  else if (target != NULL)
    add_link (self, drag.node, target);
  else if (self->graph->has_cells)
    move_to (self, drag.node, point);
  else
    rw_graph_canvas_add_at (self, drag.pointer, drag.node);
}

static void
released_cb (RwGraphCanvas *self, int n_presses, double x, double y)
{
  const RwGraphNode *node = pick_node (self, (RwPoint){ x, y });

  if (n_presses == 2 && node != NULL)
    rw_session_show_entity (self->session, node->entity, "");
  else if (n_presses == 2)
    rw_graph_canvas_add_at (self, (RwPoint){ x, y }, NULL);
}

static void
right_click_cb (RwGraphCanvas *self, int n_presses, double x, double y)
{
  const RwGraphNode *node = pick_node (self, (RwPoint){ x, y });
  GtkWidget *anchor = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_BOX);

  if (node == NULL)
    return;

  rw_graph_canvas_set_selection (self, node, NULL);
  gtk_widget_translate_coordinates (GTK_WIDGET (self), anchor, x, y, &x, &y);
  rw_pop_up_menu (anchor, rw_get_menu ("entity_menu"), x, y);
}

static void
motion_cb (RwGraphCanvas *self, double x, double y)
{
  self->pointer = (RwPoint){ x, y };
}

static gboolean
scroll_cb (RwGraphCanvas *self, double dx, double dy, GtkEventController *controller)
{
  if (!(gtk_event_controller_get_current_event_state (controller) & GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;

  rw_graph_canvas_zoom_at (self, pow (RW_GRAPH_ZOOM_STEP, -CLAMP (dy, -1, 1)), self->pointer);
  return GDK_EVENT_STOP;
}

static gboolean
query_tooltip_cb (RwGraphCanvas *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const RwGraphNode *node = by_keyboard ? NULL : pick_node (self, (RwPoint){ x, y });

  if (node == NULL || self->drag.active)
    return FALSE;

  g_autofree char *unlocks = rw_graph_join_titles (node->unlocks);
  g_autofree char *text = *unlocks != '\0'
                              ? g_strdup_printf (_ ("%s\nUnlocks %s"), node->title, unlocks)
                              : g_strdup (node->title);

  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

/* Keys */

static void
step (RwGraphCanvas *self, int dx, int dy, gboolean carry)
{
  if (self->lineage == NULL)
    {
      rw_graph_canvas_select (self,
                              self->graph->nodes->len > 0 ? self->graph->nodes->pdata[0] : NULL);
      return;
    }

  const RwGraphNode *node = self->lineage->node;
  const RwGraphNode *next = rw_graph_layout_find_neighbour (self->layout, node, dx, dy);
  RwPoint box = self->layout->boxes[node->index];
  RwPoint point = { box.x + RW_GRAPH_BOX_WIDTH / 2, box.y + RW_GRAPH_BOX_HEIGHT / 2 };

  if (!carry && next != NULL)
    rw_graph_canvas_select (self, next);
  if (!carry)
    return;

  /* It jumps over cells that are taken. */
  do
    point = (RwPoint){ point.x + dx * self->layout->pitch.x, point.y + dy * self->layout->pitch.y };
  while (rw_graph_layout_pick_node (self->layout, point) != NULL);
  move_to (self, node, point);
}

static gboolean
key_pressed_cb (RwGraphCanvas *self, guint key, guint code, GdkModifierType state)
{
  int dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

  if (state & GDK_ALT_MASK)
    return GDK_EVENT_PROPAGATE;

  if (dx != 0 || dy != 0)
    step (self, dx, dy, (state & GDK_SHIFT_MASK) != 0);
  else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
    rw_graph_canvas_zoom_by (self, RW_GRAPH_ZOOM_STEP);
  else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
    rw_graph_canvas_zoom_by (self, 1 / RW_GRAPH_ZOOM_STEP);
  else if (key == GDK_KEY_0)
    rw_graph_canvas_zoom_to_fit (self);
  else if (key == GDK_KEY_1)
    rw_graph_canvas_zoom_by (self, 1 / self->scene.zoom);
  else if (key == GDK_KEY_Escape && self->drag.active)
    rw_graph_canvas_end_drag (self);
  else if (key == GDK_KEY_Escape && (self->lineage != NULL || self->scene.edge != NULL))
    rw_graph_canvas_select (self, NULL);
  else if ((key == GDK_KEY_Delete || key == GDK_KEY_BackSpace) && self->scene.edge != NULL)
    rw_graph_canvas_unlink (self, self->scene.edge);
  else if (key == GDK_KEY_Delete && self->lineage != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "mod.delete", NULL);
  else if ((key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) && self->lineage != NULL)
    rw_session_show_entity (self->session, self->lineage->node->entity, "");
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static gpointer
add_controller (RwGraphCanvas *self, gpointer controller, const char *signal, GCallback callback)
{
  g_signal_connect_swapped (controller, signal, callback, self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  return controller;
}

void
rw_graph_canvas_init_input (RwGraphCanvas *self)
{
  GtkGesture *drag =
      add_controller (self, gtk_gesture_drag_new (), "drag-begin", G_CALLBACK (drag_begin_cb));

  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_end_cb), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (rw_graph_canvas_end_drag), self);
  add_controller (self, gtk_gesture_click_new (), "released", G_CALLBACK (released_cb));
  add_controller (self, g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL),
                  "pressed", G_CALLBACK (right_click_cb));
  add_controller (self, gtk_event_controller_motion_new (), "motion", G_CALLBACK (motion_cb));
  add_controller (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL),
                  "scroll", G_CALLBACK (scroll_cb));
  add_controller (self, gtk_event_controller_key_new (), "key-pressed",
                  G_CALLBACK (key_pressed_cb));

  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  g_signal_connect (self, "query-tooltip", G_CALLBACK (query_tooltip_cb), NULL);
}
