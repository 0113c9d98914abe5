/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rw-model-private.h"
#include <glib/gi18n.h>
#include <string.h>

G_DEFINE_FINAL_TYPE (RwEntity, rw_entity, G_TYPE_OBJECT)

static guint changed_signal;

static void
rw_entity_finalize (GObject *object)
{
  RwEntity *self = RW_ENTITY (object);

  rw_entity_set_record (self, NULL, NULL, NULL);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (rw_entity_parent_class)->finalize (object);
}

static void
rw_entity_class_init (RwEntityClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_entity_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
rw_entity_init (RwEntity *self)
{
}

RwEntity *
rw_entity_new (RwMod *mod, const RwKind *kind)
{
  RwEntity *self = g_object_new (RW_TYPE_ENTITY, NULL);

  self->mod = mod;
  self->kind = kind;
  return self;
}

void
rw_entity_set_record (RwEntity *self, RwValue *record, gpointer syntax, GDestroyNotify destroy)
{
  const RwValue *key = self->kind->key != NULL ? rw_value_get (record, self->kind->key->id) : NULL;

  if (self->syntax_destroy != NULL)
    self->syntax_destroy (self->syntax);
  rw_value_free (self->record);

  self->record = record;
  self->name = key != NULL ? key->text : "";
  self->syntax = syntax;
  self->syntax_destroy = destroy;
}

/* A view may hold on to an entity that has gone, so its last record stays readable. */
void
rw_entity_detach (RwEntity *self)
{
  self->mod = NULL;
  self->source = NULL;
  self->chunk = NULL;
  self->parent = NULL;
  self->symbol = NULL;
  self->n_references = 0;
  g_clear_pointer (&self->references, g_free);
  g_clear_pointer (&self->own_findings, g_ptr_array_unref);
  g_clear_pointer (&self->global_findings, g_ptr_array_unref);
}

void
rw_entity_emit_changed (RwEntity *self)
{
  g_signal_emit (self, changed_signal, 0);
}

const RwKind *
rw_entity_get_kind (RwEntity *self)
{
  return self->kind;
}

RwMod *
rw_entity_get_mod (RwEntity *self)
{
  return self->mod;
}

const char *
rw_entity_get_name (RwEntity *self)
{
  return self->name;
}

char *
rw_entity_dup_handle (RwEntity *self)
{
  gboolean is_unique =
      *self->name != '\0'
      && (self->mod == NULL || rw_mod_lookup (self->mod, self->kind->bit, self->name) == self);

  return is_unique ? g_strdup (self->name) : g_strdup_printf ("#%u", self->index + 1);
}

char *
rw_entity_dup_title (RwEntity *self)
{
  char *title = self->mod != NULL && self->mod->game->display.dup_title != NULL
                    ? self->mod->game->display.dup_title (self)
                    : NULL;

  if (title != NULL)
    return title;
  if (*self->name != '\0')
    return g_strdup (self->name);
  if (self->kind->single)
    return g_strdup (self->kind->singular);
  /* Translators: an entity without a name, as in “Rule #3”. */
  return g_strdup_printf (_ ("%s #%u"), self->kind->singular, self->index + 1);
}

guint
rw_entity_get_index (RwEntity *self)
{
  return self->index;
}

RwEntity *
rw_entity_get_parent (RwEntity *self)
{
  return self->parent;
}

const RwValue *
rw_entity_get_record (RwEntity *self)
{
  return self->record;
}

const RwValue *
rw_entity_get_value (RwEntity *self, const char *path)
{
  return rw_value_get_path (self->record, path);
}

gboolean
rw_entity_has_field (RwEntity *self, const RwField *field)
{
  return self->mod == NULL || self->mod->game->display.has_field == NULL
         || self->mod->game->display.has_field (self, field);
}

RwDocument *
rw_entity_get_document (RwEntity *self)
{
  return self->document;
}

gsize
rw_entity_get_offset (RwEntity *self, guint32 position)
{
  return position + (self->chunk != NULL ? self->chunk->shift : 0);
}

gpointer
rw_entity_get_syntax (RwEntity *self)
{
  return self->syntax;
}

const RwReference *
rw_entity_get_references (RwEntity *self, guint *n_references)
{
  if (self->mod != NULL)
    rw_index_ensure_references (self->mod->index);
  *n_references = self->n_references;
  return self->references;
}

/* The value at @path or, if the text has none, the nearest thing to it. */
static const RwValue *
find_written (RwEntity *self, const char *path)
{
  g_autofree char *rest = g_strdup (path);
  const RwValue *value = NULL;

  /* A value that the text leaves out has no position of its own. */
  for (char *dot = rest; dot != NULL && value == NULL;)
    {
      value = rw_entity_get_value (self, rest);
      if (value != NULL && value->start == 0 && value->end == 0)
        value = NULL;
      if ((dot = strrchr (rest, '.')) != NULL)
        *dot = '\0';
    }
  if (value == NULL && self->kind->key != NULL)
    value = rw_value_get (self->record, self->kind->key->id);
  return value != NULL && value->end != 0 ? value : self->record;
}

gsize
rw_entity_locate_end (RwEntity *self, const char *path)
{
  return rw_entity_get_offset (self, find_written (self, path)->end);
}

gsize
rw_entity_locate (RwEntity *self, const char *path)
{
  const RwValue *value = find_written (self, path);
  gboolean by_key =
      value->parent != NULL && value->parent->type == RW_VALUE_MAP && value->key_start > 0;
  return rw_entity_get_offset (self, by_key ? value->key_start : value->start);
}

static void
collect (RwEntity *self, GPtrArray *from, GPtrArray *into)
{
  for (guint i = 0; from != NULL && i < from->len; i++)
    {
      RwFinding *finding = g_ptr_array_index (from, i);

      if (finding->entity == self && !rw_settings_silences (self->mod, finding))
        g_ptr_array_add (into, g_object_ref (finding));
    }
}

GPtrArray *
rw_entity_list_findings (RwEntity *self)
{
  GPtrArray *findings = g_ptr_array_new_with_free_func (g_object_unref);

  if (self->mod != NULL)
    {
      collect (self, self->chunk->findings, findings);
      collect (self, self->own_findings, findings);
      collect (self, self->global_findings, findings);
    }
  return findings;
}
