/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/tree/rw-graph-layout.h"
#include <math.h>

/* Lays a graph out by Sugiyama's method. Each depth is a layer, and an edge gets a lane in every
 * layer that it passes. Sweeps sort each layer by where its neighbours stand, and the order with
 * the fewest crossings is kept. Parts that no edge joins are laid out alone, and then packed. */

#define N_SWEEPS 12
#define N_ALIGNMENTS 7
#define LANE_HEIGHT 9.0
/* Lanes could grow with the square of a graph's size, so an edge gets no more than this many. */
#define MAX_LANES 24
/* Small parts stand side by side, in at least this many columns. */
#define MIN_COLUMNS 4

typedef struct _Slot Slot;

/* An edge, or a piece of one, from a layer to the next. */
typedef struct
{
  Slot *ends[2];
} Step;

/* The box of @node, or the lane of @edge. @y is its middle, and @target where its @weight
 * neighbours would like that to be. */
struct _Slot
{
  const RwGraphNode *node;
  const RwGraphEdge *edge;
  guint place;
  guint best_place;
  double y;
  double target;
  double weight;
};

/* @steps lead to the next layer. */
typedef struct
{
  GPtrArray *slots;
  GArray *steps;
} Layer;

typedef struct
{
  Layer *layers;
  guint n_layers;
} Part;

static Slot *
add_slot (Layer *layer, Slot slot)
{
  g_ptr_array_add (layer->slots, g_memdup2 (&slot, sizeof slot));
  return layer->slots->pdata[layer->slots->len - 1];
}

static void
add_steps (Part *self, const RwGraphEdge *edge, Slot **slots)
{
  guint first = edge->from->depth, last = edge->to->depth;
  Step step = { { NULL, slots[edge->from->index] } };

  for (guint i = first; i < last && last - first <= MAX_LANES + 1; i++)
    {
      step.ends[0] = step.ends[1];
      step.ends[1] = i + 1 == last ? slots[edge->to->index]
                                   : add_slot (&self->layers[i + 1], (Slot){ .edge = edge });
      g_array_append_val (self->layers[i].steps, step);
    }
}

static void
part_init (Part *self, const GPtrArray *nodes, Slot **slots)
{
  self->n_layers = 1;
  for (guint i = 0; i < nodes->len; i++)
    self->n_layers = MAX (self->n_layers, ((RwGraphNode *) nodes->pdata[i])->depth + 1);

  self->layers = g_new0 (Layer, self->n_layers);
  for (guint i = 0; i < self->n_layers; i++)
    self->layers[i] = (Layer){ g_ptr_array_new_with_free_func (g_free),
                               g_array_new (FALSE, FALSE, sizeof (Step)) };

  for (guint i = 0; i < nodes->len; i++)
    {
      const RwGraphNode *node = nodes->pdata[i];

      slots[node->index] = add_slot (&self->layers[node->depth], (Slot){ .node = node });
    }
  for (guint i = 0; i < nodes->len; i++)
    {
      const RwGraphNode *node = nodes->pdata[i];

      for (guint j = 0; j < node->after->len; j++)
        add_steps (self, node->after->pdata[j], slots);
    }
}

static void
part_clear (Part *self)
{
  for (guint i = 0; i < self->n_layers; i++)
    {
      g_ptr_array_unref (self->layers[i].slots);
      g_array_unref (self->layers[i].steps);
    }
  g_free (self->layers);
}

/* Sets the target of each slot of a layer to the mean height of its neighbours on one side. */
static void
set_targets (Part *self, guint index, gboolean from_left)
{
  const GPtrArray *slots = self->layers[index].slots;
  const GArray *steps = self->layers[from_left ? index - 1 : index].steps;

  for (guint i = 0; i < slots->len; i++)
    {
      Slot *slot = slots->pdata[i];

      slot->target = slot->y;
      slot->weight = 0;
    }
  for (guint i = 0; i < steps->len; i++)
    {
      const Step *step = &g_array_index (steps, Step, i);
      Slot *slot = step->ends[from_left ? 1 : 0];

      slot->weight++;
      slot->target += (step->ends[from_left ? 0 : 1]->y - slot->target) / slot->weight;
    }
}

/* Calls @arrange for each layer, once its slots have their targets. Even rounds go rightwards. */
static void
sweep (Part *self, guint round, void (*arrange) (GPtrArray *slots))
{
  for (guint i = 1; i < self->n_layers; i++)
    {
      guint index = round % 2 == 0 ? i : self->n_layers - 1 - i;

      set_targets (self, index, round % 2 == 0);
      arrange (self->layers[index].slots);
    }
}

/* Order */

static int
compare_targets (gconstpointer a, gconstpointer b)
{
  const Slot *first = *(Slot *const *) a, *second = *(Slot *const *) b;

  return (first->target > second->target) - (first->target < second->target);
}

/* While the order is sought, heights run from 0 to 1, so that unequal layers compare. */
static void
number_slots (GPtrArray *slots)
{
  for (guint i = 0; i < slots->len; i++)
    {
      Slot *slot = slots->pdata[i];

      slot->place = i;
      slot->y = (i + 0.5) / slots->len;
    }
}

static void
sort_slots (GPtrArray *slots)
{
  g_ptr_array_sort (slots, compare_targets);
  number_slots (slots);
}

/* Takes the steps from the top down, and keeps count of their right ends in a Fenwick tree. */
static guint64
count_crossings (const Layer *layer, guint n_right)
{
  const Step *steps = (const Step *) (gconstpointer) layer->steps->data;
  g_autofree guint *heads = g_new0 (guint, layer->slots->len + 1);
  g_autofree guint *links = g_new0 (guint, layer->steps->len + 1);
  g_autofree guint *tree = g_new0 (guint, n_right + 1);
  guint64 crossings = 0;

  for (guint i = 0; i < layer->steps->len; i++)
    {
      links[i + 1] = heads[steps[i].ends[0]->place];
      heads[steps[i].ends[0]->place] = i + 1;
    }

  for (guint place = 0; place < layer->slots->len; place++)
    {
      for (guint i = heads[place]; i > 0; i = links[i])
        for (guint at = n_right - 1 - steps[i - 1].ends[1]->place; at > 0; at &= at - 1)
          crossings += tree[at];
      for (guint i = heads[place]; i > 0; i = links[i])
        for (guint at = n_right - steps[i - 1].ends[1]->place; at <= n_right; at += at & -at)
          tree[at]++;
    }
  return crossings;
}

static void
remember_places (GPtrArray *slots)
{
  for (guint i = 0; i < slots->len; i++)
    ((Slot *) slots->pdata[i])->best_place = i;
}

static void
restore_places (GPtrArray *slots)
{
  g_autofree Slot **copy = g_memdup2 (slots->pdata, slots->len * sizeof (Slot *));

  for (guint i = 0; i < slots->len; i++)
    slots->pdata[copy[i]->best_place] = copy[i];
}

/* Returns how many crossings are left. */
static guint64
reduce_crossings (Part *self)
{
  guint64 fewest = G_MAXUINT64;

  for (guint i = 0; i < self->n_layers; i++)
    number_slots (self->layers[i].slots);

  for (guint round = 0; round < N_SWEEPS && fewest > 0; round++)
    {
      guint64 crossings = 0;

      sweep (self, round, sort_slots);
      for (guint i = 0; i + 1 < self->n_layers; i++)
        crossings += count_crossings (&self->layers[i], self->layers[i + 1].slots->len);

      for (guint i = 0; crossings < fewest && i < self->n_layers; i++)
        remember_places (self->layers[i].slots);
      fewest = MIN (fewest, crossings);
    }

  for (guint i = 0; i < self->n_layers; i++)
    restore_places (self->layers[i].slots);
  return fewest;
}

/* Heights */

static double
get_height (const Slot *slot)
{
  return slot->node != NULL ? RW_GRAPH_ROW_PITCH : LANE_HEIGHT;
}

/* Slots that touch, and so move as one. */
typedef struct
{
  guint first;
  double sum;
  double count;
} Block;

/* Moves slots as near to their targets as their order and sizes allow. Slots that would overlap are
 * merged into a block, which goes to the mean of their targets. */
static void
align_slots (GPtrArray *slots)
{
  g_autofree Block *blocks = g_new0 (Block, slots->len);
  guint n_blocks = 0;
  double offset = 0;

  for (guint i = 0; i < slots->len; i++)
    {
      Slot *slot = slots->pdata[i];

      slot->y = offset + get_height (slot) / 2;
      offset += get_height (slot);

      Block block = { i, slot->target - slot->y, 1 };
      while (n_blocks > 0
             && blocks[n_blocks - 1].sum / blocks[n_blocks - 1].count > block.sum / block.count)
        {
          const Block *above = &blocks[--n_blocks];

          block = (Block){ above->first, above->sum + block.sum, above->count + block.count };
        }
      blocks[n_blocks++] = block;
    }

  for (guint i = 0; i < n_blocks; i++)
    for (guint j = 0; j < (guint) blocks[i].count; j++)
      ((Slot *) slots->pdata[blocks[i].first + j])->y += round (blocks[i].sum / blocks[i].count);
}

static void
set_heights (Part *self)
{
  for (guint i = 0; i < self->n_layers; i++)
    {
      GPtrArray *slots = self->layers[i].slots;

      for (guint j = 0; j < slots->len; j++)
        ((Slot *) slots->pdata[j])->target = 0;
      align_slots (slots);
    }
  for (guint round = 0; round < N_ALIGNMENTS; round++)
    sweep (self, round + 1, align_slots);
}

/* Puts the part's top left corner at @corner, and returns its height. */
static double
place_part (RwGraphLayout *layout, const Part *part, RwPoint corner)
{
  double top = G_MAXDOUBLE, bottom = -G_MAXDOUBLE;

  for (guint i = 0; i < part->n_layers; i++)
    for (guint j = 0; j < part->layers[i].slots->len; j++)
      {
        const Slot *slot = part->layers[i].slots->pdata[j];

        top = MIN (top, slot->y - get_height (slot) / 2);
        bottom = MAX (bottom, slot->y + get_height (slot) / 2);
      }

  for (guint i = 0; i < part->n_layers; i++)
    for (guint j = 0; j < part->layers[i].slots->len; j++)
      {
        const Slot *slot = part->layers[i].slots->pdata[j];
        double x = corner.x + i * RW_GRAPH_COLUMN_PITCH, y = round (corner.y + slot->y - top);

        if (slot->node != NULL)
          {
            layout->boxes[slot->node->index] = (RwPoint){ x, y - RW_GRAPH_BOX_HEIGHT / 2 };
            continue;
          }
        rw_graph_layout_add_point (layout, slot->edge, x, y);
        rw_graph_layout_add_point (layout, slot->edge, x + RW_GRAPH_BOX_WIDTH, y);
      }
  return bottom - top;
}

/* Parts */

static void
visit (GPtrArray *nodes, gboolean *seen, RwGraphNode *node)
{
  if (!seen[node->index])
    g_ptr_array_add (nodes, node);
  seen[node->index] = TRUE;
}

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  const GPtrArray *first = *(GPtrArray *const *) a, *second = *(GPtrArray *const *) b;

  return (first->len < second->len) - (first->len > second->len);
}

/* (element-type GPtrArray): the nodes of each part, the largest first. */
static GPtrArray *
list_parts (const RwGraph *graph)
{
  GPtrArray *parts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  g_autofree gboolean *seen = g_new0 (gboolean, graph->nodes->len);

  for (guint i = 0; i < graph->nodes->len; i++)
    {
      if (seen[i])
        continue;

      GPtrArray *nodes = g_ptr_array_new ();
      visit (nodes, seen, graph->nodes->pdata[i]);
      for (guint j = 0; j < nodes->len; j++)
        {
          const RwGraphNode *node = nodes->pdata[j];

          for (guint k = 0; k < node->after->len; k++)
            visit (nodes, seen, ((RwGraphEdge *) node->after->pdata[k])->to);
          for (guint k = 0; k < node->before->len; k++)
            visit (nodes, seen, ((RwGraphEdge *) node->before->pdata[k])->from);
        }
      g_ptr_array_add (parts, nodes);
    }
  g_ptr_array_sort (parts, compare_sizes);
  return parts;
}

void
rw_graph_layout_in_layers (RwGraphLayout *self)
{
  g_autoptr (GPtrArray) parts = list_parts (self->graph);
  g_autofree Slot **slots = g_new0 (Slot *, self->graph->nodes->len);
  guint n_columns = MAX (MIN_COLUMNS, (guint) sqrt (self->graph->nodes->len / 2.0)), column = 0;
  double top = RW_GRAPH_MARGIN - RW_GRAPH_ROW_GAP / 2, bottom = top;

  for (guint i = 0; i < parts->len; i++)
    {
      Part part;

      part_init (&part, parts->pdata[i], slots);
      self->n_crossings += reduce_crossings (&part);
      set_heights (&part);

      n_columns = MAX (n_columns, part.n_layers);
      if (column + part.n_layers > n_columns)
        {
          column = 0;
          top = bottom;
        }

      RwPoint corner = { RW_GRAPH_MARGIN + column * RW_GRAPH_COLUMN_PITCH, top };
      bottom = fmax (bottom, top + place_part (self, &part, corner));
      column += part.n_layers;
      part_clear (&part);
    }
}
