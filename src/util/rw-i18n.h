/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Takes on the user's locale and loads the translations of the file @program (nullable). */
void rw_i18n_init (const char *program);
