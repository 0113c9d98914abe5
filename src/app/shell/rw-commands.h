/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>
#include <gio/gio.h>

/**
 * RwAppCommand:
 * @action: (nullable): NULL for a key that a view handles by itself
 * @label: marked with N_()
 * @keys: the first is the one that is shown. Without an @action it may be any text that a
 * #GtkShortcutLabel takes.
 * @yields: whether the control with the focus may have a use of its own for the keys
 */
typedef struct
{
  const char *action;
  const char *label;
  const char *keys[3];
  gboolean yields;
} RwAppCommand;

/* A heading of the shortcuts window, marked with N_(). Both kinds of table end with an entry of
 * zeros. */
typedef struct
{
  const char *title;
  const RwAppCommand *commands;
} RwAppCommandGroup;

extern const RwAppCommandGroup rw_app_command_groups[];

/* (transfer container): the #RwAppCommand of all groups that have an action. */
GPtrArray *rw_app_commands_list (void);

/* (transfer none): a menu that several views share: "main_menu" or "entity_menu". */
GMenuModel *rw_get_menu (const char *id);
