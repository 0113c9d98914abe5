/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The pictures and translations that go along when an entity is copied to another mod. They travel
 * as "pictures/NAME.png" and "translations/LANGUAGE". */

#include "games/unciv/rw-unciv-private.h"

#include "games/unciv/art/rw-unciv-import.h"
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
  g_autoptr (GList) names =
      g_list_sort (g_hash_table_get_keys (rw_unciv_art_get_own (layer)), (GCompareFunc) strcmp);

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

static gboolean
paste_picture (RwEdit *edit, RwEntity *entity, const char *from, const char *path, GBytes *bytes,
               GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  g_autofree char *old_name = rw_path_dup_without_extension (path);
  g_autofree char *name = dup_picture_name (mod, old_name, entity, from);

  return name == NULL || !rw_unciv_is_picture_file (path)
         || !rw_unciv_check_picture_name (name, rw_entity_get_name (entity), NULL)
         || g_hash_table_contains (rw_unciv_art_get_own (mod), name)
         || rw_unciv_store_picture (edit, name, bytes, rw_path_get_extension (path), error);
}

static gboolean
paste_translations (RwEdit *edit, RwEntity *entity, const char *language, GBytes *bytes,
                    GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  g_autoptr (GString) text = rw_encoding_decode (RW_ENCODING_UTF8, bytes);
  g_autoptr (RwUncivProperties) given = rw_unciv_properties_parse (text->str);
  g_autoptr (RwUncivKeys) keys = rw_unciv_keys_new_for_entity (mod, entity);
  g_autoptr (GHashTable) values = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);

  if (!rw_unciv_is_language (mod, language))
    return TRUE;

  for (guint i = 0; i < keys->list->len; i++)
    {
      char *key = ((RwUncivKey *) keys->list->pdata[i])->text;
      g_autofree char *own =
          rw_unciv_properties_dup_value (rw_unciv_get_own_translations (mod, language), key);
      char *value = own == NULL ? rw_unciv_properties_dup_value (given, key) : NULL;

      if (value != NULL)
        g_hash_table_insert (values, key, value);
    }

  return g_hash_table_size (values) == 0
         || rw_unciv_set_translations (edit, language, values, error);
}

gboolean
rw_unciv_paste_companions (RwEdit *edit, RwEntity *entity, const char *from, RwFileSet *files,
                           GError **error)
{
  for (guint i = 0; i < rw_file_set_get_size (files); i++)
    {
      const char *path = rw_file_set_get_path (files, i);
      GBytes *bytes = rw_file_set_get_bytes (files, i);

      if (g_str_has_prefix (path, PICTURES)
          && !paste_picture (edit, entity, from, path + strlen (PICTURES), bytes, error))
        return FALSE;
      if (g_str_has_prefix (path, TRANSLATIONS)
          && !paste_translations (edit, entity, path + strlen (TRANSLATIONS), bytes, error))
        return FALSE;
    }

  return TRUE;
}
