/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/translations/rw-unciv-properties.h"
#include "model/rw-mod.h"

#define RW_UNCIV_TRANSLATIONS "jsons/translations/"

/* A language goes by the name of the game's file for it, such as "Brazilian_Portuguese". What these
 * functions lend lasts until the mod changes. */

/* (transfer full): all that the game knows, sorted. */
GStrv rw_unciv_list_known_languages (void);
gboolean rw_unciv_is_language (RwMod *mod, const char *name);
/* (transfer full): the language that a user means by @name, in any letter case and with spaces. */
char *rw_unciv_find_language (RwMod *mod, const char *name, GError **error);
/* (transfer full) (nullable): the one that the misspelt @name most likely meant. */
char *rw_unciv_suggest_language (const char *name);
/* (transfer full): those that @mod has a file for, sorted. */
GStrv rw_unciv_list_languages (RwMod *mod);
/* (transfer full): the names of all its translation files, without their ending. */
GStrv rw_unciv_list_translation_files (RwMod *mod);
char *rw_unciv_dup_language_path (const char *language);

/* (nullable): the file of @mod itself. */
const RwUncivProperties *rw_unciv_get_own_translations (RwMod *mod, const char *language);
/* (nullable): that of the nearest base, or else of the game, that translates @key. */
const RwUncivProperties *rw_unciv_find_inherited_translations (RwMod *mod, const char *language,
                                                               const char *key);

/* Has a thread read the game's own files for the languages of @mod, which a rename will need. */
void rw_unciv_preload_translations (RwMod *mod);
/* Whether the mod, a base or the game translates @key. */
gboolean rw_unciv_is_translated (RwMod *mod, const char *language, const char *key);

typedef struct
{
  guint n_keys;
  guint n_translated;
} RwUncivCompletion;

RwUncivCompletion rw_unciv_measure_completion (RwMod *mod, const char *language);
/* Rounded down. */
guint rw_unciv_completion_get_percent (RwUncivCompletion self);

/* For #RwGameTexts. */
char *rw_unciv_dup_translation (RwMod *mod, const char *language, const char *text);
