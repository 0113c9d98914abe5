/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Takes on the user's locale and loads the translations. A program calls this first. */
void rw_i18n_init (void);
