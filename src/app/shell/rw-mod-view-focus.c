/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Moving the focus between the panes. */

#include "app/shell/rw-commands.h"
#include "app/shell/rw-mod-view-private.h"
#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-widgets.h"

/* (transfer container): those of the kind, or the page. */
static GPtrArray *
list_panes (RwModView *self)
{
  GPtrArray *panes =
      self->kind != NULL ? rw_kind_view_list_panes (self->kind_view) : g_ptr_array_new ();

  if (self->kind == NULL)
    g_ptr_array_add (panes, gtk_stack_get_visible_child (self->stack));
  return panes;
}

/* The list, the table or the tree of entities, or the page. */
static GtkWidget *
get_content (RwModView *self)
{
  g_autoptr (GPtrArray) panes = list_panes (self);

  return panes->pdata[0];
}

gboolean
rw_mod_view_focus_content (RwModView *self)
{
  return rw_focus_into (get_content (self));
}

static void
cycle (RwModView *self, int by)
{
  g_autoptr (GPtrArray) panes = list_panes (self);

  g_ptr_array_insert (panes, 0, self->sidebar);
  g_ptr_array_add (panes, self->problems);

  int count = (int) panes->len, current = by > 0 ? -1 : 0;

  for (int i = 0; i < count; i++)
    if (rw_holds_focus (panes->pdata[i]))
      current = i;

  for (int i = 1; i <= count; i++)
    {
      GtkWidget *pane = panes->pdata[(current + count + by * i) % count];

      if (gtk_widget_get_mapped (pane) && rw_focus_into (pane))
        break;
    }
  gtk_window_set_focus_visible (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), TRUE);
}

static void
next_pane_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  cycle (self, 1);
}

static void
previous_pane_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  cycle (self, -1);
}

static void
filter_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RwModView *self = data;
  GtkWidget *pane =
      rw_holds_focus (self->problems) ? GTK_WIDGET (self->problems) : get_content (self);
  GtkWidget *entry = rw_find_descendant (pane, GTK_TYPE_SEARCH_ENTRY);

  if (entry != NULL)
    gtk_widget_grab_focus (entry);
}

static gboolean
escape_cb (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  RwModView *self = RW_MOD_VIEW (widget);
  GActionGroup *actions = G_ACTION_GROUP (self->actions);
  g_autoptr (GVariant) expanded = g_action_group_get_action_state (actions, "expand-map");

  /* An open popover has its own use for the key. */
  if (gtk_widget_get_native (gtk_root_get_focus (gtk_widget_get_root (widget)))
      != gtk_widget_get_native (widget))
    return FALSE;

  if (g_variant_get_boolean (expanded))
    g_action_group_activate_action (actions, "expand-map", NULL);
  else if (rw_split_dismiss (self->sidebar_split) || rw_kind_view_dismiss (self->kind_view))
    return TRUE;
  else if (rw_holds_focus (get_content (self)))
    return gtk_widget_get_mapped (GTK_WIDGET (self->sidebar)) && rw_focus_into (self->sidebar);
  else if (!rw_holds_focus (self->sidebar))
    return rw_mod_view_focus_content (self);
  return TRUE;
}

void
rw_mod_view_install_keys (GtkWidgetClass *widget_class)
{
  g_autoptr (GPtrArray) commands = rw_app_commands_list ();

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, escape_cb, NULL);
  for (guint i = 0; i < commands->len; i++)
    {
      const RwAppCommand *command = g_ptr_array_index (commands, i);
      GdkModifierType modifiers;
      guint key;

      if (command->yields && gtk_accelerator_parse (command->keys[0], &key, &modifiers))
        gtk_widget_class_add_binding_action (widget_class, key, modifiers, command->action, NULL);
    }
}

void
rw_mod_view_add_focus_actions (RwModView *self)
{
  static const GActionEntry actions[] = {
    { "next-pane", next_pane_cb },
    { "previous-pane", previous_pane_cb },
    { "filter", filter_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   self);
}
