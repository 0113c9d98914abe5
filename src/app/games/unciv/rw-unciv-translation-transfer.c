/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/games/unciv/rw-unciv-translation-transfer.h"

#include "app/dialogs/rw-dialog.h"
#include "app/dialogs/rw-encoding-dialog.h"
#include "app/dialogs/rw-file-dialogs.h"
#include "features/table/rw-table-csv.h"
#include "games/unciv/translations/rw-unciv-languages.h"
#include "games/unciv/translations/rw-unciv-translation-csv.h"
#include "session/rw-chosen-file.h"
#include <glib/gi18n.h>

static void
export_to (gpointer page, const char *path)
{
  RwMod *mod = rw_page_get_mod (page);
  g_auto (GStrv) languages = rw_unciv_list_languages (mod);
  g_autofree char *table = rw_unciv_write_translation_table (mod, (const char *const *) languages);
  /* Without the mark, a spreadsheet on Windows takes the file for its own code page. */
  g_autoptr (GBytes) bytes = rw_encoding_encode (RW_ENCODING_UTF8_BOM, table, strlen (table), NULL);

  rw_save_chosen_file (rw_page_get_session (page), RW_OUTPUT_TEXT, path, bytes, NULL,
                       _ ("Could Not Export"));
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
import_bytes (RwPage *page, GBytes *csv, const RwEncoding *encoding)
{
  RwSession *session = rw_page_get_session (page);
  Import import = { .csv = csv, .encoding = encoding };

  if (rw_session_edit (session, _ ("Import Translations"), import_table, &import))
    rw_session_announce_edit (
        session, ngettext ("%u translation changed", "%u translations changed", import.n_changed),
        import.n_changed);
}

static void
encoding_chosen_cb (RwEncodingDialog *dialog, const RwEncoding *encoding, RwPage *page)
{
  import_bytes (page, rw_encoding_dialog_get_bytes (dialog), encoding);
}

static void
import_from (gpointer page, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) csv = rw_table_read_file (path, &error);

  if (csv == NULL)
    rw_session_ask (rw_page_get_session (page),
                    rw_question_new_notice (_ ("Could Not Import"), error->message));
  else if (rw_encoding_choose (csv, NULL) != NULL)
    import_bytes (page, csv, NULL);
  else
    {
      RwEncodingDialog *dialog = rw_encoding_dialog_new (path, csv, NULL);

      g_signal_connect_object (dialog, "chosen", G_CALLBACK (encoding_chosen_cb), page, 0);
      rw_present_dialog (dialog, page);
    }
}

void
rw_unciv_import_translations (RwPage *page)
{
  rw_session_commit (rw_page_get_session (page));
  rw_choose_path (page, RW_CHOOSE_FILE, _ ("Import Translations"), NULL, import_from);
}
