/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Where things stand in the text of an XML file. libxml2 reads the file, but keeps no positions to
 * edit it by, and has no limits that we could name. */

#define RW_XML_MAX_ATTRIBUTES 256

/**
 * RwXmlElement:
 * @start: the offset of its "<"
 * @attributes_end: the offset after its last attribute, or else after its name
 * @content: the offset after its start tag, which is @end for an element such as <a/>
 * @content_end: the offset of its end tag, or @end
 */
typedef struct
{
  gsize start;
  gsize attributes_end;
  gsize content;
  gsize content_end;
  gsize end;
} RwXmlElement;

/* @start is before the space that leads it, and @value_end at its closing quote. */
typedef struct
{
  gsize start;
  gsize name;
  gsize name_end;
  gsize value;
  gsize value_end;
} RwXmlAttribute;

/* (transfer full) (element-type RwXmlElement): the root and then its children, which mean something
 * only if @text is well-formed. Refuses a document type with RW_ERROR_INVALID and too much markup
 * with RW_ERROR_LIMIT, and then sets @fault (nullable) to the offset. */
GArray *rw_xml_outline (const char *text, gsize *fault, GError **error);
/* Finds the attribute of @element that follows @attribute, which starts as zeros. */
gboolean rw_xml_next_attribute (const char *text, const RwXmlElement *element,
                                RwXmlAttribute *attribute);
/* Appends @value as it stands between two of @quote. With @ascii, it uses no other letters. */
void rw_xml_append_value (GString *out, const char *value, char quote, gboolean ascii);
