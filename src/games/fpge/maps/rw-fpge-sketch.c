/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Generates a sketch: sea, woods, cities, and markers for roads and rivers. */

#include "games/fpge/maps/rw-fpge-maps.h"

#include "map/rw-noise.h"
#include "util/rw-random.h"

#define N_LEVELS 4096
#define MAX_COURSE 64
#define MIN_RIVER 4

typedef struct
{
  const RwGrid *grid;
  gint32 *ids;
  /* From 0 to N_LEVELS - 1. */
  guint16 *heights;
  RwRandom random;
} Board;

/* A road or a river that is being traced. */
typedef struct
{
  int marker;
  RwCell cells[MAX_COURSE];
  guint length;
} Course;

static gint32 *
id_at (const Board *board, RwCell cell)
{
  return &board->ids[rw_grid_index (board->grid, cell)];
}

/* Stored recipes depend on the order of this arithmetic, and on the lattice's values below. */
static double
blend (double a, double b, double t)
{
  return a + (b - a) * t * t * (3 - 2 * t);
}

/* Smooth noise from 0 to 1. */
static double
noise (guint64 seed, double x, double y)
{
  RwNoiseCorner corners[4];
  double values[4];

  rw_noise_find_corners (x, y, corners);
  for (int i = 0; i < 4; i++)
    values[i] =
        rw_random_fraction (&(RwRandom){ seed + ((guint64) corners[i].y << 32) + corners[i].x });
  return blend (blend (values[0], values[1], corners[0].dx),
                blend (values[2], values[3], corners[0].dx), corners[0].dy);
}

/* (transfer full): smooth levels for every hex, with features about @scale hexes across. */
static guint16 *
make_levels (Board *board, double scale)
{
  guint16 *levels = g_new0 (guint16, rw_grid_count (board->grid));
  guint64 coarse = rw_random_next (&board->random);
  guint64 fine = rw_random_next (&board->random);

  RW_FOR_EACH_CELL (cell, rw_grid_get_cells (board->grid))
    {
      double x = cell.x * 0.9 / scale;
      double y = (cell.y + (cell.x & 1) * 0.5) / scale;

      levels[rw_grid_index (board->grid, cell)] =
          (guint16) (N_LEVELS
                     * (0.7 * noise (coarse, x, y) + 0.3 * noise (fine, 2.3 * x, 2.3 * y)));
    }

  return levels;
}

/* Puts @id on the lowest @percent of the map, wherever that is clear. */
static void
cover_lowest (const Board *board, const guint16 *levels, int percent, int id)
{
  gsize count = rw_grid_count (board->grid);
  guint histogram[N_LEVELS] = { 0 };
  gsize covered = 0;
  int limit = 0;

  for (gsize i = 0; i < count; i++)
    histogram[levels[i]]++;
  while (limit < N_LEVELS && covered * 100 < count * (gsize) percent)
    covered += histogram[limit++];

  for (gsize i = 0; i < count; i++)
    if (levels[i] < limit && board->ids[i] == RW_FPGE_TILE_CLEAR)
      board->ids[i] = id;
}

static guint
count_around (const Board *board, RwCell cell, int id)
{
  guint count = 0;

  for (int side = 0; side < RW_FPGE_N_SIDES; side++)
    count += board->ids[rw_fpge_beside (board->grid, cell, side)] == id ? 1 : 0;

  return count;
}

/* Whether @course can go on to @cell without touching another of its kind, or itself. */
static gboolean
is_open (const Board *board, const Course *course, RwCell cell)
{
  return rw_grid_is_interior (board->grid, cell) && *id_at (board, cell) == RW_FPGE_TILE_CLEAR
         && count_around (board, cell, course->marker) == MIN (course->length, 1);
}

static void
extend (const Board *board, Course *course, RwCell cell)
{
  course->cells[course->length++] = cell;
  *id_at (board, cell) = course->marker;
}

static void
erase (const Board *board, const Course *course)
{
  for (guint i = 0; i < course->length; i++)
    *id_at (board, course->cells[i]) = RW_FPGE_TILE_CLEAR;
}

/* In half hexes down and whole hexes across, which is near enough for steering. */
static int
distance_squared (RwCell a, RwCell b)
{
  int dx = a.x - b.x;
  int dy = 2 * (a.y - b.y) + (a.x & 1) - (b.x & 1);

  return 3 * dx * dx + dy * dy;
}

/* Goes to the open neighbour that is nearest to @goal or, for NULL, lowest. */
static gboolean
advance (const Board *board, Course *course, RwCell *here, const RwCell *goal)
{
  RwCell from = *here;
  int least = goal != NULL ? distance_squared (from, *goal) : G_MAXINT;

  for (int side = 0; side < RW_FPGE_N_SIDES; side++)
    {
      RwCell next = rw_fpge_step (from, side);
      int cost = goal != NULL ? distance_squared (next, *goal)
                              : board->heights[rw_grid_index (board->grid, next)];

      if (cost < least && is_open (board, course, next))
        {
          least = cost;
          *here = next;
        }
    }

  if (rw_cell_equal (from, *here) || course->length == MAX_COURSE)
    return FALSE;

  extend (board, course, *here);
  return TRUE;
}

static RwCell
pick_cell (Board *board, int left, int top, int width, int height)
{
  int x = left + (int) rw_random_below (&board->random, (guint32) width);

  return (RwCell){ x, top + (int) rw_random_below (&board->random, (guint32) height) };
}

static gboolean
try_river (Board *board)
{
  Course course = { RW_FPGE_MARKER_RIVER };
  RwCell here = pick_cell (board, 0, 0, board->grid->width, board->grid->height);

  if (!is_open (board, &course, here))
    return FALSE;

  extend (board, &course, here);
  while (count_around (board, here, RW_FPGE_TILE_SEA) == 0 && advance (board, &course, &here, NULL))
    continue;

  if (course.length >= MIN_RIVER && count_around (board, here, RW_FPGE_TILE_SEA) > 0)
    return TRUE;

  erase (board, &course);
  return FALSE;
}

static void
add_rivers (Board *board, gsize per_1000_hexes)
{
  gsize wanted = (rw_grid_count (board->grid) * per_1000_hexes + 999) / 1000;

  for (gsize tries = wanted * 10; tries > 0 && wanted > 0; tries--)
    wanted -= try_river (board) ? 1 : 0;
}

/* A road that would need a junction or a bridge is left out, since no pass makes those. */
static void
try_road (const Board *board, RwCell from, RwCell to)
{
  Course course = { RW_FPGE_MARKER_ROAD };

  if (from.x == 0 || to.x == 0)
    return;

  while (distance_squared (from, to) > 4)
    if (!advance (board, &course, &from, &to))
      {
        erase (board, &course);
        return;
      }
}

/* Each square of a lattice may get a city, with roads to those on its left and above it. */
static void
add_cities (Board *board, int spacing, gboolean roads)
{
  int columns = (board->grid->width + spacing - 1) / spacing;
  g_autofree RwCell *latest = g_new0 (RwCell, columns);

  for (int top = 0; top < board->grid->height; top += spacing)
    for (int column = 0; column < columns; column++)
      {
        RwCell city = pick_cell (board, column * spacing + 1, top + 1, MAX (spacing - 3, 1),
                                 MAX (spacing - 3, 1));
        RwCell above = latest[column];

        latest[column] = (RwCell){ 0, 0 };
        if (!is_open (board, &(Course){ RW_FPGE_MARKER_ROAD }, city))
          continue;

        latest[column] = city;
        *id_at (board, city) = RW_FPGE_TILE_CITY;
        if (roads)
          try_road (board, above, city);
        if (roads && column > 0)
          try_road (board, latest[column - 1], city);
      }
}

RwMap *
rw_fpge_sketch_generate (const RwValue *parameters, gint64 seed, RwProgress *progress,
                         GError **error)
{
  g_autoptr (RwMap) map =
      rw_fpge_map_new ((int) rw_value_get_integer (parameters, "width"),
                       (int) rw_value_get_integer (parameters, "height"), error);
  int spacing = (int) rw_value_get_integer (parameters, "city-spacing");

  if (map == NULL)
    return NULL;

  Board board = { .grid = rw_map_get_grid (map),
                  .ids = rw_map_get_layer (map, RW_FPGE_LAYER_TILES),
                  .random = { (guint64) seed } };
  g_autofree guint16 *heights =
      make_levels (&board, (int) rw_value_get_integer (parameters, "scale"));
  g_autofree guint16 *woods = make_levels (&board, 3);

  if (!rw_progress_report (progress, 0.5, error))
    return NULL;

  board.heights = heights;
  cover_lowest (&board, heights, (int) rw_value_get_integer (parameters, "sea"), RW_FPGE_TILE_SEA);
  add_rivers (&board, (int) rw_value_get_integer (parameters, "rivers"));
  if (spacing > 0)
    add_cities (&board, spacing, rw_value_get_boolean (parameters, "roads"));
  cover_lowest (&board, woods, (int) rw_value_get_integer (parameters, "forest"),
                RW_FPGE_TILE_FOREST);

  return g_steal_pointer (&map);
}
