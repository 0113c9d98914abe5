/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/maps/rw-unciv-map-packing.h"

#include "games/unciv/rules/rw-unciv-dialect.h"
#include "io/rw-encoding.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include <glib/gi18n.h>

/* The first three bytes of every gzip stream, in base64. */
#define PACKED_START "H4sI"
#define GZIP_HEADER_SIZE 10
#define GZIP_HAS_NAME 0x08
#define WHITE_SPACE " \t\r\n"

gboolean
rw_unciv_map_is_packed (const GString *text)
{
  return g_str_has_prefix (text->str + strspn (text->str, WHITE_SPACE), PACKED_START);
}

static gboolean
check_length (gsize length, GError **error)
{
  return length <= RW_MAX_TEXT_BYTES
         || rw_fail (error, RW_ERROR_LIMIT, _ ("The map’s text is above the limit of %d MiB"),
                     (int) (RW_MAX_TEXT_BYTES >> 20));
}

static GString *
convert (GConverter *converter, const guchar *data, gsize size, GError **error)
{
  g_autoptr (GString) result = g_string_new (NULL);
  GConverterResult status;

  do
    {
      char buffer[16384];
      gsize n_read, n_written;

      status = g_converter_convert (converter, data, size, buffer, sizeof buffer,
                                    G_CONVERTER_INPUT_AT_END, &n_read, &n_written, error);
      if (status == G_CONVERTER_ERROR || !check_length (result->len + n_written, error))
        return NULL;
      g_string_append_len (result, buffer, (gssize) n_written);
      data += n_read;
      size -= n_read;
    }
  while (status != G_CONVERTER_FINISHED);
  return g_steal_pointer (&result);
}

static void
remove_line_breaks (GString *text)
{
  gsize n_kept = 0;

  for (gsize i = 0; i < text->len; i++)
    if (text->str[i] != '\n' && text->str[i] != '\r')
      text->str[n_kept++] = text->str[i];
  g_string_truncate (text, n_kept);
}

static GString *
inflate_base64 (char *text, GError **error)
{
  g_autoptr (GZlibDecompressor) decompressor =
      g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);
  g_autoptr (GError) failure = NULL;
  gsize size;

  for (const char *at = text; *at != '\0'; at++)
    if (!g_ascii_isalnum (*at) && strchr ("+/=" WHITE_SPACE, *at) == NULL)
      {
        g_set_error (error, RW_ERROR, RW_ERROR_INVALID,
                     _ ("The map is damaged: character %d is no base64"), (int) (at - text) + 1);
        return NULL;
      }

  const guchar *compressed = g_base64_decode_inplace (text, &size);
  GString *json = convert (G_CONVERTER (decompressor), compressed, size, &failure);

  if (json != NULL)
    remove_line_breaks (json);
  else if (failure->domain == RW_ERROR)
    g_propagate_error (error, g_steal_pointer (&failure));
  else
    g_set_error_literal (
        error, RW_ERROR, RW_ERROR_INVALID,
        _ ("The map is damaged or cut short: its compressed data does not unpack"));
  return json;
}

gboolean
rw_unciv_map_check_size (const GString *json, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (json->str, json->len);

  return check_length (json->len, error)
         && rw_check_value_count (bytes, RW_UNCIV_SEPARATORS, error);
}

GString *
rw_unciv_map_unpack (GBytes *bytes, RwUncivPacking *packing, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  if (size >= 2 && memcmp (data, "\x1f\x8b", 2) == 0)
    {
      g_set_error_literal (error, RW_ERROR, RW_ERROR_INVALID,
                           _ ("The file is compressed with gzip, but the game reads a map only if "
                              "that is then encoded as base64"));
      return NULL;
    }

  g_autoptr (GString) text = rw_encoding_decode (NULL, bytes);

  *packing = RW_UNCIV_PACKING_NONE;
  if (!rw_unciv_map_is_packed (text))
    return g_steal_pointer (&text);

  char *base64 = g_strstrip (text->str);

  *packing =
      strpbrk (base64, WHITE_SPACE) != NULL ? RW_UNCIV_PACKING_BROKEN_LINE : RW_UNCIV_PACKING_USUAL;

  g_autoptr (GString) json = inflate_base64 (base64, error);

  if (json == NULL || g_utf8_validate_len (json->str, json->len, NULL))
    return g_steal_pointer (&json);
  g_set_error_literal (error, RW_ERROR, RW_ERROR_INVALID,
                       _ ("The map’s compressed data is no UTF-8 text"));
  return NULL;
}

GBytes *
rw_unciv_map_pack (const GString *json, GError **error)
{
  g_autoptr (GZlibCompressor) compressor =
      g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
  g_autoptr (GString) compressed =
      convert (G_CONVERTER (compressor), (const guchar *) json->str, json->len, error);

  if (compressed == NULL)
    return NULL;

  char *text = g_base64_encode ((const guchar *) compressed->str, compressed->len);

  return g_bytes_new_take (text, strlen (text));
}

/* The length of the gzip header at @data, which may hold a file name, or 0 if it holds more. */
static gsize
measure_header (const guchar *data, gsize size)
{
  const guchar *end = size > GZIP_HEADER_SIZE && data[3] == GZIP_HAS_NAME
                          ? memchr (data + GZIP_HEADER_SIZE, 0, size - GZIP_HEADER_SIZE)
                          : NULL;

  if (end != NULL)
    return (gsize) (end + 1 - data);
  return size > GZIP_HEADER_SIZE && data[3] == 0 ? GZIP_HEADER_SIZE : 0;
}

GBytes *
rw_unciv_map_pack_like (const GString *json, GBytes *original, GError **error)
{
  g_autofree char *old = g_strndup (g_bytes_get_data (original, NULL), g_bytes_get_size (original));
  gsize size = 0;
  g_autofree guchar *data = g_base64_decode (old, &size);
  gsize n_header = measure_header (data, size);

  if (n_header == 0)
    return rw_unciv_map_pack (json, error);

  /* The header says whether the best or the fastest compression was used. */
  int level = data[8] == 2 ? 9 : data[8] == 4 ? 1 : -1;
  g_autoptr (GZlibCompressor) compressor =
      g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, level);
  g_autoptr (GString) compressed =
      convert (G_CONVERTER (compressor), (const guchar *) json->str, json->len, error);

  if (compressed == NULL)
    return NULL;
  g_string_prepend_len (g_string_erase (compressed, 0, GZIP_HEADER_SIZE), (const char *) data,
                        (gssize) n_header);

  g_autofree char *base64 = g_base64_encode ((const guchar *) compressed->str, compressed->len);
  gsize end = strlen (old);

  while (end > 0 && g_ascii_isspace (old[end - 1]))
    end--;

  char *text = g_strconcat (base64, old + end, NULL);

  return g_bytes_new_take (text, strlen (text));
}
