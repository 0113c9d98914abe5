/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Decides which entity of the old version became which of the new. */

#include "features/comparison/rw-diff-private.h"
#include "util/rw-compare.h"
#include "util/rw-words.h"

/* The share of traits that two entities must have in common to be one that was renamed. */
#define MIN_SIMILARITY 0.55
/* Beyond this many pairs, only entities that are otherwise unchanged count as renamed. */
#define MAX_PAIRS 1000000

typedef char *(*KeyFunc) (const RwDiff *self, RwEntity *entity);

static void
pair (RwDiff *self, RwEntity *old, RwEntity *new)
{
  g_hash_table_insert (self->partners, old, new);
  g_hash_table_insert (self->partners, new, old);
}

static GPtrArray *
list_unpaired (const RwDiff *self, const GPtrArray *entities)
{
  GPtrArray *unpaired = g_ptr_array_new ();

  for (guint i = 0; i < entities->len; i++)
    if (!g_hash_table_contains (self->partners, entities->pdata[i]))
      g_ptr_array_add (unpaired, entities->pdata[i]);
  return unpaired;
}

/* Pairs entities whose keys are equal and not NULL, in their order. */
static void
match_by (RwDiff *self, const GPtrArray *all_old, const GPtrArray *all_new, KeyFunc dup_key)
{
  g_autoptr (GPtrArray) old = list_unpaired (self, all_old);
  g_autoptr (GPtrArray) new = list_unpaired (self, all_new);
  g_autoptr (GHashTable) waiting =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_queue_free);

  for (guint i = 0; new->len > 0 && i < old->len; i++)
    {
      g_autofree char *key = dup_key (self, old->pdata[i]);

      if (key == NULL)
        continue;
      if (!g_hash_table_contains (waiting, key))
        g_hash_table_insert (waiting, g_strdup (key), g_queue_new ());
      g_queue_push_tail (g_hash_table_lookup (waiting, key), old->pdata[i]);
    }

  for (guint i = 0; old->len > 0 && i < new->len; i++)
    {
      g_autofree char *key = dup_key (self, new->pdata[i]);
      GQueue *queue = key != NULL ? g_hash_table_lookup (waiting, key) : NULL;

      if (queue != NULL && !g_queue_is_empty (queue))
        pair (self, g_queue_pop_head (queue), new->pdata[i]);
    }
}

static char *
dup_name (const RwDiff *self, RwEntity *entity)
{
  return *rw_entity_get_name (entity) != '\0' ? g_strdup (rw_entity_get_name (entity)) : NULL;
}

static char *
dup_folded_name (const RwDiff *self, RwEntity *entity)
{
  return *rw_entity_get_name (entity) != '\0' ? rw_words_fold (rw_entity_get_name (entity)) : NULL;
}

void
rw_diff_match_names (RwDiff *self, const GPtrArray *old, const GPtrArray *new)
{
  match_by (self, old, new, dup_name);
  if (rw_mod_get_schema (self->new)->fold_case)
    match_by (self, old, new, dup_folded_name);
}

static char *
dup_contents (const RwDiff *self, RwEntity *entity)
{
  return rw_diff_dup_signature (self, rw_entity_get_record (entity));
}

void
rw_diff_match_contents (RwDiff *self, const GPtrArray *old, const GPtrArray *new)
{
  match_by (self, old, new, dup_contents);
}

static char *
dup_nameless_title (const RwDiff *self, RwEntity *entity)
{
  return *rw_entity_get_name (entity) == '\0' ? rw_entity_dup_title (entity) : NULL;
}

/* A key for the place of an entity without a name: the old version of the entity before it. */
static char *
dup_predecessor (const RwDiff *self, RwEntity *entity)
{
  RwMod *mod = rw_entity_get_mod (entity);
  guint index = rw_entity_get_index (entity);

  if (*rw_entity_get_name (entity) != '\0')
    return NULL;
  if (index == 0)
    return g_strdup ("");

  RwEntity *previous = rw_mod_get_entity (mod, rw_entity_get_kind (entity), index - 1);
  if (mod == self->new)
    previous = g_hash_table_lookup (self->partners, previous);
  return previous != NULL ? g_strdup_printf ("%p", (void *) previous) : NULL;
}

void
rw_diff_match_positions (RwDiff *self, const GPtrArray *old, const GPtrArray *new)
{
  if (self->old != self->new)
    match_by (self, old, new, dup_predecessor);
  match_by (self, old, new, dup_nameless_title);
}

/* Renames */

static void
add_trait (GArray *traits, guint where, const char *what)
{
  guint trait = where * 1000003 + g_str_hash (what);

  g_array_append_val (traits, trait);
}

static void
add_value_traits (GArray *traits, const RwValue *value)
{
  guint where = g_str_hash (value->field->id);

  /* A default value is no sign that two entities are the same one. */
  if (rw_value_equal (value, value->field->default_value))
    return;

  if (!rw_value_is_container (value))
    add_trait (traits, where, value->text);
  for (guint i = 0; i < value->n_children; i++)
    add_trait (traits, where + rw_value_hash (value->children[i]), "");
}

/* (element-type guint): sorted hashes of its values, of what refers to it, and of its place. */
static GArray *
list_traits (RwEntity *entity)
{
  const RwValue *record = rw_entity_get_record (entity);
  const RwKind *kind = rw_entity_get_kind (entity);
  g_autoptr (GPtrArray) uses = rw_mod_list_uses (rw_entity_get_mod (entity), entity);
  GArray *traits = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < record->n_children; i++)
    if (record->children[i]->field != kind->key)
      add_value_traits (traits, record->children[i]);
  for (guint i = 0; i < uses->len; i++)
    {
      const RwReference *use = uses->pdata[i];

      add_trait (traits, ~g_str_hash (rw_reference_get_field (use)->id),
                 rw_entity_get_name (use->user));
    }
  if (traits->len == 0)
    add_trait (traits, rw_entity_get_index (entity), "");

  g_array_sort (traits, rw_compare_uints);
  return traits;
}

static double
measure_similarity (const GArray *a, const GArray *b)
{
  guint shared = 0;

  for (guint i = 0, j = 0; i < a->len && j < b->len;)
    {
      int order = rw_compare_uints (&g_array_index (a, guint, i), &g_array_index (b, guint, j));

      shared += order == 0;
      i += order <= 0;
      j += order >= 0;
    }
  return (double) shared / MAX (a->len, b->len);
}

typedef struct
{
  RwEntity *old;
  RwEntity *new;
  double similarity;
} Candidate;

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  const Candidate *first = a, *second = b;

  return (first->similarity < second->similarity) - (first->similarity > second->similarity);
}

static void
match_similar (RwDiff *self, const GPtrArray *old, const GPtrArray *new)
{
  g_autoptr (GPtrArray) new_traits =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));

  for (guint i = 0; i < new->len; i++)
    g_ptr_array_add (new_traits, list_traits (new->pdata[i]));
  for (guint i = 0; i < old->len; i++)
    {
      g_autoptr (GArray) traits = list_traits (old->pdata[i]);

      for (guint j = 0; j < new->len; j++)
        {
          Candidate candidate = { old->pdata[i], new->pdata[j],
                                  measure_similarity (traits, new_traits->pdata[j]) };

          if (candidate.similarity >= MIN_SIMILARITY)
            g_array_append_val (candidates, candidate);
        }
    }

  g_array_sort (candidates, compare_candidates);
  for (guint i = 0; i < candidates->len; i++)
    {
      const Candidate *best = &g_array_index (candidates, Candidate, i);

      if (!g_hash_table_contains (self->partners, best->old)
          && !g_hash_table_contains (self->partners, best->new))
        pair (self, best->old, best->new);
    }
}

/* Its place in the file and all of its values but the name. */
static char *
dup_placed_contents (const RwDiff *self, RwEntity *entity)
{
  g_autoptr (RwValue) record = rw_value_copy (rw_entity_get_record (entity));

  rw_value_set_member (record, rw_entity_get_kind (entity)->key, NULL);

  g_autofree char *signature = rw_diff_dup_signature (self, record);
  return g_strdup_printf ("%u %s", rw_entity_get_index (entity), signature);
}

void
rw_diff_match_renamed (RwDiff *self, const GPtrArray *all_old, const GPtrArray *all_new)
{
  match_by (self, all_old, all_new, dup_folded_name);
  match_by (self, all_old, all_new, dup_placed_contents);

  g_autoptr (GPtrArray) old = list_unpaired (self, all_old);
  g_autoptr (GPtrArray) new = list_unpaired (self, all_new);
  guint64 n_pairs = (guint64) old->len * new->len;

  if (n_pairs > 0 && n_pairs <= MAX_PAIRS)
    match_similar (self, old, new);
}
