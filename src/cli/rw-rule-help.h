/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-game.h"

/* (transfer full) (nullable): what the finding @code means in @game, as Markdown in English. It is
 * taken from the tables of docs/findings.md, which the program carries as a resource. */
char *rw_rule_help_dup (const RwGame *game, const char *code);
