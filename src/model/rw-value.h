/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-schema.h"

typedef enum
{
  RW_VALUE_INVALID,
  RW_VALUE_INTEGER,
  RW_VALUE_REAL,
  RW_VALUE_BOOLEAN,
  RW_VALUE_TEXT,
  RW_VALUE_LIST,
  RW_VALUE_MAP,
  RW_VALUE_RECORD,
} RwValueType;

/**
 * RwValue:
 * @field: what describes it; set when it joins a record, list or map
 * @key: its name in a map, or its field's id in a record
 * @text: the canonical text of a scalar, "" for a container, and the text as typed if invalid
 * @number: the value of a number, or 1 for true
 * @start: with @end, where the reader found it. Pass them through rw_entity_get_offset().
 * @key_start: where its key stands, for formats that write keys
 *
 * A tree of typed values. Read the members freely. A tree that an entity owns never changes, and
 * lasts until the next edit; copy it to keep it or to change it.
 */
struct _RwValue
{
  const RwField *field;
  RwValue *parent;
  const char *key;
  const char *text;
  double number;
  RwValue **children;
  guint n_children;
  RwValueType type;
  guint32 start;
  guint32 end;
  guint32 key_start;
};

RwValue *rw_value_new_integer (gint64 number);
RwValue *rw_value_new_real (double number);
RwValue *rw_value_new_boolean (gboolean truth);
/* A negative @length means that @text ends in a NUL. */
RwValue *rw_value_new_text (const char *text, gssize length);
/* A value that did not parse, kept as typed. */
RwValue *rw_value_new_invalid (const char *text, gssize length);
/* An empty list, map or record, whichever @field is. */
RwValue *rw_value_new_container (const RwField *field);
/* The field's default; without one, the plainest legal value. A record gets its required members.
 */
RwValue *rw_value_new_default (const RwField *field);
RwValue *rw_value_copy (const RwValue *self);
void rw_value_free (RwValue *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwValue, rw_value_free)

/* Sets @start and @end, and returns @self. */
RwValue *rw_value_at (RwValue *self, gsize start, gsize end);

/* These take @child. The last two replace a child of the same name, and remove it for NULL. */
void rw_value_append (RwValue *list, RwValue *child);
void rw_value_insert (RwValue *list, guint index, RwValue *child);
void rw_value_set_member (RwValue *record, const RwField *field, RwValue *child);
void rw_value_set_entry (RwValue *map, const char *key, RwValue *child);
void rw_value_remove (RwValue *container, guint index);
/* Puts @child, which it takes, at @path, creating the containers on the way. NULL removes what is
 * there, and a list's length as the last part appends. Returns FALSE if there is no such place. */
gboolean rw_value_set_path (RwValue *self, const char *path, RwValue *child);

/* (nullable): the child of a record or map, or NULL if it is absent. @self may be NULL. */
const RwValue *rw_value_get (const RwValue *self, const char *key);
/* (nullable): the same for a path such as "choices.0.text". */
const RwValue *rw_value_get_path (const RwValue *self, const char *path);
/* A record's member, or its default if it is absent or invalid. Without a default they give 0,
 * FALSE, NULL and an empty container. */
gint64 rw_value_get_integer (const RwValue *record, const char *id);
double rw_value_get_real (const RwValue *record, const char *id);
gboolean rw_value_get_boolean (const RwValue *record, const char *id);
const char *rw_value_get_text (const RwValue *record, const char *id);
const RwValue *rw_value_get_list (const RwValue *record, const char *id);

/* A colour as 0xRRGGBB. */
guint32 rw_value_to_rgb (const RwValue *self);

gboolean rw_value_is_container (const RwValue *self);
/* Its position in its parent. */
guint rw_value_get_index (const RwValue *self);
/* (transfer full): the path from the top of its tree. */
char *rw_value_dup_path (const RwValue *self);
/* Compares data, not positions or the order of members. Either may be NULL. */
gboolean rw_value_equal (const RwValue *a, const RwValue *b);
guint rw_value_hash (const RwValue *self);
/* How many children at the start and at the end two lists share, for writers that keep those. */
void rw_value_diff_lists (const RwValue *a, const RwValue *b, guint *n_head, guint *n_tail);
