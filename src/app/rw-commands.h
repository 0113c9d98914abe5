/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/**
 * RwAppCommand:
 * @label: (nullable): marked with N_(); the search box offers the commands that have one
 */
typedef struct
{
  const char *action;
  const char *label;
  const char *keys[3];
} RwAppCommand;

/* It ends with an entry of zeros. */
extern const RwAppCommand rw_app_commands[];
