/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/great-nations/rules/rw-gn-layout.h"
#include "games/great-nations/rules/rw-gn-line.h"
#include "model/rw-reader.h"

/* Dividing a rule file into records. A frame says which line is which in one record. */

#define RW_GN_NO_LINE G_MAXUINT32

/**
 * RwGnFault:
 * @RW_GN_FAULT_NO_NUMBERS: text that no numbers follow; only its first line is read, as the name
 * @RW_GN_FAULT_STRAY: text that cannot even be a name, and so is no record
 * @RW_GN_FAULT_SHORT_HEAD: lines are missing above the numbers
 * @RW_GN_FAULT_MISSING_LINE: a line of numbers is missing
 * @RW_GN_FAULT_EXTRA_LINE: there is a line too many among the numbers
 */
typedef enum
{
  RW_GN_FAULT_NONE,
  RW_GN_FAULT_NO_NUMBERS,
  RW_GN_FAULT_STRAY,
  RW_GN_FAULT_SHORT_HEAD,
  RW_GN_FAULT_MISSING_LINE,
  RW_GN_FAULT_EXTRA_LINE,
} RwGnFault;

/**
 * RwGnFrame:
 * @span: from the start of the record's first line to the end of its last, before the line ending
 * @fault_line: with @fault_slot, where the fault shows
 * @has_stray_text: text that belongs to no record follows, and would become part of this one if
 *   one of its empty slots were filled
 * @lines: where each slot's line starts, or RW_GN_NO_LINE
 *
 * Which lines make up a record. Each entity has its frame attached, for the writer.
 */
typedef struct
{
  RwSpan span;
  RwGnFault fault;
  guint32 fault_line;
  guint16 fault_slot;
  guint16 has_stray_text;
  guint32 lines[RW_GN_MAX_SLOTS];
} RwGnFrame;

typedef void (*RwGnFrameFunc) (const RwGnFrame *frame, gpointer data);

/* Divides as much of @text into records as @reader needs, and calls @func for each. */
void rw_gn_frame_text (RwReader *reader, const RwGnLayout *layout, RwGnText text,
                       RwGnFrameFunc func, gpointer data);
