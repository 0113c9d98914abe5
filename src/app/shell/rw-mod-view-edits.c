/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The actions that change the selected entities. */

#include "app/dialogs/rw-delete-dialog.h"
#include "app/inspector/rw-use-list.h"
#include "app/shell/rw-clipboard.h"
#include "app/shell/rw-mod-view-private.h"
#include "model/rw-external-use.h"
#include "session/rw-entity-actions.h"

/* (nullable): commits what the user is still typing, and returns the entity. */
static RwEntity *
commit_entity (RwModView *self)
{
  rw_session_commit (self->session);
  return rw_mod_view_get_entity (self);
}

/* (transfer full) (nullable): the same for all that are selected. */
static GPtrArray *
commit_selection (RwModView *self)
{
  return commit_entity (self) != NULL ? g_ptr_array_ref (rw_session_get_selection (self->session))
                                      : NULL;
}

/* Goes to @entity (nullable), and has the user type its name. */
static void
edit_name (RwModView *self, RwEntity *entity)
{
  if (entity == NULL)
    return;

  rw_session_show_entity (self->session, entity, NULL);
  if (self->kind->key != NULL && !rw_kind_view_edit_cell (self->kind_view, TRUE))
    rw_session_show_entity (self->session, entity, self->kind->key->id);
}

static void
add_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RwModView *self = data;
  RwEntity *near = commit_entity (self);

  if (!rw_kind_view_add_to_tree (self->kind_view))
    edit_name (self, rw_entity_action_add (self->session, self->kind, NULL,
                                           near != NULL ? rw_entity_get_parent (near) : NULL));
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
make_unique_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RwModView *self = data;

  rw_session_show_entity (self->session, commit_entity (self), "");
  rw_inspector_make_unique (rw_kind_view_get_inspector (self->kind_view));
}

/* In a table, the key for this edits any cell. */
static void
rename_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RwModView *self = data;

  if (!rw_kind_view_edit_cell (self->kind_view, FALSE))
    edit_name (self, commit_entity (self));
}

static void
show_in_file_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RwModView *self = data;
  RwEntity *entity = commit_entity (self);

  if (entity == NULL)
    return;

  const RwValue *name =
      self->kind->key != NULL ? rw_entity_get_value (entity, self->kind->key->id) : NULL;

  rw_session_show_text (
      self->session, rw_entity_get_document (entity),
      rw_entity_get_offset (entity, (name != NULL ? name : rw_entity_get_record (entity))->start));
}

static void
find_uses_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RwModView *self = data;
  RwEntity *entity = commit_entity (self);

  if (entity != NULL)
    rw_show_external_uses (self->session, entity);
}

static void
delete_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RwModView *self = data;
  g_autoptr (GPtrArray) entities = commit_selection (self);

  if (entities != NULL)
    rw_confirm_deletion (self->session, entities);
}

static void
move (RwModView *self, int by)
{
  RwEntity *entity = commit_entity (self);

  if (entity != NULL)
    rw_entity_action_move (self->session, entity, rw_entity_get_index (entity) + by);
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
  g_autoptr (GPtrArray) entities = commit_selection (self);

  if (entities != NULL)
    rw_clipboard_copy (self->session, gtk_widget_get_clipboard (data), entities);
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
    { "make-unique", make_unique_cb },
    { "show-in-file", show_in_file_cb },
    { "find-uses", find_uses_cb },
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
  gboolean editable = entity != NULL && rw_mod_can_edit (mod, entity);
  gboolean in_table = entity != NULL && rw_kind_view_get_view (self->kind_view) == RW_VIEW_TABLE;
  gboolean can_add = self->kind != NULL && rw_mod_can_add (mod, self->kind, NULL);
  gboolean can_move = own && rw_mod_can_reorder (mod, self->kind, NULL);

  rw_mod_view_enable (self, "add", can_add);
  rw_mod_view_enable (self, "duplicate", can_add && entity != NULL && !self->kind->single);
  rw_mod_view_enable (self, "override", entity != NULL && !own && self->kind->key != NULL);
  rw_mod_view_enable (self, "make-unique", entity != NULL && self->kind->replaces != NULL);
  rw_mod_view_enable (self, "rename", in_table || (editable && self->kind->key != NULL));
  rw_mod_view_enable (self, "delete", editable);
  rw_mod_view_enable (
      self, "show-in-file",
      own && rw_document_get_encoding (rw_entity_get_document (entity)) != RW_ENCODING_BINARY);
  rw_mod_view_enable (
      self, "find-uses",
      entity != NULL
          && rw_mod_may_have_external_uses (mod, entity, RW_USE_BLOCKS_REMOVAL | RW_USE_COMPANION));
  rw_mod_view_enable (self, "copy", entity != NULL);
  rw_mod_view_enable (self, "move-up", can_move && rw_entity_get_index (entity) > 0);
  rw_mod_view_enable (self, "move-down",
                      can_move
                          && rw_entity_get_index (entity) + 1 < rw_mod_count (mod, self->kind));
}
