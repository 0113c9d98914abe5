/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/comparison/rw-diff-private.h"
#include "model/rw-effective.h"
#include "model/rw-game.h"
#include "model/rw-settings.h"
#include "model/rw-value-text.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

/* One kind's entities in both versions. */
typedef struct
{
  const RwKind *kind;
  GPtrArray *old;
  GPtrArray *new;
} Sides;

static void
change_free (gpointer data)
{
  RwChange *self = data;

  g_free (self->name);
  g_free (self->title);
  g_free (self->old_name);
  g_free (self->summary);
  g_ptr_array_unref (self->fields);
  g_free (self);
}

/* Takes @fields (nullable). */
static RwChange *
add_change (GPtrArray *changes, RwChangeType type, RwEntity *entity, GPtrArray *fields)
{
  RwChange *change = g_new0 (RwChange, 1);

  change->type = type;
  change->fields = fields != NULL ? fields : g_ptr_array_new ();
  if (entity != NULL)
    {
      change->kind = rw_entity_get_kind (entity);
      change->name = rw_entity_dup_handle (entity);
      change->title = rw_entity_dup_title (entity);
    }
  g_ptr_array_add (changes, change);
  return change;
}

/* (transfer full) (nullable): as in “Ancient era · Replaces: Granary · Cost: 60”. */
static char *
dup_summary (RwMod *mod, RwEntity *entity)
{
  const RwKind *kind = rw_entity_get_kind (entity);
  const RwField *const fields[] = { kind->owner, kind->replaces, kind->summary };
  g_autofree char *era = rw_entity_dup_era (mod, entity, NULL);
  g_autoptr (GString) text = g_string_new (era);

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    {
      g_autoptr (RwValue) value =
          fields[i] != NULL ? rw_entity_dup_effective (mod, entity, fields[i], NULL) : NULL;

      if (value == NULL || value->text[0] == '\0'
          || (value->number < 0 && rw_value_equal (value, fields[i]->default_value)))
        continue;

      g_autofree char *words = rw_value_describe (value);
      g_string_append (text, text->len > 0 ? " · " : "");
      g_string_append_printf (text, _ ("%s: %s"), fields[i]->label, words);
    }
  return text->len > 0 ? g_string_free (g_steal_pointer (&text), FALSE) : NULL;
}

static char *
dup_parent_title (RwEntity *entity)
{
  return rw_entity_get_parent (entity) != NULL ? rw_entity_dup_title (rw_entity_get_parent (entity))
                                               : NULL;
}

static void
compare_parents (const RwDiff *self, RwEntity *old, RwEntity *new, GPtrArray *fields)
{
  const RwKind *kind = rw_entity_get_kind (new)->parent;

  if (kind == NULL
      || g_hash_table_lookup (self->partners, rw_entity_get_parent (old))
             == rw_entity_get_parent (new))
    return;

  g_autofree char *before = dup_parent_title (old);
  g_autofree char *after = dup_parent_title (new);
  if (g_strcmp0 (before, after) == 0)
    return;

  RwFieldChange *change = rw_field_change_new ("(parent)", kind->singular);
  change->old_json = before != NULL ? json_node_init_string (json_node_alloc (), before) : NULL;
  change->new_json = after != NULL ? json_node_init_string (json_node_alloc (), after) : NULL;
  change->old_text = g_steal_pointer (&before);
  change->new_text = g_steal_pointer (&after);
  g_ptr_array_add (fields, change);
}

/* The era of a tech is that of its column. */
static void
compare_eras (const RwDiff *self, RwEntity *old, RwEntity *new, GPtrArray *fields)
{
  const RwField *band = rw_kind_find_role (rw_entity_get_kind (new)->parent, RW_TREE_BAND);
  RwEntity *old_parent = rw_entity_get_parent (old), *new_parent = rw_entity_get_parent (new);
  guint index = fields->len;

  if (band == NULL || old_parent == NULL || new_parent == NULL)
    return;

  rw_diff_compare_values (self, rw_entity_get_value (old_parent, band->id),
                          rw_entity_get_value (new_parent, band->id), fields);
  if (fields->len > index)
    {
      RwFieldChange *change = fields->pdata[index];

      g_free (change->path);
      change->path = g_strdup ("(era)");
    }
}

/* Whether the game takes the base's @old together with the mod's @new, rather than in its place. */
static gboolean
is_supplement (const RwDiff *self, RwEntity *old)
{
  const RwGameBases *bases = &rw_mod_get_game (self->new)->bases;

  return self->new == self->old &&rw_entity_get_kind (old)->single && bases->inherits != NULL
         && bases->inherits (self->new, old);
}

/* Lists only what @new sets, since the rest of @old stays in force. Its lists add to those of @old.
 */
static void
compare_supplement (const RwDiff *self, RwEntity *old, RwEntity *new, GPtrArray *fields)
{
  const RwValue *record = rw_entity_get_record (new);

  for (guint i = 0; i < record->n_children; i++)
    {
      const RwValue *value = record->children[i];
      const RwValue *inherited = rw_entity_get_value (old, value->key);

      if (value->type == RW_VALUE_RECORD)
        for (guint j = 0; j < value->n_children; j++)
          rw_diff_compare_values (self, rw_value_get (inherited, value->children[j]->key),
                                  value->children[j], fields);
      else if (!rw_value_equal (value, value->field->default_value))
        rw_diff_compare_values (self, NULL, value, fields);
    }
}

static void
compare_entities (const RwDiff *self, RwEntity *old, RwEntity *new, GPtrArray *changes)
{
  g_autoptr (GPtrArray) fields = g_ptr_array_new_with_free_func (rw_field_change_free);

  if (is_supplement (self, old))
    compare_supplement (self, old, new, fields);
  else
    {
      compare_parents (self, old, new, fields);
      compare_eras (self, old, new, fields);
      rw_diff_compare_entities (self, old, new, fields);
    }

  if (!g_str_equal (rw_entity_get_name (old), rw_entity_get_name (new)))
    add_change (changes, RW_CHANGE_RENAMED, new, g_steal_pointer (&fields))->old_name =
        rw_entity_dup_handle (old);
  else if (fields->len > 0)
    add_change (changes, RW_CHANGE_CHANGED, new, g_steal_pointer (&fields));
}

/* Children go by their own rows and columns, so only the order of the outermost counts. */
static gboolean
is_reordered (const RwDiff *self, const Sides *sides)
{
  guint next = 0;

  for (guint i = 0; i < sides->new->len; i++)
    {
      RwEntity *old = g_hash_table_lookup (self->partners, sides->new->pdata[i]);

      if (old == NULL || rw_entity_get_parent (old) != NULL || rw_entity_get_mod (old) != self->old
          || rw_entity_get_mod (sides->new->pdata[i]) != self->new)
        continue;
      if (rw_entity_get_index (old) < next)
        return TRUE;
      next = rw_entity_get_index (old);
    }
  return FALSE;
}

static void
compare_kind (const RwDiff *self, const Sides *sides, GPtrArray *changes)
{
  for (guint i = 0; i < sides->new->len; i++)
    if (!g_hash_table_contains (self->partners, sides->new->pdata[i]))
      add_change (changes, RW_CHANGE_ADDED, sides->new->pdata[i], NULL)->summary =
          dup_summary (self->new, sides->new->pdata[i]);
  for (guint i = 0; i < sides->old->len; i++)
    if (!g_hash_table_contains (self->partners, sides->old->pdata[i]))
      add_change (changes, RW_CHANGE_REMOVED, sides->old->pdata[i], NULL);

  for (guint i = 0; i < sides->new->len; i++)
    {
      RwEntity *old = g_hash_table_lookup (self->partners, sides->new->pdata[i]);

      if (old != NULL)
        compare_entities (self, old, sides->new->pdata[i], changes);
    }

  if (is_reordered (self, sides) && self->old != self->new)
    add_change (changes, RW_CHANGE_REORDERED, NULL, NULL)->kind = sides->kind;
}

static void
compare_settings (const RwDiff *self, GPtrArray *changes)
{
  g_autoptr (GPtrArray) fields = g_ptr_array_new_with_free_func (rw_field_change_free);

  if (rw_mod_get_schema (self->new)->settings != NULL)
    rw_diff_compare_records (self, rw_mod_get_settings (self->old), rw_mod_get_settings (self->new),
                             fields);
  if (fields->len > 0)
    add_change (changes, RW_CHANGE_CHANGED, NULL, g_steal_pointer (&fields))->title =
        g_strdup (_ ("Mod settings"));
}

/* Names come first, since entities without one are known by their contents, which hold names. */
static void
match (RwDiff *self, const Sides *all, guint n_kinds)
{
  for (guint i = 0; i < n_kinds; i++)
    {
      rw_diff_match_names (self, all[i].old, all[i].new);
      if (all[i].kind->key != NULL && self->old != self->new)
        rw_diff_match_renamed (self, all[i].old, all[i].new);
    }

  for (guint i = 0; i < n_kinds; i++)
    {
      for (guint j = 0; j < all[i].old->len; j++)
        rw_diff_follow_renames (self, all[i].old->pdata[j], TRUE);
      for (guint j = 0; j < all[i].new->len; j++)
        rw_diff_follow_renames (self, all[i].new->pdata[j], FALSE);

      rw_diff_match_contents (self, all[i].old, all[i].new);
      rw_diff_match_positions (self, all[i].old, all[i].new);
    }
}

/* A mod that is compared with its bases is both @old and @new. */
static GPtrArray *
compare (RwMod *old, RwMod *new, void (*fill) (RwMod *old, RwMod *new, Sides *sides))
{
  const RwSchema *schema = rw_mod_get_schema (new);
  g_autoptr (GHashTable) partners = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) texts = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GHashTable) keys = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autofree Sides *all = g_new0 (Sides, schema->n_kinds);
  GPtrArray *changes = g_ptr_array_new_with_free_func (change_free);
  RwDiff self = { .old = old, .new = new, .partners = partners, .texts = texts, .keys = keys };

  for (guint i = 0; i < schema->n_kinds; i++)
    {
      all[i] = (Sides){ &schema->kinds[i], g_ptr_array_new (), g_ptr_array_new () };
      fill (old, new, &all[i]);
    }
  match (&self, all, schema->n_kinds);

  for (guint i = 0; i < schema->n_kinds; i++)
    {
      compare_kind (&self, &all[i], changes);
      g_ptr_array_unref (all[i].old);
      g_ptr_array_unref (all[i].new);
    }
  compare_settings (&self, changes);
  for (guint i = 0; i < changes->len; i++)
    ((RwChange *) changes->pdata[i])->game = rw_mod_get_game (new);
  return changes;
}

/* Of several entities with one name, only the one that the game uses counts. */
static void
add_own (GPtrArray *entities, RwMod *mod, const RwKind *kind)
{
  for (guint i = 0; i < rw_mod_count (mod, kind); i++)
    {
      RwEntity *entity = rw_mod_get_entity (mod, kind, i);
      const char *name = rw_entity_get_name (entity);

      if (*name == '\0' || rw_mod_lookup (mod, kind->bit, name) == entity)
        g_ptr_array_add (entities, entity);
    }
}

/* Adds the entities that @mod takes from a base where the other version has its own @overrides, so
 * that an override which comes or goes is a change to that entity. */
static void
add_overridden (GPtrArray *entities, RwMod *mod, RwMod *other, const GPtrArray *overrides)
{
  for (guint i = 0; rw_mod_get_bases (mod)->len > 0 && i < overrides->len; i++)
    {
      RwEntity *own = overrides->pdata[i];
      RwEntity *seen = rw_mod_lookup (mod, rw_entity_get_kind (own)->bit, rw_entity_get_name (own));

      if (rw_entity_get_mod (own) == other && seen != NULL && rw_entity_get_mod (seen) != mod)
        g_ptr_array_add (entities, seen);
    }
}

static void
fill_from_versions (RwMod *old, RwMod *new, Sides *sides)
{
  add_own (sides->old, old, sides->kind);
  add_own (sides->new, new, sides->kind);
  add_overridden (sides->old, old, new, sides->new);
  add_overridden (sides->new, new, old, sides->old);
}

/* Whether @mod removes or overrides @entity, which is a base's and has a name. */
static gboolean
is_displaced (RwMod *mod, RwEntity *entity)
{
  RwEntity *seen =
      rw_mod_lookup (mod, rw_entity_get_kind (entity)->bit, rw_entity_get_name (entity));

  return seen == NULL || rw_entity_get_mod (seen) == mod;
}

/* Whether the mod has its own version of the whole file of @entity, which is a base's. */
static gboolean
is_dropped (RwMod *mod, RwEntity *entity)
{
  return rw_mod_takes_whole_files (mod) && !rw_mod_get_game (mod)->bases.inherits (mod, entity);
}

/* What the mod leaves as it is stands on neither side. A base's entity without a name goes only
 * with its file, but the mod may have its own version of it, with the same title. */
static void
fill_from_bases (RwMod *unused, RwMod *mod, Sides *sides)
{
  const GPtrArray *bases = rw_mod_get_bases (mod);
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) titles = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  add_own (sides->new, mod, sides->kind);
  for (guint i = 0; i < sides->new->len; i++)
    g_hash_table_add (titles, rw_entity_dup_title (sides->new->pdata[i]));

  for (guint i = bases->len; i-- > 0;)
    for (guint j = 0; j < rw_mod_count (bases->pdata[i], sides->kind); j++)
      {
        RwEntity *entity = rw_mod_get_entity (bases->pdata[i], sides->kind, j);
        const char *name = rw_entity_get_name (entity);
        g_autofree char *title = rw_entity_dup_title (entity);

        if (*name == '\0' ? g_hash_table_remove (titles, title) || is_dropped (mod, entity)
                          : is_displaced (mod, entity) && g_hash_table_add (names, (gpointer) name))
          g_ptr_array_add (sides->old, entity);
      }
}

gboolean
rw_diff_check_games (RwMod *old, RwMod *new, GError **error)
{
  return rw_mod_get_game (old) == rw_mod_get_game (new)
         || rw_fail (error, RW_ERROR_USAGE,
                     _ ("“%s” is for %s and “%s” is for %s, so they cannot be compared."),
                     rw_mod_get_name (old), rw_mod_get_game (old)->name, rw_mod_get_name (new),
                     rw_mod_get_game (new)->name);
}

GPtrArray *
rw_diff_mods (RwMod *old, RwMod *new)
{
  return compare (old, new, fill_from_versions);
}

GPtrArray *
rw_diff_base (RwMod *mod)
{
  return compare (mod, mod, fill_from_bases);
}
