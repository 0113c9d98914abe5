/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "features/card/rw-card.h"

/* For #RwGameDisplay. A card holds what the entity's page in the Civilopedia does. */
void rw_unciv_fill_card (RwCard *card);
char *rw_unciv_dup_plain_text (const char *text);
