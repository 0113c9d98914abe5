/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-entity.h"
#include "model/rw-finding.h"

/**
 * RwCheck:
 *
 * What a game's checks are handed: the mod, and a place for findings. A code is a static string.
 */

RwMod *rw_check_get_mod (RwCheck *self);
/* (nullable): the export target that this check is for, or NULL for the usual one. */
const char *rw_check_get_target (RwCheck *self);
/* What the game's checks share during one run, which covers the whole mod or one edit. @build makes
 * it on first use. */
gpointer rw_check_get_state (RwCheck *self, gpointer (*build) (RwMod *mod), GDestroyNotify destroy);

/* (transfer none): reports a problem with the value at @path of @entity, present or not, or with
 * the whole entity for NULL. The entity may belong to a base. */
RwFinding *rw_check_report (RwCheck *self, RwSeverity severity, const char *code, RwEntity *entity,
                            const char *path, const char *format, ...) G_GNUC_PRINTF (6, 7);
/* (transfer none): the same, given one of the entity's values. */
RwFinding *rw_check_report_value (RwCheck *self, RwSeverity severity, const char *code,
                                  RwEntity *entity, const RwValue *value, const char *format, ...)
    G_GNUC_PRINTF (6, 7);
/* (transfer none): reports a problem with a file, which need not exist or be a document. */
RwFinding *rw_check_report_file (RwCheck *self, RwSeverity severity, const char *code,
                                 const char *file, gsize offset, const char *format, ...)
    G_GNUC_PRINTF (6, 7);

/* (nullable): the name among @kinds that @name most likely meant. One run has a budget of
 * comparisons, so that a huge mod full of dangling names still opens at once. */
const char *rw_check_suggest (RwCheck *self, RwKindSet kinds, const char *name);
