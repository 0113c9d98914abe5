/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What all ways of laying out share, and finding what lies at a point. */

#include "features/tree/rw-graph-layout.h"
#include <math.h>

/* How many straight pieces stand for a curve when picking. */
#define N_PIECES 12

void
rw_graph_layout_add_point (RwGraphLayout *self, const RwGraphEdge *edge, double x, double y)
{
  RwPoint point = { x, y };

  g_array_append_val (self->routes->pdata[edge->index], point);
}

void
rw_graph_get_curve (RwPoint a, RwPoint b, gboolean downward, RwPoint controls[2])
{
  RwPoint middle = { (a.x + b.x) / 2, (a.y + b.y) / 2 };

  controls[0] = downward ? (RwPoint){ a.x, middle.y } : (RwPoint){ middle.x, a.y };
  controls[1] = downward ? (RwPoint){ b.x, middle.y } : (RwPoint){ middle.x, b.y };
}

static void
finish_route (RwGraphLayout *self, const RwGraphEdge *edge)
{
  RwPoint from = self->boxes[edge->from->index], to = self->boxes[edge->to->index];
  RwPoint start = { from.x + RW_GRAPH_BOX_WIDTH, from.y + RW_GRAPH_BOX_HEIGHT / 2 };

  if (self->downward)
    {
      rw_graph_layout_add_point (self, edge, from.x + RW_GRAPH_BOX_WIDTH / 2,
                                 from.y + RW_GRAPH_BOX_HEIGHT);
      rw_graph_layout_add_point (self, edge, to.x + RW_GRAPH_BOX_WIDTH / 2, to.y);
      return;
    }

  /* A link that runs backwards goes round, through the gap above its end. */
  if (to.x < start.x)
    {
      double lane = to.y - RW_GRAPH_ROW_GAP / 2;

      rw_graph_layout_add_point (self, edge, start.x + 14, start.y);
      rw_graph_layout_add_point (self, edge, start.x + 14, lane);
      rw_graph_layout_add_point (self, edge, to.x - 18, lane);
      rw_graph_layout_add_point (self, edge, to.x - 18, to.y + RW_GRAPH_BOX_HEIGHT / 2);
    }
  g_array_prepend_val (self->routes->pdata[edge->index], start);
  rw_graph_layout_add_point (self, edge, to.x, to.y + RW_GRAPH_BOX_HEIGHT / 2);
}

static void
band_clear (gpointer data)
{
  g_free (((RwGraphBand *) data)->title);
}

RwGraphLayout *
rw_graph_layout_new (const RwGraph *graph)
{
  RwGraphLayout *self = g_new0 (RwGraphLayout, 1);

  self->graph = graph;
  self->width = self->height = 2 * RW_GRAPH_MARGIN;
  self->boxes = g_new0 (RwPoint, graph->nodes->len);
  self->routes = g_ptr_array_new_full (graph->edges->len, (GDestroyNotify) g_array_unref);
  self->bands = g_array_new (FALSE, FALSE, sizeof (RwGraphBand));
  self->columns = g_array_new (FALSE, FALSE, sizeof (int));
  self->rows = g_array_new (FALSE, FALSE, sizeof (int));
  g_array_set_clear_func (self->bands, band_clear);
  for (guint i = 0; i < graph->edges->len; i++)
    g_ptr_array_add (self->routes, g_array_sized_new (FALSE, FALSE, sizeof (RwPoint), 4));

  self->pitch = (RwPoint){ RW_GRAPH_COLUMN_PITCH, RW_GRAPH_ROW_PITCH };
  if (graph->branches != NULL)
    rw_graph_layout_in_branches (self);
  else if (graph->has_cells)
    rw_graph_layout_in_cells (self);
  else
    rw_graph_layout_in_layers (self);

  for (guint i = 0; i < graph->edges->len; i++)
    finish_route (self, graph->edges->pdata[i]);
  for (guint i = 0; i < graph->nodes->len; i++)
    {
      self->width = MAX (self->width, self->boxes[i].x + RW_GRAPH_BOX_WIDTH + RW_GRAPH_MARGIN);
      self->height = MAX (self->height, self->boxes[i].y + RW_GRAPH_BOX_HEIGHT + RW_GRAPH_MARGIN);
    }
  return self;
}

void
rw_graph_layout_free (RwGraphLayout *self)
{
  g_free (self->boxes);
  g_ptr_array_unref (self->routes);
  g_array_unref (self->bands);
  g_array_unref (self->columns);
  g_array_unref (self->rows);
  g_free (self);
}

RwGraphNode *
rw_graph_layout_pick_node (const RwGraphLayout *self, RwPoint point)
{
  for (guint i = self->graph->nodes->len; i-- > 0;)
    {
      double x = point.x - self->boxes[i].x, y = point.y - self->boxes[i].y;

      if (x >= 0 && x <= RW_GRAPH_BOX_WIDTH && y >= 0 && y <= RW_GRAPH_BOX_HEIGHT)
        return self->graph->nodes->pdata[i];
    }
  return NULL;
}

static double
measure_to_line (RwPoint point, RwPoint a, RwPoint b)
{
  double dx = b.x - a.x, dy = b.y - a.y;
  double along = ((point.x - a.x) * dx + (point.y - a.y) * dy) / MAX (dx * dx + dy * dy, 1e-9);

  along = CLAMP (along, 0, 1);
  return hypot (a.x + along * dx - point.x, a.y + along * dy - point.y);
}

static double
measure_to_curve (RwPoint point, RwPoint a, RwPoint b, gboolean downward)
{
  RwPoint previous = a;
  double least = G_MAXDOUBLE;

  for (int i = 1; i <= N_PIECES; i++)
    {
      double t = (double) i / N_PIECES;
      double along = 1.5 * t * (1 - t) + t * t * t, across = t * t * (3 - 2 * t);
      RwPoint next = { a.x + (b.x - a.x) * (downward ? across : along),
                       a.y + (b.y - a.y) * (downward ? along : across) };

      least = fmin (least, measure_to_line (point, previous, next));
      previous = next;
    }
  return least;
}

RwGraphEdge *
rw_graph_layout_pick_edge (const RwGraphLayout *self, RwPoint point, double reach)
{
  RwGraphEdge *nearest = NULL;

  for (guint i = 0; i < self->routes->len; i++)
    {
      const GArray *route = self->routes->pdata[i];

      for (guint j = 1; j < route->len; j++)
        {
          RwPoint a = g_array_index (route, RwPoint, j - 1);
          RwPoint b = g_array_index (route, RwPoint, j);

          if (point.x < MIN (a.x, b.x) - reach || point.x > MAX (a.x, b.x) + reach)
            continue;

          double distance = measure_to_curve (point, a, b, self->downward);
          if (distance < reach)
            {
              reach = distance;
              nearest = self->graph->edges->pdata[i];
            }
        }
    }
  return nearest;
}

RwGraphNode *
rw_graph_layout_find_neighbour (const RwGraphLayout *self, const RwGraphNode *node, int dx, int dy)
{
  RwGraphNode *nearest = NULL;
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < self->graph->nodes->len; i++)
    {
      double x = self->boxes[i].x - self->boxes[node->index].x;
      double y = self->boxes[i].y - self->boxes[node->index].y;
      /* Up and down keep to the column, and left and right go to the next one. */
      double distance = 100 * fabs (x) + fabs (y);

      if (x * dx + y * dy > 0 && distance < least)
        {
          least = distance;
          nearest = self->graph->nodes->pdata[i];
        }
    }
  return nearest;
}

RwGraphNode *
rw_graph_layout_find_before (const RwGraphLayout *self, RwPoint point)
{
  RwGraphNode *nearest = NULL;
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < self->graph->nodes->len; i++)
    {
      double x = point.x - self->boxes[i].x - RW_GRAPH_BOX_WIDTH;
      /* The nearest column comes first, and then the nearest row. */
      double distance = 100 * x + fabs (point.y - self->boxes[i].y - RW_GRAPH_BOX_HEIGHT / 2);

      if (x > 0 && distance < least)
        {
          least = distance;
          nearest = self->graph->nodes->pdata[i];
        }
    }
  return nearest;
}
