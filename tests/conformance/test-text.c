/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The author's text stays theirs: saving changes no byte, one edited value changes one line, and
 * comments stay with their entities. */

#include "conformance.h"
#include <string.h>

/* How many entities of each kind are tried, spread evenly, unless the run is thorough. */
#define ENTITIES_PER_KIND 3

static void
test_round_trip (RwMod *mod)
{
  g_autoptr (RwFolder) original = rw_folder_ref (rw_mod_get_folder (mod));
  g_auto (GStrv) paths = rw_folder_walk (original);
  g_autoptr (RwFileSet) documents = encode_documents (mod);
  g_autofree char *copy = rw_test_make_folder ("copy");
  g_autoptr (GError) error = NULL;

  g_assert_false (rw_mod_is_modified (mod));
  rw_mod_save_as (mod, &(RwDestination){ .path = copy }, &error);
  g_assert_no_error (error);

  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autoptr (GBytes) before = rw_folder_read (original, paths[i], G_MAXINT32, NULL);
      g_autoptr (GBytes) saved =
          rw_folder_read (rw_mod_get_folder (mod), paths[i], G_MAXINT32, NULL);
      GBytes *encoded = rw_file_set_lookup (documents, paths[i]);

      if (!g_bytes_equal (before, saved) || (encoded != NULL && !g_bytes_equal (before, encoded)))
        g_error ("%s has changed", paths[i]);
    }
}

static gboolean
is_text (RwDocument *document)
{
  return rw_document_get_encoding (document) != RW_ENCODING_BINARY;
}

static gboolean
is_tried (RwMod *mod, RwEntity *entity)
{
  guint count = rw_mod_count (mod, rw_entity_get_kind (entity));

  return g_test_thorough ()
         || (count - 1 - rw_entity_get_index (entity)) % (count / ENTITIES_PER_KIND + 1) == 0;
}

static void
assert_one_line_differs (const char *before, const char *after)
{
  gsize head = 0, before_end = strlen (before), after_end = strlen (after);

  g_assert_false (g_str_equal (before, after));
  while (before[head] == after[head])
    head++;
  while (before_end > head && after_end > head && before[before_end - 1] == after[after_end - 1])
    {
      before_end--;
      after_end--;
    }

  g_autofree char *removed = g_strndup (before + head, before_end - head);
  g_autofree char *inserted = g_strndup (after + head, after_end - head);
  if (strpbrk (removed, "\r\n") != NULL || strpbrk (inserted, "\r\n") != NULL)
    g_error ("More than one line has changed: “%s” became “%s”", removed, inserted);
}

static guint
count_modified_documents (RwMod *mod)
{
  GPtrArray *documents = rw_mod_get_documents (mod);
  guint count = 0;

  for (guint i = 0; i < documents->len; i++)
    count += rw_document_is_modified (g_ptr_array_index (documents, i));
  return count;
}

/* Changes the value at @path and takes that back. Returns FALSE if the game refuses. */
static gboolean
try_value (RwMod *mod, RwEntity *entity, const char *path)
{
  RwDocument *document = rw_entity_get_document (entity);
  g_autofree char *before = g_strdup (rw_document_get_text (document));
  g_autoptr (RwValue) value = invent_other_value (mod, rw_entity_get_value (entity, path));
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Set");

  if (value == NULL || !rw_edit_set (edit, entity, path, value, NULL)
      || !rw_edit_flush (edit, NULL))
    return FALSE;

  g_test_message ("%s %u: %s = %s", rw_entity_get_kind (entity)->id, rw_entity_get_index (entity),
                  path, value->text);

  /* A flag is cleared by taking its line out. */
  if (value->type == RW_VALUE_BOOLEAN && value->number == 0
      && rw_entity_get_value (entity, path) == NULL)
    return TRUE;

  g_assert_true (rw_value_equal (rw_entity_get_value (entity, path), value));
  g_assert_cmpuint (count_modified_documents (mod), ==, 1);
  if (is_text (document))
    assert_one_line_differs (before, rw_document_get_text (document));
  return TRUE;
}

/* (transfer full): one path for each field that the text of @entity gives a value. The key is left
 * out, since a rename also changes the entity's users. */
static GStrv
list_written_paths (RwEntity *entity)
{
  g_autoptr (GPtrArray) leaves = g_ptr_array_new ();
  g_autoptr (GHashTable) fields = g_hash_table_new (NULL, NULL);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  g_hash_table_add (fields, (gpointer) rw_entity_get_kind (entity)->key);
  collect_leaves (rw_entity_get_record (entity), leaves);
  for (guint i = 0; i < leaves->len; i++)
    {
      const RwValue *leaf = g_ptr_array_index (leaves, i);
      g_autofree char *path = rw_value_dup_path (leaf);

      if (leaf->end > leaf->start && g_hash_table_add (fields, (gpointer) leaf->field))
        g_strv_builder_add (paths, path);
    }
  return g_strv_builder_end (paths);
}

static void
test_one_value_changes_one_line (RwMod *mod)
{
  g_autoptr (GPtrArray) entities = list_entities (mod);
  g_autoptr (RwFileSet) original = encode_documents (mod);
  guint n_tried = 0, n_changed = 0;

  for (guint i = 0; i < entities->len; i++)
    {
      RwEntity *entity = g_ptr_array_index (entities, i);
      g_auto (GStrv) paths = is_tried (mod, entity) ? list_written_paths (entity) : NULL;

      for (guint j = 0; paths != NULL && paths[j] != NULL; j++, n_tried++)
        n_changed += try_value (mod, entity, paths[j]);
    }

  /* A game may refuse some of the invented values, but not most of them. */
  g_assert_cmpuint (n_changed, >=, n_tried / 2);
  assert_documents (mod, original);
}

/* Where the line starts in which @entity does, or -1 if other text comes first in that line. */
static gssize
find_own_line (RwEntity *entity)
{
  const char *text = rw_document_get_text (rw_entity_get_document (entity));
  gsize start = rw_entity_get_offset (entity, rw_entity_get_record (entity)->start);

  while (start > 0 && (text[start - 1] == ' ' || text[start - 1] == '\t'))
    start--;
  return start == 0 || text[start - 1] == '\n' ? (gssize) start : -1;
}

/* Types the line "MARKER @word" above @entity, with the first of the usual markers that the game
 * takes for a comment. Returns FALSE if there is none. */
static gboolean
add_comment (RwMod *mod, RwEntity *entity, const char *word)
{
  static const char *const markers[] = { "//", ";", "#" };
  RwDocument *document = rw_entity_get_document (entity);
  g_autoptr (RwValue) record = rw_value_copy (rw_entity_get_record (entity));
  g_autoptr (GPtrArray) entities = list_entities (mod);
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);

  for (gsize i = 0; i < G_N_ELEMENTS (markers); i++)
    {
      g_autofree char *line =
          g_strconcat (markers[i], " ", word, rw_document_get_newline (document), NULL);
      g_autoptr (RwEdit) edit = rw_edit_new (mod, "Comment");

      rw_edit_splice (edit, document, find_own_line (entity), 0, line, -1);
      g_assert_true (rw_edit_commit (edit, NULL));

      g_autoptr (GPtrArray) new_entities = list_entities (mod);
      g_autoptr (GPtrArray) new_findings = rw_mod_list_findings (mod);
      if (new_entities->len == entities->len && new_findings->len == findings->len
          && rw_value_equal (rw_entity_get_record (entity), record))
        return TRUE;
      rw_mod_undo (mod);
    }
  return FALSE;
}

static void
assert_comment_above (RwEntity *entity, const char *word)
{
  RwDocument *document = rw_entity_get_document (entity);
  const char *text = rw_document_get_text (document);
  const char *comment = strstr (text, word);

  g_assert_nonnull (comment);
  g_assert_null (strstr (comment + 1, word));
  g_assert_cmpint (strchr (comment, '\n') + 1 - text, ==, find_own_line (entity));
}

static gboolean
are_neighbours (RwEntity *a, RwEntity *b)
{
  return rw_entity_get_document (a) == rw_entity_get_document (b)
         && is_text (rw_entity_get_document (a))
         && rw_entity_get_parent (a) == rw_entity_get_parent (b) && find_own_line (a) >= 0
         && find_own_line (b) >= 0;
}

/* Finds three neighbours after the first of @kind, above which a comment may be the file's title.
 */
static gboolean
find_neighbours (RwMod *mod, const RwKind *kind, RwEntity *found[3])
{
  for (guint first = 1; first + 3 <= rw_mod_count (mod, kind); first++)
    {
      for (guint i = 0; i < 3; i++)
        found[i] = rw_mod_get_entity (mod, kind, first + i);
      if (are_neighbours (found[0], found[1]) && are_neighbours (found[1], found[2]))
        return TRUE;
    }
  return FALSE;
}

/* In FPGE's file a comment line heads a group of rows, so it stays in place when one of them moves.
 */
static gboolean
moves_comments (RwMod *mod)
{
  return !g_str_equal (rw_mod_get_game (mod)->id, "fpge");
}

static void
try_comments (RwMod *mod, RwEntity *entities[3])
{
  static const char *const words[] = { "first-remark", "second-remark", "third-remark" };
  RwDocument *document = rw_entity_get_document (entities[0]);
  guint first = rw_entity_get_index (entities[0]);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < 3; i++)
    g_assert_true (add_comment (mod, entities[i], words[i]));

  /* Down past both neighbours, and then, after an undo, the last one up past both. */
  for (guint from = 0; from <= 2; from += 2)
    {
      g_autoptr (RwEdit) move = rw_edit_new (mod, "Move");

      rw_edit_move (move, entities[from], first + 2 - from, &error);
      if (!commit_unless_refused (move, &error))
        continue;

      g_assert_cmpuint (rw_entity_get_index (entities[from]), ==, first + 2 - from);
      for (guint i = 0; i < 3; i++)
        if (moves_comments (mod))
          assert_comment_above (entities[i], words[i]);
        else
          g_assert_nonnull (strstr (rw_document_get_text (document), words[i]));
      rw_mod_undo (mod);
    }

  /* Whether an entity's own comment goes with it is up to the game. Those of the others stay. */
  g_autoptr (RwEdit) removal = rw_edit_new (mod, "Remove");

  rw_edit_remove (removal, entities[1], &error);
  g_assert_true (commit_unless_refused (removal, &error));
  assert_comment_above (entities[0], words[0]);
  assert_comment_above (entities[2], words[2]);
}

static void
test_comments_stay_with_their_entities (RwMod *mod)
{
  const RwSchema *schema = rw_mod_get_schema (mod);
  g_autoptr (GPtrArray) alive = list_entities (mod);
  g_autoptr (RwFileSet) original = encode_documents (mod);

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    {
      RwEntity *neighbours[3];

      if (!find_neighbours (mod, kind, neighbours))
        continue;

      g_test_message ("Kind: %s", kind->id);
      try_comments (mod, neighbours);
      while (rw_history_get_undo_label (rw_mod_get_history (mod)) != NULL)
        rw_mod_undo (mod);
    }
  assert_documents (mod, original);
}

static void
test_a_copy_comes_and_goes (RwMod *mod)
{
  const RwSchema *schema = rw_mod_get_schema (mod);
  g_autoptr (RwFileSet) original = encode_documents (mod);

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    {
      guint count = rw_mod_count (mod, kind);

      if (count == 0 || kind->single || rw_mod_get_game (mod)->syntax.write_record == NULL)
        continue;

      RwEntity *model = rw_mod_get_entity (mod, kind, count - 1);
      g_autofree char *name = rw_mod_dup_free_name (mod, kind, rw_entity_get_name (model));
      g_autoptr (RwEdit) edit = rw_edit_new (mod, "Copy");
      g_autoptr (GError) error = NULL;

      g_test_message ("Kind: %s", kind->id);
      RwEntity *copy = rw_edit_add (edit, kind, name, model, NULL, &error);
      g_assert_no_error (error);
      g_assert_cmpuint (rw_mod_count (mod, kind), ==, count + 1);

      /* The game may give a copy other numbers, such as a free place, but its lists are the same.
       */
      for (guint i = 0; i < kind->record->n_fields; i++)
        if (kind->record->fields[i]->type == RW_FIELD_LIST)
          g_assert_true (rw_value_equal (rw_entity_get_value (copy, kind->record->fields[i]->id),
                                         rw_entity_get_value (model, kind->record->fields[i]->id)));

      rw_edit_remove (edit, copy, &error);
      g_assert_true (commit_unless_refused (edit, &error));
      assert_documents (mod, original);
    }
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  conformance_add ("round-trip", test_round_trip);
  conformance_add ("one-value-changes-one-line", test_one_value_changes_one_line);
  conformance_add ("comments-stay-with-their-entities", test_comments_stay_with_their_entities);
  conformance_add ("a-copy-comes-and-goes", test_a_copy_comes_and_goes);
  return g_test_run ();
}
