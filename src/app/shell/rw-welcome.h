/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/**
 * RwWelcome:
 *
 * What a window without a mod shows: ways to start one, and mods to open.
 */
#define RW_TYPE_WELCOME (rw_welcome_get_type ())
G_DECLARE_FINAL_TYPE (RwWelcome, rw_welcome, RW, WELCOME, GtkBox)
