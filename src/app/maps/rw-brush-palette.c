/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/maps/rw-brush-palette.h"
#include "app/maps/rw-map-list.h"
#include "app/widgets/rw-tile-grid.h"

/* A brush without a picture shows as its colour, in a margin. */
#define SWATCH_SIDE 24
#define SWATCH_MARGIN 3

struct _RwBrushPalette
{
  AdwBin parent_instance;

  RwMapView *view;
  RwMapList *list;
  RwTileGrid *grid;
  /* Sums up the brushes that the grid shows. */
  guint64 digest;
};

G_DEFINE_FINAL_TYPE (RwBrushPalette, rw_brush_palette, ADW_TYPE_BIN)

static guint chosen_signal;

static RwImage *
draw_swatch (guint32 colour)
{
  RwImage *image = rw_image_new (SWATCH_SIDE, SWATCH_SIDE, NULL);
  RwCellRange inside = { SWATCH_MARGIN, SWATCH_MARGIN, SWATCH_SIDE - SWATCH_MARGIN,
                         SWATCH_SIDE - SWATCH_MARGIN };

  RW_FOR_EACH_CELL (pixel, inside)
    image->pixels[pixel.y * SWATCH_SIDE + pixel.x] = colour != 0 ? colour : 0x30808080;
  return image;
}

static RwItem *
create_item (RwScene *scene, const RwBrush *brush)
{
  g_autofree char *id = g_strdup_printf ("%d", brush->id);
  g_autoptr (RwImage) picture = rw_scene_dup_brush_picture (scene, brush);
  RwItem *item = rw_item_new (id, NULL, brush->label, brush->group);

  if (picture == NULL)
    picture = draw_swatch (brush->colour);
  rw_item_set_image (item, picture);
  return item;
}

static guint64
take_digest (const RwBrush *brushes, guint n_brushes)
{
  guint64 digest = 0;

  for (const RwBrush *brush = brushes; brush < brushes + n_brushes; brush++)
    {
      const RwImage *picture = brush->picture;

      digest = ((digest * 31 + brush->id) * 31 + brush->colour) * 31 + g_str_hash (brush->label);
      for (int i = 0;
           picture != NULL && picture->pixels != NULL && i < picture->width * picture->height; i++)
        digest = digest * 31 + picture->pixels[i];
    }
  return digest;
}

static gboolean
select_brush (RwBrushPalette *self)
{
  g_autofree char *id = g_strdup_printf ("%d", rw_map_list_get_brush (self->list));

  return rw_tile_grid_select (self->grid, id);
}

/* The grid stays as it is while a map is being read, and for a scene with the same brushes. */
static void
scene_changed_cb (RwBrushPalette *self)
{
  RwScene *scene = rw_map_view_get_scene (self->view);
  guint n_brushes = 0;
  const RwBrush *brushes = scene != NULL ? rw_scene_get_brushes (scene, &n_brushes) : NULL;
  guint64 digest = n_brushes > 0 ? take_digest (brushes, n_brushes) : self->digest;
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);

  if (n_brushes == 0 || digest == self->digest)
    return;

  for (guint i = 0; i < n_brushes; i++)
    g_ptr_array_add (items, create_item (scene, &brushes[i]));
  self->digest = digest;
  rw_tile_grid_show_items (self->grid, items);
  if (!select_brush (self))
    rw_map_list_set_brush (self->list, brushes[0].id);
}

static void
item_chosen_cb (RwBrushPalette *self, RwItem *item)
{
  g_signal_handlers_block_by_func (self->list, select_brush, self);
  rw_map_list_set_brush (self->list, (int) g_ascii_strtoll (rw_item_get_id (item), NULL, 10));
  g_signal_handlers_unblock_by_func (self->list, select_brush, self);
  g_signal_emit (self, chosen_signal, 0);
}

static void
rw_brush_palette_class_init (RwBrushPaletteClass *klass)
{
  chosen_signal = g_signal_new ("chosen", RW_TYPE_BRUSH_PALETTE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
rw_brush_palette_init (RwBrushPalette *self)
{
  self->grid = g_object_new (RW_TYPE_TILE_GRID, NULL);
  g_signal_connect_swapped (self->grid, "chosen", G_CALLBACK (item_chosen_cb), self);
  g_signal_connect_swapped (self->grid, "selected", G_CALLBACK (item_chosen_cb), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->grid));
}

void
rw_brush_palette_set_view (RwBrushPalette *self, RwMapView *view)
{
  self->view = view;
  self->list = rw_map_list_get (rw_map_view_get_session (view));
  g_signal_connect_object (view, "notify::scene", G_CALLBACK (scene_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->list, "notify::brush", G_CALLBACK (select_brush), self,
                           G_CONNECT_SWAPPED);
}
