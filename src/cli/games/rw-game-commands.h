/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/rw-invocation.h"

/* The commands that only one game has, ending with an entry of zeros. */
extern const RwCommand rw_game_commands[];

#define RW_CLI_UNCIV_REGIONS_SUMMARY N_ ("Show how Unciv divides maps into regions, and why")
#define RW_CLI_UNCIV_SETUP_SUMMARY                                                                 \
  N_ ("Show or set where Unciv is, and which table of uniques is used")

gboolean rw_cli_unciv_regions (RwInvocation *call, GError **error);
gboolean rw_cli_unciv_setup (RwInvocation *call, GError **error);
gboolean rw_cli_unciv_translate (RwInvocation *call, GError **error);
gboolean rw_cli_crossfire_lander (RwInvocation *call, GError **error);
