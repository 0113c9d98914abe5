/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/uniques/rw-unciv-vocabulary.h"

/**
 * RwUncivParameter:
 * @text: what the game reads. It differs from what the brackets hold only in a garbled unique.
 * @offset: with @length, the bytes between the brackets, within the whole unique
 */
typedef struct
{
  char *text;
  guint offset;
  guint length;
} RwUncivParameter;

/* (transfer full) (element-type RwUncivParameter): an empty list, for the parts of any text. */
GArray *rw_unciv_parts_new (void);
void rw_unciv_parts_add (GArray *parts, const char *text, gsize offset, gsize length);

typedef struct _RwUncivUnique RwUncivUnique;

/**
 * RwUncivUnique:
 * @text: the whole text; of a modifier, what stands between “<” and “>”
 * @shape: the text without modifiers and with its brackets emptied, such as "[]% Strength"
 * @type: (nullable): its live or deprecated template, which has a slot for each parameter
 * @removed: (nullable): the removed template that an untyped one matches
 * @offset: where a modifier's text starts within the whole unique
 * @garbled: whether the game cuts the parameters from the wrong place, as it does when a modifier
 *   or extra spaces stand before one
 *
 * A unique such as "[+15]% Strength <when attacking>", split as the game splits it.
 */
struct _RwUncivUnique
{
  char *text;
  char *shape;
  const RwUncivTemplate *type;
  const RwUncivTemplate *removed;
  RwUncivParameter *parameters;
  guint n_parameters;
  RwUncivUnique *modifiers;
  guint n_modifiers;
  guint offset;
  gboolean garbled;
};

/* (transfer full): splits any text, in time that is linear in its length. Milestones and
 * countables split in the same way. */
RwUncivUnique *rw_unciv_unique_new (const char *text);
void rw_unciv_unique_free (RwUncivUnique *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwUncivUnique, rw_unciv_unique_free)

/* (transfer full) (element-type RwUncivUnique): those of @entity (nullable) that have @shape.
 * Checks use an #RwUncivContext instead, which splits each text once. */
GPtrArray *rw_unciv_list_uniques (RwEntity *entity, const char *shape);

/* Whether it has @shape, such as "Consumes [] []". */
gboolean rw_unciv_unique_is (const RwUncivUnique *self, const char *shape);
/* (nullable): its first modifier that has @shape. */
const RwUncivUnique *rw_unciv_unique_find_modifier (const RwUncivUnique *self, const char *shape);
/* Whether no modifier limits when it applies. */
gboolean rw_unciv_unique_is_unconditional (const RwUncivUnique *self);
/* Whether a holder with this target accepts a typed unique. */
gboolean rw_unciv_unique_suits_holder (const RwUncivUnique *self, RwUncivTarget holder);
/* Whether @modifier may stand between “<” and “>” on a typed unique of @holder. */
gboolean rw_unciv_unique_takes_modifier (const RwUncivUnique *self, RwUncivTarget holder,
                                         const RwUncivTemplate *modifier);

/* (transfer full): @shape with a value in each pair of brackets, such as "[+1 Gold] [in capital]".
 */
char *rw_unciv_shape_fill (const char *shape, const char *const *values, guint n_values);
