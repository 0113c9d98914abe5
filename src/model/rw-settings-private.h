/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-document.h"
#include "model/rw-settings.h"

/* (transfer full): the well-formed @document with @entries in place of those called @element, which
 * are @old. Only the attributes and entries that differ change; every other byte stays. */
GString *rw_settings_rewrite (RwDocument *document, const char *text, const char *element,
                              GPtrArray *old, GPtrArray *entries);
/* Whether the root in @text holds anything, if only a comment. */
gboolean rw_settings_hold_anything (const char *text);
