/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/rw-xml.h"
#include "model/rw-check.h"
#include "model/rw-model-private.h"
#include "model/rw-settings-private.h"
#include "model/rw-value-text.h"
#include "util/rw-error.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>
#include <libxml/parser.h>
#include <string.h>

struct _RwSettings
{
  /* NULL if there is no file, or if it has the fault @problem on @line. */
  xmlDoc *xml;
  char *problem;
  int line;
  gboolean too_new;
  RwValue *values;
  GPtrArray *silences;
};

static void
ignore_error (void *data, xmlError *error)
{
}

/* libxml2 is shown no document type, since only that could bring entities. */
static gboolean
vet (const char *text, char **problem, int *line)
{
  g_autoptr (GError) error = NULL;
  gsize fault = 0;
  g_autoptr (GArray) outline = rw_xml_outline (text, &fault, &error);

  *line = 1;
  for (gsize i = 0; i < fault; i++)
    *line += text[i] == '\n';
  if (outline == NULL)
    *problem = g_strdup (error->message);
  return outline != NULL;
}

static xmlDoc *
parse (const char *text, gsize length, char **problem, int *line)
{
  if (!vet (text, problem, line))
    return NULL;

  xmlParserCtxt *context = xmlNewParserCtxt ();

  context->sax->serror = (xmlStructuredErrorFunc) ignore_error;

  xmlDoc *xml = xmlCtxtReadMemory (context, text, (int) length, NULL, "UTF-8",
                                   XML_PARSE_NONET | XML_PARSE_NOBLANKS | XML_PARSE_IGNORE_ENC
                                       | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
  const xmlError *error = xmlCtxtGetLastError (context);

  if (xml == NULL)
    {
      const char *message =
          error != NULL && error->message != NULL ? error->message : _ ("The file is empty");

      /* libxml2 may go on to quote the file, and cuts that off in the middle of a character. */
      *problem = g_strchomp (g_utf8_make_valid (message, (gssize) strcspn (message, "\n")));
      *line = error != NULL ? error->line : 1;
    }
  else if (xml->intSubset != NULL || !g_str_equal (xmlDocGetRootElement (xml)->name, "rulewright"))
    {
      *problem = g_strdup (_ ("It must hold one <rulewright> element and no document type"));
      g_clear_pointer (&xml, xmlFreeDoc);
    }
  xmlFreeParserCtxt (context);
  return xml;
}

/* xmlFree is a variable, and naming it would make the command line load libxml2 at every start. */
static void
free_text (xmlChar *text)
{
  xmlFreeFunc free_func;

  xmlMemGet (&free_func, NULL, NULL, NULL);
  free_func (text);
}

static char *
dup_attribute (xmlNode *node, const char *name)
{
  xmlChar *value = xmlGetProp (node, (const xmlChar *) name);
  char *copy = g_strdup ((const char *) value);

  free_text (value);
  return copy;
}

static gboolean
is_entry (xmlNode *node, const char *element)
{
  return node->type == XML_ELEMENT_NODE && (node->ns == NULL || node->ns->prefix == NULL)
         && g_str_equal (node->name, element);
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
list_entries (xmlDoc *xml, const char *element)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func ((GDestroyNotify) g_hash_table_unref);

  for (xmlNode *node = xml != NULL ? xmlDocGetRootElement (xml)->children : NULL; node != NULL;
       node = node->next)
    {
      if (!is_entry (node, element))
        continue;

      GHashTable *entry = rw_entry_new (NULL, NULL);
      for (xmlAttr *attribute = node->properties; attribute != NULL; attribute = attribute->next)
        g_hash_table_insert (entry, g_strdup ((const char *) attribute->name),
                             dup_attribute (node, (const char *) attribute->name));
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
  for (xmlNode *node = self->xml != NULL ? xmlDocGetRootElement (self->xml)->children : NULL;
       node != NULL; node = node->next)
    {
      if (!is_entry (node, "setting"))
        continue;

      g_autofree char *id = dup_attribute (node, "name");
      g_autofree char *text = dup_attribute (node, "value");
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

/* Nothing in a newer file is taken at face value, and nothing is written into it. */
static void
set_aside_if_newer (RwSettings *self)
{
  g_autofree char *version =
      self->xml != NULL ? dup_attribute (xmlDocGetRootElement (self->xml), "version") : NULL;
  gint64 number;

  if (version == NULL || (rw_words_to_integer (version, &number) && number <= RW_SETTINGS_VERSION))
    return;

  self->too_new = TRUE;
  self->problem =
      g_strdup_printf (_ ("%s has version %s, from a newer Rulewright; this one reads version %d. "
                          "Nothing was changed."),
                       RW_SETTINGS_FILE, version, RW_SETTINGS_VERSION);
  g_clear_pointer (&self->xml, xmlFreeDoc);
}

static RwSettings *
get_settings (RwMod *mod)
{
  RwDocument *document = mod->settings_document;

  if (mod->settings != NULL)
    return mod->settings;

  RwSettings *self = mod->settings = g_new0 (RwSettings, 1);
  if (document != NULL && rw_document_exists (document))
    self->xml = parse (rw_document_get_text (document), rw_document_get_length (document),
                       &self->problem, &self->line);
  set_aside_if_newer (self);
  read_values (self, mod);
  self->silences = list_entries (self->xml, "silence");
  return self;
}

void
rw_settings_free (RwSettings *self)
{
  g_clear_pointer (&self->xml, xmlFreeDoc);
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
  return list_entries (get_settings (self)->xml, element);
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

  for (int i = 1; i < self->line && strchr (line, '\n') != NULL; i++)
    line = strchr (line, '\n') + 1;
  if (self->problem != NULL)
    rw_check_report_file (check, RW_SEVERITY_ERROR, "bad-settings", RW_SETTINGS_FILE, line - text,
                          _ ("These settings cannot be read: %s"), self->problem);
  if (mod->base_error != NULL)
    rw_check_report_file (check, RW_SEVERITY_WARNING, "missing-base", RW_SETTINGS_FILE, 0,
                          _ ("A base of this mod cannot be opened: %s"), mod->base_error);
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
  if (settings->xml == NULL && settings->problem != NULL)
    return rw_fail (error, RW_ERROR_REFUSED, _ ("Mend %s first: %s"), RW_SETTINGS_FILE,
                    settings->problem);

  g_autofree char *blank = g_strdup_printf (
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<rulewright version=\"%d\" game=\"%s\"/>\n",
      RW_SETTINGS_VERSION, self->mod->game->id);
  g_autoptr (GPtrArray) old = list_entries (settings->xml, element);
  g_autoptr (GString) text = rw_settings_rewrite (
      document, settings->xml != NULL ? rw_document_get_text (document) : blank, element, old,
      entries);

  /* The file comes into being only when there is something to keep in it. */
  if (rw_document_get_saved (document) == NULL && !rw_settings_hold_anything (text->str))
    return rw_edit_write_file (self, RW_SETTINGS_FILE, NULL, error);

  rw_edit_replace (self, document, text->str, text->len);
  return rw_edit_flush (self, error)
         && (get_settings (self->mod)->xml != NULL
             || rw_fail (error, RW_ERROR_REFUSED, _ ("%s cannot hold control characters."),
                         RW_SETTINGS_FILE));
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
  g_autofree char *problem = NULL;
  int line;
  xmlDoc *xml = parse (text->str, text->len, &problem, &line);
  char *game = xml != NULL ? dup_attribute (xmlDocGetRootElement (xml), "game") : NULL;

  g_clear_pointer (&xml, xmlFreeDoc);
  return game;
}
