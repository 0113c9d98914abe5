/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/tree/rw-graph-layout.h"
#include "model/rw-value.h"
#include "util/rw-compare.h"
#include <math.h>
#include <stdlib.h>

/* Lays a graph out in the columns and rows that its game gives. */

/* Of a longer run of empty rows, only this many show. */
#define MAX_EMPTY_ROWS 12
/* Boxes in one cell are fanned out by this much, so that each can be picked. */
#define FAN 9
#define MAX_FANNED 3

/* Fills @lines with the rows or columns to show: @numbers, sorted and once each, and up to @n_spare
 * empty ones after each. */
static void
list_lines (GArray *lines, GArray *numbers, int n_spare)
{
  g_array_sort (numbers, rw_compare_ints);
  for (guint i = 0; i < numbers->len; i++)
    {
      gint64 first = g_array_index (numbers, int, i);
      gint64 end = i + 1 < numbers->len ? g_array_index (numbers, int, i + 1) : first + 2;

      for (gint64 line = first; line < end && line <= MIN (first + n_spare, G_MAXINT); line++)
        g_array_append_vals (lines, &(int){ (int) line }, 1);
    }
}

static guint
find_line (const GArray *lines, int number)
{
  const int *line = bsearch (&number, lines->data, lines->len, sizeof number, rw_compare_ints);

  return line - (const int *) (gconstpointer) lines->data;
}

static RwPoint
get_corner (guint column, guint row)
{
  return (RwPoint){ RW_GRAPH_MARGIN + column * RW_GRAPH_COLUMN_PITCH,
                    RW_GRAPH_TOP + row * RW_GRAPH_ROW_PITCH };
}

static void
add_bands (RwGraphLayout *self, GHashTable *titles)
{
  const char *title = NULL;

  for (guint i = 0; i < self->columns->len; i++)
    {
      const char *previous = title;
      RwGraphBand band = { NULL, get_corner (i, 0).x - RW_GRAPH_COLUMN_GAP / 2,
                           RW_GRAPH_COLUMN_PITCH };

      title = g_hash_table_lookup (titles, GINT_TO_POINTER (g_array_index (self->columns, int, i)));
      if (i > 0 && g_strcmp0 (title, previous) == 0)
        {
          g_array_index (self->bands, RwGraphBand, self->bands->len - 1).width += band.width;
          continue;
        }
      band.title = g_strdup (title != NULL ? title : "");
      g_array_append_val (self->bands, band);
    }
}

static void
list_columns (RwGraphLayout *self)
{
  const RwGraph *graph = self->graph;
  const RwField *number = rw_kind_find_role (graph->kind->parent, RW_TREE_COLUMN);
  const RwField *band = rw_kind_find_role (graph->kind->parent, RW_TREE_BAND);
  g_autoptr (GPtrArray) parents = rw_mod_list_merged (graph->mod, graph->kind->parent);
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GHashTable) titles = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < parents->len; i++)
    {
      const RwValue *record = rw_entity_get_record (parents->pdata[i]);
      int column = (int) rw_value_get_integer (record, number->id);

      g_array_append_val (numbers, column);
      if (band != NULL)
        g_hash_table_insert (titles, GINT_TO_POINTER (column),
                             (gpointer) rw_value_get_text (record, band->id));
    }
  for (guint i = 0; i < graph->nodes->len; i++)
    g_array_append_val (numbers, ((RwGraphNode *) graph->nodes->pdata[i])->column);
  list_lines (self->columns, numbers, 0);
  add_bands (self, titles);
}

static void
list_rows (RwGraphLayout *self)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (int));

  g_array_append_vals (numbers, &(int){ 1 }, 1);
  for (guint i = 0; i < self->graph->nodes->len; i++)
    g_array_append_val (numbers, ((RwGraphNode *) self->graph->nodes->pdata[i])->row);
  list_lines (self->rows, numbers, MAX_EMPTY_ROWS);
}

static gpointer
get_cell_key (const RwGraphLayout *self, guint column, guint row)
{
  return GSIZE_TO_POINTER ((gsize) column * self->rows->len + row);
}

static gboolean
is_row_free (const RwGraphLayout *self, GHashTable *taken, guint row, guint first, guint last)
{
  for (guint column = first; column <= last; column++)
    if (g_hash_table_contains (taken, get_cell_key (self, column, row)))
      return FALSE;
  return TRUE;
}

/* An edge that passed behind a box would seem to end there, so it takes a free row or a gap. */
static void
route_past_boxes (RwGraphLayout *self, GHashTable *taken, const RwGraphEdge *edge)
{
  guint first = find_line (self->columns, edge->from->column) + 1;
  guint end = find_line (self->columns, edge->to->column);
  guint from_row = find_line (self->rows, edge->from->row);
  guint to_row = find_line (self->rows, edge->to->row);
  double y;

  if (first >= end)
    return;

  if (is_row_free (self, taken, from_row, first, end - 1))
    y = get_corner (0, from_row).y + RW_GRAPH_BOX_HEIGHT / 2;
  else if (is_row_free (self, taken, to_row, first, end - 1))
    y = get_corner (0, to_row).y + RW_GRAPH_BOX_HEIGHT / 2;
  else
    y = get_corner (0, from_row + (to_row > from_row ? 1 : 0)).y - RW_GRAPH_ROW_GAP / 2;

  rw_graph_layout_add_point (self, edge, get_corner (first, 0).x, y);
  rw_graph_layout_add_point (self, edge, get_corner (end, 0).x - RW_GRAPH_COLUMN_GAP, y);
}

void
rw_graph_layout_in_cells (RwGraphLayout *self)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);

  list_columns (self);
  list_rows (self);
  self->width = MAX (self->width, self->columns->len * RW_GRAPH_COLUMN_PITCH);
  self->height = get_corner (0, self->rows->len).y;

  for (guint i = 0; i < self->graph->nodes->len; i++)
    {
      const RwGraphNode *node = self->graph->nodes->pdata[i];
      guint column = find_line (self->columns, node->column),
            row = find_line (self->rows, node->row);
      gpointer cell = get_cell_key (self, column, row);
      guint earlier = GPOINTER_TO_UINT (g_hash_table_lookup (taken, cell));

      self->boxes[i] = get_corner (column, row);
      self->boxes[i].x += FAN * MIN (earlier, MAX_FANNED);
      self->boxes[i].y += 2 * FAN * MIN (earlier, MAX_FANNED);
      g_hash_table_insert (taken, cell, GUINT_TO_POINTER (earlier + 1));
    }

  for (guint i = 0; i < self->graph->edges->len; i++)
    route_past_boxes (self, taken, self->graph->edges->pdata[i]);
}

gboolean
rw_graph_layout_pick_cell (const RwGraphLayout *self, RwPoint point, int *column, int *row,
                           RwPoint *corner)
{
  if (self->graph->branches != NULL)
    return rw_graph_layout_pick_in_branches (self, point, column, row, corner);

  double x = floor ((point.x - RW_GRAPH_MARGIN + RW_GRAPH_COLUMN_GAP / 2) / RW_GRAPH_COLUMN_PITCH);
  double y = floor ((point.y - RW_GRAPH_TOP + RW_GRAPH_ROW_GAP / 2) / RW_GRAPH_ROW_PITCH);

  if (x < 0 || x >= self->columns->len || y < 0 || y >= self->rows->len)
    return FALSE;

  *column = g_array_index (self->columns, int, (guint) x);
  *row = g_array_index (self->rows, int, (guint) y);
  *corner = get_corner ((guint) x, (guint) y);
  return TRUE;
}
