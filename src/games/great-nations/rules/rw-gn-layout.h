/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-mod.h"

/* The kinds, in the order of the schema. */
typedef enum
{
  RW_GN_INVENTION,
  RW_GN_BUILDING,
  RW_GN_UNIT,
  RW_GN_TERRAIN,
  RW_GN_WORK,
  RW_GN_NATION,
  RW_GN_N_KINDS,
} RwGnKind;

/* The costs that make a building a citizen. */
enum
{
  RW_GN_IDLE = -10,
  RW_GN_ANGRY = -11,
  RW_GN_WORKER = -12,
  RW_GN_SPECIALIST = -13,
};

#define RW_GN_MAX_SLOTS 17
#define RW_GN_MAX_ITEMS 8

/**
 * RwGnSlot:
 *
 * One line of a record: the ids of its comma-separated fields. A text or a list that is alone in
 * its slot takes the whole line.
 */
typedef struct
{
  guint n_fields;
  const char *fields[RW_GN_MAX_ITEMS];
} RwGnSlot;

/**
 * RwGnLayout:
 * @n_head: the lines of text before the numbers
 * @n_numbers: the lines of numbers
 * @n_slots: all lines; those after the numbers are the tail, and may be left out
 * @lettered: whether the line of numbers starts with a letter
 *
 * The lines of one kind's records.
 */
typedef struct
{
  guint n_head;
  guint n_numbers;
  guint n_slots;
  gboolean lettered;
  RwGnSlot slots[RW_GN_MAX_SLOTS];
} RwGnLayout;

const RwGnLayout *rw_gn_layout_get (const RwKind *kind);
/* The slot that holds the field @id. */
guint rw_gn_layout_find (const RwGnLayout *self, const char *id);

static inline gboolean
rw_gn_layout_is_numbers (const RwGnLayout *self, guint slot)
{
  return slot >= self->n_head && slot < self->n_head + self->n_numbers;
}

const RwKind *rw_gn_get_kind (RwMod *mod, RwGnKind kind);
/* The file that holds @kind, whether or not it exists yet. */
RwDocument *rw_gn_get_document (RwMod *mod, RwGnKind kind);
guint rw_gn_count (RwMod *mod, RwGnKind kind);
RwEntity *rw_gn_get_entity (RwMod *mod, RwGnKind kind, guint index);
/* Whether the line of the field @id could be read in every entity of @kind. */
gboolean rw_gn_all_have (RwMod *mod, RwGnKind kind, const char *id);

/* Returns FALSE if the value is absent or did not parse. */
gboolean rw_gn_read_integer (RwEntity *entity, const char *id, int *number);
/* Whether it has a name, and lists that give that name mean this entity. */
gboolean rw_gn_owns_name (RwEntity *entity);
gboolean rw_gn_is_citizen (RwEntity *entity);
