/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-mod.h"

/**
 * RwCardStyle:
 * @RW_CARD_HEADING: stands over the lines up to the next separator
 * @RW_CARD_GAIN: with @RW_CARD_LOSS, what is better or worse than in something else
 * @RW_CARD_SEPARATOR: a gap without text; it is never first, last or doubled
 */
typedef enum
{
  RW_CARD_TEXT,
  RW_CARD_HEADING,
  RW_CARD_DIM,
  RW_CARD_QUOTE,
  RW_CARD_GAIN,
  RW_CARD_LOSS,
  RW_CARD_SEPARATOR,
} RwCardStyle;

/**
 * RwCardLine:
 * @text: plain text, which may hold line breaks
 * @link: (nullable) (transfer none): the entity that the line is about
 */
typedef struct
{
  RwCardStyle style;
  char *text;
  RwEntity *link;
} RwCardLine;

/**
 * RwCardPeers:
 * @values: (element-type double): those of all peers that have one, sorted, with @value among them
 */
typedef struct
{
  const RwField *field;
  double value;
  GArray *values;
} RwCardPeers;

/* (transfer full) (nullable): one of the mod's texts, such as a name or a whole unique with its
 * brackets, in another language; or NULL to leave it as it is. */
typedef char *(*RwCardTranslateFunc) (const char *text, gpointer user_data);

/**
 * RwCard:
 * @subtitle: (nullable): as in “World wonder · Ancient era”
 * @lines: (element-type RwCardLine)
 * @peers: (element-type RwCardPeers): where its main numbers lie among those of its like
 * @peers_label: (nullable): as in “Among buildings of the Medieval era”; NULL without @peers
 *
 * An entity as a player would read it. Its links last until the mod changes.
 */
typedef struct _RwCard
{
  char *title;
  char *subtitle;
  GArray *lines;
  GArray *peers;
  char *peers_label;
  RwMod *mod;
  RwEntity *entity;
  /*< private >*/
  RwCardTranslateFunc translate;
  gpointer user_data;
  GPtrArray *strings;
} RwCard;

/* @entity belongs to @mod or to one of its bases. */
RwCard *rw_card_new (RwMod *mod, RwEntity *entity);
/* The same with the mod's texts passed through @translate (nullable). */
RwCard *rw_card_new_translated (RwMod *mod, RwEntity *entity, RwCardTranslateFunc translate,
                                gpointer user_data);
/* The same in one of the languages of #RwGameTexts, or as it is written for NULL. */
RwCard *rw_card_new_in_language (RwMod *mod, RwEntity *entity, const char *language);
void rw_card_free (RwCard *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwCard, rw_card_free)
