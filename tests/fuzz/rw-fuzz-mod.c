/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What must hold for a mod of any game, whatever its files hold. */

#include "rw-fuzz.h"

#include "features/card/rw-card.h"
#include "formats/rw-json.h"
#include "model/rw-dump.h"
#include "model/rw-settings.h"
#include "model/rw-value-text.h"
#include "rw-test.h"
#include <string.h>

void
rw_fuzz_assert_text (const char *text)
{
  if (text != NULL && !g_utf8_validate (text, -1, NULL))
    g_error ("This text is no UTF-8: %s", text);
}

static void
assert_saves_as_read (RwMod *mod)
{
  GPtrArray *documents = rw_mod_get_documents (mod);

  g_assert_false (rw_mod_is_modified (mod));
  for (guint i = 0; i < documents->len; i++)
    {
      RwDocument *document = documents->pdata[i];

      if (!rw_document_exists (document))
        continue;

      g_autoptr (GBytes) read = rw_folder_read (rw_mod_get_folder (mod),
                                                rw_document_get_path (document), G_MAXINT32, NULL);
      g_autoptr (GBytes) written = rw_document_encode (document, NULL);

      g_assert_true (g_bytes_equal (read, written));
    }
}

RwMod *
rw_fuzz_load (const char *game, RwFileSet *files)
{
  g_autoptr (RwFolder) folder = rw_folder_new_for_files (files, "Fuzz");
  g_autoptr (GError) error = NULL;
  RwMod *mod = rw_mod_load (rw_games_find (game, NULL), folder, NULL, &error);

  if (!rw_fuzz_expect (mod != NULL, &error))
    return NULL;

  rw_mod_check (mod, NULL);
  assert_saves_as_read (mod);

  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);

  for (guint i = 0; i < findings->len; i++)
    {
      guint line, column;

      rw_finding_locate (findings->pdata[i], &line, &column);
      g_assert_true (line > 0 && column > 0);
      rw_fuzz_assert_text (rw_finding_get_message (findings->pdata[i]));
      rw_fuzz_assert_text (rw_finding_get_fix_label (findings->pdata[i]));
    }

  return mod;
}

static RwEntity *
pick_entity (RwMod *mod, GRand *dice)
{
  const RwSchema *schema = rw_mod_get_schema (mod);
  g_autoptr (GPtrArray) entities = g_ptr_array_new ();

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    for (guint i = 0; i < rw_mod_count (mod, kind); i++)
      g_ptr_array_add (entities, rw_mod_get_entity (mod, kind, i));

  return entities->len > 0 ? entities->pdata[rw_fuzz_roll (dice, entities->len)] : NULL;
}

static void
show_entity (RwMod *mod, RwEntity *entity)
{
  const RwGame *game = rw_mod_get_game (mod);
  g_autoptr (GPtrArray) entities = g_ptr_array_new ();

  g_ptr_array_add (entities, entity);

  g_autoptr (JsonNode) dump = rw_dump (mod, entities);
  g_autofree char *json = rw_json_to_text (dump, FALSE);
  g_autofree char *title = rw_entity_dup_title (entity);
  g_autofree char *words = rw_value_describe (rw_entity_get_record (entity));
  g_autofree char *role = game->display.dup_role != NULL ? game->display.dup_role (entity) : NULL;

  rw_fuzz_assert_text (json);
  rw_fuzz_assert_text (title);
  rw_fuzz_assert_text (words);
  rw_fuzz_assert_text (role);

  g_autoptr (RwCard) card = rw_card_new (mod, entity);

  for (guint i = 0; i < card->lines->len; i++)
    rw_fuzz_assert_text (g_array_index (card->lines, RwCardLine, i).text);

  RwImage *picture = game->art.dup_picture != NULL ? game->art.dup_picture (mod, entity) : NULL;

  g_clear_pointer (&picture, rw_image_unref);
}

static gboolean
apply_a_fix (RwEdit *edit, GRand *dice, GError **error)
{
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (rw_edit_get_mod (edit));
  guint first = rw_fuzz_roll (dice, findings->len);

  for (guint i = 0; i < findings->len; i++)
    {
      g_autoptr (RwFinding) finding = g_object_ref (findings->pdata[(first + i) % findings->len]);

      if (rw_finding_get_fix_label (finding) != NULL)
        return rw_finding_apply_fix (finding, edit, error);
    }

  return TRUE;
}

/* Moves a few characters, as typing does, so that the reader starts again in the middle. */
static gboolean
retype (RwEdit *edit, RwDocument *document, GRand *dice)
{
  if (rw_document_get_encoding (document) == RW_ENCODING_BINARY)
    return TRUE;

  const char *text = rw_document_get_text (document);
  guint n_characters = g_utf8_strlen (text, -1);
  guint from = rw_fuzz_roll (dice, n_characters + 1);
  guint to = rw_fuzz_roll (dice, n_characters + 1);
  guint n_typed = rw_fuzz_roll (dice, MIN (4, n_characters - from + 1));
  guint n_deleted = rw_fuzz_roll (dice, MIN (4, n_characters - to + 1));
  g_autofree char *typed = g_utf8_substring (text, from, (glong) from + n_typed);
  const char *at = g_utf8_offset_to_pointer (text, to);

  rw_edit_splice (edit, document, at - text, g_utf8_offset_to_pointer (at, n_deleted) - at, typed,
                  -1);
  return TRUE;
}

static gboolean
change (RwEdit *edit, RwEntity *entity, GRand *dice, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  const RwKind *kind = rw_entity_get_kind (entity);
  const RwField *field = kind->record->fields[rw_fuzz_roll (dice, kind->record->n_fields)];
  g_autoptr (RwValue) value = rw_value_new_default (field);
  g_autofree char *name = kind->key != NULL ? rw_mod_dup_free_name (mod, kind, NULL) : NULL;

  switch (rw_fuzz_roll (dice, 10))
    {
    case 0:
      return rw_edit_set (edit, entity, field->id, value, error);
    case 1:
      return rw_edit_set (edit, entity, field->id, NULL, error);
    case 2:
      return rw_edit_add (edit, kind, name, entity, rw_entity_get_parent (entity), error) != NULL;
    case 3:
      return rw_edit_remove (edit, entity, error);
    case 4:
      return rw_edit_move (edit, entity, rw_fuzz_roll (dice, rw_mod_count (mod, kind)), error);
    case 5:
      return name == NULL || rw_edit_rename (edit, entity, name, TRUE, error);
    case 6:
    case 7:
      return retype (edit, rw_entity_get_document (entity), dice);
    default:
      return apply_a_fix (edit, dice, error);
    }
}

static void
edit_once (RwMod *mod, RwEntity *entity, GRand *dice)
{
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Fuzz");
  g_autoptr (GError) error = NULL;
  gboolean changed =
      entity != NULL ? change (edit, entity, dice, &error) : apply_a_fix (edit, dice, &error);

  rw_fuzz_expect (changed && rw_edit_commit (edit, &error), &error);
}

void
rw_fuzz_undo (RwMod *mod)
{
  while (rw_history_get_undo_label (rw_mod_get_history (mod)) != NULL)
    rw_mod_undo (mod);
  assert_saves_as_read (mod);
}

static gboolean
has_rule_file (RwMod *mod)
{
  GPtrArray *documents = rw_mod_get_documents (mod);

  for (guint i = 0; i < documents->len; i++)
    if (rw_document_exists (documents->pdata[i]))
      return TRUE;

  return FALSE;
}

/* A pack that we wrote is one that we read, if its files were a mod at all. */
static void
export_mod (RwMod *mod, GRand *dice)
{
  const RwGame *game = rw_mod_get_game (mod);
  const RwExportTarget *target = game->export.targets;

  while (target[1].id != NULL && rw_fuzz_roll (dice, 2) == 0)
    target++;
  g_autoptr (GError) error = NULL;
  g_autoptr (RwFileSet) files = rw_mod_export (mod, target->id, NULL, &error);

  if (!rw_fuzz_expect (files != NULL, &error) || game->export.probe_pack == NULL
      || !has_rule_file (mod))
    return;

  for (guint i = 0; i < rw_file_set_get_size (files); i++)
    {
      const char *path = rw_file_set_get_path (files, i);
      GBytes *bytes = rw_file_set_get_bytes (files, i);
      g_autoptr (GBytes) copied = rw_mod_read_file (mod, path, NULL);
      g_autoptr (RwFileSet) unpacked = rw_file_set_new ();

      if (copied == NULL && bytes != NULL && game->export.probe_pack (path, bytes))
        game->export.unpack (path, bytes, unpacked, &error);
      g_assert_no_error (error);
    }
}

void
rw_fuzz_use_mod (RwMod *mod, GRand *dice)
{
  RwEntity *entity = pick_entity (mod, dice);

  if (entity != NULL)
    show_entity (mod, entity);
  if (rw_mod_count_findings (mod, RW_SEVERITY_ERROR) == 0)
    export_mod (mod, dice);

  if (rw_fuzz_roll (dice, 8) == 0)
    g_ptr_array_unref (rw_mod_apply_safe_fixes (mod));
  else
    edit_once (mod, entity, dice);

  if (rw_mod_is_modified (mod) && rw_fuzz_roll (dice, 4) == 0)
    rw_test_assert_fresh (mod);
  rw_fuzz_undo (mod);
}

void
rw_fuzz_mod (const char *game, GBytes *bundle, RwFileSet *under)
{
  g_autoptr (RwFileSet) files = rw_fuzz_split (bundle, under);
  g_autoptr (RwMod) mod = rw_fuzz_load (game, files);
  g_autoptr (GRand) dice = rw_fuzz_new_dice (bundle);

  if (mod != NULL)
    rw_fuzz_use_mod (mod, dice);
}

void
rw_fuzz_pack (const char *game, const char *name, GBytes *bytes)
{
  const RwGame *packer = rw_games_find (game, NULL);
  g_autoptr (RwFileSet) files = rw_file_set_new ();
  g_autoptr (GError) error = NULL;

  if (!packer->export.probe_pack (name, bytes)
      || !rw_fuzz_expect (packer->export.unpack (name, bytes, files, &error), &error))
    return;

  for (guint i = 0; i < rw_file_set_get_size (files); i++)
    g_assert_true (rw_path_is_contained (rw_file_set_get_path (files, i)));

  /* Its settings could name any folder of the machine as a base. */
  if (packer->bases.user_chosen && rw_file_set_lookup (files, RW_SETTINGS_FILE) != NULL)
    return;

  RwMod *mod = rw_fuzz_load (game, files);

  g_clear_object (&mod);
}
