/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Keeps popovers, GTK's own too, from crashing the program or freezing its windows. */
void rw_popovers_init (void);
