/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "block-game.h"

#include "block-game-resources.h"
#include "syntax/rw-binder.h"
#include "syntax/rw-grammar.h"
#include "syntax/rw-writer.h"

/* A form that the grammar lacks: a count before a record, which means nothing. */
static RwNode *
read_item (RwParser *parser, RwNode *container)
{
  if (container->parent != NULL || !g_ascii_isdigit (rw_parser_peek (parser)))
    return rw_grammar_blocks.read_item (parser, container);

  rw_lexer_read_scalar (parser, rw_parser_new_node (parser, container));
  return NULL;
}

static const RwDialect dialect = {
  .grammar = &rw_grammar_blocks,
  .read_item = read_item,
  .line_comments = { "#", "//" },
  .separator = "",
  .joiner = "",
  .choice_joiner = ":",
  .name_ends = " \t\r\n{}:\"#/",
  .value_ends = " \t\r\n{}:\"#/",
  .word_characters = "_",
};

static GStrv
list_documents (RwFolder *folder, const char *file)
{
  return g_strdupv ((char *[]){ (char *) CRAFTS, NULL });
}

static const RwGame block_game = {
  .id = "blocks",
  .name = "Blocks",
  .schema = "/tests/block-game.xml",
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
};

RwMod *
block_game_load (const char *text)
{
  if (!g_resources_get_info (block_game.schema, 0, NULL, NULL, NULL))
    block_game_register_resource ();

  return rw_test_load (&block_game, CRAFTS, text, NULL);
}

static void
describe_value (GString *out, const RwValue *value)
{
  gboolean is_record = value->type == RW_VALUE_RECORD;
  const char *space = "";

  if (!rw_value_is_container (value))
    {
      g_string_append_printf (out, "%s%s", value->type == RW_VALUE_INVALID ? "?" : "", value->text);
      return;
    }

  g_string_append_c (out, is_record ? '{' : '[');
  for (guint i = 0; i < (is_record ? value->field->n_fields : value->n_children); i++)
    {
      const RwValue *child =
          is_record ? rw_value_get (value, value->field->fields[i]->id) : value->children[i];

      if (child == NULL)
        continue;

      g_string_append_printf (out, "%s%s%s", space, is_record ? child->key : "",
                              is_record ? "=" : "");
      describe_value (out, child);
      space = " ";
    }
  g_string_append_c (out, is_record ? '}' : ']');
}

char *
block_game_describe (RwMod *mod)
{
  const RwKind *kind = rw_mod_get_schema (mod)->kinds;
  GString *out = g_string_new (NULL);

  for (guint i = 0; i < rw_mod_count (mod, kind); i++)
    {
      describe_value (out, rw_entity_get_record (rw_mod_get_entity (mod, kind, i)));
      g_string_append_c (out, '\n');
    }

  return g_string_free (out, FALSE);
}
