/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writing a map to any place, in any format of its game. */

#include "app/forms/rw-form.h"
#include "app/maps/rw-map-dialogs.h"
#include "app/maps/rw-map-files.h"
#include "app/rw-dialogs.h"
#include "app/rw-widgets.h"
#include <glib/gi18n.h>

/* The view holds the export under this key while the file chooser is open. */
#define PENDING_KEY "rw-map-export"

typedef struct
{
  RwMapView *view;
  RwMap *map;
  char *name;

  /* While the first dialog is open. */
  GPtrArray *formats;
  GtkDropDown *chooser;
  AdwBin *form_bin;

  const RwMapFormat *format;
  RwValue *parameters;
  char *path;
  /* The file whose replacement the file chooser has asked about, if any. */
  char *confirmed;
  char *folder;
  RwFileSet *files;
  GPtrArray *notes;
  GStrv existing;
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
  g_free (self->confirmed);
  g_free (self->folder);
  g_clear_pointer (&self->files, rw_file_set_unref);
  g_ptr_array_unref (self->notes);
  g_strfreev (self->existing);
}

static void
export_unref (gpointer data)
{
  g_atomic_rc_box_release_full (data, export_clear);
}

static gboolean
write_files (RwMod *twin, gpointer data, RwProgress *progress, GError **error)
{
  Export *self = data;

  return rw_file_set_write (self->files, self->folder, error);
}

static void
written (gpointer view, gpointer data, const GError *error)
{
  Export *self = data;

  if (error != NULL)
    {
      rw_show_error (view, _ ("The Map Was Not Saved"), error);
      return;
    }

  guint n_files = rw_file_set_get_size (self->files);
  g_autofree char *place = g_filename_display_basename (
      n_files == 1 ? rw_file_set_get_path (self->files, 0) : self->folder);
  g_autofree char *text =
      n_files == 1
          ? g_strdup_printf (_ ("Saved “%s”"), place)
          : g_strdup_printf (ngettext ("Saved %u file in “%s”", "Saved %u files in “%s”", n_files),
                             n_files, place);
  if (self->notes->len > 0)
    rw_map_dialog_tell (view, text, NULL, self->notes);
  else
    rw_workspace_notify (rw_map_view_get_workspace (view), "%s", text);
}

static void
start_writing (gpointer data)
{
  static const RwMapJob job = { write_files, written, export_unref };
  Export *self = data;

  rw_map_view_run (self->view, &job, g_atomic_rc_box_acquire (self));
}

static gboolean
encode (RwMod *twin, gpointer data, RwProgress *progress, GError **error)
{
  Export *self = data;
  g_autoptr (GStrvBuilder) existing = g_strv_builder_new ();
  g_autofree char *name = NULL;

  rw_map_split_path (self->format, self->path, &self->folder, &name);
  self->files = rw_map_write_out (twin, self->map, self->format, self->folder, name,
                                  self->parameters, self->notes, error);
  if (self->files == NULL)
    return FALSE;

  for (guint i = 0; i < rw_file_set_get_size (self->files); i++)
    {
      g_autofree char *path =
          g_build_filename (self->folder, rw_file_set_get_path (self->files, i), NULL);

      if (g_strcmp0 (path, self->confirmed) != 0 && g_file_test (path, G_FILE_TEST_EXISTS))
        g_strv_builder_add (existing, rw_file_set_get_path (self->files, i));
    }
  self->existing = g_strv_builder_end (existing);
  return TRUE;
}

static void
encoded (gpointer view, gpointer data, const GError *error)
{
  Export *self = data;

  if (error != NULL)
    written (view, self, error);
  else if (self->existing[0] != NULL)
    rw_map_dialog_ask_to_replace (view, (const char *const *) self->existing, start_writing,
                                  g_atomic_rc_box_acquire (self), export_unref);
  else
    start_writing (self);
}

static void
path_chosen (gpointer view, const char *path)
{
  static const RwMapJob job = { encode, encoded, export_unref };
  Export *self = g_object_steal_data (view, PENDING_KEY);

  if (self == NULL)
    return;

  self->path = g_strdup (path);
  self->confirmed = g_strdup (path);
  rw_map_view_run (view, &job, self);
}

static void
format_chosen (gpointer data)
{
  Export *self = data;
  const RwGame *game =
      rw_mod_get_game (rw_workspace_get_mod (rw_map_view_get_workspace (self->view)));
  GtkWidget *form = adw_bin_get_child (self->form_bin);
  g_autofree char *extension = rw_map_format_dup_extension (self->format);
  g_autofree char *name = g_strconcat (self->name, *extension != '\0' ? "." : "", extension, NULL);
  g_autofree char *offered =
      game->maps->upper_case_names ? g_ascii_strup (name, -1) : g_strdup (name);

  if (form != NULL)
    {
      rw_form_commit (RW_FORM (form));
      self->parameters = rw_value_copy (rw_form_get_record (RW_FORM (form)));
    }

  g_object_set_data_full (G_OBJECT (self->view), PENDING_KEY, g_atomic_rc_box_acquire (self),
                          export_unref);
  if (rw_map_format_writes_folder (self->format))
    rw_choose_path (self->view, RW_CHOOSE_FOLDER, _ ("Choose a Folder for the Map’s Files"), NULL,
                    path_chosen);
  else
    rw_choose_path (self->view, RW_CHOOSE_SAVE, _ ("Save Map As"), offered, path_chosen);
}

static void
format_selected_cb (Export *self)
{
  RwWorkspace *workspace = rw_map_view_get_workspace (self->view);

  self->format = g_ptr_array_index (self->formats, gtk_drop_down_get_selected (self->chooser));
  adw_bin_set_child (self->form_bin, GTK_WIDGET (rw_map_dialog_form_new (workspace, self->format)));
  gtk_widget_set_visible (GTK_WIDGET (self->form_bin), self->format->parameters != NULL);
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
  AdwMessageDialog *dialog = rw_map_dialog_ask (
      view, has_choice ? _ ("Choose a Format") : _ ("Save Map As"),
      _ ("You choose the place next."), _ ("C_ontinue"), format_chosen, self, export_unref);
  self->chooser = GTK_DROP_DOWN (gtk_drop_down_new (G_LIST_MODEL (labels), NULL));
  self->form_bin = ADW_BIN (adw_bin_new ());
  rw_set_accessible_name (self->chooser, _ ("Format"));
  gtk_widget_set_visible (GTK_WIDGET (self->chooser), has_choice);
  rw_map_dialog_add (dialog, GTK_WIDGET (self->chooser));
  rw_map_dialog_add (dialog, GTK_WIDGET (self->form_bin));

  g_signal_connect_swapped (self->chooser, "notify::selected", G_CALLBACK (format_selected_cb),
                            self);
  format_selected_cb (self);
  if (has_choice || self->format->parameters != NULL)
    gtk_window_present (GTK_WINDOW (dialog));
  else
    {
      format_chosen (self);
      gtk_window_destroy (GTK_WINDOW (dialog));
    }
}
