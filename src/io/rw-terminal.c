/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/rw-terminal.h"
#include "io/rw-encoding.h"
#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>
#include <unistd.h>

/* The errno of the first write to standard output that failed. */
static int output_failure;

static gboolean
needs_escape (gunichar c)
{
  gboolean separates = c == 0x2028 || c == 0x2029;
  gboolean reorders = (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
  gboolean is_noncharacter = (c & 0xfffe) == 0xfffe || (c >= 0xfdd0 && c <= 0xfdef);

  return g_unichar_iscntrl (c) || separates || reorders || is_noncharacter;
}

/* The characters in @kept stay as they are. Escapes of characters that JSON allows in a string have
 * JSON's own form, so that it stays valid on a terminal. */
static GString *
append_printable (GString *out, const char *text, const char *kept)
{
  for (const char *p = text; *p != '\0';)
    {
      gsize n_plain = 0;

      while (g_ascii_isprint (p[n_plain]))
        n_plain++;
      if (n_plain > 0)
        {
          g_string_append_len (out, p, (gssize) n_plain);
          p += n_plain;
          continue;
        }

      gunichar c = g_utf8_get_char_validated (p, -1);
      gboolean is_valid = g_unichar_validate (c);
      const char *next = is_valid ? g_utf8_next_char (p) : p + 1;

      if (!is_valid)
        g_string_append_printf (out, "\\x%02X", (guchar) *p);
      else if (!(needs_escape (c) || c >= RW_RAW_BYTE_BASE) || strchr (kept, *p) != NULL)
        g_string_append_len (out, p, next - p);
      else if (c == '\n' || c == '\r' || c == '\t')
        g_string_append (out, c == '\n' ? "\\n" : c == '\r' ? "\\r" : "\\t");
      else if (c < ' ' || c >= RW_RAW_BYTE_BASE)
        g_string_append_printf (out, "\\x%02X", c & 0xff);
      else if (c <= 0xffff)
        g_string_append_printf (out, "\\u%04X", c);
      else
        g_string_append_printf (out, "\\u%04X\\u%04X", 0xd7c0 + (c >> 10), 0xdc00 + (c & 0x3ff));
      p = next;
    }
  return out;
}

gboolean
rw_is_terminal (FILE *stream)
{
  return isatty (fileno (stream));
}

char *
rw_dup_printable (const char *text)
{
  return g_string_free (append_printable (g_string_new (NULL), text, ""), FALSE);
}

char *
rw_dup_shortened (const char *text, glong max_characters)
{
  g_autofree char *printable = rw_dup_printable (text);

  if (g_utf8_strlen (printable, -1) <= max_characters)
    return g_steal_pointer (&printable);

  *g_utf8_offset_to_pointer (printable, max_characters) = '\0';
  return g_strconcat (printable, "…", NULL);
}

static void
note_failure (gboolean failed)
{
  if (failed && output_failure == 0)
    output_failure = errno;
}

void
rw_print_verbatim (FILE *stream, const char *text)
{
  /* Where both streams go to one place, the lines should keep their order. */
  if (stream != stdout)
    note_failure (fflush (stdout) != 0);
  note_failure (fputs (text, stream) == EOF && stream == stdout);
}

/* GitHub obeys a line that starts with “::”, even after spaces. It and Azure also obey “##[” and
 * “##vso[” anywhere. */
static void
finish_line (FILE *stream, GString *line)
{
  const char *start = line->str;

  while (g_unichar_isspace (g_utf8_get_char (start)))
    start = g_utf8_next_char (start);
  if (g_str_has_prefix (start, "::"))
    g_string_replace (line, "::", "\\x3A:", 1);
  g_string_replace (line, "##[", "#\\x23[", 0);
  g_string_replace (line, "##vso[", "#\\x23vso[", 0);

  rw_print_verbatim (stream, g_string_append_c (line, '\n')->str);
}

G_GNUC_PRINTF (2, 0)
static void
print_line (FILE *stream, const char *format, va_list arguments)
{
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  g_autoptr (GString) line = append_printable (g_string_new (NULL), text, "");

  finish_line (stream, line);
}

void
rw_print_line (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  print_line (stdout, format, arguments);
  va_end (arguments);
}

void
rw_printerr_line (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  print_line (stderr, format, arguments);
  va_end (arguments);
}

static gboolean
wants_colour (FILE *stream)
{
  const char *refusal = g_getenv ("NO_COLOR");

  return (refusal == NULL || *refusal == '\0') && g_strcmp0 (g_getenv ("TERM"), "dumb") != 0
         && rw_is_terminal (stream);
}

void
rw_print_coloured_line (FILE *stream, const char *start, const char *colour, const char *middle,
                        const char *end)
{
  g_autoptr (GString) line = append_printable (g_string_new (NULL), start, "");
  gboolean coloured = wants_colour (stream);

  if (coloured)
    g_string_append_printf (line, "\033[%sm", colour);
  g_string_append (append_printable (line, middle, ""), coloured ? "\033[0m" : "");
  finish_line (stream, append_printable (line, end, ""));
}

void
rw_print_lines (const char *text)
{
  while (*text != '\0')
    {
      int length = (int) strcspn (text, "\n");

      rw_print_line ("%.*s", length, text);
      text += length + (text[length] == '\n');
    }
}

void
rw_print_data (const char *text)
{
  g_autoptr (GString) shown =
      rw_is_terminal (stdout) ? append_printable (g_string_new (NULL), text, "\n\t") : NULL;

  rw_print_verbatim (stdout, shown != NULL ? shown->str : text);
}

gboolean
rw_print_finish (GError **error)
{
  note_failure (fflush (stdout) != 0);
  if (output_failure == 0)
    return TRUE;

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (output_failure),
               _ ("The output could not be written: %s"), g_strerror (output_failure));
  return FALSE;
}
