/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/translations/rw-unciv-keys.h"

#include "games/unciv/rw-unciv-install.h"
#include "games/unciv/translations/rw-unciv-properties.h"
#include "games/unciv/uniques/rw-unciv-match.h"
#include "util/rw-data.h"
#include "util/rw-limits.h"

typedef enum
{
  AS_TEXT,
  AS_NAME,
  AS_UNIQUE,
  AS_NOTHING,
} Treatment;

typedef struct
{
  RwMod *mod;
  RwUncivKeys *keys;
  RwEntity *entity;
  const char *section;
  /* From the id of a field to its #Treatment. */
  GHashTable *treatments;
  GPtrArray *guesses;
  /* The ruleset in which the types of parameters are guessed, once that is needed. */
  RwMod *yardstick;
} Generator;

GPtrArray *
rw_unciv_list_translation_facts (const char *section)
{
  GPtrArray *words = g_ptr_array_new ();

  for (const GStrv *row = rw_data_get_rows ("unciv/translations.txt", section); *row != NULL; row++)
    for (char **word = *row; *word != NULL; word++)
      g_ptr_array_add (words, *word);
  return words;
}

static void
key_free (gpointer data)
{
  RwUncivKey *key = data;

  g_free (key->text);
  g_free (key);
}

void
rw_unciv_keys_free (RwUncivKeys *self)
{
  g_hash_table_unref (self->by_id);
  g_ptr_array_unref (self->list);
  g_free (self);
}

const RwUncivKey *
rw_unciv_keys_find (const RwUncivKeys *self, const char *text)
{
  g_autofree char *id = rw_unciv_dup_key_id (text);

  return g_hash_table_lookup (self->by_id, id);
}

/* One text */

static void
add_key (Generator *self, const char *text, gssize length, gboolean is_name)
{
  g_autofree char *part = length >= 0 ? g_strndup (text, (gsize) length) : NULL;
  g_autofree char *spelt = rw_unciv_escape_text (part != NULL ? part : text);
  char *separator = strstr (spelt, RW_UNCIV_SEPARATOR);

  /* The game cuts each line that it has made at the first separator. */
  if (separator != NULL)
    *separator = '\0';

  g_autofree char *id = rw_unciv_dup_key_id (spelt);

  if (spelt[0] == '\0' || g_hash_table_contains (self->keys->by_id, id))
    return;

  RwUncivKey *key = g_new (RwUncivKey, 1);

  *key = (RwUncivKey){ .text = g_steal_pointer (&spelt),
                       .section = self->section,
                       .entity = self->entity,
                       .is_name = is_name };
  g_ptr_array_add (self->keys->list, key);
  g_hash_table_insert (self->keys->by_id, g_steal_pointer (&id), key);
}

static void
add_text (Generator *self, const char *text)
{
  gboolean has_parts = FALSE;

  for (const char *start, *end = text;
       (start = strchr (end, '{')) != NULL && (end = strchr (start, '}')) != NULL;)
    {
      add_key (self, start + 1, end - start - 1, FALSE);
      has_parts = TRUE;
    }
  if (!has_parts)
    add_key (self, text, -1, FALSE);
}

/* The mod itself if it is a base ruleset, and otherwise Gods & Kings alone. */
static RwUncivContext *
get_yardstick (Generator *self)
{
  if (self->yardstick == NULL)
    {
      RwMod *base = rw_unciv_ruleset_get (self->mod)->base;
      gboolean suits =
          base != NULL
          && (base == self->mod || g_str_equal (rw_mod_get_name (base), RW_UNCIV_GODS_AND_KINGS));
      g_autofree char *install = suits ? NULL : rw_unciv_install_find (self->mod);

      if (install != NULL)
        self->yardstick = rw_unciv_install_open (install, RW_UNCIV_GODS_AND_KINGS, NULL);
      if (self->yardstick == NULL)
        self->yardstick = g_object_ref (base != NULL ? base : self->mod);
    }

  return rw_unciv_context_get (self->yardstick);
}

static const char *
guess_type (Generator *self, const char *value)
{
  for (guint i = 0; i < self->guesses->len; i++)
    if (rw_unciv_match_slot (get_yardstick (self), self->guesses->pdata[i], value).fit
        == RW_UNCIV_FIT_GOOD)
      return self->guesses->pdata[i];
  return "param";
}

/* Whether the parameter is free text, which is translated by itself. */
static gboolean
takes_text (const char *slot)
{
  const char *rest = slot;

  return rw_unciv_slot_has_type (slot, "comment") || rw_unciv_slot_next_type (&rest) == NULL;
}

static void
add_unique (Generator *self, const RwUncivUnique *unique, guint depth)
{
  const RwUncivTemplate *template = unique->type != NULL ? unique->type : unique->removed;

  if ((template != NULL && (template->flags & RW_UNCIV_FLAG_HIDDEN) != 0)
      || rw_unciv_unique_find_modifier (unique, "hidden from users") != NULL)
    return;
  for (guint i = 0; i < unique->n_modifiers; i++)
    add_unique (self, &unique->modifiers[i], depth);
  if (unique->n_parameters == 0)
    {
      add_text (self, unique->shape);
      return;
    }

  g_autoptr (RwUncivUnique) quoted =
      rw_unciv_unique_is (unique, "Comment []") && depth < RW_MAX_NESTING
          ? rw_unciv_unique_new (unique->parameters[0].text)
          : NULL;

  if (quoted != NULL && quoted->type != NULL)
    {
      add_unique (self, quoted, depth + 1);
      return;
    }

  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) counts = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < unique->n_parameters; i++)
    {
      const char *value = unique->parameters[i].text;
      const char *type =
          template != NULL && i < template->n_slots ? template->slots[i] : guess_type (self, value);
      guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, type)) + 1;

      if (template == NULL ? g_str_equal (type, "param")
                           : template == unique->type && takes_text (type))
        add_key (self, value, -1, FALSE);
      g_hash_table_insert (counts, (gpointer) type, GUINT_TO_POINTER (count));
      g_ptr_array_add (names, count > 1 ? g_strdup_printf ("%s%u", type, count) : g_strdup (type));
    }

  g_autofree char *key =
      rw_unciv_shape_fill (unique->shape, (const char *const *) names->pdata, names->len);

  add_key (self, key, -1, FALSE);
}

/* One entity */

static Treatment
get_treatment (Generator *self, const RwValue *record, const RwField *field)
{
  RwUncivKind kind = rw_unciv_kind_of (self->entity);
  g_autofree char *full_id =
      record->parent == NULL
          ? g_strconcat (rw_entity_get_kind (self->entity)->id, ".", field->id, NULL)
          : NULL;
  gpointer treatment = NULL;

  if ((full_id != NULL
       && g_hash_table_lookup_extended (self->treatments, full_id, NULL, &treatment))
      || g_hash_table_lookup_extended (self->treatments, field->id, NULL, &treatment))
    return GPOINTER_TO_INT (treatment);
  if (field->type == RW_FIELD_CHOICE)
    return AS_NOTHING;
  if (record->parent != NULL && g_strcmp0 (record->parent->key, "civilopediaText") == 0)
    return AS_UNIQUE;

  return kind == RW_UNCIV_TUTORIALS && g_str_equal (field->id, "name")
                 && rw_unciv_context_has (rw_unciv_context_get (self->mod), self->entity,
                                          "Will not be displayed in Civilopedia")
             ? AS_NOTHING
             : AS_TEXT;
}

static void add_record (Generator *self, const RwValue *record);

static void
add_value (Generator *self, const RwValue *value, Treatment treatment)
{
  if (value->type == RW_VALUE_LIST)
    for (guint i = 0; i < value->n_children; i++)
      add_value (self, value->children[i], treatment);
  else if (value->type == RW_VALUE_RECORD)
    add_record (self, value);
  else if (value->type == RW_VALUE_TEXT && treatment == AS_UNIQUE)
    add_unique (self, rw_unciv_context_split (rw_unciv_context_get (self->mod), value->text), 0);
  else if (value->type == RW_VALUE_TEXT && treatment == AS_NAME)
    add_key (self, value->text, -1, TRUE);
  else if (value->type == RW_VALUE_TEXT)
    add_text (self, value->text);
}

static void
add_record (Generator *self, const RwValue *record)
{
  for (guint i = 0; i < record->field->n_fields; i++)
    {
      const RwField *field = record->field->fields[i];
      const RwValue *value = rw_value_get (record, field->id);

      if (value == NULL)
        value = field->default_value;
      if (value == NULL || (value->type != RW_VALUE_TEXT && value->type != RW_VALUE_LIST))
        continue;

      Treatment treatment = get_treatment (self, record, field);

      if (treatment != AS_NOTHING)
        add_value (self, value, treatment);
    }
}

static void
add_entity (Generator *self, RwEntity *entity)
{
  self->entity = entity;
  if (rw_unciv_kind_of (entity) != RW_UNCIV_MOD_OPTIONS)
    add_record (self, rw_entity_get_record (entity));
}

static void
set_section (Generator *self, const RwKind *kind)
{
  g_autofree char *stem = rw_path_dup_stem (kind->file);

  self->section = g_intern_string (stem);
}

/* All of them */

static Generator
generator_begin (RwMod *mod)
{
  static const char *const sections[] = {
    [AS_TEXT] = "texts", [AS_NAME] = "prefilled", [AS_UNIQUE] = "uniques", [AS_NOTHING] = "left-out"
  };
  Generator self = { .mod = mod,
                     .keys = g_new (RwUncivKeys, 1),
                     .treatments = g_hash_table_new (g_str_hash, g_str_equal),
                     .guesses = rw_unciv_list_translation_facts ("guesses") };

  self.keys->list = g_ptr_array_new_with_free_func (key_free);
  self.keys->by_id = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (int treatment = AS_TEXT; treatment <= AS_NOTHING; treatment++)
    {
      g_autoptr (GPtrArray) ids = rw_unciv_list_translation_facts (sections[treatment]);

      for (guint i = 0; i < ids->len; i++)
        g_hash_table_insert (self.treatments, ids->pdata[i], GINT_TO_POINTER (treatment));
    }

  return self;
}

static RwUncivKeys *
generator_end (Generator *self)
{
  g_hash_table_unref (self->treatments);
  g_ptr_array_unref (self->guesses);
  g_clear_object (&self->yardstick);
  return self->keys;
}

static int
compare_files (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(const RwKind *const *) a)->file, (*(const RwKind *const *) b)->file);
}

static gpointer
build_keys (RwMod *mod)
{
  Generator self = generator_begin (mod);
  g_autoptr (GPtrArray) kinds = g_ptr_array_new ();

  for (RwUncivKind kind = 0; kind < RW_UNCIV_N_KINDS; kind++)
    g_ptr_array_add (kinds, (gpointer) rw_unciv_get_kind (kind));
  g_ptr_array_sort (kinds, compare_files);

  for (guint k = 0; k < kinds->len; k++)
    {
      set_section (&self, kinds->pdata[k]);
      for (guint i = 0; i < rw_mod_count (mod, kinds->pdata[k]); i++)
        add_entity (&self, rw_mod_get_entity (mod, kinds->pdata[k], i));
    }

  return generator_end (&self);
}

const RwUncivKeys *
rw_unciv_keys_get (RwMod *mod)
{
  return rw_mod_get_derived (mod, build_keys, (GDestroyNotify) rw_unciv_keys_free);
}

RwUncivKeys *
rw_unciv_keys_new_for_entity (RwMod *mod, RwEntity *entity)
{
  Generator self = generator_begin (mod);

  set_section (&self, rw_entity_get_kind (entity));
  add_entity (&self, entity);
  return generator_end (&self);
}
