/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/checks/rw-unciv-checker.h"

#include "model/rw-edit.h"

#define MAX_ALTERNATIVES 100

/* Fields that must name an entity of the kind that the schema gives, or one of their choices. The
 * game does not look at those whose check is 0. */
static const struct
{
  RwUncivKind kind;
  const char *id;
  guint check;
} references[] = {
  { RW_UNCIV_UNITS, "obsoleteTech", 13 },
  { RW_UNCIV_UNITS, "replaces", 17 },
  { RW_UNCIV_UNITS, "promotions", 18 },
  { RW_UNCIV_UNITS, "unitType", 19 },
  { RW_UNCIV_BUILDINGS, "greatPersonPoints", 24 },
  { RW_UNCIV_BUILDINGS, "specialistSlots", 26 },
  { RW_UNCIV_BUILDINGS, "replaces", 28 },
  { RW_UNCIV_BUILDINGS, "requiredBuilding", 29 },
  { RW_UNCIV_BUILDINGS, "requiredNearbyImprovedResources", 0 },
  { RW_UNCIV_SPECIALISTS, "greatPersonPoints", 30 },
  { RW_UNCIV_RESOURCES, "revealedBy", 31 },
  { RW_UNCIV_RESOURCES, "improvement", 32 },
  { RW_UNCIV_RESOURCES, "improvedBy", 32 },
  { RW_UNCIV_RESOURCES, "terrainsCanBeFoundOn", 33 },
  { RW_UNCIV_IMPROVEMENTS, "techRequired", 38 },
  { RW_UNCIV_IMPROVEMENTS, "replaces", 39 },
  { RW_UNCIV_IMPROVEMENTS, "terrainsCanBeBuiltOn", 40 },
  { RW_UNCIV_TERRAINS, "occursOn", 43 },
  { RW_UNCIV_TECHS, "prerequisites", 48 },
  { RW_UNCIV_TECH_COLUMNS, "era", 0 },
  { RW_UNCIV_ERAS, "startingObsoleteWonders", 60 },
  { RW_UNCIV_ERAS, "settlerBuildings", 61 },
  { RW_UNCIV_PERSONALITIES, "preferredVictoryType", 71 },
  { RW_UNCIV_PERSONALITIES, "priorities", 0 },
  { RW_UNCIV_NATIONS, "preferredVictoryType", 76 },
  { RW_UNCIV_NATIONS, "cityStateType", 77 },
  { RW_UNCIV_NATIONS, "favoredReligion", 78 },
  { RW_UNCIV_POLICIES, "priorities", 0 },
  { RW_UNCIV_RUINS, "excludedDifficulties", 85 },
  { RW_UNCIV_PROMOTIONS, "prerequisites", 91 },
  { RW_UNCIV_PROMOTIONS, "unitTypes", 92 },
  { RW_UNCIV_VICTORIES, "requiredSpaceshipParts", 97 },
  { RW_UNCIV_DIFFICULTIES, "playerBonusStartingUnits", 101 },
  { RW_UNCIV_DIFFICULTIES, "aiMajorCivBonusStartingUnits", 101 },
  { RW_UNCIV_DIFFICULTIES, "aiCityStateBonusStartingUnits", 101 },
  { RW_UNCIV_DIFFICULTIES, "aiDifficultyLevel", 102 },
  { RW_UNCIV_DIFFICULTIES, "aiFreeTechs", 103 },
  { RW_UNCIV_QUESTS, "weightForCityStateType", 0 },
};

static gboolean
rename_key (RwEdit *edit, RwFinding *finding, const char *key, GError **error)
{
  RwEntity *entity = rw_finding_get_entity (finding);
  const RwValue *entry = rw_entity_get_value (entity, rw_finding_get_path (finding));
  g_autoptr (RwValue) map = NULL;

  if (entry == NULL)
    return TRUE;

  map = rw_value_new_container (entry->parent->field);
  for (guint i = 0; i < entry->parent->n_children; i++)
    {
      const RwValue *child = entry->parent->children[i];

      rw_value_set_entry (map, child == entry ? key : child->key, rw_value_copy (child));
    }

  return rw_edit_set (edit, entity, entry->parent->key, map, error);
}

static void
offer_name (RwFinding *finding, RwUncivMention mention, const char *better)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (mention.name));
  gboolean safe = g_ascii_strcasecmp (trimmed, better) == 0;

  /* A name inside a unique gets its repair from the review of that unique. */
  if (mention.name == mention.value->text)
    rw_unciv_offer_change (finding, safe, better);
  else if (mention.name == mention.value->key
           && rw_value_get (mention.value->parent, better) == NULL)
    {
      g_autofree char *label = g_strdup_printf (_ ("Change to “%s”"), better);

      rw_finding_set_fix (finding, safe ? RW_FIX_SAFE : RW_FIX_SUGGESTED, label, rename_key,
                          better);
    }
}

static char *
describe_missing (RwUncivChecker *self, RwUncivMention mention, RwUncivKind kind)
{
  const RwSchema *schema = rw_mod_get_schema (self->ruleset->mod);
  g_autofree char *wanted = rw_schema_describe_kinds (schema, RW_UNCIV_BIT (kind));
  g_autofree char *name = rw_unciv_abridge (mention.name, -1);
  const RwValue *member = mention.value;

  while (member->parent->type != RW_VALUE_RECORD)
    member = member->parent;

  for (RwUncivKind other = 0; other < RW_UNCIV_N_KINDS && name[0] != '\0'; other++)
    if (schema->kinds[other].key != NULL
        && rw_unciv_checker_find (self, other, mention.name) != NULL)
      {
        g_autofree char *found = rw_schema_describe_kinds (schema, RW_UNCIV_BIT (other));

        /* Translators: a field, a name, and two kinds such as “tech” and “era”. */
        return g_strdup_printf (
            _ ("“%s” names “%s”, but there is no such %s, only the %s of that name."),
            member->field->label, name, wanted, found);
      }

  /* Translators: a field, a name, and a kind such as “tech”. */
  return g_strdup_printf (_ ("“%s” names “%s”, but there is no such %s."), member->field->label,
                          name, wanted);
}

/* For what the game does not check. A weight for something that is not there does no harm, and
 * neither does one missing resource among several that would each do. */
static RwSeverity
weigh_missing (RwUncivChecker *self, const RwValue *value, RwUncivKind kind)
{
  const RwValue *container = value->parent;

  for (guint i = 0;
       container->type == RW_VALUE_LIST && i < MIN (container->n_children, MAX_ALTERNATIVES); i++)
    if (rw_unciv_checker_find (self, kind, container->children[i]->text) != NULL)
      return RW_SEVERITY_NOTE;

  return container->type == RW_VALUE_MAP ? RW_SEVERITY_NOTE : RW_SEVERITY_WARNING;
}

void
rw_unciv_require (RwUncivChecker *self, guint check, RwEntity *entity, RwUncivMention mention,
                  RwUncivKind kind)
{
  RwUncivReport report = { check, .code = "unknown-name",
                           .spot = RW_UNCIV_ON (entity, mention.value), .subject = mention.name };
  g_autofree char *statement = NULL;
  g_autofree char *message = NULL;
  const char *better;
  RwFinding *finding;

  if (!self->complete || (self->ruleset->lacking & RW_UNCIV_BIT (kind)) || mention.value == NULL
      || mention.value->type == RW_VALUE_INVALID
      || rw_unciv_checker_find (self, kind, mention.name) != NULL)
    return;

  report.severity = weigh_missing (self, mention.value, kind);
  better = rw_check_suggest (self->check, RW_UNCIV_BIT (kind), mention.name);
  if (rw_unciv_checker_find (self, kind, better) == NULL)
    better = NULL;

  statement = describe_missing (self, mention, kind);
  message = rw_unciv_add_suggestion (statement, better);
  finding = rw_unciv_submit (self, &report, message);
  if (finding != NULL && better != NULL && rw_unciv_checker_owns (self, entity))
    offer_name (finding, mention, better);
}

static void
require_by_field (RwUncivChecker *self, guint check, RwEntity *entity, RwUncivMention mention,
                  const RwField *field)
{
  if (rw_field_find_choice (field, mention.name) == NULL)
    rw_unciv_require (self, check, entity, mention, g_bit_nth_lsf (field->targets, -1));
}

static void
check_member (RwUncivChecker *self, guint check, RwEntity *entity, const RwValue *member)
{
  if (member->type == RW_VALUE_TEXT)
    require_by_field (self, check, entity, (RwUncivMention){ member->text, member }, member->field);

  for (guint i = 0; i < member->n_children; i++)
    {
      const RwValue *child = member->children[i];

      /* The game drops a counter's zeros as it reads them. */
      if (member->type == RW_VALUE_LIST)
        require_by_field (self, check, entity, (RwUncivMention){ child->text, child },
                          member->field->item);
      else if (child->number != 0 || check == 0)
        require_by_field (self, check, entity, (RwUncivMention){ child->key, child },
                          member->field->key);
    }
}

/* Removing a religion also takes it from the nations that favour it. */
static gboolean
is_removed_religion (RwUncivChecker *self, const RwValue *member)
{
  GPtrArray *options = self->ruleset->entities[RW_UNCIV_MOD_OPTIONS];

  for (guint i = 0; i < options->len && self->ruleset->layers->len > 1
                    && member->field->targets == RW_UNCIV_BIT (RW_UNCIV_RELIGIONS);
       i++)
    RW_UNCIV_FOR_EACH (religion, rw_entity_get_record (options->pdata[i]), "religionsToRemove")
      if (g_str_equal (religion->text, member->text))
        return TRUE;

  return FALSE;
}

void
rw_unciv_check_references (RwUncivChecker *self, RwEntity *entity)
{
  const RwValue *record = rw_entity_get_record (entity);
  RwUncivKind kind = rw_unciv_kind_of (entity);

  for (gsize i = 0; i < G_N_ELEMENTS (references) && self->complete; i++)
    {
      const RwValue *member =
          references[i].kind == kind ? rw_value_get (record, references[i].id) : NULL;

      if (member != NULL && !is_removed_religion (self, member))
        check_member (self, references[i].check, entity, member);
    }

  if (kind == RW_UNCIV_POLICIES && self->complete)
    rw_unciv_check_policy (self, entity);
}
