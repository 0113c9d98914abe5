/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Entities that must differ from one another, and the costs that tech columns give. */

#include "games/unciv/checks/rw-unciv-checker.h"
#include "games/unciv/rules/rw-unciv-derived.h"

/* The game reports every pair. Where many share a place, each is paired with only this many. */
#define MAX_PARTNERS 32

static const RwUncivGameCheck tech_in_missing_era = { 51, "E", "unknown-name" };
static const RwUncivGameCheck same_tech_place = { 52, "E", "same-place" };
static const RwUncivGameCheck no_building_cost = { 54, "W", "no-cost",
                                                   RW_UNCIV_NAMELESS | RW_UNCIV_MOD_WIDE };
static const RwUncivGameCheck no_wonder_cost = { 55, "W", "no-cost",
                                                 RW_UNCIV_NAMELESS | RW_UNCIV_MOD_WIDE };
static const RwUncivGameCheck same_promotion_place = { 90, "E", "same-place" };
static const RwUncivGameCheck same_milestones = { 96, "W", "same-milestones", RW_UNCIV_MOD_WIDE };

/* (transfer full) (nullable): what @entity must not share with another of its kind. */
static char *
dup_key (RwEntity *entity)
{
  if (rw_unciv_kind_of (entity) == RW_UNCIV_VICTORIES)
    {
      GString *key = g_string_new (NULL);

      RW_UNCIV_FOR_EACH (milestone, rw_entity_get_record (entity), "milestones")
        g_string_append_printf (key, "%s\n", milestone->text);
      return g_string_free (key, FALSE);
    }

  RwEntity *column = rw_entity_get_parent (entity);
  int row = (int) rw_unciv_get_number (entity, "row");

  if (column != NULL)
    return g_strdup_printf ("%d %d", (int) rw_unciv_get_number (column, "columnNumber"), row);
  return row != -1 ? g_strdup_printf ("%d %d", (int) rw_unciv_get_number (entity, "column"), row)
                   : NULL;
}

/* Reports @entity for having the key of @other, if the game blames that one of the two. */
static void
report_pair (RwUncivChecker *self, RwEntity *entity, RwEntity *other)
{
  const char *name = rw_entity_get_name (other);
  int order = strcmp (rw_entity_get_name (entity), name);
  RwUncivKind kind = rw_unciv_kind_of (entity);

  if (kind == RW_UNCIV_PROMOTIONS)
    rw_unciv_report (self, &same_promotion_place, RW_UNCIV_AT (entity, "row"), name,
                     _ ("It has the same row and column as “%s”. Move one of them."), name);
  else if (kind == RW_UNCIV_TECHS && order > 0)
    rw_unciv_report (
        self, &same_tech_place, RW_UNCIV_AT (entity, "row"), name,
        _ ("It has the same row and column of the tech tree as “%s”. Move one of them."), name);
  else if (kind == RW_UNCIV_VICTORIES && order < 0)
    rw_unciv_report (self, &same_milestones, RW_UNCIV_AT (entity, "milestones"), name,
                     _ ("It has the same milestones as “%s”, so one of them is never won."), name);
}

static void
check_era (RwUncivChecker *self, RwEntity *tech)
{
  const char *era = rw_unciv_get_text (rw_entity_get_parent (tech), "era");

  if (era != NULL && rw_unciv_checker_find (self, RW_UNCIV_ERAS, era) == NULL)
    rw_unciv_report (self, &tech_in_missing_era, RW_UNCIV_AT (tech, NULL), era,
                     _ ("Its column is in “%s”, but there is no such era."), era);
}

static void
check_kind (RwUncivChecker *self, RwUncivKind kind)
{
  /* From a key to the entities that have it, in the order in which they come. */
  g_autoptr (GHashTable) groups =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < self->ruleset->entities[kind]->len; i++)
    {
      RwEntity *entity = self->ruleset->entities[kind]->pdata[i];
      g_autofree char *key = dup_key (entity);

      if (key == NULL)
        continue;

      GPtrArray *group = g_hash_table_lookup (groups, key);

      if (group == NULL)
        g_hash_table_insert (groups, g_strdup (key), group = g_ptr_array_new ());
      for (guint j = 0; j < group->len; j++)
        {
          report_pair (self, entity, group->pdata[j]);
          report_pair (self, group->pdata[j], entity);
        }
      if (group->len < MAX_PARTNERS)
        g_ptr_array_add (group, entity);
      if (kind == RW_UNCIV_TECHS)
        check_era (self, entity);
    }
}

static RwEntity *
find_column (RwUncivChecker *self, const char *tech_name)
{
  RwEntity *tech = rw_unciv_checker_find (self, RW_UNCIV_TECHS, tech_name);

  return tech != NULL ? rw_entity_get_parent (tech) : NULL;
}

/* A building without a cost takes that of the latest column among the techs that it needs. */
static gboolean
gets_cost (RwUncivChecker *self, RwEntity *building, const char *id)
{
  RwEntity *latest = rw_unciv_find_latest_column (self->ruleset->mod, building);

  return latest != NULL && rw_unciv_get_number (latest, id) != -1
         && !rw_unciv_context_always_has (self->context, building, "Unbuildable");
}

static void
check_column_costs (RwUncivChecker *self)
{
  GPtrArray *buildings = self->ruleset->entities[RW_UNCIV_BUILDINGS];
  g_autoptr (GHashTable) reported = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < buildings->len; i++)
    {
      RwEntity *building = buildings->pdata[i];
      RwEntity *column = rw_unciv_get_number (building, "cost") == -1
                             ? find_column (self, rw_unciv_get_text (building, "requiredTech"))
                             : NULL;
      gboolean wonder = column != NULL && rw_unciv_is_wonder (building);
      const char *id = wonder ? "wonderCost" : "buildingCost";
      guint done = GPOINTER_TO_UINT (g_hash_table_lookup (reported, column));
      guint bit = 1 << wonder;

      if (column == NULL || (done & bit) || rw_unciv_get_number (column, id) != -1
          || gets_cost (self, building, id))
        continue;

      g_hash_table_insert (reported, column, GUINT_TO_POINTER (done | bit));
      g_autofree char *number =
          g_strdup_printf ("%d", (int) rw_unciv_get_number (column, "columnNumber"));
      rw_unciv_report (self, wonder ? &no_wonder_cost : &no_building_cost, RW_UNCIV_AT (column, id),
                       number, _ ("“%s” takes its cost from this column, where “%s” is not set."),
                       rw_entity_get_name (building), rw_unciv_get_label (column, id));
    }
}

void
rw_unciv_check_places (RwUncivChecker *self)
{
  if (self->complete)
    check_kind (self, RW_UNCIV_TECHS);
  check_kind (self, RW_UNCIV_PROMOTIONS);
  check_kind (self, RW_UNCIV_VICTORIES);
  check_column_costs (self);
}
