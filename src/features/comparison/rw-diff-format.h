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
/* (transfer full): text and Markdown are empty if nothing changed. */
char *rw_diff_format (const GPtrArray *changes, RwDiffFormat format);

/* (transfer full): as in “Cost: 40 → 48”. */
char *rw_field_change_describe (const RwFieldChange *self);
/* (transfer full): as in “2 added, 1 changed”, or “No changes”. */
char *rw_diff_summarize (const GPtrArray *changes);
