/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/art/rw-ctp2-draw.h"

/* How far an overlay is followed beyond its own cell. */
enum
{
  REACH_COLUMNS = 3,
  REACH_ROWS = 12,
  ROW_PITCH = RW_CTP2_DIAMOND_HEIGHT / 2
};

/* An image, and where in it the frame that is being drawn has its corner. */
typedef struct
{
  RwImage *image;
  int x;
  int y;
} Frame;

static guint32 *
find_row (const Frame *frame, int y)
{
  y += frame->y;
  return y >= 0 && y < frame->image->height
             ? frame->image->pixels + (gsize) y * (gsize) frame->image->width
             : NULL;
}

static void
draw_run (const RwCtp2Run *run, gpointer data)
{
  const Frame *frame = data;
  guint32 *row = find_row (frame, run->y);
  int start = frame->x + run->x;

  if (row == NULL || (run->kind != RW_CTP2_RUN_COPY && run->kind != RW_CTP2_RUN_SHADOW))
    return;

  for (int x = MAX (start, 0); x < MIN (start + run->length, frame->image->width); x++)
    if (run->kind == RW_CTP2_RUN_COPY)
      row[x] = rw_ctp2_to_argb (run->colours[x - start]);
    else if (row[x] != 0)
      row[x] = rw_ctp2_to_argb (rw_ctp2_from_rgb (row[x]) >> 1 & 0x7bef);
}

static void
draw_overlay (Frame *frame, GBytes *overlay)
{
  rw_ctp2_overlay_walk (overlay, draw_run, frame, NULL);
}

/* Replaces the codes of @tile. A side's @strips and the @filler may be NULL. */
static void
fill_cut_outs (const RwCtp2Tile *tile, const guint16 *const *strips, const RwCtp2Tile *filler,
               guint16 *pixels)
{
  static const guint16 markers[RW_CTP2_N_SIDES] = { 0xf800, 0x07e0, 0x001f, 0xf81f };
  guint used[RW_CTP2_N_SIDES] = { 0 };

  for (guint i = 0; i < RW_CTP2_DIAMOND_PIXELS; i++)
    {
      guint code = pixels[i] = tile->diamond[i];

      if (code >= RW_CTP2_N_SIDES)
        continue;

      /* Stray codes make the game read on into the next strip, or past the last. */
      guint next = code * RW_CTP2_STRIP_PIXELS + used[code]++;
      if (strips[code] != NULL)
        pixels[i] = strips[code][MIN (next, RW_CTP2_N_SIDES * RW_CTP2_STRIP_PIXELS - 1)];
      else
        pixels[i] = filler != NULL ? filler->diamond[i] : markers[code];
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
draw_ground (const RwCtp2Layout *layout, gsize cell, Frame *frame)
{
  RwCtp2Library *library = layout->library;
  const RwCtp2Spot *spot = &layout->spots[cell];
  int terrain = layout->layers.terrain[cell];

  if (frame->x + RW_CTP2_FRAME_WIDTH > 0 && frame->y + RW_CTP2_FRAME_HEIGHT > 0)
    {
      const RwCtp2Tile *tile = rw_ctp2_library_get_tile (library, spot->tile);
      const guint16 *strips[RW_CTP2_N_SIDES];
      guint16 pixels[RW_CTP2_DIAMOND_PIXELS] = { 0 };

      for (RwCtp2Side side = 0; side < RW_CTP2_N_SIDES; side++)
        strips[side] = rw_ctp2_library_get_strips (
            library, terrain,
            layout->layers
                .terrain[rw_ctp2_neighbour (layout->layers.grid, cell, rw_ctp2_side_cells[side])]);
      if (tile != NULL)
        fill_cut_outs (tile, strips,
                       rw_ctp2_library_get_tile (library, rw_ctp2_terrain_get_filler (terrain)),
                       pixels);
      draw_diamond (frame, pixels);
    }

  if (spot->river >= 0)
    {
      rw_ctp2_library_load (library, RW_CTP2_RIVERS, spot->river);
      draw_overlay (frame, rw_ctp2_set_get_overlay (library->set, RW_CTP2_RIVERS, spot->river));
    }
}

static void
draw_hat (const RwCtp2Layout *layout, gsize cell, Frame *frame)
{
  const RwCtp2Tile *tile = rw_ctp2_library_get_tile (layout->library, layout->spots[cell].tile);

  if (tile != NULL)
    draw_overlay (frame, tile->hat);
}

static void
draw_improvements (const RwCtp2Layout *layout, gsize cell, Frame *frame)
{
  int ids[RW_CTP2_MAX_IMPROVEMENTS];
  guint count = rw_ctp2_layout_list_improvements (layout, cell, ids);

  for (guint i = 0; i < count; i++)
    draw_overlay (frame, rw_ctp2_library_get_improvement (layout->library, ids[i]));
}

RwImage *
rw_ctp2_draw_map (const RwCtp2Layout *layout, int x, int y, int width, int height)
{
  static void (*const passes[]) (const RwCtp2Layout *, gsize, Frame *) = { draw_ground, draw_hat,
                                                                           draw_improvements };
  const RwGrid *grid = layout->layers.grid;
  RwImage *image = rw_image_new (width, height, NULL);
  RwCellRange cells = {
    MAX (x / RW_CTP2_PITCH - REACH_COLUMNS, 0),
    MAX (y / ROW_PITCH - REACH_ROWS, 0),
    MIN ((x + width) / RW_CTP2_PITCH + 1, grid->width),
    MIN ((y + height) / ROW_PITCH + 1, grid->height),
  };

  for (gsize pass = 0; image != NULL && pass < G_N_ELEMENTS (passes); pass++)
    for (int row = cells.y0; row < cells.y1; row++)
      for (int column = cells.x0; column < cells.x1; column++)
        {
          Frame frame = { image, RW_CTP2_PITCH * column + RW_CTP2_PITCH / 2 * (row % 2) - x,
                          ROW_PITCH * row - y };
          gsize cell = rw_grid_index (grid, (RwCell){ column, row });

          if (!layout->spots[cell].blank)
            passes[pass](layout, cell, &frame);
        }
  return image;
}

RwImage *
rw_ctp2_draw_tile (RwCtp2Library *library, const RwCtp2Tile *tile)
{
  const guint16 *const strips[RW_CTP2_N_SIDES] = { NULL };
  Frame frame = { rw_image_new (RW_CTP2_FRAME_WIDTH, RW_CTP2_FRAME_HEIGHT, NULL) };
  guint16 pixels[RW_CTP2_DIAMOND_PIXELS];
  int terrain = rw_ctp2_terrain_of_tile (tile->id, tile->terrain);

  fill_cut_outs (tile, strips,
                 rw_ctp2_library_get_tile (library, rw_ctp2_terrain_get_filler (terrain)), pixels);
  draw_diamond (&frame, pixels);
  draw_overlay (&frame, tile->hat);
  return frame.image;
}
