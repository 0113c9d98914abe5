/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Input above one of these is refused at once, with RW_ERROR_LIMIT and the limit in the message.
 * docs/architecture.md sets them beside the largest real files. */

#define RW_MAX_TEXT_BYTES ((gsize) 32 << 20)
/* One picture, sound, map or packed file. */
#define RW_MAX_FILE_BYTES ((gsize) 128 << 20)
/* An archive, and all that it holds; also a file that is only copied. */
#define RW_MAX_UNPACKED_BYTES ((gsize) 1 << 30)
#define RW_MAX_ARCHIVE_ENTRIES 250000
#define RW_MAX_ENTITIES 250000
/* In all the rule files of a mod, or in any other text that is parsed. */
#define RW_MAX_VALUES 2500000
#define RW_MAX_NESTING 64
#define RW_MAX_SIDE 16384
/* Of a picture that is read. */
#define RW_MAX_PIXELS 25000000
/* Of a map that is read from files much smaller than itself. */
#define RW_MAX_CELLS (4096 * 4096)

/* Of one severity, from reading and again from checking. Further ones are left out. */
#define RW_MAX_FINDINGS 100000

/* A parsed value takes a hundred times the memory of its shortest text, so values are counted
 * before parsing. This counts the @separators in @text, but those that are white space only after a
 * word. Blank lines cost memory too, so it gives the number of lines if that is greater. The text
 * may be in any character set that keeps the bytes of ASCII, UTF-16 too. */
gsize rw_count_values (GBytes *text, const char *separators);
/* Fails for more than RW_MAX_VALUES of them. */
gboolean rw_check_value_count (GBytes *text, const char *separators, GError **error);
/* Fails for more than RW_MAX_CELLS. */
gboolean rw_check_map_area (int width, int height, GError **error);
