/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/maps/rw-note-list.h"
#include "app/rw-tab-stop.h"
#include "app/rw-widgets.h"
#include <glib/gi18n.h>

#define MAX_ROWS 150
#define SWATCH_SIDE 12
#define PICTURE_SIDE 36
/* A longer detail goes below its text, rather than beside it. */
#define MAX_SHORT_DETAIL 12

struct _RwNoteList
{
  AdwBin parent_instance;
  RwWorkspace *workspace;
  RwMapView *view;
  GtkListBox *rows;
  GPtrArray *notes;
};

G_DEFINE_FINAL_TYPE (RwNoteList, rw_note_list, ADW_TYPE_BIN)

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer colour)
{
  cairo_arc (cr, width / 2.0, height / 2.0, SWATCH_SIDE / 2.0 - 0.5, 0, 2 * G_PI);
  rw_set_source_colour (cr, GPOINTER_TO_UINT (colour));
  cairo_fill_preserve (cr);
  rw_set_source_colour (cr, 0x70808080);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

GtkWidget *
rw_swatch_new (guint32 colour, RwImage *picture)
{
  if (picture != NULL)
    {
      g_autoptr (GdkTexture) texture = rw_texture_new (picture);

      return g_object_new (GTK_TYPE_IMAGE, "paintable", texture, "pixel-size", PICTURE_SIDE,
                           "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    }

  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIDE + 4,
                                  "content-height", SWATCH_SIDE + 6, "valign", GTK_ALIGN_START,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_swatch, GUINT_TO_POINTER (colour),
                                  NULL);
  return area;
}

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
get_note (RwNoteList *self, GtkWidget *widget)
{
  GtkWidget *row = gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_BOX_ROW);

  return g_ptr_array_index (self->notes, gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)));
}

void
rw_note_follow (const RwNote *note, RwWorkspace *workspace)
{
  RwMod *mod = rw_workspace_get_mod (workspace);
  RwEntity *entity = rw_mod_find (mod, note->kind, note->handle, NULL);

  if (entity == NULL)
    entity = rw_mod_lookup (mod, note->kind->bit, note->handle);
  if (entity != NULL)
    rw_workspace_show_entity (workspace, entity, note->path);
  else
    rw_workspace_notify (workspace, _ ("“%s” is no longer there"), note->handle);
}

static RwWorkspace *
get_workspace (RwNoteList *self)
{
  return self->view != NULL ? rw_map_view_get_workspace (self->view) : self->workspace;
}

static void
follow_link_cb (RwNoteList *self, GtkWidget *widget)
{
  g_autoptr (GPtrArray) kept = g_ptr_array_ref (self->notes);

  rw_note_follow (get_note (self, widget), get_workspace (self));
}

static gboolean
run_action (RwEdit *edit, gpointer data, GError **error)
{
  const RwNote *note = data;

  return note->action (edit, note->argument, error);
}

static void
action_clicked_cb (RwNoteList *self, GtkWidget *button)
{
  g_autoptr (GPtrArray) kept = g_ptr_array_ref (self->notes);
  const RwNote *note = get_note (self, button);

  rw_workspace_edit (rw_map_view_get_workspace (self->view), note->action_label, run_action,
                     (gpointer) note);
}

static gboolean
has_cells (const RwNote *note)
{
  return note->cells != NULL && note->cells->len > 0;
}

static void
row_activated_cb (RwNoteList *self, GtkWidget *row)
{
  g_autoptr (GPtrArray) kept = g_ptr_array_ref (self->notes);
  const RwNote *note = get_note (self, row);

  if (self->view != NULL && has_cells (note))
    {
      RwMapCanvas *canvas = rw_map_view_get_canvas (self->view);

      rw_map_canvas_set_marks (canvas, note->cells);
      rw_map_canvas_select (canvas, g_array_index (note->cells, RwCell, 0));
    }
  else
    follow_link_cb (self, row);
}

static GtkWidget *
create_figure (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "valign", GTK_ALIGN_START, "css-classes",
                       (const char *[]){ "dim-label", "numeric", NULL }, NULL);
}

static GtkWidget *
create_words (RwNoteList *self, const RwNote *note, gboolean with_detail)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  gtk_widget_set_hexpand (GTK_WIDGET (box), TRUE);
  gtk_box_append (box, rw_label_new (note->text, note->heading ? "heading" : NULL));
  if (with_detail)
    {
      GtkWidget *detail = rw_label_new (note->detail, "caption");

      gtk_widget_add_css_class (detail, "dim-label");
      gtk_box_append (box, detail);
    }

  if (note->action != NULL && self->view != NULL)
    {
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", note->action_label, "halign",
                                        GTK_ALIGN_START, "margin-top", 3, NULL);

      gtk_widget_add_css_class (button, "fix");
      gtk_label_set_wrap (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), TRUE);
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (action_clicked_cb), self);
      gtk_box_append (box, button);
    }
  return GTK_WIDGET (box);
}

static GtkWidget *
create_row (RwNoteList *self, const RwNote *note)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  gboolean long_detail =
      note->detail != NULL && g_utf8_strlen (note->detail, -1) > MAX_SHORT_DETAIL;
  gboolean active = (self->view != NULL && has_cells (note))
                    || (get_workspace (self) != NULL && note->kind != NULL);

  if (note->severity != RW_SEVERITY_NOTE)
    {
      GtkWidget *icon =
          g_object_new (GTK_TYPE_IMAGE, "valign", GTK_ALIGN_START, "margin-top", 1, NULL);

      rw_severity_show (GTK_IMAGE (icon), note->severity);
      gtk_box_append (box, icon);
    }
  else if (note->colour != 0)
    gtk_box_append (box, rw_swatch_new (note->colour, NULL));

  gtk_box_append (box, create_words (self, note, long_detail));
  if (note->detail != NULL && !long_detail)
    gtk_box_append (box, create_figure (note->detail));
  if (note->share >= 0)
    {
      /* Translators: a percentage. */
      g_autofree char *share = g_strdup_printf (_ ("%.1f %%"), note->share * 100);
      GtkWidget *figure = create_figure (share);

      g_object_set (figure, "width-chars", 6, "xalign", 1.0, NULL);
      gtk_box_append (box, figure);
    }

  if (active && has_cells (note) && note->kind != NULL)
    {
      GtkWidget *button = rw_icon_button_new ("go-next-symbolic", _ ("Go to the Rule"));

      gtk_widget_set_valign (button, GTK_ALIGN_START);
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (follow_link_cb), self);
      gtk_box_append (box, button);
    }

  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", active,
                                 "focusable", active, NULL);
  rw_set_css_class (row, "note-heading", note->heading);
  rw_set_accessible_name (row, note->text);
  return row;
}

void
rw_note_list_set_notes (RwNoteList *self, GPtrArray *notes)
{
  guint n_notes = notes != NULL ? notes->len : 0;

  rw_list_box_clear (self->rows);
  g_clear_pointer (&self->notes, g_ptr_array_unref);
  self->notes = notes != NULL ? g_ptr_array_ref (notes) : NULL;

  for (guint i = 0; i < MIN (n_notes, MAX_ROWS); i++)
    gtk_list_box_append (self->rows, create_row (self, g_ptr_array_index (notes, i)));
  if (n_notes > MAX_ROWS)
    {
      g_autofree char *text = g_strdup_printf (
          ngettext ("%u more line is not shown", "%u more lines are not shown", n_notes - MAX_ROWS),
          n_notes - MAX_ROWS);

      gtk_list_box_append (self->rows, create_row (self, &(RwNote){ .text = text, .share = -1 }));
    }
  gtk_widget_set_visible (GTK_WIDGET (self), n_notes > 0);
}

void
rw_note_list_set_view (RwNoteList *self, RwMapView *view)
{
  self->view = view;
}

void
rw_note_list_set_workspace (RwNoteList *self, RwWorkspace *workspace)
{
  self->workspace = workspace;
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
  self->rows = GTK_LIST_BOX (gtk_list_box_new ());
  gtk_list_box_set_selection_mode (self->rows, GTK_SELECTION_NONE);
  gtk_widget_add_css_class (GTK_WIDGET (self->rows), "notes");
  g_signal_connect_swapped (self->rows, "row-activated", G_CALLBACK (row_activated_cb), self);

  rw_set_accessible_name (self->rows, "");
  adw_bin_set_child (ADW_BIN (self), rw_tab_stop_new (GTK_WIDGET (self->rows)));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
