/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/art/rw-ctp2-library.h"
#include "games/ctp2/rules/rw-ctp2-script.h"
#include "games/ctp2/rules/rw-ctp2-til.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

/* Records without their pictures */

RwCtp2Terrains
rw_ctp2_record_get_terrains (const RwCtp2Record *self, RwCtp2Section section)
{
  int own = section == RW_CTP2_RULES ? self->cells[RW_CTP2_CELL_CENTRE] : self->terrain;
  RwCtp2Terrains terrains =
      section <= RW_CTP2_TILES && (guint) own < RW_CTP2_TERRAINS ? 1u << own : 0;

  return section == RW_CTP2_TILES && self->id < RW_CTP2_TERRAINS ? terrains | 1u << self->id
                                                                 : terrains;
}

static void
add_record (RwCtp2Library *self, RwCtp2Section section, RwEntity *entity)
{
  RwCtp2Record *record = rw_ctp2_set_add (self->set, section);
  guint number = rw_ctp2_set_count (self->set, section);

  rw_ctp2_record_from_value (record, section, rw_entity_get_record (entity));
  self->terrains |= rw_ctp2_record_get_terrains (record, section);

  if (section == RW_CTP2_TILES && record->id < RW_CTP2_TILE_IDS)
    self->tiles[record->id] = number;
  else if (section == RW_CTP2_IMPROVEMENTS && record->id < RW_CTP2_IMPROVEMENT_IDS)
    self->improvements[record->id] = number;
  else if (section == RW_CTP2_BORDERS && (guint) record->terrain < RW_CTP2_BORDER_TERRAINS
           && (guint) record->neighbour < RW_CTP2_BORDER_TERRAINS)
    self->borders[record->terrain][record->neighbour] = number;
}

static gpointer
library_new (RwMod *mod)
{
  RwCtp2Library *self = g_atomic_rc_box_new0 (RwCtp2Library);

  self->mod = mod;
  self->set = rw_ctp2_set_new ();
  self->files = rw_ctp2_files_new (mod);

  for (RwCtp2Section section = 0; section < RW_CTP2_N_SECTIONS; section++)
    {
      guint count = rw_mod_count (mod, rw_ctp2_get_kind (section));

      for (guint i = 0; i < count; i++)
        add_record (self, section, rw_ctp2_get_entity (mod, section, i));
      self->sources[section] = g_new0 (RwCtp2Source, count);
    }
  return self;
}

static void
library_clear (gpointer data)
{
  RwCtp2Library *self = data;

  for (RwCtp2Section section = 0; section < RW_CTP2_N_SECTIONS; section++)
    {
      for (guint i = 0; i < rw_ctp2_set_count (self->set, section); i++)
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

/* Records the code and field of the finding that a failure of the next step will make. Returns the
 * place for that step's error. */
static GError **
prepare_error (RwCtp2Source *source, const char *code, const char *field)
{
  source->code = code;
  source->field = field;
  return &source->error;
}

/* Gives @record the contents of its stored original, the file @name, if its picture is still what
 * unpacking made of that. */
static void
prefer_stored (RwCtp2Library *self, const char *name, RwCtp2Record *record, RwCtp2Source *source)
{
  RwCtp2Section section = rw_ctp2_get_stored_section (record);
  GError **error = prepare_error (source, "bad-stored", "stored");
  g_autofree char *path = NULL;
  g_autoptr (GBytes) bytes = rw_ctp2_files_read (self->files, name, &path, error);
  g_autoptr (RwCtp2Set) set = bytes != NULL ? rw_ctp2_til_read (bytes, RW_CTP2_565, error) : NULL;

  if (set != NULL && rw_ctp2_set_count (set, section) != 1)
    g_set_error (error, RW_ERROR, RW_ERROR_INVALID,
                 _ ("“%s” is the stored original of something else"), path);
  if (set == NULL || *error != NULL)
    return;

  RwCtp2Record *stored = rw_ctp2_set_get (set, section, 0);
  g_auto (RwCtp2Record) regular = rw_ctp2_record_copy (stored);

  rw_ctp2_record_regularize (&regular);
  source->stored =
      regular.cuts == record->cuts && rw_ctp2_overlay_equal (regular.overlay, record->overlay)
      && (section == RW_CTP2_TILES
              ? memcmp (regular.pixels, record->pixels, RW_CTP2_DIAMOND_PIXELS * sizeof (guint16))
                    == 0
              : stored->overlay != NULL);
  if (source->stored)
    {
      rw_ctp2_record_clear (record);
      record->cuts = stored->cuts;
      record->pixels = g_steal_pointer (&stored->pixels);
      record->overlay = g_steal_pointer (&stored->overlay);
    }
}

static gboolean
looks_reversed (const guint16 *diamond, guint cuts)
{
  guint reverse = rw_ctp2_reverse_cuts (cuts);
  guint coded = reverse != cuts ? rw_ctp2_find_cuts (diamond) : cuts;

  return (cuts & ~coded) != 0 && (reverse & ~coded) == 0;
}

static void
compile (RwCtp2Library *self, RwCtp2Section section, guint index, const RwValue *entry,
         RwCtp2Sprite *sprite)
{
  RwCtp2Record *record = rw_ctp2_set_get (self->set, section, index);
  RwCtp2Source *source = &self->sources[section][index];
  const RwValue *tint = rw_value_get (entry, "tint");
  const RwValue *stored = rw_value_get (entry, "stored");
  gint64 side = rw_value_get_integer (entry, "side");

  if (!rw_ctp2_sprite_check_size (sprite, section <= RW_CTP2_TILES,
                                  prepare_error (source, "picture-size", "picture")))
    return;

  if (section == RW_CTP2_BORDERS)
    {
      record->pixels = rw_ctp2_sprite_dup_strips (sprite, CLAMP (side, 0, RW_CTP2_N_SIDES));
      return;
    }

  if (section == RW_CTP2_TILES)
    {
      record->pixels = rw_ctp2_sprite_take_diamond (sprite);
      source->reversed = looks_reversed (record->pixels, record->cuts)
                         && !rw_value_get_boolean (entry, "exact-cut-outs");
      if (source->reversed)
        record->cuts = rw_ctp2_reverse_cuts (record->cuts);
      rw_ctp2_cut (record->pixels, record->cuts);
    }

  if (tint != NULL
      && !rw_ctp2_sprite_apply_tint (sprite, tint->text,
                                     prepare_error (source, "bad-value", "tint")))
    return;
  if (rw_ctp2_overlay_encode (sprite, &record->overlay,
                              prepare_error (source, "picture-size", "picture"))
      && stored != NULL)
    prefer_stored (self, stored->text, record, source);
}

const RwCtp2Source *
rw_ctp2_library_load (RwCtp2Library *self, RwCtp2Section section, guint index)
{
  RwCtp2Source *source = &self->sources[section][index];

  if (source->loaded)
    return source;
  source->loaded = TRUE;

  const RwValue *entry = rw_entity_get_record (rw_ctp2_get_entity (self->mod, section, index));
  const RwValue *name = rw_value_get (entry, "picture");
  if (name == NULL)
    return source;

  GError **error = prepare_error (source, "bad-picture", "picture");
  g_autoptr (GBytes) bytes = rw_ctp2_files_read (self->files, name->text, &source->path, error);
  g_autoptr (RwCtp2Sprite) sprite = rw_ctp2_read_sprite (self->mod, entry, bytes, error);
  if (sprite != NULL)
    compile (self, section, index, entry, sprite);
  else if (g_error_matches (source->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    source->code = "missing-picture";
  return source;
}

gboolean
rw_ctp2_library_load_all (RwCtp2Library *self, RwProgress *progress, GError **error)
{
  double total = 0, done = 0;

  for (RwCtp2Section section = RW_CTP2_BORDERS; section <= RW_CTP2_IMPROVEMENTS; section++)
    total += rw_ctp2_set_count (self->set, section);

  for (RwCtp2Section section = RW_CTP2_BORDERS; section <= RW_CTP2_IMPROVEMENTS; section++)
    for (guint i = 0; i < rw_ctp2_set_count (self->set, section); i++)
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

const RwCtp2Record *
rw_ctp2_library_get_record (RwCtp2Library *self, RwCtp2Section section, int index)
{
  static const RwCtp2Record blank;

  if (index < 0)
    return &blank;

  rw_ctp2_library_load (self, section, index);
  return rw_ctp2_set_get (self->set, section, index);
}

const RwCtp2Record *
rw_ctp2_library_get_tile (RwCtp2Library *self, int id)
{
  const RwCtp2Record *tile =
      rw_ctp2_library_get_record (self, RW_CTP2_TILES, rw_ctp2_library_find_tile (self, id));

  return tile->pixels != NULL ? tile : NULL;
}

GBytes *
rw_ctp2_library_get_improvement (RwCtp2Library *self, int id)
{
  int index = rw_ctp2_library_find_improvement (self, id);

  return rw_ctp2_library_get_record (self, RW_CTP2_IMPROVEMENTS, index)->overlay;
}
