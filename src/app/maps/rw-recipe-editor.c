/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/maps/rw-recipe-editor.h"
#include "app/inspector/rw-form.h"
#include "app/maps/rw-map-dialogs.h"
#include "app/widgets/rw-menus.h"
#include "app/widgets/rw-widgets.h"
#include "games/rw-games.h"
#include <glib/gi18n.h>

/* Random seeds are short enough to note down. */
#define MAX_RANDOM_SEED 100000

typedef struct
{
  const RwGame *game;
  const RwGenerator *generator;
} Choice;

struct _RwRecipeEditor
{
  AdwBin parent_instance;
  RwSession *session;
  GArray *choices;
  RwRecipe *recipe;
  /* The name under which the recipe was last loaded or saved. */
  char *name;
  /* Made when it is first shown, to keep the window's start quick. */
  RwForm *form;
  const RwGenerator *form_generator;
  GtkEditable *name_entry;
  gboolean showing;

  GtkDropDown *generators;
  GtkLabel *description;
  GtkEditable *seed;
  GtkMenuButton *menu_button;
  AdwBin *form_bin;
};

G_DEFINE_FINAL_TYPE (RwRecipeEditor, rw_recipe_editor, ADW_TYPE_BIN)

static RwMod *
get_mod (RwRecipeEditor *self)
{
  return rw_session_get_mod (self->session);
}

static void
form_changed_cb (RwRecipeEditor *self)
{
  rw_value_free (self->recipe->parameters);
  self->recipe->parameters = rw_value_copy (rw_form_get_record (self->form));
  g_signal_emit_by_name (self, "changed");
}

static void
show_parameters (RwRecipeEditor *self)
{
  const RwValue *parameters = self->recipe->parameters;

  if (self->form_generator != self->recipe->generator)
    {
      if (self->form != NULL)
        g_signal_handlers_disconnect_by_data (self->form, self);
      self->form_generator = self->recipe->generator;
      self->form = parameters != NULL ? rw_form_new (self->session, parameters->field, TRUE) : NULL;
      adw_bin_set_child (self->form_bin, GTK_WIDGET (self->form));
      if (self->form != NULL)
        g_signal_connect_object (self->form, "changed", G_CALLBACK (form_changed_cb), self,
                                 G_CONNECT_SWAPPED);
    }

  if (self->form != NULL)
    rw_form_set_record (self->form, parameters);
}

static void
show_recipe (RwRecipeEditor *self)
{
  const RwGenerator *generator = self->recipe->generator;
  g_autofree char *seed = g_strdup_printf ("%" G_GINT64_FORMAT, self->recipe->seed);

  self->showing = TRUE;
  for (guint i = 0; i < self->choices->len; i++)
    if (g_array_index (self->choices, Choice, i).generator == generator)
      gtk_drop_down_set_selected (self->generators, i);
  gtk_label_set_text (self->description,
                      generator->description != NULL ? _ (generator->description) : "");
  gtk_editable_set_text (self->seed, seed);
  self->showing = FALSE;

  /* A recipe in rulewright.xml can only name one of the mod's own game's generators. */
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "recipe.save",
                                 self->recipe->game == rw_mod_get_game (get_mod (self)));
  if (self->form != NULL || gtk_widget_get_mapped (GTK_WIDGET (self)))
    show_parameters (self);
}

static void
take_recipe (RwRecipeEditor *self, RwRecipe *recipe, const char *name)
{
  g_clear_pointer (&self->recipe, rw_recipe_free);
  self->recipe = recipe;
  g_free (self->name);
  self->name = g_strdup (name);

  show_recipe (self);
  g_signal_emit_by_name (self, "changed");
}

static void
generator_selected_cb (RwRecipeEditor *self)
{
  guint selected = gtk_drop_down_get_selected (self->generators);

  if (self->showing || self->recipe == NULL || selected >= self->choices->len)
    return;

  const Choice *choice = &g_array_index (self->choices, Choice, selected);
  RwRecipe *recipe = rw_recipe_new (choice->game, choice->generator);
  recipe->seed = self->recipe->seed;
  take_recipe (self, recipe, NULL);
}

static void
seed_changed_cb (RwRecipeEditor *self)
{
  g_autofree char *text = rw_entry_dup_trimmed (self->seed);
  g_autoptr (GError) error = NULL;
  gint64 seed;
  gboolean valid = rw_seed_parse (text, &seed, &error);

  rw_set_css_class (self->seed, "error", !valid);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->seed),
                               valid ? _ ("The same seed gives the same map") : error->message);
  if (valid && !self->showing && seed != self->recipe->seed)
    {
      self->recipe->seed = seed;
      g_signal_emit_by_name (self, "changed");
    }
}

static void
create_menu (GtkMenuButton *button, gpointer data)
{
  RwRecipeEditor *self = data;
  const RwPreset *presets = self->recipe->generator->presets;
  g_auto (GStrv) names = rw_recipe_list (get_mod (self));
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) preset_items = g_menu_new ();
  g_autoptr (GMenu) recipe_items = g_menu_new ();
  g_autoptr (GMenu) removal_items = g_menu_new ();
  g_autoptr (GMenu) commands = g_menu_new ();

  for (int i = 0; presets != NULL && presets[i].label != NULL; i++)
    rw_menu_append_plain (preset_items, _ (presets[i].label), "recipe.preset",
                          g_variant_new_int32 (i));
  for (char **name = names; *name != NULL; name++)
    {
      rw_menu_append_plain (recipe_items, *name, "recipe.load", g_variant_new_string (*name));
      rw_menu_append_plain (removal_items, *name, "recipe.remove", g_variant_new_string (*name));
    }

  rw_menu_append_plain (commands, _ ("Reset to Defaults"), "recipe.preset",
                        g_variant_new_int32 (-1));
  g_menu_append (commands, _ ("_Save as Recipe…"), "recipe.save");
  if (names[0] != NULL)
    g_menu_append_submenu (commands, _ ("_Delete Recipe"), G_MENU_MODEL (removal_items));

  g_menu_append_section (menu, NULL, G_MENU_MODEL (preset_items));
  if (names[0] != NULL)
    g_menu_append_section (menu, _ ("Recipes of This Mod"), G_MENU_MODEL (recipe_items));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (commands));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
preset_action (GtkWidget *widget, const char *action, GVariant *target)
{
  static const RwPreset defaults = { NULL, "" };
  RwRecipeEditor *self = RW_RECIPE_EDITOR (widget);
  g_autoptr (RwRecipe) recipe = rw_recipe_copy (self->recipe);
  g_autoptr (GError) error = NULL;
  int index = g_variant_get_int32 (target);

  if (rw_recipe_apply_preset (recipe, index < 0 ? &defaults : &recipe->generator->presets[index],
                              &error))
    take_recipe (self, g_steal_pointer (&recipe), NULL);
  else
    rw_show_error (widget, _ ("The Preset Cannot Be Used"), error);
}

static void
load_action (GtkWidget *widget, const char *action, GVariant *target)
{
  RwRecipeEditor *self = RW_RECIPE_EDITOR (widget);
  const char *name = g_variant_get_string (target, NULL);
  g_autoptr (GError) error = NULL;
  RwRecipe *recipe = rw_recipe_load (get_mod (self), name, &error);

  if (recipe != NULL)
    take_recipe (self, recipe, name);
  else
    rw_show_error (widget, _ ("The Recipe Cannot Be Used"), error);
}

static gboolean
remove_recipe (RwEdit *edit, gpointer name, GError **error)
{
  return rw_edit_set_recipe (edit, name, NULL, error);
}

static void
remove_action (GtkWidget *widget, const char *action, GVariant *target)
{
  rw_session_edit (RW_RECIPE_EDITOR (widget)->session, _ ("Delete Recipe"), remove_recipe,
                   (gpointer) g_variant_get_string (target, NULL));
}

static gboolean
save_recipe (RwEdit *edit, gpointer data, GError **error)
{
  RwRecipeEditor *self = data;

  return rw_edit_set_recipe (edit, self->name, self->recipe, error);
}

static void
name_chosen (gpointer data)
{
  RwRecipeEditor *self = data;

  g_free (self->name);
  self->name = rw_entry_dup_trimmed (self->name_entry);
  if (rw_session_edit (self->session, _ ("Save Recipe"), save_recipe, self))
    rw_session_show_toast (self->session, _ ("Added the recipe “%s” to the mod"), self->name);
}

static void
save_action (GtkWidget *widget, const char *action, GVariant *target)
{
  RwRecipeEditor *self = RW_RECIPE_EDITOR (widget);
  RwQuestionDialog *dialog =
      rw_map_dialog_ask (self, _ ("Save as Recipe"),
                         _ ("The seed and parameters are kept in the mod’s rulewright.xml, in "
                            "place of any recipe of the same name."),
                         _ ("_Save"), name_chosen, self, NULL);

  rw_recipe_editor_commit (self);
  self->name_entry = rw_map_dialog_add_entry (dialog, _ ("Recipe Name"),
                                              self->name != NULL ? self->name : "", TRUE);
  rw_present_dialog (dialog, self);
}

static void
rw_recipe_editor_map (GtkWidget *widget)
{
  RwRecipeEditor *self = RW_RECIPE_EDITOR (widget);

  GTK_WIDGET_CLASS (rw_recipe_editor_parent_class)->map (widget);
  if (self->recipe != NULL && self->form == NULL)
    show_parameters (self);
}

static void
rw_recipe_editor_finalize (GObject *object)
{
  RwRecipeEditor *self = RW_RECIPE_EDITOR (object);

  g_clear_object (&self->session);
  g_clear_pointer (&self->recipe, rw_recipe_free);
  g_array_unref (self->choices);
  g_free (self->name);

  G_OBJECT_CLASS (rw_recipe_editor_parent_class)->finalize (object);
}

static void
rw_recipe_editor_class_init (RwRecipeEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rw_recipe_editor_finalize;
  widget_class->map = rw_recipe_editor_map;

  g_signal_new ("changed", RW_TYPE_RECIPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "recipe.preset", "i", preset_action);
  gtk_widget_class_install_action (widget_class, "recipe.load", "s", load_action);
  gtk_widget_class_install_action (widget_class, "recipe.remove", "s", remove_action);
  gtk_widget_class_install_action (widget_class, "recipe.save", NULL, save_action);

  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "maps/rw-recipe-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, RwRecipeEditor, generators);
  gtk_widget_class_bind_template_child (widget_class, RwRecipeEditor, description);
  gtk_widget_class_bind_template_child (widget_class, RwRecipeEditor, seed);
  gtk_widget_class_bind_template_child (widget_class, RwRecipeEditor, menu_button);
  gtk_widget_class_bind_template_child (widget_class, RwRecipeEditor, form_bin);
  gtk_widget_class_bind_template_callback (widget_class, generator_selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, seed_changed_cb);
}

static void
rw_recipe_editor_init (RwRecipeEditor *self)
{
  self->choices = g_array_new (FALSE, FALSE, sizeof (Choice));
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, create_menu, self, NULL);
}

static void
add_generators (RwRecipeEditor *self, const RwGame *game, gboolean foreign)
{
  GtkStringList *labels = GTK_STRING_LIST (gtk_drop_down_get_model (self->generators));

  for (const RwGenerator *generator = rw_generator_find (game, NULL, NULL);
       generator != NULL && generator->id != NULL; generator++)
    {
      Choice choice = { game, generator };

      if (foreign && !generator->has_altitudes)
        continue;

      g_array_append_val (self->choices, choice);
      /* Translators: a generator, and the other game that it belongs to. */
      gtk_string_list_take (
          labels, foreign ? g_strdup_printf (_ ("%s (%s)"), _ (generator->label), game->name)
                          : g_strdup (_ (generator->label)));
    }
}

void
rw_recipe_editor_set_session (RwRecipeEditor *self, RwSession *session)
{
  const RwGame *own = rw_mod_get_game (rw_session_get_mod (session));

  self->session = g_object_ref (session);
  add_generators (self, own, FALSE);
  for (const RwGame *const *game = rw_games_get_all ();
       *game != NULL && own->maps->from_altitudes != NULL; game++)
    if (*game != own)
      add_generators (self, *game, TRUE);

  gtk_widget_set_visible (GTK_WIDGET (self->generators), self->choices->len > 1);
  self->recipe = rw_recipe_new (own, own->maps->generators);
  show_recipe (self);
}

const RwRecipe *
rw_recipe_editor_get_recipe (RwRecipeEditor *self)
{
  return self->recipe;
}

void
rw_recipe_editor_commit (RwRecipeEditor *self)
{
  if (self->form != NULL)
    rw_form_commit (self->form);
}

void
rw_recipe_editor_set_seed (RwRecipeEditor *self, gint64 seed)
{
  self->recipe->seed = seed;
  show_recipe (self);
  g_signal_emit_by_name (self, "changed");
}

void
rw_recipe_editor_roll (RwRecipeEditor *self)
{
  rw_recipe_editor_set_seed (self, g_random_int_range (1, MAX_RANDOM_SEED));
}
