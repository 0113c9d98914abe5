/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/rules/rw-unciv-reading.h"

#include "games/unciv/checks/rw-unciv-failure.h"
#include "games/unciv/rules/rw-unciv-kinds.h"
#include <glib/gi18n.h>

#define MAX_EXCERPT 40

static char *
dup_path (RwUncivPlace place)
{
  if (place.container == NULL)
    return g_strdup (place.key);

  g_autofree char *above =
      place.container->parent != NULL ? rw_value_dup_path (place.container) : NULL;
  g_autofree char *index = place.container->type == RW_VALUE_LIST
                               ? g_strdup_printf ("%u", place.container->n_children)
                               : NULL;
  const char *last = index != NULL ? index : place.key;

  return above != NULL ? g_strjoin (".", above, last, NULL) : g_strdup (last);
}

static RwFinding *
report (RwUncivReading *self, RwSeverity severity, const char *code, RwUncivPlace place,
        const char *message)
{
  g_autofree char *path = self->record != NULL ? dup_path (place) : NULL;

  return rw_reader_report (self->reader, severity, code, place.offset, self->record, path, "%s",
                           message);
}

RwFinding *
rw_unciv_reading_report (RwUncivReading *self, RwSeverity severity, const char *code,
                         RwUncivPlace place, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  return report (self, severity, code, place, message);
}

/* The game hides any fault of syntax or type in ModOptions.json, and goes on without the file. */
static RwFinding *
report_ignored_options (RwUncivReading *self, const char *code, RwUncivPlace place,
                        const char *cause)
{
  g_autofree char *message = g_strjoin (
      " ", cause, _ ("Because of this the game silently ignores all of ModOptions.json."), NULL);

  self->ignored = TRUE;
  if (g_str_equal (code, "wrong-encoding"))
    return report (self, RW_SEVERITY_ERROR, code, place, message);

  return report (self, RW_SEVERITY_WARNING, "ignored-mod-options", place, message);
}

RwFinding *
rw_unciv_reading_fail (RwUncivReading *self, const char *check, const char *code,
                       RwUncivPlace place, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (self->kind->index == RW_UNCIV_MOD_OPTIONS && check[0] == 'L'
      && !g_str_equal (code, "empty-file") && !g_str_equal (code, "over-limit"))
    return report_ignored_options (self, code, place, message);

  RwFinding *finding = report (self, RW_SEVERITY_ERROR, code, place, message);

  self->n_failures++;
  rw_unciv_finding_set_failure (finding, check);
  return finding;
}

char *
rw_unciv_reading_excerpt (RwUncivReading *self, const RwUncivNode *node)
{
  const char *start = rw_unciv_node_is_container (node) ? self->text + node->start : node->text;
  const char *limit =
      start + (rw_unciv_node_is_container (node) ? node->end - node->start : strlen (start));
  const char *end = start;

  for (guint i = 0; i < MAX_EXCERPT && end < limit && *end != '\n' && *end != '\r'; i++)
    end = g_utf8_next_char (end);

  return g_strdup_printf ("%.*s%s", (int) (end - start), start, end < limit ? "…" : "");
}
