/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The two-way index of names: which entities have each, and which references mention it. */

#include "model/rw-mod-encoding.h"
#include "model/rw-model-private.h"
#include "util/rw-error.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>
#include <string.h>

struct _RwScan
{
  RwEntity *entity;
  const RwValue *value;
  guint capacity;
  RwReferenceFlags flags;
};

void
rw_symbol_free (gpointer symbol)
{
  g_free (((RwSymbol *) symbol)->extremes);
  g_free (symbol);
}

static RwSymbol *
get_symbol (RwMod *mod, const char *name, gsize length, gboolean create)
{
  g_autofree char *allocated = NULL;
  char buffer[128];
  guint8 bits = 0;

  /* Most names are short and ASCII, and need no allocation. */
  for (gsize i = 0; i < MIN (length, sizeof buffer - 1); i++)
    {
      buffer[i] = mod->schema->fold_case && name[i] >= 'A' && name[i] <= 'Z' ? (char) (name[i] + 32)
                                                                             : name[i];
      bits |= (guint8) name[i];
    }
  buffer[MIN (length, sizeof buffer - 1)] = '\0';
  if (length >= sizeof buffer || (bits >= 128 && mod->schema->fold_case))
    {
      g_autofree char *copy = g_strndup (name, length);

      allocated = mod->schema->fold_case ? rw_words_fold (copy) : g_steal_pointer (&copy);
    }

  const char *key = allocated != NULL ? allocated : buffer;
  RwSymbol *symbol = g_hash_table_lookup (mod->symbols, key);

  if (symbol == NULL && create)
    {
      symbol = g_malloc0 (sizeof *symbol + strlen (key) + 1);
      memcpy (symbol->name, key, strlen (key) + 1);
      g_hash_table_insert (mod->symbols, symbol->name, symbol);
    }
  return symbol;
}

static void
add_reference (RwScan *self, gsize offset, gsize length, RwKindSet kinds, RwReferenceFlags flags)
{
  RwEntity *entity = self->entity;
  const char *text = (flags & RW_REFERENCE_KEY) != 0 ? self->value->key : self->value->text;

  if (entity->n_references == self->capacity)
    {
      self->capacity = MAX (2, 2 * self->capacity);
      entity->references = g_renew (RwReference, entity->references, self->capacity);
    }
  entity->references[entity->n_references++] = (RwReference){
    .user = entity,
    .value = self->value,
    .kinds = kinds,
    .offset = offset,
    .length = length,
    .flags = flags,
    .symbol = get_symbol (entity->mod, text + offset, length, TRUE),
  };
}

void
rw_scan_add (RwScan *self, gsize offset, gsize length, RwKindSet kinds)
{
  if (kinds != 0)
    add_reference (self, offset, length, kinds, RW_REFERENCE_IN_TEXT);
}

static gboolean
names_entity (const RwField *field, const char *text)
{
  return field != NULL && field->type == RW_FIELD_REFERENCE && field->targets != 0
         && rw_field_find_choice (field, text) == NULL;
}

static void
scan_value (RwScan *self, const RwValue *value)
{
  RwMod *mod = self->entity->mod;

  self->value = value;
  if (value->parent != NULL && value->parent->type == RW_VALUE_MAP
      && names_entity (value->parent->field->key, value->key))
    add_reference (self, 0, strlen (value->key), value->parent->field->key->targets,
                   RW_REFERENCE_KEY);

  if (value->type == RW_VALUE_INVALID || value->field == NULL)
    return;
  if (value->type == RW_VALUE_TEXT && value->field->syntax != NULL
      && mod->game->syntax.scan_text != NULL)
    mod->game->syntax.scan_text (mod->schema, value, self);
  else if (names_entity (value->field, value->text))
    add_reference (self, 0, strlen (value->text), value->field->targets, RW_REFERENCE_NONE);

  for (guint i = 0; i < value->n_children; i++)
    scan_value (self, value->children[i]);
}

static void
add_references (RwEntity *entity)
{
  RwScan scan = { .entity = entity };

  /* The references are linked only once their array has stopped moving. */
  scan_value (&scan, entity->record);
  for (guint i = 0; i < entity->n_references; i++)
    {
      RwReference *reference = &entity->references[i];

      reference->next = reference->symbol->references;
      if (reference->next != NULL)
        reference->next->previous = reference;
      reference->symbol->references = reference;
    }
}

void
rw_index_ensure_references (RwMod *mod)
{
  if (mod == NULL || mod->references_indexed)
    return;

  mod->references_indexed = TRUE;
  for (guint k = 0; k < mod->schema->n_kinds; k++)
    for (guint i = 0; i < mod->lists[k]->entities->len; i++)
      add_references (g_ptr_array_index (mod->lists[k]->entities, i));
}

void
rw_index_add (RwMod *mod, RwEntity *entity)
{
  if (*entity->name != '\0')
    {
      entity->symbol = get_symbol (mod, entity->name, strlen (entity->name), TRUE);
      entity->previous_namesake = NULL;
      entity->next_namesake = entity->symbol->entities;
      if (entity->next_namesake != NULL)
        entity->next_namesake->previous_namesake = entity;
      entity->symbol->entities = entity;
      entity->symbol->extremes_revision = 0;
    }

  if (mod->references_indexed)
    add_references (entity);
}

void
rw_index_remove (RwEntity *entity)
{
  if (entity->symbol != NULL)
    {
      *(entity->previous_namesake != NULL ? &entity->previous_namesake->next_namesake
                                          : &entity->symbol->entities) = entity->next_namesake;
      if (entity->next_namesake != NULL)
        entity->next_namesake->previous_namesake = entity->previous_namesake;
      entity->symbol->extremes_revision = 0;
      entity->symbol = NULL;
    }

  for (guint i = 0; i < entity->n_references; i++)
    {
      RwReference *reference = &entity->references[i];

      *(reference->previous != NULL ? &reference->previous->next : &reference->symbol->references) =
          reference->next;
      if (reference->next != NULL)
        reference->next->previous = reference->previous;
    }
  g_clear_pointer (&entity->references, g_free);
  entity->n_references = 0;
}

void
rw_index_rescan (RwMod *mod)
{
  if (mod->game->syntax.scan_text == NULL || !mod->references_indexed)
    return;

  for (guint k = 0; k < mod->schema->n_kinds; k++)
    for (guint i = 0; i < mod->lists[k]->entities->len; i++)
      {
        rw_index_remove (g_ptr_array_index (mod->lists[k]->entities, i));
        rw_index_add (mod, g_ptr_array_index (mod->lists[k]->entities, i));
      }
}

/* Without this, a file that repeats one name 100,000 times would take quadratic time to check. */
static void
find_extremes (RwMod *mod, RwSymbol *symbol)
{
  g_free (symbol->extremes);
  symbol->extremes = g_new0 (RwEntity *, (gsize) 2 * mod->schema->n_kinds);
  symbol->extremes_revision = mod->revision;

  for (RwEntity *entity = symbol->entities; entity != NULL; entity = entity->next_namesake)
    {
      RwEntity **pair = symbol->extremes + (gsize) 2 * entity->kind->index;

      if (pair[0] == NULL || entity->index < pair[0]->index)
        pair[0] = entity;
      if (pair[1] == NULL || entity->index > pair[1]->index)
        pair[1] = entity;
    }
}

static RwEntity *
choose (RwMod *mod, RwSymbol *symbol, RwKindSet kinds, gboolean last)
{
  if (symbol == NULL || symbol->entities == NULL)
    return NULL;
  if (symbol->entities->next_namesake == NULL)
    return (symbol->entities->kind->bit & kinds) != 0 ? symbol->entities : NULL;

  if (symbol->extremes_revision != mod->revision)
    find_extremes (mod, symbol);
  for (gsize i = 0; i < mod->schema->n_kinds; i++)
    if ((kinds >> i & 1) != 0 && symbol->extremes[2 * i] != NULL)
      return symbol->extremes[2 * i + (last ? 1 : 0)];
  return NULL;
}

RwEntity *
rw_index_find (RwMod *mod, RwKindSet kinds, const char *name, gboolean last)
{
  return choose (mod, get_symbol (mod, name, strlen (name), FALSE), kinds, last);
}

static gboolean
inherits (RwMod *self, RwEntity *entity)
{
  return self->game->bases.inherits == NULL || self->game->bases.inherits (self, entity);
}

static RwEntity *
lookup_in_bases (RwMod *self, RwKindSet kinds, const char *name)
{
  for (guint i = self->bases->len; i-- > 0;)
    {
      RwMod *base = g_ptr_array_index (self->bases, i);
      RwEntity *entity;

      for (RwKindSet left = kinds;
           (entity = rw_index_find (base, left, name, self->schema->last_wins)) != NULL;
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

  RwEntity *entity = rw_index_find (self, kinds, name, self->schema->last_wins);
  return entity != NULL ? entity : lookup_in_bases (self, kinds, name);
}

RwEntity *
rw_mod_get_overridden (RwMod *self, RwEntity *entity)
{
  if (entity->mod != self)
    return NULL;
  if (!entity->kind->single)
    return lookup_in_bases (self, entity->kind->bit, entity->name);
  return NULL;
}

RwEntity *
rw_reference_get_target (const RwReference *self)
{
  RwMod *mod = self->user->mod;
  RwEntity *entity = choose (mod, self->symbol, self->kinds, mod->schema->last_wins);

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

static gboolean
is_visible (RwMod *self, RwEntity *entity)
{
  return entity->mod == self
         || (*entity->name != '\0' ? rw_mod_lookup (self, entity->kind->bit, entity->name) == entity
                                   : inherits (self, entity));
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
  rw_index_ensure_references (from);

  RwSymbol *symbol =
      *target->name != '\0' ? get_symbol (from, target->name, strlen (target->name), FALSE) : NULL;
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
  for (guint i = 0; i < self->bases->len; i++)
    add_uses (self, g_ptr_array_index (self->bases, i), target, uses);
  return uses;
}

GPtrArray *
rw_mod_list_own_uses (RwMod *self, RwEntity *target)
{
  g_autoptr (GPtrArray) all = g_ptr_array_new ();
  GPtrArray *uses = g_ptr_array_new ();
  RwKindSet namesakes = 0;

  for (RwEntity *other = target->symbol != NULL ? target->symbol->entities : NULL; other != NULL;
       other = other->next_namesake)
    if (other != target)
      namesakes |= other->kind->bit;

  add_uses (self, self, target, all);
  for (guint i = 0; i < all->len; i++)
    {
      RwReference *reference = g_ptr_array_index (all, i);

      if ((reference->kinds & namesakes) == 0)
        g_ptr_array_add (uses, reference);
    }
  return uses;
}

/* Adds the references to @target that outlive the removal of @removing, which is or holds it. */
static void
add_dependents (RwMod *self, RwEntity *target, RwEntity *removing, GPtrArray *dependents)
{
  g_autoptr (GPtrArray) own = rw_mod_list_own_uses (self, target);

  for (guint i = 0; i < own->len; i++)
    {
      RwReference *reference = g_ptr_array_index (own, i);

      if (reference->user != removing && reference->user->parent != removing
          && lookup_in_bases (self, reference->kinds, target->name) == NULL)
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
         self->schema->kinds[k].parent == target->kind && i < self->lists[k]->entities->len; i++)
      {
        RwEntity *child = g_ptr_array_index (self->lists[k]->entities, i);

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

  for (guint i = 0; i <= self->bases->len; i++)
    {
      RwMod *layer = i < self->bases->len ? g_ptr_array_index (self->bases, i) : self;

      for (guint j = 0; j < rw_mod_count (layer, kind); j++)
        {
          RwEntity *entity = rw_mod_get_entity (layer, kind, j);

          if (layer != self && !inherits (self, entity))
            continue;
          if (*entity->name != '\0')
            entity = rw_mod_lookup (self, kind->bit, entity->name);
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
  guint count = rw_mod_count (self, kind);
  guint64 position;
  RwNearest nearest;

  if (entity != NULL)
    return entity;
  if (g_str_equal (handle, "-") && count == 1)
    return rw_mod_get_entity (self, kind, 0);
  if (handle[0] == '#' && count > 0
      && g_ascii_string_to_unsigned (handle + 1, 10, 1, count, &position, NULL))
    return rw_mod_get_entity (self, kind, position - 1);
  if (error == NULL)
    return NULL;

  rw_nearest_init (&nearest, handle);
  for (guint i = 0; i < count; i++)
    {
      const char *name = rw_mod_get_entity (self, kind, i)->name;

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
