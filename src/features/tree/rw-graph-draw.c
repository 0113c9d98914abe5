/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/tree/rw-graph-draw.h"
#include "io/rw-terminal.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define PADDING 9
#define COST_WIDTH 38
/* Below these zooms, a box shows only its name, and then nothing. */
#define DETAIL_ZOOM 0.62
#define TEXT_ZOOM 0.18
/* More characters than this never fit a box. */
#define MAX_LETTERS 80

typedef struct
{
  guint32 ground, band, box, border, text, dim, faint, line;
  guint32 earlier, earlier_box, later, later_box, error, warning;
} Palette;

static const Palette palettes[] = {
  { 0xfafafa, 0xefeff1, 0xffffff, 0xb8b8bd, 0x202024, 0x5e5c64, 0xdcdce0, 0x8d8c94, 0x1c71d8,
    0xdcebfc, 0x1b8553, 0xdcf5e6, 0xc01c28, 0x9c6e03 },
  { 0x242424, 0x2c2c2f, 0x38383b, 0x62626a, 0xffffff, 0xc0bfbc, 0x404045, 0x8d8c94, 0x78aeed,
    0x243d5c, 0x6fd99a, 0x22452f, 0xff7b63, 0xf8e45c },
};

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
is_in_view (const RwGraphScene *scene, RwGraphPoint least, RwGraphPoint most)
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
        band->title,        { x, 28 }, band->x + band->width - x, CLAMP (12 / scene->zoom, 14, 28),
        self->palette->dim, TRUE
      };

      if (text.width > COST_WIDTH && x < scene->most.x)
        self->painter->text (self->target, &text);
    }
}

static RwGraphRelation
get_relation (const Drawing *self, const RwGraphNode *node)
{
  return self->scene->lineage != NULL ? self->scene->lineage->relations[node->index] : 0;
}

/* Lit edges are drawn in a second pass, over the others. */
static void
draw_edge (const Drawing *self, const RwGraphEdge *edge, gboolean lit_pass)
{
  const GArray *route = self->scene->layout->routes->pdata[edge->index];
  RwGraphRelation relation = get_relation (self, edge->from) & get_relation (self, edge->to);
  gboolean selected = edge == self->scene->edge;
  RwGraphPoint least = { G_MAXDOUBLE, G_MAXDOUBLE }, most = { 0, 0 };
  guint32 colour = self->scene->lineage != NULL ? self->palette->faint : self->palette->line;

  if (lit_pass != (relation != 0 || selected || edge->in_cycle))
    return;

  for (guint i = 0; i < route->len; i++)
    {
      RwGraphPoint point = g_array_index (route, RwGraphPoint, i);

      least = (RwGraphPoint){ MIN (least.x, point.x), MIN (least.y, point.y - PADDING) };
      most = (RwGraphPoint){ MAX (most.x, point.x), MAX (most.y, point.y + PADDING) };
    }

  if (edge->in_cycle)
    colour = self->palette->error;
  else if (selected || (relation & RW_GRAPH_ANCESTOR))
    colour = self->palette->earlier;
  else if (relation != 0)
    colour = self->palette->later;

  if (is_in_view (self->scene, least, most))
    self->painter->route (self->target, route, colour, selected ? 4 : lit_pass ? 2 : 1.25);
}

static void
draw_list (const Drawing *self, RwGraphText *line, const char *sign, const GPtrArray *entities)
{
  if (entities->len == 0)
    return;

  g_autofree char *titles = rw_graph_join_titles (entities);
  g_autofree char *text = g_strconcat (sign, titles, NULL);
  RwGraphText filled = *line;

  filled.text = text;
  self->painter->text (self->target, &filled);
  line->start.y += 14;
}

static void
draw_details (const Drawing *self, const RwGraphNode *node, RwGraphText line, guint32 border)
{
  char cost[G_ASCII_DTOSTR_BUF_SIZE];
  RwGraphText corner = { g_ascii_formatd (cost, sizeof cost, "%.0f", node->cost),
                         line.start,
                         line.width,
                         11,
                         self->palette->dim,
                         .at_end = TRUE };

  if (self->scene->layout->graph->has_costs)
    {
      self->painter->text (self->target, &corner);
      line.width -= 7.0 * (double) strlen (cost) + 4;
    }
  self->painter->text (self->target, &line);

  line = (RwGraphText){
    NULL, { line.start.x, line.start.y + 16 }, corner.width, 10.5, self->palette->dim
  };
  if (node->marks != 0)
    {
      RwGraphText mark = {
        rw_graph_describe_marks (node->marks), line.start, line.width, line.size, border, TRUE
      };

      self->painter->text (self->target, &mark);
      line.start.y += 14;
    }
  draw_list (self, &line, "+ ", node->unlocks);
  if (node->marks == 0 || node->unlocks->len == 0)
    draw_list (self, &line, "− ", node->obsoletes);
}

static void
draw_node (const Drawing *self, const RwGraphNode *node, RwGraphPoint corner)
{
  const Palette *palette = self->palette;
  const RwGraphLineage *lineage = self->scene->lineage;
  RwGraphRelation relation = get_relation (self, node);
  RwGraphShape box = { corner, RW_GRAPH_BOX_WIDTH, RW_GRAPH_BOX_HEIGHT,
                       8,      palette->box,       palette->border,
                       1 };
  RwGraphText title = { node->title,
                        { corner.x + PADDING, corner.y + 19 },
                        box.width - 2 * PADDING,
                        12.5,
                        palette->text,
                        TRUE };

  if (!is_in_view (self->scene, corner,
                   (RwGraphPoint){ corner.x + box.width, corner.y + box.height }))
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
  self->painter->shape (self->target, &box);

  if (self->scene->zoom >= DETAIL_ZOOM)
    draw_details (self, node, title, box.border);
  else if (self->scene->zoom >= TEXT_ZOOM)
    {
      title.size = 21;
      title.bold = FALSE;
      title.start.y = corner.y + 36;
      self->painter->text (self->target, &title);
    }
}

void
rw_graph_draw (const RwGraphScene *scene, const RwGraphPainter *painter, gpointer target)
{
  const RwGraph *graph = scene->layout->graph;
  Drawing self = { scene, &palettes[scene->dark ? 1 : 0], painter, target };

  draw_bands (&self);
  for (int lit = FALSE; lit <= TRUE; lit++)
    for (guint i = 0; i < graph->edges->len; i++)
      draw_edge (&self, graph->edges->pdata[i], lit);
  for (guint i = 0; i < graph->nodes->len; i++)
    draw_node (&self, graph->nodes->pdata[i], scene->layout->boxes[i]);
}

void
rw_graph_draw_drag (const RwGraphScene *scene, const RwGraphNode *node, RwGraphPoint point,
                    gboolean move, gboolean refused, const RwGraphPainter *painter, gpointer target)
{
  Drawing self = { scene, &palettes[scene->dark ? 1 : 0], painter, target };
  RwGraphPoint corner = scene->layout->boxes[node->index];
  RwGraphPoint ends[] = { { corner.x + RW_GRAPH_BOX_WIDTH, corner.y + RW_GRAPH_BOX_HEIGHT / 2 },
                          point };
  g_autoptr (GArray) route = g_array_new (FALSE, FALSE, sizeof (RwGraphPoint));

  if (move)
    draw_node (&self, node, point);
  else
    painter->route (target, g_array_append_vals (route, ends, 2),
                    refused ? self.palette->error : self.palette->earlier, 3);
}

/* Cairo */

void
rw_graph_set_source (cairo_t *cr, guint32 colour)
{
  cairo_set_source_rgb (cr, (colour >> 16) / 255.0, (colour >> 8 & 0xff) / 255.0,
                        (colour & 0xff) / 255.0);
}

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
  rw_graph_set_source (cr, shape->fill);
  cairo_fill_preserve (cr);

  rw_graph_set_source (cr, shape->border);
  cairo_set_line_width (cr, shape->border_width);
  cairo_set_dash (cr, dashes, shape->dashed ? 2 : 0, 0);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
paint_route (gpointer cr, const GArray *points, guint32 colour, double width)
{
  RwGraphPoint at = g_array_index (points, RwGraphPoint, 0);

  cairo_new_path (cr);
  cairo_move_to (cr, at.x, at.y);
  for (guint i = 1; i < points->len; i++)
    {
      RwGraphPoint next = g_array_index (points, RwGraphPoint, i);
      double middle = (at.x + next.x) / 2;

      cairo_curve_to (cr, middle, at.y, middle, next.y, next.x, next.y);
      at = next;
    }
  rw_graph_set_source (cr, colour);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);

  cairo_move_to (cr, at.x, at.y);
  cairo_rel_line_to (cr, -8, -3 - width / 2);
  cairo_rel_line_to (cr, 0, 6 + width);
  cairo_fill (cr);
}

static void
paint_text (gpointer cr, const RwGraphText *text)
{
  g_autofree char *valid = rw_dup_printable (text->text);
  glong length = g_utf8_strlen (valid, -1);

  cairo_select_font_face (cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL,
                          text->bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
  cairo_set_font_size (cr, text->size);
  rw_graph_set_source (cr, text->colour);

  for (glong kept = MIN (length, MAX_LETTERS); kept > 0; kept--)
    {
      g_autofree char *start = g_utf8_substring (valid, 0, kept);
      g_autofree char *shown = g_strconcat (start, kept < length ? "…" : "", NULL);
      cairo_text_extents_t extents;

      cairo_text_extents (cr, shown, &extents);
      if (extents.x_advance <= text->width)
        {
          cairo_move_to (cr, text->start.x + (text->at_end ? text->width - extents.x_advance : 0),
                         text->start.y);
          cairo_show_text (cr, shown);
          return;
        }
    }
}

const RwGraphPainter rw_graph_cairo_painter = { paint_shape, paint_route, paint_text };
