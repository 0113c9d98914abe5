/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Comparing and merging versions of a text by whole lines. */

/* Measures the whole lines that @a and @b share at their start and at their end, in bytes. The two
 * parts never overlap. */
void rw_lines_compare (const char *a, const char *b, gsize *head, gsize *tail);

/* (transfer full) (nullable): @theirs, with the change that leads from @base to @ours. Fails if the
 * lines of that change are not in @theirs, or it is not clear where. */
char *rw_lines_merge (const char *base, const char *ours, const char *theirs);
