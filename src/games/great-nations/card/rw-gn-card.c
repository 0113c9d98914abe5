/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/card/rw-gn-card.h"

#include "features/card/rw-card-writing.h"
#include "games/great-nations/rules/rw-gn-layout.h"
#include "games/great-nations/rules/rw-gn-town.h"
#include "util/rw-compare.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

#define N_SAMPLE_WORKERS 3

/* What only says how an entity looks and sounds. */
static const char *const appearance[] = { "x",         "y",     "attack-sound", "attack-sound-2",
                                          "map-color", "sound", "connect",      NULL };

static gboolean
has_effect (RwGnFormula formula)
{
  return formula.amount != (formula.method == RW_GN_FORMULA_POWER ? 1 : 0);
}

static const RwField *
get_field (RwCard *card, const char *id)
{
  return rw_field_find (rw_entity_get_kind (card->entity)->record, id);
}

/* Adds “+2 Food” or “+50% Gold”, if the formula does anything. */
static void
add_formula (RwCard *card, const RwField *field)
{
  RwGnFormula formula = rw_gn_get_formula (rw_entity_get_record (card->entity), field->id);
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  if (!has_effect (formula))
    return;

  if (formula.method == RW_GN_FORMULA_POWER)
    rw_card_add (card, RW_CARD_TEXT, NULL, _ ("%s to the power of %s"), field->label,
                 rw_words_from_real (buffer, formula.amount));
  else
    rw_card_add (card, RW_CARD_TEXT, NULL, "%s%s %s", rw_card_signed (card, formula.amount),
                 formula.method == RW_GN_FORMULA_PERCENT ? "%" : "", field->label);
}

/* Adds “Food: 2 → 3”, if the two differ. */
static void
add_change (RwCard *card, const RwField *field, double before, double after)
{
  static const char *const harms[] = { "pollution", "corruption", "movement", NULL };

  if (!G_APPROX_VALUE (before, after, 0.005))
    rw_card_add (
        card, (after > before) != g_strv_contains (harms, field->id) ? RW_CARD_GAIN : RW_CARD_LOSS,
        NULL, _ ("%s: %s → %s"), field->label, rw_card_number (card, before),
        rw_card_number (card, after));
}

/* Buildings */

static void
add_workers (RwCard *card, GPtrArray *town)
{
  for (guint i = 0; i < rw_gn_count (card->mod, RW_GN_BUILDING); i++)
    {
      RwEntity *citizen = rw_gn_get_entity (card->mod, RW_GN_BUILDING, i);

      if (rw_value_get_integer (rw_entity_get_record (citizen), "cost") != RW_GN_WORKER)
        continue;
      while (town->len < N_SAMPLE_WORKERS)
        g_ptr_array_add (town, citizen);
      return;
    }
}

static void
add_member (RwCard *card, GPtrArray *town, RwEntity *building)
{
  if (building != NULL && building != card->entity && town->len < RW_CARD_MAX_ITEMS
      && !g_ptr_array_find (town, building, NULL))
    g_ptr_array_add (town, building);
}

static void
add_required_buildings (RwCard *card, GPtrArray *town)
{
  g_autoptr (GPtrArray) uses = rw_mod_list_uses (card->mod, card->entity);

  for (guint i = 0; i < uses->len; i++)
    if (g_str_equal (rw_reference_get_field (uses->pdata[i])->id, "enables"))
      add_member (card, town, ((RwReference *) uses->pdata[i])->user);
}

/* (nullable): the first citizen or building that adds to the value @id before the card's building
 * takes its turn. */
static RwEntity *
find_producer (RwCard *card, const char *id)
{
  for (guint i = 0; i < rw_entity_get_index (card->entity); i++)
    {
      RwEntity *other = rw_gn_get_entity (card->mod, RW_GN_BUILDING, i);
      RwGnFormula formula = rw_gn_get_formula (rw_entity_get_record (other), id);

      if (formula.method == RW_GN_FORMULA_ADD && formula.amount > 0)
        return other;
    }
  return NULL;
}

static void
add_up (RwMod *mod, const GPtrArray *town, double totals[RW_GN_N_TOWN_VALUES])
{
  g_autoptr (RwCalculation) calculation =
      rw_gn_town_calculate (mod, (RwEntity *const *) town->pdata, town->len);
  const RwCalculationRow *row = g_ptr_array_index (calculation->totals, 0);

  memcpy (totals, row->values, RW_GN_N_TOWN_VALUES * sizeof *totals);
}

/* A percentage of nothing shows nothing, so the town gets something for it to act on. */
static void
add_producers (RwCard *card, GPtrArray *town)
{
  double totals[RW_GN_N_TOWN_VALUES];

  add_up (card->mod, town, totals);
  for (guint i = 0; i < RW_GN_N_TOWN_VALUES; i++)
    if (totals[i] == 0
        && rw_gn_get_formula (rw_entity_get_record (card->entity), rw_gn_town_ids[i]).method
               != RW_GN_FORMULA_ADD)
      add_member (card, town, find_producer (card, rw_gn_town_ids[i]));
}

static void
describe_town (RwCard *card, const GPtrArray *town, guint n_workers)
{
  const RwGnSamples *samples = rw_gn_samples_get (card->mod);
  g_autoptr (GString) tiles = g_string_new (NULL);
  g_autoptr (GString) others = g_string_new (NULL);

  for (guint i = 0; i < MIN (n_workers, samples->tiles->len); i++)
    {
      g_autofree char *name =
          rw_gn_samples_dup_name (samples, &g_array_index (samples->tiles, RwGnSampleTile, i));

      rw_words_append_item (tiles, name);
    }
  for (guint i = n_workers; i < town->len; i++)
    rw_words_append_item (others, rw_card_name (card, town->pdata[i]));

  if (tiles->len > 0)
    rw_card_add (card, RW_CARD_DIM, NULL, _ ("Its workers are on %s."), tiles->str);
  if (others->len > 0)
    rw_card_add (card, RW_CARD_DIM, NULL, _ ("It already has %s."), others->str);
}

static void
add_sample_town (RwCard *card)
{
  const RwValue *replaced = rw_value_get_list (rw_entity_get_record (card->entity), "replaces");
  g_autoptr (GPtrArray) town = g_ptr_array_new ();
  double before[RW_GN_N_TOWN_VALUES], after[RW_GN_N_TOWN_VALUES];

  add_workers (card, town);

  guint n_workers = town->len;
  add_required_buildings (card, town);
  for (guint i = 0; i < replaced->n_children; i++)
    add_member (card, town, rw_card_find_target (card, replaced->children[i]));
  add_producers (card, town);
  add_up (card->mod, town, before);

  g_autoptr (GPtrArray) later = g_ptr_array_copy (town, NULL, NULL);
  for (guint i = 0; i < replaced->n_children; i++)
    g_ptr_array_remove (later, rw_card_find_target (card, replaced->children[i]));
  g_ptr_array_add (later, card->entity);
  add_up (card->mod, later, after);

  rw_card_add_heading (card, NULL, _ ("In a sample town"));

  guint n_lines = card->lines->len;
  for (guint i = 0; i < RW_GN_N_TOWN_VALUES; i++)
    add_change (card, get_field (card, rw_gn_town_ids[i]), before[i], after[i]);
  if (card->lines->len == n_lines)
    rw_card_add (card, RW_CARD_TEXT, NULL, "%s", _ ("No effect"));
  describe_town (card, town, n_workers);
}

static gboolean
is_no_citizen (RwEntity *building)
{
  return !rw_gn_is_citizen (building);
}

static void
add_building (RwCard *card)
{
  static const char *const numbers[] = { "cost",   "gold",    "food", "resource",
                                         "luxury", "science", NULL };
  static const RwCardPeerGroup buildings = { .contains = is_no_citizen, .fields = numbers };
  const RwValue *cost = rw_entity_get_value (card->entity, "cost");
  gboolean is_citizen = rw_gn_is_citizen (card->entity);

  if (is_citizen)
    rw_card_add (card, RW_CARD_TEXT, NULL, "%s", rw_card_describe (card, cost));
  else
    rw_card_add_fields (card, "cost", NULL);
  for (guint i = 0; i < RW_GN_N_TOWN_VALUES; i++)
    add_formula (card, get_field (card, rw_gn_town_ids[i]));
  if (rw_value_get_integer (rw_entity_get_record (card->entity), "capital") != 0)
    rw_card_add (card, RW_CARD_TEXT, NULL, "%s", get_field (card, "capital")->label);

  add_sample_town (card);
  rw_card_add_users (card);
  rw_card_add_fields (card, "replaces", "enables", NULL);
  if (!is_citizen)
    rw_card_add_peers (card, &buildings);
}

/* Terrains */

/* Puts @terrain on @tile, and returns whether it may lie there. */
static gboolean
stack_on (const RwGnYields *yields, const RwGnSampleTile *tile, guint terrain, guint stack[3])
{
  if (tile->stack[tile->depth - 1] == terrain)
    return FALSE;

  memcpy (stack, tile->stack, sizeof tile->stack);
  stack[tile->depth] = terrain;
  rw_gn_yields_sort (yields, stack, tile->depth + 1);
  return rw_gn_yields_find_illegal (yields, stack, tile->depth + 1) > tile->depth;
}

/* Shows the card's overlay or extra on the first sample tile of @depth layers that takes it. */
static gboolean
add_sample_tile (RwCard *card, guint depth)
{
  const RwGnSamples *samples = rw_gn_samples_get (card->mod);
  double totals[RW_GN_N_YIELDS];
  guint stack[3];

  for (guint i = 0; i < samples->tiles->len; i++)
    {
      const RwGnSampleTile *tile = &g_array_index (samples->tiles, RwGnSampleTile, i);

      if (tile->depth != depth
          || !stack_on (samples->yields, tile, rw_entity_get_index (card->entity), stack))
        continue;

      g_autofree char *name = rw_gn_samples_dup_name (samples, tile);
      /* Translators: a tile, as in “On Grassland + Hills”. */
      g_autofree char *heading = g_strdup_printf (_ ("On %s"), name);

      rw_gn_yields_total (samples->yields, stack, depth + 1, totals);
      rw_card_add_heading (card, NULL, heading);
      for (guint j = 0; j < RW_GN_N_YIELDS; j++)
        add_change (card, samples->yields->fields[j], tile->totals[j], totals[j]);
      return TRUE;
    }
  return FALSE;
}

/* Adds the lands and waters that take the card's terrain, and the layers that allow it. */
static void
add_places (RwCard *card, const RwGnYields *yields)
{
  guint terrain = rw_entity_get_index (card->entity);
  g_autoptr (GPtrArray) places = g_ptr_array_new ();

  for (guint i = 0; i < yields->n_layers; i++)
    if (yields->layers[i].stratum == RW_GN_GROUND
            ? rw_gn_yields_may_join (yields, &i, 1, terrain)
            : g_array_binary_search (yields->layers[i].allows, &terrain, rw_compare_uints, NULL))
      g_ptr_array_add (places, rw_gn_get_entity (card->mod, RW_GN_TERRAIN, i));

  rw_card_add_separator (card);
  rw_card_add_entities (card, _ ("Appears on"), places);
}

static void
add_terrain (RwCard *card)
{
  const RwGnYields *yields = rw_gn_samples_get (card->mod)->yields;
  RwGnStratum stratum = yields->layers[rw_entity_get_index (card->entity)].stratum;

  rw_card_add_fields (card, "type", NULL);
  for (guint i = 0; i < RW_GN_N_YIELDS; i++)
    if (stratum == RW_GN_GROUND)
      rw_card_add_fields (card, yields->fields[i]->id, NULL);
    else
      add_formula (card, yields->fields[i]);
  rw_card_add_fields (card, "height", "probability", "ignore", NULL);

  if (stratum != RW_GN_OVERLAY && stratum != RW_GN_EXTRA)
    return;
  if (!add_sample_tile (card, 1))
    add_sample_tile (card, 2);
  add_places (card, yields);
}

void
rw_gn_fill_card (RwCard *card)
{
  static const char *const invention_numbers[] = { "points", NULL };
  static const char *const unit_numbers[] = { "cost", "attack", "defense", "turns", NULL };
  static const RwCardPeerGroup inventions = { .fields = invention_numbers };
  static const RwCardPeerGroup units = { .fields = unit_numbers };
  RwGnKind kind = rw_entity_get_kind (card->entity)->index;

  if (kind == RW_GN_BUILDING)
    add_building (card);
  else if (kind == RW_GN_TERRAIN)
    add_terrain (card);
  else
    {
      rw_card_add_set_fields (card, appearance);
      rw_card_add_users (card);
    }

  if (kind == RW_GN_INVENTION || kind == RW_GN_UNIT)
    rw_card_add_peers (card, kind == RW_GN_UNIT ? &units : &inventions);
}
