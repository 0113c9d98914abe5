/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Fields whose values a game keeps outside the record, such as a name in a table of strings. They
 * are put into the records, so that whatever shows or compares values needs no code for them. */

#include "model/rw-model-private.h"

static void
update_entity (RwMod *self, RwEntity *entity)
{
  const RwField *field = entity->kind->external;
  const RwValue *old = rw_value_get (entity->record, field->id);
  const char *text = self->game->syntax.read_external (self, entity);

  if (g_strcmp0 (text, old != NULL ? old->text : NULL) == 0)
    return;

  rw_value_set_member (entity->record, field, text != NULL ? rw_value_new_text (text, -1) : NULL);
  rw_mod_mark_dirty (self, entity, entity->mod == self);
}

void
rw_mod_update_external_fields (RwMod *self)
{
  if (self->game->syntax.read_external == NULL || self->external_revision == self->revision)
    return;

  /* The first values are no change. */
  self->loading = self->external_revision == 0;
  self->external_revision = self->revision;
  for (guint i = 0; i <= self->bases.mods->len; i++)
    {
      RwMod *layer = i < self->bases.mods->len ? g_ptr_array_index (self->bases.mods, i) : self;

      for (guint k = 0; k < self->schema->n_kinds; k++)
        for (guint j = 0;
             self->schema->kinds[k].external != NULL && j < layer->lists[k].entities->len; j++)
          update_entity (self, g_ptr_array_index (layer->lists[k].entities, j));
    }
  self->loading = FALSE;
}
