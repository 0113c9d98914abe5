/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

typedef enum
{
  /* The game's message names no entity, so it makes one finding for the whole ruleset. */
  RW_UNCIV_GAME_CHECK_NAMELESS = 1 << 0,
  /* The game makes it only of a mod that it checks alone. */
  RW_UNCIV_GAME_CHECK_ALONE = 1 << 1,
  /* Only ModOptions can suppress it. */
  RW_UNCIV_GAME_CHECK_UNOWNED = 1 << 2,
} RwUncivGameCheckFlags;

/**
 * RwUncivGameCheck:
 * @grade: (nullable): the game's severity; a unique's review supplies this and @code
 * @twin: the check whose message is the same, so that namesakes share one finding, or 0
 * @phrase: (nullable): words of the game's English message, by which mods suppress it
 *
 * One of the game's checks.
 */
typedef struct
{
  const char *grade;
  const char *code;
  RwUncivGameCheckFlags flags;
  guint twin;
  const char *phrase;
} RwUncivGameCheck;

const RwUncivGameCheck *rw_unciv_game_check_get (guint check);
