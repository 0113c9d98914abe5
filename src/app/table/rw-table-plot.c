/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/table/rw-table-plot.h"
#include "app/widgets/rw-widgets.h"
#include <glib/gi18n.h>
#include <math.h>

#define MARGIN_LEFT 60
#define MARGIN_BOTTOM 26
#define MARGIN 14
#define REACH 12
#define MAX_NAMED 8
/* In standard deviations from the trend. */
#define OUTLYING 2

typedef struct
{
  RwEntity *entity;
  double x;
  double y;
  gboolean shown;
} Point;

/* The values from @low to @high lie between the pixels @from and @to. */
typedef struct
{
  double low;
  double high;
  double step;
  double from;
  double to;
} Axis;

/* The least-squares line, and the standard deviation from it. */
typedef struct
{
  double slope;
  double offset;
  double spread;
} Trend;

struct _RwTablePlot
{
  GtkBox parent_instance;

  GtkDropDown *x_axis;
  GtkDropDown *y_axis;
  GtkLabel *readout;
  GtkWidget *area;

  RwTableGrid *grid;
  GPtrArray *columns;
  GArray *points;
  Axis across;
  Axis up;
  int pointed;
  guint update_source;
};

G_DEFINE_FINAL_TYPE (RwTablePlot, rw_table_plot, GTK_TYPE_BOX)

static Point *
get_point (RwTablePlot *self, guint index)
{
  return &g_array_index (self->points, Point, index);
}

static const RwColumn *
get_column (RwTablePlot *self, GtkDropDown *axis)
{
  guint index = gtk_drop_down_get_selected (axis);

  return index < self->columns->len ? g_ptr_array_index (self->columns, index) : NULL;
}

static void
point_at (RwTablePlot *self, int index)
{
  const Point *point = index >= 0 ? get_point (self, index) : NULL;
  g_autofree char *title = point != NULL ? rw_entity_dup_title (point->entity) : NULL;
  g_autofree char *text =
      point != NULL
          /* Translators: an entity, and two of its fields with their values. */
          ? g_strdup_printf (_ ("%s: %s %.10g, %s %.10g"), title,
                             get_column (self, self->y_axis)->label, point->y,
                             get_column (self, self->x_axis)->label, point->x)
          : g_strdup_printf (ngettext ("%u point; click it to open its form",
                                       "%u points; click one to open its form", self->points->len),
                             self->points->len);

  self->pointed = index;
  gtk_label_set_text (self->readout, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->area), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
  gtk_widget_set_cursor_from_name (self->area, point != NULL ? "pointer" : NULL);
  gtk_widget_queue_draw (self->area);
}

static int
compare_points (gconstpointer a, gconstpointer b)
{
  const Point *p = a, *q = b;

  return p->x != q->x ? (p->x > q->x) - (p->x < q->x) : (p->y > q->y) - (p->y < q->y);
}

static void
clear_point (gpointer point)
{
  g_object_unref (((Point *) point)->entity);
}

static gboolean
collect_points (gpointer data)
{
  RwTablePlot *self = data;
  const RwTable *table = rw_table_grid_get_table (self->grid);
  const RwColumn *x = get_column (self, self->x_axis), *y = get_column (self, self->y_axis);
  GListModel *rows = rw_table_grid_get_rows (self->grid);
  g_autoptr (GPtrArray) all = rw_table_list_rows (table);
  g_autoptr (GHashTable) shown = g_hash_table_new_full (NULL, NULL, g_object_unref, NULL);

  self->update_source = 0;
  g_array_set_size (self->points, 0);
  for (guint i = 0; i < g_list_model_get_n_items (rows); i++)
    g_hash_table_add (shown, g_list_model_get_item (rows, i));

  for (guint i = 0; x != NULL && y != NULL && i < all->len; i++)
    {
      Point point = { all->pdata[i] };

      if (rw_column_get_amount (x, point.entity, &point.x)
          && rw_column_get_amount (y, point.entity, &point.y))
        {
          point.shown = g_hash_table_contains (shown, g_object_ref (point.entity));
          g_array_append_val (self->points, point);
        }
    }
  g_array_sort (self->points, compare_points);
  point_at (self, -1);
  return G_SOURCE_REMOVE;
}

/* The low priority lets a filter that is under way finish first. */
void
rw_table_plot_update (RwTablePlot *self)
{
  if (self->update_source == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->update_source = g_idle_add_full (G_PRIORITY_LOW, collect_points, self, NULL);
}

/* Widens the range to round numbers, about @spacing pixels apart. */
static void
fit_axis (Axis *axis, double spacing)
{
  double span = axis->high > axis->low ? axis->high - axis->low : MAX (fabs (axis->high), 1);
  double rough = span / MAX (fabs (axis->to - axis->from) / spacing, 2);
  double power = pow (10, floor (log10 (rough)));

  axis->step = power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : 2);
  axis->low = floor (axis->low / axis->step) * axis->step;
  axis->high = MAX (ceil (axis->high / axis->step) * axis->step, axis->low + axis->step);
}

static double
place (const Axis *axis, double value)
{
  return axis->from + (value - axis->low) / (axis->high - axis->low) * (axis->to - axis->from);
}

static void
fit_axes (RwTablePlot *self, int width, int height)
{
  self->across = (Axis){ get_point (self, 0)->x, get_point (self, self->points->len - 1)->x, 0,
                         MARGIN_LEFT, width - 2 * MARGIN };
  self->up = (Axis){ G_MAXDOUBLE, -G_MAXDOUBLE, 0, height - MARGIN_BOTTOM, MARGIN };
  for (guint i = 0; i < self->points->len; i++)
    {
      self->up.low = MIN (self->up.low, get_point (self, i)->y);
      self->up.high = MAX (self->up.high, get_point (self, i)->y);
    }
  fit_axis (&self->across, 70);
  fit_axis (&self->up, 24);
}

static double
deviation (const Trend *trend, const Point *point)
{
  return fabs (point->y - trend->offset - trend->slope * point->x);
}

static Trend
find_trend (RwTablePlot *self)
{
  double n = self->points->len, mean_x = 0, mean_y = 0, xx = 0, xy = 0, squares = 0;

  for (guint i = 0; i < self->points->len; i++)
    {
      mean_x += get_point (self, i)->x / n;
      mean_y += get_point (self, i)->y / n;
    }
  for (guint i = 0; i < self->points->len; i++)
    {
      xx += pow (get_point (self, i)->x - mean_x, 2);
      xy += (get_point (self, i)->x - mean_x) * (get_point (self, i)->y - mean_y);
    }

  Trend trend = { xx > 1e-12 ? xy / xx : 0 };
  trend.offset = mean_y - trend.slope * mean_x;
  for (guint i = 0; i < self->points->len; i++)
    squares += pow (deviation (&trend, get_point (self, i)), 2);
  trend.spread = MAX (sqrt (squares / n), 1e-9);
  return trend;
}

static void
use_colour (RwTablePlot *self, cairo_t *cr, const char *name, double alpha)
{
  GdkRGBA colour = rw_widget_get_named_colour (self->area, name);

  cairo_set_source_rgba (cr, colour.red, colour.green, colour.blue, colour.alpha * alpha);
}

/* @align is the share of the text that lies left of @x. */
static void
draw_text (RwTablePlot *self, cairo_t *cr, const char *text, double x, double y, double align)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (self->area, text);
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (cr, x - width * align, y - height / 2.0);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void
draw_axis (RwTablePlot *self, cairo_t *cr, const Axis *axis, const Axis *other)
{
  gboolean upright = axis == &self->up;

  for (int i = 0; i <= (int) CLAMP (round ((axis->high - axis->low) / axis->step), 0, 100); i++)
    {
      double value = (round (axis->low / axis->step) + i) * axis->step;
      double at = floor (place (axis, value)) + 0.5;
      g_autofree char *text = g_strdup_printf ("%.7g", value);

      use_colour (self, cr, "view_fg_color", 0.12);
      cairo_move_to (cr, upright ? other->from : at, upright ? at : other->from);
      cairo_line_to (cr, upright ? other->to : at, upright ? at : other->to);
      cairo_stroke (cr);

      use_colour (self, cr, "view_fg_color", 0.75);
      if (upright)
        draw_text (self, cr, text, other->from - 10, at, 1);
      else
        draw_text (self, cr, text, at, other->from + 14, 0.5);
    }
}

static void
draw_name (RwTablePlot *self, cairo_t *cr, const Point *point)
{
  g_autofree char *title = rw_entity_dup_title (point->entity);
  double x = place (&self->across, point->x), y = place (&self->up, point->y);
  gboolean left = x > self->across.to - 160;

  use_colour (self, cr, "view_fg_color", 1);
  cairo_arc (cr, x, y, 6, 0, 2 * G_PI);
  cairo_stroke (cr);
  draw_text (self, cr, title, left ? x - 10 : x + 10, y, left);
}

static int
compare_deviations (gconstpointer a, gconstpointer b, gpointer trend)
{
  double p = deviation (trend, *(const Point *const *) a),
         q = deviation (trend, *(const Point *const *) b);

  return (p < q) - (p > q);
}

static gboolean
is_crowded (RwTablePlot *self, GPtrArray *named, const Point *point)
{
  for (guint i = 0; i < named->len; i++)
    {
      const Point *other = g_ptr_array_index (named, i);

      if (fabs (place (&self->across, other->x) - place (&self->across, point->x)) < 150
          && fabs (place (&self->up, other->y) - place (&self->up, point->y)) < 14)
        return TRUE;
    }
  return FALSE;
}

static void
name_outliers (RwTablePlot *self, cairo_t *cr, Trend *trend)
{
  g_autoptr (GPtrArray) outliers = g_ptr_array_new ();
  g_autoptr (GPtrArray) named = g_ptr_array_new ();

  if (self->pointed >= 0)
    g_ptr_array_add (named, get_point (self, self->pointed));
  for (guint i = 0; i < self->points->len; i++)
    if (deviation (trend, get_point (self, i)) > OUTLYING * trend->spread)
      g_ptr_array_add (outliers, get_point (self, i));
  g_ptr_array_sort_with_data (outliers, compare_deviations, trend);

  for (guint i = 0; i < outliers->len && named->len < MAX_NAMED; i++)
    if (!is_crowded (self, named, g_ptr_array_index (outliers, i)))
      g_ptr_array_add (named, g_ptr_array_index (outliers, i));
  for (guint i = 0; i < named->len; i++)
    draw_name (self, cr, g_ptr_array_index (named, i));
}

static void
draw_trend (RwTablePlot *self, cairo_t *cr, const Trend *trend)
{
  const Axis *across = &self->across, *up = &self->up;

  cairo_save (cr);
  cairo_rectangle (cr, across->from, up->to, across->to - across->from, up->from - up->to);
  cairo_clip (cr);
  use_colour (self, cr, "view_fg_color", 0.4);
  cairo_set_dash (cr, (double[]){ 4 }, 1, 0);
  cairo_move_to (cr, across->from, place (up, trend->offset + trend->slope * across->low));
  cairo_line_to (cr, across->to, place (up, trend->offset + trend->slope * across->high));
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
draw_points (RwTablePlot *self, cairo_t *cr, gboolean shown)
{
  use_colour (self, cr, shown ? "accent_color" : "view_fg_color", shown ? 0.9 : 0.25);
  for (guint i = 0; i < self->points->len; i++)
    if (get_point (self, i)->shown == shown)
      {
        cairo_arc (cr, place (&self->across, get_point (self, i)->x),
                   place (&self->up, get_point (self, i)->y), shown ? 4 : 3, 0, 2 * G_PI);
        cairo_fill (cr);
      }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  RwTablePlot *self = data;

  if (self->points->len == 0)
    return;

  Trend trend = find_trend (self);
  fit_axes (self, width, height);
  cairo_set_line_width (cr, 1);
  draw_axis (self, cr, &self->across, &self->up);
  draw_axis (self, cr, &self->up, &self->across);
  draw_trend (self, cr, &trend);
  draw_points (self, cr, FALSE);
  draw_points (self, cr, TRUE);
  name_outliers (self, cr, &trend);
}

static void
motion_cb (RwTablePlot *self, double x, double y)
{
  double best = REACH;
  int nearest = -1;

  for (guint i = 0; i < self->points->len; i++)
    {
      const Point *point = get_point (self, i);
      /* Where points coincide, the one that the filter shows is meant. */
      double distance = hypot (place (&self->across, point->x) - x, place (&self->up, point->y) - y)
                        - point->shown;

      if (distance < best)
        {
          best = distance;
          nearest = (int) i;
        }
    }
  if (nearest != self->pointed)
    point_at (self, nearest);
}

static void
open_pointed (RwTablePlot *self)
{
  if (self->pointed >= 0)
    rw_session_show_entity (rw_table_grid_get_session (self->grid),
                            get_point (self, self->pointed)->entity, NULL);
}

static void
click_cb (RwTablePlot *self, int n_presses, double x, double y)
{
  motion_cb (self, x, y);
  open_pointed (self);
}

static gboolean
key_cb (RwTablePlot *self, guint key)
{
  int last = (int) self->points->len - 1;

  if (key == GDK_KEY_Right)
    point_at (self, MIN (self->pointed + 1, last));
  else if (key == GDK_KEY_Left)
    point_at (self, self->pointed > 0 ? self->pointed - 1 : last);
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    open_pointed (self);
  else
    return FALSE;
  return TRUE;
}

gboolean
rw_table_plot_follow (RwTablePlot *self, RwTableGrid *grid, const RwColumn *column)
{
  const RwTable *table = rw_table_grid_get_table (grid);
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  guint up = 0;

  self->grid = grid;
  self->pointed = -1;
  g_array_set_size (self->points, 0);
  g_ptr_array_set_size (self->columns, 0);
  for (guint i = 0; i < table->n_columns; i++)
    if (table->columns[i].numeric)
      {
        g_ptr_array_add (self->columns, &table->columns[i]);
        gtk_string_list_append (labels, table->columns[i].label);
      }

  gtk_drop_down_set_model (self->x_axis, G_LIST_MODEL (labels));
  gtk_drop_down_set_model (self->y_axis, G_LIST_MODEL (labels));
  rw_table_plot_update (self);
  if (self->columns->len == 0)
    return FALSE;

  /* The depth in the tree, where there is one, is the last column. */
  guint last = self->columns->len - 1;
  g_ptr_array_find (self->columns, column, &up);
  gtk_drop_down_set_selected (self->y_axis, up);
  gtk_drop_down_set_selected (self->x_axis, up != last ? last : 0);
  return TRUE;
}

static void
stop_updating (RwTablePlot *self)
{
  g_clear_handle_id (&self->update_source, g_source_remove);
}

static void
rw_table_plot_finalize (GObject *object)
{
  RwTablePlot *self = RW_TABLE_PLOT (object);

  g_ptr_array_unref (self->columns);
  g_array_unref (self->points);

  G_OBJECT_CLASS (rw_table_plot_parent_class)->finalize (object);
}

static void
rw_table_plot_class_init (RwTablePlotClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rw_table_plot_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "table/rw-table-plot.ui");
  gtk_widget_class_bind_template_child (widget_class, RwTablePlot, x_axis);
  gtk_widget_class_bind_template_child (widget_class, RwTablePlot, y_axis);
  gtk_widget_class_bind_template_child (widget_class, RwTablePlot, readout);
  gtk_widget_class_bind_template_child (widget_class, RwTablePlot, area);
  gtk_widget_class_bind_template_callback (widget_class, rw_table_plot_update);
  gtk_widget_class_bind_template_callback (widget_class, motion_cb);
  gtk_widget_class_bind_template_callback (widget_class, click_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_cb);
}

static void
rw_table_plot_init (RwTablePlot *self)
{
  self->pointed = -1;
  self->columns = g_ptr_array_new ();
  self->points = g_array_new (FALSE, FALSE, sizeof (Point));
  g_array_set_clear_func (self->points, clear_point);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw, self, NULL);
  g_signal_connect_after (self, "map", G_CALLBACK (rw_table_plot_update), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (stop_updating), NULL);
}
