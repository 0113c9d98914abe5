/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/databases/rw-ctp2-db-names.h"
#include "games/ctp2/databases/rw-ctp2-db-layers.h"
#include "games/ctp2/databases/rw-ctp2-db-syntax.h"
#include "games/ctp2/rw-ctp2.h"
#include "io/rw-path.h"
#include "syntax/rw-splice.h"
#include "util/rw-compare.h"
#include <glib/gi18n.h>
#include <string.h>

/* The kinds that players see, and that scripts therefore name. */
static const char *const named_kinds[] = {
  "Advance",   "Building",   "Wonder",       "Unit",     "Terrain", "TerrainImprovement",
  "Resource",  "Government", "Civilisation", "Age",      "Feat",    "Pop",
  "Concept",   "Order",      "CityStyle",    "Strategy", "Goal",    "Personality",
  "Diplomacy", "Sound",      "String",       NULL
};

static const char *
get_text (RwEntity *entity)
{
  return rw_value_get_text (rw_entity_get_record (entity), "Text");
}

/* Display names */

/* It joins the batch, so that naming many records reads their file only once. */
static gboolean
append_string (RwEdit *edit, const char *id, const char *text, GError **error)
{
  RwDocument *document = rw_ctp2_db_open_for_adding (edit, rw_ctp2_db_strings (), error);

  if (document == NULL)
    return FALSE;

  const char *newline = rw_document_get_newline (document);
  g_autoptr (RwValue) value = rw_value_new_text (text, -1);
  g_autofree char *quoted = rw_ctp2_string_dialect.format_text (value, newline);
  g_autofree char *line = g_strjoin ("\t", id, quoted, NULL);

  rw_splice_lines (edit, document, rw_document_get_length (document), line, newline);
  return TRUE;
}

gboolean
rw_ctp2_db_set_string (RwEdit *edit, const char *id, const char *text, GError **error)
{
  RwEntity *string = rw_ctp2_db_find_string (rw_edit_get_mod (edit), id);

  if (string == NULL)
    return text == NULL || append_string (edit, id, text, error);
  return text != NULL ? rw_edit_set_text (edit, string, "Text", text, error)
                      : rw_edit_remove (edit, string, error);
}

const char *
rw_ctp2_db_read_name (RwMod *mod, RwEntity *entity)
{
  RwEntity *string = rw_ctp2_db_find_string (mod, rw_entity_get_name (entity));

  return string != NULL ? get_text (string) : NULL;
}

gboolean
rw_ctp2_db_write_name (RwEdit *edit, RwEntity *entity, const char *text, GError **error)
{
  g_autofree char *id = g_strdup (rw_entity_get_name (entity));

  return rw_ctp2_db_set_string (edit, id, text, error);
}

/* Links */

gboolean
rw_ctp2_link_find (RwCtp2Link *self, const char *text)
{
  static const char prefix[] = "<L:DATABASE_";
  const RwSchema *schema = rw_game_get_schema (&rw_game_ctp2);
  const char *start = strchr (text, '<');

  while (start != NULL && strncmp (start, "<L:", strlen ("<L:")) != 0)
    start = strchr (start + 1, '<');
  if (start == NULL)
    return FALSE;

  const char *comma = start + strcspn (start, ",>\n");

  *self = (RwCtp2Link){ .start = start, .name = comma + (*comma == ',') };
  self->end = self->name + strcspn (self->name, ">\n");
  if (strncmp (start, prefix, strlen (prefix)) != 0)
    return TRUE;

  gsize length = comma - start - strlen (prefix);

  for (guint i = 0; i < schema->n_kinds && self->kind == NULL; i++)
    {
      const char *database = rw_ctp2_db_get (&schema->kinds[i])->library;

      if (database != NULL && strncmp (database, start + strlen (prefix), length) == 0
          && database[length] == '\0')
        self->kind = &schema->kinds[i];
    }
  return TRUE;
}

/* Counts the links in @text to the record @from, and adds the text to @out (nullable) with @to in
 * their place. */
static guint
replace_links (const char *text, const RwKind *kind, const char *from, const char *to, GString *out)
{
  RwCtp2Link link = { .end = text };
  guint count = 0;

  while (rw_ctp2_link_find (&link, link.end))
    if (link.kind == kind && (gsize) (link.end - link.name) == strlen (from)
        && g_ascii_strncasecmp (link.name, from, strlen (from)) == 0)
      {
        if (out != NULL)
          g_string_append (g_string_append_len (out, text, link.name - text), to);
        text = link.end;
        count++;
      }
  if (out != NULL)
    g_string_append (out, text);
  return count;
}

static void
list_links (RwMod *mod, RwEntity *entity, GArray *uses)
{
  const RwKind *articles = rw_ctp2_db_kind ("Article"), *kind = rw_entity_get_kind (entity);
  RwMod *owner =
      rw_ctp2_db_get (kind)->library != NULL ? rw_ctp2_db_get_owner (mod, articles) : NULL;
  guint count = 0;

  for (guint i = 0; owner != NULL && i < rw_mod_count (owner, articles); i++)
    count += replace_links (get_text (rw_mod_get_entity (owner, articles, i)), kind,
                            rw_entity_get_name (entity), NULL, NULL);
  if (count == 0)
    return;

  const char *path = rw_document_get_path (rw_ctp2_db_find_document (owner, articles));

  rw_external_uses_add (
      uses, path, g_strdup_printf (ngettext ("%s: %u link", "%s: %u links", count), path, count));
}

static gboolean
rename_links (RwEdit *edit, const RwNameChange *change, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  const RwKind *articles = rw_ctp2_db_kind ("Article"), *kind = rw_entity_get_kind (change->entity);
  RwMod *owner = rw_ctp2_db_get_owner (mod, articles);
  guint count = 0;

  for (guint i = 0; owner != NULL && i < rw_mod_count (owner, articles); i++)
    {
      RwEntity *article = rw_mod_get_entity (owner, articles, i);
      g_autoptr (GString) text = g_string_new (NULL);
      guint n_links = replace_links (get_text (article), kind, change->from, change->to, text);

      if (n_links > 0 && !rw_edit_set_text (edit, article, "Text", text->str, error))
        return FALSE;
      count += n_links;
    }
  if (count > 0)
    rw_edit_note_file (edit, rw_ctp2_root_get (mod)->paths[articles->index],
                       ngettext ("%u link has the new name.", "%u links have the new name.", count),
                       count);
  return rw_edit_flush (edit, error);
}

/* Renaming */

/* Renames the entity of the kind @id that is called after the record, unless the new name is taken.
 * The mod gets a string of its own in place of an inherited one, whose file can then stay as it is.
 */
static gboolean
rename_follower (RwEdit *edit, const RwNameChange *change, const char *id, const char *prefix,
                 const char *suffix, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  const RwKind *kind = rw_ctp2_db_kind (id);
  g_autofree char *from = g_strconcat (prefix, change->from, suffix, NULL);
  g_autofree char *to = g_strconcat (prefix, change->to, suffix, NULL);
  gboolean is_name = kind == rw_ctp2_db_strings ();
  RwEntity *follower =
      is_name ? rw_ctp2_db_find_string (mod, from) : rw_mod_lookup (mod, kind->bit, from);

  if (follower == NULL || rw_mod_lookup (mod, kind->bit, to) != NULL)
    return TRUE;

  g_autofree char *text =
      is_name && rw_entity_get_mod (follower) != mod ? g_strdup (get_text (follower)) : NULL;

  if (text != NULL ? !rw_ctp2_db_set_string (edit, to, text, error)
                   : !rw_edit_rename (edit, follower, to, FALSE, error))
    return FALSE;

  if (!rw_edit_flush (edit, error))
    return FALSE;

  RwEntity *renamed = rw_mod_lookup (mod, kind->bit, to);

  if (renamed != NULL)
    rw_edit_note_file (edit, rw_document_get_path (rw_entity_get_document (renamed)),
                       _ ("“%s” is now “%s”."), from, to);
  return TRUE;
}

/* Renames the mod's own strings that the record names as DESCRIPTION_NAME or the like. */
static gboolean
rename_own_strings (RwEdit *edit, const RwNameChange *change, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  g_autoptr (RwValue) record = rw_value_copy (rw_entity_get_record (change->entity));
  g_autofree char *ending = g_strconcat ("_", change->from, NULL);

  for (guint i = 0; i < record->n_children; i++)
    {
      const RwValue *value = record->children[i];

      if (value->field->targets != rw_ctp2_db_strings ()->bit
          || !g_str_has_suffix (value->text, ending))
        continue;

      RwEntity *string = rw_ctp2_db_find_string (mod, value->text);
      g_autofree char *prefix =
          g_strndup (value->text, strlen (value->text) - strlen (change->from));

      if (string != NULL && rw_entity_get_mod (string) == mod
          && !rename_follower (edit, change, "String", prefix, "", error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
rename_texts (RwEdit *edit, const RwNameChange *change, GError **error)
{
  static const char *const sections[] = { "_GAMEPLAY", "_HISTORICAL", "_PREREQ", "_STATISTICS" };
  const RwCtp2Database *database = rw_ctp2_db_get (rw_entity_get_kind (change->entity));

  if (database->shape == RW_CTP2_SHAPE_BLOCK
      && (!rename_follower (edit, change, "String", "", "", error)
          || !rename_own_strings (edit, change, error)))
    return FALSE;
  for (gsize i = 0; database->library != NULL && i < G_N_ELEMENTS (sections); i++)
    if (!rename_follower (edit, change, "Article", "", sections[i], error))
      return FALSE;
  return database->library == NULL || rename_links (edit, change, error);
}

const RwUseSource rw_ctp2_text_uses = {
  .kinds = named_kinds,
  .flags = RW_USE_FOLLOWS_RENAME,
  .list = list_links,
  .change = rename_texts,
};

/* Scripts */

/* A script writes the ID of a string with “ID_” before it. */
static gboolean
holds_name (RwMod *layer, const char *path, const char *name)
{
  g_autoptr (GBytes) bytes = rw_mod_read_file (layer, path, NULL);
  g_autofree char *word = g_regex_escape_string (name, -1);
  g_autofree char *pattern = g_strdup_printf ("\\b(ID_)?%s\\b", word);
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW, 0, NULL);

  return bytes != NULL && regex != NULL && g_bytes_get_size (bytes) > 0
         && g_regex_match_full (regex, g_bytes_get_data (bytes, NULL),
                                (gssize) g_bytes_get_size (bytes), 0, 0, NULL, NULL);
}

/* (transfer container): the sorted paths of the scripts that hold @name, but for replaced ones. */
static GPtrArray *
find_scripts (RwMod *mod, const char *name)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *paths = g_ptr_array_new ();
  GHashTableIter iter;
  gpointer file, path;
  RwMod *layer;

  for (guint level = 0; *name != '\0' && (layer = rw_ctp2_db_get_layer (mod, level)) != NULL;
       level++)
    for (g_hash_table_iter_init (&iter, rw_ctp2_root_get (layer)->files);
         g_hash_table_iter_next (&iter, &file, &path);)
      if (rw_path_has_extension (file, "slc") && g_hash_table_add (seen, file)
          && holds_name (layer, path, name))
        g_ptr_array_add (paths, path);
  g_ptr_array_sort (paths, rw_compare_strings);
  return paths;
}

void
rw_ctp2_db_note_scripts (RwEdit *edit, RwEntity *entity, const char *name)
{
  const RwKind *kind = rw_entity_get_kind (entity);

  /* A string that follows its record is noted with that. */
  if (!g_strv_contains (named_kinds, kind->id)
      || (kind == rw_ctp2_db_strings ()
          && rw_mod_lookup (rw_edit_get_mod (edit), ~kind->bit, rw_entity_get_name (entity))
                 != NULL))
    return;

  g_autoptr (GPtrArray) paths = find_scripts (rw_edit_get_mod (edit), name);

  for (guint i = 0; i < paths->len; i++)
    rw_edit_note_file (edit, paths->pdata[i],
                       _ ("This script still holds “%s”. Change it by hand."), name);
}

static void
list_scripts (RwMod *mod, RwEntity *entity, GArray *uses)
{
  g_autoptr (GPtrArray) paths = find_scripts (mod, rw_entity_get_name (entity));

  for (guint i = 0; i < paths->len; i++)
    rw_external_uses_add (
        uses, paths->pdata[i],
        g_strdup_printf (_ ("%s: the script holds its name"), (char *) paths->pdata[i]));
}

static gboolean
note_scripts (RwEdit *edit, const RwNameChange *change, GError **error)
{
  rw_ctp2_db_note_scripts (edit, change->entity, change->from);
  return TRUE;
}

const RwUseSource rw_ctp2_script_uses = {
  .kinds = named_kinds,
  .flags = RW_USE_FOLLOWS_RENAME,
  .list = list_scripts,
  .change = note_scripts,
};
