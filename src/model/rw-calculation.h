/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-types.h"

/**
 * RwCalculation:
 * @columns: (element-type RwField): the quantities, whose ids and labels head the table
 * @steps: (element-type RwCalculationRow): each operand's effect, in the order applied
 * @totals: (element-type RwCalculationRow): the result, then any other reading that differs
 * @warnings: (element-type utf8)
 *
 * A calculator's working, step by step.
 */
typedef struct
{
  GPtrArray *columns;
  GPtrArray *steps;
  GPtrArray *totals;
  GPtrArray *warnings;
} RwCalculation;

/**
 * RwCalculationRow:
 * @id: (nullable): for a row of totals, the reading that it stands for
 * @operations: for each column, what this step does, such as "%-90", or NULL; the row frees them
 * @values: for each column, the value after this step
 */
typedef struct
{
  char *id;
  char *label;
  guint n_columns;
  char **operations;
  double *values;
} RwCalculationRow;

RwCalculation *rw_calculation_new (void);
void rw_calculation_free (RwCalculation *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwCalculation, rw_calculation_free)

/* (transfer none): add all columns first. */
RwCalculationRow *rw_calculation_add_step (RwCalculation *self, const char *label);
RwCalculationRow *rw_calculation_add_totals (RwCalculation *self, const char *id,
                                             const char *label);

/* Twelve digits, which drops the noise of binary fractions: 0.1 + 0.2 is 0.3. */
double rw_calculation_round (double value);
/* (transfer full): one cell of a row, as in “%-90 → 0.1”. */
char *rw_calculation_row_describe (const RwCalculationRow *self, guint column);

/**
 * RwCalculator:
 * @label: marked with NC_() in the context "calculator"
 * @help: marked with N_()
 * @kind: the id of the kind of its operands, which may repeat
 */
typedef struct
{
  const char *id;
  const char *label;
  const char *help;
  const char *kind;
  RwCalculation *(*run) (RwMod *mod, RwEntity *const *operands, guint n_operands, GError **error);
} RwCalculator;
