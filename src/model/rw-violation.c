/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The checks that a schema states: finding where an entity breaks them, and saying so. */

#include "model/rw-violation.h"
#include "model/rw-model-private.h"
#include "model/rw-value-text.h"
#include "util/rw-error.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

typedef struct
{
  RwCheck *check;
  RwEntity *entity;
  GArray *violations;
} Search;

static void
add (Search *search, RwConstraintType type, const RwField *field, const RwValue *holder,
     const RwValue *value, const char *text)
{
  RwViolation violation = { .type = type,
                            .constraint = &field->constraints[type],
                            .entity = search->entity,
                            .field = field,
                            .holder = holder,
                            .value = value,
                            .text = text };

  g_array_append_val (search->violations, violation);
}

/* Blames the innermost values that are wrong. @field is the entity's field that holds them. */
static void
find_invalid (Search *search, const RwField *field, const RwValue *value)
{
  guint n_before = search->violations->len;

  if (rw_value_validate (value, value->field, NULL))
    return;

  for (guint i = 0; i < value->n_children; i++)
    find_invalid (search, field, value->children[i]);
  if (search->violations->len == n_before)
    add (search, RW_CONSTRAINT_VALID, field, value->parent, value, value->text);
}

static gboolean
is_out_of_range (const RwField *field, const RwValue *value)
{
  const RwConstraint *range = &field->constraints[RW_CONSTRAINT_RANGE];

  return range->enabled && value != NULL && value->type != RW_VALUE_INVALID
         && (value->number < range->min || value->number > range->max)
         && rw_field_find_choice (field, value->text) == NULL;
}

static gboolean
is_dangling (Search *search, const RwField *field, const char *name)
{
  RwMod *mod = rw_check_get_mod (search->check);

  if (!field->constraints[RW_CONSTRAINT_REFERENCE].enabled
      || rw_field_find_choice (field, name) != NULL)
    return FALSE;
  if (mod->game->checks.lookup != NULL)
    return mod->game->checks.lookup (search->check, field->targets, name) == NULL;
  return rw_mod_lookup (mod, field->targets, name) == NULL;
}

static void search_record (Search *search, const RwValue *record);

/* @value is NULL if @holder lacks it. */
static void
search_value (Search *search, const RwField *field, const RwValue *holder, const RwValue *value)
{
  const RwValue *effective = value != NULL ? value : field->default_value;

  if (field->constraints[RW_CONSTRAINT_REQUIRED].enabled
      && (value == NULL || (field->item != NULL && value->n_children == 0))
      && (holder->parent != NULL || rw_entity_has_field (search->entity, field)))
    add (search, RW_CONSTRAINT_REQUIRED, field, holder, value, "");
  else if (is_out_of_range (field, effective))
    add (search, RW_CONSTRAINT_RANGE, field, holder, value, effective->text);
  else if (value == NULL || value->type == RW_VALUE_INVALID)
    return;
  else if (is_dangling (search, field, value->text))
    add (search, RW_CONSTRAINT_REFERENCE, field, holder, value, value->text);
  else if (value->type == RW_VALUE_RECORD)
    search_record (search, value);
  else
    for (guint i = 0; i < value->n_children; i++)
      {
        const RwValue *child = value->children[i];

        if (field->key != NULL && is_dangling (search, field->key, child->key))
          add (search, RW_CONSTRAINT_REFERENCE, field->key, value, child, child->key);
        search_value (search, field->item, value, child);
      }
}

static void
search_record (Search *search, const RwValue *record)
{
  for (guint i = 0; i < record->field->n_fields; i++)
    {
      const RwField *field = record->field->fields[i];

      if (field->constrained)
        search_value (search, field, record, rw_value_get (record, field->id));
    }
}

/* The first entity of its mod that has the name of @entity, which may be itself. */
static RwEntity *
find_first_namesake (RwEntity *entity)
{
  if (entity->symbol == NULL)
    return entity;
  return rw_index_choose (entity->mod->index, entity->symbol, entity->kind->namespace, 0);
}

GArray *
rw_check_list_violations (RwCheck *check, RwEntity *entity)
{
  Search search = { check, entity, g_array_new (FALSE, FALSE, sizeof (RwViolation)) };
  const RwValue *record = entity->record;
  const RwField *key = entity->kind->key;

  for (guint i = 0; i < record->n_children; i++)
    if (record->children[i]->field->constraints[RW_CONSTRAINT_VALID].enabled)
      find_invalid (&search, record->children[i]->field, record->children[i]);
  search_record (&search, record);
  if (key != NULL && key->constraints[RW_CONSTRAINT_UNIQUE].enabled
      && find_first_namesake (entity) != entity)
    add (&search, RW_CONSTRAINT_UNIQUE, key, record, rw_value_get (record, key->id), entity->name);
  return search.violations;
}

/* Reporting */

char *
rw_violation_dup_path (const RwViolation *self)
{
  if (self->value != NULL)
    return rw_value_dup_path (self->value);

  g_autofree char *holder = rw_value_dup_path (self->holder);
  return g_strconcat (holder, *holder != '\0' ? "." : "", self->field->id, NULL);
}

char *
rw_violation_dup_message (const RwViolation *self)
{
  char min[G_ASCII_DTOSTR_BUF_SIZE], max[G_ASCII_DTOSTR_BUF_SIZE];

  if (self->constraint->message == NULL)
    return NULL;

  const struct
  {
    const char *placeholder;
    const char *text;
  } parts[] = {
    { "{name}", self->entity->name },
    { "{label}", self->field->label },
    { "{value}", self->text },
    { "{min}", rw_words_from_real (min, self->constraint->min) },
    { "{max}", rw_words_from_real (max, self->constraint->max) },
  };
  GString *message = g_string_new (NULL);

  /* One pass, so that braces in a user's text are never taken for a placeholder. */
  for (const char *rest = self->constraint->message; *rest != '\0';)
    {
      gsize i = 0;

      while (i < G_N_ELEMENTS (parts) && !g_str_has_prefix (rest, parts[i].placeholder))
        i++;
      if (i == G_N_ELEMENTS (parts))
        g_string_append_c (message, *rest++);
      else
        {
          g_string_append (message, parts[i].text);
          rest += strlen (parts[i].placeholder);
        }
    }
  return g_string_free (message, FALSE);
}

/* What the model says of a violation. @suggestion (nullable) is a name to put there instead. */
typedef struct
{
  const char *code;
  char *message;
  char *cause;
  const char *suggestion;
} Wording;

static Wording
describe_bad_value (const RwViolation *self)
{
  g_autofree char *title = rw_entity_dup_title (self->entity);
  const RwValue *value = self->value != NULL ? self->value : self->field->default_value;
  const RwField *field = self->type == RW_CONSTRAINT_VALID ? value->field : self->field;
  g_autoptr (GError) error = NULL;

  if (self->type == RW_CONSTRAINT_REQUIRED)
    g_set_error (&error, RW_ERROR, RW_ERROR_INVALID, _ ("“%s” cannot be left out."), field->label);
  else if (self->type == RW_CONSTRAINT_RANGE)
    rw_value_validate_range (value, self->constraint->min, self->constraint->max, &error);
  else
    rw_value_validate (value, field, &error);

  return (Wording){
    .code = error->code == RW_ERROR_LIMIT ? "too-long" : "bad-value",
    /* Translators: an entity, one of its fields, and what is wrong with it. */
    .message = g_strdup_printf (_ ("%s, %s: %s"), title, field->label, error->message),
  };
}

static Wording
describe_dangling (const RwViolation *self, RwCheck *check)
{
  RwMod *mod = rw_check_get_mod (check);
  RwKindSet kinds = self->field->targets;
  const RwValue *member = self->value;
  g_autofree char *title = rw_entity_dup_title (self->entity);
  g_autofree char *wanted = rw_schema_describe_kinds (mod->schema, kinds);
  RwEntity *other =
      self->field->numeric ? NULL : rw_mod_lookup (mod, ~(kinds | self->namesakes), self->text);
  Wording wording = { .code = other != NULL ? "wrong-kind" : "unknown-name" };

  while (member->parent->parent != NULL)
    member = member->parent;

  const char *label = member->field->label;
  if (other != NULL)
    {
      g_autofree char *found = rw_schema_describe_kinds (mod->schema, other->kind->bit);

      wording.message =
          g_strdup_printf (_ ("%s, %s: the %s “%s” can’t be used here. Choose any %s instead."),
                           title, label, found, self->text, wanted);
      return wording;
    }

  wording.suggestion = self->field->numeric ? NULL : rw_check_suggest (check, kinds, self->text);
  wording.cause = g_strdup_printf (_ ("There is no %s called “%s”."), wanted, self->text);
  if (wording.suggestion != NULL)
    wording.message = g_strdup_printf (_ ("%s, %s: there is no “%s”. Did you mean “%s”?"), title,
                                       label, self->text, wording.suggestion);
  else
    wording.message =
        g_strdup_printf (_ ("%s, %s: there is no %s called “%s”. Add it, or change the name."),
                         title, label, wanted, self->text);
  return wording;
}

static Wording
describe_duplicate (const RwViolation *self)
{
  RwEntity *first = find_first_namesake (self->entity);
  g_autofree char *noun = rw_schema_describe_kinds (first->mod->schema, first->kind->bit);

  return (Wording){
    .code = "duplicate-name",
    .message = g_strdup_printf (
        _ ("The name “%s” is already used by another %s. Rename or delete one of them."),
        self->text, noun),
  };
}

void
rw_violation_report (const RwViolation *self, RwCheck *check)
{
  const RwConstraint *constraint = self->constraint;
  Wording usual = self->type == RW_CONSTRAINT_REFERENCE ? describe_dangling (self, check)
                  : self->type == RW_CONSTRAINT_UNIQUE  ? describe_duplicate (self)
                                                        : describe_bad_value (self);
  g_autofree char *message = usual.message;
  g_autofree char *cause = usual.cause;
  g_autofree char *stated = rw_violation_dup_message (self);
  g_autofree char *path = rw_violation_dup_path (self);
  RwFinding *finding = rw_check_report (
      check, constraint->severity, constraint->code != NULL ? constraint->code : usual.code,
      self->entity, path, "%s", stated != NULL ? stated : message);

  if (cause != NULL && stated == NULL)
    rw_finding_set_cause (finding, "%s", cause);
  if (constraint->game_check != NULL)
    {
      rw_finding_set_extra (finding, "game_check", constraint->game_check);
      rw_finding_set_extra (finding, "game_severity", constraint->game_severity);
    }
  if (usual.suggestion != NULL && self->text == self->value->key)
    rw_finding_set_key_fix (finding, RW_FIX_SUGGESTED, usual.suggestion);
  else if (usual.suggestion != NULL)
    rw_finding_set_change_fix (finding, RW_FIX_SUGGESTED, usual.suggestion);
}
