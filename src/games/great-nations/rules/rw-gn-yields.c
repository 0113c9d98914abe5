/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/rules/rw-gn-yields.h"

#include "games/great-nations/rules/rw-gn-layout.h"
#include "model/rw-settings.h"
#include "util/rw-compare.h"
#include <glib/gi18n.h>

static const char *const yield_ids[RW_GN_N_YIELDS] = { "food",     "resource", "gold",
                                                       "movement", "defense",  "air-defense" };

RwGnFormula
rw_gn_get_formula (const RwValue *record, const char *id)
{
  const RwValue *value = rw_value_get (record, id);
  RwGnFormula formula;

  if (value != NULL && value->type != RW_VALUE_INVALID
      && rw_gn_formula_parse (&formula, value->text, NULL))
    return formula;

  return (RwGnFormula){ RW_GN_FORMULA_ADD, 0 };
}

static void
read_layer (RwGnLayer *layer, RwEntity *entity)
{
  const RwValue *record = rw_entity_get_record (entity);

  guint n_references;
  const RwReference *references = rw_entity_get_references (entity, &n_references);

  layer->name = g_strdup (rw_entity_get_name (entity));
  rw_gn_read_integer (entity, "type", &layer->type);
  layer->stratum = rw_gn_stratum_of_type (layer->type);
  layer->height = rw_value_get_integer (record, "height");
  layer->probability = rw_value_get_integer (record, "probability");
  layer->ignore = rw_value_get_integer (record, "ignore") != 0;
  for (guint i = 0; i < RW_GN_N_YIELDS; i++)
    layer->formulas[i] = rw_gn_get_formula (record, yield_ids[i]);

  layer->allows = g_array_new (FALSE, FALSE, sizeof (guint));
  layer->forbids = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint i = 0; i < n_references; i++)
    {
      RwEntity *target = rw_reference_get_target (&references[i]);
      gboolean allowed = g_str_equal (rw_reference_get_field (&references[i])->id, "allows");

      if (target != NULL)
        {
          guint position = rw_entity_get_index (target);

          g_array_append_val (allowed ? layer->allows : layer->forbids, position);
        }
    }
  g_array_sort (layer->allows, rw_compare_uints);
  g_array_sort (layer->forbids, rw_compare_uints);
}

RwGnYields *
rw_gn_yields_new (RwMod *mod)
{
  const RwKind *kind = rw_gn_get_kind (mod, RW_GN_TERRAIN);
  RwGnYields *self = g_new0 (RwGnYields, 1);

  self->n_layers = rw_mod_count (mod, kind);
  self->layers = g_new0 (RwGnLayer, self->n_layers);
  self->extras_last =
      g_strcmp0 (rw_value_get_text (rw_mod_get_settings (mod), "order"), "stated") == 0;
  for (guint i = 0; i < RW_GN_N_YIELDS; i++)
    self->fields[i] = rw_field_find (kind->record, yield_ids[i]);

  for (guint i = 0; i < self->n_layers; i++)
    read_layer (&self->layers[i], rw_mod_get_entity (mod, kind, i));

  return self;
}

void
rw_gn_yields_free (RwGnYields *self)
{
  for (guint i = 0; i < self->n_layers; i++)
    {
      g_free (self->layers[i].name);
      g_array_unref (self->layers[i].allows);
      g_array_unref (self->layers[i].forbids);
    }
  g_free (self->layers);
  g_free (self);
}

static int
compare_layers (gconstpointer a, gconstpointer b, gpointer layers)
{
  int order = (int) ((RwGnLayer *) layers)[*(const guint *) a].stratum
              - (int) ((RwGnLayer *) layers)[*(const guint *) b].stratum;

  return order != 0 ? order : rw_compare_uints (a, b);
}

void
rw_gn_yields_sort (const RwGnYields *self, guint *stack, guint depth)
{
  g_qsort_with_data (stack, (int) depth, sizeof *stack, compare_layers, self->layers);
}

gboolean
rw_gn_yields_may_join (const RwGnYields *self, const guint *stack, guint depth, guint terrain)
{
  gboolean forbidden = FALSE;

  for (guint i = 0; i < depth; i++)
    {
      const RwGnLayer *layer = &self->layers[stack[i]];

      if (g_array_binary_search (layer->allows, &terrain, rw_compare_uints, NULL))
        return TRUE;
      forbidden =
          forbidden || g_array_binary_search (layer->forbids, &terrain, rw_compare_uints, NULL);
    }

  return !forbidden;
}

guint
rw_gn_yields_find_illegal (const RwGnYields *self, const guint *stack, guint depth)
{
  for (guint i = 1; i < depth; i++)
    if (!rw_gn_yields_may_join (self, stack, i, stack[i]))
      return i;

  return depth;
}

void
rw_gn_calculation_apply (RwCalculation *calculation, const char *label, const RwGnFormula *formulas,
                         double *values)
{
  RwCalculationRow *row = rw_calculation_add_step (calculation, label);

  for (guint i = 0; i < row->n_columns; i++)
    {
      const RwField *column = g_ptr_array_index (calculation->columns, i);

      if (formulas[i].method != RW_GN_FORMULA_ADD || formulas[i].amount != 0)
        row->operations[i] = rw_gn_formula_to_text (&formulas[i]);
      if (!rw_gn_formula_apply (&formulas[i], &values[i]))
        g_ptr_array_add (
            calculation->warnings,
            g_strdup_printf (
                _ ("“%s” leaves “%s” unchanged, because %s has no finite result there"), label,
                column->label, row->operations[i]));
      row->values[i] = values[i];
    }
}

/* The lowest layer that no other hides. */
static guint
find_lowest (const RwGnYields *self, const guint *stack, guint depth)
{
  for (guint i = depth; i > 0; i--)
    if (self->layers[stack[i - 1]].ignore)
      return i - 1;

  return 0;
}

static void
add_up (const RwGnYields *self, const guint *stack, guint depth, gboolean extras_last,
        RwCalculation *calculation, double *totals)
{
  guint lowest = find_lowest (self, stack, depth);
  guint n_above = depth - MIN (depth, lowest + 1);
  guint n_early = 0;

  /* Unless the extras count last, the layers above the lowest are rotated to start with them. */
  while (!extras_last && n_early < n_above
         && self->layers[stack[depth - 1 - n_early]].stratum == RW_GN_EXTRA)
    n_early++;

  for (guint i = 0; i < RW_GN_N_YIELDS; i++)
    totals[i] = 0;

  for (guint step = 0; lowest + step < depth; step++)
    {
      guint at = step == 0         ? lowest
                 : step <= n_early ? depth - n_early + step - 1
                                   : lowest + step - n_early;
      const RwGnLayer *layer = &self->layers[stack[at]];

      if (calculation != NULL)
        rw_gn_calculation_apply (calculation, layer->name, layer->formulas, totals);
      else
        for (guint i = 0; i < RW_GN_N_YIELDS; i++)
          rw_gn_formula_apply (&layer->formulas[i], &totals[i]);
    }
}

void
rw_gn_yields_total (const RwGnYields *self, const guint *stack, guint depth,
                    double totals[RW_GN_N_YIELDS])
{
  add_up (self, stack, depth, self->extras_last, NULL, totals);
}

static void
add_totals (RwCalculation *calculation, gboolean extras_last, const char *label,
            const double *totals)
{
  RwCalculationRow *row =
      rw_calculation_add_totals (calculation, extras_last ? "stated" : "examples", label);

  memcpy (row->values, totals, RW_GN_N_YIELDS * sizeof (double));
}

RwCalculation *
rw_gn_yields_explain (const RwGnYields *self, const guint *stack, guint depth)
{
  RwCalculation *calculation = rw_calculation_new ();
  guint lowest = find_lowest (self, stack, depth);
  guint illegal = rw_gn_yields_find_illegal (self, stack, depth);
  double totals[RW_GN_N_YIELDS];
  double others[RW_GN_N_YIELDS];
  gboolean differs = FALSE;

  for (guint i = 0; i < RW_GN_N_YIELDS; i++)
    g_ptr_array_add (calculation->columns, (gpointer) self->fields[i]);

  if (illegal < depth)
    g_ptr_array_add (calculation->warnings,
                     g_strdup_printf (_ ("“%s” can’t be placed here: a terrain below forbids it"),
                                      self->layers[stack[illegal]].name));

  for (guint i = 0; i < lowest; i++)
    {
      g_autofree char *label = g_strdup_printf (_ ("%s (hidden)"), self->layers[stack[i]].name);

      rw_calculation_add_step (calculation, label);
    }

  add_up (self, stack, depth, self->extras_last, calculation, totals);
  add_totals (calculation, self->extras_last, _ ("Total"), totals);

  add_up (self, stack, depth, !self->extras_last, NULL, others);
  for (guint i = 0; i < RW_GN_N_YIELDS; i++)
    differs = differs || !G_APPROX_VALUE (totals[i], others[i], 1e-9);
  if (differs)
    add_totals (calculation, !self->extras_last,
                self->extras_last ? _ ("With extras first") : _ ("With extras last"), others);

  return calculation;
}
