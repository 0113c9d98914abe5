/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The checks of a mod's files. */

#include "games/ctp2/checks/rw-ctp2-db-check.h"
#include "games/ctp2/databases/rw-ctp2-db-names.h"
#include "io/rw-path.h"
#include "model/rw-mod-encoding.h"
#include "model/rw-settings.h"
#include <glib/gi18n.h>
#include <string.h>

/* Missing files */

/* Whether a record of the mod refers to a database that no layer has. */
static gboolean
has_unchecked_references (RwMod *mod)
{
  const RwSchema *schema = rw_mod_get_schema (mod);
  RwKindSet absent = 0;

  for (guint i = 0; i < schema->n_kinds; i++)
    if (schema->kinds[i].file != NULL && rw_ctp2_db_get_owner (mod, &schema->kinds[i]) == NULL)
      absent |= schema->kinds[i].bit;

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    for (guint i = 0; i < rw_mod_count (mod, kind); i++)
      {
        guint count;
        const RwReference *references =
            rw_entity_get_references (rw_mod_get_entity (mod, kind, i), &count);

        while (count-- > 0)
          if ((references[count].kinds & absent) != 0
              && rw_reference_get_target (&references[count]) == NULL)
            return TRUE;
      }
  return FALSE;
}

static gboolean
has_records (RwMod *mod)
{
  const RwSchema *schema = rw_mod_get_schema (mod);

  for (guint i = 0; i < schema->n_kinds; i++)
    if (rw_mod_count (mod, &schema->kinds[i]) > 0)
      return TRUE;
  return FALSE;
}

static void
report_missing (RwCheck *check, const char *file, gsize offset, const char *name)
{
  rw_ctp2_db_number (1, rw_check_report_file (check, RW_SEVERITY_ERROR, "missing-file", file,
                                              offset, _ ("The game needs the file “%s”."), name));
}

static gboolean
has_file (RwMod *mod, const char *name)
{
  RwMod *layer;

  for (guint level = 0; (layer = rw_ctp2_db_get_layer (mod, level)) != NULL; level++)
    {
      g_autofree char *path =
          rw_ctp2_root_dup_string_path (rw_ctp2_root_get (layer), rw_path_get_name (name));
      g_autoptr (GBytes) bytes = rw_mod_read_file (layer, path, NULL);

      if (bytes != NULL)
        return TRUE;
    }
  return FALSE;
}

static void
check_imports (RwCheck *check, RwMod *mod)
{
  RwDocument *list = rw_ctp2_db_find_document (mod, rw_ctp2_db_strings ());

  if (list == NULL)
    return;

  const char *text = rw_document_get_text (list), *place = text;

  for (const char *const *name = rw_ctp2_db_get_imports (mod); *name != NULL; name++)
    {
      const char *found = strstr (place, *name);

      place = found != NULL ? found : place;
      if (!has_file (mod, *name))
        report_missing (check, rw_document_get_path (list), place - text, *name);
    }
}

static void
check_complete (RwCheck *check, RwMod *mod)
{
  const RwSchema *schema = rw_mod_get_schema (mod);
  const RwCtp2Root *root = rw_ctp2_root_get (mod);

  if (root->gamefile != NULL && root->n_slots < RW_CTP2_N_SLOTS)
    rw_ctp2_db_number (
        1, rw_check_report_file (check, RW_SEVERITY_ERROR, "missing-file", root->gamefile, 0,
                                 _ ("This list has %u of the %d file names that the game needs."),
                                 root->n_slots, RW_CTP2_N_SLOTS));

  /* Only the game's own list says that a folder is meant to be complete. */
  const RwCtp2Root *lowest =
      rw_ctp2_root_get (rw_ctp2_db_get_layer (mod, rw_mod_get_bases (mod)->len));

  if (lowest->gamefile == NULL || rw_ctp2_root_find (lowest, "gamefile.txt") == NULL)
    {
      gboolean is_new = rw_mod_get_bases (mod)->len == 0 && !has_records (mod);

      if (is_new || has_unchecked_references (mod))
        rw_check_report_file (
            check, is_new ? RW_SEVERITY_NOTE : RW_SEVERITY_WARNING, "partial-check",
            RW_SETTINGS_FILE, 0,
            _ ("Names from the game’s own files cannot be checked without them. Choose the folder "
               "ctp2_data as the base in Mod Settings, or name it with --base."));
      return;
    }

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    if ((rw_ctp2_db_get (kind)->slot > 0 || g_str_equal (kind->id, "Sprite"))
        && rw_ctp2_db_get_owner (mod, kind) == NULL)
      report_missing (check, root->gamefile != NULL ? root->gamefile : root->paths[kind->index], 0,
                      rw_path_get_name (root->paths[kind->index]));
  check_imports (check, mod);
}

/* Files that the game does not read */

static void
report_unread (RwCheck *check, const char *path, const char *message)
{
  rw_finding_set_harm (
      rw_ctp2_db_number (2, rw_check_report_file (check, RW_SEVERITY_WARNING, "unread-file", path,
                                                  0, "%s", message)),
      RW_HARM_IGNORED);
}

static void
check_unread (RwCheck *check, RwMod *mod)
{
  const RwCtp2Root *root = rw_ctp2_root_get (mod);
  const char *gamefile = rw_ctp2_root_find (root, "gamefile.txt");

  if (gamefile != NULL && rw_ctp2_root_find (root, RW_CTP2_SCENARIO_FILE) != NULL)
    report_unread (check, gamefile,
                   _ ("The game reads its list of files before a scenario is chosen, so it ignores "
                      "this one."));

  /* The game's own folder has all of these. */
  if (root->gamefile != NULL && root->gamefile == gamefile && rw_mod_get_bases (mod)->len == 0)
    return;

  for (const GStrv *row = rw_ctp2_db_get_facts ("unread"); *row != NULL; row++)
    {
      const char *path = rw_ctp2_root_find (root, (*row)[0]);
      g_autofree char *message =
          (*row)[1] != NULL ? g_strdup_printf (
              _ ("The game never reads this file. What it holds belongs in “%s”."), (*row)[1])
                            : g_strdup (_ ("The game never reads this file."));

      if (path != NULL && rw_ctp2_root_find_kind (root, path) == NULL)
        report_unread (check, path, message);
    }
}

/* Documents */

static gboolean
fix_encoding (RwEdit *edit, RwFinding *finding, const char *path, GError **error)
{
  const RwEncoding *stated = rw_mod_get_stated_encoding (rw_edit_get_mod (edit), path);
  g_autoptr (GBytes) old = rw_mod_read_file (rw_edit_get_mod (edit), path, error);
  g_autoptr (GString) text = old != NULL ? rw_encoding_decode (NULL, old) : NULL;
  g_autoptr (GBytes) bytes = text != NULL
                                 ? rw_encoding_encode (stated != NULL ? stated : RW_ENCODING_LATIN1,
                                                       text->str, text->len, error)
                                 : NULL;

  return bytes != NULL && rw_edit_write_file (edit, path, bytes, error);
}

/* An editor that saves UTF-8 makes two letters of each “é”, both here and in the game. */
static void
check_utf8 (RwCheck *check, RwDocument *document)
{
  const char *text = rw_document_get_text (document), *path = rw_document_get_path (document);
  g_autoptr (GBytes) bytes = rw_document_encode (document, NULL);
  gsize offset = 0;

  if (bytes == NULL || g_bytes_get_size (bytes) == rw_document_get_length (document)
      || rw_encoding_choose (bytes, NULL) != RW_ENCODING_UTF8)
    return;

  while ((guchar) text[offset] < 0x80 && text[offset] != '\0')
    offset++;
  rw_finding_set_fix (
      rw_check_report_file (
          check, RW_SEVERITY_WARNING, "wrong-encoding", path, offset,
          _ ("This file is saved as UTF-8, so the game garbles its accented letters.")),
      RW_FIX_SUGGESTED, _ ("Save It as Plain Text"), fix_encoding, path);
}

static void
check_document (RwCheck *check, RwMod *mod, RwDocument *document)
{
  const char *path = rw_document_get_path (document);
  const RwKind *kind =
      rw_document_exists (document) ? rw_ctp2_root_find_kind (rw_ctp2_root_get (mod), path) : NULL;
  const RwEncoding *encoding = rw_document_get_encoding (document);
  gboolean is_strings = kind == rw_ctp2_db_strings ();

  if (is_strings && !rw_ctp2_db_is_imported (mod, document))
    report_unread (
        check, path,
        _ ("The list of string files does not import this one, so the game never reads it."));

  if (kind != NULL && rw_ctp2_db_get (kind)->shape >= RW_CTP2_SHAPE_STRING
      && !rw_encoding_is_unicode (encoding))
    check_utf8 (check, document);

  /* The library skips all that stands before its first section. */
  if (kind == NULL || encoding->mark == NULL
      || (encoding->width == 1 && rw_ctp2_db_get (kind)->shape == RW_CTP2_SHAPE_ARTICLE))
    return;

  RwFinding *finding = rw_check_report_file (
      check, RW_SEVERITY_ERROR, "wrong-encoding", path, 0, "%s",
      encoding->width > 1
          ? _ ("This file is saved as UTF-16, which the game cannot read.")
          : _ ("This file starts with a byte order mark, which the game cannot read."));

  rw_finding_set_fix (rw_ctp2_db_number (is_strings ? 3 : 4, finding),
                      g_str_is_ascii (rw_document_get_text (document)) ? RW_FIX_SAFE
                                                                       : RW_FIX_SUGGESTED,
                      _ ("Save It as Plain Text"), fix_encoding, path);
}

/* The faults in the text of a base are the mod's too, as far as the game reads those files. */
static void
check_base (RwCheck *check, RwMod *mod, RwMod *base)
{
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (base);

  for (guint i = 0; i < findings->len; i++)
    {
      RwFinding *fault = findings->pdata[i];
      const RwKind *kind =
          rw_ctp2_root_find_kind (rw_ctp2_root_get (base), rw_finding_get_file (fault));
      RwDocument *document = rw_mod_find_document (base, rw_finding_get_file (fault));
      guint line, column;

      if (rw_finding_get_severity (fault) != RW_SEVERITY_ERROR || kind == NULL
          || !(kind == rw_ctp2_db_strings () ? rw_ctp2_db_is_imported (mod, document)
                                             : rw_ctp2_db_get_owner (mod, kind) == base))
        continue;

      rw_finding_locate (fault, &line, &column);
      rw_finding_set_extra (
          rw_check_report_file (check, RW_SEVERITY_ERROR, rw_finding_get_code (fault),
                                RW_SETTINGS_FILE, 0, "%s/%s:%u: %s", rw_mod_get_name (base),
                                rw_finding_get_file (fault), line, rw_finding_get_message (fault)),
          "game_check", rw_finding_get_extra (fault, "game_check"));
    }
}

/* Strings */

static gboolean
fix_redefinition (RwEdit *edit, RwFinding *finding, const char *text, GError **error)
{
  g_autofree char *id = g_strdup (rw_entity_get_name (rw_finding_get_entity (finding)));

  return rw_edit_remove (edit, rw_finding_get_entity (finding), error)
         && rw_ctp2_db_set_string (edit, id, text, error);
}

static char *
dup_definition (RwEntity *string)
{
  return g_strconcat (rw_entity_get_name (string), " ",
                      rw_value_get_text (rw_entity_get_record (string), "Text"), NULL);
}

/* The definitions that the game ignores in @base itself, and that a copy of its file brings along.
 */
static gpointer
list_ignored (RwMod *base)
{
  GHashTable *definitions = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < rw_mod_count (base, rw_ctp2_db_strings ()); i++)
    {
      RwEntity *string = rw_mod_get_entity (base, rw_ctp2_db_strings (), i);

      if (rw_ctp2_db_find_string (base, rw_entity_get_name (string)) != string)
        g_hash_table_add (definitions, dup_definition (string));
    }
  return definitions;
}

static gboolean
is_copied (RwMod *mod, RwEntity *string)
{
  GPtrArray *bases = rw_mod_get_bases (mod);
  g_autofree char *definition = dup_definition (string);

  return bases->len > 0
         && g_hash_table_contains (rw_mod_get_derived (bases->pdata[0], list_ignored,
                                                       (GDestroyNotify) g_hash_table_unref),
                                   definition);
}

static void
check_redefinition (RwCheck *check, RwMod *mod, RwEntity *string)
{
  RwEntity *first = rw_ctp2_db_find_string (mod, rw_entity_get_name (string));

  if (first == NULL || first == string
      || !rw_ctp2_db_is_imported (mod, rw_entity_get_document (string)))
    return;

  const char *text = rw_value_get_text (rw_entity_get_record (string), "Text");
  const char *used = rw_value_get_text (rw_entity_get_record (first), "Text");

  if (g_str_equal (text, used) || is_copied (mod, string))
    return;

  /* The game's own files do this some hundred times. */
  gboolean is_root = rw_mod_get_bases (mod)->len == 0 && rw_ctp2_root_get (mod)->gamefile != NULL;
  gboolean is_addition =
      g_str_has_suffix (rw_document_get_path (rw_entity_get_document (string)), "scen_str.txt");
  RwFinding *finding = rw_ctp2_db_report (
      check, 17, is_root && !is_addition ? RW_SEVERITY_NOTE : RW_SEVERITY_WARNING, "duplicate-name",
      string, NULL, _ ("the game ignores this text, since %s has defined it as “%s” before."),
      rw_path_get_name (rw_document_get_path (rw_entity_get_document (first))), used);

  rw_finding_set_harm (finding, RW_HARM_IGNORED);
  rw_finding_set_fix (finding, RW_FIX_SUGGESTED, _ ("Move the Text There"), fix_redefinition, text);
}

void
rw_ctp2_db_check_files (RwCheck *check)
{
  RwMod *mod = rw_check_get_mod (check);
  GPtrArray *documents = rw_mod_get_documents (mod), *bases = rw_mod_get_bases (mod);

  check_complete (check, mod);
  check_unread (check, mod);
  for (guint i = 0; i < documents->len; i++)
    check_document (check, mod, documents->pdata[i]);
  for (guint i = 0; i < bases->len; i++)
    check_base (check, mod, bases->pdata[i]);
  for (guint i = 0; i < rw_mod_count (mod, rw_ctp2_db_strings ()); i++)
    check_redefinition (check, mod, rw_mod_get_entity (mod, rw_ctp2_db_strings (), i));
}
