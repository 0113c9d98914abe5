/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/tree/rw-graph-export.h"
#include "features/tree/rw-graph-draw.h"
#include "io/rw-terminal.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* A PNG that would be larger is scaled down. */
#define MAX_SIDE 16384.0
#define MAX_PIXELS 40e6

static RwGraphScene
get_whole_scene (const RwGraphLayout *layout, double zoom)
{
  return (
      RwGraphScene){ .layout = layout, .most = { layout->width, layout->height }, .zoom = zoom };
}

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
write_route (gpointer svg, const GArray *points, guint32 colour, double width)
{
  RwGraphPoint at = g_array_index (points, RwGraphPoint, 0);

  g_string_append_printf (svg, "<path d=\"M%.0f %.0f", at.x, at.y);
  for (guint i = 1; i < points->len; i++)
    {
      RwGraphPoint next = g_array_index (points, RwGraphPoint, i);
      double middle = (at.x + next.x) / 2;

      g_string_append_printf (svg, "C%.0f %.0f %.0f %.0f %.0f %.0f", middle, at.y, middle, next.y,
                              next.x, next.y);
      at = next;
    }
  g_string_append_printf (svg, "\" fill=\"none\" stroke=\"#%06x\"", colour);
  append_number (svg, "stroke-width", width);
  g_string_append_printf (svg, "/>\n<path d=\"M%.0f %.0fl-8 -4v8z\" fill=\"#%06x\"/>\n", at.x, at.y,
                          colour);
}

/* The viewer chooses the font, so widths are a guess. Text that is cut short is whole in a tip. */
static void
write_text (gpointer svg, const RwGraphText *text)
{
  g_autofree char *whole = rw_dup_printable (text->text);
  double room = text->width / (text->size * (text->bold ? 0.64 : 0.55));
  const char *end = whole;

  for (; *end != '\0' && room >= 1; end = g_utf8_next_char (end))
    room -= g_unichar_iswide (g_utf8_get_char (end)) ? 1.8 : 1;

  g_autofree char *shown = g_markup_escape_text (whole, end - whole);
  g_autofree char *tip = g_markup_printf_escaped ("…<title>%s</title>", whole);

  g_string_append_printf (svg, "<text x=\"%.0f\" y=\"%.0f\" fill=\"#%06x\"%s%s",
                          text->start.x + (text->at_end ? text->width : 0), text->start.y,
                          text->colour, text->bold ? " font-weight=\"bold\"" : "",
                          text->at_end ? " text-anchor=\"end\"" : "");
  append_number (svg, "font-size", text->size);
  g_string_append_printf (svg, ">%s%s</text>\n", shown, *end != '\0' ? tip : "");
}

static GBytes *
export_svg (const RwGraphLayout *layout)
{
  static const RwGraphPainter painter = { write_shape, write_route, write_text };
  RwGraphScene scene = get_whole_scene (layout, 1);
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

static cairo_status_t
append_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static GBytes *
export_png (const RwGraphLayout *layout, GError **error)
{
  double zoom = fmin (fmin (1, MAX_SIDE / fmax (layout->width, layout->height)),
                      sqrt (MAX_PIXELS / layout->width / layout->height));
  RwGraphScene scene = get_whole_scene (layout, zoom);
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) fmax (layout->width * zoom, 1),
                                  (int) fmax (layout->height * zoom, 1));
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, zoom, zoom);
  rw_graph_draw (&scene, &rw_graph_cairo_painter, cr);

  cairo_status_t status = cairo_status (cr);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_write_to_png_stream (surface, append_bytes, bytes);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  if (status == CAIRO_STATUS_SUCCESS)
    return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));

  g_set_error (error, RW_ERROR, RW_ERROR_LIMIT, _ ("The picture cannot be drawn: %s"),
               cairo_status_to_string (status));
  return NULL;
}

/* DOT */

/* Graphviz reads character entities in a label, and copies those of an id into its SVG. */
static void
append_escaped (GString *dot, const char *text)
{
  g_autofree char *printable = rw_dup_printable (text);

  for (const char *at = printable; *at != '\0'; at++)
    {
      if (*at == '"' || *at == '\\')
        g_string_append_c (dot, '\\');
      g_string_append_c (dot, *at);
      if (*at == '&')
        g_string_append (dot, "amp;");
    }
}

static void
append_id (GString *dot, const char *before, const char *title)
{
  g_string_append_printf (dot, "%s\"", before);
  append_escaped (dot, title);
  g_string_append_c (dot, '"');
}

static void
append_label_line (GString *dot, const char *sign, const GPtrArray *entities)
{
  g_autofree char *titles = rw_graph_join_titles (entities);

  if (entities->len > 0)
    g_string_append_printf (dot, "\\n%s ", sign);
  append_escaped (dot, titles);
}

static void
append_node (GString *dot, const RwGraph *graph, const RwGraphNode *node)
{
  append_id (dot, "  ", node->title);
  g_string_append (dot, " [label=\"");
  append_escaped (dot, node->title);
  if (graph->has_costs)
    g_string_append_printf (dot, " (%.0f)", node->cost);
  append_label_line (dot, "+", node->unlocks);
  append_label_line (dot, "−", node->obsoletes);
  g_string_append_c (dot, '"');

  if (node->marks != 0)
    append_id (dot, ", color=red, xlabel=", rw_graph_describe_marks (node->marks));
  g_string_append (dot, "];\n");
}

static GBytes *
export_dot (const RwGraph *graph)
{
  GString *dot = g_string_new (NULL);

  append_id (dot, "digraph ", graph->kind->id);
  g_string_append (dot, " {\n  rankdir=LR;\n  node [shape=box, style=rounded];\n");
  for (guint i = 0; i < graph->nodes->len; i++)
    append_node (dot, graph, graph->nodes->pdata[i]);

  for (guint i = 0; i < graph->edges->len; i++)
    {
      const RwGraphEdge *edge = graph->edges->pdata[i];

      append_id (dot, "  ", edge->from->title);
      append_id (dot, " -> ", edge->to->title);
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
