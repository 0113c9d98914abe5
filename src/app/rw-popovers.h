/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Has every popover, GTK's own included, scroll its button into view before it opens. */
void rw_popovers_init (void);
