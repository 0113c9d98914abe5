/* SPDX-License-Identifier: GPL-3.0-or-later */

/* After any edits and any typing, a mod has the entities and findings of a fresh load, and undo and
 * redo pass through the same bytes again. The changes are seeded; `-m thorough` tries more seeds.
 */

#include "conformance.h"
#include <string.h>

#define N_CHANGES 48
/* Comparing with a fresh load costs as much as the mod is large. A mod of this many bytes or fewer
 * is compared after each change, and a larger one less often in proportion. */
#define SMALL_MOD 25000
/* What checking any other file, such as a picture, counts for. */
#define BYTES_PER_FILE 3000

/* Adds one change to @edit. It may set @error, if the game refuses. */
typedef void (*ChangeFunc) (RwEdit *edit, RwRandom *random, GError **error);

static gpointer
pick (GPtrArray *array, RwRandom *random)
{
  return array->len > 0 ? g_ptr_array_index (array, rw_random_below (random, array->len)) : NULL;
}

static void
change_value (RwEdit *edit, RwEntity *entity, RwRandom *random, GError **error)
{
  g_autoptr (GPtrArray) leaves = g_ptr_array_new ();

  collect_leaves (rw_entity_get_record (entity), leaves);
  if (leaves->len == 0)
    return;

  const RwValue *leaf = pick (leaves, random);
  g_autofree char *path = rw_value_dup_path (leaf);
  g_autoptr (RwValue) value =
      rw_random_below (random, 4) > 0 ? invent_other_value (rw_edit_get_mod (edit), leaf) : NULL;

  g_test_message ("Set %s to %s", path, value != NULL ? value->text : "nothing");
  rw_edit_set (edit, entity, path, value, error);
}

static void
copy_value (RwEdit *edit, RwEntity *entity, RwEntity *from, RwRandom *random, GError **error)
{
  const RwField *record = rw_entity_get_kind (entity)->record;
  const char *id = record->fields[rw_random_below (random, record->n_fields)]->id;

  g_test_message ("Copy %s from “%s”", id, rw_entity_get_name (from));
  rw_edit_set (edit, entity, id, rw_entity_get_value (from, id), error);
}

static void
apply_repair (RwEdit *edit, RwRandom *random, GError **error)
{
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (rw_edit_get_mod (edit));
  RwFinding *finding = pick (findings, random);

  if (finding == NULL || rw_finding_get_fix_label (finding) == NULL)
    return;

  g_test_message ("Repair %s", rw_finding_get_code (finding));
  rw_finding_apply_fix (finding, edit, error);
}

typedef enum
{
  EDIT_ADD,
  EDIT_DUPLICATE,
  EDIT_REMOVE,
  EDIT_MOVE,
  EDIT_RENAME,
  EDIT_REPAIR,
  EDIT_COPY_VALUE,
  EDIT_CHANGE_VALUE,
  N_EDITS,
} EditType;

static void
edit_at_random (RwEdit *edit, RwRandom *random, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  const RwSchema *schema = rw_mod_get_schema (mod);
  g_autoptr (GPtrArray) entities = list_entities (mod);
  RwEntity *entity = pick (entities, random);
  EditType type = entity != NULL ? rw_random_below (random, N_EDITS) : EDIT_ADD;
  const RwKind *kind = type == EDIT_ADD ? &schema->kinds[rw_random_below (random, schema->n_kinds)]
                                        : rw_entity_get_kind (entity);
  g_autofree char *name = rw_mod_dup_free_name (mod, kind, NULL);
  guint other = rw_random_below (random, MAX (rw_mod_count (mod, kind), 1));

  g_test_message ("Edit of type %d on %s “%s”", type, kind->id,
                  type == EDIT_ADD ? name : rw_entity_get_name (entity));
  switch (type)
    {
    case EDIT_ADD:
    case EDIT_DUPLICATE:
      rw_edit_add (edit, kind, name, type == EDIT_DUPLICATE ? entity : NULL, NULL, error);
      break;
    case EDIT_REMOVE:
      rw_edit_remove (edit, entity, error);
      break;
    case EDIT_MOVE:
      rw_edit_move (edit, entity, other, error);
      break;
    case EDIT_RENAME:
      if (name != NULL)
        rw_edit_rename (edit, entity, name, TRUE, error);
      break;
    case EDIT_REPAIR:
      apply_repair (edit, random, error);
      break;
    case EDIT_COPY_VALUE:
      copy_value (edit, entity, rw_mod_get_entity (mod, kind, other), random, error);
      break;
    default:
      change_value (edit, entity, random, error);
    }
}

/* The start of the character at or before @offset. */
static gsize
align (RwDocument *document, gsize offset)
{
  const char *text = rw_document_get_text (document);

  if (offset >= rw_document_get_length (document))
    return rw_document_get_length (document);
  return g_utf8_find_prev_char (text, text + offset + 1) - text;
}

/* (transfer full): a key that means something in one syntax or another, or a piece of the text. */
static char *
invent_typing (RwDocument *document, RwRandom *random)
{
  static const char *const keys[] = {
    "",  "",   "",   "\n", "\n\n", "\r", "\r\n", " ", "\t", ",", ";", ":", "#", "-",    "\"",
    "'", "\\", "//", "/*", "*/",   "{",  "}",    "[", "]",  "x", "7", "é", "…", "\x1a", "\n7\n",
  };

  if (rw_random_below (random, 3) > 0)
    return g_strdup (keys[rw_random_below (random, G_N_ELEMENTS (keys))]);

  gsize start = align (document, rw_random_below (random, rw_document_get_length (document) + 1));
  gsize end = align (document, start + rw_random_below (random, 200));
  return g_strndup (rw_document_get_text (document) + start, end - start);
}

static void
type_at_random (RwEdit *edit, RwRandom *random, GError **error)
{
  GPtrArray *documents = rw_mod_get_documents (rw_edit_get_mod (edit));
  g_autoptr (GPtrArray) texts = g_ptr_array_new ();

  for (guint i = 0; i < documents->len; i++)
    if (rw_document_exists (documents->pdata[i])
        && rw_document_get_encoding (documents->pdata[i]) != RW_ENCODING_BINARY)
      g_ptr_array_add (texts, documents->pdata[i]);

  RwDocument *document = pick (texts, random);
  g_assert_nonnull (document);

  gsize start = align (document, rw_random_below (random, rw_document_get_length (document) + 1));
  gsize most = rw_random_below (random, 4) == 0 ? 60 : 3;
  gsize end = align (document, start + rw_random_below (random, most));
  g_autofree char *typed = invent_typing (document, random);
  g_autofree char *escaped = g_strescape (typed, NULL);

  g_test_message ("Type \"%s\" over %zu to %zu of %s", escaped, start, end,
                  rw_document_get_path (document));
  rw_edit_splice (edit, document, start, end - start, typed, -1);
}

static guint
weigh (RwMod *mod)
{
  GPtrArray *documents = rw_mod_get_documents (mod);
  g_auto (GStrv) paths = rw_mod_list_files (mod);
  gsize total = 0;

  for (guint i = 0; i < documents->len; i++)
    total += rw_document_get_length (documents->pdata[i]);
  for (guint i = 0; paths[i] != NULL; i++)
    total += rw_mod_find_document (mod, paths[i]) == NULL ? BYTES_PER_FILE : 0;
  return total;
}

/* Returns whether the change made an undo step, which is then called @label. */
static gboolean
make_change (RwMod *mod, const char *label, ChangeFunc change, RwRandom *random)
{
  g_autoptr (RwEdit) edit = rw_edit_new (mod, label);
  g_autoptr (GError) error = NULL;

  change (edit, random, &error);
  return commit_unless_refused (edit, &error)
         && g_strcmp0 (rw_history_get_undo_label (rw_mod_get_history (mod)), label) == 0;
}

/* @states has the documents before the first undo step and after each. */
static void
assert_undo_and_redo (RwMod *mod, GPtrArray *states)
{
  for (guint i = states->len - 1; i-- > 0;)
    {
      rw_mod_undo (mod);
      assert_documents (mod, g_ptr_array_index (states, i));
    }
  g_assert_false (rw_mod_is_modified (mod));
  rw_test_assert_fresh (mod);

  for (guint i = 1; i < states->len; i++)
    {
      rw_mod_redo (mod);
      assert_documents (mod, g_ptr_array_index (states, i));
    }
  g_assert_null (rw_history_get_redo_label (rw_mod_get_history (mod)));
  rw_test_assert_fresh (mod);
}

static void
try_changes (RwMod *mod, ChangeFunc change, guint64 seed)
{
  g_autoptr (GPtrArray) states =
      g_ptr_array_new_with_free_func ((GDestroyNotify) rw_file_set_unref);
  RwRandom random = { seed };

  g_test_message ("Seed %" G_GUINT64_FORMAT, seed);
  g_ptr_array_add (states, encode_documents (mod));

  guint interval = 1 + weigh (mod) / SMALL_MOD;
  for (guint i = 1; i <= N_CHANGES; i++)
    {
      g_autofree char *label = g_strdup_printf ("Change %u", i);

      if (make_change (mod, label, change, &random))
        g_ptr_array_add (states, encode_documents (mod));
      else
        assert_documents (mod, g_ptr_array_index (states, states->len - 1));
      if (i % interval == 0)
        rw_test_assert_fresh (mod);
    }

  g_assert_true (states->len > 1 || rw_mod_get_game (mod)->syntax.write_record == NULL);
  assert_undo_and_redo (mod, states);
  while (rw_history_get_undo_label (rw_mod_get_history (mod)) != NULL)
    rw_mod_undo (mod);
}

static void
try_seeds (RwMod *mod, ChangeFunc change)
{
  guint64 first = g_str_hash (g_test_get_path ());

  for (guint i = 0; i < (g_test_thorough () ? 10 : 1); i++)
    try_changes (mod, change, first + i);
}

static void
test_edits (RwMod *mod)
{
  try_seeds (mod, edit_at_random);
}

static void
test_typing (RwMod *mod)
{
  try_seeds (mod, type_at_random);
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  conformance_add ("edits", test_edits);
  conformance_add ("typing", test_typing);
  return g_test_run ();
}
