/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-entity.h"

/* Where a unique may stand: on a kind of holder or, for the last five, between “<” and “>”. The
 * schema's record "targets" describes them. */
typedef enum
{
  RW_UNCIV_TARGET_TRIGGERABLE,
  RW_UNCIV_TARGET_GLOBAL,
  RW_UNCIV_TARGET_NATION,
  RW_UNCIV_TARGET_ERA,
  RW_UNCIV_TARGET_TECH,
  RW_UNCIV_TARGET_POLICY,
  RW_UNCIV_TARGET_FOUNDER_BELIEF,
  RW_UNCIV_TARGET_RESOURCE,
  RW_UNCIV_TARGET_CITY_STATE,
  RW_UNCIV_TARGET_BUILDING,
  RW_UNCIV_TARGET_WONDER,
  RW_UNCIV_TARGET_GLOBAL_UNIQUES,
  RW_UNCIV_TARGET_SPEED,
  RW_UNCIV_TARGET_DIFFICULTY,
  RW_UNCIV_TARGET_FOLLOWER_BELIEF,
  RW_UNCIV_TARGET_IMPROVEMENT,
  RW_UNCIV_TARGET_UNIT_TRIGGERABLE,
  RW_UNCIV_TARGET_RUINS,
  RW_UNCIV_TARGET_EVENT_CHOICE,
  RW_UNCIV_TARGET_UNIT_ACTION,
  RW_UNCIV_TARGET_UNIT,
  RW_UNCIV_TARGET_UNIT_TYPE,
  RW_UNCIV_TARGET_PROMOTION,
  RW_UNCIV_TARGET_TERRAIN,
  RW_UNCIV_TARGET_PERSONALITY,
  RW_UNCIV_TARGET_TUTORIAL,
  RW_UNCIV_TARGET_EVENT,
  RW_UNCIV_TARGET_VICTORY,
  RW_UNCIV_TARGET_MOD_OPTIONS,
  RW_UNCIV_TARGET_CONDITIONAL,
  RW_UNCIV_TARGET_TRIGGER_CONDITION,
  RW_UNCIV_TARGET_UNIT_TRIGGER_CONDITION,
  RW_UNCIV_TARGET_UNIT_ACTION_MODIFIER,
  RW_UNCIV_TARGET_META_MODIFIER,
  RW_UNCIV_TARGET_NONE,
} RwUncivTarget;

/* A set of targets. */
typedef guint64 RwUncivTargets;

#define RW_UNCIV_TARGET_BIT(target) ((RwUncivTargets) 1 << (target))
#define RW_UNCIV_MODIFIER_TARGETS                                                                  \
  (RW_UNCIV_TARGET_BIT (RW_UNCIV_TARGET_NONE) - RW_UNCIV_TARGET_BIT (RW_UNCIV_TARGET_CONDITIONAL))

/* Where a template may stand if we do not know its targets: on any holder, or as a condition. */
#define RW_UNCIV_ANY_TARGETS (RW_UNCIV_TARGET_BIT (RW_UNCIV_TARGET_TRIGGER_CONDITION) - 1)

/* The target that the game calls @name (nullable), such as "FounderBelief", or
 * RW_UNCIV_TARGET_NONE. */
RwUncivTarget rw_unciv_target_from_name (const char *name);
const char *rw_unciv_target_get_name (RwUncivTarget target);
/* The targets in a list such as "Global, Unit". If we know none of them, they are any. */
RwUncivTargets rw_unciv_targets_parse (const char *names);
/* (transfer full): the targets in words, as in “buildings, units”. */
char *rw_unciv_targets_describe (RwUncivTargets targets);
/* @target and the more general ones whose uniques it takes too. */
RwUncivTargets rw_unciv_target_get_accepted (RwUncivTarget target);
/* The target of the uniques in @field of @entity, which may be the list or its item. It tells
 * wonders from buildings, and founder from follower beliefs. */
RwUncivTarget rw_unciv_target_of_holder (RwEntity *entity, const RwField *field);
