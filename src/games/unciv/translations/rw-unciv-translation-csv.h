/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-edit.h"
#include "model/rw-mod.h"

/* Translations as a table, for translators who work in a spreadsheet. */

/* (transfer full): a row for each key, with a column for each of @languages. */
char *rw_unciv_write_translation_table (RwMod *mod, const char *const *languages);
/* Takes the filled cells of such a table, and adds their number to @n_changed. @stated (nullable)
 * is its character set if it is not Unicode. */
gboolean rw_unciv_import_translation_table (RwEdit *edit, GBytes *csv, const RwEncoding *stated,
                                            guint *n_changed, GError **error);
