/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rw-check.h"
#include "model/rw-model-private.h"
#include "model/rw-value-text.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

/* How many names one run of checks may compare while it looks for suggestions. */
#define SUGGESTION_BUDGET 1000000
/* How many findings of one severity an entity gets in a row. A list may have millions of items. */
#define MAX_IN_A_ROW 1000

struct _RwCheck
{
  RwCheckRun *run;
  GPtrArray *findings;
  RwEntity *last_entity;
  guint n_in_a_row[RW_N_SEVERITIES];
  /* The latest finding that was one too many. Whoever reported it may still add to it. */
  RwFinding *dropped;
};

static GPtrArray *
finish (RwCheck *self)
{
  g_clear_object (&self->dropped);
  return self->findings;
}

void
rw_check_run_init (RwCheckRun *run, RwMod *mod)
{
  *run = (RwCheckRun){ mod, SUGGESTION_BUDGET,
                       g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
}

void
rw_check_run_clear (RwCheckRun *run)
{
  g_clear_pointer (&run->suggestions, g_hash_table_unref);
  g_clear_pointer (&run->spellings, g_hash_table_unref);
  if (run->state != NULL)
    run->destroy_state (g_steal_pointer (&run->state));
}

GPtrArray *
rw_check_run_entity (RwCheckRun *run, RwEntity *entity)
{
  RwCheck check = { run };

  if (run->mod->game->checks.entity != NULL)
    run->mod->game->checks.entity (&check, entity);
  return finish (&check);
}

GPtrArray *
rw_check_run_mod (RwCheckRun *run)
{
  RwCheck check = { run };

  rw_settings_report (&check);
  rw_check_encodings (&check);
  rw_mod_report_folder (&check);
  if (run->mod->game->checks.mod != NULL)
    run->mod->game->checks.mod (&check);
  return finish (&check);
}

RwMod *
rw_check_get_mod (RwCheck *self)
{
  return self->run->mod;
}

const char *
rw_check_get_target (RwCheck *self)
{
  return self->run->mod->findings->target;
}

gpointer
rw_check_get_state (RwCheck *self, gpointer (*build) (RwMod *mod), GDestroyNotify destroy)
{
  if (self->run->state == NULL)
    {
      self->run->state = build (self->run->mod);
      self->run->destroy_state = destroy;
    }
  return self->run->state;
}

/* Takes @finding, and lists it if it is @wanted and there is room. */
static RwFinding *
keep (RwCheck *self, RwFinding *finding, gboolean wanted)
{
  if (wanted && self->run->n_findings[finding->severity] < RW_MAX_FINDINGS)
    {
      self->run->n_findings[finding->severity]++;
      rw_findings_add (&self->findings, finding);
    }
  else
    {
      g_clear_object (&self->dropped);
      self->dropped = finding;
    }
  return finding;
}

/* Takes @path. */
static RwFinding *
add (RwCheck *self, RwFinding *finding, RwEntity *entity, char *path)
{
  finding->entity = g_object_ref (entity);
  finding->document = g_object_ref (entity->document);
  finding->path = path;

  if (entity != self->last_entity)
    memset (self->n_in_a_row, 0, sizeof self->n_in_a_row);
  self->last_entity = entity;
  return keep (self, finding,
               self->n_in_a_row[finding->severity]++ < MAX_IN_A_ROW
                   || self->run->mod->findings->repairing);
}

RwFinding *
rw_check_report (RwCheck *self, RwSeverity severity, const char *code, RwEntity *entity,
                 const char *path, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  RwFinding *finding = rw_finding_new (severity, code, format, arguments);
  va_end (arguments);
  return add (self, finding, entity, g_strdup (path));
}

RwFinding *
rw_check_report_value (RwCheck *self, RwSeverity severity, const char *code, RwEntity *entity,
                       const RwValue *value, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  RwFinding *finding = rw_finding_new (severity, code, format, arguments);
  va_end (arguments);
  return add (self, finding, entity,
              value != NULL && value->parent != NULL ? rw_value_dup_path (value) : NULL);
}

RwFinding *
rw_check_report_file (RwCheck *self, RwSeverity severity, const char *code, const char *file,
                      gsize offset, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  RwFinding *finding = rw_finding_new (severity, code, format, arguments);
  va_end (arguments);

  finding->file = g_utf8_make_valid (file, -1);
  finding->has_offset = TRUE;
  finding->offset = offset;
  g_set_object (&finding->document, rw_mod_find_document (self->run->mod, file));
  return keep (self, finding, TRUE);
}

static void
offer_names (RwCheckRun *run, RwMod *layer, RwKindSet kinds, RwNearest *nearest)
{
  for (guint k = 0; k < layer->schema->n_kinds; k++)
    {
      GPtrArray *entities = layer->lists[k].entities;

      for (guint i = 0; (kinds >> k & 1) != 0 && i < entities->len; i++)
        {
          RwEntity *entity = g_ptr_array_index (entities, i);
          const char *best = nearest->best;
          guint distance = nearest->distance;

          /* Where letter case does not count, no other name can be nearer than one slip. */
          if (best != NULL && distance <= 1 && layer->schema->fold_case)
            return;

          run->suggestion_budget--;
          rw_nearest_consider (nearest, entity->name);
          if (nearest->best != best && layer != run->mod
              && rw_mod_lookup (run->mod, kinds, entity->name) == NULL)
            {
              nearest->best = best;
              nearest->distance = distance;
            }
        }
    }
}

static char *
dup_plain_key (const RwKind *kind, const char *name)
{
  g_autofree char *plain = g_strstrip (g_ascii_strdown (name, -1));

  return g_strconcat (kind->id, " ", plain, NULL);
}

/* (nullable): the mod's own name that is @name but for letter case and spaces around it. */
static const char *
find_other_spelling (RwCheckRun *run, RwKindSet kinds, const char *name)
{
  const RwSchema *schema = run->mod->schema;
  const char *found = NULL;

  if (run->spellings == NULL)
    {
      run->spellings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      for (guint k = 0; k < schema->n_kinds; k++)
        for (guint i = 0; i < rw_mod_count (run->mod, &schema->kinds[k]); i++)
          {
            RwEntity *entity = rw_mod_get_entity (run->mod, &schema->kinds[k], i);

            if (entity->name != NULL)
              g_hash_table_insert (run->spellings, dup_plain_key (entity->kind, entity->name),
                                   (gpointer) entity->name);
          }
    }

  for (guint k = 0; k < schema->n_kinds && found == NULL; k++)
    if ((kinds & schema->kinds[k].bit) != 0)
      {
        g_autofree char *key = dup_plain_key (&schema->kinds[k], name);

        found = g_hash_table_lookup (run->spellings, key);
      }
  return found;
}

const char *
rw_check_suggest (RwCheck *self, RwKindSet kinds, const char *name)
{
  RwCheckRun *run = self->run;
  g_autofree char *key = g_strdup_printf ("%" G_GINT64_MODIFIER "x %s", kinds, name);
  gpointer known = NULL;
  RwNearest nearest;

  if (g_hash_table_lookup_extended (run->suggestions, key, NULL, &known))
    return known;
  if (run->suggestion_budget <= 0)
    return find_other_spelling (run, kinds, name);

  rw_nearest_init (&nearest, name);
  offer_names (run, run->mod, kinds, &nearest);
  for (guint i = 0; i < run->mod->bases.mods->len; i++)
    offer_names (run, g_ptr_array_index (run->mod->bases.mods, i), kinds, &nearest);
  g_hash_table_insert (run->suggestions, g_steal_pointer (&key), (gpointer) nearest.best);
  return nearest.best;
}

static void
check_value (RwCheck *self, RwEntity *entity, const RwValue *value)
{
  g_autoptr (GError) error = NULL;
  guint before = self->findings != NULL ? self->findings->len : 0;

  if (rw_value_validate (value, value->field, &error))
    return;

  /* The fault belongs to the innermost values that have one. */
  for (guint i = 0; i < value->n_children; i++)
    check_value (self, entity, value->children[i]);
  if (self->findings != NULL && self->findings->len > before)
    return;

  g_autofree char *title = rw_entity_dup_title (entity);
  /* Translators: an entity, one of its fields, and what is wrong with it. */
  rw_check_report_value (self, RW_SEVERITY_ERROR,
                         error->code == RW_ERROR_LIMIT ? "too-long" : "bad-value", entity, value,
                         _ ("%s, %s: %s"), title, value->field->label, error->message);
}

void
rw_check_values (RwCheck *self, RwEntity *entity)
{
  for (guint i = 0; i < entity->record->n_children; i++)
    check_value (self, entity, entity->record->children[i]);
}

static gboolean
fix_key (RwEdit *edit, RwFinding *finding, const char *key, GError **error)
{
  const RwValue *entry = rw_entity_get_value (finding->entity, finding->path);
  g_autofree char *path = rw_value_dup_path (entry->parent);
  g_autoptr (RwValue) map = rw_value_copy (entry->parent);

  rw_value_set_entry (map, entry->key, NULL);
  rw_value_set_entry (map, key, rw_value_copy (entry));
  return rw_edit_set (edit, finding->entity, path, map, error);
}

static void
report_dangling (RwCheck *self, const RwReference *reference, RwSeverity severity)
{
  RwMod *mod = self->run->mod;
  RwEntity *entity = reference->user;
  const char *label = rw_reference_get_field (reference)->label;
  g_autofree char *title = rw_entity_dup_title (entity);
  g_autofree char *name = rw_reference_dup_name (reference);
  g_autofree char *wanted = rw_schema_describe_kinds (mod->schema, reference->kinds);
  gboolean numeric =
      reference->value->type != RW_VALUE_TEXT && reference->flags == RW_REFERENCE_NONE;
  RwEntity *other = numeric ? NULL : rw_mod_lookup (mod, ~reference->kinds, name);

  if (other != NULL)
    {
      g_autofree char *found = rw_schema_describe_kinds (mod->schema, other->kind->bit);

      rw_check_report_value (self, severity, "wrong-kind", entity, reference->value,
                             _ ("%s, %s: this takes no %s such as “%s”. Name some %s instead."),
                             title, label, found, name, wanted);
      return;
    }

  const char *nearest = numeric ? NULL : rw_check_suggest (self, reference->kinds, name);
  if (nearest == NULL)
    {
      rw_check_report_value (self, severity, "unknown-name", entity, reference->value,
                             _ ("%s, %s: there is no %s called “%s”. Add it, or change the name."),
                             title, label, wanted, name);
      return;
    }

  g_autofree char *fix = g_strdup_printf (_ ("Change to “%s”"), nearest);
  RwFinding *finding = rw_check_report_value (
      self, severity, "unknown-name", entity, reference->value,
      _ ("%s, %s: there is no “%s”. Did you mean “%s”?"), title, label, name, nearest);

  if ((reference->flags & RW_REFERENCE_KEY) != 0)
    rw_finding_set_fix (finding, RW_FIX_SUGGESTED, fix, fix_key, nearest);
  else
    rw_finding_set_value_fix (finding, RW_FIX_SUGGESTED, fix, nearest);
}

void
rw_check_references (RwCheck *self, RwEntity *entity, RwSeverity severity)
{
  rw_index_ensure_references (entity->mod->index);
  for (guint i = 0; i < entity->n_references; i++)
    {
      const RwReference *reference = &entity->references[i];

      if ((reference->flags & RW_REFERENCE_IN_TEXT) == 0
          && rw_reference_get_target (reference) == NULL)
        report_dangling (self, reference, severity);
    }
}

void
rw_check_duplicate (RwCheck *self, RwEntity *entity, RwSeverity severity)
{
  if (entity->symbol == NULL || entity->symbol->entities->next_namesake == NULL)
    return;

  RwEntity *first =
      rw_index_find (entity->mod->index, entity->kind->namespace, entity->name, FALSE);
  if (first == entity)
    return;

  g_autofree char *noun = rw_schema_describe_kinds (entity->mod->schema, first->kind->bit);
  rw_check_report (self, severity, "duplicate-name", entity, entity->kind->key->id,
                   _ ("The name “%s” is taken by an earlier %s. Rename or delete one of them."),
                   entity->name, noun);
}
