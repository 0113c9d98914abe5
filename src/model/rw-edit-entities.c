/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Setting values, and adding, removing and moving entities. */

#include "model/rw-model-private.h"
#include "model/rw-value-text.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>
#include <string.h>

/* Judges only what is new, so that one bad item does not lock the rest of its list. */
static gboolean
validate_change (const RwValue *value, const RwValue *old, const RwField *field, GError **error)
{
  gboolean by_parts =
      field->type == RW_FIELD_LIST || field->type == RW_FIELD_MAP || field->type == RW_FIELD_RECORD;

  if (!by_parts || old == NULL || old->type != value->type || !rw_value_is_container (value))
    return rw_value_validate (value, field, error);

  for (guint i = 0; i < value->n_children; i++)
    {
      const RwValue *child = value->children[i];
      gboolean fine = rw_value_validate (child, child->field, NULL);

      for (guint j = 0; !fine && j < old->n_children; j++)
        fine = rw_value_equal (child, old->children[j]);
      if (!fine
          && !validate_change (child,
                               child->key != NULL    ? rw_value_get (old, child->key)
                               : i < old->n_children ? old->children[i]
                                                     : NULL,
                               child->field, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
rw_edit_set (RwEdit *self, RwEntity *entity, const char *path, const RwValue *value, GError **error)
{
  /* Both may belong to the entity, whose values a flush ends. */
  g_autoptr (RwValue) copy = rw_value_copy (value);
  g_autofree char *id = g_strndup (path, strcspn (path, "."));
  const RwField *field = rw_kind_find_field (entity->kind, path, error);

  if (field == NULL)
    return FALSE;

  /* An external field changes another file, so an inherited entity stays in its base. */
  if (field == entity->kind->external && rw_mod_can_edit (self->mod, entity)
          ? entity->batch == self->mod->batch && !rw_edit_flush (self, error)
          : !rw_edit_ensure_own (self, &entity, error))
    return FALSE;

  const RwField *top = rw_field_find (entity->kind->record, id);
  gboolean is_item = field != top && strrchr (path, '.') != NULL && field->id != NULL
                     && !g_str_equal (strrchr (path, '.') + 1, field->id);

  if (!rw_entity_has_field (entity, top))
    return rw_fail (error, RW_ERROR_REFUSED, _ ("“%s” does not apply here."), top->label);
  if (copy == NULL && !field->optional && !is_item)
    return rw_fail (error, RW_ERROR_REFUSED, _ ("“%s” cannot be left out."), field->label);
  if (copy != NULL && !validate_change (copy, rw_entity_get_value (entity, path), field, error))
    return FALSE;
  if (field == entity->kind->key && copy != NULL)
    return rw_edit_rename (self, entity, copy->text, FALSE, error);
  if (field == top)
    return rw_edit_write_field (self, entity, top, g_steal_pointer (&copy), error);

  g_autoptr (RwValue) holder = rw_value_new_container (entity->kind->record);
  rw_value_set_member (holder, top, rw_value_copy (rw_value_get (entity->record, id)));
  if (!rw_value_set_path (holder, path, g_steal_pointer (&copy)))
    return rw_fail (error, RW_ERROR_USAGE, _ ("There is no “%s”: the list is shorter than that."),
                    path);
  return rw_edit_write_field (self, entity, top, rw_value_copy (rw_value_get (holder, id)), error);
}

gboolean
rw_edit_set_text (RwEdit *self, RwEntity *entity, const char *path, const char *text,
                  GError **error)
{
  const RwField *field = rw_kind_find_field (entity->kind, path, error);
  g_autoptr (RwValue) value = field != NULL ? rw_value_parse (field, text, error) : NULL;

  return value != NULL && rw_edit_set (self, entity, path, value, error);
}

static char *
dup_identifier (RwMod *self, const RwKind *kind, const char *wish)
{
  return self->game->editing.dup_identifier != NULL
             ? self->game->editing.dup_identifier (kind, wish)
             : g_strdup (wish);
}

gboolean
rw_mod_check_new_name (RwMod *self, const RwKind *kind, const char *name, RwEntity *owner,
                       GError **error)
{
  if (name[strspn (name, " \t")] == '\0')
    return rw_fail (error, RW_ERROR_REFUSED, _ ("A name cannot be empty."));

  g_autofree char *identifier = dup_identifier (self, kind, name);

  if (!g_str_equal (identifier, name))
    return rw_fail (error, RW_ERROR_REFUSED, _ ("The game cannot read “%s” as a name. Try “%s”."),
                    name, identifier);

  RwEntity *first = rw_index_find (self->index, kind->namespace, name, 0);

  if (first == NULL && rw_mod_takes_whole_files (self))
    first = rw_mod_lookup (self, kind->namespace, name);
  if (first == NULL || first == owner || (owner != NULL && first->symbol == owner->symbol))
    return TRUE;

  g_autofree char *noun = rw_schema_describe_kinds (self->schema, first->kind->bit);
  return rw_fail (error, RW_ERROR_REFUSED, _ ("The name “%s” is taken by another %s."), first->name,
                  noun);
}

static RwEntity *
find_added (RwMod *mod, const RwKind *kind, const RwValue *record)
{
  for (guint i = 0; i < mod->added->len; i++)
    {
      RwEntity *entity = g_ptr_array_index (mod->added, i);

      if (entity->kind == kind && rw_value_reads_back (record, entity->record, kind->record))
        return entity;
    }
  return NULL;
}

gboolean
rw_mod_can_add (RwMod *self, const RwKind *kind, GError **error)
{
  if (self->game->syntax.write_record == NULL)
    return rw_fail (error, RW_ERROR_REFUSED, _ ("Nothing can be added to “%s”."), kind->label);
  if (kind->single && rw_mod_count (self, kind) > 0)
    return rw_fail (error, RW_ERROR_REFUSED, _ ("A mod has only one “%s”."), kind->singular);
  return TRUE;
}

gboolean
rw_mod_can_reorder (RwMod *self, const RwKind *kind, GError **error)
{
  return self->game->syntax.move_record != NULL
         || rw_fail (error, RW_ERROR_REFUSED, _ ("The order of “%s” cannot be changed."),
                     kind->label);
}

static gboolean
write_record (RwEdit *self, const RwKind *kind, const RwValue *record, RwEntity *parent,
              RwEntity *after, GError **error)
{
  RwMod *mod = self->mod;

  if (!rw_edit_flush (self, error)
      || (parent != NULL && !rw_edit_ensure_editable (self, parent, error))
      || (after != NULL && !rw_edit_ensure_editable (self, after, error))
      || !rw_mod_can_add (mod, kind, error))
    return FALSE;

  g_ptr_array_set_size (mod->added, 0);
  return mod->game->syntax.write_record (self, kind, record, parent, after, error)
         && rw_edit_flush (self, error);
}

RwEntity *
rw_edit_add_record (RwEdit *self, const RwKind *kind, const RwValue *record, RwEntity *parent,
                    RwEntity *after, GError **error)
{
  g_autoptr (RwValue) copy = rw_value_copy (record);

  g_autoptr (RwValue) external =
      kind->external != NULL ? rw_value_copy (rw_value_get (copy, kind->external->id)) : NULL;

  if (external != NULL)
    rw_value_set_member (copy, kind->external, NULL);
  if (!write_record (self, kind, copy, parent, after, error))
    return NULL;

  RwEntity *entity = find_added (self->mod, kind, copy);
  if (entity == NULL)
    g_set_error (error, RW_ERROR, RW_ERROR_REFUSED,
                 _ ("The file cannot hold this; it would read back as something else."));
  else if (external != NULL
           && (!rw_edit_set (self, entity, kind->external->id, external, error)
               || !rw_edit_flush (self, error)))
    return NULL;
  return entity;
}

RwEntity *
rw_edit_add (RwEdit *self, const RwKind *kind, const char *name, RwEntity *like, RwEntity *parent,
             GError **error)
{
  if (!rw_edit_flush (self, error))
    return NULL;

  g_autoptr (RwValue) record =
      like != NULL ? rw_value_copy (like->record) : rw_value_new_default (kind->record);
  gboolean follows =
      like != NULL && like->mod == self->mod && (parent == NULL || parent == like->parent);

  if (kind->key != NULL && name != NULL)
    {
      g_autoptr (RwValue) key = rw_value_parse (kind->key, name, error);

      if (key == NULL || !rw_mod_check_new_name (self->mod, kind, key->text, NULL, error))
        return NULL;
      rw_value_set_member (record, kind->key, g_steal_pointer (&key));
    }
  if (follows)
    parent = like->parent;
  if (self->mod->game->editing.prepare_record != NULL)
    self->mod->game->editing.prepare_record (self->mod, kind, record, parent);
  return rw_edit_add_record (self, kind, record, parent, follows ? like : NULL, error);
}

static void
note_children (RwEdit *self, RwEntity *parent)
{
  const RwSchema *schema = self->mod->schema;
  g_autofree char *parent_title = rw_entity_dup_title (parent);

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    for (guint i = 0; kind->parent == parent->kind && i < rw_mod_count (self->mod, kind); i++)
      {
        RwEntity *child = rw_mod_get_entity (self->mod, kind, i);
        g_autofree char *title = child->parent == parent ? rw_entity_dup_title (child) : NULL;

        if (title != NULL)
          rw_edit_note_file (self, rw_document_get_path (child->document),
                             _ ("“%s” was in “%s”, and is removed with it."), title, parent_title);
      }
}

gboolean
rw_edit_remove (RwEdit *self, RwEntity *entity, GError **error)
{
  g_autoptr (RwEntity) given G_GNUC_UNUSED = g_object_ref (entity);
  const RwGame *game = self->mod->game;

  if (!rw_edit_flush (self, error) || !rw_edit_ensure_own (self, &entity, error))
    return FALSE;
  if (!game->syntax.remove_record (self, entity, error))
    return FALSE;

  g_autoptr (RwEntity) alive = g_object_ref (entity);

  note_children (self, entity);
  alive->removing = TRUE;
  gboolean ok = rw_edit_flush (self, error);
  alive->removing = FALSE;
  return ok;
}

gboolean
rw_edit_move (RwEdit *self, RwEntity *entity, guint index, GError **error)
{
  const RwGame *game = self->mod->game;

  if (!rw_edit_flush (self, error) || !rw_edit_ensure_own (self, &entity, error))
    return FALSE;
  if (index >= rw_mod_count (self->mod, entity->kind))
    return rw_fail (error, RW_ERROR_USAGE, _ ("There is no position %u."), index + 1);
  if (index == entity->index)
    return TRUE;
  return rw_mod_can_reorder (self->mod, entity->kind, error)
         && game->syntax.move_record (self, entity, index, error) && rw_edit_flush (self, error);
}

static char *
dup_free_number (RwMod *self, const RwKind *kind, const char *wish)
{
  gint64 first = (gint64) MAX (kind->key->min, 0), last = (gint64) kind->key->max;
  gint64 start = wish != NULL ? CLAMP (g_ascii_strtoll (wish, NULL, 10), first, last) : first;

  for (gint64 i = 0; i <= last - first; i++)
    {
      g_autofree char *name =
          g_strdup_printf ("%" G_GINT64_FORMAT, first + (start - first + i) % (last - first + 1));

      if (rw_mod_lookup (self, kind->namespace, name) == NULL)
        return g_steal_pointer (&name);
    }
  return NULL;
}

char *
rw_mod_dup_free_name (RwMod *self, const RwKind *kind, const char *wish)
{
  if (kind->key == NULL)
    return NULL;
  if (kind->key->numeric)
    return dup_free_number (self, kind, wish);

  /* Files refer to an entity by its name, so that is the same in every language. */
  g_autofree char *whole =
      wish != NULL && *wish != '\0' ? g_strdup (wish) : g_strconcat ("New ", kind->english, NULL);
  glong room = kind->key->max_length > 0 ? kind->key->max_length : G_MAXINT;

  for (guint n = 1;; n++)
    {
      g_autofree char *suffix = n > 1 ? g_strdup_printf (" %u", n) : g_strdup ("");
      g_autofree char *stem = g_utf8_substring (
          whole, 0, CLAMP (room - (glong) strlen (suffix), 0, g_utf8_strlen (whole, -1)));
      g_autofree char *words = g_strconcat (g_strchomp (stem), suffix, NULL);
      g_autofree char *name = dup_identifier (self, kind, words);

      if (rw_mod_lookup (self, kind->namespace, name) == NULL)
        return g_steal_pointer (&name);
    }
}
