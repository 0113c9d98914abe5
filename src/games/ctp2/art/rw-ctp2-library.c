/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/art/rw-ctp2-library.h"
#include "games/ctp2/rules/rw-ctp2-script.h"
#include "games/ctp2/rules/rw-ctp2-til.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

/* Records without their pictures */

/* A number that is missing or out of range becomes the highest, which is no ID and matches no
 * terrain. */
static gint16
to_word (const RwValue *value)
{
  if (value == NULL || value->type != RW_VALUE_INTEGER || value->number < G_MININT16
      || value->number > G_MAXINT16)
    return G_MAXINT16;
  return (gint16) value->number;
}

static void
copy_cells (const RwValue *record, gint16 *cells)
{
  const RwValue *list = rw_value_get (record, "cells");

  for (guint i = 0; i < RW_CTP2_N_CELLS; i++)
    cells[i] = to_word (list != NULL && i < list->n_children ? list->children[i] : NULL);
}

static void
add_terrain (RwCtp2Library *self, int terrain)
{
  if (terrain >= 0 && terrain < RW_CTP2_TERRAINS)
    self->terrains |= 1u << terrain;
}

static void
add_rule (RwCtp2Library *self, const RwValue *record)
{
  RwCtp2Rule *rule = rw_ctp2_add (self->set->rules);
  const RwField *const *tiles = record->field->fields + 1;

  copy_cells (record, rule->cells);
  rule->main = (gint16) rw_value_get_integer (record, tiles[0]->id);
  for (guint i = 0; i < RW_CTP2_N_ALTERNATES; i++)
    rule->alternates[i] = (gint16) rw_value_get_integer (record, tiles[1 + i]->id);
  add_terrain (self, rule->cells[RW_CTP2_CELL_CENTRE]);
}

static void
add_border (RwCtp2Library *self, const RwValue *record)
{
  RwCtp2Border *border = rw_ctp2_add (self->set->borders);

  border->centre = to_word (rw_value_get (record, "centre"));
  border->neighbour = to_word (rw_value_get (record, "neighbour"));
  if ((guint) border->centre < RW_CTP2_BORDER_TERRAINS
      && (guint) border->neighbour < RW_CTP2_BORDER_TERRAINS)
    self->borders[border->centre][border->neighbour] = self->set->borders->len;
  add_terrain (self, border->centre);
}

static void
add_tile (RwCtp2Library *self, const RwValue *record)
{
  RwCtp2Tile *tile = rw_ctp2_add (self->set->tiles);

  tile->id = to_word (rw_value_get (record, "id"));
  tile->terrain = rw_value_get_integer (record, "terrain");
  tile->cuts = rw_value_get_integer (record, "cut-outs");
  if (tile->id < RW_CTP2_TILE_IDS)
    self->tiles[tile->id] = self->set->tiles->len;
  add_terrain (self, tile->terrain);
  add_terrain (self, tile->id);
}

static void
add_river (RwCtp2Library *self, const RwValue *record)
{
  RwCtp2River *river = rw_ctp2_add (self->set->rivers);

  river->id = to_word (rw_value_get (record, "id"));
  copy_cells (record, river->cells);
}

static void
add_improvement (RwCtp2Library *self, const RwValue *record)
{
  RwCtp2Improvement *improvement = rw_ctp2_add (self->set->improvements);

  improvement->id = to_word (rw_value_get (record, "id"));
  if (improvement->id < RW_CTP2_IMPROVEMENT_IDS)
    self->improvements[improvement->id] = self->set->improvements->len;
}

static void
add_variation (RwCtp2Library *self, const RwValue *record)
{
  RwCtp2Variation *variation = rw_ctp2_add (self->set->variations);
  const RwValue *steps = rw_value_get_list (record, "steps");

  variation->steps = g_new (RwCtp2Step, steps->n_children);
  for (guint i = 0; i < steps->n_children; i++)
    if (steps->children[i]->type == RW_VALUE_RECORD)
      variation->steps[variation->n_steps++] = rw_ctp2_step_get (steps->children[i]);
}

static gpointer
library_new (RwMod *mod)
{
  static void (*const add[]) (RwCtp2Library *,
                              const RwValue *) = { add_rule,  add_border,      add_tile,
                                                   add_river, add_improvement, add_variation };
  RwCtp2Library *self = g_atomic_rc_box_new0 (RwCtp2Library);

  self->mod = mod;
  self->set = rw_ctp2_set_new ();
  self->files = rw_ctp2_files_new (mod);

  for (RwCtp2Section section = 0; section < RW_CTP2_N_SECTIONS; section++)
    {
      const RwKind *kind = rw_ctp2_get_kind (section);
      guint count = rw_mod_count (mod, kind);

      for (guint i = 0; i < count; i++)
        add[section](self, rw_entity_get_record (rw_mod_get_entity (mod, kind, i)));
      if (section >= RW_CTP2_BORDERS && section <= RW_CTP2_IMPROVEMENTS)
        self->sources[section] = g_new0 (RwCtp2Source, count);
    }
  return self;
}

static void
library_clear (gpointer data)
{
  RwCtp2Library *self = data;

  for (RwCtp2Section section = RW_CTP2_BORDERS; section <= RW_CTP2_IMPROVEMENTS; section++)
    {
      for (guint i = 0; i < rw_ctp2_set_get_records (self->set, section)->len; i++)
        {
          g_free (self->sources[section][i].path);
          g_clear_error (&self->sources[section][i].error);
        }
      g_free (self->sources[section]);
    }
  rw_ctp2_files_free (self->files);
  rw_ctp2_set_free (self->set);
}

RwCtp2Library *
rw_ctp2_library_get (RwMod *mod)
{
  return rw_mod_get_derived (mod, library_new, (GDestroyNotify) rw_ctp2_library_unref);
}

RwCtp2Library *
rw_ctp2_library_ref (RwCtp2Library *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
rw_ctp2_library_unref (RwCtp2Library *self)
{
  g_atomic_rc_box_release_full (self, library_clear);
}

/* Pictures */

typedef struct
{
  RwCtp2Library *library;
  const RwValue *record;
  RwCtp2Source *source;
  RwCtp2Sprite *sprite;
} PictureLoad;

/* Records the code and field of the finding that a failure of the next step will make. Returns the
 * place for that step's error. */
static GError **
prepare_error (const PictureLoad *load, const char *code, const char *field)
{
  load->source->code = code;
  load->source->field = field;
  return &load->source->error;
}

static gboolean
encode (const PictureLoad *load, GBytes **overlay)
{
  const RwValue *tint = rw_value_get (load->record, "tint");

  return (tint == NULL
          || rw_ctp2_sprite_apply_tint (load->sprite, tint->text,
                                        prepare_error (load, "bad-value", "tint")))
         && rw_ctp2_overlay_encode (load->sprite, overlay,
                                    prepare_error (load, "picture-size", "picture"));
}

/* (transfer full) (nullable): a set whose one record of @section is the entry's stored original. */
static RwCtp2Set *
read_stored (const PictureLoad *load, RwCtp2Section section)
{
  const RwValue *name = rw_value_get (load->record, "stored");
  GError **error = prepare_error (load, "bad-stored", "stored");
  g_autofree char *path = NULL;
  g_autoptr (GBytes) bytes =
      name != NULL ? rw_ctp2_files_read (load->library->files, name->text, &path, error) : NULL;
  g_autoptr (RwCtp2Set) set = bytes != NULL ? rw_ctp2_til_read (bytes, RW_CTP2_565, error) : NULL;

  if (set == NULL || rw_ctp2_set_get_records (set, section)->len == 1)
    return g_steal_pointer (&set);

  g_set_error (error, RW_ERROR, RW_ERROR_INVALID,
               _ ("“%s” is the stored original of something else"), path);
  return NULL;
}

static gboolean
looks_reversed (const guint16 *diamond, guint cuts)
{
  guint reverse = rw_ctp2_reverse_cuts (cuts);
  guint coded = reverse != cuts ? rw_ctp2_find_cuts (diamond) : cuts;

  return (cuts & ~coded) != 0 && (reverse & ~coded) == 0;
}

static void
prefer_stored_tile (const PictureLoad *load, RwCtp2Tile *tile)
{
  const gsize size = RW_CTP2_DIAMOND_PIXELS * sizeof (guint16);
  g_autoptr (RwCtp2Set) set = read_stored (load, RW_CTP2_TILES);

  if (set == NULL)
    return;

  const RwCtp2Tile *stored = &g_array_index (set->tiles, RwCtp2Tile, 0);
  g_auto (RwCtp2Tile) regular = rw_ctp2_tile_copy (stored);

  rw_ctp2_tile_regularize (&regular);
  load->source->stored = regular.cuts == tile->cuts
                         && memcmp (regular.diamond, tile->diamond, size) == 0
                         && rw_ctp2_overlay_equal (regular.hat, tile->hat);
  if (load->source->stored)
    {
      RwCtp2Tile original = rw_ctp2_tile_copy (stored);

      original.id = tile->id;
      original.terrain = tile->terrain;
      rw_ctp2_tile_clear (tile);
      *tile = original;
    }
}

static void
compile_tile (const PictureLoad *load, RwCtp2Tile *tile)
{
  tile->diamond = rw_ctp2_sprite_take_diamond (load->sprite);

  load->source->reversed = looks_reversed (tile->diamond, tile->cuts)
                           && !rw_value_get_boolean (load->record, "exact-cut-outs");
  if (load->source->reversed)
    tile->cuts = rw_ctp2_reverse_cuts (tile->cuts);
  rw_ctp2_cut (tile->diamond, tile->cuts);

  if (encode (load, &tile->hat))
    prefer_stored_tile (load, tile);
}

static void
compile_overlay (const PictureLoad *load, GBytes **overlay)
{
  g_autoptr (RwCtp2Set) set =
      encode (load, overlay) ? read_stored (load, RW_CTP2_IMPROVEMENTS) : NULL;
  GBytes *stored =
      set != NULL ? g_array_index (set->improvements, RwCtp2Improvement, 0).overlay : NULL;
  if (stored == NULL)
    return;

  g_autoptr (GBytes) regular = g_bytes_ref (stored);
  rw_ctp2_overlay_regularize (&regular);
  load->source->stored = rw_ctp2_overlay_equal (regular, *overlay);
  if (load->source->stored)
    {
      g_bytes_unref (*overlay);
      *overlay = g_bytes_ref (stored);
    }
}

static void
compile (const PictureLoad *load, RwCtp2Section section, guint index)
{
  RwCtp2Set *set = load->library->set;
  gint64 side = section == RW_CTP2_BORDERS ? rw_value_get_integer (load->record, "side") : 0;

  if (!rw_ctp2_sprite_check_size (load->sprite, section <= RW_CTP2_TILES,
                                  prepare_error (load, "picture-size", "picture")))
    return;

  if (section == RW_CTP2_RIVERS)
    compile_overlay (load, &g_array_index (set->rivers, RwCtp2River, index).overlay);
  else if (section == RW_CTP2_IMPROVEMENTS)
    compile_overlay (load, &g_array_index (set->improvements, RwCtp2Improvement, index).overlay);
  else if (section == RW_CTP2_TILES)
    compile_tile (load, &g_array_index (set->tiles, RwCtp2Tile, index));
  else
    g_array_index (set->borders, RwCtp2Border, index).strips =
        rw_ctp2_sprite_dup_strips (load->sprite, CLAMP (side, 0, RW_CTP2_N_SIDES));
}

const RwCtp2Source *
rw_ctp2_library_load (RwCtp2Library *self, RwCtp2Section section, guint index)
{
  RwCtp2Source *source = &self->sources[section][index];

  if (source->loaded)
    return source;
  source->loaded = TRUE;

  PictureLoad load = {
    self, rw_entity_get_record (rw_mod_get_entity (self->mod, rw_ctp2_get_kind (section), index)),
    source
  };
  const RwValue *name = rw_value_get (load.record, "picture");
  if (name == NULL)
    return source;

  GError **error = prepare_error (&load, "bad-picture", "picture");
  g_autoptr (GBytes) bytes = rw_ctp2_files_read (self->files, name->text, &source->path, error);
  g_autoptr (RwCtp2Sprite) sprite = rw_ctp2_read_sprite (self->mod, load.record, bytes, error);
  load.sprite = sprite;
  if (sprite != NULL)
    compile (&load, section, index);
  else if (g_error_matches (source->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    source->code = "missing-picture";
  return source;
}

gboolean
rw_ctp2_library_load_all (RwCtp2Library *self, RwProgress *progress, GError **error)
{
  const RwCtp2Set *set = self->set;
  double total =
      (double) set->borders->len + set->tiles->len + set->rivers->len + set->improvements->len;
  guint done = 0;

  for (RwCtp2Section section = RW_CTP2_BORDERS; section <= RW_CTP2_IMPROVEMENTS; section++)
    for (guint i = 0; i < rw_ctp2_set_get_records (set, section)->len; i++)
      {
        if (!rw_progress_report (progress, done++ / total, error))
          return FALSE;
        rw_ctp2_library_load (self, section, i);
      }
  return TRUE;
}

gboolean
rw_ctp2_library_load_trailer (RwCtp2Library *self, GError **error)
{
  const RwValue *name = rw_value_get (rw_ctp2_get_script (self->mod), "trailer");
  g_autofree char *path = NULL;

  if (name != NULL && self->set->trailer == NULL)
    self->set->trailer = rw_ctp2_files_read (self->files, name->text, &path, error);
  return name == NULL || self->set->trailer != NULL;
}

gboolean
rw_ctp2_tile_looks_reversed (RwEntity *tile, guint cuts)
{
  RwMod *mod = rw_entity_get_mod (tile);
  const RwValue *name = rw_entity_get_value (tile, "picture");
  g_autoptr (RwCtp2Files) files = rw_ctp2_files_new (mod);
  g_autofree char *path = NULL;
  g_autoptr (GBytes) bytes =
      name != NULL ? rw_ctp2_files_read (files, name->text, &path, NULL) : NULL;
  g_autoptr (RwCtp2Sprite) sprite = rw_ctp2_read_sprite (mod, NULL, bytes, NULL);

  if (sprite == NULL || !rw_ctp2_sprite_check_size (sprite, TRUE, NULL))
    return FALSE;

  g_autofree guint16 *diamond = rw_ctp2_sprite_take_diamond (sprite);
  return looks_reversed (diamond, cuts);
}

/* Look-ups */

int
rw_ctp2_library_find_tile (const RwCtp2Library *self, int id)
{
  return (guint) id < RW_CTP2_TILE_IDS ? (int) self->tiles[id] - 1 : -1;
}

int
rw_ctp2_library_find_border (const RwCtp2Library *self, int centre, int neighbour)
{
  if ((guint) centre >= RW_CTP2_BORDER_TERRAINS || (guint) neighbour >= RW_CTP2_BORDER_TERRAINS)
    return -1;
  return (int) self->borders[centre][neighbour] - 1;
}

int
rw_ctp2_library_find_improvement (const RwCtp2Library *self, int id)
{
  return (guint) id < RW_CTP2_IMPROVEMENT_IDS ? (int) self->improvements[id] - 1 : -1;
}

const RwCtp2Tile *
rw_ctp2_library_get_tile (RwCtp2Library *self, int id)
{
  int index = rw_ctp2_library_find_tile (self, id);

  if (index < 0)
    return NULL;

  const RwCtp2Tile *tile = &g_array_index (self->set->tiles, RwCtp2Tile, index);
  rw_ctp2_library_load (self, RW_CTP2_TILES, index);
  return tile->diamond != NULL ? tile : NULL;
}

const guint16 *
rw_ctp2_library_get_strips (RwCtp2Library *self, int centre, int neighbour)
{
  int index = rw_ctp2_library_find_border (self, centre, neighbour);

  if (index < 0)
    return NULL;

  rw_ctp2_library_load (self, RW_CTP2_BORDERS, index);
  return g_array_index (self->set->borders, RwCtp2Border, index).strips;
}

GBytes *
rw_ctp2_library_get_improvement (RwCtp2Library *self, int id)
{
  int index = rw_ctp2_library_find_improvement (self, id);

  if (index < 0)
    return NULL;

  rw_ctp2_library_load (self, RW_CTP2_IMPROVEMENTS, index);
  return g_array_index (self->set->improvements, RwCtp2Improvement, index).overlay;
}
