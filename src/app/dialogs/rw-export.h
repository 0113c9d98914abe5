/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"

/* Exports for @target into @folder, asks for any consent that this needs, and reports the result.
 */
void rw_export_start (RwSession *session, const char *target, const char *folder);

/* The same into the game's folder for mods, which it asks for if need be. With @launches, it then
 * starts the game. */
void rw_install_start (RwSession *session, gboolean launches);
