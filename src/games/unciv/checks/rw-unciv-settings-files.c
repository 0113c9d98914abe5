/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The JSON files besides the rules that the game reads, and skips in silence if they are faulty:
 * the settings of tile sets and of skins. */

#include "games/unciv/checks/rw-unciv-checker.h"

#include "games/unciv/rules/rw-unciv-files.h"
#include "games/unciv/rules/rw-unciv-reading.h"

/* (nullable): the first node within @node that the game cannot convert to @field (nullable). */
static const RwNode *
find_mismatch (const RwNode *node, const RwField *field)
{
  if (field == NULL)
    return NULL;
  if (!rw_unciv_node_suits (node, field))
    return node;

  for (const RwNode *child = node->first; child != NULL; child = child->next)
    {
      const RwNode *found = find_mismatch (
          child, field->type == RW_FIELD_RECORD ? rw_field_find (field, child->key) : field->item);

      if (found != NULL)
        return found;
    }
  return NULL;
}

static guint
count_lines (const char *text, gsize offset)
{
  guint line = 1;

  while (offset-- > 0)
    line += text[offset] == '\n';
  return line;
}

/* @record (nullable) describes the file. The game's own checker reports the syntax of one that it
 * describes. */
static void
check_file (RwUncivChecker *self, const char *path, const RwField *record)
{
  g_autoptr (GString) text = rw_unciv_read_settings (self->ruleset->mod, path);
  g_auto (RwParser) parser = { 0 };

  if (text == NULL)
    return;
  rw_parser_init (&parser, &rw_unciv_dialect, text->str, text->len);

  const RwNode *root = rw_parser_read (&parser);
  gboolean parses = root != NULL && root->type == RW_NODE_OBJECT && parser.faults->len == 0;
  const RwNode *wrong = parses ? find_mismatch (root, record) : NULL;

  if (!parses && record == NULL)
    rw_unciv_report_own (
        self, RW_SEVERITY_WARNING, "syntax", RW_UNCIV_IN_FILE (path),
        _ ("The game skips these settings, since their text goes wrong on line %u."),
        count_lines (text->str, parser.faults->len > 0
                                    ? g_array_index (parser.faults, RwFault, 0).offset
                                    : 0));
  if (wrong != NULL)
    rw_unciv_report_own (
        self, RW_SEVERITY_WARNING, "bad-tile-set", RW_UNCIV_IN_FILE (path),
        _ ("The game skips these settings, since “%s” on line %u has the wrong type of value."),
        wrong->key != NULL ? wrong->key : wrong->parent->key,
        count_lines (text->str, wrong->start));
}

static void
check_folder (RwUncivChecker *self, const char *folder, const RwField *record)
{
  g_auto (GStrv) names = rw_folder_list (rw_mod_get_folder (self->ruleset->mod), folder);

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat (folder, "/", names[i], NULL);

      if (g_str_has_suffix (path, ".json"))
        check_file (self, path, record);
    }
}

void
rw_unciv_check_settings_files (RwUncivChecker *self)
{
  check_folder (self, RW_UNCIV_TILE_SETS,
                rw_schema_find_record (rw_mod_get_schema (self->ruleset->mod), "tile-set"));
  check_folder (self, "jsons/Skins", NULL);
}
