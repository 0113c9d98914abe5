/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/rules/rw-unciv-kinds.h"
#include "model/rw-mod.h"

#define RW_UNCIV_VANILLA "Civ V - Vanilla"
#define RW_UNCIV_GODS_AND_KINGS "Civ V - Gods & Kings"

/**
 * RwUncivRuleset:
 * @mod: the mod that is open
 * @layers: (element-type RwMod): what was merged, in order; @mod is the last
 * @base: (nullable): the base ruleset among @layers, which is then the first and may be @mod.
 * Without one the game's check is partial.
 * @lender: (nullable): the Vanilla that @base borrows from; it is not among @layers
 * @lacking: the kinds that @base would borrow, but cannot since there is no @lender
 * @entities: (element-type RwEntity): each kind in the game's order, with only the winner of each
 * name. ModOptions, global uniques, tech columns and religions have an entry for each one of each
 * layer, and a ModOptions.json that the game ignores has none. Policies include the branches,
 * but not a policy that is evicted, which means that a later one has its row and column.
 * @all: (element-type RwEntity): the same, kind after kind
 * @branches: (element-type RwEntity): the policy branches, evicted or not
 * @unmatched_removals: (element-type RwValue): the entries of @mod's …ToRemove lists that match
 * nothing
 *
 * A mod as the game sees it after loading, borrowing and merging. Read the members freely;
 * rw_entity_get_mod() gives each entity's origin.
 *
 * In a record, a value that the game cannot convert is %RW_VALUE_INVALID, and the reader has
 * reported it. `null` is absent, except as an item of a list, where it is invalid. A set keeps its
 * duplicates and a counter its zeros, and a colour has as many integers as were written.
 */
typedef struct
{
  RwMod *mod;
  GPtrArray *layers;
  RwMod *base;
  RwMod *lender;
  RwKindSet lacking;
  GPtrArray *entities[RW_UNCIV_N_KINDS];
  GPtrArray *all;
  GPtrArray *branches;
  GPtrArray *unmatched_removals;
  /*< private >*/
  GHashTable *names[RW_UNCIV_N_KINDS];
  GHashTable *members;
  GHashTable *replaced;
  GHashTable *removed;
  GHashTable *removed_branches;
  /* The branches, and the entities of the kinds that are not filed by name. */
  GHashTable *listed;
  RwKindSet borrowed;
} RwUncivRuleset;

/* (transfer none): @mod merged with its bases. It lasts until the mod changes. */
const RwUncivRuleset *rw_unciv_ruleset_get (RwMod *mod);

/* (transfer full): the bases of @mod, of which it must have some, merged without it. */
RwUncivRuleset *rw_unciv_ruleset_new_below (RwMod *mod);
void rw_unciv_ruleset_free (RwUncivRuleset *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwUncivRuleset, rw_unciv_ruleset_free)

/* (nullable): the entity filed under @name (nullable). */
RwEntity *rw_unciv_ruleset_lookup (const RwUncivRuleset *self, RwUncivKind kind, const char *name);
/* (element-type RwEntity): the policies that one of @branches lists, evicted or not, with the
 * finisher last. */
GPtrArray *rw_unciv_ruleset_get_members (const RwUncivRuleset *self, RwEntity *branch);
/* Whether @name is that of a branch that a mod has removed. The game still knows it as a policy. */
gboolean rw_unciv_ruleset_removed_branch (const RwUncivRuleset *self, const char *name);
/* Whether the game keeps @entity, rather than replacing, removing or ignoring it. */
gboolean rw_unciv_ruleset_contains (const RwUncivRuleset *self, RwEntity *entity);
/* (nullable): the first of the layers, other than @except (nullable), that a mod filter matches. */
RwMod *rw_unciv_ruleset_find_layer (const RwUncivRuleset *self, const char *filter, RwMod *except);
/* (nullable): the record "constants" of the layer whose constant @id counts, or NULL for the
 * default. */
const RwValue *rw_unciv_ruleset_find_constants (const RwUncivRuleset *self, const char *id);
/* The number @id of ModOptions' constants, after merging. */
double rw_unciv_ruleset_get_constant (const RwUncivRuleset *self, const char *id);

/* (nullable): the ModOptions of @mod, unless it has none or the game ignores the file. */
RwEntity *rw_unciv_mod_get_options (RwMod *mod);
gboolean rw_unciv_mod_is_base (RwMod *mod);
/* (transfer full): the name that a mod called @name gets when players download it in the game. */
char *rw_unciv_dup_downloaded_name (const char *name);
/* (transfer full): what the game calls @mod once it is installed, and so what maps and other mods
 * must call it. */
char *rw_unciv_mod_dup_game_name (RwMod *mod);
/* (nullable): the built-in ruleset that a folder such as "gods-and-kings" is short for. */
const char *rw_unciv_expand_short_name (const char *name);
/* Whether it is one of the game's own two rulesets, going by its name. */
gboolean rw_unciv_mod_is_built_in (RwMod *mod);

/* The kinds that it borrows from Vanilla if it is a base ruleset. */
RwKindSet rw_unciv_mod_find_missing_kinds (RwMod *mod);

/* For #RwGameBases.inherits. */
gboolean rw_unciv_inherits (RwMod *mod, RwEntity *entity);

/* Whether the entry @filter of a …ToRemove list matches @entity, as the game judges it while it
 * merges into @ruleset. */
gboolean rw_unciv_removal_matches (const RwUncivRuleset *ruleset, RwEntity *entity,
                                   const char *filter);
