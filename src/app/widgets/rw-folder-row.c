/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/rw-folder-row.h"
#include "app/dialogs/rw-file-dialogs.h"
#include <glib/gi18n.h>

struct _RwFolderRow
{
  AdwEntryRow parent_instance;

  /* (nullable): the folder that what is typed starts from. */
  char *location;
};

G_DEFINE_FINAL_TYPE (RwFolderRow, rw_folder_row, ADW_TYPE_ENTRY_ROW)

static void
folder_chosen (gpointer self, const char *path)
{
  rw_folder_row_set_path (self, path);
}

static void
browse_cb (RwFolderRow *self)
{
  rw_choose_path (self, RW_CHOOSE_FOLDER, _ ("Choose a Folder"), NULL, folder_chosen);
}

static void
rw_folder_row_finalize (GObject *object)
{
  g_free (RW_FOLDER_ROW (object)->location);

  G_OBJECT_CLASS (rw_folder_row_parent_class)->finalize (object);
}

static void
rw_folder_row_class_init (RwFolderRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_folder_row_finalize;
}

static void
rw_folder_row_init (RwFolderRow *self)
{
  GtkWidget *browse = g_object_new (GTK_TYPE_BUTTON, "label", _ ("C_hoose…"), "use-underline", TRUE,
                                    "valign", GTK_ALIGN_CENTER, NULL);

  g_object_set (self, "title", _ ("Folder"), "use-markup", FALSE, "activates-default", TRUE, NULL);
  g_signal_connect_swapped (browse, "clicked", G_CALLBACK (browse_cb), self);
  adw_entry_row_add_suffix (ADW_ENTRY_ROW (self), browse);
}

void
rw_folder_row_set_path (RwFolderRow *self, const char *path)
{
  g_free (self->location);
  self->location = g_path_get_dirname (path);

  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *location = g_filename_display_name (self->location);
  g_autofree char *title = g_strdup_printf (_ ("Folder in %s"), location);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), title);
  gtk_editable_set_text (GTK_EDITABLE (self), name);
}

void
rw_folder_row_suggest (RwFolderRow *self, const char *beside, const char *name)
{
  const char *documents = g_get_user_special_dir (G_USER_DIRECTORY_DOCUMENTS);
  g_autofree char *parent = beside != NULL
                                ? g_path_get_dirname (beside)
                                : g_strdup (documents != NULL ? documents : g_get_home_dir ());
  g_autofree char *plain = g_strdelimit (g_strdup (name), "/", '-');
  g_autofree char *path = g_build_filename (parent, plain, NULL);

  rw_folder_row_set_path (self, path);
}

char *
rw_folder_row_dup_path (RwFolderRow *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self))));

  if (*text == '\0')
    return NULL;
  if (g_str_has_prefix (text, "~/"))
    return g_canonicalize_filename (text + 2, g_get_home_dir ());
  return g_canonicalize_filename (text,
                                  self->location != NULL ? self->location : g_get_home_dir ());
}
