/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/table/rw-table-transfer.h"
#include "app/dialogs/rw-csv-dialogs.h"
#include "app/dialogs/rw-file-dialogs.h"
#include "app/dialogs/rw-question-dialog.h"
#include "features/table/rw-table-csv.h"
#include <glib/gi18n.h>

/* Changes that wait for the user's approval. */
typedef struct
{
  RwSession *session;
  RwTableChanges *changes;
} Proposal;

static void
proposal_free (gpointer data)
{
  Proposal *proposal = data;

  g_object_unref (proposal->session);
  rw_table_changes_free (proposal->changes);
  g_free (proposal);
}

static void
proposal_accepted_cb (Proposal *proposal)
{
  rw_session_change_cells (proposal->session, _ ("Import Table"), proposal->changes);
}

static void
preview (RwSession *session, RwTableChanges *taken)
{
  g_autoptr (RwTableChanges) changes = taken;
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);

  /* With problems, this only lists them. */
  if (!rw_table_changes_verify (changes, rw_session_get_mod (session)))
    {
      rw_session_change_cells (session, _ ("Import Table"), changes);
      return;
    }
  if (changes->cells->len == 0)
    {
      rw_session_show_toast (session, _ ("Every cell already has that value"));
      return;
    }

  for (guint i = 0; i < changes->cells->len; i++)
    g_ptr_array_add (lines,
                     rw_cell_change_describe (&g_array_index (changes->cells, RwCellChange, i)));

  g_autofree char *body = g_strdup_printf (
      ngettext ("%u cell will change.", "%u cells will change.", lines->len), lines->len);

  for (guint i = 0; i < changes->notes->len; i++)
    g_ptr_array_insert (lines, (int) i, g_strdup (g_ptr_array_index (changes->notes, i)));

  RwQuestion *question =
      rw_question_new (_ ("Apply These Changes?"), body, _ ("_Apply"), RW_ANSWER_SUGGESTED);
  Proposal *proposal = g_new (Proposal, 1);

  *proposal =
      (Proposal){ .session = g_object_ref (session), .changes = g_steal_pointer (&changes) };
  rw_question_set_lines (question, lines);
  rw_question_connect (question, "accept", G_CALLBACK (proposal_accepted_cb), proposal,
                       proposal_free);
  rw_session_ask (session, question);
}

void
rw_table_copy (RwTableGrid *grid)
{
  g_autoptr (GPtrArray) rows = rw_table_grid_list_targets (grid, G_MAXUINT);
  g_autoptr (GPtrArray) columns = rw_table_grid_list_columns (grid);
  g_autofree char *text = rw_table_write (rw_table_grid_get_table (grid), rows, columns, '\t');

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (grid)), text);
  rw_session_show_toast (rw_table_grid_get_session (grid),
                         ngettext ("%u row copied", "%u rows copied", rows->len), rows->len);
}

static void
clipboard_read_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (RwTableGrid) grid = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  RwSession *session = rw_table_grid_get_session (grid);
  guint first = 0;

  if (!gtk_widget_get_mapped (GTK_WIDGET (grid)))
    return;
  if (text == NULL || *text == '\0')
    {
      rw_session_show_toast (session, _ ("The clipboard holds no cells"));
      return;
    }

  g_autoptr (GPtrArray) rows = rw_table_grid_list_targets (grid, G_MAXUINT);
  g_autoptr (GPtrArray) columns = rw_table_grid_list_columns (grid);

  rw_table_grid_add_following (grid, rows);
  g_ptr_array_find (columns, rw_table_grid_get_current (grid), &first);
  g_ptr_array_remove_range (columns, 0, first);

  RwTableChanges *changes = rw_table_paste (rw_table_grid_get_table (grid), text, rows,
                                            rw_table_grid_count_selected (grid), columns, &error);
  if (changes != NULL)
    preview (session, changes);
  else
    rw_show_error (grid, _ ("Could Not Paste"), error);
}

void
rw_table_paste_clipboard (RwTableGrid *grid)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (grid)), NULL,
                                 clipboard_read_cb, g_object_ref (grid));
}

static void
export_to (gpointer grid, const char *path)
{
  GListModel *shown = rw_table_grid_get_rows (grid);
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (shown); i++)
    g_ptr_array_add (rows, g_list_model_get_item (shown, i));

  g_autofree char *text = rw_table_write (rw_table_grid_get_table (grid), rows, NULL, ',');

  g_autofree char *done =
      g_strdup_printf (ngettext ("%u row exported", "%u rows exported", rows->len), rows->len);

  rw_csv_export (rw_table_grid_get_session (grid), path, text, done);
}

void
rw_table_choose_export (RwTableGrid *grid)
{
  g_autofree char *name = g_strconcat (rw_table_grid_get_table (grid)->kind->id, ".csv", NULL);

  rw_choose_path (grid, RW_CHOOSE_SAVE, _ ("Export CSV"), name, export_to);
}

static void
import_bytes (gpointer grid, GBytes *bytes, const RwEncoding *encoding)
{
  g_autoptr (GError) error = NULL;
  RwTableChanges *changes =
      rw_table_import (rw_table_grid_get_table (grid), bytes, encoding, &error);

  if (changes != NULL)
    preview (rw_table_grid_get_session (grid), changes);
  else
    rw_show_error (grid, _ ("Could Not Import"), error);
}

static void
import_from (gpointer grid, const char *path)
{
  rw_csv_import (grid, path, import_bytes);
}

void
rw_table_choose_import (RwTableGrid *grid)
{
  rw_choose_path (grid, RW_CHOOSE_FILE, _ ("Import CSV"), NULL, import_from);
}
