/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Parsing a document for an edit, and adding, removing and moving whole records. */

#include "syntax/rw-writer.h"

#include "model/rw-game.h"
#include "syntax/rw-splice.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

static gsize
get_record_start (RwEntity *entity)
{
  return rw_entity_get_span (entity, rw_entity_get_record (entity)).start;
}

static void
start_parser (RwWriter *self, RwEdit *edit, RwDocument *document, const RwKind *kind)
{
  const RwDialect *dialect = rw_mod_get_game (rw_edit_get_mod (edit))->syntax.dialect;

  self->edit = edit;
  self->document = document;
  rw_parser_init (&self->parser, dialect->for_kind != NULL ? dialect->for_kind (kind) : dialect,
                  rw_document_get_text (document), rw_document_get_length (document));
  self->parser.kind = kind;
}

void
rw_writer_init (RwWriter *self, RwEdit *edit, RwDocument *document, const RwKind *kind)
{
  start_parser (self, edit, document, kind);
  self->root = rw_parser_read (&self->parser);
  rw_style_init (&self->style, self->parser.dialect, document, NULL);
}

static const RwNode *
parse_item (RwWriter *self, RwEntity *entity)
{
  rw_parser_resume_list (&self->parser, &self->list, get_record_start (entity));
  return rw_parser_read_item (&self->parser, &self->list);
}

void
rw_writer_init_for_entity (RwWriter *self, RwEdit *edit, RwEntity *entity)
{
  const RwKind *kind = rw_entity_get_kind (entity);

  start_parser (self, edit, rw_entity_get_document (entity), kind);

  const RwNode *node = kind->single ? rw_parser_read (&self->parser) : parse_item (self, entity);

  /* How the parser recovers from a fault depends on the brackets around it. */
  if (self->parser.faults->len > 0 && rw_entity_get_parent (entity) != NULL)
    node = parse_item (self, rw_entity_get_parent (entity));

  self->root = rw_node_find_at (node, get_record_start (entity));
  rw_style_init (&self->style, self->parser.dialect, self->document, self->root);
}

void
rw_writer_clear (RwWriter *self)
{
  rw_parser_clear (&self->parser);
}

const RwNode *
rw_writer_find_node (const RwWriter *self, RwEntity *entity)
{
  return entity != NULL ? rw_node_find_at (self->root, get_record_start (entity)) : NULL;
}

const RwNode *
rw_writer_find_item (const RwWriter *self, RwEntity *entity)
{
  const RwNode *node = rw_writer_find_node (self, entity);

  return node != NULL && node->parent != NULL && node->parent->type == RW_NODE_LIST ? node : NULL;
}

gboolean
rw_writer_refuse_damaged (const RwWriter *self, GError **error)
{
  return rw_fail (error, RW_ERROR_REFUSED, _ ("Mend the syntax of “%s” first"),
                  rw_document_get_path (self->document));
}

void
rw_writer_insert (RwWriter *self, const RwNode *list, const RwNode *anchor, RwFormatFunc format,
                  gconstpointer data)
{
  g_autoptr (RwListPlan) plan = rw_list_plan_new (self->document, &self->style, list);
  g_autofree char *indent = rw_list_plan_dup_indent (plan, anchor);
  const RwNode *neighbour = anchor != NULL ? anchor : list->first;
  RwStyle style;

  rw_style_init (&style, self->parser.dialect, self->document,
                 neighbour != NULL ? neighbour : list->parent);
  rw_list_plan_add_source (plan, anchor, format (&style, data, indent));
  rw_list_plan_apply (plan, self->edit);
}

void
rw_writer_remove (RwWriter *self, const RwNode *node)
{
  g_autoptr (RwListPlan) plan = rw_list_plan_new (self->document, &self->style, node->parent);

  rw_list_plan_remove (plan, node);
  rw_list_plan_apply (plan, self->edit);
}

void
rw_writer_move (RwWriter *self, const RwNode *node, const RwNode *list, const RwNode *anchor)
{
  g_autoptr (RwListPlan) plan = rw_list_plan_new (self->document, &self->style, list);

  rw_list_plan_move (plan, anchor, node);
  rw_list_plan_apply (plan, self->edit);
  if (list == node->parent)
    return;

  g_autoptr (RwListPlan) origin = rw_list_plan_new (self->document, &self->style, node->parent);

  rw_list_plan_move_away (origin, node);
  rw_list_plan_apply (origin, self->edit);
}

/* For #RwGameSyntax */

typedef struct
{
  const RwKind *kind;
  const RwValue *record;
} NewRecord;

static char *
format_record (const RwStyle *style, gconstpointer data, const char *indent)
{
  const NewRecord *new = data;

  return rw_style_format_record (style, new->kind, new->record, NULL, NULL, indent);
}

gboolean
rw_syntax_write_record (RwEdit *edit, const RwKind *kind, const RwValue *record, RwEntity *parent,
                        RwEntity *after, GError **error)
{
  g_auto (RwWriter) writer = { 0 };

  rw_writer_init (&writer, edit, rw_mod_find_document (rw_edit_get_mod (edit), kind->file), kind);
  if (writer.root == NULL || writer.root->type != RW_NODE_LIST)
    return rw_writer_refuse_damaged (&writer, error);

  const RwNode *anchor = rw_writer_find_item (&writer, after);

  rw_writer_insert (&writer, writer.root, anchor != NULL ? anchor : writer.root->last,
                    format_record, &(NewRecord){ kind, record });
  return TRUE;
}

gboolean
rw_syntax_remove_record (RwEdit *edit, RwEntity *entity, GError **error)
{
  g_auto (RwWriter) writer = { 0 };

  rw_writer_init (&writer, edit, rw_entity_get_document (entity), rw_entity_get_kind (entity));

  const RwNode *node = rw_writer_find_item (&writer, entity);

  if (node == NULL)
    return rw_writer_refuse_damaged (&writer, error);

  rw_writer_remove (&writer, node);
  return TRUE;
}

gboolean
rw_syntax_move_record (RwEdit *edit, RwEntity *entity, guint index, GError **error)
{
  const RwKind *kind = rw_entity_get_kind (entity);
  g_auto (RwWriter) writer = { 0 };

  rw_writer_init (&writer, edit, rw_entity_get_document (entity), kind);

  const RwNode *node = rw_writer_find_item (&writer, entity);
  const RwNode *target =
      rw_writer_find_item (&writer, rw_mod_get_entity (rw_edit_get_mod (edit), kind, index));

  if (node == NULL || target == NULL)
    return rw_writer_refuse_damaged (&writer, error);

  rw_writer_move (
      &writer, node, target->parent,
      index > rw_entity_get_index (entity) ? target : rw_node_find_before (target->parent, target));
  return TRUE;
}
