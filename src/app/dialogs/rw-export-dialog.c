/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/dialogs/rw-export-dialog.h"
#include "app/dialogs/rw-consent-dialog.h"
#include "app/dialogs/rw-dialogs.h"
#include "app/problems/rw-release-check.h"
#include "app/shell/rw-job.h"
#include "app/widgets/rw-widgets.h"
#include "games/rw-games.h"
#include <glib/gi18n.h>

typedef struct
{
  const char *target;
  char *folder;
  RwFileSet *files;
  /* The errors that stood in the way. */
  GPtrArray *lines;
  RwConsent consent;
} Export;

static void
export_free (gpointer data)
{
  Export *export = data;

  g_free (export->folder);
  g_clear_pointer (&export->files, rw_file_set_unref);
  g_ptr_array_unref (export->lines);
  g_free (export);
}

static gboolean
export_work (RwMod *twin, gpointer data, RwProgress *progress, GError **error)
{
  Export *export = data;
  RwDestination destination = { .path = export->folder,
                                .consent = export->consent,
                                .holds_mod = rw_games_detect_mod };

  export->files = rw_mod_export_to (twin, export->target, &destination, progress, error);
  if (export->files == NULL)
    rw_describe_findings (twin, RW_SEVERITY_ERROR, export->lines);
  return export->files != NULL;
}

static void start (RwWorkspace *workspace, const char *target, const char *folder,
                   RwConsent consent);

/* The mod's own links are asked about first, and allowing them allows nothing at the destination.
 */
static void
consent_cb (GObject *dialog, const char *response, RwWorkspace *workspace)
{
  RwMod *mod = rw_workspace_get_mod (workspace);
  RwConsent consent = GPOINTER_TO_UINT (g_object_get_data (dialog, "consent"));

  if (consent == RW_CONSENT_FOLLOW_LINKS && !rw_mod_check_links (mod, NULL))
    {
      rw_mod_follow_links (mod, NULL);
      consent = RW_CONSENT_NONE;
    }
  start (workspace, g_object_get_data (dialog, "target"), g_object_get_data (dialog, "folder"),
         consent);
}

static void
show_folder_cb (GtkWindow *dialog)
{
  rw_show_folder (NULL, g_object_get_data (G_OBJECT (dialog), "folder"));
}

static AdwMessageDialog *
create_report (Export *export)
{
  guint n_files = rw_file_set_get_size (export->files);
  g_autofree char *shown = g_filename_display_name (export->folder);
  g_autofree char *body = g_strdup_printf (
      ngettext ("%u file was written to “%s”.", "%u files were written to “%s”.", n_files), n_files,
      shown);
  AdwMessageDialog *dialog =
      rw_question_new (NULL, _ ("Exported"), body, NULL, ADW_RESPONSE_DEFAULT);

  for (guint i = 0; i < n_files; i++)
    {
      g_autofree char *name = g_filename_display_name (rw_file_set_get_path (export->files, i));
      g_autofree char *size =
          g_format_size (rw_file_set_get_bytes (export->files, i) != NULL
                             ? g_bytes_get_size (rw_file_set_get_bytes (export->files, i))
                             : 0);

      g_ptr_array_add (export->lines, g_strdup_printf ("%s (%s)", name, size));
    }
  adw_message_dialog_add_response (dialog, "show", _ ("Show _Folder"));
  g_signal_connect (dialog, "response::show", G_CALLBACK (show_folder_cb), NULL);
  rw_question_add_lines (dialog, export->lines);
  return dialog;
}

static void
export_done (RwWorkspace *workspace, gpointer data, const GError *error)
{
  Export *export = data;
  AdwMessageDialog *dialog = rw_consent_dialog_new (NULL, error);

  if (dialog != NULL)
    {
      g_object_set_data (G_OBJECT (dialog), "consent",
                         GUINT_TO_POINTER (export->consent | rw_consent_error_get_missing (error)));
      g_signal_connect_object (dialog, "response::accept", G_CALLBACK (consent_cb), workspace, 0);
    }
  else if (error != NULL)
    {
      dialog = rw_question_new (NULL, _ ("Could Not Export"), error->message, NULL,
                                ADW_RESPONSE_DEFAULT);
      if (export->lines->len > 0)
        rw_question_add_lines (dialog, export->lines);
    }
  else
    {
      dialog = create_report (export);
      g_object_set_data_full (G_OBJECT (workspace), "export-folder", g_strdup (export->folder),
                              g_free);
    }

  g_object_set_data (G_OBJECT (dialog), "target", (gpointer) export->target);
  g_object_set_data_full (G_OBJECT (dialog), "folder", g_strdup (export->folder), g_free);
  rw_workspace_present (workspace, GTK_WINDOW (dialog));
}

static void
start (RwWorkspace *workspace, const char *target, const char *folder, RwConsent consent)
{
  static const RwJob job = { N_ ("Exporting…"), export_work, export_done, export_free };
  Export export = { target, g_strdup (folder), NULL, g_ptr_array_new_with_free_func (g_free),
                    consent };

  rw_job_run (&job, workspace, g_memdup2 (&export, sizeof export));
}

static void
export_cb (GObject *dialog, const char *response, RwWorkspace *workspace)
{
  g_autofree char *folder = rw_folder_row_dup_path (g_object_get_data (dialog, "folder"));

  if (folder != NULL)
    start (workspace, g_object_get_data (dialog, "target"), folder, RW_CONSENT_NONE);
}

static void
target_toggled_cb (GtkCheckButton *button, GObject *dialog)
{
  if (gtk_check_button_get_active (button))
    g_object_set_data (dialog, "target", g_object_get_data (G_OBJECT (button), "target"));
}

static void
add_targets (AdwMessageDialog *dialog, GtkListBox *list, const RwGame *game)
{
  GtkWidget *first = NULL;

  for (const RwExportTarget *target = game->export.targets; target->id != NULL; target++)
    {
      GtkWidget *button =
          g_object_new (GTK_TYPE_CHECK_BUTTON, "group", first, "valign", GTK_ALIGN_CENTER, NULL);
      GtkWidget *row = rw_action_row_new (
          _ (target->label), target->description != NULL ? _ (target->description) : NULL);

      adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), button);
      g_object_set_data (G_OBJECT (button), "target", (gpointer) target->id);
      g_signal_connect (button, "toggled", G_CALLBACK (target_toggled_cb), dialog);
      adw_action_row_add_prefix (ADW_ACTION_ROW (row), button);
      gtk_list_box_append (list, row);
      if (first == NULL)
        gtk_check_button_set_active (GTK_CHECK_BUTTON (first = button), TRUE);
    }
}

void
rw_export_dialog_open (RwWorkspace *workspace)
{
  RwMod *mod = rw_workspace_get_mod (workspace);
  const char *last = g_object_get_data (G_OBJECT (workspace), "export-folder");
  /* Translators: the name of a folder, as in “My Mod export”. */
  g_autofree char *name = g_strdup_printf (_ ("%s export"), rw_mod_get_name (mod));
  g_autofree char *folder =
      last != NULL ? g_strdup (last)
                   : rw_suggest_folder (rw_folder_get_path (rw_mod_get_folder (mod)), name);
  AdwMessageDialog *dialog = rw_question_new (
      NULL, _ ("Export"),
      _ ("Writes what the game reads into a separate folder. Unsaved edits are included."),
      _ ("_Export"), ADW_RESPONSE_SUGGESTED);
  GtkWidget *list = rw_boxed_list_new (), *row = rw_folder_row_new (folder);

  rw_workspace_commit (workspace);
  add_targets (dialog, GTK_LIST_BOX (list), rw_mod_get_game (mod));
  gtk_list_box_append (GTK_LIST_BOX (list), row);
  gtk_widget_set_size_request (list, 500, -1);
  adw_message_dialog_set_extra_child (dialog, list);

  g_object_set_data (G_OBJECT (dialog), "folder", row);
  g_signal_connect_object (dialog, "response::accept", G_CALLBACK (export_cb), workspace, 0);
  rw_workspace_present (workspace, GTK_WINDOW (dialog));
  gtk_widget_grab_focus (row);
}
