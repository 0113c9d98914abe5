/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-edit.h"

/* Entities on the clipboard: the JSON of `dump`, with only the entities that were copied.
 * "companions" has their pictures and the like, in Base64, by "KIND/NAME". */

/* (transfer full): @entities must belong to @mod or its bases. */
char *rw_clip_write (RwMod *mod, GPtrArray *entities);
/* (transfer container) (element-type RwEntity): adds the entities of @text. One whose name is taken
 * gets another. */
GPtrArray *rw_edit_paste (RwEdit *self, const char *text, GError **error);
/* (transfer full) (element-type utf8): a line for each reference of @entities that names nothing.
 */
GPtrArray *rw_clip_describe_dangling (GPtrArray *entities);
