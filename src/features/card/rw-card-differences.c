/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How an entity differs from the one that it replaces or overrides. */

#include "features/card/rw-card-writing.h"

#include "model/rw-effective.h"
#include <glib/gi18n.h>

/* Whether a higher number is better. */
typedef enum
{
  LESS_IS_BETTER = -1,
  NEITHER = 0,
  MORE_IS_BETTER = 1,
} Direction;

static void compare_values (RwCard *self, const char *label, const RwValue *value,
                            const RwValue *other, Direction direction);

static void
add_missing_items (RwCard *self, const char *label, const RwValue *list, const RwValue *other,
                   RwCardStyle style)
{
  g_autoptr (GHashTable) shared = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; other != NULL && i < other->n_children; i++)
    g_hash_table_add (shared, (gpointer) other->children[i]->text);

  for (guint i = 0, n = 0; list != NULL && i < list->n_children && n < RW_CARD_MAX_ITEMS; i++)
    if (g_hash_table_add (shared, (gpointer) list->children[i]->text))
      {
        rw_card_add (self, style, rw_card_find_target (self, list->children[i]),
                     style == RW_CARD_GAIN ? _ ("%s: gains %s") : _ ("%s: loses %s"), label,
                     rw_card_describe (self, list->children[i]));
        n++;
      }
}

static void
compare_member (RwCard *self, const char *label, const RwValue *member, const RwValue *value,
                const RwValue *other, Direction direction)
{
  g_autofree char *inner =
      g_strdup_printf ("%s (%s)", label,
                       member->parent->type == RW_VALUE_MAP ? rw_card_translate (self, member->key)
                                                            : member->field->label);

  compare_values (self, inner, value != NULL ? value : member->field->default_value,
                  other != NULL ? other : member->field->default_value, direction);
}

/* For records and maps. */
static void
compare_members (RwCard *self, const char *label, const RwValue *value, const RwValue *other,
                 Direction direction)
{
  for (guint i = 0; value != NULL && i < MIN (value->n_children, RW_CARD_MAX_ITEMS); i++)
    compare_member (self, label, value->children[i], value->children[i],
                    rw_value_get (other, value->children[i]->key), direction);
  for (guint i = 0; other != NULL && i < MIN (other->n_children, RW_CARD_MAX_ITEMS); i++)
    if (rw_value_get (value, other->children[i]->key) == NULL)
      compare_member (self, label, other->children[i], NULL, other->children[i], direction);
}

static void
compare_scalars (RwCard *self, const char *label, const RwValue *value, const RwValue *other,
                 Direction direction)
{
  const RwField *field = (value != NULL ? value : other)->field;
  double change = (value != NULL ? value->number : 0) - (other != NULL ? other->number : 0);
  RwCardStyle style = RW_CARD_TEXT;

  if ((field->type == RW_FIELD_INTEGER || field->type == RW_FIELD_REAL) && direction != NEITHER)
    style = change * direction > 0 ? RW_CARD_GAIN : RW_CARD_LOSS;

  /* Translators: as in “Strength: 17 instead of 14”. */
  rw_card_add (self, style, value != NULL ? rw_card_find_target (self, value) : NULL,
               _ ("%s: %s instead of %s"), label,
               value != NULL ? rw_card_describe (self, value) : _ ("none"),
               other != NULL ? rw_card_describe (self, other) : _ ("none"));
}

static void
compare_values (RwCard *self, const char *label, const RwValue *value, const RwValue *other,
                Direction direction)
{
  const RwValue *either = value != NULL ? value : other;

  if (either == NULL || rw_value_equal (value, other))
    return;

  const RwField *field = either->field;

  if (field->multiline || field->type == RW_FIELD_COLOUR
      || (field->item != NULL && rw_field_is_container (field->item)))
    rw_card_add_pair (self, RW_CARD_DIM, NULL, label, _ ("different"));
  else if (either->type == RW_VALUE_LIST)
    {
      add_missing_items (self, label, value, other, RW_CARD_GAIN);
      add_missing_items (self, label, other, value, RW_CARD_LOSS);
    }
  else if (rw_value_is_container (either))
    compare_members (self, label, value, other, direction);
  else
    compare_scalars (self, label, value, other, direction);
}

void
rw_card_add_differences (RwCard *self, RwEntity *entity, RwEntity *other, const char *const *costs,
                         const char *const *skipped)
{
  const RwKind *kind = rw_entity_get_kind (entity);

  for (guint i = 0; i < kind->record->n_fields; i++)
    {
      const RwField *field = kind->record->fields[i];

      if (field == kind->key || (skipped != NULL && g_strv_contains (skipped, field->id)))
        continue;

      g_autoptr (RwValue) value = rw_entity_dup_effective (self->mod, entity, field, NULL);
      g_autoptr (RwValue) others = rw_entity_dup_effective (self->mod, other, field, NULL);
      Direction direction = NEITHER;

      if (field->tree == RW_TREE_COST || (costs != NULL && g_strv_contains (costs, field->id)))
        direction = LESS_IS_BETTER;
      else if (costs != NULL && field->tree == RW_TREE_NONE)
        direction = MORE_IS_BETTER;
      compare_values (self, field->label, value, others, direction);
    }
}

RwEntity *
rw_card_start_override (RwCard *self)
{
  RwEntity *overridden = rw_mod_get_overridden (self->mod, self->entity);

  if (overridden != NULL)
    rw_card_add_heading (
        self, NULL,
        rw_card_keep (self, g_strdup_printf (_ ("Changes from %s"),
                                             rw_mod_get_name (rw_entity_get_mod (overridden)))));
  return overridden;
}
