/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/rw-element.h"
#include <string.h>

typedef struct
{
  RwElement *root;
  RwElement *open;
  /* Where the next element hangs. */
  RwElement **link;
} Builder;

static const char *
store (char **room, const char *text)
{
  const char *copy = *room;

  *room = stpcpy (*room, text) + 1;
  return copy;
}

/* The attributes and all texts follow the element in the same allocation. */
static RwElement *
element_new (const char *name, const char **names, const char **values)
{
  gsize n = 0, n_bytes = strlen (name) + 1;

  for (; names[n] != NULL; n++)
    n_bytes += strlen (names[n]) + strlen (values[n]) + 2;

  RwElement *self = g_malloc (sizeof *self + (2 * n + 1) * sizeof (char *) + n_bytes);
  const char **attributes = (const char **) (self + 1);
  char *room = (char *) (attributes + 2 * n + 1);

  *self = (RwElement){ store (&room, name), attributes };
  for (gsize i = 0; i < n; i++)
    {
      *attributes++ = store (&room, names[i]);
      *attributes++ = store (&room, values[i]);
    }
  *attributes = NULL;
  return self;
}

static void
start_element (GMarkupParseContext *context, const char *name, const char **names,
               const char **values, gpointer data, GError **error)
{
  Builder *builder = data;
  RwElement *element = element_new (name, names, values);
  int line;

  g_markup_parse_context_get_position (context, &line, NULL);
  element->line = (guint) line;
  element->parent = builder->open;
  *builder->link = builder->open = element;
  builder->link = &element->children;
}

static void
end_element (GMarkupParseContext *context, const char *name, gpointer data, GError **error)
{
  Builder *builder = data;

  builder->link = &builder->open->next;
  builder->open = builder->open->parent;
}

RwElement *
rw_element_parse (GBytes *bytes, GError **error)
{
  static const GMarkupParser parser = { start_element, end_element };
  Builder builder = { .link = &builder.root };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, &builder, NULL);

  if (!g_markup_parse_context_parse (context, g_bytes_get_data (bytes, NULL),
                                     (gssize) g_bytes_get_size (bytes), error)
      || !g_markup_parse_context_end_parse (context, error))
    g_clear_pointer (&builder.root, rw_element_free);
  return builder.root;
}

void
rw_element_free (RwElement *self)
{
  while (self != NULL)
    {
      RwElement *next = self->next;

      rw_element_free (self->children);
      g_free (self);
      self = next;
    }
}

const char *
rw_element_get (const RwElement *self, const char *name)
{
  for (const char *const *attribute = self->attributes; *attribute != NULL; attribute += 2)
    if (attribute[0][0] == name[0] && g_str_equal (attribute[0], name))
      return attribute[1];
  return NULL;
}
