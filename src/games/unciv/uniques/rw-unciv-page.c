/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The game's page of uniques. It lists a template once for each of its targets, like this:
 *
 *   ??? example  "Free [unit] appears"
 *       Any lines of description.
 *       Example: "Free [Musketman] appears"
 *       Applicable to: Triggerable
 */

#include "games/unciv/uniques/rw-unciv-page.h"

#include <string.h>

#define HEADING "??? example"
#define EXAMPLE "Example:"
#define TARGETS "Applicable to:"
#define DEPRECATED "## Deprecated"

static const struct
{
  const char *words;
  RwUncivFlags flag;
} notices[] = {
  { "does not support conditionals", RW_UNCIV_FLAG_NO_CONDITIONALS },
  { "automatically hidden from users", RW_UNCIV_FLAG_HIDDEN },
  { "this unique is cached", RW_UNCIV_FLAG_CACHED_MOVEMENT },
};

static char *
dup_unescaped (const char *text)
{
  GString *plain = g_string_new (text);

  g_string_replace (plain, "&lt;", "<", 0);
  g_string_replace (plain, "&gt;", ">", 0);
  g_string_replace (plain, "&amp;", "&", 0);
  return g_strstrip (g_string_free (plain, FALSE));
}

/* Takes the pair of characters @first and @last off @text, if it stands between them. */
static char *
unwrap (char *text, char first, char last)
{
  gsize length = strlen (text);

  if (length < 2 || text[0] != first || text[length - 1] != last)
    return text;
  text[length - 1] = '\0';
  return text + 1;
}

static void
read_line (RwUncivVocabulary *vocabulary, RwUncivTemplate *template, char *line,
           GString *description)
{
  if (g_str_has_prefix (line, EXAMPLE))
    template->example = rw_unciv_vocabulary_keep (
        vocabulary, unwrap (g_strchug (line + strlen (EXAMPLE)), '"', '"'));
  else if (g_str_has_prefix (line, TARGETS))
    template->targets |= rw_unciv_targets_parse (line + strlen (TARGETS));
  else if (*line != '\0')
    g_string_append_printf (description, "%s%s", description->len > 0 ? "\n" : "", line);

  for (gsize i = 0; i < G_N_ELEMENTS (notices); i++)
    if (strstr (line, notices[i].words) != NULL)
      template->flags |= notices[i].flag;
}

/* Reads the entry whose heading is the first of @lines. Returns whether it is a template. */
static gboolean
read_entry (RwUncivVocabulary *vocabulary, char **lines)
{
  g_autofree char *heading = dup_unescaped (*lines + strlen (HEADING));
  RwUncivTemplate *template =
      rw_unciv_vocabulary_ensure (vocabulary, unwrap (unwrap (heading, '"', '"'), '<', '>'));
  g_autoptr (GString) description = g_string_new (NULL);

  if (template == NULL)
    return FALSE;

  for (lines++; *lines != NULL && (**lines == '\0' || g_ascii_isspace (**lines)); lines++)
    {
      g_autofree char *line = dup_unescaped (*lines);

      read_line (vocabulary, template, line, description);
    }
  template->description = rw_unciv_vocabulary_keep (vocabulary, description->str);
  if (template->targets == 0)
    template->targets = RW_UNCIV_ANY_TARGETS;
  return TRUE;
}

guint
rw_unciv_read_page (RwUncivVocabulary *vocabulary, const char *page)
{
  g_auto (GStrv) lines = g_strsplit_set (page, "\r\n", -1);
  guint count = 0;

  for (char **line = lines; *line != NULL && !g_str_has_prefix (*line, DEPRECATED); line++)
    count += g_str_has_prefix (*line, HEADING) && read_entry (vocabulary, line);
  return count;
}
