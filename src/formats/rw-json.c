/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/rw-json.h"
#include "util/rw-limits.h"
#include "util/rw-words.h"
#include <math.h>
#include <string.h>

#define WHITE_SPACE " \t\r\n"

static void
append_string (GString *out, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  g_string_append_c (out, '"');
  for (const char *p = valid; *p != '\0'; p++)
    {
      if (*p == '"' || *p == '\\')
        g_string_append_c (out, '\\');
      if (*p == '\n')
        g_string_append (out, "\\n");
      else if ((guint8) *p < 0x20)
        g_string_append_printf (out, "\\u%04x", *p);
      else
        g_string_append_c (out, *p);
    }
  g_string_append_c (out, '"');
}

static void
append_scalar (GString *out, JsonNode *node)
{
  GType type = JSON_NODE_HOLDS_VALUE (node) ? json_node_get_value_type (node) : G_TYPE_INVALID;
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  if (type == G_TYPE_STRING && json_node_get_string (node) != NULL)
    append_string (out, json_node_get_string (node));
  else if (type == G_TYPE_BOOLEAN)
    g_string_append (out, json_node_get_boolean (node) ? "true" : "false");
  else if (type == G_TYPE_INT64)
    g_string_append_printf (out, "%" G_GINT64_FORMAT, json_node_get_int (node));
  else if (type == G_TYPE_DOUBLE && isfinite (json_node_get_double (node)))
    g_string_append (out, rw_words_from_real (buffer, json_node_get_double (node)));
  else
    g_string_append (out, "null");
}

/* A negative @depth means all on one line. */
static void
append_break (GString *out, int depth)
{
  if (depth >= 0)
    g_string_append_printf (out, "\n%*s", 2 * depth, "");
}

static void
append_node (GString *out, JsonNode *node, int depth)
{
  gboolean is_object = JSON_NODE_HOLDS_OBJECT (node);

  if (!is_object && !JSON_NODE_HOLDS_ARRAY (node))
    {
      append_scalar (out, node);
      return;
    }

  g_autoptr (GList) items = is_object ? json_object_get_members (json_node_get_object (node))
                                      : json_array_get_elements (json_node_get_array (node));
  int inner = depth < 0 ? depth : depth + 1;

  g_string_append_c (out, is_object ? '{' : '[');
  for (GList *l = items; l != NULL; l = l->next)
    {
      append_break (out, inner);
      if (is_object)
        {
          append_string (out, l->data);
          g_string_append (out, depth < 0 ? ":" : ": ");
        }
      append_node (
          out, is_object ? json_object_get_member (json_node_get_object (node), l->data) : l->data,
          inner);
      if (l->next != NULL)
        g_string_append_c (out, ',');
      else
        append_break (out, depth);
    }
  g_string_append_c (out, is_object ? '}' : ']');
}

char *
rw_json_to_text (JsonNode *node, gboolean pretty)
{
  GString *out = g_string_new (NULL);

  append_node (out, node, pretty ? 0 : -1);
  return g_string_free (out, FALSE);
}

/* json-glib nests without limit, and reads on after the first value, leaking or dropping what it
 * finds there. It also takes single quotes, and comments, in which a quote means nothing. */
static gboolean
is_one_container (const char *text)
{
  const char *p = text + strspn (text, WHITE_SPACE);
  char quote = '\0';
  int depth = 0;

  if (*p != '[' && *p != '{')
    return FALSE;

  do
    {
      if (quote != '\0' && *p == '\\' && p[1] != '\0')
        p++;
      else if (quote != '\0')
        quote = *p == quote ? '\0' : quote;
      else if (*p == '"' || *p == '\'')
        quote = *p;
      else if (*p == '/' || *p == '#')
        return FALSE;
      else
        depth += (*p == '[' || *p == '{') - (*p == ']' || *p == '}');
    }
  while (*++p != '\0' && depth > 0 && depth <= RW_MAX_NESTING);

  return depth == 0 && p[strspn (p, WHITE_SPACE)] == '\0';
}

JsonNode *
rw_json_parse (const char *text)
{
  return is_one_container (text) ? json_from_string (text, NULL) : NULL;
}
