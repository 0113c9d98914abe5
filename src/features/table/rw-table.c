/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/table/rw-table.h"
#include "features/tree/rw-graph.h"
#include "model/rw-effective.h"
#include "model/rw-game.h"
#include "model/rw-value-text.h"
#include "util/rw-error.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

static gboolean
links_to (const RwKind *from, RwTreeRole role, const RwKind *to)
{
  for (guint i = 0; i < from->record->n_fields; i++)
    {
      const RwField *field = from->record->fields[i];

      if (field->tree == role
          && ((field->item != NULL ? field->item : field)->targets & to->bit) != 0)
        return TRUE;
    }
  return FALSE;
}

static void
add_tree_columns (RwTable *self)
{
  g_autoptr (GPtrArray) chains = rw_graph_list_kinds (rw_mod_get_schema (self->mod));
  const RwKind *tree = chains->len > 0 ? g_ptr_array_index (chains, 0) : NULL;

  if (tree == NULL
      || !(links_to (self->kind, RW_TREE_NEEDS, tree)
           || links_to (tree, RW_TREE_OPENS, self->kind)))
    return;

  const RwField *band = rw_kind_find_role (tree->parent, RW_TREE_BAND);
  if (band != NULL && rw_field_find (self->kind->record, band->id) == NULL)
    self->columns[self->n_columns++] = (RwColumn){
      .id = band->id, .label = band->label, .english = band->english, .source = RW_COLUMN_BAND
    };
  self->columns[self->n_columns++] = (RwColumn){ .id = "depth",
                                                 .label = _ ("Depth in tree"),
                                                 .english = "Depth in tree",
                                                 .source = RW_COLUMN_DEPTH,
                                                 .numeric = TRUE };
}

RwTable *
rw_table_new (RwMod *mod, const RwKind *kind)
{
  RwTable *self = g_new0 (RwTable, 1);
  const RwField *named = rw_field_find (kind->record, "name");

  self->mod = mod;
  self->kind = kind;
  self->columns = g_new0 (RwColumn, kind->record->n_fields + 3);
  self->columns[self->n_columns++] =
      (RwColumn){ .id = named == NULL || named == kind->key ? "name" : "#",
                  .label = kind->key != NULL ? kind->key->label : kind->singular,
                  .english = kind->key != NULL ? kind->key->english : kind->english,
                  .source = RW_COLUMN_NAME,
                  .field = kind->key };

  for (guint i = 0; i < kind->record->n_fields; i++)
    {
      const RwField *field = kind->record->fields[i];
      gboolean numeric = field->type == RW_FIELD_INTEGER || field->type == RW_FIELD_REAL
                         || (field->custom != NULL && field->custom->get_number != NULL);

      if (field != kind->key)
        self->columns[self->n_columns++] = (RwColumn){ .id = field->id,
                                                       .label = field->label,
                                                       .english = field->english,
                                                       .source = RW_COLUMN_FIELD,
                                                       .field = field,
                                                       .numeric = numeric };
    }

  add_tree_columns (self);
  for (guint i = 0; i < self->n_columns; i++)
    self->columns[i].mod = mod;
  return self;
}

void
rw_table_free (RwTable *self)
{
  g_free (self->columns);
  g_free (self);
}

GPtrArray *
rw_table_list_rows (const RwTable *self)
{
  GPtrArray *rows = g_ptr_array_sized_new (rw_mod_count (self->mod, self->kind));
  g_autoptr (GPtrArray) merged = self->inherited && rw_mod_get_bases (self->mod)->len > 0
                                     ? rw_mod_list_merged (self->mod, self->kind)
                                     : NULL;

  for (guint i = 0; i < rw_mod_count (self->mod, self->kind); i++)
    g_ptr_array_add (rows, rw_mod_get_entity (self->mod, self->kind, i));
  for (guint i = 0; merged != NULL && i < merged->len; i++)
    if (rw_entity_get_mod (merged->pdata[i]) != self->mod)
      g_ptr_array_add (rows, merged->pdata[i]);
  return rows;
}

static char *
normalize_name (const char *name)
{
  g_autofree char *folded = rw_words_fold (name);
  g_auto (GStrv) parts = g_strsplit_set (folded, " \t\r\n_-", -1);

  return g_strjoinv ("", parts);
}

static gboolean
is_called (const char *name, const char *normalized)
{
  g_autofree char *own = normalize_name (name);

  return g_str_equal (own, normalized);
}

const RwColumn *
rw_table_find_column (const RwTable *self, const char *name, GError **error)
{
  g_autofree char *wanted = normalize_name (name);
  RwNearest nearest;

  for (guint i = 0; i < self->n_columns; i++)
    if (g_str_equal (self->columns[i].id, name))
      return &self->columns[i];
  for (guint i = 0; i < self->n_columns; i++)
    if (is_called (self->columns[i].id, wanted))
      return &self->columns[i];
  for (guint i = 0; i < self->n_columns; i++)
    if (is_called (self->columns[i].english, wanted))
      return &self->columns[i];
  for (guint i = 0; i < self->n_columns; i++)
    if (is_called (self->columns[i].label, wanted))
      return &self->columns[i];
  if (self->kind->key != NULL && is_called (self->kind->key->id, wanted))
    return &self->columns[0];

  rw_nearest_init (&nearest, name);
  for (guint i = 0; i < self->n_columns; i++)
    rw_nearest_consider (&nearest, self->columns[i].id);
  if (nearest.best != NULL)
    g_set_error (error, RW_ERROR, RW_ERROR_USAGE, _ ("There is no field “%s”. Did you mean “%s”?"),
                 name, nearest.best);
  else
    g_set_error (error, RW_ERROR, RW_ERROR_USAGE, _ ("There is no field “%s”."), name);
  return NULL;
}

static const RwValue *
get_written (const RwColumn *self, RwEntity *entity)
{
  return self->field != NULL ? rw_value_get (rw_entity_get_record (entity), self->field->id) : NULL;
}

static const RwGraphNode *
locate (const RwColumn *self, RwEntity *entity)
{
  return rw_entity_get_mod (entity) != NULL ? rw_graph_locate_in_tree (self->mod, entity) : NULL;
}

static gpointer
create_derived_records (RwMod *mod)
{
  return g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) rw_value_free);
}

/* (nullable): the number that the game works out for the cell. Each entity's are kept in a record.
 */
static const RwValue *
get_derived (const RwColumn *self, RwEntity *entity)
{
  if (!self->numeric || self->field == NULL || rw_entity_get_mod (entity) == NULL
      || rw_mod_get_game (self->mod)->display.derive_value == NULL)
    return NULL;

  GHashTable *records =
      rw_mod_get_derived (self->mod, create_derived_records, (GDestroyNotify) g_hash_table_unref);
  RwValue *record = g_hash_table_lookup (records, entity);
  if (rw_value_get (record, self->field->id) != NULL)
    return rw_value_get (record, self->field->id);

  g_autofree char *source = NULL;
  g_autoptr (RwValue) value = rw_entity_dup_effective (self->mod, entity, self->field, &source);
  if (source == NULL)
    return NULL;

  if (record == NULL)
    {
      record = rw_value_new_container (rw_entity_get_kind (entity)->record);
      g_hash_table_insert (records, entity, record);
    }
  rw_value_set_member (record, self->field, g_steal_pointer (&value));
  return rw_value_get (record, self->field->id);
}

const RwValue *
rw_column_get_value (const RwColumn *self, RwEntity *entity)
{
  const RwValue *derived = get_derived (self, entity);
  const RwValue *value = derived != NULL ? derived : get_written (self, entity);

  if (value == NULL && self->field != NULL && rw_entity_has_field (entity, self->field))
    return self->field->default_value;
  return value;
}

gboolean
rw_column_is_absent (const RwColumn *self, RwEntity *entity)
{
  return self->source == RW_COLUMN_FIELD
         && (get_written (self, entity) == NULL || get_derived (self, entity) != NULL);
}

char *
rw_column_dup_text (const RwColumn *self, RwEntity *entity)
{
  if (self->source == RW_COLUMN_NAME)
    return rw_entity_dup_handle (entity);
  if (self->source == RW_COLUMN_FIELD)
    {
      const RwValue *value = get_written (self, entity);

      return value != NULL ? rw_value_to_text (value) : g_strdup ("");
    }

  const RwGraphNode *node = self->source == RW_COLUMN_DEPTH ? locate (self, entity) : NULL;
  char *era = self->source == RW_COLUMN_BAND ? rw_entity_dup_era (self->mod, entity, NULL) : NULL;

  if (node != NULL)
    return g_strdup_printf ("%u", node->depth);
  return era != NULL ? era : g_strdup ("");
}

char *
rw_column_describe (const RwColumn *self, RwEntity *entity)
{
  if (self->source == RW_COLUMN_NAME)
    return rw_entity_dup_title (entity);

  const RwValue *value = rw_column_get_value (self, entity);
  if (value == NULL)
    return rw_column_dup_text (self, entity);
  /* A number that the game has worked out stands for nothing else. */
  return get_derived (self, entity) != NULL ? g_strdup (value->text) : rw_value_describe (value);
}

gboolean
rw_column_get_number (const RwColumn *self, RwEntity *entity, double *number)
{
  const RwGraphNode *node = self->source == RW_COLUMN_DEPTH ? locate (self, entity) : NULL;
  const RwValue *value = rw_column_get_value (self, entity);
  gboolean whole;

  if (node != NULL)
    *number = node->depth;
  else if (value != NULL && (value->type == RW_VALUE_INTEGER || value->type == RW_VALUE_REAL))
    *number = value->number;
  else
    return value != NULL && self->numeric && self->field->custom != NULL
           && self->field->custom->get_number (value->text, number, &whole);
  return TRUE;
}

gboolean
rw_column_get_amount (const RwColumn *self, RwEntity *entity, double *amount)
{
  const RwValue *value = rw_column_get_value (self, entity);

  if (!rw_column_get_number (self, entity, amount))
    return FALSE;
  if (value == NULL || get_derived (self, entity) != NULL)
    return TRUE;

  /* Games use a negative default to mean “none given”. */
  return rw_field_find_choice (self->field, value->text) == NULL
         && !(*amount < 0 && rw_column_is_absent (self, entity));
}

/* Eras and unnamed entities have an order of their own, which is not the alphabet's. */
static gboolean
get_rank (const RwColumn *self, RwEntity *entity, double *rank)
{
  guint order = 0;
  g_autofree char *era =
      self->source == RW_COLUMN_BAND ? rw_entity_dup_era (self->mod, entity, &order) : NULL;

  if (era != NULL)
    *rank = order;
  else if (self->source == RW_COLUMN_NAME && self->field == NULL)
    *rank = rw_entity_get_index (entity);
  else
    return rw_column_get_number (self, entity, rank);
  return TRUE;
}

int
rw_column_compare (const RwColumn *self, RwEntity *a, RwEntity *b)
{
  double x = 0, y = 0;
  gboolean has_x = get_rank (self, a, &x), has_y = get_rank (self, b, &y);

  if (has_x || has_y)
    return has_x != has_y ? has_x - has_y : (x > y) - (x < y);

  g_autofree char *first = rw_column_describe (self, a);
  g_autofree char *second = rw_column_describe (self, b);
  return g_utf8_collate (first, second);
}
