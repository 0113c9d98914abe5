/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-value.h"
#include <json-glib/json-glib.h>

/* Values as people type them on the command line, in a form or in a spreadsheet cell. */

/* (transfer full): takes a choice by value or label, a list as comma-separated items or a JSON
 * array, and a map or record as a JSON object. The result passes rw_value_validate(). */
RwValue *rw_value_parse (const RwField *field, const char *text, GError **error);
/* (transfer full): text that rw_value_parse() reads back as the same value. */
char *rw_value_to_text (const RwValue *self);
/* (transfer full): text for people, with choices by their labels. */
char *rw_value_describe (const RwValue *self);
/* (transfer full): with @mod, a reference has the letter case of the entity that it names. */
JsonNode *rw_value_to_json (const RwValue *self, RwMod *mod);
/* Whether @self and all within it suit @field: type, range, choices and length. */
gboolean rw_value_validate (const RwValue *self, const RwField *field, GError **error);
/* Whether a number is from @min to @max. */
gboolean rw_value_validate_range (const RwValue *self, double min, double max, GError **error);
