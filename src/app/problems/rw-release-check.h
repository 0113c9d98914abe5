/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"

/* Runs every check and gives the verdict, from which an export may follow. */
void rw_check_for_release (RwSession *session);
/* (transfer full) (element-type utf8): a line for each finding of severity @least or worse. */
GPtrArray *rw_describe_findings (RwMod *mod, RwSeverity least);
