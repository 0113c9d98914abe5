/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writing a map to any place, in any format of its game. */

#include "app/dialogs/rw-file-dialogs.h"
#include "app/inspector/rw-form.h"
#include "app/maps/rw-map-dialogs.h"
#include "app/maps/rw-map-files.h"
#include "app/widgets/rw-widgets.h"
#include <glib/gi18n.h>

typedef struct
{
  RwMapView *view;
  RwMap *map;
  char *name;

  /* While the first dialog is open. */
  GPtrArray *formats;
  GtkDropDown *chooser;
  AdwBin *form_bin;
  GtkEditable *name_entry;

  const RwMapFormat *format;
  RwValue *parameters;
  char *path;
  RwConsent consent;
  RwOutput *output;
  guint n_files;
  GPtrArray *notes;
} Export;

static void
export_clear (gpointer data)
{
  Export *self = data;

  g_object_unref (self->map);
  g_free (self->name);
  g_ptr_array_unref (self->formats);
  g_clear_pointer (&self->parameters, rw_value_free);
  g_free (self->path);
  g_clear_pointer (&self->output, rw_output_free);
  g_ptr_array_unref (self->notes);
}

static void
export_unref (gpointer data)
{
  g_atomic_rc_box_release_full (data, export_clear);
}

static gboolean
write_files (RwMod *copy, gpointer data, RwProgress *progress, GError **error)
{
  Export *self = data;

  if (self->output == NULL)
    self->output = rw_map_prepare_output (copy, self->map, self->format, self->path,
                                          self->parameters, self->notes, &self->n_files, error);
  return self->output != NULL && rw_output_write (self->output, self->consent, progress, error);
}

static void
report (Export *self)
{
  g_autofree char *folder = rw_map_format_writes_folder (self->format)
                                ? g_strdup (self->path)
                                : g_path_get_dirname (self->path);
  gboolean is_one_file = self->n_files == 1 && !rw_map_format_writes_folder (self->format);
  g_autofree char *place = g_filename_display_basename (is_one_file ? self->path : folder);
  g_autofree char *text = is_one_file
                              ? g_strdup_printf (_ ("Saved “%s”"), place)
                              : g_strdup_printf (ngettext ("Saved %u file in “%s”",
                                                           "Saved %u files in “%s”", self->n_files),
                                                 self->n_files, place);

  if (self->notes->len > 0)
    rw_map_dialog_tell (self->view, text, NULL, self->notes);
  else
    rw_session_show_toast (rw_map_view_get_session (self->view), "%s", text);
}

static void start_writing (gpointer data);

static void
written (gpointer view, gpointer data, const GError *error)
{
  Export *self = data;

  if (error == NULL)
    report (self);
  else if (error->domain != RW_CONSENT_ERROR)
    rw_show_error (view, _ ("The Map Was Not Saved"), error);
  else
    {
      self->consent |= rw_consent_error_get_missing (error);
      rw_map_dialog_ask_consent (view, error, start_writing, g_atomic_rc_box_acquire (self),
                                 export_unref);
    }
}

static void
start_writing (gpointer data)
{
  static const RwWorkerJob job = { write_files, written, export_unref };
  Export *self = data;

  rw_map_view_run (self->view, &job, g_atomic_rc_box_acquire (self));
}

static void
path_chosen (gpointer data, const char *path)
{
  Export *self = data;

  /* The file chooser has asked before it gave the name of a file that exists. */
  if (!self->format->has_companions && !rw_map_format_writes_folder (self->format))
    self->consent = RW_CONSENT_REPLACE;
  self->path =
      self->format->has_companions ? g_build_filename (path, self->name, NULL) : g_strdup (path);
  start_writing (self);
}

/* (transfer full): @name with the format's extension. */
static char *
dup_file_name (Export *self, const char *name)
{
  const RwGame *game = rw_mod_get_game (rw_session_get_mod (rw_map_view_get_session (self->view)));
  g_autofree char *extension = rw_map_format_dup_extension (self->format);
  g_autofree char *plain = g_strdelimit (g_strdup (name), "/\\", '-');

  if (*extension != '\0' && rw_path_has_extension (plain, extension))
    return g_steal_pointer (&plain);

  g_autofree char *whole = g_strconcat (plain, *extension != '\0' ? "." : "", extension, NULL);
  return game->maps->upper_case_names ? g_ascii_strup (whole, -1) : g_steal_pointer (&whole);
}

static void
format_chosen (gpointer data)
{
  Export *self = data;
  GtkWidget *form = adw_bin_get_child (self->form_bin);
  g_autofree char *typed = rw_entry_dup_trimmed (self->name_entry);
  g_autofree char *offered = g_steal_pointer (&self->name);

  self->name = dup_file_name (self, self->format->has_companions ? typed : offered);
  if (form != NULL)
    {
      rw_form_commit (RW_FORM (form));
      self->parameters = rw_value_copy (rw_form_get_record (RW_FORM (form)));
    }

  /* In a sandbox, choosing a file gives access to that file alone. */
  if (self->format->has_companions || rw_map_format_writes_folder (self->format))
    rw_choose_path_full (self->view, RW_CHOOSE_FOLDER, _ ("Choose a Folder for the Map’s Files"),
                         NULL, path_chosen, g_atomic_rc_box_acquire (self), export_unref);
  else
    rw_choose_path_full (self->view, RW_CHOOSE_SAVE, _ ("Save Map As"), self->name, path_chosen,
                         g_atomic_rc_box_acquire (self), export_unref);
}

static void
format_selected_cb (Export *self)
{
  RwSession *session = rw_map_view_get_session (self->view);

  self->format = g_ptr_array_index (self->formats, gtk_drop_down_get_selected (self->chooser));
  adw_bin_set_child (self->form_bin, GTK_WIDGET (rw_map_dialog_form_new (session, self->format)));
  gtk_widget_set_visible (GTK_WIDGET (self->form_bin), self->format->parameters != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->name_entry), self->format->has_companions);
  adw_message_dialog_set_body (
      ADW_MESSAGE_DIALOG (gtk_widget_get_root (GTK_WIDGET (self->chooser))),
      self->format->has_companions ? _ ("Name the map’s files. You choose their folder next.")
                                   : _ ("You choose the place next."));
  if (!self->format->has_companions)
    gtk_editable_set_text (self->name_entry, self->name);
}

void
rw_map_export (RwMapView *view, const char *name)
{
  RwScene *scene = rw_map_view_get_scene (view);
  GtkStringList *labels = gtk_string_list_new (NULL);
  Export *self = g_atomic_rc_box_new0 (Export);

  self->view = view;
  self->map = rw_map_copy (rw_scene_get_map (scene));
  self->name = g_strdup (name);
  self->notes = rw_notes_new ();
  self->formats = g_ptr_array_new ();
  for (const RwMapFormat *format = rw_mod_get_game (rw_scene_get_mod (scene))->maps->formats;
       format->id != NULL; format++)
    if (format->write != NULL)
      {
        g_ptr_array_add (self->formats, (gpointer) format);
        gtk_string_list_append (labels, _ (format->label));
      }

  gboolean has_choice = self->formats->len > 1;
  RwQuestionDialog *dialog =
      rw_map_dialog_ask (view, has_choice ? _ ("Choose a Format") : _ ("Save Map As"), NULL,
                         _ ("C_ontinue"), format_chosen, self, export_unref);
  self->chooser = GTK_DROP_DOWN (gtk_drop_down_new (G_LIST_MODEL (labels), NULL));
  self->form_bin = ADW_BIN (adw_bin_new ());
  rw_set_accessible_name (self->chooser, _ ("Format"));
  gtk_widget_set_visible (GTK_WIDGET (self->chooser), has_choice);
  rw_question_dialog_add (dialog, GTK_WIDGET (self->chooser));
  self->name_entry = rw_map_dialog_add_entry (dialog, _ ("File Name"), name, TRUE);
  rw_question_dialog_add (dialog, GTK_WIDGET (self->form_bin));

  g_signal_connect_swapped (self->chooser, "notify::selected", G_CALLBACK (format_selected_cb),
                            self);
  format_selected_cb (self);
  if (has_choice || self->format->parameters != NULL || self->format->has_companions)
    rw_present_dialog (dialog, view);
  else
    {
      format_chosen (self);
      gtk_window_destroy (GTK_WINDOW (dialog));
    }
}
