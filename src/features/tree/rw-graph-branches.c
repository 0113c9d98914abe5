/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lays a graph out in branches, side by side. Each has its own rows and columns, between the box of
 * the branch and that of what finishes it. */

#include "features/tree/rw-graph-layout.h"

#include <math.h>

/* The game's own screen has this many. */
#define LEAST_COLUMNS 5
/* Rows further down are drawn in this one. */
#define MAX_ROW 40
#define ROW_PITCH (RW_GRAPH_BOX_HEIGHT + 34)
#define COLUMN_PITCH (RW_GRAPH_BOX_WIDTH + 16)

static int
get_local_column (const RwGraphNode *node)
{
  return node->column % RW_GRAPH_BRANCH_COLUMNS;
}

/* A box is two columns wide in the game, so the columns overlap unless that would hide one. */
static gboolean
has_neighbours (const RwGraph *graph)
{
  g_autoptr (GHashTable) cells = g_hash_table_new (NULL, NULL);

  for (int pass = 0; pass < 2; pass++)
    for (guint i = 0; i < graph->nodes->len; i++)
      {
        const RwGraphNode *node = graph->nodes->pdata[i];
        gsize cell = (gsize) node->column * (MAX_ROW + 1) + MIN (node->row, MAX_ROW);

        if (get_local_column (node) == 0)
          continue;
        if (pass == 0)
          g_hash_table_add (cells, GSIZE_TO_POINTER (cell));
        else if (g_hash_table_contains (cells, GSIZE_TO_POINTER (cell + MAX_ROW + 1)))
          return TRUE;
      }
  return FALSE;
}

static double
get_band_width (const RwGraphLayout *self)
{
  return (self->columns->len - 1) * self->pitch.x + RW_GRAPH_BOX_WIDTH + 2 * RW_GRAPH_MARGIN;
}

static RwPoint
get_corner (const RwGraphLayout *self, int branch, double column, int row)
{
  return (RwPoint){ branch * get_band_width (self) + RW_GRAPH_MARGIN + (column - 1) * self->pitch.x,
                    RW_GRAPH_TOP + row * ROW_PITCH };
}

void
rw_graph_layout_in_branches (RwGraphLayout *self)
{
  const RwGraph *graph = self->graph;
  int n_columns = LEAST_COLUMNS, n_rows = 1;

  for (guint i = 0; i < graph->nodes->len; i++)
    {
      const RwGraphNode *node = graph->nodes->pdata[i];

      n_columns = MAX (n_columns, get_local_column (node));
      n_rows = get_local_column (node) > 0 ? CLAMP (node->row, n_rows, MAX_ROW) : n_rows;
    }

  /* A spare row leaves room to add to. */
  for (int row = 1; row <= n_rows + 1; row++)
    g_array_append_val (self->rows, row);
  for (int column = 1; column <= n_columns; column++)
    g_array_append_val (self->columns, column);
  self->downward = TRUE;
  self->pitch = (RwPoint){ has_neighbours (graph) ? COLUMN_PITCH : COLUMN_PITCH / 2, ROW_PITCH };
  self->width = MAX (self->width, graph->branches->len * get_band_width (self));
  self->height = get_corner (self, 0, 1, n_rows + 2).y;

  for (guint i = 0; i < graph->branches->len; i++)
    {
      const RwGraphNode *branch = graph->branches->pdata[i];
      RwGraphBand band = { g_strdup (branch->title), i * get_band_width (self),
                           get_band_width (self) };

      g_array_append_val (self->bands, band);
    }

  for (guint i = 0; i < graph->nodes->len; i++)
    {
      const RwGraphNode *node = graph->nodes->pdata[i];
      int branch = node->column / RW_GRAPH_BRANCH_COLUMNS;

      self->boxes[i] =
          get_local_column (node) > 0
              ? get_corner (self, branch, get_local_column (node), MIN (node->row, MAX_ROW))
              : get_corner (self, branch, (n_columns + 1) / 2.0,
                            node->row > 0 ? n_rows + 1 + node->row : 0);
    }
}

gboolean
rw_graph_layout_pick_in_branches (const RwGraphLayout *self, RwPoint point, int *column, int *row,
                                  RwPoint *corner)
{
  double branch = floor (point.x / get_band_width (self));
  double y = round ((point.y - RW_GRAPH_TOP - RW_GRAPH_BOX_HEIGHT / 2) / ROW_PITCH);

  if (branch < 0 || branch >= self->graph->branches->len || y < 1 || y > self->rows->len)
    return FALSE;

  double middle = get_corner (self, (int) branch, 1, 0).x + RW_GRAPH_BOX_WIDTH / 2;
  int x = (int) CLAMP (round ((point.x - middle) / self->pitch.x) + 1, 1, self->columns->len);

  *column = (int) branch * RW_GRAPH_BRANCH_COLUMNS + x;
  *row = (int) y;
  *corner = get_corner (self, (int) branch, x, *row);
  return TRUE;
}
