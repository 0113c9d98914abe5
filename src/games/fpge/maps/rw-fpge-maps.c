/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The generator, the format and the tools that FPGE's maps offer to the rest of the program. */

#include "games/fpge/maps/rw-fpge-maps.h"

#include "games/fpge/maps/rw-fpge-map-check.h"
#include "games/fpge/rules/rw-fpge-names.h"
#include "games/fpge/rules/rw-fpge-rules.h"
#include "map/rw-flood.h"
#include "util/rw-error.h"

#include <glib/gi18n.h>

static void
generate_all_layers (RwMap *map, const RwFpgeTiles *tiles)
{
  RwFpgeJob job = rw_fpge_map_start_job (map, tiles, 0);

  rw_fpge_generate_roads (&job, rw_map_get_layer (map, RW_FPGE_LAYER_ROADS));
  rw_fpge_generate_terrain (&job, rw_map_get_layer (map, RW_FPGE_LAYER_TERRAIN));
  rw_fpge_generate_names (&job, rw_map_get_layer (map, RW_FPGE_LAYER_NAMES), G_MAXINT);
}

void
rw_fpge_map_finish (RwMap *map, const RwFpgeTiles *tiles, gint64 seed)
{
  RwFpgeJob job = rw_fpge_map_start_job (map, tiles, seed);

  for (RwFpgePass pass = 0; pass < RW_FPGE_N_PASSES; pass++)
    rw_fpge_make (&job, pass, NULL);
  for (RwFpgeRandomizeOption option = 0; option < RW_FPGE_N_RANDOMIZE_OPTIONS; option++)
    rw_fpge_randomize (&job, option);
  rw_fpge_fit (&job, FALSE);
  generate_all_layers (map, tiles);
}

/* Which kind of water a hex is: the sea, a river, or none. */
static RwFpgeGroup
get_water (const RwFpgeJob *job, gsize index)
{
  int id = job->ids[index];
  const RwFpgeTile *tile = rw_fpge_tiles_get (job->tiles, id);

  if (tile->ocean)
    return RW_FPGE_GROUP_COAST;
  return id == RW_FPGE_MARKER_RIVER || rw_fpge_filter_has (tile->filter, RW_FPGE_GROUP_RIVER)
             ? RW_FPGE_GROUP_RIVER
             : RW_FPGE_GROUP_NONE;
}

void
rw_fpge_map_name (RwMap *map, const RwFpgeTiles *tiles, RwCell start, int name, gboolean spread)
{
  RwFpgeJob job = rw_fpge_map_start_job (map, tiles, 0);
  gint32 *names = rw_map_get_layer (map, RW_FPGE_LAYER_NAMES);
  int first = (int) rw_grid_index (job.grid, start);
  RwFpgeGroup water = spread ? get_water (&job, first) : RW_FPGE_GROUP_NONE;
  int old_name = names[first];
  g_autoptr (RwFlood) flood = rw_flood_new (job.grid, RW_EDGES);
  int next;

  rw_flood_add (flood, first);
  /* It stops at other proper names, so that two seas can lie side by side. */
  while (water != RW_FPGE_GROUP_NONE && rw_flood_next (flood, &next))
    if (names[next] != name
        && (names[next] == old_name || rw_fpge_generic_name (names[next]) != NULL)
        && get_water (&job, next) == water)
      rw_flood_add (flood, next);

  for (int i = 0; i < flood->n_cells; i++)
    names[flood->cells[i]] = name;
}

static RwFpgeJob
start_tool (RwMod *mod, RwMap *map, const RwValue *parameters, gint64 seed, GPtrArray *notes)
{
  RwFpgeJob job = rw_fpge_map_start_job (map, rw_fpge_get_loaded_tiles (mod), seed);
  g_autofree char *loss = rw_fpge_describe_loss (mod);

  if (loss != NULL)
    rw_notes_add_problem (notes, RW_SEVERITY_WARNING, "%s", loss);

  job.low_byte = rw_field_find (parameters->field, "low-byte-fault") != NULL
                 && g_str_equal (rw_value_get_text (parameters, "low-byte-fault"), "yes");
  return job;
}

static gboolean
make_tiles (RwMod *mod, RwMap *map, const RwValue *parameters, gint64 seed, GPtrArray *notes,
            GError **error)
{
  static const char *const options[RW_FPGE_N_PASSES] = { "coast", "road", "river" };
  RwFpgeJob job = start_tool (mod, map, parameters, seed, notes);
  g_auto (RwFpgeGaps) gaps = { 0 };

  job.bridges = rw_value_get_boolean (parameters, "bridges");
  for (RwFpgePass pass = 0; pass < RW_FPGE_N_PASSES; pass++)
    if (rw_value_get_boolean (parameters, options[pass]))
      rw_fpge_make (&job, pass, &gaps);

  if (job.bridges)
    rw_fpge_fit (&job, TRUE);
  rw_fpge_gaps_to_notes (&gaps, notes);
  return TRUE;
}

void
rw_fpge_map_replace_markers (RwMap *map, const RwFpgeTiles *tiles)
{
  RwFpgeJob job = rw_fpge_map_start_job (map, tiles, 0);
  gsize count = rw_grid_count (job.grid);
  g_autofree gint32 *before = g_memdup2 (job.ids, count * sizeof (gint32));

  job.bridges = TRUE;
  rw_fpge_make (&job, RW_FPGE_PASS_ROAD, NULL);
  rw_fpge_make (&job, RW_FPGE_PASS_RIVER, NULL);
  for (gsize i = 0; i < count; i++)
    if (!rw_fpge_is_marker (before[i]))
      job.ids[i] = before[i];
  rw_fpge_fit (&job, FALSE);

  /* Other hexes keep what they have, which may be set by hand. */
  gint32 *terrain = rw_map_get_layer (map, RW_FPGE_LAYER_TERRAIN);
  gint32 *roads = rw_map_get_layer (map, RW_FPGE_LAYER_ROADS);
  g_autofree gint32 *joined = g_memdup2 (roads, count * sizeof (gint32));
  rw_fpge_generate_roads (&job, joined);
  for (gsize i = 0; i < count; i++)
    if (rw_fpge_is_marker (before[i]))
      {
        terrain[i] = MAX (rw_fpge_tiles_get (tiles, job.ids[i])->terrain, 0);
        roads[i] = joined[i];
      }
}

static gboolean
fit_markers (RwMod *mod, RwMap *map, const RwValue *parameters, gint64 seed, GPtrArray *notes,
             GError **error)
{
  rw_fpge_map_replace_markers (map, rw_fpge_get_loaded_tiles (mod));
  return TRUE;
}

static gboolean
generate_layers (RwMod *mod, RwMap *map, const RwValue *parameters, gint64 seed, GPtrArray *notes,
                 GError **error)
{
  RwFpgeJob job = start_tool (mod, map, parameters, seed, notes);

  if (rw_value_get_boolean (parameters, "roads"))
    rw_fpge_generate_roads (&job, rw_map_get_layer (map, RW_FPGE_LAYER_ROADS));
  if (rw_value_get_boolean (parameters, "terrain"))
    rw_fpge_generate_terrain (&job, rw_map_get_layer (map, RW_FPGE_LAYER_TERRAIN));
  if (rw_value_get_boolean (parameters, "names"))
    rw_fpge_generate_names (&job, rw_map_get_layer (map, RW_FPGE_LAYER_NAMES),
                            rw_fpge_names_count (rw_fpge_map_get_names (map, mod)));

  return TRUE;
}

static gboolean
randomize (RwMod *mod, RwMap *map, const RwValue *parameters, gint64 seed, GPtrArray *notes,
           GError **error)
{
  static const char *const options[RW_FPGE_N_RANDOMIZE_OPTIONS] = {
    "rough", "clear", "desert", "rough-desert", "forest", "bocage", "swamp", "rivers", "roads"
  };
  RwFpgeJob job = start_tool (mod, map, parameters, seed, notes);

  for (RwFpgeRandomizeOption option = 0; option < RW_FPGE_N_RANDOMIZE_OPTIONS; option++)
    if (rw_value_get_boolean (parameters, options[option]))
      rw_fpge_randomize (&job, option);

  return TRUE;
}

static gboolean
name_place (RwMod *mod, RwMap *map, const RwValue *parameters, gint64 seed, GPtrArray *notes,
            GError **error)
{
  RwCell cell = { (int) rw_value_get_integer (parameters, "x"),
                  (int) rw_value_get_integer (parameters, "y") };
  int name = (int) rw_value_get_integer (parameters, "name-id");

  if (!rw_grid_contains (rw_map_get_grid (map), cell))
    return rw_fail (error, RW_ERROR_REFUSED, _ ("The map has no hex (%d, %d)"), cell.x, cell.y);
  if (name >= rw_fpge_names_count (rw_fpge_map_get_names (map, mod)))
    return rw_fail (error, RW_ERROR_REFUSED, _ ("%s has no name %d"), RW_FPGE_NAMES_FILE, name);

  rw_fpge_map_name (map, rw_fpge_get_loaded_tiles (mod), cell, name,
                    rw_value_get_boolean (parameters, "spread"));
  return TRUE;
}

static RwMap *
generate_sketch (RwMod *mod, const RwValue *parameters, gint64 seed, RwProgress *progress,
                 GError **error)
{
  RwMap *map = rw_fpge_sketch_generate (parameters, seed, progress, error);

  if (map != NULL && rw_value_get_boolean (parameters, "finish"))
    rw_fpge_map_finish (map, rw_fpge_get_loaded_tiles (mod), seed);
  else if (map != NULL)
    generate_all_layers (map, rw_fpge_get_loaded_tiles (mod));

  return map;
}

/* Values that are out of range are written as they are, with a note. */
static gboolean
write_map (RwMod *mod, RwMap *map, const char *path, const RwValue *parameters, RwFileSet *files,
           GPtrArray *notes, GError **error)
{
  rw_fpge_map_check_values (map, rw_fpge_get_loaded_tiles (mod), rw_fpge_get_art (mod),
                            rw_fpge_map_get_names (map, mod), notes);

  return rw_fpge_map_write (map, path, files, notes, error);
}

/* Gives the hexes called @name the default names of their tiles, and counts them. */
static gsize
remove_name (RwMap *map, const RwFpgeTiles *tiles, gint32 name)
{
  const gint32 *ids = rw_map_get_layer (map, RW_FPGE_LAYER_TILES);
  gint32 *names = rw_map_get_layer (map, RW_FPGE_LAYER_NAMES);
  gsize count = 0;

  for (gsize i = 0; i < rw_grid_count (rw_map_get_grid (map)); i++)
    if (names[i] == name)
      {
        int usual = rw_fpge_tiles_get (tiles, ids[i])->name;

        names[i] = usual >= 0 && usual < name ? usual : 0;
        count++;
      }
  return count;
}

/* A tile's ID is that of its picture, which hexes go on showing when the tile has no row. */
static gboolean
replace_cells (RwMod *mod, RwMap *map, RwCellSwap *swap, GError **error)
{
  gint32 from = (gint32) g_ascii_strtoll (swap->from, NULL, 10);
  gint32 to = swap->to != NULL ? (gint32) g_ascii_strtoll (swap->to, NULL, 10) : from;
  GBytes *names = rw_fpge_map_get_names (map, mod);

  if (rw_entity_get_kind (swap->entity) == rw_fpge_get_tile_kind (mod))
    *(swap->to != NULL ? &swap->n_changed : &swap->n_kept) =
        rw_map_replace_value (map, RW_FPGE_LAYER_TILES, from, to);
  /* A map in another folder may have names of its own. */
  else if (names != NULL && rw_fpge_get_names (mod) != NULL
           && g_bytes_equal (names, rw_fpge_get_names (mod)))
    swap->n_changed = swap->to != NULL ? rw_map_replace_value (map, RW_FPGE_LAYER_NAMES, from, to)
                                       : remove_name (map, rw_fpge_get_written_tiles (mod), from);
  return TRUE;
}

const RwUseSource rw_fpge_map_uses = {
  .kinds = (const char *const[]){ "tile", "name", NULL },
  .flags = RW_USE_BLOCKS_REMOVAL | RW_USE_FOLLOWS_RENAME,
  .list = rw_cells_list_uses,
  .change = rw_cells_change,
};

static const RwPreset presets[] = {
  { N_ ("Finished Map"), "finish=true" },
  { N_ ("Islands"), "sea=65 scale=6" },
  { N_ ("Inland"), "sea=8 scale=16 forest=25" },
  { N_ ("Blank Land"), "sea=0 forest=0 city-spacing=0 rivers=0" },
  { N_ ("Open Sea"), "sea=100" },
  { 0 },
};

static const RwGenerator generators[] = {
  { .id = "sketch",
    .label = N_ ("Sketch"),
    .description =
        N_ ("Sea, woods, cities, and markers for roads and rivers, ready for Make Tiles"),
    .parameters = "sketch",
    .presets = presets,
    .generate = generate_sketch },
  { 0 },
};

static const RwMapFormat formats[] = {
  { .id = "set",
    .label = N_ ("Panzer General map (SET and STM)"),
    .extensions = "set",
    .probe = rw_fpge_map_probe,
    .read = rw_fpge_map_read,
    .write = write_map,
    .share = rw_fpge_map_share_names,
    .patch = rw_fpge_map_patch,
    .lossless = TRUE,
    .has_companions = TRUE },
  { 0 },
};

static const RwMapTool tools[] = {
  { .id = "make",
    .label = N_ ("Make Tiles"),
    .description =
        N_ ("Replaces sketched sea, roads and rivers with the tiles that fit their neighbours"),
    .parameters = "make",
    .apply = make_tiles,
    .takes_seed = TRUE },
  { .id = "fit",
    .label = N_ ("Replace All Markers"),
    .description = N_ ("Gives every marker the tile that fits best, also where none fits exactly"),
    .parameters = "fit",
    .apply = fit_markers },
  { .id = "layers",
    .label = N_ ("Generate Layers"),
    .description = N_ ("Works out the roads, terrain types and names from the tiles"),
    .parameters = "layers",
    .apply = generate_layers },
  { .id = "randomize",
    .label = N_ ("Randomize"),
    .description = N_ ("Varies plain ground, joins up forests and bends straight roads and rivers"),
    .parameters = "randomize",
    .apply = randomize,
    .takes_seed = TRUE },
  { .id = "name",
    .label = N_ ("Name a Place"),
    .description = N_ ("Gives a name to a hex, or to the whole sea or river that it is part of"),
    .parameters = "name-place",
    .apply = name_place },
  { 0 },
};

const RwMapSupport rw_fpge_maps = {
  .generators = generators,
  .formats = formats,
  .tools = tools,
  .upper_case_names = TRUE,
  .default_rules = "empty",
  .create_scene = rw_fpge_scene_new,
  .list_maps = rw_fpge_list_maps,
  .replace_cells = replace_cells,
};
