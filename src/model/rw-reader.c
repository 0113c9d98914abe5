/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads part of a rule file again, and carries the identity of its entities over. */

#include "model/rw-reader.h"
#include "model/rw-mod-encoding.h"
#include "model/rw-model-private.h"
#include "util/rw-limits.h"
#include <string.h>

typedef struct
{
  const RwKind *kind;
  RwValue *record;
  const RwValue *parent;
  gpointer syntax;
  GDestroyNotify destroy;
  RwChunk *chunk;
  RwEntity *entity;
} Parsed;

typedef struct
{
  RwFinding *finding;
  const RwValue *record;
} Reported;

struct _RwReader
{
  RwMod *mod;
  RwSource *source;
  /* The old chunks from @first up to @last give way to @chunks. */
  guint first;
  guint last;
  GPtrArray *chunks;
  gboolean stopped;
  /* Where the change ended in the old text, and how much longer the text has become. */
  gsize end;
  gssize growth;

  GArray *parsed;
  GArray *reported;
  gboolean has_parents;
  /* Records beyond the limit of entities, which the reader may still be looking at. */
  GPtrArray *surplus;
  /* The latest finding that was one too many. Whoever reported it may still add to it. */
  RwFinding *dropped;
  guint n_findings[RW_N_SEVERITIES];
};

/* The entities of one kind in the part that is read again. */
typedef struct
{
  guint position;
  GPtrArray *before;
  GPtrArray *parsed;
  GPtrArray *after;
} Range;

static RwChunk *
get_chunk (GPtrArray *chunks, guint index)
{
  return g_ptr_array_index (chunks, index);
}

static RwChunk *
get_current (RwReader *self)
{
  return get_chunk (self->chunks, self->chunks->len - 1);
}

static void
begin_chunk (RwReader *self, gsize start, guint state)
{
  RwChunk *chunk = g_new0 (RwChunk, 1);

  chunk->start = start;
  chunk->state = state;
  g_ptr_array_add (self->chunks, chunk);
}

void
rw_chunk_free (gpointer data)
{
  RwChunk *chunk = data;

  for (guint i = 0; chunk->findings != NULL && i < chunk->findings->len; i++)
    {
      RwFinding *finding = g_ptr_array_index (chunk->findings, i);

      finding->chunk = NULL;
      finding->stale = TRUE;
    }
  g_clear_pointer (&chunk->findings, g_ptr_array_unref);
  g_free (chunk);
}

RwDocument *
rw_reader_get_document (RwReader *self)
{
  return self->source->document;
}

const RwEncoding *
rw_reader_get_stated_encoding (RwReader *self)
{
  return rw_mod_get_stated_encoding (self->mod, rw_document_get_path (self->source->document));
}

RwMod *
rw_reader_get_mod (RwReader *self)
{
  return self->mod;
}

const RwGame *
rw_reader_get_game (RwReader *self)
{
  return self->mod->game;
}

const RwSchema *
rw_reader_get_schema (RwReader *self)
{
  return self->mod->schema;
}

gboolean
rw_reader_wants_all_findings (RwReader *self)
{
  return self->mod->findings->repairing;
}

gsize
rw_reader_get_start (RwReader *self, guint *state)
{
  if (state != NULL)
    *state = get_chunk (self->chunks, 0)->state;
  return get_chunk (self->chunks, 0)->start;
}

gboolean
rw_reader_checkpoint (RwReader *self, gsize offset, guint state)
{
  GPtrArray *old = self->source->chunks;
  gssize old_offset = (gssize) offset - self->growth;

  if (self->stopped || self->surplus->len > 0)
    return TRUE;
  if (offset <= get_current (self)->start)
    return FALSE;

  while (self->last < old->len && (gssize) get_chunk (old, self->last)->start < old_offset)
    self->last++;
  self->stopped = old_offset > (gssize) self->end && self->last < old->len
                  && (gssize) get_chunk (old, self->last)->start == old_offset
                  && get_chunk (old, self->last)->state == state;
  if (!self->stopped)
    begin_chunk (self, offset, state);
  return self->stopped;
}

static gboolean
is_over_limit (RwReader *self)
{
  return self->parsed->len + (self->mod->loading ? self->mod->n_entities : 0) > RW_MAX_ENTITIES;
}

void
rw_reader_add (RwReader *self, const RwKind *kind, RwValue *record, const RwValue *parent)
{
  Parsed parsed = { kind, record, parent, .chunk = get_current (self) };

  g_return_if_fail (!self->stopped);

  if (is_over_limit (self))
    {
      if (parent == NULL)
        g_ptr_array_set_size (self->surplus, 0);
      g_ptr_array_add (self->surplus, record);
      return;
    }
  self->has_parents = self->has_parents || parent != NULL;
  g_array_append_val (self->parsed, parsed);
}

void
rw_reader_attach (RwReader *self, gpointer syntax, GDestroyNotify destroy)
{
  Parsed *parsed = &g_array_index (self->parsed, Parsed, self->parsed->len - 1);

  if (parsed->destroy != NULL)
    parsed->destroy (parsed->syntax);
  parsed->syntax = syntax;
  parsed->destroy = destroy;
}

RwFinding *
rw_reader_report (RwReader *self, RwSeverity severity, const char *code, gsize offset,
                  const RwValue *record, const char *path, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  RwFinding *finding = rw_finding_new (severity, code, format, arguments);
  va_end (arguments);

  rw_game_rank_finding (self->mod->game, finding);
  finding->has_offset = TRUE;
  finding->offset = offset;
  finding->chunk = get_current (self);
  finding->document = g_object_ref (self->source->document);
  finding->path = g_strdup (path);

  /* What was found before counts only while loading, since an edit replaces some of it. */
  if (self->n_findings[severity]
          + (self->mod->loading ? self->mod->findings->n_read_findings[severity] : 0)
      >= RW_MAX_FINDINGS)
    {
      g_clear_object (&self->dropped);
      return self->dropped = finding;
    }
  self->n_findings[severity]++;
  rw_finding_array_add (&finding->chunk->findings, finding);

  Reported reported = { finding, record };
  if (record != NULL)
    g_array_append_val (self->reported, reported);
  return finding;
}

/* The last chunk that starts before @offset, or the first. */
static guint
find_chunk (GPtrArray *chunks, gsize offset)
{
  guint low = 0, high = chunks->len;

  while (high - low > 1)
    {
      guint middle = low + (high - low) / 2;

      if (get_chunk (chunks, middle)->start < offset)
        low = middle;
      else
        high = middle;
    }
  return low;
}

/* How many of @entities stand before the part that is read again. */
static guint
count_before (RwReader *self, GPtrArray *entities)
{
  gsize start = get_chunk (self->chunks, 0)->start;
  guint low = 0, high = entities->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;
      RwEntity *entity = g_ptr_array_index (entities, middle);

      if (entity->source != self->source ? entity->source->order < self->source->order
                                         : entity->chunk->start < start)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

static Range *
get_range (RwReader *self, Range *ranges, const RwKind *kind)
{
  Range *range = &ranges[kind->index];

  if (range->before == NULL)
    {
      range->position = count_before (self, self->mod->lists[kind->index].entities);
      range->before = g_ptr_array_new_with_free_func (g_object_unref);
      range->parsed = g_ptr_array_new ();
      range->after = g_ptr_array_new_with_free_func (g_object_unref);
    }
  return range;
}

static void
pair (Parsed *parsed, RwEntity *entity)
{
  parsed->entity = entity;
  entity->matched = TRUE;
}

static gboolean
pair_if_equal (Range *range, guint old_index, guint new_index)
{
  RwEntity *entity = g_ptr_array_index (range->before, old_index);
  Parsed *parsed = g_ptr_array_index (range->parsed, new_index);

  if (entity->removing || entity->matched || parsed->entity != NULL
      || !rw_value_equal (entity->record, parsed->record))
    return FALSE;
  pair (parsed, entity);
  return TRUE;
}

/* What a record is known by: its key, or all its values in a kind that has none. */
static gpointer
get_identity (const RwKind *kind, const RwValue *record)
{
  const RwValue *key = kind->key != NULL ? rw_value_get (record, kind->key->id) : NULL;

  return (gpointer) (key != NULL ? key : record);
}

static void
pair_by_identity (Range *range)
{
  g_autoptr (GHashTable) waiting =
      g_hash_table_new_full ((GHashFunc) rw_value_hash, (GEqualFunc) rw_value_equal, NULL,
                             (GDestroyNotify) g_ptr_array_unref);

  for (guint i = range->before->len; i-- > 0;)
    {
      RwEntity *entity = g_ptr_array_index (range->before, i);

      if (entity->matched || entity->removing)
        continue;

      GPtrArray *stack = g_hash_table_lookup (waiting, get_identity (entity->kind, entity->record));
      if (stack == NULL)
        g_hash_table_insert (waiting, get_identity (entity->kind, entity->record),
                             stack = g_ptr_array_new ());
      g_ptr_array_add (stack, entity);
    }

  for (guint i = 0; i < range->parsed->len; i++)
    {
      Parsed *parsed = g_ptr_array_index (range->parsed, i);
      GPtrArray *stack =
          parsed->entity == NULL
              ? g_hash_table_lookup (waiting, get_identity (parsed->kind, parsed->record))
              : NULL;

      if (stack != NULL && stack->len > 0)
        pair (parsed, g_ptr_array_steal_index (stack, stack->len - 1));
    }
}

static void
match (Range *range, gboolean in_place)
{
  guint n_old = range->before->len, n_new = range->parsed->len;

  if (n_old == 0)
    return;

  /* An edit that only sets values moves nothing, whatever names it gives. */
  if (!in_place || n_old != n_new)
    {
      for (guint i = 0; i < MIN (n_old, n_new) && pair_if_equal (range, i, i);)
        i++;
      for (guint i = 1; i <= MIN (n_old, n_new) && pair_if_equal (range, n_old - i, n_new - i);)
        i++;
      pair_by_identity (range);
    }

  /* What is left on both sides was renamed or rewritten, in order. */
  for (guint i = 0, j = 0; i < n_old && j < n_new;)
    {
      RwEntity *entity = g_ptr_array_index (range->before, i);
      Parsed *parsed = g_ptr_array_index (range->parsed, j);

      if (entity->matched || entity->removing)
        i++;
      else if (parsed->entity != NULL)
        j++;
      else
        pair (parsed, entity);
    }
}

static void
adopt (RwReader *self, Range *range, Parsed *parsed)
{
  RwMod *mod = self->mod;
  RwEntity *entity = parsed->entity;
  gboolean changed = entity == NULL || !rw_value_equal (entity->record, parsed->record);

  if (entity == NULL)
    {
      entity = parsed->entity = rw_entity_new (mod, parsed->kind);
      entity->document = g_object_ref (self->source->document);
      entity->source = self->source;
      mod->n_entities++;
      if (!mod->loading)
        g_ptr_array_add (mod->added, entity);
    }
  else
    {
      /* Its findings may come from the chunk, which is new. */
      if (changed || entity->chunk->findings != NULL)
        rw_mod_mark_dirty (mod, entity, changed);
      rw_index_remove (g_object_ref (entity));
    }

  g_ptr_array_add (range->after, entity);
  entity->chunk = parsed->chunk;
  rw_entity_set_record (entity, parsed->record, parsed->syntax, parsed->destroy);
  rw_index_add (mod->index, entity);
  if (changed || entity->chunk->findings != NULL)
    rw_mod_mark_dirty (mod, entity, changed);
}

/* Replaces @n_old items of @array at @position with @items, and frees none. */
static void
splice_pointers (GPtrArray *array, guint position, guint n_old, GPtrArray *items)
{
  guint n_after = array->len - position - n_old, length = position + items->len + n_after;

  if (items->len != n_old)
    {
      g_ptr_array_set_size (array, (int) MAX (array->len, length));
      memmove (array->pdata + position + items->len, array->pdata + position + n_old,
               n_after * sizeof (gpointer));
      array->len = length;
    }
  for (guint i = 0; i < items->len; i++)
    array->pdata[position + i] = items->pdata[i];
}

/* Replaces @n_old items of @all at @position with @entities, and renumbers those that move. */
static void
splice_entities (GPtrArray *all, guint position, guint n_old, GPtrArray *entities)
{
  for (guint i = 0; i < entities->len; i++)
    g_object_ref (g_ptr_array_index (entities, i));
  for (guint i = 0; i < n_old; i++)
    g_object_unref (g_ptr_array_index (all, position + i));
  splice_pointers (all, position, n_old, entities);

  for (guint i = position; i < (entities->len != n_old ? all->len : position + n_old); i++)
    ((RwEntity *) g_ptr_array_index (all, i))->index = i;
}

static void
update_range (RwReader *self, Range *range, GPtrArray *all)
{
  RwMod *mod = self->mod;

  match (range, mod->edit != NULL && mod->edit->expected_values->len > 0);
  for (guint i = 0; i < range->parsed->len; i++)
    adopt (self, range, g_ptr_array_index (range->parsed, i));

  for (guint i = 0; i < range->before->len; i++)
    {
      RwEntity *entity = g_ptr_array_index (range->before, i);

      /* Of two entities with one name, the later is the duplicate, so a move changes findings. */
      if (!entity->matched || i >= range->after->len
          || g_ptr_array_index (range->after, i) != entity)
        if (!entity->matched || (entity->symbol == NULL && entity->kind->key != NULL)
            || entity->next_namesake != NULL || entity->previous_namesake != NULL)
          rw_mod_mark_dirty (mod, entity, TRUE);
      if (!entity->matched)
        {
          rw_index_remove (entity);
          rw_entity_detach (entity);
          mod->n_entities--;
        }
      entity->matched = FALSE;
    }
  splice_entities (all, range->position, range->before->len, range->after);
}

static void
link_entities (RwReader *self)
{
  g_autoptr (GHashTable) by_record = g_hash_table_new (NULL, NULL);

  for (guint i = 0; (self->has_parents || self->reported->len > 0) && i < self->parsed->len; i++)
    g_hash_table_insert (by_record, g_array_index (self->parsed, Parsed, i).record,
                         g_array_index (self->parsed, Parsed, i).entity);

  for (guint i = self->parsed->len; i-- > 0;)
    {
      Parsed *parsed = &g_array_index (self->parsed, Parsed, i);

      parsed->entity->parent =
          parsed->parent != NULL ? g_hash_table_lookup (by_record, parsed->parent) : NULL;
      parsed->entity->next_in_chunk = parsed->chunk->first_entity;
      parsed->chunk->first_entity = parsed->entity;
    }

  for (guint i = 0; i < self->reported->len; i++)
    {
      Reported *reported = &g_array_index (self->reported, Reported, i);

      g_set_object (&reported->finding->entity, g_hash_table_lookup (by_record, reported->record));
    }
}

static void
replace_chunks (RwReader *self)
{
  GPtrArray *chunks = self->source->chunks;

  for (guint i = self->first; i < self->last; i++)
    rw_chunk_free (get_chunk (chunks, i));
  for (guint i = self->last; self->growth != 0 && i < chunks->len; i++)
    {
      get_chunk (chunks, i)->start += self->growth;
      get_chunk (chunks, i)->shift += self->growth;
    }
  splice_pointers (chunks, self->first, self->last - self->first, self->chunks);
}

static void
merge (RwReader *self)
{
  RwMod *mod = self->mod;
  Range ranges[64] = { 0 };

  for (guint i = self->first; i < self->last; i++)
    for (RwEntity *entity = get_chunk (self->source->chunks, i)->first_entity; entity != NULL;
         entity = entity->next_in_chunk)
      g_ptr_array_add (get_range (self, ranges, entity->kind)->before, g_object_ref (entity));
  for (guint i = 0; i < self->parsed->len; i++)
    {
      Parsed *parsed = &g_array_index (self->parsed, Parsed, i);

      g_ptr_array_add (get_range (self, ranges, parsed->kind)->parsed, parsed);
    }

  for (guint i = 0; i < mod->schema->n_kinds; i++)
    if (ranges[i].before != NULL)
      update_range (self, &ranges[i], mod->lists[i].entities);
  link_entities (self);
  replace_chunks (self);
  rw_mod_bump_revision (mod);

  for (guint i = 0; i < mod->schema->n_kinds; i++)
    if (ranges[i].before != NULL)
      {
        g_ptr_array_unref (ranges[i].before);
        g_ptr_array_unref (ranges[i].parsed);
        g_ptr_array_unref (ranges[i].after);
      }
}

/* For a mod over the limit of entities, which is about to be refused: only counts what was read. */
static void
discard (RwReader *self)
{
  self->mod->n_entities += self->parsed->len;
  for (guint i = 0; i < self->parsed->len; i++)
    {
      Parsed *parsed = &g_array_index (self->parsed, Parsed, i);

      if (parsed->destroy != NULL)
        parsed->destroy (parsed->syntax);
      rw_value_free (parsed->record);
    }
  for (guint i = 0; i < self->chunks->len; i++)
    rw_chunk_free (get_chunk (self->chunks, i));
}

void
rw_source_read (RwMod *mod, RwSource *source, gsize start, gsize end, gssize growth)
{
  g_autoptr (GPtrArray) chunks = g_ptr_array_new ();
  g_autoptr (GArray) parsed = g_array_new (FALSE, FALSE, sizeof (Parsed));
  g_autoptr (GArray) reported = g_array_new (FALSE, FALSE, sizeof (Reported));
  g_autoptr (GPtrArray) surplus = g_ptr_array_new_with_free_func ((GDestroyNotify) rw_value_free);
  RwReader reader = {
    .mod = mod,
    .source = source,
    .chunks = chunks,
    .end = end,
    .growth = growth,
    .parsed = parsed,
    .reported = reported,
    .surplus = surplus,
  };

  /* A chunk may depend on the next one, so reading starts one chunk early. */
  reader.first = reader.last = MAX (find_chunk (source->chunks, start), 1) - 1;
  if (reader.first > 0)
    begin_chunk (&reader, get_chunk (source->chunks, reader.first)->start,
                 get_chunk (source->chunks, reader.first)->state);
  else
    begin_chunk (&reader, 0, 0);

  if (mod->game->syntax.read != NULL && rw_document_exists (source->document))
    mod->game->syntax.read (&reader);
  if (!reader.stopped)
    reader.last = source->chunks->len;
  if (mod->loading && is_over_limit (&reader))
    discard (&reader);
  else
    merge (&reader);

  g_clear_object (&reader.dropped);
  for (guint i = 0; mod->loading && i < RW_N_SEVERITIES; i++)
    mod->findings->n_read_findings[i] += reader.n_findings[i];
}
