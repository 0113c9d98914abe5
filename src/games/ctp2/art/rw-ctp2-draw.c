/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/art/rw-ctp2-draw.h"

/* How far an overlay is followed beyond its own cell. */
#define REACH_COLUMNS 3
#define REACH_ROWS 12
#define ROW_PITCH (RW_CTP2_DIAMOND_HEIGHT / 2)

/* The game draws each of these for the whole map before the next. */
typedef enum
{
  PASS_GROUND,
  PASS_HATS,
  PASS_IMPROVEMENTS,
} Pass;

/* An image, and where in it the frame that is being drawn has its corner. */
typedef struct
{
  RwImage *image;
  int x;
  int y;
} Frame;

static void
draw_run (const RwCtp2Run *run, gpointer data)
{
  const Frame *frame = data;
  int start = frame->x + run->x, y = frame->y + run->y;

  if (y < 0 || y >= frame->image->height)
    return;

  guint32 *row = frame->image->pixels + (gsize) y * (gsize) frame->image->width;
  for (int x = MAX (start, 0); x < MIN (start + run->length, frame->image->width); x++)
    if (run->kind == RW_CTP2_RUN_COPY)
      row[x] = rw_ctp2_to_argb (run->colours[x - start]);
    else if (run->kind == RW_CTP2_RUN_SHADOW && row[x] != 0)
      row[x] = rw_ctp2_to_argb (rw_ctp2_from_rgb (row[x]) >> 1 & 0x7bef);
}

static void
draw_overlay (Frame *frame, GBytes *overlay)
{
  rw_ctp2_overlay_walk (overlay, draw_run, frame, NULL);
}

/* Replaces the codes of @tile. A side's @strips and the @filler may be NULL. */
static void
fill_cut_outs (const RwCtp2Record *tile, const guint16 *const *strips, const RwCtp2Record *filler,
               guint16 *pixels)
{
  static const guint16 markers[RW_CTP2_N_SIDES] = { 0xf800, 0x07e0, 0x001f, 0xf81f };
  guint used[RW_CTP2_N_SIDES] = { 0 };

  for (guint i = 0; i < RW_CTP2_DIAMOND_PIXELS; i++)
    {
      guint code = pixels[i] = tile->pixels[i];

      if (code >= RW_CTP2_N_SIDES)
        continue;

      /* Stray codes make the game read on into the next strip, or past the last. */
      guint next = code * RW_CTP2_STRIP_PIXELS + used[code]++;
      if (strips[code] != NULL)
        pixels[i] = strips[code][MIN (next, RW_CTP2_N_SIDES * RW_CTP2_STRIP_PIXELS - 1)];
      else
        pixels[i] = filler != NULL ? filler->pixels[i] : markers[code];
    }
}

static void
draw_diamond (const Frame *frame, const guint16 *pixels)
{
  for (int y = 0; y < RW_CTP2_DIAMOND_HEIGHT; y++)
    {
      RwCtp2Run run = { .x = rw_ctp2_margin (y),
                        .y = RW_CTP2_HEADROOM + y,
                        .length = RW_CTP2_FRAME_WIDTH - 2 * rw_ctp2_margin (y),
                        .kind = RW_CTP2_RUN_COPY,
                        .colours = pixels };

      draw_run (&run, (gpointer) frame);
      pixels += run.length;
    }
}

static void
draw_ground (const RwCtp2Layout *layout, gsize cell, const RwCtp2Record *tile, Frame *frame)
{
  RwCtp2Library *library = layout->library;
  int terrain = layout->layers.terrain[cell];
  const guint16 *strips[RW_CTP2_N_SIDES];
  guint16 pixels[RW_CTP2_DIAMOND_PIXELS] = { 0 };

  for (RwCtp2Side side = 0; side < RW_CTP2_N_SIDES; side++)
    strips[side] = rw_ctp2_library_get_record (library, RW_CTP2_BORDERS,
                                               rw_ctp2_layout_find_border (layout, cell, side))
                       ->pixels;
  if (tile != NULL)
    fill_cut_outs (tile, strips,
                   rw_ctp2_library_get_tile (library, rw_ctp2_terrain_get_filler (terrain)),
                   pixels);
  draw_diamond (frame, pixels);
}

/* The game draws a road twice, which makes its shadows twice as dark. */
static void
draw_improvements (const RwCtp2Layout *layout, gsize cell, Frame *frame)
{
  int ids[RW_CTP2_MAX_IMPROVEMENTS];
  guint count = rw_ctp2_layout_list_improvements (layout, cell, ids);
  guint road = layout->layers.improvement[cell] != 0 ? 1 : 0;

  for (guint round = 0; round < 2; round++)
    for (guint i = round * road; i < count; i++)
      draw_overlay (frame, rw_ctp2_library_get_improvement (layout->library, ids[i]));
}

static void
draw_cell (const RwCtp2Layout *layout, Pass pass, gsize cell, Frame *frame)
{
  RwCtp2Library *library = layout->library;
  const RwCtp2Spot *spot = &layout->spots[cell];
  const RwCtp2Record *tile = rw_ctp2_library_get_tile (library, spot->tile);

  if (pass == PASS_GROUND)
    {
      if (frame->x + RW_CTP2_FRAME_WIDTH > 0 && frame->y + RW_CTP2_FRAME_HEIGHT > 0)
        draw_ground (layout, cell, tile, frame);
      draw_overlay (frame,
                    rw_ctp2_library_get_record (library, RW_CTP2_RIVERS, spot->river)->overlay);
    }
  else if (pass == PASS_HATS && tile != NULL)
    draw_overlay (frame, tile->overlay);
  else if (pass == PASS_IMPROVEMENTS)
    draw_improvements (layout, cell, frame);
}

RwImage *
rw_ctp2_draw_map (const RwCtp2Layout *layout, int x, int y, int width, int height)
{
  const RwGrid *grid = layout->layers.grid;
  RwImage *image = rw_image_new (width, height, NULL);
  RwCellRange cells = {
    MAX (x / RW_CTP2_PITCH - REACH_COLUMNS, 0),
    MAX (y / ROW_PITCH - REACH_ROWS, 0),
    MIN ((x + width) / RW_CTP2_PITCH + 1, grid->width),
    MIN ((y + height) / ROW_PITCH + 1, grid->height),
  };

  for (Pass pass = PASS_GROUND; image != NULL && pass <= PASS_IMPROVEMENTS; pass++)
    for (int row = cells.y0; row < cells.y1; row++)
      for (int column = cells.x0; column < cells.x1; column++)
        {
          Frame frame = { image, RW_CTP2_PITCH * column + RW_CTP2_PITCH / 2 * (row % 2) - x,
                          ROW_PITCH * row - y };
          gsize cell = rw_grid_index (grid, (RwCell){ column, row });

          if (!layout->spots[cell].blank)
            draw_cell (layout, pass, cell, &frame);
        }
  return image;
}

RwImage *
rw_ctp2_draw_tile (RwCtp2Library *library, const RwCtp2Record *tile)
{
  const guint16 *const strips[RW_CTP2_N_SIDES] = { NULL };
  Frame frame = { rw_image_new (RW_CTP2_FRAME_WIDTH, RW_CTP2_FRAME_HEIGHT, NULL) };
  guint16 pixels[RW_CTP2_DIAMOND_PIXELS];
  int terrain = rw_ctp2_terrain_of_tile (tile->id, tile->terrain);

  fill_cut_outs (tile, strips,
                 rw_ctp2_library_get_tile (library, rw_ctp2_terrain_get_filler (terrain)), pixels);
  draw_diamond (&frame, pixels);
  draw_overlay (&frame, tile->overlay);
  return frame.image;
}
