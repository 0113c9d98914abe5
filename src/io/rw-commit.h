/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/rw-consent.h"
#include "io/rw-contents.h"
#include "io/rw-file-set.h"
#include "util/rw-progress.h"

/**
 * RwCommit:
 *
 * One write of any number of files into a folder, all or none. It does not ask what the files
 * replace: a save and an #RwOutput each have their own rule for that, which they apply between
 * beginning a commit and running it.
 */
typedef struct _RwCommit RwCommit;

/* (transfer full): creates @folder if need be, and waits for its lock, unless @is_locked says that
 * the caller holds that. Of @consent, only %RW_CONSENT_FOLLOW_LINKS counts. */
RwCommit *rw_commit_begin (const char *folder, RwConsent consent, gboolean is_locked,
                           GError **error);
/* Releases the lock. Unless it has run, it removes the folders that it created. */
void rw_commit_free (RwCommit *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwCommit, rw_commit_free)

/* Completes a write that was interrupted in the folder. A commit of several files must call this
 * first. One of a single file need not, and then leaves such a write alone. */
gboolean rw_commit_recover (RwCommit *self, GError **error);
/* Adds the file at the relative @path. @contents must stay valid until the commit has run, and
 * @digest (nullable) is set then. */
gboolean rw_commit_add (RwCommit *self, const char *path, RwContents contents, RwDigest *digest,
                        GError **error);
gboolean rw_commit_add_files (RwCommit *self, RwFileSet *files, GError **error);
/* Writes the files. After a failure or a cancellation the old files stand and no temporary one is
 * left, except with RW_ERROR_INCOMPLETE. */
gboolean rw_commit_run (RwCommit *self, RwProgress *progress, GError **error);
