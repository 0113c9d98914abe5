/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Repairs of members that no field stands for, and that an edit of a value cannot reach. */

#include "games/unciv/rules/rw-unciv-write.h"

#include "games/unciv/rules/rw-unciv-items.h"
#include "model/rw-mod.h"

static RwDocument *
get_document (RwEdit *edit, RwFinding *finding)
{
  return rw_mod_find_document (rw_edit_get_mod (edit), rw_finding_get_file (finding));
}

/* (nullable): the member or item at which @finding stands. @root must outlive the result. */
static const RwUncivNode *
parse_to (RwUncivParser *parser, RwUncivNode *root, RwDocument *document, RwFinding *finding)
{
  RwEntity *entity = rw_finding_get_entity (finding);
  gsize offset = rw_finding_get_offset (finding);
  const RwUncivNode *top;

  if (entity != NULL && offset > rw_unciv_get_record_start (entity))
    top = rw_unciv_parse_entity (parser, root, entity);
  else
    {
      rw_unciv_parser_init (parser, rw_document_get_text (document),
                            rw_document_get_length (document));
      top = rw_unciv_parser_read (parser);
    }

  const RwUncivNode *node = rw_unciv_node_find_at (top, offset);

  return node != NULL && node->parent != NULL ? node : NULL;
}

/* (nullable): the nearest member before @member (nullable) that has the same name. */
static const RwUncivNode *
find_earlier (const RwUncivNode *member)
{
  const RwUncivNode *earlier = NULL;

  for (const RwUncivNode *other = member != NULL ? member->parent->first : NULL; other != member;
       other = other->next)
    if (g_strcmp0 (other->key, member->key) == 0)
      earlier = other;

  return earlier;
}

gboolean
rw_unciv_fix_remove (RwEdit *edit, RwFinding *finding, const char *argument, GError **error)
{
  RwDocument *document = get_document (edit, finding);
  g_auto (RwUncivParser) parser = { 0 };
  RwUncivNode root;
  const RwUncivNode *node = parse_to (&parser, &root, document, finding);

  if (node == NULL)
    return rw_unciv_refuse_damaged (document, error);

  rw_unciv_remove_item (edit, document, node);
  return TRUE;
}

gboolean
rw_unciv_fix_remove_earlier (RwEdit *edit, RwFinding *finding, const char *argument, GError **error)
{
  RwDocument *document = get_document (edit, finding);
  g_auto (RwUncivParser) parser = { 0 };
  RwUncivNode root;
  const RwUncivNode *earlier = find_earlier (parse_to (&parser, &root, document, finding));

  if (earlier == NULL)
    return rw_unciv_refuse_damaged (document, error);

  rw_unciv_remove_item (edit, document, earlier);
  return TRUE;
}

gboolean
rw_unciv_fix_join (RwEdit *edit, RwFinding *finding, const char *argument, GError **error)
{
  RwDocument *document = get_document (edit, finding);
  g_auto (RwUncivParser) parser = { 0 };
  RwUncivNode root;
  const RwUncivNode *later = parse_to (&parser, &root, document, finding);
  const RwUncivNode *earlier = find_earlier (later);

  if (later == NULL || earlier == NULL)
    return rw_unciv_refuse_damaged (document, error);

  g_autoptr (RwUncivItems) items = rw_unciv_items_new (document, later);

  for (const RwUncivNode *item = earlier->first; item != NULL; item = item->next)
    rw_unciv_items_bring (items, item);
  for (const RwUncivNode *item = later->first; item != NULL; item = item->next)
    rw_unciv_items_keep (items, item);

  rw_unciv_remove_item (edit, document, earlier);
  rw_unciv_items_apply (items, edit);
  return TRUE;
}

gboolean
rw_unciv_fix_append (RwEdit *edit, RwFinding *finding, const char *argument, GError **error)
{
  RwDocument *document = get_document (edit, finding);

  rw_edit_splice (edit, document, rw_document_get_length (document), 0, argument, -1);
  return TRUE;
}
