/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/maps/rw-map-painter-private.h"
#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-widgets.h"
#include "map/rw-render.h"
#include <glib/gi18n.h>

#define MAX_BRUSH_SIZE 39

static const struct
{
  const char *id;
  const char *label;
  const char *icon_name;
  guint key;
} tools[RW_N_TOOLS] = {
  { "inspect", N_ ("Move and Inspect"), "rw-pointer-symbolic", GDK_KEY_v },
  { "select", N_ ("Select and Move Cells"), "rw-select-symbolic", GDK_KEY_s },
  { "brush", N_ ("Brush"), "rw-brush-symbolic", GDK_KEY_b },
  { "line", N_ ("Line"), "rw-line-symbolic", GDK_KEY_l },
  { "rectangle", N_ ("Rectangle"), "rw-rectangle-symbolic", GDK_KEY_r },
  { "fill", N_ ("Fill"), "rw-fill-symbolic", GDK_KEY_f },
  { "stamp", N_ ("Stamp the Copied Cells"), "rw-stamp-symbolic", GDK_KEY_t },
  { "pick", N_ ("Pick from the Map"), "color-select-symbolic", GDK_KEY_i },
};

G_DEFINE_FINAL_TYPE (RwMapPainter, rw_map_painter, ADW_TYPE_BIN)

static GSimpleAction *
get_action (RwMapPainter *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name));
}

void
rw_map_painter_update (RwMapPainter *self)
{
  gboolean selected = self->editor != NULL && !rw_cell_range_is_empty (self->selection);

  if (self->canvas == NULL)
    return;

  g_simple_action_set_enabled (get_action (self, "cut"), selected);
  g_simple_action_set_enabled (get_action (self, "copy"), selected);
  g_simple_action_set_enabled (get_action (self, "erase"), selected);
  g_simple_action_set_enabled (get_action (self, "paste"),
                               self->editor != NULL && self->stamp != NULL);
  g_simple_action_set_enabled (get_action (self, "select-all"), self->editor != NULL);
  rw_map_painter_show_preview (self);
}

void
rw_map_painter_set_tool (RwMapPainter *self, RwPaintTool tool)
{
  rw_map_painter_abandon (self);
  self->tool = tool;
  if (tool != RW_TOOL_SELECT)
    self->selection = (RwCellRange){ 0 };
  g_simple_action_set_state (get_action (self, "tool"), g_variant_new_string (tools[tool].id));
  rw_map_painter_update (self);
}

static void
copy_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RwMapPainter *self = data;
  RwCellRange range = self->selection;

  g_clear_pointer (&self->stamp, rw_stamp_free);
  g_clear_pointer (&self->stamp_picture, cairo_pattern_destroy);
  self->handle = (RwCell){ (range.x0 + range.x1 - 1) / 2, (range.y0 + range.y1 - 1) / 2 };
  self->stamp = rw_map_editor_copy (self->editor, range);
  self->stamp_picture =
      rw_scene_cut_out (rw_map_editor_get_scene (self->editor), range, self->handle);
  rw_map_painter_update (self);
}

static void
erase_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RwMapPainter *self = data;

  rw_map_painter_abandon (self);
  rw_map_editor_erase (self->editor, self->selection);
  g_signal_emit_by_name (self, "finished", _ ("Erase Cells"));
}

static void
cut_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  copy_action (action, parameter, data);
  erase_action (action, parameter, data);
}

static void
paste_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  rw_map_painter_set_tool (data, RW_TOOL_STAMP);
}

static void
select_all_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RwMapPainter *self = data;

  self->selection = rw_grid_get_cells (rw_scene_get_grid (rw_map_editor_get_scene (self->editor)));
  rw_map_painter_set_tool (self, RW_TOOL_SELECT);
}

/* The stamp takes the selection if there is one. With nothing to stamp, one selects first. */
static void
tool_action (GSimpleAction *action, GVariant *id, gpointer data)
{
  RwMapPainter *self = data;
  RwPaintTool tool = 0;

  while (tool < RW_N_TOOLS - 1 && !g_str_equal (tools[tool].id, g_variant_get_string (id, NULL)))
    tool++;
  if (tool == RW_TOOL_STAMP)
    g_action_activate (G_ACTION (get_action (self, "copy")), NULL);
  if (tool == RW_TOOL_STAMP && self->stamp == NULL)
    {
      rw_session_show_toast (rw_map_view_get_session (self->view),
                             _ ("Select the cells to stamp first"));
      tool = RW_TOOL_SELECT;
    }
  rw_map_painter_set_tool (self, tool);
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
  for (RwPaintTool tool = 0; tool < RW_N_TOOLS; tool++)
    if (tools[tool].key == gdk_keyval_to_lower (key))
      {
        g_action_activate (G_ACTION (get_action (self, "tool")),
                           g_variant_new_string (tools[tool].id));
        return GDK_EVENT_STOP;
      }
  return GDK_EVENT_PROPAGATE;
}

static void
rw_map_painter_dispose (GObject *object)
{
  RwMapPainter *self = RW_MAP_PAINTER (object);

  self->canvas = NULL;
  g_clear_object (&self->editor);
  g_clear_object (&self->actions);
  g_clear_pointer (&self->lifted, cairo_pattern_destroy);
  g_clear_pointer (&self->stamp, rw_stamp_free);
  g_clear_pointer (&self->stamp_picture, cairo_pattern_destroy);

  G_OBJECT_CLASS (rw_map_painter_parent_class)->dispose (object);
}

static void
rw_map_painter_class_init (RwMapPainterClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rw_map_painter_dispose;

  g_signal_new ("finished", RW_TYPE_MAP_PAINTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static GtkWidget *
create_tool_button (RwPaintTool tool)
{
  /* Translators: a tool, and the key that chooses it. */
  g_autofree char *tooltip = g_strdup_printf (_ ("%s (%c)"), _ (tools[tool].label),
                                              g_ascii_toupper ((char) tools[tool].key));
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", tools[tool].icon_name, "tooltip-text",
                    tooltip, "focus-on-click", FALSE, "action-target",
                    g_variant_new_string (tools[tool].id), "action-name", "paint.tool", NULL);

  rw_set_accessible_name (button, _ (tools[tool].label));
  return button;
}

static void
rw_map_painter_init (RwMapPainter *self)
{
  static const GActionEntry actions[] = {
    { "tool", tool_action, "s", "'inspect'" },
    { "cut", cut_action },
    { "copy", copy_action },
    { "paste", paste_action },
    { "erase", erase_action },
    { "select-all", select_all_action },
  };
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   self);

  self->size = GTK_SPIN_BUTTON (gtk_spin_button_new_with_range (1, MAX_BRUSH_SIZE, 1));
  g_object_set (self->size, "tooltip-text", _ ("Brush size"), "margin-start", 3, NULL);
  rw_set_accessible_name (self->size, _ ("Brush size"));
  g_signal_connect_swapped (self->size, "value-changed", G_CALLBACK (rw_map_painter_update), self);

  for (RwPaintTool tool = 0; tool < RW_N_TOOLS; tool++)
    gtk_box_append (box, create_tool_button (tool));
  gtk_box_append (box, GTK_WIDGET (self->size));
  gtk_widget_add_css_class (GTK_WIDGET (box), "paint-tools");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
}

static void
add_shortcuts (GtkWidget *canvas)
{
  static const char *const shortcuts[][2] = {
    { "<Control>x", "paint.cut" },        { "<Control>c", "paint.copy" },
    { "<Control>v", "paint.paste" },      { "Delete", "paint.erase" },
    { "<Control>a", "paint.select-all" },
  };
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (controller),
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (shortcuts[i][0]),
                          gtk_named_action_new (shortcuts[i][1])));
  gtk_widget_add_controller (canvas, controller);
}

void
rw_map_painter_set_view (RwMapPainter *self, RwMapView *view)
{
  self->view = view;
  self->canvas = rw_map_view_get_canvas (view);
  self->list = rw_map_list_get (rw_map_view_get_session (view));
  gtk_widget_insert_action_group (GTK_WIDGET (view), "paint", G_ACTION_GROUP (self->actions));
  g_signal_connect_object (self->canvas, "stroke", G_CALLBACK (rw_map_painter_stroke_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->canvas, "pointed", G_CALLBACK (rw_map_painter_update), self,
                           G_CONNECT_SWAPPED);
  rw_add_key_handler (self->canvas, G_CALLBACK (key_pressed_cb), self);
  add_shortcuts (GTK_WIDGET (self->canvas));
  rw_map_painter_update (self);
}

void
rw_map_painter_set_editor (RwMapPainter *self, RwMapEditor *editor)
{
  rw_map_painter_abandon (self);
  g_set_object (&self->editor, editor);
  self->selection = (RwCellRange){ 0 };
  rw_map_painter_update (self);
}

void
rw_map_painter_take_brush (RwMapPainter *self)
{
  if (self->tool < RW_TOOL_BRUSH || self->tool > RW_TOOL_FILL)
    rw_map_painter_set_tool (self, RW_TOOL_BRUSH);
}

gboolean
rw_map_painter_is_stroking (RwMapPainter *self)
{
  return self->stroking;
}
