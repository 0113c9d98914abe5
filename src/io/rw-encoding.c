/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/rw-encoding.h"
#include "base/rw-error.h"
#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  const char *name;
  /* Other spellings, in lower case and without punctuation, between spaces. */
  const char *aliases;
  /* The bytes in a code unit. */
  guint8 width;
  gboolean big_endian;
  gboolean has_mark;
  /* Set for the encodings with one byte to a character. */
  const char *charset;
} EncodingInfo;

#define BYTE_ORDER_MARK 0xfeff

static const EncodingInfo encodings[] = {
  [RW_ENCODING_BINARY] = { "binary", "", 1 },
  [RW_ENCODING_UTF8] = { "UTF-8", " utf8 ", 1 },
  [RW_ENCODING_UTF8_BOM] = { "UTF-8 (BOM)", " utf8bom ", 1, .has_mark = TRUE },
  [RW_ENCODING_UTF16LE] = { "UTF-16LE", " utf16le ", 2 },
  [RW_ENCODING_UTF16LE_BOM] = { "UTF-16LE (BOM)", " utf16 utf16lebom ", 2, .has_mark = TRUE },
  [RW_ENCODING_UTF16BE] = { "UTF-16BE", " utf16be ", 2, .big_endian = TRUE },
  [RW_ENCODING_UTF16BE_BOM] = { "UTF-16BE (BOM)", " utf16bebom ", 2, TRUE, TRUE },
  [RW_ENCODING_CP1252] = { "Windows-1252", " windows1252 cp1252 1252 ", 1, .charset = "CP1252" },
  [RW_ENCODING_CP437] = { N_ ("code page 437"), " codepage437 cp437 ibm437 437 ", 1,
                          .charset = "CP437" },
  [RW_ENCODING_LATIN1] = { "Latin-1", " latin1 iso88591 ", 1, .charset = "ISO-8859-1" },
  [RW_ENCODING_CP1250] = { "Windows-1250", " windows1250 cp1250 1250 ", 1, .charset = "CP1250" },
  [RW_ENCODING_UTF32LE] = { "UTF-32LE", " utf32le ", 4 },
  [RW_ENCODING_UTF32LE_BOM] = { "UTF-32LE (BOM)", " utf32 utf32lebom ", 4, .has_mark = TRUE },
  [RW_ENCODING_UTF32BE] = { "UTF-32BE", " utf32be ", 4, .big_endian = TRUE },
  [RW_ENCODING_UTF32BE_BOM] = { "UTF-32BE (BOM)", " utf32bebom ", 4, TRUE, TRUE },
};

static gunichar
get_unit (RwEncoding encoding, const guint8 *data)
{
  const EncodingInfo *info = &encodings[encoding];
  gunichar unit = 0;

  for (guint i = 0; i < info->width; i++)
    unit = unit << 8 | data[info->big_endian ? i : info->width - 1 - i];
  return unit;
}

/* The characters of bytes 128 to 255. */
static const gunichar *
get_upper_half (RwEncoding encoding)
{
  static gunichar tables[G_N_ELEMENTS (encodings)][128];
  static gsize ready[G_N_ELEMENTS (encodings)];

  if (g_once_init_enter (&ready[encoding]))
    {
      for (guint i = 0; i < 128; i++)
        {
          char byte = (char) (128 + i);
          g_autofree char *text =
              g_convert (&byte, 1, "UTF-8", encodings[encoding].charset, NULL, NULL, NULL);

          tables[encoding][i] = text != NULL ? g_utf8_get_char (text) : RW_RAW_BYTE_BASE + 128 + i;
        }
      g_once_init_leave (&ready[encoding], 1);
    }
  return tables[encoding];
}

/* The length of the byte-order mark of @encoding, if @data starts with it; otherwise 0. */
static gsize
measure_mark (RwEncoding encoding, const guint8 *data, gsize size)
{
  gsize width = encodings[encoding].width;

  if (!encodings[encoding].has_mark)
    return 0;
  if (width == 1)
    return size >= 3 && memcmp (data, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
  return size >= width && get_unit (encoding, data) == BYTE_ORDER_MARK ? width : 0;
}

/* Whether @data starts with two characters below 256 in UTF-32, as a rule file does. */
static gboolean
starts_as_utf32 (RwEncoding encoding, const guint8 *data, gsize size)
{
  for (gsize at = 0; at < 8; at += 4)
    if (at + 4 > size || get_unit (encoding, data + at) == 0
        || get_unit (encoding, data + at) > 0xff)
      return FALSE;
  return TRUE;
}

/* Where @text stops being UTF-8 without NULs. Rule files are nearly all ASCII, which is passed over
 * eight bytes at a time; GLib looks at the stretches between. */
static const char *
find_end_of_utf8 (const char *text, const char *end)
{
  const guint64 ones = G_GUINT64_CONSTANT (0x0101010101010101);
  const gsize stretch = 64;

  while (text < end)
    {
      const char *start;
      guint64 block;

      for (; (gsize) (end - text) >= sizeof block; text += sizeof block)
        {
          memcpy (&block, text, sizeof block);
          if (((block | (block - ones)) & (ones << 7)) != 0)
            break;
        }

      /* A character that the stretch cuts in two starts the next one. */
      start = text;
      g_utf8_validate_len (start, MIN ((gsize) (end - start), stretch), &text);
      if (text == start)
        break;
    }
  return text;
}

static gboolean
is_utf8_but_for_nuls (const char *text, gsize size)
{
  const char *end = text + size;

  while ((text = find_end_of_utf8 (text, end)) < end)
    if (*text++ != '\0')
      return FALSE;
  return TRUE;
}

static gsize
count_letters (RwEncoding encoding, const guint8 *data, gsize size)
{
  const gunichar *table = get_upper_half (encoding);
  gsize count = 0;

  for (gsize i = 0; i < size; i++)
    {
      gunichar c = data[i] >= 128 ? table[data[i] - 128] : 0;

      count += c >= 0xc0 && c <= 0xff && g_unichar_isalpha (c);
    }
  return count;
}

RwEncoding
rw_encoding_detect (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  if (size == 0)
    return RW_ENCODING_UTF8;
  /* From the end, since the mark of UTF-32LE starts with that of UTF-16LE. */
  for (guint i = G_N_ELEMENTS (encodings); i-- > 0;)
    if (measure_mark (i, data, size) > 0)
      return i;
  if (starts_as_utf32 (RW_ENCODING_UTF32LE, data, size))
    return RW_ENCODING_UTF32LE;
  if (starts_as_utf32 (RW_ENCODING_UTF32BE, data, size))
    return RW_ENCODING_UTF32BE;

  /* Rule files are mostly ASCII, so in UTF-16 every other byte is mostly zero. */
  gsize sample = MIN (size, 4096), zeros[2] = { 0, 0 };
  for (gsize i = 0; i < sample; i++)
    zeros[i % 2] += data[i] == 0;
  if (zeros[1] > sample / 8 && zeros[1] > 4 * zeros[0])
    return RW_ENCODING_UTF16LE;
  if (zeros[0] > sample / 8 && zeros[0] > 4 * zeros[1])
    return RW_ENCODING_UTF16BE;

  if (is_utf8_but_for_nuls ((const char *) data, size))
    return RW_ENCODING_UTF8;
  if (count_letters (RW_ENCODING_CP437, data, size)
      > count_letters (RW_ENCODING_CP1252, data, size))
    return RW_ENCODING_CP437;
  return RW_ENCODING_CP1252;
}

const char *
rw_encoding_get_name (RwEncoding encoding)
{
  return _ (encodings[encoding].name);
}

gboolean
rw_encoding_parse (const char *name, RwEncoding *encoding)
{
  g_autoptr (GString) plain = g_string_new (" ");

  for (const char *p = name; *p != '\0'; p++)
    if (g_ascii_isalnum (*p))
      g_string_append_c (plain, g_ascii_tolower (*p));
  g_string_append_c (plain, ' ');

  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    if (strstr (encodings[i].aliases, plain->str) != NULL)
      {
        *encoding = i;
        return TRUE;
      }
  return FALSE;
}

gboolean
rw_encoding_is_unicode (RwEncoding encoding)
{
  return encoding != RW_ENCODING_BINARY && encodings[encoding].charset == NULL;
}

static void
append_raw (GString *text, const guint8 *data, gsize size)
{
  for (gsize i = 0; i < size; i++)
    g_string_append_unichar (text, RW_RAW_BYTE_BASE + data[i]);
}

static void
decode_utf8 (GString *text, const guint8 *data, gsize size)
{
  const char *at = (const char *) data, *end = at + size;

  while (at < end)
    {
      const char *valid_end = find_end_of_utf8 (at, end);

      /* A character that looks like one of our raw bytes has to travel as raw bytes itself. */
      for (const char *high; (high = memchr (at, 0xf4, valid_end - at)) != NULL; at = high + 4)
        {
          gboolean clashes = g_utf8_get_char (high) >= RW_RAW_BYTE_BASE;

          g_string_append_len (text, at, high - at + (clashes ? 0 : 4));
          append_raw (text, (const guint8 *) high, clashes ? 4 : 0);
        }
      g_string_append_len (text, at, valid_end - at);
      if (valid_end == end)
        break;
      append_raw (text, (const guint8 *) valid_end, 1);
      at = valid_end + 1;
    }
}

static void
decode_wide (GString *text, const guint8 *data, gsize size, RwEncoding encoding)
{
  gsize unit = encodings[encoding].width, at = 0;

  while (at + unit <= size)
    {
      gunichar c = get_unit (encoding, data + at);
      gunichar next = unit == 2 && at + 4 <= size ? get_unit (encoding, data + at + 2) : 0;
      gsize width = unit;

      if ((c & 0xfc00) == 0xd800 && (next & 0xfc00) == 0xdc00)
        {
          c = 0x10000 + ((c & 0x3ff) << 10) + (next & 0x3ff);
          width = 4;
        }
      if (c == 0 || (c >= 0xd800 && c <= 0xdfff) || c >= RW_RAW_BYTE_BASE)
        append_raw (text, data + at, width);
      else
        g_string_append_unichar (text, c);
      at += width;
    }
  append_raw (text, data + at, size - at);
}

static void
decode_single (GString *text, const guint8 *data, gsize size, const gunichar *table)
{
  for (gsize i = 0; i < size; i++)
    {
      if (data[i] == 0)
        append_raw (text, data + i, 1);
      else if (data[i] < 128)
        g_string_append_c (text, data[i]);
      else
        g_string_append_unichar (text, table[data[i] - 128]);
    }
}

GString *
rw_encoding_decode (RwEncoding encoding, GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  GString *text = g_string_sized_new (size);

  if (size == 0)
    return text;

  gsize mark = measure_mark (encoding, data, size);

  data += mark;
  size -= mark;

  if (encoding == RW_ENCODING_BINARY)
    g_string_append_len (text, (const char *) data, size);
  else if (encodings[encoding].width > 1)
    decode_wide (text, data, size, encoding);
  else if (encodings[encoding].charset != NULL)
    decode_single (text, data, size, get_upper_half (encoding));
  else
    decode_utf8 (text, data, size);
  return text;
}

/* The byte for @c, or -1. */
static int
find_byte (RwEncoding encoding, gunichar c)
{
  if (c < 128 || c >= RW_RAW_BYTE_BASE)
    return c & 0xff;

  const gunichar *table = get_upper_half (encoding);
  for (int i = 0; i < 128; i++)
    if (table[i] == c)
      return 128 + i;
  return -1;
}

const char *
rw_encoding_find_lacking (RwEncoding encoding, const char *text, gssize length)
{
  if (encodings[encoding].charset == NULL)
    return NULL;

  const char *end = text + (length < 0 ? strlen (text) : (gsize) length);
  for (const char *p = text; p < end; p = g_utf8_next_char (p))
    if ((guint8) *p >= 128 && find_byte (encoding, g_utf8_get_char (p)) < 0)
      return p;
  return NULL;
}

static void
append_unit (GString *out, RwEncoding encoding, gunichar unit)
{
  const EncodingInfo *info = &encodings[encoding];

  for (guint i = 0; i < info->width; i++)
    g_string_append_c (out, (unit >> 8 * (info->big_endian ? info->width - 1 - i : i)) & 0xff);
}

static void
append_character (GString *out, RwEncoding encoding, gunichar c)
{
  if (c >= RW_RAW_BYTE_BASE || encodings[encoding].charset != NULL)
    g_string_append_c (out, find_byte (encoding, c));
  else if (encodings[encoding].width == 1)
    g_string_append_unichar (out, c);
  else if (encodings[encoding].width == 4 || c < 0x10000)
    append_unit (out, encoding, c);
  else
    {
      append_unit (out, encoding, 0xd800 + ((c - 0x10000) >> 10));
      append_unit (out, encoding, 0xdc00 + (c & 0x3ff));
    }
}

GBytes *
rw_encoding_encode (RwEncoding encoding, const char *text, gsize length, GError **error)
{
  const char *lacking = rw_encoding_find_lacking (encoding, text, length);

  if (lacking != NULL)
    {
      g_autofree char *character = g_utf8_substring (lacking, 0, 1);

      g_set_error (error, RW_ERROR, RW_ERROR_UNENCODABLE, _ ("%s has no “%s”."),
                   rw_encoding_get_name (encoding), character);
      return NULL;
    }

  GString *out = g_string_sized_new (length + 4);
  gboolean is_utf8 = encoding == RW_ENCODING_UTF8 || encoding == RW_ENCODING_UTF8_BOM;

  if (encodings[encoding].has_mark)
    append_character (out, encoding, BYTE_ORDER_MARK);
  if (encoding == RW_ENCODING_BINARY || (is_utf8 && memchr (text, 0xf4, length) == NULL))
    g_string_append_len (out, text, length);
  else
    for (const char *p = text; p < text + length; p = g_utf8_next_char (p))
      append_character (out, encoding, g_utf8_get_char (p));
  return g_string_free_to_bytes (out);
}
