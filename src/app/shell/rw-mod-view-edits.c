/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The actions that change the entity whose form shows. */

#include "app/dialogs/rw-delete-dialog.h"
#include "app/shell/rw-clipboard.h"
#include "app/shell/rw-mod-view-private.h"
#include "session/rw-entity-actions.h"

/* (nullable): commits what the user is still typing, and returns the entity. */
static RwEntity *
commit_entity (RwModView *self)
{
  rw_session_commit (self->session);
  return rw_mod_view_get_entity (self);
}

static void
edit_name (RwModView *self, RwEntity *entity)
{
  if (entity != NULL)
    rw_session_show_entity (self->session, entity,
                            self->kind->key != NULL ? self->kind->key->id : NULL);
}

static void
add_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RwModView *self = data;

  edit_name (self, rw_entity_action_add (self->session, self->kind, commit_entity (self)));
}

static void
duplicate_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RwModView *self = data;
  RwEntity *entity = commit_entity (self);

  if (entity != NULL)
    edit_name (self, rw_entity_action_duplicate (self->session, entity));
}

static void
override_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RwModView *self = data;
  RwEntity *entity = commit_entity (self);

  if (entity != NULL)
    rw_session_show_entity (self->session, rw_entity_action_override (self->session, entity), NULL);
}

static void
rename_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  edit_name (self, commit_entity (self));
}

static void
delete_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RwModView *self = data;
  RwEntity *entity = commit_entity (self);

  if (entity != NULL)
    rw_confirm_deletion (self->session, entity);
}

static void
move (RwModView *self, int by)
{
  RwEntity *entity = commit_entity (self);

  if (entity != NULL)
    rw_entity_action_move (self->session, entity, by);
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
  RwEntity *entity = commit_entity (self);

  if (entity != NULL)
    rw_clipboard_copy (self->session, gtk_widget_get_clipboard (data), entity);
}

static void
paste_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RwModView *self = data;

  rw_session_commit (self->session);
  rw_clipboard_paste (self->session, gtk_widget_get_clipboard (data));
}

static void
fix_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RwModView *self = data;

  rw_problems_panel_fix (self->problems, commit_entity (self));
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
  RwMod *mod = rw_session_get_mod (self->session);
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
