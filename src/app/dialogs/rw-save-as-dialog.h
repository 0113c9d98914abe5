/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"

/* Asks for a folder, and saves the mod there. */
void rw_save_as_dialog_open (RwSession *session);
/* The same for a packed mod that has just been opened. */
void rw_save_as_dialog_open_to_unpack (RwSession *session);
