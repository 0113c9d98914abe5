/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/games/rw-game-commands.h"
#include <glib/gi18n.h>

const RwCommand rw_game_commands[] = {
  { "translate", N_ ("Create or update an Unciv mod’s translation files"), rw_cli_unciv_translate },
  { "regions", RW_CLI_UNCIV_REGIONS_SUMMARY, rw_cli_unciv_regions },
  { "unciv-setup", RW_CLI_UNCIV_SETUP_SUMMARY, rw_cli_unciv_setup },
  { "lander", N_ ("Generate a Crossfire world, with the original lander’s flags and files"),
    rw_cli_crossfire_lander },
  { 0 },
};
