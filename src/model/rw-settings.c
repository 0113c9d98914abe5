/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/rw-element.h"
#include "formats/rw-xml.h"
#include "model/rw-check.h"
#include "model/rw-model-private.h"
#include "model/rw-settings-private.h"
#include "model/rw-value-text.h"
#include "util/rw-error.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>
#include <string.h>

struct _RwSettings
{
  /* NULL if there is no file, or if it cannot be read. */
  RwElement *root;
  /* (nullable): the first fault, which is on @line. */
  char *problem;
  guint line;
  gboolean too_new;
  RwValue *values;
  GPtrArray *silences;
};

/* The outline refuses a document type, which keeps entities from libxml2, and applies the limits.
 */
static RwElement *
parse (const char *text, gsize length, guint *line, GError **error)
{
  gsize fault = 0;
  g_autoptr (GArray) outline = rw_xml_outline (text, &fault, error);

  *line = 1;
  for (gsize i = 0; i < fault; i++)
    *line += text[i] == '\n';

  g_autoptr (RwElement) root =
      outline != NULL ? rw_element_parse_text (text, length, line, error) : NULL;
  if (root == NULL || g_str_equal (root->name, "rulewright"))
    return g_steal_pointer (&root);

  g_set_error (error, RW_ERROR, RW_ERROR_INVALID,
               _ ("It must hold one <rulewright> element and no document type"));
  return NULL;
}

GHashTable *
rw_entry_new (const char *first_name, ...)
{
  GHashTable *entry = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  va_list arguments;

  va_start (arguments, first_name);
  for (const char *name = first_name; name != NULL; name = va_arg (arguments, const char *))
    {
      const char *value = va_arg (arguments, const char *);

      if (value != NULL)
        g_hash_table_insert (entry, g_strdup (name), g_strdup (value));
    }
  va_end (arguments);
  return entry;
}

static GPtrArray *
list_entries (const RwElement *root, const char *element)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func ((GDestroyNotify) g_hash_table_unref);

  for (RwElement *node = root != NULL ? root->children : NULL; node != NULL; node = node->next)
    {
      if (!g_str_equal (node->name, element))
        continue;

      GHashTable *entry = rw_entry_new (NULL, NULL);
      for (const char *const *attribute = node->attributes; *attribute != NULL; attribute += 2)
        g_hash_table_insert (entry, g_strdup (attribute[0]), g_strdup (attribute[1]));
      g_ptr_array_add (entries, entry);
    }
  return entries;
}

static RwValue *
parse_setting (RwMod *mod, const char *id, const char *text, GError **error)
{
  const RwField *field = mod->schema->settings != NULL && id != NULL
                             ? rw_field_find (mod->schema->settings, id)
                             : NULL;

  if (field != NULL)
    return rw_value_parse (field, text != NULL ? text : "", error);
  g_set_error (error, RW_ERROR, RW_ERROR_USAGE, _ ("%s has no setting “%s”."), mod->game->name,
               id != NULL ? id : "");
  return NULL;
}

static void
read_values (RwSettings *self, RwMod *mod)
{
  static const RwField no_settings = { .id = "settings", .type = RW_FIELD_RECORD };

  self->values =
      rw_value_new_container (mod->schema->settings != NULL ? mod->schema->settings : &no_settings);
  for (RwElement *node = self->root != NULL ? self->root->children : NULL; node != NULL;
       node = node->next)
    {
      if (!g_str_equal (node->name, "setting"))
        continue;

      const char *id = rw_element_get (node, "name");
      const char *text = rw_element_get (node, "value");
      g_autoptr (GError) error = NULL;
      RwValue *value = parse_setting (mod, id, text, &error);

      if (value != NULL)
        rw_value_set_member (self->values, value->field, value);
      else if (self->problem == NULL)
        {
          self->problem = g_strdup (error->message);
          self->line = node->line;
        }
    }
}

/* A file from a later version may mean something else, so it is neither read nor changed. */
static void
ignore_if_newer (RwSettings *self)
{
  const char *version = self->root != NULL ? rw_element_get (self->root, "version") : NULL;
  gint64 number;

  if (version == NULL || (rw_words_to_integer (version, &number) && number <= RW_SETTINGS_VERSION))
    return;

  self->too_new = TRUE;
  self->problem =
      g_strdup_printf (_ ("%s has version %s, from a newer Rulewright; this one reads version %d. "
                          "Nothing was changed."),
                       RW_SETTINGS_FILE, version, RW_SETTINGS_VERSION);
  g_clear_pointer (&self->root, rw_element_free);
}

static RwSettings *
get_settings (RwMod *mod)
{
  RwDocument *document = mod->settings_document;

  if (mod->settings != NULL)
    return mod->settings;

  RwSettings *self = mod->settings = g_new0 (RwSettings, 1);
  g_autoptr (GError) error = NULL;

  if (document != NULL && rw_document_exists (document))
    self->root = parse (rw_document_get_text (document), rw_document_get_length (document),
                        &self->line, &error);
  if (error != NULL)
    self->problem = g_strdup (error->message);
  ignore_if_newer (self);
  read_values (self, mod);
  self->silences = list_entries (self->root, "silence");
  return self;
}

void
rw_settings_free (RwSettings *self)
{
  g_clear_pointer (&self->root, rw_element_free);
  g_free (self->problem);
  rw_value_free (self->values);
  g_ptr_array_unref (self->silences);
  g_free (self);
}

const RwValue *
rw_mod_get_settings (RwMod *self)
{
  return get_settings (self)->values;
}

GPtrArray *
rw_mod_list_entries (RwMod *self, const char *element)
{
  return list_entries (get_settings (self)->root, element);
}

gboolean
rw_settings_check_version (RwMod *mod, GError **error)
{
  RwSettings *self = get_settings (mod);

  return !self->too_new || rw_fail (error, RW_ERROR_TOO_NEW, "%s", self->problem);
}

void
rw_settings_report (RwCheck *check)
{
  RwMod *mod = rw_check_get_mod (check);
  RwSettings *self = get_settings (mod);
  const char *text = rw_document_get_text (mod->settings_document), *line = text;

  for (guint i = 1; i < self->line && strchr (line, '\n') != NULL; i++)
    line = strchr (line, '\n') + 1;
  if (self->problem != NULL)
    rw_check_report_file (check, RW_SEVERITY_ERROR, "bad-settings", RW_SETTINGS_FILE, line - text,
                          _ ("These settings cannot be read: %s"), self->problem);
  if (mod->bases.error != NULL)
    rw_check_report_file (check, RW_SEVERITY_WARNING, "missing-base", RW_SETTINGS_FILE, 0,
                          _ ("A base of this mod cannot be opened: %s"), mod->bases.error);
}

static gboolean
allows (GHashTable *entry, const char *key, const char *value)
{
  const char *wanted = g_hash_table_lookup (entry, key);

  return wanted == NULL || g_strcmp0 (wanted, value) == 0;
}

/* An error blocks an export, so it cannot be silenced. */
gboolean
rw_settings_silences (RwMod *mod, RwFinding *finding)
{
  GPtrArray *silences = get_settings (mod)->silences;
  RwEntity *entity = finding->entity;

  for (guint i = 0; finding->severity != RW_SEVERITY_ERROR && i < silences->len; i++)
    {
      GHashTable *entry = g_ptr_array_index (silences, i);

      if (g_strcmp0 (g_hash_table_lookup (entry, "code"), finding->code) == 0
          && allows (entry, "kind", entity != NULL ? entity->kind->id : NULL)
          && allows (entry, "name", entity != NULL ? entity->name : NULL))
        return TRUE;
    }
  return FALSE;
}

gboolean
rw_edit_set_entries (RwEdit *self, const char *element, GPtrArray *entries, GError **error)
{
  if (!rw_edit_flush (self, error))
    return FALSE;

  RwDocument *document = self->mod->settings_document;
  RwSettings *settings = get_settings (self->mod);
  if (settings->root == NULL && settings->problem != NULL)
    return rw_fail (error, RW_ERROR_REFUSED, _ ("Fix %s first: %s"), RW_SETTINGS_FILE,
                    settings->problem);

  g_autofree char *blank = g_strdup_printf (
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<rulewright version=\"%d\" game=\"%s\"/>\n",
      RW_SETTINGS_VERSION, self->mod->game->id);
  g_autoptr (GPtrArray) old = list_entries (settings->root, element);
  g_autoptr (GString) text = rw_settings_rewrite (
      document, settings->root != NULL ? rw_document_get_text (document) : blank, element, old,
      entries);

  /* The file comes into being only when there is something to keep in it. */
  if (rw_document_get_saved (document) == NULL && !rw_settings_hold_anything (text->str))
    return rw_edit_write_file (self, RW_SETTINGS_FILE, NULL, error);

  rw_edit_replace (self, document, text->str, text->len);
  return rw_edit_flush (self, error)
         && (get_settings (self->mod)->root != NULL
             || rw_fail (error, RW_ERROR_REFUSED, _ ("%s cannot hold control characters."),
                         RW_SETTINGS_FILE));
}

gboolean
rw_edit_add_base (RwEdit *self, const char *path, GError **error)
{
  g_autoptr (GPtrArray) entries = rw_mod_list_entries (rw_edit_get_mod (self), "base");

  g_ptr_array_add (entries, rw_entry_new ("path", path, NULL));
  return rw_edit_set_entries (self, "base", entries, error);
}

gboolean
rw_edit_set_setting (RwEdit *self, const char *id, const char *text, GError **error)
{
  g_autoptr (RwValue) value = text != NULL ? parse_setting (self->mod, id, text, error) : NULL;

  if ((text != NULL && value == NULL) || !rw_edit_flush (self, error))
    return FALSE;

  g_autoptr (GPtrArray) entries = rw_mod_list_entries (self->mod, "setting");
  guint position = entries->len;

  for (guint i = entries->len; i-- > 0;)
    if (g_strcmp0 (g_hash_table_lookup (g_ptr_array_index (entries, i), "name"), id) == 0)
      g_ptr_array_remove_index (entries, position = i);
  if (value != NULL && !rw_value_equal (value, value->field->default_value))
    {
      g_autofree char *canonical = rw_value_to_text (value);

      g_ptr_array_insert (entries, (int) position,
                          rw_entry_new ("name", id, "value", canonical, NULL));
    }
  return rw_edit_set_entries (self, "setting", entries, error);
}

char *
rw_settings_peek_game (GBytes *bytes)
{
  g_autoptr (GString) text = rw_encoding_decode (NULL, bytes);
  guint line;
  g_autoptr (RwElement) root = parse (text->str, text->len, &line, NULL);

  return root != NULL ? g_strdup (rw_element_get (root, "game")) : NULL;
}
