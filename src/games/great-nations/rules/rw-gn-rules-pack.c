/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/rules/rw-gn-rules-pack.h"

#include "games/great-nations/rules/rw-gn-chunks.h"
#include "games/great-nations/rules/rw-gn-formula.h"
#include "games/great-nations/rules/rw-gn-plain.h"
#include "games/great-nations/rw-great-nations.h"
#include "model/rw-edit.h"
#include "model/rw-settings.h"
#include "model/rw-value-text.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include <glib/gi18n.h>
#include <math.h>

static const char *const chunk_ids[RW_GN_N_KINDS] = {
  "INVN", "BLDG", "UNIT", "TERR", "WORK", "NATN"
};
static const char *const limit_ids[] = { "max-land-and-water", "max-extras", "max-overlays" };
static const char method_letters[] = {
  [RW_GN_FORMULA_ADD] = 'N', [RW_GN_FORMULA_PERCENT] = '%', [RW_GN_FORMULA_POWER] = 'E'
};

typedef union
{
  double real;
  guint64 bits;
} Real;

/* (transfer container): the fields of @kind in the order of the text, which is that of the pack. */
static GPtrArray *
list_fields (const RwKind *kind)
{
  const RwGnLayout *layout = rw_gn_layout_get (kind);
  GPtrArray *fields = g_ptr_array_new ();

  for (guint slot = 0; slot < layout->n_slots; slot++)
    for (guint i = 0; i < layout->slots[slot].n_fields; i++)
      g_ptr_array_add (fields,
                       (gpointer) rw_field_find (kind->record, layout->slots[slot].fields[i]));

  return fields;
}

/* Packing */

static void
put_formula (GByteArray *form, const char *text)
{
  RwGnFormula formula = { 0 };

  rw_gn_formula_parse (&formula, text, NULL);
  rw_gn_put_number (form, method_letters[formula.method], 1);
  if (formula.method == RW_GN_FORMULA_POWER)
    rw_gn_put_number (form, (Real){ .real = formula.amount }.bits, 8);
  else
    rw_gn_put_number (form, (gint64) formula.amount, 4);
}

static void
put_value (GByteArray *form, RwMod *mod, const RwField *field, const RwValue *value)
{
  RwEntity *target;

  switch (field->type)
    {
    case RW_FIELD_TEXT:
      rw_gn_put_text (form, value->text);
      break;
    case RW_FIELD_CUSTOM:
      put_formula (form, value->text);
      break;
    case RW_FIELD_REFERENCE:
      target = rw_mod_lookup (mod, field->targets, value->text);
      rw_gn_put_number (form, rw_entity_get_kind (target)->index, 1);
      rw_gn_put_number (form, rw_entity_get_index (target), 4);
      break;
    case RW_FIELD_LIST:
      rw_gn_put_number (form, value->n_children, 4);
      for (guint i = 0; i < value->n_children; i++)
        put_value (form, mod, field->item, value->children[i]);
      break;
    default:
      rw_gn_put_number (form, (gint64) value->number, 4);
    }
}

static void
put_kind (GByteArray *form, RwMod *mod, const RwKind *kind)
{
  g_autoptr (GPtrArray) fields = list_fields (kind);
  guint chunk = rw_gn_chunk_begin (form, chunk_ids[kind->index]);

  rw_gn_put_number (form, rw_mod_count (mod, kind), 4);
  for (guint i = 0; i < rw_mod_count (mod, kind); i++)
    for (guint j = 0; j < fields->len; j++)
      {
        const RwField *field = g_ptr_array_index (fields, j);

        put_value (form, mod, field,
                   rw_entity_get_value (rw_mod_get_entity (mod, kind, i), field->id));
      }

  rw_gn_chunk_end (form, chunk);
}

GBytes *
rw_gn_pack_rules (RwMod *mod)
{
  const RwValue *settings = rw_mod_get_settings (mod);
  GByteArray *form = rw_gn_form_begin (RW_GN_RULES_FORM);
  guint chunk = rw_gn_chunk_begin (form, "SETS");

  rw_gn_put_text (form, rw_value_get_text (settings, "order"));
  for (gsize i = 0; i < G_N_ELEMENTS (limit_ids); i++)
    rw_gn_put_number (form, rw_value_get_integer (settings, limit_ids[i]), 4);
  rw_gn_chunk_end (form, chunk);

  for (RwGnKind kind = 0; kind < RW_GN_N_KINDS; kind++)
    put_kind (form, mod, rw_gn_get_kind (mod, kind));

  return rw_gn_form_finish (form);
}

/* Unpacking */

/**
 * Unpacker:
 * @resolving: whether this is the second pass, after the first has collected @names
 * @room: how many more bytes of names the references of this chunk may expand to
 */
typedef struct
{
  RwGnCursor cursor;
  GPtrArray *names;
  gboolean resolving;
  gssize room;
} Unpacker;

static RwValue *
take_formula (RwGnCursor *cursor)
{
  const char *letter =
      memchr (method_letters, (int) rw_gn_take_number (cursor, 1), sizeof method_letters);
  RwGnFormula formula = { letter != NULL ? letter - method_letters : RW_GN_FORMULA_ADD };
  g_autofree char *text = NULL;

  formula.amount = formula.method == RW_GN_FORMULA_POWER
                       ? (Real){ .bits = rw_gn_take_number (cursor, 8) }.real
                       : (gint32) rw_gn_take_number (cursor, 4);
  cursor->failed |= letter == NULL || !isfinite (formula.amount);

  text = cursor->failed ? g_strdup ("0") : rw_gn_formula_to_text (&formula);
  return rw_value_new_text (text, -1);
}

static const char *
take_reference (Unpacker *self, const RwField *field)
{
  guint kind = rw_gn_take_number (&self->cursor, 1);
  guint index = rw_gn_take_number (&self->cursor, 4);
  GPtrArray *names;

  self->cursor.failed |= kind >= RW_GN_N_KINDS || (field->targets >> kind & 1) == 0;
  if (self->cursor.failed || !self->resolving)
    return "";

  names = g_ptr_array_index (self->names, kind);
  if (index < names->len)
    self->room -= strlen (g_ptr_array_index (names, index));
  self->cursor.failed = index >= names->len || self->room < 0;

  return self->cursor.failed ? "" : g_ptr_array_index (names, index);
}

static RwValue *
take_value (Unpacker *self, const RwField *field)
{
  g_autofree char *text = NULL;
  RwValue *list;

  switch (field->type)
    {
    case RW_FIELD_TEXT:
      text = rw_gn_take_text (&self->cursor);
      return rw_value_new_text (text, -1);
    case RW_FIELD_CUSTOM:
      return take_formula (&self->cursor);
    case RW_FIELD_REFERENCE:
      return rw_value_new_text (take_reference (self, field), -1);
    case RW_FIELD_LIST:
      list = rw_value_new_container (field);
      for (guint n = rw_gn_take_number (&self->cursor, 4); n > 0 && !self->cursor.failed; n--)
        rw_value_append (list, take_value (self, field->item));
      return list;
    default:
      return rw_value_new_integer ((gint32) rw_gn_take_number (&self->cursor, 4));
    }
}

static void
take_record (Unpacker *self, const RwKind *kind, GPtrArray *fields, GString *text)
{
  g_autoptr (RwValue) record = rw_value_new_container (kind->record);

  for (guint i = 0; i < fields->len; i++)
    {
      const RwField *field = g_ptr_array_index (fields, i);
      RwValue *value = take_value (self, field);

      self->cursor.failed |= self->resolving && !rw_gn_plain_check (kind, field, value, NULL);
      rw_value_set_member (record, field, value);
    }

  if (!self->resolving)
    {
      g_ptr_array_add (g_ptr_array_index (self->names, kind->index),
                       g_strdup (rw_value_get_text (record, "name")));
      return;
    }

  if (text->len > 0)
    g_string_append_c (text, '\n');
  rw_gn_plain_append_record (text, kind, record, NULL, "\n");
}

static gboolean
take_kind (Unpacker *self, RwGnCursor chunks, const RwKind *kind, RwFileSet *files, GError **error)
{
  g_autoptr (GPtrArray) fields = list_fields (kind);
  g_autoptr (GString) text = g_string_new (NULL);
  guint count;

  self->cursor = rw_gn_form_find (chunks, chunk_ids[kind->index]);
  self->room = RW_MAX_TEXT_BYTES;
  count = rw_gn_take_number (&self->cursor, 4);
  if (count > RW_MAX_ENTITIES)
    return rw_fail (error, RW_ERROR_LIMIT, _ ("%s: the mod has more than the limit of %d entities"),
                    kind->file, RW_MAX_ENTITIES);

  for (guint i = 0; i < count && !self->cursor.failed; i++)
    take_record (self, kind, fields, text);
  if (self->room < 0)
    return rw_fail (error, RW_ERROR_LIMIT, _ ("“%s” is larger than the limit of %u MiB"),
                    kind->file, (guint) (RW_MAX_TEXT_BYTES >> 20));
  if (self->cursor.failed || self->cursor.left > 0)
    return rw_gn_fail_chunk (chunk_ids[kind->index], error);

  if (self->resolving)
    rw_file_set_take_string (files, kind->file, g_steal_pointer (&text));
  return TRUE;
}

static gboolean
take_settings (RwGnCursor chunks, const RwField *fields, RwFileSet *files, GError **error)
{
  Unpacker self = { rw_gn_form_find (chunks, "SETS") };
  g_autoptr (RwValue) settings = rw_value_new_container (fields);
  g_autofree char *order = rw_gn_take_text (&self.cursor);

  rw_value_set_member (settings, rw_field_find (fields, "order"), rw_value_new_text (order, -1));
  for (gsize i = 0; i < G_N_ELEMENTS (limit_ids); i++)
    {
      const RwField *field = rw_field_find (fields, limit_ids[i]);

      rw_value_set_member (settings, field, take_value (&self, field));
    }

  if (self.cursor.failed || !rw_value_validate (settings, fields, NULL))
    return rw_gn_fail_chunk ("SETS", error);

  return rw_gn_add_settings (files, settings, error);
}

gboolean
rw_gn_unpack_rules (GBytes *bytes, RwFileSet *files, GError **error)
{
  const RwSchema *schema = rw_game_get_schema (&rw_game_great_nations);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  Unpacker self = { .names = names };
  RwGnCursor chunks;

  if (!rw_gn_form_open (bytes, RW_GN_RULES_FORM, &chunks, error))
    return FALSE;

  for (guint i = 0; i < schema->n_kinds; i++)
    g_ptr_array_add (names, g_ptr_array_new_with_free_func (g_free));

  for (guint pass = 0; pass < 2; pass++)
    {
      self.resolving = pass > 0;
      for (guint i = 0; i < schema->n_kinds; i++)
        if (!take_kind (&self, chunks, &schema->kinds[i], files, error))
          return FALSE;
    }

  return take_settings (chunks, schema->settings, files, error);
}

gboolean
rw_gn_add_settings (RwFileSet *files, const RwValue *settings, GError **error)
{
  /* An empty mod writes the file, so that its layout is known in only one place. */
  g_autoptr (RwFileSet) nothing = rw_file_set_new ();
  g_autoptr (RwFolder) folder = rw_folder_new_for_files (nothing, "");
  g_autoptr (RwMod) mod = rw_mod_load (&rw_game_great_nations, folder, NULL, error);
  g_autoptr (RwEdit) edit = mod != NULL ? rw_edit_new (mod, "") : NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (mod == NULL)
    return FALSE;

  for (guint i = 0; i < settings->n_children; i++)
    {
      const RwValue *value = settings->children[i];

      if (!rw_value_equal (value, value->field->default_value)
          && !rw_edit_set_setting (edit, value->field->id, value->text, error))
        return FALSE;
    }
  if (!rw_edit_commit (edit, error))
    return FALSE;

  bytes = rw_mod_read_file (mod, RW_SETTINGS_FILE, NULL);
  if (bytes != NULL)
    rw_file_set_add (files, RW_SETTINGS_FILE, bytes);
  return TRUE;
}
