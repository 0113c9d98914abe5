/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/crossfire/maps/rw-crossfire-scene.h"
#include "games/crossfire/maps/lander/rw-crossfire-terrain.h"
#include "games/crossfire/maps/rw-crossfire-archetypes.h"
#include "games/crossfire/maps/rw-crossfire-source.h"
#include "games/crossfire/rules/rw-crossfire-library.h"
#include "map/rw-legend.h"
#include <glib/gi18n.h>

#define UNKNOWN_GROUND 0xff9a9488
#define SIDE RW_CROSSFIRE_TILE_SIDE
#define FACE_SIZE 32

enum
{
  /* The rise towards the light, in feet over two cells, that gives half the strongest shade. */
  HALF_SHADE = 5000,
  LONGEST_LEGEND = 30,
};

enum
{
  LAYER_RELIEF,
  LAYER_TERRAIN,
  LAYER_ALTITUDE,
  LAYER_RAINFALL,
  LAYER_FILES
};

static const RwColourStop altitude_ramp[] = {
  { -15000, 0xff0d2050 }, { -2000, 0xff2259a8 },
  { 0, 0xff78b4e6 },      { 1, 0xff4f9a55 },
  { 2000, 0xffa9c46c },   { 5000, 0xffe0c47a },
  { 10000, 0xffa06e48 },  { 18000, 0xffbdb2ac },
  { 25000, 0xffffffff },  { 0 },
};

static const RwColourStop rainfall_ramp[] = {
  { 0, 0xffc9924a },    { 500, 0xffeee2ae },  { 1000, 0xff8cc9a0 },
  { 1500, 0xff3a9aa8 }, { 2500, 0xff3c3f9c }, { 0 },
};

typedef struct
{
  RwMap *map;
  const RwGrid *grid;
  gint32 *altitudes;
  gint32 *terrain;
  gint32 *cover;
  /* (nullable) */
  gint32 *objects;
  gint32 *rainfall;
  gint32 *flow;

  int n_archetypes;
  /* The colour of each archetype, or 0 if there is no telling. */
  guint32 *palette;
  /* (nullable) */
  RwCrossfireLibrary *library;
  /* The pictures so far, as cairo surfaces or NULL, by archetype. */
  GHashTable *faces;
} RwCrossfireScene;

static gboolean
has_water (RwCrossfireScene *self, gsize at)
{
  return self->cover[at] != RW_CROSSFIRE_NOTHING;
}

/* What lies on the ground. */
static int
get_top (RwCrossfireScene *self, gsize at)
{
  return has_water (self, at) || self->objects == NULL ? self->cover[at] : self->objects[at];
}

static guint32
get_archetype_colour (RwCrossfireScene *self, int id)
{
  return self->palette[id] != 0 ? self->palette[id] : UNKNOWN_GROUND;
}

static guint32
shade (RwCrossfireScene *self, RwCell cell, guint32 colour)
{
  RwCell lit = { MAX (cell.x - 1, 0), MAX (cell.y - 1, 0) };
  RwCell far = { MIN (cell.x + 1, self->grid->width - 1),
                 MIN (cell.y + 1, self->grid->height - 1) };
  double rise = (double) self->altitudes[rw_grid_index (self->grid, far)]
                - self->altitudes[rw_grid_index (self->grid, lit)];
  double amount = ABS (rise) / (ABS (rise) + HALF_SHADE);

  if (self->altitudes[rw_grid_index (self->grid, cell)] <= 0)
    amount /= 3;
  return rise > 0 ? rw_colour_mix (colour, 0xffffffff, 0.55 * amount)
                  : rw_colour_mix (colour, 0xff101828, 0.75 * amount);
}

static guint32
add_cover (RwCrossfireScene *self, int cover, guint32 ground)
{
  if (cover == RW_CROSSFIRE_NOTHING || self->palette[cover] == 0)
    return ground;

  /* A bank is water in one corner only. */
  const char *name = rw_crossfire_get_archetype_name (cover);
  gboolean bank = g_str_has_suffix (name, "_u") || g_str_has_suffix (name, "_l");
  return bank ? rw_colour_mix (ground, self->palette[cover], 0.4) : self->palette[cover];
}

static guint32
rw_crossfire_scene_get_colour (RwScene *scene, int layer, RwCell cell)
{
  RwCrossfireScene *self = rw_scene_get_data (scene);
  gsize at = rw_grid_index (self->grid, cell);
  guint32 ground = get_archetype_colour (self, self->terrain[at]);

  if (self->terrain[at] == RW_CROSSFIRE_NOTHING)
    return 0;
  if (layer == LAYER_RELIEF)
    return add_cover (self, get_top (self, at), shade (self, cell, ground));
  if (layer == LAYER_ALTITUDE)
    return shade (self, cell, rw_colour_ramp (altitude_ramp, self->altitudes[at]));
  if (layer == LAYER_RAINFALL)
    return self->altitudes[at] > 0 ? rw_colour_ramp (rainfall_ramp, self->rainfall[at])
                                   : self->palette[RW_CROSSFIRE_DEEP_SEA];

  guint32 colour = add_cover (self, get_top (self, at), ground);
  if (layer == LAYER_FILES && (cell.x / SIDE + cell.y / SIDE) % 2 == 1)
    return rw_colour_mix (colour, 0xff000000, 0.25);
  return colour;
}

static int
compare_shares (gconstpointer a, gconstpointer b)
{
  const RwNote *first = *(RwNote *const *) a;
  const RwNote *second = *(RwNote *const *) b;

  return first->share != second->share ? (first->share < second->share ? 1 : -1)
                                       : strcmp (first->text, second->text);
}

/* With @by_water, cells under fresh water count as rivers or lakes, and otherwise as their ground.
 */
static void
add_shares (RwCrossfireScene *self, gboolean by_water, GPtrArray *notes)
{
  g_autofree gsize *counts = g_new0 (gsize, self->n_archetypes);
  g_autofree gsize *waters = g_new0 (gsize, self->n_archetypes);
  gsize rivers = 0;
  gsize lakes = 0;

  for (gsize at = 0, count = rw_grid_count (self->grid); at < count; at++)
    if (by_water && has_water (self, at))
      waters[self->cover[at]]++;
    else
      counts[self->terrain[at]]++;
  for (int id = 1; id < self->n_archetypes; id++)
    *(g_str_has_prefix (rw_crossfire_get_archetype_name (id), "river") ? &rivers : &lakes) +=
        waters[id];

  for (int id = 1; id < self->n_archetypes; id++)
    rw_legend_add (notes, rw_crossfire_get_archetype_name (id), get_archetype_colour (self, id),
                   counts[id]);
  rw_legend_add (notes, _ ("Rivers"), rw_crossfire_guess_colour ("river"), rivers);
  rw_legend_add (notes, _ ("Lakes"), rw_crossfire_guess_colour ("lake"), lakes);
  rw_legend_finish (notes, rw_grid_count (self->grid) - counts[RW_CROSSFIRE_NOTHING]);
  g_ptr_array_sort (notes, compare_shares);
}

static void
rw_crossfire_scene_count (RwScene *scene, GPtrArray *notes)
{
  add_shares (rw_scene_get_data (scene), FALSE, notes);
}

static void
rw_crossfire_scene_legend (RwScene *scene, int layer, GPtrArray *notes)
{
  if (layer == LAYER_ALTITUDE)
    for (const RwColourStop *stop = altitude_ramp; stop->colour != 0; stop++)
      rw_notes_add (notes, _ ("%d ft"), stop->value)->colour = stop->colour;
  else if (layer == LAYER_RAINFALL)
    for (const RwColourStop *stop = rainfall_ramp; stop->colour != 0; stop++)
      rw_notes_add (notes, _ ("%d mm a year"), stop->value)->colour = stop->colour;
  else
    {
      add_shares (rw_scene_get_data (scene), TRUE, notes);
      g_ptr_array_set_size (notes, (int) MIN (notes->len, LONGEST_LEGEND));
    }
}

static void
explain_place (RwScene *scene, RwCell cell, GPtrArray *notes)
{
  const RwCrossfireSource *source = rw_crossfire_map_get_source (rw_scene_get_map (scene));

  if (source == NULL)
    return;

  g_autofree char *name = rw_crossfire_tile_dup_name (
      (RwCrossfireTile){ source->first.x + cell.x / SIDE, source->first.y + cell.y / SIDE });
  RwNote *note = rw_notes_add (notes, "%s", name);
  note->detail = g_strdup_printf ("x %d, y %d", cell.x % SIDE, cell.y % SIDE);
  note->kind = rw_schema_find_kind (rw_mod_get_schema (rw_scene_get_mod (scene)), "tile");
  note->handle = g_build_path ("/", source->directory, name, NULL);
}

static void
rw_crossfire_scene_explain (RwScene *scene, int layer, RwCell cell, GPtrArray *notes)
{
  static const char *const ways[RW_N_DIRECTIONS] = { N_ ("north"), N_ ("north-east"),
                                                     N_ ("east"),  N_ ("south-east"),
                                                     N_ ("south"), N_ ("south-west"),
                                                     N_ ("west"),  N_ ("north-west") };
  RwCrossfireScene *self = rw_scene_get_data (scene);
  gsize at = rw_grid_index (self->grid, cell);

  if (self->terrain[at] == RW_CROSSFIRE_NOTHING)
    return;

  rw_notes_add (notes, "%s", rw_crossfire_get_archetype_name (self->terrain[at]))->colour =
      get_archetype_colour (self, self->terrain[at]);
  if (get_top (self, at) != RW_CROSSFIRE_NOTHING)
    rw_notes_add (notes, "%s", rw_crossfire_get_archetype_name (get_top (self, at)))->colour =
        get_archetype_colour (self, get_top (self, at));

  rw_notes_add (notes, _ ("Altitude"))->detail = g_strdup_printf (_ ("%d ft"), self->altitudes[at]);
  if (self->rainfall != NULL)
    rw_notes_add (notes, _ ("Rainfall"))->detail =
        g_strdup_printf (_ ("%d mm a year"), self->rainfall[at]);
  if (self->flow != NULL && self->flow[at] != 0 && has_water (self, at))
    rw_notes_add (notes, _ ("Direction of flow"))->detail = g_strdup (_ (ways[self->flow[at] - 1]));
  explain_place (scene, cell, notes);
}

/* Painting also changes the altitude where it must, so that sea is as deep as its kind and land is
 * above it. */
static void
rw_crossfire_scene_paint (RwScene *scene, int brush, RwCell cell)
{
  static const gint32 depths[] = {
    [RW_CROSSFIRE_DEEP_SEA] = -6000, [RW_CROSSFIRE_SEA] = -1000, [RW_CROSSFIRE_SHALLOW_SEA] = -50
  };
  RwCrossfireScene *self = rw_scene_get_data (scene);
  gsize at = rw_grid_index (self->grid, cell);

  if (has_water (self, at))
    self->cover[at] = RW_CROSSFIRE_NOTHING;
  if (self->terrain[at] == brush)
    return;

  self->terrain[at] = brush;
  if (brush > RW_CROSSFIRE_SHALLOW_SEA)
    self->altitudes[at] = MAX (self->altitudes[at], 1);
  else if (rw_crossfire_get_fixed_terrain (self->altitudes[at]) != brush)
    self->altitudes[at] = depths[brush];
}

static int
rw_crossfire_scene_pick (RwScene *scene, RwCell cell)
{
  RwCrossfireScene *self = rw_scene_get_data (scene);
  gsize at = rw_grid_index (self->grid, cell);
  int ground = self->terrain[at];

  return ground != RW_CROSSFIRE_NOTHING && ground < RW_CROSSFIRE_FIRST_WATER
                 && !has_water (self, at)
             ? ground
             : -1;
}

/* Copied cells may bring archetypes that are new to this map. */
static void
extend_palette (RwScene *scene, const GArray *cells)
{
  RwCrossfireScene *self = rw_scene_get_data (scene);
  int count = rw_crossfire_count_archetypes ();

  self->palette = g_renew (guint32, self->palette, count);
  for (; self->n_archetypes < count; self->n_archetypes++)
    self->palette[self->n_archetypes] =
        rw_crossfire_guess_colour (rw_crossfire_get_archetype_name (self->n_archetypes));
}

/* (nullable) */
static cairo_surface_t *
get_face (RwCrossfireScene *self, int id)
{
  if (!g_hash_table_contains (self->faces, GINT_TO_POINTER (id)))
    {
      g_autoptr (RwImage) picture =
          rw_crossfire_library_dup_picture (self->library, rw_crossfire_get_archetype_name (id));

      g_hash_table_insert (self->faces, GINT_TO_POINTER (id),
                           picture != NULL ? rw_image_to_surface (picture) : NULL);
    }
  return g_hash_table_lookup (self->faces, GINT_TO_POINTER (id));
}

/* A large picture, such as a town's, is shrunk into its cell. */
static void
draw_face (RwCrossfireScene *self, cairo_t *cr, RwCell cell, int id)
{
  cairo_surface_t *face = get_face (self, id);

  if (face == NULL)
    return;

  cairo_save (cr);
  cairo_scale (cr, self->grid->cell_width, self->grid->cell_height);
  cairo_translate (cr, cell.x, cell.y);
  cairo_rectangle (cr, 0, 0, 1, 1);
  cairo_scale (cr, 1.0 / cairo_image_surface_get_width (face),
               1.0 / cairo_image_surface_get_height (face));
  cairo_set_source_surface (cr, face, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
rw_crossfire_scene_draw (RwScene *scene, cairo_t *cr, int layer, const RwCellRange *cells)
{
  RwCrossfireScene *self = rw_scene_get_data (scene);

  rw_scene_fill_cells (scene, cr, layer, cells);
  if (layer != LAYER_RELIEF && layer != LAYER_TERRAIN)
    return;

  RW_FOR_EACH_CELL (cell, *cells)
    {
      draw_face (self, cr, cell, self->terrain[rw_grid_index (self->grid, cell)]);
      draw_face (self, cr, cell, get_top (self, rw_grid_index (self->grid, cell)));
    }
}

static RwImage *
rw_crossfire_scene_draw_brush (RwScene *scene, const RwBrush *brush)
{
  RwCrossfireScene *self = rw_scene_get_data (scene);

  return rw_crossfire_library_dup_picture (self->library, brush->label);
}

static void
scene_free (gpointer data)
{
  RwCrossfireScene *self = data;

  rw_crossfire_library_free (self->library);
  g_hash_table_unref (self->faces);
  g_free (self->palette);
  g_free (self);
}

#define COMMON_METHODS                                                                             \
  .get_colour = rw_crossfire_scene_get_colour, .legend = rw_crossfire_scene_legend,                \
  .explain = rw_crossfire_scene_explain, .count = rw_crossfire_scene_count,                        \
  .paint = rw_crossfire_scene_paint, .pick = rw_crossfire_scene_pick, .reload = extend_palette,    \
  .fixed_layer = RW_CROSSFIRE_OBJECT, .free = scene_free

static const RwSceneMethods plain_methods = { COMMON_METHODS };
static const RwSceneMethods pictured_methods = {
  COMMON_METHODS,
  .draw = rw_crossfire_scene_draw,
  .draw_brush = rw_crossfire_scene_draw_brush,
  .least_detail = FACE_SIZE / 4.0,
};

RwScene *
rw_crossfire_scene_new (RwMod *mod, RwMap *map, RwProgress *progress, GError **error)
{
  RwCrossfireScene *self = g_new0 (RwCrossfireScene, 1);
  RwCrossfireLibrary *library = rw_crossfire_library_read_with_pictures (mod);
  RwScene *scene = rw_scene_new_with_methods (library != NULL ? &pictured_methods : &plain_methods,
                                              self, mod, map);

  self->map = map;
  self->grid = rw_map_get_grid (map);
  self->altitudes = rw_map_ensure_layer (map, RW_CROSSFIRE_ALTITUDE);
  self->terrain = rw_map_ensure_layer (map, RW_CROSSFIRE_TERRAIN);
  self->cover = rw_map_ensure_layer (map, RW_CROSSFIRE_COVER);
  self->rainfall = rw_map_get_layer (map, RW_CROSSFIRE_RAINFALL);
  self->flow = rw_map_get_layer (map, RW_CROSSFIRE_FLOW);

  self->objects = rw_map_get_layer (map, RW_CROSSFIRE_OBJECT);
  self->library = library;
  self->faces = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_surface_destroy);
  extend_palette (scene, NULL);

  rw_scene_add_layer (scene, LAYER_RELIEF, "relief", _ ("Relief"));
  rw_scene_add_layer (scene, LAYER_TERRAIN, RW_CROSSFIRE_TERRAIN, _ ("Terrain"));
  rw_scene_add_layer (scene, LAYER_ALTITUDE, RW_CROSSFIRE_ALTITUDE, _ ("Altitude"));
  if (self->rainfall != NULL)
    rw_scene_add_layer (scene, LAYER_RAINFALL, RW_CROSSFIRE_RAINFALL, _ ("Rainfall"));
  rw_scene_add_layer (scene, LAYER_FILES, "files", _ ("Map files"));

  for (int id = 1; id < RW_CROSSFIRE_FIRST_WATER; id++)
    rw_scene_add_brush (scene, id, rw_crossfire_get_archetype (id)->name, self->palette[id], NULL);
  return scene;
}
