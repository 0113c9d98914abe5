/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The cards of nations, and of what a civilization learns and adopts. */

#include "games/unciv/card/rw-unciv-card-private.h"

#include "games/unciv/rules/rw-unciv-derived.h"
#include "games/unciv/uniques/rw-unciv-unique.h"
#include "model/rw-effective.h"
#include <glib/gi18n.h>

#define BUILDINGS RW_UNCIV_BIT (RW_UNCIV_BUILDINGS)
#define UNITS RW_UNCIV_BIT (RW_UNCIV_UNITS)
#define IMPROVEMENTS RW_UNCIV_BIT (RW_UNCIV_IMPROVEMENTS)

static gboolean
has_item (const RwValue *list, const char *text)
{
  for (guint i = 0; list != NULL && i < list->n_children; i++)
    if (g_str_equal (list->children[i]->text, text))
      return TRUE;
  return FALSE;
}

/* Whether @user has a unique of @shape with a modifier of the shape @condition on the card's
 * entity. */
static gboolean
has_condition (RwCard *card, RwEntity *user, const char *shape, const char *condition)
{
  g_autoptr (GPtrArray) uniques = rw_unciv_list_uniques (user, shape);

  for (guint i = 0; i < uniques->len; i++)
    {
      const RwUncivUnique *unique = uniques->pdata[i];

      for (guint j = 0; j < unique->n_modifiers; j++)
        if (rw_unciv_unique_is (&unique->modifiers[j], condition)
            && g_str_equal (unique->modifiers[j].parameters[0].text,
                            rw_entity_get_name (card->entity)))
          return TRUE;
    }
  return FALSE;
}

/* Techs */

static gboolean
is_unique_version (RwEntity *entity)
{
  return rw_entity_get_value (entity, "uniqueTo") != NULL
         && rw_entity_get_value (entity, "replaces") != NULL;
}

/* Adds the entities of @kind that the card's tech unlocks, of those for which rw_unciv_is_wonder()
 * is @wonders. Unique versions are left to the cards of what they replace. */
static void
add_unlocked (RwCard *card, const char *label, RwUncivKind kind, gboolean wonders)
{
  g_autoptr (GPtrArray) users =
      rw_unciv_card_list_users (card, card->entity, RW_UNCIV_BIT (kind),
                                kind == RW_UNCIV_IMPROVEMENTS ? "techRequired" : "requiredTech");
  g_autoptr (GPtrArray) mentions =
      rw_unciv_card_list_users (card, card->entity, RW_UNCIV_BIT (kind), "uniques");
  g_autoptr (GPtrArray) shown = g_ptr_array_new ();

  for (guint i = 0; i < mentions->len; i++)
    if ((has_condition (card, mentions->pdata[i], "Only available", "after discovering []")
         || has_condition (card, mentions->pdata[i], "Can only be built", "after discovering []"))
        && rw_unciv_card_follow (card, mentions->pdata[i], "requiredTech") != card->entity)
      g_ptr_array_add (users, mentions->pdata[i]);

  for (guint i = 0; i < users->len; i++)
    if (!is_unique_version (users->pdata[i])
        && (kind != RW_UNCIV_BUILDINGS || rw_unciv_is_wonder (users->pdata[i]) == wonders))
      g_ptr_array_add (shown, users->pdata[i]);

  rw_card_add_heading (card, NULL, label);
  for (guint i = 0; i < shown->len && !rw_card_cut_list (card, i, shown->len); i++)
    rw_card_add (card, RW_CARD_TEXT, shown->pdata[i], "%s",
                 rw_unciv_card_summarize (card, shown->pdata[i]));
  rw_card_add_separator (card);
}

/* Adds the yields that improvements gain with the card's tech. */
static void
add_improvement_bonuses (RwCard *card)
{
  g_autoptr (GPtrArray) users =
      rw_unciv_card_list_users (card, card->entity, IMPROVEMENTS, "uniques");
  g_autofree char *condition =
      g_strdup_printf (" <after discovering [%s]>", rw_entity_get_name (card->entity));

  for (guint i = 0; i < MIN (users->len, RW_CARD_MAX_ITEMS); i++)
    {
      const RwValue *uniques = rw_entity_get_value (users->pdata[i], "uniques");

      for (guint j = 0; j < uniques->n_children; j++)
        {
          g_autoptr (GString) text = g_string_new (uniques->children[j]->text);

          if (text->str[0] == '[' && strstr (text->str, "<hidden from users>") == NULL
              && g_string_replace (text, condition, "", 1) > 0)
            rw_card_add_pair (card, RW_CARD_TEXT, users->pdata[i],
                              rw_card_name (card, users->pdata[i]),
                              rw_card_translate (card, text->str));
        }
    }
}

static void
add_obsoleted (RwCard *card)
{
  g_autoptr (GPtrArray) units =
      rw_unciv_card_list_users (card, card->entity, UNITS, "obsoleteTech");
  g_autoptr (GPtrArray) mentions = rw_unciv_card_list_users (card, card->entity, ~UNITS, "uniques");
  g_autoptr (GPtrArray) shown = g_ptr_array_new ();
  g_autofree char *unique =
      g_strdup_printf ("Obsolete with [%s]", rw_entity_get_name (card->entity));

  for (guint i = 0; i < units->len; i++)
    if (!is_unique_version (units->pdata[i]))
      g_ptr_array_add (shown, units->pdata[i]);
  for (guint i = 0; i < mentions->len; i++)
    if (has_item (rw_entity_get_value (mentions->pdata[i], "uniques"), unique))
      g_ptr_array_add (shown, mentions->pdata[i]);
  rw_card_add_entities (card, _ ("Makes obsolete"), shown);
}

void
rw_unciv_card_add_tech (RwCard *card)
{
  static const char *const numbers[] = { "cost", NULL };
  static const RwCardPeerGroup techs = { .fields = numbers };
  double cost = rw_entity_get_effective_number (
      card->mod, card->entity, rw_field_find (rw_entity_get_kind (card->entity)->record, "cost"));

  rw_card_add (card, RW_CARD_TEXT, NULL, _ ("Cost: %s Science"), rw_card_number (card, cost));
  rw_card_add_fields (card, "prerequisites", NULL);
  rw_unciv_card_add_users (card, _ ("Leads to"), RW_UNCIV_BIT (RW_UNCIV_TECHS), "prerequisites");

  rw_card_add_separator (card);
  rw_unciv_card_add_uniques (card, card->entity);
  add_improvement_bonuses (card);

  add_unlocked (card, _ ("Units"), RW_UNCIV_UNITS, FALSE);
  add_unlocked (card, _ ("Wonders"), RW_UNCIV_BUILDINGS, TRUE);
  add_unlocked (card, _ ("Buildings"), RW_UNCIV_BUILDINGS, FALSE);
  add_unlocked (card, _ ("Improvements"), RW_UNCIV_IMPROVEMENTS, FALSE);
  rw_unciv_card_add_users (card, _ ("Reveals"), RW_UNCIV_BIT (RW_UNCIV_RESOURCES), "revealedBy");
  add_obsoleted (card);
  rw_unciv_card_add_see_also (card, ~IMPROVEMENTS);
  rw_card_add_peers (card, &techs);
}

/* Nations */

static void
add_city_state_bonuses (RwCard *card, RwEntity *type)
{
  const RwValue *record = rw_entity_get_record (type);
  const RwValue *for_ally = rw_value_get_list (record, "allyBonusUniques");
  const GPtrArray *resources = rw_unciv_ruleset_get (card->mod)->entities[RW_UNCIV_RESOURCES];
  g_autoptr (GPtrArray) luxuries = g_ptr_array_new ();

  rw_card_add_heading (card, NULL, _ ("When friends"));
  rw_unciv_card_add_unique_list (card, rw_value_get_list (record, "friendBonusUniques"));
  rw_card_add_heading (card, NULL, _ ("When allies"));
  rw_unciv_card_add_unique_list (card, for_ally);
  rw_card_add_separator (card);

  for (guint i = 0; has_item (for_ally, "Provides a unique luxury") && i < resources->len; i++)
    if (rw_unciv_always_has (resources->pdata[i], "Can only be created by Mercantile City-States"))
      g_ptr_array_add (luxuries, resources->pdata[i]);
  rw_card_add_entities (card, _ ("Possible luxuries"), luxuries);
}

static void
add_start_biases (RwCard *card)
{
  const RwValue *biases = rw_value_get_list (rw_entity_get_record (card->entity), "startBias");

  for (guint i = 0; i < biases->n_children && !rw_card_cut_list (card, i, biases->n_children); i++)
    {
      g_autoptr (RwUncivUnique) bias = rw_unciv_unique_new (biases->children[i]->text);
      gboolean avoids = rw_unciv_unique_is (bias, "Avoid []");
      const char *name = avoids ? bias->parameters[0].text : bias->text;

      rw_card_add (card, RW_CARD_TEXT,
                   rw_mod_lookup (card->mod, RW_UNCIV_BIT (RW_UNCIV_TERRAINS), name),
                   avoids ? _ ("Start bias: avoid %s") : _ ("Start bias: %s"),
                   rw_card_translate (card, name));
    }
}

static void
add_unique_entity (RwCard *card, RwEntity *entity)
{
  RwEntity *replaced = rw_unciv_card_follow (card, entity, "replaces");

  if (replaced == NULL)
    {
      rw_card_add_separator (card);
      rw_card_add (card, RW_CARD_TEXT, entity, "%s", rw_unciv_card_summarize (card, entity));
      return;
    }

  rw_card_add_heading (card, entity, rw_card_name (card, entity));
  rw_card_add (card, RW_CARD_DIM, replaced, _ ("Replaces %s"), rw_card_name (card, replaced));
  rw_unciv_card_add_differences (card, entity, replaced);
}

/* An entity is unique to the nation that it names, or to those with the tag that it names. */
static void
add_unique_entities (RwCard *card, RwUncivKind kind)
{
  const GPtrArray *entities = rw_unciv_ruleset_get (card->mod)->entities[kind];
  const RwValue *tags = rw_entity_get_value (card->entity, "uniques");

  for (guint i = 0, n = 0; i < entities->len && n < RW_CARD_MAX_ITEMS; i++)
    {
      const RwValue *owner = rw_entity_get_value (entities->pdata[i], "uniqueTo");

      if (owner != NULL
          && (g_str_equal (owner->text, rw_entity_get_name (card->entity))
              || has_item (tags, owner->text))
          && !rw_unciv_card_is_hidden (entities->pdata[i]))
        {
          add_unique_entity (card, entities->pdata[i]);
          n++;
        }
    }
}

void
rw_unciv_card_add_nation (RwCard *card)
{
  RwEntity *type = rw_unciv_card_follow (card, card->entity, "cityStateType");
  const char *leader = rw_unciv_get_text (card->entity, "leaderName");
  const char *ability = rw_unciv_get_text (card->entity, "uniqueName");

  if (leader != NULL && leader[0] != '\0')
    /* Translators: a leader and a nation, as in “Augustus Caesar of Rome”. */
    rw_card_add (card, RW_CARD_TEXT, NULL, C_ ("leader", "%s of %s"),
                 rw_card_translate (card, leader), card->title);
  rw_card_add_fields (card, "cityStateType", "personality", NULL);
  add_start_biases (card);
  if (type != NULL)
    add_city_state_bonuses (card, type);

  rw_card_add_separator (card);
  if (ability != NULL && ability[0] != '\0')
    rw_card_add_heading (card, NULL, rw_card_translate (card, ability));
  rw_unciv_card_add_uniques (card, card->entity);

  add_unique_entities (card, RW_UNCIV_BUILDINGS);
  add_unique_entities (card, RW_UNCIV_UNITS);
  add_unique_entities (card, RW_UNCIV_IMPROVEMENTS);
}

/* Policies and beliefs */

static void
add_later_policies (RwCard *card)
{
  const GPtrArray *policies = rw_unciv_ruleset_get (card->mod)->entities[RW_UNCIV_POLICIES];
  const RwField *field = rw_field_find (rw_entity_get_kind (card->entity)->record, "requires");
  g_autoptr (GPtrArray) later = g_ptr_array_new ();

  for (guint i = 0; i < policies->len; i++)
    {
      g_autoptr (RwValue) required =
          rw_entity_dup_effective (card->mod, policies->pdata[i], field, NULL);

      if (has_item (required, rw_entity_get_name (card->entity))
          && !rw_unciv_has_finisher_name (policies->pdata[i]))
        g_ptr_array_add (later, policies->pdata[i]);
    }
  rw_card_add_entities (card, _ ("Leads to"), later);
}

/* Adds the buildings and units that adopting the card's entity enables and disables. */
static void
add_availability (RwCard *card)
{
  g_autoptr (GPtrArray) users =
      rw_unciv_card_list_users (card, card->entity, BUILDINGS | UNITS, "uniques");
  g_autoptr (GPtrArray) enabled = g_ptr_array_new ();
  g_autoptr (GPtrArray) disabled = g_ptr_array_new ();

  for (guint i = 0; i < users->len; i++)
    {
      RwEntity *user = users->pdata[i];

      if (has_condition (card, user, "Only available", "after adopting []")
          || has_condition (card, user, "Unavailable", "before adopting []"))
        g_ptr_array_add (enabled, user);
      if (has_condition (card, user, "Only available", "before adopting []")
          || has_condition (card, user, "Unavailable", "after adopting []"))
        g_ptr_array_add (disabled, user);
    }
  rw_card_add_entities (card, _ ("Enables"), enabled);
  rw_card_add_entities (card, _ ("Disables"), disabled);
}

void
rw_unciv_card_add_policy (RwCard *card)
{
  RwEntity *branch = rw_entity_get_parent (card->entity);

  rw_unciv_card_add_uniques (card, card->entity);
  rw_card_add_separator (card);
  if (branch == NULL)
    rw_card_add_fields (card, "era", NULL);
  else
    rw_card_add_pair (card, RW_CARD_TEXT, branch, _ ("Policy branch"), rw_card_name (card, branch));
  if (branch != NULL && !rw_unciv_has_finisher_name (card->entity))
    rw_card_add_fields (card, "requires", NULL);
  add_later_policies (card);
  add_availability (card);
}

void
rw_unciv_card_add_belief (RwCard *card)
{
  rw_card_add_fields (card, "type", NULL);
  rw_card_add_separator (card);
  rw_unciv_card_add_uniques (card, card->entity);
  rw_card_add_separator (card);
  add_availability (card);
}
