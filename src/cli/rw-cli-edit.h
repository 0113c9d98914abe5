/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-baseline.h"
#include "model/rw-edit.h"

/**
 * RwCliEdit:
 *
 * The edit that a command makes, and its report on standard error: what else changed,
 * and the findings that are new. Declare it as `g_auto (RwCliEdit) change = { 0 }`.
 */
typedef struct
{
  RwEdit *edit;
  /*< private >*/
  RwBaseline *baseline;
  GHashTable *subjects;
} RwCliEdit;

void rw_cli_edit_clear (RwCliEdit *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RwCliEdit, rw_cli_edit_clear)

/* Checks @mod, to know the findings that it has already, and starts the edit. */
void rw_cli_edit_begin (RwCliEdit *self, RwMod *mod);
/* Makes the report list all findings of @entity, new or not. */
void rw_cli_edit_add_subject (RwCliEdit *self, RwEntity *entity);
/* Commits the edit, saves the mod unless @dry_run is set, and reports. */
gboolean rw_cli_edit_finish (RwCliEdit *self, gboolean dry_run, GError **error);

/* The same for the safe repairs of a mod that has been checked. A dry run takes them back. */
gboolean rw_cli_repair (RwMod *mod, gboolean dry_run, GError **error);
