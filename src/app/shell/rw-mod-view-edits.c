/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The actions that change the entity whose form shows. */

#include "app/shell/rw-clipboard.h"
#include "app/shell/rw-entity-actions.h"
#include "app/shell/rw-mod-view-private.h"

/* (nullable): the entity, with what the user was still typing into it. */
static RwEntity *
settle (RwModView *self)
{
  rw_workspace_commit (self->workspace);
  return rw_mod_view_get_entity (self);
}

static void
edit_name (RwModView *self, RwEntity *entity)
{
  if (entity != NULL)
    rw_workspace_show_entity (self->workspace, entity,
                              self->kind->key != NULL ? self->kind->key->id : NULL);
}

static void
add_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RwModView *self = data;

  edit_name (self, rw_entity_action_add (self->workspace, self->kind, settle (self)));
}

static void
duplicate_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RwModView *self = data;
  RwEntity *entity = settle (self);

  if (entity != NULL)
    edit_name (self, rw_entity_action_duplicate (self->workspace, entity));
}

static void
override_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RwModView *self = data;
  RwEntity *entity = settle (self);

  if (entity != NULL)
    rw_workspace_show_entity (self->workspace, rw_entity_action_override (self->workspace, entity),
                              NULL);
}

static void
rename_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  edit_name (self, settle (self));
}

static void
delete_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RwModView *self = data;
  RwEntity *entity = settle (self);

  if (entity != NULL)
    rw_entity_action_delete (self->workspace, entity);
}

static void
move (RwModView *self, int by)
{
  RwEntity *entity = settle (self);

  if (entity != NULL)
    rw_entity_action_move (self->workspace, entity, by);
}

static void
move_up_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  move (self, -1);
}

static void
move_down_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  move (self, 1);
}

static void
copy_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RwModView *self = data;
  RwEntity *entity = settle (self);

  if (entity != NULL)
    rw_clipboard_copy (self->workspace, gtk_widget_get_clipboard (data), entity);
}

static void
paste_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RwModView *self = data;

  rw_workspace_commit (self->workspace);
  rw_clipboard_paste (self->workspace, gtk_widget_get_clipboard (data));
}

static void
fix_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RwModView *self = data;

  rw_problems_panel_fix (self->problems, settle (self));
}

void
rw_mod_view_add_edit_actions (RwModView *self)
{
  static const GActionEntry actions[] = {
    { "add", add_cb },
    { "duplicate", duplicate_cb },
    { "override", override_cb },
    { "rename", rename_cb },
    { "delete", delete_cb },
    { "move-up", move_up_cb },
    { "move-down", move_down_cb },
    { "copy", copy_cb },
    { "paste", paste_cb },
    { "fix", fix_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   self);
}

void
rw_mod_view_update_edit_actions (RwModView *self)
{
  RwMod *mod = rw_workspace_get_mod (self->workspace);
  RwEntity *entity = rw_mod_view_get_entity (self);
  gboolean own = entity != NULL && rw_entity_get_mod (entity) == mod;

  rw_mod_view_enable (self, "add",
                      self->kind != NULL
                          && !(self->kind->single && rw_mod_count (mod, self->kind) > 0));
  rw_mod_view_enable (self, "duplicate", entity != NULL && !self->kind->single);
  rw_mod_view_enable (self, "override", entity != NULL && !own && self->kind->key != NULL);
  rw_mod_view_enable (self, "rename", own && self->kind->key != NULL);
  rw_mod_view_enable (self, "delete", own);
  rw_mod_view_enable (self, "copy", entity != NULL);
  rw_mod_view_enable (self, "move-up", own && rw_entity_get_index (entity) > 0);
  rw_mod_view_enable (self, "move-down",
                      own && rw_entity_get_index (entity) + 1 < rw_mod_count (mod, self->kind));
}
