/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/rw-encoding.h"

/* Keys and values are always spelt as in a file, with “\n” for a line break. */

#define RW_UNCIV_SEPARATOR " = "

/**
 * RwUncivProperty:
 * @value: empty if it is not translated
 * @start: with @end, where its line stands, without the line break
 * @is_overridden: whether the game takes another line for its key
 */
typedef struct
{
  const char *key;
  const char *value;
  gsize start, end;
  gboolean is_overridden;
} RwUncivProperty;

/**
 * RwUncivProperties:
 * @lines: (element-type RwUncivProperty): the lines that count, in order
 * @strays: (element-type RwUncivProperty): those with neither a separator nor a “#”, whole, as @key
 * @encoding: (nullable): that of the file, if it was read from one
 *
 * A translation file, read as the game reads it.
 */
typedef struct
{
  GArray *lines;
  GArray *strays;
  const RwEncoding *encoding;
  /*< private >*/
  char *text;
  GPtrArray *ids;
  GHashTable *by_id;
} RwUncivProperties;

RwUncivProperties *rw_unciv_properties_parse (const char *text);
void rw_unciv_properties_free (RwUncivProperties *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwUncivProperties, rw_unciv_properties_free)

/* (nullable): the line that the game uses for @key: the last with a value, or else an empty one.
 * @self may be NULL. */
const RwUncivProperty *rw_unciv_properties_find (const RwUncivProperties *self, const char *key);
/* (transfer full) (nullable): its value, with the placeholders named as in @key. */
char *rw_unciv_properties_dup_value (const RwUncivProperties *self, const char *key);

/* (transfer full): what the game files @key under, which is without the names of placeholders. */
char *rw_unciv_dup_key_id (const char *key);
/* (transfer full): what stands in the outermost square brackets of @text. */
GStrv rw_unciv_list_placeholders (const char *text);
/* (transfer full): @text with each placeholder that is among @names replaced by the one of @values
 * in the same place. With @keeps_brackets, it is only renamed. */
char *rw_unciv_replace_placeholders (const char *text, const char *const *names,
                                     const char *const *values, gboolean keeps_brackets);
/* (transfer full) (nullable): why the game would show @value wrongly for @key. @mended (optional)
 * is set if there is only one thing that it can mean. */
char *rw_unciv_find_placeholder_fault (const char *key, const char *value, char **mended);

/* (transfer full): to and from a file's spelling. */
char *rw_unciv_escape_text (const char *text);
char *rw_unciv_unescape_text (const char *text);
