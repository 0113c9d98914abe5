/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/map/rw-cli-map-private.h"

#include "formats/rw-image-formats.h"
#include "games/rw-games.h"
#include "io/rw-terminal.h"
#include "map/rw-colour-table.h"
#include "map/rw-map-resize.h"
#include "map/rw-recipe.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include <glib/gi18n.h>

static const RwUsage usage = {
  .name = "map convert",
  .operands = "FILE -o FILE",
  .summary = N_ ("Writes a map in another format, keeping its palette indexes."),
  .example = "EUROPE.MAP -o europe.png",
  .min_operands = 1,
  .max_operands = 1,
};

#define MAX_PRINTED_COLOURS 32

static void
print_table (const RwColourTable *table)
{
  for (guint i = 0; i < MIN (table->rows->len, MAX_PRINTED_COLOURS); i++)
    {
      const RwColourRow *row = &g_array_index (table->rows, RwColourRow, i);

      rw_printerr_line ("%9" G_GSIZE_FORMAT "  %06x=%s", row->count, row->colour & 0xffffff,
                        table->palette.names[row->index]);
    }
}

/* With @guess, a colour that @colours (nullable) leaves out goes to the nearest terrain. */
static RwMap *
read_by_colour (RwMapCall *call, const char *path, gboolean guess, GStrv colours, GError **error)
{
  g_auto (RwMapFile) file = { 0 };

  if (!rw_map_file_locate (&file, rw_games_get_all (), path, error)
      || !rw_map_call_open_rules (call, file.game, path, error))
    return NULL;
  if (!rw_map_file_confine (&file, call->mod, error))
    return NULL;

  g_autoptr (GBytes) bytes = rw_folder_read (file.folder, file.path, RW_MAX_FILE_BYTES, error);
  g_autoptr (RwImage) picture = bytes != NULL ? rw_image_read (bytes, error) : NULL;
  g_autoptr (RwColourTable) table =
      picture != NULL ? rw_colour_table_new (call->mod, picture, error) : NULL;
  if (table == NULL)
    return NULL;

  for (; colours != NULL && *colours != NULL; colours++)
    if (!rw_colour_table_assign (table, *colours, error))
      return NULL;
  if (guess)
    rw_colour_table_guess (table);

  RwMap *map = rw_colour_table_apply (table, error);
  if (map != NULL && guess)
    print_table (table);
  return map;
}

static RwMap *
read_as_it_is (RwMapCall *call, const char *path, GError **error)
{
  g_auto (RwMapFile) file = { 0 };
  RwMap *map = rw_map_call_read (call, path, &file, error);
  g_autoptr (RwImage) picture = map != NULL ? rw_map_file_read_picture (&file, call->mod) : NULL;

  if (picture != NULL && picture->indexes != NULL && !rw_picture_has_terrains (picture, call->mod))
    rw_printerr_line ("%s", _ ("Some palette indexes have no terrain; “map stats” lists them. If a "
                               "paint program reordered the palette, convert with --by-colour."));
  return map;
}

/* Puts a map of the size @size, as in “40x30”, in the place of *@map. */
static gboolean
resize (RwMod *mod, RwMap **map, const char *size, const char *anchor_name, GError **error)
{
  g_auto (GStrv) sides = g_strsplit (size, "x", 2);
  RwAnchor anchor = RW_ANCHOR_NORTH_WEST;
  guint64 width, height;

  if (g_strv_length (sides) != 2
      || !g_ascii_string_to_unsigned (sides[0], 10, 1, G_MAXINT, &width, NULL)
      || !g_ascii_string_to_unsigned (sides[1], 10, 1, G_MAXINT, &height, NULL))
    return rw_fail (error, RW_ERROR_USAGE, _ ("“%s” is no size such as 40x30"), size);
  if (anchor_name != NULL && !rw_anchor_parse (anchor_name, &anchor, error))
    return FALSE;

  g_autoptr (RwMap) resized = rw_map_resize (mod, *map, (int) width, (int) height, anchor, error);
  return resized != NULL && g_set_object (map, resized);
}

static gboolean
convert (RwMapCall *call, gboolean by_colour, GStrv colours, const char *size, const char *anchor,
         GError **error)
{
  if (anchor != NULL && size == NULL)
    return rw_fail (error, RW_ERROR_USAGE, _ ("--anchor needs --size"));

  const char *path = call->invocation->operands[0];
  g_autoptr (RwMap) map = by_colour || colours != NULL
                              ? read_by_colour (call, path, by_colour, colours, error)
                              : read_as_it_is (call, path, error);
  if (map == NULL || (size != NULL && !resize (call->mod, &map, size, anchor, error)))
    return FALSE;

  const RwGame *game = rw_mod_get_game (call->mod);
  const RwMapFormat *format = rw_map_call_find_format (call, game, error);
  if (format == NULL)
    return FALSE;

  g_autoptr (RwValue) parameters = rw_parameters_new (game, format->parameters);
  return rw_map_call_apply_settings (call, &parameters, 1, error)
         && rw_map_call_write (call, map, format, parameters, error);
}

gboolean
rw_cli_map_convert (RwInvocation *invocation, GError **error)
{
  g_auto (RwMapCall) call = { .invocation = invocation };
  gboolean by_colour = FALSE;
  g_auto (GStrv) colours = NULL;
  g_autofree char *size = NULL;
  g_autofree char *anchor = NULL;
  const GOptionEntry entries[] = {
    { "by-colour", 0, 0, G_OPTION_ARG_NONE, &by_colour,
      N_ ("Read a picture by its colours, each as the nearest terrain"), NULL },
    { "colour", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &colours,
      N_ ("Read one colour as this terrain; may be repeated"), N_ ("RRGGBB=TERRAIN") },
    { "size", 0, 0, G_OPTION_ARG_STRING, &size, N_ ("Cut or extend the map to this size"),
      N_ ("WIDTHxHEIGHT") },
    { "anchor", 0, 0, G_OPTION_ARG_STRING, &anchor,
      N_ ("The part that stays in place: nw, n, ne, w, centre and so on"), N_ ("PART") },
    { NULL },
  };

  return rw_map_call_parse (&call, &usage,
                            RW_MAP_CALL_OUTPUT | RW_MAP_CALL_FORMAT | RW_MAP_CALL_SEED, entries,
                            error)
         && rw_map_call_require_output (&call, error)
         && convert (&call, by_colour, colours, size, anchor, error);
}
