/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/uniques/rw-unciv-help.h"
#include "model/rw-finding.h"
#include <adwaita.h>

/* Shows a unique or a template, with what stands in brackets in bold. */
void rw_unciv_label_set_phrase (GtkLabel *label, const char *phrase);
/* (transfer full): a unique or a filter as markup, with its parameters in bold and its modifiers in
 * italics. The names that @holder (nullable) refers to in it are links to "KIND/NAME", where KIND
 * is the kind's index. */
char *rw_unciv_mark_up_sentence (RwMod *mod, RwEntity *holder, const RwValue *value);
/* (transfer full): rows of such phrases for a #GtkStringList. */
GtkListItemFactory *rw_unciv_phrase_factory_new (void);
/* Shows how @template (nullable) is used, or hides @label if nothing is known of that. */
void rw_unciv_label_set_help (GtkLabel *label, const RwUncivTemplate *template, RwMod *mod);
/* Shows @message in the colour of @severity, or hides @label for NULL. */
void rw_unciv_label_set_problem (GtkLabel *label, const char *message, RwSeverity severity);
