/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/tree/rw-graph-view.h"
#include "app/dialogs/rw-file-dialogs.h"
#include "app/dialogs/rw-question-dialog.h"
#include "app/list/rw-filter-entry.h"
#include "app/tree/rw-graph-canvas.h"
#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-widgets.h"
#include "features/tree/rw-graph-export.h"
#include "session/rw-chosen-file.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>
#include <string.h>

struct _RwGraphView
{
  GtkBox parent_instance;

  RwFilterEntry *filter;
  RwGraphCanvas *canvas;
  GtkLabel *status;
  GtkWidget *unlink;

  RwKindModel *model;
};

G_DEFINE_FINAL_TYPE (RwGraphView, rw_graph_view, GTK_TYPE_BOX)

static char *
describe_node (const RwGraph *graph, const RwGraphLineage *lineage)
{
  const RwGraphNode *node = lineage->node;
  GString *text = g_string_new (node->title);

  g_string_append (text, " · ");
  g_string_append_printf (text,
                          ngettext ("%u prerequisite", "%u prerequisites", lineage->n_ancestors),
                          lineage->n_ancestors);
  g_string_append (text, " · ");
  g_string_append_printf (text, _ ("leads to %u"), lineage->n_descendants);
  if (graph->has_costs)
    {
      g_string_append (text, " · ");
      g_string_append_printf (text, _ ("total cost %.0f"), lineage->total_cost);
    }
  if (node->marks != 0)
    g_string_append_printf (text, " · %s", rw_graph_describe_marks (node->marks));
  return g_string_free (text, FALSE);
}

static void
canvas_changed_cb (RwGraphView *self)
{
  const RwGraphScene *scene = rw_graph_canvas_get_scene (self->canvas);
  g_autofree char *status =
      scene->edge != NULL ? g_strdup_printf (_ ("“%s” leads to “%s”."), scene->edge->from->title,
                                             scene->edge->to->title)
      : scene->lineage != NULL
          ? describe_node (scene->layout->graph, scene->lineage)
          : g_strdup (_ ("Double-click to add. Drag one box onto another to link them."));

  gtk_label_set_text (self->status, status);
  gtk_widget_set_visible (self->unlink, scene->edge != NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->canvas),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, status, -1);
}

static void
unlink_cb (RwGraphView *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  rw_graph_canvas_unlink (self->canvas, rw_graph_canvas_get_scene (self->canvas)->edge);
}

/* Goes on from the selected node, and round. */
static void
next_match_cb (RwGraphView *self)
{
  const RwGraphScene *scene = rw_graph_canvas_get_scene (self->canvas);
  const GPtrArray *nodes = scene->layout->graph->nodes;
  guint start = scene->lineage != NULL ? scene->lineage->node->index + 1 : 0;

  for (guint i = 0; scene->dimmed != NULL && i < nodes->len; i++)
    if (!scene->dimmed[(start + i) % nodes->len])
      {
        rw_graph_canvas_select (self->canvas, nodes->pdata[(start + i) % nodes->len]);
        return;
      }
}

static gboolean
rw_graph_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (RW_GRAPH_VIEW (widget)->canvas));
}

static void
zoom_in_cb (RwGraphView *self)
{
  rw_graph_canvas_zoom_by (self->canvas, RW_GRAPH_ZOOM_STEP);
}

static void
zoom_out_cb (RwGraphView *self)
{
  rw_graph_canvas_zoom_by (self->canvas, 1 / RW_GRAPH_ZOOM_STEP);
}

static void
zoom_to_fit_cb (RwGraphView *self)
{
  rw_graph_canvas_zoom_to_fit (self->canvas);
}

static void
export_chosen (gpointer owner, const char *path)
{
  RwGraphView *self = owner;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = rw_graph_export (rw_graph_canvas_get_scene (self->canvas)->layout,
                                              rw_path_get_extension (path), &error);

  if (bytes != NULL)
    rw_save_chosen_file (rw_kind_model_get_session (self->model), RW_OUTPUT_PICTURE, path, bytes,
                         NULL, _ ("The Picture Was Not Saved"));
  else
    rw_show_error (owner, _ ("The Picture Was Not Saved"), error);
}

static void
export_cb (RwGraphView *self)
{
  rw_choose_path (self, RW_CHOOSE_SAVE, _ ("Save as SVG, PNG or DOT"), "tree.svg", export_chosen);
}

static void
rw_graph_view_finalize (GObject *object)
{
  g_object_unref (RW_GRAPH_VIEW (object)->model);

  G_OBJECT_CLASS (rw_graph_view_parent_class)->finalize (object);
}

static void
rw_graph_view_class_init (RwGraphViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rw_graph_view_finalize;
  widget_class->grab_focus = rw_graph_view_grab_focus;
  widget_class->focus = rw_focus_in_order;

  g_type_ensure (RW_TYPE_FILTER_ENTRY);
  g_type_ensure (RW_TYPE_GRAPH_CANVAS);
  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "tree/rw-graph-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RwGraphView, filter);
  gtk_widget_class_bind_template_child (widget_class, RwGraphView, canvas);
  gtk_widget_class_bind_template_child (widget_class, RwGraphView, status);
  gtk_widget_class_bind_template_child (widget_class, RwGraphView, unlink);
  gtk_widget_class_bind_template_callback (widget_class, rw_focus_into);
  gtk_widget_class_bind_template_callback (widget_class, canvas_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, unlink_cb);
  gtk_widget_class_bind_template_callback (widget_class, next_match_cb);
  gtk_widget_class_bind_template_callback (widget_class, zoom_in_cb);
  gtk_widget_class_bind_template_callback (widget_class, zoom_out_cb);
  gtk_widget_class_bind_template_callback (widget_class, zoom_to_fit_cb);
  gtk_widget_class_bind_template_callback (widget_class, export_cb);
}

static void
rw_graph_view_init (RwGraphView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

RwGraphView *
rw_graph_view_new (RwKindModel *model)
{
  RwGraphView *self = g_object_new (RW_TYPE_GRAPH_VIEW, NULL);

  self->model = g_object_ref (model);
  rw_filter_entry_set_model (self->filter, model);
  rw_graph_canvas_set_model (self->canvas, model);
  return self;
}

gboolean
rw_graph_view_add (RwGraphView *self)
{
  return rw_graph_canvas_add_after_selected (self->canvas);
}
