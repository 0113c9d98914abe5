/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What each of the painter's tools does between a press and its release. */

#include "app/maps/rw-map-painter-private.h"
#include "map/rw-paint.h"
#include "map/rw-render.h"
#include <glib/gi18n.h>

#define UNKNOWN_BRUSH_COLOUR 0xff808080

static RwScene *
get_scene (RwMapPainter *self)
{
  return rw_map_editor_get_scene (self->editor);
}

/* (nullable) */
static const RwBrush *
get_brush (RwMapPainter *self)
{
  return rw_scene_find_brush (get_scene (self), rw_map_list_get_brush (self->list));
}

static gboolean
can_stroke (RwMapPainter *self)
{
  return self->editor != NULL && self->tool != RW_TOOL_INSPECT && get_brush (self) != NULL;
}

static gboolean
takes_two_cells (RwPaintTool tool)
{
  return tool == RW_TOOL_SELECT || tool == RW_TOOL_LINE || tool == RW_TOOL_RECTANGLE;
}

static GArray *
list_line (RwMapPainter *self, RwCell from, RwCell to)
{
  return rw_grid_list_line (rw_scene_get_grid (get_scene (self)), from, to,
                            gtk_spin_button_get_value_as_int (self->size));
}

void
rw_map_painter_show_preview (RwMapPainter *self)
{
  g_autoptr (GArray) cells = NULL;
  cairo_pattern_t *ghost = NULL;
  RwCellRange frame = self->selection;
  RwCell cell = self->last;
  gboolean pointed =
      can_stroke (self) && (self->stroking || rw_map_canvas_get_current (self->canvas, &cell));

  if (pointed && self->lifted != NULL)
    ghost = self->lifted;
  else if (pointed && self->tool == RW_TOOL_STAMP)
    ghost = self->stamp_picture;
  else if (pointed && (self->tool == RW_TOOL_BRUSH || self->tool == RW_TOOL_LINE))
    cells = list_line (self, self->anchored ? self->anchor : cell, cell);
  else if (self->anchored)
    frame = rw_cell_range_between (self->anchor, pointed ? cell : self->anchor);

  guint32 colour = cells != NULL ? get_brush (self)->colour : 0;

  rw_map_canvas_set_painting (self->canvas, can_stroke (self));
  rw_map_canvas_set_preview (self->canvas, cells, colour != 0 ? colour : UNKNOWN_BRUSH_COLOUR);
  rw_map_canvas_set_ghost (self->canvas, ghost, cell);
  rw_map_canvas_set_frame (self->canvas, frame);
}

static void
release (RwMapPainter *self)
{
  self->stroking = self->anchored = FALSE;
  g_clear_pointer (&self->lifted, cairo_pattern_destroy);
}

void
rw_map_painter_abandon (RwMapPainter *self)
{
  release (self);
  if (self->editor != NULL)
    rw_map_editor_cancel (self->editor);
}

static void
paint (RwMapPainter *self, GArray *taken_cells)
{
  g_autoptr (GArray) cells = taken_cells;

  rw_map_editor_paint (self->editor, get_brush (self)->id, cells);
}

static void
pick (RwMapPainter *self, RwCell cell)
{
  int brush = rw_scene_pick (get_scene (self), cell);

  if (rw_scene_find_brush (get_scene (self), brush) == NULL)
    {
      gtk_widget_error_bell (GTK_WIDGET (self));
      return;
    }
  rw_map_list_set_brush (self->list, brush);
  rw_map_painter_set_tool (self, RW_TOOL_BRUSH);
}

/* Goes on from the last cell to @cell. */
static void
extend_stroke (RwMapPainter *self, RwCell cell)
{
  if (self->tool == RW_TOOL_BRUSH)
    paint (self, list_line (self, self->last, cell));
  else if (self->tool == RW_TOOL_STAMP)
    rw_map_editor_stamp (self->editor, self->stamp, self->handle, cell);
  self->last = cell;
}

static void
begin_stroke (RwMapPainter *self, RwCell cell)
{
  if (self->tool == RW_TOOL_PICK)
    {
      pick (self, cell);
      return;
    }

  self->stroking = TRUE;
  self->last = cell;
  extend_stroke (self, cell);
}

/* Within the selection, the tool that made it picks it up. */
static void
drop_anchor (RwMapPainter *self)
{
  self->anchored = TRUE;
  self->anchor = self->last;
  if (self->tool == RW_TOOL_SELECT && rw_cell_range_contains (self->selection, self->anchor))
    self->lifted = rw_scene_cut_out (get_scene (self), self->selection, self->anchor);
}

static void
move_stroke (RwMapPainter *self, RwCell cell)
{
  if (rw_cell_equal (cell, self->last))
    return;

  if (takes_two_cells (self->tool) && !self->anchored)
    drop_anchor (self);
  extend_stroke (self, cell);
}

static void
move_selection (RwMapPainter *self)
{
  const RwGrid *grid = rw_scene_get_grid (get_scene (self));
  RwCellRange old = self->selection;
  RwCell corner = rw_grid_translate (grid, (RwCell){ old.x0, old.y0 }, self->anchor, self->last);
  RwCell next =
      rw_grid_translate (grid, (RwCell){ old.x0 + 1, old.y0 + 1 }, self->anchor, self->last);

  rw_map_editor_move (self->editor, old, self->anchor, self->last);
  self->selection = (RwCellRange){ MAX (corner.x, 0), MAX (corner.y, 0),
                                   MIN (corner.x + old.x1 - old.x0, grid->width),
                                   MIN (corner.y + old.y1 - old.y0, grid->height) };

  /* Moved by an odd number of staggered lines, the cells are no rectangle that could be selected.
   */
  if (!rw_cell_equal (next, (RwCell){ corner.x + 1, corner.y + 1 }))
    self->selection = (RwCellRange){ 0 };
}

/* (transfer full) (nullable): does the rest of the tool's work, and names it if it changed the map.
 */
static char *
apply_tool (RwMapPainter *self)
{
  RwCellRange range = rw_cell_range_between (self->anchor, self->last);

  if (self->lifted != NULL)
    {
      move_selection (self);
      return g_strdup (_ ("Move Cells"));
    }

  switch (self->tool)
    {
    case RW_TOOL_SELECT:
      self->selection = range;
      return NULL;
    case RW_TOOL_STAMP:
      return g_strdup (_ ("Stamp"));
    case RW_TOOL_LINE:
      paint (self, list_line (self, self->anchor, self->last));
      break;
    case RW_TOOL_RECTANGLE:
      paint (self, rw_scene_list_range (get_scene (self), range));
      break;
    case RW_TOOL_FILL:
      paint (self, rw_scene_list_fill (get_scene (self), self->last));
      break;
    default:
      break;
    }
  return g_strdup_printf (_ ("Paint “%s”"), get_brush (self)->label);
}

static void
end_stroke (RwMapPainter *self)
{
  self->stroking = FALSE;
  if (takes_two_cells (self->tool) && !self->anchored)
    {
      drop_anchor (self);
      return;
    }

  g_autofree char *label = apply_tool (self);

  release (self);
  if (label != NULL)
    g_signal_emit_by_name (self, "finished", label);
}

/* Escape drops one thing at a time: the stroke, the stamp, the selection. */
static void
cancel (RwMapPainter *self)
{
  if (self->stroking || self->anchored)
    rw_map_painter_abandon (self);
  else if (self->tool == RW_TOOL_STAMP)
    rw_map_painter_set_tool (self, RW_TOOL_SELECT);
  else
    self->selection = (RwCellRange){ 0 };
}

void
rw_map_painter_stroke_cb (RwMapPainter *self, RwStrokePhase phase, int x, int y)
{
  if (phase == RW_STROKE_CANCEL)
    cancel (self);
  else if (!can_stroke (self))
    rw_map_painter_abandon (self);
  else if (phase == RW_STROKE_BEGIN)
    begin_stroke (self, (RwCell){ x, y });
  else if (self->stroking && phase == RW_STROKE_END)
    end_stroke (self);
  else if (self->stroking && (phase == RW_STROKE_MOVE || takes_two_cells (self->tool)))
    move_stroke (self, (RwCell){ x, y });
  rw_map_painter_update (self);
}
