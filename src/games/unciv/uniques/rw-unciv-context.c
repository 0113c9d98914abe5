/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/uniques/rw-unciv-context.h"

#include "games/unciv/uniques/rw-unciv-filter.h"
#include "games/unciv/uniques/rw-unciv-parameter.h"
#include "games/unciv/uniques/rw-unciv-release.h"
#include "games/unciv/uniques/rw-unciv-similarity.h"
#include "util/rw-compare.h"
#include "util/rw-words.h"
#include <string.h>

/* How many candidates may be compared with misspelt words. */
#define SUGGESTION_BUDGET 100000
/* What a search through all templates takes from that. */
#define TEMPLATE_SEARCH_COST 50
/* On these kinds a filter matches the whole text of a unique, and on others its shape. */
#define TAGGED_BY_TEXT                                                                             \
  (RW_UNCIV_BIT (RW_UNCIV_UNITS) | RW_UNCIV_BIT (RW_UNCIV_UNIT_TYPES)                              \
   | RW_UNCIV_BIT (RW_UNCIV_TERRAINS) | RW_UNCIV_BIT (RW_UNCIV_RESOURCES))
/* The game looks for tags, and for their use, everywhere but here. */
#define KINDS_WITHOUT_TAGS                                                                         \
  (RW_UNCIV_BIT (RW_UNCIV_MOD_OPTIONS) | RW_UNCIV_BIT (RW_UNCIV_DIFFICULTIES)                      \
   | RW_UNCIV_BIT (RW_UNCIV_CITY_STATE_TYPES))

struct _RwUncivContext
{
  const RwUncivRuleset *ruleset;
  /* From text to #RwUncivUnique. */
  GHashTable *splits;
  /* For each kind, NULL or the set of its tags. */
  GHashTable *tags[RW_UNCIV_N_KINDS];
  /* NULL, or the sets of the shapes of untyped uniques and of the leaves of parameters. */
  GHashTable *untyped;
  GHashTable *leaves;
  /* From a slot to its legal values. */
  GHashTable *values;
  /* From "0" for a body or "1" for a modifier, and an unknown shape, to a similar template. */
  GHashTable *guesses;
  /* From "slot word" to the suggestion for it, or NULL. */
  GHashTable *suggestions;
  gsize budget;
  /* From "slot value", with the value in lower case, to the value as it is spelt. */
  GHashTable *spellings;
};

/* Every check looks every unique up, and they are long, so this takes eight bytes a step. */
static guint
hash_unique (gconstpointer key)
{
  const guint64 factor = G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  const char *text = key;
  gsize left = strlen (text);
  guint64 hash = 0;

  for (guint64 word; left >= sizeof word; text += sizeof word, left -= sizeof word)
    {
      memcpy (&word, text, sizeof word);
      hash = (hash ^ word) * factor;
      hash ^= hash >> 32;
    }
  return (guint) hash ^ g_str_hash (text);
}

RwUncivContext *
rw_unciv_context_new (const RwUncivRuleset *ruleset)
{
  RwUncivContext *self = g_new0 (RwUncivContext, 1);

  self->ruleset = ruleset;
  self->splits =
      g_hash_table_new_full (hash_unique, g_str_equal, NULL, (GDestroyNotify) rw_unciv_unique_free);
  self->values =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_strfreev);
  self->guesses = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->suggestions = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->budget = SUGGESTION_BUDGET;
  self->spellings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  return self;
}

static gpointer
build (RwMod *mod)
{
  return rw_unciv_context_new (rw_unciv_ruleset_get (mod));
}

void
rw_unciv_context_free (RwUncivContext *self)
{

  for (guint kind = 0; kind < RW_UNCIV_N_KINDS; kind++)
    g_clear_pointer (&self->tags[kind], g_hash_table_unref);
  g_clear_pointer (&self->untyped, g_hash_table_unref);
  g_clear_pointer (&self->leaves, g_hash_table_unref);
  g_hash_table_unref (self->splits);
  g_hash_table_unref (self->spellings);
  g_hash_table_unref (self->values);
  g_hash_table_unref (self->guesses);
  g_hash_table_unref (self->suggestions);
  g_free (self);
}

RwUncivContext *
rw_unciv_context_get (RwMod *mod)
{
  return rw_mod_get_derived (mod, build, (GDestroyNotify) rw_unciv_context_free);
}

const RwUncivRuleset *
rw_unciv_context_get_ruleset (RwUncivContext *self)
{
  return self->ruleset;
}

RwUncivUnique *
rw_unciv_context_parse (RwUncivContext *self, const char *text)
{
  RwUncivUnique *unique = rw_unciv_unique_new (text);

  /* A body of plain words is most often a tag, and no reason to open the game. */
  for (guint i = unique->n_parameters > 0 ? 0 : 1; i <= unique->n_modifiers; i++)
    {
      RwUncivUnique *part = i == 0 ? unique : &unique->modifiers[i - 1];

      if (part->type == NULL && part->removed == NULL)
        part->type = rw_unciv_find_learnt_template (self->ruleset->mod, part->shape);
    }
  return unique;
}

const RwUncivUnique *
rw_unciv_context_split (RwUncivContext *self, const char *text)
{
  RwUncivUnique *unique = g_hash_table_lookup (self->splits, text);

  if (unique == NULL)
    {
      unique = rw_unciv_context_parse (self, text);
      g_hash_table_insert (self->splits, unique->text, unique);
    }

  return unique;
}

RwUncivIter
rw_unciv_context_iterate (RwUncivContext *self, const RwValue *record)
{
  return (RwUncivIter){ .context = self, .list = rw_value_get (record, "uniques") };
}

gboolean
rw_unciv_iter_next (RwUncivIter *iter, const char *shape)
{
  while (iter->list != NULL && iter->next < iter->list->n_children)
    {
      iter->value = iter->list->children[iter->next++];
      iter->unique = rw_unciv_context_split (iter->context, iter->value->text);
      if (iter->value->type == RW_VALUE_TEXT
          && (shape == NULL || rw_unciv_unique_is (iter->unique, shape)))
        return TRUE;
    }
  return FALSE;
}

gboolean
rw_unciv_context_has (RwUncivContext *self, RwEntity *entity, const char *shape)
{
  RwUncivIter iter = rw_unciv_context_iterate (self, rw_entity_get_record (entity));

  return rw_unciv_iter_next (&iter, shape);
}

gboolean
rw_unciv_context_always_has (RwUncivContext *self, RwEntity *entity, const char *shape)
{
  RW_UNCIV_FOR_EACH_UNIQUE (iter, self, rw_entity_get_record (entity), shape)
    if (rw_unciv_unique_is_unconditional (iter.unique))
      return TRUE;

  return FALSE;
}

/* A set of the kind's shapes and, where those are its tags, of its whole texts. A key's value is
 * TRUE if it is a tag. */
static GHashTable *
get_tags (RwUncivContext *self, RwUncivKind kind)
{
  GPtrArray *entities = self->ruleset->entities[kind];
  gboolean by_text = (TAGGED_BY_TEXT & RW_UNCIV_BIT (kind)) != 0;
  GHashTable *tags = self->tags[kind];

  if (tags != NULL)
    return tags;

  tags = self->tags[kind] = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < entities->len; i++)
    RW_UNCIV_FOR_EACH_UNIQUE (iter, self, rw_entity_get_record (entities->pdata[i]), NULL)
      {
        g_hash_table_insert (tags, by_text ? iter.unique->text : iter.unique->shape,
                             GINT_TO_POINTER (TRUE));
        if (by_text && !g_hash_table_contains (tags, iter.unique->shape))
          g_hash_table_insert (tags, iter.unique->shape, GINT_TO_POINTER (FALSE));
      }

  return tags;
}

gboolean
rw_unciv_context_any_has (RwUncivContext *self, RwUncivKind kind, const char *shape)
{
  return g_hash_table_contains (get_tags (self, kind), shape);
}

gboolean
rw_unciv_context_has_tag (RwUncivContext *self, RwKindSet kinds, const char *tag)
{
  for (RwUncivKind kind = 0; kind < RW_UNCIV_N_KINDS; kind++)
    if ((kinds & RW_UNCIV_BIT (kind)) && g_hash_table_lookup (get_tags (self, kind), tag) != NULL)
      return TRUE;

  return FALSE;
}

GPtrArray *
rw_unciv_context_list_tags (RwUncivContext *self, RwKindSet kinds)
{
  GPtrArray *tags = g_ptr_array_new ();

  for (RwUncivKind kind = 0; kind < RW_UNCIV_N_KINDS; kind++)
    {
      GHashTableIter iter;
      gpointer tag, is_tag;

      if (!(kinds & RW_UNCIV_BIT (kind)))
        continue;

      g_hash_table_iter_init (&iter, get_tags (self, kind));
      while (g_hash_table_iter_next (&iter, &tag, &is_tag))
        if (is_tag != NULL && strpbrk (tag, "[<") == NULL)
          g_ptr_array_add (tags, tag);
    }
  g_ptr_array_sort (tags, rw_compare_strings);

  return tags;
}

static void
collect_leaves (RwUncivContext *self, const RwUncivUnique *part)
{
  for (guint i = 0; i < part->n_parameters; i++)
    {
      g_autoptr (GArray) leaves = rw_unciv_filter_list_leaves (part->parameters[i].text);

      for (guint j = 0; j < leaves->len; j++)
        g_hash_table_add (self->leaves,
                          g_strdup (g_array_index (leaves, RwUncivParameter, j).text));
    }
}

static void
collect_from_record (RwUncivContext *self, const RwValue *record)
{
  RW_UNCIV_FOR_EACH_UNIQUE (iter, self, record, NULL)
    {
      if (iter.unique->type == NULL)
        {
          g_hash_table_add (self->untyped, iter.unique->shape);
          continue;
        }

      collect_leaves (self, iter.unique);
      for (guint i = 0; i < iter.unique->n_modifiers; i++)
        collect_leaves (self, &iter.unique->modifiers[i]);
    }
}

static void
ensure_tag_uses (RwUncivContext *self)
{
  if (self->untyped != NULL)
    return;

  self->untyped = g_hash_table_new (g_str_hash, g_str_equal);
  self->leaves = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < self->ruleset->all->len; i++)
    {
      RwEntity *entity = self->ruleset->all->pdata[i];
      const RwValue *choices = rw_entity_get_value (entity, "choices");

      if (!(KINDS_WITHOUT_TAGS & rw_entity_get_kind (entity)->bit))
        collect_from_record (self, rw_entity_get_record (entity));
      for (guint j = 0; choices != NULL && j < choices->n_children; j++)
        collect_from_record (self, choices->children[j]);
    }
}

gboolean
rw_unciv_context_has_untyped (RwUncivContext *self, const char *shape)
{
  ensure_tag_uses (self);

  return g_hash_table_contains (self->untyped, shape);
}

gboolean
rw_unciv_context_uses_tag (RwUncivContext *self, const char *tag)
{
  ensure_tag_uses (self);

  return g_hash_table_contains (self->leaves, tag);
}

guint
rw_unciv_context_hash_tags (RwUncivContext *self)
{
  GHashTableIter iter;
  gpointer tag;
  guint hash = 0;

  ensure_tag_uses (self);
  g_hash_table_iter_init (&iter, self->untyped);
  while (g_hash_table_iter_next (&iter, &tag, NULL))
    hash += g_hash_table_contains (self->leaves, tag) ? g_str_hash (tag) : 0;

  for (RwUncivKind kind = 0; kind < RW_UNCIV_N_KINDS; kind++)
    {
      g_hash_table_iter_init (&iter, get_tags (self, kind));
      while (g_hash_table_iter_next (&iter, &tag, NULL))
        hash += strchr (tag, '[') == NULL ? g_str_hash (tag) * (2 * kind + 3) : 0;
    }
  return hash;
}

gboolean
rw_unciv_context_spend_budget (RwUncivContext *self, gsize cost)
{
  gboolean any = self->budget > 0;

  self->budget -= MIN (cost, self->budget);

  return any;
}

static char *
dup_spelling_key (const char *slot, const char *value)
{
  g_autofree char *lower = g_ascii_strdown (value, -1);

  return g_strconcat (slot, " ", lower, NULL);
}

static const char *
find_suggestion (RwUncivContext *self, const char *slot, const char *word)
{
  GStrv values = g_hash_table_lookup (self->values, slot);
  RwNearest nearest;

  if (values == NULL)
    {
      values = rw_unciv_slot_list_values (slot, self->ruleset->mod);
      g_hash_table_insert (self->values, g_strdup (slot), values);
      for (guint i = 0; values[i] != NULL; i++)
        g_hash_table_insert (self->spellings, dup_spelling_key (slot, values[i]), values[i]);
    }
  if (!rw_unciv_context_spend_budget (self, g_strv_length (values)))
    {
      /* A slip in letter case takes no search. */
      g_autofree char *key = dup_spelling_key (slot, word);
      const char *found = g_hash_table_lookup (self->spellings, key);

      return g_strcmp0 (found, word) != 0 ? found : NULL;
    }

  rw_nearest_init (&nearest, word);
  for (guint i = 0; values[i] != NULL; i++)
    if (!g_str_equal (values[i], word))
      rw_nearest_consider (&nearest, values[i]);

  return nearest.best;
}

const char *
rw_unciv_context_suggest (RwUncivContext *self, const char *slot, const char *word)
{
  g_autofree char *key = g_strconcat (slot, " ", word, NULL);
  gpointer found = NULL;

  if (!g_hash_table_lookup_extended (self->suggestions, key, NULL, &found))
    {
      found = (gpointer) find_suggestion (self, slot, word);
      g_hash_table_insert (self->suggestions, g_steal_pointer (&key), found);
    }
  return found;
}

const RwUncivTemplate *
rw_unciv_context_guess_template (RwUncivContext *self, const char *shape, gboolean modifier)
{
  g_autofree char *key = g_strconcat (modifier ? "1" : "0", shape, NULL);
  gpointer template = NULL;

  if (!g_hash_table_lookup_extended (self->guesses, key, NULL, &template)
      && rw_unciv_context_spend_budget (self, TEMPLATE_SEARCH_COST))
    {
      template = (gpointer) rw_unciv_find_similar_template (shape, modifier);
      g_hash_table_insert (self->guesses, g_steal_pointer (&key), template);
    }

  return template;
}
