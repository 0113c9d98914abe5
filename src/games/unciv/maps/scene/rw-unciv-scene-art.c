/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/maps/scene/rw-unciv-scene-art.h"

#include "games/unciv/art/rw-unciv-tile-set.h"
#include "games/unciv/maps/rw-unciv-notes.h"
#include "map/rw-draw.h"
#include <glib/gi18n.h>
#include <math.h>

#define HEXAGON_HEIGHT 69.28
#define LEAST_CELL_PIXELS 6
#define MAX_VARIANTS 32
#define WHITE 0xffffffff

/* A picture, with a copy at the latest zoom, which then only has to be put in place. */
typedef struct
{
  cairo_surface_t *picture;
  double scale;
  cairo_surface_t *zoomed;
  double zoom;
  /* Where the centre of the tile lies in @zoomed. */
  int centre_x, centre_y;
} Sprite;

/* How all tiles with the same contents look. Each layer is an array of the sprites to choose from.
 * @terms are the names by which edges match. */
typedef struct
{
  GPtrArray *layers;
  guint n_below_edges;
  GQuark terms[RW_UNCIV_MAX_TERRAINS + 2];
} Stack;

typedef struct
{
  GQuark from, to;
  RwUncivSide side;
  Sprite *sprite;
} Edge;

struct _RwUncivSceneArt
{
  RwMod *mod;
  RwMap *map;
  const RwUncivWorld *world;
  GHashTable *sprites;
  GHashTable *stacks;
  GArray *edges;
  /* On the south, south-west and south-east edges. */
  Sprite *rivers[3];
};

/* Sprites */

static void
sprite_free (gpointer data)
{
  Sprite *sprite = data;

  if (sprite == NULL)
    return;
  cairo_surface_destroy (sprite->picture);
  cairo_surface_destroy (sprite->zoomed);
  g_free (sprite);
}

/* (nullable) */
static Sprite *
get_sprite (RwUncivSceneArt *self, const RwUncivPicture *picture, guint32 tint, double scale)
{
  if (picture == NULL)
    return NULL;

  g_autofree char *key = g_strdup_printf ("%08x%s", tint, picture->name);
  Sprite *sprite = NULL;

  if (g_hash_table_lookup_extended (self->sprites, key, NULL, (gpointer *) &sprite))
    return sprite;

  g_autoptr (RwImage) image = rw_unciv_art_load (self->mod, picture);

  if (image != NULL)
    {
      sprite = g_new (Sprite, 1);
      *sprite = (Sprite){ .picture = rw_unciv_make_surface (image, tint), .scale = scale };
    }
  g_hash_table_insert (self->sprites, g_steal_pointer (&key), sprite);
  return sprite;
}

/* @zoom is in pixels to a unit of the game. */
static void
zoom_sprite (Sprite *sprite, double zoom)
{
  double size = zoom * sprite->scale;
  double ratio = (double) cairo_image_surface_get_height (sprite->picture)
                 / MAX (cairo_image_surface_get_width (sprite->picture), 1);
  double height = RW_UNCIV_TILE_WIDTH * MIN (ratio, 3);

  sprite->zoom = zoom;
  sprite->centre_x = (int) ceil (size * RW_UNCIV_TILE_WIDTH / 2);
  sprite->centre_y = (int) ceil (size * (height - RW_UNCIV_TILE_CENTRE_HEIGHT));
  cairo_surface_destroy (sprite->zoomed);
  sprite->zoomed = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, 2 * sprite->centre_x,
      sprite->centre_y + (int) ceil (size * RW_UNCIV_TILE_CENTRE_HEIGHT));

  cairo_t *cr = cairo_create (sprite->zoomed);

  cairo_translate (cr, sprite->centre_x, sprite->centre_y);
  cairo_scale (cr, zoom, zoom);
  rw_unciv_paint_tile_picture (cr, sprite->picture, sprite->scale);
  cairo_destroy (cr);
}

/* @cr counts in pixels. @sprite may be NULL. */
static void
paint_sprite (Sprite *sprite, cairo_t *cr, double zoom, RwPoint centre)
{
  if (sprite == NULL)
    return;
  if (sprite->zoom != zoom)
    zoom_sprite (sprite, zoom);
  cairo_set_source_surface (cr, sprite->zoomed, floor (centre.x + 0.5) - sprite->centre_x,
                            floor (centre.y + 0.5) - sprite->centre_y);
  cairo_paint (cr);
}

/* Stacks */

static void
stack_free (gpointer data)
{
  Stack *stack = data;

  g_ptr_array_unref (stack->layers);
  g_free (stack);
}

/* NAME, and then NAME2, NAME3 and so on up to the first gap. */
static GPtrArray *
list_variants (RwUncivSceneArt *self, const RwUncivTileLayer *layer)
{
  GPtrArray *sprites = g_ptr_array_new ();

  for (const RwUncivPicture *picture = layer->picture;
       picture != NULL && sprites->len < MAX_VARIANTS;
       picture = rw_unciv_art_find (self->mod, "%s%u", layer->picture->name, sprites->len + 1))
    g_ptr_array_add (sprites, get_sprite (self, picture, layer->tint, layer->scale));
  return sprites;
}

static Stack *
stack_new (RwUncivSceneArt *self, const RwUncivTileContents *contents, gboolean is_land)
{
  g_autoptr (GArray) layers = g_array_new (FALSE, FALSE, sizeof (RwUncivTileLayer));
  Stack *stack = g_new0 (Stack, 1);
  guint n_terms = 0;

  stack->layers = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  stack->n_below_edges =
      rw_unciv_tile_set_stack (rw_unciv_tile_set_get (self->mod), contents, layers);
  for (guint i = 0; i < layers->len; i++)
    g_ptr_array_add (stack->layers,
                     list_variants (self, &g_array_index (layers, RwUncivTileLayer, i)));

  stack->terms[n_terms++] = g_quark_from_string (is_land ? "Land" : "Water");
  stack->terms[n_terms++] = g_quark_from_string (contents->base);
  for (guint i = 0; contents->features[i] != NULL; i++)
    stack->terms[n_terms++] = g_quark_from_string (contents->features[i]);
  stack->terms[n_terms] = g_quark_from_string (contents->wonder);
  return stack;
}

static const Stack *
get_stack (RwUncivSceneArt *self, int tile)
{
  const RwUncivTile *at = &self->world->tiles[tile];
  const RwUncivTerrain *terrains = self->world->rules->terrains;
  gint32 numbers[RW_UNCIV_MAX_FEATURES + 4] = { at->base, at->wonder, at->resource,
                                                rw_unciv_map_get (
                                                    self->map, RW_UNCIV_LAYER_IMPROVEMENT, tile) };

  for (int i = 0; i < at->n_features; i++)
    numbers[4 + i] = at->features[i];

  g_autoptr (GBytes) key = g_bytes_new (numbers, sizeof *numbers * (gsize) (4 + at->n_features));
  Stack *stack = g_hash_table_lookup (self->stacks, key);

  if (stack != NULL)
    return stack;

  const char *features[RW_UNCIV_MAX_FEATURES + 1] = { NULL };
  const char *base = rw_unciv_map_get_name (self->map, RW_UNCIV_LAYER_BASE, tile);
  RwUncivTileContents contents = {
    .base = base != NULL ? base : "",
    .colour = terrains[at->base].colour,
    .wonder = at->wonder != RW_UNCIV_NONE ? terrains[at->wonder].name : NULL,
    .features = features,
    .resource =
        at->resource != RW_UNCIV_NONE ? self->world->rules->resources[at->resource].name : NULL,
    .improvement = rw_unciv_map_get_name (self->map, RW_UNCIV_LAYER_IMPROVEMENT, tile),
  };

  for (int i = 0; i < at->n_features; i++)
    features[i] = terrains[at->features[i]].name;
  stack = stack_new (self, &contents, rw_unciv_is_land (self->world, tile));
  g_hash_table_insert (self->stacks, g_steal_pointer (&key), stack);
  return stack;
}

static gboolean
has_term (const Stack *stack, GQuark term)
{
  for (const GQuark *own = stack->terms; *own != 0; own++)
    if (*own == term)
      return TRUE;
  return FALSE;
}

/* Edges are called ANY-FROM-TO-SIDE. */
static void
load_edges (RwUncivSceneArt *self, const RwUncivTileSet *set)
{
  static const char *const sides[RW_UNCIV_N_SIDES + 1] = {
    [RW_UNCIV_S] = "Bottom",    [RW_UNCIV_N] = "Top",      [RW_UNCIV_SW] = "BottomLeft",
    [RW_UNCIV_NE] = "TopRight", [RW_UNCIV_NW] = "TopLeft", [RW_UNCIV_SE] = "BottomRight",
  };
  g_autofree char *prefix = g_strdup_printf ("TileSets/%s/Edges/", set->name);
  g_autoptr (GPtrArray) pictures = rw_unciv_art_list (self->mod, prefix);

  for (guint i = 0; i < pictures->len; i++)
    {
      const RwUncivPicture *picture = pictures->pdata[i];
      g_auto (GStrv) parts = g_strsplit (rw_path_get_name (picture->name), "-", -1);
      int side = g_strv_length (parts) == 4 ? rw_unciv_find_name (sides, parts[3], -1) : -1;

      if (side < 0)
        continue;

      Edge edge = { .from = g_quark_from_string (parts[1]),
                    .to = g_quark_from_string (parts[2]),
                    .side = (RwUncivSide) side,
                    .sprite = get_sprite (self, picture, WHITE, 1) };

      g_array_append_val (self->edges, edge);
    }
}

RwUncivSceneArt *
rw_unciv_scene_art_new (RwMod *mod, RwMap *map, const RwUncivWorld *world)
{
  static const char *const rivers[] = { "River-Bottom", "River-BottomLeft", "River-BottomRight" };
  const RwUncivTileSet *set = rw_unciv_tile_set_get (mod);
  gboolean has_art = set->uses_colours;

  for (int i = 0; !has_art && i < world->rules->n_terrains; i++)
    has_art = (world->rules->terrains[i].flags & RW_UNCIV_IS_BASE) != 0
              && rw_unciv_tile_set_draws (set, world->rules->terrains[i].name);
  if (!has_art)
    return NULL;

  RwUncivSceneArt *self = g_new (RwUncivSceneArt, 1);

  *self = (RwUncivSceneArt){
    .mod = mod,
    .map = map,
    .world = world,
    .sprites = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, sprite_free),
    .stacks = g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                                     stack_free),
    .edges = g_array_new (FALSE, FALSE, sizeof (Edge)),
  };
  for (gsize i = 0; i < G_N_ELEMENTS (rivers); i++)
    self->rivers[i] = get_sprite (self, rw_unciv_tile_set_find (set, rivers[i]), WHITE, 1);
  load_edges (self, set);
  for (int tile = 0; tile < world->n_tiles; tile++)
    get_stack (self, tile);
  return self;
}

void
rw_unciv_scene_art_free (RwUncivSceneArt *self)
{
  g_array_unref (self->edges);
  g_hash_table_unref (self->stacks);
  g_hash_table_unref (self->sprites);
  g_free (self);
}

/* Drawing */

static void
draw_edges (RwUncivSceneArt *self, int tile, const Stack *stack, cairo_t *cr, double zoom,
            RwPoint centre)
{
  const Stack *beyond[RW_UNCIV_N_SIDES] = { NULL };

  for (guint i = 0; i < self->edges->len; i++)
    {
      const Edge *edge = &g_array_index (self->edges, Edge, i);
      int neighbour = self->world->board->neighbours[tile][edge->side];

      if (neighbour < 0 || !has_term (stack, edge->from))
        continue;
      if (beyond[edge->side] == NULL)
        beyond[edge->side] = get_stack (self, neighbour);
      if (has_term (beyond[edge->side], edge->to))
        paint_sprite (edge->sprite, cr, zoom, centre);
    }
}

static void
draw_tile (RwUncivSceneArt *self, int tile, cairo_t *cr, double zoom, RwPoint centre)
{
  static const RwUncivSide river_sides[] = { RW_UNCIV_S, RW_UNCIV_SW, RW_UNCIV_SE };
  const Stack *stack = get_stack (self, tile);

  for (guint i = 0; i <= stack->layers->len; i++)
    {
      GPtrArray *variants = i < stack->layers->len ? stack->layers->pdata[i] : NULL;
      guint32 hash = ((guint32) tile * 31 + i) * 2654435761U;

      if (i == stack->n_below_edges)
        draw_edges (self, tile, stack, cr, zoom, centre);
      if (variants != NULL)
        paint_sprite (variants->pdata[(hash >> 16) % variants->len], cr, zoom, centre);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (river_sides); i++)
    if (rw_unciv_has_river_on (self->world, tile, river_sides[i]))
      paint_sprite (self->rivers[i], cr, zoom, centre);
}

gboolean
rw_unciv_scene_art_draw (RwUncivSceneArt *self, cairo_t *cr, const RwCellRange *cells)
{
  const RwUncivBoard *board = self->world->board;
  double cell_pixels = board->grid.cell_width * rw_get_zoom (cr);
  /* One pixel more closes the gaps that placing them on whole pixels would leave. */
  double zoom = (board->grid.cell_height * rw_get_zoom (cr) + 1) / HEXAGON_HEIGHT;
  cairo_matrix_t to_pixels;

  if (cell_pixels < LEAST_CELL_PIXELS)
    return FALSE;

  cairo_get_matrix (cr, &to_pixels);
  cairo_save (cr);
  cairo_identity_matrix (cr);

  /* A tall picture covers the tile behind it, and odd columns lie lower than even ones. */
  for (int y = cells->y0; y < cells->y1; y++)
    for (int parity = 0; parity < 2; parity++)
      for (int x = cells->x0 + ((cells->x0 & 1) != parity); x < cells->x1; x += 2)
        {
          RwCell cell = { x, y };
          int tile = rw_unciv_board_find_cell (board, cell);
          RwPoint centre;

          if (tile < 0)
            continue;
          rw_grid_get_centre (&board->grid, cell, &centre.x, &centre.y);
          cairo_matrix_transform_point (&to_pixels, &centre.x, &centre.y);
          draw_tile (self, tile, cr, zoom, centre);
        }

  cairo_restore (cr);
  return TRUE;
}

/* What it lacks */

gboolean
rw_unciv_scene_art_has (RwUncivSceneArt *self, const char *name)
{
  return self != NULL && name != NULL
         && rw_unciv_tile_set_draws (rw_unciv_tile_set_get (self->mod), name);
}

void
rw_unciv_scene_art_list_missing (RwUncivSceneArt *self, GPtrArray *notes)
{
  static const RwUncivLayer layers[] = { RW_UNCIV_LAYER_BASE, RW_UNCIV_LAYER_FEATURES,
                                         RW_UNCIV_LAYER_WONDER, RW_UNCIV_LAYER_RESOURCE,
                                         RW_UNCIV_LAYER_IMPROVEMENT };
  const RwUncivTileSet *set = rw_unciv_tile_set_get (self->mod);
  /* From a name to its note, or to NULL if it has a picture. */
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint n_before = notes->len;

  for (gsize i = set->uses_colours ? 1 : 0; i < G_N_ELEMENTS (layers); i++)
    for (int tile = 0; tile < self->world->n_tiles; tile++)
      {
        g_auto (GStrv) names = rw_unciv_map_dup_names (self->map, layers[i], tile);

        for (char **name = names; *name != NULL; name++)
          {
            RwNote *note = NULL;

            if (!g_hash_table_lookup_extended (known, *name, NULL, (gpointer *) &note))
              {
                gboolean is_missing = !rw_unciv_tile_set_draws (set, *name);

                if (is_missing && notes->len == n_before)
                  rw_notes_add_heading (notes, _ ("No picture in the tile set “%s”"), set->name);
                if (is_missing)
                  {
                    note = rw_notes_add (notes, "%s", *name);
                    rw_unciv_note_link (note, self->mod, rw_unciv_layers[layers[i]].kind, *name,
                                        NULL);
                  }
                g_hash_table_insert (known, g_strdup (*name), note);
              }
            if (note != NULL)
              rw_note_add_cell (note, rw_unciv_board_get_cell (self->world->board, tile));
          }
      }
}
