/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Changes the entries in the text of rulewright.xml, and keeps what its author wrote around them.
 */

#include "formats/rw-xml.h"
#include "model/rw-settings-private.h"
#include <string.h>

typedef struct
{
  const char *text;
  const char *element;
  const char *newline;
  gboolean ascii;
  /* @out has the text up to @copied, with its changes. */
  GString *out;
  gsize copied;
} Writer;

static void
copy_up_to (Writer *self, gsize offset)
{
  g_string_append_len (self->out, self->text + self->copied, (gssize) (offset - self->copied));
  self->copied = offset;
}

static void
cut (Writer *self, gsize start, gsize end)
{
  copy_up_to (self, MAX (start, self->copied));
  self->copied = end;
}

static gboolean
same_entries (GHashTable *a, GHashTable *b)
{
  GHashTableIter iter;
  gpointer name, value;

  g_hash_table_iter_init (&iter, a);
  while (g_hash_table_iter_next (&iter, &name, &value))
    if (g_strcmp0 (value, g_hash_table_lookup (b, name)) != 0)
      return FALSE;
  return g_hash_table_size (a) == g_hash_table_size (b);
}

/* What an entry is comes first, and the rest follows in alphabetical order. */
static int
compare_attributes (gconstpointer a, gconstpointer b)
{
  int by_rank = (g_str_equal (b, "name") + 2 * g_str_equal (b, "code"))
                - (g_str_equal (a, "name") + 2 * g_str_equal (a, "code"));

  return by_rank != 0 ? by_rank : strcmp (a, b);
}

/* Appends those attributes of @entry that @old (nullable) lacks. */
static void
append_attributes (Writer *self, GHashTable *entry, GHashTable *old)
{
  g_autoptr (GList) names = g_list_sort (g_hash_table_get_keys (entry), compare_attributes);

  for (GList *l = names; l != NULL; l = l->next)
    if (old == NULL || !g_hash_table_contains (old, l->data))
      {
        g_string_append_printf (self->out, " %s=\"", (char *) l->data);
        rw_xml_append_value (self->out, g_hash_table_lookup (entry, l->data), '"', self->ascii);
        g_string_append_c (self->out, '"');
      }
}

static void
change_entry (Writer *self, const RwXmlElement *place, GHashTable *old, GHashTable *entry)
{
  RwXmlAttribute attribute = { 0 };

  while (rw_xml_next_attribute (self->text, place, &attribute))
    {
      g_autofree char *name =
          g_strndup (self->text + attribute.name, attribute.name_end - attribute.name);
      const char *value = g_hash_table_lookup (entry, name);

      if (g_strcmp0 (value, g_hash_table_lookup (old, name)) == 0)
        continue;

      if (value == NULL)
        cut (self, attribute.start, attribute.value_end + 1);
      else
        {
          cut (self, attribute.value, attribute.value_end);
          rw_xml_append_value (self->out, value, self->text[attribute.value_end], self->ascii);
        }
    }
  copy_up_to (self, place->attributes_end);
  append_attributes (self, entry, old);
}

static gsize
find_indent (const char *text, gsize offset)
{
  while (offset > 0 && (text[offset - 1] == ' ' || text[offset - 1] == '\t'))
    offset--;
  return offset;
}

static gboolean
starts_line (const char *text, gsize offset)
{
  return offset > 0 && (text[offset - 1] == '\n' || text[offset - 1] == '\r');
}

/* An entry that has a line to itself takes that along. */
static void
remove_entry (Writer *self, const RwXmlElement *place)
{
  gsize start = find_indent (self->text, place->start);
  gsize end = place->end + strspn (self->text + place->end, " \t");
  gsize line_end = end;

  end += self->text[end] == '\r';
  end += self->text[end] == '\n';
  if (starts_line (self->text, start) && end > line_end)
    cut (self, start, end);
  else
    cut (self, place->start, place->end);
}

/* Puts @entry on a line of its own before the tag at @offset, indented as @model (nullable) is. */
static void
insert_entry (Writer *self, gsize offset, const RwXmlElement *model, GHashTable *entry)
{
  gsize indent = model != NULL ? find_indent (self->text, model->start) : 0;

  copy_up_to (self, MAX (find_indent (self->text, offset), self->copied));
  if (!starts_line (self->out->str, self->out->len))
    g_string_append (self->out, self->newline);
  if (starts_line (self->text, indent))
    g_string_append_len (self->out, self->text + indent, (gssize) (model->start - indent));
  else
    g_string_append (self->out, "  ");

  g_string_append_printf (self->out, "<%s", self->element);
  append_attributes (self, entry, NULL);
  g_string_append_printf (self->out, "/>%s", self->newline);
}

/* (transfer container): the children called @element, as libxml2 finds them. */
static GPtrArray *
find_places (const char *text, GArray *outline, const char *element)
{
  GPtrArray *places = g_ptr_array_new ();

  for (guint i = 1; i < outline->len; i++)
    {
      RwXmlElement *place = &g_array_index (outline, RwXmlElement, i);
      const char *name = text + place->start + 1;

      if (strcspn (name, " \t\r\n/>") == strlen (element)
          && strncmp (name, element, strlen (element)) == 0)
        g_ptr_array_add (places, place);
    }
  return places;
}

static void
append_entries (Writer *self, GArray *outline, GPtrArray *entries, guint first)
{
  const RwXmlElement *root = &g_array_index (outline, RwXmlElement, 0);
  const RwXmlElement *last = outline->len > 1 ? root + outline->len - 1 : NULL;
  gboolean has_end_tag = root->content < root->end;

  if (!has_end_tag)
    {
      cut (self, root->attributes_end, root->end);
      g_string_append_c (self->out, '>');
    }
  for (guint i = first; i < entries->len; i++)
    insert_entry (self, root->content_end, last, entries->pdata[i]);
  if (!has_end_tag)
    g_string_append (self->out, "</rulewright>");
}

GString *
rw_settings_rewrite (RwDocument *document, const char *text, const char *element, GPtrArray *old,
                     GPtrArray *entries)
{
  g_autoptr (GArray) outline = rw_xml_outline (text, NULL, NULL);
  g_autoptr (GPtrArray) places = find_places (text, outline, element);
  Writer writer = { text, element, rw_document_get_newline (document),
                    !rw_encoding_is_unicode (rw_document_get_encoding (document)),
                    g_string_new (NULL) };
  guint n_old = MIN (old->len, places->len), n_common = MIN (n_old, entries->len), head = 0,
        tail = 0;

  /* Equal entries at either end stay where they are, beside their comments. */
  while (head < n_common && same_entries (old->pdata[head], entries->pdata[head]))
    head++;
  while (head + tail < n_common
         && same_entries (old->pdata[n_old - 1 - tail], entries->pdata[entries->len - 1 - tail]))
    tail++;

  for (guint i = head; i < n_common - tail; i++)
    change_entry (&writer, places->pdata[i], old->pdata[i], entries->pdata[i]);
  for (guint i = n_common - tail; i < n_old - tail; i++)
    remove_entry (&writer, places->pdata[i]);
  for (guint i = n_common - tail; tail > 0 && i < entries->len - tail; i++)
    {
      const RwXmlElement *next = places->pdata[n_old - tail];

      insert_entry (&writer, next->start, next, entries->pdata[i]);
    }
  if (tail == 0 && entries->len > n_common)
    append_entries (&writer, outline, entries, n_common);

  return g_string_append (writer.out, text + writer.copied);
}

gboolean
rw_settings_hold_anything (const char *text)
{
  g_autoptr (GArray) outline = rw_xml_outline (text, NULL, NULL);
  const RwXmlElement *root = outline != NULL ? &g_array_index (outline, RwXmlElement, 0) : NULL;

  return root == NULL
         || root->content + strspn (text + root->content, " \t\r\n") < root->content_end;
}
