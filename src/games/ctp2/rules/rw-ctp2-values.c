/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/rules/rw-ctp2-values.h"

static const char *const alternate_ids[RW_CTP2_N_ALTERNATES] = { "alternate-1", "alternate-2",
                                                                 "alternate-3", "alternate-4",
                                                                 "alternate-5" };

/* A number that is missing or out of range becomes the highest, which is no ID and matches no
 * terrain. */
static gint16
to_word (const RwValue *value)
{
  if (value == NULL || value->type != RW_VALUE_INTEGER || value->number < G_MININT16
      || value->number > G_MAXINT16)
    return G_MAXINT16;
  return (gint16) value->number;
}

void
rw_ctp2_record_from_value (RwCtp2Record *self, RwCtp2Section section, const RwValue *entry)
{
  const RwValue *cells = rw_value_get (entry, "cells");
  const RwValue *steps = rw_value_get_list (entry, "steps");
  gint16 id = to_word (rw_value_get (entry, "id"));

  self->id = section == RW_CTP2_RIVERS ? id : (guint16) id;
  self->terrain = section == RW_CTP2_BORDERS ? to_word (rw_value_get (entry, "centre"))
                                             : (guint8) rw_value_get_integer (entry, "terrain");
  self->neighbour = to_word (rw_value_get (entry, "neighbour"));
  self->cuts = (guint8) rw_value_get_integer (entry, "cut-outs");
  self->main = (gint16) rw_value_get_integer (entry, "main");
  for (guint i = 0; i < RW_CTP2_N_ALTERNATES; i++)
    self->alternates[i] = (gint16) rw_value_get_integer (entry, alternate_ids[i]);
  for (guint i = 0; i < RW_CTP2_N_CELLS; i++)
    self->cells[i] = to_word (cells != NULL && i < cells->n_children ? cells->children[i] : NULL);

  self->steps = g_new (RwCtp2Step, steps->n_children);
  for (guint i = 0; i < steps->n_children; i++)
    if (steps->children[i]->type == RW_VALUE_RECORD)
      self->steps[self->n_steps++] = rw_ctp2_step_get (steps->children[i]);
}

RwValue *
rw_ctp2_record_to_value (const RwCtp2Record *self, RwCtp2Section section)
{
  RwValue *entry = rw_value_new_container (rw_ctp2_get_kind (section)->record);
  const RwField *list_field =
      rw_field_find (entry->field, section == RW_CTP2_VARIATIONS ? "steps" : "cells");

  /* Setting a field that this section lacks does nothing. */
  rw_value_set_path (entry, "id", rw_value_new_integer (self->id));
  rw_value_set_path (entry, section == RW_CTP2_BORDERS ? "centre" : "terrain",
                     rw_value_new_integer (self->terrain));
  rw_value_set_path (entry, "neighbour", rw_value_new_integer (self->neighbour));
  rw_value_set_path (entry, "cut-outs", rw_value_new_integer (self->cuts));
  rw_value_set_path (entry, "main", rw_value_new_integer (self->main));
  for (guint i = 0; i < RW_CTP2_N_ALTERNATES; i++)
    rw_value_set_path (entry, alternate_ids[i], rw_value_new_integer (self->alternates[i]));
  if (list_field == NULL)
    return entry;

  RwValue *list = rw_value_new_container (list_field);
  for (guint i = 0; i < self->n_steps; i++)
    rw_value_append (list, rw_ctp2_step_new (list_field->item, self->steps[i]));
  for (guint i = 0; section != RW_CTP2_VARIATIONS && i < RW_CTP2_N_CELLS; i++)
    rw_value_append (list, rw_value_new_integer (self->cells[i]));
  rw_value_set_member (entry, list_field, list);
  return entry;
}

RwCtp2Step
rw_ctp2_step_get (const RwValue *step)
{
  return (RwCtp2Step){ rw_value_get_integer (step, "terrain"),
                       rw_value_get_integer (step, "direction"),
                       rw_value_get_integer (step, "tile") };
}

RwValue *
rw_ctp2_step_new (const RwField *field, RwCtp2Step step)
{
  RwValue *record = rw_value_new_container (field);
  const guint numbers[] = { step.record, step.direction, step.tile };

  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    rw_value_set_member (record, field->fields[i], rw_value_new_integer (numbers[i]));
  return record;
}

RwValue *
rw_ctp2_colour_new (const RwField *field, guint32 rgb)
{
  RwValue *colour = rw_value_new_container (field);

  for (int shift = 16; shift >= 0; shift -= 8)
    rw_value_append (colour, rw_value_new_integer (rgb >> shift & 0xff));
  return colour;
}
