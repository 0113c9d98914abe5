/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/**
 * RwEncoding:
 *
 * How a file's bytes map to the UTF-8 that the program works in. Decoding never fails and encoding
 * gives the same bytes back: a NUL, or a byte that is no text in its encoding, travels as the
 * private-use character RW_RAW_BYTE_BASE + byte.
 */
typedef enum
{
  RW_ENCODING_BINARY,
  RW_ENCODING_UTF8,
  RW_ENCODING_UTF8_BOM,
  RW_ENCODING_UTF16LE,
  RW_ENCODING_UTF16LE_BOM,
  RW_ENCODING_UTF16BE,
  RW_ENCODING_UTF16BE_BOM,
  RW_ENCODING_CP1252,
  RW_ENCODING_CP437,
  RW_ENCODING_LATIN1,
  RW_ENCODING_CP1250,
  RW_ENCODING_UTF32LE,
  RW_ENCODING_UTF32LE_BOM,
  RW_ENCODING_UTF32BE,
  RW_ENCODING_UTF32BE_BOM,
} RwEncoding;

#define RW_RAW_BYTE_BASE 0x10ff00

/* UTF-8, UTF-16 or UTF-32, with or without a byte-order mark; otherwise Windows-1252 or code page
 * 437, whichever yields more accented letters. */
RwEncoding rw_encoding_detect (GBytes *bytes);
/* The name to show, such as “Windows-1252”. */
const char *rw_encoding_get_name (RwEncoding encoding);
/* Reads a name as people spell it: "cp437", "Windows-1252", "utf8", "latin-1". */
gboolean rw_encoding_parse (const char *name, RwEncoding *encoding);
gboolean rw_encoding_is_unicode (RwEncoding encoding);

/* (transfer full): the text, without a byte-order mark. */
GString *rw_encoding_decode (RwEncoding encoding, GBytes *bytes);
/* (transfer full): fails with RW_ERROR_UNENCODABLE, naming the character. */
GBytes *rw_encoding_encode (RwEncoding encoding, const char *text, gsize length, GError **error);
/* (nullable): the first character of @text that @encoding lacks. */
const char *rw_encoding_find_lacking (RwEncoding encoding, const char *text, gssize length);
