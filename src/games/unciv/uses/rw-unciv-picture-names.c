/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where a mod spells out names that are built from an entity's: the combinations and pictures in
 * the settings of tile sets, and the pictures of Civilopedia lines. The name of a picture follows
 * only if the picture itself has got the new name, so this source comes after the pictures'. */

#include "games/unciv/rw-unciv-private.h"

#include "games/unciv/art/rw-unciv-art.h"
#include "games/unciv/checks/rw-unciv-checker.h"
#include "games/unciv/rules/rw-unciv-dialect.h"
#include "games/unciv/rules/rw-unciv-files.h"

/* The kinds whose names make up that of a tile. */
#define TILE_KINDS                                                                                 \
  (RW_UNCIV_BIT (RW_UNCIV_TERRAINS) | RW_UNCIV_BIT (RW_UNCIV_RESOURCES)                            \
   | RW_UNCIV_BIT (RW_UNCIV_IMPROVEMENTS) | RW_UNCIV_BIT (RW_UNCIV_ERAS)                           \
   | RW_UNCIV_BIT (RW_UNCIV_NATIONS))

/* (transfer full) (nullable): @text with the new name for each part that is the old one, as in
 * "Grassland+Woods" or "Woods2", or NULL if there is none. */
static char *
replace_parts (const char *text, const RwNameChange *change, gboolean numbered)
{
  g_autoptr (GString) result = g_string_new (NULL);
  gsize length = strlen (change->from);
  const char *copied = text;

  for (const char *at = text; (at = strstr (at, change->from)) != NULL; at++)
    {
      const char *end = at + length + (numbered ? strspn (at + length, G_CSET_DIGITS) : 0);

      if (at < copied || (at > text && strchr ("+-/", at[-1]) == NULL)
          || strchr ("+-", *end) == NULL)
        continue;
      g_string_append (g_string_append_len (result, copied, at - copied), change->to);
      copied = at + length;
    }
  return copied != text ? g_strconcat (result->str, copied, NULL) : NULL;
}

/* (transfer full) (nullable): the new name of the picture @name in @folder, if it has one. */
static char *
dup_moved_name (RwMod *mod, const char *folder, const char *name, const RwNameChange *change)
{
  g_autofree char *moved = change->companions ? replace_parts (name, change, TRUE) : NULL;

  if (moved == NULL)
    return NULL;

  g_autofree char *before = g_strconcat (folder, name, NULL);
  g_autofree char *after = g_strconcat (folder, moved, NULL);
  GHashTable *pictures = rw_unciv_art_get_own (mod);

  return g_hash_table_contains (pictures, after) && !g_hash_table_contains (pictures, before)
             ? g_steal_pointer (&moved)
             : NULL;
}

/* Tile sets */

typedef struct
{
  RwEdit *edit;
  const RwNameChange *change;
  RwDocument *document;
  char *folder;
} Settings;

/* Takes @text (nullable), and puts it in place of the key of @node or else of its value. */
static void
respell (const Settings *self, const RwNode *node, gboolean is_key, char *text)
{
  g_autofree char *taken = text;
  g_autofree char *spelt =
      taken != NULL ? rw_unciv_spell (taken, is_key ? node->key_quoted : node->quoted) : NULL;

  if (spelt != NULL && is_key)
    rw_edit_splice (self->edit, self->document, node->key_start, node->key_end - node->key_start,
                    spelt, -1);
  else if (spelt != NULL)
    rw_edit_splice (self->edit, self->document, node->start, node->end - node->start, spelt, -1);
}

static const RwNode *
get_first_member (const RwNode *root, const char *key)
{
  const RwNode *node =
      root != NULL && root->type == RW_NODE_OBJECT ? rw_node_find (root, key) : NULL;

  return node != NULL && node->type == RW_NODE_OBJECT ? node->first : NULL;
}

static void
rename_in_settings (const Settings *self)
{
  RwMod *mod = rw_edit_get_mod (self->edit);
  const RwNameChange *change = self->change;
  RwKindSet others = TILE_KINDS & ~rw_entity_get_kind (change->entity)->bit;
  gboolean is_ambiguous = rw_mod_lookup (mod, others, change->from) != NULL
                          || rw_mod_lookup (mod, others, change->to) != NULL;
  g_auto (RwParser) parser = { 0 };

  rw_parser_init (&parser, &rw_unciv_dialect, rw_document_get_text (self->document),
                  rw_document_get_length (self->document));

  const RwNode *root = rw_parser_read (&parser);

  for (const RwNode *rule = get_first_member (root, "ruleVariants"); rule != NULL;
       rule = rule->next)
    {
      if (!is_ambiguous)
        respell (self, rule, TRUE, replace_parts (rule->key, change, FALSE));
      for (const RwNode *item = rule->first; item != NULL; item = item->next)
        respell (self, item, FALSE, dup_moved_name (mod, self->folder, item->text, change));
    }
  for (const RwNode *scale = get_first_member (root, "tileScales"); scale != NULL;
       scale = scale->next)
    respell (self, scale, TRUE, dup_moved_name (mod, self->folder, scale->key, change));
}

static gboolean
rename_in_tile_sets (RwEdit *edit, const RwNameChange *change, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  g_auto (GStrv) paths = rw_mod_list_files (mod);

  for (char **path = paths; *path != NULL; path++)
    {
      g_autoptr (GString) text = g_pattern_match_simple (RW_UNCIV_TILE_SETS "/*.json", *path)
                                     ? rw_unciv_read_settings (mod, *path)
                                     : NULL;

      if (text == NULL || strstr (text->str, change->from) == NULL)
        continue;

      const char *name = *path + strlen (RW_UNCIV_TILE_SETS "/");
      gsize length =
          strlen (name) - strlen (g_str_has_suffix (name, "Config.json") ? "Config.json" : ".json");
      g_autofree char *folder = g_strdup_printf ("TileSets/%.*s/Tiles/", (int) length, name);
      Settings settings = { .edit = edit,
                            .change = change,
                            .document = rw_mod_open_document (mod, *path, FALSE, error),
                            .folder = folder };

      if (settings.document == NULL)
        return FALSE;
      rename_in_settings (&settings);
    }
  return TRUE;
}

/* The Civilopedia */

/* Sets @record to a copy of that of @entity with the new names, if it has any. */
static void
rename_in_lines (RwEdit *edit, RwEntity *entity, const RwNameChange *change, RwValue **record)
{
  g_autoptr (GPtrArray) lines = rw_unciv_list_lines (entity);

  for (guint i = 0; i < lines->len; i++)
    {
      const RwValue *image = rw_value_get (lines->pdata[i], "extraImage");
      g_autofree char *moved =
          image != NULL ? dup_moved_name (rw_edit_get_mod (edit), "", image->text, change) : NULL;

      if (moved == NULL)
        continue;

      g_autofree char *path = rw_value_dup_path (image);

      if (*record == NULL)
        *record = rw_value_copy (rw_entity_get_record (entity));
      rw_value_set_path (*record, path, rw_value_new_text (moved, -1));
      rw_edit_note_field (edit, entity, image->field, _ ("“%s” is now “%s”."), image->text, moved);
    }
}

static gboolean
set_if_present (RwEdit *edit, RwEntity *entity, const RwValue *record, const char *id,
                GError **error)
{
  const RwValue *value = rw_value_get (record, id);

  return value == NULL || rw_value_equal (value, rw_entity_get_value (entity, id))
         || rw_edit_set (edit, entity, id, value, error);
}

static gboolean
rename_picture_names (RwEdit *edit, const RwNameChange *change, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  const RwSchema *schema = rw_mod_get_schema (mod);

  if (!rw_edit_flush (edit, error)
      || ((rw_entity_get_kind (change->entity)->bit & TILE_KINDS)
          && !rename_in_tile_sets (edit, change, error)))
    return FALSE;

  for (const RwKind *kind = schema->kinds;
       change->companions && kind < schema->kinds + schema->n_kinds; kind++)
    for (guint i = 0; i < rw_mod_count (mod, kind); i++)
      {
        RwEntity *entity = rw_mod_get_entity (mod, kind, i);
        g_autoptr (RwValue) record = NULL;

        rename_in_lines (edit, entity, change, &record);
        if (!set_if_present (edit, entity, record, "civilopediaText", error)
            || !set_if_present (edit, entity, record, "choices", error))
          return FALSE;
      }
  return TRUE;
}

const RwUseSource rw_unciv_picture_name_uses = {
  .flags = RW_USE_FOLLOWS_RENAME,
  .change = rename_picture_names,
};
