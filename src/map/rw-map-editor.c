/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "map/rw-map-editor.h"
#include "map/rw-map-file.h"
#include "map/rw-paint.h"
#include "model/rw-edit.h"

/* A map's cells and the index of its file, on one side of a stroke. */
typedef struct
{
  RwStamp *cells;
  GBytes *index;
} State;

/* A stored stroke, which belongs to the mod's history. */
typedef struct
{
  GWeakRef editor;
  State before;
  State after;
} Stroke;

struct _RwMapEditor
{
  GObject parent_instance;

  RwMod *mod;
  char *path;
  const RwMapFormat *format;
  RwScene *scene;
  /* (nullable): see #RwMapFormat.patch. */
  GBytes *index;
  /* What the cells of the current stroke held before it. */
  RwStamp *touched;
  /* Whether the mod's next change is one of our strokes. */
  gboolean expecting;
  /* (nullable): the cells that an undo or redo has changed, until the mod has signalled it. */
  GArray *restored;
  gboolean outdated;
};

G_DEFINE_FINAL_TYPE (RwMapEditor, rw_map_editor, G_TYPE_OBJECT)

static guint changed_signal;
static guint outdated_signal;

static void
mod_changed_cb (RwMapEditor *self)
{
  g_autoptr (GArray) restored = g_steal_pointer (&self->restored);
  gboolean expected = self->expecting;

  self->expecting = FALSE;
  if (restored != NULL)
    g_signal_emit (self, changed_signal, 0, restored);
  else if (!expected && !self->outdated)
    {
      self->outdated = TRUE;
      g_signal_emit (self, outdated_signal, 0);
    }
}

static void
rw_map_editor_finalize (GObject *object)
{
  RwMapEditor *self = RW_MAP_EDITOR (object);

  g_object_unref (self->mod);
  g_object_unref (self->scene);
  g_free (self->path);
  g_bytes_unref (self->index);
  rw_stamp_free (self->touched);
  g_clear_pointer (&self->restored, g_array_unref);

  G_OBJECT_CLASS (rw_map_editor_parent_class)->finalize (object);
}

static void
rw_map_editor_class_init (RwMapEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_map_editor_finalize;

  changed_signal = g_signal_new ("changed", RW_TYPE_MAP_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_ARRAY);
  outdated_signal = g_signal_new ("outdated", RW_TYPE_MAP_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
rw_map_editor_init (RwMapEditor *self)
{
  self->touched = rw_stamp_new ();
}

RwMapEditor *
rw_map_editor_new (RwMod *mod, const char *path, const RwMapFormat *format, RwScene *scene)
{
  RwMapEditor *self = g_object_new (RW_TYPE_MAP_EDITOR, NULL);

  self->mod = g_object_ref (mod);
  self->path = g_strdup (path);
  self->format = format;
  self->scene = g_object_ref (scene);
  g_signal_connect_object (mod, "changed", G_CALLBACK (mod_changed_cb), self, G_CONNECT_SWAPPED);
  return self;
}

RwScene *
rw_map_editor_get_scene (RwMapEditor *self)
{
  return self->scene;
}

void
rw_map_editor_set_scene (RwMapEditor *self, RwScene *scene)
{
  g_set_object (&self->scene, scene);
}

/* Remembers what @cells hold, before they are changed. */
static void
touch (RwMapEditor *self, const GArray *cells)
{
  const RwGrid *grid = rw_scene_get_grid (self->scene);
  g_autoptr (GArray) reached = g_array_copy ((GArray *) cells);

  for (guint i = 0; rw_scene_get_methods (self->scene)->paints_neighbours && i < cells->len; i++)
    {
      RwNeighbours around = rw_grid_get_neighbours (
          grid, rw_grid_index (grid, g_array_index (cells, RwCell, i)), RW_EDGES);

      for (int side = 0; side < around.count; side++)
        g_array_append_vals (reached, (RwCell[]){ rw_grid_cell_at (grid, around.cells[side]) }, 1);
    }
  rw_stamp_add (self->touched, rw_scene_get_map (self->scene), reached);
}

void
rw_map_editor_paint (RwMapEditor *self, int brush, const GArray *cells)
{
  touch (self, cells);
  rw_scene_paint (self->scene, brush, cells);
  g_signal_emit (self, changed_signal, 0, cells);
}

void
rw_map_editor_stamp (RwMapEditor *self, const RwStamp *stamp, RwCell handle, RwCell cell)
{
  g_autoptr (RwStamp) moved = rw_stamp_translate (stamp, self->scene, handle, cell);

  touch (self, rw_stamp_get_cells (moved));
  rw_stamp_restore (moved, self->scene);
  g_signal_emit (self, changed_signal, 0, rw_stamp_get_cells (moved));
}

void
rw_map_editor_erase (RwMapEditor *self, RwCellRange range)
{
  g_autoptr (GArray) cells = rw_scene_list_range (self->scene, range);
  int brush = rw_scene_pick_along_edge (
      self->scene, (RwCellRange){ range.x0 - 1, range.y0 - 1, range.x1 + 1, range.y1 + 1 });
  guint n_brushes;

  if (brush < 0)
    brush = rw_scene_pick_along_edge (self->scene, range);
  if (brush < 0)
    brush = rw_scene_get_brushes (self->scene, &n_brushes)->id;

  touch (self, cells);
  rw_scene_reset (self->scene, brush, cells);
  g_signal_emit (self, changed_signal, 0, cells);
}

RwStamp *
rw_map_editor_copy (RwMapEditor *self, RwCellRange range)
{
  g_autoptr (GArray) cells = rw_scene_list_range (self->scene, range);
  RwStamp *stamp = rw_stamp_new ();

  rw_stamp_add (stamp, rw_scene_get_map (self->scene), cells);
  return stamp;
}

void
rw_map_editor_move (RwMapEditor *self, RwCellRange range, RwCell from, RwCell to)
{
  g_autoptr (RwStamp) stamp = rw_map_editor_copy (self, range);

  rw_map_editor_erase (self, range);
  rw_map_editor_stamp (self, stamp, from, to);
}

/* (transfer full): what the current stroke has touched. Another one begins. */
static RwStamp *
end_stroke (RwMapEditor *self)
{
  RwStamp *touched = self->touched;

  self->touched = rw_stamp_new ();
  return touched;
}

void
rw_map_editor_cancel (RwMapEditor *self)
{
  g_autoptr (RwStamp) touched = end_stroke (self);

  if (rw_stamp_get_cells (touched)->len == 0)
    return;

  rw_stamp_restore (touched, self->scene);
  g_signal_emit (self, changed_signal, 0, rw_stamp_get_cells (touched));
}

static void
stroke_free (gpointer data)
{
  Stroke *stroke = data;

  g_weak_ref_clear (&stroke->editor);
  rw_stamp_free (stroke->before.cells);
  rw_stamp_free (stroke->after.cells);
  g_bytes_unref (stroke->before.index);
  g_bytes_unref (stroke->after.index);
  g_free (stroke);
}

static GBytes *
ref_index (GBytes *index)
{
  return index != NULL ? g_bytes_ref (index) : NULL;
}

static void
follow_stroke (gpointer data, gboolean forward)
{
  Stroke *stroke = data;
  const State *state = forward ? &stroke->after : &stroke->before;
  g_autoptr (RwMapEditor) self = g_weak_ref_get (&stroke->editor);

  /* An undo in the middle of another stroke is left to outdate the editor. */
  if (self == NULL || self->outdated || rw_stamp_get_cells (self->touched)->len > 0)
    return;

  rw_stamp_restore (state->cells, self->scene);
  g_bytes_unref (self->index);
  self->index = ref_index (state->index);
  g_clear_pointer (&self->restored, g_array_unref);
  self->restored = g_array_ref (rw_stamp_get_cells (state->cells));
}

static gboolean
write_cells (RwMapEditor *self, RwEdit *edit, const GArray *cells, GError **error)
{
  RwMap *map = rw_scene_get_map (self->scene);

  if (self->format->patch != NULL
      && self->format->patch (edit, map, self->path, cells, &self->index))
    return TRUE;

  g_autoptr (RwFileSet) files = rw_map_write (rw_scene_get_mod (self->scene), map, self->format,
                                              self->path, NULL, NULL, error);

  g_clear_pointer (&self->index, g_bytes_unref);
  return files != NULL && rw_edit_write_files (edit, files, error);
}

gboolean
rw_map_editor_store (RwMapEditor *self, RwEdit *edit, GError **error)
{
  g_return_val_if_fail (!self->outdated, FALSE);

  Stroke *stroke = g_new0 (Stroke, 1);
  guint64 revision = rw_mod_get_revision (self->mod);

  g_weak_ref_init (&stroke->editor, self);
  stroke->before = (State){ .cells = end_stroke (self), .index = ref_index (self->index) };
  stroke->after.cells = rw_stamp_new ();
  rw_stamp_add (stroke->after.cells, rw_scene_get_map (self->scene),
                rw_stamp_get_cells (stroke->before.cells));
  rw_edit_set_observer (edit, follow_stroke, stroke, stroke_free);
  if (!write_cells (self, edit, rw_stamp_get_cells (stroke->after.cells), error)
      || !rw_edit_flush (edit, error))
    return FALSE;

  stroke->after.index = ref_index (self->index);
  /* A stroke that changes no byte leaves no undo step, and the mod stays silent. */
  self->expecting = rw_mod_get_revision (self->mod) != revision;
  return TRUE;
}
