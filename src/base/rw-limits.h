/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Input above one of these is refused at once, with RW_ERROR_LIMIT and the limit in the message. */
#define RW_MAX_TEXT_BYTES ((gsize) 64 << 20)
/* One picture, sound, map or packed file. */
#define RW_MAX_FILE_BYTES ((gsize) 128 << 20)
#define RW_MAX_ARCHIVE_ENTRIES 250000
/* An archive, and all that it holds. */
#define RW_MAX_UNPACKED_BYTES ((gsize) 1 << 30)
#define RW_MAX_ENTITIES 1000000
#define RW_MAX_NESTING 64
#define RW_MAX_SIDE 16384
