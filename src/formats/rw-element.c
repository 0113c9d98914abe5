/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/rw-element.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>
#include <libxml/parser.h>
#include <string.h>

static char *
dup_qualified_name (const xmlNs *ns, const xmlChar *name)
{
  return ns != NULL && ns->prefix != NULL ? g_strdup_printf ("%s:%s", ns->prefix, name)
                                          : g_strdup ((const char *) name);
}

static RwElement *
convert (xmlNode *node, RwElement *parent)
{
  RwElement *self = g_new0 (RwElement, 1), **link = &self->children;
  g_autoptr (GPtrArray) attributes = g_ptr_array_new ();

  for (xmlAttr *attribute = node->properties; attribute != NULL; attribute = attribute->next)
    {
      xmlChar *value = xmlNodeGetContent ((xmlNode *) attribute);

      g_ptr_array_add (attributes, dup_qualified_name (attribute->ns, attribute->name));
      g_ptr_array_add (attributes, g_strdup ((const char *) value));
      xmlFree (value);
    }
  g_ptr_array_add (attributes, NULL);

  self->name = dup_qualified_name (node->ns, node->name);
  self->attributes = (const char *const *) g_ptr_array_steal (attributes, NULL);
  self->line = xmlGetLineNo (node);
  self->parent = parent;
  for (xmlNode *child = xmlFirstElementChild (node); child != NULL;
       child = xmlNextElementSibling (child))
    {
      *link = convert (child, self);
      link = &(*link)->next;
    }
  return self;
}

static void
ignore_error (void *data, xmlError *error)
{
}

RwElement *
rw_element_parse_text (const char *text, gsize length, guint *line, GError **error)
{
  static gsize initialized;

  if (g_once_init_enter (&initialized))
    {
      xmlInitParser ();
      g_once_init_leave (&initialized, TRUE);
    }

  xmlParserCtxt *context = xmlNewParserCtxt ();
  context->sax->serror = (xmlStructuredErrorFunc) ignore_error;

  xmlDoc *xml =
      xmlCtxtReadMemory (context, text, (int) length, NULL, "UTF-8",
                         XML_PARSE_NONET | XML_PARSE_COMPACT | XML_PARSE_NOBLANKS
                             | XML_PARSE_IGNORE_ENC | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
  RwElement *root = xml != NULL ? convert (xmlDocGetRootElement (xml), NULL) : NULL;

  if (root == NULL)
    {
      const xmlError *fault = xmlCtxtGetLastError (context);
      const char *message =
          fault != NULL && fault->message != NULL ? fault->message : _ ("The file is empty");
      /* libxml2 may go on to quote the file, and cuts that off in the middle of a character. */
      g_autofree char *first_line = g_utf8_make_valid (message, (gssize) strcspn (message, "\n"));

      g_set_error_literal (error, RW_ERROR, RW_ERROR_INVALID, g_strchomp (first_line));
      if (line != NULL)
        *line = fault != NULL ? fault->line : 1;
    }
  xmlFreeDoc (xml);
  xmlFreeParserCtxt (context);
  return root;
}

void
rw_element_free (RwElement *self)
{
  while (self != NULL)
    {
      RwElement *next = self->next;

      rw_element_free (self->children);
      g_strfreev ((GStrv) self->attributes);
      g_free (self->name);
      g_free (self);
      self = next;
    }
}

const char *
rw_element_get (const RwElement *self, const char *name)
{
  for (const char *const *attribute = self->attributes; *attribute != NULL; attribute += 2)
    if (*attribute[0] == *name && g_str_equal (attribute[0], name))
      return attribute[1];
  return NULL;
}
