/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/rw-encoding.h"
#include "util/rw-error.h"
#include <errno.h>
#include <glib/gi18n.h>
#include <string.h>

/* The length of a raw byte in UTF-8, and the byte that it starts with there. */
#define RAW_SIZE 4
#define RAW_LEAD '\xf4'

/* The order of the first entries is that of the macros in the header. */
const RwEncoding rw_encodings[] = {
  { "binary", NULL, 1 },
  { "UTF-8", "UTF-8", 1 },
  { "UTF-8 (BOM)", "UTF-8", 1, "\xef\xbb\xbf", 3 },
  { "UTF-16LE", "UTF-16LE", 2 },
  { "UTF-16LE (BOM)", "UTF-16LE", 2, "\xff\xfe", 2 },
  { "UTF-16BE", "UTF-16BE", 2 },
  { "UTF-16BE (BOM)", "UTF-16BE", 2, "\xfe\xff", 2 },
  { "Windows-1250", "CP1250", 1 },
  { "Windows-1252", "CP1252", 1 },
  { "CP437", "CP437", 1 },
  { "Latin-1", "ISO-8859-1", 1 },
  { "UTF-32LE (BOM)", "UTF-32LE", 4, "\xff\xfe\0\0", 4 },
  { "UTF-32BE (BOM)", "UTF-32BE", 4, "\0\0\xfe\xff", 4 },
  /* The strict form has a yen sign in place of the backslash, which would undo JSON's escapes. */
  { "Shift-JIS", "CP932", 1 },
};

/* Names */

/* (transfer full): @name without punctuation and in capitals, with a code page as "CP1251". */
static char *
simplify_name (const char *name)
{
  GString *simple = g_string_new (NULL);

  for (const char *p = name; *p != '\0'; p++)
    if (strchr ("-_ ", *p) == NULL)
      g_string_append_c (simple, g_ascii_toupper (*p));

  g_string_replace (simple, "WINDOWS", "CP", 1);
  g_string_replace (simple, "SJIS", "SHIFTJIS", 1);
  if (g_ascii_isdigit (simple->str[0]))
    g_string_prepend (simple, "CP");
  /* Without a byte order, iconv would write a mark that the file did not have. */
  if (g_str_equal (simple->str, "UTF16") || g_str_equal (simple->str, "UTF32"))
    g_string_append (simple, "LE");
  return g_string_free (simple, FALSE);
}

/* The bytes in a code unit of @charset, or 0 if iconv does not know it. */
static guint
measure_width (const char *charset)
{
  gsize one = 0, two = 0;
  g_autofree char *first = g_convert ("0", 1, charset, "UTF-8", NULL, &one, NULL);
  g_autofree char *second = g_convert ("00", 2, charset, "UTF-8", NULL, &two, NULL);

  return first != NULL && second != NULL ? two - one : 0;
}

static const RwEncoding *
find_built_in (const char *simple)
{
  for (const RwEncoding *known = RW_ENCODING_UTF8;
       known < rw_encodings + G_N_ELEMENTS (rw_encodings); known++)
    {
      g_autofree char *name = simplify_name (known->name);
      g_autofree char *charset = simplify_name (known->charset);

      if (known->mark == NULL && (g_str_equal (simple, name) || g_str_equal (simple, charset)))
        return known;
    }
  return NULL;
}

static const RwEncoding *
find_in_iconv (const char *name, const char *simple)
{
  static GMutex mutex;
  static GHashTable *found;
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&mutex);
  const char *charset = measure_width (name) > 0 ? name : simple;
  RwEncoding encoding = { .width = measure_width (charset) };

  if (encoding.width == 0)
    return NULL;
  if (found == NULL)
    found = g_hash_table_new (g_str_hash, g_str_equal);
  if (!g_hash_table_contains (found, simple))
    {
      encoding.name = g_intern_string (name);
      encoding.charset = g_intern_string (charset);
      g_hash_table_insert (found, g_strdup (simple), g_memdup2 (&encoding, sizeof encoding));
    }
  return g_hash_table_lookup (found, simple);
}

const RwEncoding *
rw_encoding_find (const char *name, GError **error)
{
  g_autofree char *simple = simplify_name (name);
  const RwEncoding *encoding = find_built_in (simple);

  /* To iconv, no name means the locale's set, and “//IGNORE” allows it to lose text. */
  if (encoding == NULL && g_regex_match_simple ("^[A-Z][A-Z0-9.:]+\\z", simple, G_REGEX_RAW, 0))
    encoding = find_in_iconv (name, simple);
  if (encoding == NULL)
    {
      g_autofree char *shown = g_utf8_make_valid (name, -1);

      g_set_error (error, RW_ERROR, RW_ERROR_USAGE,
                   _ ("There is no character set “%s”. Common ones are Windows-1252, Windows-1251, "
                      "GBK, Big5 and Shift-JIS."),
                   shown);
    }
  return encoding;
}

gboolean
rw_encoding_is_unicode (const RwEncoding *self)
{
  return self->charset != NULL && g_ascii_strncasecmp (self->charset, "UTF", 3) == 0;
}

static gboolean
is_utf8 (const RwEncoding *self)
{
  return self == RW_ENCODING_UTF8 || self == RW_ENCODING_UTF8_BOM;
}

static gboolean
starts_with_mark (const RwEncoding *self, const char *data, gsize size)
{
  return self->mark != NULL && size >= self->mark_size
         && memcmp (data, self->mark, self->mark_size) == 0;
}

/* (nullable) */
static const RwEncoding *
find_by_mark (const char *data, gsize size)
{
  /* From the end, since the mark of UTF-32LE starts with that of UTF-16LE. */
  for (guint i = G_N_ELEMENTS (rw_encodings); i-- > 0;)
    if (starts_with_mark (&rw_encodings[i], data, size))
      return &rw_encodings[i];
  return NULL;
}

const RwEncoding *
rw_encoding_choose (GBytes *bytes, const RwEncoding *stated)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  const RwEncoding *marked = find_by_mark (data, size);

  if (marked != NULL)
    return marked;
  if (size == 0)
    return RW_ENCODING_UTF8;
  if (!g_utf8_validate_len (data, size, NULL))
    return stated;

  /* ISO 2022 has only seven bits, so its text is valid as UTF-8 too. */
  if (stated != NULL && strstr (stated->charset, "2022") != NULL
      && (gsize) g_utf8_strlen (data, (gssize) size) == size)
    return stated;
  return RW_ENCODING_UTF8;
}

/* Converting */

/* Appends as much of @data as @converter can convert, and returns how much that was. Unlike
 * g_convert(), this keeps what stands before a bad byte. */
static gsize
convert (GIConv converter, const char *data, gsize size, GString *out)
{
  char buffer[4096], *in = (char *) data, *end;
  gsize room;
  gboolean more;

  do
    {
      end = buffer;
      room = sizeof buffer;
      more = g_iconv (converter, &in, &size, &end, &room) == (gsize) -1 && errno == E2BIG;
      g_string_append_len (out, buffer, end - buffer);
    }
  while (more);

  /* Some sets hold a letter back until they know whether an accent follows. */
  end = buffer;
  room = sizeof buffer;
  g_iconv (converter, NULL, NULL, &end, &room);
  g_string_append_len (out, buffer, end - buffer);
  return in - data;
}

/* (nullable) */
static const char *
find_raw_byte (const char *text, const char *end)
{
  for (; (text = memchr (text, RAW_LEAD, end - text)) != NULL; text++)
    if (g_utf8_get_char (text) >= RW_RAW_BYTE_BASE)
      return text;
  return NULL;
}

const char *
rw_find_raw_byte (const char *text)
{
  return find_raw_byte (text, text + strlen (text));
}

static void
append_raw (GString *text, const char *data, gsize size)
{
  for (gsize i = 0; i < size; i++)
    g_string_append_unichar (text, RW_RAW_BYTE_BASE + (guchar) data[i]);
}

/* Appends decoded text. A NUL, and a character that looks like a raw byte, go as their bytes. */
static void
append_decoded (const RwEncoding *self, GString *text, const char *run, gsize length)
{
  for (const char *end = run + length; run < end;)
    {
      const char *nul = run + strnlen (run, end - run);

      for (const char *clash; (clash = find_raw_byte (run, nul)) != NULL; run = clash + RAW_SIZE)
        {
          gsize size = 0;
          g_autofree char *bytes =
              g_convert (clash, RAW_SIZE, self->charset, "UTF-8", NULL, &size, NULL);

          g_string_append_len (text, run, clash - run);
          append_raw (text, bytes, bytes != NULL ? size : 0);
        }
      g_string_append_len (text, run, nul - run);
      append_raw (text, "\0\0\0", nul < end ? MIN (self->width, 4) : 0);
      run = nul + (nul < end);
    }
}

GString *
rw_encoding_decode (const RwEncoding *self, GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  if (self == NULL && (self = find_by_mark (data, size)) == NULL)
    self = RW_ENCODING_UTF8;
  if (size == 0 || self == RW_ENCODING_BINARY)
    return g_string_new_len (data, (gssize) size);

  GString *text = g_string_sized_new (size);
  g_autoptr (GString) run = g_string_new (NULL);
  GIConv converter = is_utf8 (self) ? NULL : g_iconv_open ("UTF-8", self->charset);
  const char *end = data + size;

  for (data += starts_with_mark (self, data, size) ? self->mark_size : 0; data < end;)
    {
      const char *bad;

      if (converter == NULL)
        {
          g_utf8_validate_len (data, end - data, &bad);
          append_decoded (self, text, data, bad - data);
        }
      else
        {
          bad = data + convert (converter, data, end - data, g_string_truncate (run, 0));
          append_decoded (self, text, run->str, run->len);
        }
      data = bad + MIN (self->width, (gsize) (end - bad));
      append_raw (text, bad, data - bad);
    }
  g_clear_pointer (&converter, g_iconv_close);
  return text;
}

char *
rw_encoding_read (GBytes *bytes, const RwEncoding *stated, GError **error)
{
  const RwEncoding *encoding = rw_encoding_choose (bytes, stated);
  g_autoptr (GString) text = rw_encoding_decode (encoding, bytes);
  const char *raw = rw_find_raw_byte (text->str);
  guint line = 1;

  if (raw == NULL)
    return g_string_free (g_steal_pointer (&text), FALSE);

  for (const char *p = text->str; p < raw; p++)
    line += *p == '\n' || (*p == '\r' && p[1] != '\n');

  /* A byte-order mark leaves no choice, so such a file is simply damaged. */
  g_autofree char *cause = rw_describe_raw_byte (text->str, encoding);
  g_set_error (error, RW_ERROR,
               encoding != NULL && encoding->mark != NULL ? RW_ERROR_INVALID : RW_ERROR_UNDECODED,
               _ ("Line %u: %s"), line, cause);
  return NULL;
}

/* (nullable): the first character of @text that does not come back from @bytes. iconv silently
 * replaces a few characters by ones that look alike. */
static const char *
find_altered (const RwEncoding *self, const char *text, gsize length, const GString *bytes)
{
  g_autoptr (GBytes) wrapped = g_bytes_new_static (bytes->str, bytes->len);
  g_autoptr (GString) again = rw_encoding_decode (self, wrapped);

  for (gsize i = 0; i < length; i++)
    if (i == again->len || again->str[i] != text[i])
      return g_utf8_find_prev_char (text, text + i + 1);
  return NULL;
}

/* Appends the bytes of @text to @out. Returns the first character that has none, or NULL. */
static const char *
encode (const RwEncoding *self, const char *text, gsize length, GString *out)
{
  GIConv converter = is_utf8 (self) ? NULL : g_iconv_open (self->charset, "UTF-8");
  const char *lacking = NULL;

  for (const char *run = text, *end = text + length; run < end && lacking == NULL;)
    {
      const char *raw = find_raw_byte (run, end);
      gsize size = (raw != NULL ? raw : end) - run, done = size;

      if (converter == NULL)
        g_string_append_len (out, run, (gssize) size);
      else
        done = convert (converter, run, size, out);

      if (done < size)
        lacking = run + done;
      else if (raw != NULL)
        g_string_append_c (out, (char) (g_utf8_get_char (raw) - RW_RAW_BYTE_BASE));
      run = raw != NULL ? raw + RAW_SIZE : end;
    }
  g_clear_pointer (&converter, g_iconv_close);

  return lacking != NULL || rw_encoding_is_unicode (self) ? lacking
                                                          : find_altered (self, text, length, out);
}

const char *
rw_encoding_find_lacking (const RwEncoding *self, const char *text, gssize length)
{
  if (self == RW_ENCODING_BINARY || rw_encoding_is_unicode (self))
    return NULL;

  g_autoptr (GString) bytes = g_string_new (NULL);
  return encode (self, text, length < 0 ? strlen (text) : (gsize) length, bytes);
}

GBytes *
rw_encoding_encode (const RwEncoding *self, const char *text, gsize length, GError **error)
{
  if (self == RW_ENCODING_BINARY)
    return g_bytes_new (text, length);

  g_autoptr (GString) out = g_string_new_len (self->mark, (gssize) self->mark_size);
  const char *lacking = encode (self, text, length, out);

  if (lacking == NULL)
    return g_string_free_to_bytes (g_steal_pointer (&out));

  g_set_error (error, RW_ERROR, RW_ERROR_UNENCODABLE, _ ("%s has no “%.*s”."), self->name,
               (int) (g_utf8_next_char (lacking) - lacking), lacking);
  return NULL;
}

/* (transfer full) (nullable): the line of @bytes at *@offset, which moves on to the next. */
static GBytes *
take_line (GBytes *bytes, gsize *offset)
{
  gsize size, start = *offset;
  const char *data = g_bytes_get_data (bytes, &size);

  while (*offset < size && !(data[*offset] == '\n' || data[*offset] == '\r'))
    ++*offset;
  *offset = MIN (*offset + 1, size);
  return *offset > start ? g_bytes_new_from_bytes (bytes, start, *offset - start) : NULL;
}

/* (transfer full): @bytes, in which each line of @usual is replaced by the line of the same number
 * in @original. @usual is the text of @original as iconv would encode it. */
static GBytes *
restore_lines (GBytes *bytes, GBytes *usual, GBytes *original)
{
  g_autoptr (GHashTable) lines = g_hash_table_new_full (
      g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, (GDestroyNotify) g_bytes_unref);
  GString *out = g_string_new (NULL);
  gsize in_bytes = 0, in_usual = 0, in_original = 0;

  for (GBytes *line; (line = take_line (usual, &in_usual)) != NULL;)
    g_hash_table_insert (lines, line, take_line (original, &in_original));
  for (GBytes *line; (line = take_line (bytes, &in_bytes)) != NULL; g_bytes_unref (line))
    {
      GBytes *kept = g_hash_table_lookup (lines, line);
      gsize size;
      const char *data = g_bytes_get_data (kept != NULL ? kept : line, &size);

      g_string_append_len (out, data, (gssize) size);
    }
  return g_string_free_to_bytes (out);
}

static gboolean
holds (const GString *string, const char *text, gsize length)
{
  return string->len == length && memcmp (string->str, text, length) == 0;
}

GBytes *
rw_encoding_encode_like (const RwEncoding *self, const char *text, gsize length, GBytes *original,
                         GError **error)
{
  if (original == NULL || self == RW_ENCODING_BINARY || rw_encoding_is_unicode (self))
    return rw_encoding_encode (self, text, length, error);

  g_autoptr (GString) old_text = rw_encoding_decode (self, original);
  if (holds (old_text, text, length))
    return g_bytes_ref (original);

  g_autoptr (GBytes) bytes = rw_encoding_encode (self, text, length, error);
  g_autoptr (GBytes) usual = rw_encoding_encode (self, old_text->str, old_text->len, NULL);
  if (bytes == NULL || usual == NULL || g_bytes_equal (usual, original))
    return g_steal_pointer (&bytes);

  /* In a set with shift states, a line may mean something else in its new place. */
  g_autoptr (GBytes) restored = restore_lines (bytes, usual, original);
  g_autoptr (GString) again = rw_encoding_decode (self, restored);
  return g_bytes_ref (holds (again, text, length) ? restored : bytes);
}

char *
rw_describe_raw_byte (const char *text, const RwEncoding *encoding)
{
  const char *raw = rw_find_raw_byte (text);
  guint byte = g_utf8_get_char (raw) - RW_RAW_BYTE_BASE;

  if (encoding != NULL)
    return g_strdup_printf (_ ("The byte 0x%02X is not %s text."), byte, encoding->name);
  if (byte == 0)
    return g_strdup (_ ("There is a zero byte, as in UTF-16 without a byte-order mark, and nothing "
                        "states the file’s character set."));
  if (g_utf8_pointer_to_offset (text, raw) < raw - text)
    return g_strdup_printf (_ ("The byte 0x%02X is not UTF-8 text, though earlier letters are. If "
                               "the file mixes two character sets, no one set will read it: type "
                               "this character again."),
                            byte);
  return g_strdup_printf (
      _ ("The byte 0x%02X is not UTF-8 text, and nothing states the file’s character set."), byte);
}
