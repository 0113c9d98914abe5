/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "features/comparison/rw-diff.h"

typedef enum
{
  RW_DIFF_TEXT,
  RW_DIFF_JSON,
  RW_DIFF_MARKDOWN,
} RwDiffFormat;

/* Takes a format's name, or its usual extension. */
gboolean rw_diff_parse_format (const char *name, RwDiffFormat *format, GError **error);
/* (transfer full): text and Markdown are empty if nothing changed. Markdown is release notes, which
 * leave out what players cannot notice. */
char *rw_diff_format (const GPtrArray *changes, RwDiffFormat format);

/* A value's #RwFieldChange.old_text or new_text for people, which may then be “(not set)”. */
const char *rw_diff_show_value (const char *text);
/* (transfer full): as in “2 added, 1 changed”, or “No changes”. */
char *rw_diff_summarize (const GPtrArray *changes);
