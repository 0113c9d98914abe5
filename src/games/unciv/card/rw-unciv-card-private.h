/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "features/card/rw-card-writing.h"
#include "games/unciv/rules/rw-unciv-ruleset.h"

/* Uniques. These leave out what the game hides from players. */

/* Whether the Civilopedia has no page for @entity. */
gboolean rw_unciv_card_is_hidden (RwEntity *entity);
/* Adds a line for each unique in @list. */
void rw_unciv_card_add_unique_list (RwCard *card, const RwValue *list);
/* Adds the uniques of @entity, or the text that it gives in their place. */
void rw_unciv_card_add_uniques (RwCard *card, RwEntity *entity);
/* Adds the uniques that @entity has and @other lacks, and then the reverse. */
void rw_unciv_card_compare_uniques (RwCard *card, RwEntity *entity, RwEntity *other);
/* The same texts as rw_unciv_card_add_uniques(), as parts of a summary. */
void rw_unciv_card_summarize_uniques (RwCard *card, RwEntity *entity, GStrvBuilder *parts);

/* Parts of several kinds' cards */

/* (nullable): the entity that the field @id of @entity names. */
RwEntity *rw_unciv_card_follow (RwCard *card, RwEntity *entity, const char *id);
/* (transfer container): the entities among @kinds, with a page, that name @target in the field
 * @id. */
GPtrArray *rw_unciv_card_list_users (RwCard *card, RwEntity *target, RwKindSet kinds,
                                     const char *id);
/* Adds those of the card's entity under @label. */
void rw_unciv_card_add_users (RwCard *card, const char *label, RwKindSet kinds, const char *id);
/* Adds the entities among @kinds that replace the card's entity or name it in a unique. */
void rw_unciv_card_add_see_also (RwCard *card, RwKindSet kinds);
/* The yields in @record (nullable), as in “+2 Food, +1 Gold”, with @unit after each number. */
const char *rw_unciv_card_describe_yields (RwCard *card, const RwValue *record, const char *unit);
/* The name of a building, unit or improvement with what it does, in parentheses. */
const char *rw_unciv_card_summarize (RwCard *card, RwEntity *entity);
/* Adds how @entity differs from @other, which it replaces or overrides. */
void rw_unciv_card_add_differences (RwCard *card, RwEntity *entity, RwEntity *other);

/* What the game generates for a page of each kind. */
void rw_unciv_card_add_building (RwCard *card);
void rw_unciv_card_add_unit (RwCard *card);
void rw_unciv_card_add_promotion (RwCard *card);
void rw_unciv_card_add_terrain (RwCard *card);
void rw_unciv_card_add_resource (RwCard *card);
void rw_unciv_card_add_improvement (RwCard *card);
void rw_unciv_card_add_tech (RwCard *card);
void rw_unciv_card_add_nation (RwCard *card);
void rw_unciv_card_add_policy (RwCard *card);
void rw_unciv_card_add_belief (RwCard *card);
