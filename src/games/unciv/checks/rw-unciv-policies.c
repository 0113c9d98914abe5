/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The policy tree. The game keeps policies and branches in one map by name, and loses one that
 * shares its name or its place with another. */

#include "games/unciv/checks/rw-unciv-checker.h"

static const RwUncivGameCheck same_place = { 82, "E", "same-place", RW_UNCIV_POLICY_TREE };
static const RwUncivGameCheck lost_policy = { 83, "E", "lost-policy", RW_UNCIV_POLICY_TREE };

void
rw_unciv_check_policy (RwUncivChecker *self, RwEntity *policy)
{
  const RwField *field = rw_field_find (rw_entity_get_kind (policy)->record, "requires");

  if (!self->complete || rw_unciv_is_branch (policy)
      || rw_entity_get_value (policy, "requires") != NULL)
    return;

  RwUncivGameCheck check = rw_unciv_game_check_from_field (field->item, RW_CONSTRAINT_REFERENCE);
  const char *branch = rw_entity_get_name (rw_entity_get_parent (policy));

  if (rw_unciv_checker_find (self, RW_UNCIV_POLICIES, branch) == NULL)
    rw_unciv_report (self, &check, RW_UNCIV_AT (policy, "requires"), branch,
                     _ ("It requires its branch, “%s”, which the game has lost."), branch);
}

static void
check_not_lost (RwUncivChecker *self, RwEntity *policy)
{
  RwEntity *kept = rw_unciv_checker_find (self, RW_UNCIV_POLICIES, rw_entity_get_name (policy));

  if (kept == policy)
    return;

  if (kept != NULL)
    rw_unciv_report (
        self, &lost_policy, RW_UNCIV_AT (policy, "name"), NULL,
        _ ("The game loses it, because “%s” has a policy of the same name. Rename one."),
        rw_entity_get_name (rw_unciv_get_branch (kept)));
  else if (rw_unciv_is_branch (policy))
    rw_unciv_report (self, &lost_policy, RW_UNCIV_AT (policy, "name"), NULL,
                     _ ("The game loses this branch, because one of its policies has no row and "
                        "column. Give one to each but the last."));
  else
    rw_unciv_report (
        self, &lost_policy, RW_UNCIV_AT (policy, "row"), NULL,
        _ ("The game loses it, because a later policy of its branch has the same row and column."));
}

/* The game renames the last policy of a branch, but leaves it in the map under its old name. */
static void
check_finisher (RwUncivChecker *self, RwEntity *finisher, const char *name)
{
  if (g_str_equal (rw_entity_get_name (finisher), name))
    {
      check_not_lost (self, finisher);
      return;
    }

  RwUncivReport report = {
    .check = &lost_policy, .location = RW_UNCIV_AT (finisher, "name"), .name = name, .fix = name
  };

  rw_unciv_submit (
      self, &report,
      _ ("The last policy of a branch is the reward for finishing it, and must be called “%s”."),
      name);
}

static void
check_branch (RwUncivChecker *self, RwEntity *branch)
{
  GPtrArray *members = rw_unciv_ruleset_get_members (self->ruleset, branch);
  g_autoptr (GHashTable) places = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *finisher_name =
      g_strconcat (rw_entity_get_name (branch), RW_UNCIV_FINISHER_SUFFIX, NULL);

  check_not_lost (self, branch);

  for (guint i = 0; i < members->len; i++)
    {
      RwEntity *policy = members->pdata[i];
      /* The game names the finisher as it loads a file, before any mod removes it. */
      gboolean last = rw_unciv_is_finisher (policy);
      g_autofree char *place = g_strdup_printf ("%d %d", (int) rw_unciv_get_number (policy, "row"),
                                                (int) rw_unciv_get_number (policy, "column"));
      const char *first = g_hash_table_lookup (places, place);

      if (first != NULL)
        rw_unciv_submit (self,
                         &(RwUncivReport){ .check = &same_place,
                                           .location = RW_UNCIV_AT (policy, "row"),
                                           .subject = first,
                                           .name = last ? finisher_name : NULL },
                         _ ("It has the same row and column as “%s”. Move one of them."), first);
      else
        g_hash_table_insert (places, g_steal_pointer (&place),
                             (char *) rw_entity_get_name (policy));

      if (last)
        check_finisher (self, policy, finisher_name);
      else
        check_not_lost (self, policy);
    }
}

void
rw_unciv_check_policies (RwUncivChecker *self)
{
  for (guint i = 0; i < self->ruleset->branches->len; i++)
    check_branch (self, self->ruleset->branches->pdata[i]);
}
