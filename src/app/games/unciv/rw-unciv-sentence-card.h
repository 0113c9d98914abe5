/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/uniques/rw-unciv-unique.h"
#include "model/rw-mod.h"
#include <adwaita.h>

/**
 * RwUncivSentenceCard:
 *
 * The body of a unique or one of its modifiers, with a picker for each parameter. It emits
 * "changed".
 */
#define RW_TYPE_UNCIV_SENTENCE_CARD (rw_unciv_sentence_card_get_type ())
G_DECLARE_FINAL_TYPE (RwUncivSentenceCard, rw_unciv_sentence_card, RW, UNCIV_SENTENCE_CARD, GtkBox)

/* @button goes beside the template. */
RwUncivSentenceCard *rw_unciv_sentence_card_new (RwMod *mod, const char *text, GtkWidget *button);
/* (transfer full) */
char *rw_unciv_sentence_card_dup_text (RwUncivSentenceCard *self);
/* Puts the focus on its first parameter, if it has one. */
gboolean rw_unciv_sentence_card_focus (RwUncivSentenceCard *self);
