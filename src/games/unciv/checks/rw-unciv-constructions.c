/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Units, buildings and improvements. */

#include "games/unciv/checks/rw-unciv-checker.h"

#include "games/unciv/uniques/rw-unciv-similarity.h"

static const RwUncivGameCheck self_upgrade = { 8, "E", "self-upgrade" };
static const RwUncivGameCheck unit_without_owner = { 9, "E", "replaces-without-owner",
                                                     .same_as = 9 };
static const RwUncivGameCheck ranged_without_strength = { 10, "E", "bad-value" };
static const RwUncivGameCheck redundant_picture = { 11, "WO", "redundant-picture" };
static const RwUncivGameCheck yieldless_improvement = { 20, "WO", "yieldless-improvement" };
static const RwUncivGameCheck misspelt_owner = { 21, "N", "unknown-name" };
static const RwUncivGameCheck no_cost = {
  22, "W", "no-cost",
  .phrase =
      "is buildable and therefore should either have an explicit cost or reference an existing tech"
};
static const RwUncivGameCheck building_without_owner = { 23, "E", "replaces-without-owner",
                                                         .same_as = 9 };
static const RwUncivGameCheck improvement_without_owner = { 34, "E", "replaces-without-owner",
                                                            .same_as = 9 };
static const RwUncivGameCheck nowhere_to_build = { 35, "W", "nowhere-to-build" };
static const RwUncivGameCheck negative_pillaging = { 36, "E", "bad-value" };
static const RwUncivGameCheck unpillagable_yield = { 37, "W", "conflicting-uniques" };

static void
add_mention (GArray *mentions, const char *name, const RwValue *value)
{
  g_array_append_vals (mentions, &(RwUncivMention){ name, value }, 1);
}

GArray *
rw_unciv_list_mentions (RwEntity *entity, const char *id)
{
  GArray *mentions = g_array_new (FALSE, FALSE, sizeof (RwUncivMention));
  const RwValue *value = rw_entity_get_value (entity, id);

  if (value != NULL && value->type == RW_VALUE_TEXT)
    add_mention (mentions, value->text, value);
  RW_UNCIV_FOR_EACH (item, rw_entity_get_record (entity), id)
    add_mention (mentions, item->text, item);
  return mentions;
}

GArray *
rw_unciv_list_required_techs (RwUncivChecker *self, RwEntity *entity)
{
  static const char *const shapes[] = { "Only available", "Can only be built" };
  GArray *mentions = rw_unciv_list_mentions (entity, "requiredTech");

  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    RW_UNCIV_FOR_EACH_UNIQUE (iter, self->context, rw_entity_get_record (entity), shapes[i])
      for (guint j = 0; j < iter.unique->n_modifiers; j++)
        if (rw_unciv_unique_is (&iter.unique->modifiers[j], "after discovering []"))
          add_mention (mentions, iter.unique->modifiers[j].parameters[0].text, iter.value);

  return mentions;
}

GArray *
rw_unciv_list_upgrades (RwUncivChecker *self, RwEntity *unit)
{
  GArray *mentions = rw_unciv_list_mentions (unit, "upgradesTo");

  RW_UNCIV_FOR_EACH_UNIQUE (iter, self->context, rw_entity_get_record (unit), "Can upgrade to []")
    add_mention (mentions, iter.unique->parameters[0].text, iter.value);

  return mentions;
}

/* Checks those of @mentions that stand in uniques as if they stood in the field @id. */
static void
require_in_uniques (RwUncivChecker *self, RwEntity *entity, const char *id, GArray *mentions)
{
  for (guint i = 0; i < mentions->len; i++)
    {
      RwUncivMention mention = g_array_index (mentions, RwUncivMention, i);

      if (mention.value != rw_entity_get_value (entity, id))
        rw_unciv_require (self, entity, id, mention, FALSE);
    }
}

static void
add_amount (GHashTable *totals, const char *name, gint32 amount)
{
  g_hash_table_insert (
      totals, (char *) name,
      GUINT_TO_POINTER (GPOINTER_TO_UINT (g_hash_table_lookup (totals, name)) + (guint) amount));
}

/* The game adds up what is consumed of each resource, and forgets those that come to 0. */
static void
check_resources (RwUncivChecker *self, RwEntity *entity)
{
  g_autoptr (GArray) mentions = rw_unciv_list_mentions (entity, "requiredResource");
  g_autoptr (GHashTable) totals = g_hash_table_new (g_str_hash, g_str_equal);

  if (mentions->len > 0)
    add_amount (totals, g_array_index (mentions, RwUncivMention, 0).name, 1);
  RW_UNCIV_FOR_EACH_UNIQUE (iter, self->context, rw_entity_get_record (entity), "Consumes [] []")
    {
      gint32 amount = 0;

      rw_unciv_parse_integer (iter.unique->parameters[0].text, &amount);
      add_amount (totals, iter.unique->parameters[1].text, amount);
      add_mention (mentions, iter.unique->parameters[1].text, iter.value);
    }

  for (guint i = 0; i < mentions->len; i++)
    {
      RwUncivMention mention = g_array_index (mentions, RwUncivMention, i);

      if (g_hash_table_lookup (totals, mention.name) != NULL)
        rw_unciv_require (self, entity, "requiredResource", mention, FALSE);
    }
}

static GPtrArray *
get_owners (RwUncivChecker *self)
{
  GPtrArray *nations = self->ruleset->entities[RW_UNCIV_NATIONS];

  if (self->owners != NULL)
    return self->owners;

  self->owners = g_ptr_array_new_null_terminated (nations->len + 1, NULL, TRUE);
  for (guint i = 0; i < nations->len; i++)
    {
      g_ptr_array_add (self->owners, (char *) rw_entity_get_name (nations->pdata[i]));
      RW_UNCIV_FOR_EACH (unique, rw_entity_get_record (nations->pdata[i]), "uniques")
        g_ptr_array_add (self->owners, (char *) unique->text);
    }

  return self->owners;
}

static void
check_owner_exists (RwUncivChecker *self, RwEntity *entity, const RwValue *owner)
{
  const char *similar = NULL;

  if (rw_unciv_checker_find (self, RW_UNCIV_NATIONS, owner->text) != NULL
      || rw_unciv_context_has_tag (self->context, RW_UNCIV_BIT (RW_UNCIV_NATIONS), owner->text))
    return;

  GPtrArray *owners = get_owners (self);
  if (rw_unciv_context_spend_budget (self->context, owners->len / 8))
    similar = rw_unciv_find_similar (owner->text, (const char *const *) owners->pdata);

  if (similar == NULL || g_strv_contains ((const char *const *) owners->pdata, owner->text))
    rw_unciv_check_slot (self, entity, owner, "civFilter");
  else
    rw_unciv_submit (self,
                     &(RwUncivReport){ .check = &misspelt_owner,
                                       .severity = RW_SEVERITY_WARNING,
                                       .location = RW_UNCIV_ON (entity, owner),
                                       .subject = owner->text,
                                       .fix = similar,
                                       .safe = g_ascii_strcasecmp (similar, owner->text) == 0 },
                     _ ("It is unique to “%s”, but there is no such nation, so nobody gets it. Did "
                        "you mean “%s”?"),
                     owner->text, similar);
}

static void
check_owner (RwUncivChecker *self, const RwUncivGameCheck *check, RwEntity *entity)
{
  const RwValue *owner = rw_entity_get_value (entity, "uniqueTo");
  const char *replaced = rw_unciv_get_text (entity, "replaces");

  if (replaced != NULL && owner == NULL)
    rw_unciv_report (self, check, RW_UNCIV_AT (entity, "replaces"), replaced,
                     _ ("It replaces “%s”, but for nobody. Name a nation in “%s”."), replaced,
                     rw_unciv_get_label (entity, "uniqueTo"));
  if (owner != NULL && owner->type == RW_VALUE_TEXT && self->complete && !self->dry_run)
    check_owner_exists (self, entity, owner);
}

static gboolean
has_yields (RwEntity *improvement)
{
  const RwField *yields = rw_schema_find_record (rw_unciv_get_schema (), "yields");

  for (guint i = 0; i < yields->n_fields; i++)
    if (rw_unciv_get_number (improvement, yields->fields[i]->id) != 0)
      return TRUE;

  return FALSE;
}

static void
check_instant_improvements (RwUncivChecker *self, RwEntity *unit)
{
  if (rw_unciv_get_number (unit, "strength") > 0
      || rw_unciv_get_number (unit, "rangedStrength") > 0)
    return;
  RW_UNCIV_FOR_EACH_UNIQUE (role, self->context, rw_entity_get_record (unit), "Great Person - []")
    if (g_str_equal (role.unique->parameters[0].text, "War"))
      return;

  RW_UNCIV_FOR_EACH_UNIQUE (iter, self->context, rw_entity_get_record (unit),
                            "Can instantly construct a [] improvement")
    {
      const char *name = iter.unique->parameters[0].text;
      RwEntity *improvement = rw_unciv_checker_find (self, RW_UNCIV_IMPROVEMENTS, name);

      if (improvement != NULL && !has_yields (improvement))
        rw_unciv_report (
            self, &yieldless_improvement, RW_UNCIV_ON (unit, iter.value), name,
            _ ("It can place “%s”, which has no yields, so the AI will not know where to put it."),
            name);
    }
}

static void
check_own_picture (RwUncivChecker *self, RwEntity *unit)
{
  RW_UNCIV_FOR_EACH (line, rw_entity_get_record (unit), "civilopediaText")
    {
      const RwValue *image = rw_value_get (line, "extraImage");
      const char *rest = image != NULL && g_str_has_prefix (image->text, "TileSets/")
                             ? strstr (image->text + strlen ("TileSets"), "/Units/")
                             : NULL;

      if (rest != NULL && g_str_equal (rest + strlen ("/Units/"), rw_entity_get_name (unit)))
        rw_unciv_report (self, &redundant_picture, RW_UNCIV_ON (unit, image), NULL,
                         _ ("The Civilopedia shows a unit’s own picture anyway, so this one would "
                            "appear twice."));
    }
}

void
rw_unciv_check_self_upgrade (RwUncivChecker *self, RwEntity *unit)
{
  g_autoptr (GArray) upgrades = rw_unciv_list_upgrades (self, unit);

  for (guint i = 0; i < upgrades->len; i++)
    {
      RwUncivMention upgrade = g_array_index (upgrades, RwUncivMention, i);

      if (g_str_equal (upgrade.name, rw_entity_get_name (unit)))
        rw_unciv_report (self, &self_upgrade, RW_UNCIV_ON (unit, upgrade.value), NULL,
                         _ ("It upgrades to itself."));
      else if (g_strcmp0 (upgrade.name, rw_unciv_get_text (unit, "replaces")) == 0)
        rw_unciv_report (self, &self_upgrade, RW_UNCIV_ON (unit, upgrade.value), NULL,
                         _ ("It upgrades to “%s”, which it replaces, and so to itself."),
                         upgrade.name);
    }
}

void
rw_unciv_check_unit (RwUncivChecker *self, RwEntity *unit)
{
  g_autoptr (GArray) upgrades = rw_unciv_list_upgrades (self, unit);
  g_autoptr (GArray) techs = rw_unciv_list_required_techs (self, unit);

  check_owner (self, &unit_without_owner, unit);
  if (rw_unciv_get_number (unit, "rangedStrength") > 0
      && rw_unciv_get_number (unit, "strength") == 0)
    rw_unciv_report (self, &ranged_without_strength, RW_UNCIV_AT (unit, "strength"), NULL,
                     _ ("A unit with a ranged attack needs “%s” above 0 too, to defend itself."),
                     rw_unciv_get_label (unit, "strength"));
  check_own_picture (self, unit);
  if (!self->complete)
    return;

  require_in_uniques (self, unit, "requiredTech", techs);
  require_in_uniques (self, unit, "upgradesTo", upgrades);
  check_resources (self, unit);
  check_instant_improvements (self, unit);
}

void
rw_unciv_check_building (RwUncivChecker *self, RwEntity *building)
{
  g_autoptr (GArray) techs = rw_unciv_list_required_techs (self, building);

  if (techs->len == 0 && rw_unciv_get_number (building, "cost") == -1
      && !rw_unciv_context_always_has (self->context, building, "Unbuildable"))
    rw_unciv_report (self, &no_cost, RW_UNCIV_AT (building, "cost"), NULL,
                     _ ("It has no cost, and no tech to take one from. Give it either, or the "
                        "unique “Unbuildable”."));

  check_owner (self, &building_without_owner, building);
  require_in_uniques (self, building, "requiredTech", techs);
  check_resources (self, building);
}

static void
check_pillaging (RwUncivChecker *self, RwEntity *improvement, const char *shape)
{
  gboolean conflicts = rw_unciv_context_has (self->context, improvement, "Unpillagable");

  RW_UNCIV_FOR_EACH_UNIQUE (iter, self->context, rw_entity_get_record (improvement), shape)
    {
      const char *stats = iter.unique->parameters[0].text;
      const char *minus = rw_unciv_is_stats (stats) ? strchr (stats, '-') : NULL;

      /* Skips "-0". */
      while (minus != NULL && minus[1 + strspn (minus + 1, "0")] == ' ')
        minus = strchr (minus + 1, '-');
      if (minus != NULL)
        rw_unciv_report (self, &negative_pillaging, RW_UNCIV_ON (improvement, iter.value), NULL,
                         _ ("Pillaging cannot yield a negative amount."));

      if (conflicts)
        rw_unciv_report (self, &unpillagable_yield, RW_UNCIV_ON (improvement, iter.value), NULL,
                         _ ("It has a yield for pillaging, but is “Unpillagable”."));
      conflicts = FALSE;
    }
}

void
rw_unciv_check_improvement (RwUncivChecker *self, RwEntity *improvement)
{
  const char *name = rw_entity_get_name (improvement);

  check_owner (self, &improvement_without_owner, improvement);
  if (rw_unciv_count_items (improvement, "terrainsCanBeBuiltOn") == 0
      && !g_str_has_prefix (name, "Remove ") && !g_str_equal (name, "Cancel improvement order")
      && !rw_unciv_context_always_has (self->context, improvement,
                                       "Can only be built to improve a resource")
      && !rw_unciv_context_always_has (self->context, improvement, "Unbuildable"))
    rw_unciv_report (self, &nowhere_to_build, RW_UNCIV_AT (improvement, "terrainsCanBeBuiltOn"),
                     NULL,
                     _ ("It can be built on no terrain. List some, or add the unique “Can only be "
                        "built to improve a resource” or “Unbuildable”."));

  check_pillaging (self, improvement, "Pillaging this improvement yields approximately []");
  check_pillaging (self, improvement, "Pillaging this improvement yields []");
}
