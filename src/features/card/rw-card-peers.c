/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where an entity's main numbers lie among those of its like. */

#include "features/card/rw-card-writing.h"

#include "model/rw-effective.h"
#include "util/rw-compare.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

#define MAX_FIELDS 4
/* Fewer values than this say nothing about what is usual. */
#define MIN_VALUES 3
#define ANY_ERA G_MAXUINT

/**
 * Peers:
 * @columns: for each #RwField that was asked for, the sorted values of @entities
 *
 * The entities of one group and era. They are kept until the mod changes, so that stepping through
 * a long list does not go through all of it at each step.
 */
typedef struct
{
  const RwKind *kind;
  const RwCardPeerGroup *group;
  guint era;
  GPtrArray *entities;
  GHashTable *columns;
} Peers;

static void
peers_free (gpointer data)
{
  Peers *self = data;

  g_ptr_array_unref (self->entities);
  g_hash_table_unref (self->columns);
  g_free (self);
}

static gpointer
create_cache (RwMod *mod)
{
  return g_ptr_array_new_with_free_func (peers_free);
}

static gboolean
is_of_era (RwMod *mod, RwEntity *entity, guint era)
{
  guint order = ANY_ERA;

  if (era != ANY_ERA)
    g_free (rw_entity_dup_era (mod, entity, &order));
  return order == era;
}

static Peers *
get_peers (RwMod *mod, const RwKind *kind, const RwCardPeerGroup *group, guint era)
{
  GPtrArray *cache = rw_mod_get_derived (mod, create_cache, (GDestroyNotify) g_ptr_array_unref);
  Peers *self;

  for (guint i = 0; i < cache->len; i++)
    {
      self = cache->pdata[i];
      if (self->kind == kind && self->group == group && self->era == era)
        return self;
    }

  g_autoptr (GPtrArray) all = rw_mod_list_merged (mod, kind);

  self = g_new (Peers, 1);
  *self = (Peers){
    .kind = kind,
    .group = group,
    .era = era,
    .entities = g_ptr_array_new (),
    .columns = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref),
  };
  for (guint i = 0; i < all->len; i++)
    if ((group == NULL || group->contains == NULL || group->contains (all->pdata[i]))
        && is_of_era (mod, all->pdata[i], era))
      g_ptr_array_add (self->entities, all->pdata[i]);
  g_ptr_array_add (cache, self);
  return self;
}

/* Whether @entity has an amount in @field: a plain number other than 0 or a code such as -1. */
static gboolean
get_amount (RwMod *mod, RwEntity *entity, const RwField *field, double *amount)
{
  g_autoptr (RwValue) value = rw_entity_dup_effective (mod, entity, field, NULL);

  return value != NULL && rw_words_to_real (value->text, amount) && *amount != 0
         && rw_field_find_choice (field, value->text) == NULL
         && !(*amount < 0 && rw_value_equal (value, field->default_value));
}

static GArray *
get_column (Peers *self, RwMod *mod, const RwField *field)
{
  GArray *values = g_hash_table_lookup (self->columns, field);
  double amount;

  if (values != NULL)
    return values;

  values = g_array_new (FALSE, FALSE, sizeof (double));
  for (guint i = 0; i < self->entities->len; i++)
    if (get_amount (mod, self->entities->pdata[i], field, &amount))
      g_array_append_val (values, amount);
  g_array_sort (values, rw_compare_doubles);
  g_hash_table_insert (self->columns, (gpointer) field, values);
  return values;
}

static void
add_field (RwCard *card, Peers *peers, const RwField *field)
{
  RwCardPeers entry = { .field = field };

  if (card->peers->len == MAX_FIELDS || !get_amount (card->mod, card->entity, field, &entry.value))
    return;

  entry.values = get_column (peers, card->mod, field);
  if (entry.values->len < MIN_VALUES
      || !g_array_binary_search (entry.values, &entry.value, rw_compare_doubles, NULL))
    return;

  g_array_ref (entry.values);
  g_array_append_val (card->peers, entry);
}

static void
add_fields (RwCard *card, const RwCardPeerGroup *group, guint era)
{
  const RwKind *kind = rw_entity_get_kind (card->entity);
  const RwField *cost = rw_kind_find_role (kind, RW_TREE_COST);
  Peers *peers = get_peers (card->mod, kind, group, era);

  if (group != NULL)
    {
      for (const char *const *id = group->fields; *id != NULL; id++)
        add_field (card, peers, rw_field_find (kind->record, *id));
      return;
    }

  /* The numbers of what has no cost, such as a tile's picture, are seldom amounts. */
  if (cost == NULL)
    return;

  add_field (card, peers, cost);
  for (guint i = 0; i < kind->record->n_fields; i++)
    {
      const RwField *field = kind->record->fields[i];

      if ((field->type == RW_FIELD_INTEGER || field->type == RW_FIELD_REAL)
          && field->tree == RW_TREE_NONE && rw_entity_get_value (card->entity, field->id) != NULL)
        add_field (card, peers, field);
    }
}

void
rw_card_add_peers (RwCard *self, const RwCardPeerGroup *group)
{
  guint order;
  g_autofree char *era = rw_entity_dup_era (self->mod, self->entity, &order);
  g_autofree char *noun = rw_words_dup_noun (group != NULL && group->label != NULL
                                                 ? _ (group->label)
                                                 : rw_entity_get_kind (self->entity)->label);

  if (era != NULL)
    add_fields (self, group, order);
  if (era != NULL && self->peers->len > 0)
    {
      const char *title = rw_card_translate (self, era);

      /* Translators: as in “Among buildings of the Medieval era”, or for an era that is only
       * called “Medieval”. */
      self->peers_label = g_strdup_printf (
          strchr (title, ' ') != NULL ? _ ("Among %s of the %s") : _ ("Among %s of the %s era"),
          noun, title);
      return;
    }

  add_fields (self, group, ANY_ERA);
  if (self->peers->len > 0)
    /* Translators: as in “Among all buildings”. */
    self->peers_label = g_strdup_printf (_ ("Among all %s"), noun);
}
