/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/rw-contents.h"
#include "io/rw-folder.h"
#include "util/rw-progress.h"

/**
 * RwOutput:
 *
 * Files on their way into a folder that the user has named, and the rules for what they may
 * replace. Without %RW_CONSENT_REPLACE, that is only an earlier output of the same kind that nobody
 * has changed since. A file that has the right contents already is left as it is.
 */
typedef struct _RwOutput RwOutput;

/**
 * RwOutputKind:
 * @RW_OUTPUT_SOURCES: files to work on, as from `new` or Save As, which are never replaced freely
 * @RW_OUTPUT_EXPORT: a release. It removes what is left of the one that it replaces.
 * @RW_OUTPUT_MAP: a map in one file, or a few
 * @RW_OUTPUT_WORLD: a map in a folder of files. It removes what is left of the one that it
 * replaces.
 * @RW_OUTPUT_PICTURE: a drawing of a map or of the tech tree
 * @RW_OUTPUT_TEXT: a table or a report
 */
typedef enum
{
  RW_OUTPUT_SOURCES,
  RW_OUTPUT_EXPORT,
  RW_OUTPUT_MAP,
  RW_OUTPUT_WORLD,
  RW_OUTPUT_PICTURE,
  RW_OUTPUT_TEXT,
} RwOutputKind;

RwOutput *rw_output_new (RwOutputKind kind, const char *folder);
/* An output of the one file @path. */
RwOutput *rw_output_new_for_file (RwOutputKind kind, const char *path, GBytes *bytes);
void rw_output_free (RwOutput *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwOutput, rw_output_free)

/* Adds the file at the relative @path. It takes a reference on the bytes of @contents. */
void rw_output_add (RwOutput *self, const char *path, RwContents contents);
void rw_output_add_files (RwOutput *self, RwFileSet *files);

/* An output replaces the earlier ones with which it has a file in common. This names a file that
 * does not count, since outputs that lie side by side each write it. */
void rw_output_set_shared_path (RwOutput *self, const char *path);
/* Says which mod this is made from, by the path that was opened, and for which target. It then also
 * replaces an earlier output of both that has no file in common with it. */
void rw_output_set_source (RwOutput *self, const char *source, const char *variant);
/* Keeps the file or folder @path, which the output is made from, from being replaced freely. */
void rw_output_protect (RwOutput *self, const char *path);

/* Whether @folder holds something that an output must not be mixed with. */
typedef gboolean (*RwOccupiedFunc) (RwFolder *folder);

/* Refuses a folder that @is_occupied, unless an earlier output that this one replaces is there. */
void rw_output_refuse_occupied (RwOutput *self, RwOccupiedFunc is_occupied);

/* Writes all files or none. It fails with an %RW_CONSENT_ERROR if it needs more than @consent, and
 * may then be called again. */
gboolean rw_output_write (RwOutput *self, RwConsent consent, RwProgress *progress, GError **error);

/* (transfer full): the @paths of @folder without those that an export has written below it. */
GStrv rw_output_drop_exported (RwFolder *folder, GStrv paths);
