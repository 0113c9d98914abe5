/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The pictures and translations that go along when an entity is copied to another mod. They travel
 * as "pictures/NAME.png" and "translations/LANGUAGE". */

#include "games/unciv/rw-unciv-private.h"

#include "games/unciv/art/rw-unciv-import.h"
#include "games/unciv/art/rw-unciv-pack.h"
#include "games/unciv/art/rw-unciv-slots.h"
#include "games/unciv/art/rw-unciv-variants.h"
#include "games/unciv/rules/rw-unciv-ruleset.h"
#include "games/unciv/translations/rw-unciv-keys.h"
#include "games/unciv/translations/rw-unciv-translate.h"

#define PICTURES "pictures/"
#define TRANSLATIONS "translations/"

/* (transfer full) (nullable): what the picture @name of an entity that was called @from is called
 * for
 * @entity, or NULL if it is none of its pictures. */
static char *
dup_picture_name (RwMod *mod, const char *name, RwEntity *entity, const char *from)
{
  g_autofree char *leader = rw_unciv_dup_slot_name (mod, entity, RW_UNCIV_SLOT_LEADER);

  return g_strcmp0 (name, leader) == 0
             ? g_steal_pointer (&leader)
             : rw_unciv_rename_picture (mod, name, entity, from, rw_entity_get_name (entity));
}

static void
copy_pictures (RwMod *mod, RwMod *layer, RwEntity *entity, RwFileSet *files)
{
  g_autoptr (GList) names = g_hash_table_get_keys (rw_unciv_art_get_own (layer));

  for (GList *link = names; link != NULL; link = link->next)
    {
      g_autofree char *name =
          dup_picture_name (mod, link->data, entity, rw_entity_get_name (entity));
      const char *extension = NULL;
      g_autoptr (GBytes) bytes =
          name != NULL
              ? rw_unciv_art_dup_file (mod, rw_unciv_art_find (mod, "%s", name), &extension)
              : NULL;
      g_autofree char *path =
          bytes != NULL ? g_strconcat (PICTURES, name, ".", extension, NULL) : NULL;

      if (path != NULL)
        rw_file_set_add (files, path, bytes);
    }
}

static void
copy_translations (RwMod *layer, const RwUncivKeys *keys, RwFileSet *files)
{
  g_auto (GStrv) languages = rw_unciv_list_languages (layer);

  for (char **language = languages; *language != NULL; language++)
    {
      g_autofree char *path = g_strconcat (TRANSLATIONS, *language, NULL);
      GBytes *earlier = rw_file_set_lookup (files, path);
      g_autoptr (GString) text =
          earlier != NULL ? rw_encoding_decode (RW_ENCODING_UTF8, earlier) : g_string_new (NULL);

      for (guint i = 0; i < keys->list->len; i++)
        {
          const char *key = ((RwUncivKey *) keys->list->pdata[i])->text;
          g_autofree char *value =
              rw_unciv_properties_dup_value (rw_unciv_get_own_translations (layer, *language), key);

          if (value != NULL)
            g_string_append_printf (text, "%s" RW_UNCIV_SEPARATOR "%s\n", key, value);
        }
      if (text->len > 0)
        rw_file_set_take_string (files, path, g_steal_pointer (&text));
    }
}

/* What the game itself has is there in every mod. */
void
rw_unciv_copy_companions (RwMod *mod, RwEntity *entity, RwFileSet *files)
{
  GPtrArray *layers = rw_unciv_ruleset_get (mod)->layers;
  g_autoptr (RwUncivKeys) keys = rw_unciv_keys_new_for_entity (mod, entity);

  for (guint i = 0; i < layers->len; i++)
    {
      copy_pictures (mod, layers->pdata[i], entity, files);
      copy_translations (layers->pdata[i], keys, files);
    }
}

/* Adds the picture to @files, unless the mod has its own. */
static void
collect_picture (RwMod *mod, const RwPasted *pasted, const char *path, GBytes *bytes,
                 RwFileSet *files)
{
  g_autofree char *old_name = rw_path_dup_without_extension (path);
  g_autofree char *name = dup_picture_name (mod, old_name, pasted->entity, pasted->from);

  if (name == NULL || !rw_unciv_is_picture_file (path)
      || !rw_unciv_check_picture_name (name, rw_entity_get_name (pasted->entity), NULL)
      || g_hash_table_contains (rw_unciv_art_get_own (mod), name))
    return;

  g_autofree char *target = g_strdup_printf ("Images/%s.%s", name, rw_path_get_extension (path));

  rw_file_set_add (files, target, bytes);
}

/* Adds what the mod lacks to the table of @language in @tables. */
static void
collect_translations (RwMod *mod, RwEntity *entity, const char *language, GBytes *bytes,
                      GHashTable *tables)
{
  g_autoptr (GString) text = rw_encoding_decode (RW_ENCODING_UTF8, bytes);
  g_autoptr (RwUncivProperties) given = rw_unciv_properties_parse (text->str);
  g_autoptr (RwUncivKeys) keys = rw_unciv_keys_new_for_entity (mod, entity);

  if (!rw_unciv_is_language (mod, language))
    return;

  for (guint i = 0; i < keys->list->len; i++)
    {
      const char *key = ((RwUncivKey *) keys->list->pdata[i])->text;
      g_autofree char *own =
          rw_unciv_properties_dup_value (rw_unciv_get_own_translations (mod, language), key);
      char *value = own == NULL ? rw_unciv_properties_dup_value (given, key) : NULL;

      if (value == NULL)
        continue;
      if (!g_hash_table_contains (tables, language))
        g_hash_table_insert (tables, (gpointer) language,
                             g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free));
      g_hash_table_insert (g_hash_table_lookup (tables, language), g_strdup (key), value);
    }
}

gboolean
rw_unciv_paste_companions (RwEdit *edit, GArray *pasted, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  g_autoptr (RwFileSet) pictures = rw_file_set_new ();
  g_autoptr (GHashTable) tables =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_hash_table_unref);
  GHashTableIter iter;
  gpointer language, values;

  if (!rw_edit_flush (edit, error))
    return FALSE;

  for (guint p = 0; p < pasted->len; p++)
    {
      const RwPasted *one = &g_array_index (pasted, RwPasted, p);

      for (guint i = 0; i < rw_file_set_get_size (one->files); i++)
        {
          const char *path = rw_file_set_get_path (one->files, i);
          GBytes *bytes = rw_file_set_get_bytes (one->files, i);

          if (g_str_has_prefix (path, PICTURES))
            collect_picture (mod, one, path + strlen (PICTURES), bytes, pictures);
          else if (g_str_has_prefix (path, TRANSLATIONS))
            collect_translations (mod, one->entity, path + strlen (TRANSLATIONS), bytes, tables);
        }
    }

  g_hash_table_iter_init (&iter, tables);
  while (g_hash_table_iter_next (&iter, &language, &values))
    if (!rw_unciv_set_translations (edit, language, values, error))
      return FALSE;

  return rw_file_set_get_size (pictures) == 0
         || (rw_unciv_restore_sources (edit, error) && rw_edit_write_files (edit, pictures, error));
}
