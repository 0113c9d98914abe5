/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds and reads the user's tile pictures: FPGE's three BMP sheets, or the game's TACMAP.SHP. */

#include "games/fpge/art/rw-fpge-art.h"

#include "formats/rw-bmp.h"
#include "games/fpge/art/rw-fpge-draw.h"
#include "io/rw-path.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"

#include <glib/gi18n.h>

#define LONGEST_HEADER 40
#define SHP_NAME "TACMAP.SHP"
#define DRY_NAME "tacmap_dry.bmp"

const char *const rw_fpge_sheet_names[RW_FPGE_N_WEATHERS] = { DRY_NAME, "tacmap_muddy.bmp",
                                                              "tacmap_frozen.bmp" };

/* Each is a directory to start from, and a path below that which matches in any letter case. */
static const char *const usual_places[][2] = {
  { "..", "graphics/" DRY_NAME },
  { "../..", "default/graphics/" DRY_NAME },
  { "", DRY_NAME },
  { "", "graphics/" DRY_NAME },
  { "", SHP_NAME },
  { "", "dat/" SHP_NAME },
};

static RwImage *
cut_cell (const RwImage *sheet, int id)
{
  int columns = sheet->width / RW_FPGE_TILE_WIDTH;
  int left = id % columns * RW_FPGE_TILE_WIDTH;
  int top = id / columns * RW_FPGE_TILE_HEIGHT;
  RwImage *cell = rw_image_new (RW_FPGE_TILE_WIDTH, RW_FPGE_TILE_HEIGHT, NULL);

  for (int y = 0; y < RW_FPGE_TILE_HEIGHT; y++)
    for (int x = 0; x < RW_FPGE_TILE_WIDTH; x++)
      {
        guint32 pixel = rw_image_get_pixel (sheet, left + x, top + y);

        cell->pixels[y * RW_FPGE_TILE_WIDTH + x] = pixel != RW_FPGE_TRANSPARENT ? pixel : 0;
      }

  return cell;
}

/* Transparent cells at the end are no tiles. */
static gboolean
count_tiles (const RwImage *sheet, int *count, GError **error)
{
  int columns = sheet->width / RW_FPGE_TILE_WIDTH;

  if (sheet->width % RW_FPGE_TILE_WIDTH != 0 || sheet->height % RW_FPGE_TILE_HEIGHT != 0)
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("The sheet is %d × %d pixels, which is no whole number of tiles of %d × %d"),
                    sheet->width, sheet->height, RW_FPGE_TILE_WIDTH, RW_FPGE_TILE_HEIGHT);

  for (int y = sheet->height - 1; y >= 0 && (y / RW_FPGE_TILE_HEIGHT + 1) * columns > *count; y--)
    for (int x = 0; x < sheet->width; x++)
      if (rw_image_get_pixel (sheet, x, y) != RW_FPGE_TRANSPARENT)
        *count = MAX (*count, y / RW_FPGE_TILE_HEIGHT * columns + x / RW_FPGE_TILE_WIDTH + 1);

  if (*count > RW_FPGE_MAX_TILES)
    return rw_fail (error, RW_ERROR_LIMIT, _ ("The sheet has %d tiles, but FPGE takes at most %d"),
                    *count, RW_FPGE_MAX_TILES);
  return *count > 0 || rw_fail (error, RW_ERROR_INVALID, _ ("The sheet is wholly transparent"));
}

/* FPGE's library knows only the two oldest versions of the header. */
static void
check_header (RwFpgeArt *self, GBytes *bytes, const char *name)
{
  if (self->crashes || rw_bmp_get_header_size (bytes) <= LONGEST_HEADER)
    return;

  self->crashes = TRUE;
  g_free (self->problem);
  self->problem = g_strdup_printf (_ ("“%s” has a header of %zu bytes, as GIMP writes it. FPGE "
                                      "takes only one of %d, and would crash."),
                                   name, rw_bmp_get_header_size (bytes), LONGEST_HEADER);
}

/* (nullable): the sheet for @weather that lies beside the sheet @dry at @path. */
static RwImage *
read_companion (RwFpgeArt *self, RwFolder *folder, const char *path, const RwImage *dry,
                RwFpgeWeather weather)
{
  g_autofree char *wanted = rw_path_dup_beside (path, rw_fpge_sheet_names[weather]);
  g_autofree char *found = rw_folder_find (folder, wanted);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes =
      found != NULL ? rw_folder_read (folder, found, RW_MAX_FILE_BYTES, &error) : NULL;
  g_autoptr (RwImage) sheet = bytes != NULL ? rw_bmp_read (bytes, NULL, &error) : NULL;

  if (sheet != NULL)
    check_header (self, bytes, rw_fpge_sheet_names[weather]);
  if (sheet != NULL && sheet->width == dry->width && sheet->height == dry->height)
    return g_steal_pointer (&sheet);
  self->incomplete |= found != NULL;
  if (self->problem != NULL)
    return NULL;

  if (found == NULL)
    self->problem =
        g_strdup_printf (_ ("“%s” is missing. FPGE uses the sheets only if it finds the "
                            "dry, the muddy and the frozen one."),
                         rw_fpge_sheet_names[weather]);
  else if (sheet == NULL)
    self->problem = g_strdup_printf ("%s: %s", rw_fpge_sheet_names[weather], error->message);
  else
    self->problem =
        g_strdup_printf (_ ("“%s” differs in size from the dry sheet. FPGE uses the sheets "
                            "only if all three are alike."),
                         rw_fpge_sheet_names[weather]);
  return NULL;
}

/* The dry sheet, in @bytes, alone decides how many tiles there are. */
static GPtrArray *
read_sheets (RwFpgeArt *self, GBytes *bytes, RwFolder *folder, const char *path,
             RwFpgeWeather weather, GError **error)
{
  guint depth;
  int count = 0;
  g_autoptr (RwImage) dry = rw_bmp_read (bytes, &depth, error);

  if (dry == NULL || !count_tiles (dry, &count, error))
    return NULL;

  check_header (self, bytes, rw_path_get_name (path));
  if (depth > 24 && !self->crashes)
    self->problem =
        g_strdup_printf (_ ("The sheet has %u bits to a pixel, but FPGE expects 24."), depth);

  g_autoptr (RwImage) muddy = read_companion (self, folder, path, dry, RW_FPGE_WEATHER_MUDDY);
  g_autoptr (RwImage) frozen = read_companion (self, folder, path, dry, RW_FPGE_WEATHER_FROZEN);
  const RwImage *sheets[RW_FPGE_N_WEATHERS] = { dry, muddy, frozen };
  GPtrArray *pictures = g_ptr_array_new_with_free_func ((GDestroyNotify) rw_image_unref);

  for (int id = 0; id < count; id++)
    g_ptr_array_add (pictures, cut_cell (sheets[weather] != NULL ? sheets[weather] : dry, id));
  return pictures;
}

/* Returns whether there is a file at @wanted below @start, usable or not. */
static gboolean
try_place (RwFpgeArt *self, RwFolder *origin, RwFileSet *edited, const char *start,
           const char *wanted, RwFpgeWeather weather)
{
  const char *top = rw_folder_get_path (origin);

  g_autofree char *inside = g_build_filename (start, wanted, NULL);
  gboolean is_inside = rw_path_is_contained (inside);

  if (is_inside)
    {
      start = "";
      wanted = inside;
    }
  if (*start != '\0' && top == NULL && !g_path_is_absolute (start))
    return FALSE;

  g_autoptr (RwFolder) folder = *start != '\0' ? rw_folder_new_from (origin, start)
                                : is_inside && edited != NULL
                                    ? rw_folder_new_overlay (origin, edited)
                                    : rw_folder_ref (origin);
  g_autofree char *path = rw_folder_find (folder, wanted);
  g_autoptr (GError) error = NULL;

  if (path == NULL)
    return FALSE;

  g_autoptr (GBytes) bytes = rw_folder_read (folder, path, RW_MAX_FILE_BYTES, &error);
  self->file = g_build_filename (start, path, NULL);
  if (bytes != NULL)
    self->pictures = rw_path_has_extension (path, "shp")
                         ? rw_fpge_shp_read (bytes, weather, &error)
                         : read_sheets (self, bytes, folder, path, weather, &error);
  if (self->pictures == NULL)
    self->problem =
        g_strdup_printf (_ ("“%s” cannot serve as tile art: %s"), self->file, error->message);
  return TRUE;
}

static void
try_choice (RwFpgeArt *self, RwFolder *origin, RwFileSet *edited, const char *choice,
            RwFpgeWeather weather)
{
  g_autofree char *directory = g_path_get_dirname (choice);
  g_autofree char *name = g_path_get_basename (choice);

  if (try_place (self, origin, edited, choice, DRY_NAME, weather)
      || try_place (self, origin, edited, choice, SHP_NAME, weather)
      || try_place (self, origin, edited, g_str_equal (directory, ".") ? "" : directory, name,
                    weather))
    return;

  self->file = g_strdup (choice);
  self->problem =
      g_strdup_printf (_ ("There is no tile art at “%s”. Choose a sheet such as %s, or %s."),
                       choice, DRY_NAME, SHP_NAME);
}

RwFpgeArt *
rw_fpge_art_find (RwFolder *folder, RwFileSet *edited, const char *choice, RwFpgeWeather weather)
{
  RwFpgeArt *self = g_atomic_rc_box_new0 (RwFpgeArt);

  if (choice != NULL && *choice != '\0')
    try_choice (self, folder, edited, choice, weather);

  for (gsize i = 0; self->file == NULL && i < G_N_ELEMENTS (usual_places); i++)
    try_place (self, folder, edited, usual_places[i][0], usual_places[i][1], weather);

  return self;
}

RwFpgeArt *
rw_fpge_art_ref (RwFpgeArt *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
art_clear (gpointer data)
{
  RwFpgeArt *self = data;

  g_clear_pointer (&self->pictures, g_ptr_array_unref);
  g_free (self->file);
  g_free (self->problem);
}

void
rw_fpge_art_unref (RwFpgeArt *self)
{
  g_atomic_rc_box_release_full (self, art_clear);
}

int
rw_fpge_art_get_count (const RwFpgeArt *self)
{
  return self->pictures != NULL ? (int) self->pictures->len : RW_FPGE_MAX_TILES;
}

RwImage *
rw_fpge_art_dup_picture (const RwFpgeArt *self, const RwFpgeTiles *tiles, int id)
{
  if (self->pictures != NULL && (guint) id < self->pictures->len)
    return rw_image_ref (g_ptr_array_index (self->pictures, id));

  return rw_fpge_draw_tile (id, rw_fpge_tiles_get (tiles, id));
}
