/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/uniques/rw-unciv-unique.h"
#include "model/rw-mod.h"

/* What could be typed next in a unique or a filter. Nothing here needs a display. */

/**
 * RwUncivProposal:
 * @label: what the list shows
 * @template: (nullable): what it proposes, if that is a template, for rw_unciv_template_dup_help()
 * @text: the whole text once it is accepted
 * @select_start: with @select_end, the bytes of @text to select then, such as its first parameter
 */
typedef struct
{
  char *label;
  const RwUncivTemplate *template;
  char *text;
  gsize select_start;
  gsize select_end;
} RwUncivProposal;

/* (transfer full) (element-type RwUncivProposal): for the unique @text of @holder, with the cursor
 * at byte @cursor. */
GPtrArray *rw_unciv_complete_unique (RwMod *mod, RwUncivTarget holder, const char *text,
                                     gsize cursor);
/* (transfer full) (element-type RwUncivProposal): the same for a value of @slot. With @all, what
 * has been typed does not narrow them. */
GPtrArray *rw_unciv_complete_value (RwMod *mod, const char *slot, const char *text, gsize cursor,
                                    gboolean all);

/* (transfer container) (element-type RwUncivTemplate): the current templates that have every word
 * of @query, best first, and then those whose description does. They are the modifiers that @host
 * takes or, for NULL, the uniques that suit @holder. */
GPtrArray *rw_unciv_search_templates (const char *query, RwUncivTarget holder,
                                      const RwUncivUnique *host);
/* (transfer full): @type with a value in each slot: the next of @typed (nullable) if that fits, or
 * else an example. */
char *rw_unciv_template_fill (const RwUncivTemplate *type, RwMod *mod, const RwUncivUnique *typed);
