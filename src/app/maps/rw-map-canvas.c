/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/maps/rw-map-canvas-private.h"
#include <math.h>

/* The closest view has cells this many pixels wide, or at least twice their own size. */
#define MAX_CELL_PIXELS 96
/* Fitting a map to the view enlarges its cells to at most this size. */
#define MAX_FITTED_CELL_PIXELS 48
#define LEAST_MARK_PIXELS 6
#define MARK_COLOUR 0xffff4040
#define FRAME_COLOUR 0xff99c1f1
#define GHOST_OPACITY 0.8
/* How much of a frame may go into drawing the map anew. The rest follows in the next frames. */
#define DRAWING_BUDGET (10 * G_TIME_SPAN_MILLISECOND)

G_DEFINE_FINAL_TYPE (RwMapCanvas, rw_map_canvas, GTK_TYPE_WIDGET)

static gboolean
is_on_map (RwMapCanvas *self, RwCell cell)
{
  return self->scene != NULL && rw_grid_contains (rw_scene_get_grid (self->scene), cell);
}

static double
get_fitting_zoom (RwMapCanvas *self)
{
  double width;
  double height;

  rw_scene_get_size (self->scene, &width, &height);
  double zoom = MIN (MAX (gtk_widget_get_width (GTK_WIDGET (self)), 1) / width,
                     MAX (gtk_widget_get_height (GTK_WIDGET (self)), 1) / height);
  return MIN (zoom, MAX (1, MAX_FITTED_CELL_PIXELS / rw_scene_get_grid (self->scene)->cell_width));
}

/* A picture smaller than the view is centred. A larger one may leave a third of the view bare, so
 * that its corners can be pulled out from under the buttons. */
static double
clamp_position (double start, double picture, double view)
{
  return picture <= view + 0.5 ? (picture - view) / 2
                               : CLAMP (start, -view / 3, picture - view * 2 / 3);
}

static void
update_viewport (RwMapCanvas *self)
{
  double width;
  double height;

  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (self->scene == NULL)
    return;

  if (self->fitted)
    self->zoom = get_fitting_zoom (self);
  rw_scene_get_size (self->scene, &width, &height);
  self->left =
      clamp_position (self->left, width * self->zoom, gtk_widget_get_width (GTK_WIDGET (self)));
  self->top =
      clamp_position (self->top, height * self->zoom, gtk_widget_get_height (GTK_WIDGET (self)));
}

static void
locate (RwMapCanvas *self, RwCell cell, double *x, double *y)
{
  rw_grid_get_centre (rw_scene_get_grid (self->scene), cell, x, y);
  *x = *x * self->zoom - round (self->left);
  *y = (*y + rw_scene_get_headroom (self->scene)) * self->zoom - round (self->top);
}

/* Saves the state of @cr, and has it draw in the grid's own pixels. */
static void
enter_grid (RwMapCanvas *self, cairo_t *cr)
{
  cairo_save (cr);
  cairo_translate (cr, -round (self->left), -round (self->top));
  cairo_scale (cr, self->zoom, self->zoom);
  cairo_translate (cr, 0, rw_scene_get_headroom (self->scene));
}

/* Cells too small to see are traced as squares of @least_pixels. */
static void
trace_cells (RwMapCanvas *self, cairo_t *cr, const RwCell *cells, guint count, double least_pixels)
{
  const RwGrid *grid = rw_scene_get_grid (self->scene);
  double reach = MAX (grid->cell_width, grid->cell_height) * self->zoom + least_pixels;

  for (guint i = 0; i < count; i++)
    {
      double x;
      double y;

      locate (self, cells[i], &x, &y);
      if (!is_on_map (self, cells[i]) || x < -reach || y < -reach
          || x > gtk_widget_get_width (GTK_WIDGET (self)) + reach
          || y > gtk_widget_get_height (GTK_WIDGET (self)) + reach)
        continue;

      if (grid->cell_width * self->zoom < least_pixels)
        {
          cairo_rectangle (cr, x - least_pixels / 2, y - least_pixels / 2, least_pixels,
                           least_pixels);
          continue;
        }

      enter_grid (self, cr);
      rw_grid_trace (grid, cr, cells[i]);
      cairo_restore (cr);
    }
}

static void
draw_ghost (RwMapCanvas *self, cairo_t *cr)
{
  double x;
  double y;

  rw_grid_get_origin (rw_scene_get_grid (self->scene), self->ghost_cell, &x, &y);
  enter_grid (self, cr);
  cairo_translate (cr, x, y);
  cairo_set_source (cr, self->ghost);
  cairo_paint_with_alpha (cr, GHOST_OPACITY);
  cairo_restore (cr);
}

static void
draw_markers (RwMapCanvas *self, cairo_t *cr)
{
  if (self->ghost != NULL)
    draw_ghost (self, cr);

  enter_grid (self, cr);
  rw_grid_trace_range (rw_scene_get_grid (self->scene), cr, self->frame);
  cairo_restore (cr);
  rw_stroke_marker (cr, FRAME_COLOUR, 2);

  if (self->marks != NULL)
    {
      trace_cells (self, cr, (const RwCell *) self->marks->data, self->marks->len,
                   LEAST_MARK_PIXELS);
      rw_stroke_marker (cr, MARK_COLOUR, 1.5);
    }

  if (self->preview != NULL)
    {
      trace_cells (self, cr, (const RwCell *) self->preview->data, self->preview->len, 0);
      rw_set_source_colour (cr, (self->preview_colour & 0xffffff) | 0xb0000000);
      cairo_fill (cr);
    }

  trace_cells (self, cr, &self->hovered, 1, LEAST_MARK_PIXELS);
  rw_stroke_marker (cr, 0xffffffff, 1);
  trace_cells (self, cr, &self->selected, 1, LEAST_MARK_PIXELS);
  rw_stroke_marker (cr, 0xffffe14d, 2);
}

static gboolean
draw_again_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_queue_draw (widget);
  return G_SOURCE_REMOVE;
}

static void
rw_map_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RwMapCanvas *self = RW_MAP_CANVAS (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  int scale = gtk_widget_get_scale_factor (widget);

  if (self->scene == NULL)
    return;

  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  cairo_rectangle_int_t area = { (int) round (self->left) * scale, (int) round (self->top) * scale,
                                 width * scale, height * scale };
  cairo_save (cr);
  cairo_scale (cr, 1.0 / scale, 1.0 / scale);
  if (!rw_tile_cache_paint (self->tiles, cr, self->zoom * scale, &area, DRAWING_BUDGET))
    gtk_widget_add_tick_callback (widget, draw_again_cb, NULL, NULL);
  cairo_restore (cr);

  draw_markers (self, cr);
  cairo_destroy (cr);
}

static void
rw_map_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  update_viewport (RW_MAP_CANVAS (widget));
}

static void
rw_map_canvas_finalize (GObject *object)
{
  RwMapCanvas *self = RW_MAP_CANVAS (object);

  g_clear_handle_id (&self->pointed_source, g_source_remove);
  g_clear_pointer (&self->tiles, rw_tile_cache_free);
  g_clear_object (&self->scene);
  g_clear_pointer (&self->marks, g_array_unref);
  g_clear_pointer (&self->preview, g_array_unref);
  g_clear_pointer (&self->ghost, cairo_pattern_destroy);
  g_free (self->layer);

  G_OBJECT_CLASS (rw_map_canvas_parent_class)->finalize (object);
}

static void
rw_map_canvas_class_init (RwMapCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rw_map_canvas_finalize;
  widget_class->snapshot = rw_map_canvas_snapshot;
  widget_class->size_allocate = rw_map_canvas_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_css_name (widget_class, "mapcanvas");

  g_signal_new ("pointed", RW_TYPE_MAP_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("selected", RW_TYPE_MAP_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("stroke", RW_TYPE_MAP_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                3, G_TYPE_INT, G_TYPE_INT, G_TYPE_INT);
}

static void
rw_map_canvas_init (RwMapCanvas *self)
{
  self->zoom = 1;
  self->fitted = TRUE;
  self->hovered = self->selected = RW_NO_CELL;

  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  rw_map_canvas_add_controllers (self);
}

static gboolean
have_one_size (RwScene *a, RwScene *b)
{
  return a != NULL && b != NULL && rw_scene_get_grid (a)->width == rw_scene_get_grid (b)->width
         && rw_scene_get_grid (a)->height == rw_scene_get_grid (b)->height;
}

void
rw_map_canvas_set_scene (RwMapCanvas *self, RwScene *scene)
{
  if (!have_one_size (self->scene, scene))
    {
      self->fitted = TRUE;
      self->hovered = self->selected = RW_NO_CELL;
      g_clear_pointer (&self->preview, g_array_unref);
      g_clear_pointer (&self->tiles, rw_tile_cache_free);
    }

  g_set_object (&self->scene, scene);
  g_clear_pointer (&self->marks, g_array_unref);
  if (scene != NULL)
    {
      if (self->tiles == NULL)
        self->tiles = rw_tile_cache_new (scene);
      rw_tile_cache_set_scene (self->tiles, scene);
      rw_tile_cache_set_layer (self->tiles, self->layer);
      rw_tile_cache_set_grid_shown (self->tiles, self->grid_shown);
    }
  update_viewport (self);
}

RwScene *
rw_map_canvas_get_scene (RwMapCanvas *self)
{
  return self->scene;
}

void
rw_map_canvas_set_layer (RwMapCanvas *self, const char *layer)
{
  g_free (self->layer);
  self->layer = g_strdup (layer);
  if (self->tiles != NULL)
    rw_tile_cache_set_layer (self->tiles, layer);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const char *
rw_map_canvas_get_layer (RwMapCanvas *self)
{
  return self->layer;
}

void
rw_map_canvas_set_grid_shown (RwMapCanvas *self, gboolean shown)
{
  self->grid_shown = shown;
  if (self->tiles != NULL)
    rw_tile_cache_set_grid_shown (self->tiles, shown);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
rw_map_canvas_set_highlight (RwMapCanvas *self, RwEntity *entity)
{
  if (self->tiles != NULL)
    rw_tile_cache_set_highlight (self->tiles, entity);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

gboolean
rw_map_canvas_get_current (RwMapCanvas *self, RwCell *cell)
{
  *cell = is_on_map (self, self->hovered) ? self->hovered : self->selected;
  return is_on_map (self, *cell);
}

static gboolean
pick (RwMapCanvas *self, double x, double y, RwCell *cell)
{
  return rw_grid_pick (rw_scene_get_grid (self->scene), (x + round (self->left)) / self->zoom,
                       (y + round (self->top)) / self->zoom - rw_scene_get_headroom (self->scene),
                       cell);
}

RwCell
rw_map_canvas_pick (RwMapCanvas *self, double x, double y)
{
  RwCell cell;

  return self->scene != NULL && pick (self, x, y, &cell) ? cell : RW_NO_CELL;
}

RwCell
rw_map_canvas_pick_nearest (RwMapCanvas *self, double x, double y)
{
  const RwGrid *grid = rw_scene_get_grid (self->scene);
  RwCell cell;

  pick (self, x, y, &cell);
  return (RwCell){ CLAMP (cell.x, 0, grid->width - 1), CLAMP (cell.y, 0, grid->height - 1) };
}

static gboolean
emit_pointed_cb (gpointer data)
{
  RwMapCanvas *self = data;

  self->pointed_source = 0;
  g_signal_emit_by_name (self, "pointed");
  return G_SOURCE_REMOVE;
}

void
rw_map_canvas_queue_pointed (RwMapCanvas *self)
{
  if (self->pointed_source == 0)
    self->pointed_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, emit_pointed_cb, self, NULL);
}

void
rw_map_canvas_hover (RwMapCanvas *self, RwCell cell)
{
  if (rw_cell_equal (cell, self->hovered))
    return;

  self->hovered = cell;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  rw_map_canvas_queue_pointed (self);
}

void
rw_map_canvas_pan (RwMapCanvas *self, double dx, double dy)
{
  self->left += dx;
  self->top += dy;
  update_viewport (self);
}

void
rw_map_canvas_zoom_at (RwMapCanvas *self, double factor, double x, double y)
{
  if (self->scene == NULL)
    return;

  double least = get_fitting_zoom (self);
  double most = MAX (2, MAX_CELL_PIXELS / rw_scene_get_grid (self->scene)->cell_width);
  double zoom = CLAMP (self->zoom * factor, least, most);

  self->left = (self->left + x) * zoom / self->zoom - x;
  self->top = (self->top + y) * zoom / self->zoom - y;
  self->zoom = zoom;
  self->fitted = zoom <= least * 1.001;
  update_viewport (self);
}

void
rw_map_canvas_zoom_by (RwMapCanvas *self, double factor)
{
  double x = gtk_widget_get_width (GTK_WIDGET (self)) / 2.0;
  double y = gtk_widget_get_height (GTK_WIDGET (self)) / 2.0;

  if (is_on_map (self, self->selected))
    {
      double cell_x;
      double cell_y;

      locate (self, self->selected, &cell_x, &cell_y);
      if (gtk_widget_contains (GTK_WIDGET (self), cell_x, cell_y))
        {
          x = cell_x;
          y = cell_y;
        }
    }
  rw_map_canvas_zoom_at (self, factor, x, y);
}

void
rw_map_canvas_fit (RwMapCanvas *self)
{
  self->fitted = TRUE;
  update_viewport (self);
}

/* How far @position lies outside a view, less a margin. */
static double
get_overshoot (double position, double view, double margin)
{
  margin = MIN (margin, view / 2);
  return position - CLAMP (position, margin, view - margin);
}

void
rw_map_canvas_select (RwMapCanvas *self, RwCell cell)
{
  double x;
  double y;

  if (!is_on_map (self, cell))
    return;

  double margin = rw_scene_get_grid (self->scene)->cell_width * self->zoom / 2;
  locate (self, cell, &x, &y);
  rw_map_canvas_pan (self, get_overshoot (x, gtk_widget_get_width (GTK_WIDGET (self)), margin),
                     get_overshoot (y, gtk_widget_get_height (GTK_WIDGET (self)), margin));

  self->selected = cell;
  self->hovered = RW_NO_CELL;
  rw_map_canvas_queue_pointed (self);
}

static void
replace_cells (RwMapCanvas *self, GArray **member, GArray *cells)
{
  g_autoptr (GArray) old = *member;

  *member = cells != NULL ? g_array_ref (cells) : NULL;
  if (old != cells)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
rw_map_canvas_set_marks (RwMapCanvas *self, GArray *cells)
{
  replace_cells (self, &self->marks, cells);
}

void
rw_map_canvas_set_preview (RwMapCanvas *self, GArray *cells, guint32 colour)
{
  self->preview_colour = colour;
  replace_cells (self, &self->preview, cells);
}

void
rw_map_canvas_invalidate (RwMapCanvas *self, const GArray *cells)
{
  rw_tile_cache_invalidate (self->tiles, cells);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
rw_map_canvas_set_frame (RwMapCanvas *self, RwCellRange range)
{
  self->frame = range;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
rw_map_canvas_set_ghost (RwMapCanvas *self, cairo_pattern_t *ghost, RwCell cell)
{
  cairo_pattern_t *old = self->ghost;

  self->ghost = cairo_pattern_reference (ghost);
  self->ghost_cell = cell;
  cairo_pattern_destroy (old);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
rw_map_canvas_set_painting (RwMapCanvas *self, gboolean painting)
{
  self->painting = painting;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), painting ? "crosshair" : NULL);
}
