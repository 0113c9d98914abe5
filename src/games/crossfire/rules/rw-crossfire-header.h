/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-game.h"

/* Each map file is an entity of the kind "tile", whose fields are the lines of its header. */

void rw_crossfire_read_header (RwReader *reader);
gboolean rw_crossfire_write_setting (RwEdit *edit, RwEntity *entity, const RwField *field,
                                     const RwValue *value, GError **error);
