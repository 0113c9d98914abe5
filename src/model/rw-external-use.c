/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rw-external-use.h"
#include "model/rw-game.h"

/* (transfer container): the game's sources that have one of @flags and apply to @entity. */
static GPtrArray *
list_sources (RwMod *mod, RwEntity *entity, RwUseFlags flags)
{
  const RwUseSource *const *all = rw_mod_get_game (mod)->use_sources;
  const char *kind = rw_entity_get_kind (entity)->id;
  GPtrArray *sources = g_ptr_array_new ();

  for (guint i = 0; all != NULL && all[i] != NULL; i++)
    if ((all[i]->flags & flags) != 0
        && (all[i]->kinds == NULL || g_strv_contains (all[i]->kinds, kind)))
      g_ptr_array_add (sources, (gpointer) all[i]);
  return sources;
}

gboolean
rw_mod_may_have_external_uses (RwMod *self, RwEntity *entity, RwUseFlags flags)
{
  g_autoptr (GPtrArray) sources = list_sources (self, entity, flags);

  for (guint i = 0; *rw_entity_get_name (entity) != '\0' && i < sources->len; i++)
    if (((const RwUseSource *) g_ptr_array_index (sources, i))->list != NULL)
      return TRUE;
  return FALSE;
}

static void
external_use_clear (gpointer data)
{
  RwExternalUse *use = data;

  g_free (use->path);
  g_free (use->description);
}

GArray *
rw_mod_list_external_uses (RwMod *self, RwEntity *entity, RwUseFlags flags)
{
  g_autoptr (GPtrArray) sources = list_sources (self, entity, flags);
  GArray *uses = g_array_new (FALSE, FALSE, sizeof (RwExternalUse));

  g_array_set_clear_func (uses, external_use_clear);
  for (guint i = 0; *rw_entity_get_name (entity) != '\0' && i < sources->len; i++)
    {
      const RwUseSource *source = g_ptr_array_index (sources, i);

      if (source->list != NULL)
        source->list (self, entity, uses);
    }
  return uses;
}

gboolean
rw_edit_change_external_uses (RwEdit *self, const RwNameChange *change, RwUseFlags flags,
                              GError **error)
{
  g_autoptr (GPtrArray) sources = list_sources (rw_edit_get_mod (self), change->entity, flags);

  /* Nothing can name an entity that has no name. */
  for (guint i = 0; *change->from != '\0' && i < sources->len; i++)
    if (!((const RwUseSource *) g_ptr_array_index (sources, i))->change (self, change, error))
      return FALSE;
  return TRUE;
}

void
rw_external_uses_add (GArray *uses, const char *path, char *description)
{
  RwExternalUse use = { .path = g_strdup (path), .description = description };

  g_array_append_val (uses, use);
}
