/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/rules/rw-ctp2-set.h"

const guint8 rw_ctp2_side_cells[RW_CTP2_N_SIDES] = { RW_CTP2_CELL_SW, RW_CTP2_CELL_NW,
                                                     RW_CTP2_CELL_NE, RW_CTP2_CELL_SE };

RwCtp2Record
rw_ctp2_record_copy (const RwCtp2Record *self)
{
  RwCtp2Record copy = *self;

  copy.pixels = g_memdup2 (self->pixels, RW_CTP2_DIAMOND_PIXELS * sizeof (guint16));
  copy.overlay = self->overlay != NULL ? g_bytes_ref (self->overlay) : NULL;
  return copy;
}

void
rw_ctp2_record_clear (RwCtp2Record *self)
{
  g_free (self->pixels);
  g_bytes_unref (self->overlay);
  g_free (self->steps);
}

RwCtp2Set *
rw_ctp2_set_new (void)
{
  RwCtp2Set *self = g_new0 (RwCtp2Set, 1);

  for (RwCtp2Section section = 0; section < RW_CTP2_N_SECTIONS; section++)
    {
      self->sections[section] = g_array_new (FALSE, TRUE, sizeof (RwCtp2Record));
      g_array_set_clear_func (self->sections[section], (GDestroyNotify) rw_ctp2_record_clear);
    }
  return self;
}

void
rw_ctp2_set_free (RwCtp2Set *self)
{
  for (RwCtp2Section section = 0; section < RW_CTP2_N_SECTIONS; section++)
    g_array_unref (self->sections[section]);
  g_bytes_unref (self->trailer);
  g_free (self);
}

RwCtp2Record *
rw_ctp2_set_add (RwCtp2Set *self, RwCtp2Section section)
{
  guint index = rw_ctp2_set_count (self, section);

  g_array_set_size (self->sections[section], index + 1);
  return rw_ctp2_set_get (self, section, index);
}

int
rw_ctp2_set_get_word_after_rule (const RwCtp2Set *self, guint index)
{
  if (index + 1 < rw_ctp2_set_count (self, RW_CTP2_RULES))
    return rw_ctp2_set_get (self, RW_CTP2_RULES, index + 1)->cells[RW_CTP2_CELL_W];
  return (gint16) rw_ctp2_set_count (self, RW_CTP2_BORDERS);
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
rw_ctp2_river_get_sides (const RwCtp2Record *river)
{
  guint sides = 0;

  for (RwCtp2Side side = 0; side < RW_CTP2_N_SIDES; side++)
    if (river->cells[rw_ctp2_side_cells[side]] != 0)
      sides |= 1u << side;
  return sides;
}
