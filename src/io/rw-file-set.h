/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/rw-path.h"
#include <gio/gio.h>

/**
 * RwFileSet:
 *
 * Files in memory, in the order added, to be written into one folder all or not at all. Saving,
 * exporting and unpacking each fill one.
 */
typedef struct _RwFileSet RwFileSet;

RwFileSet *rw_file_set_new (void);
RwFileSet *rw_file_set_ref (RwFileSet *self);
void rw_file_set_unref (RwFileSet *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwFileSet, rw_file_set_unref)

/* Adds or replaces the file at the relative @path. With NULL @bytes, writing deletes the file. */
void rw_file_set_add (RwFileSet *self, const char *path, GBytes *bytes);
/* The same for a string, which it takes. */
void rw_file_set_take_string (RwFileSet *self, const char *path, GString *contents);
guint rw_file_set_get_size (RwFileSet *self);
const char *rw_file_set_get_path (RwFileSet *self, guint index);
GBytes *rw_file_set_get_bytes (RwFileSet *self, guint index);
GBytes *rw_file_set_lookup (RwFileSet *self, const char *path);
/* Whether @path was added, even as a file to delete. */
gboolean rw_file_set_contains (RwFileSet *self, const char *path);
