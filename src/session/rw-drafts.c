/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session/rw-drafts.h"

G_DEFINE_INTERFACE (RwDraftOwner, rw_draft_owner, G_TYPE_OBJECT)

static void
rw_draft_owner_default_init (RwDraftOwnerInterface *iface)
{
}

struct _RwDrafts
{
  GObject parent_instance;

  /* Weak references, oldest first. */
  GPtrArray *owners;
};

G_DEFINE_FINAL_TYPE (RwDrafts, rw_drafts, G_TYPE_OBJECT)

static guint changed_signal;

static void
forget_owner (gpointer data, GObject *owner)
{
  RwDrafts *self = data;

  g_ptr_array_remove (self->owners, owner);
  g_signal_emit (self, changed_signal, 0);
}

static void
rw_drafts_finalize (GObject *object)
{
  RwDrafts *self = RW_DRAFTS (object);

  for (guint i = 0; i < self->owners->len; i++)
    g_object_weak_unref (g_ptr_array_index (self->owners, i), forget_owner, self);
  g_ptr_array_unref (self->owners);

  G_OBJECT_CLASS (rw_drafts_parent_class)->finalize (object);
}

static void
rw_drafts_class_init (RwDraftsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_drafts_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
rw_drafts_init (RwDrafts *self)
{
  self->owners = g_ptr_array_new ();
}

RwDrafts *
rw_drafts_new (void)
{
  return g_object_new (RW_TYPE_DRAFTS, NULL);
}

void
rw_drafts_add (RwDrafts *self, RwDraftOwner *owner)
{
  if (!g_ptr_array_find (self->owners, owner, NULL))
    {
      g_ptr_array_add (self->owners, owner);
      g_object_weak_ref (G_OBJECT (owner), forget_owner, self);
    }
  g_signal_emit (self, changed_signal, 0);
}

void
rw_drafts_remove (RwDrafts *self, RwDraftOwner *owner)
{
  if (!g_ptr_array_find (self->owners, owner, NULL))
    return;

  g_object_weak_unref (G_OBJECT (owner), forget_owner, self);
  forget_owner (self, G_OBJECT (owner));
}

gboolean
rw_drafts_is_empty (RwDrafts *self)
{
  return self->owners->len == 0;
}

void
rw_drafts_store (RwDrafts *self, RwUnsaved *unsaved)
{
  for (guint i = 0; i < self->owners->len; i++)
    {
      RwDraftOwner *owner = g_ptr_array_index (self->owners, i);

      RW_DRAFT_OWNER_GET_IFACE (owner)->store (owner, unsaved);
    }
}

gboolean
rw_drafts_reveal (RwDrafts *self)
{
  if (rw_drafts_is_empty (self))
    return FALSE;

  RwDraftOwner *owner = g_ptr_array_index (self->owners, 0);
  RW_DRAFT_OWNER_GET_IFACE (owner)->reveal (owner);
  return TRUE;
}
