/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rw-history-private.h"

struct _RwHistory
{
  GObject parent_instance;

  GPtrArray *transactions;
  /* The transactions from this one on have been undone. */
  guint n_done;
  gboolean moved;
};

G_DEFINE_FINAL_TYPE (RwHistory, rw_history, G_TYPE_OBJECT)

enum
{
  PROP_UNDO_LABEL = 1,
  PROP_REDO_LABEL,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
rw_history_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RwHistory *self = RW_HISTORY (object);

  g_value_set_string (value, id == PROP_UNDO_LABEL ? rw_history_get_undo_label (self)
                                                   : rw_history_get_redo_label (self));
}

static void
rw_history_finalize (GObject *object)
{
  g_ptr_array_unref (RW_HISTORY (object)->transactions);

  G_OBJECT_CLASS (rw_history_parent_class)->finalize (object);
}

static void
rw_history_class_init (RwHistoryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = rw_history_get_property;
  object_class->finalize = rw_history_finalize;

  properties[PROP_UNDO_LABEL] =
      g_param_spec_string ("undo-label", NULL, NULL, NULL, RW_PARAM_READABLE);
  properties[PROP_REDO_LABEL] =
      g_param_spec_string ("redo-label", NULL, NULL, NULL, RW_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
rw_history_init (RwHistory *self)
{
  self->transactions = g_ptr_array_new_with_free_func (rw_transaction_free);
}

RwHistory *
rw_history_new (void)
{
  return g_object_new (RW_TYPE_HISTORY, NULL);
}

RwTransaction *
rw_history_get_last (RwHistory *self)
{
  return self->n_done > 0 ? g_ptr_array_index (self->transactions, self->n_done - 1) : NULL;
}

static RwTransaction *
get_next (RwHistory *self)
{
  return self->n_done < self->transactions->len
             ? g_ptr_array_index (self->transactions, self->n_done)
             : NULL;
}

const char *
rw_history_get_undo_label (RwHistory *self)
{
  RwTransaction *last = rw_history_get_last (self);

  return last != NULL ? last->label : NULL;
}

const char *
rw_history_get_redo_label (RwHistory *self)
{
  RwTransaction *next = get_next (self);

  return next != NULL ? next->label : NULL;
}

void
rw_history_push (RwHistory *self, RwTransaction *transaction)
{
  RwTransaction *last = rw_history_get_last (self);

  if (last != NULL && get_next (self) == NULL && last->merge_key != NULL
      && g_strcmp0 (last->merge_key, transaction->merge_key) == 0)
    {
      g_ptr_array_extend_and_steal (last->steps, g_steal_pointer (&transaction->steps));
      transaction->steps = g_ptr_array_new ();
      g_clear_pointer (&last->numbering, g_bytes_unref);
      last->numbering = g_steal_pointer (&transaction->numbering);
      rw_transaction_free (transaction);
      return;
    }
  g_ptr_array_set_size (self->transactions, (int) self->n_done);
  g_ptr_array_add (self->transactions, transaction);
  rw_history_step_forward (self);
}

void
rw_history_stop_merging (RwHistory *self)
{
  RwTransaction *last = rw_history_get_last (self);

  if (last != NULL)
    g_clear_pointer (&last->merge_key, g_free);
}

RwTransaction *
rw_history_step_back (RwHistory *self)
{
  self->moved = TRUE;
  return g_ptr_array_index (self->transactions, --self->n_done);
}

RwTransaction *
rw_history_step_forward (RwHistory *self)
{
  self->moved = TRUE;
  return g_ptr_array_index (self->transactions, self->n_done++);
}

void
rw_history_emit_changes (RwHistory *self)
{
  if (!self->moved)
    return;

  self->moved = FALSE;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_UNDO_LABEL]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_REDO_LABEL]);
}
