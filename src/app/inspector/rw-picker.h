/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"
#include <gtk/gtk.h>

typedef enum
{
  /* What is typed can be taken as it is. */
  RW_PICK_ANY_TEXT = 1 << 0,
  /* So can several lines, or names with commas between them. */
  RW_PICK_MANY = 1 << 1,
  /* A name that does not exist can become a new entity, in one undo step with what follows. */
  RW_PICK_NEW = 1 << 2,
  /* Entities that exist are not offered. */
  RW_PICK_ONLY_NEW = 1 << 3,
} RwPickerFlags;

/* Something to pick besides entities. @detail may be NULL. */
typedef struct
{
  const char *text;
  const char *title;
  const char *detail;
} RwPickerItem;

/**
 * RwPickerOptions:
 * @field: offers what that may hold: the entities that it may name, its choices or its members
 * @link: offers the entities that may stand at its far end
 * @kinds: offers the entities of these kinds too
 * @items: (element-type RwPickerItem): offers these too
 * @taken: a list, map or record whose parts are left out
 * @taken_entities: (element-type RwEntity): these are left out too
 * @parent: what holds a new entity
 * @named_kind: with %RW_PICK_ANY_TEXT, the kind of which the owner makes an entity by that name
 * @text: what it starts with
 * @prompt: what it says while nothing is typed
 *
 * Any of these may be NULL.
 */
typedef struct
{
  const RwField *field;
  const RwLink *link;
  RwKindSet kinds;
  GArray *items;
  const RwValue *taken;
  GPtrArray *taken_entities;
  RwEntity *parent;
  const RwKind *named_kind;
  const char *text;
  const char *prompt;
  const GdkRectangle *pointing_to;
  RwPickerFlags flags;
} RwPickerOptions;

/* @texts has one, or with %RW_PICK_MANY more. @entity (nullable) is the one that was picked or
 * made.
 */
typedef void (*RwPickedFunc) (gpointer owner, const char *const *texts, RwEntity *entity);

/* Opens a popover at @anchor that completes what is typed, with the mod's own names first. @owner
 * must outlive @anchor. */
void rw_picker_open (GtkWidget *anchor, RwSession *session, const RwPickerOptions *options,
                     RwPickedFunc picked, gpointer owner);

/* (transfer full): the items of a pasted column or, in one line, of a list with commas. */
GStrv rw_picker_split (const char *text);
