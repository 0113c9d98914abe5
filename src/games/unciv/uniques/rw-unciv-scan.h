/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-reference.h"

/* For #RwGameSyntax.scan_text. A field's syntax is "unique", or a slot such as "civFilter". */
void rw_unciv_scan_text (const RwSchema *schema, const RwValue *value, RwScan *scan);
/* For #RwGameEditing.is_requirement and #RwGameEditing.drop_mention. */
gboolean rw_unciv_is_requirement (const RwReference *reference);
char *rw_unciv_drop_mention (const RwReference *reference);
