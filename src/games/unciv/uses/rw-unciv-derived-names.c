/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Names in the rules that are no references, and yet must follow a rename. */

#include "games/unciv/rw-unciv-private.h"

#include "games/unciv/uniques/rw-unciv-context.h"
#include <glib/gi18n.h>

/* Gives @holder the tag @name if it has @old_name, beside that with @keep and else in its place. */
static gboolean
retag (RwEdit *edit, RwEntity *holder, const char *old_name, const char *name, gboolean keep,
       GError **error)
{
  const RwValue *uniques = rw_entity_get_value (holder, "uniques");

  for (guint i = 0; uniques != NULL && i < uniques->n_children; i++)
    if (g_str_equal (uniques->children[i]->text, old_name))
      {
        g_autoptr (RwValue) list = rw_value_copy (uniques);

        rw_value_insert (list, i + 1, rw_value_new_text (name, -1));
        if (!keep)
          rw_value_remove (list, i);
        rw_edit_note_field (edit, holder, rw_entity_get_value (holder, "uniques")->field,
                            keep ? _ ("The tag “%s” is joined by “%s”.") : _ ("“%s” is now “%s”."),
                            old_name, name);
        return rw_edit_set (edit, holder, "uniques", list, error);
      }

  return TRUE;
}

static gboolean
is_named_in_text (RwMod *mod, RwEntity *entity)
{
  g_autoptr (GPtrArray) uses = rw_mod_list_own_uses (mod, entity);

  for (guint i = 0; i < uses->len; i++)
    if ((((const RwReference *) uses->pdata[i])->flags & RW_REFERENCE_IN_TEXT) != 0)
      return TRUE;

  return FALSE;
}

/* Mods tag an entity with the name of another, so that one filter matches both. The filters have
 * the new name now, and must go on matching. */
static gboolean
rename_tags (RwEdit *edit, const RwNameChange *change, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  const RwSchema *schema = rw_mod_get_schema (mod);
  RwUncivContext *context = rw_unciv_context_get (mod);

  if (!rw_unciv_context_has_untyped (context, change->from)
      || !is_named_in_text (mod, change->entity))
    return TRUE;

  gboolean keep = rw_unciv_context_uses_tag (context, change->from);

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    for (guint i = 0; i < rw_mod_count (mod, kind); i++)
      if (!retag (edit, rw_mod_get_entity (mod, kind, i), change->from, change->to, keep, error))
        return FALSE;

  return TRUE;
}

const RwUseSource rw_unciv_tag_uses = {
  .flags = RW_USE_FOLLOWS_RENAME,
  .change = rename_tags,
};

/* The last policy of a branch must be named after the branch. */
static gboolean
rename_finisher (RwEdit *edit, const RwNameChange *change, GError **error)
{
  const RwKind *kind = rw_entity_get_kind (change->entity);
  g_autofree char *old_name = g_strconcat (change->from, RW_UNCIV_FINISHER_SUFFIX, NULL);
  g_autofree char *new_name = g_strconcat (change->to, RW_UNCIV_FINISHER_SUFFIX, NULL);
  RwEntity *finisher = rw_mod_lookup (rw_edit_get_mod (edit), kind->bit, old_name);

  if (finisher == NULL || rw_entity_get_parent (finisher) != change->entity)
    return TRUE;

  rw_edit_note_field (edit, finisher, kind->key, _ ("“%s” is now “%s”."), old_name, new_name);
  return rw_edit_rename (edit, finisher, new_name, change->companions, error);
}

const RwUseSource rw_unciv_derived_name_uses = {
  .kinds = (const char *const[]){ "Policies", NULL },
  .flags = RW_USE_FOLLOWS_RENAME,
  .change = rename_finisher,
};
