/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Names in the rules that are no references, and yet must follow a rename. */

#include "games/unciv/rw-unciv-private.h"

#include "games/unciv/rules/rw-unciv-entities.h"
#include "games/unciv/uniques/rw-unciv-context.h"
#include <glib/gi18n.h>

static const RwValue *
find_tag (RwUncivContext *context, RwEntity *holder, const char *tag)
{
  RW_UNCIV_FOR_EACH_UNIQUE (iter, context, rw_entity_get_record (holder), tag)
    if (iter.unique->type == NULL && g_str_has_prefix (iter.value->text, tag))
      return iter.value;
  return NULL;
}

/* The new uniques of one entity. */
typedef struct
{
  RwEntity *holder;
  RwValue *uniques;
} Retagging;

static void
clear_retagging (gpointer data)
{
  rw_value_free (((Retagging *) data)->uniques);
}

/* Gives @holder the new name as a tag if it has the old one, beside that with @keep and else in its
 * place. */
static void
retag (RwEdit *edit, RwEntity *holder, const RwNameChange *change, gboolean keep,
       GArray *retaggings)
{
  RwUncivContext *context = rw_unciv_context_get (rw_edit_get_mod (edit));
  const RwValue *old = find_tag (context, holder, change->from);

  if (old == NULL)
    return;

  Retagging retagging = { holder, rw_value_copy (old->parent) };
  g_autofree char *text = g_strconcat (change->to, old->text + strlen (change->from), NULL);

  if (find_tag (context, holder, change->to) == NULL)
    rw_value_insert (retagging.uniques, rw_value_get_index (old) + 1, rw_value_new_text (text, -1));
  if (!keep)
    rw_value_remove (retagging.uniques, rw_value_get_index (old));
  rw_edit_note_field (edit, holder, old->parent->field,
                      keep ? _ ("The tag “%s” is joined by “%s”.") : _ ("“%s” is now “%s”."),
                      change->from, change->to);
  g_array_append_val (retaggings, retagging);
}

/* The kinds whose tags the filters that name @entity would match too. */
static RwKindSet
find_filtered_kinds (RwMod *mod, RwEntity *entity)
{
  g_autoptr (GPtrArray) uses = rw_mod_list_own_uses (mod, entity);
  RwKindSet kinds = 0;

  for (guint i = 0; i < uses->len; i++)
    {
      const RwReference *use = uses->pdata[i];

      kinds |= use->flags & RW_REFERENCE_IN_TEXT ? use->kinds : 0;
    }
  return kinds;
}

/* A filter of units or buildings can name the tech or era that they need, but seldom does. Where
 * some of those have the same word as a tag, the filter is about that. */
gboolean
rw_unciv_means_tag (const RwReference *reference, RwEntity *target)
{
  const RwKindSet research = RW_UNCIV_BIT (RW_UNCIV_TECHS) | RW_UNCIV_BIT (RW_UNCIV_ERAS);
  RwKindSet others = reference->kinds & ~research;

  if (others == 0 || !(rw_entity_get_kind (target)->bit & research))
    return FALSE;

  RwUncivContext *context = rw_unciv_context_get (rw_entity_get_mod (reference->user));

  for (RwUncivKind kind = 0; kind < RW_UNCIV_N_KINDS; kind++)
    if ((others & RW_UNCIV_BIT (kind))
        && rw_unciv_context_any_has (context, kind, rw_entity_get_name (target)))
      return TRUE;
  return FALSE;
}

/* Mods tag an entity with the name of another, so that one filter matches both. The filters have
 * the new name now, and must go on matching. */
static gboolean
rename_tags (RwEdit *edit, const RwNameChange *change, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  const RwSchema *schema = rw_mod_get_schema (mod);
  RwUncivContext *context = rw_unciv_context_get (mod);

  if (!rw_unciv_context_has_untyped (context, change->from))
    return TRUE;

  RwKindSet kinds = find_filtered_kinds (mod, change->entity);
  gboolean keep = rw_unciv_context_uses_tag (context, change->from);
  g_autoptr (GArray) retaggings = g_array_new (FALSE, FALSE, sizeof (Retagging));

  g_array_set_clear_func (retaggings, clear_retagging);
  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    for (guint i = 0; (kinds & kind->bit) && i < rw_mod_count (mod, kind); i++)
      retag (edit, rw_mod_get_entity (mod, kind, i), change, keep, retaggings);

  for (guint i = 0; i < retaggings->len; i++)
    {
      const Retagging *next = &g_array_index (retaggings, Retagging, i);

      if (!rw_edit_set (edit, next->holder, "uniques", next->uniques, error))
        return FALSE;
    }
  return rw_edit_flush (edit, error);
}

const RwUseSource rw_unciv_tag_uses = {
  .flags = RW_USE_FOLLOWS_RENAME,
  .change = rename_tags,
};

/* Entities that are named after another */

/* Whether anything but @entity has the name @name, in the mod or in a base. */
static gboolean
has_namesake (RwMod *mod, RwEntity *entity, const char *name)
{
  return rw_mod_lookup (mod, ~rw_entity_get_kind (entity)->bit, name) != NULL;
}

/* (transfer full) (nullable): what @other must be called after the rename, if it is named after the
 * entity. The game finds a branch's finisher, the improvement that removes a feature and the icon
 * of a unit's ability by their names, and translates a name in brackets as that of the entity. */
static char *
dup_derived_name (RwMod *mod, RwEntity *other, const RwNameChange *change, const char *bracketed)
{
  static const struct
  {
    RwUncivKind kind, other_kind;
    const char *prefix, *suffix;
  } forms[] = {
    { RW_UNCIV_POLICIES, RW_UNCIV_POLICIES, "", RW_UNCIV_FINISHER_SUFFIX },
    { RW_UNCIV_TERRAINS, RW_UNCIV_IMPROVEMENTS, "Remove ", "" },
    { RW_UNCIV_IMPROVEMENTS, RW_UNCIV_IMPROVEMENTS, "Remove ", "" },
    { RW_UNCIV_UNITS, RW_UNCIV_PROMOTIONS, "[", "] ability" },
  };
  const char *name = rw_entity_get_name (other);

  if (other == change->entity || strstr (name, change->from) == NULL)
    return NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autofree char *old = g_strconcat (forms[i].prefix, change->from, forms[i].suffix, NULL);

      if (rw_unciv_kind_of (change->entity) == forms[i].kind
          && rw_unciv_kind_of (other) == forms[i].other_kind && g_str_equal (name, old)
          && (forms[i].kind != RW_UNCIV_POLICIES || rw_entity_get_parent (other) == change->entity))
        return g_strconcat (forms[i].prefix, change->to, forms[i].suffix, NULL);
    }
  if (strstr (name, bracketed) == NULL || has_namesake (mod, change->entity, change->from)
      || has_namesake (mod, change->entity, change->to))
    return NULL;

  g_autofree char *replacement = g_strdup_printf ("[%s]", change->to);
  GString *renamed = g_string_new (name);

  g_string_replace (renamed, bracketed, replacement, 0);
  return g_string_free (renamed, FALSE);
}

static gboolean
rename_derived (RwEdit *edit, const RwNameChange *change, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  const RwSchema *schema = rw_mod_get_schema (mod);
  g_autofree char *bracketed = g_strdup_printf ("[%s]", change->from);

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    for (guint i = 0; i < rw_mod_count (mod, kind); i++)
      {
        RwEntity *other = rw_mod_get_entity (mod, kind, i);
        g_autofree char *name = dup_derived_name (mod, other, change, bracketed);

        if (name == NULL)
          continue;
        rw_edit_note_field (edit, other, kind->key, _ ("“%s” is now “%s”."),
                            rw_entity_get_name (other), name);
        if (!rw_edit_rename (edit, other, name, change->companions, error))
          return FALSE;
      }
  return TRUE;
}

const RwUseSource rw_unciv_derived_name_uses = {
  .flags = RW_USE_FOLLOWS_RENAME,
  .change = rename_derived,
};

/* What cannot follow */

/* An era that does not name its starting units has ones of fixed names. */
static void
warn_of_defaults (const RwUncivRuleset *ruleset, const RwNameChange *change, GPtrArray *warnings)
{
  const RwField *record = rw_unciv_get_kind (RW_UNCIV_ERAS)->record;
  GPtrArray *eras = ruleset->entities[RW_UNCIV_ERAS];

  for (guint i = 0; i < record->n_fields; i++)
    {
      const RwField *field = record->fields[i];
      gboolean implies = (field->targets & rw_entity_get_kind (change->entity)->bit)
                         && field->default_value != NULL
                         && g_str_equal (field->default_value->text, change->from);

      for (guint j = 0; implies && j < eras->len; j++)
        if (rw_entity_get_value (eras->pdata[j], field->id) == NULL)
          {
            g_ptr_array_add (
                warnings, g_strdup_printf (
                              _ ("Eras that leave out “%s”, such as “%s”, go on asking for “%s”."),
                              field->id, rw_entity_get_name (eras->pdata[j]), change->from));
            break;
          }
    }
}

static void
warn_of_mentions (RwMod *mod, const RwNameChange *change, GPtrArray *warnings)
{
  g_autoptr (GPtrArray) uses = rw_mod_list_uses (mod, change->entity);
  g_autoptr (GPtrArray) following = rw_mod_list_own_uses (mod, change->entity);
  g_autofree char *removal = g_strconcat ("Remove ", change->from, NULL);
  RwEntity *remover = rw_mod_lookup (mod, RW_UNCIV_BIT (RW_UNCIV_IMPROVEMENTS), removal);
  guint n_left = 0;

  for (guint i = 0; i < uses->len; i++)
    n_left += rw_entity_get_mod (((const RwReference *) uses->pdata[i])->user) == mod;
  n_left -= following->len;

  if (n_left > 0)
    g_ptr_array_add (warnings,
                     g_strdup_printf (ngettext ("%u mention of “%s” stays as it is, since it also "
                                                "means a tag or another entity of that name.",
                                                "%u mentions of “%s” stay as they are, since they "
                                                "also mean a tag or another entity of that name.",
                                                n_left),
                                      n_left, change->from));
  if (rw_unciv_kind_of (change->entity) == RW_UNCIV_TERRAINS && remover != NULL
      && rw_entity_get_mod (remover) != mod)
    g_ptr_array_add (warnings, g_strdup_printf (_ ("“%s” belongs to a base, so nothing will remove "
                                                   "“%s”. Add an improvement “Remove %s”."),
                                                removal, change->to, change->to));
}

void
rw_unciv_warn_of_rename (const RwNameChange *change, GPtrArray *warnings)
{
  RwEntity *entity = change->entity;
  RwMod *mod = rw_entity_get_mod (entity);
  RwUncivKind kind = rw_unciv_kind_of (entity);

  if (rw_unciv_is_known_by_name (entity)
      || (kind == RW_UNCIV_POLICIES && rw_unciv_is_finisher (entity)
          && g_str_has_suffix (change->from, RW_UNCIV_FINISHER_SUFFIX))
      || rw_field_find_choice (rw_entity_get_kind (entity)->key, change->from) != NULL)
    g_ptr_array_add (
        warnings,
        g_strdup_printf (_ ("The game knows “%s” by that name, and will not know it by another."),
                         change->from));
  if (rw_mod_get_overridden (mod, entity) == NULL)
    warn_of_defaults (rw_unciv_ruleset_get (mod), change, warnings);
  else if (!change->companions)
    g_ptr_array_add (warnings,
                     g_strdup_printf (_ ("It loses the icon and the translations that the base has "
                                         "for “%s”, unless they are copied along."),
                                      change->from));
  warn_of_mentions (mod, change, warnings);
}
