/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/games/rw-game-commands.h"
#include "cli/rw-invocation.h"
#include "games/crossfire/maps/lander/rw-crossfire-altitude.h"
#include "games/crossfire/maps/lander/rw-crossfire-output.h"
#include "games/crossfire/maps/lander/rw-crossfire-smooth.h"
#include "games/crossfire/maps/lander/rw-crossfire-terrain.h"
#include "games/crossfire/maps/rw-crossfire-source.h"
#include "io/rw-terminal.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include <getopt.h>
#include <glib/gi18n.h>

#define SIDE RW_CROSSFIRE_TILE_SIDE

enum
{
  OPERAND = 1,
  COMPARE = 256,
  FORCE,
  FOLLOW_LINKS
};

typedef struct
{
  RwCrossfireShape shape;
  int seed;
  RwCrossfireTile first;
  gboolean maps;
  gboolean help;
  const char *compare;
  RwConsent consent;
} Settings;

/* The options that take a number. One whose @usual value is 0 takes it from the clock. */
static const struct
{
  char letter;
  gsize offset;
  int usual;
  int min;
  int max;
  const char *meaning;
} flags[] = {
  { 'x', offsetof (Settings, shape.rows), 500, RW_CROSSFIRE_MIN_SIDE, RW_MAX_SIDE,
    N_ ("rows, from north to south") },
  { 'y', offsetof (Settings, shape.columns), 500, RW_CROSSFIRE_MIN_SIDE, RW_MAX_SIDE,
    N_ ("columns, from west to east") },
  { 's', offsetof (Settings, seed), 0, G_MININT32, G_MAXINT32, N_ ("seed") },
  { 'p', offsetof (Settings, shape.water_passes), 50, 1, G_MAXINT32, N_ ("water passes") },
  { 'n', offsetof (Settings, shape.land_passes), 40, 10, G_MAXINT32, N_ ("land passes") },
  { 'w', offsetof (Settings, shape.water_steps), 50000, 1, G_MAXINT32,
    N_ ("steps per water pass") },
  { 'l', offsetof (Settings, shape.land_steps), 300000, 11, G_MAXINT32,
    N_ ("steps per land pass") },
  { 'X', offsetof (Settings, first.x), RW_CROSSFIRE_USUAL_NUMBER, 0, RW_CROSSFIRE_LAST_NUMBER,
    N_ ("number of the westernmost map files") },
  { 'Y', offsetof (Settings, first.y), RW_CROSSFIRE_USUAL_NUMBER, 0, RW_CROSSFIRE_LAST_NUMBER,
    N_ ("number of the northernmost map files") },
};

#define SETTING(settings, flag) G_STRUCT_MEMBER (int, (settings), flags[flag].offset)

static void
print_help (void)
{
  g_autoptr (GString) help = g_string_new (NULL);

  g_string_append_printf (
      help, "%s\n  rulewright-cli lander [%s]\n\n%s\n\n%s\n", _ ("Usage:"), _ ("OPTION…"),
      _ ("Generate a Crossfire world in the current folder, exactly as the original lander does"),
      _ ("Options:"));
  for (gsize i = 0; i < G_N_ELEMENTS (flags); i++)
    {
      g_autofree char *usual =
          flags[i].usual != 0 ? g_strdup_printf ("%d", flags[i].usual) : g_strdup (_ ("the clock"));

      g_string_append_printf (help, "  -%c N              %s (%s)\n", flags[i].letter,
                              _ (flags[i].meaning), usual);
    }
  g_string_append_printf (help, "  -m                %s\n",
                          _ ("write world_XXX_YYY files and cmap, instead of pmap and lmap"));
  g_string_append_printf (
      help, "  --compare FOLDER  %s\n",
      _ ("write nothing, and count the elevations of that world which these settings give"));
  g_string_append_printf (help, "  --force           %s\n",
                          _ ("Replace files that would otherwise be kept"));
  g_string_append_printf (help, "  --follow-links    %s\n",
                          _ ("Allow links that lead out of the mod"));
  g_string_append_printf (
      help,
      "\n%s\n  rulewright-cli lander -m -x 1500 -y 1500 -s 1007623715 -p 300 -n 170 -w 40000 "
      "-l 200000\n",
      _ ("Example:"));
  rw_print_lines (help->str);
}

static gboolean
set_number (Settings *self, int letter, const char *text, GError **error)
{
  g_autofree char *typed = g_strstrip (g_utf8_make_valid (text, -1));
  gsize i = 0;
  gint64 number;

  while (i + 1 < G_N_ELEMENTS (flags) && flags[i].letter != letter)
    i++;
  if (!g_ascii_string_to_signed (typed, 10, flags[i].min, flags[i].max, &number, NULL))
    return rw_fail (error, RW_ERROR_USAGE,
                    _ ("-%c (%s) needs a whole number from %d to %d, not “%s”"), letter,
                    _ (flags[i].meaning), flags[i].min, flags[i].max, typed);

  SETTING (self, i) = (int) number;
  return TRUE;
}

static gboolean
fail_option (int problem, const char *argument, GError **error)
{
  g_autofree char *option = optopt < COMPARE && g_ascii_isgraph (optopt)
                                ? g_strdup_printf ("-%c", optopt)
                                : g_utf8_make_valid (argument, -1);

  if (problem == ':')
    return rw_fail (error, RW_ERROR_USAGE, _ ("%s needs a value after it"), option);
  return rw_fail (error, RW_ERROR_USAGE, _ ("lander has no option %s; --help lists its options"),
                  option);
}

/* Scripts for the original rely on getopt(): they write -x1500, and operands that mean nothing. */
static gboolean
parse (Settings *self, int argc, char **argv, GError **error)
{
  static const struct option words[] = { { "help", no_argument, NULL, 'h' },
                                         { "compare", required_argument, NULL, COMPARE },
                                         { "force", no_argument, NULL, FORCE },
                                         { "follow-links", no_argument, NULL, FOLLOW_LINKS },
                                         { 0 } };

  for (gsize i = 0; i < G_N_ELEMENTS (flags); i++)
    SETTING (self, i) = flags[i].usual;
  self->seed = (int) (g_get_real_time () / G_USEC_PER_SEC & G_MAXINT32);

  optind = 0;
  for (int letter;
       (letter = getopt_long (argc, argv, "-:x:y:s:p:n:w:l:X:Y:mh", words, NULL)) != -1;)
    if (letter == ':' || letter == '?')
      return fail_option (letter, argv[optind - 1], error);
    else if (letter == 'm')
      self->maps = TRUE;
    else if (letter == 'h')
      self->help = TRUE;
    else if (letter == COMPARE)
      self->compare = optarg;
    else if (letter == FORCE)
      self->consent |= RW_CONSENT_REPLACE;
    else if (letter == FOLLOW_LINKS)
      self->consent |= RW_CONSENT_FOLLOW_LINKS;
    else if (letter != OPERAND && !set_number (self, letter, optarg, error))
      return FALSE;

  return !self->maps
         || rw_crossfire_tile_check_room (self->first, self->shape.rows, self->shape.columns,
                                          error);
}

static void
print_settings (Settings *self)
{
  g_autoptr (GString) call = g_string_new (self->maps ? "lander -m" : "lander");
  const RwCrossfireShape *shape = &self->shape;

  for (gsize i = 0; i < G_N_ELEMENTS (flags); i++)
    g_string_append_printf (call, " -%c %d", flags[i].letter, SETTING (self, i));
  rw_printerr_line (_ ("Settings: %s"), call->str);

  if (self->maps && (shape->rows % SIDE != 0 || shape->columns % SIDE != 0))
    rw_printerr_line (
        _ ("warning: a map file is 50 × 50 cells, so the files hold only %d of the %d rows "
           "and %d of the %d columns"),
        shape->rows / SIDE * SIDE, shape->rows, shape->columns / SIDE * SIDE, shape->columns);
}

static void
compare_file (const RwCrossfireWorld *world, const RwCrossfireFile *file, int *n_equal,
              int *n_elevations)
{
  g_auto (RwCrossfireScanner)
      scanner = { g_bytes_get_data (file->bytes, NULL), g_bytes_get_size (file->bytes) };
  g_autofree RwCrossfireCell *cells = rw_crossfire_scanner_read_cells (&scanner);

  for (int i = 0; cells != NULL && i < RW_CROSSFIRE_TILE_CELLS; i++)
    {
      int column = (file->tile.x - world->first.x) * SIDE + i % SIDE;
      int row = (file->tile.y - world->first.y) * SIDE + i / SIDE;

      if (cells[i].ground.elevation_text.end == 0)
        continue;
      ++*n_elevations;
      if (column >= 0 && row >= 0 && column < world->columns && row < world->rows)
        {
          gint32 altitude = world->altitudes[(gsize) row * world->columns + column];

          *n_equal +=
              cells[i].ground.elevation
              == CLAMP (altitude, -RW_CROSSFIRE_HIGHEST_ELEVATION, RW_CROSSFIRE_HIGHEST_ELEVATION);
        }
    }
}

static gboolean
compare (const RwCrossfireWorld *world, const char *path, GError **error)
{
  g_autoptr (RwFolder) folder = rw_folder_new_for_path (path);
  g_autoptr (RwMap) map = rw_crossfire_read_world (NULL, folder, "", NULL, error);
  int n_equal = 0;
  int n_elevations = 0;

  if (map == NULL)
    return FALSE;

  GArray *files = rw_crossfire_map_get_source (map)->files;
  for (guint i = 0; i < files->len; i++)
    compare_file (world, &g_array_index (files, RwCrossfireFile, i), &n_equal, &n_elevations);
  rw_print_line (_ ("Equal elevations: %d of %d (%.1f %%)"), n_equal, n_elevations,
                 100.0 * n_equal / MAX (n_elevations, 1));
  return TRUE;
}

static gboolean
run (const Settings *self, GError **error)
{
  const RwCrossfireShape *shape = &self->shape;
  g_autofree gint32 *altitudes = rw_crossfire_allocate_cells (shape->rows, shape->columns, error);
  g_autofree gint32 *terrain = NULL;
  RwCrossfireWorld world = { shape->rows, shape->columns, altitudes, .first = self->first };
  RwCrossfireRandom random;

  rw_crossfire_random_init (&random, self->seed, NULL);
  if (altitudes == NULL || !rw_crossfire_make_altitudes (shape, &random, altitudes, NULL, error))
    return FALSE;
  if (self->compare != NULL)
    return compare (&world, self->compare, error);

  if (self->maps)
    {
      world.terrain = terrain = rw_crossfire_allocate_cells (shape->rows, shape->columns, error);
      if (terrain == NULL
          || !rw_crossfire_make_terrain (altitudes, shape->rows, shape->columns, &random, terrain,
                                         error))
        return FALSE;
    }
  return rw_crossfire_write_output (&world, self->consent, error);
}

gboolean
rw_cli_crossfire_lander (RwInvocation *call, GError **error)
{
  Settings settings = { 0 };

  if (!parse (&settings, call->argc, call->argv, error))
    return FALSE;
  if (settings.help)
    {
      print_help ();
      return TRUE;
    }

  print_settings (&settings);
  return run (&settings, error);
}
