/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"
#include "io/rw-terminal.h"
#include "model/rw-value-text.h"
#include "util/rw-error.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

static const RwUsage usage = {
  .name = "calc",
  .operands = "PATH CALCULATOR NAME…",
  .summary = N_ ("Works out what a stack of terrains or a town yields, step by step."),
  .example = "my-mod tile Plains River Railroad",
  .min_operands = 3,
  .max_operands = -1,
  .opens = RW_OPENS_MOD,
};

static const RwCalculator *
find_calculator (const RwGame *game, const char *id, GError **error)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (const RwCalculator *calculator = game->calculators;
       calculator != NULL && calculator->id != NULL; calculator++)
    {
      if (g_str_equal (calculator->id, id))
        return calculator;
      rw_words_append_item (ids, calculator->id);
    }

  if (ids->len == 0)
    g_set_error (error, RW_ERROR, RW_ERROR_USAGE, _ ("%s has no calculators."), game->name);
  else
    g_set_error (error, RW_ERROR, RW_ERROR_USAGE,
                 _ ("There is no calculator “%s”. The calculators are: %s."), id, ids->str);
  return NULL;
}

static const RwField *
get_column (RwCalculation *calculation, guint index)
{
  return g_ptr_array_index (calculation->columns, index);
}

static JsonObject *
values_to_json (RwCalculation *calculation, const RwCalculationRow *row)
{
  JsonObject *object = json_object_new ();

  for (guint i = 0; i < row->n_columns; i++)
    {
      g_autoptr (RwValue) value = rw_value_new_real (rw_calculation_round (row->values[i]));

      json_object_set_member (object, get_column (calculation, i)->id,
                              rw_value_to_json (value, NULL));
    }
  return object;
}

static JsonObject *
step_to_json (RwCalculation *calculation, const RwCalculationRow *row)
{
  JsonObject *step = json_object_new (), *operations = json_object_new ();

  for (guint i = 0; i < row->n_columns; i++)
    if (row->operations[i] != NULL)
      json_object_set_string_member (operations, get_column (calculation, i)->id,
                                     row->operations[i]);
  json_object_set_string_member (step, "name", row->label);
  json_object_set_object_member (step, "formulas", operations);
  json_object_set_object_member (step, "values", values_to_json (calculation, row));
  return step;
}

static void
print_json (RwCalculation *calculation)
{
  g_autoptr (JsonObject) root = json_object_new ();
  JsonObject *others = json_object_new ();
  JsonArray *steps = json_array_new (), *warnings = json_array_new ();

  for (guint i = 0; i < calculation->totals->len; i++)
    {
      const RwCalculationRow *row = g_ptr_array_index (calculation->totals, i);

      json_object_set_object_member (i == 0 ? root : others, i == 0 ? "totals" : row->id,
                                     values_to_json (calculation, row));
    }
  for (guint i = 0; i < calculation->steps->len; i++)
    json_array_add_object_element (
        steps, step_to_json (calculation, g_ptr_array_index (calculation->steps, i)));
  for (guint i = 0; i < calculation->warnings->len; i++)
    json_array_add_string_element (warnings, g_ptr_array_index (calculation->warnings, i));
  json_object_set_object_member (root, "other_totals", others);
  json_object_set_array_member (root, "steps", steps);
  json_object_set_array_member (root, "warnings", warnings);

  rw_print_json_object (root);
}

static void
print_rows (RwCalculation *calculation, GPtrArray *rows, gboolean totals)
{
  for (guint r = 0; r < rows->len; r++)
    {
      const RwCalculationRow *row = g_ptr_array_index (rows, r);
      const char *separator = " ";
      g_autoptr (GString) line = g_string_new (NULL);

      for (guint i = 0; i < row->n_columns; i++)
        {
          g_autofree char *cell = rw_calculation_row_describe (row, i);

          if (!totals && row->operations[i] == NULL)
            continue;
          g_string_append_printf (line, "%s%s %s", separator, get_column (calculation, i)->id,
                                  cell);
          separator = ", ";
        }
      rw_print_line ("%s:%s", row->label, line->str);
    }
}

gboolean
rw_cli_calc (RwInvocation *call, GError **error)
{
  g_autoptr (GPtrArray) operands = g_ptr_array_new ();
  g_autofree char *format = NULL;
  const GOptionEntry entries[] = {
    { "format", 0, 0, G_OPTION_ARG_FILENAME, &format, "text, json", N_ ("FORMAT") },
    { NULL },
  };

  if (!rw_invocation_start (call, &usage, entries, error)
      || !rw_check_format (format, "text, json", error))
    return FALSE;

  const RwCalculator *calculator =
      find_calculator (rw_mod_get_game (call->mod), call->operands[1], error);
  if (calculator == NULL)
    return FALSE;

  const RwKind *kind = rw_schema_find_kind (rw_mod_get_schema (call->mod), calculator->kind);
  for (guint i = 2; i < call->n_operands; i++)
    {
      RwEntity *entity = rw_mod_find (call->mod, kind, call->operands[i], error);

      if (entity == NULL)
        return FALSE;
      g_ptr_array_add (operands, entity);
    }

  g_autoptr (RwCalculation) calculation =
      calculator->run (call->mod, (RwEntity *const *) operands->pdata, operands->len, error);
  if (calculation == NULL)
    return FALSE;

  if (g_strcmp0 (format, "json") == 0)
    print_json (calculation);
  else
    {
      print_rows (calculation, calculation->steps, FALSE);
      print_rows (calculation, calculation->totals, TRUE);
    }
  for (guint i = 0; i < calculation->warnings->len; i++)
    rw_printerr_line ("%s: %s", rw_severity_to_string (RW_SEVERITY_WARNING),
                      (char *) g_ptr_array_index (calculation->warnings, i));
  return TRUE;
}
