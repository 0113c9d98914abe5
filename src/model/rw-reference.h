/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-types.h"

typedef enum
{
  RW_REFERENCE_NONE = 0,
  /* The name is the value's key in a map, not its text. */
  RW_REFERENCE_KEY = 1 << 0,
  /* The name stands inside a longer text, and need not name anything. */
  RW_REFERENCE_IN_TEXT = 1 << 1,
} RwReferenceFlags;

/**
 * RwReference:
 * @user: the entity that makes it
 * @value: the value that holds it
 * @kinds: the kinds that it may name
 * @offset: with @length, where the name stands in the value's text or key
 *
 * One mention of a name, dangling or not. It lasts until the next edit.
 */
struct _RwReference
{
  RwEntity *user;
  const RwValue *value;
  RwKindSet kinds;
  guint32 offset;
  guint32 length;
  RwReferenceFlags flags;
  /*< private >*/
  struct _RwSymbol *symbol;
  RwReference *previous;
  RwReference *next;
};

/* (nullable): the entity that it names, in its user's mod or a base of that. */
RwEntity *rw_reference_get_target (const RwReference *self);
/* (transfer full): the name as written. */
char *rw_reference_dup_name (const RwReference *self);
/* The field of its user's record that it stands in. */
const RwField *rw_reference_get_field (const RwReference *self);

/* Collects references for #RwGameSyntax.scan_text. */
typedef struct _RwScan RwScan;

/* Reports that the @length bytes at @offset of the scanned text may name one of @kinds. */
void rw_scan_add (RwScan *self, gsize offset, gsize length, RwKindSet kinds);
