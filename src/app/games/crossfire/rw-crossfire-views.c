/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Above a map file's form: its place among the files of its world. */

#include "app/games/crossfire/rw-crossfire-views.h"

#include "games/crossfire/maps/rw-crossfire-tile.h"
#include "io/rw-path.h"
#include "map/rw-draw.h"

#include <glib/gi18n.h>

#define LONGEST_SIDE 150.0
#define LARGEST_STEP 28.0
#define FILE_COLOUR 0x60808080
#define OWN_COLOUR 0xff3584e4

/* @files (element-type RwCrossfireTile) are those of one folder, and lie from @first to @last. */
typedef struct
{
  RwSession *session;
  RwEntity *entity;
  GArray *files;
  RwCrossfireTile own;
  RwCrossfireTile first;
  RwCrossfireTile last;
  double step;
} Plan;

static void
plan_free (gpointer data)
{
  Plan *self = data;

  g_object_unref (self->entity);
  g_array_unref (self->files);
  g_free (self);
}

static Plan *
plan_new (RwSession *session, RwEntity *entity)
{
  RwMod *mod = rw_entity_get_mod (entity);
  const RwKind *kind = rw_entity_get_kind (entity);
  const char *path = rw_entity_get_name (entity);
  gsize n_folder = rw_path_get_name (path) - path;
  Plan *self = g_new0 (Plan, 1);

  self->session = session;
  self->entity = g_object_ref (entity);
  self->files = g_array_new (FALSE, FALSE, sizeof (RwCrossfireTile));
  rw_crossfire_tile_parse (path, &self->own);
  self->first = self->last = self->own;
  for (guint i = 0; i < rw_mod_count (mod, kind); i++)
    {
      const char *other = rw_entity_get_name (rw_mod_get_entity (mod, kind, i));
      RwCrossfireTile tile;

      if (strlen (other) != strlen (path) || strncmp (other, path, n_folder) != 0
          || !rw_crossfire_tile_parse (other, &tile))
        continue;
      g_array_append_val (self->files, tile);
      self->first =
          (RwCrossfireTile){ .x = MIN (self->first.x, tile.x), .y = MIN (self->first.y, tile.y) };
      self->last =
          (RwCrossfireTile){ .x = MAX (self->last.x, tile.x), .y = MAX (self->last.y, tile.y) };
    }
  self->step =
      MIN (LARGEST_STEP,
           LONGEST_SIDE / (MAX (self->last.x - self->first.x, self->last.y - self->first.y) + 1));
  return self;
}

static void
trace_file (const Plan *self, cairo_t *cr, RwCrossfireTile tile)
{
  double side = MAX (0.9 * self->step, 2);

  cairo_rectangle (cr, (tile.x - self->first.x) * self->step, (tile.y - self->first.y) * self->step,
                   side, side);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Plan *self = data;

  for (guint i = 0; i < self->files->len; i++)
    trace_file (self, cr, g_array_index (self->files, RwCrossfireTile, i));
  rw_fill_with (cr, FILE_COLOUR);
  trace_file (self, cr, self->own);
  rw_fill_with (cr, OWN_COLOUR);
}

static void
released_cb (const Plan *self, int n_presses, double x, double y)
{
  RwCrossfireTile tile = { .x = self->first.x + (int) (x / self->step),
                           .y = self->first.y + (int) (y / self->step) };
  g_autofree char *name = rw_crossfire_tile_dup_name (tile);
  g_autofree char *path = rw_path_dup_beside (rw_entity_get_name (self->entity), name);
  RwEntity *other = rw_mod_lookup (rw_session_get_mod (self->session),
                                   rw_entity_get_kind (self->entity)->bit, path);

  if (other != NULL)
    rw_session_show_entity (self->session, other, NULL);
}

static GtkWidget *
update_banner (RwSession *session, RwEntity *entity, GtkWidget *shown)
{
  if (rw_entity_get_mod (entity) == NULL)
    return NULL;

  Plan *plan = plan_new (session, entity);
  int columns = plan->last.x - plan->first.x + 1;
  int rows = plan->last.y - plan->first.y + 1;
  g_autofree char *text =
      g_strdup_printf (_ ("Column %d of %d, row %d of %d"), plan->own.x - plan->first.x + 1,
                       columns, plan->own.y - plan->first.y + 1, rows);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 6, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", (int) (columns * plan->step) + 2,
                    "content-height", (int) (rows * plan->step) + 2, "halign", GTK_ALIGN_CENTER,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, plan, plan_free);
  g_signal_connect_swapped (click, "released", G_CALLBACK (released_cb), plan);
  gtk_widget_add_controller (area, GTK_EVENT_CONTROLLER (click));
  gtk_box_append (GTK_BOX (box), area);
  gtk_box_append (GTK_BOX (box), gtk_label_new (text));
  return box;
}

const RwGameViews rw_crossfire_views = { .game = "crossfire", .update_banner = update_banner };
