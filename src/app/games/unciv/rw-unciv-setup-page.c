/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/games/unciv/rw-unciv-setup-page.h"
#include "app/widgets/rw-widgets.h"

#include "app/dialogs/rw-file-dialogs.h"
#include "app/dialogs/rw-question-dialog.h"
#include "app/games/unciv/rw-unciv-markup.h"
#include "games/unciv/rules/rw-unciv-ruleset.h"
#include "games/unciv/rw-unciv-install.h"
#include "games/unciv/uniques/rw-unciv-release.h"
#include "games/unciv/uniques/rw-unciv-vocabulary.h"
#include "model/rw-settings.h"
#include "session/rw-chosen-file.h"
#include <glib/gi18n.h>

struct _RwUncivSetupPage
{
  RwPage parent_instance;

  AdwActionRow *install_row;
  GtkWidget *forget_button;
  AdwComboRow *ruleset_row;
  AdwActionRow *vocabulary_row;
  GtkWidget *reset_button;

  gboolean updating;
};

G_DEFINE_FINAL_TYPE (RwUncivSetupPage, rw_unciv_setup_page, RW_TYPE_PAGE)

static RwMod *
get_mod (RwUncivSetupPage *self)
{
  return rw_page_get_mod (RW_PAGE (self));
}

static const RwField *
get_ruleset_field (RwUncivSetupPage *self)
{
  return rw_field_find (rw_mod_get_schema (get_mod (self))->settings, "ruleset");
}

static void
set_subtitle (gpointer row, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  adw_action_row_set_subtitle (row, valid);
}

static void
update (RwUncivSetupPage *self)
{
  RwMod *mod = get_mod (self);
  RwMod *base = rw_unciv_ruleset_get (mod)->base;
  const RwField *field = get_ruleset_field (self);
  const RwChoice *choice =
      rw_field_find_choice (field, rw_value_get_text (rw_mod_get_settings (mod), "ruleset"));
  const char *complaint = rw_unciv_vocabulary_get_load_error (rw_unciv_vocabulary_get ());
  g_autofree char *install = rw_unciv_install_find (mod);
  g_autofree char *chosen = rw_unciv_install_dup_choice ();
  g_autofree char *vocabulary = rw_unciv_find_own_vocabulary ();
  g_autofree char *page = rw_unciv_find_own_page ();
  g_autofree char *sources = rw_unciv_describe_vocabulary ();
  const char *version = rw_unciv_get_game_version (mod);
  g_autofree char *versioned = install != NULL && version != NULL
                                   ? g_strdup_printf ("%s (%s)", install, version)
                                   : g_strdup (install);
  g_autofree char *standing =
      base != NULL ? g_strdup_printf (_ ("Now it stands on “%s”"), rw_mod_get_name (base))
                   : g_strdup (_ ("Now it has no base, so only a part of it is checked"));

  set_subtitle (self->install_row, versioned != NULL ? versioned : _ ("Not found"));
  set_subtitle (self->ruleset_row, standing);
  set_subtitle (self->vocabulary_row, complaint != NULL ? complaint : sources);
  gtk_widget_set_visible (self->forget_button, chosen != NULL);
  gtk_widget_set_visible (self->reset_button, vocabulary != NULL || page != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->ruleset_row), base != mod);

  self->updating = TRUE;
  adw_combo_row_set_selected (self->ruleset_row,
                              choice != NULL ? (guint) (choice - field->choices) : 0);
  self->updating = FALSE;
}

/* The game */

static void
install_chosen_cb (gpointer owner, const char *path)
{
  g_autoptr (GError) error = NULL;

  if (rw_unciv_install_remember (path, &error))
    rw_mod_refresh (get_mod (owner));
  else
    rw_show_error (owner, _ ("This Is Not a Copy of Unciv"), error);
}

static void
choose_jar_cb (RwUncivSetupPage *self)
{
  rw_choose_path (self, RW_CHOOSE_FILE, _ ("Choose Unciv.jar"), NULL, install_chosen_cb);
}

static void
choose_folder_cb (RwUncivSetupPage *self)
{
  rw_choose_path (self, RW_CHOOSE_FOLDER, _ ("Choose the Folder of the Game or of a Base Ruleset"),
                  NULL, install_chosen_cb);
}

static void
forget_cb (RwUncivSetupPage *self)
{
  install_chosen_cb (self, NULL);
}

static gboolean
set_ruleset (RwEdit *edit, gpointer value, GError **error)
{
  return rw_edit_set_setting (edit, "ruleset", value, error);
}

static void
ruleset_selected_cb (RwUncivSetupPage *self)
{
  guint index = adw_combo_row_get_selected (self->ruleset_row);

  if (!self->updating)
    rw_session_edit (rw_page_get_session (RW_PAGE (self)), _ ("Change Built-in Ruleset"),
                     set_ruleset,
                     index > 0 ? (gpointer) get_ruleset_field (self)->choices[index].value : NULL);
}

/* The vocabulary */

static void
vocabulary_chosen_cb (gpointer owner, const char *path)
{
  g_autoptr (GError) error = NULL;

  if (rw_unciv_replace_vocabulary (path, NULL, &error))
    rw_mod_refresh (get_mod (owner));
  else
    rw_show_error (owner, _ ("This File Cannot Be Used"), error);
}

static void
replace_vocabulary_cb (RwUncivSetupPage *self)
{
  rw_choose_path (self, RW_CHOOSE_FILE, _ ("Choose uniques.md or a Table of Uniques"), NULL,
                  vocabulary_chosen_cb);
}

static void
reset_vocabulary_cb (RwUncivSetupPage *self)
{
  vocabulary_chosen_cb (self, NULL);
}

static void
copy_chosen_cb (gpointer owner, const char *path)
{
  g_autoptr (GBytes) bytes = rw_unciv_dup_built_in_vocabulary ();

  rw_save_chosen_file (rw_page_get_session (owner), RW_OUTPUT_TEXT, path, bytes, NULL,
                       _ ("The Table Could Not Be Saved"));
}

static void
save_vocabulary_cb (RwUncivSetupPage *self)
{
  rw_choose_path (self, RW_CHOOSE_SAVE, _ ("Save the Built-in Table"), "uniques.tsv",
                  copy_chosen_cb);
}

static void
rw_unciv_setup_page_constructed (GObject *object)
{
  RwUncivSetupPage *self = RW_UNCIV_SETUP_PAGE (object);
  const RwField *field = get_ruleset_field (self);
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  G_OBJECT_CLASS (rw_unciv_setup_page_parent_class)->constructed (object);

  for (guint i = 0; i < field->n_choices; i++)
    gtk_string_list_append (labels, field->choices[i].label);

  self->updating = TRUE;
  adw_combo_row_set_model (self->ruleset_row, G_LIST_MODEL (labels));
  update (self);
  g_signal_connect_object (get_mod (self), "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

static void
rw_unciv_setup_page_class_init (RwUncivSetupPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = rw_unciv_setup_page_constructed;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RW_UI_PATH "games/unciv/rw-unciv-setup-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RwUncivSetupPage, install_row);
  gtk_widget_class_bind_template_child (widget_class, RwUncivSetupPage, forget_button);
  gtk_widget_class_bind_template_child (widget_class, RwUncivSetupPage, ruleset_row);
  gtk_widget_class_bind_template_child (widget_class, RwUncivSetupPage, vocabulary_row);
  gtk_widget_class_bind_template_child (widget_class, RwUncivSetupPage, reset_button);
  gtk_widget_class_bind_template_callback (widget_class, choose_folder_cb);
  gtk_widget_class_bind_template_callback (widget_class, choose_jar_cb);
  gtk_widget_class_bind_template_callback (widget_class, forget_cb);
  gtk_widget_class_bind_template_callback (widget_class, replace_vocabulary_cb);
  gtk_widget_class_bind_template_callback (widget_class, reset_vocabulary_cb);
  gtk_widget_class_bind_template_callback (widget_class, ruleset_selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, save_vocabulary_cb);
}

static void
rw_unciv_setup_page_init (RwUncivSetupPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
