/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What rulewright.xml holds: the game's settings, the bases, and the silenced problems. */

#include "app/dialogs/rw-file-dialogs.h"
#include "app/inspector/rw-form.h"
#include "app/pages/rw-pages.h"
#include "app/widgets/rw-buttons.h"
#include "app/widgets/rw-lists.h"
#include "app/widgets/rw-row-pool.h"
#include "app/widgets/rw-widgets.h"
#include "model/rw-settings.h"
#include "model/rw-value-text.h"
#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (RwSettingsPage, rw_settings_page, RW, SETTINGS_PAGE, RwPage)

struct _RwSettingsPage
{
  RwPage parent_instance;

  GtkWidget *base_group;
  GtkWidget *add_archive;
  AdwBin *form_bin;
  GtkListBox *base_list;
  GtkListBox *silence_list;
  /* Each list starts with a row that is no entry. */
  GtkWidget *bases_in_use;
  GtkWidget *no_silences;

  RwForm *form;
  RwRowPool *bases;
  RwRowPool *silences;
};

/* Removes the entry at @index, or moves it up with @raise. */
typedef struct
{
  const char *element;
  guint index;
  gboolean raise;
} Change;

G_DEFINE_FINAL_TYPE (RwSettingsPage, rw_settings_page, RW_TYPE_PAGE)

static RwMod *
get_mod (RwSettingsPage *self)
{
  return rw_page_get_mod (RW_PAGE (self));
}

static gboolean
change_entries (RwEdit *edit, gpointer data, GError **error)
{
  const Change *change = data;
  g_autoptr (GPtrArray) entries = rw_mod_list_entries (rw_edit_get_mod (edit), change->element);

  if (change->index < entries->len && change->raise)
    g_ptr_array_insert (entries, (int) change->index - 1,
                        g_ptr_array_steal_index (entries, change->index));
  else if (change->index < entries->len)
    g_ptr_array_remove_index (entries, change->index);
  return rw_edit_set_entries (edit, change->element, entries, error);
}

static void
change_row (RwSettingsPage *self, GtkWidget *button, gboolean raise)
{
  Change change = { .raise = raise };

  if (rw_row_pool_find (self->bases, button, &change.index))
    change.element = "base";
  else if (rw_row_pool_find (self->silences, button, &change.index))
    change.element = "silence";
  else
    return;
  rw_session_edit (rw_page_get_session (RW_PAGE (self)), _ ("Change Mod Settings"), change_entries,
                   &change);
}

static void
remove_cb (RwSettingsPage *self, GtkWidget *button)
{
  change_row (self, button, FALSE);
}

static void
raise_cb (RwSettingsPage *self, GtkWidget *button)
{
  change_row (self, button, TRUE);
}

static gboolean
add_base (RwEdit *edit, gpointer path, GError **error)
{
  return rw_edit_add_base (edit, path, error);
}

static void
base_chosen (gpointer self, const char *path)
{
  rw_session_edit (rw_page_get_session (self), _ ("Add Base"), add_base, (gpointer) path);
}

static void
add_folder_cb (RwSettingsPage *self)
{
  rw_choose_path (self, RW_CHOOSE_FOLDER, _ ("Choose a Base"), NULL, base_chosen);
}

static void
add_archive_cb (RwSettingsPage *self)
{
  rw_choose_path (self, RW_CHOOSE_FILE, _ ("Choose a Base"), NULL, base_chosen);
}

static void
add_suffix (RwSettingsPage *self, GtkWidget *row, const char *icon_name, const char *tooltip,
            GCallback clicked)
{
  GtkWidget *button = rw_icon_button_new (icon_name, tooltip);

  g_signal_connect_swapped (button, "clicked", clicked, self);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
}

static GtkWidget *
add_row (GtkListBox *list)
{
  GtkWidget *row = rw_action_row_new ("", NULL);

  gtk_list_box_append (list, row);
  return row;
}

static GtkWidget *
create_base_row (gpointer data, guint index)
{
  RwSettingsPage *self = data;
  GtkWidget *row = add_row (self->base_list);

  if (index > 0)
    add_suffix (self, row, "go-up-symbolic", _ ("Move Up"), G_CALLBACK (raise_cb));
  add_suffix (self, row, "user-trash-symbolic", _ ("Remove"), G_CALLBACK (remove_cb));
  return row;
}

static GtkWidget *
create_silence_row (gpointer data, guint index)
{
  RwSettingsPage *self = data;
  GtkWidget *row = add_row (self->silence_list);

  add_suffix (self, row, "user-trash-symbolic", _ ("Remove"), G_CALLBACK (remove_cb));
  return row;
}

static void
bind_row (GtkWidget *row, const char *title, const char *subtitle)
{
  g_object_set (row, "title", title != NULL ? title : "", "subtitle",
                subtitle != NULL ? subtitle : "", NULL);
}

static void
show_bases (RwSettingsPage *self)
{
  g_autoptr (GPtrArray) entries = rw_mod_list_entries (get_mod (self), "base");
  g_autoptr (GString) names = g_string_new (NULL);
  GPtrArray *bases = rw_mod_get_bases (get_mod (self));

  for (guint i = 0; i < bases->len; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? " → " : "",
                            rw_mod_get_name (g_ptr_array_index (bases, i)));
  bind_row (self->bases_in_use, bases->len > 0 ? names->str : _ ("No base"),
            bases->len > 0 ? _ ("In use, lowest first. A later definition wins.")
                           : _ ("Names that only a base defines cannot be checked or picked."));

  rw_row_pool_set_length (self->bases, entries->len);
  for (guint i = 0; i < entries->len; i++)
    bind_row (rw_row_pool_get (self->bases, i),
              g_hash_table_lookup (g_ptr_array_index (entries, i), "path"), NULL);
}

static void
show_silences (RwSettingsPage *self)
{
  g_autoptr (GPtrArray) entries = rw_mod_list_entries (get_mod (self), "silence");

  rw_row_pool_set_length (self->silences, entries->len);
  for (guint i = 0; i < entries->len; i++)
    {
      GHashTable *entry = g_ptr_array_index (entries, i);
      g_autofree char *title = g_strjoin (" · ", g_hash_table_lookup (entry, "code"),
                                          g_hash_table_lookup (entry, "name"), NULL);

      bind_row (rw_row_pool_get (self->silences, i), title, g_hash_table_lookup (entry, "reason"));
    }
  gtk_widget_set_visible (self->no_silences, entries->len == 0);
}

static void
refresh (RwSettingsPage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (self->form != NULL)
    rw_form_set_record (self->form, rw_mod_get_settings (get_mod (self)));
  show_bases (self);
  show_silences (self);
}

static gboolean
take_form (RwEdit *edit, gpointer form, GError **error)
{
  const RwValue *record = rw_form_get_record (form);

  for (guint i = 0; i < record->field->n_fields; i++)
    {
      const char *id = record->field->fields[i]->id;
      const RwValue *value = rw_value_get (record, id);
      g_autofree char *text = value != NULL ? rw_value_to_text (value) : NULL;

      if (!rw_value_equal (value, rw_value_get (rw_mod_get_settings (rw_edit_get_mod (edit)), id))
          && !rw_edit_set_setting (edit, id, text, error))
        return FALSE;
    }
  return TRUE;
}

static void
form_changed_cb (RwSettingsPage *self)
{
  rw_session_edit (rw_page_get_session (RW_PAGE (self)), _ ("Change Mod Settings"), take_form,
                   self->form);
  refresh (self);
}

/* @detail is the id of a setting. */
static void
rw_settings_page_reveal (RwPage *page, const char *detail)
{
  if (RW_SETTINGS_PAGE (page)->form != NULL)
    rw_form_focus_field (RW_SETTINGS_PAGE (page)->form, detail);
}

static void
rw_settings_page_constructed (GObject *object)
{
  RwSettingsPage *self = RW_SETTINGS_PAGE (object);
  const RwField *settings = rw_mod_get_schema (get_mod (self))->settings;

  G_OBJECT_CLASS (rw_settings_page_parent_class)->constructed (object);

  gtk_widget_set_visible (self->base_group, rw_mod_get_game (get_mod (self))->bases.user_chosen);
  gtk_widget_set_visible (self->add_archive,
                          rw_mod_get_game (get_mod (self))->bases.takes_archives);
  gtk_widget_set_visible (GTK_WIDGET (self->form_bin), settings != NULL);
  if (settings != NULL)
    {
      self->form = rw_form_new (rw_page_get_session (RW_PAGE (self)), settings, FALSE);
      g_signal_connect_swapped (self->form, "changed", G_CALLBACK (form_changed_cb), self);
      adw_bin_set_child (self->form_bin, GTK_WIDGET (self->form));
    }

  g_signal_connect_object (get_mod (self), "changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
}

static void
rw_settings_page_class_init (RwSettingsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = rw_settings_page_constructed;
  RW_PAGE_CLASS (klass)->reveal = rw_settings_page_reveal;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RW_UI_PATH "pages/rw-settings-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RwSettingsPage, base_group);
  gtk_widget_class_bind_template_child (widget_class, RwSettingsPage, add_archive);
  gtk_widget_class_bind_template_child (widget_class, RwSettingsPage, form_bin);
  gtk_widget_class_bind_template_child (widget_class, RwSettingsPage, base_list);
  gtk_widget_class_bind_template_child (widget_class, RwSettingsPage, silence_list);
  gtk_widget_class_bind_template_child (widget_class, RwSettingsPage, bases_in_use);
  gtk_widget_class_bind_template_child (widget_class, RwSettingsPage, no_silences);
  gtk_widget_class_bind_template_callback (widget_class, add_folder_cb);
  gtk_widget_class_bind_template_callback (widget_class, add_archive_cb);
}

static void
rw_settings_page_init (RwSettingsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->bases = rw_row_pool_new (self, create_base_row);
  self->silences = rw_row_pool_new (self, create_silence_row);
}
