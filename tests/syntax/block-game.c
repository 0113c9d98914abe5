/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "block-game.h"

#include "block-game-resources.h"
#include "syntax/rw-binder.h"
#include "syntax/rw-grammar.h"
#include "syntax/rw-writer.h"

/* Two forms that the grammar lacks: a count before a record, which means nothing, and a stage
 * without its keyword. */
static RwNode *
read_item (RwParser *parser, RwNode *container)
{
  gboolean in_file = container->parent == NULL;

  if (in_file && g_ascii_isdigit (rw_parser_peek (parser)))
    {
      rw_lexer_read_scalar (parser, rw_parser_new_node (parser, container));
      return NULL;
    }

  if (in_file || rw_parser_peek (parser) != '{' || parser->record == NULL
      || rw_field_find (parser->record, "Stage") == NULL)
    return rw_grammar_blocks.read_item (parser, container);

  const RwField *stages = rw_field_find (parser->record, "Stage");
  RwNode *stage = rw_parser_new_node (parser, container);

  stage->key = stages->id;
  rw_grammar_blocks_read_value (parser, stage, stages->item);
  return stage;
}

static const RwDialect dialect = {
  .grammar = &rw_grammar_blocks,
  .read_item = read_item,
  .line_comments = { "#", "//" },
  .braces = "{}",
  .separator = "",
  .joiner = "",
  .choice_joiner = ":",
  .name_ends = " \t\r\n{}:\"#/",
  .value_ends = " \t\r\n{}:\"#/",
  .word_characters = "_",
  .ignores_case = TRUE,
};

static GStrv
list_documents (RwFolder *folder, const char *file)
{
  return g_strdupv ((char *[]){ (char *) CRAFTS, NULL });
}

static void
report_unknown (RwBinder *binder, const RwValue *record, const RwNode *member)
{
  rw_binder_report (binder, RW_SEVERITY_ERROR, "unknown-field",
                    (RwPlace){ .offset = member->key_start, .container = record },
                    "“%s” has no keyword “%s”.", binder->title, member->key);
}

static void
read_crafts (RwReader *reader)
{
  static const RwBinderHooks hooks = { .report_unknown = report_unknown };
  g_auto (RwBinder) binder = { 0 };

  rw_binder_init (&binder, &dialect, &hooks, reader, rw_reader_get_schema (reader)->kinds);
  rw_binder_read_list (&binder, TRUE);
}

static gboolean
write_value (RwEdit *edit, RwEntity *entity, const RwField *field, const RwValue *value,
             GError **error)
{
  return rw_syntax_write_value (&dialect, edit, entity, field, value, error);
}

static gboolean
write_record (RwEdit *edit, const RwKind *kind, const RwValue *record, RwEntity *parent,
              RwEntity *after, GError **error)
{
  RwDocument *document = rw_mod_find_document (rw_edit_get_mod (edit), kind->file);

  return rw_syntax_write_record (&dialect, edit, document, kind, record, after, error);
}

static gboolean
remove_record (RwEdit *edit, RwEntity *entity, GError **error)
{
  return rw_syntax_remove_record (&dialect, edit, entity, error);
}

static gboolean
move_record (RwEdit *edit, RwEntity *entity, guint index, GError **error)
{
  return rw_syntax_move_record (&dialect, edit, entity, index, error);
}

static const RwGame block_game = {
  .id = "blocks",
  .name = "Blocks",
  .schema = "/tests/block-game.xml",
  .syntax = {
    .list_documents = list_documents,
    .value_separators = "{ \t\r\n",
    .read = read_crafts,
    .write_value = write_value,
    .write_record = write_record,
    .remove_record = remove_record,
    .move_record = move_record,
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
