/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/maps/tables/rw-unciv-map-rules-private.h"
#include "util/rw-error.h"

gpointer
rw_unciv_compiler_allocate (RwUncivCompiler *self, gsize count, gsize size)
{
  gpointer block = g_malloc0_n (MAX (1, count), size);

  g_ptr_array_add (self->rules->blocks, block);
  return block;
}

const char *
rw_unciv_compiler_copy_text (RwUncivCompiler *self, const char *text)
{
  char *copy = g_strdup (text);

  g_ptr_array_add (self->rules->blocks, copy);
  return copy;
}

RwUncivIds
rw_unciv_compiler_copy_ids (RwUncivCompiler *self, GArray *ids)
{
  int *items = g_memdup2 (ids->data, ids->len * sizeof (int));

  g_ptr_array_add (self->rules->blocks, items);
  return (RwUncivIds){ items, (int) ids->len };
}

void
rw_unciv_compiler_fault (RwUncivCompiler *self, const char *format, ...)
{
  va_list arguments;

  if (self->rules->fault != NULL)
    return;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  self->rules->fault = rw_unciv_compiler_copy_text (self, message);
}

int
rw_unciv_compiler_find_target (RwUncivCompiler *self, const char *name)
{
  /* In the order of the values from RW_UNCIV_HYBRID down. */
  static const char *const words[] = { "Hybrid", "Coastal", "Land", "Water", "Elevated", NULL };
  int terrain = rw_unciv_map_rules_find_terrain (self->rules, name);
  int word = rw_unciv_find_name (words, name, -1);

  return terrain == RW_UNCIV_NONE && word >= 0 ? RW_UNCIV_HYBRID - word : terrain;
}

RwUncivMapRules *
rw_unciv_map_rules_new (RwMod *mod)
{
  RwUncivMapRules *self = g_atomic_rc_box_new0 (RwUncivMapRules);
  g_autoptr (GHashTable) filters = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  self->terrain_ids = g_hash_table_new (g_str_hash, g_str_equal);
  self->resource_ids = g_hash_table_new (g_str_hash, g_str_equal);
  self->blocks = g_ptr_array_new_with_free_func (g_free);
  rw_unciv_compile_tables (&(RwUncivCompiler){ self, rw_unciv_ruleset_get (mod), filters });
  return self;
}

static gpointer
derive_rules (RwMod *mod)
{
  return rw_unciv_map_rules_new (mod);
}

RwUncivMapRules *
rw_unciv_map_rules_get (RwMod *mod)
{
  return rw_mod_get_derived (mod, derive_rules, (GDestroyNotify) rw_unciv_map_rules_unref);
}

RwUncivMapRules *
rw_unciv_map_rules_ref (RwUncivMapRules *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_rules (gpointer data)
{
  RwUncivMapRules *self = data;

  g_hash_table_unref (self->terrain_ids);
  g_hash_table_unref (self->resource_ids);
  g_ptr_array_unref (self->blocks);
}

void
rw_unciv_map_rules_unref (RwUncivMapRules *self)
{
  g_atomic_rc_box_release_full (self, clear_rules);
}

gboolean
rw_unciv_map_rules_verify (const RwUncivMapRules *self, GError **error)
{
  return self->fault == NULL || rw_fail (error, RW_ERROR_INVALID, "%s", self->fault);
}

/* The tables hold each index plus one. */
static int
find_id (GHashTable *ids, const char *name)
{
  return name != NULL ? GPOINTER_TO_INT (g_hash_table_lookup (ids, name)) - 1 : RW_UNCIV_NONE;
}

int
rw_unciv_map_rules_find_terrain (const RwUncivMapRules *self, const char *name)
{
  return find_id (self->terrain_ids, name);
}

int
rw_unciv_map_rules_find_resource (const RwUncivMapRules *self, const char *name)
{
  return find_id (self->resource_ids, name);
}

int
rw_unciv_map_rules_find_nation (const RwUncivMapRules *self, const char *name)
{
  for (int i = 0; i < self->n_nations; i++)
    if (g_strcmp0 (self->nations[i].name, name) == 0)
      return i;
  return RW_UNCIV_NONE;
}

int
rw_unciv_map_rules_find_first (const RwUncivMapRules *self, guint flags, guint barred,
                               RwUncivYield least)
{
  for (int i = 0; i < self->n_terrains; i++)
    {
      const RwUncivTerrain *terrain = &self->terrains[i];

      if ((terrain->flags & (flags | barred)) == flags
          && (least.food == 0 || terrain->yield.food >= least.food)
          && (least.production == 0 || terrain->yield.production >= least.production))
        return i;
    }
  return RW_UNCIV_NONE;
}

const char *
rw_unciv_map_rules_name_type (const RwUncivMapRules *self, int type)
{
  return type >= 0 ? self->terrains[type].name : "Hybrid";
}

int
rw_unciv_map_rules_rank_type (const RwUncivMapRules *self, int type)
{
  int rank = 0;

  while (rank < self->region_types.length && self->region_types.items[rank] != type)
    rank++;
  return rank;
}

int
rw_unciv_map_rules_get_type (const RwUncivMapRules *self, int rank)
{
  return rank < self->region_types.length ? self->region_types.items[rank] : RW_UNCIV_HYBRID;
}

RwEntity *
rw_unciv_map_rules_find_entity (RwMod *mod, RwUncivKind kind, const char *name)
{
  return rw_unciv_ruleset_lookup (rw_unciv_ruleset_get (mod), kind, name);
}
