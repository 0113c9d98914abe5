/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/comparison/rw-release-notes.h"

#include "io/rw-terminal.h"
#include "model/rw-game.h"
#include <glib/gi18n.h>

#define MAX_NAMES 5

static char *
escape_markdown (const char *text)
{
  g_autofree char *printable = rw_dup_printable (text != NULL ? text : "");
  GString *escaped = g_string_new (NULL);

  for (const char *at = printable; *at != '\0'; at++)
    {
      /* A space at either end would undo the bold type around a name. */
      if (*at == ' ' && (at == printable || at[1] == '\0'))
        g_string_append (escaped, "&#32;");
      else if (strchr ("\\`*_[]<>&~|$", *at) != NULL)
        g_string_append_c (g_string_append_c (escaped, '\\'), *at);
      else
        g_string_append_c (escaped, *at);
    }
  return g_string_free (escaped, FALSE);
}

static void append_detail (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
append_detail (GString *text, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *line = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *escaped = escape_markdown (line);
  g_string_append_printf (text, "  - %s\n", escaped);
}

/* (transfer full): @text (nullable) as players read it. */
static char *
dup_plain (const RwChange *change, const char *text)
{
  char *(*dup_plain_text) (const char *text) = change->game->display.dup_plain_text;

  if (text == NULL || *text == '\0')
    return g_strdup (_ ("none"));
  return dup_plain_text != NULL ? dup_plain_text (text) : g_strdup (text);
}

static void
append_items (GString *text, const RwChange *change, const RwFieldChange *field, gboolean added)
{
  const GPtrArray *items = added ? field->added : field->removed;

  for (guint i = 0; i < items->len; i++)
    {
      g_autofree char *item = dup_plain (change, items->pdata[i]);

      if (*item != '\0')
        append_detail (text, added ? _ ("%s: added “%s”") : _ ("%s: removed “%s”"), field->label,
                       item);
    }
}

/* Whether a list of mere names, such as a nation's cities, has changed in too many places to tell.
 */
static gboolean
are_many_names (const RwFieldChange *field)
{
  const RwField *item = field->field->item;

  return item != NULL && item->type == RW_FIELD_TEXT && item->syntax == NULL
         && field->added->len + field->removed->len > MAX_NAMES;
}

static void
append_field (GString *text, const RwChange *change, const RwFieldChange *field)
{
  const RwField *item = field->field != NULL ? field->field->item : NULL;

  if (field->field != NULL
      && (field->field->multiline || (item != NULL && rw_field_is_container (item))
          || are_many_names (field)))
    append_detail (text, _ ("%s: changed"), field->label);
  else if (item != NULL && field->added->len + field->removed->len > 0)
    {
      append_items (text, change, field, TRUE);
      append_items (text, change, field, FALSE);
    }
  else if (field->field != NULL && field->field->type == RW_FIELD_LIST)
    append_detail (text, _ ("%s: in a new order"), field->label);
  else
    {
      g_autofree char *before = dup_plain (change, field->old_text);
      g_autofree char *after = dup_plain (change, field->new_text);

      append_detail (text, _ ("%s: %s → %s"), field->label, before, after);
    }
}

/* Whether entities of @kind only hold others, which show what a change to them does. */
static gboolean
is_holder (const RwChange *change, const RwKind *kind)
{
  const RwSchema *schema = rw_game_get_schema (change->game);

  for (guint i = 0; i < schema->n_kinds; i++)
    if (schema->kinds[i].parent == kind)
      return kind->key == NULL;
  return FALSE;
}

/* Whether a list has only lost entities that no longer exist, which the notes say already. */
static gboolean
follows_removal (const RwFieldChange *field, GHashTable *removed)
{
  for (guint i = 0; i < field->removed->len; i++)
    if (!g_hash_table_contains (removed, field->removed->pdata[i]))
      return FALSE;
  return field->removed->len > 0 && field->added->len == 0;
}

static gboolean
is_noticeable (const RwChange *change, const RwFieldChange *field, GHashTable *removed)
{
  if (field->field == NULL)
    return !is_holder (change, change->kind->parent);
  return !field->is_spelling && field->field->tree != RW_TREE_ROW
         && !follows_removal (field, removed);
}

static char *
dup_heading (const RwChange *change)
{
  g_autofree char *title = escape_markdown (change->title);
  g_autofree char *old_name = escape_markdown (change->old_name);

  switch (change->type)
    {
    case RW_CHANGE_ADDED:
      return g_strdup_printf (_ ("Added **%s**"), title);
    case RW_CHANGE_REMOVED:
      return g_strdup_printf (_ ("Removed **%s**"), title);
    case RW_CHANGE_RENAMED:
      return g_strdup_printf (_ ("Renamed **%s** to **%s**"), old_name, title);
    case RW_CHANGE_CHANGED:
      return g_strdup_printf (_ ("Changed **%s**"), title);
    default:
      return g_strdup (_ ("Changed the order"));
    }
}

char *
rw_release_notes_format (const GPtrArray *changes)
{
  GString *text = g_string_new (NULL);
  g_autoptr (GHashTable) removed = g_hash_table_new (g_str_hash, g_str_equal);
  const RwKind *section = NULL;

  for (guint i = 0; i < changes->len; i++)
    if (((RwChange *) changes->pdata[i])->type == RW_CHANGE_REMOVED)
      g_hash_table_add (removed, ((RwChange *) changes->pdata[i])->title);

  for (guint i = 0; i < changes->len; i++)
    {
      const RwChange *change = changes->pdata[i];

      if (change->kind == NULL || is_holder (change, change->kind))
        continue;

      g_autoptr (GString) details = g_string_new (NULL);
      g_autofree char *heading = dup_heading (change);

      if (change->summary != NULL)
        append_detail (details, "%s", change->summary);
      for (guint j = 0; j < change->fields->len; j++)
        if (is_noticeable (change, change->fields->pdata[j], removed))
          append_field (details, change, change->fields->pdata[j]);
      if (change->type == RW_CHANGE_CHANGED && details->len == 0)
        continue;

      if (change->kind != section)
        g_string_append_printf (text, "%s## %s\n\n", section != NULL ? "\n" : "",
                                change->kind->label);
      section = change->kind;
      g_string_append_printf (text, "- %s\n%s", heading, details->str);
    }
  return g_string_free (text, FALSE);
}
