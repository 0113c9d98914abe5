/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Running a game's checks, collecting their findings, and suggesting names. */

#include "model/rw-check.h"
#include "model/rw-model-private.h"
#include "model/rw-violation.h"
#include "util/rw-limits.h"
#include "util/rw-words.h"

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
  *run =
      (RwCheckRun){ .mod = mod,
                    .suggestion_budget = SUGGESTION_BUDGET,
                    .suggestions = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
}

void
rw_check_run_clear (RwCheckRun *run)
{
  g_clear_pointer (&run->suggestions, g_hash_table_unref);
  g_clear_pointer (&run->spellings, g_hash_table_unref);
  if (run->state != NULL)
    run->destroy_state (g_steal_pointer (&run->state));
}

static void
report_violations (RwCheck *self, GArray *violations, gboolean late)
{
  for (guint i = 0; i < violations->len; i++)
    if (g_array_index (violations, RwViolation, i).constraint->late == late)
      rw_violation_report (&g_array_index (violations, RwViolation, i), self);
}

GPtrArray *
rw_check_run_entity (RwCheckRun *run, RwEntity *entity)
{
  const RwGameChecks *checks = &run->mod->game->checks;
  RwCheck check = { .run = run };
  g_autoptr (GArray) violations = rw_check_list_violations (&check, entity);

  if (checks->review_entity != NULL)
    {
      checks->review_entity (&check, entity, violations);
      return finish (&check);
    }

  report_violations (&check, violations, FALSE);
  if (checks->entity != NULL)
    checks->entity (&check, entity);
  report_violations (&check, violations, TRUE);
  return finish (&check);
}

GPtrArray *
rw_check_run_mod (RwCheckRun *run)
{
  RwCheck check = { .run = run };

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
add_finding (RwCheck *self, RwFinding *finding, gboolean wanted)
{
  rw_game_rank_finding (self->run->mod->game, finding);
  if (wanted && self->run->n_findings[finding->severity] < RW_MAX_FINDINGS)
    {
      self->run->n_findings[finding->severity]++;
      rw_finding_array_add (&self->findings, finding);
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
add_entity_finding (RwCheck *self, RwFinding *finding, RwEntity *entity, char *path)
{
  finding->entity = g_object_ref (entity);
  finding->document = g_object_ref (entity->document);
  finding->path = path;

  if (entity != self->last_entity)
    memset (self->n_in_a_row, 0, sizeof self->n_in_a_row);
  self->last_entity = entity;
  return add_finding (self, finding,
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
  return add_entity_finding (self, finding, entity, g_strdup (path));
}

RwFinding *
rw_check_report_value (RwCheck *self, RwSeverity severity, const char *code, RwEntity *entity,
                       const RwValue *value, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  RwFinding *finding = rw_finding_new (severity, code, format, arguments);
  va_end (arguments);
  return add_entity_finding (self, finding, entity,
                             value != NULL && value->parent != NULL ? rw_value_dup_path (value)
                                                                    : NULL);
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
  return add_finding (self, finding, TRUE);
}

static void
consider_names (RwCheckRun *run, RwMod *layer, RwKindSet kinds, RwNearest *nearest)
{
  for (guint k = 0; k < layer->schema->n_kinds; k++)
    {
      GPtrArray *entities = layer->lists[k].entities;

      for (guint i = 0; (kinds >> k & 1) != 0 && i < entities->len; i++)
        {
          RwEntity *entity = g_ptr_array_index (entities, i);
          const char *best = nearest->best;
          guint distance = nearest->distance;

          /* Where letter case does not count, no other name can be nearer than one typo. */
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
find_ignoring_case (RwCheckRun *run, RwKindSet kinds, const char *name)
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
    return find_ignoring_case (run, kinds, name);

  rw_nearest_init (&nearest, name);
  consider_names (run, run->mod, kinds, &nearest);
  for (guint i = 0; i < run->mod->bases.mods->len; i++)
    consider_names (run, g_ptr_array_index (run->mod->bases.mods, i), kinds, &nearest);
  g_hash_table_insert (run->suggestions, g_steal_pointer (&key), (gpointer) nearest.best);
  return nearest.best;
}
