/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/rw-disk.h"
#include "model/rw-recovery.h"

/**
 * RwRecoveryFile:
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
} RwRecoveryFile;

/* (nullable): a place for a new file. */
RwRecoveryFile *rw_recovery_file_new (void);
/* (nullable): the latest abandoned edits to @mod or, for NULL, to any mod that can still be opened.
 * A file that this version cannot read is left where it is. */
RwRecoveryFile *rw_recovery_file_find_abandoned (RwMod *mod);
/* Releases the lock, and leaves the file. */
void rw_recovery_file_free (RwRecoveryFile *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwRecoveryFile, rw_recovery_file_free)
/* The same, but deletes the file. */
void rw_recovery_file_delete (RwRecoveryFile *self);
