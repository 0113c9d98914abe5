/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-entity.h"

/* The kinds of data/schemas/unciv.xml, by #RwKind.index. */
typedef enum
{
  RW_UNCIV_MOD_OPTIONS,
  RW_UNCIV_TECHS,
  RW_UNCIV_TECH_COLUMNS,
  RW_UNCIV_BUILDINGS,
  RW_UNCIV_UNITS,
  RW_UNCIV_UNIT_TYPES,
  RW_UNCIV_PROMOTIONS,
  RW_UNCIV_NAME_GROUPS,
  RW_UNCIV_NATIONS,
  RW_UNCIV_PERSONALITIES,
  RW_UNCIV_CITY_STATE_TYPES,
  RW_UNCIV_QUESTS,
  RW_UNCIV_POLICIES,
  RW_UNCIV_RELIGIONS,
  RW_UNCIV_BELIEFS,
  RW_UNCIV_SPECIALISTS,
  RW_UNCIV_TERRAINS,
  RW_UNCIV_RESOURCES,
  RW_UNCIV_IMPROVEMENTS,
  RW_UNCIV_RUINS,
  RW_UNCIV_EVENTS,
  RW_UNCIV_ERAS,
  RW_UNCIV_SPEEDS,
  RW_UNCIV_DIFFICULTIES,
  RW_UNCIV_VICTORIES,
  RW_UNCIV_GLOBAL_UNIQUES,
  RW_UNCIV_TUTORIALS,
  RW_UNCIV_N_KINDS,
} RwUncivKind;

#define RW_UNCIV_SCHEMA "/io/github/rulewright/Rulewright/schemas/unciv.xml"

const RwSchema *rw_unciv_get_schema (void);

/* The last policy of a branch must have the branch's name with this after it. */
#define RW_UNCIV_FINISHER_SUFFIX " Complete"

#define RW_UNCIV_BIT(kind) ((RwKindSet) 1 << (kind))

static inline RwUncivKind
rw_unciv_kind_of (RwEntity *entity)
{
  return (RwUncivKind) rw_entity_get_kind (entity)->index;
}

/* Branches and their policies are one kind. A policy's parent is its branch. */
static inline gboolean
rw_unciv_is_branch (RwEntity *entity)
{
  return rw_unciv_kind_of (entity) == RW_UNCIV_POLICIES && rw_entity_get_parent (entity) == NULL;
}

/* The branch that @policy is or belongs to. */
RwEntity *rw_unciv_get_branch (RwEntity *policy);
/* Whether @policy is the last that its file gives its branch. */
gboolean rw_unciv_is_finisher (RwEntity *policy);
/* Whether @entity is a policy with a finisher's name, by which the game's screens know one. */
gboolean rw_unciv_has_finisher_name (RwEntity *entity);
/* Whether a building is a world wonder or a national one. */
gboolean rw_unciv_is_wonder (RwEntity *building);

const RwKind *rw_unciv_get_kind (RwUncivKind kind);
/* (nullable): a member of the entity's record, or its default. */
const char *rw_unciv_get_text (RwEntity *entity, const char *id);
double rw_unciv_get_number (RwEntity *entity, const char *id);

/* (transfer full): the items of the attribute "x-@name" that the schema gives @field, if any. */
GStrv rw_unciv_dup_extras (const RwField *field, const char *name);
/* The position of @name (nullable) among @names, which end in NULL, or else @fallback. */
int rw_unciv_find_name (const char *const *names, const char *name, int fallback);
