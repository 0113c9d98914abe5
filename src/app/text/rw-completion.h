/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-mod.h"
#include <gtksourceview/gtksource.h>

/**
 * RwCompletion:
 *
 * Completes the keywords of a rule file, and the names of the mod's entities, in a source view.
 */
#define RW_TYPE_COMPLETION (rw_completion_get_type ())
G_DECLARE_FINAL_TYPE (RwCompletion, rw_completion, RW, COMPLETION, GObject)

/* (transfer full): it adds itself to @view. */
RwCompletion *rw_completion_new (GtkSourceView *view, RwMod *mod);
/* It offers the keywords of the kinds in @document. */
void rw_completion_set_document (RwCompletion *self, RwDocument *document);
