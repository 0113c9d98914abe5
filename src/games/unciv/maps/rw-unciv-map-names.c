/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The names in a map file: those of entities, which follow a rename, and those of the rulesets that
 * the game selects for it. They are changed in its text, so that no other byte changes. */

#include "games/unciv/rw-unciv-private.h"

#include "games/unciv/maps/rw-unciv-map-check.h"
#include "games/unciv/maps/rw-unciv-map-file.h"
#include "games/unciv/maps/rw-unciv-maps.h"
#include "games/unciv/rules/rw-unciv-ruleset.h"
#include "map/rw-map-cells.h"

#include <glib/gi18n.h>

/* (transfer full) */
static RwMap *
read_map (RwMod *mod, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = rw_mod_read_file (mod, path, error);

  return bytes != NULL ? rw_unciv_map_file_parse (bytes, NULL, error) : NULL;
}

static gboolean
write_map (RwEdit *edit, const char *path, const RwUncivMapSource *source, const GString *json,
           GError **error)
{
  g_autoptr (GBytes) bytes = source->packing != RW_UNCIV_PACKING_NONE
                                 ? rw_unciv_map_pack_like (json, source->bytes, error)
                                 : g_bytes_new (json->str, json->len);

  return bytes != NULL && rw_edit_write_file (edit, path, bytes, error);
}

static int
compare_nodes (gconstpointer a, gconstpointer b)
{
  guint32 x = (*(const RwNode *const *) a)->start, y = (*(const RwNode *const *) b)->start;

  return (x > y) - (x < y);
}

/* Adds @node (nullable) to @names or, if it is a list, its items. */
static void
add_names (GPtrArray *names, const RwNode *node)
{
  if (node != NULL && !rw_node_is_container (node))
    g_ptr_array_add (names, (gpointer) node);
  for (const RwNode *item = node != NULL ? node->first : NULL; item != NULL; item = item->next)
    g_ptr_array_add (names, (gpointer) item);
}

/* (transfer container) (element-type RwNode): where the map names entities of @kind. */
static GPtrArray *
list_names (const RwUncivMapSource *source, RwUncivKind kind)
{
  GPtrArray *names = g_ptr_array_new ();

  for (RwUncivLayer layer = 0; layer < RW_UNCIV_LAYER_STARTS; layer++)
    for (const RwNode *tile = source->tiles->first;
         tile != NULL && rw_unciv_layers[layer].kind == kind; tile = tile->next)
      add_names (names, rw_node_find (tile, rw_unciv_layers[layer].key));
  for (guint i = 0; i < source->starts->len && kind == RW_UNCIV_NATIONS; i++)
    add_names (names,
               rw_node_find (g_array_index (source->starts, RwUncivStoredStart, i).node, "nation"));
  return names;
}

/* (transfer full): the map's text with @to in place of those @names that are @from, which it
 * counts. */
static GString *
replace_names (const RwUncivMapSource *source, GPtrArray *names, const char *from, const char *to,
               gsize *count)
{
  GString *json = g_string_sized_new (source->json->len);
  gsize copied = 0;

  g_ptr_array_sort (names, compare_nodes);
  for (guint i = 0; i < names->len; i++)
    {
      const RwNode *node = names->pdata[i];

      if (!g_str_equal (node->text, from))
        continue;

      g_autofree char *spelt = rw_unciv_spell (to, node->quoted);

      g_string_append_len (json, source->json->str + copied, (gssize) (node->start - copied));
      g_string_append (json, spelt);
      copied = node->end;
      ++*count;
    }
  return g_string_append (json, source->json->str + copied);
}

/* Entities */

static gboolean
rename_in_maps (RwEdit *edit, const RwNameChange *change, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  RwEntity *namesake = rw_mod_lookup (mod, rw_entity_get_kind (change->entity)->bit, change->from);
  g_auto (GStrv) paths = rw_unciv_list_maps (mod);

  for (char **path = paths;
       *path != NULL && (namesake == NULL || rw_entity_get_mod (namesake) != mod); path++)
    {
      g_autoptr (RwMap) map = read_map (mod, *path, NULL);

      if (map == NULL)
        {
          rw_edit_note_file (edit, *path, _ ("It cannot be read, so it may still hold “%s”."),
                             change->from);
          continue;
        }

      const RwUncivMapSource *source = rw_unciv_map_get_source (map);
      g_autoptr (GPtrArray) names = list_names (source, rw_unciv_kind_of (change->entity));
      gsize count = 0;
      g_autoptr (GString) json = replace_names (source, names, change->from, change->to, &count);

      if (count == 0)
        continue;
      if (!write_map (edit, *path, source, json, error))
        return FALSE;
      rw_edit_note_cells (edit, *path, count, change->from, change->to);
    }
  return TRUE;
}

const RwUseSource rw_unciv_map_name_uses = {
  .kinds =
      (const char *const[]){ "Terrains", "TileResources", "TileImprovements", "Nations", NULL },
  .flags = RW_USE_FOLLOWS_RENAME,
  .change = rename_in_maps,
};

/* Rulesets */

/* (transfer container) (element-type RwNode): the names of the base ruleset and of the mods. */
static GPtrArray *
list_rulesets (const RwUncivMapSource *source)
{
  const RwNode *parameters = rw_node_find (source->root, "mapParameters");
  GPtrArray *names = g_ptr_array_new ();

  if (parameters != NULL)
    {
      add_names (names, rw_node_find (parameters, "baseRuleset"));
      add_names (names, rw_node_find (parameters, "mods"));
    }
  return names;
}

/* @argument is the old name and the new one, with a line break between them. */
static gboolean
fix_ruleset (RwEdit *edit, RwFinding *finding, const char *argument, GError **error)
{
  const char *path = rw_finding_get_file (finding);
  g_autoptr (RwMap) map =
      rw_edit_flush (edit, error) ? read_map (rw_edit_get_mod (edit), path, error) : NULL;

  if (map == NULL)
    return FALSE;

  const RwUncivMapSource *source = rw_unciv_map_get_source (map);
  g_autoptr (GPtrArray) names = list_rulesets (source);
  g_auto (GStrv) pair = g_strsplit (argument, "\n", 2);
  gsize count = 0;
  g_autoptr (GString) json = replace_names (source, names, pair[0], pair[1], &count);

  return count == 0 || write_map (edit, path, source, json, error);
}

static void
offer_fix (RwFinding *finding, RwFixSafety safety, const char *from, const char *to)
{
  g_autofree char *label = g_strdup_printf (_ ("Change to “%s”"), to);
  g_autofree char *argument = g_strconcat (from, "\n", to, NULL);

  rw_finding_set_fix (finding, safety, label, fix_ruleset, argument);
}

/* Whether the map has something that @layer brings, rather than overrides. */
static gboolean
needs_layer (const RwUncivMapSource *source, const RwUncivRuleset *ruleset, RwMod *layer)
{
  static const RwUncivKind kinds[] = { RW_UNCIV_TERRAINS, RW_UNCIV_RESOURCES, RW_UNCIV_IMPROVEMENTS,
                                       RW_UNCIV_NATIONS };

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autoptr (GPtrArray) names = list_names (source, kinds[i]);

      for (guint j = 0; j < names->len; j++)
        {
          const char *name = ((const RwNode *) names->pdata[j])->text;
          RwEntity *entity = rw_unciv_ruleset_lookup (ruleset, kinds[i], name);

          if (entity != NULL && rw_entity_get_mod (entity) == layer
              && (layer == ruleset->base
                  || rw_mod_lookup (ruleset->base, RW_UNCIV_BIT (kinds[i]), name) == NULL))
            return TRUE;
        }
    }
  return FALSE;
}

static void
check_layer (RwCheck *check, const RwUncivMapSource *source, const char *path, RwMod *layer)
{
  const RwUncivRuleset *ruleset = rw_unciv_ruleset_get (rw_check_get_mod (check));
  g_autoptr (GPtrArray) names = list_rulesets (source);
  g_autofree char *proper = rw_unciv_mod_dup_game_name (layer);
  gboolean is_built_in = rw_unciv_mod_is_built_in (layer);

  for (guint i = 0; i < names->len; i++)
    {
      const char *name = ((const RwNode *) names->pdata[i])->text;
      g_autofree char *spaced = g_strdelimit (g_strdup (name), "-", ' ');

      if (g_str_equal (name, proper))
        return;
      if (!g_str_equal (spaced, proper)
          && g_strcmp0 (rw_unciv_expand_short_name (name), proper) != 0)
        continue;
      offer_fix (rw_check_report_file (
                     check, RW_SEVERITY_ERROR, "map-ruleset", path, 0,
                     _ ("The map asks for “%s”, which the game calls “%s”. It would drop that "
                        "ruleset, and then refuse the map or play it by other rules."),
                     name, proper),
                 RW_FIX_SAFE, name, proper);
      return;
    }

  /* An archive's name need not be that of the mod in it. */
  if (is_built_in || rw_folder_get_path (rw_mod_get_folder (layer)) == NULL
      || !needs_layer (source, ruleset, layer))
    return;

  RwFinding *finding =
      rw_check_report_file (check, RW_SEVERITY_WARNING, "map-ruleset", path, 0,
                            _ ("The map needs “%s”, but does not name it, so choosing the map in "
                               "the game switches that mod off."),
                            proper);

  /* Most likely the mod had another name when the map was made. */
  for (guint i = 0; i < names->len; i++)
    {
      const RwNode *node = names->pdata[i];

      if ((node->key != NULL) == (layer == ruleset->base)
          && rw_unciv_ruleset_find_layer (ruleset, node->text, NULL) == NULL)
        offer_fix (finding, RW_FIX_SUGGESTED, node->text, proper);
    }
}

void
rw_unciv_check_map_rulesets (RwCheck *check, RwMap *map, const char *path)
{
  const RwUncivRuleset *ruleset = rw_unciv_ruleset_get (rw_check_get_mod (check));

  for (guint i = 0; i < ruleset->layers->len && ruleset->base != NULL; i++)
    check_layer (check, rw_unciv_map_get_source (map), path, ruleset->layers->pdata[i]);
}
