/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Compiles tile filters, as far as they can match on a map without cities or improvements. */

#include "games/unciv/maps/tables/rw-unciv-map-rules-private.h"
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

static void compile_into (RwUncivCompiler *self, RwUncivTileFilter *filter, const char *text,
                          int depth);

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

static void
compile_parts (RwUncivCompiler *self, RwUncivTileFilter *filter, const char *const *texts,
               int depth)
{
  guint n_parts = g_strv_length ((GStrv) texts);
  RwUncivTileFilter *parts = rw_unciv_compiler_allocate (self, n_parts, sizeof *parts);

  filter->parts = parts;
  for (guint i = 0; i < n_parts; i++)
    {
      compile_into (self, &parts[i], texts[i], depth + 1);
      parts[i].next = i + 1 < n_parts ? &parts[i + 1] : NULL;
    }
}

/* (transfer full) (nullable): what stands between @prefix and the last character, @closer. */
static char *
dup_inside (const char *text, const char *prefix, const char *closer)
{
  if (!g_str_has_prefix (text, prefix) || !g_str_has_suffix (text + strlen (prefix), closer))
    return NULL;
  return g_strndup (text + strlen (prefix), strlen (text) - strlen (prefix) - 1);
}

static void
compile_into (RwUncivCompiler *self, RwUncivTileFilter *filter, const char *text, int depth)
{
  const RwUncivTileFilter *known = g_hash_table_lookup (self->filters, text);
  g_autofree char *joined = dup_inside (text, "{", "}");
  g_autofree char *denied = dup_inside (text, "non-[", "]");

  for (gsize i = 0; i < G_N_ELEMENTS (keywords) && known == NULL; i++)
    if (g_str_equal (keywords[i].text, text))
      known = &keywords[i].filter;

  if (known != NULL)
    *filter = *known;
  else if (depth < RW_MAX_NESTING && joined != NULL && strstr (joined, "} {") != NULL)
    {
      g_auto (GStrv) texts = g_strsplit (joined, "} {", -1);

      filter->match = RW_UNCIV_MATCH_ALL_PARTS;
      compile_parts (self, filter, (const char *const *) texts, depth);
    }
  else if (depth < RW_MAX_NESTING && denied != NULL)
    {
      filter->match = RW_UNCIV_MATCH_NOT_PART;
      compile_parts (self, filter, (const char *const[]){ denied, NULL }, depth);
    }
  else
    compile_name (self, filter, text);

  if (known == NULL)
    g_hash_table_insert (self->filters, g_strdup (text), filter);
}

const RwUncivTileFilter *
rw_unciv_compile_filter (RwUncivCompiler *self, const char *text)
{
  RwUncivTileFilter *filter = g_hash_table_lookup (self->filters, text);

  if (filter == NULL)
    {
      filter = rw_unciv_compiler_allocate (self, 1, sizeof *filter);
      compile_into (self, filter, text, 0);
    }
  return filter;
}
