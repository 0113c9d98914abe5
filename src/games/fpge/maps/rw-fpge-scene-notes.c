/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/fpge/art/rw-fpge-draw.h"
#include "games/fpge/maps/rw-fpge-map-check.h"
#include "games/fpge/maps/rw-fpge-scene-private.h"
#include "games/fpge/rules/rw-fpge-names.h"
#include "games/fpge/rules/rw-fpge-rules.h"
#include "map/rw-legend.h"

#include <glib/gi18n.h>

#define N_MARKERS 3

static const char *
describe_side (int side)
{
  return side == RW_FPGE_AXIS      ? _ ("Axis")
         : side == RW_FPGE_ALLIED  ? _ ("Allied")
         : side == RW_FPGE_NEUTRAL ? _ ("Neutral")
                                   : _ ("Unknown side");
}

/* Counts what the tiles show or, unless @by_tile, what the terrain layer holds. */
static void
count_lands (RwFpgeScene *self, gboolean by_tile, GPtrArray *notes)
{
  guint lands[RW_FPGE_N_LANDS] = { 0 };
  guint markers[N_MARKERS] = { 0 };

  for (gsize i = 0; i < rw_grid_count (self->job.grid); i++)
    {
      int id = self->job.ids[i];

      if (by_tile && rw_fpge_is_marker (id))
        markers[id - RW_FPGE_MARKER_ROAD]++;
      else
        lands[rw_fpge_terrain_get_land (by_tile ? rw_fpge_tiles_get (self->tiles, id)->terrain
                                                : self->terrain[i])]++;
    }

  for (RwFpgeLand land = 0; land < RW_FPGE_N_LANDS; land++)
    rw_legend_add (notes, rw_fpge_land_get_label (land), rw_fpge_land_get_colour (land),
                   lands[land]);
  for (int id = RW_FPGE_MARKER_ROAD; id <= RW_FPGE_MARKER_BOTH; id++)
    rw_legend_add (notes, rw_fpge_marker_get_label (id),
                   rw_fpge_tile_get_colour (id, rw_fpge_tiles_get (self->tiles, id)),
                   markers[id - RW_FPGE_MARKER_ROAD]);
  rw_legend_finish (notes, rw_grid_count (self->job.grid));
}

static void
count_owners (RwFpgeScene *self, GPtrArray *notes)
{
  guint counts[RW_FPGE_N_NATIONS + 1] = { 0 };
  int sides[RW_FPGE_N_NATIONS + 1] = { 0 };

  for (gsize i = 0; i < rw_grid_count (self->job.grid); i++)
    if (rw_fpge_nation_get_label (self->owners[i]) != NULL)
      {
        counts[self->owners[i]]++;
        sides[self->owners[i]] = self->sides[i];
      }

  for (int nation = 1; nation <= RW_FPGE_N_NATIONS; nation++)
    rw_legend_add (notes, rw_fpge_nation_get_label (nation),
                   rw_fpge_side_get_colour (sides[nation]), counts[nation]);
  rw_legend_finish (notes, rw_grid_count (self->job.grid));
}

void
rw_fpge_scene_legend (RwScene *scene, int layer, GPtrArray *notes)
{
  RwFpgeScene *self = rw_scene_get_data (scene);

  if (layer == RW_FPGE_VIEW_OWNERS)
    count_owners (self, notes);
  else if (layer == RW_FPGE_VIEW_MISSING)
    rw_notes_add (notes, _ ("No tile has this hex’s mask; bars mark the sides with an X"))->colour =
        RW_FPGE_MISSING_COLOUR;
  else if (layer == RW_FPGE_VIEW_ROADS)
    rw_notes_add (notes, _ ("The ways on which units move by road"))->colour =
        RW_FPGE_MISSING_COLOUR;
  else
    count_lands (self, layer != RW_FPGE_VIEW_TERRAIN, notes);
}

void
rw_fpge_scene_count (RwScene *scene, GPtrArray *notes)
{
  count_lands (rw_scene_get_data (scene), FALSE, notes);
}

static void
explain_sketch (RwFpgeScene *self, RwCell cell, GPtrArray *notes)
{
  RwFpgePass pass;
  int mask = rw_fpge_find_needed_mask (&self->job, cell, &pass);
  int ids[RW_FPGE_N_SLOTS];

  if (mask == RW_FPGE_NO_MASK)
    return;

  guint n_ids = rw_fpge_entry_list (&self->tiles->tables[pass][mask], ids);
  if (n_ids == 0)
    {
      g_auto (RwFpgeGaps) gaps = { 0 };

      rw_fpge_gaps_add (&gaps, pass, mask, cell);
      rw_fpge_gaps_to_notes (&gaps, notes);
    }

  for (guint i = 0; i < n_ids; i++)
    rw_note_link (rw_notes_add (notes, _ ("Tile %d fits its mask, %s"), ids[i],
                                rw_fpge_mask_format (mask).letters),
                  rw_fpge_find_tile (rw_scene_get_mod (self->scene), ids[i]), "mask");
}

void
rw_fpge_scene_explain (RwScene *scene, int layer, RwCell cell, GPtrArray *notes)
{
  RwFpgeScene *self = rw_scene_get_data (scene);
  gsize index = rw_grid_index (self->job.grid, cell);
  int id = self->job.ids[index];
  const RwFpgeTile *tile = rw_fpge_tiles_get (self->tiles, id);
  g_autofree char *label = rw_fpge_tile_dup_label (id, tile->terrain);
  g_autofree char *name =
      rw_fpge_names_dup (self->names, self->names_encoding, self->name_ids[index]);
  const char *nation = rw_fpge_nation_get_label (self->owners[index]);

  RwNote *note = rw_notes_add (notes, _ ("Tile"));
  note->detail = g_steal_pointer (&label);
  rw_note_link (note, rw_fpge_find_tile (rw_scene_get_mod (scene), id), NULL);
  explain_sketch (self, cell, notes);

  rw_notes_add (notes, _ ("Terrain type"))->detail =
      g_strdup_printf ("%d %s", self->terrain[index],
                       rw_fpge_land_get_label (rw_fpge_terrain_get_land (self->terrain[index])));
  if (tile->terrain >= 0 && tile->terrain != self->terrain[index])
    rw_notes_add (notes, _ ("Its tile’s terrain type is %d; Generate Layers would apply that"),
                  tile->terrain);

  rw_notes_add (notes, _ ("Name"))->detail =
      g_strdup_printf ("%d %s", self->name_ids[index], name != NULL ? name : "");
  if (self->roads[index] != 0)
    rw_notes_add (notes, _ ("Roads"))->detail =
        rw_fpge_mask_describe (rw_fpge_scene_get_road_mask (self, cell));
  if (self->owners[index] != 0)
    rw_notes_add (notes, _ ("Owner"))->detail = g_strdup_printf (
        "%s (%s)", nation != NULL ? nation : _ ("Unknown"), describe_side (self->sides[index]));
}

void
rw_fpge_scene_check (RwScene *scene, GPtrArray *notes)
{
  RwFpgeScene *self = rw_scene_get_data (scene);
  RwMap *map = rw_scene_get_map (scene);
  g_autofree char *loss = rw_fpge_describe_loss (rw_scene_get_mod (scene));

  if (self->art->pictures == NULL && self->art->problem != NULL)
    rw_notes_add_problem (notes, RW_SEVERITY_ERROR, "%s", self->art->problem);
  if (loss != NULL)
    rw_notes_add_problem (notes, RW_SEVERITY_WARNING, "%s", loss);

  rw_fpge_map_check_values (map, self->tiles, self->art, self->names, notes);
  rw_fpge_map_check_sketch (map, self->tiles, notes);
  rw_fpge_map_check_names (map, self->tiles, self->names, self->names_encoding, notes);
}
