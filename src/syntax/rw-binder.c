/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reading a file record by record, and giving each fault and finding to its entity. */

#include "syntax/rw-binder.h"

#include "model/rw-game.h"
#include "syntax/rw-grammar.h"
#include "util/rw-limits.h"
#include <glib/gi18n.h>
#include <string.h>

#define MAX_EXCERPT 40

/* An entity that has been read, and waits until the faults within it are reported. */
typedef struct
{
  const RwKind *kind;
  const RwNode *node;
  RwValue *record;
} PendingEntity;

void
rw_binder_init (RwBinder *self, const RwDialect *dialect, const RwBinderHooks *hooks,
                RwReader *reader, const RwKind *kind)
{
  RwDocument *document = rw_reader_get_document (reader);

  *self = (RwBinder){
    .hooks = hooks,
    .reader = reader,
    .kind = kind,
    .pending = g_array_new (FALSE, FALSE, sizeof (PendingEntity)),
  };
  rw_parser_init (&self->parser, dialect, rw_document_get_text (document),
                  rw_document_get_length (document));
  self->parser.kind = kind;
  if (rw_reader_wants_all_findings (reader))
    self->parser.max_faults = RW_MAX_FINDINGS;
}

void
rw_binder_clear (RwBinder *self)
{
  rw_parser_clear (&self->parser);
  g_clear_pointer (&self->pending, g_array_unref);
}

/* Findings */

static char *
dup_path (RwPlace place)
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

RwFinding *
rw_binder_report (RwBinder *self, RwSeverity severity, const char *code, RwPlace place,
                  const char *format, ...)
{
  g_autofree char *path = self->record != NULL ? dup_path (place) : NULL;
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  return rw_reader_report (self->reader, severity, code, place.offset, self->record, path, "%s",
                           message);
}

char *
rw_binder_dup_excerpt (const RwBinder *self, const RwNode *node)
{
  gboolean is_container = rw_node_is_container (node);
  const char *start = is_container ? self->parser.text + node->start : node->text;
  const char *limit = start + (is_container ? node->end - node->start : strlen (start));
  const char *end = start;

  for (guint i = 0; i < MAX_EXCERPT && end < limit && !rw_is_line_break (*end); i++)
    end = g_utf8_next_char (end);

  return g_strdup_printf ("%.*s%s", (int) (end - start), start, end < limit ? "…" : "");
}

static gboolean
holds_offset (const RwNode *node, gsize offset)
{
  return offset >= node->key_start && offset <= node->end;
}

gboolean
rw_binder_is_damaged (const RwBinder *self, const RwNode *node)
{
  for (guint i = 0; i < self->parser.faults->len; i++)
    if (holds_offset (node, g_array_index (self->parser.faults, RwFault, i).offset))
      return TRUE;

  return FALSE;
}

/* Reports @fault on the innermost entity around it, and on the field that it lies in. */
static void
report_fault (RwBinder *self, const RwFault *fault)
{
  const PendingEntity *owner = NULL;

  for (guint i = 0; i < self->pending->len; i++)
    {
      const PendingEntity *entity = &g_array_index (self->pending, PendingEntity, i);

      if (entity->node->key_start > fault->offset)
        break;
      if (holds_offset (entity->node, fault->offset))
        owner = entity;
    }

  const RwNode *member = owner != NULL ? owner->node->first : NULL;

  while (member != NULL && (member->key == NULL || !holds_offset (member, fault->offset)))
    member = member->next;

  gboolean is_field = member != NULL && rw_field_find (owner->record->field, member->key) != NULL;
  RwPlace place = { .offset = fault->offset, .key = is_field ? member->key : NULL };
  g_autofree char *message = rw_fault_describe (fault);

  self->record = owner != NULL ? owner->record : NULL;
  rw_fault_set_fix (
      fault,
      self->hooks->report_fault != NULL
          ? self->hooks->report_fault (self, fault, member, place, message)
          : rw_binder_report (self, RW_SEVERITY_ERROR, "syntax", place, "%s", message),
      self->parser.text);
}

/* Entities */

RwValue *
rw_binder_begin_entity (RwBinder *self, const RwKind *kind, const RwNode *node)
{
  const char *name_key = self->parser.dialect->name_key;
  RwValue *record = rw_value_at (rw_value_new_container (kind->record), node->key_start, node->end);
  PendingEntity entity = { .kind = kind, .node = node, .record = record };
  const RwNode *member =
      kind->key != NULL && name_key != NULL ? rw_node_find (node, name_key) : NULL;
  const char *name = member != NULL ? member->text : node->key;

  if (kind->key != NULL && node->key != NULL)
    rw_value_set_member (
        record, kind->key,
        rw_value_at (rw_value_new_text (name, -1), node->key_start, node->key_end));

  g_array_append_val (self->pending, entity);
  self->record = record;
  self->title = name != NULL && name[0] != '\0' ? name : kind->singular;
  return record;
}

void
rw_binder_flush (RwBinder *self)
{
  for (guint i = 0; i < self->parser.faults->len; i++)
    report_fault (self, &g_array_index (self->parser.faults, RwFault, i));

  for (guint i = 0; i < self->pending->len; i++)
    {
      const PendingEntity *entity = &g_array_index (self->pending, PendingEntity, i);

      rw_reader_add (self->reader, entity->kind, entity->record,
                     i > 0 ? g_array_index (self->pending, PendingEntity, 0).record : NULL);
    }

  self->record = NULL;
  g_array_set_size (self->pending, 0);
  rw_parser_reset (&self->parser);
}

gboolean
rw_binder_read_list (RwBinder *self, gboolean incremental)
{
  RwParser *parser = &self->parser;
  const RwGrammar *grammar = parser->dialect->grammar;
  gsize start = rw_reader_get_start (self->reader, NULL);
  gboolean more = TRUE;
  RwNode root;

  if (start > 0)
    rw_parser_resume_list (parser, &root, start);
  else if (grammar->open_list (parser, &root))
    more = grammar->advance (parser, &root, NULL);
  else
    return FALSE;

  for (rw_binder_flush (self); more; rw_binder_flush (self))
    {
      /* Recovery from faults goes by indentation, which is all that an item needs to know of the
       * text before it. */
      if (incremental
          && rw_reader_checkpoint (self->reader, parser->at,
                                   rw_parser_measure_indent (parser, parser->at)))
        return TRUE;

      RwNode *item = rw_parser_read_item (parser, &root);

      if (item != NULL && self->hooks->read_item != NULL)
        self->hooks->read_item (self, item);
      else if (item != NULL)
        rw_binder_bind_record (self, rw_binder_begin_entity (self, self->kind, item), item, NULL);
      if (self->n_failures > parser->max_faults)
        rw_parser_give_up (parser);
      more = grammar->advance (parser, &root, item);

      /* Recovery from a fault may look any distance ahead, so no checkpoint can follow one. */
      incremental = incremental && parser->faults->len == 0;
    }

  if (grammar->finish != NULL)
    grammar->finish (parser);
  rw_binder_flush (self);
  return TRUE;
}

void
rw_syntax_read (RwReader *reader)
{
  static const RwBinderHooks no_hooks = { 0 };
  const RwSchema *schema = rw_reader_get_schema (reader);
  const char *path = rw_document_get_path (rw_reader_get_document (reader));

  for (guint i = 0; i < schema->n_kinds; i++)
    if (g_strcmp0 (schema->kinds[i].file, path) == 0)
      {
        g_auto (RwBinder) binder = { 0 };

        rw_binder_init (&binder, rw_reader_get_game (reader)->syntax.dialect, &no_hooks, reader,
                        &schema->kinds[i]);
        if (!rw_binder_read_list (&binder, TRUE))
          rw_binder_report (
              &binder, RW_SEVERITY_ERROR, "syntax", (RwPlace){ 0 },
              _ ("This file must hold a list in square brackets, even for a single entry."));
      }
}
