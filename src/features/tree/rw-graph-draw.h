/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "features/tree/rw-graph-layout.h"
#include "features/tree/rw-graph-paths.h"
#include "map/rw-text.h"

/* Colours are 0xRRGGBB. */

typedef struct
{
  RwPoint corner;
  double width;
  double height;
  double radius;
  guint32 fill;
  guint32 border;
  double border_width;
  gboolean dashed;
} RwGraphShape;

/* @start is the left end of the baseline or, with @at_end, its right end. */
typedef struct
{
  RwText line;
  RwPoint start;
  guint32 colour;
  gboolean at_end;
} RwGraphText;

/* What draws a graph: on the screen, into a picture, or as SVG. @target is the painter's own. */
typedef struct
{
  void (*shape) (gpointer target, const RwGraphShape *shape);
  /* Joins the points with rw_graph_get_curve(), and ends in an arrowhead. */
  void (*route) (gpointer target, const GArray *points, gboolean downward, guint32 colour,
                 double width);
  void (*text) (gpointer target, const RwGraphText *text);
  /* (nullable): draws the icon of @entity in a square, and returns whether it has one. With a @side
   * of 0 it only says that. */
  gboolean (*icon) (gpointer target, RwMod *mod, RwEntity *entity, RwPoint corner, double side);
} RwGraphPainter;

/* Its target is a cairo_t. */
extern const RwGraphPainter rw_graph_cairo_painter;

/**
 * RwGraphScene:
 * @lineage: (nullable): the selected node's
 * @edge: (nullable): the selected edge
 * @dimmed: (nullable): for each node, whether a filter leaves it out
 * @least: with @most, the corners of what is in view
 * @zoom: text that would be too small to read is left out
 */
typedef struct
{
  const RwGraphLayout *layout;
  const RwGraphLineage *lineage;
  const RwGraphEdge *edge;
  const guint8 *dimmed;
  RwPoint least;
  RwPoint most;
  double zoom;
  gboolean dark;
} RwGraphScene;

void rw_graph_draw (const RwGraphScene *scene, const RwGraphPainter *painter, gpointer target);
/* Draws what a drag would do: a link from @node to @point, or with @move, its box there. */
void rw_graph_draw_drag (const RwGraphScene *scene, const RwGraphNode *node, RwPoint point,
                         gboolean move, gboolean refused, const RwGraphPainter *painter,
                         gpointer target);

/* (transfer full): the names of @entities, with commas. */
char *rw_graph_join_titles (const GPtrArray *entities);
/* (nullable): a word or two for the gravest of @marks. */
const char *rw_graph_describe_marks (RwGraphMarks marks);
