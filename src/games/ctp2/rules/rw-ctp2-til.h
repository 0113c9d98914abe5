/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/ctp2/rules/rw-ctp2-set.h"

/* The game's packed tile sets, gtset565.til and gtset555.til. */

typedef enum
{
  RW_CTP2_565,
  RW_CTP2_555,
} RwCtp2Format;

/* (transfer full): reads a file whose pixels are in @format. The error names the byte at fault. */
RwCtp2Set *rw_ctp2_til_read (GBytes *bytes, RwCtp2Format format, GError **error);
/* (transfer full): every border and tile of @set must have its pixels. */
GBytes *rw_ctp2_til_write (const RwCtp2Set *set, RwCtp2Format format);

/* Nothing in a file names its format. This goes by the file's @name, or else by its colours. */
RwCtp2Format rw_ctp2_til_guess_format (const char *name, GBytes *bytes);
