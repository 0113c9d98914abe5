/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/rules/rw-unciv-dialect.h"
#include "model/rw-game.h"
#include "model/rw-reader.h"
#include "syntax/rw-binder.h"

/* What the parts of the reader share. */

/**
 * RwUncivReading:
 * @ignored: set when the game would pass over this ModOptions.json
 * @n_odd_members: how many members of the current entity are unknown or repeated
 *
 * The data of the #RwBinder.
 */
typedef struct
{
  gboolean ignored;
  guint n_odd_members;
} RwUncivReading;

/* (transfer none): reports what makes the game fail with @check, such as "L2". */
RwFinding *rw_unciv_report_failure (RwBinder *self, const char *check, const char *code,
                                    RwPlace place, const char *format, ...) G_GNUC_PRINTF (5, 6);
/* Reports an encoding that the game does not read, and returns whether there is one. */
gboolean rw_unciv_report_encoding (RwBinder *self);
/* Reports a file whose name differs from the game's in letter case. */
void rw_unciv_report_file_name (RwBinder *self);
/* Reports that @node cannot become @field, a failure of the game's loader. */
void rw_unciv_report_mismatch (RwBinder *self, const RwField *field, const RwNode *node,
                               RwPlace place);
/* Whether the game could convert @node to @field, without looking at its children. */
gboolean rw_unciv_node_suits (const RwNode *node, const RwField *field);

/* For #RwBinderHooks. */
RwValue *rw_unciv_convert (RwBinder *self, const RwField *field, const RwNode **contents,
                           RwPlace place);
RwFinding *rw_unciv_report_fault (RwBinder *self, const RwFault *fault, const RwNode *member,
                                  RwPlace place, const char *message);
void rw_unciv_report_unknown_member (RwBinder *self, const RwValue *record, const RwNode *member);
void rw_unciv_report_repeated_member (RwBinder *self, const RwValue *container,
                                      const RwNode *earlier, const RwNode *member);

/* For #RwGameSyntax.read. */
void rw_unciv_read (RwReader *reader);
/* Whether the game passes over these ModOptions, because their file has a fault. */
gboolean rw_unciv_options_are_ignored (RwEntity *options);
