/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rw-calculation.h"

static void
row_free (gpointer data)
{
  RwCalculationRow *row = data;

  for (guint i = 0; i < row->n_columns; i++)
    g_free (row->operations[i]);
  g_free (row->operations);
  g_free (row->values);
  g_free (row->label);
  g_free (row->id);
  g_free (row);
}

RwCalculation *
rw_calculation_new (void)
{
  RwCalculation *self = g_new0 (RwCalculation, 1);

  self->columns = g_ptr_array_new ();
  self->steps = g_ptr_array_new_with_free_func (row_free);
  self->totals = g_ptr_array_new_with_free_func (row_free);
  self->warnings = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
rw_calculation_free (RwCalculation *self)
{
  g_ptr_array_unref (self->columns);
  g_ptr_array_unref (self->steps);
  g_ptr_array_unref (self->totals);
  g_ptr_array_unref (self->warnings);
  g_free (self);
}

static RwCalculationRow *
add_row (RwCalculation *self, GPtrArray *rows, const char *id, const char *label)
{
  RwCalculationRow *row = g_new0 (RwCalculationRow, 1);

  row->id = g_strdup (id);
  row->label = g_strdup (label);
  row->n_columns = self->columns->len;
  row->operations = g_new0 (char *, row->n_columns);
  row->values = g_new0 (double, row->n_columns);
  g_ptr_array_add (rows, row);
  return row;
}

RwCalculationRow *
rw_calculation_add_step (RwCalculation *self, const char *label)
{
  return add_row (self, self->steps, NULL, label);
}

RwCalculationRow *
rw_calculation_add_totals (RwCalculation *self, const char *id, const char *label)
{
  return add_row (self, self->totals, id, label);
}

double
rw_calculation_round (double value)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  return g_ascii_strtod (g_ascii_formatd (buffer, sizeof buffer, "%.12g", value), NULL);
}

char *
rw_calculation_row_describe (const RwCalculationRow *self, guint column)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  const char *operation = self->operations[column];

  g_ascii_formatd (buffer, sizeof buffer, "%.10g",
                   self->values[column] == 0 ? 0 : self->values[column]);
  if (operation == NULL)
    return g_strdup (buffer);
  return g_strdup_printf ("%s%s → %s", g_ascii_isdigit (*operation) ? "+" : "", operation, buffer);
}
