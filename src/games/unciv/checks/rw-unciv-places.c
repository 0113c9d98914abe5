/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Entities that must differ from one another, and the costs that tech columns give. */

#include "games/unciv/checks/rw-unciv-checker.h"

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

/* A table from a key to the entities that have it, in the order in which they come. */
static GHashTable *
groups_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                (GDestroyNotify) g_ptr_array_unref);
}

/* Takes @key, and calls @func with @entity and each earlier entity of that key. */
static void
pair_up (RwUncivChecker *self, GHashTable *groups, char *key, RwEntity *entity,
         void (*func) (RwUncivChecker *self, RwEntity *entity, RwEntity *other))
{
  GPtrArray *group = g_hash_table_lookup (groups, key);

  if (group == NULL)
    g_hash_table_insert (groups, key, group = g_ptr_array_new ());
  else
    g_free (key);

  for (guint i = 0; i < group->len; i++)
    func (self, entity, group->pdata[i]);
  if (group->len < MAX_PARTNERS)
    g_ptr_array_add (group, entity);
}

static char *
dup_place (double column, double row)
{
  return g_strdup_printf ("%d %d", (int) column, (int) row);
}

static void
report_techs (RwUncivChecker *self, RwEntity *tech, RwEntity *other)
{
  if (strcmp (rw_entity_get_name (tech), rw_entity_get_name (other)) < 0)
    report_techs (self, other, tech);
  else
    rw_unciv_report (
        self, &same_tech_place, RW_UNCIV_AT (tech, "row"), rw_entity_get_name (other),
        _ ("It has the same row and column of the tech tree as “%s”. Move one of them."),
        rw_entity_get_name (other));
}

static void
report_promotion (RwUncivChecker *self, RwEntity *promotion, RwEntity *other)
{
  rw_unciv_report (
      self, &same_promotion_place, RW_UNCIV_AT (promotion, "row"), rw_entity_get_name (other),
      _ ("It has the same row and column as “%s”. Move one of them."), rw_entity_get_name (other));
}

static void
report_promotions (RwUncivChecker *self, RwEntity *first, RwEntity *second)
{
  report_promotion (self, first, second);
  report_promotion (self, second, first);
}

static void
report_victories (RwUncivChecker *self, RwEntity *victory, RwEntity *other)
{
  if (strcmp (rw_entity_get_name (victory), rw_entity_get_name (other)) > 0)
    report_victories (self, other, victory);
  else
    rw_unciv_report (self, &same_milestones, RW_UNCIV_AT (victory, "milestones"),
                     rw_entity_get_name (other),
                     _ ("It has the same milestones as “%s”, so one of them is never won."),
                     rw_entity_get_name (other));
}

static void
check_tech_places (RwUncivChecker *self)
{
  g_autoptr (GHashTable) groups = groups_new ();
  GPtrArray *techs = self->ruleset->entities[RW_UNCIV_TECHS];

  for (guint i = 0; i < techs->len; i++)
    {
      RwEntity *tech = techs->pdata[i];
      RwEntity *column = rw_entity_get_parent (tech);
      const char *era = rw_unciv_get_text (column, "era");

      pair_up (self, groups,
               dup_place (rw_unciv_get_number (column, "columnNumber"),
                          rw_unciv_get_number (tech, "row")),
               tech, report_techs);
      if (era != NULL && rw_unciv_checker_find (self, RW_UNCIV_ERAS, era) == NULL)
        rw_unciv_report (self, &tech_in_missing_era, RW_UNCIV_AT (tech, NULL), era,
                         _ ("Its column is in “%s”, but there is no such era."), era);
    }
}

static void
check_promotion_places (RwUncivChecker *self)
{
  g_autoptr (GHashTable) groups = groups_new ();
  GPtrArray *promotions = self->ruleset->entities[RW_UNCIV_PROMOTIONS];

  for (guint i = 0; i < promotions->len; i++)
    {
      RwEntity *promotion = promotions->pdata[i];

      if (rw_unciv_get_number (promotion, "row") != -1)
        pair_up (self, groups,
                 dup_place (rw_unciv_get_number (promotion, "column"),
                            rw_unciv_get_number (promotion, "row")),
                 promotion, report_promotions);
    }
}

static void
check_same_milestones (RwUncivChecker *self)
{
  g_autoptr (GHashTable) groups = groups_new ();
  GPtrArray *victories = self->ruleset->entities[RW_UNCIV_VICTORIES];

  for (guint i = 0; i < victories->len; i++)
    {
      GString *key = g_string_new (NULL);

      RW_UNCIV_FOR_EACH (milestone, rw_entity_get_record (victories->pdata[i]), "milestones")
        g_string_append_printf (key, "%s\n", milestone->text);
      pair_up (self, groups, g_string_free (key, FALSE), victories->pdata[i], report_victories);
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
  g_autoptr (GArray) techs = rw_unciv_list_required_techs (self, building);
  RwEntity *latest = NULL;

  for (guint i = 0; i < techs->len; i++)
    {
      RwEntity *column = find_column (self, g_array_index (techs, RwUncivMention, i).name);

      if (column != NULL
          && (latest == NULL
              || rw_unciv_get_number (column, "columnNumber")
                     > rw_unciv_get_number (latest, "columnNumber")))
        latest = column;
    }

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
    check_tech_places (self);
  check_promotion_places (self);
  check_same_milestones (self);
  check_column_costs (self);
}
