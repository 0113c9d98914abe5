/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Compiles tile filters, as far as they can match on a map without cities or improvements. */

#include "games/unciv/maps/tables/rw-unciv-map-rules-private.h"
#include "games/unciv/uniques/rw-unciv-filter.h"
#include "util/rw-limits.h"

static const struct
{
  const char *text;
  RwUncivTileFilter filter;
} keywords[] = {
  { "All", { RW_UNCIV_MATCH_ALWAYS } },
  { "all", { RW_UNCIV_MATCH_ALWAYS } },
  { "Terrain", { RW_UNCIV_MATCH_ALWAYS } },
  { "Unowned", { RW_UNCIV_MATCH_ALWAYS } },
  { "unimproved", { RW_UNCIV_MATCH_ALWAYS } },
  { "Land", { RW_UNCIV_MATCH_BASE, FALSE, RW_UNCIV_IS_LAND } },
  { "Water", { RW_UNCIV_MATCH_BASE, FALSE, RW_UNCIV_IS_WATER } },
  { "Impassable", { RW_UNCIV_MATCH_TOP, FALSE, RW_UNCIV_IS_IMPASSABLE } },
  { "Terrain Feature", { RW_UNCIV_MATCH_ANY, FALSE, RW_UNCIV_IS_FEATURE } },
  { "Featureless", { RW_UNCIV_MATCH_ANY, TRUE, RW_UNCIV_IS_FEATURE } },
  { "Natural Wonder", { RW_UNCIV_MATCH_ANY, FALSE, RW_UNCIV_IS_WONDER } },
  { "Rough terrain", { RW_UNCIV_MATCH_ANY, FALSE, RW_UNCIV_IS_ROUGH } },
  { "Open terrain", { RW_UNCIV_MATCH_ANY, TRUE, RW_UNCIV_IS_ROUGH } },
  { "Coastal", { RW_UNCIV_MATCH_COASTAL } },
  { "River", { RW_UNCIV_MATCH_RIVER } },
  { "Fresh Water", { RW_UNCIV_MATCH_FRESH_WATER } },
  { "non-fresh water", { RW_UNCIV_MATCH_FRESH_WATER, TRUE } },
  { "Water resource", { RW_UNCIV_MATCH_WATER_RESOURCE } },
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

  filter->match = RW_UNCIV_MATCH_NAMED;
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
      filter->match = RW_UNCIV_MATCH_ALL_PARTS;
      filter->parts =
          rw_unciv_compiler_allocate (self, g_strv_length (parts) + 1, sizeof (gpointer));
      for (guint i = 0; parts[i] != NULL; i++)
        filter->parts[i] = rw_unciv_compile_filter (self, parts[i], depth + 1);
    }
  g_hash_table_insert (self->filters, g_strdup (text), filter);
  return filter;
}
