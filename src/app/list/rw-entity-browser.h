/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"
#include <adwaita.h>

/**
 * RwEntityBrowser:
 *
 * The entities of one kind, the mod's own and then the inherited, to filter, sort and select from.
 * It emits "activated" for Enter or a double click.
 */
#define RW_TYPE_ENTITY_BROWSER (rw_entity_browser_get_type ())
G_DECLARE_FINAL_TYPE (RwEntityBrowser, rw_entity_browser, RW, ENTITY_BROWSER, GtkBox)

RwEntityBrowser *rw_entity_browser_new (RwSession *session);
/* Lists @kind and selects @entity or, for NULL, the one last selected there. */
void rw_entity_browser_show (RwEntityBrowser *self, const RwKind *kind, RwEntity *entity);
