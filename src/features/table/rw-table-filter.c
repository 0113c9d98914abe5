/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/table/rw-table-filter.h"
#include "formats/rw-csv.h"
#include "model/rw-value-text.h"
#include "util/rw-error.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>
#include <string.h>

/* The outcomes of a comparison that a term accepts. With none, it looks for its text. */
enum
{
  LESS = 1 << 0,
  EQUAL = 1 << 1,
  GREATER = 1 << 2,
};

static const struct
{
  const char *sign;
  guint accepts;
  gboolean negated;
} signs[] = {
  { "<=", LESS | EQUAL },
  { ">=", GREATER | EQUAL },
  { "!=", EQUAL, TRUE },
  { "<>", EQUAL, TRUE },
  { "==", EQUAL },
  { "<", LESS },
  { ">", GREATER },
  { "=", EQUAL },
  { ":", 0 },
};

/* A plain word has no column. The text is folded. */
typedef struct
{
  const RwColumn *column;
  guint accepts;
  gboolean negated;
  char *text;
  gboolean is_number;
  double number;
} Term;

struct _RwTableFilter
{
  const RwTable *table;
  GArray *terms;
};

static void
clear_term (gpointer term)
{
  g_free (((Term *) term)->text);
}

static void
skip_spaces (const char **p)
{
  *p += strspn (*p, " \t\r\n");
}

/* A quote that is still open runs to the end, since the user may be typing. */
static char *
read_word (const char **p, const char *ends)
{
  gboolean quoted = **p == '"';
  const char *start = *p + quoted;
  gsize length = strcspn (start, quoted ? "\"" : ends);

  *p = start + length + (quoted && start[length] == '"');
  skip_spaces (p);
  return g_strndup (start, length);
}

static gboolean
read_sign (const char **p, Term *term)
{
  for (guint i = 0; i < G_N_ELEMENTS (signs); i++)
    if (g_str_has_prefix (*p, signs[i].sign))
      {
        term->accepts = signs[i].accepts;
        term->negated ^= signs[i].negated;
        *p += strlen (signs[i].sign);
        skip_spaces (p);
        return TRUE;
      }
  return FALSE;
}

static gboolean
read_condition (const RwTable *table, const char *name, const char **p, Term *term, GError **error)
{
  if (*name == '\0')
    return rw_fail (error, RW_ERROR_USAGE,
                    _ ("A condition starts with a field, as in “cost > 100”."));

  term->column = rw_table_find_column (table, name, error);
  if (term->column == NULL)
    return FALSE;

  g_autofree char *value = read_word (p, " \t\r\n");
  g_autofree char *plain = rw_csv_read_number (value, FALSE, NULL);

  term->is_number = rw_words_to_real (plain, &term->number);
  if (!term->is_number && (term->accepts & (LESS | GREATER)) != 0)
    return rw_fail (error, RW_ERROR_USAGE, _ ("Compare “%s” with a number."), name);
  term->text = rw_words_fold (value);
  return TRUE;
}

static gboolean
read_term (const RwTable *table, const char **p, Term *term, GError **error)
{
  term->negated = **p == '!' || (**p == '-' && (*p)[1] != '\0' && !g_ascii_isdigit ((*p)[1]));
  *p += term->negated;

  g_autofree char *word = read_word (p, " \t\r\n<>=!:");
  if (read_sign (p, term))
    return read_condition (table, word, p, term, error);

  term->text = rw_words_fold (word);
  return TRUE;
}

RwTableFilter *
rw_table_filter_new (const RwTable *table, const char *query, GError **error)
{
  g_autoptr (RwTableFilter) self = g_new0 (RwTableFilter, 1);
  g_autofree char *valid = g_utf8_make_valid (query, -1);
  const char *p = valid;

  self->table = table;
  self->terms = g_array_new (FALSE, FALSE, sizeof (Term));
  g_array_set_clear_func (self->terms, clear_term);

  for (skip_spaces (&p); *p != '\0';)
    {
      Term term = { 0 };

      if (!read_term (table, &p, &term, error))
        return NULL;
      g_array_append_val (self->terms, term);
    }
  return g_steal_pointer (&self);
}

void
rw_table_filter_free (RwTableFilter *self)
{
  g_array_unref (self->terms);
  g_free (self);
}

static gboolean
text_matches (const Term *term, const char *text)
{
  g_autofree char *folded = rw_words_fold (text);

  return term->accepts == EQUAL ? g_str_equal (folded, term->text)
                                : strstr (folded, term->text) != NULL;
}

/* A filter in English words picks the same rows in every locale. */
static gboolean
english_matches (const Term *term, const RwValue *value)
{
  const RwField *field = value->field;

  if (value->type == RW_VALUE_BOOLEAN)
    return text_matches (term, value->number != 0 ? "Yes" : "No");

  gboolean any_flag = field->type == RW_FIELD_FLAGS && term->accepts != EQUAL;
  const RwChoice *own = rw_field_find_choice (field, value->text);

  for (const RwChoice *choice = field->choices; choice < field->choices + field->n_choices;
       choice++)
    if ((choice == own || (any_flag && (choice->number & (gint64) value->number) != 0))
        && text_matches (term, choice->english))
      return TRUE;
  return FALSE;
}

static gboolean
value_matches (const Term *term, const RwValue *value)
{
  for (guint i = 0; i < value->n_children; i++)
    if (value_matches (term, value->children[i])
        || (value->type == RW_VALUE_MAP && text_matches (term, value->children[i]->key)))
      return TRUE;
  if (value->n_children > 0)
    return FALSE;
  if (text_matches (term, value->text))
    return TRUE;
  if (value->field == NULL || (value->field->n_choices == 0 && value->type != RW_VALUE_BOOLEAN))
    return FALSE;

  g_autofree char *label = rw_value_describe (value);
  return text_matches (term, label) || english_matches (term, value);
}

static gboolean
cell_matches (const Term *term, const RwColumn *column, RwEntity *entity)
{
  const RwValue *value = rw_column_get_value (column, entity);
  double number;

  /* Whatever the game makes of it, a field that is left out is empty. */
  if (term->accepts == EQUAL && *term->text == '\0' && rw_column_is_absent (column, entity))
    return TRUE;

  if (term->is_number && rw_column_get_number (column, entity, &number))
    {
      guint outcome = number < term->number ? LESS : number > term->number ? GREATER : EQUAL;

      return (outcome & (term->accepts != 0 ? term->accepts : EQUAL)) != 0;
    }
  if ((term->accepts & (LESS | GREATER)) != 0)
    return FALSE;
  if (value != NULL)
    return value_matches (term, value);

  g_autofree char *text = rw_column_describe (column, entity);
  return text_matches (term, text);
}

static gboolean
row_matches (const RwTable *table, const Term *term, RwEntity *entity)
{
  if (term->column != NULL)
    return cell_matches (term, term->column, entity);

  for (const RwColumn *column = table->columns; column < table->columns + table->n_columns;
       column++)
    if (column->source != RW_COLUMN_DEPTH && !rw_column_is_absent (column, entity)
        && cell_matches (term, column, entity))
      return TRUE;
  return FALSE;
}

gboolean
rw_table_filter_matches (const RwTableFilter *self, RwEntity *entity)
{
  for (guint i = 0; i < self->terms->len; i++)
    {
      const Term *term = &g_array_index (self->terms, Term, i);

      if (row_matches (self->table, term, entity) == term->negated)
        return FALSE;
    }
  return TRUE;
}

GPtrArray *
rw_table_filter_list (const RwTableFilter *self)
{
  g_autoptr (GPtrArray) all = rw_table_list_rows (self->table);
  GPtrArray *rows = g_ptr_array_new ();

  for (guint i = 0; i < all->len; i++)
    if (rw_table_filter_matches (self, all->pdata[i]))
      g_ptr_array_add (rows, all->pdata[i]);
  return rows;
}
