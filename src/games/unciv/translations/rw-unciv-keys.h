/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-mod.h"

/**
 * RwUncivKey:
 * @text: as a file spells it
 * @section: the rule file that it first stands in, as in "Buildings"
 * @entity: the first entity that has it
 * @is_name: whether it starts as its own translation, as that of a city does
 *
 * A text of a mod that can be translated.
 */
typedef struct
{
  char *text;
  const char *section;
  RwEntity *entity;
  gboolean is_name;
} RwUncivKey;

/**
 * RwUncivKeys:
 * @list: (element-type RwUncivKey)
 *
 * The keys that the game's generator makes, each once.
 */
typedef struct
{
  GPtrArray *list;
  /*< private >*/
  GHashTable *by_id;
} RwUncivKeys;

/* (transfer none): all those of @mod. They last until it changes. */
const RwUncivKeys *rw_unciv_keys_get (RwMod *mod);
/* (transfer full): only those of @entity. */
RwUncivKeys *rw_unciv_keys_new_for_entity (RwMod *mod, RwEntity *entity);
void rw_unciv_keys_free (RwUncivKeys *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwUncivKeys, rw_unciv_keys_free)

/* (nullable): the key that the game takes for the same as @text. */
const RwUncivKey *rw_unciv_keys_find (const RwUncivKeys *self, const char *text);

/* (transfer container) (element-type utf8): the words of a section of data/unciv/translations.txt.
 */
GPtrArray *rw_unciv_list_translation_facts (const char *section);
