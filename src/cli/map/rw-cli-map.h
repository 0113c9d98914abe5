/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The command `map`. @argv starts with that word, and the result is the exit status. */
int rw_cli_map (int argc, char **argv);
