/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/rw-error.h"
#include "base/rw-random.h"
#include "rw-test.h"
#include "text/rw-words.h"
#include <string.h>

static void
test_any_bytes_round_trip (void)
{
  static const guint8 awkward[] = { 0,    0x0d, 0x41, 0x81, 0x8f, 0xbd, 0xbf, 0xc3, 0xd8,
                                    0xdb, 0xdc, 0xdf, 0xef, 0xbb, 0xf4, 0xfe, 0xff };
  static const guint8 marks[2][4] = { { 0xff, 0xfe, 0, 0 }, { 0, 0, 0xfe, 0xff } };
  RwRandom random = { 1 };

  for (guint round = 0; round < 20000; round++)
    {
      guint8 data[12];
      gsize size = rw_random_below (&random, sizeof data);

      for (gsize i = 0; i < size; i++)
        data[i] = awkward[rw_random_below (&random, sizeof awkward)];

      /* Chance alone would seldom start a file with the mark of UTF-32. */
      if (round % 4 == 0 && size >= 4)
        memcpy (data, marks[round / 4 % 2], sizeof marks[0]);

      g_autoptr (GBytes) bytes = g_bytes_new (data, size);
      RwEncoding encoding = rw_encoding_detect (bytes);
      g_autoptr (GString) text = rw_encoding_decode (encoding, bytes);
      g_autoptr (GBytes) again = rw_encoding_encode (encoding, text->str, text->len, NULL);

      g_assert_true (g_utf8_validate_len (text->str, text->len, NULL));
      g_assert_true (g_bytes_equal (bytes, again));
    }
}

static void
test_detection (void)
{
  static const struct
  {
    const char *bytes;
    gsize size;
    RwEncoding encoding;
  } cases[] = {
    { "V\xc3\xa4", 3, RW_ENCODING_UTF8 },
    { "\xef\xbb\xbfV\xc3\xa4", 6, RW_ENCODING_UTF8_BOM },
    { "V\xe4", 2, RW_ENCODING_CP1252 },
    { "V\x84", 2, RW_ENCODING_CP437 },
    { "V\0\xe4\0", 4, RW_ENCODING_UTF16LE },
    { "\xfe\xff\0V\0\xe4", 6, RW_ENCODING_UTF16BE_BOM },
    { "V\0\0\0\xe4\0\0\0", 8, RW_ENCODING_UTF32LE },
    { "\0\0\0V\0\0\0\xe4", 8, RW_ENCODING_UTF32BE },
    { "\xff\xfe\0\0V\0\0\0\xe4\0\0\0", 12, RW_ENCODING_UTF32LE_BOM },
    { "\0\0\xfe\xff\0\0\0V\0\0\0\xe4", 12, RW_ENCODING_UTF32BE_BOM },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new_static (cases[i].bytes, cases[i].size);
      g_autoptr (GString) text = rw_encoding_decode (cases[i].encoding, bytes);

      g_assert_cmpint (rw_encoding_detect (bytes), ==, cases[i].encoding);
      g_assert_cmpstr (text->str, ==, "Vä");
    }
}

static void
test_lacking_character_is_named (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (rw_encoding_encode (RW_ENCODING_CP437, "Łódź", strlen ("Łódź"), &error));
  g_assert_error (error, RW_ERROR, RW_ERROR_UNENCODABLE);
  g_assert_nonnull (strstr (error->message, "Ł"));
}

static void
test_nearest_name (void)
{
  RwNearest nearest;

  rw_nearest_init (&nearest, "Markte");
  rw_nearest_offer (&nearest, "Temple");
  g_assert_null (nearest.best);
  rw_nearest_offer (&nearest, "Markets");
  rw_nearest_offer (&nearest, "market");
  g_assert_cmpstr (nearest.best, ==, "market");
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/encoding/any-bytes-round-trip", test_any_bytes_round_trip);
  g_test_add_func ("/encoding/detection", test_detection);
  g_test_add_func ("/encoding/lacking-character-is-named", test_lacking_character_is_named);
  g_test_add_func ("/words/nearest-name", test_nearest_name);
  return g_test_run ();
}
