/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/tree/rw-graph-canvas-private.h"
#include "app/widgets/rw-icons.h"
#include <math.h>

#define MIN_ZOOM 0.02
#define MAX_ZOOM 2.5

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE_WITH_CODE (RwGraphCanvas, rw_graph_canvas, GTK_TYPE_DRAWING_AREA,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

/* The view */

static RwPoint
get_size (RwGraphCanvas *self)
{
  return (RwPoint){ gtk_widget_get_width (GTK_WIDGET (self)),
                    gtk_widget_get_height (GTK_WIDGET (self)) };
}

static RwPoint
get_scroll (RwGraphCanvas *self)
{
  return (RwPoint){ round (gtk_adjustment_get_value (self->adjustments[0])),
                    round (gtk_adjustment_get_value (self->adjustments[1])) };
}

static void
scroll_to (RwGraphCanvas *self, RwPoint scroll)
{
  RwPoint size = get_size (self);

  gtk_adjustment_configure (self->adjustments[0], scroll.x, 0,
                            fmax (self->layout->width * self->scene.zoom, size.x), size.x / 10,
                            size.x * 0.9, size.x);
  gtk_adjustment_configure (self->adjustments[1], scroll.y, 0,
                            fmax (self->layout->height * self->scene.zoom, size.y), size.y / 10,
                            size.y * 0.9, size.y);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

RwPoint
rw_graph_canvas_to_layout (RwGraphCanvas *self, RwPoint point)
{
  RwPoint scroll = get_scroll (self);

  return (RwPoint){ (point.x + scroll.x) / self->scene.zoom,
                    (point.y + scroll.y) / self->scene.zoom };
}

void
rw_graph_canvas_zoom_at (RwGraphCanvas *self, double factor, RwPoint anchor)
{
  RwPoint fixed = rw_graph_canvas_to_layout (self, anchor);
  double zoom = CLAMP (self->scene.zoom * factor, MIN_ZOOM, MAX_ZOOM);

  self->scene.zoom = zoom;
  scroll_to (self, (RwPoint){ fixed.x * zoom - anchor.x, fixed.y * zoom - anchor.y });
}

void
rw_graph_canvas_zoom_by (RwGraphCanvas *self, double factor)
{
  RwPoint size = get_size (self);

  rw_graph_canvas_zoom_at (self, factor, (RwPoint){ size.x / 2, size.y / 2 });
}

void
rw_graph_canvas_zoom_to_fit (RwGraphCanvas *self)
{
  RwPoint size = get_size (self);
  double zoom = fmin (size.x / self->layout->width, size.y / self->layout->height);

  rw_graph_canvas_zoom_by (self, fmin (zoom, 1) / self->scene.zoom);
}

/* Centres a box along one axis, unless it is wholly in view. */
static double
bring_into_view (double scroll, double view, double start, double length)
{
  return start >= scroll && start + length <= scroll + view ? scroll : start + (length - view) / 2;
}

/* Shows the selection or, without one, where the chain starts. */
static void
reveal (RwGraphCanvas *self)
{
  RwPoint size = get_size (self), scroll = get_scroll (self);
  double zoom = self->scene.zoom;

  self->must_reveal = size.x == 0;
  if (self->must_reveal || self->graph->nodes->len == 0)
    return;

  RwPoint box = self->layout->boxes[self->lineage != NULL ? self->lineage->node->index : 0];
  if (self->lineage == NULL && box.x > RW_GRAPH_COLUMN_PITCH)
    return;

  scroll_to (
      self,
      (RwPoint){ bring_into_view (scroll.x, size.x, box.x * zoom, RW_GRAPH_BOX_WIDTH * zoom),
                 bring_into_view (scroll.y, size.y, box.y * zoom, RW_GRAPH_BOX_HEIGHT * zoom) });
}

/* Drawing */

static gboolean
paint_icon (gpointer cr, RwMod *mod, RwEntity *entity, RwPoint corner, double side)
{
  cairo_surface_t *icon = rw_entity_get_icon_surface (entity, mod);

  if (icon == NULL || side == 0)
    return icon != NULL;

  double zoom = side / cairo_image_surface_get_width (icon);
  cairo_save (cr);
  cairo_translate (cr, corner.x, corner.y);
  cairo_scale (cr, zoom, zoom);
  cairo_set_source_surface (cr, icon, 0, 0);
  cairo_paint (cr);
  cairo_restore (cr);
  return TRUE;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  RwGraphCanvas *self = RW_GRAPH_CANVAS (area);
  RwGraphPainter painter = rw_graph_cairo_painter;

  painter.icon = paint_icon;
  self->scene.dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  self->scene.least = rw_graph_canvas_to_layout (self, (RwPoint){ 0, 0 });
  self->scene.most = rw_graph_canvas_to_layout (self, (RwPoint){ width, height });

  cairo_scale (cr, self->scene.zoom, self->scene.zoom);
  cairo_translate (cr, -self->scene.least.x, -self->scene.least.y);
  rw_graph_draw (&self->scene, &painter, cr);
  rw_graph_canvas_draw_drag (self, &painter, cr);
}

/* The graph and the selection */

void
rw_graph_canvas_set_selection (RwGraphCanvas *self, const RwGraphNode *node,
                               const RwGraphEdge *edge)
{
  g_clear_pointer (&self->lineage, rw_graph_lineage_free);
  if (node != NULL)
    self->lineage = rw_graph_lineage_new (self->graph, node);
  self->scene.lineage = self->lineage;
  self->scene.edge = edge;

  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, changed_signal, 0);
  /* This may commit what is being typed, and so replace the graph. */
  if (node != NULL && gtk_widget_get_mapped (GTK_WIDGET (self))
      && node->entity != rw_session_get_selected (self->session))
    rw_session_select (self->session, node->entity);
}

void
rw_graph_canvas_select (RwGraphCanvas *self, const RwGraphNode *node)
{
  rw_graph_canvas_set_selection (self, node, NULL);
  if (node != NULL)
    reveal (self);
}

static void
apply_filter (RwGraphCanvas *self)
{
  const GPtrArray *nodes = self->graph->nodes;

  g_clear_pointer (&self->dimmed, g_free);
  if (*rw_kind_model_get_query (self->model) != '\0'
      && self->graph->kind == rw_kind_model_get_kind (self->model))
    self->dimmed = g_new0 (guint8, nodes->len);
  for (guint i = 0; self->dimmed != NULL && i < nodes->len; i++)
    {
      RwEntity *entity = ((RwGraphNode *) nodes->pdata[i])->entity;

      self->dimmed[i] =
          rw_entity_get_mod (entity) == NULL || !rw_kind_model_matches (self->model, entity);
    }
  self->scene.dimmed = self->dimmed;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Takes @graph. If a node was selected, the session's entity now is. */
static void
set_graph (RwGraphCanvas *self, RwGraph *graph)
{
  g_autoptr (RwGraph) old = g_steal_pointer (&self->graph);
  const RwGraphNode *node =
      self->lineage != NULL ? rw_graph_find (graph, rw_session_get_selected (self->session)) : NULL;

  rw_graph_canvas_end_drag (self);
  g_clear_pointer (&self->layout, rw_graph_layout_free);
  self->graph = graph;
  self->scene.layout = self->layout = rw_graph_layout_new (graph);
  self->revision = rw_mod_get_revision (graph->mod);
  apply_filter (self);

  scroll_to (self, old != NULL && old->kind == graph->kind ? get_scroll (self) : (RwPoint){ 0, 0 });
  rw_graph_canvas_set_selection (self, node, NULL);
}

static gboolean
have_same_marks (const RwGraph *a, const RwGraph *b)
{
  for (guint i = 0; a->nodes->len == b->nodes->len && i < a->nodes->len; i++)
    if (((RwGraphNode *) a->nodes->pdata[i])->marks != ((RwGraphNode *) b->nodes->pdata[i])->marks)
      return FALSE;
  return a->nodes->len == b->nodes->len;
}

/* Findings come in at any moment, and must not end a drag unless they change something. */
static void
refresh (RwGraphCanvas *self)
{
  const RwKind *kind = rw_kind_model_get_kind (self->model);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || !rw_graph_suits (kind))
    return;

  g_autoptr (RwGraph) graph = rw_graph_new (self->graph->mod, kind);
  if (kind != self->graph->kind || self->revision != rw_mod_get_revision (graph->mod)
      || !have_same_marks (graph, self->graph))
    set_graph (self, g_steal_pointer (&graph));
}

static void
follow_selection (RwGraphCanvas *self)
{
  const RwGraphNode *node = rw_graph_find (self->graph, rw_session_get_selected (self->session));

  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && node != NULL
      && (self->lineage == NULL || self->lineage->node != node))
    rw_graph_canvas_select (self, node);
}

void
rw_graph_canvas_set_model (RwGraphCanvas *self, RwKindModel *model)
{
  RwMod *mod = rw_session_get_mod (rw_kind_model_get_session (model));

  self->model = g_object_ref (model);
  self->session = rw_kind_model_get_session (model);
  g_signal_connect_object (rw_mod_get_findings (mod), "changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "kind-changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "notify::query", G_CALLBACK (apply_filter), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "notify::selected", G_CALLBACK (follow_selection), self,
                           G_CONNECT_SWAPPED);
  set_graph (self, rw_graph_new (mod, rw_kind_model_get_kind (model)));
}

const RwGraphScene *
rw_graph_canvas_get_scene (RwGraphCanvas *self)
{
  return &self->scene;
}

/* The widget */

static void
rw_graph_canvas_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (rw_graph_canvas_parent_class)->map (widget);
  refresh (RW_GRAPH_CANVAS (widget));
  follow_selection (RW_GRAPH_CANVAS (widget));
}

static void
rw_graph_canvas_resize (GtkDrawingArea *area, int width, int height)
{
  RwGraphCanvas *self = RW_GRAPH_CANVAS (area);

  scroll_to (self, get_scroll (self));
  if (self->must_reveal)
    reveal (self);
}

static void
set_adjustment (RwGraphCanvas *self, GtkOrientation orientation, GtkAdjustment *adjustment)
{
  if (adjustment == NULL)
    adjustment = gtk_adjustment_new (0, 0, 0, 0, 0, 0);

  g_object_ref_sink (adjustment);
  g_clear_object (&self->adjustments[orientation]);
  self->adjustments[orientation] = adjustment;
  g_signal_connect_object (adjustment, "value-changed", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
}

static void
rw_graph_canvas_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id <= PROP_VADJUSTMENT)
    set_adjustment (RW_GRAPH_CANVAS (object), id - PROP_HADJUSTMENT, g_value_get_object (value));
}

static void
rw_graph_canvas_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id <= PROP_VADJUSTMENT)
    g_value_set_object (value, RW_GRAPH_CANVAS (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
rw_graph_canvas_finalize (GObject *object)
{
  RwGraphCanvas *self = RW_GRAPH_CANVAS (object);

  g_clear_pointer (&self->lineage, rw_graph_lineage_free);
  g_clear_pointer (&self->layout, rw_graph_layout_free);
  g_clear_pointer (&self->graph, rw_graph_free);
  g_clear_object (&self->adjustments[0]);
  g_clear_object (&self->adjustments[1]);
  g_clear_object (&self->new_after);
  g_clear_object (&self->model);
  g_free (self->dimmed);
  G_OBJECT_CLASS (rw_graph_canvas_parent_class)->finalize (object);
}

static void
rw_graph_canvas_class_init (RwGraphCanvasClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = rw_graph_canvas_set_property;
  object_class->get_property = rw_graph_canvas_get_property;
  object_class->finalize = rw_graph_canvas_finalize;
  GTK_WIDGET_CLASS (klass)->map = rw_graph_canvas_map;
  GTK_DRAWING_AREA_CLASS (klass)->resize = rw_graph_canvas_resize;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  changed_signal = g_signal_new ("changed", RW_TYPE_GRAPH_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
rw_graph_canvas_init (RwGraphCanvas *self)
{
  self->scene.zoom = 1;
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
  rw_graph_canvas_init_input (self);
}
