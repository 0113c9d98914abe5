/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the game needs of its rules in order to be played. It says nothing of these while it loads.
 */

#include "games/ctp2/checks/rw-ctp2-db-check.h"
#include "util/rw-components.h"
#include <glib/gi18n.h>

static const RwValue *
get_list (RwEntity *entity, const char *id)
{
  return rw_value_get_list (rw_entity_get_record (entity), id);
}

static gboolean
has_member (RwEntity *entity, const char *id, const char *member)
{
  const RwValue *list = get_list (entity, id);

  for (guint i = 0; i < list->n_children; i++)
    if (g_str_equal (list->children[i]->text, member))
      return TRUE;
  return FALSE;
}

static const char *
get_path (RwMod *mod, const char *id)
{
  return rw_ctp2_root_get (mod)->paths[rw_ctp2_db_kind (id)->index];
}

/* Counts */

static void
check_counts (RwCheck *check, RwMod *mod)
{
  static const struct
  {
    const char *id;
    guint least;
    guint most;
  } limits[] = {
    { "Building", 0, 64 },          { "Wonder", 0, 64 },         { "Terrain", 0, 127 },
    { "DiplomacyProposal", 0, 39 }, { "DiplomacyThreat", 0, 4 }, { "Government", 2, G_MAXUINT },
    { "Difficulty", 6, G_MAXUINT }, { "Risk", 4, G_MAXUINT },    { "Pollution", 4, G_MAXUINT },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (limits); i++)
    {
      const RwKind *kind = rw_ctp2_db_kind (limits[i].id);
      guint count = rw_mod_count (mod, kind);

      if (count > limits[i].most)
        rw_ctp2_db_report (check, 20, RW_SEVERITY_ERROR, "too-many",
                           rw_mod_get_entity (mod, kind, limits[i].most), NULL,
                           _ ("the game has room for %u records in this file, and mixes up the "
                              "rest. There are %u."),
                           limits[i].most, count);
      else if (count < limits[i].least && rw_ctp2_db_owns (mod, kind->id))
        rw_ctp2_db_number (23, rw_check_report_file (check, RW_SEVERITY_ERROR, "too-few",
                                                     get_path (mod, kind->id), 0,
                                                     _ ("%s: the game needs %u, but there are %u."),
                                                     kind->label, limits[i].least, count));
    }
}

static void
check_start (RwCheck *check, RwMod *mod)
{
  g_autoptr (GPtrArray) units = rw_ctp2_db_list (mod, "Unit");
  gboolean has_settler = FALSE, has_city = FALSE;

  for (guint i = 0; i < units->len; i++)
    {
      has_settler |= has_member (units->pdata[i], "Settle", "Land");
      has_city |=
          has_member (units->pdata[i], "MovementType", "Land")
          && rw_value_get_boolean (rw_entity_get_record (units->pdata[i]), "HasPopAndCanBuild");
    }

  if (!has_settler)
    rw_ctp2_db_number (23,
                       rw_check_report_file (
                           check, RW_SEVERITY_ERROR, "no-settler", get_path (mod, "Unit"), 0,
                           _ ("No unit has “Settle: Land”, so players start without a settler.")));
  if (!has_city)
    rw_ctp2_db_number (
        23, rw_check_report_file (check, RW_SEVERITY_ERROR, "no-city", get_path (mod, "Unit"), 0,
                                  _ ("No unit has both “HasPopAndCanBuild” and “MovementType: "
                                     "Land”, so there are no cities.")));
}

static void
check_city_styles (RwCheck *check, RwMod *mod)
{
  g_autoptr (GPtrArray) ages = rw_ctp2_db_list (mod, "Age");
  g_autoptr (GPtrArray) styles = rw_ctp2_db_list (mod, "CityStyle");

  for (guint i = 0; i < styles->len; i++)
    if (get_list (styles->pdata[i], "AgeStyle")->n_children < ages->len)
      rw_ctp2_db_report (check, 23, RW_SEVERITY_ERROR, "too-few", styles->pdata[i],
                         rw_entity_get_value (styles->pdata[i], "AgeStyle"),
                         _ ("it needs a style for each of the %u ages."), ages->len);
}

static void
check_engine_names (RwCheck *check, RwMod *mod)
{
  for (const GStrv *row = rw_ctp2_db_get_facts ("wanted"); *row != NULL; row++)
    for (char **name = *row + 1; *name != NULL && rw_ctp2_db_owns (mod, **row); name++)
      if (rw_mod_lookup (mod, rw_ctp2_db_kind (**row)->bit, *name) == NULL)
        rw_ctp2_db_number (
            24, rw_check_report_file (
                    check, RW_SEVERITY_WARNING, "wanted-name", get_path (mod, **row), 0,
                    _ ("The game asks for “%s” by name, but there is no such record."), *name));
}

static void
check_internal_types (RwCheck *check, RwMod *mod)
{
  g_autoptr (GPtrArray) terrains = rw_ctp2_db_list (mod, "Terrain");
  const RwField *types = rw_field_find (rw_ctp2_db_kind ("Terrain")->record, "InternalType")->item;

  for (const RwChoice *type = types->choices; type < types->choices + types->n_choices; type++)
    {
      RwEntity *last = NULL;

      for (guint i = terrains->len; i-- > 0 && !g_str_equal (type->value, "Special");)
        if (last != NULL && has_member (terrains->pdata[i], "InternalType", type->value))
          rw_ctp2_db_report (check, 28, RW_SEVERITY_WARNING, "internal-type", terrains->pdata[i],
                             get_list (terrains->pdata[i], "InternalType"),
                             _ ("it is never generated as %s, since “%s” has that type too."),
                             type->value, rw_entity_get_name (last));
        else if (has_member (terrains->pdata[i], "InternalType", type->value))
          last = terrains->pdata[i];

      if (last == NULL && !g_str_equal (type->value, "Special"))
        rw_ctp2_db_number (28, rw_check_report_file (check, RW_SEVERITY_WARNING, "internal-type",
                                                     get_path (mod, "Terrain"), 0,
                                                     _ ("No terrain has the type %s, so the map "
                                                        "generator uses the first terrain for it."),
                                                     type->value));
    }
}

/* Chains */

/* The records of one kind, with the references among them in one list. */
typedef struct
{
  GPtrArray *records;
  guint *component;
  guint *order;
} Chain;

static void
chain_clear (Chain *self)
{
  g_clear_pointer (&self->records, g_ptr_array_unref);
  g_free (self->component);
  g_free (self->order);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Chain, chain_clear)

/* @other (nullable) is a second list. */
static void
chain_init (Chain *self, RwMod *mod, const char *id, const char *field, const char *other)
{
  g_autoptr (GArray) targets = g_array_new (FALSE, FALSE, sizeof (guint));
  GPtrArray *records = self->records = rw_ctp2_db_list (mod, id);
  g_autofree guint *first = g_new0 (guint, records->len + 1);

  for (guint i = 0; i < records->len; first[++i] = targets->len)
    for (guint k = 0; k < (other != NULL ? 2 : 1); k++)
      {
        const RwValue *list = get_list (records->pdata[i], k == 0 ? field : other);

        for (guint j = 0; j < list->n_children; j++)
          {
            RwEntity *target = rw_ctp2_db_resolve (mod, list->children[j]);

            if (target != NULL)
              g_array_append_vals (targets, &(guint){ rw_entity_get_index (target) }, 1);
          }
      }

  self->component = g_new (guint, records->len + 1);
  self->order = g_new (guint, records->len + 1);
  rw_edges_find_components (&(RwEdges){ first, (guint *) (gpointer) targets->data }, records->len,
                            self->component, self->order);
}

/* An advance that needs itself is the accepted way to disable one. */
static void
check_cycles (RwCheck *check, RwMod *mod, const char *id, const char *field)
{
  g_auto (Chain) chain = { 0 };

  if (!rw_ctp2_db_owns (mod, id))
    return;

  chain_init (&chain, mod, id, field, NULL);
  for (guint i = 0; i < chain.records->len; i++)
    {
      RwEntity *entity = chain.records->pdata[i];
      const RwValue *list = get_list (entity, field);

      for (guint j = 0; j < list->n_children; j++)
        {
          RwEntity *target = rw_ctp2_db_resolve (mod, list->children[j]);

          if (target == NULL || chain.component[rw_entity_get_index (target)] != chain.component[i]
              || (target == entity && g_str_equal (id, "Advance")))
            continue;

          RwFinding *finding = rw_ctp2_db_report (
              check, 21, RW_SEVERITY_ERROR, "cycle", entity, list->children[j],
              _ ("“%s” leads back to it, so the game would go round in a circle for ever."),
              list->children[j]->text);

          rw_finding_set_harm (finding, RW_HARM_CRASH);
          rw_finding_set_value_fix (finding, RW_FIX_SUGGESTED, _ ("Remove This Link"), NULL);
        }
    }
}

/* What players can have */

/* Whether @known has the advance that @value names. A bad name is reported elsewhere. */
static gboolean
is_known (RwMod *mod, const gboolean *known, const RwValue *value)
{
  RwEntity *advance = rw_ctp2_db_resolve (mod, value);

  return advance == NULL || known[rw_entity_get_index (advance)];
}

static guint
count_known (RwMod *mod, const gboolean *known, const RwValue *list)
{
  guint count = 0;

  for (guint i = 0; i < list->n_children; i++)
    count += is_known (mod, known, list->children[i]);
  return count;
}

/* (transfer full): for each advance, whether a player can start with it or research it. */
static gboolean *
find_known (RwMod *mod)
{
  g_autoptr (GPtrArray) difficulties = rw_ctp2_db_list (mod, "Difficulty");
  g_auto (Chain) chain = { 0 };

  chain_init (&chain, mod, "Advance", "Prerequisites", "EitherPrerequisites");

  gboolean *known = g_new0 (gboolean, chain.records->len + 1);

  for (guint i = 0; i < difficulties->len; i++)
    {
      const RwValue *chances = rw_value_get_list (
          rw_entity_get_value (difficulties->pdata[i], "AdvanceChances"), "AdvanceChance");

      for (guint j = 0; j < chances->n_children; j++)
        {
          const RwValue *chance = chances->children[j];
          RwEntity *advance = rw_ctp2_db_resolve (mod, rw_value_get (chance, "StartAdvance"));

          if (advance != NULL
              && (rw_value_get_integer (chance, "HumanChance") > 0
                  || rw_value_get_integer (chance, "AIChance") > 0))
            known[rw_entity_get_index (advance)] = TRUE;
        }
    }

  /* Only cycles need a further round. */
  for (gboolean grew = TRUE; grew;)
    {
      grew = FALSE;
      for (guint i = 0; i < chain.records->len; i++)
        {
          guint next = chain.order[i];
          const RwValue *all = get_list (chain.records->pdata[next], "Prerequisites");
          const RwValue *any = get_list (chain.records->pdata[next], "EitherPrerequisites");

          if (!known[next] && count_known (mod, known, all) == all->n_children
              && (any->n_children == 0 || count_known (mod, known, any) > 0))
            grew = known[next] = TRUE;
        }
    }
  return known;
}

/* What an inherited record lacks in its own base too, by @known_at_home (nullable), is no news. */
static void
check_needs (RwCheck *check, const gboolean *known, const gboolean *known_at_home, RwEntity *entity,
             const RwValue *value)
{
  RwMod *mod = rw_check_get_mod (check);

  for (guint i = 0; i < value->n_children; i++)
    if (value->type == RW_VALUE_LIST || value->children[i]->field->tree == RW_TREE_NEEDS
        || rw_value_is_container (value->children[i]))
      check_needs (check, known, known_at_home, entity, value->children[i]);

  const RwField *field = value->parent != NULL && value->parent->type == RW_VALUE_LIST
                             ? value->parent->field
                             : value->field;

  if (value->type == RW_VALUE_TEXT && field->tree == RW_TREE_NEEDS && !is_known (mod, known, value)
      && rw_ctp2_db_resolve (mod, value) != entity
      && (known_at_home == NULL || is_known (rw_entity_get_mod (entity), known_at_home, value)))
    rw_ctp2_db_report (check, 22, RW_SEVERITY_NOTE, "unreachable", entity, value,
                       _ ("it is never offered, since “%s” cannot be researched."), value->text);
}

static void
check_reach (RwCheck *check, RwMod *mod)
{
  static const char *const ids[] = { "Advance", "Building",          "Wonder", "Unit", "Government",
                                     "Pop",     "TerrainImprovement" };
  g_autofree gboolean *known = find_known (mod);

  for (gsize k = 0; k < G_N_ELEMENTS (ids); k++)
    {
      RwMod *owner = rw_ctp2_db_get_owner (mod, rw_ctp2_db_kind (ids[k]));
      g_autofree gboolean *known_at_home =
          owner != NULL && owner != mod ? find_known (owner) : NULL;
      g_autoptr (GPtrArray) records = rw_ctp2_db_list (mod, ids[k]);

      for (guint i = 0; i < records->len; i++)
        check_needs (check, known, known_at_home, records->pdata[i],
                     rw_entity_get_record (records->pdata[i]));
    }
}

/* A list of the kind @lists_id has a field that is called after @id. */
static void
check_build_lists (RwCheck *check, RwMod *mod, const char *id, const char *lists_id)
{
  g_autoptr (GPtrArray) records = rw_ctp2_db_list (mod, id);
  g_autoptr (GPtrArray) lists = rw_ctp2_db_list (mod, lists_id);
  g_autoptr (GHashTable) listed = g_hash_table_new (g_str_hash, g_str_equal);

  if (rw_ctp2_db_get_owner (mod, rw_ctp2_db_kind (lists_id)) == NULL
      || (!rw_ctp2_db_owns (mod, id) && !rw_ctp2_db_owns (mod, lists_id)))
    return;

  for (guint i = 0; i < lists->len; i++)
    for (guint j = 0; j < get_list (lists->pdata[i], id)->n_children; j++)
      g_hash_table_add (listed, (gpointer) get_list (lists->pdata[i], id)->children[j]->text);

  for (guint i = 0; i < records->len; i++)
    if (!g_hash_table_contains (listed, rw_entity_get_name (records->pdata[i]))
        && !rw_value_get_boolean (rw_entity_get_record (records->pdata[i]), "CantBuild")
        && !rw_value_get_boolean (rw_entity_get_record (records->pdata[i]), "HasPopAndCanBuild"))
      rw_ctp2_db_report (
          check, 32, RW_SEVERITY_NOTE, "not-listed", records->pdata[i], NULL,
          _ ("computer players never build it, since it is in none of their lists."));
}

void
rw_ctp2_db_check_game (RwCheck *check)
{
  RwMod *mod = rw_check_get_mod (check);

  check_counts (check, mod);
  check_engine_names (check, mod);
  if (rw_ctp2_db_owns (mod, "Unit"))
    check_start (check, mod);
  if (rw_ctp2_db_owns (mod, "Age") || rw_ctp2_db_owns (mod, "CityStyle"))
    check_city_styles (check, mod);
  if (rw_ctp2_db_owns (mod, "Terrain"))
    check_internal_types (check, mod);

  check_cycles (check, mod, "Advance", "Prerequisites");
  check_cycles (check, mod, "Strategy", "Inherit");
  check_cycles (check, mod, "Diplomacy", "Inherit");
  check_reach (check, mod);
  check_build_lists (check, mod, "Unit", "UnitBuildList");
  check_build_lists (check, mod, "Building", "BuildingBuildList");
  check_build_lists (check, mod, "Wonder", "WonderBuildList");
}
