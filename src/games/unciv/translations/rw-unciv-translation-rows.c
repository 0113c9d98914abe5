/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/translations/rw-unciv-translation-rows.h"

#include "games/unciv/translations/rw-unciv-keys.h"
#include "games/unciv/translations/rw-unciv-languages.h"

/* @entity may be NULL. */
static RwUncivTranslationRow *
row_new (RwMod *mod, GStrv languages, const char *key, RwEntity *entity)
{
  guint count = g_strv_length (languages);
  RwUncivTranslationRow *self = g_malloc0 (sizeof *self + count * sizeof (RwUncivTranslation));

  self->key = g_strdup (key);
  self->n_translations = count;
  if (entity != NULL)
    {
      self->kind = rw_entity_get_kind (entity);
      self->handle = rw_entity_dup_handle (entity);
      self->title = rw_entity_dup_title (entity);
    }

  for (guint i = 0; i < count; i++)
    {
      RwUncivTranslation *translation = &self->translations[i];

      translation->language = g_intern_string (languages[i]);
      translation->own =
          rw_unciv_properties_dup_value (rw_unciv_get_own_translations (mod, languages[i]), key);
      translation->inherited = rw_unciv_properties_dup_value (
          rw_unciv_find_inherited_translations (mod, languages[i], key), key);
      translation->is_missing = entity != NULL && !rw_unciv_is_translated (mod, languages[i], key);
      if (translation->own != NULL)
        translation->fault = rw_unciv_find_placeholder_fault (key, translation->own, NULL);
    }

  return self;
}

void
rw_unciv_translation_row_free (RwUncivTranslationRow *self)
{
  for (guint i = 0; i < self->n_translations; i++)
    {
      g_free (self->translations[i].own);
      g_free (self->translations[i].inherited);
      g_free (self->translations[i].fault);
    }
  g_free (self->key);
  g_free (self->handle);
  g_free (self->title);
  g_free (self);
}

RwUncivTranslation *
rw_unciv_translation_row_find (RwUncivTranslationRow *self, const char *language)
{
  for (guint i = 0; i < self->n_translations; i++)
    if (self->translations[i].language == language)
      return &self->translations[i];
  return NULL;
}

void
rw_unciv_find_translation_rows (RwMod *mod, GPtrArray *rows, RwProgress *progress)
{
  const RwUncivKeys *keys = rw_unciv_keys_get (mod);
  g_auto (GStrv) languages = rw_unciv_list_languages (mod);
  g_autoptr (GHashTable) stale = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < keys->list->len; i++)
    {
      const RwUncivKey *key = keys->list->pdata[i];

      if (!rw_progress_report (progress, (double) i / keys->list->len, NULL))
        return;
      g_ptr_array_add (rows, row_new (mod, languages, key->text, key->entity));
    }

  for (char **language = languages; *language != NULL; language++)
    {
      const RwUncivProperties *file = rw_unciv_get_own_translations (mod, *language);

      for (guint i = 0; file != NULL && i < file->lines->len; i++)
        {
          const RwUncivProperty *line = &g_array_index (file->lines, RwUncivProperty, i);

          if (line->value[0] != '\0' && rw_unciv_keys_find (keys, line->key) == NULL
              && g_hash_table_add (stale, rw_unciv_dup_key_id (line->key)))
            g_ptr_array_add (rows, row_new (mod, languages, line->key, NULL));
        }
    }
}
