/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "features/comparison/rw-diff.h"

/* (transfer full): @changes as Markdown that a player can read, kind by kind. It is empty if they
 * hold nothing that a player can notice. */
char *rw_release_notes_format (const GPtrArray *changes);
