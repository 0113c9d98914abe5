/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/tree/rw-graph-draw.h"
#include "map/rw-draw.h"
#include "map/rw-text.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

#define PADDING 9
#define LINE_PITCH 14
#define ICON_SIDE 38
#define SMALL_ICON_SIDE 21
#define LEAST_HEADING_WIDTH 38
/* Below these zooms, a box shows only its name, and then nothing. */
#define DETAIL_ZOOM 0.62
#define TEXT_ZOOM 0.18
#define OPAQUE 0xff000000

typedef struct
{
  guint32 ground, band, box, border, text, dim, faint, line;
  guint32 earlier, earlier_box, later, later_box, error, warning;
} Palette;

static const Palette light_palette = { .ground = 0xfafafa,
                                       .band = 0xefeff1,
                                       .box = 0xffffff,
                                       .border = 0xb8b8bd,
                                       .text = 0x202024,
                                       .dim = 0x5e5c64,
                                       .faint = 0xdcdce0,
                                       .line = 0x8d8c94,
                                       .earlier = 0x1c71d8,
                                       .earlier_box = 0xdcebfc,
                                       .later = 0x1b8553,
                                       .later_box = 0xdcf5e6,
                                       .error = 0xc01c28,
                                       .warning = 0x9c6e03 };
static const Palette dark_palette = { .ground = 0x242424,
                                      .band = 0x2c2c2f,
                                      .box = 0x38383b,
                                      .border = 0x62626a,
                                      .text = 0xffffff,
                                      .dim = 0xc0bfbc,
                                      .faint = 0x404045,
                                      .line = 0x8d8c94,
                                      .earlier = 0x78aeed,
                                      .earlier_box = 0x243d5c,
                                      .later = 0x6fd99a,
                                      .later_box = 0x22452f,
                                      .error = 0xff7b63,
                                      .warning = 0xf8e45c };

typedef struct
{
  const RwGraphScene *scene;
  const Palette *palette;
  const RwGraphPainter *painter;
  gpointer target;
} Drawing;

char *
rw_graph_join_titles (const GPtrArray *entities)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < entities->len; i++)
    {
      g_autofree char *title = rw_entity_dup_title (entities->pdata[i]);

      rw_words_append_item (text, title);
    }
  return g_string_free (text, FALSE);
}

const char *
rw_graph_describe_marks (RwGraphMarks marks)
{
  if (marks & RW_GRAPH_CYCLE)
    return _ ("In a cycle");
  if (marks & RW_GRAPH_COLLISION)
    return _ ("Shares its cell");
  return marks & RW_GRAPH_UNREACHABLE ? _ ("Unreachable") : NULL;
}

static gboolean
is_in_view (const RwGraphScene *scene, RwPoint least, RwPoint most)
{
  return most.x >= scene->least.x && least.x <= scene->most.x && most.y >= scene->least.y
         && least.y <= scene->most.y;
}

static void
draw_bands (const Drawing *self)
{
  const RwGraphScene *scene = self->scene;
  RwGraphShape shape = { scene->least, scene->most.x - scene->least.x,
                         scene->most.y - scene->least.y, .fill = self->palette->ground };

  self->painter->shape (self->target, &shape);
  shape.fill = self->palette->band;
  for (guint i = 1; i < scene->layout->bands->len; i += 2)
    {
      const RwGraphBand *band = &g_array_index (scene->layout->bands, RwGraphBand, i);

      shape.corner.x = MAX (band->x, scene->least.x);
      shape.width = MIN (band->x + band->width, scene->most.x) - shape.corner.x;
      if (shape.width > 0)
        self->painter->shape (self->target, &shape);
    }

  for (guint i = 0; i < scene->layout->bands->len; i++)
    {
      const RwGraphBand *band = &g_array_index (scene->layout->bands, RwGraphBand, i);
      /* A heading stays in view as long as its band does. */
      double x = MAX (band->x, scene->least.x) + RW_GRAPH_MARGIN;
      RwGraphText text = {
        .line = { band->title, CLAMP (12 / scene->zoom, 14, 28), .bold = TRUE,
                  .max_width = band->x + band->width - x },
        .start = { x, 28 },
        .colour = self->palette->dim,
      };

      if (text.line.max_width > LEAST_HEADING_WIDTH && x < scene->most.x)
        self->painter->text (self->target, &text);
    }
}

static RwGraphRelation
get_relation (const Drawing *self, const RwGraphNode *node)
{
  return self->scene->lineage != NULL ? self->scene->lineage->relations[node->index] : 0;
}

/* Highlighted edges are drawn in a second pass, over the others. */
static void
draw_edge (const Drawing *self, const RwGraphEdge *edge, gboolean second_pass)
{
  const GArray *route = self->scene->layout->routes->pdata[edge->index];
  RwGraphRelation relation = get_relation (self, edge->from) & get_relation (self, edge->to);
  gboolean selected = edge == self->scene->edge;
  RwPoint least = { G_MAXDOUBLE, G_MAXDOUBLE }, most = { 0, 0 };
  guint32 colour = self->scene->lineage != NULL ? self->palette->faint : self->palette->line;

  if (second_pass != (relation != 0 || selected || edge->in_cycle))
    return;

  for (guint i = 0; i < route->len; i++)
    {
      RwPoint point = g_array_index (route, RwPoint, i);

      least = (RwPoint){ MIN (least.x, point.x), MIN (least.y, point.y - PADDING) };
      most = (RwPoint){ MAX (most.x, point.x), MAX (most.y, point.y + PADDING) };
    }

  if (edge->in_cycle)
    colour = self->palette->error;
  else if (selected || (relation & RW_GRAPH_ANCESTOR))
    colour = self->palette->earlier;
  else if (relation != 0)
    colour = self->palette->later;

  if (is_in_view (self->scene, least, most))
    self->painter->route (self->target, route, self->scene->layout->downward, colour,
                          selected      ? 4
                          : second_pass ? 2
                                        : 1.25);
}

/* Draws a line in the manner of @next, unless there are no @entities, and moves @next down. */
static void
draw_list (const Drawing *self, RwGraphText *next, const char *sign, const GPtrArray *entities)
{
  g_autofree char *titles = rw_graph_join_titles (entities);
  g_autofree char *text = g_strconcat (sign, titles, NULL);
  RwGraphText filled = *next;

  if (entities->len == 0)
    return;

  filled.line.text = text;
  self->painter->text (self->target, &filled);
  next->start.y += LINE_PITCH;
}

static gboolean
draw_icon (const Drawing *self, RwEntity *entity, RwPoint corner, double side)
{
  return self->painter->icon != NULL
         && self->painter->icon (self->target, self->scene->layout->graph->mod, entity, corner,
                                 side);
}

/* Draws @entities as a row of icons where @line would stand, if all that fit have one. */
static gboolean
draw_icons (const Drawing *self, const RwGraphText *line, const GPtrArray *entities)
{
  guint n_places = (guint) (line->line.max_width / (SMALL_ICON_SIDE + 2));
  guint n_shown = entities->len > n_places ? n_places - 1 : entities->len;
  g_autofree char *more = g_strdup_printf ("+%u", entities->len - n_shown);
  RwPoint corner = { line->start.x, line->start.y - 8 };
  RwGraphText rest = *line;

  for (guint i = 0; i < n_shown; i++)
    if (!draw_icon (self, entities->pdata[i], corner, 0))
      return FALSE;
  for (guint i = 0; i < n_shown; i++)
    {
      draw_icon (self, entities->pdata[i], corner, SMALL_ICON_SIDE);
      corner.x += SMALL_ICON_SIDE + 2;
    }

  rest.line.text = more;
  rest.start = (RwPoint){ corner.x, line->start.y + 6 };
  if (n_shown < entities->len)
    self->painter->text (self->target, &rest);
  return n_shown > 0;
}

static void
draw_details (const Drawing *self, const RwGraphNode *node, RwGraphText title, guint32 border)
{
  double width = title.line.max_width;
  RwGraphText next = {
    .line = { .size = 10.5, .max_width = width },
    .start = { title.start.x, title.start.y + 16 },
    .colour = self->palette->dim,
  };

  if (self->scene->layout->graph->has_costs)
    {
      char digits[G_ASCII_DTOSTR_BUF_SIZE];
      RwGraphText cost = {
        .line = { g_ascii_formatd (digits, sizeof digits, "%.0f", node->cost), 11,
                  .max_width = width / 2 },
        .start = { title.start.x + width, title.start.y },
        .colour = self->palette->dim,
        .at_end = TRUE,
      };

      self->painter->text (self->target, &cost);
      title.line.max_width -= rw_text_measure (&cost.line) + 4;
    }
  self->painter->text (self->target, &title);

  if (node->marks != 0)
    {
      RwGraphText mark = next;

      mark.colour = border;
      mark.line.bold = TRUE;
      mark.line.text = rw_graph_describe_marks (node->marks);
      self->painter->text (self->target, &mark);
      next.start.y += LINE_PITCH;
    }
  if (node->marks == 0 && draw_icons (self, &next, node->unlocks))
    return;

  draw_list (self, &next, "+ ", node->unlocks);
  if (node->marks == 0 || node->unlocks->len == 0)
    draw_list (self, &next, "− ", node->obsoletes);
}

static void
draw_node (const Drawing *self, const RwGraphNode *node, RwPoint corner)
{
  const Palette *palette = self->palette;
  const RwGraphLineage *lineage = self->scene->lineage;
  RwGraphRelation relation = get_relation (self, node);
  RwGraphShape box = { corner,           RW_GRAPH_BOX_WIDTH,   RW_GRAPH_BOX_HEIGHT,
                       .radius = 8,      .fill = palette->box, .border = palette->border,
                       .border_width = 1 };
  RwGraphText title = {
    .line = { node->title, 12.5, .bold = TRUE, .max_width = box.width - 2 * PADDING },
    .start = { corner.x + PADDING, corner.y + 19 },
    .colour = palette->text,
  };

  if (!is_in_view (self->scene, corner, (RwPoint){ corner.x + box.width, corner.y + box.height }))
    return;

  if (relation != 0)
    {
      box.fill = relation & RW_GRAPH_ANCESTOR ? palette->earlier_box : palette->later_box;
      box.border = relation & RW_GRAPH_ANCESTOR ? palette->earlier : palette->later;
    }
  else if (lineage != NULL)
    {
      box.border = palette->faint;
      title.colour = palette->dim;
    }
  if (node->marks != 0)
    {
      box.dashed = node->marks == RW_GRAPH_UNREACHABLE;
      box.border = box.dashed ? palette->warning : palette->error;
      box.border_width = 2;
    }
  if (lineage != NULL && lineage->node == node)
    box.border_width = 3.5;
  if (self->scene->dimmed != NULL && self->scene->dimmed[node->index])
    {
      box.fill = palette->band;
      title.colour = palette->border;
    }

  self->painter->shape (self->target, &box);
  if (self->scene->zoom >= DETAIL_ZOOM
      && draw_icon (self, node->entity,
                    (RwPoint){ corner.x + 6, corner.y + (box.height - ICON_SIDE) / 2 }, ICON_SIDE))
    {
      title.start.x += ICON_SIDE + 2;
      title.line.max_width -= ICON_SIDE + 2;
    }

  if (self->scene->zoom >= DETAIL_ZOOM)
    draw_details (self, node, title, box.border);
  else if (self->scene->zoom >= TEXT_ZOOM)
    {
      title.line.size = 21;
      title.line.bold = FALSE;
      title.start.y = corner.y + 36;
      self->painter->text (self->target, &title);
    }
}

void
rw_graph_draw (const RwGraphScene *scene, const RwGraphPainter *painter, gpointer target)
{
  const RwGraph *graph = scene->layout->graph;
  Drawing self = { scene, scene->dark ? &dark_palette : &light_palette, painter, target };

  draw_bands (&self);
  for (int pass = 1; pass <= 2; pass++)
    for (guint i = 0; i < graph->edges->len; i++)
      draw_edge (&self, graph->edges->pdata[i], pass == 2);
  for (guint i = 0; i < graph->nodes->len; i++)
    draw_node (&self, graph->nodes->pdata[i], scene->layout->boxes[i]);
}

void
rw_graph_draw_drag (const RwGraphScene *scene, const RwGraphNode *node, RwPoint point,
                    gboolean move, gboolean refused, const RwGraphPainter *painter, gpointer target)
{
  Drawing self = { scene, scene->dark ? &dark_palette : &light_palette, painter, target };
  RwPoint corner = scene->layout->boxes[node->index];
  gboolean downward = scene->layout->downward;
  RwPoint ends[] = { { corner.x + RW_GRAPH_BOX_WIDTH / (downward ? 2 : 1),
                       corner.y + RW_GRAPH_BOX_HEIGHT / (downward ? 1 : 2) },
                     point };
  g_autoptr (GArray) route = g_array_new (FALSE, FALSE, sizeof (RwPoint));

  if (move)
    draw_node (&self, node, point);
  else
    painter->route (target, g_array_append_vals (route, ends, 2), downward,
                    refused ? self.palette->error : self.palette->earlier, 3);
}

/* Cairo */

static void
paint_shape (gpointer cr, const RwGraphShape *shape)
{
  static const double dashes[] = { 6, 4 };
  double radius = shape->radius, left = shape->corner.x + radius, top = shape->corner.y + radius;
  double right = left + shape->width - 2 * radius, bottom = top + shape->height - 2 * radius;

  cairo_new_path (cr);
  cairo_arc (cr, right, top, radius, -G_PI_2, 0);
  cairo_arc (cr, right, bottom, radius, 0, G_PI_2);
  cairo_arc (cr, left, bottom, radius, G_PI_2, G_PI);
  cairo_arc (cr, left, top, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
  cairo_set_dash (cr, dashes, shape->dashed ? 2 : 0, 0);
  rw_fill_and_stroke (cr, OPAQUE | shape->fill, OPAQUE | shape->border, shape->border_width);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
paint_route (gpointer cr, const GArray *points, gboolean downward, guint32 colour, double width)
{
  RwPoint at = g_array_index (points, RwPoint, 0), controls[2];

  cairo_new_path (cr);
  cairo_move_to (cr, at.x, at.y);
  for (guint i = 1; i < points->len; i++)
    {
      RwPoint next = g_array_index (points, RwPoint, i);

      rw_graph_get_curve (at, next, downward, controls);
      cairo_curve_to (cr, controls[0].x, controls[0].y, controls[1].x, controls[1].y, next.x,
                      next.y);
      at = next;
    }
  rw_stroke_with (cr, OPAQUE | colour, width);

  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_rotate (cr, downward ? G_PI_2 : 0);
  cairo_move_to (cr, 0, 0);
  cairo_rel_line_to (cr, -8, -3 - width / 2);
  cairo_rel_line_to (cr, 0, 6 + width);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
paint_text (gpointer cr, const RwGraphText *text)
{
  double x = text->start.x - (text->at_end ? rw_text_measure (&text->line) : 0);

  rw_text_draw (&text->line, cr, x, text->start.y, OPAQUE | text->colour);
}

const RwGraphPainter rw_graph_cairo_painter = { .shape = paint_shape,
                                                .route = paint_route,
                                                .text = paint_text };
