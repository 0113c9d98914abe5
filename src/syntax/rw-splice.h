/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-edit.h"
#include "syntax/rw-line.h"

/* Splices of spans, lines and lists, for every game's writer. */

/* Where @value, which belongs to @entity, stands in the document now. */
RwSpan rw_entity_get_span (RwEntity *entity, const RwValue *value);

void rw_splice_span (RwEdit *edit, RwDocument *document, RwSpan span, const char *text);

/* Inserts @lines at the start of a line, and ends them in @newline if they lack one. After a last
 * line that has no line break, it starts them with @newline instead. */
void rw_splice_lines (RwEdit *edit, RwDocument *document, gsize offset, const char *lines,
                      const char *newline);

/* How a run of list items is written, and what stands for an @empty one. @append (nullable) writes
 * one item, by default as its text. */
typedef struct
{
  const char *before;
  const char *between;
  const char *after;
  const char *empty;
  void (*append) (GString *out, const RwValue *item);
} RwListFormat;

/* Replaces @span with the items of @list, but for the first @n_head and the last @n_tail, which
 * rw_value_diff_lists() has found to be in place. */
void rw_splice_items (RwEdit *edit, RwDocument *document, RwSpan span, const RwValue *list,
                      guint n_head, guint n_tail, const RwListFormat *format);
