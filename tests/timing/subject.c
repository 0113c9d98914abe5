/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "timing.h"

#include "model/rw-edit.h"
#include "model/rw-game.h"
#include "syntax/rw-dialect.h"
#include "syntax/rw-splice.h"

/* More than the rows of any real tree. */
#define ROWS_APART 20

/* How well @field takes any small number in every row, or 0 if it does not. A choice comes last,
 * since it may say what sort of thing an entity is. */
static int
rank_field (const RwKind *kind, const RwField *field)
{
  if (field == kind->key || field->tree == RW_TREE_ROW || field->tree == RW_TREE_COLUMN)
    return 0;
  if (field->type == RW_FIELD_INTEGER)
    return field->tree == RW_TREE_COST ? 3 : 2;
  return field->type == RW_FIELD_CHOICE && field->numeric;
}

/* (nullable) */
static const RwField *
find_number (RwEntity *entity)
{
  const RwKind *kind = rw_entity_get_kind (entity);
  const RwField *found = NULL;

  for (guint i = 0; i < kind->record->n_fields; i++)
    if (rank_field (kind, kind->record->fields[i]) > (found != NULL ? rank_field (kind, found) : 0))
      found = kind->record->fields[i];
  return found;
}

Subject
choose_subject (RwMod *mod)
{
  const RwSchema *schema = rw_mod_get_schema (mod);
  Subject subject = { 0 };
  guint most_entities = 0, most_uses = 0;

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    for (guint i = 0; i < rw_mod_count (mod, kind); i++)
      {
        RwEntity *entity = rw_mod_get_entity (mod, kind, i);
        g_autoptr (GPtrArray) uses = rw_mod_list_own_uses (mod, entity);

        if (rw_mod_count (mod, kind) > most_entities && find_number (entity) != NULL)
          {
            most_entities = rw_mod_count (mod, kind);
            subject.entity = entity;
            subject.field = find_number (entity);
          }
        if (uses->len > most_uses)
          {
            most_uses = uses->len;
            subject.most_used = entity;
          }
      }
  g_assert_nonnull (subject.entity);
  return subject;
}

/* Adding an entity reads its whole file again, so thousands are better copied as text. */
static void
copy_text (RwEdit *edit, RwEntity *entity, const RwDialect *dialect, int round)
{
  const RwKind *kind = rw_entity_get_kind (entity);
  RwDocument *document = rw_entity_get_document (entity);
  RwSpan span = rw_entity_get_span (entity, rw_entity_get_record (entity));
  const RwValue *name = kind->key != NULL ? rw_entity_get_value (entity, kind->key->id) : NULL;
  const char *text = rw_document_get_text (document);
  g_autoptr (GString) copy = g_string_new_len (text + span.start, span.end - span.start);

  if (name != NULL)
    {
      gsize end = rw_entity_get_span (entity, name).end;

      g_string_insert (copy, (gssize) (end - (text[end - 1] == '"') - span.start),
                       (char[]){ '_', (char) ('0' + round), '\0' });
    }
  g_string_prepend (g_string_prepend_c (copy, '\n'), dialect->separator);
  rw_edit_splice (edit, document, span.end, 0, copy->str, -1);
}

static void
add_copy (RwEdit *edit, RwEntity *entity, int round)
{
  const RwDialect *dialect = rw_mod_get_game (rw_edit_get_mod (edit))->syntax.dialect;
  g_autofree char *name = g_strdup_printf ("%s_%d", rw_entity_get_name (entity), round);

  if (dialect != NULL)
    copy_text (edit, entity, dialect, round);
  else
    g_assert_nonnull (rw_edit_add (edit, rw_entity_get_kind (entity), name, entity, NULL, NULL));
}

/* Each copy follows its original, and would share its place in the tree. */
static void
spread_rows (RwEdit *edit, const RwKind *kind, int factor)
{
  RwMod *mod = rw_edit_get_mod (edit);
  const RwField *row = rw_kind_find_role (kind, RW_TREE_ROW);

  for (guint i = 0; row != NULL && i < rw_mod_count (mod, kind); i++)
    {
      RwEntity *entity = rw_mod_get_entity (mod, kind, i);
      g_autoptr (RwValue) lower =
          rw_value_new_integer (rw_value_get_integer (rw_entity_get_record (entity), row->id)
                                + (gint64) (i % factor) * ROWS_APART);

      if (rw_entity_get_value (entity, row->id) != NULL)
        g_assert_true (rw_edit_set (edit, entity, row->id, lower, NULL));
    }
}

static gboolean
is_parent (const RwSchema *schema, const RwKind *parent)
{
  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    if (kind->parent == parent)
      return TRUE;
  return FALSE;
}

void
enlarge (RwMod *mod, int factor)
{
  const RwSchema *schema = rw_mod_get_schema (mod);
  g_autoptr (GPtrArray) originals = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Enlarge");

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    for (guint i = 0; !kind->single && !kind->on_map && !is_parent (schema, kind)
                      && i < rw_mod_count (mod, kind);
         i++)
      g_ptr_array_add (originals, g_object_ref (rw_mod_get_entity (mod, kind, i)));

  for (guint i = 0; i < originals->len; i++)
    for (int round = 1; round < factor; round++)
      add_copy (edit, originals->pdata[i], round);
  g_assert_true (rw_edit_flush (edit, NULL));
  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    spread_rows (edit, kind, factor);
  g_assert_true (rw_edit_commit (edit, NULL) && rw_mod_save (mod, FALSE, NULL));
}
