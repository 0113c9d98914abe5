/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rw-image.h"

/* (transfer full) (nullable): the picture in the PNG or JPEG file @bytes. The process keeps what it
 * has decoded by its contents, so that no edit, snapshot or window decodes it again. Any thread may
 * call this, and nobody may change the result. */
RwImage *rw_unciv_decode (GBytes *bytes);
