/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/maps/rw-unciv-map-file.h"
#include "games/unciv/maps/rw-unciv-map-options.h"
#include "games/unciv/rules/rw-unciv-kinds.h"
#include "io/rw-encoding.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>
#include <math.h>

#define SOURCE_ATTACHMENT "unciv-source"
/* No real tile has more than three. */
#define MAX_NAMES_ON_A_TILE 64

const char *const rw_unciv_layer_keys[RW_UNCIV_N_LAYERS] = {
  [RW_UNCIV_LAYER_BASE] = "baseTerrain",      [RW_UNCIV_LAYER_FEATURES] = "terrainFeatures",
  [RW_UNCIV_LAYER_WONDER] = "naturalWonder",  [RW_UNCIV_LAYER_RESOURCE] = "resource",
  [RW_UNCIV_LAYER_AMOUNT] = "resourceAmount", [RW_UNCIV_LAYER_IMPROVEMENT] = "improvement",
};

const char *const rw_unciv_river_keys[3] = { "hasBottomRiver", "hasBottomLeftRiver",
                                             "hasBottomRightRiver" };

static void
source_free (RwUncivMapSource *source)
{
  g_bytes_unref (source->bytes);
  rw_parser_clear (&source->parser);
  g_string_free (source->json, TRUE);
  g_array_unref (source->starts);
  g_clear_object (&source->original);
  g_free (source);
}

const RwUncivMapSource *
rw_unciv_map_get_source (RwMap *map)
{
  return rw_map_get_data (map, SOURCE_ATTACHMENT);
}

/* (nullable): `null` is as good as absent. @object may be NULL. */
static const RwNode *
get_member (const RwNode *object, const char *key)
{
  const RwNode *member =
      object != NULL && object->type == RW_NODE_OBJECT ? rw_node_find (object, key) : NULL;

  return member != NULL && member->type != RW_NODE_NULL ? member : NULL;
}

/* These leave their result as it is for an absent member. */

static gboolean
read_container (const RwNode *object, const char *key, RwNodeType type, const RwNode **container,
                GError **error)
{
  *container = get_member (object, key);
  if (*container == NULL || (*container)->type == type)
    return TRUE;
  return rw_fail (error, RW_ERROR_INVALID,
                  type == RW_NODE_LIST ? _ ("“%s” must be a list") : _ ("“%s” must be an object"),
                  key);
}

static gboolean
read_text (const RwNode *object, const char *key, const char **text, GError **error)
{
  const RwNode *member = get_member (object, key);

  if (member != NULL && rw_node_is_container (member))
    return rw_fail (error, RW_ERROR_INVALID, _ ("“%s” must be a single value"), key);
  if (member != NULL)
    *text = member->text;
  return TRUE;
}

/* Old maps have 3.0, or {"class": "java.lang.Float", "value": 3}. */
static gboolean
read_integer (const RwNode *object, const char *key, int *integer, GError **error)
{
  const RwNode *member = get_member (object, key);
  const RwNode *wrapped = get_member (member, "value");
  double number;

  if (member == NULL)
    return TRUE;
  if (!rw_words_to_real ((wrapped != NULL ? wrapped : member)->text, &number)
      || number != floor (number) || fabs (number) > G_MAXINT)
    return rw_fail (error, RW_ERROR_INVALID, _ ("“%s” must be a whole number"), key);
  *integer = (int) number;
  return TRUE;
}

static gboolean
is_true (const RwNode *object, const char *key)
{
  const RwNode *member = get_member (object, key);

  return member != NULL && g_ascii_strcasecmp (member->text, "true") == 0;
}

static gboolean
read_position (const RwNode *object, RwUncivHex *hex, GError **error)
{
  const RwNode *position;

  *hex = (RwUncivHex){ 0, 0 };
  if (object->type != RW_NODE_OBJECT)
    return rw_fail (error, RW_ERROR_INVALID, _ ("It must be an object"));
  return read_container (object, "position", RW_NODE_OBJECT, &position, error)
         && read_integer (position, "x", &hex->x, error)
         && read_integer (position, "y", &hex->y, error);
}

static gboolean
read_extent (const RwNode *root, RwUncivExtent *extent, GError **error)
{
  const RwNode *parameters, *size;
  const char *shape = NULL;

  if (!read_container (root, "mapParameters", RW_NODE_OBJECT, &parameters, error)
      || !read_container (parameters, "mapSize", RW_NODE_OBJECT, &size, error)
      || !read_text (parameters, "shape", &shape, error))
    return FALSE;

  *extent = (RwUncivExtent){
    .shape = rw_unciv_find_name (rw_unciv_shape_names, shape, RW_UNCIV_HEXAGONAL),
    .size = "Custom",
    .wrap = is_true (parameters, "worldWrap"),
  };
  if (size == NULL)
    return rw_unciv_extent_set_size (extent, "Medium");
  return read_integer (size, "radius", &extent->radius, error)
         && read_integer (size, "width", &extent->width, error)
         && read_integer (size, "height", &extent->height, error);
}

static RwUncivBoard *
read_board (const RwUncivMapSource *source, GError **error)
{
  g_autoptr (GArray) hexes = g_array_new (FALSE, FALSE, sizeof (RwUncivHex));
  RwUncivExtent extent;

  if (!read_extent (source->root, &extent, error))
    return NULL;

  for (const RwNode *tile = source->tiles->first; tile != NULL; tile = tile->next)
    {
      RwUncivHex hex;

      if (!read_position (tile, &hex, error))
        {
          g_prefix_error (error, _ ("Tile %u: "), hexes->len + 1);
          return NULL;
        }
      g_array_append_val (hexes, hex);
    }
  return rw_unciv_board_new_for_hexes (&extent, (const RwUncivHex *) hexes->data, (int) hexes->len,
                                       error);
}

static gboolean
add_name (RwMap *map, RwUncivLayer layer, int tile, const char *name, GError **error)
{
  g_auto (GStrv) names = rw_unciv_map_dup_names (map, layer, tile);

  if (g_strv_length (names) >= MAX_NAMES_ON_A_TILE)
    return rw_fail (error, RW_ERROR_LIMIT, _ ("The limit is %d on one tile"), MAX_NAMES_ON_A_TILE);
  rw_unciv_map_add_name (map, layer, tile, name);
  return TRUE;
}

static gboolean
read_features (RwMap *map, int tile, const RwNode *node, GError **error)
{
  const char *key = rw_unciv_layer_keys[RW_UNCIV_LAYER_FEATURES];
  const RwNode *features;

  if (!read_container (node, key, RW_NODE_LIST, &features, error))
    return FALSE;

  for (const RwNode *item = features != NULL ? features->first : NULL; item; item = item->next)
    if (rw_node_is_container (item))
      return rw_fail (error, RW_ERROR_INVALID, _ ("“%s” must be a list of names"), key);
    else if (!add_name (map, RW_UNCIV_LAYER_FEATURES, tile, item->text, error))
      return FALSE;
  return TRUE;
}

static gboolean
read_tile (RwMap *map, int tile, const RwNode *node, GError **error)
{
  static const RwUncivLayer named[] = { RW_UNCIV_LAYER_BASE, RW_UNCIV_LAYER_WONDER,
                                        RW_UNCIV_LAYER_RESOURCE, RW_UNCIV_LAYER_IMPROVEMENT };
  int amount = 0;
  int rivers = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (named); i++)
    {
      const char *name = NULL;

      if (!read_text (node, rw_unciv_layer_keys[named[i]], &name, error))
        return FALSE;
      if (named[i] == RW_UNCIV_LAYER_BASE && (name == NULL || *name == '\0'))
        return rw_fail (error, RW_ERROR_INVALID, _ ("It has no “baseTerrain”"));
      if (name != NULL)
        rw_unciv_map_set_name (map, named[i], tile, name);
    }

  if (!read_integer (node, rw_unciv_layer_keys[RW_UNCIV_LAYER_AMOUNT], &amount, error))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (rw_unciv_river_keys); i++)
    rivers |= is_true (node, rw_unciv_river_keys[i]) << i;
  rw_unciv_map_set (map, RW_UNCIV_LAYER_AMOUNT, tile, amount);
  rw_unciv_map_set (map, RW_UNCIV_LAYER_RIVERS, tile, rivers);
  return read_features (map, tile, node, error);
}

static gboolean
read_tiles (RwMap *map, const RwUncivMapSource *source, GError **error)
{
  int tile = 0;

  for (const RwNode *node = source->tiles->first; node != NULL; node = node->next, tile++)
    if (!read_tile (map, tile, node, error))
      {
        RwUncivHex hex = rw_unciv_map_get_board (map)->hexes[tile];

        g_prefix_error (error, _ ("Tile %d, at (%d, %d): "), tile + 1, hex.x, hex.y);
        return FALSE;
      }
  return TRUE;
}

static gboolean
read_start (RwMap *map, RwUncivMapSource *source, const RwNode *node, GError **error)
{
  const RwUncivBoard *board = rw_unciv_map_get_board (map);
  RwUncivStoredStart start = { node, "" };

  if (!read_position (node, &start.hex, error) || !read_text (node, "nation", &start.nation, error))
    return FALSE;

  start.tile = rw_unciv_board_find_exactly (board, start.hex);
  if (start.tile >= 0 && !add_name (map, RW_UNCIV_LAYER_STARTS, start.tile, start.nation, error))
    return FALSE;
  g_array_append_val (source->starts, start);
  return TRUE;
}

static gboolean
read_starts (RwMap *map, RwUncivMapSource *source, GError **error)
{
  const RwNode *starts;

  if (!read_container (source->root, "startingLocations", RW_NODE_LIST, &starts, error))
    return FALSE;

  for (const RwNode *node = starts != NULL ? starts->first : NULL; node; node = node->next)
    if (!read_start (map, source, node, error))
      {
        g_prefix_error (error, _ ("Starting location %u: "), source->starts->len + 1);
        return FALSE;
      }
  return TRUE;
}

static gboolean
fail_syntax (const RwUncivMapSource *source, GError **error)
{
  const char *text = source->json->str;
  const char *fault =
      text + MIN (source->json->len, g_array_index (source->parser.faults, RwFault, 0).offset);
  const char *line_start = text;
  int line = 1;

  if (g_array_index (source->parser.faults, RwFault, 0).type == RW_FAULT_TOO_DEEP)
    return rw_fail (error, RW_ERROR_LIMIT,
                    _ ("The map’s brackets are nested deeper than the limit of %d"),
                    RW_MAX_NESTING);

  for (const char *at = text; at < fault; at++)
    if (*at == '\n')
      {
        line++;
        line_start = at + 1;
      }

  int column = (int) g_utf8_strlen (line_start, fault - line_start) + 1;

  if (source->packing != RW_UNCIV_PACKING_NONE)
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("The map’s JSON has a syntax error at character %d, once it is unpacked"),
                    column);
  return rw_fail (error, RW_ERROR_INVALID,
                  _ ("The map’s JSON has a syntax error in line %d, column %d"), line, column);
}

static gboolean
parse_json (RwUncivMapSource *source, GError **error)
{
  if (!rw_unciv_map_check_size (source->json, error))
    return FALSE;

  source->root = rw_parser_read (&source->parser);
  if (source->root == NULL || source->root->type != RW_NODE_OBJECT)
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("This is no Unciv map, neither packed nor in plain JSON"));
  if (source->parser.faults->len > 0)
    return fail_syntax (source, error);

  if (!read_container (source->root, "tileList", RW_NODE_LIST, &source->tiles, error))
    return FALSE;
  if (source->tiles == NULL || source->tiles->first == NULL)
    return rw_fail (error, RW_ERROR_INVALID, _ ("The map has no tiles in “tileList”"));
  return TRUE;
}

RwMap *
rw_unciv_map_file_parse (GBytes *bytes, const char *name, GError **error)
{
  RwUncivPacking packing;
  GString *json = rw_unciv_map_unpack (bytes, &packing, error);

  if (json == NULL)
    return NULL;

  RwUncivMapSource *source = g_new0 (RwUncivMapSource, 1);
  g_autoptr (GBytes) attachment =
      g_bytes_new_with_free_func (source, sizeof *source, (GDestroyNotify) source_free, source);

  *source = (RwUncivMapSource){
    g_bytes_ref (bytes),
    packing,
    json,
    .starts = g_array_new (FALSE, FALSE, sizeof (RwUncivStoredStart)),
  };
  rw_parser_init (&source->parser, &rw_unciv_dialect, json->str, json->len);

  g_autoptr (RwUncivBoard) board = parse_json (source, error) ? read_board (source, error) : NULL;
  g_autoptr (RwMap) map = board != NULL ? rw_unciv_map_new (board) : NULL;

  if (map == NULL || !read_tiles (map, source, error) || !read_starts (map, source, error))
    return NULL;

  const RwNode *own_name = get_member (get_member (source->root, "mapParameters"), "name");

  rw_map_set_name (map, own_name != NULL && *own_name->text != '\0' ? own_name->text : name);
  source->original = rw_map_copy (map);
  rw_map_attach (map, SOURCE_ATTACHMENT, attachment);
  return g_steal_pointer (&map);
}

gboolean
rw_unciv_map_file_probe (const char *path, GBytes *head)
{
  g_autoptr (GString) text = rw_encoding_decode (NULL, head);

  return rw_unciv_map_is_packed (head)
         || (strchr (text->str, '{') != NULL
             && (strstr (text->str, "mapParameters") || strstr (text->str, "tileList")));
}

RwMap *
rw_unciv_map_file_read (RwMod *mod, RwFolder *folder, const char *path, RwProgress *progress,
                        GError **error)
{
  g_autoptr (GBytes) bytes = rw_folder_read (folder, path, RW_MAX_TEXT_BYTES, error);
  g_autofree char *name = g_filename_display_basename (path);

  return bytes != NULL ? rw_unciv_map_file_parse (bytes, name, error) : NULL;
}
