/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rw-mod-encoding.h"
#include "model/rw-check.h"
#include "model/rw-model-private.h"
#include "model/rw-settings.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>
#include <string.h>

/* The entries of the settings are <encoding file="…" name="…"/>. */
#define ELEMENT "encoding"
#define MAX_DECLARATION_SIZE 200

static gboolean
is_entry_for (gconstpointer entry, gconstpointer path)
{
  return g_strcmp0 (g_hash_table_lookup ((GHashTable *) entry, "file"), path) == 0;
}

const RwEncoding *
rw_mod_get_stated_encoding (RwMod *self, const char *path)
{
  if (path == NULL || g_str_equal (path, RW_SETTINGS_FILE))
    return self->encoding;

  g_autoptr (GPtrArray) entries = rw_mod_list_entries (self, ELEMENT);
  guint index;
  const char *name = g_ptr_array_find_with_equal_func (entries, path, is_entry_for, &index)
                         ? g_hash_table_lookup (g_ptr_array_index (entries, index), "name")
                         : NULL;
  const RwEncoding *encoding = name != NULL ? rw_encoding_find (name, NULL) : NULL;

  return encoding != NULL ? encoding : self->encoding;
}

/* (nullable): the set that an XML file's declaration names. */
static const RwEncoding *
find_declared (GBytes *bytes)
{
  g_autoptr (GRegex) regex =
      g_regex_new ("^<\\?xml[^>]*\\sencoding\\s*=\\s*[\"']([\\w.-]+)", G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match_full (regex, g_bytes_get_data (bytes, NULL),
                           (gssize) MIN (g_bytes_get_size (bytes), MAX_DECLARATION_SIZE), 0, 0,
                           &match, NULL))
    return NULL;

  g_autofree char *name = g_match_info_fetch (match, 1);
  const RwEncoding *declared = rw_encoding_find (name, NULL);
  return declared != NULL && !rw_encoding_is_unicode (declared) ? declared : NULL;
}

const RwEncoding *
rw_mod_choose_encoding (RwMod *self, const char *path, GBytes *bytes, gboolean is_rule_file)
{
  g_autoptr (GBytes) contents = bytes != NULL ? g_bytes_ref (bytes) : g_bytes_new_static ("", 0);
  const RwEncoding *encoding =
      rw_encoding_choose (contents, rw_mod_get_stated_encoding (self, path));

  if (is_rule_file && self->game->syntax.choose_encoding != NULL)
    encoding = self->game->syntax.choose_encoding (self, path, contents, encoding);
  else if (encoding == NULL && g_str_equal (path, RW_SETTINGS_FILE))
    encoding = find_declared (contents);
  return encoding != NULL ? encoding : RW_ENCODING_UTF8;
}

static const RwEncoding *
choose_again (RwMod *self, RwDocument *document, GBytes *bytes)
{
  return rw_mod_choose_encoding (self, rw_document_get_path (document), bytes,
                                 rw_mod_find_source (self, document) != NULL);
}

/* (nullable): @document's encoding, or NULL if that is UTF-8 only for want of a stated one. */
static const RwEncoding *
get_known_encoding (RwMod *self, RwDocument *document)
{
  const RwEncoding *encoding = rw_document_get_encoding (document);

  return encoding == RW_ENCODING_UTF8 && rw_document_find_raw_byte (document) != NULL
                 && rw_mod_get_stated_encoding (self, rw_document_get_path (document)) == NULL
             ? NULL
             : encoding;
}

/* Fails with the place of @document's first raw byte. */
static gboolean
fail_undecoded (RwMod *self, RwDocument *document, GError **error)
{
  const char *raw = rw_document_find_raw_byte (document);
  g_autofree char *shown = g_filename_display_name (rw_document_get_path (document));
  g_autofree char *cause =
      rw_describe_raw_byte (rw_document_get_text (document), get_known_encoding (self, document));
  guint line, column;

  rw_document_locate (document, raw - rw_document_get_text (document), &line, &column);
  g_set_error (error, RW_ERROR, RW_ERROR_UNDECODED, "%s:%u:%u: %s", shown, line, column, cause);
  rw_error_set_file (error, rw_document_get_path (document));
  return FALSE;
}

/* (nullable): the first document of @self or its bases that has the raw byte at @raw. */
static RwDocument *
find_origin (RwMod *self, const char *raw, RwMod **owner)
{
  g_autofree char *wanted = g_utf8_substring (raw, 0, 1);
  RwDocument *origin = NULL;

  for (guint i = 0; i < self->documents->len; i++)
    {
      RwDocument *document = g_ptr_array_index (self->documents, i);

      *owner = self;
      if (rw_document_find_raw_byte (document) != NULL
          && strstr (rw_document_get_text (document), wanted) != NULL)
        return document;
    }
  for (guint i = 0; origin == NULL && i < self->bases.mods->len; i++)
    origin = find_origin (g_ptr_array_index (self->bases.mods, i), raw, owner);
  return origin;
}

gboolean
rw_mod_check_decoded (RwMod *self, const char *text, GError **error)
{
  const char *raw = rw_find_raw_byte (text);
  RwMod *owner;

  /* A NUL is the same in every character set. */
  while (raw != NULL && g_utf8_get_char (raw) == RW_RAW_BYTE_BASE)
    raw = rw_find_raw_byte (g_utf8_next_char (raw));

  RwDocument *origin = raw != NULL ? find_origin (self, raw, &owner) : NULL;
  return origin == NULL || fail_undecoded (owner, origin, error);
}

/* Edits */

/* Makes the settings state @encoding for the file at @path, or nothing for NULL. */
static gboolean
set_entry (RwEdit *self, const char *path, const RwEncoding *encoding, GError **error)
{
  g_autoptr (GPtrArray) entries = rw_mod_list_entries (self->mod, ELEMENT);
  guint index = entries->len;

  if (g_ptr_array_find_with_equal_func (entries, path, is_entry_for, &index))
    g_ptr_array_remove_index (entries, index);
  else if (encoding == NULL)
    return TRUE;

  if (encoding != NULL)
    g_ptr_array_insert (entries, (int) index,
                        rw_entry_new ("file", path, "name", encoding->name, NULL));
  return rw_edit_set_entries (self, ELEMENT, entries, error);
}

gboolean
rw_edit_follow_encodings (RwEdit *self, GError **error)
{
  for (guint i = 0; i < self->mod->documents->len; i++)
    {
      RwDocument *document = g_ptr_array_index (self->mod->documents, i);
      const RwEncoding *encoding = rw_document_get_encoding (document);
      g_autoptr (GBytes) bytes = rw_document_exists (document) && encoding != RW_ENCODING_BINARY
                                     ? rw_document_encode (document, NULL)
                                     : NULL;

      if (bytes != NULL && choose_again (self->mod, document, bytes) != encoding
          && !rw_edit_write_file (self, rw_document_get_path (document), bytes, error))
        return FALSE;
    }
  return TRUE;
}

/* The settings cannot say how to read themselves. They are our own file, so they become UTF-8. */
static gboolean
convert_settings (RwEdit *self, const RwEncoding *encoding, GError **error)
{
  g_autoptr (GBytes) old = rw_document_encode (self->mod->settings_document, error);

  if (old == NULL)
    return FALSE;

  g_autoptr (GString) text = rw_encoding_decode (rw_encoding_choose (old, encoding), old);
  g_autoptr (GBytes) bytes = rw_encoding_encode (RW_ENCODING_UTF8, text->str, text->len, NULL);
  return rw_edit_write_file (self, RW_SETTINGS_FILE, bytes, error);
}

gboolean
rw_edit_state_encoding (RwEdit *self, RwDocument *document, const RwEncoding *encoding,
                        GError **error)
{
  if (!rw_edit_flush (self, error))
    return FALSE;
  if (document == self->mod->settings_document)
    return convert_settings (self, encoding, error);
  return set_entry (self, rw_document_get_path (document), encoding, error)
         && rw_edit_follow_encodings (self, error);
}

gboolean
rw_edit_set_encoding (RwEdit *self, RwDocument *document, const RwEncoding *encoding,
                      GError **error)
{
  if (!rw_edit_flush (self, error))
    return FALSE;
  if (rw_document_find_raw_byte (document) != NULL)
    return fail_undecoded (self->mod, document, error);

  g_autoptr (GBytes) bytes = rw_encoding_encode (encoding, rw_document_get_text (document),
                                                 rw_document_get_length (document), error);
  if (bytes == NULL)
    return FALSE;

  /* Where a game's setting names another set, only a byte-order mark outranks it. */
  if (encoding == RW_ENCODING_UTF8 && choose_again (self->mod, document, bytes) != encoding)
    encoding = RW_ENCODING_UTF8_BOM;
  rw_edit_get_step (self, document)->after.encoding = encoding;
  return rw_edit_flush (self, error)
         && set_entry (self, rw_document_get_path (document), NULL, error);
}

/* The characters in @bytes that are neither ASCII nor raw bytes. */
static gssize
count_beyond_ascii (GBytes *bytes)
{
  gsize size;
  const char *text = g_bytes_get_data (bytes, &size);
  gssize count = 0;

  for (gsize i = 0; i < size; i++)
    count += (guchar) text[i] >= 0xc0 && g_utf8_get_char (text + i) < RW_RAW_BYTE_BASE;
  return count;
}

/* In Shift-JIS, Big5 and GBK, these can be the second half of a character. */
static gboolean
may_be_trail_byte (GBytes *bytes)
{
  const char *text = g_bytes_get_data (bytes, NULL);

  return g_bytes_get_size (bytes) > 0 && *text >= '@' && *text <= '~';
}

/* Whether @step, which has been applied, is right in whatever character set its file is in. */
static gboolean
suits_any_encoding (const RwStep *step)
{
  const char *text = rw_document_get_text (step->document);
  gssize shift = 0, gained = 0;

  for (guint i = 0; i < step->splices->len; i++)
    {
      const RwSplice *splice = &g_array_index (step->splices, RwSplice, i);
      const char *before = g_utf8_find_prev_char (text, text + splice->offset + shift);

      if (before != NULL && g_utf8_get_char (before) > RW_RAW_BYTE_BASE
          && (may_be_trail_byte (splice->old_text) || may_be_trail_byte (splice->new_text)))
        return FALSE;
      gained += count_beyond_ascii (splice->new_text) - count_beyond_ascii (splice->old_text);
      shift += (gssize) g_bytes_get_size (splice->new_text)
               - (gssize) g_bytes_get_size (splice->old_text);
    }
  return gained <= 0;
}

gboolean
rw_step_verify_encoding (const RwStep *step, RwMod *mod, GError **error)
{
  RwDocument *document = step->document;
  const RwEncoding *encoding = get_known_encoding (mod, document);

  if (step->from_bytes || encoding == RW_ENCODING_BINARY)
    return TRUE;
  if (encoding == NULL)
    return suits_any_encoding (step) || fail_undecoded (mod, document, error);
  if (rw_encoding_is_unicode (encoding))
    return TRUE;

  g_autoptr (GBytes) bytes = rw_document_encode (document, error);
  if (bytes == NULL)
    return FALSE;

  /* The bytes may happen to be valid UTF-8, or lead a game to another of its own sets. */
  const RwEncoding *chosen = choose_again (mod, document, bytes);
  g_autoptr (GString) text = chosen != encoding ? rw_encoding_decode (chosen, bytes) : NULL;
  if (text == NULL || g_str_equal (text->str, rw_document_get_text (document)))
    return TRUE;

  g_autofree char *shown = g_filename_display_name (rw_document_get_path (document));
  g_set_error (error, RW_ERROR, RW_ERROR_UNENCODABLE,
               _ ("%s: with this change, its %s would be mistaken for %s."), shown, encoding->name,
               chosen->name);
  rw_error_set_file (error, rw_document_get_path (document));
  return FALSE;
}

/* Findings */

static gboolean
ask_for_encoding (RwEdit *edit, RwFinding *finding, const char *argument, GError **error)
{
  g_set_error_literal (error, RW_ERROR, RW_ERROR_UNDECODED, rw_finding_get_message (finding));
  rw_error_set_file (error, rw_finding_get_file (finding));
  return FALSE;
}

void
rw_finding_set_encoding_fix (RwFinding *self)
{
  rw_finding_set_fix (self, RW_FIX_SUGGESTED, _ ("Choose the Character Set…"), ask_for_encoding,
                      NULL);
}

static gboolean
has_raw_byte (const RwValue *value)
{
  for (guint i = 0; i < value->n_children; i++)
    if (has_raw_byte (value->children[i])
        || (value->children[i]->key != NULL && rw_find_raw_byte (value->children[i]->key) != NULL))
      return TRUE;
  return value->text != NULL && rw_find_raw_byte (value->text) != NULL;
}

/* Bytes that stand only in comments do no harm. */
static RwSeverity
judge (RwMod *self, RwDocument *document)
{
  gboolean has_entities = FALSE;

  for (guint k = 0; k < self->schema->n_kinds; k++)
    for (guint i = 0; i < self->lists[k].entities->len; i++)
      {
        RwEntity *entity = g_ptr_array_index (self->lists[k].entities, i);

        if (entity->document == document && has_raw_byte (entity->record))
          return RW_SEVERITY_ERROR;
        has_entities |= entity->document == document;
      }
  return has_entities ? RW_SEVERITY_NOTE : RW_SEVERITY_WARNING;
}

static void
report_document (RwCheck *check, RwDocument *document)
{
  RwMod *mod = rw_check_get_mod (check);
  const char *raw = rw_document_find_raw_byte (document);

  if (raw == NULL)
    return;

  const RwEncoding *encoding = get_known_encoding (mod, document);
  gboolean is_marked = encoding != NULL && encoding->mark != NULL;
  g_autofree char *cause = rw_describe_raw_byte (rw_document_get_text (document), encoding);
  RwFinding *finding = rw_check_report_file (
      check, judge (mod, document), "wrong-encoding", rw_document_get_path (document),
      raw - rw_document_get_text (document), "%s %s", cause,
      is_marked          ? _ ("Type this character again.")
      : encoding != NULL ? _ ("Type this character again, or choose another character set.")
                         : _ ("Choose it in the window, or name it with --encoding."));

  if (!is_marked)
    rw_finding_set_encoding_fix (finding);
}

void
rw_check_encodings (RwCheck *check)
{
  RwMod *mod = rw_check_get_mod (check);

  for (guint i = 0; i < mod->sources->len; i++)
    report_document (check, ((RwSource *) g_ptr_array_index (mod->sources, i))->document);
  report_document (check, mod->settings_document);
}
