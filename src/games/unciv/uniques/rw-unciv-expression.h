/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The most bytes that Rulewright reads as one filter, countable or expression. */
#define RW_UNCIV_MAX_EXPRESSION 10000

/* (transfer full) (nullable) (element-type RwUncivParameter): what stands in each outermost pair of
 * brackets of an expression such as "max([Cities], 2) * 3". If @text is no expression, it returns
 * NULL and sets @fault (nullable) to the byte at which it stops making sense. */
GArray *rw_unciv_expression_parse (const char *text, guint *fault);
/* Whether @text is longer than the limit above, or nests deeper than RW_MAX_NESTING. */
gboolean rw_unciv_expression_is_too_complex (const char *text);
