/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/maps/scene/rw-unciv-scene-private.h"
#include "map/rw-legend.h"
#include <glib/gi18n.h>

#define MAX_BANDS 12

static void
add_tile (RwUncivScene *self, RwNote *note, int tile)
{
  rw_note_add_cell (note, rw_unciv_board_get_cell (self->world->board, tile));
}

/* Counts by the map's own names, so that those which the ruleset lacks show too. */
static void
count_layer (RwUncivScene *self, RwUncivLayer layer, GPtrArray *notes)
{
  const RwUncivMapRules *rules = self->world->rules;
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);

  for (int i = 0; i < rules->n_terrains; i++)
    {
      RwNote *note = rw_legend_add (notes, rules->terrains[i].name, rules->terrains[i].colour, 0);

      g_hash_table_insert (by_name, note->text, note);
      rw_unciv_note_link (note, self->mod, RW_UNCIV_TERRAINS, note->text, NULL);
    }

  for (int tile = 0; tile < self->world->n_tiles; tile++)
    {
      g_auto (GStrv) names = rw_unciv_map_dup_names (self->map, layer, tile);

      for (int i = 0; names[i] != NULL; i++)
        {
          RwNote *note = g_hash_table_lookup (by_name, names[i]);

          if (note == NULL)
            {
              note = rw_legend_add (notes, names[i], rules->terrains[rules->n_terrains].colour, 0);
              g_hash_table_insert (by_name, note->text, note);
            }
          add_tile (self, note, tile);
        }
    }

  rw_legend_finish (notes, self->world->n_tiles);
}

void
rw_unciv_scene_count (RwScene *scene, GPtrArray *notes)
{
  count_layer (rw_scene_get_data (scene), RW_UNCIV_LAYER_BASE, notes);
  count_layer (rw_scene_get_data (scene), RW_UNCIV_LAYER_FEATURES, notes);
  count_layer (rw_scene_get_data (scene), RW_UNCIV_LAYER_WONDER, notes);
}

static void
list_regions (RwUncivScene *self, const RwUncivPlan *plan, GPtrArray *notes)
{
  const RwUncivMapRules *rules = self->world->rules;

  for (int i = 0; i < plan->n_regions; i++)
    {
      const RwUncivRegion *region = &plan->regions[i];
      g_autofree char *title = rw_unciv_describe_region (rules, region);
      RwNote *note = rw_notes_add (notes, "%s", title);

      note->colour = rw_unciv_get_type_colour (rules, region->type);
      rw_note_set_detail (note, ngettext ("%u tile", "%u tiles", region->tiles->len),
                          region->tiles->len);
      if (region->type != RW_UNCIV_HYBRID)
        rw_unciv_note_link_rule (note, self->mod,
                                 rules->terrains[region->type].rules[RW_UNCIV_RULE_REGION]);
      RW_UNCIV_FOR_ITEMS (tile, region->tiles)
        add_tile (self, note, tile);
    }

  if (plan->archipelago)
    rw_notes_add (
        notes, _ ("No continent has a quarter of the land, so the regions take in the sea too."));
  rw_notes_add (notes, _ ("Select a region to see why it has its type."));
}

static void
list_bands (RwUncivScene *self, const int *values, RwUncivRange range, GPtrArray *notes)
{
  gint64 width = ((gint64) range.most - range.least) / MAX_BANDS + 1;

  for (gint64 top = range.most; top >= range.least; top -= width)
    {
      int bottom = (int) MAX (range.least, top - width + 1);
      g_autofree char *text = bottom == top ? g_strdup_printf ("%d", bottom)
                                            : g_strdup_printf (_ ("%d to %d"), bottom, (int) top);
      RwNote *note = rw_legend_add (
          notes, text, rw_unciv_get_heat_colour (range, (int) ((bottom + top) / 2)), 0);
      for (int i = 0; i < self->world->n_tiles; i++)
        if (values[i] >= bottom && values[i] <= top)
          add_tile (self, note, i);
    }
  rw_legend_finish (notes, self->world->n_tiles);
}

static void
list_qualities (RwUncivScene *self, const RwUncivPlan *plan, GPtrArray *notes)
{
  for (int qualities = RW_UNCIV_QUALITIES; qualities >= 0; qualities--)
    {
      g_autofree char *text = rw_unciv_describe_qualities (qualities);
      RwNote *note = rw_legend_add (notes, text, rw_unciv_get_quality_colour (qualities), 0);
      for (int i = 0; i < self->world->n_tiles; i++)
        if ((plan->traits[i] & RW_UNCIV_QUALITIES) == qualities)
          add_tile (self, note, i);
    }
  rw_legend_finish (notes, self->world->n_tiles);
}

static void
list_chosen_starts (RwUncivScene *self, const RwUncivPlan *plan, GPtrArray *notes)
{
  const RwUncivMapRules *rules = self->world->rules;

  rw_notes_add_heading (notes, _ ("Starts and their scores"));
  for (int i = 0; i < plan->n_regions; i++)
    {
      const RwUncivRegion *region = &plan->regions[i];
      g_autofree char *title = rw_unciv_describe_region (rules, region);
      RwNote *note =
          rw_note_set_detail (rw_notes_add (notes, "%s", title), "%d", region->site.score);

      add_tile (self, note, region->start);
      if (region->nation == RW_UNCIV_NONE)
        continue;
      note->colour = rules->nations[region->nation].colour;
      rw_unciv_note_link (note, self->mod, RW_UNCIV_NATIONS, rules->nations[region->nation].name,
                          "startBias");
    }

  RwNote *note = rw_legend_add (notes, _ ("City-states"), 0, 0);

  RW_UNCIV_FOR_ITEMS (tile, plan->city_states)
    add_tile (self, note, tile);
  rw_legend_finish (notes, 0);
}

static void
list_stored_starts (RwUncivScene *self, GPtrArray *notes)
{
  guint heading = notes->len;

  rw_notes_add_heading (notes, _ ("Starting locations stored in the map"));
  for (int tile = 0; tile < self->world->n_tiles; tile++)
    {
      g_auto (GStrv) names = rw_unciv_map_dup_names (self->map, RW_UNCIV_LAYER_STARTS, tile);
      RwUncivHex hex = self->world->board->hexes[tile];

      for (int i = 0; names[i] != NULL; i++)
        {
          RwNote *note =
              rw_note_set_detail (rw_notes_add (notes, "%s", names[i]), "(%d, %d)", hex.x, hex.y);

          note->colour = rw_unciv_scene_get_start_colour (self, names[i]);
          rw_unciv_note_link (note, self->mod, RW_UNCIV_NATIONS, names[i], NULL);
          add_tile (self, note, tile);
        }
    }
  if (notes->len == heading + 1)
    g_ptr_array_remove_index (notes, heading);
}

static void
list_resources (RwUncivScene *self, GPtrArray *notes)
{
  static const char *const headings[] = { N_ ("Luxuries"), N_ ("Strategic resources"),
                                          N_ ("Bonus resources") };
  const RwUncivMapRules *rules = self->world->rules;

  for (RwUncivResourceType type = 0; type < G_N_ELEMENTS (headings); type++)
    {
      rw_notes_add_heading (notes, "%s", _ (headings[type]));
      for (int resource = 0; resource < rules->n_resources; resource++)
        {
          if (rules->resources[resource].type != type)
            continue;

          RwNote *note = rw_legend_add (notes, rules->resources[resource].name,
                                        rw_unciv_get_resource_colour (type), 0);

          rw_unciv_note_link (note, self->mod, RW_UNCIV_RESOURCES, note->text, NULL);

          for (int i = 0; i < self->world->n_tiles; i++)
            if (self->world->tiles[i].resource == resource)
              add_tile (self, note, i);
        }
    }
  rw_legend_finish (notes, 0);
}

static void
list_plan (RwUncivScene *self, RwUncivView view, GPtrArray *notes)
{
  const RwUncivAnalysis *analysis = rw_unciv_scene_analyse (self);
  const RwUncivPlan *plan = analysis->plan;

  if (plan == NULL)
    {
      rw_notes_add_problem (notes, RW_SEVERITY_WARNING, "%s", analysis->failure);
      return;
    }

  if (!self->new_game)
    rw_notes_add (notes,
                  ngettext ("The game makes no regions on a ready-made map. This is how it would "
                            "divide a generated one like it for %d player.",
                            "The game makes no regions on a ready-made map. This is how it would "
                            "divide a generated one like it among %d players.",
                            plan->n_regions),
                  plan->n_regions);

  if (view == RW_UNCIV_VIEW_REGIONS)
    list_regions (self, plan, notes);
  else if (view == RW_UNCIV_VIEW_QUALITIES)
    list_qualities (self, plan, notes);
  else if (view == RW_UNCIV_VIEW_SCORES)
    list_bands (self, analysis->scores, analysis->score_range, notes);
  else
    list_chosen_starts (self, plan, notes);
}

void
rw_unciv_scene_legend (RwScene *scene, int view, GPtrArray *notes)
{
  RwUncivScene *self = rw_scene_get_data (scene);

  if (view == RW_UNCIV_VIEW_TERRAIN && self->generated)
    rw_notes_add (notes, _ ("The same seed gives another map in the game."));

  if (view == RW_UNCIV_VIEW_TERRAIN || view == RW_UNCIV_VIEW_PLAIN)
    rw_unciv_scene_count (scene, notes);
  else if (view == RW_UNCIV_VIEW_RESOURCES)
    list_resources (self, notes);
  else if (view == RW_UNCIV_VIEW_FERTILITY)
    list_bands (self, rw_unciv_scene_analyse (self)->fertility,
                rw_unciv_scene_analyse (self)->fertility_range, notes);
  else
    list_plan (self, view, notes);

  if (view == RW_UNCIV_VIEW_TERRAIN && self->art != NULL)
    rw_unciv_scene_art_list_missing (self->art, notes);
  if (view == RW_UNCIV_VIEW_STARTS && !self->new_game)
    list_stored_starts (self, notes);
}
