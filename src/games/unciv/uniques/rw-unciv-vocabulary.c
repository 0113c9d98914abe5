/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/uniques/rw-unciv-vocabulary.h"

#include "games/unciv/rules/rw-unciv-kinds.h"
#include "games/unciv/uniques/rw-unciv-page.h"
#include "io/rw-encoding.h"
#include "io/rw-folder.h"
#include "io/rw-state.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include <glib/gi18n.h>

#define TABLE_FILE "uniques.tsv"
#define PAGE_FILE "uniques.md"

typedef enum
{
  COLUMN_STATUS,
  COLUMN_TEMPLATE,
  COLUMN_TARGETS,
  COLUMN_FLAGS,
  COLUMN_SINCE,
  COLUMN_REPLACEMENT,
  COLUMN_ADDED_AFTER,
  COLUMN_REMOVED_IN,
  COLUMN_CHANGED_IN,
  COLUMN_CHANGED_TO,
  COLUMN_FAILS_UNLESS,
  COLUMN_IDLE_UNLESS,
  N_COLUMNS
} Column;

/* The first three must be there. Columns may stand in any order, and others are passed over. */
static const char *const column_names[] = { "status",      "template",         "targets",
                                            "flags",       "deprecated_since", "replacement",
                                            "added_after", "removed_in",       "changed_in",
                                            "changed_to",  "fails_unless",     "idle_unless",
                                            NULL };
static const char *const status_names[] = { "live", "deprecated", "removed", NULL };
/* In the order of the bits of #RwUncivFlags. */
static const char *const flag_names[] = { "noconditionals", "cachedmovement", "expensive",
                                          "hiddentousers",  "needsgame",      "placesresources",
                                          "shapesmap",      "steady",         NULL };

struct _RwUncivVocabulary
{
  /* The table, cut into its cells in place. */
  char *text;
  GStringChunk *strings;
  GArray *templates;
  GHashTable *shapes;
  char *load_error;
  /* The table that this one replaced is kept, since a check in another thread may still use it. */
  const RwUncivVocabulary *previous;
};

static int
find_name (const char *const *names, const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  return rw_unciv_find_name (names, lower, -1);
}

/* Spreadsheets put a cell in quotes if it holds quotes or commas, and double the quotes inside. */
static char *
clean_cell (char *cell)
{
  gsize length = strlen (g_strstrip (cell));
  char *out = cell;

  if (length < 2 || cell[0] != '"' || cell[length - 1] != '"')
    return cell;

  for (gsize i = 1; i < length - 1; i++)
    {
      *out++ = cell[i];
      if (cell[i] == '"' && cell[i + 1] == '"')
        i++;
    }
  *out = '\0';

  return cell;
}

/* Fills @layout with the #Column at each position, or -1. */
static gboolean
read_header (char *line, GArray *layout, GError **error)
{
  gboolean seen[N_COLUMNS] = { FALSE };

  while (line != NULL)
    {
      int column = find_name (column_names, clean_cell (strsep (&line, "\t")));

      g_array_append_val (layout, column);
      if (column >= 0)
        seen[column] = TRUE;
    }

  for (Column column = 0; column <= COLUMN_TARGETS; column++)
    if (!seen[column])
      return rw_fail (error, RW_ERROR_INVALID,
                      _ ("the heading has no column “%s”; columns are separated by tabs"),
                      column_names[column]);

  return TRUE;
}

/* Flags that no check looks at are passed over, so that a newer table may bring more. */
static void
read_flags (RwUncivTemplate *template, char *names)
{
  while (names != NULL)
    {
      int flag = find_name (flag_names, g_strstrip (strsep (&names, ",")));

      if (flag >= 0)
        template->flags |= 1 << flag;
    }
}

static gboolean
read_slots (RwUncivTemplate *template, GError **error)
{
  /* The words before the first bracket, and then each slot with the words after it. */
  g_auto (GStrv) pieces = g_strsplit (template->text, "[", -1);
  g_autoptr (GStrvBuilder) slots = g_strv_builder_new ();
  g_autoptr (GString) shape = g_string_new (pieces[0]);

  for (char **piece = pieces + 1; *piece != NULL; piece++, template->n_slots++)
    {
      char *words = *piece;

      g_strv_builder_add (slots, strsep (&words, "]"));
      if (words == NULL || **piece == '\0')
        return rw_fail (error, RW_ERROR_INVALID,
                        _ ("each “[” in “%s” needs a parameter type and a “]”"), template->text);
      g_string_append_printf (shape, "[]%s", words);
    }
  template->shape = g_intern_string (shape->str);
  template->slots = (const char *const *) g_strv_builder_end (slots);
  return TRUE;
}

/* (nullable): a new template, which is not yet filed under its shape. */
static RwUncivTemplate *
append_template (RwUncivVocabulary *self, const char *text, GError **error)
{
  RwUncivTemplate template = { .text = text,
                               .since = "",
                               .replacement = "",
                               .added_after = "",
                               .removed_in = "",
                               .changed_in = "",
                               .changed_to = "",
                               .fails_unless = "",
                               .idle_unless = "",
                               .description = "",
                               .example = "" };

  if (!read_slots (&template, error))
    return NULL;
  g_array_append_val (self->templates, template);
  return &g_array_index (self->templates, RwUncivTemplate, self->templates->len - 1);
}

static gboolean
read_row (RwUncivVocabulary *self, char *line, GArray *layout, GError **error)
{
  char *cells[N_COLUMNS] = { NULL };

  for (guint i = 0; i < layout->len && line != NULL; i++)
    {
      char *cell = strsep (&line, "\t");

      if (g_array_index (layout, int, i) >= 0)
        cells[g_array_index (layout, int, i)] = clean_cell (cell);
    }

  if (cells[COLUMN_STATUS] == NULL || cells[COLUMN_TEMPLATE] == NULL
      || cells[COLUMN_TEMPLATE][0] == '\0' || cells[COLUMN_TARGETS] == NULL)
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("a row needs a status, a template and targets, separated by tabs"));
  int status = find_name (status_names, cells[COLUMN_STATUS]);
  if (status < 0)
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("the status must be live, deprecated or removed, not “%s”"),
                    cells[COLUMN_STATUS]);

  RwUncivTemplate *template = append_template (self, cells[COLUMN_TEMPLATE], error);

  if (template == NULL)
    return FALSE;

  const char **texts[] = { &template->since,        &template->replacement, &template->added_after,
                           &template->removed_in,   &template->changed_in,  &template->changed_to,
                           &template->fails_unless, &template->idle_unless };

  for (Column column = COLUMN_SINCE; column < N_COLUMNS; column++)
    if (cells[column] != NULL)
      *texts[column - COLUMN_SINCE] = cells[column];
  template->status = status;
  template->targets = rw_unciv_targets_parse (cells[COLUMN_TARGETS]);
  read_flags (template, cells[COLUMN_FLAGS]);
  if (!g_hash_table_insert (self->shapes, (char *) template->shape,
                            GUINT_TO_POINTER (self->templates->len)))
    return rw_fail (error, RW_ERROR_INVALID, _ ("an earlier row has the same words as “%s”"),
                    template->text);

  return TRUE;
}

static void
clear_template (gpointer data)
{
  g_strfreev ((GStrv) ((RwUncivTemplate *) data)->slots);
}

RwUncivVocabulary *
rw_unciv_vocabulary_new (void)
{
  RwUncivVocabulary *self = g_new0 (RwUncivVocabulary, 1);

  self->strings = g_string_chunk_new (4096);
  self->templates = g_array_new (FALSE, TRUE, sizeof (RwUncivTemplate));
  g_array_set_clear_func (self->templates, clear_template);
  self->shapes = g_hash_table_new (g_str_hash, g_str_equal);
  return self;
}

const char *
rw_unciv_vocabulary_keep (RwUncivVocabulary *self, const char *text)
{
  return g_string_chunk_insert (self->strings, text);
}

RwUncivTemplate *
rw_unciv_vocabulary_ensure (RwUncivVocabulary *self, const char *text)
{
  RwUncivTemplate *added =
      *text != '\0' ? append_template (self, rw_unciv_vocabulary_keep (self, text), NULL) : NULL;

  if (added == NULL)
    return NULL;

  const char *shape = added->shape;

  if (g_hash_table_contains (self->shapes, shape))
    g_array_set_size (self->templates, self->templates->len - 1);
  else
    g_hash_table_insert (self->shapes, (char *) shape, GUINT_TO_POINTER (self->templates->len));
  return (RwUncivTemplate *) rw_unciv_vocabulary_find (self, shape);
}

RwUncivVocabulary *
rw_unciv_vocabulary_parse (GBytes *bytes, GError **error)
{
  g_autoptr (RwUncivVocabulary) self = rw_unciv_vocabulary_new ();
  g_autoptr (GArray) layout = g_array_new (FALSE, FALSE, sizeof (int));

  char *rest = self->text = rw_encoding_read (bytes, NULL, error);

  if (rest == NULL)
    return NULL;

  for (guint number = 1; rest != NULL; number++)
    {
      gboolean ends_in_pair = strncmp (rest + strcspn (rest, "\r\n"), "\r\n", 2) == 0;
      char *line = g_strchomp (strsep (&rest, ends_in_pair ? "\n" : "\r\n"));

      /* A spreadsheet puts a comment in quotes too. */
      if (line[strspn (line, "\"\t")] == '\0' || line[line[0] == '"'] == '#')
        continue;
      if (layout->len == 0 ? !read_header (line, layout, error)
                           : !read_row (self, line, layout, error))
        {
          g_prefix_error (error, _ ("line %u: "), number);
          return NULL;
        }
    }

  if (self->templates->len == 0)
    {
      g_set_error_literal (error, RW_ERROR, RW_ERROR_INVALID, _ ("it lists no uniques"));
      return NULL;
    }

  return g_steal_pointer (&self);
}

void
rw_unciv_vocabulary_free (RwUncivVocabulary *self)
{
  g_free (self->text);
  g_string_chunk_free (self->strings);
  g_array_unref (self->templates);
  g_hash_table_unref (self->shapes);
  g_free (self->load_error);
  g_free (self);
}

static char *
dup_user_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "rulewright", "unciv", name, NULL);
}

static char *
find_user_file (const char *name)
{
  g_autofree char *path = dup_user_path (name);

  return g_file_test (path, G_FILE_TEST_EXISTS) ? g_steal_pointer (&path) : NULL;
}

/* A user's table may be older than what we know of the templates that it has. */
static void
inherit_limits (RwUncivVocabulary *self, const RwUncivVocabulary *built_in)
{
  for (guint i = 0; i < self->templates->len; i++)
    {
      RwUncivTemplate *template = &g_array_index (self->templates, RwUncivTemplate, i);
      const RwUncivTemplate *known = rw_unciv_vocabulary_find (built_in, template->shape);

      if (known == NULL || *template->fails_unless != '\0' || *template->idle_unless != '\0')
        continue;
      template->flags |= known->flags & ~(RW_UNCIV_FLAG_NEEDS_GAME - 1);
      template->fails_unless = rw_unciv_vocabulary_keep (self, known->fails_unless);
      template->idle_unless = rw_unciv_vocabulary_keep (self, known->idle_unless);
    }
}

static RwUncivVocabulary *
load_table (void)
{
  g_autofree char *path = rw_unciv_find_own_vocabulary ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) own = path != NULL ? rw_read_file (path, RW_MAX_TEXT_BYTES, &error) : NULL;
  RwUncivVocabulary *self = own != NULL ? rw_unciv_vocabulary_parse (own, &error) : NULL;
  g_autoptr (GBytes) bytes = rw_unciv_dup_built_in_vocabulary ();
  g_autoptr (RwUncivVocabulary) built_in = rw_unciv_vocabulary_parse (bytes, NULL);

  g_assert (built_in != NULL);
  if (self != NULL)
    {
      inherit_limits (self, built_in);
      return self;
    }
  if (error != NULL)
    built_in->load_error =
        g_strdup_printf (_ ("Your table of uniques, %s, cannot be used (%s). The "
                            "built-in one serves until you mend or remove it."),
                         path, error->message);
  return g_steal_pointer (&built_in);
}

static RwUncivVocabulary *
load (void)
{
  RwUncivVocabulary *self = load_table ();
  g_autofree char *path = rw_unciv_find_own_page ();
  g_autoptr (GBytes) bytes = path != NULL ? rw_read_file (path, RW_MAX_TEXT_BYTES, NULL) : NULL;
  g_autofree char *page = bytes != NULL ? rw_encoding_read (bytes, NULL, NULL) : NULL;

  if (page != NULL)
    rw_unciv_read_page (self, page);
  return self;
}

static RwUncivVocabulary *current;

const RwUncivVocabulary *
rw_unciv_vocabulary_get (void)
{
  if (g_once_init_enter (&current))
    g_once_init_leave (&current, load ());

  return g_atomic_pointer_get (&current);
}

const char *
rw_unciv_vocabulary_get_load_error (const RwUncivVocabulary *self)
{
  return self->load_error;
}

const RwUncivTemplate *
rw_unciv_vocabulary_list (const RwUncivVocabulary *self, guint *n_templates)
{
  *n_templates = self->templates->len;

  return (const RwUncivTemplate *) self->templates->data;
}

const RwUncivTemplate *
rw_unciv_vocabulary_find (const RwUncivVocabulary *self, const char *shape)
{
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (self->shapes, shape));

  return number > 0 ? &g_array_index (self->templates, RwUncivTemplate, number - 1) : NULL;
}

gboolean
rw_unciv_template_suits_holder (const RwUncivTemplate *self, RwUncivTarget holder)
{
  return (self->targets & rw_unciv_target_get_accepted (holder)) != 0;
}

char *
rw_unciv_find_own_vocabulary (void)
{
  return find_user_file (TABLE_FILE);
}

char *
rw_unciv_find_own_page (void)
{
  return find_user_file (PAGE_FILE);
}

char *
rw_unciv_describe_vocabulary (void)
{
  g_autofree char *own = rw_unciv_find_own_vocabulary ();
  g_autofree char *page = rw_unciv_find_own_page ();
  const char *table = own != NULL ? own : _ ("the built-in table");

  return page != NULL ? g_strdup_printf (_ ("%s, and the game’s uniques.md"), table)
                      : g_strdup (table);
}

static gboolean
store (const char *name, GBytes *bytes, GError **error)
{
  g_autofree char *path = dup_user_path (name);

  return rw_write_private_file (path, bytes, error);
}

static gboolean
import (const char *path, const RwEncoding *encoding, GError **error)
{
  g_autoptr (GBytes) given = rw_read_file (path, RW_MAX_TEXT_BYTES, error);
  g_autofree char *text = given != NULL ? rw_encoding_read (given, encoding, error) : NULL;

  if (text == NULL)
    return FALSE;

  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (RwUncivVocabulary) page = rw_unciv_vocabulary_new ();

  if (rw_unciv_read_page (page, text) > 0)
    return store (PAGE_FILE, bytes, error);
  if (g_str_has_suffix (path, ".md") || g_str_has_suffix (path, ".html"))
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("it lists no uniques as the game’s page does. Save the raw text of "
                       "“docs/Modders/uniques.md” from the game’s source"));

  g_autoptr (RwUncivVocabulary) table = rw_unciv_vocabulary_parse (bytes, error);

  return table != NULL && store (TABLE_FILE, bytes, error);
}

gboolean
rw_unciv_replace_vocabulary (const char *path, const RwEncoding *encoding, GError **error)
{
  if (path == NULL && !(store (TABLE_FILE, NULL, error) && store (PAGE_FILE, NULL, error)))
    return FALSE;
  if (path != NULL && !import (path, encoding, error))
    {
      g_autofree char *shown = g_filename_display_basename (path);

      if (error != NULL && g_error_matches (*error, RW_ERROR, RW_ERROR_INVALID))
        g_prefix_error (error, "%s: ", shown);
      return FALSE;
    }

  RwUncivVocabulary *self = load ();

  self->previous = rw_unciv_vocabulary_get ();
  g_atomic_pointer_set (&current, self);
  return TRUE;
}

GBytes *
rw_unciv_dup_built_in_vocabulary (void)
{
  return g_resources_lookup_data ("/io/github/rulewright/Rulewright/unciv/uniques.tsv",
                                  G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}
