/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-document.h"
#include <gtksourceview/gtksource.h>

/**
 * RwSourceMarks:
 *
 * Findings in a source view: each is underlined, tints its line, and has an icon in the gutter.
 */
typedef struct _RwSourceMarks RwSourceMarks;

/* Free it after @view has gone. */
RwSourceMarks *rw_source_marks_new (GtkSourceView *view);
void rw_source_marks_free (RwSourceMarks *self);
/* Shows those of @findings that lie in the bytes of @document from @start to @end, which the view
 * holds. */
void rw_source_marks_show (RwSourceMarks *self, GPtrArray *findings, RwDocument *document,
                           gsize start, gsize end);
