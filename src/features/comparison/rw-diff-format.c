/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/comparison/rw-diff-format.h"
#include "features/comparison/rw-release-notes.h"
#include "io/rw-terminal.h"
#include "model/rw-schema.h"
#include "util/rw-error.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

static const char *const type_ids[] = { "added", "removed", "renamed", "changed", "reordered" };

gboolean
rw_diff_parse_format (const char *name, RwDiffFormat *format, GError **error)
{
  static const char *const names[][2] = { { "text", "txt" },
                                          { "json", "json" },
                                          { "markdown", "md" } };

  for (*format = RW_DIFF_TEXT; *format <= RW_DIFF_MARKDOWN; (*format)++)
    if (g_ascii_strcasecmp (name, names[*format][0]) == 0
        || g_ascii_strcasecmp (name, names[*format][1]) == 0)
      return TRUE;

  return rw_fail (error, RW_ERROR_USAGE, _ ("There is no format “%s”. The formats are: %s."), name,
                  "text, json, markdown");
}

/* Words */

const char *
rw_diff_show_value (const char *text)
{
  if (text == NULL)
    return _ ("(not set)");
  return *text != '\0' ? text : _ ("(empty)");
}

static void
append_items (GString *text, const char *sign, const GPtrArray *items)
{
  for (guint i = 0; i < items->len; i++)
    g_string_append_printf (text, "%s%s “%s”", text->len > 0 ? ", " : "", sign,
                            (char *) items->pdata[i]);
}

static char *
describe_field (const RwFieldChange *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  append_items (text, "+", self->added);
  append_items (text, "−", self->removed);
  if (text->len == 0)
    g_string_printf (text, "%s → %s", rw_diff_show_value (self->old_text),
                     rw_diff_show_value (self->new_text));

  /* Translators: a field, and how it changed. */
  g_autofree char *line = g_strdup_printf (_ ("%s: %s"), self->path, text->str);
  return rw_dup_printable (line);
}

char *
rw_diff_summarize (const GPtrArray *changes)
{
  guint n[G_N_ELEMENTS (type_ids)] = { 0 };

  for (guint i = 0; i < changes->len; i++)
    n[MIN (((RwChange *) changes->pdata[i])->type, RW_CHANGE_CHANGED)]++;

  char *parts[] = {
    g_strdup_printf (ngettext ("%u added", "%u added", n[RW_CHANGE_ADDED]), n[RW_CHANGE_ADDED]),
    g_strdup_printf (ngettext ("%u removed", "%u removed", n[RW_CHANGE_REMOVED]),
                     n[RW_CHANGE_REMOVED]),
    g_strdup_printf (ngettext ("%u renamed", "%u renamed", n[RW_CHANGE_RENAMED]),
                     n[RW_CHANGE_RENAMED]),
    g_strdup_printf (ngettext ("%u changed", "%u changed", n[RW_CHANGE_CHANGED]),
                     n[RW_CHANGE_CHANGED]),
  };
  GString *text = g_string_new (changes->len == 0 ? _ ("No changes") : NULL);

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      if (n[i] > 0)
        rw_words_append_item (text, parts[i]);
      g_free (parts[i]);
    }
  return g_string_free (text, FALSE);
}

static const char *
get_kind_id (const RwChange *change)
{
  return change->kind != NULL ? change->kind->id : "settings";
}

/* Text */

static void
append_text (GString *text, const RwChange *change)
{
  g_autoptr (GString) heading = g_string_new (NULL);

  g_string_append_printf (heading, "%s %s", type_ids[change->type], get_kind_id (change));
  if (change->old_name != NULL)
    g_string_append_printf (heading, " “%s” →", change->old_name);
  if (change->name != NULL)
    g_string_append_printf (heading, " “%s”", change->name);

  g_autofree char *shown = rw_dup_printable (heading->str);
  g_string_append_printf (text, "%s\n", shown);

  for (guint i = 0; i < change->fields->len; i++)
    {
      g_autofree char *line = describe_field (change->fields->pdata[i]);

      g_string_append_printf (text, "  %s\n", line);
    }
}

/* JSON */

static JsonNode *
copy_or_null (JsonNode *node)
{
  return node != NULL ? json_node_copy (node) : json_node_new (JSON_NODE_NULL);
}

static JsonObject *
change_to_json (const RwChange *change)
{
  JsonObject *object = json_object_new ();
  JsonArray *fields = json_array_new ();

  json_object_set_string_member (object, "change", type_ids[change->type]);
  json_object_set_string_member (object, "kind", get_kind_id (change));
  if (change->name != NULL)
    json_object_set_string_member (object, "name", change->name);
  if (change->old_name != NULL)
    json_object_set_string_member (object, "old_name", change->old_name);

  for (guint i = 0; i < change->fields->len; i++)
    {
      const RwFieldChange *field = change->fields->pdata[i];
      JsonObject *member = json_object_new ();

      json_object_set_string_member (member, "field", field->path);
      json_object_set_member (member, "old", copy_or_null (field->old_json));
      json_object_set_member (member, "new", copy_or_null (field->new_json));
      json_array_add_object_element (fields, member);
    }
  json_object_set_array_member (object, "fields", fields);
  return object;
}

static char *
format_json (const GPtrArray *changes)
{
  g_autoptr (JsonObject) top = json_object_new ();
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), top);
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < changes->len; i++)
    json_array_add_object_element (array, change_to_json (changes->pdata[i]));
  json_object_set_array_member (top, "changes", array);

  g_autofree char *text = json_to_string (node, TRUE);
  return g_strconcat (text, "\n", NULL);
}

char *
rw_diff_format (const GPtrArray *changes, RwDiffFormat format)
{
  if (format == RW_DIFF_JSON)
    return format_json (changes);
  if (format == RW_DIFF_MARKDOWN)
    return rw_release_notes_format (changes);

  GString *text = g_string_new (NULL);
  for (guint i = 0; i < changes->len; i++)
    append_text (text, changes->pdata[i]);
  return g_string_free (text, FALSE);
}
