/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/fpge/art/rw-fpge-draw.h"
#include "games/fpge/maps/rw-fpge-maps.h"
#include "games/fpge/maps/rw-fpge-matrix.h"
#include "games/fpge/maps/rw-fpge-scene-private.h"
#include "games/fpge/rules/rw-fpge-names.h"
#include "games/fpge/rules/rw-fpge-rules.h"

#include <glib/gi18n.h>

/* Below this zoom, text is too small to read. */
#define MIN_TEXT_ZOOM 0.5
/* Below this, smoothing costs more than it shows. */
#define MIN_SMOOTH_ZOOM 0.2

static int
id_at (RwFpgeScene *self, RwCell cell)
{
  return self->job.ids[rw_grid_index (self->job.grid, cell)];
}

/* The mask for which a hex lacks a tile, or RW_FPGE_NO_MASK. */
static int
find_missing (RwFpgeScene *self, RwCell cell)
{
  RwFpgePass pass;
  int mask = rw_fpge_find_needed_mask (&self->job, cell, &pass);

  return mask != RW_FPGE_NO_MASK && !self->tiles->tables[pass][mask].filled ? mask
                                                                            : RW_FPGE_NO_MASK;
}

int
rw_fpge_scene_get_road_mask (RwFpgeScene *self, RwCell cell)
{
  int mask = 0;

  for (int side = 0; side < RW_FPGE_N_SIDES; side++)
    if ((guint) self->roads[rw_grid_index (self->job.grid, cell)] & rw_fpge_road_bit (side))
      mask |= 1 << side;

  return mask;
}

guint32
rw_fpge_side_get_colour (int side)
{
  return side == RW_FPGE_AXIS ? 0xff3d3846 : side == RW_FPGE_ALLIED ? 0xff1c71d8 : 0xfff5c211;
}

static guint32
get_colour (RwScene *scene, int layer, RwCell cell)
{
  RwFpgeScene *self = rw_scene_get_data (scene);
  gsize index = rw_grid_index (self->job.grid, cell);

  if (layer == RW_FPGE_VIEW_TERRAIN)
    return rw_fpge_land_get_colour (rw_fpge_terrain_get_land (self->terrain[index]));
  if (layer == RW_FPGE_VIEW_OWNERS && self->owners[index] != 0)
    return rw_fpge_side_get_colour (self->sides[index]);
  if (layer == RW_FPGE_VIEW_ROADS && self->roads[index] != 0)
    return RW_FPGE_MISSING_COLOUR;
  if (layer == RW_FPGE_VIEW_MISSING && find_missing (self, cell) != RW_FPGE_NO_MASK)
    return RW_FPGE_MISSING_COLOUR;

  return rw_fpge_tile_get_colour (id_at (self, cell),
                                  rw_fpge_tiles_get (self->tiles, id_at (self, cell)));
}

static cairo_surface_t *
get_surface (RwFpgeScene *self, int id)
{
  cairo_surface_t *surface = g_hash_table_lookup (self->surfaces, GINT_TO_POINTER (id));

  if (surface == NULL)
    {
      g_autoptr (RwImage) picture = rw_fpge_art_dup_picture (self->art, self->tiles, id);

      surface = rw_image_to_surface (picture);
      g_hash_table_insert (self->surfaces, GINT_TO_POINTER (id), surface);
    }

  return surface;
}

/* Draws one hex, whose box is at the origin. */
typedef void (*DrawFunc) (RwFpgeScene *self, cairo_t *cr, RwCell cell);

/* Unsmoothed, the pictures fit together at any zoom. */
static void
draw_tile (RwFpgeScene *self, cairo_t *cr, RwCell cell)
{
  cairo_set_source_surface (cr, get_surface (self, id_at (self, cell)), 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
}

/* Smoothing keeps thin roads visible when tiles are scaled down. It leaves gaps at the edges, so it
 * goes over the unsmoothed tiles. */
static void
draw_smooth_tile (RwFpgeScene *self, cairo_t *cr, RwCell cell)
{
  cairo_set_source_surface (cr, get_surface (self, id_at (self, cell)), 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
}

static void
draw_label (cairo_t *cr, const char *text, double width)
{
  if (text != NULL && *text != '\0' && rw_get_zoom (cr) >= MIN_TEXT_ZOOM)
    rw_fpge_draw_label (cr, text, RW_FPGE_TILE_HEIGHT / 2.0, width);
}

static void
draw_roads (RwFpgeScene *self, cairo_t *cr, RwCell cell)
{
  rw_fpge_draw_spokes (cr, rw_fpge_scene_get_road_mask (self, cell), RW_FPGE_MISSING_COLOUR);
}

/* A sea or a river bears its name on every hex, so only the first of each run in a row shows it. */
static void
draw_name (RwFpgeScene *self, cairo_t *cr, RwCell cell)
{
  const gint32 *name = &self->name_ids[rw_grid_index (self->job.grid, cell)];

  if (rw_fpge_generic_name (*name) != NULL)
    return;

  rw_fpge_trace_hex (cr, 2);
  rw_fill_with (cr, (rw_colour_heat (*name * 37 % 100 / 99.0) & 0xffffff) | 0x60000000);

  if (cell.x == 0 || name[-1] != *name)
    {
      g_autofree char *text = rw_fpge_names_dup (self->names, self->names_encoding, *name);
      g_autofree char *number = g_strdup_printf ("%d", *name);

      draw_label (cr, text != NULL ? text : number, RW_FPGE_TILE_WIDTH);
    }
}

static void
draw_owner (RwFpgeScene *self, cairo_t *cr, RwCell cell)
{
  gsize index = rw_grid_index (self->job.grid, cell);

  if (self->owners[index] == 0)
    return;

  rw_fpge_draw_sides (cr, RW_FPGE_ALL_SIDES, rw_fpge_side_get_colour (self->sides[index]));
  draw_label (cr, rw_fpge_nation_get_label (self->owners[index]), RW_FPGE_TILE_WIDTH);
}

static void
draw_missing (RwFpgeScene *self, cairo_t *cr, RwCell cell)
{
  int mask = find_missing (self, cell);

  if (mask == RW_FPGE_NO_MASK)
    return;

  rw_fpge_trace_hex (cr, 0);
  rw_fill_with (cr, (RW_FPGE_MISSING_COLOUR & 0xffffff) | 0x70000000);

  rw_fpge_draw_sides (cr, mask, RW_FPGE_MISSING_COLOUR);
  draw_label (cr, rw_fpge_mask_format (mask).letters, 42);
}

static void
draw_each (RwFpgeScene *self, cairo_t *cr, const RwCellRange *cells, DrawFunc func)
{
  RW_FOR_EACH_CELL (cell, *cells)
    {
      double x, y;

      rw_grid_get_origin (self->job.grid, cell, &x, &y);
      cairo_save (cr);
      cairo_translate (cr, x, y);
      func (self, cr, cell);
      cairo_restore (cr);
    }
}

static void
draw (RwScene *scene, cairo_t *cr, int layer, const RwCellRange *cells)
{
  static const DrawFunc overlays[RW_FPGE_N_VIEWS] = {
    [RW_FPGE_VIEW_MISSING] = draw_missing,
    [RW_FPGE_VIEW_ROADS] = draw_roads,
    [RW_FPGE_VIEW_NAMES] = draw_name,
    [RW_FPGE_VIEW_OWNERS] = draw_owner,
  };
  RwFpgeScene *self = rw_scene_get_data (scene);

  if (layer == RW_FPGE_VIEW_TERRAIN)
    {
      rw_scene_fill_cells (scene, cr, layer, cells);
      return;
    }

  draw_each (self, cr, cells, draw_tile);
  if (rw_get_zoom (cr) > MIN_SMOOTH_ZOOM && rw_get_zoom (cr) < 1)
    draw_each (self, cr, cells, draw_smooth_tile);

  if (overlays[layer] != NULL)
    draw_each (self, cr, cells, overlays[layer]);
}

static gboolean
involves (RwScene *scene, RwEntity *entity, RwCell cell)
{
  RwFpgeScene *self = rw_scene_get_data (scene);
  gboolean is_tile = g_str_equal (rw_entity_get_kind (entity)->id, "tile");

  return (is_tile ? self->job.ids : self->name_ids)[rw_grid_index (self->job.grid, cell)]
         == rw_fpge_entity_get_id (entity);
}

/* As in FPGE, a stroke changes the tile alone; Generate Layers brings the rest into line. Where a
 * road and a river meet, the marker for both keeps either from being lost. */
static void
paint (RwScene *scene, int brush, RwCell cell)
{
  RwFpgeScene *self = rw_scene_get_data (scene);
  gint32 *id = &self->job.ids[rw_grid_index (self->job.grid, cell)];
  gboolean crosses =
      (brush == RW_FPGE_MARKER_RIVER && rw_fpge_job_has_course (&self->job, *id, RW_FPGE_PASS_ROAD))
      || (brush == RW_FPGE_MARKER_ROAD
          && rw_fpge_job_has_course (&self->job, *id, RW_FPGE_PASS_RIVER));

  *id = crosses ? RW_FPGE_MARKER_BOTH : brush;
}

static int
pick (RwScene *scene, RwCell cell)
{
  return id_at (rw_scene_get_data (scene), cell);
}

static void
scene_free (gpointer data)
{
  RwFpgeScene *self = data;

  g_free (self->tiles);
  g_clear_pointer (&self->art, rw_fpge_art_unref);
  g_clear_pointer (&self->names, g_bytes_unref);
  g_clear_pointer (&self->surfaces, g_hash_table_unref);
  g_free (self);
}

static const RwSceneMethods methods = {
  .get_colour = get_colour,
  .draw = draw,
  .legend = rw_fpge_scene_legend,
  .explain = rw_fpge_scene_explain,
  .check = rw_fpge_scene_check,
  .count = rw_fpge_scene_count,
  .involves = involves,
  .paint = paint,
  .pick = pick,
  .free = scene_free,
};

/* A map from outside the mod may have art of its own nearby. */
static RwFpgeArt *
choose_art (RwMod *mod, RwMap *map)
{
  RwFpgeArt *art = rw_fpge_get_art (mod);
  const char *directory = rw_map_get_data (map, RW_FPGE_DATA_DIRECTORY);

  if (art->file != NULL || directory == NULL)
    return rw_fpge_art_ref (art);

  g_autoptr (RwFolder) folder = rw_folder_new_from (rw_mod_get_folder (mod), directory);
  return rw_fpge_art_find (folder, NULL, NULL, rw_fpge_get_weather (mod));
}

static void
add_brush (RwFpgeScene *self, int id, const char *label)
{
  g_autoptr (RwImage) picture = rw_fpge_art_dup_picture (self->art, self->tiles, id);
  gboolean sketches = rw_fpge_is_marker (id) || id == RW_FPGE_TILE_SEA || id == RW_FPGE_TILE_CLEAR;

  rw_scene_begin_brush_group (
      self->scene, sketches ? _ ("Sketch")
                            : rw_fpge_group_get_label (rw_fpge_tiles_get (self->tiles, id)->group));
  rw_scene_add_brush (self->scene, id, label,
                      rw_fpge_tile_get_colour (id, rw_fpge_tiles_get (self->tiles, id)), picture);
}

/* The brushes for sketching come first, and then every tile in the order of the matrix. */
static void
add_brushes (RwFpgeScene *self)
{
  g_autoptr (GArray) ids = rw_fpge_matrix_list (
      self->tiles, self->art, &(RwFpgeMatrixView){ .by_group = TRUE, .terrain = -1 });

  add_brush (self, RW_FPGE_TILE_SEA, _ ("Sea"));
  add_brush (self, RW_FPGE_TILE_CLEAR, _ ("Land"));

  for (guint i = 0; i < ids->len; i++)
    {
      int id = g_array_index (ids, int, i);
      g_autofree char *label =
          rw_fpge_tile_dup_label (id, rw_fpge_tiles_get (self->tiles, id)->terrain);

      if (id != RW_FPGE_TILE_SEA && id != RW_FPGE_TILE_CLEAR)
        add_brush (self, id, label);
    }
}

RwScene *
rw_fpge_scene_new (RwMod *mod, RwMap *map, RwProgress *progress, GError **error)
{
  RwFpgeScene *self = g_new0 (RwFpgeScene, 1);
  RwScene *scene = self->scene = rw_scene_new_with_methods (&methods, self, mod, map);
  GBytes *names = rw_fpge_map_get_names (map, mod);

  self->tiles = g_memdup2 (rw_fpge_get_loaded_tiles (mod), sizeof (RwFpgeTiles));
  self->surfaces = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_surface_destroy);
  self->art = choose_art (mod, map);
  self->names = names != NULL ? g_bytes_ref (names) : NULL;
  self->names_encoding = rw_fpge_get_names_encoding (mod);
  self->job = rw_fpge_map_start_job (map, self->tiles, 0);
  self->terrain = rw_map_get_layer (map, RW_FPGE_LAYER_TERRAIN);
  self->name_ids = rw_map_get_layer (map, RW_FPGE_LAYER_NAMES);
  self->roads = rw_map_get_layer (map, RW_FPGE_LAYER_ROADS);
  self->owners = rw_map_get_layer (map, RW_FPGE_LAYER_OWNERS);
  self->sides = rw_map_get_layer (map, RW_FPGE_LAYER_SIDES);

  rw_scene_add_layer (scene, RW_FPGE_VIEW_TILES, RW_FPGE_LAYER_TILES, _ ("Tiles"));
  rw_scene_add_layer (scene, RW_FPGE_VIEW_MISSING, "missing", _ ("Missing Tiles"));
  rw_scene_add_layer (scene, RW_FPGE_VIEW_TERRAIN, RW_FPGE_LAYER_TERRAIN, _ ("Terrain Types"));
  rw_scene_add_layer (scene, RW_FPGE_VIEW_ROADS, RW_FPGE_LAYER_ROADS, _ ("Roads"));
  rw_scene_add_layer (scene, RW_FPGE_VIEW_NAMES, RW_FPGE_LAYER_NAMES, _ ("Names"));
  rw_scene_add_layer (scene, RW_FPGE_VIEW_OWNERS, RW_FPGE_LAYER_OWNERS, _ ("Owners"));
  add_brushes (self);

  return scene;
}
