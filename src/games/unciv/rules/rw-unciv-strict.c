/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/rules/rw-unciv-strict.h"

#include "games/unciv/rules/rw-unciv-dialect.h"
#include "games/unciv/rules/rw-unciv-files.h"

typedef struct
{
  GString *out;
  const RwSchema *schema;
  const RwKind *kind;
} Printer;

static void print_node (Printer *self, const RwNode *node, const RwField *field, guint depth);

/* Standard JSON has no "+5", "007", ".5" or "5.". */
static void
print_number (Printer *self, const char *text)
{
  if (*text == '-')
    g_string_append_c (self->out, '-');
  text += *text == '-' || *text == '+';

  while (text[0] == '0' && g_ascii_isdigit (text[1]))
    text++;
  if (*text == '.')
    g_string_append_c (self->out, '0');

  for (; *text != '\0'; text++)
    {
      g_string_append_c (self->out, *text);
      if (*text == '.' && !g_ascii_isdigit (text[1]))
        g_string_append_c (self->out, '0');
    }
}

static void
start_line (Printer *self, guint depth)
{
  g_string_append_c (self->out, '\n');
  for (guint i = 0; i < depth; i++)
    g_string_append_c (self->out, '\t');
}

/* (nullable): what describes @child of something that @field (nullable) describes. A list of
 * entities goes by the field of their records. */
static const RwField *
find_field (Printer *self, const RwField *field, const RwNode *child)
{
  if (field == NULL || field->type != RW_FIELD_RECORD)
    return field != NULL ? field->item : NULL;
  if (child->key == NULL)
    return rw_node_is_container (child) ? field : rw_field_find (field, "name");
  if (g_strcmp0 (child->key, rw_unciv_get_children_key (self->kind)) == 0)
    return rw_unciv_get_child_kind (self->schema, self->kind)->record;

  return rw_field_find (field, child->key);
}

static void
print_container (Printer *self, const RwNode *node, const RwField *field, guint depth)
{
  g_autoptr (GHashTable) last_of_name = g_hash_table_new (g_str_hash, g_str_equal);
  gboolean is_list = node->type == RW_NODE_LIST;
  gboolean one_line = is_list;
  gboolean first = TRUE;

  for (const RwNode *child = node->first; child != NULL; child = child->next)
    {
      one_line = one_line
                 && (child->type == RW_NODE_NUMBER
                     || (node->first == node->last && !rw_node_is_container (child)));
      if (!is_list)
        g_hash_table_insert (last_of_name, (gpointer) child->key, (gpointer) child);
    }

  g_string_append_c (self->out, is_list ? '[' : '{');

  for (const RwNode *child = node->first; child != NULL; child = child->next)
    {
      if (!is_list && g_hash_table_lookup (last_of_name, child->key) != child)
        continue;

      if (!first)
        g_string_append (self->out, one_line ? ", " : ",");
      if (!one_line)
        start_line (self, depth + 1);
      if (!is_list)
        {
          rw_unciv_append_quoted (self->out, child->key);
          g_string_append (self->out, ": ");
        }
      print_node (self, child, find_field (self, field, child), depth + 1);
      first = FALSE;
    }

  if (!one_line && !first)
    start_line (self, depth);
  g_string_append_c (self->out, is_list ? ']' : '}');
}

static void
print_node (Printer *self, const RwNode *node, const RwField *field, guint depth)
{
  /* A number in a field of text stands for its own spelling. */
  gboolean wants_text =
      field != NULL && (field->type == RW_FIELD_TEXT || field->type == RW_FIELD_REFERENCE);

  if (rw_node_is_container (node))
    print_container (self, node, field, depth);
  else if (node->type == RW_NODE_STRING || (node->type == RW_NODE_NUMBER && wants_text))
    rw_unciv_append_quoted (self->out, node->text);
  else if (node->type == RW_NODE_NUMBER)
    print_number (self, node->text);
  else
    g_string_append (self->out, node->text);
}

GString *
rw_unciv_make_strict (const char *text, gsize length, const RwSchema *schema, const RwKind *kind)
{
  g_auto (RwParser) parser = { 0 };

  rw_parser_init (&parser, &rw_unciv_dialect, text, length);

  const RwNode *root = rw_parser_read (&parser);

  if (root == NULL || parser.faults->len > 0)
    return NULL;

  Printer self = { g_string_sized_new (length), schema, kind };

  print_node (&self, root, kind != NULL ? kind->record : NULL, 0);
  return g_string_append_c (self.out, '\n');
}
