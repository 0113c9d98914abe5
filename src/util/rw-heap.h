/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A priority queue in an array of #guint64. */

void rw_heap_push (GArray *heap, guint64 key);
/* Takes out the least key of a @heap that is not empty. */
guint64 rw_heap_pop (GArray *heap);
