/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/rules/rw-unciv-parser.h"
#include "model/rw-game.h"
#include "model/rw-reader.h"

/**
 * RwUncivReading:
 * @kind: the kind of the file's outermost records
 * @record: (nullable): the entity being read, which gets the findings
 * @title: what messages call that entity
 * @ignored: set when the game would pass over this ModOptions.json
 * @n_failures: how many of the findings would stop the game
 * @n_odd_members: how many members of @record are unknown or repeated
 *
 * What the parts of the reader share while they read one file.
 */
typedef struct
{
  RwReader *reader;
  const RwKind *kind;
  const char *text;
  const RwValue *record;
  const char *title;
  gboolean ignored;
  guint n_failures;
  guint n_odd_members;
} RwUncivReading;

/**
 * RwUncivPlace:
 * @container: (nullable): the value that holds, or would hold, the value at fault
 * @key: (nullable): its name there; without one it is the next item of a list, or else the
 * container itself
 */
typedef struct
{
  gsize offset;
  const RwValue *container;
  const char *key;
} RwUncivPlace;

/* (transfer none): reports what the game lets pass. */
RwFinding *rw_unciv_reading_report (RwUncivReading *self, RwSeverity severity, const char *code,
                                    RwUncivPlace place, const char *format, ...)
    G_GNUC_PRINTF (5, 6);
/* (transfer none): reports what stops the game with @check, such as "L2". */
RwFinding *rw_unciv_reading_fail (RwUncivReading *self, const char *check, const char *code,
                                  RwUncivPlace place, const char *format, ...) G_GNUC_PRINTF (5, 6);
/* (transfer full): the source of @node, shortened for a message. */
char *rw_unciv_reading_excerpt (RwUncivReading *self, const RwUncivNode *node);

/* Reports a fault of the syntax, which lies in the member @node (nullable) of the record. */
void rw_unciv_report_fault (RwUncivReading *self, const RwUncivFault *fault,
                            const RwUncivNode *node);
/* Reports an encoding that the game does not read, and returns whether there is one. */
gboolean rw_unciv_report_encoding (RwUncivReading *self);
/* Reports a file whose name differs from the game's in letter case. */
void rw_unciv_report_file_name (RwUncivReading *self);

/* Fills @record with the members of @object, converted as the game converts them. The member
 * @nested (nullable) holds further entities, and is left to the caller. */
void rw_unciv_convert_record (RwUncivReading *self, RwValue *record, const RwUncivNode *object,
                              const char *nested);
/* Reports that @node cannot become @field, a failure of the game's loader. */
void rw_unciv_report_mismatch (RwUncivReading *self, const RwField *field, const RwUncivNode *node,
                               RwUncivPlace place);
/* Whether the game could convert @node to @field, judging by its outside. */
gboolean rw_unciv_node_suits (const RwUncivNode *node, const RwField *field);

/* Reports a member that is no field of @record. */
void rw_unciv_report_unknown_member (RwUncivReading *self, const RwValue *record,
                                     const RwUncivNode *member);
/* Reports that @member discards @earlier. */
void rw_unciv_report_repeated_member (RwUncivReading *self, const RwValue *container,
                                      const RwUncivNode *earlier, const RwUncivNode *member);
