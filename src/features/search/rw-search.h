/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-edit.h"
#include "model/rw-mod.h"

/**
 * RwHit:
 * @path: (nullable): the value that holds the text, or NULL if the entity's title or name does
 * @text: that value, title or name
 * @replaced: (nullable): what it would become
 *
 * A place where a text was found. It owns its members.
 */
typedef struct
{
  RwEntity *entity;
  char *path;
  char *text;
  char *replaced;
} RwHit;

/**
 * RwSearch:
 *
 * A search of a mod's titles and values, without regard to letter case. It goes on in slices, so
 * that a window stays responsive however large the mod is. It must not outlive an edit.
 */
typedef struct _RwSearch RwSearch;

/* It keeps at most @limit titles, and as many values. */
RwSearch *rw_search_new (RwMod *mod, const char *text, guint limit);
void rw_search_free (RwSearch *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwSearch, rw_search_free)
/* Looks at up to @n_entities more. Returns FALSE once it is complete. */
gboolean rw_search_advance (RwSearch *self, guint n_entities);
/* (element-type RwHit): titles that are the very text come first. */
GPtrArray *rw_search_get_titles (RwSearch *self);
GPtrArray *rw_search_get_values (RwSearch *self);

typedef enum
{
  RW_REPLACE_NONE = 0,
  RW_REPLACE_MATCH_CASE = 1 << 0,
  RW_REPLACE_WHOLE_WORDS = 1 << 1,
} RwReplaceFlags;

/* (transfer full) (element-type RwHit): the mod's own names and texts in which @find would become
 * @replacement. References are not among them, since they follow the names that they mean. */
GPtrArray *rw_replace_plan (RwMod *mod, const char *find, const char *replacement,
                            RwReplaceFlags flags);
gboolean rw_edit_apply_replacements (RwEdit *self, GPtrArray *plan, GError **error);
