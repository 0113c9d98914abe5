/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/games/unciv/rw-unciv-climate-chart.h"

#include "map/rw-scene.h"
#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

/* The room around the plot, for the scales. */
#define LEFT 62
#define RIGHT 14
#define TOP 10
#define BOTTOM 46

#define GAP_COLOUR 0xffe01b24
#define STRIPE_WIDTH 8

struct _RwUncivClimateChart
{
  GtkDrawingArea parent_instance;

  RwUncivClimate *climate;
  double temperature;
  double humidity;
};

G_DEFINE_FINAL_TYPE (RwUncivClimateChart, rw_unciv_climate_chart, GTK_TYPE_DRAWING_AREA)

static guint selected_signal;

static double
get_x (RwUncivClimateChart *self, double humidity)
{
  return round (LEFT + humidity * (gtk_widget_get_width (GTK_WIDGET (self)) - LEFT - RIGHT));
}

static double
get_y (RwUncivClimateChart *self, double temperature)
{
  return round (
      TOP + (1 - temperature) / 2 * (gtk_widget_get_height (GTK_WIDGET (self)) - TOP - BOTTOM));
}

static cairo_rectangle_t
get_box (RwUncivClimateChart *self, int row, int column)
{
  RwUncivClimateCell cell = rw_unciv_climate_get_cell (self->climate, row, column);
  double x = get_x (self, cell.driest);
  double y = get_y (self, cell.warmest);

  /* Even a hairline gap must show. */
  return (cairo_rectangle_t){ x, y, fmax (2, get_x (self, cell.wettest) - x),
                              fmax (2, get_y (self, cell.coldest) - y) };
}

static int
find_band (GArray *bounds, double value)
{
  guint band = 0;

  while (band + 2 < bounds->len && value > g_array_index (bounds, double, band + 1))
    band++;
  return (int) band;
}

void
rw_unciv_climate_chart_get_selected (RwUncivClimateChart *self, int *row, int *column)
{
  *row = find_band (self->climate->temperatures, self->temperature);
  *column = find_band (self->climate->humidities, self->humidity);
}

/* Puts the point (@align, ½) of @text at (@x, @y), if it is at most @room wide. */
static gboolean
write_text (RwUncivClimateChart *self, cairo_t *cr, const char *text, double x, double y,
            double align, double room)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  int width, height;

  pango_attr_list_insert (attributes, pango_attr_scale_new (PANGO_SCALE_SMALL));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_get_pixel_size (layout, &width, &height);
  if (width > room)
    return FALSE;

  cairo_move_to (cr, x - align * width, y - height / 2.0);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  return TRUE;
}

static void
draw_stripes (cairo_t *cr, cairo_rectangle_t box, const guint32 *colours, guint n_colours)
{
  int first = (int) (box.x + box.y) / STRIPE_WIDTH;
  int last = (int) (box.x + box.width + box.y + box.height) / STRIPE_WIDTH;

  cairo_save (cr);
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  cairo_clip (cr);
  for (int stripe = first; stripe <= last; stripe++)
    {
      cairo_move_to (cr, (double) stripe * STRIPE_WIDTH - box.y, box.y);
      cairo_rel_line_to (cr, 2 * STRIPE_WIDTH, 0);
      cairo_rel_line_to (cr, -box.height, box.height);
      cairo_rel_line_to (cr, -2 * STRIPE_WIDTH, 0);
      rw_set_source_colour (cr, colours[stripe % n_colours]);
      cairo_fill (cr);
    }
  cairo_restore (cr);
}

static void
name_cell (RwUncivClimateChart *self, cairo_t *cr, cairo_rectangle_t box,
           const RwUncivTerrain *terrain)
{
  guint32 colour = terrain->colour;
  double brightness =
      0.3 * (colour >> 16 & 0xff) + 0.6 * (colour >> 8 & 0xff) + 0.1 * (colour & 0xff);
  g_autofree char *start =
      g_utf8_substring (terrain->name, 0, MIN (3, g_utf8_strlen (terrain->name, -1)));

  rw_set_source_colour (cr, brightness > 125 ? 0xd0000000 : 0xffffffff);
  if (box.height >= 15
      && !write_text (self, cr, terrain->name, box.x + box.width / 2, box.y + box.height / 2, 0.5,
                      box.width - 4))
    write_text (self, cr, start, box.x + box.width / 2, box.y + box.height / 2, 0.5, box.width - 2);
}

/* Gaps are drawn in a pass of their own, so that no neighbour covers a thin one. */
static void
draw_cell (RwUncivClimateChart *self, cairo_t *cr, int row, int column, gboolean gaps)
{
  g_autoptr (GPtrArray) entries = rw_unciv_climate_list (self->climate, row, column);
  const RwUncivTerrain *terrains = self->climate->rules->terrains;
  cairo_rectangle_t box = get_box (self, row, column);
  guint n_colours = entries->len;

  if (gaps && n_colours == 0 && rw_unciv_climate_needs_cover (self->climate))
    draw_stripes (cr, box, (const guint32[]){ GAP_COLOUR, 0xffffffff }, 2);
  if (gaps || n_colours == 0)
    return;

  g_autofree guint32 *colours = g_new (guint32, n_colours);

  for (guint i = 0; i < n_colours; i++)
    colours[i] = terrains[((const RwUncivClimateEntry *) entries->pdata[i])->terrain].colour;
  draw_stripes (cr, box, colours, n_colours);
  cairo_rectangle (cr, box.x + 0.5, box.y + 0.5, box.width, box.height);
  rw_set_source_colour (cr, 0x20000000);
  cairo_stroke (cr);
  if (n_colours == 1)
    name_cell (self, cr, box,
               &terrains[((const RwUncivClimateEntry *) entries->pdata[0])->terrain]);
}

static void
draw_scales (RwUncivClimateChart *self, cairo_t *cr, int width, int height)
{
  rw_set_source_colour (
      cr, adw_style_manager_get_dark (adw_style_manager_get_default ()) ? 0xffffffff : 0xcc000000);
  for (int step = 0; step <= 10; step++)
    {
      g_autofree char *temperature = g_strdup_printf ("%g", (step - 5) / 5.0);
      g_autofree char *humidity = g_strdup_printf ("%g", step / 10.0);

      write_text (self, cr, temperature, LEFT - 6, get_y (self, (step - 5) / 5.0), 1, LEFT);
      write_text (self, cr, humidity, get_x (self, step / 10.0), height - BOTTOM + 12, 0.5,
                  width / 11.0);
    }
  write_text (self, cr, _ ("Humidity"), get_x (self, 0.5), height - 12, 0.5, width);

  cairo_save (cr);
  cairo_translate (cr, 12, get_y (self, 0));
  cairo_rotate (cr, -G_PI / 2);
  write_text (self, cr, _ ("Temperature"), 0, 0, 0.5, height);
  cairo_restore (cr);
}

static void
draw_selection (RwUncivClimateChart *self, cairo_t *cr)
{
  int row, column;

  rw_unciv_climate_chart_get_selected (self, &row, &column);

  cairo_rectangle_t box = get_box (self, row, column);

  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  rw_set_source_colour (cr, 0xff000000);
  cairo_set_line_width (cr, gtk_widget_has_focus (GTK_WIDGET (self)) ? 6 : 4);
  cairo_stroke_preserve (cr);
  rw_set_source_colour (cr, 0xffffffff);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  RwUncivClimateChart *self = RW_UNCIV_CLIMATE_CHART (area);

  if (self->climate == NULL)
    return;

  cairo_rectangle (cr, LEFT, TOP, width - LEFT - RIGHT, height - TOP - BOTTOM);
  rw_set_source_colour (cr, 0x24808080);
  cairo_fill (cr);
  cairo_set_line_width (cr, 1);
  for (int pass = 0; pass < 2; pass++)
    for (int row = 0; row < self->climate->n_rows; row++)
      for (int column = 0; column < self->climate->n_columns; column++)
        draw_cell (self, cr, row, column, pass == 1);
  draw_scales (self, cr, width, height);
  draw_selection (self, cr);
}

static void
select_at (RwUncivClimateChart *self, double temperature, double humidity)
{
  self->temperature = temperature;
  self->humidity = humidity;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, selected_signal, 0);
}

static void
pressed_cb (RwUncivClimateChart *self, int n_presses, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  select_at (self, 1 - 2 * (y - TOP) / (get_y (self, -1) - TOP),
             (x - LEFT) / (get_x (self, 1) - LEFT));
}

static gboolean
key_pressed_cb (RwUncivClimateChart *self, guint key)
{
  int up = (key == GDK_KEY_Up) - (key == GDK_KEY_Down);
  int right = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int row, column;

  if (up == 0 && right == 0)
    return GDK_EVENT_PROPAGATE;

  rw_unciv_climate_chart_get_selected (self, &row, &column);

  RwUncivClimateCell cell =
      rw_unciv_climate_get_cell (self->climate, CLAMP (row + up, 0, self->climate->n_rows - 1),
                                 CLAMP (column + right, 0, self->climate->n_columns - 1));

  select_at (self, (cell.coldest + cell.warmest) / 2, (cell.driest + cell.wettest) / 2);
  return GDK_EVENT_STOP;
}

void
rw_unciv_climate_chart_set_climate (RwUncivClimateChart *self, RwUncivClimate *climate)
{
  g_clear_pointer (&self->climate, rw_unciv_climate_free);
  self->climate = climate;
  select_at (self, self->temperature, self->humidity);
}

const RwUncivClimate *
rw_unciv_climate_chart_get_climate (RwUncivClimateChart *self)
{
  return self->climate;
}

static void
rw_unciv_climate_chart_finalize (GObject *object)
{
  g_clear_pointer (&RW_UNCIV_CLIMATE_CHART (object)->climate, rw_unciv_climate_free);

  G_OBJECT_CLASS (rw_unciv_climate_chart_parent_class)->finalize (object);
}

static void
rw_unciv_climate_chart_class_init (RwUncivClimateChartClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_unciv_climate_chart_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
  selected_signal = g_signal_new ("selected", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
rw_unciv_climate_chart_init (RwUncivClimateChart *self)
{
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->humidity = 0.5;
  g_object_set (self, "focusable", TRUE, "content-width", 260, "content-height", 240, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (pressed_cb), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (gtk_widget_queue_draw), NULL);
  gtk_widget_add_controller (GTK_WIDGET (self), click);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
