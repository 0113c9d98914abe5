/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-game.h"

/* A recovery file holds a mod's unsaved edits, so that they outlive a crash. It is a GVariant in
 * little-endian order; docs/formats.md has its layout. */
#define RW_RECOVERY_VERSION 1

/**
 * RwRecovery:
 * @path: (nullable): the mod's directory, or the file in it that was opened
 * @originals: all files of a mod that has no directory
 * @changes: the files that a save would have written or deleted
 */
typedef struct
{
  char *game;
  char *name;
  char *path;
  RwFileSet *originals;
  RwFileSet *changes;
  /*< private >*/
  GHashTable *digests;
} RwRecovery;

/* (transfer full) */
GBytes *rw_recovery_write (RwMod *mod, GError **error);
RwRecovery *rw_recovery_read (GBytes *bytes, GError **error);
void rw_recovery_free (RwRecovery *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwRecovery, rw_recovery_free)

/* Whether the edits were made to the mod in the directory that @mod has. */
gboolean rw_recovery_belongs_to (const RwRecovery *self, RwMod *mod);
/* (nullable): a file that has changed on disk since the edits were made to it. */
const char *rw_recovery_find_outdated (const RwRecovery *self, RwMod *mod);
