/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/dialogs/rw-consent-dialog.h"
#include "app/dialogs/rw-dialogs.h"
#include <glib/gi18n.h>

static void
add_paths (AdwMessageDialog *dialog, GPtrArray *paths)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < paths->len; i++)
    g_ptr_array_add (lines, g_filename_display_name (g_ptr_array_index (paths, i)));
  rw_question_add_lines (dialog, lines);
}

AdwMessageDialog *
rw_consent_dialog_new (gpointer parent, const GError *error)
{
  RwConsent missing = rw_consent_error_get_missing (error);
  AdwMessageDialog *dialog;

  if (missing == RW_CONSENT_NONE)
    return NULL;

  if (missing == RW_CONSENT_REPLACE)
    dialog = rw_question_new (parent, _ ("Replace Files?"), error->message, _ ("_Replace"),
                              ADW_RESPONSE_DESTRUCTIVE);
  else
    {
      g_autofree char *body = g_strdup_printf (
          "%s\n\n%s", error->message,
          _ ("If you follow links, the files that they lead to can be read, changed and exported. "
             "Do so only if you trust them."));

      dialog = rw_question_new (parent, _ ("Follow Links?"), body, _ ("_Follow"),
                                ADW_RESPONSE_DESTRUCTIVE);
    }

  /* The message names the first. */
  GPtrArray *paths = rw_consent_error_get_paths (error);
  if (paths != NULL && paths->len > 1)
    add_paths (dialog, paths);
  return dialog;
}

typedef struct
{
  RwWorkspace *workspace;
  RwOutput *output;
  RwConsent consent;
  char *done;
  char *failed;
} ChosenFile;

static void
chosen_file_clear (gpointer data)
{
  ChosenFile *self = data;

  g_object_unref (self->workspace);
  rw_output_free (self->output);
  g_free (self->done);
  g_free (self->failed);
}

static void
chosen_file_unref (gpointer data, GClosure *closure)
{
  g_rc_box_release_full (data, chosen_file_clear);
}

static void
write_chosen_file (ChosenFile *self)
{
  g_autoptr (GError) error = NULL;

  if (rw_output_write (self->output, self->consent, NULL, &error))
    {
      rw_workspace_show_toast (self->workspace, "%s", self->done);
      return;
    }

  AdwMessageDialog *dialog = rw_consent_dialog_new (NULL, error);
  if (dialog == NULL)
    dialog = rw_question_new (NULL, self->failed, error->message, NULL, ADW_RESPONSE_DEFAULT);

  self->consent |= rw_consent_error_get_missing (error);
  g_signal_connect_data (dialog, "response::accept", G_CALLBACK (write_chosen_file),
                         g_rc_box_acquire (self), chosen_file_unref, G_CONNECT_SWAPPED);
  rw_workspace_present (self->workspace, GTK_WINDOW (dialog));
}

void
rw_save_chosen_file (RwWorkspace *workspace, RwOutputKind kind, const char *path, GBytes *bytes,
                     const char *done, const char *failed)
{
  g_autofree char *name = g_filename_display_basename (path);
  ChosenFile *self = g_rc_box_new (ChosenFile);

  *self = (ChosenFile){
    .workspace = g_object_ref (workspace),
    .output = rw_output_new_for_file (kind, path, bytes),
    .consent = RW_CONSENT_REPLACE,
    .done = done != NULL ? g_strdup (done) : g_strdup_printf (_ ("Saved “%s”"), name),
    .failed = g_strdup (failed),
  };
  write_chosen_file (self);
  chosen_file_unref (self, NULL);
}
