/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "features/card/rw-card.h"

/* For #RwGameDisplay.fill_card. Every string that these return lasts as long as the card. */

/* A list stops after this many items, and says how many more there are. */
#define RW_CARD_MAX_ITEMS 40

/* Words */

/* Takes @text, and returns it. */
const char *rw_card_keep (RwCard *self, char *text);
/* One of the mod's texts, translated and without the game's markup. */
const char *rw_card_translate (RwCard *self, const char *text);
const char *rw_card_name (RwCard *self, RwEntity *entity);
const char *rw_card_number (RwCard *self, double number);
/* The same with its sign, as in “+2”. */
const char *rw_card_signed (RwCard *self, double number);
/* @value in words, with its unit. */
const char *rw_card_describe (RwCard *self, const RwValue *value);

/* Lines. Each @link may be NULL, and a line without text is left out. */

void rw_card_add (RwCard *self, RwCardStyle style, RwEntity *link, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
/* Adds “@label: @text”. */
void rw_card_add_pair (RwCard *self, RwCardStyle style, RwEntity *link, const char *label,
                       const char *text);
/* Ends a section. A heading with nothing under it is dropped. */
void rw_card_add_separator (RwCard *self);
/* Starts a section under a heading. */
void rw_card_add_heading (RwCard *self, RwEntity *link, const char *text);
/* Whether item @index of @length is past the limit, in which case it adds “and 5 more”. */
gboolean rw_card_cut_list (RwCard *self, guint index, guint length);
/* Adds one line for one of @entities, or a section for several. */
void rw_card_add_entities (RwCard *self, const char *label, GPtrArray *entities);

/* Parts that the schema gives */

/* (nullable): the entity that @value names or, in a map, that its key names. */
RwEntity *rw_card_find_target (RwCard *self, const RwValue *value);
/* Adds the effective values of these fields of the card's entity, unless they are 0 or empty. */
void rw_card_add_fields (RwCard *self, const char *first_id, ...) G_GNUC_NULL_TERMINATED;
/* The same for all fields that are set, but for the ids in @skipped (nullable). */
void rw_card_add_set_fields (RwCard *self, const char *const *skipped);
/* Adds what refers to the card's entity, under labels such as “Unlocked by”. */
void rw_card_add_users (RwCard *self);
/* Adds how @entity differs from @other, leaving out the fields in @skipped (nullable). A higher
 * number is a gain, or a loss for the fields in @costs; without @costs it is neither. */
void rw_card_add_differences (RwCard *self, RwEntity *entity, RwEntity *other,
                              const char *const *costs, const char *const *skipped);
/* (nullable): starts the section on how the card's entity differs from the base's entity that it
 * overrides, and returns that. */
RwEntity *rw_card_start_override (RwCard *self);

/**
 * RwCardPeerGroup:
 * @label: (nullable): a plural such as “Wonders”, marked with N_(); by default the kind's
 * @contains: (nullable): whether an entity of the kind belongs to the group; by default all do
 * @fields: the ids of the numbers to compare, the most important first; it ends in NULL
 */
typedef struct
{
  const char *label;
  gboolean (*contains) (RwEntity *entity);
  const char *const *fields;
} RwCardPeerGroup;

/* Compares the card's entity with the rest of @group in its era, or in the whole game if the era
 * has too few. For NULL it takes the whole kind and chooses the numbers itself. */
void rw_card_add_peers (RwCard *self, const RwCardPeerGroup *group);

/* All of the above: the card of a game that writes none of its own. */
void rw_card_fill_from_schema (RwCard *self);
