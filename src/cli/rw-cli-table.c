/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"
#include "features/table/rw-table-csv.h"
#include "features/table/rw-table-filter.h"
#include "features/table/rw-table-operation.h"
#include "io/rw-terminal.h"
#include "model/rw-mod-encoding.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>
#include <string.h>

static const RwUsage usage = {
  .name = "table",
  .operands = "PATH KIND",
  .summary = N_ ("Prints a kind as CSV, applies such a file, or changes a field in many rows."),
  .example = "my-mod unit --filter 'cost > 40' --set 'cost=*1.2'",
  .min_operands = 2,
  .max_operands = 2,
  .opens = RW_OPENS_KIND,
};

typedef struct
{
  char *import;
  char *filter;
  char *columns;
  char *set;
  double step;
  gboolean inherited;
  gboolean dry_run;
  /* What the file to import holds. */
  GBytes *sheet;
} Options;

static void
options_clear (Options *self)
{
  g_free (self->import);
  g_free (self->filter);
  g_free (self->columns);
  g_free (self->set);
  g_clear_pointer (&self->sheet, g_bytes_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static gboolean
print_rows (const RwTable *table, GPtrArray *rows, const char *wanted, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (wanted != NULL ? wanted : "", -1);
  g_auto (GStrv) names = g_strsplit (valid, ",", -1);
  g_autoptr (GPtrArray) columns = g_ptr_array_new ();

  g_ptr_array_add (columns, table->columns);
  for (guint i = 0; names[i] != NULL; i++)
    {
      const RwColumn *column = rw_table_find_column (table, names[i], error);

      if (column == NULL)
        return FALSE;
      if (!g_ptr_array_find (columns, column, NULL))
        g_ptr_array_add (columns, (gpointer) column);
    }

  g_autofree char *text = rw_table_write (table, rows, wanted != NULL ? columns : NULL, ',');
  if (!rw_mod_check_decoded (table->mod, text, error))
    return FALSE;

  rw_print_data (text);
  return TRUE;
}

static RwTableChanges *
operate (const RwTable *table, GPtrArray *rows, const char *assignment, double step, GError **error)
{
  const char *sign = strchr (assignment, '=');

  if (sign == NULL || !g_utf8_validate (assignment, -1, NULL))
    {
      g_set_error (error, RW_ERROR, RW_ERROR_USAGE,
                   _ ("Write --set as FIELD=VALUE, such as cost=*1.2."));
      return NULL;
    }

  g_autofree char *name = g_strndup (assignment, sign - assignment);
  const RwColumn *column = rw_table_find_column (table, name, error);
  return column != NULL ? rw_table_operate (rows, column, sign + 1, step) : NULL;
}

static gboolean
apply (RwMod *mod, RwTableChanges *changes, gboolean dry_run, GError **error)
{
  g_autoptr (GString) report = g_string_new (NULL);

  for (guint i = 0; i < changes->notes->len; i++)
    rw_printerr_line ("%s", (char *) g_ptr_array_index (changes->notes, i));
  if (changes->skipped != NULL)
    rw_printerr_line ("%s", changes->skipped);
  if (!rw_table_changes_verify (changes, mod))
    {
      for (guint i = 0; i < changes->problems->len; i++)
        rw_printerr_line ("%s", (char *) g_ptr_array_index (changes->problems, i));
      return rw_fail (error, RW_ERROR_INVALID, _ ("Nothing was changed."));
    }

  for (guint i = 0; i < changes->cells->len; i++)
    {
      g_autofree char *line =
          rw_cell_change_describe (&g_array_index (changes->cells, RwCellChange, i));

      g_string_append_printf (report, "%s\n", line);
    }

  if (changes->cells->len > 0)
    {
      g_auto (RwCliEdit) change = { 0 };

      /* A cell may name something that does not exist, which is no reason to refuse it. */
      rw_cli_edit_begin (&change, mod);
      for (guint i = 0; i < changes->cells->len; i++)
        rw_cli_edit_add_subject (&change, g_array_index (changes->cells, RwCellChange, i).entity);
      if (!rw_table_changes_apply (changes, change.edit, error)
          || !rw_cli_edit_finish (&change, dry_run, error))
        return FALSE;
    }
  rw_print_lines (report->str);
  return TRUE;
}

static gboolean
run (const RwTable *table, const Options *options, const RwEncoding *encoding, GError **error)
{
  if (options->import != NULL
      && (options->set != NULL || options->filter != NULL || options->columns != NULL))
    return rw_fail (error, RW_ERROR_USAGE,
                    _ ("--import does not go with --set, --filter or --columns."));

  if (options->step != 0
      && (options->set == NULL || !(options->step > 0 && options->step < G_MAXINT)))
    return rw_fail (error, RW_ERROR_USAGE,
                    _ ("--round takes a number above 0, and goes with --set."));

  g_autoptr (RwTableFilter) filter =
      rw_table_filter_new (table, options->filter != NULL ? options->filter : "", error);
  if (filter == NULL)
    return FALSE;

  g_autoptr (GPtrArray) rows = rw_table_filter_list (filter);
  if (options->import == NULL && options->set == NULL)
    return print_rows (table, rows, options->columns, error);

  g_autoptr (RwTableChanges) changes =
      options->import != NULL ? rw_table_import (table, options->sheet, encoding, error)
                              : operate (table, rows, options->set, options->step, error);
  return changes != NULL && apply (table->mod, changes, options->dry_run, error);
}

/* Whether @mod's game has chosen an old character set for a file, and all files could be read. */
static gboolean
has_own_encoding (RwMod *mod)
{
  GPtrArray *documents = rw_mod_get_documents (mod);
  gboolean found = FALSE;

  for (guint i = 0; i < documents->len; i++)
    {
      const RwEncoding *encoding = rw_document_get_encoding (documents->pdata[i]);

      if (rw_document_find_raw_byte (documents->pdata[i]) != NULL)
        return FALSE;
      found |= encoding != RW_ENCODING_BINARY && !rw_encoding_is_unicode (encoding);
    }
  return found;
}

/* Reads the file to import. If --encoding is there for that file's sake, it must not change how a
 * mod with a character set of its own is read, so such a mod is opened again without it. */
static gboolean
prepare_import (RwInvocation *call, Options *options, GError **error)
{
  RwInvocation without_encoding = *call;

  options->sheet = rw_table_read_file (options->import, error);
  if (options->sheet == NULL || call->encoding == NULL
      || rw_encoding_choose (options->sheet, NULL) != NULL)
    return options->sheet != NULL;

  without_encoding.encoding = NULL;

  g_autoptr (RwMod) mod =
      rw_invocation_open (&without_encoding, without_encoding.operands[0], error);
  if (mod != NULL && has_own_encoding (mod))
    g_set_object (&call->mod, mod);
  return mod != NULL;
}

gboolean
rw_cli_table (RwInvocation *call, GError **error)
{
  g_auto (Options) options = { 0 };
  const GOptionEntry entries[] = {
    { "import", 0, 0, G_OPTION_ARG_FILENAME, &options.import, N_ ("Apply a CSV file"), "FILE" },
    { "filter", 0, 0, G_OPTION_ARG_FILENAME, &options.filter,
      N_ ("Only the rows that meet these words and conditions"), "QUERY" },
    { "columns", 0, 0, G_OPTION_ARG_FILENAME, &options.columns,
      N_ ("Print only the name and these"), "FIELD,…" },
    { "set", 0, 0, G_OPTION_ARG_FILENAME, &options.set,
      N_ ("Give the rows a value, or apply *1.2, +5 or -10%"), "FIELD=VALUE" },
    { "round", 0, 0, G_OPTION_ARG_DOUBLE, &options.step,
      N_ ("Round what --set works out to a multiple of this"), "STEP" },
    { "inherited", 0, 0, G_OPTION_ARG_NONE, &options.inherited,
      N_ ("With the rows of the bases; changing one overrides it"), NULL },
    { "dry-run", 0, 0, G_OPTION_ARG_NONE, &options.dry_run,
      N_ ("List the changes without making them"), NULL },
    { NULL },
  };

  if (!rw_invocation_start (call, &usage, entries, error)
      || (options.import != NULL && !prepare_import (call, &options, error)))
    return FALSE;

  g_autoptr (RwTable) table = rw_table_new (call->mod, call->kind);
  table->inherited = options.inherited;
  return run (table, &options, call->encoding, error);
}
