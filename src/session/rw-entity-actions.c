/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session/rw-entity-actions.h"

#include "features/form/rw-links.h"
#include "features/tree/rw-graph-edit.h"
#include <glib/gi18n.h>

typedef struct
{
  const RwKind *kind;
  const char *name;
  /* (nullable): what players read, where the name is an identifier. */
  const char *title;
  RwEntity *like;
  RwEntity *parent;
  RwEntity *owner;
  RwEntity *added;
} Addition;

static gboolean
add (RwEdit *edit, gpointer data, GError **error)
{
  Addition *self = data;
  RwEntity *parent = self->parent != NULL ? rw_edit_own_parent (edit, self->parent, error) : NULL;

  if (parent != NULL || self->parent == NULL)
    self->added = rw_edit_add (edit, self->kind, self->name, self->like, parent, error);
  return self->added != NULL
         && (self->title == NULL
             || rw_edit_set_text (edit, self->added, self->kind->external->id, self->title, error));
}

static RwEntity *
run_addition (RwSession *session, const char *label, RwEditFunc func, Addition addition)
{
  return rw_session_edit (session, label, func, &addition) ? addition.added : NULL;
}

RwEntity *
rw_entity_action_add (RwSession *session, const RwKind *kind, const char *name, RwEntity *parent)
{
  g_autofree char *free_name = rw_mod_dup_free_name (rw_session_get_mod (session), kind, name);
  g_autofree char *label = g_strdup_printf (_ ("New %s"), kind->singular);

  return run_addition (session, label, add,
                       (Addition){ .kind = kind,
                                   .name = free_name,
                                   .title = kind->external != NULL ? name : NULL,
                                   .parent = parent });
}

RwEntity *
rw_entity_action_duplicate (RwSession *session, RwEntity *entity)
{
  const RwKind *kind = rw_entity_get_kind (entity);
  g_autofree char *name =
      rw_mod_dup_free_name (rw_session_get_mod (session), kind, rw_entity_get_name (entity));

  return run_addition (
      session, _ ("Duplicate"), add,
      (Addition){
          .kind = kind, .name = name, .like = entity, .parent = rw_entity_get_parent (entity) });
}

static gboolean
override (RwEdit *edit, gpointer data, GError **error)
{
  Addition *self = data;

  self->added = rw_edit_override (edit, self->like, error);
  return self->added != NULL;
}

RwEntity *
rw_entity_action_override (RwSession *session, RwEntity *entity)
{
  return run_addition (session, _ ("Override"), override, (Addition){ .like = entity });
}

static gboolean
add_unique (RwEdit *edit, gpointer data, GError **error)
{
  Addition *self = data;

  return add (edit, self, error)
         && rw_edit_add_mention (edit, self->added, self->kind->replaces, self->like, error)
         && (self->owner == NULL
             || rw_edit_add_mention (edit, self->added, self->kind->owner, self->owner, error));
}

RwEntity *
rw_entity_action_make_unique (RwSession *session, RwEntity *entity, RwEntity *owner)
{
  const RwKind *kind = rw_entity_get_kind (entity);
  /* Files refer to an entity by its name, so that is the same in every language. */
  g_autofree char *wish = g_strjoin (" ", owner != NULL ? rw_entity_get_name (owner) : "Unique",
                                     rw_entity_get_name (entity), NULL);
  g_autofree char *name = rw_mod_dup_free_name (rw_session_get_mod (session), kind, wish);

  return run_addition (session, _ ("Make a Unique Version"), add_unique,
                       (Addition){ .kind = kind, .name = name, .like = entity, .owner = owner });
}

typedef struct
{
  RwEntity *entity;
  guint index;
} Move;

static gboolean
move (RwEdit *edit, gpointer data, GError **error)
{
  Move *self = data;

  return rw_edit_move (edit, self->entity, self->index, error);
}

void
rw_entity_action_move (RwSession *session, RwEntity *entity, guint index)
{
  rw_session_edit (session, C_ ("undo step", "Move"), move, &(Move){ entity, index });
}

typedef struct
{
  GPtrArray *entities;
  RwEntity *replacement;
} Deletion;

static gboolean
delete_entities (RwEdit *edit, gpointer data, GError **error)
{
  Deletion *self = data;

  for (guint i = self->entities->len; i-- > 0;)
    {
      RwEntity *entity = self->entities->pdata[i];

      /* It may have gone with its parent. */
      if (rw_entity_get_mod (entity) != NULL
          && !(rw_edit_retarget (edit, entity, self->replacement, error)
               && rw_edit_remove (edit, entity, error)))
        return FALSE;
    }
  return TRUE;
}

void
rw_entity_action_delete (RwSession *session, GPtrArray *entities, RwEntity *replacement)
{
  g_autoptr (GPtrArray) alive = g_ptr_array_ref (entities);
  g_autofree char *title = rw_entities_dup_title (alive);
  g_autofree char *label = g_strdup_printf (_ ("Delete %s"), title);

  if (rw_session_edit (session, label, delete_entities, &(Deletion){ alive, replacement }))
    rw_session_announce_edit (session, _ ("Deleted %s."), title);
}

char *
rw_entities_dup_title (GPtrArray *entities)
{
  g_autofree char *title = rw_entity_dup_title (entities->pdata[0]);

  if (entities->len == 1)
    return g_strdup_printf (_ ("“%s”"), title);
  return g_strdup_printf (ngettext ("“%s” and %u more", "“%s” and %u more", entities->len - 1),
                          title, entities->len - 1);
}
