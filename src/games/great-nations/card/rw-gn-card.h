/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "features/card/rw-card.h"

/* For #RwGameDisplay. */
void rw_gn_fill_card (RwCard *card);
