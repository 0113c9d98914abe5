/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/table/rw-table-operation.h"
#include "formats/rw-csv.h"
#include "model/rw-value-text.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* How many of the rows that were skipped are named. */
#define MAX_NAMED 3

typedef struct
{
  double factor;
  double addend;
  double step;
} Arithmetic;

static gboolean
parse_arithmetic (Arithmetic *self, const char *text)
{
  g_autofree char *operand = rw_csv_read_number (text + 1, FALSE, NULL);
  gboolean percent = g_str_has_suffix (operand, "%");
  double number;

  if (percent)
    operand[strlen (operand) - 1] = '\0';
  if (!rw_words_to_real (operand, &number) || (*text == '/' && number == 0))
    return FALSE;

  number /= percent ? 100 : 1;
  number *= *text == '-' ? -1 : 1;
  if (*text == '*' || *text == '/')
    self->factor = *text == '*' ? number : 1 / number;
  else if (percent)
    self->factor = 1 + number;
  else
    self->addend = number;
  return TRUE;
}

/* Drops the noise of binary fractions, so that 0.1 × 3 is 0.3 and 50 × 1.15 rounds up. */
static double
round_result (double number, gboolean whole)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  if (whole)
    return (double) llround (CLAMP (number, -1e18, 1e18) * (1 + 1e-13));
  return g_ascii_strtod (g_ascii_formatd (buffer, sizeof buffer, "%.13g", number), NULL);
}

/* A value like @old that holds @number. */
static RwValue *
make_value (const RwField *field, const RwValue *old, double number)
{
  if (field->type == RW_FIELD_INTEGER)
    return rw_value_new_integer ((gint64) number);
  if (field->custom == NULL)
    return rw_value_new_real (number);

  g_autofree char *text = field->custom->dup_with_number (old->text, number);
  return rw_value_new_text (text, -1);
}

/* Returns FALSE if the cell holds no amount. */
static gboolean
calculate (RwTableChanges *changes, RwEntity *entity, const RwColumn *column,
           const Arithmetic *arithmetic)
{
  const RwValue *old = rw_column_get_value (column, entity);
  gboolean whole = column->field->type != RW_FIELD_REAL;
  g_autoptr (GError) error = NULL;
  double before;

  if (!rw_column_get_amount (column, entity, &before))
    return FALSE;
  if (column->field->custom != NULL)
    column->field->custom->get_number (old->text, &before, &whole);

  double exact = before * arithmetic->factor + arithmetic->addend;
  double after = round_result (arithmetic->step > 0 ? round_result (exact / arithmetic->step, TRUE)
                                                          * arithmetic->step
                                                    : exact,
                               whole);
  if (after == before)
    return TRUE;

  g_autoptr (RwValue) value = make_value (column->field, old, after);
  if (rw_value_validate (value, column->field, &error))
    rw_table_changes_set (changes, entity, column, 0, g_steal_pointer (&value));
  else
    rw_table_changes_add_problem (changes, entity, column->id, 0, error->message);
  return TRUE;
}

/* Adds the @items that the list lacks, or removes those that it has. */
static void
change_items (RwTableChanges *changes, RwEntity *entity, const RwColumn *column,
              const RwValue *items, gboolean add)
{
  const RwValue *before = rw_column_get_value (column, entity);
  gboolean is_list = before != NULL && before->type == RW_VALUE_LIST;
  g_autoptr (RwValue) list =
      is_list ? rw_value_copy (before) : rw_value_new_container (column->field);
  guint length = list->n_children;

  for (guint i = 0; i < items->n_children; i++)
    {
      gboolean found = FALSE;

      for (guint j = list->n_children; j-- > 0;)
        if (rw_value_equal (list->children[j], items->children[i]))
          {
            found = TRUE;
            if (!add)
              rw_value_remove (list, j);
          }
      if (add && !found)
        rw_value_append (list, rw_value_copy (items->children[i]));
    }

  if (list->n_children != length)
    rw_table_changes_set (changes, entity, column, 0, g_steal_pointer (&list));
}

static gboolean
starts_with_one_of (const char *text, const char *signs)
{
  return *text != '\0' && strchr (signs, *text) != NULL;
}

static char *
describe_skipped (GPtrArray *rows, const RwColumn *column)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < MIN (rows->len, MAX_NAMED + 1); i++)
    {
      g_autofree char *title =
          i < MAX_NAMED ? rw_entity_dup_title (rows->pdata[i]) : g_strdup ("…");

      rw_words_append_item (names, title);
    }
  return g_strdup_printf (ngettext ("Skipped %u row with no number in “%s”: %s",
                                    "Skipped %u rows with no number in “%s”: %s", rows->len),
                          rows->len, column->label, names->str);
}

RwTableChanges *
rw_table_operate (GPtrArray *rows, const RwColumn *column, const char *operation, double step)
{
  RwTableChanges *changes = rw_table_changes_new ();
  const char *text = operation + strspn (operation, " ");
  RwFieldType type = column->field != NULL ? column->field->type : RW_FIELD_TEXT;
  gboolean is_number = column->numeric && column->field != NULL;
  /* In a type of the game's own, such as a formula, `+5` and `-90%` may be values themselves. */
  gboolean calculates =
      is_number && starts_with_one_of (text, type == RW_FIELD_CUSTOM ? "*/" : "*/+-");
  g_autoptr (GError) error = NULL;
  g_autoptr (RwValue) items = NULL;
  g_autoptr (GPtrArray) skipped = g_ptr_array_new ();
  Arithmetic arithmetic = { .factor = 1, .step = step };

  if (calculates && !parse_arithmetic (&arithmetic, text))
    g_ptr_array_add (
        changes->problems,
        g_strdup_printf (_ ("“%s” cannot be worked out. Write it like *1.2, /2, +5 or -10%%."),
                         text));
  else if (type == RW_FIELD_LIST && starts_with_one_of (text, "+-") && text[1] != '\0')
    items = rw_value_parse (column->field, text + 1, &error);
  else if (*text == '=' && (is_number || type == RW_FIELD_LIST))
    operation = text + 1;

  if (error != NULL)
    g_ptr_array_add (changes->problems, g_strdup (error->message));
  if (changes->problems->len > 0)
    return changes;

  for (guint i = 0; i < rows->len; i++)
    {
      RwEntity *entity = g_ptr_array_index (rows, i);

      if (column->field != NULL && !rw_entity_has_field (entity, column->field))
        continue;
      if (calculates)
        {
          if (!calculate (changes, entity, column, &arithmetic))
            g_ptr_array_add (skipped, entity);
        }
      else if (items != NULL)
        change_items (changes, entity, column, items, *text == '+');
      else
        rw_table_changes_set_text (changes, entity, column, 0, operation);
    }

  if (skipped->len > 0)
    changes->skipped = describe_skipped (skipped, column);
  return changes;
}
