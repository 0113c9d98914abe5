/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-types.h"
#include "util/rw-progress.h"

/**
 * RwSnapshot:
 *
 * The bytes of a mod and its bases at one moment. Taking one only copies the documents. Another
 * thread then builds its own copy of the mod from it, with the same entities at the same indexes,
 * and uses the ordinary functions on that.
 */
typedef struct _RwSnapshot RwSnapshot;

RwSnapshot *rw_snapshot_new (RwMod *mod);
void rw_snapshot_free (RwSnapshot *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwSnapshot, rw_snapshot_free)

/* (transfer full): any thread may call this, any number of times. */
RwMod *rw_snapshot_load (RwSnapshot *self);

typedef gboolean (*RwSnapshotFunc) (RwMod *copy, gpointer data, RwProgress *progress,
                                    GError **error);

/* Calls @work in a thread, on a copy of @mod as it is now. @data and @progress must last until
 * @callback, which comes only once @work has returned, even if it was cancelled. */
void rw_snapshot_run_async (RwMod *mod, RwSnapshotFunc work, gpointer data, RwProgress *progress,
                            GAsyncReadyCallback callback, gpointer user_data);
gboolean rw_snapshot_run_finish (GAsyncResult *result, GError **error);
