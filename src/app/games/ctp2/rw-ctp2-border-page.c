/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/games/ctp2/rw-ctp2-border-page.h"
#include "app/widgets/rw-images.h"
#include "app/widgets/rw-widgets.h"
#include "games/ctp2/art/rw-ctp2-import.h"
#include "games/ctp2/art/rw-ctp2-library.h"
#include "games/ctp2/rw-ctp2-present.h"
#include <glib/gi18n.h>

enum
{
  THUMBNAIL_SIZE = 30
};

struct _RwCtp2BorderPage
{
  RwPage parent_instance;

  GtkStack *stack;
  GtkViewport *viewport;
  /* The terrains that the grid was built for, and its buttons. */
  RwCtp2Terrains rows;
  RwCtp2Terrains columns;
  GtkButton *buttons[RW_CTP2_TERRAINS][RW_CTP2_TERRAINS];
};

G_DEFINE_FINAL_TYPE (RwCtp2BorderPage, rw_ctp2_border_page, RW_TYPE_PAGE)

typedef struct
{
  int centre;
  int neighbour;
} Pair;

static void
pair_free (gpointer pair, GClosure *closure)
{
  g_free (pair);
}

static gboolean
add_border (RwEdit *edit, gpointer data, GError **error)
{
  const Pair *pair = data;

  return rw_ctp2_add_border (edit, pair->centre, pair->neighbour, error) != NULL;
}

static RwEntity *
find_border (RwCtp2BorderPage *self, Pair pair)
{
  RwMod *mod = rw_page_get_mod (RW_PAGE (self));
  int index = rw_ctp2_library_find_border (rw_ctp2_library_get (mod), pair.centre, pair.neighbour);

  return index >= 0 ? rw_ctp2_get_entity (mod, RW_CTP2_BORDERS, index) : NULL;
}

static void
clicked_cb (GtkWidget *button, Pair *clicked)
{
  RwCtp2BorderPage *self = RW_CTP2_BORDER_PAGE (gtk_widget_get_ancestor (button, RW_TYPE_PAGE));
  RwSession *session = rw_page_get_session (RW_PAGE (self));
  Pair pair = *clicked;
  RwEntity *border = find_border (self, pair);

  if (border != NULL)
    rw_session_show_entity (session, border, NULL);
  else
    rw_session_edit (session, _ ("Add Border"), add_border, &pair);
}

static void
update_button (RwCtp2BorderPage *self, Pair pair)
{
  GtkButton *button = self->buttons[pair.centre][pair.neighbour];
  GtkImage *image = GTK_IMAGE (gtk_button_get_child (button));
  RwEntity *border = find_border (self, pair);
  g_autoptr (RwImage) picture =
      border != NULL ? rw_ctp2_dup_picture (rw_entity_get_mod (border), border) : NULL;
  g_autoptr (GdkTexture) texture = picture != NULL ? rw_texture_new (picture) : NULL;
  g_autofree char *centre = rw_ctp2_terrain_dup_name (pair.centre);
  g_autofree char *neighbour = rw_ctp2_terrain_dup_name (pair.neighbour);
  g_autofree char *name = g_strdup_printf (
      border != NULL ? _ ("%s beside %s") : _ ("Add a border for %s beside %s"), centre, neighbour);

  if (texture != NULL)
    gtk_image_set_from_paintable (image, GDK_PAINTABLE (texture));
  else
    gtk_image_set_from_icon_name (image, border != NULL                  ? "image-missing-symbolic"
                                         : pair.centre != pair.neighbour ? "list-add-symbolic"
                                                                         : NULL);

  gtk_image_set_pixel_size (image, texture != NULL ? THUMBNAIL_SIZE : THUMBNAIL_SIZE / 2);
  gtk_widget_set_opacity (GTK_WIDGET (image), border != NULL ? 1 : 0.3);
  rw_set_css_class (button, "flat", border == NULL);
  rw_set_tooltip (GTK_WIDGET (button), name);
  rw_set_accessible_name (button, name);
}

static GtkWidget *
button_new (RwCtp2BorderPage *self, Pair pair)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", gtk_image_new (), "width-request",
                                    THUMBNAIL_SIZE, "height-request", THUMBNAIL_SIZE, NULL);

  gtk_widget_add_css_class (button, "snug");
  g_signal_connect_data (button, "clicked", G_CALLBACK (clicked_cb), g_memdup2 (&pair, sizeof pair),
                         pair_free, 0);
  self->buttons[pair.centre][pair.neighbour] = GTK_BUTTON (button);
  return button;
}

/* A column is too narrow for its terrain's name, so that runs upwards. */
static GtkWidget *
heading_new (int terrain, gboolean upright)
{
  g_autofree char *name = rw_ctp2_terrain_dup_name (terrain);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", upright ? 0.0f : 1.0f,
                                   "margin-start", 4, "margin-end", 4, NULL);
  int length = 0;

  gtk_widget_add_css_class (label, "caption");
  if (!upright)
    return label;

  GtkWidget *holder =
      g_object_new (GTK_TYPE_FIXED, "valign", GTK_ALIGN_END, "halign", GTK_ALIGN_CENTER, NULL);
  gtk_fixed_put (GTK_FIXED (holder), label, 0, 0);
  gtk_widget_measure (label, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &length, NULL, NULL);

  g_autoptr (GskTransform) transform =
      gsk_transform_rotate (gsk_transform_translate (NULL, &GRAPHENE_POINT_INIT (0, length)), -90);
  gtk_fixed_set_child_transform (GTK_FIXED (holder), label, transform);
  return holder;
}

static void
build_grid (RwCtp2BorderPage *self)
{
  GtkGrid *grid =
      g_object_new (GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 2, "halign",
                    GTK_ALIGN_CENTER, "valign", GTK_ALIGN_START, "margin-bottom", 12, NULL);

  memset (self->buttons, 0, sizeof self->buttons);
  for (int terrain = 0; terrain < RW_CTP2_TERRAINS; terrain++)
    {
      if (self->columns & 1u << terrain)
        gtk_grid_attach (grid, heading_new (terrain, TRUE), terrain + 1, 0, 1, 1);
      if (!(self->rows & 1u << terrain))
        continue;

      gtk_grid_attach (grid, heading_new (terrain, FALSE), 0, terrain + 1, 1, 1);
      for (int neighbour = 0; neighbour < RW_CTP2_TERRAINS; neighbour++)
        if (self->columns & 1u << neighbour)
          gtk_grid_attach (grid, button_new (self, (Pair){ terrain, neighbour }), neighbour + 1,
                           terrain + 1, 1, 1);
    }
  gtk_viewport_set_child (self->viewport, GTK_WIDGET (grid));
}

/* Only a terrain whose tiles have cut-outs can show a border, so the others get no row. */
static void
find_terrains (const RwCtp2Library *library, RwCtp2Terrains *rows, RwCtp2Terrains *columns)
{
  *rows = 0;
  *columns = library->terrains;

  for (guint i = 0; i < rw_ctp2_set_count (library->set, RW_CTP2_TILES); i++)
    {
      const RwCtp2Record *tile = rw_ctp2_set_get (library->set, RW_CTP2_TILES, i);

      if (tile->cuts != 0)
        *rows |= rw_ctp2_cell_get_matches (rw_ctp2_terrain_of_tile (tile->id, tile->terrain), 0);
    }

  for (int centre = 0; centre < RW_CTP2_TERRAINS; centre++)
    for (int neighbour = 0; neighbour < RW_CTP2_TERRAINS; neighbour++)
      if (rw_ctp2_library_find_border (library, centre, neighbour) >= 0)
        {
          *rows |= 1u << centre;
          *columns |= 1u << neighbour;
        }
}

static void
refresh (RwCtp2BorderPage *self)
{
  RwCtp2Terrains rows, columns;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  find_terrains (rw_ctp2_library_get (rw_page_get_mod (RW_PAGE (self))), &rows, &columns);
  gtk_stack_set_visible_child_name (self->stack, rows != 0 ? "matrix" : "empty");
  if (rows != self->rows || columns != self->columns)
    {
      self->rows = rows;
      self->columns = columns;
      build_grid (self);
    }

  for (int centre = 0; centre < RW_CTP2_TERRAINS; centre++)
    for (int neighbour = 0; neighbour < RW_CTP2_TERRAINS; neighbour++)
      if (self->buttons[centre][neighbour] != NULL)
        update_button (self, (Pair){ centre, neighbour });
}

static void
rw_ctp2_border_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (rw_ctp2_border_page_parent_class)->map (widget);

  refresh (RW_CTP2_BORDER_PAGE (widget));
}

static void
rw_ctp2_border_page_constructed (GObject *object)
{
  G_OBJECT_CLASS (rw_ctp2_border_page_parent_class)->constructed (object);

  g_signal_connect_object (rw_page_get_mod (RW_PAGE (object)), "changed", G_CALLBACK (refresh),
                           object, G_CONNECT_SWAPPED);
}

static void
rw_ctp2_border_page_class_init (RwCtp2BorderPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = rw_ctp2_border_page_constructed;
  widget_class->map = rw_ctp2_border_page_map;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RW_UI_PATH "games/ctp2/rw-ctp2-border-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RwCtp2BorderPage, stack);
  gtk_widget_class_bind_template_child (widget_class, RwCtp2BorderPage, viewport);
}

static void
rw_ctp2_border_page_init (RwCtp2BorderPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
