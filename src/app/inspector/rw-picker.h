/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"
#include <adwaita.h>

typedef void (*RwPickedFunc) (gpointer owner, const char *text);

/* Opens a popover at @anchor that completes what is typed from what @field may hold: the entities
 * that a reference may name, its choices, or a record's members. It leaves out what the list, map
 * or record @taken (nullable) has already. A name that does not exist yet can be taken as typed.
 * @owner must outlive @anchor, and @text (nullable) is what it starts with. */
void rw_picker_open (GtkWidget *anchor, RwSession *session, const RwField *field,
                     const RwValue *taken, const char *text, RwPickedFunc picked, gpointer owner);
