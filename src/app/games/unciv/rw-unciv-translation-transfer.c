/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/games/unciv/rw-unciv-translation-transfer.h"

#include "app/dialogs/rw-csv-dialogs.h"
#include "app/dialogs/rw-dialog.h"
#include "app/dialogs/rw-file-dialogs.h"
#include "games/unciv/translations/rw-unciv-languages.h"
#include "games/unciv/translations/rw-unciv-translation-csv.h"
#include <glib/gi18n.h>

static void
export_to (gpointer page, const char *path)
{
  RwMod *mod = rw_page_get_mod (page);
  g_auto (GStrv) languages = rw_unciv_list_languages (mod);
  g_autofree char *table = rw_unciv_write_translation_table (mod, (const char *const *) languages);

  rw_csv_export (rw_page_get_session (page), path, table, NULL);
}

void
rw_unciv_export_translations (RwPage *page)
{
  rw_session_commit (rw_page_get_session (page));
  rw_choose_path (page, RW_CHOOSE_SAVE, _ ("Export Translations"), "translations.csv", export_to);
}

typedef struct
{
  GBytes *csv;
  const RwEncoding *encoding;
  guint n_changed;
} Import;

static gboolean
import_table (RwEdit *edit, gpointer data, GError **error)
{
  Import *import = data;

  return rw_unciv_import_translation_table (edit, import->csv, import->encoding, &import->n_changed,
                                            error);
}

static void
import_bytes (gpointer page, GBytes *csv, const RwEncoding *encoding)
{
  RwSession *session = rw_page_get_session (page);
  Import import = { .csv = csv, .encoding = encoding };

  if (rw_session_edit (session, _ ("Import Translations"), import_table, &import))
    rw_session_announce_edit (
        session, ngettext ("%u translation changed", "%u translations changed", import.n_changed),
        import.n_changed);
}

static void
import_from (gpointer page, const char *path)
{
  rw_csv_import (page, path, import_bytes);
}

void
rw_unciv_import_translations (RwPage *page)
{
  rw_session_commit (rw_page_get_session (page));
  rw_choose_path (page, RW_CHOOSE_FILE, _ ("Import Translations"), NULL, import_from);
}
