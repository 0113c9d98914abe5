/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/rules/rw-unciv-read.h"

#include "games/unciv/rules/rw-unciv-files.h"
#include "games/unciv/rules/rw-unciv-kinds.h"
#include "games/unciv/rules/rw-unciv-reading.h"
#include "games/unciv/rules/rw-unciv-write.h"
#include "util/rw-limits.h"
#include <glib/gi18n.h>

/* An entity that has been read, kept until the faults within it are reported. */
typedef struct
{
  const RwKind *kind;
  const RwUncivNode *node;
  RwValue *record;
} Entry;

typedef struct
{
  RwUncivReading reading;
  RwUncivParser parser;
  GArray *entries;
} Reader;

static const RwUncivNode *
find_member_at (const RwUncivNode *object, gsize offset)
{
  for (const RwUncivNode *member = object->first; member != NULL; member = member->next)
    if (member->key != NULL && offset >= member->key_start && offset <= member->end)
      return member;

  return NULL;
}

/* Gives each fault to the innermost entity around it, and adds the entities to the mod. */
static void
hand_over (Reader *self)
{
  const Entry *entries = (const Entry *) (gconstpointer) self->entries->data;

  for (guint i = 0; i < self->parser.faults->len; i++)
    {
      const RwUncivFault *fault = &g_array_index (self->parser.faults, RwUncivFault, i);
      const Entry *owner = NULL;

      for (guint j = 0; j < self->entries->len && entries[j].node->start <= fault->offset; j++)
        if (fault->offset <= entries[j].node->end)
          owner = &entries[j];

      self->reading.record = owner != NULL ? owner->record : NULL;
      rw_unciv_report_fault (&self->reading, fault,
                             owner != NULL ? find_member_at (owner->node, fault->offset) : NULL);
    }

  for (guint i = 0; i < self->entries->len; i++)
    rw_reader_add (self->reading.reader, entries[i].kind, entries[i].record,
                   i > 0 ? entries[0].record : NULL);

  self->reading.record = NULL;
  g_array_set_size (self->entries, 0);
  rw_unciv_parser_forget (&self->parser);
}

static void
begin_entity (Reader *self, const RwKind *kind, const RwUncivNode *node)
{
  Entry entry = { kind, node,
                  rw_value_at (rw_value_new_container (kind->record), node->start, node->end) };
  const RwUncivNode *name = kind->key != NULL ? rw_unciv_node_find (node, "name") : NULL;

  g_array_append_val (self->entries, entry);
  self->reading.record = entry.record;
  self->reading.n_odd_members = 0;
  self->reading.title = name != NULL && name->text[0] != '\0' ? name->text : kind->singular;
}

static RwValue *
get_newest_record (Reader *self)
{
  return g_array_index (self->entries, Entry, self->entries->len - 1).record;
}

/* Whether a syntax fault within @node may be why something seems to be missing from it. */
static gboolean
is_damaged (Reader *self, const RwUncivNode *node)
{
  for (guint i = 0; i < self->parser.faults->len; i++)
    {
      gsize offset = g_array_index (self->parser.faults, RwUncivFault, i).offset;

      if (offset >= node->start && offset <= node->end)
        return TRUE;
    }

  return FALSE;
}

static void
report_needed_fields (Reader *self, const RwKind *kind, const RwUncivNode *node)
{
  RwUncivReading *reading = &self->reading;

  for (guint i = 0; i < kind->record->n_fields; i++)
    {
      const RwField *field = kind->record->fields[i];
      const char *check = field->optional ? NULL : rw_field_get_extra (field, "needed");

      if (check == NULL || rw_value_get (reading->record, field->id) != NULL
          || is_damaged (self, node))
        continue;

      RwUncivPlace place = { node->start, NULL, field->id };

      if (field == kind->key)
        rw_unciv_reading_fail (reading, check, "missing-field", place,
                               _ ("This entry has no “name”, so the game cannot load the mod."));
      else
        rw_unciv_reading_fail (reading, check, "missing-field", place,
                               _ ("“%s” has no “%s”, so the game cannot load the mod."),
                               reading->title, field->id);
    }
}

/* A comment that starts in the middle of a line may hide entries that were meant to count. */
static gboolean
starts_line (const char *text, gsize offset)
{
  while (offset > 0 && (text[offset - 1] == ' ' || text[offset - 1] == '\t'))
    offset--;
  return offset == 0 || text[offset - 1] == '\n';
}

/* Whether the rest of the line at @offset has no bracket that a comment would hide. */
static gboolean
is_plain_remark (const char *text, gsize offset)
{
  return text[offset + strcspn (text + offset, "[]{}\n")] == '\n';
}

/* Reports an item of a list of entities that is none, and returns whether it is one. */
static gboolean
accept_item (Reader *self, const RwKind *kind, const RwUncivNode *node)
{
  gboolean wants_text = kind->index == RW_UNCIV_RELIGIONS;

  /* Fields after a “}” too many are the rest of the entity before them. */
  if (node->type == RW_UNCIV_NODE_OBJECT && !node->opened)
    return !wants_text
           && (rw_unciv_node_find (node, "name") != NULL
               || rw_unciv_node_find (node, "techs") != NULL);

  if (wants_text ? !rw_unciv_node_is_container (node) && node->type != RW_UNCIV_NODE_NULL
                 : node->type == RW_UNCIV_NODE_OBJECT)
    return TRUE;

  g_autofree char *written = rw_unciv_reading_excerpt (&self->reading, node);
  RwUncivPlace place = { node->start };

  if (!node->quoted && node->text[0] == '#')
    rw_finding_set_splice_fix (rw_unciv_reading_fail (&self->reading, "L2", "syntax", place,
                                                      _ ("A comment starts with “//” or “/*”.")),
                               starts_line (self->reading.text, node->start)
                                       || is_plain_remark (self->reading.text, node->start)
                                   ? RW_FIX_SAFE
                                   : RW_FIX_SUGGESTED,
                               _ ("Change to “//”"), 1, "//");
  else if (wants_text)
    rw_unciv_reading_fail (&self->reading, "L2", "wrong-type", place,
                           _ ("This list holds only the names of religions, but has “%s”."),
                           written);
  else
    rw_unciv_reading_fail (&self->reading, "L2", "wrong-type", place,
                           _ ("Each entry of this list stands between braces, but here is “%s”."),
                           written);

  return FALSE;
}

static void read_entity (Reader *self, const RwKind *kind, const RwUncivNode *node,
                         gboolean outermost);

/* Reads the techs of a column, or the policies of a branch. */
static void
read_children (Reader *self, const RwKind *kind, const RwUncivNode *node)
{
  static const RwField entity = { .type = RW_FIELD_RECORD };
  static const RwField list_of_entities = { .type = RW_FIELD_LIST, .item = &entity };
  const RwKind *child_kind =
      rw_unciv_get_child_kind (rw_reader_get_schema (self->reading.reader), kind);
  const RwUncivNode *list = rw_unciv_node_find (node, rw_unciv_get_children_key (kind));
  const RwValue *parent = self->reading.record;

  if (list != NULL && !rw_unciv_node_suits (list, &list_of_entities))
    {
      rw_unciv_report_mismatch (&self->reading, &list_of_entities, list,
                                (RwUncivPlace){ list->start, NULL, list->key });
      return;
    }

  if (kind->index == RW_UNCIV_POLICIES && (list == NULL || list->first == NULL)
      && !is_damaged (self, node))
    rw_unciv_reading_fail (&self->reading, "L5", "missing-field",
                           (RwUncivPlace){ list != NULL ? list->start : node->start },
                           _ ("The branch “%s” has no policies, so the game cannot load the mod. "
                              "It needs at least its finisher, “%s Complete”."),
                           self->reading.title, self->reading.title);

  for (const RwUncivNode *item = list != NULL ? list->first : NULL; item != NULL; item = item->next)
    {
      self->reading.record = parent;
      if (accept_item (self, child_kind, item))
        read_entity (self, child_kind, item, FALSE);
    }
}

static void
read_entity (Reader *self, const RwKind *kind, const RwUncivNode *node, gboolean outermost)
{
  const char *nested = outermost ? rw_unciv_get_children_key (kind) : NULL;

  begin_entity (self, kind, node);

  if (kind->index == RW_UNCIV_RELIGIONS)
    {
      rw_value_set_member (
          get_newest_record (self), kind->key,
          rw_value_at (rw_value_new_text (node->text, -1), node->start, node->end));
      return;
    }

  rw_unciv_convert_record (&self->reading, get_newest_record (self), node, nested);
  report_needed_fields (self, kind, node);
  if (nested != NULL)
    read_children (self, kind, node);
}

/* Reads a list from the item that starts here, and returns whether it got to the end. */
static gboolean
read_list (Reader *self, RwUncivNode *root, gboolean in_parts)
{
  const RwKind *kind = self->reading.kind;

  for (gboolean more = TRUE; more;)
    {
      gsize start = self->parser.at;

      /* Recovery goes by indentation, which is all that an item needs to know of the text before
       * it. */
      if (in_parts
          && rw_reader_checkpoint (self->reading.reader, start,
                                   rw_unciv_parser_measure_indent (&self->parser, start)))
        return FALSE;

      RwUncivNode *item = rw_unciv_parser_read_item (&self->parser, root);

      if (item != NULL && accept_item (self, kind, item))
        read_entity (self, kind, item, TRUE);

      if (self->reading.n_failures > self->parser.max_faults)
        rw_unciv_parser_give_up (&self->parser);

      more = rw_unciv_parser_advance (&self->parser, root, item);

      /* Recovery from a fault may look any distance ahead, so the rest is one part. */
      in_parts = in_parts && self->parser.faults->len == 0;
      self->reading.record = NULL;
      hand_over (self);
    }

  return TRUE;
}

static void
report_empty (Reader *self)
{
  RwUncivReading *reading = &self->reading;
  gsize length = self->parser.length;
  gboolean on_new_line = length == 0 || reading->text[length - 1] == '\n';
  const char *newline = rw_document_get_newline (rw_reader_get_document (reading->reader));
  const char *nothing = reading->kind->single ? "{}" : "[]";
  g_autofree char *source = g_strconcat (on_new_line ? "" : newline, nothing, newline, NULL);
  g_autofree char *label = g_strdup_printf (_ ("Add “%s”"), nothing);
  RwFinding *finding =
      rw_unciv_reading_fail (reading, "L1", "empty-file", (RwUncivPlace){ 0 },
                             _ ("The game cannot load a rule file that is empty or holds only "
                                "comments. Put “%s” into it, or delete it."),
                             nothing);

  rw_finding_set_fix (finding, RW_FIX_SAFE, label, rw_unciv_fix_append, source);
}

static void
report_wrong_root (Reader *self, const RwUncivNode *root)
{
  RwUncivReading *reading = &self->reading;
  RwUncivPlace place = { root->start };
  gsize length = root->end - root->start;

  if (reading->kind->single)
    {
      RwFinding *finding =
          rw_unciv_reading_fail (reading, "L1", "wrong-root", place,
                                 _ ("This file must hold one set of fields between braces."));

      if (root->type == RW_UNCIV_NODE_LIST && root->first == NULL)
        rw_finding_set_splice_fix (finding, RW_FIX_SUGGESTED, _ ("Change to “{}”"), length, "{}");
      return;
    }

  RwFinding *finding = rw_unciv_reading_fail (
      reading, "L1", "wrong-root", place,
      _ ("This file must hold a list in square brackets, even for a single entry."));

  if (root->type == RW_UNCIV_NODE_OBJECT && self->parser.faults->len == 0)
    {
      g_autofree char *source =
          g_strdup_printf ("[%.*s]", (int) length, reading->text + root->start);
      /* Without a name, it is more likely a wrapper around the entries than one of them. */
      gboolean is_entry = root->first == NULL || rw_unciv_node_find (root, "name") != NULL
                          || rw_unciv_node_find (root, "techs") != NULL;

      rw_finding_set_splice_fix (finding, is_entry ? RW_FIX_SAFE : RW_FIX_SUGGESTED,
                                 _ ("Put It in a List"), length,
                                 root->first != NULL ? source : "[]");
    }
}

/* Reads a file of one record, or one that should have been a list. */
static void
read_whole (Reader *self)
{
  const RwKind *kind = self->reading.kind;
  const RwUncivNode *root = rw_unciv_parser_read (&self->parser);

  if (root == NULL && self->parser.faults->len == 0)
    report_empty (self);
  else if (root != NULL && (!kind->single || root->type != RW_UNCIV_NODE_OBJECT))
    report_wrong_root (self, root);

  if (root != NULL && root->type == RW_UNCIV_NODE_LIST)
    root = root->first;

  gboolean found = root != NULL && root->type == RW_UNCIV_NODE_OBJECT
                   && (kind->single || root->first != NULL) && kind->index != RW_UNCIV_RELIGIONS;

  if (found)
    read_entity (self, kind, root, TRUE);

  hand_over (self);
  if (found && self->reading.ignored)
    rw_reader_attach (self->reading.reader, GINT_TO_POINTER (TRUE), NULL);
}

static void
read_from_start (Reader *self)
{
  RwUncivNode root;

  rw_unciv_report_file_name (&self->reading);

  /* What is said of an encoding depends on the whole text. */
  gboolean in_parts = !rw_unciv_report_encoding (&self->reading);

  if (self->reading.kind->single || !rw_unciv_parser_open_list (&self->parser, &root))
    {
      read_whole (self);
      return;
    }

  gboolean more = rw_unciv_parser_advance (&self->parser, &root, NULL);

  hand_over (self);
  if (more && !read_list (self, &root, in_parts))
    return;

  rw_unciv_parser_finish (&self->parser);
  hand_over (self);
}

static void
read_from_item (Reader *self, gsize start)
{
  RwUncivNode root = { .type = RW_UNCIV_NODE_LIST, .opened = TRUE };

  self->parser.at = start;
  if (!read_list (self, &root, TRUE))
    return;

  rw_unciv_parser_finish (&self->parser);
  hand_over (self);
}

void
rw_unciv_read (RwReader *reader)
{
  RwDocument *document = rw_reader_get_document (reader);
  const RwKind *kind =
      rw_unciv_find_kind_of_file (rw_reader_get_schema (reader), rw_document_get_path (document));
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  Reader self = { { reader, kind, rw_document_get_text (document) }, .entries = entries };
  gsize start = rw_reader_get_start (reader, NULL);

  rw_unciv_parser_init (&self.parser, self.reading.text, rw_document_get_length (document));
  if (rw_reader_wants_all_findings (reader))
    self.parser.max_faults = RW_MAX_FINDINGS;

  if (start == 0)
    read_from_start (&self);
  else
    read_from_item (&self, start);

  rw_unciv_parser_clear (&self.parser);
}

gboolean
rw_unciv_options_are_ignored (RwEntity *options)
{
  return rw_entity_get_syntax (options) != NULL;
}
