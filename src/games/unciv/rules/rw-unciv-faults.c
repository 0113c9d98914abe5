/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the game makes of a file that is wrong as text: in its syntax, its encoding or its name. */

#include "games/unciv/rules/rw-unciv-reading.h"

#include "games/unciv/checks/rw-unciv-failure.h"
#include "games/unciv/rules/rw-unciv-files.h"
#include "games/unciv/rules/rw-unciv-kinds.h"
#include "model/rw-edit.h"
#include "model/rw-mod-encoding.h"
#include <glib/gi18n.h>

RwFinding *
rw_unciv_report_failure (RwBinder *self, const char *check, const char *code, RwPlace place,
                         const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* The game hides any fault of syntax or type in ModOptions.json, and goes on without the file. */
  if (self->kind->index == RW_UNCIV_MOD_OPTIONS && check[0] == 'L'
      && !g_str_equal (code, "empty-file") && !g_str_equal (code, "over-limit"))
    {
      gboolean is_encoding = g_str_equal (code, "wrong-encoding");
      RwUncivReading *reading = self->data;

      reading->ignored = TRUE;
      return rw_binder_report (
          self, is_encoding ? RW_SEVERITY_ERROR : RW_SEVERITY_WARNING,
          is_encoding ? code : "ignored-mod-options", place, "%s %s", message,
          _ ("Because of this the game silently ignores all of ModOptions.json."));
    }

  RwFinding *finding = rw_binder_report (self, RW_SEVERITY_ERROR, code, place, "%s", message);

  self->n_failures++;
  rw_unciv_finding_set_failure (finding, check);
  return finding;
}

/* (nullable): the check that fails on `"cost": 5 "food": 1`, where a bare value in @member
 * (nullable) swallows the next member. It depends on the field and on what is swallowed. */
static const char *
judge_run_on (RwBinder *self, const RwFault *fault, const RwNode *member)
{
  if (member != NULL && member->end != fault->offset)
    return "L2";
  if (member == NULL || member->next == NULL || rw_node_is_container (member->next))
    return "L1";

  const RwField *field = rw_field_find (self->record->field, member->key);

  return field != NULL && field->numeric ? "L2" : NULL;
}

RwFinding *
rw_unciv_report_fault (RwBinder *self, const RwFault *fault, const RwNode *member, RwPlace place,
                       const char *message)
{
  const char *check = fault->type == RW_FAULT_RUN_ON ? judge_run_on (self, fault, member) : "L1";
  const char *code = fault->type == RW_FAULT_TOO_DEEP ? "over-limit" : "syntax";

  /* The game misreads these two, rather than refuse them. */
  if (fault->type == RW_FAULT_CURLY_QUOTES)
    return rw_binder_report (self, RW_SEVERITY_ERROR, "curly-quotes", place, "%s", message);
  if (fault->type == RW_FAULT_ODD_SPACE)
    return rw_binder_report (self, RW_SEVERITY_ERROR, "odd-space", place, "%s", message);

  return check != NULL ? rw_unciv_report_failure (self, check, code, place, "%s", message)
                       : rw_binder_report (self, RW_SEVERITY_ERROR, code, place, "%s", message);
}

/* Encodings */

static gboolean
convert_to_utf8 (RwEdit *edit, RwFinding *finding, const char *path, GError **error)
{
  return rw_edit_set_encoding (edit, rw_mod_find_document (rw_edit_get_mod (edit), path),
                               RW_ENCODING_UTF8, error);
}

gboolean
rw_unciv_report_encoding (RwBinder *self)
{
  RwDocument *document = rw_reader_get_document (self->reader);
  const RwEncoding *encoding = rw_document_get_encoding (document);
  RwPlace place = { 0 };
  RwFinding *finding;

  if (encoding == RW_ENCODING_UTF8)
    return FALSE;

  if (encoding == RW_ENCODING_UTF8_BOM)
    {
      finding =
          rw_unciv_report_failure (self, "L1", "wrong-encoding", place,
                                   _ ("The file starts with a byte-order mark (BOM), which the "
                                      "game cannot read. Save it as UTF-8 without one."));
    }
  else if (rw_encoding_is_unicode (encoding))
    {
      finding = rw_unciv_report_failure (
          self, "L1", "wrong-encoding", place,
          _ ("The file is saved as %s, which the game cannot read. Save it as UTF-8."),
          encoding->name);
    }
  else
    {
      while (g_ascii_isprint (self->parser.text[place.offset])
             || g_ascii_isspace (self->parser.text[place.offset]))
        place.offset++;
      finding = rw_binder_report (self, RW_SEVERITY_ERROR, "wrong-encoding", place,
                                  _ ("The file is saved as %s, so the game garbles letters "
                                     "such as this one. Save it as UTF-8."),
                                  encoding->name);
    }

  rw_finding_set_fix (finding, RW_FIX_SAFE, _ ("Save as Plain UTF-8"), convert_to_utf8,
                      rw_document_get_path (document));
  return TRUE;
}

/* File names */

static gboolean
rename_file (RwEdit *edit, RwFinding *finding, const char *path, GError **error)
{
  return rw_edit_flush (edit, error)
         && rw_unciv_move_file (edit, rw_finding_get_file (finding), path, error);
}

void
rw_unciv_report_file_name (RwBinder *self)
{
  const char *path = rw_document_get_path (rw_reader_get_document (self->reader));
  const char *proper =
      strchr (path, '/') != NULL ? self->kind->file : strchr (self->kind->file, '/') + 1;

  if (g_str_equal (path, proper))
    return;

  g_autofree char *label = g_strdup_printf (_ ("Rename to “%s”"), proper);
  RwFinding *finding =
      rw_binder_report (self, RW_SEVERITY_ERROR, "file-name-case", (RwPlace){ 0 },
                        _ ("On Linux and Android the game does not load “%s”, since letter "
                           "case counts there. Call it “%s”."),
                        path, proper);

  rw_finding_set_fix (finding, RW_FIX_SAFE, label, rename_file, proper);
}
