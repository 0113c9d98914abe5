/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/**
 * RwEncoding:
 * @name: as users know it, such as “Windows-1252”
 * @charset: as iconv knows it; NULL for %RW_ENCODING_BINARY
 * @width: the bytes in a code unit
 * @mark: the @mark_size bytes of the byte-order mark that starts a file, if any
 *
 * How a file's bytes map to the UTF-8 that the program works in. Encodings are never freed, and are
 * compared with `==`.
 *
 * Decoding never fails. A NUL, or a byte that is no text in the encoding, becomes the private-use
 * character %RW_RAW_BYTE_BASE + byte, and encoding turns such a *raw byte* back.
 */
typedef struct
{
  const char *name;
  const char *charset;
  guint width;
  const char *mark;
  gsize mark_size;
} RwEncoding;

#define RW_RAW_BYTE_BASE 0x10ff00

extern const RwEncoding rw_encodings[];

#define RW_ENCODING_BINARY (&rw_encodings[0])
#define RW_ENCODING_UTF8 (&rw_encodings[1])
#define RW_ENCODING_UTF8_BOM (&rw_encodings[2])
#define RW_ENCODING_UTF16LE (&rw_encodings[3])
#define RW_ENCODING_UTF16LE_BOM (&rw_encodings[4])
#define RW_ENCODING_UTF16BE (&rw_encodings[5])
#define RW_ENCODING_UTF16BE_BOM (&rw_encodings[6])
#define RW_ENCODING_CP1250 (&rw_encodings[7])
#define RW_ENCODING_CP1252 (&rw_encodings[8])
#define RW_ENCODING_CP437 (&rw_encodings[9])
#define RW_ENCODING_LATIN1 (&rw_encodings[10])

/* Any character set that iconv knows, also as people spell it: "latin-1", "Windows 1251", "866". */
const RwEncoding *rw_encoding_find (const char *name, GError **error);
/* (nullable): what a byte-order mark says, or UTF-8 if @bytes are valid as that, or else @stated
 * (nullable). Nothing is guessed. */
const RwEncoding *rw_encoding_choose (GBytes *bytes, const RwEncoding *stated);
gboolean rw_encoding_is_unicode (const RwEncoding *self);

/* (transfer full): the text, without a byte-order mark. For NULL, @bytes are read by their mark or
 * else as UTF-8. */
GString *rw_encoding_decode (const RwEncoding *self, GBytes *bytes);
/* (transfer full): the text of a file that is only read, in the set that rw_encoding_choose()
 * gives. Fails with RW_ERROR_UNDECODED and the line of the first byte that is no text. */
char *rw_encoding_read (GBytes *bytes, const RwEncoding *stated, GError **error);
/* (transfer full): fails with RW_ERROR_UNENCODABLE, naming the character. */
GBytes *rw_encoding_encode (const RwEncoding *self, const char *text, gsize length, GError **error);
/* (transfer full): the same for a new version of the file @original (nullable). Some sets have two
 * codes for one character, and each unchanged line keeps those that it had. */
GBytes *rw_encoding_encode_like (const RwEncoding *self, const char *text, gsize length,
                                 GBytes *original, GError **error);
/* (nullable): the first character of @text that the encoding lacks. */
const char *rw_encoding_find_lacking (const RwEncoding *self, const char *text, gssize length);

/* (nullable): the first raw byte in @text. */
const char *rw_find_raw_byte (const char *text);
/* (transfer full): why the first raw byte of @text was not read. @encoding is NULL if none was
 * stated. */
char *rw_describe_raw_byte (const char *text, const RwEncoding *encoding);
