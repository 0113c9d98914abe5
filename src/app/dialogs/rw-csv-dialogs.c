/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/dialogs/rw-csv-dialogs.h"
#include "app/dialogs/rw-encoding-dialog.h"
#include "app/dialogs/rw-question-dialog.h"
#include "features/table/rw-table-csv.h"
#include "session/rw-chosen-file.h"
#include <glib/gi18n.h>

static void
encoding_chosen_cb (RwEncodingDialog *dialog, const RwEncoding *encoding, gpointer owner)
{
  RwCsvFunc import = g_object_get_data (G_OBJECT (dialog), "import");

  import (owner, rw_encoding_dialog_get_bytes (dialog), encoding);
}

void
rw_csv_import (gpointer owner, const char *path, RwCsvFunc import)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) csv = rw_table_read_file (path, &error);

  if (csv == NULL)
    rw_show_error (owner, _ ("Could Not Import"), error);
  else if (rw_encoding_choose (csv, NULL) != NULL)
    import (owner, csv, NULL);
  else
    {
      RwEncodingDialog *dialog = rw_encoding_dialog_new (path, csv, NULL);

      g_object_set_data (G_OBJECT (dialog), "import", import);
      g_signal_connect_object (dialog, "chosen", G_CALLBACK (encoding_chosen_cb), owner, 0);
      rw_present_dialog (dialog, owner);
    }
}

void
rw_csv_export (RwSession *session, const char *path, const char *text, const char *done)
{
  /* Without the mark, a spreadsheet on Windows takes the file for its own code page. */
  g_autoptr (GBytes) bytes = rw_encoding_encode (RW_ENCODING_UTF8_BOM, text, strlen (text), NULL);

  rw_save_chosen_file (session, RW_OUTPUT_TEXT, path, bytes, done, _ ("Could Not Export"));
}
