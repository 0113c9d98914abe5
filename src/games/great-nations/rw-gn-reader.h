/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-reader.h"

void rw_gn_read (RwReader *reader);
/* Whether lines of the entity's record could not be read, so that its values prove nothing. */
gboolean rw_gn_is_damaged (RwEntity *entity);
