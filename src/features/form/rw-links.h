/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-edit.h"

/* References from their far end; see #RwLink. */

/* (transfer container) (element-type RwEntity): those that @link joins to @entity, each once. @uses
 * is from rw_mod_list_uses(). */
GPtrArray *rw_link_list (const RwLink *self, RwMod *mod, RwEntity *entity, GPtrArray *uses);
/* The kinds of the entities that it can join. */
RwKindSet rw_link_get_kinds (const RwLink *self);
/* Whether it lists an entity's children, which cannot be taken from their parent. */
gboolean rw_link_is_of_children (const RwLink *self);
/* Whether a link of @kind shows @reference. */
gboolean rw_kind_shows_use (const RwKind *kind, const RwReference *reference);

/* Has @field of @holder name @target: a list gains it, and any other field takes it in place of
 * what it named. These two override a @holder that is inherited. */
gboolean rw_edit_add_mention (RwEdit *edit, RwEntity *holder, const RwField *field,
                              RwEntity *target, GError **error);
gboolean rw_edit_remove_mention (RwEdit *edit, RwEntity *holder, const RwField *field,
                                 RwEntity *target, GError **error);

/* Has @other name @entity, or no longer, in the fields of @link. */
gboolean rw_edit_link (RwEdit *edit, const RwLink *link, RwEntity *entity, RwEntity *other,
                       GError **error);
gboolean rw_edit_unlink (RwEdit *edit, const RwLink *link, RwEntity *entity, RwEntity *other,
                         GError **error);
