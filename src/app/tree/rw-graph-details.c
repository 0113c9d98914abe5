/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/tree/rw-graph-details.h"
#include "app/inspector/rw-picker.h"
#include "app/widgets/rw-widgets.h"
#include <glib/gi18n.h>

/* Longer lists are cut short; the entity's form has all of them. */
#define MAX_ROWS 40

struct _RwGraphDetails
{
  GtkBox parent_instance;

  RwGraphCanvas *canvas;
};

G_DEFINE_FINAL_TYPE (RwGraphDetails, rw_graph_details, GTK_TYPE_BOX)

static void
rw_graph_details_class_init (RwGraphDetailsClass *klass)
{
}

static void
rw_graph_details_init (RwGraphDetails *self)
{
}

static RwGraphCanvas *
get_canvas (GtkWidget *button)
{
  return RW_GRAPH_DETAILS (gtk_widget_get_ancestor (button, RW_TYPE_GRAPH_DETAILS))->canvas;
}

static const RwGraph *
get_graph (RwGraphCanvas *canvas)
{
  return rw_graph_canvas_get_scene (canvas)->layout->graph;
}

/* Selects a node of the chain, and opens the form of anything else or of what is selected. */
static void
entity_clicked_cb (GtkWidget *button, RwEntity *subject)
{
  RwGraphCanvas *canvas = get_canvas (button);
  g_autoptr (RwEntity) entity = g_object_ref (subject);
  const RwGraphLineage *lineage = rw_graph_canvas_get_scene (canvas)->lineage;
  const RwGraphNode *node = rw_graph_find (get_graph (canvas), entity);

  gtk_widget_grab_focus (GTK_WIDGET (canvas));
  if (node != NULL && (lineage == NULL || lineage->node != node))
    rw_graph_canvas_select (canvas, node);
  else
    rw_session_show_entity (rw_graph_canvas_get_session (canvas), entity, NULL);
}

static void
unlink_clicked_cb (GtkWidget *button, const RwGraphEdge *edge)
{
  RwGraphCanvas *canvas = get_canvas (button);

  gtk_widget_grab_focus (GTK_WIDGET (canvas));
  rw_graph_canvas_unlink (canvas, edge);
}

static void
picked_cb (gpointer canvas, const char *name)
{
  const RwGraph *graph = get_graph (canvas);
  const RwGraphLineage *lineage = rw_graph_canvas_get_scene (canvas)->lineage;
  const RwGraphNode *from =
      rw_graph_find (graph, rw_mod_lookup (graph->mod, graph->kind->bit, name));

  gtk_widget_grab_focus (canvas);
  if (from == NULL)
    rw_session_show_toast (rw_graph_canvas_get_session (canvas), _ ("“%s” is not in this tree."),
                           name);
  else if (lineage != NULL)
    rw_graph_canvas_link (canvas, from, lineage->node);
}

/* The link's own field may also name other kinds, so the picker gets one that names only this. */
static void
add_clicked_cb (GtkWidget *button)
{
  RwGraphCanvas *canvas = get_canvas (button);
  const RwGraph *graph = get_graph (canvas);
  RwField field = graph->link->item != NULL ? *graph->link->item : *graph->link;

  field.targets = graph->kind->bit;
  rw_picker_open (button, rw_graph_canvas_get_session (canvas), &field, NULL, NULL, picked_cb,
                  canvas);
}

static void
add_button (GtkBox *box, GtkWidget *button, GCallback clicked, gconstpointer subject)
{
  g_signal_connect (button, "clicked", clicked, (gpointer) subject);
  gtk_box_append (box, button);
}

static GtkBox *
add_row (GtkBox *box, GtkWidget *first)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  if (first != NULL)
    {
      gtk_widget_set_hexpand (first, TRUE);
      gtk_box_append (GTK_BOX (row), first);
    }
  gtk_box_append (box, row);
  return GTK_BOX (row);
}

static GtkBox *
add_heading (GtkBox *box, const char *text)
{
  GtkBox *row = add_row (box, rw_label_new (text, "heading"));

  gtk_widget_set_margin_top (GTK_WIDGET (row), 9);
  return row;
}

static GtkBox *
add_entity (GtkBox *box, RwEntity *entity)
{
  g_autofree char *title = rw_entity_dup_title (entity);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", rw_line_label_new (title, "body"), "has-frame", FALSE,
                    "hexpand", TRUE, "tooltip-text", rw_entity_get_kind (entity)->singular, NULL);
  GtkBox *row = add_row (box, NULL);

  rw_set_accessible_name (button, title);
  add_button (row, button, G_CALLBACK (entity_clicked_cb), entity);
  return row;
}

static void
add_rest (GtkBox *box, guint count)
{
  if (count <= MAX_ROWS)
    return;

  g_autofree char *text = rw_describe_rest (count - MAX_ROWS);
  gtk_box_append (box, rw_label_new (text, "dim-label"));
}

static void
add_entities (GtkBox *box, const char *heading, const GPtrArray *entities)
{
  if (entities->len > 0)
    add_heading (box, heading);
  for (guint i = 0; i < MIN (entities->len, MAX_ROWS); i++)
    add_entity (box, entities->pdata[i]);
  add_rest (box, entities->len);
}

static void
add_links (GtkBox *box, const GPtrArray *edges, gboolean earlier)
{
  for (guint i = 0; i < MIN (edges->len, MAX_ROWS); i++)
    {
      const RwGraphEdge *edge = edges->pdata[i];
      g_autofree char *tip =
          g_strdup_printf (_ ("Remove Link From “%s” to “%s”"), edge->from->title, edge->to->title);
      GtkBox *row = add_entity (box, earlier ? edge->from->entity : edge->to->entity);

      add_button (row, rw_icon_button_new ("window-close-symbolic", tip),
                  G_CALLBACK (unlink_clicked_cb), edge);
    }
  add_rest (box, edges->len);
}

static void
add_marks (GtkBox *box, RwGraphMarks marks)
{
  if (marks & RW_GRAPH_CYCLE)
    gtk_box_append (box,
                    rw_label_new (_ ("It is in a cycle. Remove one of the red links."), "error"));
  else if (marks & RW_GRAPH_UNREACHABLE)
    gtk_box_append (box, rw_label_new (_ ("A game can never get it."), "warning"));
  if (marks & RW_GRAPH_COLLISION)
    gtk_box_append (box, rw_label_new (_ ("It shares its cell. Drag it to a free one."), "error"));
}

static void
show_node (GtkBox *box, RwGraphCanvas *canvas, const RwGraphLineage *lineage)
{
  const RwGraph *graph = get_graph (canvas);
  const RwGraphNode *node = lineage->node;
  g_autofree char *cost = g_strdup_printf (_ ("Cost: %.0f"), node->cost);
  g_autofree char *total = g_strdup_printf (_ ("Total cost: %.0f"), lineage->total_cost);
  g_autofree char *kin = g_strdup_printf (_ ("Before it: %u. After it: %u."), lineage->n_ancestors,
                                          lineage->n_descendants);

  add_button (add_row (box, rw_label_new (node->title, "title-4")),
              rw_icon_button_new ("document-edit-symbolic", _ ("Open Its Form")),
              G_CALLBACK (entity_clicked_cb), node->entity);
  if (node->band != NULL)
    gtk_box_append (box, rw_label_new (node->band, "dim-label"));
  if (graph->has_costs)
    {
      gtk_box_append (box, rw_label_new (cost, NULL));
      gtk_box_append (box, rw_label_new (total, NULL));
    }
  gtk_box_append (box, rw_label_new (kin, "dim-label"));
  add_marks (box, node->marks);

  add_button (add_heading (box, graph->needs_any ? _ ("Comes From") : _ ("Needs")),
              rw_icon_button_new ("list-add-symbolic", _ ("Add Prerequisite")),
              G_CALLBACK (add_clicked_cb), NULL);
  add_links (box, node->before, TRUE);
  if (node->after->len > 0)
    add_heading (box, _ ("Leads To"));
  add_links (box, node->after, FALSE);
  add_entities (box, _ ("Unlocks"), node->unlocks);
  add_entities (box, _ ("Makes Obsolete"), node->obsoletes);
}

static void
show_edge (GtkBox *box, const RwGraphEdge *edge)
{
  g_autofree char *text =
      g_strdup_printf (_ ("“%s” leads to “%s”."), edge->from->title, edge->to->title);
  GtkWidget *button = gtk_button_new_with_label (_ ("Remove Link"));

  add_heading (box, text);
  gtk_widget_set_margin_top (button, 9);
  add_button (box, button, G_CALLBACK (unlink_clicked_cb), edge);
}

static void
show_overview (GtkBox *box, RwGraphCanvas *canvas)
{
  const RwGraph *graph = get_graph (canvas);
  const char *const hints[] = {
    _ ("Select a box to light up what comes before and after it. In a box, + is what it unlocks "
       "and − what it makes obsolete."),
    _ ("Drag one box onto another to make it a prerequisite."),
    _ ("Click a link and press Delete to remove it."),
    graph->has_cells ? _ ("Drag a box to a free cell to move it.") : NULL,
  };

  gtk_box_append (box, rw_label_new (graph->kind->label, "title-4"));
  for (guint i = 0; i < G_N_ELEMENTS (hints) && hints[i] != NULL; i++)
    gtk_widget_set_margin_top (GTK_WIDGET (add_row (box, rw_label_new (hints[i], "dim-label"))), 9);

  for (RwGraphMarks mark = RW_GRAPH_CYCLE; mark <= RW_GRAPH_UNREACHABLE; mark <<= 1)
    {
      g_autoptr (GPtrArray) marked = g_ptr_array_new ();

      for (guint i = 0; i < graph->nodes->len; i++)
        if (((RwGraphNode *) graph->nodes->pdata[i])->marks & mark)
          g_ptr_array_add (marked, ((RwGraphNode *) graph->nodes->pdata[i])->entity);
      add_entities (box, rw_graph_describe_marks (mark), marked);
    }
}

void
rw_graph_details_show (RwGraphDetails *self, RwGraphCanvas *canvas)
{
  GtkBox *box = GTK_BOX (self);
  const RwGraphScene *scene = rw_graph_canvas_get_scene (canvas);

  self->canvas = canvas;
  rw_box_clear (box);
  if (scene->lineage != NULL)
    show_node (box, canvas, scene->lineage);
  else if (scene->edge != NULL)
    show_edge (box, scene->edge);
  else
    show_overview (box, canvas);
}
