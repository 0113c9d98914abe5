/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/table/rw-table-changes.h"
#include "formats/rw-csv.h"
#include "io/rw-terminal.h"
#include "model/rw-value-text.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>
#include <string.h>

static void
clear_change (gpointer data)
{
  RwCellChange *change = data;

  g_object_unref (change->entity);
  g_clear_pointer (&change->value, rw_value_free);
}

RwTableChanges *
rw_table_changes_new (void)
{
  RwTableChanges *self = g_new0 (RwTableChanges, 1);

  self->cells = g_array_new (FALSE, FALSE, sizeof (RwCellChange));
  self->notes = g_ptr_array_new_with_free_func (g_free);
  self->problems = g_ptr_array_new_with_free_func (g_free);
  g_array_set_clear_func (self->cells, clear_change);
  return self;
}

void
rw_table_changes_free (RwTableChanges *self)
{
  g_array_unref (self->cells);
  g_ptr_array_unref (self->problems);
  g_ptr_array_unref (self->notes);
  g_free (self->skipped);
  g_free (self);
}

void
rw_table_changes_add_problem (RwTableChanges *self, RwEntity *entity, const char *column, guint row,
                              const char *message)
{
  g_autofree char *title = entity != NULL ? rw_entity_dup_title (entity) : NULL;
  char *problem;

  if (title == NULL)
    problem = g_strdup_printf (_ ("Row %u, column “%s”: %s"), row, column, message);
  else if (row > 0)
    problem = g_strdup_printf (_ ("Row %u (%s), column “%s”: %s"), row, title, column, message);
  else
    problem = g_strdup_printf (_ ("%s, column “%s”: %s"), title, column, message);
  g_ptr_array_add (self->problems, problem);
}

void
rw_table_changes_set (RwTableChanges *self, RwEntity *entity, const RwColumn *column, guint row,
                      RwValue *value)
{
  RwCellChange change = { g_object_ref (entity), *column, value, row };

  if (rw_value_equal (value, rw_value_get (rw_entity_get_record (entity), column->field->id)))
    clear_change (&change);
  else
    g_array_append_val (self->cells, change);
}

/* Spreadsheets write line breaks within a cell as they please. */
static char *
unify_line_breaks (const char *text)
{
  GString *unified = g_string_new (text);

  g_string_replace (unified, "\r\n", "\n", 0);
  g_string_replace (unified, "\r", "\n", 0);
  return g_string_free (unified, FALSE);
}

static RwValue *
parse_cell (const RwField *field, const char *text, GError **error)
{
  gboolean is_number = (field->custom != NULL && field->custom->get_number != NULL)
                       || (field->numeric && field->type != RW_FIELD_FLAGS);
  gboolean whole = field->type != RW_FIELD_REAL && strchr (text, '^') == NULL;
  g_autofree char *plain =
      is_number ? rw_csv_read_number (text, whole, error)
                : g_strdup (field->type == RW_FIELD_BOOLEAN ? rw_csv_read_boolean (text) : text);

  if (plain == NULL)
    return NULL;
  return rw_value_parse (field, field->type == RW_FIELD_REFERENCE ? g_strstrip (plain) : plain,
                         error);
}

void
rw_table_changes_set_text (RwTableChanges *self, RwEntity *entity, const RwColumn *column,
                           guint row, const char *text)
{
  g_autofree char *written = rw_column_dup_text (column, entity);
  g_autofree char *before = unify_line_breaks (written);
  g_autofree char *after = unify_line_breaks (text);
  gboolean blank = after[strspn (after, " \t")] == '\0';
  g_autoptr (GError) error = NULL;
  RwValue *value = NULL;

  /* An untouched cell stays, even if it holds what the field does not allow. */
  if (g_str_equal (before, after) || (blank && *before == '\0'))
    return;

  if (column->field == NULL)
    {
      rw_table_changes_add_problem (self, entity, column->id, row,
                                    _ ("This is worked out, and cannot be changed."));
      return;
    }

  if (!rw_entity_has_field (entity, column->field))
    g_set_error (&error, RW_ERROR, RW_ERROR_REFUSED, _ ("“%s” does not apply here."),
                 column->label);
  else if (blank && !column->field->optional && (column->numeric || column->field->numeric))
    g_set_error (&error, RW_ERROR, RW_ERROR_REFUSED, _ ("The cell is empty, but needs a value."));
  else if (!blank || !column->field->optional)
    value = parse_cell (column->field, after, &error);

  if (error != NULL)
    rw_table_changes_add_problem (self, entity, column->id, row, error->message);
  else
    rw_table_changes_set (self, entity, column, row, value);
}

/* Field by field, so that each field costs one flush. Names go last, which lets a rename carry
 * along the references that the other cells have just set. */
static int
compare_for_applying (gconstpointer a, gconstpointer b)
{
  const RwColumn *x = &(*(const RwCellChange *const *) a)->column;
  const RwColumn *y = &(*(const RwCellChange *const *) b)->column;

  return x->source != y->source ? (int) y->source - (int) x->source
                                : (int) x->field->index - (int) y->field->index;
}

static gboolean
apply_cell (const RwCellChange *change, RwEdit *edit, GError **error)
{
  RwEntity *own = rw_edit_override (edit, change->entity, error);

  return own != NULL && rw_edit_set (edit, own, change->column.field->id, change->value, error);
}

static gboolean
apply_cells (const RwTableChanges *self, RwEdit *edit, GError **error)
{
  g_autoptr (GPtrArray) order = g_ptr_array_sized_new (self->cells->len);

  for (guint i = 0; i < self->cells->len; i++)
    g_ptr_array_add (order, &g_array_index (self->cells, RwCellChange, i));
  g_ptr_array_sort (order, compare_for_applying);

  for (guint i = 0; i < order->len; i++)
    if (!apply_cell (g_ptr_array_index (order, i), edit, error))
      return FALSE;
  return rw_edit_flush (edit, error);
}

gboolean
rw_table_changes_apply (const RwTableChanges *self, RwEdit *edit, GError **error)
{
  g_autoptr (GString) lines = g_string_new (NULL);

  for (guint i = 0; i < self->problems->len; i++)
    g_string_append_printf (lines, "%s%s", i > 0 ? "\n" : "",
                            (char *) g_ptr_array_index (self->problems, i));
  if (lines->len > 0)
    return rw_fail (error, RW_ERROR_INVALID, "%s", lines->str);
  return apply_cells (self, edit, error);
}

static void
try_each_cell (RwTableChanges *self, RwMod *mod)
{
  for (guint i = 0; i < self->cells->len; i++)
    {
      const RwCellChange *change = &g_array_index (self->cells, RwCellChange, i);
      g_autoptr (GError) error = NULL;
      RwEdit *trial = rw_edit_new (mod, "");
      gboolean ok = apply_cell (change, trial, &error) && rw_edit_flush (trial, &error);

      rw_edit_free (trial);
      if (!ok)
        rw_table_changes_add_problem (self, change->entity, change->column.id, change->row,
                                      error->message);
    }
}

gboolean
rw_table_changes_verify (RwTableChanges *self, RwMod *mod)
{
  g_autoptr (GError) error = NULL;
  RwEdit *trial = rw_edit_new (mod, "");
  gboolean ok = apply_cells (self, trial, &error);

  rw_edit_free (trial);
  if (!ok)
    try_each_cell (self, mod);
  if (!ok && self->problems->len == 0)
    g_ptr_array_add (self->problems, g_strdup (error->message));
  return self->problems->len == 0;
}

char *
rw_cell_change_describe (const RwCellChange *self)
{
  g_autofree char *title = rw_entity_dup_title (self->entity);
  gboolean is_amount =
      self->column.numeric && rw_column_get_amount (&self->column, self->entity, &(double){ 0 });
  g_autofree char *before =
      is_amount ? rw_value_to_text (rw_column_get_value (&self->column, self->entity))
                : rw_column_dup_text (&self->column, self->entity);
  g_autofree char *after = self->value != NULL ? rw_value_to_text (self->value) : g_strdup ("");

  /* Translators: an entity, a field, its old value and its new one. */
  g_autofree char *line = g_strdup_printf (_ ("%s, %s: %s → %s"), title, self->column.label,
                                           *before != '\0' ? before : _ ("(empty)"),
                                           *after != '\0' ? after : _ ("(empty)"));
  return rw_dup_printable (line);
}
