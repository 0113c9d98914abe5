/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

/* (transfer full): @node as text. Unlike json_to_string(), it writes 0.1 as 0.1, and escapes every
 * control character. */
char *rw_json_to_text (JsonNode *node, gboolean pretty);

/* (transfer full) (nullable): NULL unless @text is one JSON array or object, nested within
 * the limit. */
JsonNode *rw_json_parse (const char *text);
