/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The problems of one map, and the check of all the map files of a mod. */

#include "games/unciv/maps/rw-unciv-map-check.h"

#include "games/unciv/maps/rw-unciv-map-file.h"
#include "games/unciv/maps/rw-unciv-maps.h"
#include "games/unciv/maps/rw-unciv-notes.h"
#include "games/unciv/rules/rw-unciv-ruleset.h"
#include "util/rw-error.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

/* A declared size above this is not laid out for comparison. */
#define MAX_DECLARED_TILES 1000000
#define MAX_SUGGESTIONS 100

typedef struct
{
  const RwUncivRuleset *ruleset;
  RwMap *map;
  const RwUncivBoard *board;
  RwNoteGroups *problems;
} MapCheck;

/* @tile may be -1. */
G_GNUC_PRINTF (4, 5)
static RwNote *
report (MapCheck *self, RwSeverity severity, int tile, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  RwNote *note = rw_note_groups_get (self->problems, text, severity, text);
  if (tile >= 0)
    {
      rw_note_add_cell (note, rw_unciv_board_get_cell (self->board, tile));
      rw_note_set_detail (note, ngettext ("%u tile", "%u tiles", note->cells->len),
                          note->cells->len);
    }
  return note;
}

static void
suggest (MapCheck *self, RwNote *note, RwUncivKind kind, const char *name)
{
  GPtrArray *entities = self->ruleset->entities[kind];
  RwNearest nearest;

  if (note->cells->len > 1 || self->problems->notes->len > MAX_SUGGESTIONS)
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
check_names (MapCheck *self, RwUncivLayer layer, int tile)
{
  RwUncivKind kind = rw_unciv_layers[layer].kind;
  g_auto (GStrv) names = rw_unciv_map_dup_names (self->map, layer, tile);

  for (int i = 0; names[i] != NULL; i++)
    if (rw_unciv_ruleset_lookup (self->ruleset, kind, names[i]) == NULL)
      suggest (self,
               report (self, RW_SEVERITY_ERROR, tile,
                       _ ("The map has “%s”, which is not among the ruleset’s %s, so the game "
                          "refuses to start on it."),
                       names[i], rw_unciv_get_kind (kind)->id),
               kind, names[i]);
}

static void
check_tile (MapCheck *self, const RwUncivWorld *world, int index)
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
                            mod, RW_UNCIV_TERRAINS, feature->name, "occursOn");
    }

  const RwUncivResource *resource =
      tile->resource != RW_UNCIV_NONE ? &rules->resources[tile->resource] : NULL;

  if (resource != NULL && !rw_unciv_tile_has_any (tile, resource->found_on))
    rw_unciv_note_link (report (self, RW_SEVERITY_WARNING, index,
                                _ ("“%s” lies on “%s”, where it cannot be found."), resource->name,
                                rules->terrains[rw_unciv_tile_get_top (tile)].name),
                        mod, RW_UNCIV_RESOURCES, resource->name, "terrainsCanBeFoundOn");
  if (rw_unciv_map_get (self->map, RW_UNCIV_LAYER_STARTS, index) != 0
      && !rw_unciv_is_passable_land (world, index))
    report (self, RW_SEVERITY_WARNING, index,
            _ ("A nation starts on water or on impassable land."));
}

static void
check_against_rules (MapCheck *self)
{
  g_autoptr (RwUncivWorld) world =
      rw_unciv_map_to_world (self->map, rw_unciv_map_rules_get (self->ruleset->mod));
  gboolean all_known = TRUE;

  for (int i = 0; i < world->n_tiles; i++)
    {
      for (RwUncivLayer layer = 0; layer < RW_UNCIV_N_LAYERS; layer++)
        if (rw_unciv_layers[layer].kind != RW_UNCIV_N_KINDS)
          check_names (self, layer, i);
      check_tile (self, world, i);
      all_known &= world->tiles[i].base != world->rules->n_terrains;
    }
  if (all_known && world->continent_sizes->len == 0)
    report (self, RW_SEVERITY_ERROR, -1, _ ("The map has no passable land to start on."));
}

static void
check_centre (MapCheck *self)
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
check_shape (MapCheck *self)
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
check_source (MapCheck *self, const RwUncivMapSource *source)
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

  for (const RwNode *node = source->tiles->first; node != NULL; node = node->next, tile++)
    if (rw_node_find (node, "terrainFeature") != NULL)
      report (self, RW_SEVERITY_WARNING, tile,
              _ ("The game no longer reads the old key “terrainFeature”, so these tiles have lost "
                 "their feature."));
}

void
rw_unciv_map_check (RwMod *mod, RwMap *map, GPtrArray *notes)
{
  g_auto (RwNoteGroups) problems = { notes };
  MapCheck check = { .ruleset = rw_unciv_ruleset_get (mod),
                     .map = map,
                     .board = rw_unciv_map_get_board (map),
                     .problems = &problems };
  const RwUncivMapSource *source = rw_unciv_map_get_source (map);

  if (source != NULL)
    {
      check_centre (&check);
      check_shape (&check);
      check_source (&check, source);
    }

  if (check.ruleset->base != NULL)
    check_against_rules (&check);
  else
    report (&check, RW_SEVERITY_WARNING, -1,
            _ ("This mod extends a base ruleset. Choose that to check the map’s terrains and "
               "resources."));
}

static void
check_map_file (RwCheck *check, const char *path)
{
  RwMod *mod = rw_check_get_mod (check);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = rw_mod_read_file (mod, path, &error);
  g_autoptr (RwMap) map = bytes != NULL ? rw_unciv_map_file_parse (bytes, NULL, &error) : NULL;
  g_autoptr (GPtrArray) notes = rw_notes_new ();

  if (map != NULL)
    {
      rw_unciv_map_check (mod, map, notes);
      rw_unciv_check_map_rulesets (check, map, path);
    }
  else if (g_error_matches (error, RW_ERROR, RW_ERROR_LIMIT))
    rw_check_report_file (check, RW_SEVERITY_ERROR, "over-limit", path, 0, "%s", error->message);
  else
    rw_check_report_file (check, RW_SEVERITY_WARNING, "unreadable-map", path, 0,
                          _ ("The game takes every file in this folder for a map, and stops "
                             "listing them at one that it cannot read. %s"),
                          error->message);

  for (guint i = 0; i < notes->len; i++)
    {
      const RwNote *note = notes->pdata[i];

      if (note->severity == RW_SEVERITY_ERROR)
        rw_check_report_file (check, RW_SEVERITY_WARNING, "unplayable-map", path, 0, "%s",
                              note->text);
    }
}

void
rw_unciv_check_maps (RwCheck *check)
{
  RwMod *mod = rw_check_get_mod (check);
  g_auto (GStrv) paths = rw_unciv_list_maps (mod);

  /* Without its base, an extension says too little about any map. */
  if (rw_unciv_ruleset_get (mod)->base != NULL)
    {
      rw_unciv_check_terrain_hazards (check, rw_unciv_map_rules_get (mod));
      rw_unciv_check_region_hazards (check, rw_unciv_map_rules_get (mod));
    }
  for (int i = 0; paths[i] != NULL; i++)
    check_map_file (check, paths[i]);
}
