/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/**
 * RwTasks:
 *
 * The work that the user has asked for and that is running in other threads, such as an export. The
 * window asks before it closes on any, and the program does not end until each has finished or
 * cleaned up after itself. It has the property "busy".
 */
#define RW_TYPE_TASKS (rw_tasks_get_type ())
G_DECLARE_FINAL_TYPE (RwTasks, rw_tasks, RW, TASKS, GObject)

RwTasks *rw_tasks_new (void);
/* A task goes by its @cancellable. End it once its thread has returned, even if it was cancelled.
 */
void rw_tasks_begin (RwTasks *self, GCancellable *cancellable);
void rw_tasks_end (RwTasks *self, GCancellable *cancellable);
/* Whether a task is running that was not cancelled. */
gboolean rw_tasks_get_busy (RwTasks *self);
void rw_tasks_cancel (RwTasks *self);
