/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/rw-consent.h"
#include "io/rw-disk.h"

/**
 * RwRoot:
 *
 * The top folder of a mod on disk, through which its files are read. Links do not lead out of it
 * without the user's consent. An interrupted write reads as if it were complete, though nothing on
 * disk changes. Paths are absolute, and only #RwFolder uses this.
 */
typedef struct _RwRoot RwRoot;

/* Fails if a later version was interrupted while it wrote there. */
RwRoot *rw_root_new (const char *path, RwConsent consent, GError **error);
RwRoot *rw_root_ref (RwRoot *self);
void rw_root_unref (RwRoot *self);

RwConsent rw_root_get_consent (RwRoot *self);
gboolean rw_root_is_interrupted (RwRoot *self);

/* For the rest, @self is NULL for a folder that is no mod's. */

gboolean rw_root_check_links (RwRoot *self, const char *path, GError **error);
GBytes *rw_root_read (RwRoot *self, const char *path, gsize limit, GError **error);

/* Is told of the entry @name that cannot be used, or of "" for the folder itself. It takes @error.
 */
typedef void (*RwRootProblemFunc) (const char *name, GError *error, gpointer data);

/* Adds the names in the folder @path to @names, with a slash after those of folders. A link that
 * may not be followed is listed, and cannot be read. One that leads nowhere, or back to a folder
 * that @path has come through, is left out. @report may be NULL. */
void rw_root_list (RwRoot *self, const char *path, GPtrArray *names, RwRootProblemFunc report,
                   gpointer data);
