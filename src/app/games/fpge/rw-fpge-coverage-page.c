/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/games/fpge/rw-fpge-coverage-page.h"

#include "app/widgets/rw-widgets.h"
#include "games/fpge/art/rw-fpge-draw.h"
#include "games/fpge/rules/rw-fpge-rules.h"
#include "map/rw-scene.h"

#include <glib/gi18n.h>

/* The card of one mask. */
typedef struct
{
  RwFpgeCoveragePage *page;
  int mask;
  GtkWidget *child;
  GtkWidget *picture;
  GtkWidget *tiles;
} Card;

struct _RwFpgeCoveragePage
{
  RwPage parent_instance;

  GtkToggleButton *coast;
  GtkToggleButton *road;
  GtkToggleButton *river;
  GtkCheckButton *only_missing;
  GtkLabel *explanation;
  GtkLabel *loss;
  GtkFlowBox *masks;

  Card cards[RW_FPGE_N_MASKS];
};

G_DEFINE_FINAL_TYPE (RwFpgeCoveragePage, rw_fpge_coverage_page, RW_TYPE_PAGE)

static RwMod *
get_mod (RwFpgeCoveragePage *self)
{
  return rw_page_get_mod (RW_PAGE (self));
}

static RwFpgePass
get_pass (RwFpgeCoveragePage *self)
{
  if (gtk_toggle_button_get_active (self->road))
    return RW_FPGE_PASS_ROAD;
  return gtk_toggle_button_get_active (self->river) ? RW_FPGE_PASS_RIVER : RW_FPGE_PASS_COAST;
}

/* Open sea needs no coast tile, since it stays as it is. */
static gboolean
is_open_sea (const Card *card)
{
  return get_pass (card->page) == RW_FPGE_PASS_COAST && card->mask == RW_FPGE_ALL_SIDES;
}

static guint
list_tiles (const Card *card, int ids[RW_FPGE_N_SLOTS])
{
  guint count = rw_fpge_entry_list (
      &rw_fpge_get_loaded_tiles (get_mod (card->page))->tables[get_pass (card->page)][card->mask],
      ids);

  if (count == 0 && is_open_sea (card))
    ids[count++] = RW_FPGE_TILE_SEA;
  return count;
}

static void
draw_card (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  static const guint32 colours[RW_FPGE_N_PASSES] = { 0xff3584e4, 0xffb5835a, 0xff3584e4 };
  const Card *card = data;
  RwMod *mod = get_mod (card->page);
  RwFpgePass pass = get_pass (card->page);
  int ids[RW_FPGE_N_SLOTS];

  cairo_translate (cr, (width - RW_FPGE_TILE_WIDTH) >> 1, (height - RW_FPGE_TILE_HEIGHT) >> 1);

  if (list_tiles (card, ids) > 0)
    {
      g_autoptr (RwImage) picture =
          rw_fpge_art_dup_picture (rw_fpge_get_art (mod), rw_fpge_get_loaded_tiles (mod), ids[0]);
      cairo_surface_t *surface = rw_image_to_surface (picture);

      cairo_set_source_surface (cr, surface, 0, 0);
      cairo_paint (cr);
      cairo_surface_destroy (surface);
      return;
    }

  rw_fpge_trace_hex (cr, 1);
  rw_set_source_colour (cr, 0xff9a9996);
  cairo_set_line_width (cr, 1);
  cairo_set_dash (cr, (const double[]){ 3 }, 1, 0);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);

  (pass == RW_FPGE_PASS_COAST ? rw_fpge_draw_sides : rw_fpge_draw_spokes) (cr, card->mask,
                                                                           colours[pass]);
}

static void
update_card (const Card *card)
{
  int ids[RW_FPGE_N_SLOTS];
  guint count = list_tiles (card, ids);
  RwFpgeMaskText mask = rw_fpge_mask_format (card->mask);
  g_autofree char *sides = rw_fpge_mask_describe (card->mask);
  g_autoptr (GString) tiles = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    g_string_append_printf (tiles, "%s%d", i > 0 ? " " : "", ids[i]);

  g_autofree char *name =
      count > 0 ? g_strdup_printf (ngettext ("%s (%s): tile %s", "%s (%s): tiles %s", count),
                                   mask.letters, sides, tiles->str)
                : g_strdup_printf (_ ("%s (%s): add a tile"), mask.letters, sides);

  gtk_label_set_text (GTK_LABEL (card->tiles), count > 0 ? tiles->str : _ ("Add Tile"));
  rw_set_css_class (card->tiles, "accent", count == 0);
  rw_set_accessible_name (card->child, name);
  rw_set_tooltip (card->child, name);
  gtk_widget_set_visible (card->child,
                          count == 0 || !gtk_check_button_get_active (card->page->only_missing));
  gtk_widget_queue_draw (card->picture);
}

static void
update (RwFpgeCoveragePage *self)
{
  const char *explanations[RW_FPGE_N_PASSES] = {
    _ ("Make Tiles goes by which of the sides N, NE, SE, S, SW and NW of a sea hex have water (X). "
       "Without a tile for that mask, the hex stays open sea."),
    _ ("Make Tiles goes by which of the sides N, NE, SE, S, SW and NW of a road marker have "
       "another one or a city (X). Without a tile for that mask, the marker stays."),
    _ ("Make Tiles goes by which of the sides N, NE, SE, S, SW and NW of a river marker have "
       "another one (X). Without a tile for that mask, the marker stays."),
  };
  GtkToggleButton *buttons[RW_FPGE_N_PASSES] = { self->coast, self->road, self->river };

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  for (RwFpgePass pass = 0; pass < RW_FPGE_N_PASSES; pass++)
    {
      /* Translators: a pass of Make Tiles, and how many masks have a tile for it. */
      g_autofree char *label = g_strdup_printf (
          _ ("%s: %u of 64"), rw_fpge_group_get_label (rw_fpge_pass_get_group (pass)),
          rw_fpge_tiles_count_covered (rw_fpge_get_loaded_tiles (get_mod (self)), pass));

      gtk_button_set_label (GTK_BUTTON (buttons[pass]), label);
    }

  g_autofree char *loss = rw_fpge_describe_loss (get_mod (self));
  gtk_label_set_text (self->explanation, explanations[get_pass (self)]);
  gtk_label_set_text (self->loss, loss != NULL ? loss : "");
  gtk_widget_set_visible (GTK_WIDGET (self->loss), loss != NULL);

  for (int i = 0; i < RW_FPGE_N_MASKS; i++)
    update_card (&self->cards[i]);
}

typedef struct
{
  const Card *card;
  RwEntity *tile;
} Addition;

static gboolean
add_tile (RwEdit *edit, gpointer data, GError **error)
{
  Addition *addition = data;

  addition->tile = rw_fpge_add_tile_for_mask (edit, get_pass (addition->card->page),
                                              addition->card->mask, error);
  return addition->tile != NULL;
}

static void
mask_activated_cb (RwFpgeCoveragePage *self, GtkFlowBoxChild *child)
{
  RwSession *session = rw_page_get_session (RW_PAGE (self));
  Addition addition = { &self->cards[gtk_flow_box_child_get_index (child)] };
  int ids[RW_FPGE_N_SLOTS];

  if (list_tiles (addition.card, ids) > 0)
    addition.tile = rw_fpge_find_tile (get_mod (self), ids[0]);
  else if (!rw_session_edit (session, _ ("Add Tile"), add_tile, &addition))
    return;

  if (addition.tile != NULL)
    rw_session_show_entity (session, addition.tile, NULL);
}

static void
add_card (RwFpgeCoveragePage *self, Card *card, int mask)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *letters = gtk_label_new (rw_fpge_mask_format (mask).letters);

  *card = (Card){ self, mask, gtk_flow_box_child_new (), gtk_drawing_area_new (),
                  gtk_label_new (NULL) };

  gtk_widget_set_size_request (card->picture, RW_FPGE_TILE_WIDTH + 14, RW_FPGE_TILE_HEIGHT + 6);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (card->picture), draw_card, card, NULL);
  gtk_widget_add_css_class (letters, "caption-heading");
  gtk_widget_add_css_class (card->tiles, "caption");

  gtk_box_append (GTK_BOX (box), card->picture);
  gtk_box_append (GTK_BOX (box), letters);
  gtk_box_append (GTK_BOX (box), card->tiles);
  gtk_flow_box_child_set_child (GTK_FLOW_BOX_CHILD (card->child), box);
  gtk_flow_box_append (self->masks, card->child);
}

static void
rw_fpge_coverage_page_constructed (GObject *object)
{
  G_OBJECT_CLASS (rw_fpge_coverage_page_parent_class)->constructed (object);

  g_signal_connect_object (rw_page_get_mod (RW_PAGE (object)), "changed", G_CALLBACK (update),
                           object, G_CONNECT_SWAPPED);
  g_signal_connect_after (object, "map", G_CALLBACK (update), NULL);
}

static void
rw_fpge_coverage_page_class_init (RwFpgeCoveragePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = rw_fpge_coverage_page_constructed;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RW_UI_PATH "games/fpge/rw-fpge-coverage-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RwFpgeCoveragePage, coast);
  gtk_widget_class_bind_template_child (widget_class, RwFpgeCoveragePage, road);
  gtk_widget_class_bind_template_child (widget_class, RwFpgeCoveragePage, river);
  gtk_widget_class_bind_template_child (widget_class, RwFpgeCoveragePage, only_missing);
  gtk_widget_class_bind_template_child (widget_class, RwFpgeCoveragePage, explanation);
  gtk_widget_class_bind_template_child (widget_class, RwFpgeCoveragePage, loss);
  gtk_widget_class_bind_template_child (widget_class, RwFpgeCoveragePage, masks);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, mask_activated_cb);
}

static void
rw_fpge_coverage_page_init (RwFpgeCoveragePage *self)
{
  int n_cards = 0;

  gtk_widget_init_template (GTK_WIDGET (self));

  /* Masks with the same number of sides stand together, so that turns of one shape are near. */
  for (int n_sides = 0; n_sides <= RW_FPGE_N_SIDES; n_sides++)
    for (int mask = 0; mask < RW_FPGE_N_MASKS; mask++)
      if (__builtin_popcount ((guint) mask) == n_sides)
        add_card (self, &self->cards[n_cards++], mask);
}
