/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "conformance.h"
#include "model/rw-value-text.h"
#include "util/rw-error.h"

typedef struct
{
  const RwGame *game;
  /* One of these two is set, or neither where the samples are absent. */
  const char *example;
  const char *path;
  ConformanceFunc func;
} Case;

static void
run_case (gconstpointer data)
{
  const Case *self = data;
  g_autoptr (GError) error = NULL;

  if (self->example == NULL && self->path == NULL)
    {
      g_assert_null (rw_test_find_sample (self->game->id));
      return;
    }

  g_autoptr (RwMod) mod = self->example != NULL
                              ? rw_game_open_example (self->game, self->example, &error)
                              : rw_games_open (self->path, self->game, NULL, &error);
  g_assert_no_error (error);
  rw_mod_check (mod, NULL);
  self->func (mod);
}

static void
add_case (const char *name, const char *mod_name, Case self)
{
  g_autofree char *path = g_strdup_printf ("/conformance/%s/%s/%s", name, self.game->id, mod_name);
  static GSList *cases;

  cases = g_slist_prepend (cases, g_memdup2 (&self, sizeof self));
  g_test_add_data_func (path, cases->data, run_case);
}

static gboolean
add_sample (const char *name, const RwGame *game, const char *path, ConformanceFunc func)
{
  g_autoptr (RwFolder) folder = rw_folder_new_for_path (path);
  g_autofree char *mod_name = g_strconcat ("sample-", rw_folder_get_name (folder), NULL);

  if (!g_file_test (path, G_FILE_TEST_IS_DIR) || !game->detect (folder))
    return FALSE;

  add_case (name, mod_name, (Case){ .game = game, .path = g_intern_string (path), .func = func });
  return TRUE;
}

/* Returns how many there are. */
static guint
add_samples (const char *name, const RwGame *game, const char *samples, ConformanceFunc func)
{
  g_autofree char *top = g_build_filename (samples, game->id, NULL);
  g_autoptr (RwFolder) folder = rw_folder_new_for_path (top);
  g_auto (GStrv) children = rw_folder_list (folder, "");
  guint count = 0;

  if (add_sample (name, game, top, func))
    return 1;

  for (guint i = 0; children[i] != NULL; i++)
    {
      g_autofree char *path = g_canonicalize_filename (children[i], top);

      count += add_sample (name, game, path, func);
    }
  return count;
}

void
conformance_add (const char *name, ConformanceFunc func)
{
  g_autofree char *samples = rw_test_find_samples ();
  guint n_samples = 0;

  for (const RwGame *const *game = rw_games_get_all (); *game != NULL; game++)
    {
      for (const RwExample *example = (*game)->examples; example->id != NULL; example++)
        add_case (name, example->id, (Case){ .game = *game, .example = example->id, .func = func });

      if (samples != NULL)
        n_samples += add_samples (name, *game, samples, func);
      else
        add_case (name, "samples", (Case){ .game = *game });
    }

  if (samples != NULL && n_samples == 0)
    g_error ("The samples in %s hold no mod of any game", samples);
}

GPtrArray *
list_entities (RwMod *mod)
{
  const RwSchema *schema = rw_mod_get_schema (mod);
  GPtrArray *entities = g_ptr_array_new_with_free_func (g_object_unref);

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    for (guint i = 0; i < rw_mod_count (mod, kind); i++)
      g_ptr_array_add (entities, g_object_ref (rw_mod_get_entity (mod, kind, i)));
  return entities;
}

RwFileSet *
encode_documents (RwMod *mod)
{
  GPtrArray *documents = rw_mod_get_documents (mod);
  RwFileSet *files = rw_file_set_new ();

  for (guint i = 0; i < documents->len; i++)
    {
      RwDocument *document = g_ptr_array_index (documents, i);
      g_autoptr (GError) error = NULL;

      if (!rw_document_exists (document))
        continue;

      g_autoptr (GBytes) bytes = rw_document_encode (document, &error);
      g_assert_no_error (error);
      rw_file_set_add (files, rw_document_get_path (document), bytes);
    }
  return files;
}

void
assert_documents (RwMod *mod, RwFileSet *expected)
{
  g_autoptr (RwFileSet) files = encode_documents (mod);

  for (guint i = 0; i < rw_file_set_get_size (expected); i++)
    {
      const char *path = rw_file_set_get_path (expected, i);
      GBytes *bytes = rw_file_set_lookup (files, path);

      if (bytes == NULL || !g_bytes_equal (bytes, rw_file_set_get_bytes (expected, i)))
        g_error ("%s is not as it was", path);
    }

  /* An edit may have opened a document since, such as a map. */
  for (guint i = 0; i < rw_file_set_get_size (files); i++)
    {
      const char *path = rw_file_set_get_path (files, i);

      if (rw_file_set_lookup (expected, path) == NULL)
        g_assert_false (rw_document_is_modified (rw_mod_find_document (mod, path)));
    }
}

void
collect_leaves (const RwValue *value, GPtrArray *leaves)
{
  if (!rw_value_is_container (value))
    g_ptr_array_add (leaves, (gpointer) value);
  for (guint i = 0; i < value->n_children; i++)
    collect_leaves (value->children[i], leaves);
}

static const char *
find_other_name (RwMod *mod, const RwValue *leaf)
{
  const RwSchema *schema = rw_mod_get_schema (mod);

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    for (guint i = rw_mod_count (mod, kind); (leaf->field->targets & kind->bit) != 0 && i-- > 0;)
      {
        const char *name = rw_entity_get_name (rw_mod_get_entity (mod, kind, i));

        if (g_ascii_strcasecmp (name, leaf->text) != 0)
          return name;
      }
  return NULL;
}

static char *
invent_other_text (RwMod *mod, const RwValue *leaf)
{
  const RwField *field = leaf->field;

  if (field->type == RW_FIELD_REFERENCE)
    return g_strdup (find_other_name (mod, leaf));
  if (field->type == RW_FIELD_CHOICE && field->n_choices > 1)
    return g_strdup (field->choices[g_str_equal (field->choices[0].value, leaf->text)].value);
  if (leaf->type == RW_VALUE_BOOLEAN)
    return g_strdup (leaf->number != 0 ? "false" : "true");
  if (leaf->type == RW_VALUE_INTEGER || leaf->type == RW_VALUE_REAL)
    return g_strdup_printf ("%.0f", leaf->number + (leaf->number + 1 <= field->max ? 1 : -1));
  return g_strconcat ("x", leaf->text, NULL);
}

RwValue *
invent_other_value (RwMod *mod, const RwValue *leaf)
{
  g_autofree char *text = leaf->field != NULL ? invent_other_text (mod, leaf) : NULL;

  return text != NULL ? rw_value_parse (leaf->field, text, NULL) : NULL;
}

gboolean
commit_unless_refused (RwEdit *edit, GError **error)
{
  if (*error == NULL && rw_edit_commit (edit, error))
    return TRUE;

  g_test_message ("Refused: %s", (*error)->message);
  g_assert_true ((*error)->domain == RW_ERROR);
  g_clear_error (error);
  return FALSE;
}
