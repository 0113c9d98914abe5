/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Applying the splices of an undo step to the documents, forwards or backwards. */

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

/* Builds the text that replaces everything from the first splice to the last, so that the rest of
 * the document moves only once. Returns the end of the range that it replaces. */
static gsize
join_splices (RwStep *step, gboolean forward, GString *joined)
{
  const char *text = rw_document_get_text (step->document);
  gsize end = g_array_index (step->splices, RwSplice, 0).offset;
  gssize shift = 0;

  for (guint i = 0; i < step->splices->len; i++)
    {
      const RwSplice *splice = &g_array_index (step->splices, RwSplice, i);
      GBytes *removed = forward ? splice->old_text : splice->new_text;
      GBytes *inserted = forward ? splice->new_text : splice->old_text;
      gsize offset = splice->offset + (forward ? 0 : shift);

      g_string_append_len (joined, text + end, offset - end);
      if (g_bytes_get_size (inserted) > 0)
        g_string_append_len (joined, g_bytes_get_data (inserted, NULL),
                             g_bytes_get_size (inserted));
      end = offset + g_bytes_get_size (removed);
      shift += (gssize) g_bytes_get_size (splice->new_text)
               - (gssize) g_bytes_get_size (splice->old_text);
    }
  return end;
}

/* Binary rule files are read again, since the settings may state the character set of their texts.
 */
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

/* An edit may touch thousands of rule files, so each remembers its place in the list. */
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
  if (self->observer != NULL)
    self->destroy_observer_data (self->observer_data);
  g_free (self->merge_key);
  g_free (self->label);
  g_free (self);
}

static void
tell_observer (RwTransaction *self, gboolean forward)
{
  if (self->observer != NULL)
    self->observer (self->observer_data, forward);
}

void
rw_transaction_revert (RwTransaction *self, RwMod *mod)
{
  for (guint i = self->steps->len; i-- > 0;)
    rw_step_apply (g_ptr_array_index (self->steps, i), mod, FALSE);
  tell_observer (self, FALSE);
}

void
rw_transaction_apply (RwTransaction *self, RwMod *mod)
{
  for (guint i = 0; i < self->steps->len; i++)
    rw_step_apply (g_ptr_array_index (self->steps, i), mod, TRUE);
  tell_observer (self, TRUE);
}
