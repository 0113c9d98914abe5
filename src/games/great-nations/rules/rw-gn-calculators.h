/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-calculation.h"

extern const RwCalculator rw_gn_calculators[];
