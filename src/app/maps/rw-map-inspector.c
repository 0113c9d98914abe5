/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/maps/rw-map-inspector.h"
#include "app/maps/rw-note-list.h"
#include "app/widgets/rw-widgets.h"
#include <glib/gi18n.h>

struct _RwMapInspector
{
  AdwBin parent_instance;
  RwMapView *view;
  RwCell explained;

  GtkWidget *hint;
  RwNoteList *explanation;
  RwNoteList *problems;
  RwNoteList *legend;
};

G_DEFINE_FINAL_TYPE (RwMapInspector, rw_map_inspector, ADW_TYPE_BIN)

static void
explain (RwMapInspector *self)
{
  RwMapCanvas *canvas = rw_map_view_get_canvas (self->view);
  RwScene *scene = rw_map_canvas_get_scene (canvas);
  g_autoptr (GPtrArray) notes = NULL;

  if (rw_map_canvas_get_current (canvas, &self->explained))
    notes = rw_scene_explain (scene, rw_map_canvas_get_layer (canvas), self->explained);
  rw_note_list_set_notes (self->explanation, notes);
  gtk_widget_set_visible (self->hint, scene != NULL && notes == NULL);
}

static void
pointed_cb (RwMapInspector *self, RwMapCanvas *canvas)
{
  RwCell cell;

  rw_map_canvas_get_current (canvas, &cell);
  if (!rw_cell_equal (cell, self->explained))
    explain (self);
}

static GPtrArray *
list_problems (RwScene *scene)
{
  GPtrArray *notes = rw_scene_check (scene);

  if (notes->len > 0 && !((const RwNote *) notes->pdata[0])->heading)
    {
      rw_notes_add (notes, "%s", _ ("Problems of this map"))->heading = TRUE;
      g_ptr_array_insert (notes, 0, g_ptr_array_steal_index (notes, notes->len - 1));
    }
  return notes;
}

static void
view_changed_cb (RwMapInspector *self)
{
  RwMapCanvas *canvas = rw_map_view_get_canvas (self->view);
  RwScene *scene = rw_map_canvas_get_scene (canvas);
  g_autoptr (GPtrArray) problems = scene != NULL ? list_problems (scene) : NULL;
  g_autoptr (GPtrArray) legend =
      scene != NULL ? rw_scene_list_legend (scene, rw_map_canvas_get_layer (canvas)) : NULL;

  rw_note_list_set_notes (self->problems, problems);
  rw_note_list_set_notes (self->legend, legend);
  explain (self);
}

static void
rw_map_inspector_class_init (RwMapInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (RW_TYPE_NOTE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "maps/rw-map-inspector.ui");
  gtk_widget_class_bind_template_child (widget_class, RwMapInspector, hint);
  gtk_widget_class_bind_template_child (widget_class, RwMapInspector, explanation);
  gtk_widget_class_bind_template_child (widget_class, RwMapInspector, problems);
  gtk_widget_class_bind_template_child (widget_class, RwMapInspector, legend);
}

static void
rw_map_inspector_init (RwMapInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rw_map_inspector_set_view (RwMapInspector *self, RwMapView *view)
{
  self->view = view;
  rw_note_list_set_view (self->explanation, view);
  rw_note_list_set_view (self->problems, view);
  rw_note_list_set_view (self->legend, view);

  g_signal_connect_object (view, "notify::scene", G_CALLBACK (view_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "notify::layer", G_CALLBACK (view_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (rw_map_view_get_canvas (view), "pointed", G_CALLBACK (pointed_cb), self,
                           G_CONNECT_SWAPPED);
}
