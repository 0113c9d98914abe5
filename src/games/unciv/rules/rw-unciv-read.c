/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which items of a rule file the game takes for entities, and what it needs of them to load. */

#include "games/unciv/rules/rw-unciv-files.h"
#include "games/unciv/rules/rw-unciv-kinds.h"
#include "games/unciv/rules/rw-unciv-reading.h"
#include "games/unciv/rules/rw-unciv-write.h"
#include "syntax/rw-line.h"
#include <glib/gi18n.h>

static void
report_needed_fields (RwBinder *self, const RwKind *kind, const RwNode *node)
{
  for (guint i = 0; i < kind->record->n_fields; i++)
    {
      const RwField *field = kind->record->fields[i];
      const char *check = field->optional ? NULL : rw_field_get_extra (field, "needed");

      if (check == NULL || rw_value_get (self->record, field->id) != NULL
          || rw_binder_is_damaged (self, node))
        continue;

      RwPlace place = { .offset = node->start, .key = field->id };

      if (field == kind->key)
        rw_unciv_report_failure (self, check, "missing-field", place,
                                 _ ("This entry has no “name”, so the game cannot load the mod."));
      else
        rw_unciv_report_failure (self, check, "missing-field", place,
                                 _ ("“%s” has no “%s”, so the game cannot load the mod."),
                                 self->title, field->id);
    }
}

/* Whether a "#" at @offset can become "//" without hiding anything but a remark. In the middle of a
 * line, the comment may hide entries that were meant to count. */
static gboolean
is_plain_remark (const char *text, gsize offset)
{
  gsize start = rw_skip_blanks_back (text, offset);

  return start == 0 || text[start - 1] == '\n'
         || text[offset + strcspn (text + offset, "[]{}\n")] == '\n';
}

/* Whether @object has what only a whole entity has. */
static gboolean
looks_like_entity (const RwNode *object)
{
  return rw_node_find (object, "name") != NULL || rw_node_find (object, "techs") != NULL;
}

/* Returns whether an item of a list of entities is one, and reports it if not. */
static gboolean
check_item (RwBinder *self, const RwKind *kind, const RwNode *node)
{
  gboolean wants_text = kind->index == RW_UNCIV_RELIGIONS;

  /* Fields after a “}” too many are the rest of the entity before them. */
  if (node->type == RW_NODE_OBJECT && !node->opened)
    return !wants_text && looks_like_entity (node);

  if (wants_text ? !rw_node_is_container (node) && node->type != RW_NODE_NULL
                 : node->type == RW_NODE_OBJECT)
    return TRUE;

  g_autofree char *written = rw_binder_dup_excerpt (self, node);
  RwPlace place = { .offset = node->start };

  if (!node->quoted && node->text[0] == '#')
    rw_finding_set_splice_fix (rw_unciv_report_failure (self, "L2", "syntax", place,
                                                        _ ("A comment starts with “//” or “/*”.")),
                               is_plain_remark (self->parser.text, node->start) ? RW_FIX_SAFE
                                                                                : RW_FIX_SUGGESTED,
                               _ ("Change to “//”"), 1, "//");
  else if (wants_text)
    rw_unciv_report_failure (self, "L2", "wrong-type", place,
                             _ ("This list holds only the names of religions, but has “%s”."),
                             written);
  else
    rw_unciv_report_failure (self, "L2", "wrong-type", place,
                             _ ("Each entry of this list stands between braces, but here is “%s”."),
                             written);

  return FALSE;
}

static void read_entity (RwBinder *self, const RwKind *kind, const RwNode *node,
                         gboolean outermost);

/* Reads the techs of a column, or the policies of a branch. */
static void
read_children (RwBinder *self, const RwKind *kind, const RwNode *node)
{
  static const RwField entity = { .type = RW_FIELD_RECORD };
  static const RwField list_of_entities = { .type = RW_FIELD_LIST, .item = &entity };
  const RwKind *child_kind = rw_unciv_get_child_kind (rw_reader_get_schema (self->reader), kind);
  const RwNode *list = rw_node_find (node, rw_unciv_get_children_key (kind));
  const RwValue *parent = self->record;

  if (list != NULL && !rw_unciv_node_suits (list, &list_of_entities))
    {
      rw_unciv_report_mismatch (self, &list_of_entities, list,
                                (RwPlace){ .offset = list->start, .key = list->key });
      return;
    }

  if (kind->index == RW_UNCIV_POLICIES && (list == NULL || list->first == NULL)
      && !rw_binder_is_damaged (self, node))
    rw_unciv_report_failure (self, "L5", "missing-field",
                             (RwPlace){ .offset = list != NULL ? list->start : node->start },
                             _ ("The branch “%s” has no policies, so the game cannot load the mod. "
                                "It needs at least its finisher, “%s Complete”."),
                             self->title, self->title);

  for (const RwNode *item = list != NULL ? list->first : NULL; item != NULL; item = item->next)
    {
      self->record = parent;
      if (check_item (self, child_kind, item))
        read_entity (self, child_kind, item, FALSE);
    }
}

static void
read_entity (RwBinder *self, const RwKind *kind, const RwNode *node, gboolean outermost)
{
  const char *nested = outermost ? rw_unciv_get_children_key (kind) : NULL;
  RwValue *record = rw_binder_begin_entity (self, kind, node);
  RwUncivReading *reading = self->data;

  reading->n_odd_members = 0;
  if (kind->index == RW_UNCIV_RELIGIONS)
    {
      rw_value_set_member (
          record, kind->key,
          rw_value_at (rw_value_new_text (node->text, -1), node->start, node->end));
      return;
    }

  rw_binder_bind_record (self, record, node, nested);
  report_needed_fields (self, kind, node);
  if (nested != NULL)
    read_children (self, kind, node);
}

static void
read_item (RwBinder *self, const RwNode *item)
{
  if (check_item (self, self->kind, item))
    read_entity (self, self->kind, item, TRUE);
}

/* (nullable): a policy lacks the fields that only branches have. */
static const RwField *
find_field (const RwValue *record, const RwNode *member)
{
  const RwField *field = rw_field_find (record->field, member->key);
  const RwNode *list = member->parent->parent;
  gboolean in_branch = list != NULL && g_strcmp0 (list->key, "policies") == 0;

  return field != NULL && in_branch && rw_field_get_extra (field, "branch") != NULL ? NULL : field;
}

static const RwBinderHooks hooks = {
  .read_item = read_item,
  .find_field = find_field,
  .convert = rw_unciv_convert,
  .report_fault = rw_unciv_report_fault,
  .report_unknown = rw_unciv_report_unknown_member,
  .report_repeated = rw_unciv_report_repeated_member,
};

static void
report_empty (RwBinder *self)
{
  gsize length = self->parser.length;
  gboolean on_new_line = length == 0 || self->parser.text[length - 1] == '\n';
  const char *newline = rw_document_get_newline (rw_reader_get_document (self->reader));
  const char *nothing = self->kind->single ? "{}" : "[]";
  g_autofree char *source = g_strconcat (on_new_line ? "" : newline, nothing, newline, NULL);
  g_autofree char *label = g_strdup_printf (_ ("Add “%s”"), nothing);
  RwFinding *finding =
      rw_unciv_report_failure (self, "L1", "empty-file", (RwPlace){ 0 },
                               _ ("The game cannot load a rule file that is empty or holds only "
                                  "comments. Put “%s” into it, or delete it."),
                               nothing);

  rw_finding_set_fix (finding, RW_FIX_SAFE, label, rw_unciv_fix_append, source);
}

static void
report_wrong_root (RwBinder *self, const RwNode *root)
{
  RwPlace place = { .offset = root->start };
  gsize length = root->end - root->start;

  if (self->kind->single)
    {
      RwFinding *finding =
          rw_unciv_report_failure (self, "L1", "wrong-root", place,
                                   _ ("This file must hold one set of fields between braces."));

      if (root->type == RW_NODE_LIST && root->first == NULL)
        rw_finding_set_splice_fix (finding, RW_FIX_SUGGESTED, _ ("Change to “{}”"), length, "{}");
      return;
    }

  RwFinding *finding = rw_unciv_report_failure (
      self, "L1", "wrong-root", place,
      _ ("This file must hold a list in square brackets, even for a single entry."));

  if (root->type == RW_NODE_OBJECT && self->parser.faults->len == 0)
    {
      g_autofree char *source =
          g_strdup_printf ("[%.*s]", (int) length, self->parser.text + root->start);
      /* Without a name, it is more likely a wrapper around the entries than one of them. */
      gboolean is_entry = root->first == NULL || looks_like_entity (root);

      rw_finding_set_splice_fix (finding, is_entry ? RW_FIX_SAFE : RW_FIX_SUGGESTED,
                                 _ ("Put It in a List"), length,
                                 root->first != NULL ? source : "[]");
    }
}

/* Reads a file of one record, or one that should have been a list. */
static void
read_whole (RwBinder *self)
{
  const RwUncivReading *reading = self->data;
  const RwKind *kind = self->kind;
  const RwNode *root = rw_parser_read (&self->parser);

  if (root == NULL && self->parser.faults->len == 0)
    report_empty (self);
  else if (root != NULL && (!kind->single || root->type != RW_NODE_OBJECT))
    report_wrong_root (self, root);

  if (root != NULL && root->type == RW_NODE_LIST)
    root = root->first;

  gboolean found = root != NULL && root->type == RW_NODE_OBJECT
                   && (kind->single || root->first != NULL) && kind->index != RW_UNCIV_RELIGIONS;

  if (found)
    read_entity (self, kind, root, TRUE);

  rw_binder_flush (self);
  if (found && reading->ignored)
    rw_reader_attach (self->reader, GINT_TO_POINTER (TRUE), NULL);
}

void
rw_unciv_read (RwReader *reader)
{
  const char *path = rw_document_get_path (rw_reader_get_document (reader));
  const RwKind *kind = rw_unciv_find_kind_of_file (rw_reader_get_schema (reader), path);
  g_auto (RwBinder) binder = { 0 };
  RwUncivReading reading = { 0 };
  gboolean incremental = TRUE;

  rw_binder_init (&binder, &rw_unciv_dialect, &hooks, reader, kind);
  binder.data = &reading;

  if (rw_reader_get_start (reader, NULL) == 0)
    {
      rw_unciv_report_file_name (&binder);
      /* The finding on an encoding depends on the whole text. */
      incremental = !rw_unciv_report_encoding (&binder);
    }

  if (kind->single || !rw_binder_read_list (&binder, incremental))
    read_whole (&binder);
}

gboolean
rw_unciv_options_are_ignored (RwEntity *options)
{
  return rw_entity_get_syntax (options) != NULL;
}
