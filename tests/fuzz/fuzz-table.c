/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What is pasted, imported or typed into a table, and entities from the clipboard. */

#include "rw-fuzz.h"

#include "features/search/rw-clip.h"
#include "features/search/rw-search.h"
#include "features/table/rw-table-csv.h"
#include "features/table/rw-table-filter.h"
#include "features/table/rw-table-operation.h"

/* An input's first byte chooses one of these, and its second an action. */
static const struct
{
  const char *game;
  const char *example;
  const char *kind;
} tables[] = {
  { "great-nations", "empty", "terrain" }, { "great-nations", "dawn", "building" },
  { "unciv", "extension", "Buildings" },   { "unciv", "extension", "Nations" },
  { "fpge", "heron-sound", "tile" },
};

typedef enum
{
  IMPORT,
  PASTE_CELLS,
  FILTER,
  OPERATE,
  PASTE_ENTITIES,
  REPLACE,
  N_ACTIONS
} Action;

static RwTable *
open_table (guint index)
{
  RwMod *mod = rw_fuzz_get_mod (tables[index].game, tables[index].example);

  return rw_table_new (mod, rw_schema_find_kind (rw_mod_get_schema (mod), tables[index].kind));
}

static GPtrArray *
list_rows (const RwTable *table)
{
  GPtrArray *rows = g_ptr_array_new ();

  for (guint i = 0; i < MIN (rw_mod_count (table->mod, table->kind), 2); i++)
    g_ptr_array_add (rows, rw_mod_get_entity (table->mod, table->kind, i));
  return rows;
}

/* Takes @found (nullable). */
static gboolean
apply (RwTableChanges *found, RwEdit *edit, GError **error)
{
  g_autoptr (RwTableChanges) changes = found;

  return changes != NULL && rw_table_changes_apply (changes, edit, error);
}

/* Takes @array (nullable). */
static gboolean
is_given (GPtrArray *array)
{
  g_autoptr (GPtrArray) given = array;

  return given != NULL;
}

static gboolean
paste_cells (const RwTable *table, const char *text, RwEdit *edit, GError **error)
{
  g_autoptr (GPtrArray) rows = list_rows (table);
  g_autoptr (GPtrArray) columns = g_ptr_array_new ();

  for (guint i = 1; i < table->n_columns; i++)
    g_ptr_array_add (columns, &table->columns[i]);
  return apply (rw_table_paste (table, text, rows, rows->len, columns, error), edit, error);
}

static gboolean
filter (const RwTable *table, const char *query, GError **error)
{
  g_autoptr (RwTableFilter) conditions = rw_table_filter_new (table, query, error);

  return conditions != NULL && is_given (rw_table_filter_list (conditions));
}

/* @text is COLUMN=OPERATION. */
static gboolean
operate (const RwTable *table, const char *text, RwEdit *edit, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, "=", 2);
  g_autoptr (GPtrArray) rows = list_rows (table);

  if (g_strv_length (parts) < 2)
    return TRUE;

  const RwColumn *column = rw_table_find_column (table, parts[0], error);

  return column != NULL && apply (rw_table_operate (rows, column, parts[1], 0), edit, error);
}

/* @text is OLD=NEW. */
static gboolean
replace (RwMod *mod, const char *text, RwEdit *edit, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, "=", 2);

  if (g_strv_length (parts) < 2)
    return TRUE;

  g_autoptr (GPtrArray) plan = rw_replace_plan (mod, parts[0], parts[1], RW_REPLACE_WHOLE_WORDS);

  return rw_edit_apply_replacements (edit, plan, error);
}

static gboolean
act (Action action, const RwTable *table, GBytes *bytes, GError **error)
{
  g_autoptr (RwEdit) edit = rw_edit_new (table->mod, "Fuzz");
  g_autofree char *text = rw_fuzz_dup_text (bytes);
  gboolean done;

  if (action == IMPORT)
    done = apply (rw_table_import (table, bytes, NULL, error), edit, error);
  else if (action == PASTE_CELLS)
    done = paste_cells (table, text, edit, error);
  else if (action == FILTER)
    done = filter (table, text, error);
  else if (action == OPERATE)
    done = operate (table, text, edit, error);
  else if (action == PASTE_ENTITIES)
    done = is_given (rw_edit_paste (edit, text, error));
  else
    done = replace (table->mod, text, edit, error);

  return done && rw_edit_commit (edit, error);
}

void
rw_fuzz_table (GBytes *input)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (input, &size);

  if (size < 2)
    return;

  g_autoptr (RwTable) table = open_table (data[0] % G_N_ELEMENTS (tables));
  g_autoptr (GBytes) rest = g_bytes_new_from_bytes (input, 2, size - 2);
  g_autoptr (GError) error = NULL;

  rw_fuzz_expect (act (data[1] % N_ACTIONS, table, rest, &error), &error);
  rw_fuzz_undo (table->mod);
}

/* Takes @text. */
static void
add_seed (GPtrArray *seeds, guint table, Action action, char *text)
{
  GString *seed = g_string_new (text);

  g_string_prepend_c (seed, (char) action);
  g_string_prepend_c (seed, (char) table);
  g_ptr_array_add (seeds, g_string_free_to_bytes (seed));
  g_free (text);
}

void
rw_fuzz_seed_table (GPtrArray *seeds)
{
  static const char *const operations[] = { "*1.2", "+20%", "-Item", "/2", "=5", "+Item" };

  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      g_autoptr (RwTable) table = open_table (i);
      g_autoptr (GPtrArray) rows = list_rows (table);

      add_seed (seeds, i, IMPORT, rw_table_write (table, rows, NULL, ",;"[i % 2]));
      add_seed (seeds, i, PASTE_CELLS, rw_table_write (table, rows, NULL, '\t'));
      add_seed (seeds, i, PASTE_CELLS, g_strdup ("1\t2\r\n3\t\"4\"\r\n"));
      add_seed (seeds, i, PASTE_ENTITIES, rw_clip_write (table->mod, rows));
      add_seed (seeds, i, REPLACE, g_strdup ("the=a"));

      for (guint j = 0; j < MIN (table->n_columns, 16); j++)
        {
          const char *id = table->columns[j].id;

          add_seed (
              seeds, i, FILTER,
              g_strdup_printf ("a %s %s", id, table->columns[j].numeric ? ">= 1" : ":\"a b\""));
          add_seed (seeds, i, OPERATE,
                    g_strconcat (id, "=", operations[j % G_N_ELEMENTS (operations)], NULL));
        }
    }
}
