/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/fpge/rules/rw-fpge-row.h"

/* Restoring the columns of a row that has lost its TABs. */

/**
 * RwFpgeCertainty:
 * @RW_FPGE_CERTAIN: there is one reading
 * @RW_FPGE_PRESUMED: there is one reading under which every value has an effect
 * @RW_FPGE_AMBIGUOUS: there are several
 * @RW_FPGE_IMPOSSIBLE: there is none
 */
typedef enum
{
  RW_FPGE_CERTAIN,
  RW_FPGE_PRESUMED,
  RW_FPGE_AMBIGUOUS,
  RW_FPGE_IMPOSSIBLE,
} RwFpgeCertainty;

/**
 * RwFpgeRecovery:
 * @line: (nullable): the row with its TABs; of several readings, the first
 * @reason: (nullable): what was presumed, what is ambiguous or what is wrong, in whole sentences
 * @doubtful: a bit for each column of @line that another reading fills differently
 */
typedef struct
{
  RwFpgeCertainty certainty;
  char *line;
  char *reason;
  guint doubtful;
} RwFpgeRecovery;

void rw_fpge_recovery_clear (RwFpgeRecovery *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RwFpgeRecovery, rw_fpge_recovery_clear)

/* Whether @row has something other than TABs between its values. */
gboolean rw_fpge_row_lacks_tabs (const RwFpgeRow *row);
/* Works out the columns of a row whose values are separated by spaces, commas or semicolons. */
void rw_fpge_recover (RwFpgeRecovery *self, const char *line);
