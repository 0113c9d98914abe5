/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Adding an entity where the user points. */

#include "app/inspector/rw-picker.h"
#include "app/tree/rw-graph-canvas-private.h"
#include "features/tree/rw-graph-edit.h"
#include <glib/gi18n.h>

typedef struct
{
  RwGraphCanvas *canvas;
  const char *name;
  RwEntity *added;
} Addition;

static gboolean
add (RwEdit *edit, gpointer data, GError **error)
{
  Addition *addition = data;
  RwGraphCanvas *self = addition->canvas;
  g_autofree char *name =
      rw_mod_dup_free_name (self->graph->mod, self->graph->kind, addition->name);

  addition->added =
      self->graph->has_cells
          ? rw_graph_add_in_cell (self->graph, edit, name, self->new_column, self->new_row, error)
          : rw_graph_add_after (self->graph, edit, name,
                                rw_graph_find (self->graph, self->new_after), error);
  return addition->added != NULL;
}

static void
named (gpointer data, const char *const *names, RwEntity *entity)
{
  RwGraphCanvas *self = data;
  g_autofree char *label = g_strdup_printf (_ ("New %s"), self->graph->kind->singular);
  Addition addition = { .canvas = self, .name = names[0] };

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (rw_session_edit (self->session, label, add, &addition))
    rw_graph_canvas_select (self, rw_graph_find (self->graph, addition.added));
}

void
rw_graph_canvas_add_at (RwGraphCanvas *self, RwPoint point, const RwGraphNode *after)
{
  RwPoint place = rw_graph_canvas_to_layout (self, point), corner;
  const RwKind *kind = self->graph->kind;

  if (self->graph->has_cells
      && !rw_graph_layout_pick_cell (self->layout, place, &self->new_column, &self->new_row,
                                     &corner))
    {
      rw_session_show_toast (self->session, _ ("There is no column or row there"));
      return;
    }
  if (!self->graph->has_cells && after == NULL)
    after = rw_graph_layout_find_before (self->layout, place);

  g_autofree char *prompt =
      after != NULL ? g_strdup_printf (_ ("New %s after %s"), kind->singular, after->title)
                    : g_strdup_printf (_ ("New %s"), kind->singular);

  g_clear_object (&self->new_after);
  if (after != NULL)
    self->new_after = g_object_ref (after->entity);
  /* The canvas has no layout manager to place a popover, and the view around it does. */
  GtkWidget *anchor = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_BOX);
  gtk_widget_translate_coordinates (GTK_WIDGET (self), anchor, point.x, point.y, &point.x,
                                    &point.y);
  rw_picker_open (
      anchor, self->session,
      &(RwPickerOptions){ .prompt = prompt,
                          .named_kind = kind,
                          .pointing_to = &(GdkRectangle){ (int) point.x, (int) point.y, 1, 1 },
                          .flags = RW_PICK_ANY_TEXT },
      named, self);
}

gboolean
rw_graph_canvas_add_after_selected (RwGraphCanvas *self)
{
  const RwGraphNode *after = rw_graph_find (self->graph, rw_session_get_selected (self->session));

  if (self->graph->has_cells || after == NULL)
    return FALSE;

  rw_graph_canvas_add_at (self, (RwPoint){ gtk_widget_get_width (GTK_WIDGET (self)) / 2.0, 0 },
                          after);
  return TRUE;
}
