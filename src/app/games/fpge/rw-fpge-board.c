/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/games/fpge/rw-fpge-board.h"

#include "games/fpge/art/rw-fpge-draw.h"
#include "games/fpge/rules/rw-fpge-rules.h"
#include "map/rw-scene.h"

#include "app/widgets/rw-widgets.h"
#include <math.h>

/* Room for the cursor around the outer hexes. */
#define MARGIN 4
#define GAP 3
#define MIN_WIDTH 365
#define MAX_ZOOM 2.0

struct _RwFpgeBoard
{
  GtkWidget parent_instance;

  RwMod *mod;
  guint64 revision;
  RwFpgeMatrixView view;
  RwFpgeOverlay overlay;
  GArray *ids;
  guint cursor;
  gboolean single_click;
  /* The pictures that have been drawn, as cairo surfaces by tile ID. */
  GHashTable *surfaces;
  GtkAdjustment *scrolling;
};

G_DEFINE_FINAL_TYPE (RwFpgeBoard, rw_fpge_board, GTK_TYPE_WIDGET)

static guint moved_signal;
static guint activated_signal;

/* Hexes touch, as in FPGE, unless they need room for text. Then they stand in rows of this height.
 */
static int
get_row_height (RwFpgeBoard *self)
{
  int text = rw_fpge_overlay_get_text_height (&self->overlay);

  return RW_FPGE_TILE_HEIGHT + (text > 0 ? text + 2 * GAP : 0);
}

static gboolean
is_spread (RwFpgeBoard *self)
{
  return get_row_height (self) > RW_FPGE_TILE_HEIGHT;
}

static double
zoom_for (RwFpgeBoard *self, int width)
{
  int full = is_spread (self) ? (RW_FPGE_TILE_WIDTH + GAP) * RW_FPGE_MATRIX_COLUMNS
                              : 45 * RW_FPGE_MATRIX_COLUMNS + 15;

  return MIN ((double) MAX (width, MIN_WIDTH) / (full + 2 * MARGIN), MAX_ZOOM);
}

static double
get_zoom (RwFpgeBoard *self)
{
  return zoom_for (self, gtk_widget_get_width (GTK_WIDGET (self)));
}

static RwGrid
get_grid (RwFpgeBoard *self)
{
  return rw_fpge_grid (RW_FPGE_MATRIX_COLUMNS,
                       rw_fpge_matrix_place (&self->view, MAX (self->ids->len, 1) - 1).y + 1);
}

/* The corner of the box of the tile at @position, at a zoom of 1. */
static void
locate (RwFpgeBoard *self, guint position, double *x, double *y)
{
  RwGrid grid = get_grid (self);

  RwCell cell = rw_fpge_matrix_place (&self->view, position);

  *x = cell.x * (RW_FPGE_TILE_WIDTH + GAP);
  *y = cell.y * get_row_height (self);
  if (!is_spread (self))
    rw_grid_get_origin (&grid, cell, x, y);
  *x += MARGIN;
  *y += MARGIN;
}

static gboolean
pick (RwFpgeBoard *self, double x, double y, guint *position)
{
  RwGrid grid = get_grid (self);
  RwCell cell;

  x = x / get_zoom (self) - MARGIN;
  y = y / get_zoom (self) - MARGIN;
  if (is_spread (self))
    cell =
        (RwCell){ .x = (int) x / (RW_FPGE_TILE_WIDTH + GAP), .y = (int) y / get_row_height (self) };
  else if (!rw_grid_pick (&grid, x, y, &cell))
    return FALSE;

  for (*position = 0; *position < self->ids->len; (*position)++)
    if (rw_cell_equal (rw_fpge_matrix_place (&self->view, *position), cell))
      return TRUE;

  return FALSE;
}

static cairo_surface_t *
get_surface (RwFpgeBoard *self, int id)
{
  if (!g_hash_table_contains (self->surfaces, GINT_TO_POINTER (id)))
    {
      g_autoptr (RwImage) picture = rw_fpge_art_dup_picture (
          rw_fpge_get_art (self->mod), rw_fpge_get_written_tiles (self->mod), id);

      g_hash_table_insert (self->surfaces, GINT_TO_POINTER (id), rw_image_to_surface (picture));
    }

  return g_hash_table_lookup (self->surfaces, GINT_TO_POINTER (id));
}

static void
draw_picture (RwFpgeBoard *self, cairo_t *cr, int id)
{
  cairo_set_source_surface (cr, get_surface (self, id), 0, 0);
  cairo_paint (cr);
}

static void
draw_overlay (RwFpgeBoard *self, cairo_t *cr, int id)
{
  rw_fpge_overlay_draw (&self->overlay, cr, id,
                        rw_fpge_tiles_get (rw_fpge_get_written_tiles (self->mod), id), self->mod);
}

static void
draw_cursor (RwFpgeBoard *self, cairo_t *cr, int id)
{
  if (id != rw_fpge_board_get_tile (self))
    return;

  rw_fpge_trace_hex (cr, 0);
  rw_set_source_colour (cr, 0xffffffff);
  cairo_set_line_width (cr, 6);
  cairo_stroke_preserve (cr);

  rw_set_source_colour (cr, gtk_widget_has_focus (GTK_WIDGET (self)) ? 0xff1c71d8 : 0xff5e5c64);
  cairo_set_line_width (cr, 3);
  cairo_stroke (cr);
}

static void
rw_fpge_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static void (*const passes[]) (RwFpgeBoard * self, cairo_t * cr,
                                 int id) = { draw_picture, draw_overlay, draw_cursor };
  RwFpgeBoard *self = RW_FPGE_BOARD (widget);
  double zoom = get_zoom (self);

  /* Only the part in view is drawn, since the art may have thousands of tiles. */
  double top = floor (gtk_adjustment_get_value (self->scrolling));
  double height = ceil (gtk_adjustment_get_page_size (self->scrolling)) + 1;
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, top, gtk_widget_get_width (widget), height));

  cairo_scale (cr, zoom, zoom);
  for (gsize pass = 0; pass < G_N_ELEMENTS (passes); pass++)
    for (guint i = 0; i < self->ids->len; i++)
      {
        double x, y;

        locate (self, i, &x, &y);
        if ((y + get_row_height (self) + MARGIN) * zoom < top || (y - MARGIN) * zoom > top + height)
          continue;

        cairo_save (cr);
        cairo_translate (cr, x, y);
        passes[pass](self, cr, g_array_index (self->ids, int, i));
        cairo_restore (cr);
      }

  cairo_destroy (cr);
}

static GtkSizeRequestMode
rw_fpge_board_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
rw_fpge_board_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  RwFpgeBoard *self = RW_FPGE_BOARD (widget);
  RwGrid grid = get_grid (self);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = MIN_WIDTH;
  else
    *minimum = *natural = (int) ceil (((grid.height + 0.5) * get_row_height (self) + 2 * MARGIN)
                                      * zoom_for (self, for_size));
}

static void
reveal_cursor (RwFpgeBoard *self)
{
  double x, y;

  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (gtk_widget_get_width (GTK_WIDGET (self)) == 0)
    return;

  locate (self, self->cursor, &x, &y);
  gtk_adjustment_clamp_page (self->scrolling, (y - MARGIN) * get_zoom (self),
                             (y + get_row_height (self) + MARGIN) * get_zoom (self));
}

static void
extent_changed_cb (RwFpgeBoard *self)
{
  reveal_cursor (self);
  rw_allocate_again (gtk_widget_get_parent (GTK_WIDGET (self)));
}

static void
move_cursor (RwFpgeBoard *self, guint position)
{
  self->cursor = position;
  reveal_cursor (self);
  g_signal_emit (self, moved_signal, 0);
}

static void
pressed_cb (RwFpgeBoard *self, int n_presses, double x, double y)
{
  guint position;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (!pick (self, x, y, &position))
    return;

  move_cursor (self, position);
  if (n_presses == (self->single_click ? 1 : 2))
    g_signal_emit (self, activated_signal, 0);
}

static gboolean
key_pressed_cb (RwFpgeBoard *self, guint key, guint code, GdkModifierType state)
{
  int per_row = RW_FPGE_MATRIX_COLUMNS / rw_fpge_matrix_place (&self->view, 1).x;
  int position = (int) self->cursor;

  if (self->ids->len == 0 || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;

  switch (key)
    {
    case GDK_KEY_Left:
      position--;
      break;
    case GDK_KEY_Right:
      position++;
      break;
    case GDK_KEY_Up:
      position -= position >= per_row ? per_row : 0;
      break;
    case GDK_KEY_Down:
      position += per_row;
      break;
    case GDK_KEY_Home:
      position = 0;
      break;
    case GDK_KEY_End:
      position = G_MAXINT;
      break;
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
    case GDK_KEY_space:
      g_signal_emit (self, activated_signal, 0);
      return GDK_EVENT_STOP;
    default:
      return GDK_EVENT_PROPAGATE;
    }

  move_cursor (self, (guint) CLAMP (position, 0, (int) self->ids->len - 1));
  return GDK_EVENT_STOP;
}

static gboolean
rw_fpge_board_query_tooltip (GtkWidget *widget, int x, int y, gboolean keyboard,
                             GtkTooltip *tooltip)
{
  RwFpgeBoard *self = RW_FPGE_BOARD (widget);
  guint position;

  if (keyboard || !pick (self, x, y, &position))
    return FALSE;

  int id = g_array_index (self->ids, int, position);
  g_autofree char *text = rw_fpge_describe_tile (
      id, rw_fpge_tiles_get (rw_fpge_get_written_tiles (self->mod), id), self->mod);

  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
rw_fpge_board_root (GtkWidget *widget)
{
  RwFpgeBoard *self = RW_FPGE_BOARD (widget);

  GTK_WIDGET_CLASS (rw_fpge_board_parent_class)->root (widget);

  if (g_set_object (&self->scrolling, gtk_scrollable_get_vadjustment (
                                          GTK_SCROLLABLE (gtk_widget_get_parent (widget)))))
    {
      g_signal_connect_object (self->scrolling, "value-changed", G_CALLBACK (gtk_widget_queue_draw),
                               self, G_CONNECT_SWAPPED);
      g_signal_connect_object (self->scrolling, "changed", G_CALLBACK (extent_changed_cb), self,
                               G_CONNECT_SWAPPED);
    }
}

static void
rw_fpge_board_finalize (GObject *object)
{
  RwFpgeBoard *self = RW_FPGE_BOARD (object);

  g_clear_object (&self->mod);
  g_clear_object (&self->scrolling);
  g_array_unref (self->ids);
  g_hash_table_unref (self->surfaces);

  G_OBJECT_CLASS (rw_fpge_board_parent_class)->finalize (object);
}

static void
rw_fpge_board_class_init (RwFpgeBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rw_fpge_board_finalize;

  widget_class->snapshot = rw_fpge_board_snapshot;
  widget_class->get_request_mode = rw_fpge_board_get_request_mode;
  widget_class->measure = rw_fpge_board_measure;
  widget_class->query_tooltip = rw_fpge_board_query_tooltip;
  widget_class->root = rw_fpge_board_root;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);

  moved_signal = g_signal_new ("moved", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
  activated_signal = g_signal_new ("activated", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
rw_fpge_board_init (RwFpgeBoard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->ids = g_array_new (FALSE, FALSE, sizeof (int));
  self->surfaces = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_surface_destroy);

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (pressed_cb), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (gtk_widget_queue_draw), NULL);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (widget, keys);

  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_has_tooltip (widget, TRUE);
}

void
rw_fpge_board_show (RwFpgeBoard *self, RwMod *mod, const RwFpgeMatrixView *view,
                    const RwFpgeOverlay *overlay)
{
  int id = rw_fpge_board_get_tile (self);

  if (g_set_object (&self->mod, mod) || self->revision != rw_mod_get_revision (mod))
    g_hash_table_remove_all (self->surfaces);

  self->revision = rw_mod_get_revision (mod);
  self->view = *view;
  self->overlay = *overlay;

  g_array_unref (self->ids);
  self->ids = rw_fpge_matrix_list (rw_fpge_get_written_tiles (mod), rw_fpge_get_art (mod), view);
  self->cursor = 0;
  rw_fpge_board_set_tile (self, id);

  gtk_widget_queue_resize (GTK_WIDGET (self));
}

guint
rw_fpge_board_count (RwFpgeBoard *self)
{
  return self->ids->len;
}

int
rw_fpge_board_get_tile (RwFpgeBoard *self)
{
  return self->cursor < self->ids->len ? g_array_index (self->ids, int, self->cursor) : -1;
}

void
rw_fpge_board_set_tile (RwFpgeBoard *self, int id)
{
  for (guint i = 0; i < self->ids->len; i++)
    if (g_array_index (self->ids, int, i) == id)
      self->cursor = i;

  reveal_cursor (self);
}

void
rw_fpge_board_set_single_click (RwFpgeBoard *self, gboolean single_click)
{
  self->single_click = single_click;
}
