/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-types.h"

typedef enum
{
  RW_SEVERITY_NOTE,
  RW_SEVERITY_WARNING,
  RW_SEVERITY_ERROR,
} RwSeverity;

#define RW_N_SEVERITIES 3

/* "note", "warning" or "error". */
const char *rw_severity_to_string (RwSeverity severity);

/**
 * RwHarm:
 * @RW_HARM_REMARK: nothing goes wrong
 * @RW_HARM_DOUBT: it may not be what the author meant
 * @RW_HARM_IGNORED: the game ignores something that the author wrote
 * @RW_HARM_CRASH: the game crashes or hangs
 * @RW_HARM_REFUSED: the game does not take the mod
 *
 * What a finding does to a player. It ranks the findings of one severity.
 */
typedef enum
{
  RW_HARM_REMARK,
  RW_HARM_DOUBT,
  RW_HARM_IGNORED,
  RW_HARM_CRASH,
  RW_HARM_REFUSED,
} RwHarm;

/**
 * RwFinding:
 *
 * A problem in a mod, with its place and perhaps a repair. Readers and checks make them.
 */
#define RW_TYPE_FINDING (rw_finding_get_type ())
G_DECLARE_FINAL_TYPE (RwFinding, rw_finding, RW, FINDING, GObject)

RwSeverity rw_finding_get_severity (RwFinding *self);
const char *rw_finding_get_code (RwFinding *self);
const char *rw_finding_get_message (RwFinding *self);
/* (nullable) */
RwEntity *rw_finding_get_entity (RwFinding *self);
/* (nullable): the path of the value within the entity, such as "unlocks.2". */
const char *rw_finding_get_path (RwFinding *self);
/* (transfer full) (nullable): the first part of that path, a field's id. */
char *rw_finding_dup_field (RwFinding *self);
/* The file, relative to the mod that holds it. */
const char *rw_finding_get_file (RwFinding *self);
/* Where it stands in that file now, in bytes of the document. */
gsize rw_finding_get_offset (RwFinding *self);
/* Whether it is about the text at that offset, rather than about a value. */
gboolean rw_finding_is_in_text (RwFinding *self);
/* Both count from 1, and are 1 in a file that is no text. */
void rw_finding_locate (RwFinding *self, guint *line, guint *column);
/* The place after the value that it is about, or else after the word at its offset. */
void rw_finding_locate_end (RwFinding *self, guint *line, guint *column);

/* Unless it is set, a note is a remark, a warning is a doubt, and an error is a refusal. */
void rw_finding_set_harm (RwFinding *self, RwHarm harm);
RwHarm rw_finding_get_harm (RwFinding *self);
/* States the cause in a sentence that names no place, as in “There is no tech “Writting”.”.
 * Findings with the same cause are one #RwProblem, which has that sentence as
 * its title. Without it, the cause is the code and the message, less the title of the entity. */
void rw_finding_set_cause (RwFinding *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* (nullable): the cause, if one was stated. */
const char *rw_finding_get_cause (RwFinding *self);

/* Adds a key to the finding's JSON, or removes it for NULL. @key must be a static string. */
void rw_finding_set_extra (RwFinding *self, const char *key, const char *value);
/* (nullable) */
const char *rw_finding_get_extra (RwFinding *self, const char *key);
/* (nullable): keys and values in turn, ending in NULL. */
const char *const *rw_finding_get_extras (RwFinding *self);

/* A safe repair has only one reading, so `check --fix` applies it. */
typedef enum
{
  RW_FIX_SUGGESTED,
  RW_FIX_SAFE,
} RwFixSafety;

typedef gboolean (*RwFixFunc) (RwEdit *edit, RwFinding *finding, const char *argument,
                               GError **error);

/* @label says what the repair does, as in “Change to “Market””. */
void rw_finding_set_fix (RwFinding *self, RwFixSafety safety, const char *label, RwFixFunc func,
                         const char *argument);
/* A repair that sets the finding's value to @text, or removes the value for NULL. */
void rw_finding_set_value_fix (RwFinding *self, RwFixSafety safety, const char *label,
                               const char *text);
/* The same with the usual label, “Change to …”. */
void rw_finding_set_change_fix (RwFinding *self, RwFixSafety safety, const char *text);
/* A repair that puts each of @lines into the list, in place of the finding's item. */
void rw_finding_set_items_fix (RwFinding *self, RwFixSafety safety, const char *label,
                               const char *lines);
/* A repair that gives the finding's entry of a map another key, unless the map has that already. */
void rw_finding_set_key_fix (RwFinding *self, RwFixSafety safety, const char *key);
/* A repair that replaces the @length bytes at the finding's offset with @text. */
void rw_finding_set_splice_fix (RwFinding *self, RwFixSafety safety, const char *label,
                                gsize length, const char *text);
/* What to call the repair of all places with this cause, where their own labels differ. */
void rw_finding_set_shared_fix_label (RwFinding *self, const char *label);
/* (nullable): NULL if there is no repair. */
const char *rw_finding_get_fix_label (RwFinding *self);
gboolean rw_finding_fix_is_safe (RwFinding *self);
/* Adds the repair to @edit. Refuses if the text has changed under the finding. */
gboolean rw_finding_apply_fix (RwFinding *self, RwEdit *edit, GError **error);
