/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/problems/rw-finding-actions.h"
#include "app/dialogs/rw-dialogs.h"
#include "app/shell/rw-job.h"
#include "app/widgets/rw-widgets.h"
#include "model/rw-settings.h"
#include <glib/gi18n.h>

/* The repairs are made on a twin, and its files are then taken over. */
typedef struct
{
  guint64 revision;
  GPtrArray *lines;
  RwFileSet *files;
} Repairs;

static void
repairs_clear (gpointer data)
{
  Repairs *repairs = data;

  g_clear_pointer (&repairs->lines, g_ptr_array_unref);
  g_clear_pointer (&repairs->files, rw_file_set_unref);
}

static void
repairs_release (gpointer repairs)
{
  g_rc_box_release_full (repairs, repairs_clear);
}

static gboolean
repair_work (RwMod *twin, gpointer data, RwProgress *progress, GError **error)
{
  Repairs *repairs = data;

  rw_mod_check (twin, NULL);
  repairs->lines = rw_mod_apply_safe_fixes (twin);
  repairs->files = rw_mod_dup_changes (twin, error);
  return repairs->files != NULL;
}

static gboolean
take_over (RwEdit *edit, gpointer files, GError **error)
{
  return rw_edit_write_files (edit, files, error);
}

static void
repair_cb (GObject *dialog, const char *response, RwWorkspace *workspace)
{
  Repairs *repairs = g_object_get_data (dialog, "repairs");

  if (repairs->revision == rw_mod_get_revision (rw_workspace_get_mod (workspace)))
    rw_workspace_edit (workspace, _ ("Apply Safe Repairs"), take_over, repairs->files);
  else
    rw_finding_action_fix_all (workspace);
}

static void
repair_done (RwWorkspace *workspace, gpointer data, const GError *error)
{
  Repairs *repairs = data;

  if (error != NULL || repairs->lines->len == 0)
    {
      rw_workspace_show_toast (workspace, "%s",
                               error != NULL ? error->message
                                             : _ ("None of the repairs could be applied."));
      return;
    }

  g_autofree char *heading = g_strdup_printf (
      ngettext ("Apply %u Repair?", "Apply %u Repairs?", repairs->lines->len), repairs->lines->len);
  AdwMessageDialog *dialog =
      rw_question_new (NULL, heading, _ ("Each has only one reading. They undo as one step."),
                       _ ("_Apply"), ADW_RESPONSE_SUGGESTED);

  rw_question_add_lines (dialog, repairs->lines);
  g_object_set_data_full (G_OBJECT (dialog), "repairs", g_rc_box_acquire (repairs),
                          repairs_release);
  g_signal_connect_object (dialog, "response::accept", G_CALLBACK (repair_cb), workspace, 0);
  rw_workspace_present (workspace, GTK_WINDOW (dialog));
}

void
rw_finding_action_fix_all (RwWorkspace *workspace)
{
  static const RwJob job = { N_ ("Working Out the Repairs…"), repair_work, repair_done,
                             repairs_release };
  Repairs *repairs = g_rc_box_new0 (Repairs);

  rw_workspace_commit (workspace);
  repairs->revision = rw_mod_get_revision (rw_workspace_get_mod (workspace));
  rw_job_run (&job, workspace, repairs);
}

static gboolean
silence (RwEdit *edit, gpointer dialog, GError **error)
{
  RwFinding *finding = g_object_get_data (dialog, "finding");
  RwEntity *entity = gtk_switch_get_active (g_object_get_data (dialog, "everywhere"))
                         ? NULL
                         : rw_finding_get_entity (finding);
  g_autoptr (GPtrArray) entries = rw_mod_list_entries (rw_edit_get_mod (edit), "silence");

  g_ptr_array_add (
      entries, rw_entry_new ("code", rw_finding_get_code (finding), "kind",
                             entity != NULL ? rw_entity_get_kind (entity)->id : NULL, "name",
                             entity != NULL ? rw_entity_get_name (entity) : NULL, "reason",
                             gtk_editable_get_text (g_object_get_data (dialog, "reason")), NULL));
  return rw_edit_set_entries (edit, "silence", entries, error);
}

static void
silence_cb (GObject *dialog, const char *response, RwWorkspace *workspace)
{
  rw_workspace_edit (workspace, _ ("Silence"), silence, dialog);
}

void
rw_finding_action_silence (RwWorkspace *workspace, RwFinding *finding)
{
  gboolean has_entity = rw_finding_get_entity (finding) != NULL;
  g_autofree char *scope =
      g_strdup_printf (_ ("Every “%s” in this mod"), rw_finding_get_code (finding));
  AdwMessageDialog *dialog =
      rw_question_new (NULL, _ ("Silence This Problem?"), rw_finding_get_message (finding),
                       _ ("_Silence"), ADW_RESPONSE_SUGGESTED);
  GtkWidget *list = rw_boxed_list_new ();
  GtkWidget *reason =
      g_object_new (ADW_TYPE_ENTRY_ROW, "title", _ ("Reason"), "activates-default", TRUE, NULL);
  GtkWidget *everywhere = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, "active",
                                        !has_entity, "sensitive", has_entity, NULL);
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "title", scope, "activatable-widget", everywhere, NULL);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row), everywhere);
  gtk_list_box_append (GTK_LIST_BOX (list), reason);
  gtk_list_box_append (GTK_LIST_BOX (list), row);
  adw_message_dialog_set_extra_child (dialog, list);

  g_object_set_data (G_OBJECT (dialog), "reason", reason);
  g_object_set_data (G_OBJECT (dialog), "everywhere", everywhere);
  g_object_set_data_full (G_OBJECT (dialog), "finding", g_object_ref (finding), g_object_unref);
  g_signal_connect_object (dialog, "response::accept", G_CALLBACK (silence_cb), workspace, 0);
  rw_workspace_present (workspace, GTK_WINDOW (dialog));
  gtk_widget_grab_focus (reason);
}
