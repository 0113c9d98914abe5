/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Unciv's words for what the schema's checks found, and the cases that the game lets pass. */

#include "games/unciv/checks/rw-unciv-checker.h"

#include "games/unciv/rw-unciv-private.h"
#include "util/rw-words.h"

/* How many items of a list are searched for one that exists. */
#define MAX_ALTERNATIVES 100

static gboolean
exists (RwUncivChecker *self, RwKindSet kinds, const char *name)
{
  return rw_unciv_check_lookup (self->check, kinds, name) != NULL;
}

/* Reports @violation in the words of the schema, or else with @usual_message. */
static void
submit (RwUncivChecker *self, const RwViolation *violation, const char *subject,
        const char *usual_message)
{
  RwUncivGameCheck check = rw_unciv_game_check_from_field (violation->field, violation->type);
  g_autofree char *message = rw_violation_dup_message (violation);
  g_autofree char *path = rw_violation_dup_path (violation);
  RwUncivReport report = { .check = &check,
                           .severity = check.number == 0 ? violation->constraint->severity
                                                         : RW_SEVERITY_NOTE,
                           .location = { violation->entity, violation->value, path },
                           .subject = subject };

  rw_unciv_submit (self, &report, "%s", message != NULL ? message : usual_message);
}

/* References */

static char *
describe_missing (RwUncivChecker *self, RwUncivMention mention, RwKindSet kinds)
{
  const RwSchema *schema = rw_mod_get_schema (self->ruleset->mod);
  g_autofree char *wanted = rw_schema_describe_kinds (schema, kinds);
  g_autofree char *name = rw_unciv_ellipsize (mention.name, -1);
  const RwValue *member = mention.value;

  while (member->parent->type != RW_VALUE_RECORD)
    member = member->parent;

  for (RwUncivKind other = 0; other < RW_UNCIV_N_KINDS && name[0] != '\0'; other++)
    if (schema->kinds[other].key != NULL
        && rw_unciv_checker_find (self, other, mention.name) != NULL)
      {
        g_autofree char *found = rw_schema_describe_kinds (schema, RW_UNCIV_BIT (other));

        /* Translators: a field, a name, and two kinds such as “tech” and “era”. */
        return g_strdup_printf (
            _ ("“%s” names “%s”, but there is no such %s, only the %s of that name."),
            member->field->label, name, wanted, found);
      }

  /* Translators: a field, a name, and a kind such as “tech”. */
  return g_strdup_printf (_ ("“%s” names “%s”, but there is no such %s."), member->field->label,
                          name, wanted);
}

/* A weight for something that is not there does no harm, and neither does one missing resource
 * among several that would each do. */
static gboolean
is_harmless (RwUncivChecker *self, const RwValue *holder, RwKindSet kinds)
{
  for (guint i = 0; holder->type == RW_VALUE_LIST && i < MIN (holder->n_children, MAX_ALTERNATIVES);
       i++)
    if (exists (self, kinds, holder->children[i]->text))
      return TRUE;

  return holder->type == RW_VALUE_MAP;
}

static void
report_missing (RwUncivChecker *self, RwEntity *entity, const RwField *field,
                RwUncivMention mention, gboolean overlooks)
{
  RwUncivGameCheck check = rw_unciv_game_check_from_field (field, RW_CONSTRAINT_REFERENCE);
  RwUncivReport report = { .check = overlooks ? NULL : &check,
                           .code = check.code,
                           .severity = field->constraints[RW_CONSTRAINT_REFERENCE].severity,
                           .location = RW_UNCIV_ON (entity, mention.value),
                           .subject = mention.name };

  if (!self->complete || (self->ruleset->lacking & field->targets)
      || mention.value->type == RW_VALUE_INVALID)
    return;
  const char *nearest = rw_unciv_checker_owns (self, entity)
                            ? rw_check_suggest (self->check, field->targets, mention.name)
                            : NULL;
  const char *better = exists (self, field->targets, nearest) ? nearest : NULL;

  /* Mods give the AI priorities for what other mods bring. */
  if (better == NULL && g_strcmp0 (mention.value->parent->key, "priorities") == 0)
    return;
  if (better == NULL && is_harmless (self, mention.value->parent, field->targets))
    report.severity = RW_SEVERITY_NOTE;

  g_autofree char *statement = describe_missing (self, mention, field->targets);
  g_autofree char *trimmed = g_strstrip (g_strdup (mention.name));
  gboolean fixable = better != NULL;

  report.suggestion = better;
  report.safe = fixable && g_ascii_strcasecmp (trimmed, better) == 0;
  /* A name inside a unique gets its repair from the review of that unique. */
  report.fix = fixable && mention.name == mention.value->text ? better : NULL;

  g_autofree char *wanted =
      rw_schema_describe_kinds (rw_mod_get_schema (self->ruleset->mod), field->targets);
  g_autofree char *cause =
      g_strdup_printf (_ ("There is no %s called “%s”."), wanted, mention.name);

  report.cause = cause;

  RwFinding *finding = rw_unciv_submit (self, &report, "%s", statement);

  if (finding != NULL && fixable && mention.name == mention.value->key)
    rw_finding_set_key_fix (finding, report.safe ? RW_FIX_SAFE : RW_FIX_SUGGESTED, better);
}

void
rw_unciv_require (RwUncivChecker *self, RwEntity *entity, const char *id, RwUncivMention mention,
                  gboolean overlooks)
{
  const RwField *field = rw_field_find (rw_entity_get_kind (entity)->record, id);

  if (mention.value != NULL && !exists (self, field->targets, mention.name))
    report_missing (self, entity, field, mention, overlooks);
}

/* Removing a religion also takes it from the nations that favour it. */
static gboolean
is_removed_religion (RwUncivChecker *self, const RwViolation *violation)
{
  GPtrArray *options = self->ruleset->entities[RW_UNCIV_MOD_OPTIONS];

  if (self->ruleset->layers->len == 1
      || violation->field->targets != RW_UNCIV_BIT (RW_UNCIV_RELIGIONS))
    return FALSE;

  for (guint i = 0; i < options->len; i++)
    RW_UNCIV_FOR_EACH (religion, rw_entity_get_record (options->pdata[i]), "religionsToRemove")
      if (g_str_equal (religion->text, violation->text))
        return TRUE;

  return FALSE;
}

static void
report_reference (RwUncivChecker *self, const RwViolation *violation)
{
  const RwField *holder = violation->holder->field;
  /* The game drops a counter's zeros as it reads them, and overwrites what a branch requires. */
  gboolean dropped =
      (rw_field_get_extra (holder, "counter") != NULL && violation->value->number == 0)
      || (rw_unciv_is_branch (violation->entity) && g_str_equal (holder->id, "requires"));

  if (dropped || !self->complete || is_removed_religion (self, violation))
    return;

  if (violation->constraint->message != NULL)
    submit (self, violation, violation->text, "");
  else
    report_missing (self, violation->entity, violation->field,
                    (RwUncivMention){ violation->text, violation->value }, FALSE);
}

/* Other constraints */

static void
report_required (RwUncivChecker *self, const RwViolation *violation)
{
  const char *name = rw_entity_get_name (violation->entity);
  g_autofree char *message =
      g_strdup_printf (_ ("“%s” cannot be left out."), violation->field->label);

  /* The game looks at references only when it has a base, and these two nations found no cities. */
  if ((violation->field->targets != 0 && !self->complete)
      || (g_str_equal (violation->field->id, "cities")
          && (g_str_equal (name, "Barbarians") || g_str_equal (name, "Spectator"))))
    return;

  submit (self, violation, NULL, message);
}

static void
report_range (RwUncivChecker *self, const RwViolation *violation)
{
  const RwConstraint *range = violation->constraint;
  const RwValue *holder = violation->holder;
  const char *label = violation->field->label;
  const char *quoted = rw_constraint_get_extra (range, "subject");
  char min[G_ASCII_DTOSTR_BUF_SIZE], max[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *message = NULL;

  /* Of the constants of several mods, only the one that wins the merge counts. */
  if (g_strcmp0 (holder->key, "constants") == 0
      && holder != rw_unciv_ruleset_find_constants (self->ruleset, violation->field->id))
    return;

  rw_words_from_real (min, range->min);
  rw_words_from_real (max, range->max);
  if (range->max >= G_MAXINT32)
    message =
        g_strdup_printf (_ ("“%s” is %s, but must be at least %s."), label, violation->text, min);
  else
    message = g_strdup_printf (_ ("“%s” is %s, but must be from %s to %s."), label, violation->text,
                               min, max);

  if (g_str_equal (holder->field->id, "civilopediaText"))
    {
      RwUncivGameCheck check = rw_unciv_game_check_from_field (violation->field, violation->type);

      rw_unciv_report_line (self, &check, violation->entity, violation->value, message);
    }
  else if (quoted != NULL)
    submit (self, violation, g_str_equal (quoted, "field") ? violation->field->id : violation->text,
            message);
  else
    submit (self, violation, NULL, message);
}

/* From each of the mod's entities that repeats a name to the one before it with that name. */
static gpointer
find_duplicates (RwMod *mod)
{
  const RwSchema *schema = rw_mod_get_schema (mod);
  GHashTable *duplicates = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) latest = g_hash_table_new (g_str_hash, g_str_equal);

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    {
      g_hash_table_remove_all (latest);
      for (guint i = 0; kind->key != NULL && i < rw_mod_count (mod, kind); i++)
        {
          RwEntity *entity = rw_mod_get_entity (mod, kind, i);
          const char *name = rw_entity_get_name (entity);
          RwEntity *earlier = g_hash_table_lookup (latest, name);

          if (earlier != NULL && name[0] != '\0')
            g_hash_table_insert (duplicates, entity, earlier);
          g_hash_table_insert (latest, (char *) name, entity);
        }
    }

  return duplicates;
}

static void
report_duplicate (RwUncivChecker *self, const RwViolation *violation)
{
  GHashTable *duplicates =
      rw_mod_get_derived (self->ruleset->mod, find_duplicates, (GDestroyNotify) g_hash_table_unref);
  RwEntity *earlier = g_hash_table_lookup (duplicates, violation->entity);
  g_autofree char *message = NULL;
  guint line, column;

  rw_document_locate (rw_entity_get_document (earlier),
                      rw_entity_get_offset (earlier, rw_entity_get_record (earlier)->start), &line,
                      &column);
  if (rw_unciv_kind_of (earlier) == RW_UNCIV_RELIGIONS)
    message = g_strdup_printf (_ ("It is listed already, on line %u."), line);
  else
    message =
        g_strdup_printf (_ ("The one on line %u has the same name, and the game discards that for "
                            "this. Rename or remove one."),
                         line);
  submit (self, violation, NULL, message);
}

void
rw_unciv_report_violations (RwUncivChecker *self, GArray *violations, RwConstraintType type)
{
  for (gboolean late = FALSE; late <= TRUE; late++)
    for (guint i = 0; i < violations->len; i++)
      {
        const RwViolation *violation = &g_array_index (violations, RwViolation, i);

        if (violation->type != type || violation->constraint->late != late)
          continue;
        if (type == RW_CONSTRAINT_REQUIRED)
          report_required (self, violation);
        else if (type == RW_CONSTRAINT_RANGE)
          report_range (self, violation);
        else if (type == RW_CONSTRAINT_REFERENCE)
          report_reference (self, violation);
        else if (type == RW_CONSTRAINT_UNIQUE)
          report_duplicate (self, violation);
        else
          rw_violation_report (violation, self->check);
      }
}
