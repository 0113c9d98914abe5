/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/tree/rw-graph-page.h"
#include "app/dialogs/rw-file-dialogs.h"
#include "app/dialogs/rw-question-dialog.h"
#include "app/tree/rw-graph-canvas.h"
#include "app/tree/rw-graph-details.h"
#include "app/widgets/rw-widgets.h"
#include "features/tree/rw-graph-export.h"
#include "session/rw-chosen-file.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>
#include <string.h>

struct _RwGraphPage
{
  RwPage parent_instance;

  RwGraphCanvas *canvas;
  GtkDropDown *chains;
  RwGraphDetails *details;
  GPtrArray *kinds;
};

G_DEFINE_FINAL_TYPE (RwGraphPage, rw_graph_page, RW_TYPE_PAGE)

gboolean
rw_graph_page_suits (RwMod *mod)
{
  g_autoptr (GPtrArray) kinds = rw_graph_list_kinds (rw_mod_get_schema (mod));

  return kinds->len > 0;
}

static void
chain_selected_cb (RwGraphPage *self)
{
  guint index = gtk_drop_down_get_selected (self->chains);

  if (index < self->kinds->len)
    rw_graph_canvas_show_chain (self->canvas, rw_page_get_session (RW_PAGE (self)),
                                self->kinds->pdata[index]);
}

static void
canvas_changed_cb (RwGraphPage *self)
{
  const RwGraphLineage *lineage = rw_graph_canvas_get_scene (self->canvas)->lineage;

  rw_graph_details_show (self->details, self->canvas);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->canvas),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  lineage != NULL ? lineage->node->title : "", -1);
}

/* Looks from node @start on, and round: among the names, and then among what they unlock. */
static const RwGraphNode *
find_node (const RwGraph *graph, const char *text, guint start)
{
  g_autofree char *part = rw_words_fold (text);
  guint count = graph->nodes->len;

  for (int by_unlocks = FALSE; by_unlocks <= TRUE; by_unlocks++)
    for (guint i = 0; i < count; i++)
      {
        const RwGraphNode *node = graph->nodes->pdata[(start + i) % count];
        g_autofree char *unlocks = by_unlocks ? rw_graph_join_titles (node->unlocks) : NULL;

        if (rw_text_holds (by_unlocks ? unlocks : node->title, part))
          return node;
      }
  return NULL;
}

static void
search (RwGraphPage *self, GtkEditable *entry, gboolean next)
{
  const RwGraphScene *scene = rw_graph_canvas_get_scene (self->canvas);
  const char *text = gtk_editable_get_text (entry);
  guint start = next && scene->lineage != NULL ? scene->lineage->node->index + 1 : 0;
  const RwGraphNode *node = *text != '\0' ? find_node (scene->layout->graph, text, start) : NULL;

  rw_set_css_class (entry, "error", *text != '\0' && node == NULL);
  if (node != NULL)
    rw_graph_canvas_select (self->canvas, node);
}

static void
search_changed_cb (RwGraphPage *self, GtkEditable *entry)
{
  search (self, entry, FALSE);
}

static void
search_next_cb (RwGraphPage *self, GtkEditable *entry)
{
  search (self, entry, TRUE);
}

static gboolean
rw_graph_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (RW_GRAPH_PAGE (widget)->canvas));
}

static void
zoom_in_cb (RwGraphPage *self)
{
  rw_graph_canvas_zoom_by (self->canvas, RW_GRAPH_ZOOM_STEP);
}

static void
zoom_out_cb (RwGraphPage *self)
{
  rw_graph_canvas_zoom_by (self->canvas, 1 / RW_GRAPH_ZOOM_STEP);
}

static void
zoom_to_fit_cb (RwGraphPage *self)
{
  rw_graph_canvas_zoom_to_fit (self->canvas);
}

static void
export_chosen (gpointer owner, const char *path)
{
  RwGraphPage *self = owner;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = rw_graph_export (rw_graph_canvas_get_scene (self->canvas)->layout,
                                              rw_path_get_extension (path), &error);

  if (bytes != NULL)
    rw_save_chosen_file (rw_page_get_session (owner), RW_OUTPUT_PICTURE, path, bytes, NULL,
                         _ ("The Picture Was Not Saved"));
  else
    rw_show_error (owner, _ ("The Picture Was Not Saved"), error);
}

static void
export_cb (RwGraphPage *self)
{
  rw_choose_path (self, RW_CHOOSE_SAVE, _ ("Save as SVG, PNG or DOT"), "tree.svg", export_chosen);
}

static void
rw_graph_page_constructed (GObject *object)
{
  RwGraphPage *self = RW_GRAPH_PAGE (object);
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  G_OBJECT_CLASS (rw_graph_page_parent_class)->constructed (object);

  self->kinds = rw_graph_list_kinds (rw_mod_get_schema (rw_page_get_mod (RW_PAGE (self))));
  for (guint i = 0; i < self->kinds->len; i++)
    gtk_string_list_append (labels, ((const RwKind *) self->kinds->pdata[i])->label);
  gtk_drop_down_set_model (self->chains, G_LIST_MODEL (labels));

  g_signal_connect_object (self->chains, "notify::selected", G_CALLBACK (chain_selected_cb), self,
                           G_CONNECT_SWAPPED);
  chain_selected_cb (self);
}

static void
rw_graph_page_finalize (GObject *object)
{
  g_ptr_array_unref (RW_GRAPH_PAGE (object)->kinds);
  G_OBJECT_CLASS (rw_graph_page_parent_class)->finalize (object);
}

static void
rw_graph_page_class_init (RwGraphPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = rw_graph_page_constructed;
  G_OBJECT_CLASS (klass)->finalize = rw_graph_page_finalize;
  widget_class->grab_focus = rw_graph_page_grab_focus;

  g_type_ensure (RW_TYPE_GRAPH_CANVAS);
  g_type_ensure (RW_TYPE_GRAPH_DETAILS);
  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "tree/rw-graph-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RwGraphPage, canvas);
  gtk_widget_class_bind_template_child (widget_class, RwGraphPage, chains);
  gtk_widget_class_bind_template_child (widget_class, RwGraphPage, details);
  gtk_widget_class_bind_template_callback (widget_class, canvas_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_next_cb);
  gtk_widget_class_bind_template_callback (widget_class, rw_graph_page_grab_focus);
  gtk_widget_class_bind_template_callback (widget_class, zoom_in_cb);
  gtk_widget_class_bind_template_callback (widget_class, zoom_out_cb);
  gtk_widget_class_bind_template_callback (widget_class, zoom_to_fit_cb);
  gtk_widget_class_bind_template_callback (widget_class, export_cb);
}

static void
rw_graph_page_init (RwGraphPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
