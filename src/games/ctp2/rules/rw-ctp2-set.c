/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/rules/rw-ctp2-set.h"

const guint8 rw_ctp2_side_cells[RW_CTP2_N_SIDES] = { RW_CTP2_CELL_SW, RW_CTP2_CELL_NW,
                                                     RW_CTP2_CELL_NE, RW_CTP2_CELL_SE };

static void
clear_border (gpointer data)
{
  g_free (((RwCtp2Border *) data)->strips);
}

RwCtp2Tile
rw_ctp2_tile_copy (const RwCtp2Tile *self)
{
  RwCtp2Tile copy = *self;

  copy.diamond = g_memdup2 (self->diamond, RW_CTP2_DIAMOND_PIXELS * sizeof (guint16));
  copy.hat = self->hat != NULL ? g_bytes_ref (self->hat) : NULL;
  return copy;
}

void
rw_ctp2_tile_clear (RwCtp2Tile *self)
{
  g_clear_pointer (&self->diamond, g_free);
  g_clear_pointer (&self->hat, g_bytes_unref);
}

static void
clear_river (gpointer data)
{
  g_bytes_unref (((RwCtp2River *) data)->overlay);
}

static void
clear_improvement (gpointer data)
{
  g_bytes_unref (((RwCtp2Improvement *) data)->overlay);
}

static void
clear_variation (gpointer data)
{
  g_free (((RwCtp2Variation *) data)->steps);
}

static GArray *
records_new (guint size, GDestroyNotify clear)
{
  GArray *records = g_array_new (FALSE, TRUE, size);

  g_array_set_clear_func (records, clear);
  return records;
}

RwCtp2Set *
rw_ctp2_set_new (void)
{
  RwCtp2Set *self = g_new0 (RwCtp2Set, 1);

  self->rules = records_new (sizeof (RwCtp2Rule), NULL);
  self->borders = records_new (sizeof (RwCtp2Border), clear_border);
  self->tiles = records_new (sizeof (RwCtp2Tile), (GDestroyNotify) rw_ctp2_tile_clear);
  self->rivers = records_new (sizeof (RwCtp2River), clear_river);
  self->improvements = records_new (sizeof (RwCtp2Improvement), clear_improvement);
  self->variations = records_new (sizeof (RwCtp2Variation), clear_variation);
  return self;
}

void
rw_ctp2_set_free (RwCtp2Set *self)
{
  g_array_unref (self->rules);
  g_array_unref (self->borders);
  g_array_unref (self->tiles);
  g_array_unref (self->rivers);
  g_array_unref (self->improvements);
  g_array_unref (self->variations);
  g_bytes_unref (self->trailer);
  g_free (self);
}

GArray *
rw_ctp2_set_get_records (const RwCtp2Set *self, RwCtp2Section section)
{
  GArray *const sections[] = { self->rules,  self->borders,      self->tiles,
                               self->rivers, self->improvements, self->variations };

  return sections[section];
}

GBytes *
rw_ctp2_set_get_overlay (const RwCtp2Set *self, RwCtp2Section section, guint index)
{
  switch (section)
    {
    case RW_CTP2_TILES:
      return g_array_index (self->tiles, RwCtp2Tile, index).hat;
    case RW_CTP2_RIVERS:
      return g_array_index (self->rivers, RwCtp2River, index).overlay;
    case RW_CTP2_IMPROVEMENTS:
      return g_array_index (self->improvements, RwCtp2Improvement, index).overlay;
    default:
      return NULL;
    }
}

gpointer
rw_ctp2_add (GArray *records)
{
  g_array_set_size (records, records->len + 1);
  return records->data + (gsize) (records->len - 1) * g_array_get_element_size (records);
}

RwCtp2Step
rw_ctp2_step_unpack (guint32 word)
{
  return (RwCtp2Step){ .record = word >> 6 & 0x3ff, .direction = word & 0x3f, .tile = word >> 16 };
}

guint32
rw_ctp2_step_pack (RwCtp2Step step)
{
  return (guint32) step.tile << 16 | (step.record & 0x3ffu) << 6 | (step.direction & 0x3fu);
}

guint
rw_ctp2_step_get_cell (RwCtp2Step step)
{
  if (step.direction < 1 || step.direction > RW_CTP2_N_SIDES)
    return RW_CTP2_CELL_CENTRE;
  return rw_ctp2_side_cells[step.direction % RW_CTP2_N_SIDES];
}

guint
rw_ctp2_river_get_sides (const RwCtp2River *river)
{
  guint sides = 0;

  for (RwCtp2Side side = 0; side < RW_CTP2_N_SIDES; side++)
    if (river->cells[rw_ctp2_side_cells[side]] != 0)
      sides |= 1u << side;
  return sides;
}
