/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/maps/rw-note-list.h"
#include "app/maps/rw-note-row.h"
#include "app/widgets/rw-row-pool.h"
#include "app/widgets/rw-tab-stop.h"
#include "app/widgets/rw-widgets.h"
#include <glib/gi18n.h>

#define MAX_ROWS 150

struct _RwNoteList
{
  AdwBin parent_instance;
  RwSession *session;
  RwMapView *view;
  GtkListBox *list;
  RwRowPool *rows;
  GPtrArray *notes;
};

G_DEFINE_FINAL_TYPE (RwNoteList, rw_note_list, ADW_TYPE_BIN)

GArray *
rw_notes_list_cells (GPtrArray *notes)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (RwCell));

  for (guint i = 0; i < notes->len; i++)
    {
      const RwNote *note = g_ptr_array_index (notes, i);

      if (note->cells != NULL)
        g_array_append_vals (cells, note->cells->data, note->cells->len);
    }
  return cells;
}

static const RwNote *
get_note (RwNoteList *self, GtkListBoxRow *row)
{
  return g_ptr_array_index (self->notes, gtk_list_box_row_get_index (row));
}

void
rw_note_follow (const RwNote *note, RwSession *session)
{
  RwMod *mod = rw_session_get_mod (session);
  RwEntity *entity = rw_mod_find (mod, note->kind, note->handle, NULL);

  if (entity == NULL)
    entity = rw_mod_lookup (mod, note->kind->bit, note->handle);
  if (entity != NULL)
    rw_session_show_entity (session, entity, note->path);
  else
    rw_session_show_toast (session, _ ("“%s” is no longer there"), note->handle);
}

static RwSession *
get_session (RwNoteList *self)
{
  return self->view != NULL ? rw_map_view_get_session (self->view) : self->session;
}

static void
follow_link_cb (RwNoteList *self, GtkListBoxRow *row)
{
  g_autoptr (GPtrArray) kept = g_ptr_array_ref (self->notes);

  rw_note_follow (get_note (self, row), get_session (self));
}

static gboolean
run_action (RwEdit *edit, gpointer data, GError **error)
{
  const RwNote *note = data;

  return note->action (edit, note->argument, error);
}

static void
run_cb (RwNoteList *self, GtkListBoxRow *row)
{
  g_autoptr (GPtrArray) kept = g_ptr_array_ref (self->notes);
  const RwNote *note = get_note (self, row);

  rw_session_edit (rw_map_view_get_session (self->view), note->action_label, run_action,
                   (gpointer) note);
}

static void
row_activated_cb (RwNoteList *self, GtkListBoxRow *row)
{
  g_autoptr (GPtrArray) kept = g_ptr_array_ref (self->notes);
  const RwNote *note = get_note (self, row);

  if (self->view != NULL && note->cells != NULL && note->cells->len > 0)
    {
      RwMapCanvas *canvas = rw_map_view_get_canvas (self->view);

      rw_map_canvas_set_marks (canvas, note->cells);
      rw_map_canvas_select (canvas, g_array_index (note->cells, RwCell, 0));
    }
  else
    follow_link_cb (self, row);
}

static GtkWidget *
create_row (gpointer data, guint index)
{
  RwNoteList *self = data;
  GtkWidget *row = g_object_new (RW_TYPE_NOTE_ROW, NULL);

  g_signal_connect_swapped (row, "run", G_CALLBACK (run_cb), self);
  g_signal_connect_swapped (row, "follow", G_CALLBACK (follow_link_cb), self);
  gtk_list_box_append (self->list, row);
  return row;
}

void
rw_note_list_set_notes (RwNoteList *self, GPtrArray *notes)
{
  guint n_notes = notes != NULL ? notes->len : 0;

  rw_row_pool_set_length (self->rows, MIN (n_notes, MAX_ROWS + 1));
  g_clear_pointer (&self->notes, g_ptr_array_unref);
  self->notes = notes != NULL ? g_ptr_array_ref (notes) : NULL;

  for (guint i = 0; i < MIN (n_notes, MAX_ROWS); i++)
    rw_note_row_bind (rw_row_pool_get (self->rows, i), g_ptr_array_index (notes, i),
                      self->view != NULL, get_session (self) != NULL);
  if (n_notes > MAX_ROWS)
    {
      g_autofree char *text = g_strdup_printf (
          ngettext ("%u more line is not shown", "%u more lines are not shown", n_notes - MAX_ROWS),
          n_notes - MAX_ROWS);

      rw_note_row_bind (rw_row_pool_get (self->rows, MAX_ROWS),
                        &(RwNote){ .text = text, .share = -1 }, FALSE, FALSE);
    }
  gtk_widget_set_visible (GTK_WIDGET (self), n_notes > 0);
}

void
rw_note_list_set_view (RwNoteList *self, RwMapView *view)
{
  self->view = view;
}

void
rw_note_list_set_session (RwNoteList *self, RwSession *session)
{
  self->session = session;
}

static void
rw_note_list_finalize (GObject *object)
{
  g_clear_pointer (&RW_NOTE_LIST (object)->notes, g_ptr_array_unref);

  G_OBJECT_CLASS (rw_note_list_parent_class)->finalize (object);
}

static void
rw_note_list_class_init (RwNoteListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_note_list_finalize;
}

static void
rw_note_list_init (RwNoteList *self)
{
  self->list = GTK_LIST_BOX (gtk_list_box_new ());
  self->rows = rw_row_pool_new (self, create_row);
  gtk_list_box_set_selection_mode (self->list, GTK_SELECTION_NONE);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "notes");
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (row_activated_cb), self);

  rw_set_accessible_name (self->list, "");
  adw_bin_set_child (ADW_BIN (self), rw_tab_stop_new (GTK_WIDGET (self->list)));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
