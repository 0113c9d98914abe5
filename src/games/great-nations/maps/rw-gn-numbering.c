/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/maps/rw-gn-numbering.h"

#include "games/great-nations/rules/rw-gn-layout.h"
#include "model/rw-map-numbering.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

/* Whether @self has the terrains of @other, going by their names. */
static gboolean
has_same_terrains (const RwGnNumbering *self, const RwGnNumbering *other)
{
  for (int i = 0; i < RW_GN_N_SLOTS; i++)
    if (g_strcmp0 (self->slots[i].name,
                   other->slots[i].terrain != NULL ? other->slots[i].name : NULL)
        != 0)
      return FALSE;
  return TRUE;
}

static void
copy_names (RwGnMeaning *slot, const RwGnMeaning *from)
{
  g_free (slot->first_name);
  slot->first_name = g_strdup (from->first_name);
  if (slot->terrain != NULL)
    return;

  slot->name = g_strdup (from->name);
  slot->colour = from->colour;
}

RwGnNumbering *
rw_gn_numbering_new (RwMod *mod, const RwGnNumbering *earlier)
{
  g_autoptr (RwGnAtlas) atlas = rw_gn_atlas_new (mod);
  RwGnNumbering *self = g_new0 (RwGnNumbering, 1);

  for (int i = 0; i < RW_GN_N_SLOTS; i++)
    {
      const RwGnTerrain *terrain = rw_gn_atlas_get (atlas, i);

      self->slots[i].look = RW_GN_N_LOOKS;
      if (terrain != NULL)
        self->slots[i] = (RwGnMeaning){
          .terrain = g_object_ref (rw_gn_get_entity (mod, RW_GN_TERRAIN, terrain->position)),
          .name = g_strdup (terrain->layer->name),
          .first_name = g_strdup (terrain->layer->name),
          .colour = terrain->colour,
          .look = terrain->look,
          .is_land = terrain->layer->type == RW_GN_TYPE_LAND,
        };
    }
  for (guint i = 0; i < atlas->yields->n_layers; i++)
    self->n_untyped += atlas->yields->layers[i].stratum == RW_GN_NO_STRATUM;
  self->certain = self->n_untyped == 0;

  if (earlier != NULL && has_same_terrains (self, earlier))
    {
      self->certain = self->certain || earlier->certain;
      for (int i = 0; i < RW_GN_N_SLOTS; i++)
        copy_names (&self->slots[i], &earlier->slots[i]);
    }
  return self;
}

void
rw_gn_numbering_free (RwGnNumbering *self)
{
  for (int i = 0; i < RW_GN_N_SLOTS; i++)
    {
      g_clear_object (&self->slots[i].terrain);
      g_free (self->slots[i].name);
      g_free (self->slots[i].first_name);
    }
  g_free (self);
}

int
rw_gn_numbering_find (const RwGnNumbering *self, RwEntity *terrain)
{
  for (int i = 0; i < RW_GN_N_SLOTS; i++)
    if (self->slots[i].terrain == terrain)
      return i;
  return RW_GN_NO_SLOT;
}

int
rw_gn_numbering_find_land (const RwGnNumbering *self, int n_grounds)
{
  for (int i = 0; i < n_grounds; i++)
    if (self->slots[i].is_land)
      return i;

  return 0;
}

void
rw_gn_numbering_get_palette (const RwGnNumbering *self, RwMapPalette *palette)
{
  for (int index = 0; index < RW_PALETTE_SIZE; index++)
    {
      const RwGnMeaning *slot = &self->slots[rw_gn_slot_from_index (index)];

      palette->names[index] = g_strdup (slot->name);
      palette->colours[index] = slot->terrain != NULL ? slot->colour : 0;
    }
}

/* The ways in which a terrain can be recognised after an edit. */
typedef enum
{
  BY_ENTITY = 1 << 0,
  BY_FIRST_NAME = 1 << 1,
  BY_NAME = 1 << 2,
} Way;

static gboolean
is_same (const RwGnMeaning *before, const RwGnMeaning *after, Way way)
{
  return (!(way & BY_ENTITY) || before->terrain == after->terrain)
         && (!(way & BY_FIRST_NAME) || g_strcmp0 (before->first_name, after->name) == 0)
         && (!(way & BY_NAME) || g_strcmp0 (before->name, after->name) == 0);
}

void
rw_gn_change_match (RwGnChange *self)
{
  static const Way typed_ways[] = { BY_ENTITY | BY_FIRST_NAME, BY_FIRST_NAME, BY_NAME, BY_ENTITY,
                                    0 };
  static const Way other_ways[] = { BY_ENTITY, BY_NAME, BY_FIRST_NAME, 0 };
  gboolean typed = rw_edit_is_textual (self->edit);
  gboolean taken[RW_GN_N_SLOTS] = { 0 };

  for (int i = 0; i < RW_GN_N_SLOTS; i++)
    {
      self->moves[i] = RW_GN_NO_SLOT;
      if (typed)
        g_clear_pointer (&self->after->slots[i].first_name, g_free);
    }

  for (const Way *way = typed ? typed_ways : other_ways; *way != 0; way++)
    for (int from = 0; from < RW_GN_N_SLOTS; from++)
      for (int to = 0; to < RW_GN_N_SLOTS && self->moves[from] == RW_GN_NO_SLOT
                       && self->before->slots[from].name != NULL;
           to++)
        {
          /* Moving cells to another stratum overwrites what they had there. A change of text never
           * does that, since the user may be halfway through typing the type. */
          gboolean may_cross = !typed && *way == BY_ENTITY;

          if (taken[to] || self->after->slots[to].terrain == NULL
              || (!may_cross && rw_gn_slot_get_stratum (from) != rw_gn_slot_get_stratum (to))
              || !is_same (&self->before->slots[from], &self->after->slots[to], *way))
            continue;

          self->moves[from] = to;
          taken[to] = TRUE;
          if (typed)
            copy_names (&self->after->slots[to], &self->before->slots[from]);
        }
}

gboolean
rw_gn_change_set_aside (RwGnChange *self, const gboolean held[RW_GN_N_SLOTS], GError **error)
{
  gboolean taken[RW_GN_N_SLOTS] = { 0 };

  for (int i = 0; i < RW_GN_N_SLOTS; i++)
    if (self->moves[i] != RW_GN_NO_SLOT)
      taken[self->moves[i]] = TRUE;

  /* Cells that had no terrain keep their number if they can. If their lost terrain's name is not
   * known, they keep it even when a new terrain has that number, and so become that terrain. */
  for (int i = 0; i < RW_GN_N_SLOTS; i++)
    if (held[i] && self->moves[i] == RW_GN_NO_SLOT && self->before->slots[i].terrain == NULL
        && !taken[i]
        && (self->before->slots[i].name == NULL || self->after->slots[i].terrain == NULL))
      {
        self->moves[i] = i;
        taken[i] = TRUE;
        copy_names (&self->after->slots[i], &self->before->slots[i]);
      }

  for (int i = 0; i < RW_GN_N_SLOTS; i++)
    {
      if (!held[i] || self->moves[i] != RW_GN_NO_SLOT)
        continue;

      /* The highest numbers are the last that new terrains will need. */
      RwGnStratum stratum = rw_gn_slot_get_stratum (i);
      int first = rw_gn_slot (stratum, 0), to = rw_gn_slot (stratum, RW_GN_MAX_NUMBER - 1);

      while (to >= first
             && (taken[to] || self->after->slots[to].terrain != NULL
                 || (rw_gn_slot_to_index (i) >= 0 && rw_gn_slot_to_index (to) < 0)))
        to--;
      if (to < first)
        return rw_fail (error, RW_ERROR_REFUSED,
                        _ ("The maps have cells whose terrain is missing, and they would turn into "
                           "another. Paint over them first."));

      self->moves[i] = to;
      taken[to] = TRUE;
      copy_names (&self->after->slots[to], &self->before->slots[i]);
    }
  return TRUE;
}
