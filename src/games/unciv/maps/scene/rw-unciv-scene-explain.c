/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the scene says about one tile, in sections of which each layer shows a few. */

#include "games/unciv/maps/scene/rw-unciv-scene-private.h"
#include <glib/gi18n.h>

typedef struct
{
  RwUncivScene *scene;
  RwMod *mod;
  const RwUncivMapRules *rules;
  const RwUncivAnalysis *analysis;
  GPtrArray *notes;
  int tile;
} Explanation;

typedef void (*Section) (const Explanation *self);

static RwNote *
add_amount (const Explanation *self, const char *text, int amount)
{
  return rw_note_set_detail (rw_notes_add (self->notes, "%s", text), "%+d", amount);
}

static void
explain_climate (const Explanation *self)
{
  const RwUncivTile *tile = &self->scene->world->tiles[self->tile];
  RwNote *note = rw_notes_add (self->notes, _ ("Temperature %.2f, humidity %.2f"),
                               tile->temperature, tile->humidity);

  for (const RwUncivRule *rule = self->rules->terrains[tile->base].rules[RW_UNCIV_RULE_CLIMATE];
       rule; rule = rule->next)
    if (rw_unciv_climate_fits (rule, tile->temperature, tile->humidity))
      {
        rw_unciv_note_link_rule (note, self->mod, rule);
        break;
      }
}

static void
list_names (const Explanation *self, RwUncivLayer layer, const char *detail)
{
  RwUncivKind kind = rw_unciv_layers[layer].kind;
  g_auto (GStrv) names = rw_unciv_map_dup_names (self->scene->map, layer, self->tile);

  for (int i = 0; names[i] != NULL; i++)
    {
      RwNote *note = rw_unciv_note_link (rw_notes_add (self->notes, "%s", names[i]), self->mod,
                                         kind, names[i], NULL);
      int terrain = rw_unciv_map_rules_find_terrain (self->rules, names[i]);

      note->detail = g_strdup (note->handle != NULL ? detail : _ ("not in the ruleset"));
      if (terrain != RW_UNCIV_NONE && kind == RW_UNCIV_TERRAINS)
        note->colour = self->rules->terrains[terrain].colour;
    }
}

static void
explain_tile (const Explanation *self)
{
  const RwUncivWorld *world = self->scene->world;
  RwUncivHex hex = world->board->hexes[self->tile];
  int amount = world->tiles[self->tile].amount;
  g_autofree char *deposit =
      amount > 0 ? g_strdup_printf ("× %d", amount) : g_strdup (_ ("resource"));

  rw_notes_add_heading (self->notes, _ ("Tile (%d, %d)"), hex.x, hex.y);
  list_names (self, RW_UNCIV_LAYER_BASE, NULL);
  list_names (self, RW_UNCIV_LAYER_FEATURES, NULL);
  list_names (self, RW_UNCIV_LAYER_WONDER, _ ("natural wonder"));
  list_names (self, RW_UNCIV_LAYER_RESOURCE, deposit);
  list_names (self, RW_UNCIV_LAYER_IMPROVEMENT, _ ("improvement"));
  list_names (self, RW_UNCIV_LAYER_STARTS, _ ("starts here"));
  if (self->scene->generated)
    explain_climate (self);

  const RwUncivTile *before = &self->analysis->land->tiles[self->tile];

  if (before->base != world->tiles[self->tile].base
      || rw_unciv_tile_get_top (before) != rw_unciv_tile_get_top (&world->tiles[self->tile]))
    rw_notes_add (self->notes, _ ("The regions saw %s here. A start or a wonder changed it later."),
                  self->rules->terrains[rw_unciv_tile_get_top (before)].name);
}

static void
add_up_fertility (const Explanation *self)
{
  const RwUncivWorld *land = self->analysis->land;
  const RwUncivPlan *plan = self->analysis->plan;
  int terrains[RW_UNCIV_MAX_TERRAINS];
  int count = rw_unciv_tile_list_terrains (&land->tiles[self->tile], terrains);

  for (int i = 0; i < count; i++)
    {
      const RwUncivTerrain *terrain = &self->rules->terrains[terrains[i]];

      if (terrain->rules[RW_UNCIV_RULE_FERTILITY] == NULL)
        rw_unciv_note_link (add_amount (self, terrain->name, 0), self->mod, RW_UNCIV_TERRAINS,
                            terrain->name, "uniques");
      for (const RwUncivRule *rule = terrain->rules[RW_UNCIV_RULE_FERTILITY]; rule;
           rule = rule->next)
        rw_unciv_note_link_rule (add_amount (self, terrain->name, (int) rule->numbers[0]),
                                 self->mod, rule);
    }

  if (rw_unciv_has_river (land, self->tile))
    add_amount (self, _ ("On a river"), 1);
  if (rw_unciv_has_fresh_water (land, self->tile))
    add_amount (self, _ ("Fresh water"), 1);
  if (rw_unciv_is_coastal (land, self->tile) && plan != NULL && plan->archipelago)
    add_amount (self, _ ("On the coast, which adds nothing in an archipelago"), 0);
  else if (rw_unciv_is_coastal (land, self->tile))
    add_amount (self, _ ("On the coast"), RW_UNCIV_COAST_FERTILITY);
}

static void
explain_fertility (const Explanation *self)
{
  const RwUncivRule *fixed = rw_unciv_find_fixed_fertility (self->analysis->land, self->tile);
  int fertility = self->analysis->fertility[self->tile];

  rw_notes_add_heading (self->notes, _ ("Fertility %d"), fertility);
  if (fixed != NULL)
    rw_unciv_note_link_rule (rw_notes_add (self->notes,
                                           _ ("%s always has %d, whatever else is there"),
                                           fixed->holder, fertility),
                             self->mod, fixed);
  else
    add_up_fertility (self);
}

static void
explain_guess (const Explanation *self, const RwUncivTerrain *terrain)
{
  RwNote *note;

  if (rw_unciv_base_is (self->analysis->land, self->tile, RW_UNCIV_IS_WATER))
    note = rw_notes_add (
        self->notes, _ ("%s states no quality, and the game guesses none on water"), terrain->name);
  else if (terrain->flags & RW_UNCIV_IS_IMPASSABLE)
    note = rw_notes_add (self->notes,
                         _ ("%s states no quality, and is undesirable for being impassable"),
                         terrain->name);
  else
    note =
        rw_notes_add (self->notes,
                      _ ("%s states no quality, so the game guesses from its best improved yields: "
                         "food %g and production %g (each needs 2), and %g in all (needs 3)"),
                      terrain->name, terrain->yield.food + terrain->improved.food,
                      terrain->yield.production + terrain->improved.production,
                      terrain->yield.total + terrain->improved.total);
  rw_unciv_note_link (note, self->mod, RW_UNCIV_TERRAINS, terrain->name, "uniques");
}

static void
explain_qualities (const Explanation *self)
{
  const RwUncivPlan *plan = self->analysis->plan;

  if (plan == NULL)
    return;

  const RwUncivTerrain *terrain =
      &self->rules->terrains[rw_unciv_get_rated_terrain (self->analysis->land, self->tile)];
  RwUncivScope scope = rw_unciv_plan_get_scope (plan, NULL, self->tile);
  g_autofree char *qualities = rw_unciv_describe_qualities (plan->traits[self->tile]);

  rw_notes_add_heading (self->notes, _ ("Rated as %s: %s"), terrain->name, qualities);
  if (terrain->rules[RW_UNCIV_RULE_QUALITY] == NULL)
    explain_guess (self, terrain);
  for (const RwUncivRule *rule = terrain->rules[RW_UNCIV_RULE_QUALITY]; rule; rule = rule->next)
    {
      const char *conditions = strchr (rule->text, '<');
      RwNote *note =
          rw_notes_add (self->notes, "%s %s", rule->names[0], conditions != NULL ? conditions : "");

      g_strchomp (note->text);
      note->detail = g_strdup (rw_unciv_rule_holds (rule, &scope) ? _ ("holds") : _ ("not here"));
      rw_unciv_note_link_rule (note, self->mod, rule);
    }
}

static void
explain_ring (const Explanation *self, const RwUncivSite *site, int ring)
{
  const RwUncivBoard *board = self->analysis->land->board;
  const RwUncivSiteCounts *has = &site->counts[ring];
  const RwUncivSiteCounts *least = &rw_unciv_site_minimums[ring];
  RwNote *note = rw_notes_add (
      self->notes, _ ("Within %d: food %d, production %d, desirable %d, river %d, undesirable %d"),
      ring + 1, has->food, has->production, has->desirable, has->rivers, has->undesirable);

  rw_note_set_detail (note, "%+d", site->terms[ring]);
  RW_UNCIV_FOR_RINGS (at, board, self->tile, 1, ring + 1)
    rw_note_add_cell (note, rw_unciv_board_get_cell (board, at.tile));

  if (has->food < least->food || has->production < least->production
      || has->desirable < least->desirable)
    rw_notes_add (self->notes,
                  _ ("A good site has food %d, production %d and desirable %d within %d."),
                  least->food, least->production, least->desirable, ring + 1);
}

static void
explain_site (const Explanation *self)
{
  const RwUncivPlan *plan = self->analysis->plan;

  if (plan == NULL || self->analysis->scores[self->tile] == RW_UNCIV_NO_SITE)
    return;

  RwUncivSite site = rw_unciv_rate_site (self->analysis->land->board, plan->traits, self->tile, 0);
  int uncrowded = site.score;

  for (int i = 0; i < plan->n_regions; i++)
    if (plan->regions[i].start == self->tile)
      site = plan->regions[i].site;

  rw_notes_add_heading (self->notes,
                        site.meets_minimums && site.crowding == 0 ? _ ("A good site, scoring %d")
                                                                  : _ ("No good site, scoring %d"),
                        site.score);
  if (site.coast_bonus > 0)
    add_amount (self, _ ("On the coast"), site.coast_bonus);
  for (int ring = 0; ring < 3; ring++)
    explain_ring (self, &site, ring);
  if (site.counts[2].undesirable > RW_UNCIV_MAX_UNDESIRABLE)
    rw_notes_add (self->notes, _ ("A good site has at most %d undesirable tiles within 3."),
                  RW_UNCIV_MAX_UNDESIRABLE);
  if (site.crowding > 0)
    rw_note_set_detail (
        rw_notes_add (self->notes, _ ("Earlier starts nearby take off %d %%"), site.crowding),
        "%+d", site.score - uncrowded);
}

static void
explain_region (const Explanation *self)
{
  const RwUncivPlan *plan = self->analysis->plan;

  if (plan == NULL)
    return;
  if (plan->region_of[self->tile] == RW_UNCIV_NONE)
    {
      rw_notes_add_heading (self->notes, _ ("In no region"));
      rw_notes_add (
          self->notes,
          _ ("Regions hold only the passable land of the continents that were given players."));
      return;
    }

  const RwUncivRegion *region = &plan->regions[plan->region_of[self->tile]];
  g_autofree char *title = rw_unciv_describe_region (self->rules, region);

  rw_notes_add_heading (self->notes, _ ("Region: %s"), title);

  RwNote *size = rw_notes_add (self->notes,
                               ngettext ("%u tile, with a fertility of %d",
                                         "%u tiles, with a fertility of %d", region->tiles->len),
                               region->tiles->len, region->fertility);

  RW_UNCIV_FOR_ITEMS (tile, region->tiles)
    rw_note_add_cell (size, rw_unciv_board_get_cell (self->analysis->land->board, tile));
  rw_unciv_explain_type (self->mod, self->rules, region, self->notes);
  rw_unciv_explain_start (self->mod, self->scene->world, region, self->notes);
}

void
rw_unciv_scene_explain (RwScene *scene, int view, RwCell cell, GPtrArray *notes)
{
  /* What a layer shows comes first. */
  static const Section sections[RW_UNCIV_N_VIEWS][4] = {
    [RW_UNCIV_VIEW_TERRAIN] = { explain_tile, explain_fertility, explain_region },
    [RW_UNCIV_VIEW_REGIONS] = { explain_region, explain_tile, explain_fertility },
    [RW_UNCIV_VIEW_FERTILITY] = { explain_fertility, explain_tile },
    [RW_UNCIV_VIEW_QUALITIES] = { explain_qualities, explain_tile },
    [RW_UNCIV_VIEW_SCORES] = { explain_site, explain_qualities, explain_tile },
    [RW_UNCIV_VIEW_STARTS] = { explain_site, explain_region, explain_tile },
    [RW_UNCIV_VIEW_RESOURCES] = { explain_tile, explain_region },
    [RW_UNCIV_VIEW_PLAIN] = { explain_tile, explain_fertility, explain_region },
  };
  RwUncivScene *self = rw_scene_get_data (scene);
  const Explanation explanation = {
    .scene = self,
    .mod = rw_scene_get_mod (scene),
    .rules = self->world->rules,
    .analysis = rw_unciv_scene_analyse (self),
    .notes = notes,
    .tile = rw_unciv_board_find_cell (self->world->board, cell),
  };

  for (const Section *section = sections[view]; explanation.tile >= 0 && *section != NULL;
       section++)
    (*section) (&explanation);
}
