/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session/rw-entity-actions.h"
#include <glib/gi18n.h>

typedef struct
{
  const RwKind *kind;
  const char *name;
  RwEntity *like;
  RwEntity *parent;
  RwEntity *added;
} Addition;

/* An entity with what takes its place, or where it goes. */
typedef struct
{
  RwEntity *entity;
  RwEntity *replacement;
  guint index;
} Request;

static gboolean
add (RwEdit *edit, gpointer data, GError **error)
{
  Addition *addition = data;

  addition->added =
      rw_edit_add (edit, addition->kind, addition->name, addition->like, addition->parent, error);
  return addition->added != NULL;
}

static RwEntity *
run_addition (RwSession *session, const char *label, Addition addition)
{
  return rw_session_edit (session, label, add, &addition) ? addition.added : NULL;
}

RwEntity *
rw_entity_action_add (RwSession *session, const RwKind *kind, RwEntity *near)
{
  RwMod *mod = rw_session_get_mod (session);
  g_autofree char *name = rw_mod_dup_free_name (mod, kind, NULL);
  g_autofree char *label = g_strdup_printf (_ ("Add %s"), kind->singular);

  return run_addition (session, label,
                       (Addition){ .kind = kind,
                                   .name = name,
                                   .parent = near != NULL && rw_entity_get_mod (near) == mod
                                                 ? rw_entity_get_parent (near)
                                                 : NULL });
}

RwEntity *
rw_entity_action_duplicate (RwSession *session, RwEntity *entity)
{
  const RwKind *kind = rw_entity_get_kind (entity);
  g_autofree char *name =
      rw_mod_dup_free_name (rw_session_get_mod (session), kind, rw_entity_get_name (entity));

  return run_addition (session, _ ("Duplicate"),
                       (Addition){ .kind = kind, .name = name, .like = entity });
}

RwEntity *
rw_entity_action_override (RwSession *session, RwEntity *entity)
{
  return run_addition (session, _ ("Override"),
                       (Addition){ .kind = rw_entity_get_kind (entity),
                                   .name = rw_entity_get_name (entity),
                                   .like = entity });
}

static gboolean
move (RwEdit *edit, gpointer request, GError **error)
{
  return rw_edit_move (edit, ((Request *) request)->entity, ((Request *) request)->index, error);
}

void
rw_entity_action_move (RwSession *session, RwEntity *entity, int by)
{
  rw_session_edit (session, C_ ("undo step", "Move"), move,
                   &(Request){ .entity = entity, .index = rw_entity_get_index (entity) + by });
}

static gboolean
delete_entity (RwEdit *edit, gpointer data, GError **error)
{
  Request *request = data;

  return rw_edit_retarget (edit, request->entity, request->replacement, error)
         && rw_edit_remove (edit, request->entity, error);
}

void
rw_entity_action_delete (RwSession *session, RwEntity *entity, RwEntity *replacement)
{
  g_autoptr (RwEntity) alive = g_object_ref (entity);
  g_autofree char *title = rw_entity_dup_title (alive);
  g_autofree char *label = g_strdup_printf (_ ("Delete “%s”"), title);

  if (rw_session_edit (session, label, delete_entity,
                       &(Request){ .entity = entity, .replacement = replacement }))
    rw_session_announce_edit (session, _ ("Deleted “%s”. Undo brings it back."), title);
}
