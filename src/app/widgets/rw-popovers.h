/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Prevents three ways in which a popover can crash, for GTK's own popovers too. */
void rw_popovers_init (void);
