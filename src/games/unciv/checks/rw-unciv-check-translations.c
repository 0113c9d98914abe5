/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the game loses when it reads a mod's translation files. */

#include "games/unciv/checks/rw-unciv-checker.h"

#include "games/unciv/rules/rw-unciv-files.h"
#include "games/unciv/translations/rw-unciv-languages.h"
#include "model/rw-mod-encoding.h"
#include "syntax/rw-line.h"
#include "util/rw-limits.h"

#define MAX_FINDINGS_PER_FILE 1000

typedef struct
{
  RwCheck *check;
  const char *path;

  guint n_findings;
} File;

/* @cause (nullable) is for findings whose messages differ. */
static RwFinding *
report (File *file, gsize offset, const char *message, const char *cause)
{
  /* Only a document knows the line of an offset. */
  if (offset > 0)
    rw_mod_open_document (rw_check_get_mod (file->check), file->path, FALSE, NULL);

  RwFinding *finding = rw_check_report_file (file->check, RW_SEVERITY_WARNING, "bad-translation",
                                             file->path, offset, "%s", message);

  file->n_findings++;
  rw_finding_set_harm (finding, RW_HARM_IGNORED);
  if (cause != NULL)
    rw_finding_set_cause (finding, "%s", cause);
  return finding;
}

static gboolean
rename_cb (RwEdit *edit, RwFinding *finding, const char *path, GError **error)
{
  return rw_unciv_move_file (edit, rw_finding_get_file (finding), path, error);
}

static gboolean
convert_cb (RwEdit *edit, RwFinding *finding, const char *argument, GError **error)
{
  RwDocument *document =
      rw_mod_open_document (rw_edit_get_mod (edit), rw_finding_get_file (finding), FALSE, error);

  return document != NULL && rw_edit_set_encoding (edit, document, RW_ENCODING_UTF8, error);
}

static void
report_language (File *file, const char *name)
{
  g_autofree char *meant = rw_unciv_suggest_language (name);
  g_autofree char *message =
      g_strdup_printf (_ ("The game has no language “%s”, so it never reads this file."), name);
  RwFinding *finding = report (file, 0, message, NULL);

  if (meant == NULL)
    return;

  g_autofree char *path = rw_unciv_dup_language_path (meant);
  g_autofree char *label = g_strdup_printf (_ ("Rename to “%s”"), rw_path_get_name (path));

  if (rw_unciv_get_own_translations (rw_check_get_mod (file->check), meant) == NULL)
    rw_finding_set_fix (finding, RW_FIX_SUGGESTED, label, rename_cb, path);
}

static void
check_encoding (File *file, const RwUncivProperties *properties)
{
  const RwEncoding *encoding = properties->encoding;
  const RwUncivProperty *first =
      properties->lines->len > 0 ? &g_array_index (properties->lines, RwUncivProperty, 0) : NULL;
  const char *message = _ ("The game reads translations as UTF-8, and this file is not.");

  if (encoding == RW_ENCODING_UTF8)
    return;
  if (encoding == RW_ENCODING_UTF8_BOM)
    {
      if (first == NULL || first->start > 0)
        return;
      message =
          _ ("The file starts with a byte-order mark, so the game loses its first translation.");
    }

  rw_finding_set_fix (report (file, 0, message, NULL),
                      encoding != NULL && rw_encoding_is_unicode (encoding) ? RW_FIX_SAFE
                                                                            : RW_FIX_SUGGESTED,
                      _ ("Save as Plain UTF-8"), convert_cb, NULL);
}

static void
check_separator (File *file, const RwUncivProperty *stray)
{
  g_autofree char *line = g_strchomp (g_strdup (stray->key));

  /* An editor that trims lines takes the space from a key that has no translation yet. */
  if (g_str_has_suffix (line, "="))
    return;

  const char *sign = strchr (line, '=');
  gsize from = sign != NULL ? rw_skip_blanks_back (line, (gsize) (sign - line)) : 0;
  RwFinding *finding =
      report (file, stray->start + from,
              _ ("The game skips a line that has no “ = ”, with a space on each side."), NULL);

  if (sign != NULL && from > 0 && strchr (sign + 1, '=') == NULL)
    rw_finding_set_splice_fix (finding, RW_FIX_SAFE, _ ("Put Spaces Around “=”"),
                               rw_skip_blanks (line, (gsize) (sign + 1 - line)) - from,
                               RW_UNCIV_SEPARATOR);
}

static void
check_line (File *file, const RwUncivProperties *properties, const RwUncivProperty *line)
{
  if (line->value[0] == '\0')
    return;

  if (line->is_overridden)
    {
      const RwUncivProperty *winner = rw_unciv_properties_find (properties, line->key);
      g_autofree char *used = rw_unciv_properties_dup_value (properties, line->key);
      g_autofree char *message =
          g_strdup_printf (_ ("A later line translates “%s” as “%s”, and the game takes that."),
                           line->key, winner->value);

      if (!g_str_equal (used, line->value))
        report (file, line->start, message,
                _ ("A key is translated twice, and the game takes the later line."));
      return;
    }

  g_autofree char *mended = NULL;
  g_autofree char *fault = rw_unciv_find_placeholder_fault (line->key, line->value, &mended);
  RwFinding *finding = fault != NULL
                           ? report (file, line->end - strlen (line->value), fault,
                                     _ ("A translation does not have the placeholders of its key."))
                           : NULL;

  if (finding != NULL && mended != NULL)
    rw_finding_set_splice_fix (finding, RW_FIX_SAFE, _ ("Correct the Placeholder"),
                               strlen (line->value), mended);
}

static void
check_file (RwCheck *check, const char *name)
{
  RwMod *mod = rw_check_get_mod (check);
  g_autofree char *path = rw_unciv_dup_language_path (name);
  File file = { .check = check, .path = path };

  if (!rw_unciv_is_language (mod, name))
    {
      report_language (&file, name);
      return;
    }

  const RwUncivProperties *properties = rw_unciv_get_own_translations (mod, name);

  if (properties == NULL)
    {
      g_autoptr (GBytes) bytes = rw_mod_read_file (mod, path, NULL);

      if (bytes != NULL)
        rw_check_report_file (check, RW_SEVERITY_ERROR, "over-limit", path, 0,
                              _ ("The file is above the limit of %u MiB or %d lines."),
                              (guint) (RW_MAX_TEXT_BYTES >> 20), RW_MAX_VALUES);
      return;
    }

  check_encoding (&file, properties);
  for (guint i = 0; i < properties->strays->len && file.n_findings < MAX_FINDINGS_PER_FILE; i++)
    check_separator (&file, &g_array_index (properties->strays, RwUncivProperty, i));
  for (guint i = 0; i < properties->lines->len && file.n_findings < MAX_FINDINGS_PER_FILE; i++)
    check_line (&file, properties, &g_array_index (properties->lines, RwUncivProperty, i));
}

void
rw_unciv_check_translations (RwUncivChecker *self)
{
  static const char *const generated[] = { "completionPercentages", "template", "Template", NULL };
  g_auto (GStrv) names = rw_unciv_list_translation_files (self->ruleset->mod);

  for (char **name = names; *name != NULL; name++)
    if (!g_strv_contains (generated, *name))
      check_file (self->check, *name);
}
