/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/shell/rw-mod-view-private.h"

#include "app/dialogs/rw-dialog.h"
#include "app/dialogs/rw-replace-dialog.h"
#include "app/pages/rw-pages.h"
#include "app/shell/rw-preferences.h"
#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-widgets.h"

G_DEFINE_FINAL_TYPE (RwModView, rw_mod_view, ADW_TYPE_BIN)

void
rw_mod_view_enable (RwModView *self, const char *action, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), action)), enabled);
}

RwEntity *
rw_mod_view_get_entity (RwModView *self)
{
  RwEntity *entity = rw_session_get_selected (self->session);

  return entity != NULL && self->kind != NULL && rw_entity_get_kind (entity) == self->kind
                 && rw_entity_get_mod (entity) != NULL
             ? entity
             : NULL;
}

static void
fit_header (RwModView *self)
{
  gboolean folded = rw_split_get_folded (self->sidebar_split);

  if (self->header != NULL)
    rw_mod_header_fit (self->header, folded,
                       !folded && rw_split_get_revealed (self->sidebar_split)
                           && gtk_widget_get_visible (GTK_WIDGET (self->sidebar)));
}

/* While a map fills the window, everything around it is hidden. */
static void
expand_map_cb (GSimpleAction *action, GVariant *state, gpointer data)
{
  RwModView *self = data;
  gboolean expanded = g_variant_get_boolean (state);

  gtk_widget_set_visible (GTK_WIDGET (self->sidebar), !expanded);
  gtk_widget_set_visible (GTK_WIDGET (self->problems), !expanded);
  rw_kind_view_expand_pane (self->kind_view, expanded);
  g_simple_action_set_state (action, state);
}

void
rw_mod_view_collapse_map (RwModView *self)
{
  g_action_group_change_action_state (G_ACTION_GROUP (self->actions), "expand-map",
                                      g_variant_new_boolean (FALSE));
}

static void
replace_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RwModView *self = data;

  rw_session_commit (self->session);
  if (self->replace_dialog == NULL)
    g_set_weak_pointer (&self->replace_dialog, rw_replace_dialog_new (self->session));
  rw_present_dialog (self->replace_dialog, self);
}

static void
next_problem_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rw_problems_panel_show_next (RW_MOD_VIEW (self)->problems);
}

static void
sidebar_activated_cb (RwModView *self)
{
  rw_split_dismiss (self->sidebar_split);
  rw_mod_view_focus_content (self);
}

static gboolean
rw_mod_view_grab_focus (GtkWidget *widget)
{
  return rw_mod_view_focus_content (RW_MOD_VIEW (widget));
}

static void
rw_mod_view_dispose (GObject *object)
{
  RwModView *self = RW_MOD_VIEW (object);

  if (self->replace_dialog != NULL)
    gtk_window_destroy (self->replace_dialog);
  g_clear_weak_pointer (&self->replace_dialog);
  self->header = NULL;

  G_OBJECT_CLASS (rw_mod_view_parent_class)->dispose (object);
}

static void
rw_mod_view_finalize (GObject *object)
{
  RwModView *self = RW_MOD_VIEW (object);

  g_array_unref (self->back);
  g_array_unref (self->forward);
  g_ptr_array_unref (self->pages);
  g_object_unref (self->actions);
  g_object_unref (self->session);

  G_OBJECT_CLASS (rw_mod_view_parent_class)->finalize (object);
}

static void
rw_mod_view_class_init (RwModViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rw_mod_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = rw_mod_view_finalize;
  widget_class->grab_focus = rw_mod_view_grab_focus;
  widget_class->focus = rw_focus_in_order;
  rw_mod_view_install_keys (widget_class);

  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "shell/rw-mod-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RwModView, sidebar_split);
  gtk_widget_class_bind_template_child (widget_class, RwModView, content);
  gtk_widget_class_bind_template_child (widget_class, RwModView, problems_split);
  gtk_widget_class_bind_template_child (widget_class, RwModView, stack);
  gtk_widget_class_bind_template_callback (widget_class, fit_header);
}

static void
rw_mod_view_init (RwModView *self)
{
  static const GActionEntry actions[] = {
    { "replace", replace_cb },
    { "next-problem", next_problem_cb },
    { "expand-map", NULL, NULL, "false", expand_map_cb },
  };

  gtk_widget_init_template (GTK_WIDGET (self));

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   self);
  rw_mod_view_add_edit_actions (self);
  rw_mod_view_add_focus_actions (self);
}

static void
add_property_action (RwModView *self, const char *name, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, property);

  g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (action));
}

static void
add_panes (RwModView *self)
{
  GSettingsBindFlags flags = G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_NO_SENSITIVITY;

  self->sidebar = rw_sidebar_new (self->session, self->pages);
  self->header = rw_mod_header_new (self->session);
  self->kind_view = rw_kind_view_new (self->session);
  self->problems = rw_problems_panel_new (self->session);

  g_object_set (self->sidebar_split, "start", self->sidebar, NULL);
  gtk_box_prepend (self->content, GTK_WIDGET (self->header));
  gtk_stack_add_child (self->stack, GTK_WIDGET (self->kind_view));
  g_object_set (self->problems_split, "end", self->problems, NULL);

  g_settings_bind (rw_preferences_get (), "show-sidebar", self->sidebar_split, "pinned", flags);
  g_settings_bind (rw_preferences_get (), "sidebar-width", self->sidebar_split, "size", flags);
  g_settings_bind (rw_preferences_get (), "problems-height", self->problems_split, "size", flags);
}

RwModView *
rw_mod_view_new (RwSession *session)
{
  RwModView *self = g_object_new (RW_TYPE_MOD_VIEW, NULL);
  RwMod *mod = rw_session_get_mod (session);

  self->session = g_object_ref (session);
  self->pages = rw_pages_list (mod);
  add_panes (self);

  add_property_action (self, "show-sidebar", self->sidebar_split, "revealed");
  add_property_action (self, "show-problems", self->problems_split, "revealed");
  add_property_action (self, "show-pane", self->kind_view, "shows-pane");
  add_property_action (self, "inherited", rw_kind_view_get_model (self->kind_view), "inherited");

  g_signal_connect_object (session, "notify::selected",
                           G_CALLBACK (rw_mod_view_update_edit_actions), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mod, "changed", G_CALLBACK (rw_mod_view_update_edit_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (rw_preferences_get (), "changed::show-preview",
                           G_CALLBACK (rw_mod_view_collapse_map), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->sidebar, "activated", G_CALLBACK (sidebar_activated_cb), self);

  rw_mod_view_start_navigating (self);
  return self;
}

GActionGroup *
rw_mod_view_get_actions (RwModView *self)
{
  return G_ACTION_GROUP (self->actions);
}
