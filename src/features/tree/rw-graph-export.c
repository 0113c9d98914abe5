/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/tree/rw-graph-export.h"
#include "features/tree/rw-graph-draw.h"
#include "formats/rw-png.h"
#include "io/rw-terminal.h"
#include "map/rw-draw.h"
#include "map/rw-text.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>
#include <math.h>

/* A PNG that would be larger is scaled down. */
#define MAX_SIDE 16384.0
#define MAX_PIXELS 40e6

/* SVG. Cairo's own would turn the names into outlines, which nobody can search or edit. */

static void
append_number (GString *svg, const char *name, double number)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (svg, " %s=\"%s\"", name,
                          g_ascii_formatd (buffer, sizeof buffer, "%.9g", number));
}

static void
write_shape (gpointer svg, const RwGraphShape *shape)
{
  g_string_append_printf (
      svg, "<rect x=\"%.0f\" y=\"%.0f\" width=\"%.0f\" height=\"%.0f\" rx=\"%.0f\" fill=\"#%06x\"",
      shape->corner.x, shape->corner.y, shape->width, shape->height, shape->radius, shape->fill);
  if (shape->border_width > 0)
    {
      g_string_append_printf (svg, " stroke=\"#%06x\"", shape->border);
      append_number (svg, "stroke-width", shape->border_width);
    }
  g_string_append (svg, shape->dashed ? " stroke-dasharray=\"6 4\"/>\n" : "/>\n");
}

static void
write_route (gpointer svg, const GArray *points, gboolean downward, guint32 colour, double width)
{
  RwPoint at = g_array_index (points, RwPoint, 0), controls[2];

  g_string_append_printf (svg, "<path d=\"M%.0f %.0f", at.x, at.y);
  for (guint i = 1; i < points->len; i++)
    {
      RwPoint next = g_array_index (points, RwPoint, i);

      rw_graph_get_curve (at, next, downward, controls);
      g_string_append_printf (svg, "C%.0f %.0f %.0f %.0f %.0f %.0f", controls[0].x, controls[0].y,
                              controls[1].x, controls[1].y, next.x, next.y);
      at = next;
    }
  g_string_append_printf (svg, "\" fill=\"none\" stroke=\"#%06x\"", colour);
  append_number (svg, "stroke-width", width);
  g_string_append_printf (svg, "/>\n<path d=\"M%.0f %.0f%sz\" fill=\"#%06x\"/>\n", at.x, at.y,
                          downward ? "l-4 -8h8" : "l-8 -4v8", colour);
}

/* A viewer may have another font than the one that is measured here. Text that is cut short is
 * whole in a tooltip. */
static void
write_text (gpointer svg, const RwGraphText *text)
{
  g_autofree char *whole = rw_dup_printable (text->line.text);
  const char *end = whole + rw_text_count_shown (&text->line);

  g_autofree char *shown = g_markup_escape_text (whole, end - whole);
  g_autofree char *tip = g_markup_printf_escaped ("…<title>%s</title>", whole);

  g_string_append_printf (svg, "<text x=\"%.0f\" y=\"%.0f\" fill=\"#%06x\"%s%s", text->start.x,
                          text->start.y, text->colour,
                          text->line.bold ? " font-weight=\"bold\"" : "",
                          text->at_end ? " text-anchor=\"end\"" : "");
  append_number (svg, "font-size", text->line.size);
  g_string_append_printf (svg, ">%s%s</text>\n", shown, *end != '\0' ? tip : "");
}

static GBytes *
export_svg (const RwGraphLayout *layout)
{
  static const RwGraphPainter painter = { .shape = write_shape,
                                          .route = write_route,
                                          .text = write_text };
  RwGraphScene scene = { .layout = layout, .most = { layout->width, layout->height }, .zoom = 1 };
  GString *svg = g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");

  g_string_append_printf (
      svg,
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.0f\" height=\"%.0f\" "
      "viewBox=\"0 0 %.0f %.0f\" font-family=\"sans-serif\">\n",
      layout->width, layout->height, layout->width, layout->height);
  rw_graph_draw (&scene, &painter, svg);
  return g_string_free_to_bytes (g_string_append (svg, "</svg>\n"));
}

/* PNG */

static GBytes *
export_png (const RwGraphLayout *layout, GError **error)
{
  double zoom = fmin (fmin (1, MAX_SIDE / fmax (layout->width, layout->height)),
                      sqrt (MAX_PIXELS / layout->width / layout->height));
  RwGraphScene scene = { .layout = layout,
                         .most = { layout->width, layout->height },
                         .zoom = zoom };
  g_autoptr (RwImage) image = rw_image_new ((int) fmax (layout->width * zoom, 1),
                                            (int) fmax (layout->height * zoom, 1), error);

  if (image == NULL)
    return NULL;

  cairo_surface_t *surface = rw_image_wrap (image);
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, zoom, zoom);
  rw_graph_draw (&scene, &rw_graph_cairo_painter, cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return rw_png_write_quickly (image, error);
}

/* DOT */

/* Appends @text between @before and @after. Graphviz reads character entities in a label, and
 * copies those of an id into its SVG. */
static void
append_escaped (GString *dot, const char *before, const char *text, const char *after)
{
  g_autofree char *printable = rw_dup_printable (text);

  g_string_append (dot, before);
  for (const char *at = printable; *at != '\0'; at++)
    {
      if (*at == '"' || *at == '\\')
        g_string_append_c (dot, '\\');
      g_string_append_c (dot, *at);
      if (*at == '&')
        g_string_append (dot, "amp;");
    }
  g_string_append (dot, after);
}

static void
append_node (GString *dot, const RwGraph *graph, const RwGraphNode *node)
{
  g_autofree char *unlocks = rw_graph_join_titles (node->unlocks);
  g_autofree char *obsoletes = rw_graph_join_titles (node->obsoletes);

  append_escaped (dot, "  \"", node->title, "\" ");
  append_escaped (dot, "[label=\"", node->title, "");
  if (graph->has_costs)
    g_string_append_printf (dot, " (%.0f)", node->cost);
  append_escaped (dot, node->unlocks->len > 0 ? "\\n+ " : "", unlocks, "");
  append_escaped (dot, node->obsoletes->len > 0 ? "\\n− " : "", obsoletes, "\"");
  if (node->marks != 0)
    append_escaped (dot, ", color=red, xlabel=\"", rw_graph_describe_marks (node->marks), "\"");
  g_string_append (dot, "];\n");
}

static GBytes *
export_dot (const RwGraph *graph)
{
  GString *dot = g_string_new (NULL);

  append_escaped (dot, "digraph \"", graph->kind->id, "\"");
  g_string_append (dot, " {\n  rankdir=LR;\n  node [shape=box, style=rounded];\n");
  for (guint i = 0; i < graph->nodes->len; i++)
    append_node (dot, graph, graph->nodes->pdata[i]);

  for (guint i = 0; i < graph->edges->len; i++)
    {
      const RwGraphEdge *edge = graph->edges->pdata[i];

      append_escaped (dot, "  \"", edge->from->title, "\"");
      append_escaped (dot, " -> \"", edge->to->title, "\"");
      g_string_append (dot, edge->in_cycle ? " [color=red];\n" : ";\n");
    }
  return g_string_free_to_bytes (g_string_append (dot, "}\n"));
}

GBytes *
rw_graph_export (const RwGraphLayout *layout, const char *format, GError **error)
{
  if (g_ascii_strcasecmp (format, "svg") == 0)
    return export_svg (layout);
  if (g_ascii_strcasecmp (format, "png") == 0)
    return export_png (layout, error);
  if (g_ascii_strcasecmp (format, "dot") == 0)
    return export_dot (layout->graph);

  g_set_error (error, RW_ERROR, RW_ERROR_USAGE,
               _ ("The file’s name must end in .svg, .png or .dot."));
  return NULL;
}
