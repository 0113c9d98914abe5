/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An entity's values and users in words, as its schema describes them. */

#include "features/card/rw-card-writing.h"

#include "model/rw-effective.h"
#include "model/rw-value-text.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

/* How many items of a list stand on one line. */
#define MAX_JOINED 12

static const char *
describe_container (RwCard *self, const RwValue *value)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (value->n_children, MAX_JOINED); i++)
    {
      const RwValue *child = value->children[i];

      g_string_append (text, i > 0 ? ", " : "");
      if (child->key != NULL)
        g_string_append_printf (text, "%s ",
                                value->type == RW_VALUE_MAP ? rw_card_translate (self, child->key)
                                                            : child->field->label);
      g_string_append (text, rw_card_describe (self, child));
    }
  if (value->n_children > MAX_JOINED)
    {
      g_autofree char *rest = rw_words_describe_rest (value->n_children - MAX_JOINED);

      g_string_append_printf (text, " %s", rest);
    }
  return rw_card_keep (self, g_string_free (text, FALSE));
}

const char *
rw_card_describe (RwCard *self, const RwValue *value)
{
  const RwField *field = value->field;

  if (rw_value_is_container (value))
    return describe_container (self, value);

  RwEntity *target = field->type == RW_FIELD_REFERENCE
                         ? rw_mod_lookup (self->mod, field->targets, value->text)
                         : NULL;
  gboolean is_choice = rw_field_find_choice (field, value->text) != NULL;

  if (target != NULL)
    return rw_card_name (self, target);
  if (value->type == RW_VALUE_TEXT && !is_choice)
    return rw_card_translate (self, value->text);

  g_autofree char *text = rw_value_describe (value);
  return rw_card_keep (self, g_strjoin (" ", text, is_choice ? NULL : field->unit, NULL));
}

RwEntity *
rw_card_find_target (RwCard *self, const RwValue *value)
{
  if (value->parent != NULL && value->parent->type == RW_VALUE_MAP)
    return rw_mod_lookup (self->mod, value->parent->field->key->targets, value->key);

  return value->field->type == RW_FIELD_REFERENCE
             ? rw_mod_lookup (self->mod, value->field->targets, value->text)
             : NULL;
}

/* Whether each item of a list or map deserves a line of its own. */
static gboolean
is_itemized (const RwValue *value)
{
  const RwField *field = value->field;

  if (value->type == RW_VALUE_MAP)
    return TRUE;
  return value->type == RW_VALUE_LIST && field->item != NULL
         && (field->item->type == RW_FIELD_REFERENCE || field->item->type == RW_FIELD_RECORD
             || field->item->syntax != NULL || field->item->multiline);
}

static void
add_items (RwCard *self, const RwValue *list)
{
  if (list->n_children > 1)
    rw_card_add_heading (self, NULL, list->field->label);

  for (guint i = 0; i < list->n_children && !rw_card_cut_list (self, i, list->n_children); i++)
    {
      const RwValue *item = list->children[i];
      RwEntity *target = rw_card_find_target (self, item);
      const char *text = rw_card_describe (self, item);

      if (item->key != NULL)
        text = rw_card_keep (
            self, g_strdup_printf ("%s (%s)", rw_card_translate (self, item->key), text));
      if (list->n_children > 1)
        rw_card_add (self, RW_CARD_TEXT, target, "%s", text);
      else
        rw_card_add_pair (self, RW_CARD_TEXT, target, list->field->label, text);
    }

  if (list->n_children > 1)
    rw_card_add_separator (self);
}

/* Whether a value says that there is nothing, as 0, “no” and an empty text do. */
static gboolean
is_nothing (const RwValue *value)
{
  const RwField *field = value->field;

  if (rw_value_is_container (value))
    return value->n_children == 0;
  if (value->type == RW_VALUE_BOOLEAN)
    return value->number == 0;
  /* The number of a choice or of another entity is a code, which may well be 0. */
  if (field->type == RW_FIELD_CHOICE || field->type == RW_FIELD_REFERENCE)
    return value->text[0] == '\0';
  return value->text[0] == '\0' || g_str_equal (value->text, "0");
}

static void
add_field (RwCard *self, const RwField *field)
{
  g_autoptr (RwValue) value = rw_entity_dup_effective (self->mod, self->entity, field, NULL);

  if (value == NULL || is_nothing (value))
    return;

  RwEntity *target = rw_card_find_target (self, value);

  if (value->type == RW_VALUE_BOOLEAN)
    rw_card_add (self, RW_CARD_TEXT, NULL, "%s", field->label);
  else if (is_itemized (value))
    add_items (self, value);
  else
    rw_card_add_pair (self, RW_CARD_TEXT, target, field->label, rw_card_describe (self, value));
}

void
rw_card_add_fields (RwCard *self, const char *first_id, ...)
{
  va_list ids;

  va_start (ids, first_id);
  for (const char *id = first_id; id != NULL; id = va_arg (ids, const char *))
    add_field (self, rw_field_find (rw_entity_get_kind (self->entity)->record, id));
  va_end (ids);
}

void
rw_card_add_set_fields (RwCard *self, const char *const *skipped)
{
  const RwKind *kind = rw_entity_get_kind (self->entity);
  const char *group = NULL;

  for (guint i = 0; i < kind->record->n_fields; i++)
    {
      const RwField *field = kind->record->fields[i];
      const RwValue *value = rw_entity_get_value (self->entity, field->id);

      if (value == NULL || field == kind->key || field->type == RW_FIELD_COLOUR
          || (field->type == RW_FIELD_TEXT && g_str_equal (value->text, self->title))
          || (skipped != NULL && g_strv_contains (skipped, field->id)))
        continue;

      if (g_strcmp0 (field->group, group) != 0)
        rw_card_add_separator (self);
      group = field->group;
      add_field (self, field);
    }
}

/* Users */

/* (nullable): what the user of @reference is to an entity of @kind. */
static const char *
get_relation (const RwKind *kind, const RwReference *reference)
{
  const RwField *field = rw_reference_get_field (reference);
  const RwKind *user = rw_entity_get_kind (reference->user);

  for (const RwLink *link = kind->links; link != NULL && link < kind->links + kind->n_links; link++)
    for (guint i = 0; i < link->n_sources; i++)
      if (link->sources[i].field == field)
        return link->label;

  switch (field->tree)
    {
    case RW_TREE_NEEDS:
    case RW_TREE_NEEDS_ANY:
      return user == kind ? _ ("Leads to") : _ ("Unlocks");
    case RW_TREE_OPENS:
      return _ ("Requires");
    case RW_TREE_BECOMES:
      return _ ("Upgrades from");
    case RW_TREE_ENDS:
      return _ ("Made obsolete by");
    case RW_TREE_ENDED_BY:
      return _ ("Makes obsolete");
    default:
      if (field == user->replaces)
        return _ ("Replaced by");
      /* A schema that declares links has said which users matter. */
      return kind->n_links == 0 ? _ ("Used by") : NULL;
    }
}

void
rw_card_add_users (RwCard *self)
{
  g_autoptr (GPtrArray) uses = rw_mod_list_uses (self->mod, self->entity);
  g_autoptr (GPtrArray) labels = g_ptr_array_new ();
  g_autoptr (GPtrArray) lists = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < uses->len; i++)
    {
      const RwReference *use = uses->pdata[i];
      const char *label = get_relation (rw_entity_get_kind (self->entity), use);
      guint index = labels->len;

      if (label == NULL)
        continue;
      if (!g_ptr_array_find_with_equal_func (labels, label, g_str_equal, &index))
        {
          g_ptr_array_add (labels, (gpointer) label);
          g_ptr_array_add (lists, g_ptr_array_new ());
        }

      GPtrArray *users = lists->pdata[index];
      if (users->len == 0 || users->pdata[users->len - 1] != use->user)
        g_ptr_array_add (users, use->user);
    }

  rw_card_add_separator (self);
  for (guint i = 0; i < labels->len; i++)
    rw_card_add_entities (self, labels->pdata[i], lists->pdata[i]);
}
