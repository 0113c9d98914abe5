/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-mod.h"
#include <json-glib/json-glib.h>

/* (transfer full): @entities, or all of the mod's own for NULL, by kind and without positions, so
 * that equal data gives equal JSON. */
JsonNode *rw_dump (RwMod *mod, GPtrArray *entities);
