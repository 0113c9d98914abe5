/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/ctp2/rules/rw-ctp2-set.h"
#include "syntax/rw-line.h"

/* The shape of a TileEdit script: its tokens, and how they fall into entries and sections. All
 * offsets are bytes of the text. */

#define RW_CTP2_SIGNATURE "TileEdit Script v.1.1"
/* What starts a note: a comment line that holds a value for which TileEdit has no place. */
#define RW_CTP2_NOTE_PREFIX "// rulewright:"

/* For rw_count_values(). */
#define RW_CTP2_SEPARATORS ",{}\" \t\r\n\f\x1a\xa0"

typedef enum
{
  RW_CTP2_TOKEN_WORD,
  RW_CTP2_TOKEN_QUOTED,
  RW_CTP2_TOKEN_UNCLOSED_QUOTE,
  RW_CTP2_TOKEN_OPEN,
  RW_CTP2_TOKEN_CLOSE,
} RwCtp2TokenType;

/* A number is decimal, or hexadecimal after “$” or “0x”. Any other token has a @number of 0. */
typedef struct
{
  guint32 start;
  guint32 end;
  gint64 number;
  guint8 type;
  guint8 starts_line;
  guint8 is_number;
  guint8 is_hex;
} RwCtp2Token;

/* (transfer full) (element-type RwCtp2Token) */
GArray *rw_ctp2_tokenize (const char *text, gsize start, gsize end);

/* Finds the note @name among the comment lines above the entry that starts at @offset. @line is the
 * whole line with its break. */
gboolean rw_ctp2_find_note (const char *text, gsize offset, const char *name, RwSpan *line,
                            RwSpan *value);
/* Widens @span to whole lines if nothing else stands on them; with @comments, also over its notes
 * and the comment lines right above it. */
RwSpan rw_ctp2_widen_to_lines (const char *text, RwSpan span, gboolean comments);

/**
 * RwCtp2Entry:
 * @values: its tokens, less the braces
 * @stray: whether it is a line that belongs to no entry, and is not counted
 */
typedef struct
{
  RwSpan span;
  const RwCtp2Token *values;
  guint n_values;
  gboolean opened;
  gboolean closed;
  gboolean stray;
} RwCtp2Entry;

/**
 * RwCtp2OutlineSection:
 * @count: (nullable): the token of its count
 * @start: where its count stands, or should
 * @length: how many of @entries are not stray
 */
typedef struct
{
  const RwCtp2Token *count;
  gsize start;
  GArray *entries;
  guint length;
} RwCtp2OutlineSection;

/**
 * RwCtp2Outline:
 * @signature: the line that names the format, which is empty if there is none
 * @folder: with no values if there is no such line, like @keys
 */
typedef struct
{
  GArray *tokens;
  RwSpan signature;
  RwCtp2Entry folder;
  RwCtp2Entry keys;
  RwCtp2OutlineSection sections[RW_CTP2_N_SECTIONS];
} RwCtp2Outline;

/* (transfer full): goes by the shape of each line, so that a wrong count misleads nothing. */
RwCtp2Outline *rw_ctp2_outline_new (const char *text, gsize length);
void rw_ctp2_outline_free (RwCtp2Outline *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwCtp2Outline, rw_ctp2_outline_free)
