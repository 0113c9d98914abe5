/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/ctp2/art/rw-ctp2-library.h"
#include "games/ctp2/rw-ctp2.h"
#include "model/rw-check.h"

void rw_ctp2_check_entity (RwCheck *check, RwEntity *entity);
void rw_ctp2_check_mod (RwCheck *check);
/* The part of that which reads the pictures. */
void rw_ctp2_check_pictures (RwCheck *check, RwCtp2Library *library);

/* (transfer full): the sides in @sides, as in “south-west, north-east”. */
char *rw_ctp2_describe_sides (guint sides);
