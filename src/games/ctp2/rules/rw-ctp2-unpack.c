/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/rules/rw-ctp2-unpack.h"
#include "games/ctp2/art/rw-ctp2-picture.h"
#include "games/ctp2/rules/rw-ctp2-script.h"
#include "games/ctp2/rules/rw-ctp2-til.h"
#include "io/rw-path.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include <glib/gi18n.h>

#define NEWLINE "\r\n"
/* The stock art uses TileEdit's own transparent colour, silver, but neither of these. */
#define TRANSPARENT_RGB 0x000000
#define SHADOW_RGB 0x808080

typedef struct
{
  const char *stem;
  RwFileSet *files;
  RwValue *script;
  GString *body;
  /* How many entries have had each name, since IDs may repeat. */
  GHashTable *names;
  gsize size;
} Unpacker;

void
rw_ctp2_record_set (RwValue *record, const char *id, gint64 number)
{
  rw_value_set_member (record, rw_field_find (record->field, id), rw_value_new_integer (number));
}

void
rw_ctp2_record_set_text (RwValue *record, const char *id, const char *text)
{
  if (text != NULL)
    rw_value_set_member (record, rw_field_find (record->field, id), rw_value_new_text (text, -1));
}

static void
set_colour (RwValue *record, const char *id, guint32 rgb)
{
  const RwField *field = rw_field_find (record->field, id);

  rw_value_set_member (record, field, rw_ctp2_colour_new (field, rgb));
}

static void
set_cells (RwValue *record, const gint16 *cells)
{
  const RwField *field = rw_field_find (record->field, "cells");
  RwValue *list = rw_value_new_container (field);

  for (guint i = 0; i < RW_CTP2_N_CELLS; i++)
    rw_value_append (list, rw_value_new_integer (cells[i]));
  rw_value_set_member (record, field, list);
}

static RwValue *
record_new (RwCtp2Section section)
{
  return rw_value_new_container (rw_ctp2_get_kind (section)->record);
}

RwValue *
rw_ctp2_rule_to_record (const RwCtp2Rule *rule)
{
  RwValue *record = record_new (RW_CTP2_RULES);

  set_cells (record, rule->cells);
  rw_ctp2_record_set (record, "main", rule->main);
  for (guint i = 0; i < RW_CTP2_N_ALTERNATES; i++)
    rw_value_set_member (record, record->field->fields[2 + i],
                         rw_value_new_integer (rule->alternates[i]));
  return record;
}

char *
rw_ctp2_dup_picture_stem (RwCtp2Section section, const RwValue *record)
{
  if (section == RW_CTP2_BORDERS)
    return g_strdup_printf ("BORD%02X%02X", (guint8) rw_value_get_integer (record, "centre"),
                            (guint8) rw_value_get_integer (record, "neighbour"));

  const char *prefix = section == RW_CTP2_TILES    ? "TILE"
                       : section == RW_CTP2_RIVERS ? "RIVE"
                                                   : "TIMP";
  return g_strdup_printf ("%s%04X", prefix, (guint16) rw_value_get_integer (record, "id"));
}

/* Takes @bytes, and names the file in the member @id of @record. */
static void
add_file (Unpacker *self, RwValue *record, const char *id, const char *stem, const char *extension,
          GBytes *bytes)
{
  g_autoptr (GBytes) owned = bytes;
  char *plain = g_strconcat (stem, extension, NULL);
  guint n = GPOINTER_TO_UINT (g_hash_table_lookup (self->names, plain)) + 1;
  g_autofree char *name =
      n > 1 ? g_strdup_printf ("%s-%u%s", stem, n, extension) : g_strdup (plain);
  g_autofree char *path = g_strconcat (self->stem, "/", name, NULL);

  g_hash_table_insert (self->names, plain, GUINT_TO_POINTER (n));
  rw_file_set_add (self->files, path, owned);
  rw_ctp2_record_set_text (record, id, name);
  self->size += g_bytes_get_size (owned);
}

static RwCtp2Keys
get_usual_keys (void)
{
  return (RwCtp2Keys){ rw_ctp2_key_from_rgb (TRANSPARENT_RGB), rw_ctp2_key_from_rgb (SHADOW_RGB) };
}

static void
add_picture (Unpacker *self, RwCtp2Section section, RwValue *record, const RwCtp2Sprite *sprite,
             RwCtp2Keys keys)
{
  g_autofree char *stem = rw_ctp2_dup_picture_stem (section, record);

  add_file (self, record, "picture", stem, ".tga", rw_ctp2_sprite_write (sprite, keys));
  if (rw_ctp2_sprite_has_low_green (sprite))
    rw_ctp2_record_set (self->script, "green-bits", 6);
}

/* Gives an overlay's entry key colours of its own if the art uses the usual ones, and its tint. */
static gboolean
describe_overlay (RwValue *record, const RwCtp2Sprite *sprite, RwCtp2Keys *keys, GError **error)
{
  g_autofree char *tint = rw_ctp2_sprite_dup_tint (sprite);

  *keys = get_usual_keys ();
  if (!rw_ctp2_sprite_choose_keys (sprite, keys, error))
    return FALSE;

  if (keys->transparent != get_usual_keys ().transparent)
    set_colour (record, "transparent", rw_ctp2_to_argb (keys->transparent) & 0xffffff);
  if (keys->shadow != get_usual_keys ().shadow)
    set_colour (record, "shadow", rw_ctp2_to_argb (keys->shadow) & 0xffffff);
  rw_ctp2_record_set_text (record, "tint", tint);
  return TRUE;
}

static void
store_original (Unpacker *self, RwCtp2Section section, RwValue *record, const RwCtp2Set *original)
{
  g_autofree char *stem = rw_ctp2_dup_picture_stem (section, record);

  add_file (self, record, "stored", stem, ".bin", rw_ctp2_til_write (original, RW_CTP2_565));
}

static gboolean
unpack_overlay (Unpacker *self, RwCtp2Section section, RwValue *record, GBytes *overlay,
                GError **error)
{
  g_autoptr (GBytes) regular = overlay != NULL ? g_bytes_ref (overlay) : NULL;
  RwCtp2Keys keys;

  if (rw_ctp2_overlay_regularize (&regular))
    {
      g_autoptr (RwCtp2Set) original = rw_ctp2_set_new ();
      RwCtp2Improvement *holder = rw_ctp2_add (original->improvements);

      holder->overlay = g_bytes_ref (overlay);
      store_original (self, section, record, original);
    }

  g_autoptr (RwCtp2Sprite) sprite = rw_ctp2_sprite_new_for_overlay (regular);
  if (!describe_overlay (record, sprite, &keys, error))
    return FALSE;

  add_picture (self, section, record, sprite, keys);
  return TRUE;
}

static gboolean
unpack_tile (Unpacker *self, RwValue *record, const RwCtp2Tile *tile, GError **error)
{
  g_auto (RwCtp2Tile) regular = rw_ctp2_tile_copy (tile);
  RwCtp2Keys keys;

  rw_ctp2_record_set (record, "id", tile->id);
  if (rw_ctp2_tile_regularize (&regular))
    {
      g_autoptr (RwCtp2Set) original = rw_ctp2_set_new ();

      *(RwCtp2Tile *) rw_ctp2_add (original->tiles) = rw_ctp2_tile_copy (tile);
      store_original (self, RW_CTP2_TILES, record, original);
    }
  rw_ctp2_record_set (record, "terrain", tile->terrain);
  rw_ctp2_record_set (record, "cut-outs", regular.cuts);

  g_autoptr (RwCtp2Sprite) sprite = rw_ctp2_sprite_new_for_hat (regular.hat);
  if (!describe_overlay (record, sprite, &keys, error))
    return FALSE;

  rw_ctp2_sprite_put_diamond (sprite, regular.diamond);
  add_picture (self, RW_CTP2_TILES, record, sprite, keys);
  return TRUE;
}

static void
unpack_border (Unpacker *self, RwValue *record, const RwCtp2Border *border)
{
  g_autoptr (RwCtp2Sprite) sprite = rw_ctp2_sprite_new_for_strips (border->strips);

  rw_ctp2_record_set (record, "centre", border->centre);
  rw_ctp2_record_set (record, "neighbour", border->neighbour);
  add_picture (self, RW_CTP2_BORDERS, record, sprite, get_usual_keys ());
}

static void
unpack_variation (RwValue *record, const RwCtp2Variation *variation)
{
  const RwField *field = rw_field_find (record->field, "steps");
  RwValue *steps = rw_value_new_container (field);

  for (guint i = 0; i < variation->n_steps; i++)
    rw_value_append (steps, rw_ctp2_step_new (field->item, variation->steps[i]));
  rw_value_set_member (record, field, steps);
}

static gboolean
unpack_record (Unpacker *self, RwCtp2Section section, gconstpointer data, GError **error)
{
  g_autoptr (RwValue) record =
      section == RW_CTP2_RULES ? rw_ctp2_rule_to_record (data) : record_new (section);
  const RwCtp2River *river = data;
  const RwCtp2Improvement *improvement = data;
  gboolean done = TRUE;

  if (section == RW_CTP2_BORDERS)
    unpack_border (self, record, data);
  else if (section == RW_CTP2_TILES)
    done = unpack_tile (self, record, data, error);
  else if (section == RW_CTP2_RIVERS)
    {
      rw_ctp2_record_set (record, "id", river->id);
      set_cells (record, river->cells);
      done = unpack_overlay (self, section, record, river->overlay, error);
    }
  else if (section == RW_CTP2_IMPROVEMENTS)
    {
      rw_ctp2_record_set (record, "id", improvement->id);
      done = unpack_overlay (self, section, record, improvement->overlay, error);
    }
  else if (section == RW_CTP2_VARIATIONS)
    unpack_variation (record, data);

  rw_ctp2_format_record (self->body, rw_ctp2_get_kind (section), record, self->script, NEWLINE);
  return done
         && (self->size <= RW_MAX_FILE_BYTES
             || rw_fail (error, RW_ERROR_LIMIT,
                         _ ("The pictures would take more than the limit of %u MiB"),
                         (guint) (RW_MAX_FILE_BYTES >> 20)));
}

static gboolean
unpack_sections (Unpacker *self, const RwCtp2Set *set, GError **error)
{
  static const char *const headings[] = {
    "Rules: nine cells, then the tile and five alternates (-1 is none)",
    "Borders: terrain, neighbour, picture",
    "Tiles: ID, terrain, cut-outs (SW NW NE SE), picture",
    "Rivers: ID, nine cells, picture",
    "Improvements: ID, picture",
    "Variations: terrain, direction and tile of each step",
  };

  for (RwCtp2Section section = 0; section < RW_CTP2_N_SECTIONS; section++)
    {
      GArray *records = rw_ctp2_set_get_records (set, section);

      g_string_append_printf (self->body, NEWLINE "// %s" NEWLINE NEWLINE "%u" NEWLINE,
                              headings[section], records->len);
      for (gsize i = 0; i < records->len; i++)
        if (!unpack_record (self, section, records->data + i * g_array_get_element_size (records),
                            error))
          return FALSE;
    }
  return TRUE;
}

gboolean
rw_ctp2_unpack_set (const RwCtp2Set *set, const char *stem, const char *lost, RwFileSet *files,
                    GError **error)
{
  const RwKind *kind = rw_ctp2_get_script_kind ();
  g_autoptr (RwValue) script = rw_value_new_container (kind->record);
  g_autoptr (GString) body = g_string_new (NULL);
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *path = g_strconcat (stem, ".src", NULL);
  Unpacker self = { .stem = stem, .files = files, .script = script, .body = body, .names = names };

  set_colour (script, "transparent", TRANSPARENT_RGB);
  set_colour (script, "shadow", SHADOW_RGB);
  rw_ctp2_record_set_text (script, "lost", lost);
  if (set->trailer != NULL)
    add_file (&self, script, "trailer", "TRAILER", ".bin", g_bytes_ref (set->trailer));
  if (!unpack_sections (&self, set, error))
    return FALSE;

  GString *text =
      g_string_new (RW_CTP2_SIGNATURE NEWLINE NEWLINE
                    "// The transparent and the shadow colour, as $00BBGGRR" NEWLINE NEWLINE);
  rw_ctp2_format_record (text, kind, script, NULL, NEWLINE);
  rw_file_set_take_string (files, path, g_string_append (text, body->str));
  return TRUE;
}

/* (transfer full) (nullable): bit 15 is no part of a 555 colour, but TileEdit lets it through. */
static char *
describe_loss (const RwCtp2Set *set, GBytes *bytes)
{
  g_autoptr (GBytes) again = rw_ctp2_til_write (set, RW_CTP2_555);
  const guint8 *old = g_bytes_get_data (bytes, NULL);
  const guint8 *new = g_bytes_get_data (again, NULL);
  gsize count = 0;

  for (gsize i = 0; i < MIN (g_bytes_get_size (bytes), g_bytes_get_size (again)); i++)
    count += old[i] != new[i];
  return count > 0 ? g_strdup_printf (
             "bit 15 of %zu pixels (if this is a 565 set, put 565 in its name and unpack it again)",
             count)
                   : NULL;
}

gboolean
rw_ctp2_unpack (const char *name, GBytes *bytes, RwFileSet *files, GError **error)
{
  RwCtp2Format format = rw_ctp2_til_guess_format (name, bytes);
  g_autoptr (RwCtp2Set) set = rw_ctp2_til_read (bytes, format, error);

  if (set == NULL)
    {
      g_prefix_error (error, "%s: ", name);
      return FALSE;
    }

  g_autofree char *stem = rw_path_dup_without_extension (name);
  g_autofree char *lost = format == RW_CTP2_555 ? describe_loss (set, bytes) : NULL;
  return rw_ctp2_unpack_set (set, stem, lost, files, error);
}
