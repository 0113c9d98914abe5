/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/games/ctp2/rw-ctp2-views.h"
#include "app/games/ctp2/rw-ctp2-border-page.h"
#include "app/games/ctp2/rw-ctp2-cut-outs-editor.h"
#include "app/games/ctp2/rw-ctp2-new-tile.h"
#include "app/inspector/rw-editor-private.h"
#include "app/widgets/rw-images.h"
#include "app/widgets/rw-widgets.h"
#include "games/ctp2/art/rw-ctp2-draw.h"
#include "games/ctp2/rw-ctp2-parts.h"
#include "games/ctp2/rw-ctp2-present.h"
#include <glib/gi18n.h>

static GtkWidget *
picture_new (const RwImage *image, const char *description)
{
  g_autoptr (GdkTexture) texture = rw_texture_new (image);
  GtkWidget *picture = gtk_picture_new_for_paintable (GDK_PAINTABLE (texture));

  gtk_picture_set_can_shrink (GTK_PICTURE (picture), FALSE);
  gtk_widget_set_halign (picture, GTK_ALIGN_CENTER);
  gtk_widget_set_valign (picture, GTK_ALIGN_CENTER);
  rw_set_tooltip (picture, description);
  rw_set_accessible_name (picture, description);
  return picture;
}

static void
add_outcome (GtkBox *box, RwCtp2Library *library, int id, guint places)
{
  const RwCtp2Record *tile = rw_ctp2_library_get_tile (library, id);

  if (tile == NULL)
    return;

  g_autoptr (RwImage) image = rw_ctp2_draw_tile (library, tile);
  g_autoptr (GdkTexture) texture = rw_texture_new (image);
  /* Translators: a tile's ID, and the share of cells that get it. */
  g_autofree char *text =
      g_strdup_printf (_ ("%d: %u %%"), id, 100 * places / RW_CTP2_N_ALTERNATES);
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *thumbnail = gtk_image_new_from_paintable (GDK_PAINTABLE (texture));
  GtkWidget *label = gtk_label_new (text);

  gtk_image_set_pixel_size (GTK_IMAGE (thumbnail), RW_CTP2_FRAME_WIDTH / 2);
  rw_set_accessible_name (thumbnail, text);
  gtk_widget_add_css_class (label, "caption");
  gtk_box_append (GTK_BOX (column), thumbnail);
  gtk_box_append (GTK_BOX (column), label);
  gtk_box_append (box, column);
}

/* The tiles that a rule's alternates give, and how often. */
static GtkWidget *
outcomes_new (RwCtp2Library *library, const RwCtp2Record *rule)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  int tiles[RW_CTP2_N_ALTERNATES];

  for (guint i = 0; i < RW_CTP2_N_ALTERNATES; i++)
    tiles[i] = i == 0 || rw_ctp2_library_find_tile (library, rule->alternates[i]) >= 0
                   ? rule->alternates[i]
                   : tiles[i - 1];

  for (guint i = 0; i < RW_CTP2_N_ALTERNATES; i++)
    {
      int id = tiles[i];
      guint places = 0;

      for (guint k = i; k < RW_CTP2_N_ALTERNATES; k++)
        if (tiles[k] == id)
          {
            tiles[k] = RW_CTP2_NO_TILE;
            places++;
          }
      add_outcome (GTK_BOX (box), library, id, places);
    }

  gtk_widget_set_halign (box, GTK_ALIGN_CENTER);
  return box;
}

static void
new_tile_cb (GtkWidget *button, RwSession *session)
{
  rw_ctp2_ask_for_tile (button, session,
                        GPOINTER_TO_INT (g_object_get_data (G_OBJECT (button), "terrain")));
}

/* The banner of a tile: its @picture (nullable), and a button for another of its terrain. */
static GtkWidget *
update_tile_banner (RwSession *session, RwEntity *tile, GtkWidget *picture, GtkWidget *shown)
{
  const RwValue *record = rw_entity_get_record (tile);
  int terrain = rw_ctp2_terrain_of_tile ((int) rw_value_get_integer (record, "id"),
                                         (int) rw_value_get_integer (record, "terrain"));
  GtkWidget *button = shown != NULL ? gtk_widget_get_last_child (shown) : NULL;

  if (!GTK_IS_BUTTON (button))
    {
      shown = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                            "vexpand", FALSE, NULL);
      button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("New Tile from Picture…"), "halign",
                             GTK_ALIGN_CENTER, NULL);
      g_signal_connect_object (button, "clicked", G_CALLBACK (new_tile_cb), session, 0);
      gtk_box_append (GTK_BOX (shown), adw_bin_new ());
      gtk_box_append (GTK_BOX (shown), button);
    }
  g_object_set_data (G_OBJECT (button), "terrain",
                     GINT_TO_POINTER (CLAMP (terrain, 0, RW_CTP2_TERRAINS - 1)));
  adw_bin_set_child (ADW_BIN (gtk_widget_get_first_child (shown)), picture);
  return shown;
}

static GtkWidget *
update_banner (RwSession *session, RwEntity *entity, GtkWidget *shown)
{
  g_autoptr (RwImage) image =
      rw_entity_get_mod (entity) != NULL ? rw_ctp2_dup_illustration (entity) : NULL;
  RwCtp2Section section = rw_ctp2_get_section (entity);

  if (section == RW_CTP2_TILES && rw_entity_get_mod (entity) != NULL)
    return update_tile_banner (session, entity,
                               image != NULL ? picture_new (
                                   image, _ ("As the game draws it, among neighbours that suit it"))
                                             : NULL,
                               shown);
  if (image == NULL)
    return NULL;

  GtkWidget *banner =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "vexpand", FALSE, NULL);
  gtk_box_append (
      GTK_BOX (banner),
      picture_new (image, section == RW_CTP2_VARIATIONS
                              ? _ ("The chain as it lies on the map")
                              : _ ("As the game draws it, among neighbours that suit it")));

  if (section == RW_CTP2_RULES)
    {
      RwCtp2Library *library = rw_ctp2_library_get (rw_entity_get_mod (entity));
      const RwCtp2Record *rule =
          rw_ctp2_set_get (library->set, RW_CTP2_RULES, rw_entity_get_index (entity));

      if (rule->main == RW_CTP2_NO_TILE)
        gtk_box_append (GTK_BOX (banner), outcomes_new (library, rule));
    }
  return banner;
}

static gboolean
uses_section (RwMod *mod, const RwSection *section)
{
  return g_str_equal (section->id, "tiles") ? rw_ctp2_has_tile_set (mod)
                                            : rw_ctp2_has_databases (mod);
}

static const RwPageInfo pages[] = {
  { "border-matrix", N_ ("Border Matrix"), "view-grid-symbolic", rw_ctp2_border_page_get_type,
    rw_ctp2_has_tile_set, .section = "tiles" },
  { 0 },
};

static const RwEditorInfo editors[] = {
  { "ctp2-cut-outs", rw_ctp2_cut_outs_editor_get_type },
  { "neighbourhood", rw_grid_editor_get_type },
  { 0 },
};

const RwGameViews rw_ctp2_views = {
  .game = "ctp2",
  .pages = pages,
  .uses_section = uses_section,
  .editors = editors,
  .update_banner = update_banner,
};
