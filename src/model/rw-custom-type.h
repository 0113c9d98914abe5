/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-types.h"

/**
 * RwCustomType:
 * @id: what a schema writes in type="…", and the id of its editor in the game's views
 * @plainest: the value of a new field that has no default, as rw_value_parse() takes it
 * @normalize: (nullable): returns the canonical spelling of a text that a person typed, or NULL if
 *   it cannot be understood
 * @validate: refuses a wrong text with the reason. For a list it is given a list, and need not look
 *   at the items.
 * @get_number: (nullable): for a text that holds one number, which tables then sort by and
 * calculate with. It also says whether the number must stay whole.
 * @dup_with_number: (nullable): returns such a text with another number in it
 * @explain: (nullable): returns what a valid text means, in words
 *
 * A type of value that only one game has, and lists in #RwGame.custom_types. Its values are texts
 * or, if the schema gives the field an <item>, lists.
 */
typedef struct
{
  const char *id;
  const char *plainest;
  char *(*normalize) (const char *typed);
  gboolean (*validate) (const RwValue *value, GError **error);
  gboolean (*get_number) (const char *text, double *number, gboolean *whole);
  char *(*dup_with_number) (const char *text, double number);
  char *(*explain) (const char *text);
} RwCustomType;
