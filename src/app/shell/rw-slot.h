/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/rw-disk.h"
#include "model/rw-recovery.h"

/**
 * RwSlot:
 * @recovery: (nullable): what an abandoned file holds
 *
 * A recovery file in the user's state folder, with its lock held. The lock tells the files of
 * running windows from those that a crash left behind.
 */
typedef struct
{
  char *path;
  RwLock *lock;
  RwRecovery *recovery;
} RwSlot;

/* (nullable): a place for a new file. */
RwSlot *rw_slot_new (void);
/* (nullable): the latest abandoned edits to @mod or, for NULL, to any mod that can still be opened.
 * A file that this version cannot read is left where it is. */
RwSlot *rw_slot_find_abandoned (RwMod *mod);
/* Releases the lock, and leaves the file. */
void rw_slot_free (RwSlot *self);
/* The same, but deletes the file. */
void rw_slot_delete (RwSlot *self);
