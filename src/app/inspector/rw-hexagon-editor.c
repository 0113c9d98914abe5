/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A flat-topped hexagon with a toggle on each side or, with x-style="corners", on each corner. */

#include "app/inspector/rw-editor-type.h"
#include "app/widgets/rw-images.h"
#include "app/widgets/rw-widgets.h"
#include "map/rw-draw.h"
#include "model/rw-game.h"
#include <math.h>

#define SIZE 112
#define RADIUS 44
#define TOGGLE_SIZE 22

typedef struct
{
  RwEditor parent_instance;

  GtkToggleButton *toggles[6];
  GtkWidget *area;
  gboolean corners;
} RwHexagonEditor;

/* Both run clockwise: sides from the north, corners from the north-north-east. */
static void
locate (int index, gboolean corner, double *x, double *y)
{
  double angle = G_PI / 3 * (index + (corner ? 0.5 : 0)),
         reach = corner ? RADIUS : RADIUS * cos (G_PI / 6);

  *x = SIZE / 2.0 + reach * sin (angle);
  *y = SIZE / 2.0 - reach * cos (angle);
}

/* Fills the hexagon with the entity's picture, if it has one. */
static void
draw_picture (RwEntity *entity, cairo_t *cr)
{
  RwMod *mod = entity != NULL ? rw_entity_get_mod (entity) : NULL;
  g_autoptr (RwImage) image = mod != NULL ? rw_entity_dup_picture (entity, mod) : NULL;

  if (image == NULL)
    return;

  cairo_surface_t *surface = rw_image_to_surface (image);
  cairo_save (cr);
  cairo_translate (cr, SIZE / 2.0, SIZE / 2.0);
  cairo_scale (cr, 2.0 * RADIUS / image->width, 2 * RADIUS * cos (G_PI / 6) / image->height);
  cairo_set_source_surface (cr, surface, -image->width / 2.0, -image->height / 2.0);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (surface);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  RwHexagonEditor *self = data;
  double x, y;

  for (int i = 0; i < 6; i++)
    {
      locate (i, TRUE, &x, &y);
      cairo_line_to (cr, x, y);
    }
  cairo_set_source_rgba (cr, 0.5, 0.5, 0.5, rw_editor_get_value (data) != NULL ? 0.3 : 0.1);
  cairo_fill (cr);
  draw_picture (rw_editor_get_entity (data), cr);

  for (int i = 0; i < 6; i++)
    if (gtk_toggle_button_get_active (self->toggles[i]))
      {
        locate (i, self->corners, &x, &y);
        cairo_move_to (cr, SIZE / 2.0, SIZE / 2.0);
        cairo_line_to (cr, x, y);
      }

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  rw_stroke_marker (cr, 0xffffffff, 1.5);
}

static void
update (RwEditor *editor, const RwValue *value)
{
  RwHexagonEditor *self = (RwHexagonEditor *) editor;
  gboolean whole = value != NULL && strlen (value->text) == 6;

  for (int i = 0; i < 6; i++)
    gtk_toggle_button_set_active (self->toggles[i],
                                  whole && g_ascii_toupper (value->text[i]) == 'X');
  rw_set_tooltip (self->area, value != NULL ? value->text : NULL);
  gtk_widget_queue_draw (self->area);
}

static void
toggled_cb (RwHexagonEditor *self)
{
  char mask[7] = "";

  for (int i = 0; i < 6; i++)
    mask[i] = gtk_toggle_button_get_active (self->toggles[i]) ? 'X' : 'O';
  rw_editor_submit_text (RW_EDITOR (self), mask);
}

static GtkWidget *
build (RwHexagonEditor *self, const RwField *field)
{
  static const char *const names[2][6] = {
    { N_ ("North"), N_ ("North-east"), N_ ("South-east"), N_ ("South"), N_ ("South-west"),
      N_ ("North-west") },
    { N_ ("North-north-east"), N_ ("East"), N_ ("South-south-east"), N_ ("South-south-west"),
      N_ ("West"), N_ ("North-north-west") },
  };
  GtkWidget *fixed = gtk_fixed_new ();

  self->corners = g_strcmp0 (rw_field_get_extra (field, "style"), "corners") == 0;
  self->area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SIZE, "content-height", SIZE, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw, self, NULL);
  gtk_fixed_put (GTK_FIXED (fixed), self->area, 0, 0);

  for (int i = 0; i < 6; i++)
    {
      g_autofree char *name =
          g_strdup_printf ("%s: %s", field->label, _ (names[self->corners ? 1 : 0][i]));
      double x, y;

      self->toggles[i] =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "tooltip-text", name, "width-request", TOGGLE_SIZE,
                        "height-request", TOGGLE_SIZE, NULL);
      gtk_widget_add_css_class (GTK_WIDGET (self->toggles[i]), "hexagon-toggle");
      rw_set_accessible_name (self->toggles[i], name);
      g_signal_connect_swapped (self->toggles[i], "toggled", G_CALLBACK (toggled_cb), self);
      locate (i, self->corners, &x, &y);
      gtk_fixed_put (GTK_FIXED (fixed), GTK_WIDGET (self->toggles[i]),
                     round (x - TOGGLE_SIZE / 2.0), round (y - TOGGLE_SIZE / 2.0));
    }
  return fixed;
}

RW_DEFINE_EDITOR (RwHexagonEditor, rw_hexagon_editor, editor_class->wide = FALSE)
