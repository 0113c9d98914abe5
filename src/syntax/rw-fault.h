/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-finding.h"

typedef enum
{
  RW_FAULT_MISSING_COMMA,
  /* The same after a bare value, which the game then reads on into the next member. */
  RW_FAULT_RUN_ON,
  RW_FAULT_EXTRA_COMMA,
  RW_FAULT_WRONG_COMMA,
  RW_FAULT_MISSING_COLON,
  RW_FAULT_MISSING_VALUE,
  RW_FAULT_MISSING_QUOTE,
  RW_FAULT_INNER_QUOTE,
  RW_FAULT_CURLY_QUOTES,
  RW_FAULT_CURLY_CLOSER,
  RW_FAULT_BAD_ESCAPE,
  RW_FAULT_ODD_SPACE,
  RW_FAULT_OPEN_COMMENT,
  RW_FAULT_WRONG_COMMENT,
  RW_FAULT_ENDLESS_COMMENT,
  RW_FAULT_OPEN_LIST,
  RW_FAULT_OPEN_OBJECT,
  RW_FAULT_LOOSE_MEMBER,
  RW_FAULT_STRAY_CLOSER,
  RW_FAULT_STRAY_TEXT,
  RW_FAULT_LEADING_TEXT,
  RW_FAULT_TRAILING_TEXT,
  RW_FAULT_MISSING_BRACE,
  RW_FAULT_LONE_KEYWORD,
  RW_FAULT_STRAY_WORD,
  RW_FAULT_STRAY_MARK,
  RW_FAULT_BLOCK_COMMENT,
  RW_FAULT_UNENDED_COMMENT,
  RW_FAULT_TOO_DEEP,
  RW_FAULT_TOO_MANY,
  /* A game numbers its own faults from here, and words them in #RwBinderHooks.report_fault. */
  RW_FAULT_GAME,
} RwFaultType;

/**
 * RwFault:
 * @repair: (nullable): the text that belongs in place of the @length bytes at @offset
 *
 * A mistake in the syntax of a file, which the game would refuse or misread.
 */
typedef struct
{
  RwFaultType type;
  guint32 offset;
  guint32 length;
  const char *repair;
} RwFault;

/* (transfer full): the message of its finding, or NULL for a game's own fault. */
char *rw_fault_describe (const RwFault *self);
/* Gives @finding the fault's repair, if it has one. @text is the whole file. */
void rw_fault_set_fix (const RwFault *self, RwFinding *finding, const char *text);
