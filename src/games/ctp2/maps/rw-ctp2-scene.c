/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/art/rw-ctp2-draw.h"
#include "games/ctp2/maps/rw-ctp2-scene-notes.h"
#include "games/ctp2/rw-ctp2-present.h"
#include "map/rw-legend.h"
#include <glib/gi18n.h>
#include <math.h>

/* A terrain's brush is its number. */
enum
{
  BRUSH_RIVER = 100,
  BRUSH_ERASER,
  BRUSH_ROADS,
  BRUSH_IMPROVEMENTS = 1000
};

/* The map is drawn in squares of this many pixels, so that a far view needs little memory. */
#define BLOCK 1024
/* Below this zoom, a tile's detail is lost anyway. */
#define LEAST_ZOOM 0.1

enum
{
  LAYER_TILES,
  LAYER_TERRAIN
};

typedef struct
{
  RwCtp2Layout *layout;
  /* Whether painting has left the variations to be laid again. */
  gboolean stale;
  guint32 colours[RW_CTP2_TERRAINS];
} RwCtp2Scene;

const RwCtp2Layout *
rw_ctp2_scene_get_layout (RwScene *scene)
{
  RwCtp2Scene *self = rw_scene_get_data (scene);

  if (self->stale)
    rw_ctp2_layout_vary (self->layout);
  self->stale = FALSE;
  return self->layout;
}

static int
pick (RwScene *scene, RwCell cell)
{
  const RwCtp2Scene *self = rw_scene_get_data (scene);

  return self->layout->layers.terrain[rw_grid_index (self->layout->layers.grid, cell)];
}

static guint32
get_colour (RwScene *scene, int layer, RwCell cell)
{
  const RwCtp2Scene *self = rw_scene_get_data (scene);

  return self->colours[pick (scene, cell)];
}

/* Each block is drawn with a margin, so that scaling leaves no seam between two. */
static void
draw_block (const RwCtp2Layout *layout, cairo_t *cr, int x, int y, int width, int height,
            double zoom)
{
  int margin = (int) ceil (2 / zoom);
  g_autoptr (RwImage) image = rw_ctp2_draw_map (layout, x - margin, y - margin + RW_CTP2_HEADROOM,
                                                width + 2 * margin, height + 2 * margin);

  if (image == NULL)
    return;

  cairo_surface_t *surface = rw_image_wrap (image);
  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_set_source_surface (cr, surface, x - margin, y - margin);
  cairo_pattern_set_filter (cairo_get_source (cr),
                            zoom >= 1 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
  cairo_rectangle (cr, x, y, width, height);
  cairo_fill (cr);
  cairo_restore (cr);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
}

static void
draw (RwScene *scene, cairo_t *cr, int layer, const RwCellRange *cells)
{
  double zoom = rw_get_zoom (cr);
  double left, top, right, bottom;

  if (layer == LAYER_TERRAIN || zoom < LEAST_ZOOM)
    {
      rw_scene_fill_cells (scene, cr, layer, cells);
      return;
    }

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  int x0 = (int) MAX (floor (left), cells->x0 * RW_CTP2_PITCH);
  int y0 = (int) MAX (floor (top), (cells->y0 - 1) * RW_CTP2_HEADROOM);
  int x1 = (int) MIN (ceil (right), (cells->x1 + 1) * RW_CTP2_PITCH);
  int y1 = (int) MIN (ceil (bottom), (cells->y1 + 1) * RW_CTP2_HEADROOM);

  for (int y = y0; y < y1; y += BLOCK)
    for (int x = x0; x < x1; x += BLOCK)
      draw_block (rw_ctp2_scene_get_layout (scene), cr, x, y, MIN (BLOCK, x1 - x),
                  MIN (BLOCK, y1 - y), zoom);
}

static void
count (RwScene *scene, GPtrArray *notes)
{
  RwCtp2Scene *self = rw_scene_get_data (scene);
  gsize total = rw_grid_count (rw_scene_get_grid (scene));
  gsize counts[RW_CTP2_TERRAINS] = { 0 };

  for (gsize cell = 0; cell < total; cell++)
    counts[self->layout->layers.terrain[cell]]++;

  for (int terrain = 0; terrain < RW_CTP2_TERRAINS; terrain++)
    {
      g_autofree char *name = rw_ctp2_terrain_dup_name (terrain);
      RwNote *note = rw_legend_add (notes, name, self->colours[terrain], counts[terrain]);
      int tile = rw_ctp2_library_find_tile (self->layout->library, terrain);

      if (tile >= 0)
        rw_note_link (note, rw_ctp2_get_entity (rw_scene_get_mod (scene), RW_CTP2_TILES, tile),
                      NULL);
    }
  rw_legend_finish (notes, total);
}

static void
paint (RwScene *scene, int brush, RwCell cell)
{
  RwCtp2Scene *self = rw_scene_get_data (scene);
  const RwCtp2Layers *layers = &self->layout->layers;
  gsize index = rw_grid_index (self->layout->layers.grid, cell);

  if (brush < RW_CTP2_TERRAINS)
    layers->terrain[index] = brush;
  else if (brush == BRUSH_RIVER)
    layers->river[index] = 1;
  else if (brush == BRUSH_ERASER)
    layers->river[index] = layers->road[index] = layers->improvement[index] = 0;
  else if (brush < BRUSH_IMPROVEMENTS)
    layers->road[index] = brush - BRUSH_ROADS + 1;
  else
    layers->improvement[index] = brush - BRUSH_IMPROVEMENTS + 1;

  rw_ctp2_layout_update (self->layout, index);
  self->stale = TRUE;
}

static void
reload (RwScene *scene, const GArray *cells)
{
  RwCtp2Scene *self = rw_scene_get_data (scene);

  for (guint i = 0; i < cells->len; i++)
    rw_ctp2_layout_update (
        self->layout, rw_grid_index (self->layout->layers.grid, g_array_index (cells, RwCell, i)));
  self->stale = TRUE;
}

static void
scene_free (gpointer data)
{
  RwCtp2Scene *self = data;

  g_clear_pointer (&self->layout, rw_ctp2_layout_free);
  g_free (self);
}

static const RwSceneMethods methods = {
  .headroom = RW_CTP2_HEADROOM,
  .get_colour = get_colour,
  .draw = draw,
  .explain = rw_ctp2_scene_explain,
  .check = rw_ctp2_scene_check,
  .count = count,
  .involves = rw_ctp2_scene_involves,
  .paint = paint,
  .pick = pick,
  .reload = reload,
  .free = scene_free,
};

static guint32
average_colour (const RwImage *image)
{
  guint32 colour = 0xff000000;

  for (int shift = 0; image != NULL && shift < 24; shift += 8)
    {
      guint sum = 0;

      for (guint i = 0; i < RW_CTP2_DIAMOND_PIXELS; i++)
        sum += image->pixels[rw_ctp2_get_diamond ()->in_frame[i]] >> shift & 0xff;
      colour |= sum / RW_CTP2_DIAMOND_PIXELS << shift;
    }
  return colour;
}

static void
add_terrains (RwScene *scene, RwCtp2Library *library)
{
  RwCtp2Scene *self = rw_scene_get_data (scene);
  for (int terrain = 0; terrain < RW_CTP2_TERRAINS; terrain++)
    {
      const RwCtp2Record *tile = rw_ctp2_library_get_tile (library, terrain);
      g_autoptr (RwImage) picture = tile != NULL ? rw_ctp2_draw_tile (library, tile) : NULL;
      g_autofree char *name = rw_ctp2_terrain_dup_name (terrain);

      self->colours[terrain] = average_colour (picture);
      if (library->terrains & 1u << terrain)
        rw_scene_add_brush (scene, terrain, name, self->colours[terrain], picture);
    }
}

static void
add_overlay_brush (RwScene *scene, int brush, const char *label, GBytes *overlay)
{
  g_autoptr (RwImage) picture = rw_ctp2_draw_overlay (overlay);

  rw_scene_add_brush (scene, brush, label, 0, picture);
}

static void
add_overlays (RwScene *scene, RwCtp2Library *library)
{
  const int diagonal_cross = 16;
  const char *roads[RW_CTP2_N_ROADS] = { _ ("Road"), _ ("Railway"), _ ("Maglev"), _ ("Tunnel") };
  guint n_rivers = rw_ctp2_set_count (library->set, RW_CTP2_RIVERS);

  if (n_rivers > 0)
    add_overlay_brush (scene, BRUSH_RIVER, _ ("River"),
                       rw_ctp2_set_get (library->set, RW_CTP2_RIVERS, n_rivers - 1)->overlay);
  for (int road = 1; road <= RW_CTP2_N_ROADS; road++)
    if (rw_ctp2_library_find_improvement (library, rw_ctp2_road_get_base (road)) >= 0)
      add_overlay_brush (
          scene, BRUSH_ROADS + road - 1, roads[road - 1],
          rw_ctp2_library_get_improvement (library, rw_ctp2_road_get_base (road) + diagonal_cross));
  rw_scene_add_brush (scene, BRUSH_ERASER, _ ("Bare Ground"), 0, NULL);
  rw_scene_begin_brush_group (scene, _ ("Improvements"));

  for (int id = 0; id < RW_CTP2_IMPROVEMENT_IDS; id++)
    {
      GBytes *overlay =
          rw_ctp2_is_road_piece (id) ? NULL : rw_ctp2_library_get_improvement (library, id);
      g_autofree char *label = overlay != NULL ? g_strdup_printf (_ ("Improvement %d"), id) : NULL;

      if (overlay != NULL)
        add_overlay_brush (scene, BRUSH_IMPROVEMENTS + id, label, overlay);
    }
}

RwScene *
rw_ctp2_scene_new (RwMod *mod, RwMap *map, RwProgress *progress, GError **error)
{
  RwCtp2Library *library = rw_ctp2_library_get (mod);

  if (!rw_ctp2_library_load_all (library, progress, error))
    return NULL;

  RwCtp2Scene *self = g_new0 (RwCtp2Scene, 1);
  RwScene *scene = rw_scene_new_with_methods (&methods, self, mod, map);

  self->layout = rw_ctp2_layout_new (library, map);
  rw_ctp2_layout_vary (self->layout);
  rw_scene_add_layer (scene, LAYER_TILES, "tiles", _ ("Tiles"));
  rw_scene_add_layer (scene, LAYER_TERRAIN, "terrain", _ ("Terrain"));
  rw_scene_begin_brush_group (scene, _ ("Terrains"));
  add_terrains (scene, library);
  rw_scene_begin_brush_group (scene, _ ("Rivers and roads"));
  add_overlays (scene, library);
  return scene;
}
