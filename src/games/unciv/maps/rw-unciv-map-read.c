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

/* The functions that read do nothing once *@error is set, so the first error is the one that
 * counts. @error is never NULL. */

/* (nullable) */
static const RwNode *
read_container (const RwNode *object, const char *key, RwNodeType type, GError **error)
{
  const RwNode *member = *error == NULL ? get_member (object, key) : NULL;

  if (member == NULL || member->type == type)
    return member;
  g_set_error (error, RW_ERROR, RW_ERROR_INVALID,
               type == RW_NODE_LIST ? _ ("“%s” must be a list") : _ ("“%s” must be an object"),
               key);
  return NULL;
}

/* (nullable) */
static const char *
read_text (const RwNode *object, const char *key, GError **error)
{
  const RwNode *member = *error == NULL ? get_member (object, key) : NULL;

  if (member != NULL && rw_node_is_container (member))
    g_set_error (error, RW_ERROR, RW_ERROR_INVALID, _ ("“%s” must be a single value"), key);
  return member != NULL ? member->text : NULL;
}

/* Old maps have 3.0, or {"class": "java.lang.Float", "value": 3}. An absent number is 0. */
static int
read_integer (const RwNode *object, const char *key, GError **error)
{
  const RwNode *member = *error == NULL ? get_member (object, key) : NULL;
  const RwNode *wrapped = get_member (member, "value");
  double number = 0;

  if (member == NULL
      || (rw_words_to_real ((wrapped != NULL ? wrapped : member)->text, &number)
          && number == floor (number) && fabs (number) <= G_MAXINT))
    return (int) number;
  g_set_error (error, RW_ERROR, RW_ERROR_INVALID, _ ("“%s” must be a whole number"), key);
  return 0;
}

static gboolean
is_true (const RwNode *object, const char *key)
{
  const RwNode *member = get_member (object, key);

  return member != NULL && g_ascii_strcasecmp (member->text, "true") == 0;
}

static RwUncivHex
read_position (const RwNode *object, GError **error)
{
  const RwNode *position = read_container (object, "position", RW_NODE_OBJECT, error);
  int x = read_integer (position, "x", error);

  if (object->type != RW_NODE_OBJECT)
    g_set_error_literal (error, RW_ERROR, RW_ERROR_INVALID, _ ("It must be an object"));
  return (RwUncivHex){ x, read_integer (position, "y", error) };
}

static RwUncivBoard *
read_board (const RwUncivMapSource *source, GError **error)
{
  g_autoptr (GArray) hexes = g_array_new (FALSE, FALSE, sizeof (RwUncivHex));
  const RwNode *parameters = read_container (source->root, "mapParameters", RW_NODE_OBJECT, error);
  const RwNode *size = read_container (parameters, "mapSize", RW_NODE_OBJECT, error);
  RwUncivExtent extent = { .size = "Custom", .wrap = is_true (parameters, "worldWrap") };

  extent.shape = rw_unciv_find_name (rw_unciv_shape_names, read_text (parameters, "shape", error),
                                     RW_UNCIV_HEXAGONAL);
  extent.radius = read_integer (size, "radius", error);
  extent.width = read_integer (size, "width", error);
  extent.height = read_integer (size, "height", error);
  if (size == NULL)
    rw_unciv_extent_set_size (&extent, "Medium");

  for (const RwNode *tile = source->tiles->first; tile != NULL && *error == NULL; tile = tile->next)
    {
      RwUncivHex hex = read_position (tile, error);

      g_array_append_val (hexes, hex);
      g_prefix_error (error, _ ("Tile %u: "), hexes->len);
    }
  return *error == NULL ? rw_unciv_board_new_for_hexes (&extent, (const RwUncivHex *) hexes->data,
                                                        (int) hexes->len, error)
                        : NULL;
}

static void
add_name (RwMap *map, RwUncivLayer layer, int tile, const char *name, GError **error)
{
  g_auto (GStrv) names = rw_unciv_map_dup_names (map, layer, tile);

  if (g_strv_length (names) >= MAX_NAMES_ON_A_TILE)
    g_set_error (error, RW_ERROR, RW_ERROR_LIMIT, _ ("The limit is %d on one tile"),
                 MAX_NAMES_ON_A_TILE);
  else
    rw_unciv_map_add_name (map, layer, tile, name);
}

static void
read_tile (RwMap *map, int tile, const RwNode *node, GError **error)
{
  static const RwUncivLayer named[] = { RW_UNCIV_LAYER_BASE, RW_UNCIV_LAYER_WONDER,
                                        RW_UNCIV_LAYER_RESOURCE, RW_UNCIV_LAYER_IMPROVEMENT };
  int rivers = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (named); i++)
    {
      const char *name = read_text (node, rw_unciv_layers[named[i]].key, error);

      if (*error == NULL && named[i] == RW_UNCIV_LAYER_BASE && (name == NULL || *name == '\0'))
        g_set_error_literal (error, RW_ERROR, RW_ERROR_INVALID, _ ("It has no “baseTerrain”"));
      rw_unciv_map_set_name (map, named[i], tile, name);
    }
  rw_unciv_map_set (map, RW_UNCIV_LAYER_AMOUNT, tile,
                    read_integer (node, rw_unciv_layers[RW_UNCIV_LAYER_AMOUNT].key, error));
  for (gsize i = 0; i < G_N_ELEMENTS (rw_unciv_river_keys); i++)
    rivers |= is_true (node, rw_unciv_river_keys[i]) << i;
  rw_unciv_map_set (map, RW_UNCIV_LAYER_RIVERS, tile, rivers);

  const RwNode *features =
      read_container (node, rw_unciv_layers[RW_UNCIV_LAYER_FEATURES].key, RW_NODE_LIST, error);

  for (const RwNode *item = features != NULL ? features->first : NULL;
       item != NULL && *error == NULL; item = item->next)
    if (rw_node_is_container (item))
      g_set_error (error, RW_ERROR, RW_ERROR_INVALID, _ ("“%s” must be a list of names"),
                   features->key);
    else
      add_name (map, RW_UNCIV_LAYER_FEATURES, tile, item->text, error);
}

static void
read_contents (RwMap *map, RwUncivMapSource *source, GError **error)
{
  const RwUncivBoard *board = rw_unciv_map_get_board (map);
  const RwNode *node = source->tiles->first;

  for (int tile = 0; node != NULL && *error == NULL; node = node->next, tile++)
    {
      read_tile (map, tile, node, error);
      g_prefix_error (error, _ ("Tile %d, at (%d, %d): "), tile + 1, board->hexes[tile].x,
                      board->hexes[tile].y);
    }

  const RwNode *starts = read_container (source->root, "startingLocations", RW_NODE_LIST, error);

  for (node = starts != NULL ? starts->first : NULL; node != NULL && *error == NULL;
       node = node->next)
    {
      RwUncivHex hex = read_position (node, error);
      const char *nation = read_text (node, "nation", error);
      RwUncivStoredStart start = { node, nation != NULL ? nation : "", hex,
                                   rw_unciv_board_find_exactly (board, hex) };

      if (*error == NULL && start.tile >= 0)
        add_name (map, RW_UNCIV_LAYER_STARTS, start.tile, start.nation, error);
      g_array_append_val (source->starts, start);
      g_prefix_error (error, _ ("Starting location %u: "), source->starts->len);
    }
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

  source->tiles = read_container (source->root, "tileList", RW_NODE_LIST, error);
  if (*error != NULL)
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

  GError *failure = NULL;
  g_autoptr (RwUncivBoard) board =
      parse_json (source, &failure) ? read_board (source, &failure) : NULL;
  g_autoptr (RwMap) map = board != NULL ? rw_unciv_map_new (board) : NULL;

  if (map != NULL)
    read_contents (map, source, &failure);
  if (failure != NULL)
    {
      g_propagate_error (error, failure);
      return NULL;
    }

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

  return rw_unciv_map_is_packed (text)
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
