/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/translations/rw-unciv-languages.h"
#include "model/rw-edit.h"

/* Changing translation files. Comments, the order of lines and keys that were added by hand stay.
 */

/* Creates the file of @language or brings it up to date: it gets each key that nothing translates,
 * and loses the untranslated ones that the mod no longer has. */
gboolean rw_unciv_update_language (RwEdit *edit, const char *language, GError **error);
/* Sets @values (element-type utf8 utf8), by key. An empty one makes its key untranslated, or takes
 * out a key that the mod does not have. */
gboolean rw_unciv_set_translations (RwEdit *edit, const char *language, GHashTable *values,
                                    GError **error);
gboolean rw_unciv_set_translation (RwEdit *edit, const char *language, const char *key,
                                   const char *value, GError **error);
/* Makes the translations of the key @from, which the mod had, those of @to. A key that the mod
 * still has is copied, and so is an inherited translation. Doing it backwards restores the files.
 */
gboolean rw_unciv_rename_key (RwEdit *edit, const char *from, const char *to, GError **error);
