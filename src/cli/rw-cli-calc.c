/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"
#include "io/rw-terminal.h"
#include "model/rw-value-text.h"
#include "util/rw-error.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

static const RwUsage usage = {
  "calc",
  "PATH CALCULATOR NAME…",
  N_ ("Works out what a stack of terrains or a town yields, step by step."),
  "my-mod tile Plains River Railroad",
  3,
  -1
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

  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), root);
  rw_print_json (node);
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

int
rw_cli_calc (int argc, char **argv)
{
  g_auto (RwSubject) subject = { 0 };
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) operands = g_ptr_array_new ();
  g_autofree char *format = NULL;
  gboolean json;
  const GOptionEntry entries[] = {
    { "format", 0, 0, G_OPTION_ARG_FILENAME, &format, "text, json", N_ ("FORMAT") },
    { NULL },
  };

  if (!rw_subject_open (&subject, RW_SUBJECT_MOD, &usage, entries, argc, argv, &error)
      || !rw_invocation_wants_json (format, &json, &error))
    return rw_report_error (error);

  const RwCalculator *calculator =
      find_calculator (rw_mod_get_game (subject.mod), subject.call.operands[1], &error);
  if (calculator == NULL)
    return rw_report_error (error);

  const RwKind *kind = rw_schema_find_kind (rw_mod_get_schema (subject.mod), calculator->kind);
  for (guint i = 2; i < subject.call.n_operands && error == NULL; i++)
    g_ptr_array_add (operands, rw_mod_find (subject.mod, kind, subject.call.operands[i], &error));

  g_autoptr (RwCalculation) calculation =
      error == NULL ? calculator->run (subject.mod, (RwEntity *const *) operands->pdata,
                                       operands->len, &error)
                    : NULL;
  if (calculation == NULL)
    return rw_report_error (error);

  if (json)
    print_json (calculation);
  else
    {
      print_rows (calculation, calculation->steps, FALSE);
      print_rows (calculation, calculation->totals, TRUE);
    }
  for (guint i = 0; i < calculation->warnings->len; i++)
    rw_printerr_line ("%s: %s", rw_severity_to_string (RW_SEVERITY_WARNING),
                      (char *) g_ptr_array_index (calculation->warnings, i));
  return RW_EXIT_DONE;
}
