/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/**
 * RwElement:
 * @attributes: names and values in turn, ending in NULL
 * @children: (nullable): the first child, whose siblings follow by @next
 *
 * An XML element as libxml2 has read it, without its text and comments.
 */
typedef struct _RwElement RwElement;
struct _RwElement
{
  char *name;
  const char *const *attributes;
  guint line;
  RwElement *parent;
  RwElement *children;
  RwElement *next;
};

/* (transfer full): the root of the UTF-8 @text. On a failure, @line (nullable) is where it is. Pass
 * a user's file through rw_xml_outline() first, which applies our limits. */
RwElement *rw_element_parse_text (const char *text, gsize length, guint *line, GError **error);
void rw_element_free (RwElement *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwElement, rw_element_free)

/* (nullable): the value of an attribute. */
const char *rw_element_get (const RwElement *self, const char *name);
