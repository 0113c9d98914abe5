/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The cards of what cities and workers build, and of what lies on the map. */

#include "games/unciv/card/rw-unciv-card-private.h"

#include "games/unciv/rules/rw-unciv-derived.h"
#include "model/rw-effective.h"
#include <glib/gi18n.h>
#include <math.h>

#define BUILDINGS RW_UNCIV_BIT (RW_UNCIV_BUILDINGS)
#define UNITS RW_UNCIV_BIT (RW_UNCIV_UNITS)
#define PROMOTIONS RW_UNCIV_BIT (RW_UNCIV_PROMOTIONS)
#define BELIEFS RW_UNCIV_BIT (RW_UNCIV_BELIEFS)
#define RESOURCES RW_UNCIV_BIT (RW_UNCIV_RESOURCES)
#define IMPROVEMENTS RW_UNCIV_BIT (RW_UNCIV_IMPROVEMENTS)

static void
add_yields (RwCard *card, const RwValue *record, const char *unit)
{
  const char *text = rw_unciv_card_describe_yields (card, record, unit);

  if (text[0] != '\0')
    rw_card_add (card, RW_CARD_TEXT, NULL, "%s", text);
}

static void
add_own_yields (RwCard *card)
{
  add_yields (card, rw_entity_get_record (card->entity), "");
}

static void
add_owner (RwCard *card)
{
  const RwValue *owner = rw_entity_get_value (card->entity, "uniqueTo");

  if (owner != NULL)
    rw_card_add_pair (card, RW_CARD_TEXT,
                      rw_mod_lookup (card->mod, RW_UNCIV_BIT (RW_UNCIV_NATIONS), owner->text),
                      owner->field->label, rw_card_describe (card, owner));
  rw_card_add_fields (card, "replaces", NULL);
}

static void
add_cost (RwCard *card, gboolean is_for_sale)
{
  RwEntity *entity = card->entity;
  double cost = rw_entity_get_effective_number (
      card->mod, entity, rw_field_find (rw_entity_get_kind (entity)->record, "cost"));

  if (cost <= 0)
    return;

  double price =
      pow (30 * cost, 0.75) * (1 + rw_unciv_get_number (entity, "hurryCostModifier") / 100);

  if (is_for_sale && !rw_unciv_always_has (entity, "Cannot be purchased")
      && !rw_unciv_always_has (entity, "Unbuildable"))
    rw_card_add (card, RW_CARD_TEXT, NULL, _ ("Cost: %s Production or %s Gold"),
                 rw_card_number (card, cost), rw_card_number (card, floor (price / 10) * 10));
  else
    rw_card_add (card, RW_CARD_TEXT, NULL, _ ("Cost: %s Production"), rw_card_number (card, cost));
}

static void
add_consumed_resource (RwCard *card)
{
  const RwValue *resource = rw_entity_get_value (card->entity, "requiredResource");

  if (resource != NULL)
    rw_card_add (card, RW_CARD_LOSS, rw_card_find_target (card, resource), _ ("Consumes 1 %s"),
                 rw_card_describe (card, resource));
}

/* Adds a line for each count in the map @id, of specialists or of great person points. */
static void
add_counts (RwCard *card, const char *id, gboolean are_slots)
{
  const RwValue *map = rw_value_get_list (rw_entity_get_record (card->entity), id);

  for (guint i = 0; i < map->n_children && !rw_card_cut_list (card, i, map->n_children); i++)
    {
      const RwValue *entry = map->children[i];
      gulong n = (gulong) fabs (entry->number);

      if (n > 0)
        rw_card_add (card, RW_CARD_TEXT, rw_card_find_target (card, entry),
                     are_slots ? ngettext ("%s %s slot", "%s %s slots", n)
                               : ngettext ("%s %s point", "%s %s points", n),
                     rw_card_signed (card, entry->number), rw_card_translate (card, entry->key));
    }
}

/* Buildings */

static gboolean
is_no_wonder (RwEntity *building)
{
  return !rw_unciv_is_wonder (building);
}

void
rw_unciv_card_add_building (RwCard *card)
{
  static const char *const numbers[] = { "cost",  "maintenance",  "production", "food",
                                         "gold",  "science",      "culture",    "happiness",
                                         "faith", "cityStrength", NULL };
  static const RwCardPeerGroup buildings = { NULL, is_no_wonder, numbers };
  static const RwCardPeerGroup wonders = { N_ ("Wonders"), rw_unciv_is_wonder, numbers };
  gboolean is_wonder = rw_unciv_is_wonder (card->entity);
  double upkeep = rw_unciv_get_number (card->entity, "maintenance");

  add_owner (card);
  add_cost (card, !is_wonder);
  if (upkeep != 0)
    rw_card_add (card, RW_CARD_TEXT, NULL, _ ("Maintenance: %s Gold"),
                 rw_card_number (card, upkeep));
  rw_card_add_fields (card, "requiredTech", "requiredBuilding", NULL);
  add_consumed_resource (card);
  rw_card_add_fields (card, "requiredNearbyImprovedResources", NULL);

  rw_card_add_separator (card);
  add_own_yields (card);
  add_yields (card, rw_entity_get_value (card->entity, "percentStatBonus"), "%");
  add_counts (card, "greatPersonPoints", FALSE);
  add_counts (card, "specialistSlots", TRUE);
  rw_card_add_fields (card, "cityStrength", "cityHealth", NULL);
  rw_unciv_card_add_uniques (card, card->entity);

  rw_card_add_separator (card);
  rw_unciv_card_add_users (card, _ ("Leads to"), BUILDINGS, "requiredBuilding");
  rw_unciv_card_add_see_also (card, BUILDINGS | BELIEFS);
  rw_card_add_peers (card, is_wonder ? &wonders : &buildings);
}

/* Units and promotions */

/* Adds to @sources the units that upgrade to @target and that the card's unit can meet. */
static void
collect_upgrade_sources (RwCard *card, RwEntity *target, GPtrArray *sources)
{
  g_autoptr (GPtrArray) users = rw_unciv_card_list_users (card, target, UNITS, "upgradesTo");
  const char *nation = rw_unciv_get_text (card->entity, "uniqueTo");

  for (guint i = 0; i < users->len; i++)
    {
      const char *owner = rw_unciv_get_text (users->pdata[i], "uniqueTo");

      if (owner == NULL || g_strcmp0 (owner, nation) == 0)
        g_ptr_array_add (sources, users->pdata[i]);
    }
}

static void
add_upgrade_sources (RwCard *card)
{
  RwEntity *replaced = rw_unciv_card_follow (card, card->entity, "replaces");
  g_autoptr (GPtrArray) sources = g_ptr_array_new ();

  collect_upgrade_sources (card, card->entity, sources);
  if (replaced != NULL && replaced != card->entity)
    collect_upgrade_sources (card, replaced, sources);
  rw_card_add_entities (card, _ ("Upgrades from"), sources);
}

void
rw_unciv_card_add_unit (RwCard *card)
{
  static const char *const numbers[] = { "cost", "strength", "rangedStrength", "movement", NULL };
  static const RwCardPeerGroup units = { .fields = numbers };
  RwEntity *type = rw_unciv_card_follow (card, card->entity, "unitType");

  add_owner (card);
  rw_card_add_fields (card, "unitType", "strength", "rangedStrength", NULL);
  if (rw_unciv_get_number (card->entity, "rangedStrength") != 0)
    rw_card_add_fields (card, "range", NULL);
  if (type == NULL || g_strcmp0 (rw_unciv_get_text (type, "movementType"), "Air") != 0)
    rw_card_add_fields (card, "movement", NULL);
  rw_card_add_fields (card, "interceptRange", "religiousStrength", NULL);
  add_cost (card, TRUE);
  add_consumed_resource (card);

  rw_card_add_separator (card);
  rw_unciv_card_add_uniques (card, card->entity);
  rw_card_add_fields (card, "promotions", NULL);

  rw_card_add_separator (card);
  rw_card_add_fields (card, "requiredTech", NULL);
  add_upgrade_sources (card);
  rw_card_add_fields (card, "upgradesTo", "obsoleteTech", NULL);

  rw_card_add_separator (card);
  rw_unciv_card_add_users (card, _ ("Unique versions"), UNITS, "replaces");
  rw_card_add_peers (card, &units);
}

void
rw_unciv_card_add_promotion (RwCard *card)
{
  rw_unciv_card_add_uniques (card, card->entity);
  rw_card_add_separator (card);
  rw_card_add_fields (card, "prerequisites", NULL);
  rw_unciv_card_add_users (card, _ ("Leads to"), PROMOTIONS, "prerequisites");
  rw_card_add_fields (card, "unitTypes", NULL);
  rw_unciv_card_add_users (card, _ ("Free for"), UNITS, "promotions");
  rw_unciv_card_add_see_also (card, ~PROMOTIONS);
}

/* The map */

void
rw_unciv_card_add_terrain (RwCard *card)
{
  const RwValue *record = rw_entity_get_record (card->entity);
  double defence = rw_value_get_real (record, "defenceBonus");

  rw_card_add_fields (card, "type", NULL);
  add_own_yields (card);
  rw_card_add_fields (card, "overrideStats", "impassable", "unbuildable", NULL);
  if (!rw_value_get_boolean (record, "impassable"))
    rw_card_add_fields (card, "movementCost", NULL);
  if (defence != 0)
    rw_card_add (card, RW_CARD_TEXT, NULL, _ ("Defence: %s%%"),
                 rw_card_signed (card, defence * 100));
  rw_unciv_card_add_uniques (card, card->entity);

  rw_card_add_separator (card);
  rw_card_add_fields (card, "occursOn", "turnsInto", NULL);
  rw_unciv_card_add_users (card, _ ("Resources"), RESOURCES, "terrainsCanBeFoundOn");
  rw_unciv_card_add_users (card, _ ("Improvements"), IMPROVEMENTS, "terrainsCanBeBuiltOn");
}

void
rw_unciv_card_add_resource (RwCard *card)
{
  const RwValue *bonus = rw_entity_get_value (card->entity, "improvementStats");
  const char *improved = rw_unciv_card_describe_yields (card, bonus, "");

  rw_card_add_fields (card, "resourceType", "revealedBy", NULL);
  add_own_yields (card);
  rw_unciv_card_add_uniques (card, card->entity);

  rw_card_add_separator (card);
  rw_card_add_fields (card, "improvement", "improvedBy", NULL);
  if (improved[0] != '\0')
    rw_card_add_pair (card, RW_CARD_TEXT, NULL, bonus->field->label, improved);
  rw_card_add_fields (card, "terrainsCanBeFoundOn", NULL);
  rw_unciv_card_add_users (card, _ ("Consumed by"), BUILDINGS | UNITS, "requiredResource");
  rw_unciv_card_add_users (card, _ ("Needed nearby for"), BUILDINGS,
                           "requiredNearbyImprovedResources");
  rw_unciv_card_add_see_also (card, BUILDINGS | UNITS | BELIEFS);
}

static void
add_improved_resources (RwCard *card, const char *id)
{
  g_autoptr (GPtrArray) resources = rw_unciv_card_list_users (card, card->entity, RESOURCES, id);

  for (guint i = 0; i < resources->len && !rw_card_cut_list (card, i, resources->len); i++)
    {
      RwEntity *resource = resources->pdata[i];
      const char *bonus = rw_unciv_card_describe_yields (
          card, rw_entity_get_value (resource, "improvementStats"), "");

      if (bonus[0] != '\0')
        rw_card_add_pair (card, RW_CARD_TEXT, resource, rw_card_name (card, resource), bonus);
      else
        rw_card_add (card, RW_CARD_TEXT, resource, "%s", rw_card_name (card, resource));
    }
}

void
rw_unciv_card_add_improvement (RwCard *card)
{
  static const char *const numbers[] = { "turnsToBuild", "food", "production", "gold", NULL };
  static const RwCardPeerGroup improvements = { .fields = numbers };

  add_owner (card);
  rw_card_add_fields (card, "techRequired", NULL);
  if (rw_unciv_get_number (card->entity, "turnsToBuild") > 0)
    rw_card_add_fields (card, "turnsToBuild", NULL);

  rw_card_add_separator (card);
  add_own_yields (card);
  rw_unciv_card_add_uniques (card, card->entity);

  rw_card_add_separator (card);
  rw_card_add_fields (card, "terrainsCanBeBuiltOn", NULL);
  rw_card_add_heading (card, NULL, _ ("Improves"));
  add_improved_resources (card, "improvement");
  add_improved_resources (card, "improvedBy");
  rw_unciv_card_add_see_also (card, IMPROVEMENTS | BUILDINGS | UNITS | BELIEFS);
  rw_card_add_peers (card, &improvements);
}
