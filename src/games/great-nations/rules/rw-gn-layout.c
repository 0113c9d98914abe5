/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/rules/rw-gn-layout.h"

static const RwGnLayout layouts[RW_GN_N_KINDS] = {
  [RW_GN_INVENTION] = { .n_head = 1, .n_numbers = 1, .n_slots = 4, .slots = {
    { 1, { "name" } },
    { 1, { "points" } },
    { 1, { "unlocks" } },
    { 1, { "obsoletes" } },
  } },
  [RW_GN_BUILDING] = { .n_head = 1, .n_numbers = 6, .n_slots = 9, .slots = {
    { 1, { "name" } }, { 1, { "cost" } }, { 3, { "food", "resource", "gold" } },
    { 3, { "luxury", "science", "pollution" } }, { 2, { "corruption", "missile-jammer" } },
    { 4, { "defense", "air-defense", "experience", "capital" } }, { 2, { "x", "y" } },
    { 1, { "replaces" } }, { 1, { "enables" } },
  } },
  [RW_GN_UNIT] = { .n_head = 0, .n_numbers = 9, .n_slots = 17, .slots = {
    { 1, { "turns" } }, { 2, { "attack", "defense" } }, { 1, { "fuel" } }, { 2, { "visibility", "morale" } },
    { 2, { "min-level", "max-level" } }, { 1, { "max-space" } }, { 3, { "need-food", "need-resource", "need-gold" } },
    { 2, { "hate", "cost" } }, { 2, { "x", "y" } }, { 1, { "name" } }, { 1, { "attack-sound" } }, { 1, { "attack-sound-2" } },
    { 1, { "carries" } }, { 1, { "never-carries" } }, { 1, { "works" } }, { 1, { "moves-on" } }, { 1, { "ignores" } },
  } },
  [RW_GN_TERRAIN] = { .n_head = 1, .n_numbers = 4, .n_slots = 7, .slots = {
    { 1, { "name" } }, { 1, { "type" } },
    { 8, { "food", "resource", "gold", "movement", "defense", "air-defense", "probability", "cost" } },
    { 5, { "connect", "height", "density", "map-color", "ignore" } }, { 2, { "x", "y" } },
    { 1, { "allows" } }, { 1, { "forbids" } },
  } },
  [RW_GN_WORK] = { .n_head = 3, .n_numbers = 1, .n_slots = 6, .lettered = TRUE, .slots = {
    { 1, { "name" } }, { 1, { "title" } }, { 1, { "sound" } }, { 5, { "letter", "turns", "type", "kill", "radius" } },
    { 1, { "adds" } }, { 1, { "removes" } },
  } },
  [RW_GN_NATION] = { .n_head = 1, .n_numbers = 1, .n_slots = 3, .slots = {
    { 2, { "name", "leader" } }, { 2, { "x", "y" } }, { 1, { "towns" } },
  } },
};

const RwGnLayout *
rw_gn_layout_get (const RwKind *kind)
{
  return &layouts[kind->index];
}

guint
rw_gn_layout_find (const RwGnLayout *self, const char *id)
{
  for (guint slot = 0; slot < self->n_slots; slot++)
    for (guint i = 0; i < self->slots[slot].n_fields; i++)
      if (g_str_equal (self->slots[slot].fields[i], id))
        return slot;

  g_return_val_if_reached (0);
}

const RwKind *
rw_gn_get_kind (RwMod *mod, RwGnKind kind)
{
  return &rw_mod_get_schema (mod)->kinds[kind];
}

RwDocument *
rw_gn_get_document (RwMod *mod, RwGnKind kind)
{
  /* The game lists one rule file for each kind, in the same order. */
  return g_ptr_array_index (rw_mod_get_documents (mod), kind);
}

guint
rw_gn_count (RwMod *mod, RwGnKind kind)
{
  return rw_mod_count (mod, rw_gn_get_kind (mod, kind));
}

RwEntity *
rw_gn_get_entity (RwMod *mod, RwGnKind kind, guint index)
{
  return rw_mod_get_entity (mod, rw_gn_get_kind (mod, kind), index);
}

gboolean
rw_gn_all_have (RwMod *mod, RwGnKind kind, const char *id)
{
  for (guint i = 0; i < rw_gn_count (mod, kind); i++)
    if (rw_value_get (rw_entity_get_record (rw_gn_get_entity (mod, kind, i)), id) == NULL)
      return FALSE;

  return TRUE;
}

gboolean
rw_gn_read_integer (RwEntity *entity, const char *id, int *number)
{
  const RwValue *value = rw_value_get (rw_entity_get_record (entity), id);

  if (value == NULL || value->type != RW_VALUE_INTEGER)
    return FALSE;

  *number = (int) value->number;
  return TRUE;
}

gboolean
rw_gn_owns_name (RwEntity *entity)
{
  const char *name = rw_entity_get_name (entity);

  return name[0] != '\0'
         && rw_mod_lookup (rw_entity_get_mod (entity), rw_entity_get_kind (entity)->namespace, name)
                == entity;
}

gboolean
rw_gn_is_citizen (RwEntity *entity)
{
  gint64 cost;

  if (rw_entity_get_kind (entity)->index != RW_GN_BUILDING)
    return FALSE;

  cost = rw_value_get_integer (rw_entity_get_record (entity), "cost");
  return cost >= RW_GN_SPECIALIST && cost <= RW_GN_IDLE;
}
