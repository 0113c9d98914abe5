/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-rule-help.h"
#include <string.h>

#define PAGE "/rulewright/cli/findings.md"
#define SHARED_SECTION "Shared codes"

char *
rw_rule_help_dup (const RwGame *game, const char *code)
{
  g_autoptr (GBytes) page = g_resources_lookup_data (PAGE, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_auto (GStrv) lines = g_strsplit (g_bytes_get_data (page, NULL), "\n", -1);
  g_autofree char *quoted = g_strdup_printf ("`%s`", code);
  GString *help = g_string_new (NULL);
  const char *section = "";
  gboolean has_code = FALSE;

  for (char **line = lines; *line != NULL; line++)
    {
      /* A row is “| CODES | … | MEANING |”. One without codes continues the row above. */
      g_auto (GStrv) cells = g_strsplit (*line, "|", -1);
      guint n_cells = g_strv_length (cells);

      if (g_str_has_prefix (*line, "## "))
        section = *line + strlen ("## ");
      if (**line != '|' || n_cells < 4)
        continue;
      if (*g_strstrip (cells[1]) != '\0')
        has_code = strstr (cells[1], quoted) != NULL;

      const char *owner = g_str_equal (section, SHARED_SECTION) ? g_strstrip (cells[2]) : section;
      char *meaning = g_strstrip (cells[n_cells - 2]);

      if (has_code && (g_str_equal (owner, "all") || strstr (owner, game->name) != NULL))
        {
          *meaning = g_ascii_toupper (*meaning);
          g_string_append_printf (help, "%s%s.", help->len > 0 ? " " : "", meaning);
        }
    }
  return g_string_free (help, help->len == 0);
}
