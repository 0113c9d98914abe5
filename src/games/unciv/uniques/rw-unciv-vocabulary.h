/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/uniques/rw-unciv-target.h"
#include "io/rw-encoding.h"

/* A deprecated unique still works. A removed one is known only so that it can be replaced. */
typedef enum
{
  RW_UNCIV_STATUS_LIVE,
  RW_UNCIV_STATUS_DEPRECATED,
  RW_UNCIV_STATUS_REMOVED,
} RwUncivStatus;

typedef enum
{
  RW_UNCIV_FLAG_NO_CONDITIONALS = 1 << 0,
  /* The game works it out once for each unit, so conditions on it may lag. */
  RW_UNCIV_FLAG_CACHED_MOVEMENT = 1 << 1,
  /* A condition that is slow to test. */
  RW_UNCIV_FLAG_EXPENSIVE = 1 << 2,
  /* Players never see it. */
  RW_UNCIV_FLAG_HIDDEN = 1 << 3,
} RwUncivFlags;

/**
 * RwUncivTemplate:
 * @text: as in "[stats] from every [tileFilter/specialist]"
 * @shape: the text with its brackets emptied, which is how the game recognises a unique
 * @slots: what stands in each pair of brackets: parameter types, with "/" between alternatives
 * @since: the version that deprecated it, or ""
 * @replacement: what to write instead, or ""; " || " separates alternatives, and " && " two uniques
 *
 * One sentence that the game understands.
 */
typedef struct
{
  const char *text;
  const char *shape;
  const char *const *slots;
  guint n_slots;
  RwUncivStatus status;
  RwUncivTargets targets;
  RwUncivFlags flags;
  const char *since;
  const char *replacement;
} RwUncivTemplate;

/**
 * RwUncivVocabulary:
 *
 * Every template. It is immutable, so any thread may use it.
 */
typedef struct _RwUncivVocabulary RwUncivVocabulary;

/* The user's own table if there is a valid one, or else the built-in one. */
const RwUncivVocabulary *rw_unciv_vocabulary_get (void);
/* (nullable): why the user's own table was refused. */
const char *rw_unciv_vocabulary_get_load_error (const RwUncivVocabulary *self);

/* (transfer full): reads a table. The error names the line at fault. */
RwUncivVocabulary *rw_unciv_vocabulary_parse (GBytes *bytes, GError **error);
void rw_unciv_vocabulary_free (RwUncivVocabulary *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwUncivVocabulary, rw_unciv_vocabulary_free)

/* All templates in the order of the table, removed ones included. */
const RwUncivTemplate *rw_unciv_vocabulary_list (const RwUncivVocabulary *self, guint *n_templates);
/* (nullable) */
const RwUncivTemplate *rw_unciv_vocabulary_find (const RwUncivVocabulary *self, const char *shape);

/* Whether a holder with this target accepts the template as a unique of its own. */
gboolean rw_unciv_template_suits_holder (const RwUncivTemplate *self, RwUncivTarget holder);

/* Makes the table at @path the user's vocabulary, or goes back to the built-in one for NULL.
 * It refuses a table that does not read. An open mod follows at its next rw_mod_refresh(). */
gboolean rw_unciv_replace_vocabulary (const char *path, const RwEncoding *encoding, GError **error);
/* (transfer full): the built-in table, for the user to bring up to date. */
GBytes *rw_unciv_dup_built_in_vocabulary (void);
/* (transfer full) (nullable): where the user's own table is, if there is one. */
char *rw_unciv_find_own_vocabulary (void);
