/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Repairs of members that no field stands for, and that an edit of a value cannot reach. */

#include "games/unciv/rules/rw-unciv-write.h"

#include "model/rw-mod.h"
#include "syntax/rw-splice.h"
#include "syntax/rw-writer.h"

/* (nullable): sets up @writer, and returns the member or item at which @finding stands. */
static const RwNode *
parse_to (RwWriter *writer, RwEdit *edit, RwFinding *finding)
{
  RwEntity *entity = rw_finding_get_entity (finding);
  gsize offset = rw_finding_get_offset (finding);

  if (entity != NULL && offset > rw_entity_get_span (entity, rw_entity_get_record (entity)).start)
    rw_writer_init_for_entity (writer, edit, entity);
  else
    rw_writer_init (writer, edit,
                    rw_mod_find_document (rw_edit_get_mod (edit), rw_finding_get_file (finding)),
                    NULL);

  const RwNode *node = rw_node_find_at (writer->root, offset);

  return node != NULL && node->parent != NULL ? node : NULL;
}

/* (nullable): the nearest member before @member (nullable) that has the same name. */
static const RwNode *
find_earlier (const RwNode *member)
{
  const RwNode *earlier = NULL;

  for (const RwNode *other = member != NULL ? member->parent->first : NULL; other != member;
       other = other->next)
    if (g_strcmp0 (other->key, member->key) == 0)
      earlier = other;

  return earlier;
}

static gboolean
remove_node (RwWriter *writer, const RwNode *node, GError **error)
{
  if (node == NULL)
    return rw_writer_refuse_damaged (writer, error);

  rw_writer_remove (writer, node);
  return TRUE;
}

gboolean
rw_unciv_fix_remove (RwEdit *edit, RwFinding *finding, const char *argument, GError **error)
{
  g_auto (RwWriter) writer = { 0 };

  return remove_node (&writer, parse_to (&writer, edit, finding), error);
}

gboolean
rw_unciv_fix_remove_earlier (RwEdit *edit, RwFinding *finding, const char *argument, GError **error)
{
  g_auto (RwWriter) writer = { 0 };

  return remove_node (&writer, find_earlier (parse_to (&writer, edit, finding)), error);
}

gboolean
rw_unciv_fix_join (RwEdit *edit, RwFinding *finding, const char *argument, GError **error)
{
  g_auto (RwWriter) writer = { 0 };
  const RwNode *later = parse_to (&writer, edit, finding);
  const RwNode *earlier = find_earlier (later);

  if (earlier == NULL)
    return rw_writer_refuse_damaged (&writer, error);

  g_autoptr (RwListPlan) plan = rw_list_plan_new (writer.document, &writer.style, later);

  for (const RwNode *item = earlier->first; item != NULL; item = item->next)
    rw_list_plan_move (plan, NULL, item);
  rw_writer_remove (&writer, earlier);
  rw_list_plan_apply (plan, edit);
  return TRUE;
}

gboolean
rw_unciv_fix_append (RwEdit *edit, RwFinding *finding, const char *argument, GError **error)
{
  RwDocument *document =
      rw_mod_find_document (rw_edit_get_mod (edit), rw_finding_get_file (finding));

  rw_edit_splice (edit, document, rw_document_get_length (document), 0, argument, -1);
  return TRUE;
}
