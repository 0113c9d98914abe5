/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Words and repairs for what is wrong with a file as text: its syntax, encoding and name. */

#include "games/unciv/rules/rw-unciv-reading.h"

#include "games/unciv/rules/rw-unciv-files.h"
#include "model/rw-edit.h"
#include "model/rw-mod-encoding.h"
#include "util/rw-limits.h"
#include <glib/gi18n.h>

static const struct
{
  const char *message;
  const char *repair;
  RwFixSafety safety;
  /* Set for what the game misreads rather than refuses. */
  const char *code;
} wordings[] = {
  [RW_UNCIV_FAULT_MISSING_COMMA] = { N_ ("A comma is missing here. It may be left out only at the "
                                         "end of a line."),
                                     N_ ("Add the Comma"), RW_FIX_SAFE },
  [RW_UNCIV_FAULT_RUN_ON] = { N_ ("A comma is missing here, so the game takes the next field for a "
                                  "part of this value."),
                              N_ ("Add the Comma"), RW_FIX_SAFE },
  [RW_UNCIV_FAULT_EXTRA_COMMA] = { N_ ("This comma is one too many."), N_ ("Remove the Comma"),
                                   RW_FIX_SAFE },
  [RW_UNCIV_FAULT_WRONG_COMMA] = { N_ ("Only a comma can part two values."),
                                   N_ ("Change to a Comma"), RW_FIX_SAFE },
  [RW_UNCIV_FAULT_MISSING_COLON] = { N_ ("A colon belongs here, between the field’s name and its "
                                         "value."),
                                     N_ ("Put a Colon Here"), RW_FIX_SAFE },
  [RW_UNCIV_FAULT_MISSING_VALUE] = { N_ ("A value is missing after this colon.") },
  [RW_UNCIV_FAULT_MISSING_QUOTE] = { N_ ("The closing quote of this text is missing."),
                                     N_ ("Add the Quote") },
  [RW_UNCIV_FAULT_INNER_QUOTE] = { N_ ("This quote ends the text too early. A quote within a text "
                                       "needs a backslash before it."),
                                   N_ ("Add Backslashes") },
  [RW_UNCIV_FAULT_CURLY_QUOTES] = { N_ ("The game does not take curly quotes for quotes. Use "
                                        "straight ones (\")."),
                                    N_ ("Straighten the Quotes"), RW_FIX_SAFE, "curly-quotes" },
  [RW_UNCIV_FAULT_CURLY_CLOSER] = { N_ ("A curly quote does not end a text. Use a straight one "
                                        "(\")."),
                                    N_ ("Straighten the Quote"), RW_FIX_SAFE },
  [RW_UNCIV_FAULT_BAD_ESCAPE] = { N_ ("The game knows no such escape. A backslash may stand only "
                                      "before \", \\, /, b, f, n, r, t, or u and four hex digits."),
                                  N_ ("Mend the Backslash") },
  [RW_UNCIV_FAULT_ODD_SPACE] = { N_ ("This is a non-breaking or invisible space, which the game "
                                     "reads as text. Use ordinary spaces."),
                                 N_ ("Use Ordinary Spaces"), RW_FIX_SAFE, "odd-space" },
  [RW_UNCIV_FAULT_OPEN_COMMENT] = { N_ (
      "This comment is never closed with “*/”, so it hides the rest of the file.") },
  [RW_UNCIV_FAULT_WRONG_COMMENT] = { N_ ("A comment starts with “//” or “/*”."),
                                     N_ ("Change to “//”") },
  [RW_UNCIV_FAULT_ENDLESS_COMMENT] = { N_ ("This line ends in a lone carriage return, which does "
                                           "not end a comment, so the game misses the rest of the "
                                           "file."),
                                       N_ ("End the Line with a Line Feed"), RW_FIX_SAFE },
  [RW_UNCIV_FAULT_OPEN_LIST] = { N_ ("A closing “]” is missing here."), N_ ("Add “]”") },
  [RW_UNCIV_FAULT_OPEN_OBJECT] = { N_ ("A closing “}” is missing here."), N_ ("Add “}”") },
  [RW_UNCIV_FAULT_LOOSE_MEMBER] = { N_ ("This field stands outside any entry. Either a “{” is "
                                        "missing before it, or there is a “}” too many above."),
                                    N_ ("Add “{”") },
  [RW_UNCIV_FAULT_STRAY_CLOSER] = { N_ ("This bracket closes nothing that should end here."),
                                    N_ ("Remove the Bracket") },
  [RW_UNCIV_FAULT_STRAY_TEXT] = { N_ (
      "The game cannot read this text. A field is written as \"name\": value.") },
  [RW_UNCIV_FAULT_LEADING_TEXT] = { N_ ("Nothing but comments may stand before the file’s first "
                                        "bracket."),
                                    N_ ("Remove It") },
  [RW_UNCIV_FAULT_TRAILING_TEXT] = { N_ ("Nothing but comments may follow the file’s last "
                                         "bracket."),
                                     N_ ("Remove It"), RW_FIX_SAFE },
  [RW_UNCIV_FAULT_TOO_MANY] = { N_ (
      "This file has too many faults to be a rule file, so the rest of it was not read.") },
};

/* What the game makes of `"cost": 5 "food": 1` depends on the field and on the value that it
 * swallows. */
static const char *
judge_run_on (RwUncivReading *self, const RwUncivNode *node)
{
  if (node == NULL || node->next == NULL || rw_unciv_node_is_container (node->next))
    return "L1";

  const RwField *field =
      self->record != NULL ? rw_field_find (self->record->field, node->key) : NULL;

  return field != NULL && field->numeric ? "L2" : NULL;
}

/* A backslash before a letter is that of a path. Before anything else, or as in "\u12", it was
 * meant as an escape, which a second backslash would turn into text. */
static RwFixSafety
get_safety (RwUncivReading *self, const RwUncivFault *fault)
{
  if (fault->type != RW_UNCIV_FAULT_BAD_ESCAPE)
    return wordings[fault->type].safety;

  const char *after = self->text + fault->offset + 1;
  gboolean is_code = strchr ("uUxX", *after) != NULL && g_ascii_isxdigit (after[1]);

  return *after == '\'' || (g_ascii_isalpha (*after) && !is_code) ? RW_FIX_SAFE : RW_FIX_SUGGESTED;
}

void
rw_unciv_report_fault (RwUncivReading *self, const RwUncivFault *fault, const RwUncivNode *node)
{
  gboolean known = node != NULL && self->record != NULL
                   && rw_field_find (self->record->field, node->key) != NULL;
  RwUncivPlace place = { fault->offset, NULL, known ? node->key : NULL };

  if (fault->type == RW_UNCIV_FAULT_TOO_DEEP)
    {
      rw_unciv_reading_fail (self, "L1", "over-limit", place,
                             _ ("Brackets are nested deeper than the limit of %d here, so the rest "
                                "of the file was not read."),
                             RW_MAX_NESTING);
      return;
    }

  const char *code = wordings[fault->type].code;
  const char *message = _ (wordings[fault->type].message);
  const char *check = code == NULL ? "L1" : NULL;
  RwFinding *finding;

  if (fault->type == RW_UNCIV_FAULT_RUN_ON)
    check = node != NULL && node->end != fault->offset ? "L2" : judge_run_on (self, node);

  if (check != NULL)
    finding = rw_unciv_reading_fail (self, check, "syntax", place, "%s", message);
  else
    finding = rw_unciv_reading_report (self, RW_SEVERITY_ERROR, code != NULL ? code : "syntax",
                                       place, "%s", message);

  if (fault->repair != NULL)
    rw_finding_set_splice_fix (finding, get_safety (self, fault), _ (wordings[fault->type].repair),
                               fault->length, fault->repair);
}

/* Encodings */

static gboolean
convert_to_utf8 (RwEdit *edit, RwFinding *finding, const char *path, GError **error)
{
  return rw_edit_set_encoding (edit, rw_mod_find_document (rw_edit_get_mod (edit), path),
                               RW_ENCODING_UTF8, error);
}

gboolean
rw_unciv_report_encoding (RwUncivReading *self)
{
  RwDocument *document = rw_reader_get_document (self->reader);
  const RwEncoding *encoding = rw_document_get_encoding (document);
  RwUncivPlace place = { 0 };
  RwFinding *finding;

  if (encoding == RW_ENCODING_UTF8)
    return FALSE;

  if (encoding == RW_ENCODING_UTF8_BOM)
    {
      finding = rw_unciv_reading_fail (self, "L1", "wrong-encoding", place,
                                       _ ("The file starts with a byte-order mark (BOM), which the "
                                          "game cannot read. Save it as UTF-8 without one."));
    }
  else if (rw_encoding_is_unicode (encoding))
    {
      finding = rw_unciv_reading_fail (
          self, "L1", "wrong-encoding", place,
          _ ("The file is saved as %s, which the game cannot read. Save it as UTF-8."),
          encoding->name);
    }
  else
    {
      while (g_ascii_isprint (self->text[place.offset])
             || g_ascii_isspace (self->text[place.offset]))
        place.offset++;
      finding = rw_unciv_reading_report (self, RW_SEVERITY_ERROR, "wrong-encoding", place,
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
rw_unciv_report_file_name (RwUncivReading *self)
{
  const char *path = rw_document_get_path (rw_reader_get_document (self->reader));
  const char *proper =
      strchr (path, '/') != NULL ? self->kind->file : strchr (self->kind->file, '/') + 1;

  if (g_str_equal (path, proper))
    return;

  g_autofree char *label = g_strdup_printf (_ ("Rename to “%s”"), proper);
  RwFinding *finding =
      rw_unciv_reading_report (self, RW_SEVERITY_ERROR, "file-name-case", (RwUncivPlace){ 0 },
                               _ ("On Linux and Android the game does not load “%s”, since letter "
                                  "case counts there. Call it “%s”."),
                               path, proper);

  rw_finding_set_fix (finding, RW_FIX_SAFE, label, rename_file, proper);
}
