/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-document.h"
#include "syntax/rw-line.h"

/* The lines of a rule file, and the comma-separated items on them. */

/* The text of a rule file, without the Ctrl-Z that DOS editors end it with. */
typedef struct
{
  const char *data;
  guint32 length;
} RwGnText;

typedef enum
{
  RW_GN_LINE_BLANK,
  RW_GN_LINE_COMMENT,
  RW_GN_LINE_TEXT,
  RW_GN_LINE_NUMBERS,
} RwGnLineType;

/**
 * RwGnLine:
 * @content: the items, without the spaces around them, a trailing comma or a comment
 * @end: where the line ending starts
 * @next: where the next line starts
 */
typedef struct
{
  guint32 start;
  RwSpan content;
  guint32 end;
  guint32 next;
  guint n_items;
  RwGnLineType type;
} RwGnLine;

RwGnText rw_gn_get_text (RwDocument *document);

/* The line that starts at @start. With @lettered, its first item has no say in its type. */
RwGnLine rw_gn_line_scan (RwGnText text, guint32 start, gboolean lettered);
/* The line before the one at @start. */
RwGnLine rw_gn_line_scan_previous (RwGnText text, guint32 start);
/* The item of @line at *@cursor, which starts as that of the content and moves on to the next. */
RwSpan rw_gn_line_next_item (RwGnText text, const RwGnLine *line, guint32 *cursor);

/* For rw_line_find_comments_above(). */
gboolean rw_gn_is_comment_line (const char *text, gsize start);

/* Whether @span is the dash that stands for nothing. */
gboolean rw_gn_span_is_dash (RwGnText text, RwSpan span);
