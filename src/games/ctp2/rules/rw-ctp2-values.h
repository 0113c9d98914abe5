/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/ctp2/rw-ctp2.h"

/* Between the records of a tile set and the values of a script's entities. Pictures stay out. */

void rw_ctp2_record_from_value (RwCtp2Record *self, RwCtp2Section section, const RwValue *entry);
/* (transfer full) */
RwValue *rw_ctp2_record_to_value (const RwCtp2Record *self, RwCtp2Section section);

RwCtp2Step rw_ctp2_step_get (const RwValue *step);
/* (transfer full) */
RwValue *rw_ctp2_step_new (const RwField *field, RwCtp2Step step);
/* (transfer full): a colour's value from 0xRRGGBB. */
RwValue *rw_ctp2_colour_new (const RwField *field, guint32 rgb);
