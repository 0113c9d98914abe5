/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Repairs that change a value. Any number of them in one field are made in a copy of that field,
 * which is then written once. */

#include "model/rw-model-private.h"
#include "model/rw-value-text.h"
#include "util/rw-error.h"

#include <glib/gi18n.h>
#include <string.h>

/**
 * Change:
 * @holder: a record with only the changed copy of @field
 * @last: (nullable): the value that was repaired last
 * @intact: how many bytes at the start of its text no repair has touched
 */
typedef struct
{
  RwEntity *entity;
  const RwField *field;
  RwValue *holder;
  const RwValue *last;
  gsize intact;
} Change;

static void
change_free (gpointer data)
{
  Change *change = data;

  g_object_unref (change->entity);
  rw_value_free (change->holder);
  g_free (change);
}

static gboolean
fix_alone (RwEdit *edit, RwFinding *finding, GError **error)
{
  g_autoptr (GPtrArray) findings = g_ptr_array_new ();

  g_ptr_array_add (findings, finding);
  return rw_edit_apply_value_fixes (edit, findings, error);
}

static gboolean
fix_value (RwEdit *edit, RwFinding *finding, const char *text, GError **error)
{
  if (finding->entity == NULL || finding->path == NULL)
    return rw_fail (error, RW_ERROR_REFUSED,
                    _ ("The text has changed since this problem was found."));
  return text != NULL ? rw_edit_set_text (edit, finding->entity, finding->path, text, error)
                      : rw_edit_set (edit, finding->entity, finding->path, NULL, error);
}

static gboolean
fix_items (RwEdit *edit, RwFinding *finding, const char *lines, GError **error)
{
  return fix_alone (edit, finding, error);
}

static gboolean
fix_key (RwEdit *edit, RwFinding *finding, const char *key, GError **error)
{
  return fix_alone (edit, finding, error);
}

void
rw_finding_set_value_fix (RwFinding *self, RwFixSafety safety, const char *label, const char *text)
{
  rw_finding_set_fix (self, safety, label, fix_value, text);
}

void
rw_finding_set_change_fix (RwFinding *self, RwFixSafety safety, const char *text)
{
  g_autofree char *label = g_strdup_printf (_ ("Change to “%s”"), text);

  rw_finding_set_value_fix (self, safety, label, text);
}

void
rw_finding_set_items_fix (RwFinding *self, RwFixSafety safety, const char *label, const char *lines)
{
  rw_finding_set_fix (self, safety, label, fix_items, lines);
}

void
rw_finding_set_key_fix (RwFinding *self, RwFixSafety safety, const char *key)
{
  const RwValue *entry = rw_finding_get_subject (self);
  g_autofree char *label = g_strdup_printf (_ ("Change to “%s”"), key);

  if (entry != NULL && rw_value_get (entry->parent, key) == NULL)
    rw_finding_set_fix (self, safety, label, fix_key, key);
}

gboolean
rw_finding_fix_is_value_change (RwFinding *self)
{
  const RwValue *value = rw_finding_get_subject (self);

  return (self->fix == fix_value || self->fix == fix_items || self->fix == fix_key) && value != NULL
         && value->field != self->entity->kind->key;
}

/* (transfer full) (nullable): two repairs of one text both apply if they change different parts of
 * it. @current is @old after the repairs of its later parts, and @repaired is @old after this one.
 */
static char *
merge_texts (Change *change, const char *old, const char *current, const char *repaired)
{
  gsize old_end = strlen (old), end = strlen (repaired), head = 0;

  while (head < MIN (old_end, end) && old[head] == repaired[head])
    head++;
  while (head < MIN (old_end, end) && old[old_end - 1] == repaired[end - 1])
    {
      old_end--;
      end--;
    }
  if (old_end > change->intact)
    return NULL;
  change->intact = head;
  return g_strdup_printf ("%.*s%s", (int) end, repaired, current + old_end);
}

static gboolean
change_value (Change *change, RwFinding *finding, GError **error)
{
  const RwValue *old = rw_finding_get_subject (finding);
  RwValue *copy = (RwValue *) rw_value_get_path (change->holder, finding->path);

  if (old != change->last)
    change->intact = G_MAXSIZE;
  change->last = old;
  if (copy == NULL || change->intact == 0)
    return TRUE;

  if (finding->fix == fix_value && finding->fix_argument != NULL)
    {
      g_autofree char *text = merge_texts (change, old->text, copy->text, finding->fix_argument);
      RwValue *value = text != NULL ? rw_value_parse (old->field, text, error) : NULL;

      if (old->type != RW_VALUE_TEXT)
        change->intact = 0;
      return text == NULL
             || (value != NULL && rw_value_set_path (change->holder, finding->path, value));
    }

  change->intact = 0;
  if (finding->fix == fix_key)
    {
      if (rw_value_get (copy->parent, finding->fix_argument) != NULL)
        return TRUE;
      g_free ((char *) copy->key);
      copy->key = g_strdup (finding->fix_argument);
      return TRUE;
    }

  g_auto (GStrv) items =
      g_strsplit (finding->fix == fix_items ? finding->fix_argument : "", "\n", -1);

  for (guint i = 0; items[i] != NULL; i++)
    rw_value_insert (copy->parent, rw_value_get_index (old) + 1 + i,
                     rw_value_new_text (items[i], -1));
  return rw_value_set_path (change->holder, finding->path, NULL);
}

static Change *
get_change (GPtrArray *changes, RwFinding *finding)
{
  const RwValue *member = rw_finding_get_subject (finding);

  while (member->parent->parent != NULL)
    member = member->parent;

  Change *change = changes->len > 0 ? changes->pdata[changes->len - 1] : NULL;

  if (change != NULL && change->entity == finding->entity && change->field == member->field)
    return change;

  change = g_new0 (Change, 1);
  change->entity = g_object_ref (finding->entity);
  change->field = member->field;
  change->holder = rw_value_new_container (finding->entity->kind->record);
  rw_value_set_member (change->holder, member->field, rw_value_copy (member));
  g_ptr_array_add (changes, change);
  return change;
}

static int
compare_changes (gconstpointer a, gconstpointer b)
{
  return (int) (*(Change *const *) a)->field->index - (int) (*(Change *const *) b)->field->index;
}

gboolean
rw_edit_apply_value_fixes (RwEdit *self, GPtrArray *findings, GError **error)
{
  g_autoptr (GPtrArray) changes = g_ptr_array_new_with_free_func (change_free);

  for (guint i = 0; i < findings->len; i++)
    if (!rw_edit_ensure_editable (self, RW_FINDING (findings->pdata[i])->entity, error))
      return FALSE;

  /* From the last to the first, so that the positions of earlier items stay true. */
  for (guint i = findings->len; i-- > 0;)
    if (!rw_finding_check_fresh (findings->pdata[i], error)
        || !change_value (get_change (changes, findings->pdata[i]), findings->pdata[i], error))
      return FALSE;

  /* A second field of an entity needs a flush, so going field by field keeps those few. */
  g_ptr_array_sort (changes, compare_changes);
  for (guint i = 0; i < changes->len; i++)
    {
      const Change *change = changes->pdata[i];
      const char *id = change->field->id;

      if (!rw_edit_set (self, change->entity, id, rw_value_get (change->holder, id), error))
        return FALSE;
    }
  return TRUE;
}
