/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"

/* Files to and from a spreadsheet. */

/* @encoding is NULL if the file is Unicode. */
typedef void (*RwCsvFunc) (gpointer owner, GBytes *csv, const RwEncoding *encoding);

/* Reads @path, asks over the widget @owner for its character set if need be, and calls @import. */
void rw_csv_import (gpointer owner, const char *path, RwCsvFunc import);
/* Writes @text to the @path that the user has chosen, and says @done (nullable). */
void rw_csv_export (RwSession *session, const char *path, const char *text, const char *done);
