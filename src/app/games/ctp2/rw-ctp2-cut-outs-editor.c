/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/games/ctp2/rw-ctp2-cut-outs-editor.h"
#include "games/ctp2/art/rw-ctp2-pixels.h"
#include "map/rw-scene.h"

struct _RwCtp2CutOutsEditor
{
  RwEditor parent_instance;

  GtkCheckButton *sides[RW_CTP2_N_SIDES];
  GtkWidget *diamond;
};

G_DEFINE_FINAL_TYPE (RwCtp2CutOutsEditor, rw_ctp2_cut_outs_editor, RW_TYPE_EDITOR)

/* These show on a light and on a dark background. */
#define SOLID_COLOUR 0x40808080
#define CUT_COLOUR 0xff3584e4

static gboolean
is_east (RwCtp2Side side)
{
  return side == RW_CTP2_NORTH_EAST || side == RW_CTP2_SOUTH_EAST;
}

static gboolean
is_south (RwCtp2Side side)
{
  return side == RW_CTP2_SOUTH_WEST || side == RW_CTP2_SOUTH_EAST;
}

static guint
get_cuts (RwCtp2CutOutsEditor *self)
{
  guint cuts = 0;

  for (RwCtp2Side side = 0; side < RW_CTP2_N_SIDES; side++)
    cuts |= (guint) gtk_check_button_get_active (self->sides[side]) << side;
  return cuts;
}

/* It draws the game's own masks, pixel for pixel. */
static void
draw_diamond (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const RwCtp2Diamond *layout = rw_ctp2_get_diamond ();
  guint cuts = get_cuts (data);

  for (guint cut = 0; cut <= 1; cut++)
    {
      for (guint i = 0; i < RW_CTP2_DIAMOND_PIXELS; i++)
        {
          int y = layout->in_frame[i] / RW_CTP2_FRAME_WIDTH - RW_CTP2_HEADROOM;

          if ((cuts >> layout->side[i] & 1) == cut)
            cairo_rectangle (cr, layout->in_frame[i] % RW_CTP2_FRAME_WIDTH, y, 1, 1);
        }
      rw_set_source_colour (cr, cut ? CUT_COLOUR : SOLID_COLOUR);
      cairo_fill (cr);
    }
}

static void
toggled_cb (RwCtp2CutOutsEditor *self)
{
  gtk_widget_queue_draw (self->diamond);
  rw_editor_submit (RW_EDITOR (self), rw_value_new_integer (get_cuts (self)));
}

static void
released_cb (RwCtp2CutOutsEditor *self, int n_presses, double x, double y)
{
  for (RwCtp2Side side = 0; side < RW_CTP2_N_SIDES; side++)
    if (is_east (side) == (2 * x > RW_CTP2_FRAME_WIDTH)
        && is_south (side) == (2 * y > RW_CTP2_DIAMOND_HEIGHT))
      gtk_check_button_set_active (self->sides[side],
                                   !gtk_check_button_get_active (self->sides[side]));
}

static void
rw_ctp2_cut_outs_editor_update (RwEditor *editor, const RwValue *value)
{
  RwCtp2CutOutsEditor *self = RW_CTP2_CUT_OUTS_EDITOR (editor);
  guint cuts = value != NULL && value->type == RW_VALUE_INTEGER ? (guint) value->number : 0;

  for (RwCtp2Side side = 0; side < RW_CTP2_N_SIDES; side++)
    gtk_check_button_set_active (self->sides[side], (cuts & 1u << side) != 0);
}

static void
rw_ctp2_cut_outs_editor_constructed (GObject *object)
{
  RwCtp2CutOutsEditor *self = RW_CTP2_CUT_OUTS_EDITOR (object);
  GtkWidget *grid =
      g_object_new (GTK_TYPE_GRID, "column-spacing", 6, "halign", GTK_ALIGN_CENTER, NULL);
  GtkGesture *click = gtk_gesture_click_new ();

  G_OBJECT_CLASS (rw_ctp2_cut_outs_editor_parent_class)->constructed (object);

  for (RwCtp2Side side = 0; side < RW_CTP2_N_SIDES; side++)
    {
      GtkWidget *button = gtk_check_button_new_with_label (
          rw_editor_get_field (RW_EDITOR (self))->choices[side].label);

      self->sides[side] = GTK_CHECK_BUTTON (button);
      gtk_grid_attach (GTK_GRID (grid), button, is_east (side) ? 2 : 0, is_south (side), 1, 1);
      g_signal_connect_swapped (button, "toggled", G_CALLBACK (toggled_cb), self);
    }

  /* The check buttons serve the keyboard and screen readers. */
  self->diamond =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", RW_CTP2_FRAME_WIDTH, "content-height",
                    RW_CTP2_DIAMOND_HEIGHT, "valign", GTK_ALIGN_CENTER, "accessible-role",
                    GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->diamond), draw_diamond, self, NULL);
  g_signal_connect_swapped (click, "released", G_CALLBACK (released_cb), self);
  gtk_widget_add_controller (self->diamond, GTK_EVENT_CONTROLLER (click));
  gtk_grid_attach (GTK_GRID (grid), self->diamond, 1, 0, 1, 2);
  adw_bin_set_child (ADW_BIN (self), grid);
}

static void
rw_ctp2_cut_outs_editor_class_init (RwCtp2CutOutsEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->constructed = rw_ctp2_cut_outs_editor_constructed;
  RW_EDITOR_CLASS (klass)->update = rw_ctp2_cut_outs_editor_update;
  RW_EDITOR_CLASS (klass)->wide = TRUE;
}

static void
rw_ctp2_cut_outs_editor_init (RwCtp2CutOutsEditor *self)
{
}
