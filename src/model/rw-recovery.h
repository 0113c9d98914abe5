/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-game.h"

/* A recovery file holds a mod's unsaved edits, so that they outlive a crash. It is a GVariant in
 * little-endian order; docs/formats.md has its layout. */
#define RW_RECOVERY_VERSION 2

/* Text that was still being typed into the field at @path of an entity or, if @kind is empty, of
 * the mod's settings. */
typedef struct
{
  char *kind;
  char *handle;
  char *path;
  char *text;
} RwDraft;

/**
 * RwUnsaved:
 *
 * What a recovery file is to hold. Taking it copies no file, and any thread may then write it.
 */
typedef struct _RwUnsaved RwUnsaved;

RwUnsaved *rw_unsaved_new (RwMod *mod, GError **error);
void rw_unsaved_free (RwUnsaved *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwUnsaved, rw_unsaved_free)

/* These add what is still being typed: into a field, or as the whole text of a file. A field
 * without an @entity is one of the mod's settings. */
void rw_unsaved_add_draft (RwUnsaved *self, RwEntity *entity, const char *path, const char *text);
void rw_unsaved_set_text (RwUnsaved *self, RwDocument *document, const char *text);
gboolean rw_unsaved_is_empty (const RwUnsaved *self);
/* (transfer full): the recovery file. */
GBytes *rw_unsaved_write (const RwUnsaved *self);

/**
 * RwRecovery:
 * @path: (nullable): the mod's directory, or the file in it that was opened
 * @originals: all files of a mod that has no directory
 * @changes: the files that a save would have written or deleted
 * @drafts: (element-type RwDraft): these apply after @changes
 */
typedef struct
{
  char *game;
  char *name;
  char *path;
  RwFileSet *originals;
  RwFileSet *changes;
  GArray *drafts;
  /*< private >*/
  GHashTable *digests;
} RwRecovery;

RwRecovery *rw_recovery_read (GBytes *bytes, GError **error);
void rw_recovery_free (RwRecovery *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwRecovery, rw_recovery_free)

/* Whether the edits were made to the mod in the directory that @mod has. */
gboolean rw_recovery_belongs_to (const RwRecovery *self, RwMod *mod);
/* (nullable): a file that has changed on disk since the edits were made to it. */
const char *rw_recovery_find_outdated (const RwRecovery *self, RwMod *mod);
