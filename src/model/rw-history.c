/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Steps, transactions, and undo. */

#include "model/rw-model-private.h"

static void
splice_clear (gpointer data)
{
  RwSplice *splice = data;

  g_bytes_unref (splice->old_text);
  g_bytes_unref (splice->new_text);
}

RwStep *
rw_step_new (RwDocument *document)
{
  RwStep *step = g_new0 (RwStep, 1);

  step->document = document;
  step->splices = g_array_new (FALSE, FALSE, sizeof (RwSplice));
  g_array_set_clear_func (step->splices, splice_clear);
  step->before = step->after =
      (RwFileState){ rw_document_exists (document), rw_document_get_encoding (document) };
  return step;
}

void
rw_step_free (gpointer step)
{
  g_array_unref (((RwStep *) step)->splices);
  g_free (step);
}

/* Builds what replaces the stretch from the first splice to the last, so that the rest of the text
 * moves only once. Returns where that stretch ends. */
static gsize
join_splices (RwStep *step, gboolean forward, GString *joined)
{
  const char *text = rw_document_get_text (step->document);
  gsize end = g_array_index (step->splices, RwSplice, 0).offset;
  gssize shift = 0;

  for (guint i = 0; i < step->splices->len; i++)
    {
      const RwSplice *splice = &g_array_index (step->splices, RwSplice, i);
      GBytes *going = forward ? splice->old_text : splice->new_text;
      GBytes *coming = forward ? splice->new_text : splice->old_text;
      gsize offset = splice->offset + (forward ? 0 : shift);

      g_string_append_len (joined, text + end, offset - end);
      if (g_bytes_get_size (coming) > 0)
        g_string_append_len (joined, g_bytes_get_data (coming, NULL), g_bytes_get_size (coming));
      end = offset + g_bytes_get_size (going);
      shift += (gssize) g_bytes_get_size (splice->new_text)
               - (gssize) g_bytes_get_size (splice->old_text);
    }
  return end;
}

/* The settings may state the character set of the texts within a binary file. */
static void
forget_settings (RwMod *mod)
{
  g_clear_pointer (&mod->settings, rw_settings_free);
  for (guint i = 0; i < mod->sources->len; i++)
    {
      RwSource *source = g_ptr_array_index (mod->sources, i);

      if (rw_document_get_encoding (source->document) == RW_ENCODING_BINARY)
        rw_source_read (mod, source, 0, rw_document_get_length (source->document), 0);
    }
}

/* An edit may touch thousands of rule files, so those are not searched for. */
static void
mark_dirty (RwMod *mod, RwDocument *document, RwSource *source)
{
  GPtrArray *dirty = mod->dirty_documents;

  if (source == NULL
          ? g_ptr_array_find (dirty, document, NULL)
          : source->dirty_index < dirty->len && dirty->pdata[source->dirty_index] == document)
    return;

  if (source != NULL)
    source->dirty_index = dirty->len;
  g_ptr_array_add (dirty, document);
}

void
rw_step_apply (RwStep *step, RwMod *mod, gboolean forward)
{
  RwDocument *document = step->document;
  RwSource *source = rw_mod_find_source (mod, document);
  RwFileState state = forward ? step->after : step->before;
  gsize old_length = rw_document_get_length (document), start = 0, end = old_length;

  if (step->splices->len > 0)
    {
      g_autoptr (GString) joined = g_string_new (NULL);

      start = g_array_index (step->splices, RwSplice, 0).offset;
      end = join_splices (step, forward, joined);
      rw_document_splice (document, start, end - start, joined->str, joined->len);
    }
  if (state.exists != rw_document_exists (document)
      || state.encoding != rw_document_get_encoding (document))
    {
      rw_document_set_state (document, state.exists, state.encoding);
      start = 0;
      end = old_length;
    }

  if (document == mod->settings_document)
    forget_settings (mod);
  mark_dirty (mod, document, source);
  rw_mod_bump_revision (mod);
  if (source != NULL)
    rw_source_read (mod, source, start, end,
                    (gssize) rw_document_get_length (document) - (gssize) old_length);
}

RwTransaction *
rw_transaction_new (const char *label)
{
  RwTransaction *self = g_new0 (RwTransaction, 1);

  self->label = g_strdup (label);
  self->steps = g_ptr_array_new_with_free_func (rw_step_free);
  return self;
}

void
rw_transaction_free (gpointer transaction)
{
  RwTransaction *self = transaction;

  g_ptr_array_unref (self->steps);
  g_clear_pointer (&self->numbering, g_bytes_unref);
  g_free (self->merge_key);
  g_free (self->label);
  g_free (self);
}

void
rw_transaction_revert (RwTransaction *self, RwMod *mod)
{
  for (guint i = self->steps->len; i-- > 0;)
    rw_step_apply (g_ptr_array_index (self->steps, i), mod, FALSE);
}

void
rw_mod_record (RwMod *self, RwTransaction *transaction)
{
  RwTransaction *last = self->n_done > 0 && self->n_done == self->history->len
                            ? g_ptr_array_index (self->history, self->n_done - 1)
                            : NULL;

  if (last != NULL && last->merge_key != NULL
      && g_strcmp0 (last->merge_key, transaction->merge_key) == 0)
    {
      g_ptr_array_extend_and_steal (last->steps, g_steal_pointer (&transaction->steps));
      transaction->steps = g_ptr_array_new ();
      g_clear_pointer (&last->numbering, g_bytes_unref);
      last->numbering = g_steal_pointer (&transaction->numbering);
      rw_transaction_free (transaction);
      return;
    }
  g_ptr_array_set_size (self->history, (int) self->n_done);
  g_ptr_array_add (self->history, transaction);
  self->n_done++;
}

const char *
rw_mod_get_undo_label (RwMod *self)
{
  return self->n_done > 0
             ? ((RwTransaction *) g_ptr_array_index (self->history, self->n_done - 1))->label
             : NULL;
}

const char *
rw_mod_get_redo_label (RwMod *self)
{
  return self->n_done < self->history->len
             ? ((RwTransaction *) g_ptr_array_index (self->history, self->n_done))->label
             : NULL;
}

void
rw_mod_undo (RwMod *self)
{
  g_return_if_fail (self->edit == NULL && self->n_done > 0);

  rw_transaction_revert (g_ptr_array_index (self->history, --self->n_done), self);
  rw_mod_emit_changes (self);
}

void
rw_mod_redo (RwMod *self)
{
  g_return_if_fail (self->edit == NULL && self->n_done < self->history->len);

  RwTransaction *transaction = g_ptr_array_index (self->history, self->n_done++);
  for (guint i = 0; i < transaction->steps->len; i++)
    rw_step_apply (g_ptr_array_index (transaction->steps, i), self, TRUE);
  rw_mod_emit_changes (self);
}
