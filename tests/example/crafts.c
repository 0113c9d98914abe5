/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The game of “Adding a game” in docs/architecture.md, which quotes this file. */

#include "crafts.h"

#include "model/rw-check.h"
#include "syntax/rw-binder.h"
#include "syntax/rw-writer.h"

static const RwDialect dialect = {
  .grammar = &rw_grammar_blocks,
  .line_comments = { "#" },
  .separator = "",
  .joiner = "",
  .name_ends = " \t\r\n{}\"#",
  .value_ends = " \t\r\n{}\"#",
  .word_characters = "_",
};

static gboolean
detect (RwFolder *folder)
{
  g_autofree char *path = rw_folder_find (folder, "crafts.txt");

  return path != NULL;
}

static GStrv
list_documents (RwFolder *folder, const char *file)
{
  return g_strsplit ("crafts.txt", " ", -1);
}

static void
check_entity (RwCheck *check, RwEntity *craft)
{
  if (rw_entity_get_value (craft, "Secret") != NULL && rw_entity_get_value (craft, "Needs") == NULL)
    rw_check_report (check, RW_SEVERITY_WARNING, "open-secret", craft, "Secret",
                     "It is secret, but every player can learn it at once.");
}

const RwGame rw_game_crafts = {
  .id = "crafts",
  .name = "Crafts",
  .schema = "/tests/crafts.xml",
  .detect = detect,
  .syntax = {
    .dialect = &dialect,
    .list_documents = list_documents,
    .value_separators = "{ \t\r\n",
    .read = rw_syntax_read,
    .write_value = rw_syntax_write_value,
    .write_record = rw_syntax_write_record,
    .remove_record = rw_syntax_remove_record,
    .move_record = rw_syntax_move_record,
  },
  .checks = { .entity = check_entity },
};
