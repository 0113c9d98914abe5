/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The number for Picture Y, with a button that sets both X and Y by a click in the tile picture. */

#include "app/dialogs/rw-file-dialogs.h"
#include "app/games/great-nations/rw-gn-views.h"
#include "app/inspector/rw-editor-type.h"
#include "app/widgets/rw-widgets.h"
#include "formats/rw-pixbuf.h"
#include "io/rw-path.h"
#include "map/rw-draw.h"
#include "model/rw-settings.h"
#include "util/rw-limits.h"

/* A picture narrower than this is shown at twice its size. */
#define SMALL_WIDTH 400
#define MARK_COLOUR 0xffffffff

typedef struct
{
  RwEditor parent_instance;

  RwEditor *number;
  GtkMenuButton *button;
  GtkLabel *message;
  GtkWidget *scroller;
  GtkDrawingArea *area;
} RwGnPlaceEditor;

typedef struct
{
  RwEntity *entity;
  gint64 x;
  gint64 y;
} Place;

static RwMod *
get_mod (RwGnPlaceEditor *self)
{
  return rw_session_get_mod (rw_editor_get_session (RW_EDITOR (self)));
}

/* (nullable) */
static cairo_surface_t *
get_picture (RwGnPlaceEditor *self)
{
  return g_object_get_data (G_OBJECT (self->area), "picture");
}

static int
get_zoom (RwGnPlaceEditor *self)
{
  return cairo_image_surface_get_width (get_picture (self)) < SMALL_WIDTH ? 2 : 1;
}

/* The side of a tile on the screen. */
static double
get_step (RwGnPlaceEditor *self)
{
  return (double) MAX (rw_value_get_integer (rw_mod_get_settings (get_mod (self)), "tile-size"), 1)
         * get_zoom (self);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  RwEntity *entity = rw_editor_get_entity (data);

  if (get_picture (data) == NULL || entity == NULL || rw_entity_get_mod (entity) == NULL)
    return;

  const RwValue *record = rw_entity_get_record (entity);
  double step = get_step (data);
  cairo_save (cr);
  cairo_scale (cr, get_zoom (data), get_zoom (data));
  cairo_set_source_surface (cr, get_picture (data), 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);

  cairo_rectangle (cr, (double) rw_value_get_integer (record, "x") * step,
                   (double) rw_value_get_integer (record, "y") * step, step, step);
  rw_stroke_marker (cr, MARK_COLOUR, 2);
}

static RwImage *
read_picture (RwMod *mod, const char *path, GError **error)
{
  g_autofree char *directory = g_path_get_dirname (path);
  g_autoptr (RwFolder) folder =
      rw_path_is_contained (path) ? NULL : rw_folder_new_from (rw_mod_get_folder (mod), directory);
  g_autoptr (GBytes) bytes =
      folder != NULL ? rw_folder_read (folder, rw_path_get_name (path), RW_MAX_FILE_BYTES, error)
                     : rw_mod_read_file (mod, path, error);

  return bytes != NULL ? rw_pixbuf_read_any (bytes, 0, error) : NULL;
}

static void
load (RwGnPlaceEditor *self)
{
  const RwValue *path = rw_value_get (rw_mod_get_settings (get_mod (self)), "tile-picture");
  g_autoptr (GError) error = NULL;
  g_autoptr (RwImage) image =
      path != NULL ? read_picture (get_mod (self), path->text, &error) : NULL;

  gtk_label_set_text (self->message,
                      image != NULL ? _ ("Click a tile to set Picture X and Y.")
                      : error != NULL
                          ? error->message
                          : _ ("Load the game’s tile picture, and then click a tile in it."));
  gtk_widget_set_visible (self->scroller, image != NULL);
  g_object_set_data_full (G_OBJECT (self->area), "picture",
                          image != NULL ? rw_image_to_surface (image) : NULL,
                          (GDestroyNotify) cairo_surface_destroy);
  if (image == NULL)
    return;

  gtk_drawing_area_set_content_width (self->area, image->width * get_zoom (self));
  gtk_drawing_area_set_content_height (self->area, image->height * get_zoom (self));
}

static gboolean
set_picture (RwEdit *edit, gpointer path, GError **error)
{
  g_autofree char *inside =
      rw_folder_dup_inner_path (rw_mod_get_folder (rw_edit_get_mod (edit)), path);

  return rw_edit_set_setting (edit, "tile-picture", inside != NULL ? inside : path, error);
}

static void
picture_chosen_cb (gpointer owner, const char *path)
{
  RwGnPlaceEditor *self = owner;

  if (rw_session_edit (rw_editor_get_session (owner), _ ("Load Tile Picture"), set_picture,
                       (gpointer) path)
      && gtk_widget_get_mapped (owner))
    gtk_menu_button_popup (self->button);
}

static void
load_clicked_cb (RwGnPlaceEditor *self)
{
  gtk_menu_button_popdown (self->button);
  rw_choose_path (self, RW_CHOOSE_FILE, _ ("Load Tile Picture"), NULL, picture_chosen_cb);
}

static gboolean
set_place (RwEdit *edit, gpointer data, GError **error)
{
  const Place *place = data;
  g_autoptr (RwValue) x = rw_value_new_integer (place->x);
  g_autoptr (RwValue) y = rw_value_new_integer (place->y);

  return rw_edit_set (edit, place->entity, "x", x, error)
         && rw_edit_set (edit, place->entity, "y", y, error);
}

static void
released_cb (RwGnPlaceEditor *self, int n_presses, double x, double y)
{
  Place place = { .entity = rw_editor_get_entity (RW_EDITOR (self)),
                  .x = (gint64) (x / get_step (self)),
                  .y = (gint64) (y / get_step (self)) };

  if (place.entity == NULL || !gtk_widget_contains (GTK_WIDGET (self->area), x, y))
    return;

  gtk_menu_button_popdown (self->button);
  rw_session_edit (rw_editor_get_session (RW_EDITOR (self)), _ ("Choose Picture"), set_place,
                   &place);
}

static GtkWidget *
build_popover (RwGnPlaceEditor *self)
{
  GtkBox *box =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", box, NULL);
  GtkWidget *button = gtk_button_new_with_label (_ ("Load Tile Picture…"));
  GtkGesture *click = gtk_gesture_click_new ();

  self->message = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "max-width-chars", 40, NULL);
  self->area = g_object_new (GTK_TYPE_DRAWING_AREA, "halign", GTK_ALIGN_CENTER, "valign",
                             GTK_ALIGN_START, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  self->scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->area, "propagate-natural-width", TRUE,
                    "propagate-natural-height", TRUE, "max-content-width", 2 * SMALL_WIDTH,
                    "max-content-height", SMALL_WIDTH, NULL);
  rw_set_accessible_name (self->area, _ ("Tile Picture"));
  gtk_drawing_area_set_draw_func (self->area, draw, self, NULL);
  gtk_widget_add_controller (GTK_WIDGET (self->area), GTK_EVENT_CONTROLLER (click));
  gtk_box_append (box, GTK_WIDGET (self->message));
  gtk_box_append (box, self->scroller);
  gtk_box_append (box, button);

  g_signal_connect_swapped (click, "released", G_CALLBACK (released_cb), self);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (load_clicked_cb), self);
  g_signal_connect_swapped (popover, "show", G_CALLBACK (load), self);
  return popover;
}

static GtkWidget *
build (RwGnPlaceEditor *self, const RwField *field)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  self->number = g_object_new (rw_entry_editor_get_type (), "session",
                               rw_editor_get_session (RW_EDITOR (self)), "field", field, NULL);
  self->button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "image-x-generic-symbolic",
                               "tooltip-text", _ ("Choose in the Tile Picture"), "valign",
                               GTK_ALIGN_CENTER, "popover", build_popover (self), NULL);
  rw_set_accessible_name (self->button, _ ("Choose in the Tile Picture"));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->button));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->number));
  return box;
}

static void
update (RwEditor *editor, const RwValue *value)
{
  rw_editor_bind (((RwGnPlaceEditor *) editor)->number, rw_editor_get_entity (editor),
                  rw_editor_get_path (editor), value);
}

RW_DEFINE_EDITOR (RwGnPlaceEditor, rw_gn_place_editor, editor_class->wide = FALSE)
