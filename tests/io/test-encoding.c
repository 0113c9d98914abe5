/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rw-test.h"
#include "util/rw-error.h"
#include "util/rw-random.h"
#include "util/rw-words.h"
#include <string.h>

static const RwEncoding *
find (const char *name)
{
  return name != NULL ? rw_encoding_find (name, NULL) : NULL;
}

static void
test_any_bytes_round_trip (void)
{
  static const char *const stated[] = { NULL,   "UTF-16LE", "UTF-16BE",  "1252",
                                        "1258", "437",      "Shift-JIS", "Big5",
                                        "GBK",  "GB18030",  "EUC-KR" };
  static const guint8 awkward[] = { 0,    0x0d, 0x41, 0x5c, 0x81, 0x8f, 0xbd, 0xbf, 0xc3, 0xd8,
                                    0xdb, 0xdc, 0xdf, 0xec, 0xef, 0xbb, 0xf4, 0xfe, 0xff };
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
      const RwEncoding *chosen =
          rw_encoding_choose (bytes, find (stated[round * G_N_ELEMENTS (stated) / 20000]));
      const RwEncoding *encoding = chosen != NULL ? chosen : RW_ENCODING_UTF8;
      g_autoptr (GString) text = rw_encoding_decode (encoding, bytes);
      g_autoptr (GBytes) again =
          rw_encoding_encode_like (encoding, text->str, text->len, bytes, NULL);

      g_assert_true (g_utf8_validate_len (text->str, text->len, NULL));
      g_assert_true (g_bytes_equal (bytes, again));
    }
}

static void
test_reading (void)
{
  static const struct
  {
    const char *bytes;
    gsize size;
    const char *stated;
    /* NULL where the file is refused. */
    const char *text;
  } cases[] = {
    { "V\xc3\xa4", 3, NULL, "Vä" },
    { "V\xc3\xa4", 3, "1251", "Vä" },
    { "\xef\xbb\xbfV\xc3\xa4", 6, "1251", "Vä" },
    { "\xfe\xff\0V\0\xe4", 6, NULL, "Vä" },
    { "\xff\xfe\0\0V\0\0\0\xe4\0\0\0", 12, NULL, "Vä" },
    { "\0\0\xfe\xff\0\0\0V\0\0\0\xe4", 12, NULL, "Vä" },
    { "V\xe4", 2, NULL, NULL },
    { "V\xe4", 2, "UTF-8", NULL },
    { "V\xe4", 2, "latin 1", "Vä" },
    { "V\xe4", 2, "windows_1251", "Vд" },
    { "V\x84", 2, "437", "Vä" },
    { "V\0\xe4\0", 4, NULL, NULL },
    { "V\0\xe4\0", 4, "utf16", "Vä" },
    { "\0\0\0V\0\0\0\xe4", 8, "UTF-32BE", "Vä" },
    { "\x95\\\\n~", 5, "shift_jis", "表\\n~" },
    { "\xa4s\xa4\x66", 4, "big5", "山口" },
    { "\xf2\xd5\xd3\xd8", 4, "koi8-r", "Русь" },
    { "\x1b$B;3\x1b(B", 8, "ISO-2022-JP", "山" },
    { "\xa4s\xa4", 3, "big5", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new_static (cases[i].bytes, cases[i].size);
      g_autoptr (GError) error = NULL;
      g_autofree char *text = rw_encoding_read (bytes, find (cases[i].stated), &error);

      g_assert_cmpstr (text, ==, cases[i].text);
      g_assert_true (text != NULL || g_error_matches (error, RW_ERROR, RW_ERROR_UNDECODED));
    }
}

static void
test_names (void)
{
  static const char *const refused[] = { "",           "-",   "auto", "binary", "CP1251//IGNORE",
                                         "//TRANSLIT", "\xff" };

  g_assert_true (find ("Windows-1251") == find ("cp1251"));
  g_assert_true (find ("iso-8859-1") == RW_ENCODING_LATIN1);
  g_assert_true (find ("utf8") == RW_ENCODING_UTF8);
  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_null (find (refused[i]));
}

static void
test_unchanged_lines_keep_their_codes (void)
{
  /* Shift-JIS has “≒” at both 81 E0 and 87 90. */
  g_autoptr (GBytes) original = g_bytes_new_static ("\x87\x90\r\n1\r\n", 7);
  const char *text = "≒\r\n2≒\r\n";
  g_autoptr (GBytes) bytes =
      rw_encoding_encode_like (find ("SJIS"), text, strlen (text), original, NULL);

  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                   "\x87\x90\r\n2\x81\xe0\r\n", 9);
}

static void
test_look_alike_is_refused (void)
{
  g_assert_cmpstr (rw_encoding_find_lacking (find ("Shift-JIS"), "山 ¥5", -1), ==, "¥5");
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
  rw_nearest_consider (&nearest, "Temple");
  g_assert_null (nearest.best);
  rw_nearest_consider (&nearest, "Markets");
  rw_nearest_consider (&nearest, "market");
  g_assert_cmpstr (nearest.best, ==, "market");
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/encoding/any-bytes-round-trip", test_any_bytes_round_trip);
  g_test_add_func ("/encoding/reading", test_reading);
  g_test_add_func ("/encoding/names", test_names);
  g_test_add_func ("/encoding/unchanged-lines-keep-their-codes",
                   test_unchanged_lines_keep_their_codes);
  g_test_add_func ("/encoding/look-alike-is-refused", test_look_alike_is_refused);
  g_test_add_func ("/encoding/lacking-character-is-named", test_lacking_character_is_named);
  g_test_add_func ("/words/nearest-name", test_nearest_name);
  return g_test_run ();
}
