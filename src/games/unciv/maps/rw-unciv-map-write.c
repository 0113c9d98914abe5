/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "games/unciv/maps/rw-unciv-map-file.h"
#include "games/unciv/maps/rw-unciv-map-options.h"
#include "games/unciv/maps/rw-unciv-maps.h"
#include "games/unciv/rules/rw-unciv-dialect.h"
#include "games/unciv/rules/rw-unciv-ruleset.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

/* @copied is how much of the source's text is in @json already. */
typedef struct
{
  RwMap *map;
  const RwUncivBoard *board;
  RwUncivMapRules *rules;
  const RwUncivMapSource *source;
  GString *json;
  gsize copied;
  /* Whether the starts of major nations are written for anyone. */
  gboolean open_starts;
} Writer;

static void
begin_item (GString *json)
{
  char last = json->str[json->len - 1];

  if (last != '{' && last != '[')
    g_string_append_c (json, ',');
}

/* Returns @json. */
static GString *
begin_member (GString *json, const char *key)
{
  begin_item (json);
  rw_unciv_append_quoted (json, key);
  return g_string_append_c (json, ':');
}

static void
write_text (GString *json, const char *key, const char *text)
{
  rw_unciv_append_quoted (begin_member (json, key), text);
}

static void
write_integer (GString *json, const char *key, gint64 number)
{
  g_string_append_printf (begin_member (json, key), "%" G_GINT64_FORMAT, number);
}

static void
write_names (GString *json, const char *key, const char *const *names)
{
  g_string_append_c (begin_member (json, key), '[');
  for (int i = 0; names[i] != NULL; i++)
    {
      begin_item (json);
      rw_unciv_append_quoted (json, names[i]);
    }
  g_string_append_c (json, ']');
}

/* As in the game's own files, whatever has its default is left out. */

static void
write_position (GString *json, RwUncivHex hex)
{
  if (hex.x == 0 && hex.y == 0)
    return;

  g_string_append_c (begin_member (json, "position"), '{');
  if (hex.x != 0)
    write_integer (json, "x", hex.x);
  if (hex.y != 0)
    write_integer (json, "y", hex.y);
  g_string_append_c (json, '}');
}

static void
write_layer (Writer *self, RwUncivLayer layer, int tile)
{
  const char *key = rw_unciv_layers[layer].key;
  int value = rw_unciv_map_get (self->map, layer, tile);

  if (value == 0)
    return;

  if (layer == RW_UNCIV_LAYER_RIVERS)
    {
      for (gsize i = 0; i < G_N_ELEMENTS (rw_unciv_river_keys); i++)
        if (value & 1 << i)
          g_string_append (begin_member (self->json, rw_unciv_river_keys[i]), "true");
    }
  else if (layer == RW_UNCIV_LAYER_FEATURES)
    {
      g_auto (GStrv) names = rw_unciv_map_dup_names (self->map, layer, tile);

      write_names (self->json, key, (const char *const *) names);
    }
  else if (layer == RW_UNCIV_LAYER_AMOUNT)
    write_integer (self->json, key, value);
  else
    write_text (self->json, key, rw_unciv_map_get_name (self->map, layer, tile));
}

/* Starting locations */

static void
copy_item (Writer *self, const RwNode *node)
{
  begin_item (self->json);
  g_string_append_len (self->json, self->source->json->str + node->key_start,
                       node->end - node->key_start);
}

static void
write_start (Writer *self, int tile, const char *name)
{
  int nation = rw_unciv_map_rules_find_nation (self->rules, name);

  begin_item (self->json);
  g_string_append_c (self->json, '{');
  write_position (self->json, self->board->hexes[tile]);
  /* The game lets any nation use a start that names the spectator. */
  if (self->open_starts && nation != RW_UNCIV_NONE && self->rules->nations[nation].major)
    {
      name = "Spectator";
      nation = rw_unciv_map_rules_find_nation (self->rules, name);
    }
  write_text (self->json, "nation", name);
  /* Only major nations are to be offered as players. */
  if (nation != RW_UNCIV_NONE && !self->rules->nations[nation].major)
    write_text (self->json, "usage", "Normal");
  g_string_append_c (self->json, '}');
}

static void
write_starts (Writer *self)
{
  const RwUncivMapSource *source = self->source;

  g_string_append_c (self->json, '[');
  for (guint i = 0; source != NULL && i < source->starts->len; i++)
    {
      const RwUncivStoredStart *start = &g_array_index (source->starts, RwUncivStoredStart, i);

      if (start->tile < 0
          || rw_unciv_map_has_name (self->map, RW_UNCIV_LAYER_STARTS, start->tile, start->nation))
        copy_item (self, start->node);
    }

  for (int tile = 0; tile < self->board->n_tiles; tile++)
    {
      g_auto (GStrv) nations = rw_unciv_map_dup_names (self->map, RW_UNCIV_LAYER_STARTS, tile);

      for (int i = 0; nations[i] != NULL; i++)
        if (source == NULL
            || !rw_unciv_map_has_name (source->original, RW_UNCIV_LAYER_STARTS, tile, nations[i]))
          write_start (self, tile, nations[i]);
    }
  g_string_append_c (self->json, ']');
}

/* A generated map */

/* A map does not depend on a mod that only holds maps or pictures. */
static gboolean
has_rules (RwMod *mod)
{
  for (RwUncivKind kind = 0; kind < RW_UNCIV_N_KINDS; kind++)
    if (rw_mod_count (mod, rw_unciv_get_kind (kind)) > 0)
      return TRUE;
  return FALSE;
}

static void
write_size (GString *json, const RwUncivExtent *extent)
{
  g_string_append_c (begin_member (json, "mapSize"), '{');
  write_text (json, "name", extent->size);
  write_integer (json, "radius", extent->radius);
  write_integer (json, "width", extent->width);
  write_integer (json, "height", extent->height);
  g_string_append_c (json, '}');
}

/* The seed is left out, since it would make another map in the game. */
static void
write_parameters (Writer *self, RwMod *mod, const char *path)
{
  const RwUncivMapOrigin *origin = rw_unciv_map_get_origin (self->map);
  const RwUncivExtent *extent = &self->board->extent;
  g_autofree char *name = g_filename_display_basename (path);
  const RwUncivRuleset *ruleset = rw_unciv_ruleset_get (mod);
  g_autoptr (GPtrArray) extensions = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  GString *json = self->json;

  g_string_append_c (begin_member (json, "mapParameters"), '{');
  write_text (json, "name", name);
  write_text (json, "type",
              origin != NULL ? rw_unciv_map_type_names[origin->options.type] : "Custom");
  if (extent->shape != RW_UNCIV_HEXAGONAL)
    write_text (json, "shape", rw_unciv_shape_names[extent->shape]);

  write_size (json, extent);

  if (extent->wrap)
    g_string_append (begin_member (json, "worldWrap"), "true");
  for (guint i = 0; i < ruleset->layers->len; i++)
    {
      g_autofree char *layer = rw_unciv_mod_dup_game_name (ruleset->layers->pdata[i]);

      if (ruleset->layers->pdata[i] == ruleset->base)
        write_text (json, "baseRuleset", layer);
      else if (has_rules (ruleset->layers->pdata[i]))
        g_ptr_array_add (extensions, g_steal_pointer (&layer));
    }
  if (extensions->len > 0)
    write_names (json, "mods", (const char *const *) extensions->pdata);
  write_text (json, "createdWithVersion", "Rulewright " RW_VERSION);
  g_string_append_c (json, '}');
}

/* No tile gets a continent, so the game works them out when it loads the map. */
static void
write_new (Writer *self, RwMod *mod, const char *path)
{
  g_string_append_c (self->json, '{');
  write_parameters (self, mod, path);

  g_string_append_c (begin_member (self->json, "tileList"), '[');
  for (int tile = 0; tile < self->board->n_tiles; tile++)
    {
      begin_item (self->json);
      g_string_append_c (self->json, '{');
      write_position (self->json, self->board->hexes[tile]);
      for (RwUncivLayer layer = 0; layer < RW_UNCIV_LAYER_STARTS; layer++)
        write_layer (self, layer, tile);
      g_string_append_c (self->json, '}');
    }
  g_string_append_c (self->json, ']');

  begin_member (self->json, "startingLocations");
  write_starts (self);
  g_string_append_c (self->json, '}');
}

/* A map that was read */

/* Copies the source up to @start, and goes on after @end. */
static void
skip_source (Writer *self, gsize start, gsize end)
{
  g_string_append_len (self->json, self->source->json->str + self->copied,
                       (gssize) (start - self->copied));
  self->copied = end;
}

static gboolean
has_changed (Writer *self, RwUncivLayer layer, int tile)
{
  return rw_unciv_map_get (self->map, layer, tile)
         != rw_unciv_map_get (self->source->original, layer, tile);
}

static gboolean
is_repainted (Writer *self, int tile, const char *key)
{
  for (gsize i = 0; i < G_N_ELEMENTS (rw_unciv_river_keys); i++)
    if (g_str_equal (key, rw_unciv_river_keys[i]))
      return has_changed (self, RW_UNCIV_LAYER_RIVERS, tile);
  for (RwUncivLayer layer = 0; layer < RW_UNCIV_N_LAYERS; layer++)
    if (g_strcmp0 (key, rw_unciv_layers[layer].key) == 0)
      return has_changed (self, layer, tile);
  return FALSE;
}

static void
rewrite_tile (Writer *self, int tile, const RwNode *node, gboolean keep_continent)
{
  gboolean changed = !keep_continent && rw_node_find (node, "continent") != NULL;

  for (RwUncivLayer layer = 0; layer < RW_UNCIV_LAYER_STARTS; layer++)
    changed |= has_changed (self, layer, tile);
  if (!changed)
    return;

  skip_source (self, node->start, node->end);
  g_string_append_c (self->json, '{');
  for (const RwNode *member = node->first; member != NULL; member = member->next)
    if (!is_repainted (self, tile, member->key)
        && (keep_continent || !g_str_equal (member->key, "continent")))
      copy_item (self, member);
  for (RwUncivLayer layer = 0; layer < RW_UNCIV_LAYER_STARTS; layer++)
    if (has_changed (self, layer, tile))
      write_layer (self, layer, tile);
  g_string_append_c (self->json, '}');
}

/* Once the land has changed its continents are stale, and the game works them out anew only if no
 * tile has one. */
static void
rewrite_tiles (Writer *self)
{
  g_autoptr (RwUncivWorld) before = rw_unciv_map_to_world (self->source->original, self->rules);
  g_autoptr (RwUncivWorld) after = rw_unciv_map_to_world (self->map, self->rules);
  gboolean keep_continents = TRUE;
  int tile = 0;

  for (int i = 0; i < after->n_tiles; i++)
    keep_continents &= before->tiles[i].continent == after->tiles[i].continent;
  for (const RwNode *node = self->source->tiles->first; node != NULL; node = node->next)
    rewrite_tile (self, tile++, node, keep_continents);
}

static void
rewrite (Writer *self)
{
  const RwUncivMapSource *source = self->source;
  const RwNode *starts = rw_node_find (source->root, "startingLocations");
  gboolean moved = FALSE;

  for (int tile = 0; tile < self->board->n_tiles && !moved; tile++)
    moved = has_changed (self, RW_UNCIV_LAYER_STARTS, tile);

  for (const RwNode *member = source->root->first; member != NULL; member = member->next)
    if (member == source->tiles)
      rewrite_tiles (self);
    else if (member == starts && moved)
      {
        skip_source (self, member->start, member->end);
        write_starts (self);
      }

  if (starts == NULL && moved)
    {
      skip_source (self, source->root->last->end, source->root->last->end);
      begin_member (self->json, "startingLocations");
      write_starts (self);
    }
  skip_source (self, source->json->len, source->json->len);
}

gboolean
rw_unciv_map_file_write (RwMod *mod, RwMap *map, const char *path, const RwValue *parameters,
                         RwFileSet *files, GPtrArray *notes, GError **error)
{
  const RwUncivMapSource *source = rw_unciv_map_get_source (map);
  g_autoptr (GString) json = g_string_new (NULL);
  Writer writer = { .map = map,
                    .board = rw_unciv_map_get_board (map),
                    .rules = rw_unciv_map_rules_get (mod),
                    .source = source,
                    .json = json,
                    .open_starts = rw_unciv_map_get_origin (map) != NULL
                                   && (rw_value_get (parameters, "namedStarts") == NULL
                                       || !rw_value_get_boolean (parameters, "namedStarts")) };
  g_autoptr (GBytes) bytes = NULL;

  if (writer.board == NULL)
    return rw_fail (error, RW_ERROR_INVALID, _ ("This is not an Unciv map"));

  if (source == NULL)
    write_new (&writer, mod, path);
  else if (rw_unciv_map_equal (map, source->original))
    bytes = g_bytes_ref (source->bytes);
  else
    rewrite (&writer);

  /* A map that could not be read again is not written. */
  if (!rw_unciv_map_check_size (json, error))
    return FALSE;
  if (bytes == NULL)
    bytes = source != NULL && source->packing == RW_UNCIV_PACKING_NONE
                ? g_bytes_new (json->str, json->len)
                : rw_unciv_map_pack (json, error);
  if (bytes != NULL)
    rw_file_set_add (files, path, bytes);
  return bytes != NULL;
}

/* Resizing. The writer has the old map, and the new board. */

/* Copies the members of @object (nullable), other than those in @left_out. */
static void
copy_members (Writer *self, const RwNode *object, const char *const *left_out)
{
  for (const RwNode *member = object != NULL ? object->first : NULL; member != NULL;
       member = member->next)
    if (!g_strv_contains (left_out, member->key))
      copy_item (self, member);
}

static const char *
find_commonest_at_edge (RwMap *map)
{
  const RwUncivBoard *board = rw_unciv_map_get_board (map);
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
  const char *best = rw_unciv_map_get_name (map, RW_UNCIV_LAYER_BASE, 0);
  int most = 0;

  for (int tile = 0; tile < board->n_tiles; tile++)
    if (rw_unciv_board_is_edge (board, tile))
      {
        const char *name = rw_unciv_map_get_name (map, RW_UNCIV_LAYER_BASE, tile);
        int count = GPOINTER_TO_INT (g_hash_table_lookup (counts, name)) + 1;

        g_hash_table_insert (counts, (gpointer) name, GINT_TO_POINTER (count));
        best = count > most ? name : best;
        most = MAX (most, count);
      }
  return best;
}

static void
write_resized_tiles (Writer *self)
{
  const RwUncivBoard *old = rw_unciv_map_get_board (self->map);
  const char *ground = find_commonest_at_edge (self->map);
  g_autoptr (GPtrArray) nodes = g_ptr_array_new ();

  for (const RwNode *node = self->source->tiles->first; node != NULL; node = node->next)
    g_ptr_array_add (nodes, (gpointer) node);

  g_string_append_c (begin_member (self->json, "tileList"), '[');
  for (int tile = 0; tile < self->board->n_tiles; tile++)
    {
      int was = rw_unciv_board_find_exactly (old, self->board->hexes[tile]);

      begin_item (self->json);
      g_string_append_c (self->json, '{');
      if (was >= 0)
        copy_members (self, g_ptr_array_index (nodes, was), (const char *[]){ "continent", NULL });
      else
        {
          write_position (self->json, self->board->hexes[tile]);
          write_text (self->json, rw_unciv_layers[RW_UNCIV_LAYER_BASE].key, ground);
        }
      g_string_append_c (self->json, '}');
    }
  g_string_append_c (self->json, ']');
}

static void
write_resized (Writer *self)
{
  const RwUncivMapSource *source = self->source;

  g_string_append_c (self->json, '{');
  g_string_append_c (begin_member (self->json, "mapParameters"), '{');
  copy_members (self, rw_node_find (source->root, "mapParameters"),
                (const char *[]){ "mapSize", NULL });
  write_size (self->json, &self->board->extent);
  g_string_append_c (self->json, '}');
  write_resized_tiles (self);

  g_string_append_c (begin_member (self->json, "startingLocations"), '[');
  for (guint i = 0; i < source->starts->len; i++)
    {
      const RwUncivStoredStart *start = &g_array_index (source->starts, RwUncivStoredStart, i);

      if (rw_unciv_board_find_exactly (self->board, start->hex) >= 0)
        copy_item (self, start->node);
    }
  g_string_append_c (self->json, ']');
  copy_members (self, source->root,
                (const char *[]){ "mapParameters", "tileList", "startingLocations", NULL });
  g_string_append_c (self->json, '}');
}

RwMap *
rw_unciv_map_resize (RwMod *mod, RwMap *map, int width, int height, GError **error)
{
  const char *name = rw_map_get_name (map) != NULL ? rw_map_get_name (map) : "map";
  g_autoptr (RwFileSet) files = rw_file_set_new ();

  if (!rw_unciv_map_file_write (mod, map, "map", NULL, files, NULL, error))
    return NULL;

  g_autoptr (RwMap) stored =
      rw_unciv_map_file_parse (rw_file_set_lookup (files, "map"), name, error);
  const RwGrid *grid = rw_map_get_grid (map);
  RwUncivExtent extent = rw_unciv_map_get_board (map)->extent;
  /* A hexagon has one measure, so it goes by the side that is to change. */
  int across = width != grid->width ? width : height;
  if (stored == NULL
      || !rw_unciv_extent_set_custom_size (&extent, extent.width + width - grid->width,
                                           extent.height + height - grid->height, across / 2,
                                           error))
    return NULL;

  g_autoptr (RwUncivBoard) board = rw_unciv_board_new (&extent);
  g_autoptr (GString) json = g_string_new (NULL);
  write_resized (&(Writer){
      .map = stored, .board = board, .source = rw_unciv_map_get_source (stored), .json = json });

  g_autoptr (GBytes) bytes =
      rw_unciv_map_check_size (json, error) ? rw_unciv_map_pack (json, error) : NULL;
  return bytes != NULL ? rw_unciv_map_file_parse (bytes, name, error) : NULL;
}
