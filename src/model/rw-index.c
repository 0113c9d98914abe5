/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rw-index.h"
#include "model/rw-model-private.h"
#include "util/rw-words.h"
#include <string.h>

struct _RwIndex
{
  RwMod *mod;
  GHashTable *symbols;
  GPtrArray *dirty_symbols;
  /* Entities that lack their name have no symbol, but are namesakes of each other too. */
  RwKindSet dirty_nameless;
  gboolean has_references;
};

struct _RwScan
{
  RwEntity *entity;
  const RwValue *value;
  guint capacity;
  RwReferenceFlags flags;
};

static void
symbol_free (gpointer symbol)
{
  g_free (((RwSymbol *) symbol)->extremes);
  g_free (symbol);
}

RwIndex *
rw_index_new (RwMod *mod)
{
  RwIndex *self = g_new0 (RwIndex, 1);

  self->mod = mod;
  self->symbols = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, symbol_free);
  self->dirty_symbols = g_ptr_array_new ();
  return self;
}

void
rw_index_free (RwIndex *self)
{
  g_ptr_array_unref (self->dirty_symbols);
  g_hash_table_unref (self->symbols);
  g_free (self);
}

/* (transfer full): the form of a name under which it is indexed. */
static char *
dup_key (RwIndex *self, const char *name, gsize length)
{
  g_autofree char *copy = g_strndup (name, length);

  return self->mod->schema->fold_case ? rw_words_fold (copy) : g_steal_pointer (&copy);
}

RwSymbol *
rw_index_lookup (RwIndex *self, const char *name)
{
  g_autofree char *folded = self->mod->schema->fold_case ? rw_words_fold (name) : NULL;

  return g_hash_table_lookup (self->symbols, folded != NULL ? folded : name);
}

static RwSymbol *
ensure_symbol (RwIndex *self, const char *name, gsize length)
{
  g_autofree char *key = dup_key (self, name, length);
  RwSymbol *symbol = g_hash_table_lookup (self->symbols, key);

  if (symbol == NULL)
    {
      symbol = g_malloc0 (sizeof *symbol + strlen (key) + 1);
      memcpy (symbol->name, key, strlen (key) + 1);
      g_hash_table_insert (self->symbols, symbol->name, symbol);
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
    .symbol = ensure_symbol (entity->mod->index, text + offset, length),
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
  return field != NULL && field->targets != 0
         && (field->type == RW_FIELD_REFERENCE || field->type == RW_FIELD_INTEGER)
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
rw_index_ensure_references (RwIndex *self)
{
  RwMod *mod = self->mod;

  if (self->has_references)
    return;

  self->has_references = TRUE;
  for (guint k = 0; k < mod->schema->n_kinds; k++)
    for (guint i = 0; i < mod->lists[k].entities->len; i++)
      add_references (g_ptr_array_index (mod->lists[k].entities, i));
}

void
rw_index_add (RwIndex *self, RwEntity *entity)
{
  if (*entity->name != '\0')
    {
      entity->symbol = ensure_symbol (self, entity->name, strlen (entity->name));
      entity->previous_namesake = NULL;
      entity->next_namesake = entity->symbol->entities;
      if (entity->next_namesake != NULL)
        entity->next_namesake->previous_namesake = entity;
      entity->symbol->entities = entity;
      entity->symbol->extremes_revision = 0;
    }

  if (self->has_references)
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
rw_index_rescan (RwIndex *self)
{
  RwMod *mod = self->mod;

  if (mod->game->syntax.scan_text == NULL || !self->has_references)
    return;

  for (guint k = 0; k < mod->schema->n_kinds; k++)
    for (guint i = 0; i < mod->lists[k].entities->len; i++)
      {
        rw_index_remove (g_ptr_array_index (mod->lists[k].entities, i));
        rw_index_add (self, g_ptr_array_index (mod->lists[k].entities, i));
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

RwEntity *
rw_index_choose (RwIndex *self, RwSymbol *symbol, RwKindSet kinds, RwKindSet last)
{
  RwMod *mod = self->mod;

  if (symbol == NULL || symbol->entities == NULL)
    return NULL;
  if (symbol->entities->next_namesake == NULL)
    return (symbol->entities->kind->bit & kinds) != 0 ? symbol->entities : NULL;

  if (symbol->extremes_revision != mod->revision)
    find_extremes (mod, symbol);
  for (gsize i = 0; i < mod->schema->n_kinds; i++)
    if ((kinds >> i & 1) != 0 && symbol->extremes[2 * i] != NULL)
      return symbol->extremes[2 * i + (last >> i & 1)];
  return NULL;
}

RwEntity *
rw_index_find (RwIndex *self, RwKindSet kinds, const char *name, RwKindSet last)
{
  return rw_index_choose (self, rw_index_lookup (self, name), kinds, last);
}

void
rw_index_mark_name (RwIndex *self, RwEntity *entity)
{
  if (entity->symbol == NULL && entity->kind->key != NULL)
    self->dirty_nameless |= entity->kind->bit;
  if (entity->symbol == NULL || entity->symbol->dirty)
    return;

  entity->symbol->dirty = TRUE;
  g_ptr_array_add (self->dirty_symbols, entity->symbol);
}

static void
mark_nameless (RwIndex *self)
{
  const RwSchema *schema = self->mod->schema;

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    for (guint i = 0; (self->dirty_nameless & kind->bit) && i < rw_mod_count (self->mod, kind); i++)
      if (rw_mod_get_entity (self->mod, kind, i)->symbol == NULL)
        rw_mod_mark_dirty (self->mod, rw_mod_get_entity (self->mod, kind, i), FALSE);
  self->dirty_nameless = 0;
}

void
rw_index_mark_related (RwIndex *self)
{
  if (self->dirty_symbols->len > 0)
    rw_index_ensure_references (self);
  for (guint i = 0; i < self->dirty_symbols->len; i++)
    {
      RwSymbol *symbol = g_ptr_array_index (self->dirty_symbols, i);

      for (RwEntity *entity = symbol->entities; entity != NULL; entity = entity->next_namesake)
        rw_mod_mark_dirty (self->mod, entity, FALSE);
      for (RwReference *reference = symbol->references; reference != NULL;
           reference = reference->next)
        rw_mod_mark_dirty (self->mod, reference->user, FALSE);
      symbol->dirty = FALSE;
    }
  g_ptr_array_set_size (self->dirty_symbols, 0);
  mark_nameless (self);
}
