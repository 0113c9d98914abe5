/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/list/rw-entity-order.h"

#include "model/rw-effective.h"
#include "model/rw-value-text.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

/* Groups go by their rank, and then by their heading. */
typedef struct
{
  guint rank;
  char *heading;
} Group;

struct _RwEntityOrder
{
  GtkSorter parent_instance;

  RwMod *mod;
  RwGrouping grouping;
  RwSorting sorting;
  /* (nullable), folded */
  char *words;
  /* The #Group of each entity that has been asked about. */
  GHashTable *groups;
};

G_DEFINE_FINAL_TYPE (RwEntityOrder, rw_entity_order, GTK_TYPE_SORTER)

int
rw_entity_rate (RwEntity *entity)
{
  g_autoptr (GPtrArray) findings = rw_entity_list_findings (entity);
  int worst = -1;

  for (guint i = 0; i < findings->len; i++)
    worst = MAX (worst, (int) rw_finding_get_severity (findings->pdata[i]));
  return worst;
}

RwValue *
rw_entity_dup_summary (RwEntity *entity, RwMod *mod)
{
  const RwField *field = rw_entity_get_kind (entity)->summary;
  g_autoptr (RwValue) value =
      field != NULL ? rw_entity_dup_effective (mod, entity, field, NULL) : NULL;

  /* Games use −1 to mean “none given”. */
  return value != NULL && !g_str_equal (value->text, "-1") ? g_steal_pointer (&value) : NULL;
}

static Group
find_category (RwEntityOrder *self, RwEntity *entity)
{
  const RwField *field = rw_entity_get_kind (entity)->category;

  /* Without such a field, a parent stands at the head of its children. */
  if (field == NULL)
    {
      RwEntity *head =
          rw_entity_get_parent (entity) != NULL ? rw_entity_get_parent (entity) : entity;

      return (Group){ rw_entity_get_index (head), rw_entity_dup_title (head) };
    }

  g_autoptr (RwValue) value = rw_entity_dup_effective (self->mod, entity, field, NULL);
  const RwChoice *choice = value != NULL ? rw_field_find_choice (field, value->text) : NULL;

  if (value == NULL || *value->text == '\0'
      || (value->type == RW_VALUE_BOOLEAN && value->number == 0))
    return (Group){ 0, g_strdup (rw_entity_get_kind (entity)->label) };
  if (choice != NULL)
    return (Group){ 1 + (guint) (choice - field->choices), g_strdup (choice->label) };
  return (Group){ G_MAXUINT, value->type == RW_VALUE_BOOLEAN ? g_strdup (field->label)
                                                             : rw_value_describe (value) };
}

static Group
find_group (RwEntityOrder *self, RwEntity *entity)
{
  Group group = { 0 };

  if (self->words != NULL)
    {
      g_autofree char *title = rw_entity_dup_title (entity);

      group.rank = !rw_words_hold (title, self->words);
      group.heading = g_strdup (group.rank == 0 ? _ ("In the name") : _ ("In other fields"));
    }
  else if (self->grouping == RW_GROUP_BY_CATEGORY)
    group = find_category (self, entity);
  else if (self->grouping == RW_GROUP_BY_ORIGIN)
    {
      if (g_ptr_array_find (rw_mod_get_bases (self->mod), rw_entity_get_mod (entity), &group.rank))
        group.rank = G_MAXUINT - group.rank;
      group.heading = g_strdup (rw_mod_get_name (rw_entity_get_mod (entity)));
    }
  else if ((group.heading = rw_entity_dup_era (self->mod, entity, &group.rank)) == NULL)
    group.heading = g_strdup (_ ("No era"));
  return group;
}

static void
group_free (gpointer group)
{
  g_free (((Group *) group)->heading);
  g_free (group);
}

static gboolean
has_groups (RwEntityOrder *self)
{
  return self->grouping != RW_GROUP_BY_NOTHING || self->words != NULL;
}

static const Group *
get_group (RwEntityOrder *self, RwEntity *entity)
{
  static const Group none = { 0 };
  Group *group = g_hash_table_lookup (self->groups, entity);

  if (group != NULL || !has_groups (self) || rw_entity_get_mod (entity) == NULL)
    return group != NULL ? group : &none;

  group = g_new (Group, 1);
  *group = find_group (self, entity);
  g_hash_table_insert (self->groups, g_object_ref (entity), group);
  return group;
}

const char *
rw_entity_order_get_heading (RwEntityOrder *self, RwEntity *entity)
{
  return get_group (self, entity)->heading;
}

static int
compare_names (RwEntity *a, RwEntity *b)
{
  const RwField *key = rw_entity_get_kind (a)->key;

  if (key != NULL && key->numeric)
    return (int) (rw_value_get_integer (rw_entity_get_record (a), key->id)
                  - rw_value_get_integer (rw_entity_get_record (b), key->id));

  g_autofree char *a_title = rw_entity_dup_title (a);
  g_autofree char *b_title = rw_entity_dup_title (b);
  g_autofree char *a_folded = rw_words_fold (a_title);
  g_autofree char *b_folded = rw_words_fold (b_title);
  return g_utf8_collate (a_folded, b_folded);
}

static int
compare_summaries (RwEntity *a, RwEntity *b, RwMod *mod)
{
  g_autoptr (RwValue) x = rw_entity_dup_summary (a, mod);
  g_autoptr (RwValue) y = rw_entity_dup_summary (b, mod);

  if (x == NULL || y == NULL)
    return (x != NULL) - (y != NULL);
  return x->number != y->number ? (x->number > y->number) - (x->number < y->number)
                                : g_utf8_collate (x->text, y->text);
}

static GtkOrdering
rw_entity_order_compare (GtkSorter *sorter, gpointer a, gpointer b)
{
  RwEntityOrder *self = RW_ENTITY_ORDER (sorter);
  const Group *x = get_group (self, a), *y = get_group (self, b);
  int order = x->rank != y->rank ? (x->rank > y->rank) - (x->rank < y->rank)
                                 : g_strcmp0 (x->heading, y->heading);

  if (order == 0 && self->sorting != RW_SORT_BY_FILE && rw_entity_get_mod (a) != NULL
      && rw_entity_get_mod (b) != NULL)
    order = self->sorting == RW_SORT_BY_NAME    ? compare_names (a, b)
            : self->sorting == RW_SORT_BY_VALUE ? compare_summaries (a, b, self->mod)
                                                : rw_entity_rate (b) - rw_entity_rate (a);
  return gtk_ordering_from_cmpfunc (order);
}

static GtkSorterOrder
rw_entity_order_get_order (GtkSorter *sorter)
{
  RwEntityOrder *self = RW_ENTITY_ORDER (sorter);

  return has_groups (self) || self->sorting != RW_SORT_BY_FILE ? GTK_SORTER_ORDER_PARTIAL
                                                               : GTK_SORTER_ORDER_NONE;
}

static void
rw_entity_order_finalize (GObject *object)
{
  RwEntityOrder *self = RW_ENTITY_ORDER (object);

  g_hash_table_unref (self->groups);
  g_object_unref (self->mod);
  g_free (self->words);

  G_OBJECT_CLASS (rw_entity_order_parent_class)->finalize (object);
}

static void
rw_entity_order_class_init (RwEntityOrderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_entity_order_finalize;
  GTK_SORTER_CLASS (klass)->compare = rw_entity_order_compare;
  GTK_SORTER_CLASS (klass)->get_order = rw_entity_order_get_order;
}

static void
rw_entity_order_init (RwEntityOrder *self)
{
  self->groups = g_hash_table_new_full (NULL, NULL, g_object_unref, group_free);
}

RwEntityOrder *
rw_entity_order_new (RwMod *mod)
{
  RwEntityOrder *self = g_object_new (RW_TYPE_ENTITY_ORDER, NULL);

  self->mod = g_object_ref (mod);
  return self;
}

void
rw_entity_order_set (RwEntityOrder *self, RwGrouping grouping, RwSorting sorting, const char *words)
{
  gboolean was_plain = rw_entity_order_get_order (GTK_SORTER (self)) == GTK_SORTER_ORDER_NONE;

  self->grouping = grouping;
  self->sorting = sorting;
  g_free (self->words);
  self->words = words != NULL ? rw_words_fold (words) : NULL;
  g_hash_table_remove_all (self->groups);
  if (!was_plain || rw_entity_order_get_order (GTK_SORTER (self)) != GTK_SORTER_ORDER_NONE)
    gtk_sorter_changed (GTK_SORTER (self), GTK_SORTER_CHANGE_DIFFERENT);
}
