/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/maps/rw-unciv-map-check.h"

#include "games/unciv/maps/rw-unciv-map-file.h"
#include "games/unciv/maps/rw-unciv-notes.h"
#include "games/unciv/rules/rw-unciv-ruleset.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

/* A declared size above this is not laid out for comparison. */
#define MAX_DECLARED_TILES 1000000
#define MAX_SUGGESTIONS 100

/* @by_text has the notes so far, since one note gathers all tiles with the same problem. */
typedef struct
{
  const RwUncivRuleset *ruleset;
  RwMap *map;
  const RwUncivBoard *board;
  GPtrArray *notes;
  GHashTable *by_text;
} Inspection;

static RwNote *report (Inspection *self, RwSeverity severity, int tile, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* @tile may be -1. */
static RwNote *
report (Inspection *self, RwSeverity severity, int tile, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  RwNote *note = g_hash_table_lookup (self->by_text, text);

  if (note == NULL)
    {
      note = rw_notes_add (self->notes, "%s", text);
      note->severity = severity;
      g_hash_table_insert (self->by_text, g_steal_pointer (&text), note);
    }
  if (tile >= 0)
    {
      rw_note_add_cell (note, rw_unciv_board_get_cell (self->board, tile));
      rw_unciv_note_set_detail (note, ngettext ("%u tile", "%u tiles", note->cells->len),
                                note->cells->len);
    }
  return note;
}

static void
suggest (Inspection *self, RwNote *note, RwUncivKind kind, const char *name)
{
  GPtrArray *entities = self->ruleset->entities[kind];
  RwNearest nearest;

  if (note->cells->len > 1 || self->notes->len > MAX_SUGGESTIONS)
    return;

  rw_nearest_init (&nearest, name);
  for (guint i = 0; i < entities->len; i++)
    rw_nearest_consider (&nearest, rw_entity_get_name (entities->pdata[i]));
  if (nearest.best == NULL)
    return;

  g_autofree char *text = note->text;
  g_autofree char *question = g_strdup_printf (_ ("Did you mean “%s”?"), nearest.best);

  note->text = g_strconcat (text, " ", question, NULL);
}

static void
check_names (Inspection *self, int tile)
{
  static const struct
  {
    RwUncivLayer layer;
    RwUncivKind kind;
  } named[] = {
    { RW_UNCIV_LAYER_BASE, RW_UNCIV_TERRAINS },
    { RW_UNCIV_LAYER_FEATURES, RW_UNCIV_TERRAINS },
    { RW_UNCIV_LAYER_WONDER, RW_UNCIV_TERRAINS },
    { RW_UNCIV_LAYER_RESOURCE, RW_UNCIV_RESOURCES },
    { RW_UNCIV_LAYER_IMPROVEMENT, RW_UNCIV_IMPROVEMENTS },
    { RW_UNCIV_LAYER_STARTS, RW_UNCIV_NATIONS },
  };
  const RwSchema *schema = rw_mod_get_schema (self->ruleset->mod);

  for (gsize i = 0; i < G_N_ELEMENTS (named); i++)
    {
      g_auto (GStrv) names = rw_unciv_map_dup_names (self->map, named[i].layer, tile);

      for (int j = 0; names[j] != NULL; j++)
        if (rw_unciv_ruleset_lookup (self->ruleset, named[i].kind, names[j]) == NULL)
          suggest (self,
                   report (self, RW_SEVERITY_ERROR, tile,
                           _ ("The map has “%s”, which is not among the ruleset’s %s, so the game "
                              "refuses to start on it."),
                           names[j], schema->kinds[named[i].kind].id),
                   named[i].kind, names[j]);
    }
}

static void
check_tile (Inspection *self, const RwUncivWorld *world, int index)
{
  const RwUncivMapRules *rules = world->rules;
  const RwUncivTile *tile = &world->tiles[index];
  const RwUncivTerrain *base = &rules->terrains[tile->base];
  RwMod *mod = self->ruleset->mod;

  if (tile->base == rules->n_terrains)
    return;

  if (!(base->flags & RW_UNCIV_IS_BASE))
    report (self, RW_SEVERITY_WARNING, index,
            _ ("“%s” serves as a base terrain, but is neither land nor water."), base->name);
  if (tile->wonder != RW_UNCIV_NONE && !(rules->terrains[tile->wonder].flags & RW_UNCIV_IS_WONDER))
    report (self, RW_SEVERITY_WARNING, index, _ ("“%s” serves as a natural wonder, but is none."),
            rules->terrains[tile->wonder].name);

  for (int i = 0; i < tile->n_features; i++)
    {
      const RwUncivTerrain *feature = &rules->terrains[tile->features[i]];

      if (!(feature->flags & RW_UNCIV_IS_FEATURE))
        report (self, RW_SEVERITY_WARNING, index, _ ("“%s” serves as a feature, but is none."),
                feature->name);
      else if (feature->occurs_on.length > 0 && !rw_unciv_tile_has_any (tile, feature->occurs_on))
        rw_unciv_note_link (report (self, RW_SEVERITY_WARNING, index,
                                    _ ("“%s” lies on “%s”, where it does not occur."),
                                    feature->name, base->name),
                            mod, RW_UNCIV_TERRAIN_KIND, feature->name, "occursOn");
    }

  const RwUncivResource *resource =
      tile->resource != RW_UNCIV_NONE ? &rules->resources[tile->resource] : NULL;

  if (resource != NULL && !rw_unciv_tile_has_any (tile, resource->found_on))
    rw_unciv_note_link (report (self, RW_SEVERITY_WARNING, index,
                                _ ("“%s” lies on “%s”, where it cannot be found."), resource->name,
                                rules->terrains[rw_unciv_tile_get_top (tile)].name),
                        mod, RW_UNCIV_RESOURCE_KIND, resource->name, "terrainsCanBeFoundOn");
  if (rw_unciv_map_get (self->map, RW_UNCIV_LAYER_STARTS, index) != 0
      && !rw_unciv_is_passable_land (world, index))
    report (self, RW_SEVERITY_WARNING, index,
            _ ("A nation starts on water or on impassable land."));
}

static void
check_against_rules (Inspection *self)
{
  g_autoptr (RwUncivWorld) world =
      rw_unciv_map_to_world (self->map, rw_unciv_map_rules_get (self->ruleset->mod));
  gboolean all_known = TRUE;

  for (int i = 0; i < world->n_tiles; i++)
    {
      check_names (self, i);
      check_tile (self, world, i);
      all_known &= world->tiles[i].base != world->rules->n_terrains;
    }
  if (all_known && world->continent_sizes->len == 0)
    report (self, RW_SEVERITY_ERROR, -1, _ ("The map has no passable land to start on."));
}

static void
check_centre (Inspection *self)
{
  int least = G_MAXINT;
  int most = G_MININT;

  for (int i = 0; i < self->board->n_tiles; i++)
    {
      least = MIN (least, self->board->hexes[i].x);
      most = MAX (most, self->board->hexes[i].x);
    }
  if (most - least + 1 < -2 * least || most - least + 1 > -2 * least + 3)
    report (self, RW_SEVERITY_ERROR, -1,
            _ ("The map’s x runs from %d to %d. The game loads only maps that are centred on 0."),
            least, most);
}

static void
check_shape (Inspection *self)
{
  const RwUncivExtent *extent = &self->board->extent;
  double area = extent->shape == RW_UNCIV_RECTANGULAR
                    ? (double) (extent->width - extent->wrap) * extent->height
                    : 3.0 * extent->radius * extent->radius;

  if (area <= 0 || area > MAX_DECLARED_TILES)
    {
      report (self, RW_SEVERITY_WARNING, -1,
              _ ("“mapSize” gives no usable size for the map’s shape."));
      return;
    }

  g_autoptr (RwUncivBoard) declared = rw_unciv_board_new (extent);
  int n_missing = declared != NULL ? declared->n_tiles : 0;

  for (int i = 0; declared != NULL && i < self->board->n_tiles; i++)
    if (rw_unciv_board_find_exactly (declared, self->board->hexes[i]) >= 0)
      n_missing--;
    else
      report (self, RW_SEVERITY_WARNING, i,
              _ ("Tiles lie outside the shape and size that the map declares."));
  if (n_missing > 0)
    report (self, RW_SEVERITY_WARNING, -1,
            ngettext ("The map lacks %d tile of the shape and size that it declares.",
                      "The map lacks %d tiles of the shape and size that it declares.", n_missing),
            n_missing);
}

static void
check_source (Inspection *self, const RwUncivMapSource *source)
{
  int tile = 0;

  if (source->packing == RW_UNCIV_PACKING_BROKEN_LINE)
    report (self, RW_SEVERITY_ERROR, -1,
            _ ("The game reads a packed map only if it is one unbroken line. Painting the map "
               "mends that."));

  for (guint i = 0; i < source->starts->len; i++)
    {
      const RwUncivStoredStart *start = &g_array_index (source->starts, RwUncivStoredStart, i);

      if (start->tile < 0)
        report (self, RW_SEVERITY_ERROR, -1,
                _ ("“%s” starts at (%d, %d), which is off the map, so the game fails to load it."),
                start->nation, start->hex.x, start->hex.y);
    }

  for (const RwUncivNode *node = source->tiles->first; node != NULL; node = node->next, tile++)
    if (rw_unciv_node_find (node, "terrainFeature") != NULL)
      report (self, RW_SEVERITY_WARNING, tile,
              _ ("The game no longer reads the old key “terrainFeature”, so these tiles have lost "
                 "their feature."));
}

void
rw_unciv_map_check (RwMod *mod, RwMap *map, GPtrArray *notes)
{
  g_autoptr (GHashTable) by_text = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Inspection inspection = { rw_unciv_ruleset_get (mod), map, rw_unciv_map_get_board (map), notes,
                            by_text };
  const RwUncivMapSource *source = rw_unciv_map_get_source (map);

  if (source != NULL)
    {
      check_centre (&inspection);
      check_shape (&inspection);
      check_source (&inspection, source);
    }

  if (inspection.ruleset->base != NULL)
    check_against_rules (&inspection);
  else
    report (&inspection, RW_SEVERITY_WARNING, -1,
            _ ("This mod extends a base ruleset. Choose that to check the map’s terrains and "
               "resources."));
}
