/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/rules/rw-unciv-parser.h"

/* The parser's lower half: memory, faults, white space and words. */

/* Guesses at what was meant look no further, so that a file of one huge line stays quick. */
#define RW_UNCIV_MAX_GUESS 4096

gpointer rw_unciv_scanner_allocate (RwUncivParser *self, gsize size);
/* A copy that lasts as long as the nodes. */
char *rw_unciv_scanner_keep (RwUncivParser *self, const char *text, gsize length);
void rw_unciv_scanner_fault (RwUncivParser *self, RwUncivFaultType type, gsize offset, gsize length,
                             const char *repair);
/* Gives up on the rest of the file. */
void rw_unciv_scanner_stop (RwUncivParser *self);

/* Passes white space and comments, and returns whether a line ended outside the comments. */
gboolean rw_unciv_scanner_skip_gap (RwUncivParser *self);
/* Where the white space and comments at @at end. It moves nothing and reports nothing. */
gsize rw_unciv_scanner_peek_gap (RwUncivParser *self, gsize at);
/* Whether what starts here, read as a bare name, has a colon after it. */
gboolean rw_unciv_scanner_sees_bare_name (RwUncivParser *self);

/* Reads the name of a member into the key of @node. */
void rw_unciv_scanner_read_name (RwUncivParser *self, RwUncivNode *node);
/* Reads a value that is no container into @node. */
void rw_unciv_scanner_read_scalar (RwUncivParser *self, RwUncivNode *node);

/* What the game takes this text for when it stands without quotes. */
RwUncivNodeType rw_unciv_classify_bare (const char *text);

static inline gboolean
rw_unciv_is_blank (char c)
{
  return c == ' ' || c == '\t';
}

static inline gboolean
rw_unciv_is_break (char c)
{
  return c == '\n' || c == '\r';
}

static inline gboolean
rw_unciv_starts_comment (const char *text)
{
  return text[0] == '/' && (text[1] == '/' || text[1] == '*');
}
