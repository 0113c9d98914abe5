/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/maps/rw-gn-layers.h"

#define FIRST_OVERLAY_INDEX 16
#define N_PALETTE_INDEXES 256

/* Overlays and extras are sets of bits, in layers of 32 that exist once they are needed. */
static gint32 *
find_word (RwMap *map, RwGnStratum stratum, int word, gboolean create)
{
  char id[32];

  g_snprintf (id, sizeof id, "%s-%d", stratum == RW_GN_OVERLAY ? "overlays" : "extras", word);
  return create ? rw_map_ensure_layer (map, id) : rw_map_get_layer (map, id);
}

static gint32
get_bit (int number)
{
  return (gint32) (1u << number % 32);
}

RwMap *
rw_gn_map_new (int width, int height, GError **error)
{
  RwGrid grid = { RW_GRID_SQUARE, width, height, .cell_width = RW_GN_TILE_SIZE,
                  .cell_height = RW_GN_TILE_SIZE };

  return rw_map_new (&grid, error);
}

void
rw_gn_layers_init (RwGnLayers *self, RwMap *map)
{
  *self = (RwGnLayers){ .map = map, .ground = rw_map_ensure_layer (map, "ground") };

  for (RwGnStratum stratum = RW_GN_OVERLAY; stratum < RW_GN_N_STRATA; stratum++)
    for (int word = 0; word < RW_GN_N_WORDS; word++)
      self->bits[stratum][word] = find_word (map, stratum, word, FALSE);
}

gboolean
rw_gn_layers_has (const RwGnLayers *self, gsize tile, RwGnStratum stratum, int number)
{
  if (stratum == RW_GN_GROUND)
    return self->ground[tile] == number;

  const gint32 *word = self->bits[stratum][number / 32];
  return word != NULL && (word[tile] & get_bit (number)) != 0;
}

void
rw_gn_layers_put (RwGnLayers *self, gsize tile, int slot)
{
  RwGnStratum stratum = rw_gn_slot_get_stratum (slot);
  int number = rw_gn_slot_get_number (slot);

  g_return_if_fail (slot >= 0 && slot < RW_GN_N_SLOTS);

  if (stratum == RW_GN_GROUND)
    {
      self->ground[tile] = number;
      return;
    }

  gint32 **word = &self->bits[stratum][number / 32];
  if (*word == NULL)
    *word = find_word (self->map, stratum, number / 32, TRUE);
  (*word)[tile] |= get_bit (number);
}

void
rw_gn_layers_clear (RwGnLayers *self, gsize tile, RwGnStratum stratum)
{
  for (int word = 0; word < RW_GN_N_WORDS; word++)
    if (self->bits[stratum][word] != NULL)
      self->bits[stratum][word][tile] = 0;
}

guint
rw_gn_layers_list (const RwGnLayers *self, gsize tile, RwGnStratum stratum,
                   int numbers[RW_GN_MAX_NUMBER])
{
  guint count = 0;

  if (stratum == RW_GN_GROUND)
    numbers[count++] = self->ground[tile];

  for (int word = 0; word < RW_GN_N_WORDS; word++)
    {
      guint32 bits =
          self->bits[stratum][word] != NULL ? (guint32) self->bits[stratum][word][tile] : 0;

      for (; bits != 0; bits &= bits - 1)
        numbers[count++] = word * 32 + __builtin_ctz (bits);
    }
  return count;
}

guint
rw_gn_layers_list_slots (const RwGnLayers *self, gsize tile, guint16 slots[RW_GN_N_SLOTS])
{
  int numbers[RW_GN_MAX_NUMBER];
  guint n_slots = 0;

  for (RwGnStratum stratum = 0; stratum < RW_GN_N_STRATA; stratum++)
    {
      guint count = rw_gn_layers_list (self, tile, stratum, numbers);

      for (guint i = 0; i < count; i++)
        slots[n_slots++] = rw_gn_slot (stratum, numbers[i]);
    }
  return n_slots;
}

/* The grounds have the indexes from 1, and the sixteenth has 0. */
int
rw_gn_slot_to_index (int slot)
{
  RwGnStratum stratum = rw_gn_slot_get_stratum (slot);
  int number = rw_gn_slot_get_number (slot);

  if (stratum == RW_GN_GROUND && number < FIRST_OVERLAY_INDEX)
    return (number + 1) % FIRST_OVERLAY_INDEX;
  if (stratum == RW_GN_OVERLAY && FIRST_OVERLAY_INDEX + number < N_PALETTE_INDEXES)
    return FIRST_OVERLAY_INDEX + number;
  return -1;
}

int
rw_gn_slot_from_index (int index)
{
  if (index < FIRST_OVERLAY_INDEX)
    return rw_gn_slot (RW_GN_GROUND, (index + FIRST_OVERLAY_INDEX - 1) % FIRST_OVERLAY_INDEX);
  return rw_gn_slot (RW_GN_OVERLAY, index - FIRST_OVERLAY_INDEX);
}
