/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/art/rw-unciv-tile-set.h"

#include "games/unciv/rules/rw-unciv-dialect.h"
#include "games/unciv/rules/rw-unciv-ruleset.h"
#include "games/unciv/rw-unciv-assets.h"
#include "map/rw-draw.h"
#include "util/rw-limits.h"

#define WHITE 0xffffffff

/* Settings */

static const char *
get_setting (const RwNode *root, const char *key, const char *otherwise)
{
  const RwNode *node = rw_node_find (root, key);

  return node == NULL ? otherwise : node->type == RW_NODE_NULL ? NULL : node->text;
}

static const RwNode *
get_entries (const RwNode *root, const char *key)
{
  const RwNode *map = rw_node_find (root, key);

  return map != NULL && map->type == RW_NODE_OBJECT ? map->first : NULL;
}

/* The two maps merge by key. Every other setting is replaced, by its default if it is absent. */
static void
merge_settings (RwUncivTileSet *self, GBytes *bytes)
{
  if (bytes == NULL || g_bytes_get_size (bytes) == 0
      || !rw_check_value_count (bytes, RW_UNCIV_SEPARATORS, NULL))
    return;

  g_autoptr (GString) text = rw_encoding_decode (RW_ENCODING_UTF8, bytes);
  g_auto (RwParser) parser = { NULL };

  rw_parser_init (&parser, &rw_unciv_dialect, text->str, text->len);

  const RwNode *root = rw_parser_read (&parser);

  if (root == NULL || root->type != RW_NODE_OBJECT || parser.faults->len > 0)
    return;

  const char *scale = get_setting (root, "tileScale", NULL);

  g_free (self->fallback);
  self->fallback = g_strdup (get_setting (root, "fallbackTileSet", "FantasyHex"));
  self->uses_colours = g_strcmp0 (get_setting (root, "useColorAsBaseTerrain", NULL), "true") == 0;
  self->uses_summary = g_strcmp0 (get_setting (root, "useSummaryImages", NULL), "true") == 0;
  self->scale = scale != NULL ? g_ascii_strtod (scale, NULL) : 1;

  for (const RwNode *entry = get_entries (root, "tileScales"); entry != NULL; entry = entry->next)
    g_hash_table_insert (self->scales, g_strdup (entry->key), g_strdup (entry->text));
  for (const RwNode *entry = get_entries (root, "ruleVariants"); entry != NULL; entry = entry->next)
    {
      g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

      for (const RwNode *item = entry->first; item != NULL; item = item->next)
        g_strv_builder_add (names, item->text);
      g_hash_table_insert (self->variants, g_strdup (entry->key), g_strv_builder_end (names));
    }
}

static char *
dup_option (RwMod *base, const char *id, const char *otherwise)
{
  RwEntity *options = base != NULL ? rw_unciv_mod_get_options (base) : NULL;
  const char *value = options != NULL ? rw_unciv_get_text (options, id) : NULL;

  return g_strdup (value != NULL && value[0] != '\0' ? value : otherwise);
}

static gpointer
build_tile_set (RwMod *mod)
{
  const RwUncivRuleset *ruleset = rw_unciv_ruleset_get (mod);
  RwUncivAssets *assets = rw_unciv_assets_get (mod);
  RwUncivTileSet *self = g_new (RwUncivTileSet, 1);

  *self = (RwUncivTileSet){
    .mod = mod,
    .name = dup_option (ruleset->base, "tileset", "HexaRealm"),
    .unit_set = dup_option (ruleset->base, "unitset", "AbsoluteUnits"),
    .fallback = g_strdup ("FantasyHex"),
    .scale = 1,
    .scales = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
    .variants =
        g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_strfreev),
  };

  g_autofree char *path = g_strdup_printf ("jsons/TileSets/%s.json", self->name);
  g_autofree char *older_path = g_strdup_printf ("jsons/TileSets/%sConfig.json", self->name);

  if (assets != NULL)
    merge_settings (self, rw_unciv_assets_read (assets, path));
  for (guint i = 0; rw_path_is_contained (path) && i < 2 * ruleset->layers->len; i++)
    {
      g_autoptr (GBytes) bytes =
          rw_mod_read_file (ruleset->layers->pdata[i / 2], i % 2 == 0 ? path : older_path, NULL);

      merge_settings (self, bytes);
    }

  return self;
}

static void
tile_set_free (gpointer data)
{
  RwUncivTileSet *self = data;

  g_free (self->name);
  g_free (self->unit_set);
  g_free (self->fallback);
  g_hash_table_unref (self->scales);
  g_hash_table_unref (self->variants);
  g_free (self);
}

const RwUncivTileSet *
rw_unciv_tile_set_get (RwMod *mod)
{
  return rw_mod_get_derived (mod, build_tile_set, tile_set_free);
}

/* The pictures of a tile */

static const RwUncivPicture *
find_own (const RwUncivTileSet *self, const char *name)
{
  return rw_unciv_art_find (self->mod, "TileSets/%s/Tiles/%s", self->name, name);
}

const RwUncivPicture *
rw_unciv_tile_set_find (const RwUncivTileSet *self, const char *name)
{
  const RwUncivPicture *picture = find_own (self, name);

  return picture != NULL || self->fallback == NULL
             ? picture
             : rw_unciv_art_find (self->mod, "TileSets/%s/Tiles/%s", self->fallback, name);
}

static void
add_parts (GHashTable *names, const char *combination)
{
  g_autofree char **parts = g_strsplit (combination, "+", -1);

  for (char **part = parts; *part != NULL; part++)
    g_hash_table_add (names, *part);
}

/* The set of the names that are part of a combination with pictures. */
static gpointer
build_combined_names (RwMod *mod)
{
  const RwUncivTileSet *self = rw_unciv_tile_set_get (mod);
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *prefix = g_strdup_printf ("TileSets/%s/Tiles/", self->name);
  g_autoptr (GPtrArray) pictures = rw_unciv_art_list (mod, prefix);
  g_autofree gpointer *combinations = g_hash_table_get_keys_as_array (self->variants, NULL);

  for (guint i = 0; i < pictures->len; i++)
    add_parts (names, ((RwUncivPicture *) pictures->pdata[i])->name + strlen (prefix));
  for (guint i = 0; combinations[i] != NULL; i++)
    add_parts (names, combinations[i]);
  return names;
}

gboolean
rw_unciv_tile_set_draws (const RwUncivTileSet *self, const char *name)
{
  return rw_unciv_tile_set_find (self, name) != NULL
         || g_hash_table_contains (rw_mod_get_derived (self->mod, build_combined_names,
                                                       (GDestroyNotify) g_hash_table_unref),
                                   name);
}

/* Returns whether there is a @picture. */
static gboolean
add_layer (const RwUncivTileSet *self, const RwUncivPicture *picture, guint32 tint, GArray *layers)
{
  if (picture == NULL)
    return FALSE;

  const char *scale = g_hash_table_lookup (self->scales, rw_path_get_name (picture->name));
  RwUncivTileLayer layer = { .picture = picture,
                             .tint = tint,
                             .scale = scale != NULL ? g_ascii_strtod (scale, NULL) : self->scale };

  layer.scale = layer.scale > 0 ? MIN (layer.scale, 4) : 1;
  g_array_append_val (layers, layer);
  return TRUE;
}

/* Adds what the settings list for @combination, or else the one picture of that name. */
static gboolean
add_combination (const RwUncivTileSet *self, const char *combination, GArray *layers)
{
  char **names = g_hash_table_lookup (self->variants, combination);

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    add_layer (self, find_own (self, names[i]), WHITE, layers);
  return names != NULL || add_layer (self, find_own (self, combination), WHITE, layers);
}

static void
add_single (const RwUncivTileSet *self, const char *name, GArray *layers)
{
  if (name != NULL)
    add_layer (self, rw_unciv_tile_set_find (self, name), WHITE, layers);
}

static void
join_name (GString *combination, const char *name)
{
  if (name != NULL)
    g_string_append_printf (combination, combination->len > 0 ? "+%s" : "%s", name);
}

guint
rw_unciv_tile_set_stack (const RwUncivTileSet *self, const RwUncivTileContents *tile,
                         GArray *layers)
{
  g_autoptr (GString) terrain = g_string_new (tile->base);
  g_autoptr (GString) things = g_string_new (tile->resource);
  const char *const *features = tile->features != NULL ? tile->features : (const char *[]){ NULL };

  if (tile->wonder != NULL)
    join_name (terrain, tile->wonder);
  for (guint i = 0; tile->wonder == NULL && features[i] != NULL; i++)
    join_name (terrain, features[i]);
  join_name (things, tile->improvement);

  g_autofree char *all = g_strjoin ("+", terrain->str, things->len > 0 ? things->str : NULL, NULL);

  if (self->uses_colours
      && !add_layer (self, rw_unciv_art_find (self->mod, "TileSets/%s/Hexagon", self->name),
                     tile->colour, layers)
      && self->fallback != NULL)
    add_layer (self, rw_unciv_art_find (self->mod, "TileSets/%s/Hexagon", self->fallback),
               tile->colour, layers);

  if (add_combination (self, all, layers))
    return layers->len;
  if (tile->wonder != NULL)
    {
      add_single (self, self->uses_summary ? "NaturalWonder" : tile->wonder, layers);
      return layers->len;
    }

  if (!add_combination (self, terrain->str, layers))
    {
      add_single (self, tile->base, layers);
      for (guint i = 0; features[i] != NULL; i++)
        add_single (self, features[i], layers);
    }

  guint n_below_edges = layers->len;

  if (things->len > 0 && !add_layer (self, find_own (self, things->str), WHITE, layers))
    {
      add_single (self, tile->resource, layers);
      add_single (self, tile->improvement, layers);
    }
  return n_below_edges;
}

/* Drawing */

cairo_surface_t *
rw_unciv_make_surface (const RwImage *image, guint32 tint)
{
  cairo_surface_t *surface = rw_image_to_surface (image);

  if (tint == WHITE || cairo_surface_status (surface) != CAIRO_STATUS_SUCCESS)
    return surface;

  for (int y = 0; y < image->height; y++)
    {
      guint32 *row = rw_surface_get_row (surface, y);

      for (int x = 0; x < image->width; x++)
        row[x] = (row[x] & 0xff000000) | ((row[x] >> 16 & 0xff) * (tint >> 16 & 0xff) / 255) << 16
                 | ((row[x] >> 8 & 0xff) * (tint >> 8 & 0xff) / 255) << 8
                 | (row[x] & 0xff) * (tint & 0xff) / 255;
    }
  cairo_surface_mark_dirty (surface);
  return surface;
}

/* A picture stands on the bottom of the hexagon, so a tall one rises over the tile behind. */
void
rw_unciv_paint_tile_picture (cairo_t *cr, cairo_surface_t *picture, double scale)
{
  int width = cairo_image_surface_get_width (picture);
  int height = cairo_image_surface_get_height (picture);
  double unit = RW_UNCIV_TILE_WIDTH / MAX (width, 1);

  cairo_save (cr);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -RW_UNCIV_TILE_WIDTH / 2, RW_UNCIV_TILE_CENTRE_HEIGHT - height * unit);
  cairo_scale (cr, unit, unit);
  cairo_set_source_surface (cr, picture, 0, 0);
  cairo_paint (cr);
  cairo_restore (cr);
}
