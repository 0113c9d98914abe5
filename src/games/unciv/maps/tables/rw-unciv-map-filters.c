/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Compiles tile filters, as far as they can match on a map without cities or improvements. */

#include "games/unciv/maps/tables/rw-unciv-map-rules-private.h"
#include "games/unciv/uniques/rw-unciv-filter.h"
#include "util/rw-limits.h"

static gboolean
has_water_resource (const RwUncivWorld *world, int tile)
{
  return rw_unciv_base_is (world, tile, RW_UNCIV_IS_WATER) && world->tiles[tile].resource >= 0;
}

/* An empty filter matches no tile, so its negation matches all. */
static const struct
{
  const char *text;
  RwUncivTileFilter filter;
} keywords[] = {
  { "All", { .negated = TRUE } },
  { "all", { .negated = TRUE } },
  { "Terrain", { .negated = TRUE } },
  { "Unowned", { .negated = TRUE } },
  { "unimproved", { .negated = TRUE } },
  { "Land", { NULL, rw_unciv_base_is, RW_UNCIV_IS_LAND } },
  { "Water", { NULL, rw_unciv_base_is, RW_UNCIV_IS_WATER } },
  { "Impassable", { NULL, rw_unciv_top_is, RW_UNCIV_IS_IMPASSABLE } },
  { "Terrain Feature", { NULL, rw_unciv_any_is, RW_UNCIV_IS_FEATURE } },
  { "Featureless", { NULL, rw_unciv_any_is, RW_UNCIV_IS_FEATURE, .negated = TRUE } },
  { "Natural Wonder", { NULL, rw_unciv_any_is, RW_UNCIV_IS_WONDER } },
  { "Rough terrain", { NULL, rw_unciv_any_is, RW_UNCIV_IS_ROUGH } },
  { "Open terrain", { NULL, rw_unciv_any_is, RW_UNCIV_IS_ROUGH, .negated = TRUE } },
  { "Coastal", { rw_unciv_is_coastal } },
  { "River", { rw_unciv_has_river } },
  { "Fresh Water", { rw_unciv_has_fresh_water } },
  { "non-fresh water", { rw_unciv_has_fresh_water, .negated = TRUE } },
  { "Water resource", { has_water_resource } },
};

static const char *const resource_keywords[] = { "Luxury resource", "Strategic resource",
                                                 "Bonus resource" };

static gboolean
has_name_or_tag (RwEntity *entity, const char *text)
{
  const RwValue *uniques = rw_value_get_list (rw_entity_get_record (entity), "uniques");

  for (guint i = 0; i < uniques->n_children; i++)
    if (g_str_equal (uniques->children[i]->text, text))
      return TRUE;
  return g_str_equal (rw_entity_get_name (entity), text);
}

static void
compile_name (RwUncivCompiler *self, RwUncivTileFilter *filter, const char *text)
{
  g_autoptr (GArray) terrains = rw_unciv_list_new ();
  g_autoptr (GArray) resources = rw_unciv_list_new ();

  for (int i = 0; i < self->rules->n_terrains; i++)
    if (has_name_or_tag (self->ruleset->entities[RW_UNCIV_TERRAINS]->pdata[i], text))
      rw_unciv_list_add (terrains, i);
  for (int i = 0; i < self->rules->n_resources; i++)
    if (g_str_equal (text, "resource")
        || g_str_equal (text, resource_keywords[self->rules->resources[i].type])
        || has_name_or_tag (self->ruleset->entities[RW_UNCIV_RESOURCES]->pdata[i], text))
      rw_unciv_list_add (resources, i);

  filter->terrains = rw_unciv_compiler_copy_ids (self, terrains);
  filter->resources = rw_unciv_compiler_copy_ids (self, resources);
}

const RwUncivTileFilter *
rw_unciv_compile_filter (RwUncivCompiler *self, const char *text, int depth)
{
  RwUncivTileFilter *filter = g_hash_table_lookup (self->filters, text);

  if (filter != NULL)
    return filter;
  for (gsize i = 0; i < G_N_ELEMENTS (keywords); i++)
    if (g_str_equal (keywords[i].text, text))
      return &keywords[i].filter;

  filter = rw_unciv_compiler_allocate (self, 1, sizeof *filter);

  g_auto (GStrv) parts =
      depth < RW_MAX_NESTING ? rw_unciv_filter_split (text, &filter->negated) : NULL;

  if (parts == NULL)
    compile_name (self, filter, text);
  else
    {
      filter->parts =
          rw_unciv_compiler_allocate (self, g_strv_length (parts) + 1, sizeof (gpointer));
      for (guint i = 0; parts[i] != NULL; i++)
        filter->parts[i] = rw_unciv_compile_filter (self, parts[i], depth + 1);
    }
  g_hash_table_insert (self->filters, g_strdup (text), filter);
  return filter;
}
