/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An edit's batches of splices: collecting, verifying and applying them. */

#include "io/rw-disk.h"
#include "model/rw-model-private.h"
#include "model/rw-value-text.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include <glib/gi18n.h>
#include <string.h>

/* In a file that keeps its length, changes this far apart are stored apart. */
#define SPLICE_GAP 64

static void
expected_value_clear (gpointer data)
{
  RwExpectedValue *expected = data;

  g_object_unref (expected->entity);
  rw_value_free (expected->value);
}

RwEdit *
rw_edit_new (RwMod *mod, const char *label)
{
  RwEdit *self = g_new0 (RwEdit, 1);

  g_warn_if_fail (mod->edit == NULL);

  mod->edit = self;
  mod->batch++;
  self->mod = g_object_ref (mod);
  self->transaction = rw_transaction_new (label);
  self->pending = g_ptr_array_new_with_free_func (rw_step_free);
  self->expected_values = g_array_new (FALSE, FALSE, sizeof (RwExpectedValue));
  g_array_set_clear_func (self->expected_values, expected_value_clear);
  self->notes = g_ptr_array_new_with_free_func (rw_edit_note_free);
  self->noted_files = g_hash_table_new (g_str_hash, g_str_equal);
  self->given_files = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  if (rw_mod_get_numbering (mod) != NULL)
    self->transaction->numbering = g_bytes_ref (rw_mod_get_numbering (mod));
  return self;
}

void
rw_edit_free (RwEdit *self)
{
  if (self->transaction != NULL)
    {
      self->mod->edit = NULL;
      rw_transaction_revert (self->transaction, self->mod);
      if (self->transaction->steps->len > 0)
        rw_mod_emit_changes (self->mod);
      rw_transaction_free (self->transaction);
    }
  g_ptr_array_unref (self->pending);
  g_array_unref (self->expected_values);
  g_hash_table_unref (self->noted_files);
  g_hash_table_unref (self->given_files);
  g_ptr_array_unref (self->notes);
  g_clear_pointer (&self->numbering, g_bytes_unref);
  g_object_unref (self->mod);
  g_free (self);
}

RwMod *
rw_edit_get_mod (RwEdit *self)
{
  return self->mod;
}

void
rw_edit_set_merge_key (RwEdit *self, const char *key)
{
  g_free (self->transaction->merge_key);
  self->transaction->merge_key = g_strdup (key);
}

void
rw_edit_set_observer (RwEdit *self, void (*observer) (gpointer data, gboolean forward),
                      gpointer data, GDestroyNotify destroy)
{
  self->transaction->observer = observer;
  self->transaction->observer_data = data;
  self->transaction->destroy_observer_data = destroy;
}

RwStep *
rw_edit_get_step (RwEdit *self, RwDocument *document)
{
  RwSource *source = rw_mod_find_source (self->mod, document);
  guint first = source != NULL ? source->step_index : 0;
  guint end = source != NULL ? MIN (first + 1, self->pending->len) : self->pending->len;

  for (guint i = first; i < end; i++)
    if (((RwStep *) g_ptr_array_index (self->pending, i))->document == document)
      return g_ptr_array_index (self->pending, i);

  if (source != NULL)
    source->step_index = self->pending->len;
  g_ptr_array_add (self->pending, rw_step_new (document));
  return g_ptr_array_index (self->pending, self->pending->len - 1);
}

void
rw_edit_splice (RwEdit *self, RwDocument *document, gsize offset, gsize length, const char *text,
                gssize text_length)
{
  const char *old = rw_document_get_text (document) + offset;
  gsize size = text_length < 0 ? strlen (text) : (gsize) text_length;

  g_return_if_fail (offset + length <= rw_document_get_length (document));

  if (size == length && (size == 0 || memcmp (old, text, size) == 0))
    return;

  RwStep *step = rw_edit_get_step (self, document);
  RwSplice splice = { offset, g_bytes_new (old, length), g_bytes_new (text, size) };

  g_array_append_val (step->splices, splice);
  self->n_splices++;
  step->after.exists = TRUE;
}

static gboolean
is_continuation (const char *text, gsize at, gsize length)
{
  return at < length && (text[at] & 0xc0) == 0x80;
}

/* A stroke on a map changes cells that lie far apart in the file. */
static void
splice_runs (RwEdit *self, RwDocument *document, const char *text, gsize start, gsize end)
{
  const char *old = rw_document_get_text (document);

  while (start < end)
    {
      gsize last = start;

      for (gsize at = start; at < end && at - last < SPLICE_GAP; at++)
        if (old[at] != text[at])
          last = at;
      rw_edit_splice (self, document, start, last + 1 - start, text + start, last + 1 - start);
      for (start = last + 1; start < end && old[start] == text[start];)
        start++;
    }
}

void
rw_edit_replace (RwEdit *self, RwDocument *document, const char *text, gsize length)
{
  const char *old = rw_document_get_text (document);
  gboolean binary = rw_document_get_encoding (document) == RW_ENCODING_BINARY;
  gsize old_length = rw_document_get_length (document), head = 0, tail = 0;

  while (head < MIN (length, old_length) && old[head] == text[head])
    head++;
  while (!binary && head > 0 && is_continuation (old, head, old_length))
    head--;
  while (head + tail < MIN (length, old_length)
         && old[old_length - 1 - tail] == text[length - 1 - tail])
    tail++;
  while (!binary && tail > 0 && is_continuation (old, old_length - tail, old_length))
    tail--;

  if (rw_mod_find_source (self->mod, document) != NULL)
    self->textual = TRUE;
  if (binary && length == old_length)
    splice_runs (self, document, text, head, length - tail);
  else
    rw_edit_splice (self, document, head, old_length - head - tail, text + head,
                    length - head - tail);
  if (!rw_document_exists (document))
    rw_edit_get_step (self, document)->after.exists = TRUE;
}

gboolean
rw_edit_write_file (RwEdit *self, const char *path, GBytes *bytes, GError **error)
{
  RwDocument *document =
      rw_edit_flush (self, error) ? rw_mod_open_document (self->mod, path, TRUE, error) : NULL;

  if (document == NULL)
    return FALSE;

  const RwEncoding *encoding = rw_document_get_encoding (document);
  if (encoding != RW_ENCODING_BINARY && bytes != NULL)
    encoding = rw_mod_choose_encoding (self->mod, path, bytes,
                                       rw_mod_find_source (self->mod, document) != NULL);

  g_autoptr (GString) text =
      bytes != NULL ? rw_encoding_decode (encoding, bytes) : g_string_new (NULL);
  rw_edit_replace (self, document, text->str, text->len);
  rw_edit_get_step (self, document)->after = (RwFileState){ bytes != NULL, encoding };
  rw_edit_get_step (self, document)->from_bytes = TRUE;
  return rw_edit_flush (self, error);
}

gboolean
rw_edit_write_files (RwEdit *self, RwFileSet *files, GError **error)
{
  for (guint i = 0; i < rw_file_set_get_size (files); i++)
    g_hash_table_add (self->given_files, g_strdup (rw_file_set_get_path (files, i)));
  for (guint i = 0; i < rw_file_set_get_size (files); i++)
    if (!rw_edit_write_file (self, rw_file_set_get_path (files, i),
                             rw_file_set_get_bytes (files, i), error))
      return FALSE;
  return TRUE;
}

static int
compare_splices (gconstpointer a, gconstpointer b)
{
  const RwSplice *x = a, *y = b;

  if (x->offset != y->offset)
    return x->offset < y->offset ? -1 : 1;
  return (g_bytes_get_size (x->old_text) > 0) - (g_bytes_get_size (y->old_text) > 0);
}

static gboolean
verify_splices (RwStep *step, GError **error)
{
  g_autofree char *shown = g_filename_display_name (rw_document_get_path (step->document));
  gsize end = 0;

  g_array_sort (step->splices, compare_splices);
  for (guint i = 0; i < step->splices->len; i++)
    {
      const RwSplice *splice = &g_array_index (step->splices, RwSplice, i);
      gsize size;
      const char *text = g_bytes_get_data (splice->new_text, &size);

      if (splice->offset < end)
        return rw_fail (error, RW_ERROR_REFUSED, _ ("%s: two changes touch the same text."), shown);
      if (size > 0 && step->after.encoding != RW_ENCODING_BINARY
          && !g_utf8_validate_len (text, size, NULL))
        return rw_fail (error, RW_ERROR_INVALID, _ ("The value is not UTF-8 text."));
      end = splice->offset + g_bytes_get_size (splice->old_text);
    }
  return TRUE;
}

/* A reload or a paste can bring in as much as a file can. */
static gboolean
verify_growth (RwMod *mod, RwStep *step, GError **error)
{
  if (mod->game->syntax.value_separators == NULL
      || rw_mod_find_source (mod, step->document) == NULL)
    return TRUE;

  for (guint i = 0; i < step->splices->len; i++)
    if (!rw_check_value_count (g_array_index (step->splices, RwSplice, i).new_text,
                               mod->game->syntax.value_separators, error))
      return FALSE;
  return TRUE;
}

static gboolean
verify_size (RwDocument *document, GError **error)
{
  return rw_document_get_encoding (document) == RW_ENCODING_BINARY
         || rw_check_file_size (rw_document_get_path (document), rw_document_get_length (document),
                                RW_MAX_TEXT_BYTES, error);
}

/* Formats without a way to leave a value out write it as empty, and the other way round. */
static gboolean
is_as_good_as_absent (const RwValue *value, const RwField *field)
{
  return value == NULL || (value->n_children == 0 && *value->text == '\0')
         || rw_value_equal (value, field->default_value);
}

gboolean
rw_value_reads_back (const RwValue *wanted, const RwValue *got, const RwField *field)
{
  if (wanted == NULL || got == NULL)
    return is_as_good_as_absent (wanted, field) && is_as_good_as_absent (got, field);
  if (wanted->type == RW_VALUE_INVALID)
    return TRUE;
  if (wanted->type != got->type || !rw_value_is_container (wanted))
    return rw_value_equal (wanted, got);
  if (wanted->type != RW_VALUE_RECORD && wanted->n_children != got->n_children)
    return FALSE;

  for (guint i = 0; i < wanted->n_children; i++)
    {
      const RwValue *child = wanted->children[i];

      if (!rw_value_reads_back (
              child, child->key != NULL ? rw_value_get (got, child->key) : got->children[i],
              child->field))
        return FALSE;
    }
  return TRUE;
}

static gboolean
verify_expected (const RwExpectedValue *expected, GError **error)
{
  const RwValue *got = rw_value_get (expected->entity->record, expected->field->id);

  if (expected->entity->mod != NULL && rw_value_reads_back (expected->value, got, expected->field))
    return TRUE;

  g_autofree char *text =
      expected->value != NULL ? rw_value_to_text (expected->value) : g_strdup ("");
  return rw_fail (error, RW_ERROR_REFUSED,
                  _ ("%s: the file cannot hold “%s” here; it would read back as something else."),
                  expected->field->label, text);
}

static gboolean
apply_batch (RwEdit *self, GError **error)
{
  for (guint i = 0; i < self->pending->len; i++)
    if (!verify_splices (g_ptr_array_index (self->pending, i), error)
        || !verify_growth (self->mod, g_ptr_array_index (self->pending, i), error))
      return FALSE;

  while (self->pending->len > 0)
    {
      RwStep *step = g_ptr_array_steal_index (self->pending, 0);

      if (step->splices->len == 0 && step->before.exists == step->after.exists
          && step->before.encoding == step->after.encoding)
        {
          rw_step_free (step);
          continue;
        }
      rw_edit_remember_numbering (self, step->document);
      g_ptr_array_add (self->transaction->steps, step);
      rw_step_apply (step, self->mod, TRUE);
      if (!verify_size (step->document, error) || !rw_step_verify_encoding (step, self->mod, error))
        return FALSE;
    }

  if (self->mod->n_entities > RW_MAX_ENTITIES)
    return rw_fail (error, RW_ERROR_LIMIT, _ ("A mod may have at most %d entities."),
                    RW_MAX_ENTITIES);

  rw_mod_update_external_fields (self->mod);
  for (guint i = 0; i < self->expected_values->len; i++)
    if (!verify_expected (&g_array_index (self->expected_values, RwExpectedValue, i), error))
      return FALSE;
  return TRUE;
}

gboolean
rw_edit_flush (RwEdit *self, GError **error)
{
  if (self->pending->len > 0)
    g_ptr_array_set_size (self->mod->added, 0);

  gboolean ok = apply_batch (self, error);

  g_ptr_array_set_size (self->pending, 0);
  g_array_set_size (self->expected_values, 0);
  self->mod->batch++;
  return ok;
}

gboolean
rw_edit_commit (RwEdit *self, GError **error)
{
  g_return_val_if_fail (self->transaction != NULL, FALSE);

  if (!rw_edit_flush (self, error) || !rw_edit_renumber_maps (self, error))
    return FALSE;
  if (g_ptr_array_find (self->mod->dirty_documents, self->mod->settings_document, NULL)
      && !rw_edit_follow_encodings (self, error))
    return FALSE;

  self->mod->edit = NULL;
  if (self->transaction->steps->len == 0)
    {
      g_clear_pointer (&self->transaction, rw_transaction_free);
      return TRUE;
    }

  rw_history_push (self->mod->history, g_steal_pointer (&self->transaction));
  rw_mod_emit_changes (self->mod);
  return TRUE;
}

gboolean
rw_edit_ensure_editable (RwEdit *self, RwEntity *entity, GError **error)
{
  g_autoptr (RwEntity) alive = g_object_ref (entity);

  if (entity->batch == self->mod->batch && !rw_edit_flush (self, error))
    return FALSE;
  if (entity->mod == self->mod)
    return TRUE;

  g_autofree char *title = rw_entity_dup_title (alive);
  if (entity->mod == NULL)
    return rw_fail (error, RW_ERROR_REFUSED, _ ("“%s” has been deleted."), title);
  if (rw_mod_get_game (self->mod)->bases.forbids_overrides)
    return rw_fail (error, RW_ERROR_REFUSED, _ ("“%s” is built into %s and cannot be changed."),
                    title, rw_mod_get_name (entity->mod));
  return rw_fail (error, RW_ERROR_REFUSED,
                  _ ("“%s” belongs to %s, which is read-only. Override it in this mod first."),
                  title, rw_mod_get_name (entity->mod));
}

gboolean
rw_edit_write_field (RwEdit *self, RwEntity *entity, const RwField *field, RwValue *value,
                     GError **error)
{
  g_autoptr (RwValue) owned = value;

  if (rw_value_equal (value, rw_value_get (entity->record, field->id)))
    return TRUE;
  if (self->mod->game->syntax.write_value == NULL)
    return rw_fail (error, RW_ERROR_REFUSED, _ ("This game’s entities cannot be changed."));
  if (value != NULL)
    value->field = field;
  if (field == entity->kind->external
          ? !self->mod->game->syntax.write_external (self, entity,
                                                     value != NULL ? value->text : NULL, error)
          : !self->mod->game->syntax.write_value (self, entity, field, value, error))
    return FALSE;

  RwExpectedValue expected = { g_object_ref (entity), field, g_steal_pointer (&owned) };
  g_array_append_val (self->expected_values, expected);
  entity->batch = self->mod->batch;
  return TRUE;
}
