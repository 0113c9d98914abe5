/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/maps/rw-map-painter.h"
#include "app/maps/rw-note-row.h"
#include "app/widgets/rw-item-row.h"
#include "app/widgets/rw-widgets.h"
#include "map/rw-paint.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

/* A shorter list needs no search. */
#define LEAST_BRUSHES_TO_SEARCH 30
#define PICTURE_SIZE 36

typedef enum
{
  TOOL_MOVE,
  TOOL_BRUSH,
  TOOL_LINE,
  TOOL_FILL,
  TOOL_PICK,
  N_TOOLS
} Tool;

static const struct
{
  const char *label;
  const char *icon_name;
  guint key;
} tools[N_TOOLS] = {
  { N_ ("Move and Inspect"), "rw-pointer-symbolic", GDK_KEY_v },
  { N_ ("Brush"), "rw-brush-symbolic", GDK_KEY_b },
  { N_ ("Line"), "rw-line-symbolic", GDK_KEY_l },
  { N_ ("Fill"), "rw-fill-symbolic", GDK_KEY_f },
  { N_ ("Pick from the Map"), "color-select-symbolic", GDK_KEY_i },
};

struct _RwMapPainter
{
  AdwBin parent_instance;
  RwMapView *view;
  RwMapCanvas *canvas;
  GtkToggleButton *buttons[N_TOOLS];
  /* The scene whose brushes the rows show. */
  RwScene *listed;
  gboolean listing;

  /* A line that is anchored but not stroking waits for a second click. */
  gboolean stroking;
  gboolean anchored;
  RwCell anchor;
  RwCell last;

  GtkBox *tool_box;
  GtkSpinButton *size;
  GtkEditable *search;
  GtkListBox *brushes;
  RwObjectList *items;
};

G_DEFINE_FINAL_TYPE (RwMapPainter, rw_map_painter, ADW_TYPE_BIN)

static Tool
get_tool (RwMapPainter *self)
{
  for (Tool tool = 0; tool < N_TOOLS; tool++)
    if (gtk_toggle_button_get_active (self->buttons[tool]))
      return tool;
  return TOOL_MOVE;
}

static const RwBrush *
get_listed (RwMapPainter *self, GtkListBoxRow *row)
{
  guint n_brushes = 0;
  const RwBrush *brushes =
      self->listed != NULL ? rw_scene_get_brushes (self->listed, &n_brushes) : NULL;

  return row != NULL && (guint) gtk_list_box_row_get_index (row) < n_brushes
             ? &brushes[gtk_list_box_row_get_index (row)]
             : NULL;
}

/* (nullable) */
static const RwBrush *
get_brush (RwMapPainter *self)
{
  return get_listed (self, gtk_list_box_get_selected_row (self->brushes));
}

static gboolean
select_brush (RwMapPainter *self, int id)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->brushes, i)) != NULL; i++)
    if (get_listed (self, row)->id == id)
      {
        gtk_list_box_select_row (self->brushes, row);
        return TRUE;
      }
  return FALSE;
}

static GArray *
list_line (RwMapPainter *self, RwCell from, RwCell to)
{
  Tool tool = get_tool (self);

  return rw_grid_list_line (rw_scene_get_grid (self->listed), from, to,
                            tool == TOOL_FILL ? 1 : gtk_spin_button_get_value_as_int (self->size));
}

static gboolean
is_painting (RwMapPainter *self)
{
  return get_tool (self) != TOOL_MOVE && get_brush (self) != NULL
         && gtk_widget_get_sensitive (GTK_WIDGET (self));
}

static void
update_preview (RwMapPainter *self)
{
  g_autoptr (GArray) cells = NULL;
  RwCell cell;

  if (self->canvas == NULL)
    return;

  gboolean pointed = rw_map_canvas_get_current (self->canvas, &cell);
  if (self->stroking)
    cell = self->last;
  if (is_painting (self) && get_tool (self) != TOOL_PICK && (pointed || self->stroking))
    cells = list_line (self, self->anchored ? self->anchor : cell, cell);

  rw_map_canvas_set_painting (self->canvas, is_painting (self));
  rw_map_canvas_set_preview (self->canvas, cells, cells != NULL ? get_brush (self)->colour : 0);
}

void
rw_map_painter_interrupt (RwMapPainter *self)
{
  self->stroking = self->anchored = FALSE;
  update_preview (self);
}

static void
abandon (RwMapPainter *self)
{
  gboolean half_done = self->stroking && get_tool (self) == TOOL_BRUSH;

  rw_map_painter_interrupt (self);
  if (half_done)
    g_signal_emit_by_name (self, "abandoned");
}

static void
paint (RwMapPainter *self, GArray *taken_cells)
{
  g_autoptr (GArray) cells = taken_cells;

  rw_scene_paint (self->listed, get_brush (self)->id, cells);
  rw_map_canvas_invalidate (self->canvas, cells);
}

static void
pick (RwMapPainter *self, RwCell cell)
{
  gtk_editable_set_text (self->search, "");
  if (!select_brush (self, rw_scene_pick (self->listed, cell)))
    {
      gtk_widget_error_bell (GTK_WIDGET (self));
      return;
    }

  /* Focusing the row scrolls to it. */
  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_selected_row (self->brushes)));
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  gtk_toggle_button_set_active (self->buttons[TOOL_BRUSH], TRUE);
}

static void
begin_stroke (RwMapPainter *self, RwCell cell)
{
  Tool tool = get_tool (self);

  if (tool == TOOL_PICK)
    {
      pick (self, cell);
      return;
    }

  g_signal_emit_by_name (self, "started", &self->stroking);
  self->last = cell;
  if (self->stroking && tool == TOOL_BRUSH)
    paint (self, list_line (self, cell, cell));
}

static void
move_stroke (RwMapPainter *self, RwCell cell)
{
  if (rw_cell_equal (cell, self->last))
    return;

  if (get_tool (self) == TOOL_BRUSH)
    paint (self, list_line (self, self->last, cell));
  else if (get_tool (self) == TOOL_LINE && !self->anchored)
    {
      self->anchored = TRUE;
      self->anchor = self->last;
    }
  self->last = cell;
}

static void
end_stroke (RwMapPainter *self)
{
  Tool tool = get_tool (self);

  self->stroking = FALSE;
  if (tool == TOOL_LINE && !self->anchored)
    {
      self->anchored = TRUE;
      self->anchor = self->last;
      return;
    }

  if (tool == TOOL_LINE)
    paint (self, list_line (self, self->anchor, self->last));
  else if (tool == TOOL_FILL)
    paint (self, rw_scene_list_fill (self->listed, self->last));

  g_autofree char *label = g_strdup_printf (_ ("Paint “%s”"), get_brush (self)->label);
  self->anchored = FALSE;
  g_signal_emit_by_name (self, "finished", label);
}

static void
stroke_cb (RwMapPainter *self, RwStrokePhase phase, int x, int y)
{
  if (phase == RW_STROKE_CANCEL || !is_painting (self))
    abandon (self);
  else if (phase == RW_STROKE_BEGIN)
    begin_stroke (self, (RwCell){ x, y });
  else if (self->stroking && phase == RW_STROKE_MOVE)
    move_stroke (self, (RwCell){ x, y });
  else if (self->stroking)
    end_stroke (self);

  update_preview (self);
}

static gboolean
lists_same_brushes (RwScene *a, RwScene *b)
{
  guint n_first = 0;
  guint n_second = 0;
  const RwBrush *first = a != NULL ? rw_scene_get_brushes (a, &n_first) : NULL;
  const RwBrush *second = b != NULL ? rw_scene_get_brushes (b, &n_second) : NULL;

  for (guint i = 0; i < MIN (n_first, n_second); i++)
    if (first[i].id != second[i].id || first[i].colour != second[i].colour
        || !g_str_equal (first[i].label, second[i].label))
      return FALSE;
  return n_first == n_second;
}

static RwItem *
create_item (const RwBrush *brush)
{
  RwItem *item = rw_item_new (NULL, NULL, brush->label, NULL);
  g_autoptr (GdkPaintable) picture = brush->picture != NULL
                                         ? GDK_PAINTABLE (rw_texture_new (brush->picture))
                                         : rw_swatch_new (brush->colour);

  g_object_set (item, "picture", picture, NULL);
  return item;
}

static void
search_changed_cb (RwMapPainter *self)
{
  g_autofree char *wanted = rw_words_fold (gtk_editable_get_text (self->search));

  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->brushes)); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    {
      RwItem *item = rw_list_box_row_get_item (GTK_LIST_BOX_ROW (row));

      gtk_widget_set_visible (row, rw_text_holds (rw_item_get_title (item), wanted));
    }
}

static void
list_brushes (RwMapPainter *self, RwScene *scene)
{
  int selected = get_brush (self) != NULL ? get_brush (self)->id : -1;
  guint n_brushes = 0;
  const RwBrush *brushes = scene != NULL ? rw_scene_get_brushes (scene, &n_brushes) : NULL;
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < n_brushes; i++)
    g_ptr_array_add (items, create_item (&brushes[i]));
  self->listing = TRUE;
  g_set_object (&self->listed, scene);
  rw_object_list_set (self->items, items);
  search_changed_cb (self);

  if (!select_brush (self, selected) && n_brushes > 0)
    select_brush (self, brushes[0].id);
  gtk_widget_set_visible (GTK_WIDGET (self->search), n_brushes >= LEAST_BRUSHES_TO_SEARCH);
  self->listing = FALSE;
}

static void
scene_changed_cb (RwMapPainter *self)
{
  RwScene *scene = rw_map_view_get_scene (self->view);

  if (!lists_same_brushes (self->listed, scene))
    list_brushes (self, scene);
  g_set_object (&self->listed, scene);
  if (scene == NULL || !rw_grid_contains (rw_scene_get_grid (scene), self->anchor))
    self->anchored = FALSE;
  update_preview (self);
}

static void
brush_selected_cb (RwMapPainter *self, GtkListBoxRow *row)
{
  if (self->listing || row == NULL)
    return;

  if (get_tool (self) == TOOL_MOVE)
    gtk_toggle_button_set_active (self->buttons[TOOL_BRUSH], TRUE);
  update_preview (self);
}

static gboolean
key_pressed_cb (RwMapPainter *self, guint key, guint code, GdkModifierType modifiers)
{
  if (self->stroking || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
      || !gtk_widget_get_sensitive (GTK_WIDGET (self)))
    return GDK_EVENT_PROPAGATE;

  if (key == GDK_KEY_bracketleft || key == GDK_KEY_bracketright)
    {
      gtk_spin_button_spin (
          self->size, key == GDK_KEY_bracketleft ? GTK_SPIN_STEP_BACKWARD : GTK_SPIN_STEP_FORWARD,
          1);
      return GDK_EVENT_STOP;
    }

  for (Tool tool = 0; tool < N_TOOLS; tool++)
    if (tools[tool].key == gdk_keyval_to_lower (key))
      {
        gtk_toggle_button_set_active (self->buttons[tool], TRUE);
        return GDK_EVENT_STOP;
      }
  return GDK_EVENT_PROPAGATE;
}

static void
rw_map_painter_dispose (GObject *object)
{
  RwMapPainter *self = RW_MAP_PAINTER (object);

  self->canvas = NULL;
  self->listing = TRUE;
  g_clear_object (&self->listed);
  g_clear_object (&self->items);

  G_OBJECT_CLASS (rw_map_painter_parent_class)->dispose (object);
}

static void
rw_map_painter_class_init (RwMapPainterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rw_map_painter_dispose;

  g_signal_new ("started", RW_TYPE_MAP_PAINTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_BOOLEAN, 0);
  g_signal_new ("finished", RW_TYPE_MAP_PAINTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);
  g_signal_new ("abandoned", RW_TYPE_MAP_PAINTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "maps/rw-map-painter.ui");
  gtk_widget_class_bind_template_child (widget_class, RwMapPainter, tool_box);
  gtk_widget_class_bind_template_child (widget_class, RwMapPainter, size);
  gtk_widget_class_bind_template_child (widget_class, RwMapPainter, search);
  gtk_widget_class_bind_template_child (widget_class, RwMapPainter, brushes);
  gtk_widget_class_bind_template_callback (widget_class, update_preview);
  gtk_widget_class_bind_template_callback (widget_class, brush_selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_changed_cb);
}

static void
rw_map_painter_init (RwMapPainter *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->items = rw_list_box_bind_items (self->brushes, PICTURE_SIZE);

  for (Tool tool = 0; tool < N_TOOLS; tool++)
    {
      /* Translators: a tool, and the key that chooses it. */
      g_autofree char *tooltip = g_strdup_printf (_ ("%s (%c)"), _ (tools[tool].label),
                                                  g_ascii_toupper ((char) tools[tool].key));

      self->buttons[tool] = g_object_new (
          GTK_TYPE_TOGGLE_BUTTON, "icon-name", tools[tool].icon_name, "tooltip-text", tooltip,
          "group", tool > 0 ? self->buttons[0] : NULL, "active", tool == 0, NULL);
      rw_set_accessible_name (self->buttons[tool], _ (tools[tool].label));
      gtk_box_append (self->tool_box, GTK_WIDGET (self->buttons[tool]));
    }

  for (Tool tool = 0; tool < N_TOOLS; tool++)
    g_signal_connect_swapped (self->buttons[tool], "toggled", G_CALLBACK (rw_map_painter_interrupt),
                              self);
  g_signal_connect (self, "notify::sensitive", G_CALLBACK (rw_map_painter_interrupt), NULL);
}

void
rw_map_painter_set_view (RwMapPainter *self, RwMapView *view)
{
  self->view = view;
  self->canvas = rw_map_view_get_canvas (view);
  g_signal_connect_object (view, "notify::scene", G_CALLBACK (scene_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->canvas, "stroke", G_CALLBACK (stroke_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->canvas, "pointed", G_CALLBACK (update_preview), self,
                           G_CONNECT_SWAPPED);
  rw_add_key_handler (self->canvas, G_CALLBACK (key_pressed_cb), self);
}
