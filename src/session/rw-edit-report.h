/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"

/**
 * RwEditReport:
 *
 * Tells in a toast what else an edit changed and, once the whole mod has been checked again, which
 * problems it caused. The toast's button lists them all.
 */
#define RW_TYPE_EDIT_REPORT (rw_edit_report_get_type ())
G_DECLARE_FINAL_TYPE (RwEditReport, rw_edit_report, RW, EDIT_REPORT, GObject)

/* (transfer full): @session owns it. */
RwEditReport *rw_edit_report_new (RwSession *session);

/* Call it before an edit. */
void rw_edit_report_begin (RwEditReport *self);
/* Call it after @edit has been committed. */
void rw_edit_report_finish (RwEditReport *self, RwEdit *edit);
/* Shows the toast of the last edit, with @message in front of what it has to say. */
void rw_edit_report_announce (RwEditReport *self, const char *message);
/* Forgets the last edit, as after an undo. */
void rw_edit_report_reset (RwEditReport *self);
