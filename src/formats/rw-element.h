/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/**
 * RwElement:
 * @attributes: names and values in turn, ending in NULL
 * @children: (nullable): the first child, whose siblings follow by @next
 *
 * An element of the XML that is built into the program, without its text and comments. It is read
 * with GMarkup, so that a command can start without libxml2. Users' files need that real parser.
 */
typedef struct _RwElement RwElement;
struct _RwElement
{
  const char *name;
  const char *const *attributes;
  guint line;
  RwElement *parent;
  RwElement *children;
  RwElement *next;
};

/* (transfer full): the outermost element. */
RwElement *rw_element_parse (GBytes *bytes, GError **error);
void rw_element_free (RwElement *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RwElement, rw_element_free)

/* (nullable): the value of an attribute. */
const char *rw_element_get (const RwElement *self, const char *name);
