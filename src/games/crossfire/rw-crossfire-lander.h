/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The command `lander`, which takes the original's flags and writes its files. */
int rw_crossfire_run_lander (int argc, char **argv);
