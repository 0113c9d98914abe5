/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/search/rw-search.h"
#include "util/rw-words.h"
#include <string.h>

struct _RwSearch
{
  RwMod *mod;
  char *needle;
  guint limit;
  /* The first @n_exact of these are the very text. */
  GPtrArray *titles;
  guint n_exact;
  GPtrArray *values;
  /* The next entity: the layer counts down from the mod itself through its bases. */
  guint layer;
  guint kind;
  guint index;
};

static void
hit_free (gpointer data)
{
  RwHit *hit = data;

  g_object_unref (hit->entity);
  g_free (hit->path);
  g_free (hit->text);
  g_free (hit->replaced);
  g_free (hit);
}

static RwHit *
hit_new (RwEntity *entity, const RwValue *value, const char *text)
{
  RwHit *hit = g_new0 (RwHit, 1);

  hit->entity = g_object_ref (entity);
  hit->path = value != NULL ? rw_value_dup_path (value) : NULL;
  hit->text = g_strdup (text);
  return hit;
}

RwSearch *
rw_search_new (RwMod *mod, const char *text, guint limit)
{
  RwSearch *self = g_new0 (RwSearch, 1);

  self->mod = g_object_ref (mod);
  self->needle = rw_words_fold (text);
  self->limit = limit;
  self->titles = g_ptr_array_new_with_free_func (hit_free);
  self->values = g_ptr_array_new_with_free_func (hit_free);
  return self;
}

void
rw_search_free (RwSearch *self)
{
  g_ptr_array_unref (self->titles);
  g_ptr_array_unref (self->values);
  g_object_unref (self->mod);
  g_free (self->needle);
  g_free (self);
}

GPtrArray *
rw_search_get_titles (RwSearch *self)
{
  return self->titles;
}

GPtrArray *
rw_search_get_values (RwSearch *self)
{
  return self->values;
}

static void
search_value (RwSearch *self, RwEntity *entity, const RwValue *value)
{
  if (self->values->len >= self->limit
      || (value->parent != NULL && value->field == rw_entity_get_kind (entity)->key))
    return;

  g_autofree char *folded = *value->text != '\0' ? rw_words_fold (value->text) : NULL;
  if (folded != NULL && strstr (folded, self->needle) != NULL)
    g_ptr_array_add (self->values, hit_new (entity, value, value->text));
  for (guint i = 0; i < value->n_children; i++)
    search_value (self, entity, value->children[i]);
}

/* Whether @text, which is @entity's title or name, holds what is sought. */
static gboolean
search_title (RwSearch *self, RwEntity *entity, const char *text)
{
  g_autofree char *folded = rw_words_fold (text);

  if (strstr (folded, self->needle) == NULL)
    return FALSE;

  gboolean exact = g_str_equal (folded, self->needle);

  if (exact || self->titles->len < self->limit)
    {
      g_ptr_array_insert (self->titles, exact ? (int) self->n_exact++ : -1,
                          hit_new (entity, NULL, text));
      g_ptr_array_set_size (self->titles, (int) MIN (self->titles->len, self->limit));
      self->n_exact = MIN (self->n_exact, self->limit);
    }
  return TRUE;
}

static void
search_entity (RwSearch *self, RwEntity *entity)
{
  g_autofree char *title = rw_entity_dup_title (entity);

  if (!search_title (self, entity, title) && !g_str_equal (title, rw_entity_get_name (entity)))
    search_title (self, entity, rw_entity_get_name (entity));
  search_value (self, entity, rw_entity_get_record (entity));
}

gboolean
rw_search_advance (RwSearch *self, guint n_entities)
{
  const RwSchema *schema = rw_mod_get_schema (self->mod);
  GPtrArray *bases = rw_mod_get_bases (self->mod);

  for (; self->layer <= bases->len; self->layer++, self->kind = 0)
    {
      RwMod *layer =
          self->layer == 0 ? self->mod : g_ptr_array_index (bases, bases->len - self->layer);

      for (; self->kind < schema->n_kinds; self->kind++, self->index = 0)
        for (const RwKind *kind = &schema->kinds[self->kind];
             self->index < rw_mod_count (layer, kind); self->index++)
          {
            RwEntity *entity = rw_mod_get_entity (layer, kind, self->index);

            if (n_entities-- == 0)
              return TRUE;
            if (layer == self->mod
                || rw_mod_lookup (self->mod, kind->bit, rw_entity_get_name (entity)) == entity)
              search_entity (self, entity);
          }
    }
  return FALSE;
}

static void
plan_value (GPtrArray *plan, RwEntity *entity, const RwValue *value, GRegex *regex,
            const char *replacement)
{
  gboolean is_free_text =
      value->type == RW_VALUE_TEXT
      && (value->field->type == RW_FIELD_TEXT || value->field->type == RW_FIELD_PICTURE);
  g_autofree char *replaced =
      is_free_text ? g_regex_replace_literal (regex, value->text, -1, 0, replacement, 0, NULL)
                   : NULL;

  if (replaced != NULL && !g_str_equal (replaced, value->text))
    {
      RwHit *hit = hit_new (entity, value, value->text);

      hit->replaced = g_steal_pointer (&replaced);
      g_ptr_array_add (plan, hit);
    }
  for (guint i = 0; i < value->n_children; i++)
    plan_value (plan, entity, value->children[i], regex, replacement);
}

GPtrArray *
rw_replace_plan (RwMod *mod, const char *find, const char *replacement, RwReplaceFlags flags)
{
  const RwSchema *schema = rw_mod_get_schema (mod);
  g_autofree char *escaped = g_regex_escape_string (find, -1);
  g_autofree char *pattern = (flags & RW_REPLACE_WHOLE_WORDS) != 0
                                 ? g_strconcat ("(?<!\\w)", escaped, "(?!\\w)", NULL)
                                 : g_strdup (escaped);
  g_autoptr (GRegex) regex =
      *find != '\0' ? g_regex_new (
          pattern, (flags & RW_REPLACE_MATCH_CASE) != 0 ? 0 : G_REGEX_CASELESS, 0, NULL)
                    : NULL;
  GPtrArray *plan = g_ptr_array_new_with_free_func (hit_free);

  for (const RwKind *kind = schema->kinds; regex != NULL && kind < schema->kinds + schema->n_kinds;
       kind++)
    for (guint i = 0; i < rw_mod_count (mod, kind); i++)
      plan_value (plan, rw_mod_get_entity (mod, kind, i),
                  rw_entity_get_record (rw_mod_get_entity (mod, kind, i)), regex, replacement);
  return plan;
}

/* Names go last, because a rename also rewrites the texts that mention them. */
gboolean
rw_edit_apply_replacements (RwEdit *self, GPtrArray *plan, GError **error)
{
  for (int names = FALSE; names <= TRUE; names++)
    for (guint i = 0; i < plan->len; i++)
      {
        const RwHit *hit = g_ptr_array_index (plan, i);
        const RwField *key = rw_entity_get_kind (hit->entity)->key;

        if ((key != NULL && g_str_equal (key->id, hit->path)) == names
            && !rw_edit_set_text (self, hit->entity, hit->path, hit->replaced, error))
          {
            g_prefix_error (error, "%s: ", hit->text);
            return FALSE;
          }
      }
  return TRUE;
}
