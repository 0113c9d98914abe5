/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-document.h"
#include "model/rw-history.h"

typedef struct
{
  gsize offset;
  GBytes *old_text;
  GBytes *new_text;
} RwSplice;

typedef struct
{
  gboolean exists;
  const RwEncoding *encoding;
} RwFileState;

/* Splices of one document, in order and not overlapping, with offsets into the text before. */
typedef struct
{
  RwDocument *document;
  GArray *splices;
  RwFileState before;
  RwFileState after;
  /* The new text was decoded from a whole file, rather than edited. */
  gboolean from_bytes;
} RwStep;

/* One undo step. */
typedef struct
{
  char *label;
  char *merge_key;
  GPtrArray *steps;
  /* (nullable): how maps are numbered after it; see #RwMapNumbering. */
  GBytes *numbering;
  /* (nullable): see rw_edit_set_observer(). */
  void (*observer) (gpointer data, gboolean forward);
  gpointer observer_data;
  GDestroyNotify destroy_observer_data;
} RwTransaction;

/* rw-transaction.c */
RwStep *rw_step_new (RwDocument *document);
void rw_step_free (gpointer step);
void rw_step_apply (RwStep *step, RwMod *mod, gboolean forward);
RwTransaction *rw_transaction_new (const char *label);
void rw_transaction_free (gpointer transaction);
void rw_transaction_apply (RwTransaction *self, RwMod *mod);
void rw_transaction_revert (RwTransaction *self, RwMod *mod);

/* rw-history.c */
RwHistory *rw_history_new (void);
/* Takes @transaction, and merges it into the last one if they have the same merge key. */
void rw_history_push (RwHistory *self, RwTransaction *transaction);
/* Makes the next edit an undo step of its own, whatever its merge key. */
void rw_history_stop_merging (RwHistory *self);
/* (nullable): the transaction that would be undone. */
RwTransaction *rw_history_get_last (RwHistory *self);
/* These only move the position, and return the transaction to revert or to apply. */
RwTransaction *rw_history_step_back (RwHistory *self);
RwTransaction *rw_history_step_forward (RwHistory *self);
/* Notifies the properties if the position has moved. Call it once the mod is consistent again. */
void rw_history_emit_changes (RwHistory *self);
