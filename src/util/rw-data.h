/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* (transfer none): the rows under `[section]` in the built-in text file @path, up to a NULL. Each
 * row is a line split into its words. Empty lines and those that start with "#" are left out. A
 * file is read once, and any thread may ask. */
const GStrv *rw_data_get_rows (const char *path, const char *section);
