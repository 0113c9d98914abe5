/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rw-effective.h"

#include "model/rw-game.h"

RwValue *
rw_entity_dup_derived (RwMod *mod, RwEntity *entity, const RwField *field, char **source)
{
  const RwGameDisplay *display = &rw_mod_get_game (mod)->display;
  const char *words = NULL;
  RwValue *derived =
      display->derive_value != NULL ? display->derive_value (mod, entity, field, &words) : NULL;

  if (source != NULL)
    *source = derived != NULL ? g_strdup (words) : NULL;
  if (derived != NULL)
    derived->field = field;
  return derived;
}

RwValue *
rw_entity_dup_effective (RwMod *mod, RwEntity *entity, const RwField *field, char **source)
{
  RwValue *derived = rw_entity_dup_derived (mod, entity, field, source);

  if (derived != NULL)
    return derived;

  const RwValue *value = rw_value_get (rw_entity_get_record (entity), field->id);

  if (value == NULL && field->optional && rw_entity_has_field (entity, field))
    value = field->default_value;
  return rw_value_copy (value);
}

double
rw_entity_get_effective_number (RwMod *mod, RwEntity *entity, const RwField *field)
{
  g_autoptr (RwValue) value = rw_entity_dup_effective (mod, entity, field, NULL);

  return value != NULL ? value->number : 0;
}

/* Eras */

/**
 * Eras:
 * @dated: the kinds whose entities, or their parents, name an era
 * @titles: (element-type utf8): the eras in order
 * @positions: the position in @titles for each name by which an era goes
 */
typedef struct
{
  RwKindSet dated;
  GPtrArray *titles;
  GHashTable *positions;
} Eras;

static const char *
get_named_era (RwEntity *entity)
{
  for (; entity != NULL; entity = rw_entity_get_parent (entity))
    {
      const RwField *field = rw_kind_find_role (rw_entity_get_kind (entity), RW_TREE_BAND);
      const RwValue *value = field != NULL ? rw_entity_get_value (entity, field->id) : NULL;

      if (value != NULL && value->text[0] != '\0')
        return value->text;
    }
  return NULL;
}

/* Takes @title. */
static void
add_era (Eras *self, const char *name, char *title)
{
  g_hash_table_insert (self->positions, (gpointer) name, GUINT_TO_POINTER (self->titles->len));
  g_ptr_array_add (self->titles, title);
}

static void
add_defined_eras (Eras *self, RwMod *mod, const RwKind *kind)
{
  g_autoptr (GPtrArray) eras = rw_mod_list_merged (mod, kind);

  for (guint i = 0; i < eras->len; i++)
    if (!g_hash_table_contains (self->positions, rw_entity_get_name (eras->pdata[i])))
      add_era (self, rw_entity_get_name (eras->pdata[i]), rw_entity_dup_title (eras->pdata[i]));
}

/* A name may differ from its era's in letter case. An extension whose base is missing also names
 * eras that nothing defines. */
static void
add_named_eras (Eras *self, RwMod *mod, const RwKind *kind, const RwField *band)
{
  g_autoptr (GPtrArray) entities = rw_mod_list_merged (mod, kind);

  for (guint i = 0; i < entities->len; i++)
    {
      const char *name = get_named_era (entities->pdata[i]);

      if (name == NULL || g_hash_table_contains (self->positions, name))
        continue;

      RwEntity *era = rw_mod_lookup (mod, band->targets, name);
      if (era != NULL)
        g_hash_table_insert (self->positions, (gpointer) name,
                             g_hash_table_lookup (self->positions, rw_entity_get_name (era)));
      else
        add_era (self, name, g_strdup (name));
    }
}

static gpointer
list_eras (RwMod *mod)
{
  const RwSchema *schema = rw_mod_get_schema (mod);
  Eras *self = g_new0 (Eras, 1);

  self->titles = g_ptr_array_new_with_free_func (g_free);
  self->positions = g_hash_table_new (g_str_hash, g_str_equal);
  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    {
      const RwField *field = rw_kind_find_role (kind, RW_TREE_BAND);

      if (field != NULL || rw_kind_find_role (kind->parent, RW_TREE_BAND) != NULL)
        self->dated |= kind->bit;
      if (field == NULL)
        continue;

      for (guint i = 0; i < schema->n_kinds; i++)
        if ((field->targets & schema->kinds[i].bit) != 0)
          add_defined_eras (self, mod, &schema->kinds[i]);
      add_named_eras (self, mod, kind, field);
    }
  return self;
}

static void
eras_free (gpointer data)
{
  Eras *self = data;

  g_ptr_array_unref (self->titles);
  g_hash_table_unref (self->positions);
  g_free (self);
}

static guint
get_position (const Eras *self, const char *name)
{
  gpointer position;

  return name != NULL && g_hash_table_lookup_extended (self->positions, name, NULL, &position)
             ? GPOINTER_TO_UINT (position)
             : G_MAXUINT;
}

/* The position of the latest era among those of all that @entity needs. */
static guint
find_needed_era (const Eras *self, RwMod *mod, RwEntity *entity)
{
  const RwField *record = rw_entity_get_kind (entity)->record;
  gboolean has_era = FALSE;
  guint latest = 0;

  for (guint i = 0; i < record->n_fields; i++)
    {
      const RwField *field = record->fields[i];
      RwKindSet kinds = (field->item != NULL ? field->item : field)->targets & self->dated;

      if (field->tree != RW_TREE_NEEDS || kinds == 0)
        continue;

      const RwValue *value = rw_entity_get_value (entity, field->id);

      has_era = TRUE;
      for (guint j = 0; value != NULL && j < (field->item != NULL ? value->n_children : 1); j++)
        {
          const char *name = (field->item != NULL ? value->children[j] : value)->text;
          guint position = get_position (self, get_named_era (rw_mod_lookup (mod, kinds, name)));

          latest = MAX (latest, position);
        }
    }
  return has_era ? latest : G_MAXUINT;
}

char *
rw_entity_dup_era (RwMod *mod, RwEntity *entity, guint *order)
{
  const RwGameDisplay *display = &rw_mod_get_game (mod)->display;
  const Eras *eras = rw_mod_get_derived (mod, list_eras, eras_free);
  const char *name = display->get_era != NULL ? display->get_era (mod, entity) : NULL;
  guint position = G_MAXUINT;

  if (name != NULL)
    position = get_position (eras, name);
  else if ((rw_entity_get_kind (entity)->bit & eras->dated) != 0)
    position = get_position (eras, get_named_era (entity));
  else if (eras->titles->len > 0)
    position = find_needed_era (eras, mod, entity);

  if (order != NULL)
    *order = position;
  return g_strdup (position < eras->titles->len ? eras->titles->pdata[position] : NULL);
}
