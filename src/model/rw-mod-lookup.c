/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a name means in a mod together with its bases, and what refers to an entity. */

#include "model/rw-mod-encoding.h"
#include "model/rw-model-private.h"
#include "util/rw-error.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

static gboolean
inherits (RwMod *self, RwEntity *entity)
{
  return self->game->bases.inherits == NULL || self->game->bases.inherits (self, entity);
}

static RwEntity *
lookup_in_bases (RwMod *self, RwKindSet kinds, const char *name)
{
  for (guint i = self->bases.mods->len; i-- > 0;)
    {
      RwMod *base = g_ptr_array_index (self->bases.mods, i);
      RwEntity *entity;

      for (RwKindSet left = kinds;
           (entity = rw_index_find (base->index, left, name, self->schema->last_wins)) != NULL;
           left &= ~entity->kind->bit)
        if (inherits (self, entity))
          return entity;
    }
  return NULL;
}

RwEntity *
rw_mod_lookup (RwMod *self, RwKindSet kinds, const char *name)
{
  if (name == NULL)
    return NULL;

  RwEntity *entity = rw_index_find (self->index, kinds, name, self->schema->last_wins);
  return entity != NULL ? entity : lookup_in_bases (self, kinds, name);
}

RwEntity *
rw_mod_get_overridden (RwMod *self, RwEntity *entity)
{
  if (entity->mod != self || entity->kind->single)
    return NULL;
  return lookup_in_bases (self, entity->kind->bit, entity->name);
}

RwEntity *
rw_reference_get_target (const RwReference *self)
{
  RwMod *mod = self->user->mod;
  RwEntity *entity =
      rw_index_choose (mod->index, self->symbol, self->kinds, mod->schema->last_wins);

  return entity != NULL ? entity : lookup_in_bases (mod, self->kinds, self->symbol->name);
}

char *
rw_reference_dup_name (const RwReference *self)
{
  return g_strndup (((self->flags & RW_REFERENCE_KEY) != 0 ? self->value->key : self->value->text)
                        + self->offset,
                    self->length);
}

const RwField *
rw_reference_get_field (const RwReference *self)
{
  const RwValue *value = self->value;

  while (value->parent->parent != NULL)
    value = value->parent;
  return value->field;
}

/* (nullable): what the game sees in the place of @entity. Of a file that it takes whole, it keeps
 * every entity, namesakes too. */
static RwEntity *
find_visible (RwMod *self, RwEntity *entity)
{
  if (entity->mod != self && !inherits (self, entity))
    return NULL;
  if (*entity->name == '\0')
    return entity;

  RwEntity *found = rw_mod_lookup (self, entity->kind->bit, entity->name);

  return found != NULL && found->mod == entity->mod && rw_mod_takes_whole_files (self) ? entity
                                                                                       : found;
}

static gboolean
is_visible (RwMod *self, RwEntity *entity)
{
  return entity->mod == self || find_visible (self, entity) == entity;
}

static int
compare_references (gconstpointer a, gconstpointer b)
{
  const RwReference *x = *(RwReference *const *) a, *y = *(RwReference *const *) b;

  if (x->user->kind != y->user->kind)
    return x->user->kind->index < y->user->kind->index ? -1 : 1;
  if (x->user != y->user)
    return x->user->index < y->user->index ? -1 : 1;
  return (x > y) - (x < y);
}

static void
add_uses (RwMod *self, RwMod *from, RwEntity *target, GPtrArray *uses)
{
  rw_index_ensure_references (from->index);

  RwSymbol *symbol = *target->name != '\0' ? rw_index_lookup (from->index, target->name) : NULL;
  GPtrArray *found = g_ptr_array_new ();

  for (RwReference *reference = symbol != NULL ? symbol->references : NULL; reference != NULL;
       reference = reference->next)
    if ((reference->kinds & target->kind->bit) != 0 && is_visible (self, reference->user))
      g_ptr_array_add (found, reference);
  g_ptr_array_sort (found, compare_references);
  g_ptr_array_extend_and_steal (uses, found);
}

GPtrArray *
rw_mod_list_uses (RwMod *self, RwEntity *target)
{
  GPtrArray *uses = g_ptr_array_new ();

  add_uses (self, self, target, uses);
  for (guint i = 0; i < self->bases.mods->len; i++)
    add_uses (self, g_ptr_array_index (self->bases.mods, i), target, uses);
  return uses;
}

/* (transfer container): the references that mean @target and none of its namesakes. */
static GPtrArray *
list_exclusive_uses (RwMod *self, RwEntity *target, gboolean with_inherited)
{
  g_autoptr (GPtrArray) all = with_inherited ? rw_mod_list_uses (self, target) : g_ptr_array_new ();
  GPtrArray *uses = g_ptr_array_new ();
  RwKindSet namesakes = 0;

  for (RwEntity *other = target->symbol != NULL ? target->symbol->entities : NULL; other != NULL;
       other = other->next_namesake)
    if (other != target)
      namesakes |= other->kind->bit;

  if (!with_inherited)
    add_uses (self, self, target, all);
  for (guint i = 0; i < all->len; i++)
    {
      RwReference *reference = g_ptr_array_index (all, i);

      if ((reference->kinds & namesakes) == 0
          && (self->game->editing.means_another == NULL
              || !self->game->editing.means_another (reference, target)))
        g_ptr_array_add (uses, reference);
    }
  return uses;
}

GPtrArray *
rw_mod_list_own_uses (RwMod *self, RwEntity *target)
{
  return list_exclusive_uses (self, target, FALSE);
}

/* Adds the references to @target that outlive the removal of @removing, which is or holds it. */
static void
add_dependents (RwMod *self, RwEntity *target, RwEntity *removing, GPtrArray *dependents)
{
  g_autoptr (GPtrArray) own = list_exclusive_uses (self, target, rw_mod_takes_whole_files (self));

  for (guint i = 0; i < own->len; i++)
    {
      RwReference *reference = g_ptr_array_index (own, i);

      if (reference->user != removing && reference->user->parent != removing
          && ((target->mod != self && rw_mod_takes_whole_files (self))
              || lookup_in_bases (self, reference->kinds, target->name) == NULL))
        g_ptr_array_add (dependents, reference);
    }
}

GPtrArray *
rw_mod_list_dependents (RwMod *self, RwEntity *target)
{
  GPtrArray *dependents = g_ptr_array_new ();

  add_dependents (self, target, target, dependents);
  for (guint k = 0; k < self->schema->n_kinds; k++)
    for (guint i = 0;
         self->schema->kinds[k].parent == target->kind && i < self->lists[k].entities->len; i++)
      {
        RwEntity *child = g_ptr_array_index (self->lists[k].entities, i);

        if (child->parent == target)
          add_dependents (self, child, target, dependents);
      }
  g_ptr_array_sort (dependents, compare_references);
  return dependents;
}

GPtrArray *
rw_mod_list_merged (RwMod *self, const RwKind *kind)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GPtrArray *merged = g_ptr_array_new ();

  for (guint i = 0; i <= self->bases.mods->len; i++)
    {
      RwMod *layer = i < self->bases.mods->len ? g_ptr_array_index (self->bases.mods, i) : self;

      for (guint j = 0; j < rw_mod_count (layer, kind); j++)
        {
          RwEntity *entity = find_visible (self, rw_mod_get_entity (layer, kind, j));

          if (entity != NULL && g_hash_table_add (seen, entity))
            g_ptr_array_add (merged, entity);
        }
    }
  return merged;
}

RwEntity *
rw_mod_find (RwMod *self, const RwKind *kind, const char *handle, GError **error)
{
  g_autofree char *noun = rw_schema_describe_kinds (self->schema, kind->bit);
  RwEntity *entity = rw_mod_lookup (self, kind->bit, handle);
  guint64 position;
  RwNearest nearest;

  if (entity != NULL)
    return entity;

  g_autoptr (GPtrArray) all = rw_mod_takes_whole_files (self)
                                  ? rw_mod_list_merged (self, kind)
                                  : g_ptr_array_ref (self->lists[kind->index].entities);
  guint count = all->len;

  if (g_str_equal (handle, "-") && count == 1)
    return g_ptr_array_index (all, 0);
  if (handle[0] == '#' && count > 0
      && g_ascii_string_to_unsigned (handle + 1, 10, 1, count, &position, NULL))
    return g_ptr_array_index (all, position - 1);
  if (error == NULL)
    return NULL;

  rw_nearest_init (&nearest, handle);
  for (guint i = 0; i < count; i++)
    {
      const char *name = rw_entity_get_name (g_ptr_array_index (all, i));

      /* A name that could not be read may be the one that is meant. */
      if (!g_str_is_ascii (handle) && !rw_mod_check_decoded (self, name, error))
        return NULL;
      rw_nearest_consider (&nearest, name);
    }

  if (handle[0] == '#' || g_str_equal (handle, "-"))
    g_set_error (error, RW_ERROR, RW_ERROR_USAGE, _ ("“%s” picks no %s; the mod has %u."), handle,
                 noun, count);
  else if (nearest.best != NULL)
    g_set_error (error, RW_ERROR, RW_ERROR_USAGE,
                 _ ("There is no %s called “%s”. Did you mean “%s”?"), noun, handle, nearest.best);
  else
    g_set_error (error, RW_ERROR, RW_ERROR_USAGE, _ ("There is no %s called “%s”."), noun, handle);
  return NULL;
}
