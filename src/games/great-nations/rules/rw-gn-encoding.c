/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/rules/rw-gn-encoding.h"

#include "model/rw-mod-encoding.h"
#include "model/rw-settings.h"
#include <glib/gi18n.h>
#include <string.h>

/* Hardly a Western word has more accented letters in a row. */
#define MAX_ACCENTED_RUN 2

/* (nullable) */
static const RwEncoding *
get_setting (RwMod *mod)
{
  const char *name = rw_value_get_text (rw_mod_get_settings (mod), "encoding");

  return g_strcmp0 (name, "auto") != 0 ? rw_encoding_find (name, NULL) : NULL;
}

/* Text in another script has long runs of high bytes, or signs as the second halves of characters.
 * Damaged UTF-8 has whole characters. Comments may hold anything, such as the frames of DOS. */
static gboolean
may_be_western (const char *data, gsize size)
{
  gboolean in_comment = FALSE;
  guint run = 0;

  for (gsize i = 0; i < size; i++)
    {
      in_comment = data[i] == ';' || (in_comment && data[i] != '\n' && data[i] != '\r');
      if (run > 0 && strchr ("@[\\]^`{|}~", data[i]) != NULL)
        return FALSE;

      run = (guchar) data[i] >= 0x80 && !in_comment ? run + 1 : 0;
      if (run > MAX_ACCENTED_RUN
          || (run > 0
              && g_unichar_validate (g_utf8_get_char_validated (data + i, (gssize) (size - i)))))
        return FALSE;
    }
  return TRUE;
}

static gsize
count_accented (const RwEncoding *encoding, GBytes *bytes)
{
  g_autoptr (GString) text = rw_encoding_decode (encoding, bytes);
  gsize count = 0;

  for (const char *p = text->str; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      count += c >= 0xc0 && c <= 0xff && g_unichar_isalpha (c);
    }
  return count;
}

const RwEncoding *
rw_gn_choose_system (GBytes *bytes)
{
  if (!may_be_western (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)))
    return NULL;

  /* Windows-1252 is Latin-1 with the few letters that an editor on Windows may have added. */
  return count_accented (RW_ENCODING_CP437, bytes) > count_accented (RW_ENCODING_CP1252, bytes)
             ? RW_ENCODING_CP437
             : RW_ENCODING_CP1252;
}

const RwEncoding *
rw_gn_choose_encoding (RwMod *mod, const char *path, GBytes *bytes, const RwEncoding *found)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  if (found != NULL
      && (found != RW_ENCODING_UTF8 || rw_mod_get_stated_encoding (mod, path) == found))
    return found;

  /* The format allows UTF-16 without a mark. */
  if (size >= 2 && size % 2 == 0 && (data[0] == '\0') != (data[1] == '\0'))
    return data[1] == '\0' ? RW_ENCODING_UTF16LE : RW_ENCODING_UTF16BE;

  /* An export sets this where its bytes would be taken for another set, even for UTF-8. */
  if (get_setting (mod) != NULL)
    return get_setting (mod);
  return found != NULL || memchr (data, '\0', size) != NULL ? found : rw_gn_choose_system (bytes);
}

void
rw_gn_check_encoding (RwCheck *check, RwDocument *document)
{
  RwMod *mod = rw_check_get_mod (check);
  const RwEncoding *encoding = rw_document_get_encoding (document);
  const char *path = rw_document_get_path (document), *text = rw_document_get_text (document);
  gsize at = 0;

  if (rw_encoding_is_unicode (encoding) || get_setting (mod) != NULL
      || rw_mod_get_stated_encoding (mod, path) != NULL)
    return;

  while (text[at] != '\0' && (guchar) text[at] < 0x80)
    at++;
  if (text[at] != '\0')
    rw_finding_set_encoding_fix (rw_check_report_file (
        check, RW_SEVERITY_NOTE, "encoding", path, at,
        _ ("This file is not Unicode, and was read as %s. If its letters look wrong, choose "
           "another character set, or name it with --encoding."),
        encoding->name));
}
