/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/rules/rw-gn-formula.h"
#include "model/rw-value.h"
#include "util/rw-error.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

gboolean
rw_gn_formula_parse (RwGnFormula *self, const char *text, GError **error)
{
  g_autofree char *copy = g_strstrip (g_strdup (text));
  char *number = copy;

  self->method = RW_GN_FORMULA_ADD;
  if (*copy == '%' || *copy == '^')
    {
      self->method = *copy == '%' ? RW_GN_FORMULA_PERCENT : RW_GN_FORMULA_POWER;
      number++;
    }
  else if (g_str_has_suffix (copy, "%"))
    {
      self->method = RW_GN_FORMULA_PERCENT;
      copy[strlen (copy) - 1] = '\0';
    }
  g_strstrip (number);

  if (strpbrk (number, "eE") != NULL || !rw_words_to_real (number, &self->amount))
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("“%s” is not a formula. Write a number to add (5), a percentage (%%10) or a "
                       "power (^1.01)."),
                    text);
  if (self->method != RW_GN_FORMULA_POWER && strchr (number, '.') != NULL)
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("“%s” has a fraction, which only a power may have. Use a whole number."),
                    text);
  if (self->amount < G_MININT32 || self->amount > G_MAXINT32)
    return rw_fail (error, RW_ERROR_INVALID, _ ("“%s” is too large. Use a number from %d to %d."),
                    text, G_MININT32, G_MAXINT32);
  return TRUE;
}

char *
rw_gn_formula_to_text (const RwGnFormula *self)
{
  static const char *const signs[] = { "", "%", "^" };
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strconcat (signs[self->method], rw_words_from_real (buffer, self->amount), NULL);
}

char *
rw_gn_formula_describe (const RwGnFormula *self)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  gboolean power = self->method == RW_GN_FORMULA_POWER;
  const char *amount = rw_words_from_real (buffer, power ? self->amount : fabs (self->amount));

  if (self->amount == (power ? 1 : 0))
    return g_strdup (_ ("No effect"));
  if (power)
    return g_strdup_printf (_ ("Raises it to the power %s"), amount);
  if (self->method == RW_GN_FORMULA_PERCENT)
    return g_strdup_printf (self->amount > 0 ? _ ("Raises it by %s %%") : _ ("Lowers it by %s %%"),
                            amount);
  return g_strdup_printf (self->amount > 0 ? _ ("Adds %s") : _ ("Takes away %s"), amount);
}

gboolean
rw_gn_formula_apply (const RwGnFormula *self, double *x)
{
  double result;

  if (self->method == RW_GN_FORMULA_ADD)
    result = *x + self->amount;
  else if (self->method == RW_GN_FORMULA_PERCENT)
    result = *x * (100 + self->amount) / 100;
  else
    result = pow (*x, self->amount);

  if (!isfinite (result))
    return FALSE;
  *x = result;
  return TRUE;
}

static char *
normalize (const char *typed)
{
  RwGnFormula formula;

  return rw_gn_formula_parse (&formula, typed, NULL) ? rw_gn_formula_to_text (&formula) : NULL;
}

static gboolean
validate (const RwValue *value, GError **error)
{
  RwGnFormula formula;

  return rw_gn_formula_parse (&formula, value->text, error);
}

static gboolean
get_number (const char *text, double *number, gboolean *whole)
{
  RwGnFormula formula;

  if (!rw_gn_formula_parse (&formula, text, NULL))
    return FALSE;

  *number = formula.amount;
  *whole = formula.method != RW_GN_FORMULA_POWER;
  return TRUE;
}

static char *
dup_with_number (const char *text, double number)
{
  RwGnFormula formula;

  rw_gn_formula_parse (&formula, text, NULL);
  formula.amount = number;
  return rw_gn_formula_to_text (&formula);
}

static char *
explain (const char *text)
{
  RwGnFormula formula;

  return rw_gn_formula_parse (&formula, text, NULL) ? rw_gn_formula_describe (&formula) : NULL;
}

const RwCustomType rw_gn_formula_type = {
  .id = "formula",
  .plainest = "0",
  .normalize = normalize,
  .validate = validate,
  .get_number = get_number,
  .dup_with_number = dup_with_number,
  .explain = explain,
};
