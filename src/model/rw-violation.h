/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-check.h"

/**
 * RwViolation:
 * @field: the field that has the constraint; for the key of a map, the #RwField.key
 * @holder: the record, list or map in which the value stands or is missing
 * @value: (nullable): the value at fault, or NULL if it is absent
 * @namesakes: the kinds whose entities are called after others, and so are never what was meant
 * @text: the text at fault: the value's, its key, or that of the default
 *
 * A place where an entity breaks a constraint of its schema. The model finds and reports these for
 * every game, so only a game with #RwGameChecks.review_entity needs this header.
 */
typedef struct
{
  RwConstraintType type;
  const RwConstraint *constraint;
  RwEntity *entity;
  const RwField *field;
  const RwValue *holder;
  const RwValue *value;
  RwKindSet namesakes;
  const char *text;
} RwViolation;

/* (transfer full) (element-type RwViolation): those of @entity, which may belong to a base. */
GArray *rw_check_list_violations (RwCheck *check, RwEntity *entity);

/* Makes the finding in the model's words, or in those of the schema if it has any. */
void rw_violation_report (const RwViolation *self, RwCheck *check);
/* (transfer full): the path of the value within its entity, even if it is absent. */
char *rw_violation_dup_path (const RwViolation *self);
/* (transfer full) (nullable): the schema's message, with its placeholders filled in. */
char *rw_violation_dup_message (const RwViolation *self);
