/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "syntax/rw-parser.h"

/* For rw_count_values(). The parts of a unique count too. */
#define RW_UNCIV_SEPARATORS ",[{<\r\n"

/* The JSON of the game's rule files, maps and tile sets. */
extern const RwDialect rw_unciv_dialect;

/* (transfer full): @text as a JSON string. */
char *rw_unciv_quote (const char *text);
void rw_unciv_append_quoted (GString *out, const char *text);

/* (transfer full): @text as a name or a value, without quotes unless it is @quoted or needs them.
 */
char *rw_unciv_spell (const char *text, gboolean quoted);
