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

static void
set_colour (RwValue *record, const char *id, guint32 rgb)
{
  const RwField *field = rw_field_find (record->field, id);

  rw_value_set_member (record, field, rw_ctp2_colour_new (field, rgb));
}

char *
rw_ctp2_dup_picture_stem (RwCtp2Section section, const RwCtp2Record *record)
{
  if (section == RW_CTP2_BORDERS)
    return g_strdup_printf ("BORD%02X%02X", (guint8) record->terrain, (guint8) record->neighbour);

  const char *prefix = section == RW_CTP2_TILES    ? "TILE"
                       : section == RW_CTP2_RIVERS ? "RIVE"
                                                   : "TIMP";
  return g_strdup_printf ("%s%04X", prefix, (guint16) record->id);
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
  rw_value_set_path (record, id, rw_value_new_text (name, -1));
  self->size += g_bytes_get_size (owned);
}

/* Stores the original of a record that no picture can give exactly. */
static void
store_original (Unpacker *self, RwValue *entry, const char *stem, const RwCtp2Record *record)
{
  g_autoptr (RwCtp2Set) original = rw_ctp2_set_new ();
  RwCtp2Section section = rw_ctp2_get_stored_section (record);
  RwCtp2Record *copy = rw_ctp2_set_add (original, section);

  *copy = rw_ctp2_record_copy (record);
  if (section != RW_CTP2_TILES)
    copy->id = 0;
  add_file (self, entry, "stored", stem, ".bin", rw_ctp2_til_write (original, RW_CTP2_565));
}

/* (transfer full): the picture of a tile, a river or an improvement. Its entry gets the tint, and
 * other @keys if the art uses those. */
static RwCtp2Sprite *
unpack_sprite (Unpacker *self, RwValue *entry, const char *stem, const RwCtp2Record *record,
               RwCtp2Keys *keys, GError **error)
{
  g_auto (RwCtp2Record) regular = rw_ctp2_record_copy (record);
  const RwCtp2Keys usual = *keys;

  if (rw_ctp2_record_regularize (&regular))
    store_original (self, entry, stem, record);
  rw_value_set_path (entry, "cut-outs", rw_value_new_integer (regular.cuts));

  g_autoptr (RwCtp2Sprite) sprite = regular.pixels != NULL
                                        ? rw_ctp2_sprite_new_for_hat (regular.overlay)
                                        : rw_ctp2_sprite_new_for_overlay (regular.overlay);
  g_autofree char *tint = rw_ctp2_sprite_dup_tint (sprite);
  if (!rw_ctp2_sprite_choose_keys (sprite, keys, error))
    return NULL;

  if (keys->transparent != usual.transparent)
    set_colour (entry, "transparent", rw_ctp2_to_argb (keys->transparent));
  if (keys->shadow != usual.shadow)
    set_colour (entry, "shadow", rw_ctp2_to_argb (keys->shadow));
  if (tint != NULL)
    rw_value_set_path (entry, "tint", rw_value_new_text (tint, -1));
  if (regular.pixels != NULL)
    rw_ctp2_sprite_put_diamond (sprite, regular.pixels);
  return g_steal_pointer (&sprite);
}

static gboolean
unpack_picture (Unpacker *self, RwCtp2Section section, RwValue *entry, const RwCtp2Record *record,
                GError **error)
{
  RwCtp2Keys keys = { rw_ctp2_key_from_rgb (TRANSPARENT_RGB), rw_ctp2_key_from_rgb (SHADOW_RGB) };
  g_autofree char *stem = rw_ctp2_dup_picture_stem (section, record);
  g_autoptr (RwCtp2Sprite) sprite = section == RW_CTP2_BORDERS
                                        ? rw_ctp2_sprite_new_for_strips (record->pixels)
                                        : unpack_sprite (self, entry, stem, record, &keys, error);

  if (sprite == NULL)
    return FALSE;

  add_file (self, entry, "picture", stem, ".tga", rw_ctp2_sprite_write (sprite, keys));
  if (rw_ctp2_sprite_has_low_green (sprite))
    rw_value_set_path (self->script, "green-bits", rw_value_new_integer (6));
  return self->size <= RW_MAX_FILE_BYTES
         || rw_fail (error, RW_ERROR_LIMIT,
                     _ ("The pictures would take more than the limit of %u MiB"),
                     (guint) (RW_MAX_FILE_BYTES >> 20));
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
      g_string_append_printf (self->body, NEWLINE "// %s" NEWLINE NEWLINE "%u" NEWLINE,
                              headings[section], rw_ctp2_set_count (set, section));
      for (guint i = 0; i < rw_ctp2_set_count (set, section); i++)
        {
          const RwCtp2Record *record = rw_ctp2_set_get (set, section, i);
          g_autoptr (RwValue) entry = rw_ctp2_record_to_value (record, section);

          if (rw_field_find (entry->field, "picture") != NULL
              && !unpack_picture (self, section, entry, record, error))
            return FALSE;
          rw_ctp2_format_record (self->body, rw_ctp2_get_kind (section), entry, self->script,
                                 NEWLINE);
        }
    }
  return TRUE;
}

/* Bit 15 is no part of a 555 colour, but TileEdit lets it through. */
static void
note_loss (RwValue *script, const RwCtp2Set *set, GBytes *bytes)
{
  g_autoptr (GBytes) again = rw_ctp2_til_write (set, RW_CTP2_555);
  const guint8 *old = g_bytes_get_data (bytes, NULL);
  const guint8 *new = g_bytes_get_data (again, NULL);
  gsize count = 0;

  for (gsize i = 0; i < MIN (g_bytes_get_size (bytes), g_bytes_get_size (again)); i++)
    count += old[i] != new[i];

  g_autofree char *lost = g_strdup_printf (
      "bit 15 of %zu pixels (if this is a 565 set, put 565 in its name and unpack it again)",
      count);
  if (count > 0)
    rw_value_set_path (script, "lost", rw_value_new_text (lost, -1));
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

  g_autoptr (RwValue) script = rw_value_new_container (rw_ctp2_get_script_kind ()->record);
  g_autoptr (GString) body = g_string_new (NULL);
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *stem = rw_path_dup_without_extension (name);
  g_autofree char *path = g_strconcat (stem, ".src", NULL);
  Unpacker self = { .stem = stem, .files = files, .script = script, .body = body, .names = names };

  set_colour (script, "transparent", TRANSPARENT_RGB);
  set_colour (script, "shadow", SHADOW_RGB);
  if (format == RW_CTP2_555)
    note_loss (script, set, bytes);
  if (set->trailer != NULL)
    add_file (&self, script, "trailer", "TRAILER", ".bin", g_bytes_ref (set->trailer));
  if (!unpack_sections (&self, set, error))
    return FALSE;

  GString *text =
      g_string_new (RW_CTP2_SIGNATURE NEWLINE NEWLINE
                    "// The transparent and the shadow colour, as $00BBGGRR" NEWLINE NEWLINE);
  rw_ctp2_format_record (text, rw_ctp2_get_script_kind (), script, NULL, NEWLINE);
  rw_file_set_take_string (files, path, g_string_append (text, body->str));
  return TRUE;
}
