/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Entities' names: those that are missing, and those that several things share. */

#include "games/unciv/checks/rw-unciv-checker.h"

#include "util/rw-words.h"

/* What a name can be used as: an entity of some kind, or one of these. */
enum
{
  ROLE_BRANCH = RW_UNCIV_N_KINDS,
  ROLE_CHOICE,
  ROLE_LEADER,
  ROLE_CITY,
  ROLE_SPY,
  ROLE_UNIT_NAME,
  N_ROLES
};

#define ROLE(role) ((guint64) 1 << (role))

static const RwUncivGameCheck shared_name = { 105, "WO", "shared-name",
                                              RW_UNCIV_NAMELESS | RW_UNCIV_MOD_WIDE };
static const RwUncivGameCheck no_name = { 106, "E", "no-name" };

void
rw_unciv_check_name (RwUncivChecker *self, RwEntity *entity)
{
  const RwKindSet may_be_nameless = ROLE (RW_UNCIV_DIFFICULTIES) | ROLE (RW_UNCIV_SPECIALISTS)
                                    | ROLE (RW_UNCIV_QUESTS) | ROLE (RW_UNCIV_VICTORIES)
                                    | ROLE (RW_UNCIV_CITY_STATE_TYPES) | ROLE (RW_UNCIV_RELIGIONS);
  const RwKind *kind = rw_entity_get_kind (entity);
  const char *name = rw_entity_get_name (entity);

  if (kind->key == NULL)
    return;

  /* The reader reports a missing name that stops the game from loading. */
  if (name[0] == '\0'
      && (rw_entity_get_value (entity, "name") != NULL
          || rw_field_get_extra (kind->key, "needed") == NULL))
    rw_unciv_submit (self,
                     &(RwUncivReport){ .check = kind->bit & may_be_nameless ? NULL : &no_name,
                                       .severity = RW_SEVERITY_WARNING,
                                       .code = "no-name",
                                       .location = RW_UNCIV_AT (entity, "name"),
                                       .name = "" },
                     _ ("It needs a name."));

  if (name[0] != '\0' && kind->index == RW_UNCIV_QUESTS
      && rw_field_find_choice (kind->key, name) == NULL)
    {
      RwNearest nearest;

      rw_nearest_init (&nearest, name);
      for (guint i = 0; i < kind->key->n_choices; i++)
        rw_nearest_consider (&nearest, kind->key->choices[i].value);

      RwUncivReport report = { .severity = RW_SEVERITY_WARNING,
                               .code = "unknown-quest",
                               .location = RW_UNCIV_AT (entity, "name"),
                               .suggestion = nearest.best,
                               .fix = nearest.best };
      rw_unciv_submit (self, &report,
                       _ ("The game has no quest of this name, so it is never given."));
    }
}

/* Names that are used in several roles */

typedef struct
{
  const char *name;
  guint64 roles;
  /* The latest use, or the latest in the open mod if it has one. */
  RwUncivLocation location;
  RwMod *origin;
  gboolean several_origins;
  gboolean modded;
} Usage;

typedef struct
{
  RwUncivChecker *checker;
  GPtrArray *usages;
  GHashTable *by_name;
  RwEntity *entity;
} NameTable;

static void
add_use (NameTable *table, const RwValue *value, guint role)
{
  RwMod *origin = rw_entity_get_mod (table->entity);

  if (value == NULL || value->type != RW_VALUE_TEXT || value->text[0] == '\0')
    return;

  Usage *usage = g_hash_table_lookup (table->by_name, value->text);

  if (usage == NULL)
    {
      usage = g_memdup2 (&(Usage){ .name = value->text, .origin = origin }, sizeof *usage);
      g_ptr_array_add (table->usages, usage);
      g_hash_table_insert (table->by_name, (char *) value->text, usage);
    }
  usage->roles |= ROLE (role);
  usage->several_origins |= origin != usage->origin;
  usage->modded |= !rw_unciv_mod_is_built_in (origin);
  if (usage->location.entity == NULL || origin == table->checker->ruleset->mod
      || !rw_unciv_checker_owns (table->checker, usage->location.entity))
    usage->location = RW_UNCIV_ON (table->entity, value);
}

static void
add_entity (NameTable *table, RwEntity *entity)
{
  const RwValue *record = rw_entity_get_record (entity);
  RwUncivKind kind = rw_unciv_kind_of (entity);

  /* An author cannot see the game's own tutorials among the rules. */
  if (kind == RW_UNCIV_TUTORIALS && rw_unciv_mod_is_built_in (rw_entity_get_mod (entity)))
    return;

  table->entity = entity;
  /* Merged global uniques have lost the names that their files gave them. */
  if (rw_entity_get_kind (entity)->key != NULL
      || (kind == RW_UNCIV_GLOBAL_UNIQUES && table->checker->ruleset->layers->len == 1))
    add_use (table, rw_value_get (record, "name"),
             rw_unciv_is_branch (entity) ? ROLE_BRANCH : kind);

  add_use (table, rw_value_get (record, "leaderName"), ROLE_LEADER);
  RW_UNCIV_FOR_EACH (city, record, "cities")
    add_use (table, city, ROLE_CITY);
  RW_UNCIV_FOR_EACH (spy, record, "spyNames")
    add_use (table, spy, ROLE_SPY);
  RW_UNCIV_FOR_EACH (name, record, "unitNames")
    add_use (table, name, ROLE_UNIT_NAME);
  RW_UNCIV_FOR_EACH (choice, record, "choices")
    add_use (table, rw_value_get (choice, "name"), ROLE_CHOICE);
}

/* The game does not report the shared names of its own rulesets. */
static gboolean
is_exempt (const Usage *usage)
{
  static const guint64 known[] = {
    ROLE (RW_UNCIV_UNITS) | ROLE (RW_UNCIV_UNIT_TYPES),
    ROLE (RW_UNCIV_UNITS) | ROLE (RW_UNCIV_DIFFICULTIES),
    ROLE (RW_UNCIV_UNITS) | ROLE (RW_UNCIV_DIFFICULTIES) | ROLE (RW_UNCIV_TUTORIALS),
    ROLE (RW_UNCIV_UNITS) | ROLE (RW_UNCIV_NAME_GROUPS),
    ROLE (RW_UNCIV_PERSONALITIES) | ROLE (ROLE_UNIT_NAME),
    ROLE (RW_UNCIV_SPECIALISTS) | ROLE (RW_UNCIV_NAME_GROUPS),
  };
  gboolean exempt = !usage->several_origins;

  for (gsize i = 0; i < G_N_ELEMENTS (known); i++)
    exempt |= usage->roles == known[i];

  return exempt && !usage->modded;
}

static char *
describe_roles (const RwSchema *schema, guint64 roles)
{
  static const char *const labels[] = { N_ ("Policy branch"), N_ ("Event choice"),
                                        N_ ("Leader"),        N_ ("City"),
                                        N_ ("Spy"),           N_ ("Name for a unit") };
  GString *words = g_string_new (NULL);

  for (guint role = 0; role < N_ROLES; role++)
    if (roles & ROLE (role))
      rw_words_append_item (words, role < ROLE_BRANCH ? schema->kinds[role].singular
                                                      : _ (labels[role - ROLE_BRANCH]));

  return g_string_free (words, FALSE);
}

void
rw_unciv_check_shared_names (RwUncivChecker *self)
{
  g_autoptr (GPtrArray) usages = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);
  NameTable table = { .checker = self, .usages = usages, .by_name = by_name };

  for (guint i = 0; i < self->ruleset->all->len; i++)
    add_entity (&table, self->ruleset->all->pdata[i]);

  for (guint i = 0; i < usages->len; i++)
    {
      const Usage *usage = usages->pdata[i];

      if ((usage->roles & (usage->roles - 1)) == 0 || is_exempt (usage))
        continue;

      g_autofree char *roles =
          describe_roles (rw_mod_get_schema (self->ruleset->mod), usage->roles);
      rw_unciv_submit (
          self,
          &(RwUncivReport){ .check = &shared_name,
                            .location = usage->location,
                            .subject = usage->name,
                            .cause = _ ("Different things share a name. That matters only where a "
                                        "language needs different words for them.") },
          _ ("“%s” is the name of several things (%s), which will all get the same translation."),
          usage->name, roles);
    }
}
