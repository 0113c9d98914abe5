/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "syntax/rw-fault.h"

#include "util/rw-limits.h"
#include <glib/gi18n.h>

static const struct
{
  const char *message;
  const char *fix_label;
  RwFixSafety safety;
} wordings[] = {
  [RW_FAULT_MISSING_COMMA] = { N_ ("A comma is missing here. It may be left out only at the "
                                   "end of a line."),
                               N_ ("Add the Comma"), RW_FIX_SAFE },
  [RW_FAULT_RUN_ON] = { N_ ("A comma is missing here, so the game takes the next field for a "
                            "part of this value."),
                        N_ ("Add the Comma"), RW_FIX_SAFE },
  [RW_FAULT_EXTRA_COMMA] = { N_ ("This comma is one too many."), N_ ("Remove the Comma"),
                             RW_FIX_SAFE },
  [RW_FAULT_WRONG_COMMA] = { N_ ("Only a comma can part two values."), N_ ("Change to a Comma"),
                             RW_FIX_SAFE },
  [RW_FAULT_MISSING_COLON] = { N_ ("A colon belongs here, between the field’s name and its "
                                   "value."),
                               N_ ("Put a Colon Here"), RW_FIX_SAFE },
  [RW_FAULT_MISSING_VALUE] = { N_ ("A value is missing after this colon.") },
  [RW_FAULT_MISSING_QUOTE] = { N_ ("The closing quote of this text is missing."),
                               N_ ("Add the Quote") },
  [RW_FAULT_INNER_QUOTE] = { N_ ("This quote ends the text too early. A quote within a text "
                                 "needs a backslash before it."),
                             N_ ("Add Backslashes") },
  [RW_FAULT_CURLY_QUOTES] = { N_ ("The game does not take curly quotes for quotes. Use "
                                  "straight ones (\")."),
                              N_ ("Straighten the Quotes"), RW_FIX_SAFE },
  [RW_FAULT_CURLY_CLOSER] = { N_ ("A curly quote does not end a text. Use a straight one "
                                  "(\")."),
                              N_ ("Straighten the Quote"), RW_FIX_SAFE },
  [RW_FAULT_BAD_ESCAPE] = { N_ ("The game knows no such escape. A backslash may stand only "
                                "before \", \\, /, b, f, n, r, t, or u and four hex digits."),
                            N_ ("Mend the Backslash") },
  [RW_FAULT_ODD_SPACE] = { N_ ("This is a non-breaking or invisible space, which the game "
                               "reads as text. Use ordinary spaces."),
                           N_ ("Use Ordinary Spaces"), RW_FIX_SAFE },
  [RW_FAULT_OPEN_COMMENT] = { N_ (
      "This comment is never closed with “*/”, so it hides the rest of the file.") },
  [RW_FAULT_WRONG_COMMENT] = { N_ ("A comment starts with “//” or “/*”."), N_ ("Change to “//”") },
  [RW_FAULT_ENDLESS_COMMENT] = { N_ ("This line ends in a lone carriage return, which does "
                                     "not end a comment, so the game misses the rest of the "
                                     "file."),
                                 N_ ("End the Line with a Line Feed"), RW_FIX_SAFE },
  [RW_FAULT_OPEN_LIST] = { N_ ("A closing “]” is missing here."), N_ ("Add “]”") },
  [RW_FAULT_OPEN_OBJECT] = { N_ ("A closing “}” is missing here."), N_ ("Add “}”") },
  [RW_FAULT_LOOSE_MEMBER] = { N_ ("This field stands outside any entry. Either a “{” is "
                                  "missing before it, or there is a “}” too many above."),
                              N_ ("Add “{”") },
  [RW_FAULT_STRAY_CLOSER] = { N_ ("This bracket closes nothing that should end here."),
                              N_ ("Remove the Bracket") },
  [RW_FAULT_STRAY_TEXT] = { N_ (
      "The game cannot read this text. A field is written as \"name\": value.") },
  [RW_FAULT_LEADING_TEXT] = { N_ ("Nothing but comments may stand before the file’s first "
                                  "bracket."),
                              N_ ("Remove It") },
  [RW_FAULT_TRAILING_TEXT] = { N_ ("Nothing but comments may follow the file’s last "
                                   "bracket."),
                               N_ ("Remove It"), RW_FIX_SAFE },
  [RW_FAULT_MISSING_BRACE] = { N_ ("An opening “{” is missing here."), N_ ("Add “{”") },
  [RW_FAULT_LONE_KEYWORD] = { N_ ("A value is missing after this keyword.") },
  [RW_FAULT_STRAY_WORD] = { N_ ("This text belongs to no record or keyword.") },
  [RW_FAULT_STRAY_MARK] = { N_ ("The game has no use for this mark. Only blanks separate keywords "
                                "and values."),
                            N_ ("Remove It"), RW_FIX_SAFE },
  [RW_FAULT_BLOCK_COMMENT] = { N_ ("The game has no comments between “/*” and “*/”. Start each "
                                   "line with “//”."),
                               N_ ("Change to “//”") },
  [RW_FAULT_UNENDED_COMMENT] = { N_ ("This last comment has no line break after it, so the game "
                                     "reads it as rules."),
                                 N_ ("Add the Line Break"), RW_FIX_SAFE },
  [RW_FAULT_TOO_MANY] = { N_ (
      "This file has too many faults to be a rule file, so the rest of it was not read.") },
};

char *
rw_fault_describe (const RwFault *self)
{
  if (self->type == RW_FAULT_TOO_DEEP)
    return g_strdup_printf (_ ("Brackets are nested deeper than the limit of %d here, so the rest "
                               "of the file was not read."),
                            RW_MAX_NESTING);

  return self->type < RW_FAULT_GAME ? g_strdup (_ (wordings[self->type].message)) : NULL;
}

/* A backslash before a letter is that of a path, and is safe to double. Before anything else, or as
 * in "\u12", it was meant as an escape, which a second backslash would turn into text. */
static RwFixSafety
judge_bad_escape (const char *after)
{
  gboolean is_code = strchr ("uUxX", *after) != NULL && g_ascii_isxdigit (after[1]);

  return *after == '\'' || (g_ascii_isalpha (*after) && !is_code) ? RW_FIX_SAFE : RW_FIX_SUGGESTED;
}

void
rw_fault_set_fix (const RwFault *self, RwFinding *finding, const char *text)
{
  if (self->type >= RW_FAULT_GAME)
    return;

  RwFixSafety safety = self->type == RW_FAULT_BAD_ESCAPE
                           ? judge_bad_escape (text + self->offset + 1)
                           : wordings[self->type].safety;

  if (self->repair != NULL)
    rw_finding_set_splice_fix (finding, safety, _ (wordings[self->type].fix_label), self->length,
                               self->repair);
}
