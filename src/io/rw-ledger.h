/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/rw-contents.h"

/**
 * RwLedger:
 *
 * The record of the files that Rulewright has written into one folder as output. It is kept in the
 * user's state folder, so that no release carries it and no downloaded file can forge it. If it is
 * lost, those files merely count as somebody else's.
 */
typedef struct _RwLedger RwLedger;

/**
 * RwLedgerEntry:
 * @batch: the same for all files that were written together
 * @kind: the kind of output, such as "export"
 * @source: the mod that was exported, or ""
 * @variant: the target that it was exported for, or ""
 */
typedef struct
{
  char *path;
  RwDigest digest;
  gint64 batch;
  char *kind;
  char *source;
  char *variant;
} RwLedgerEntry;

/* (transfer full): the record for @folder, which is empty if there is none. */
RwLedger *rw_ledger_load (const char *folder);
void rw_ledger_free (RwLedger *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwLedger, rw_ledger_free)

/* (nullable) */
const RwLedgerEntry *rw_ledger_lookup (RwLedger *self, const char *path);
/* (transfer container) (element-type RwLedgerEntry): sorted by path. */
GPtrArray *rw_ledger_list (RwLedger *self);
/* Whether the entry's file is still as it was written. */
gboolean rw_ledger_is_intact (RwLedger *self, const RwLedgerEntry *entry);
/* Copies @entry. */
void rw_ledger_set (RwLedger *self, const RwLedgerEntry *entry);
void rw_ledger_remove (RwLedger *self, const char *path);
/* Stores the changes, if it can. */
void rw_ledger_save (RwLedger *self);
