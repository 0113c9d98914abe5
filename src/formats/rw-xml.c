/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/rw-xml.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include <glib/gi18n.h>
#include <string.h>

#define SPACE " \t\r\n"
#define NAME_ENDS SPACE "=/<>"

typedef struct
{
  const char *text;
  gsize at;
  guint depth;
  /* Elements, attributes and comments: each costs libxml2 a node. */
  guint n_parts;
  GArray *elements;
} Scan;

static gboolean
starts_with (const char *text, const char *prefix)
{
  return strncmp (text, prefix, strlen (prefix)) == 0;
}

/* The offset after the first @mark from @at on, or that of the end. */
static gsize
pass (const char *text, gsize at, const char *mark)
{
  while (text[at] != '\0' && !starts_with (text + at, mark))
    at++;
  return text[at] != '\0' ? at + strlen (mark) : at;
}

static gsize
pass_name (const char *text, gsize at)
{
  return at + strcspn (text + at, NAME_ENDS);
}

static gsize
pass_space (const char *text, gsize at)
{
  return at + strspn (text + at, SPACE);
}

gboolean
rw_xml_next_attribute (const char *text, const RwXmlElement *element, RwXmlAttribute *attribute)
{
  RwXmlAttribute next = { attribute->value_end > 0 ? attribute->value_end + 1
                                                   : pass_name (text, element->start + 1) };

  next.name = pass_space (text, next.start);
  next.name_end = pass_name (text, next.name);

  gsize sign = pass_space (text, next.name_end);
  if (text[sign] != '=')
    return FALSE;

  gsize quote = pass_space (text, sign + 1);
  if (text[quote] != '"' && text[quote] != '\'')
    return FALSE;

  next.value = quote + 1;
  next.value_end = next.value + strcspn (text + next.value, (char[]){ text[quote], '<', '\0' });
  if (text[next.value_end] != text[quote])
    return FALSE;

  *attribute = next;
  return TRUE;
}

static gboolean
scan_start_tag (Scan *self, GError **error)
{
  RwXmlElement element = { self->at, pass_name (self->text, self->at + 1) };
  RwXmlAttribute attribute = { 0 };

  for (guint count = 1; rw_xml_next_attribute (self->text, &element, &attribute); count++)
    {
      if (count > RW_XML_MAX_ATTRIBUTES)
        return rw_fail (error, RW_ERROR_LIMIT,
                        _ ("An element has more than the limit of %d attributes"),
                        RW_XML_MAX_ATTRIBUTES);
      element.attributes_end = attribute.value_end + 1;
      self->n_parts++;
    }
  if (self->depth == RW_MAX_NESTING)
    return rw_fail (error, RW_ERROR_LIMIT, _ ("Elements are nested deeper than the limit of %d"),
                    RW_MAX_NESTING);

  self->at = element.attributes_end + strcspn (self->text + element.attributes_end, "<>");
  gboolean is_empty = self->text[self->at - 1] == '/';

  self->at += self->text[self->at] == '>';
  element.content = element.content_end = element.end = self->at;
  if (self->depth <= 1)
    g_array_append_val (self->elements, element);
  self->depth += !is_empty;
  return TRUE;
}

static void
scan_end_tag (Scan *self)
{
  gsize start = self->at;

  self->at += 1 + strcspn (self->text + start + 1, "<>");
  self->at += self->text[self->at] == '>';
  if (self->depth == 0 || --self->depth > 1)
    return;

  RwXmlElement *element =
      &g_array_index (self->elements, RwXmlElement, self->depth == 0 ? 0 : self->elements->len - 1);
  element->content_end = start;
  element->end = self->at;
}

static gboolean
scan_markup (Scan *self, GError **error)
{
  const char *markup = self->text + self->at;

  if (markup[1] != '/' && ++self->n_parts > RW_MAX_ENTITIES)
    return rw_fail (error, RW_ERROR_LIMIT,
                    _ ("It has more than the limit of %d elements and attributes"),
                    RW_MAX_ENTITIES);

  if (starts_with (markup, "<!--"))
    self->at = pass (self->text, self->at + strlen ("<!--"), "-->");
  else if (starts_with (markup, "<![CDATA["))
    self->at = pass (self->text, self->at, "]]>");
  else if (starts_with (markup, "<!DOCTYPE"))
    return rw_fail (error, RW_ERROR_INVALID, _ ("It must have no document type"));
  else if (markup[1] == '?')
    self->at = pass (self->text, self->at, "?>");
  else if (markup[1] == '/')
    scan_end_tag (self);
  else
    return scan_start_tag (self, error);
  return TRUE;
}

GArray *
rw_xml_outline (const char *text, gsize *fault, GError **error)
{
  g_autoptr (GArray) elements = g_array_new (FALSE, FALSE, sizeof (RwXmlElement));
  Scan scan = { .text = text, .elements = elements };

  for (const char *next; (next = strchr (text + scan.at, '<')) != NULL;)
    {
      scan.at = next - text;
      if (scan_markup (&scan, error))
        continue;

      if (fault != NULL)
        *fault = scan.at;
      return NULL;
    }
  return g_steal_pointer (&elements);
}

void
rw_xml_append_value (GString *out, const char *value, char quote, gboolean ascii)
{
  for (const char *p = value; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (c == '&')
        g_string_append (out, "&amp;");
      else if (c == '<')
        g_string_append (out, "&lt;");
      else if (c == '>')
        g_string_append (out, "&gt;");
      else if (*p == quote)
        g_string_append (out, quote == '"' ? "&quot;" : "&apos;");
      else if (c < ' ' || (ascii && c > '~'))
        g_string_append_printf (out, "&#%u;", c);
      else
        g_string_append_unichar (out, c);
    }
}
