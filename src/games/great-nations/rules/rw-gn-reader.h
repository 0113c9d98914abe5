/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-reader.h"

void rw_gn_read (RwReader *reader);
