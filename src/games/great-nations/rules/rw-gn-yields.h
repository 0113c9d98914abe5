/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/great-nations/rules/rw-gn-formula.h"
#include "games/great-nations/rules/rw-gn-strata.h"
#include "model/rw-calculation.h"

/* Which terrains may be stacked on one tile, and what such a stack yields. */

typedef enum
{
  RW_GN_YIELD_FOOD,
  RW_GN_YIELD_RESOURCE,
  RW_GN_YIELD_GOLD,
  RW_GN_YIELD_MOVEMENT,
  RW_GN_YIELD_DEFENSE,
  RW_GN_YIELD_AIR_DEFENSE,
  RW_GN_N_YIELDS,
} RwGnYield;

/**
 * RwGnLayer:
 * @type: the field of that name, like @height, @probability and @ignore
 * @allows: with @forbids, sorted positions in the table
 *
 * A terrain as plain data.
 */
typedef struct
{
  char *name;
  int type;
  RwGnStratum stratum;
  int height;
  int probability;
  gboolean ignore;
  RwGnFormula formulas[RW_GN_N_YIELDS];
  GArray *allows;
  GArray *forbids;
} RwGnLayer;

/**
 * RwGnYields:
 * @layers: one for each of the mod's terrains, at the same position
 * @extras_last: whether the ruleset's order is "stated"
 *
 * The terrains of a ruleset at one moment. It is immutable, and any thread may use it. A stack is
 * an array of positions in it.
 */
typedef struct
{
  RwGnLayer *layers;
  guint n_layers;
  gboolean extras_last;
  const RwField *fields[RW_GN_N_YIELDS];
} RwGnYields;

RwGnYields *rw_gn_yields_new (RwMod *mod);
void rw_gn_yields_free (RwGnYields *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwGnYields, rw_gn_yields_free)

/* Puts @stack in order from the bottom: the land or water, the overlays, the extras. */
void rw_gn_yields_sort (const RwGnYields *self, guint *stack, guint depth);
/* Whether @terrain may lie on the layers of @stack: it may unless one forbids it and none allows
 * it. */
gboolean rw_gn_yields_may_join (const RwGnYields *self, const guint *stack, guint depth,
                                guint terrain);
/* The lowest layer of a sorted stack that may not lie on those below it, or @depth if all may. */
guint rw_gn_yields_find_illegal (const RwGnYields *self, const guint *stack, guint depth);
/* The totals of a sorted stack, in the ruleset's order. It allocates nothing. */
void rw_gn_yields_total (const RwGnYields *self, const guint *stack, guint depth,
                         double totals[RW_GN_N_YIELDS]);
/* (transfer full): the same step by step, with the other order's totals where they differ. */
RwCalculation *rw_gn_yields_explain (const RwGnYields *self, const guint *stack, guint depth);

/* Adds a step to @calculation that applies one formula to each of its columns' @values. */
void rw_gn_calculation_apply (RwCalculation *calculation, const char *label,
                              const RwGnFormula *formulas, double *values);
/* The formula or integer @id of @record. One that could not be read changes nothing. */
RwGnFormula rw_gn_get_formula (const RwValue *record, const char *id);
