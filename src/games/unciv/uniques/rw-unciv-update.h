/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/uniques/rw-unciv-unique.h"

/* (transfer full): each way of writing @text without deprecated or removed templates, in its body
 * or its modifiers. A line break separates two uniques that together replace it. The list is empty
 * if nothing is outdated or the vocabulary has no replacement. */
GStrv rw_unciv_list_updates (const char *text);
