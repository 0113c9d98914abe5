/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/rules/rw-unciv-parser.h"
#include "model/rw-document.h"
#include "model/rw-value.h"

/**
 * RwUncivStyle:
 * @step: one level of indentation
 * @colon: what stands between a name and its value
 * @bare_names: whether names go without quotes
 * @one_line: whether a record takes a single line
 * @padded: whether such a line has spaces inside its braces
 * @no_commas: whether a line break alone parts the members of a record
 *
 * How a file is laid out, so that new text looks like the author's own.
 */
typedef struct
{
  const char *newline;
  char step[9];
  const char *colon;
  gboolean bare_names;
  gboolean one_line;
  gboolean padded;
  gboolean no_commas;
} RwUncivStyle;

/* Takes the style of @document, and of the object @model (nullable) in it. */
void rw_unciv_style_init (RwUncivStyle *self, RwDocument *document, const RwUncivNode *model);

/* These give (transfer full) source text that starts on a line with @indent. */
char *rw_unciv_style_format (const RwUncivStyle *self, const RwValue *value, const char *indent);
char *rw_unciv_style_format_member (const RwUncivStyle *self, const char *key, const RwValue *value,
                                    const char *indent);
/* An entity, with the records in @children (nullable) as its last member, @children_key. */
char *rw_unciv_style_format_entity (const RwUncivStyle *self, const RwValue *record,
                                    const char *children_key, GPtrArray *children,
                                    const char *indent);

/* (transfer full): @text as a JSON string. */
char *rw_unciv_quote (const char *text);
/* Whether @text reads back the same without quotes, as a name and as a value. */
gboolean rw_unciv_may_be_bare (const char *text);

/* Where the line that holds @offset starts. */
gsize rw_unciv_find_line_start (const char *text, gsize offset);
/* Whether only blanks stand before @offset on its line. */
gboolean rw_unciv_starts_line (const char *text, gsize offset);
/* (transfer full): the blanks that start the line that holds @offset. */
char *rw_unciv_dup_indent (const char *text, gsize offset);
