/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-mod.h"

/* A mod's keys against its languages, as plain data that outlives the mod. */

/**
 * RwUncivTranslation:
 * @language: interned
 * @own: (nullable)
 * @inherited: (nullable): that of a base or the game
 * @fault: (nullable): what is wrong with the placeholders of @own
 */
typedef struct
{
  const char *language;
  char *own;
  char *inherited;
  char *fault;
  gboolean is_missing;
} RwUncivTranslation;

/**
 * RwUncivTranslationRow:
 * @kind: (nullable): with @handle and @title, the first entity that has the key. Without one the
 * key is stale: only a translation file has it.
 * @translations: one for each of the mod's languages
 */
typedef struct
{
  char *key;
  const RwKind *kind;
  char *handle;
  char *title;
  guint n_translations;
  RwUncivTranslation translations[];
} RwUncivTranslationRow;

/* Adds a row to @rows for each key, and then for each stale one. It stops early if cancelled. */
void rw_unciv_find_translation_rows (RwMod *mod, GPtrArray *rows, RwProgress *progress);
void rw_unciv_translation_row_free (RwUncivTranslationRow *self);
/* (nullable): @language is interned. */
RwUncivTranslation *rw_unciv_translation_row_find (RwUncivTranslationRow *self,
                                                   const char *language);
