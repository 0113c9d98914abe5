/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-document.h"
#include "model/rw-value.h"
#include "syntax/rw-dialect.h"

/**
 * RwStyle:
 * @step: one level of indentation
 * @joiner: what stands between a name and its value, with its spaces
 * @bare_names: whether names go without quotes
 * @one_line: whether a record takes a single line
 * @padded: whether such a line has spaces inside its braces
 * @no_commas: whether a line break alone separates the members of a record
 *
 * How a file is laid out, so that new text looks like the author's own.
 */
typedef struct
{
  const RwDialect *dialect;
  const char *newline;
  char step[9];
  char joiner[9];
  gboolean bare_names;
  gboolean one_line;
  gboolean padded;
  gboolean no_commas;
} RwStyle;

/* Takes the style of @document, and of the object @model (nullable) in it. */
void rw_style_init (RwStyle *self, const RwDialect *dialect, RwDocument *document,
                    const RwNode *model);

/* Whether the dialect says @value (nullable) by leaving its member out, as it does a false flag. */
gboolean rw_style_omits (const RwStyle *self, const RwValue *value);

/* These give (transfer full) source text that starts on a line with @indent. */

/* A value, as a member if it has a @key (nullable). */
char *rw_style_format (const RwStyle *self, const char *key, const RwValue *value,
                       const char *indent);
/* A whole record. @children (nullable) are further records of @kind's file, which it holds in its
 * last member, @children_key. */
char *rw_style_format_record (const RwStyle *self, const RwKind *kind, const RwValue *record,
                              const char *children_key, GPtrArray *children, const char *indent);
