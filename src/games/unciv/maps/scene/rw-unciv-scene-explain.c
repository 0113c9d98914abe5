/* SPDX-License-Identifier: GPL-3.0-or-later */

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
} Question;

typedef void (*Section) (const Question *question);

static RwNote *
add_amount (const Question *question, const char *text, int amount)
{
  return rw_unciv_note_set_detail (rw_notes_add (question->notes, "%s", text), "%+d", amount);
}

static void
explain_climate (const Question *question)
{
  const RwUncivTile *tile = &question->scene->world->tiles[question->tile];
  RwNote *note = rw_notes_add (question->notes, _ ("Temperature %.2f, humidity %.2f"),
                               tile->temperature, tile->humidity);

  for (const RwUncivRule *rule = question->rules->terrains[tile->base].rules[RW_UNCIV_RULE_CLIMATE];
       rule; rule = rule->next)
    if (rw_unciv_climate_fits (rule, tile->temperature, tile->humidity))
      {
        rw_unciv_note_link_rule (note, question->mod, rule);
        break;
      }
}

static void
list_names (const Question *question, RwUncivLayer layer, const char *kind, const char *detail)
{
  g_auto (GStrv) names =
      rw_unciv_map_dup_names (rw_scene_get_map (RW_SCENE (question->scene)), layer, question->tile);

  for (int i = 0; names[i] != NULL; i++)
    {
      RwNote *note = rw_unciv_note_link (rw_notes_add (question->notes, "%s", names[i]),
                                         question->mod, kind, names[i], NULL);
      int terrain = rw_unciv_map_rules_find_terrain (question->rules, names[i]);

      note->detail = g_strdup (note->handle != NULL ? detail : _ ("not in the ruleset"));
      if (terrain != RW_UNCIV_NONE && g_str_equal (kind, RW_UNCIV_TERRAIN_KIND))
        note->colour = question->rules->terrains[terrain].colour;
    }
}

static void
explain_tile (const Question *question)
{
  const RwUncivWorld *world = question->scene->world;
  RwUncivHex hex = world->board->hexes[question->tile];
  int amount = world->tiles[question->tile].amount;
  g_autofree char *deposit =
      amount > 0 ? g_strdup_printf ("× %d", amount) : g_strdup (_ ("resource"));

  rw_notes_add (question->notes, _ ("Tile (%d, %d)"), hex.x, hex.y)->heading = TRUE;
  list_names (question, RW_UNCIV_LAYER_BASE, RW_UNCIV_TERRAIN_KIND, NULL);
  list_names (question, RW_UNCIV_LAYER_FEATURES, RW_UNCIV_TERRAIN_KIND, NULL);
  list_names (question, RW_UNCIV_LAYER_WONDER, RW_UNCIV_TERRAIN_KIND, _ ("natural wonder"));
  list_names (question, RW_UNCIV_LAYER_RESOURCE, RW_UNCIV_RESOURCE_KIND, deposit);
  list_names (question, RW_UNCIV_LAYER_IMPROVEMENT, "TileImprovements", _ ("improvement"));
  list_names (question, RW_UNCIV_LAYER_STARTS, RW_UNCIV_NATION_KIND, _ ("starts here"));
  if (question->scene->generated)
    explain_climate (question);

  const RwUncivTile *before = &question->analysis->land->tiles[question->tile];

  if (before->base != world->tiles[question->tile].base
      || rw_unciv_tile_get_top (before) != rw_unciv_tile_get_top (&world->tiles[question->tile]))
    rw_notes_add (question->notes,
                  _ ("The regions saw %s here. A start or a wonder changed it later."),
                  question->rules->terrains[rw_unciv_tile_get_top (before)].name);
}

static void
add_up_fertility (const Question *question)
{
  const RwUncivWorld *land = question->analysis->land;
  const RwUncivPlan *plan = question->analysis->plan;
  int terrains[RW_UNCIV_MAX_TERRAINS];
  int count = rw_unciv_tile_list_terrains (&land->tiles[question->tile], terrains);

  for (int i = 0; i < count; i++)
    {
      const RwUncivTerrain *terrain = &question->rules->terrains[terrains[i]];

      if (terrain->rules[RW_UNCIV_RULE_FERTILITY] == NULL)
        rw_unciv_note_link (add_amount (question, terrain->name, 0), question->mod,
                            RW_UNCIV_TERRAIN_KIND, terrain->name, "uniques");
      for (const RwUncivRule *rule = terrain->rules[RW_UNCIV_RULE_FERTILITY]; rule;
           rule = rule->next)
        rw_unciv_note_link_rule (add_amount (question, terrain->name, (int) rule->numbers[0]),
                                 question->mod, rule);
    }

  if (rw_unciv_has_river (land, question->tile))
    add_amount (question, _ ("On a river"), 1);
  if (rw_unciv_has_fresh_water (land, question->tile))
    add_amount (question, _ ("Fresh water"), 1);
  if (rw_unciv_is_coastal (land, question->tile) && plan != NULL && plan->archipelago)
    add_amount (question, _ ("On the coast, which adds nothing in an archipelago"), 0);
  else if (rw_unciv_is_coastal (land, question->tile))
    add_amount (question, _ ("On the coast"), RW_UNCIV_COAST_FERTILITY);
}

static void
explain_fertility (const Question *question)
{
  const RwUncivRule *fixed =
      rw_unciv_find_fixed_fertility (question->analysis->land, question->tile);
  int fertility = question->analysis->fertility[question->tile];

  rw_notes_add (question->notes, _ ("Fertility %d"), fertility)->heading = TRUE;
  if (fixed != NULL)
    rw_unciv_note_link_rule (rw_notes_add (question->notes,
                                           _ ("%s always has %d, whatever else is there"),
                                           fixed->holder, fertility),
                             question->mod, fixed);
  else
    add_up_fertility (question);
}

static void
explain_guess (const Question *question, const RwUncivTerrain *terrain)
{
  RwNote *note;

  if (rw_unciv_base_is (question->analysis->land, question->tile, RW_UNCIV_IS_WATER))
    note = rw_notes_add (question->notes,
                         _ ("%s states no quality, and the game guesses none on water"),
                         terrain->name);
  else if (terrain->flags & RW_UNCIV_IS_IMPASSABLE)
    note = rw_notes_add (question->notes,
                         _ ("%s states no quality, and is undesirable for being impassable"),
                         terrain->name);
  else
    note =
        rw_notes_add (question->notes,
                      _ ("%s states no quality, so the game guesses from its best improved yields: "
                         "food %g and production %g (each needs 2), and %g in all (needs 3)"),
                      terrain->name, terrain->yield.food + terrain->improved.food,
                      terrain->yield.production + terrain->improved.production,
                      terrain->yield.total + terrain->improved.total);
  rw_unciv_note_link (note, question->mod, RW_UNCIV_TERRAIN_KIND, terrain->name, "uniques");
}

static void
explain_qualities (const Question *question)
{
  const RwUncivPlan *plan = question->analysis->plan;

  if (plan == NULL)
    return;

  const RwUncivTerrain *terrain =
      &question->rules
           ->terrains[rw_unciv_get_rated_terrain (question->analysis->land, question->tile)];
  RwUncivScope scope = rw_unciv_plan_get_scope (plan, NULL, question->tile);
  g_autofree char *qualities = rw_unciv_describe_qualities (plan->traits[question->tile]);

  rw_notes_add (question->notes, _ ("Rated as %s: %s"), terrain->name, qualities)->heading = TRUE;
  if (terrain->rules[RW_UNCIV_RULE_QUALITY] == NULL)
    explain_guess (question, terrain);
  for (const RwUncivRule *rule = terrain->rules[RW_UNCIV_RULE_QUALITY]; rule; rule = rule->next)
    {
      const char *conditions = strchr (rule->text, '<');
      RwNote *note = rw_notes_add (question->notes, "%s %s", rule->names[0],
                                   conditions != NULL ? conditions : "");

      g_strchomp (note->text);
      note->detail = g_strdup (rw_unciv_rule_holds (rule, &scope) ? _ ("holds") : _ ("not here"));
      rw_unciv_note_link_rule (note, question->mod, rule);
    }
}

static void
explain_ring (const Question *question, const RwUncivSite *site, int ring)
{
  const RwUncivBoard *board = question->analysis->land->board;
  const RwUncivSiteCounts *has = &site->counts[ring];
  const RwUncivSiteCounts *least = &rw_unciv_site_minimums[ring];
  RwNote *note = rw_notes_add (
      question->notes,
      _ ("Within %d: food %d, production %d, desirable %d, river %d, undesirable %d"), ring + 1,
      has->food, has->production, has->desirable, has->rivers, has->undesirable);

  rw_unciv_note_set_detail (note, "%+d", site->terms[ring]);
  for (RwUncivRings at = rw_unciv_rings (board, question->tile, 1, ring + 1);
       rw_unciv_rings_next (&at);)
    rw_note_add_cell (note, rw_unciv_board_get_cell (board, at.tile));

  if (has->food < least->food || has->production < least->production
      || has->desirable < least->desirable)
    rw_notes_add (question->notes,
                  _ ("A good site has food %d, production %d and desirable %d within %d."),
                  least->food, least->production, least->desirable, ring + 1);
}

static void
explain_site (const Question *question)
{
  const RwUncivPlan *plan = question->analysis->plan;

  if (plan == NULL || question->analysis->scores[question->tile] == RW_UNCIV_NO_SITE)
    return;

  RwUncivSite site =
      rw_unciv_rate_site (question->analysis->land->board, plan->traits, question->tile, 0);
  int uncrowded = site.score;

  for (int i = 0; i < plan->n_regions; i++)
    if (plan->regions[i].start == question->tile)
      site = plan->regions[i].site;

  rw_notes_add (question->notes,
                site.meets_minimums && site.crowding == 0 ? _ ("A good site, scoring %d")
                                                          : _ ("No good site, scoring %d"),
                site.score)
      ->heading = TRUE;
  if (site.coast_bonus > 0)
    add_amount (question, _ ("On the coast"), site.coast_bonus);
  for (int ring = 0; ring < 3; ring++)
    explain_ring (question, &site, ring);
  if (site.counts[2].undesirable > RW_UNCIV_MAX_UNDESIRABLE)
    rw_notes_add (question->notes, _ ("A good site has at most %d undesirable tiles within 3."),
                  RW_UNCIV_MAX_UNDESIRABLE);
  if (site.crowding > 0)
    rw_unciv_note_set_detail (
        rw_notes_add (question->notes, _ ("Earlier starts nearby take off %d %%"), site.crowding),
        "%+d", site.score - uncrowded);
}

static void
explain_region (const Question *question)
{
  const RwUncivPlan *plan = question->analysis->plan;

  if (plan == NULL)
    return;
  if (plan->region_of[question->tile] == RW_UNCIV_NONE)
    {
      rw_unciv_notes_add_heading (question->notes, _ ("In no region"));
      rw_notes_add (
          question->notes,
          _ ("Regions hold only the passable land of the continents that were given players."));
      return;
    }

  const RwUncivRegion *region = &plan->regions[plan->region_of[question->tile]];
  g_autofree char *title = rw_unciv_describe_region (question->rules, region);

  rw_notes_add (question->notes, _ ("Region: %s"), title)->heading = TRUE;

  RwNote *size = rw_notes_add (question->notes,
                               ngettext ("%u tile, with a fertility of %d",
                                         "%u tiles, with a fertility of %d", region->tiles->len),
                               region->tiles->len, region->fertility);

  for (guint i = 0; i < region->tiles->len; i++)
    rw_note_add_cell (size, rw_unciv_board_get_cell (question->analysis->land->board,
                                                     rw_unciv_list_get (region->tiles, i)));
  rw_unciv_explain_type (question->mod, question->rules, region, question->notes);
  rw_unciv_explain_settling (question->mod, question->scene->world, region, question->notes);
}

void
rw_unciv_scene_explain (RwScene *scene, const char *layer, RwCell cell, GPtrArray *notes)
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
  };
  RwUncivScene *self = RW_UNCIV_SCENE (scene);
  const Question question = {
    self,
    rw_scene_get_mod (scene),
    self->world->rules,
    rw_unciv_scene_analyse (self),
    notes,
    rw_unciv_board_find_cell (self->world->board, cell),
  };

  for (const Section *section = sections[rw_unciv_view_find (layer)];
       question.tile >= 0 && *section != NULL; section++)
    (*section) (&question);
}
