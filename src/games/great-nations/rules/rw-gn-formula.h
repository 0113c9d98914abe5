/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-custom-type.h"

typedef enum
{
  RW_GN_FORMULA_ADD,
  RW_GN_FORMULA_PERCENT,
  RW_GN_FORMULA_POWER,
} RwGnFormulaMethod;

/**
 * RwGnFormula:
 *
 * A step that turns one number into another. Its canonical spellings are `5`, `%-90` and `^1.01`.
 * Only a power has a fraction; the other amounts are 32-bit integers.
 */
typedef struct
{
  RwGnFormulaMethod method;
  double amount;
} RwGnFormula;

/* Also takes `+5`, `5%` and spaces between the parts. */
gboolean rw_gn_formula_parse (RwGnFormula *self, const char *text, GError **error);
char *rw_gn_formula_to_text (const RwGnFormula *self);
/* (transfer full): the effect in words, as in “Lowers it by 90 %”. */
char *rw_gn_formula_describe (const RwGnFormula *self);
/* Returns FALSE, leaving @x as it is, when the result is undefined or infinite. */
gboolean rw_gn_formula_apply (const RwGnFormula *self, double *x);

/* The schema's type "formula": text in the canonical spelling. */
extern const RwCustomType rw_gn_formula_type;
