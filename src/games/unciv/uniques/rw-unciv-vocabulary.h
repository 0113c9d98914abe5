/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/uniques/rw-unciv-target.h"
#include "io/rw-encoding.h"

/* The latest version of the game that the built-in table describes. */
#define RW_UNCIV_KNOWN_VERSION "5.0.1"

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
  /* A condition that crashes the game if it is tested before a game is under way. */
  RW_UNCIV_FLAG_NEEDS_GAME = 1 << 4,
  /* Its conditions are tested while resources are placed on a new map. */
  RW_UNCIV_FLAG_PLACES_RESOURCES = 1 << 5,
  /* Its conditions are tested at some other step of making a map. */
  RW_UNCIV_FLAG_SHAPES_MAP = 1 << 6,
  /* A condition that goes on holding however often its unique is triggered. */
  RW_UNCIV_FLAG_STEADY = 1 << 7,
} RwUncivFlags;

/**
 * RwUncivTemplate:
 * @text: as in "[stats] from every [tileFilter/specialist]"
 * @shape: the text with its brackets emptied, which is how the game recognises a unique
 * @slots: what stands in each pair of brackets: parameter types, with "/" between alternatives
 * @since: the version that deprecated it, or ""
 * @replacement: what to write instead, or ""; " || " separates alternatives, and " && " two uniques
 * @added_after: the last version that is known to lack it
 * @removed_in: the version from which a deprecated one no longer works
 * @changed_in: the version from which its parameters are those of the template @changed_to
 * @fails_unless: comparisons such as "$2>$1,$1>=0" that must hold, or the game crashes
 * @idle_unless: the same for those without which it never applies
 * @description: with @example, what the game's own page of uniques says of it
 *
 * One sentence that the game understands. A text that does not apply is "".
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
  const char *added_after;
  const char *removed_in;
  const char *changed_in;
  const char *changed_to;
  const char *fails_unless;
  const char *idle_unless;
  const char *description;
  const char *example;
} RwUncivTemplate;

/**
 * RwUncivVocabulary:
 *
 * Every template. It is immutable once it is built, so any thread may use it.
 */
typedef struct _RwUncivVocabulary RwUncivVocabulary;

/* The user's own table if there is a valid one, or else the built-in one, with what the user's
 * copy of the game's page of uniques adds to it. */
const RwUncivVocabulary *rw_unciv_vocabulary_get (void);
/* (nullable): why the user's own table was refused. */
const char *rw_unciv_vocabulary_get_load_error (const RwUncivVocabulary *self);

/* (transfer full): reads a table. The error names the line at fault. */
RwUncivVocabulary *rw_unciv_vocabulary_parse (GBytes *bytes, GError **error);
/* (transfer full): an empty one. */
RwUncivVocabulary *rw_unciv_vocabulary_new (void);
/* (nullable): the template with the words of @text, which is added without targets if it is new. It
 * is valid until the next is added. NULL if @text is no template. */
RwUncivTemplate *rw_unciv_vocabulary_ensure (RwUncivVocabulary *self, const char *text);
/* (transfer none): a copy of @text that lasts as long as @self. */
const char *rw_unciv_vocabulary_keep (RwUncivVocabulary *self, const char *text);
void rw_unciv_vocabulary_free (RwUncivVocabulary *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwUncivVocabulary, rw_unciv_vocabulary_free)

/* All templates in the order of the table, removed ones included. */
const RwUncivTemplate *rw_unciv_vocabulary_list (const RwUncivVocabulary *self, guint *n_templates);
/* (nullable) */
const RwUncivTemplate *rw_unciv_vocabulary_find (const RwUncivVocabulary *self, const char *shape);

/* Whether a holder with this target accepts the template as a unique of its own. */
gboolean rw_unciv_template_suits_holder (const RwUncivTemplate *self, RwUncivTarget holder);

/* Makes the table at @path the user's vocabulary or, if it is the game's uniques.md, adds that to
 * it. NULL goes back to the built-in one. It refuses a file that does not read. An open mod follows
 * at its next rw_mod_refresh(). */
gboolean rw_unciv_replace_vocabulary (const char *path, const RwEncoding *encoding, GError **error);
/* (transfer full): the built-in table, for the user to bring up to date. */
GBytes *rw_unciv_dup_built_in_vocabulary (void);
/* (transfer full) (nullable): where the user's own table is, if there is one. */
char *rw_unciv_find_own_vocabulary (void);
/* (transfer full) (nullable): the same for the copy of the game's page. */
char *rw_unciv_find_own_page (void);

/* (transfer full): which of those are in use, in words. */
char *rw_unciv_describe_vocabulary (void);
