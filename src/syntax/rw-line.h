/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Finding lines in a text. LF, CRLF and a lone CR each end a line. Offsets are bytes, and the text
 * ends in a NUL unless a function takes its length. */

/* The bytes from @start up to @end. */
typedef struct
{
  guint32 start;
  guint32 end;
} RwSpan;

static inline gboolean
rw_is_blank (char c)
{
  return c == ' ' || c == '\t';
}

static inline gboolean
rw_is_line_break (char c)
{
  return c == '\n' || c == '\r';
}

/* Move over the spaces and tabs after @offset, or before it. */
gsize rw_skip_blanks (const char *text, gsize offset);
gsize rw_skip_blanks_back (const char *text, gsize offset);
/* Moves over the line break at @offset, if there is one. */
gsize rw_skip_line_break (const char *text, gsize offset);

gboolean rw_is_line_start (const char *text, gsize offset);
/* Whether only blanks stand before @offset on its line. */
gboolean rw_is_first_on_line (const char *text, gsize offset);
/* Whether only blanks stand between @offset and a line break. */
gboolean rw_is_last_on_line (const char *text, gsize offset);

/* These take any offset in a line. */

gsize rw_line_find_start (const char *text, gsize offset);
/* The same, but at most @limit bytes back, so that a file of one huge line stays quick. */
gsize rw_line_find_start_within (const char *text, gsize offset, gsize limit);
/* Where its line break starts. */
gsize rw_line_find_end (const char *text, gsize offset);
/* Where the next line starts, or the text ends. */
gsize rw_line_find_next (const char *text, gsize offset);
/* Returns the first of those two and sets @next to the second, in a text of @length bytes. */
gsize rw_line_measure (const char *text, gsize length, gsize offset, gsize *next);
/* (transfer full): the blanks that it starts with. */
char *rw_line_dup_indent (const char *text, gsize offset);

/* These take the start of a line. */

/* Where the line above starts. The first line gives 0. */
gsize rw_line_find_previous (const char *text, gsize start);

/* Says whether the line at @start holds a comment and nothing else. */
typedef gboolean (*RwCommentLineFunc) (const char *text, gsize start);

/* The comments that belong to a record are those directly above it, with no empty line between.
 * Returns where they start, or @start if there are none. */
gsize rw_line_find_comments_above (const char *text, gsize start, RwCommentLineFunc is_comment);
