/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/rw-diff-page.h"
#include "app/dialogs/rw-file-dialogs.h"
#include "app/widgets/rw-accessibility.h"
#include "app/widgets/rw-widgets.h"
#include "features/comparison/rw-diff-format.h"
#include "games/rw-games.h"
#include "io/rw-path.h"
#include "session/rw-chosen-file.h"
#include <glib/gi18n.h>
#include <string.h>

/* In the order of the drop-down list. */
typedef enum
{
  SOURCE_SAVED,
  SOURCE_BASE,
  SOURCE_FOLDER
} Source;

struct _RwDiffPage
{
  RwPage parent_instance;

  GtkDropDown *sources;
  GtkWidget *folder_button;
  GtkLabel *summary;
  GtkWidget *outputs;
  GtkStack *stack;
  AdwStatusPage *status;

  /* The list's items are the titles of @changes, by position. */
  GtkStringList *titles;
  GPtrArray *changes;
  /* The version to compare with, once it is read. */
  RwMod *old;
  char *folder;
};

G_DEFINE_FINAL_TYPE (RwDiffPage, rw_diff_page, RW_TYPE_PAGE)

/* Comparing */

static RwMod *
load_saved (RwMod *mod, GError **error)
{
  const GPtrArray *documents = rw_mod_get_documents (mod);
  RwModOptions options = { .file = documents->len > 0 ? rw_document_get_path (documents->pdata[0])
                                                      : NULL,
                           .as_base = TRUE };

  return rw_mod_load (rw_mod_get_game (mod), rw_mod_get_folder (mod), &options, error);
}

static void
show_status (RwDiffPage *self, const char *title, const char *description)
{
  g_autofree char *markup = g_markup_escape_text (description, -1);

  adw_status_page_set_title (self->status, title);
  adw_status_page_set_description (self->status, markup);
}

/* (nullable): NULL if there is nothing to compare with, which the status then explains. */
static GPtrArray *
compare (RwDiffPage *self)
{
  RwMod *mod = rw_page_get_mod (RW_PAGE (self));
  Source source = gtk_drop_down_get_selected (self->sources);
  g_autoptr (GError) error = NULL;

  show_status (self, _ ("No Changes"), _ ("Both have the same entities and values."));
  if (source == SOURCE_BASE && rw_mod_get_bases (mod)->len > 0)
    return rw_diff_base (mod);

  if (source == SOURCE_BASE)
    show_status (self, _ ("No Base"), _ ("This mod does not stand on another."));
  else if (source == SOURCE_FOLDER && self->folder == NULL)
    show_status (self, _ ("No Folder Chosen"), _ ("Choose the folder of an earlier version."));
  else if (self->old == NULL)
    self->old = source == SOURCE_SAVED ? load_saved (mod, &error)
                                       : rw_games_open (self->folder, NULL, NULL, &error);

  if (self->old != NULL && rw_diff_check_games (self->old, mod, &error))
    return rw_diff_mods (self->old, mod);
  if (error != NULL)
    show_status (self, _ ("Cannot Compare"), error->message);
  return NULL;
}

static void
refresh (RwDiffPage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  gtk_string_list_splice (self->titles, 0, g_list_model_get_n_items (G_LIST_MODEL (self->titles)),
                          NULL);
  g_clear_pointer (&self->changes, g_ptr_array_unref);
  self->changes = compare (self);

  guint count = self->changes != NULL ? self->changes->len : 0;
  g_autofree char *summary = count > 0 ? rw_diff_summarize (self->changes) : NULL;
  g_autofree const char **titles = g_new0 (const char *, count + 1);

  for (guint i = 0; i < count; i++)
    {
      const RwChange *change = self->changes->pdata[i];

      titles[i] = change->title != NULL ? change->title : change->kind->label;
    }
  gtk_string_list_splice (self->titles, 0, 0, titles);
  gtk_label_set_text (self->summary, summary != NULL ? summary : "");
  gtk_widget_set_sensitive (self->outputs, count > 0);
  gtk_stack_set_visible_child_name (self->stack, count > 0 ? "list" : "status");
}

static void
reload (RwDiffPage *self)
{
  g_clear_object (&self->old);
  gtk_widget_set_visible (self->folder_button,
                          gtk_drop_down_get_selected (self->sources) == SOURCE_FOLDER);
  refresh (self);
}

/* Compares with the folder at @path. */
static void
rw_diff_page_reveal (RwPage *page, const char *path)
{
  RwDiffPage *self = RW_DIFF_PAGE (page);

  if (path == NULL || *path == '\0')
    return;

  g_autofree char *name = g_filename_display_basename (path);

  g_free (self->folder);
  self->folder = g_strdup (path);
  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->folder_button))), name);
  gtk_drop_down_set_selected (self->sources, SOURCE_FOLDER);
  reload (self);
}

static void
folder_chosen (gpointer owner, const char *path)
{
  rw_diff_page_reveal (owner, path);
}

static void
choose_folder_cb (RwDiffPage *self)
{
  rw_choose_path (self, RW_CHOOSE_FOLDER, _ ("Compare With Folder"), NULL, folder_chosen);
}

/* The list */

static GtkWidget *
heading_new (const RwChange *change, const char *title)
{
  static const char *const styles[] = { "success", "error", "accent", "accent", "accent" };
  const char *const verbs[] = { _ ("Added"), _ ("Removed"), _ ("Renamed"), _ ("Changed"),
                                _ ("Reordered") };
  g_autofree char *renamed =
      change->old_name != NULL ? g_strdup_printf ("%s → %s", change->old_name, title) : NULL;
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9);

  gtk_box_append (GTK_BOX (box), rw_line_label_new (verbs[change->type], styles[change->type]));
  gtk_box_append (GTK_BOX (box), rw_line_label_new (renamed != NULL ? renamed : title, "heading"));
  if (change->name != NULL)
    gtk_box_append (GTK_BOX (box), rw_line_label_new (change->kind->singular, "dim-label"));
  for (GtkWidget *child = gtk_widget_get_first_child (box); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_hexpand (child, FALSE);
  return box;
}

static void
bind_cb (RwDiffPage *self, GtkListItem *item)
{
  guint position = gtk_list_item_get_position (item);
  const RwChange *change = self->changes->pdata[position];
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3,
                              "margin-top", 6, "margin-bottom", 6, "margin-start", 12, "margin-end",
                              12, NULL);

  gtk_box_append (box, heading_new (change, gtk_string_list_get_string (self->titles, position)));
  for (guint i = 0; i < change->fields->len; i++)
    {
      g_autofree char *text = rw_field_change_describe (change->fields->pdata[i]);
      GtkWidget *label = rw_label_new (text, NULL);

      gtk_widget_set_margin_start (label, 18);
      gtk_box_append (box, label);
    }
  gtk_list_item_set_activatable (item, change->entity != NULL);
  gtk_list_item_set_child (item, GTK_WIDGET (box));
  rw_accessibility_name_row (box, gtk_string_list_get_string (self->titles, position));
}

static void
activate_cb (RwDiffPage *self, guint position)
{
  const RwChange *change = self->changes->pdata[position];
  const RwFieldChange *field = change->fields->len > 0 ? change->fields->pdata[0] : NULL;
  gboolean in_form = field != NULL && change->entity != NULL
                     && rw_entity_get_value (change->entity, field->path) != NULL;

  if (change->entity != NULL)
    rw_session_show_entity (rw_page_get_session (RW_PAGE (self)), change->entity,
                            in_form ? field->path : NULL);
}

/* Output */

static void
copy_cb (RwDiffPage *self)
{
  g_autofree char *text = rw_diff_format (self->changes, RW_DIFF_MARKDOWN);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  rw_session_show_toast (rw_page_get_session (RW_PAGE (self)),
                         _ ("Copied the changes as Markdown"));
}

static void
save_chosen (gpointer owner, const char *path)
{
  RwDiffPage *self = owner;
  RwDiffFormat format;

  if (self->changes == NULL)
    return;
  if (!rw_diff_parse_format (rw_path_get_extension (path), &format, NULL))
    format = RW_DIFF_TEXT;

  g_autofree char *text = rw_diff_format (self->changes, format);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  rw_save_chosen_file (rw_page_get_session (owner), RW_OUTPUT_TEXT, path, bytes, NULL,
                       _ ("The Changes Were Not Saved"));
}

static void
save_cb (RwDiffPage *self)
{
  rw_choose_path (self, RW_CHOOSE_SAVE, _ ("Save as Markdown, Text or JSON"), "changes.md",
                  save_chosen);
}

/* The widget */

static void
rw_diff_page_constructed (GObject *object)
{
  G_OBJECT_CLASS (rw_diff_page_parent_class)->constructed (object);

  RwMod *mod = rw_page_get_mod (RW_PAGE (object));

  g_signal_connect_object (mod, "changed", G_CALLBACK (refresh), object, G_CONNECT_SWAPPED);
  g_signal_connect_object (mod, "saved", G_CALLBACK (reload), object, G_CONNECT_SWAPPED);
  g_signal_connect_after (object, "map", G_CALLBACK (reload), NULL);
}

static void
rw_diff_page_finalize (GObject *object)
{
  RwDiffPage *self = RW_DIFF_PAGE (object);

  g_clear_pointer (&self->changes, g_ptr_array_unref);
  g_clear_object (&self->old);
  g_free (self->folder);
  G_OBJECT_CLASS (rw_diff_page_parent_class)->finalize (object);
}

static void
rw_diff_page_class_init (RwDiffPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = rw_diff_page_constructed;
  G_OBJECT_CLASS (klass)->finalize = rw_diff_page_finalize;
  RW_PAGE_CLASS (klass)->reveal = rw_diff_page_reveal;

  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "pages/rw-diff-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RwDiffPage, sources);
  gtk_widget_class_bind_template_child (widget_class, RwDiffPage, folder_button);
  gtk_widget_class_bind_template_child (widget_class, RwDiffPage, summary);
  gtk_widget_class_bind_template_child (widget_class, RwDiffPage, outputs);
  gtk_widget_class_bind_template_child (widget_class, RwDiffPage, stack);
  gtk_widget_class_bind_template_child (widget_class, RwDiffPage, status);
  gtk_widget_class_bind_template_child (widget_class, RwDiffPage, titles);
  gtk_widget_class_bind_template_callback (widget_class, reload);
  gtk_widget_class_bind_template_callback (widget_class, choose_folder_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, copy_cb);
  gtk_widget_class_bind_template_callback (widget_class, save_cb);
}

static void
rw_diff_page_init (RwDiffPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
