/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The checks of one record: its required fields, its lists and its references. */

#include "games/ctp2/checks/rw-ctp2-db-check.h"
#include "games/ctp2/databases/rw-ctp2-db-present.h"
#include "model/rw-violation.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

#define MAX_STRING 16383
#define MAX_SECTION 8185
#define MAX_SPRITE 254
#define N_MAP_SETTINGS 11

RwFinding *
rw_ctp2_db_report (RwCheck *check, guint number, RwSeverity severity, const char *code,
                   RwEntity *entity, const RwValue *value, const char *format, ...)
{
  g_autofree char *title = rw_entity_dup_title (entity);
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return rw_ctp2_db_number (number, rw_check_report_value (check, severity, code, entity, value,
                                                           "%s: %s", title, message));
}

/* What references mean */

static char *
dup_folded_key (const RwKind *kind, gboolean is_text, const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  return g_strconcat (kind->id, is_text ? "\"" : " ", lower, NULL);
}

/* The first record for each name and each display text, in lower case. A record without a string
 * shows its name. */
static gpointer
index_folded (RwMod *mod)
{
  const RwSchema *schema = rw_mod_get_schema (mod);
  GHashTable *records = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    {
      RwMod *owner = rw_ctp2_db_get (kind)->shape < RW_CTP2_SHAPE_STRING
                         ? rw_ctp2_db_get_owner (mod, kind)
                         : NULL;

      for (guint i = owner != NULL ? rw_mod_count (owner, kind) : 0; i-- > 0;)
        {
          RwEntity *entity = rw_mod_get_entity (owner, kind, i);
          RwEntity *string = rw_ctp2_db_find_string (mod, rw_entity_get_name (entity));

          g_hash_table_insert (records, dup_folded_key (kind, FALSE, rw_entity_get_name (entity)),
                               entity);
          g_hash_table_insert (records,
                               dup_folded_key (kind, TRUE,
                                               string != NULL ? rw_value_get_text (
                                                   rw_entity_get_record (string), "Text")
                                                              : rw_entity_get_name (entity)),
                               entity);
        }
    }
  return records;
}

static RwEntity *
find_folded (RwMod *mod, const RwKind *kind, gboolean is_text, const char *name)
{
  g_autofree char *key = dup_folded_key (kind, is_text, name);

  return g_hash_table_lookup (
      rw_mod_get_derived (mod, index_folded, (GDestroyNotify) g_hash_table_unref), key);
}

RwEntity *
rw_ctp2_db_lookup_folded (RwMod *mod, const RwKind *kind, const char *name)
{
  RwEntity *exact = rw_mod_lookup (mod, kind->bit, name);

  return exact != NULL ? exact : find_folded (mod, kind, FALSE, name);
}

RwEntity *
rw_ctp2_db_resolve (RwMod *mod, const RwValue *value)
{
  if (value == NULL || value->type != RW_VALUE_TEXT)
    return NULL;

  const RwKind *kind = rw_ctp2_db_get_target (value->field);
  RwEntity *exact = rw_mod_lookup (mod, kind->bit, value->text);
  RwMod *owner = rw_ctp2_db_get_owner (mod, kind);
  gboolean is_pair = rw_ctp2_db_get (kind)->shape == RW_CTP2_SHAPE_PAIR;
  gint64 index;

  if (owner == NULL || value->parent->type == RW_VALUE_LIST || (exact != NULL && !is_pair))
    return exact;
  if (rw_words_to_integer (value->text, &index))
    return index >= 0 && index < rw_mod_count (owner, kind) ? rw_mod_get_entity (owner, kind, index)
                                                            : NULL;
  if (rw_ctp2_db_find_string (mod, value->text) != NULL)
    return NULL;
  return exact != NULL ? exact : find_folded (mod, kind, !is_pair, value->text);
}

/* References */

static void
report_dangling (RwCheck *check, RwEntity *entity, const RwValue *value, const char *number)
{
  RwConstraint constraint = { .severity = RW_SEVERITY_ERROR, .game_check = number };
  RwViolation violation = { .type = RW_CONSTRAINT_REFERENCE,
                            .constraint = &constraint,
                            .entity = entity,
                            .field = value->field,
                            .holder = value->parent,
                            .value = value,
                            .namesakes = rw_ctp2_db_strings ()->bit,
                            .text = value->text };

  rw_violation_report (&violation, check);
}

/* The name of a record counts as a string once the game has read that record. */
static void
check_string_id (RwCheck *check, RwEntity *entity, const RwValue *value)
{
  RwMod *mod = rw_check_get_mod (check);
  const RwKind *kind = rw_ctp2_db_get (rw_entity_get_kind (entity))->main;

  if (rw_ctp2_db_get_imports (mod) == NULL || rw_ctp2_db_find_string (mod, value->text) != NULL)
    return;

  RwEntity *record = rw_mod_lookup (mod, kind->bit | (kind->bit - 1), value->text);

  if (record == NULL || rw_ctp2_db_get (rw_entity_get_kind (record))->shape != RW_CTP2_SHAPE_BLOCK)
    report_dangling (check, entity, value, "11");
}

/* The game goes back to neither the references of a variant, nor those by display text. */
static gboolean
is_read_later (RwEntity *target, RwEntity *user)
{
  const RwKind *kind = rw_ctp2_db_get (rw_entity_get_kind (user))->main;

  if (rw_entity_get_kind (target) != kind)
    return rw_entity_get_kind (target)->index > kind->index;
  return rw_entity_get_offset (target, rw_entity_get_record (target)->start)
         > rw_entity_get_offset (user, rw_entity_get_record (user)->start);
}

static gboolean
is_index (const RwValue *value)
{
  gint64 index;

  return !g_ascii_isalpha (*value->text) && rw_words_to_integer (value->text, &index);
}

static void
report_unresolved (RwCheck *check, RwEntity *entity, const RwValue *value, const char *number)
{
  const RwKind *kind = rw_ctp2_db_get_target (value->field);

  if (is_index (value))
    {
      RwFinding *finding =
          rw_ctp2_db_report (check, 14, RW_SEVERITY_ERROR, "loose-reference", entity, value,
                             _ ("%s has no record number %s. To name none, leave the field out."),
                             kind->label, value->text);

      rw_finding_set_value_fix (finding, RW_FIX_SUGGESTED, _ ("Remove It"), NULL);
    }
  else if (rw_mod_lookup (rw_check_get_mod (check), kind->bit, value->text) != NULL)
    rw_ctp2_db_report (check, 13, RW_SEVERITY_ERROR, "unknown-name", entity, value,
                       _ ("the game cannot find “%s”, since a string has that ID too."),
                       value->text);
  else
    report_dangling (check, entity, value, number);
}

/* For a @value that finds @target by something else than its name. */
static void
check_loose (RwCheck *check, RwEntity *entity, const RwValue *value, RwEntity *target)
{
  RwMod *mod = rw_check_get_mod (check);
  const char *name = rw_entity_get_name (target);
  const char *fault = _ ("names a record by its display text, which differs in each language");

  if (is_index (value))
    fault = _ ("names a record by its position, which changes when records move");
  else if (g_ascii_strcasecmp (name, value->text) == 0)
    fault = _ ("has the wrong letter case, which works only while that record has no name");

  /* Every stock advance gives its branch by position. */
  if (rw_entity_get_mod (entity) != mod
      || (is_index (value) && g_str_equal (value->field->id, "Branch")))
    return;

  RwFinding *finding = rw_ctp2_db_report (check, 14, RW_SEVERITY_WARNING, "loose-reference", entity,
                                          value, _ ("“%s” %s."), value->text, fault);

  if (rw_mod_lookup (mod, value->field->targets, name) == target)
    rw_finding_set_change_fix (finding, RW_FIX_SAFE, name);
}

static void
check_reference (RwCheck *check, RwEntity *entity, const RwValue *value)
{
  RwMod *mod = rw_check_get_mod (check);
  const RwKind *kind = rw_ctp2_db_get_target (value->field);
  RwCtp2Shape shape = rw_ctp2_db_get (kind)->shape;

  if (shape == RW_CTP2_SHAPE_STRING)
    check_string_id (check, entity, value);
  if (shape >= RW_CTP2_SHAPE_STRING || rw_ctp2_db_get_owner (mod, kind) == NULL)
    return;

  RwEntity *target = rw_ctp2_db_resolve (mod, value);
  const char *name = target != NULL ? rw_entity_get_name (target) : "";
  gboolean is_by_name = shape == RW_CTP2_SHAPE_PAIR ? g_ascii_strcasecmp (name, value->text) == 0
                                                    : g_str_equal (name, value->text);
  gboolean is_variant =
      rw_ctp2_db_get (rw_entity_get_kind (entity))->shape == RW_CTP2_SHAPE_VARIANT;
  gboolean is_heading = is_variant
                        && (g_str_equal (value->field->id, "of")
                            || g_str_equal (value->field->id, "GovernmentsModified"));

  if (target == NULL || (!is_by_name && !is_index (value) && is_read_later (target, entity)))
    report_unresolved (check, entity, value, is_heading ? "19" : "13");
  else if (is_variant && is_read_later (target, entity))
    rw_ctp2_db_report (check, 19, RW_SEVERITY_ERROR, "bad-variant", entity, value,
                       is_heading
                           ? _ ("the game drops this variant, since “%s” comes after it.")
                           : _ ("a variant cannot refer to “%s”, which the game reads later."),
                       value->text);
  else if (!is_by_name)
    check_loose (check, entity, value, target);
}

static void
check_value (RwCheck *check, RwEntity *entity, const RwValue *value)
{
  const char *most =
      value->type == RW_VALUE_LIST ? rw_field_get_extra (value->field, "most") : NULL;
  guint limit = most != NULL ? (guint) g_ascii_strtoull (most, NULL, 10) : G_MAXUINT;

  if (value->n_children > limit)
    rw_finding_set_value_fix (
        rw_ctp2_db_report (check, 10, RW_SEVERITY_ERROR, "too-many", entity, value->children[limit],
                           _ ("%s has %u entries, but the game has room for %u."), value->field->id,
                           value->n_children, limit),
        RW_FIX_SUGGESTED, _ ("Remove This One"), NULL);
  if (value->type == RW_VALUE_TEXT && value->field->type == RW_FIELD_REFERENCE)
    check_reference (check, entity, value);
  for (guint i = 0; i < value->n_children; i++)
    check_value (check, entity, value->children[i]);
}

void
rw_ctp2_db_check_inherited (RwCheck *check)
{
  RwMod *mod = rw_check_get_mod (check);
  const RwSchema *schema = rw_mod_get_schema (mod);

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    {
      RwMod *owner = rw_ctp2_db_get (kind)->shape < RW_CTP2_SHAPE_PAIR
                         ? rw_ctp2_db_get_owner (mod, kind)
                         : NULL;

      for (guint i = 0; owner != NULL && owner != mod && i < rw_mod_count (owner, kind); i++)
        check_value (check, rw_mod_get_entity (owner, kind, i),
                     rw_entity_get_record (rw_mod_get_entity (owner, kind, i)));
    }
}

/* Records */

static void
check_required (RwCheck *check, RwEntity *entity, const RwValue *record)
{
  for (guint i = 0; i < record->field->n_fields; i++)
    {
      const RwField *field = record->field->fields[i];

      if (field->optional || field == rw_entity_get_kind (entity)->key
          || rw_value_get (record, field->id) != NULL)
        continue;

      g_autofree char *title = rw_entity_dup_title (entity);
      RwFinding *finding =
          rw_check_report (check, RW_SEVERITY_ERROR, "missing-field", entity, field->id,
                           _ ("%s: the game needs a value for %s."), title, field->id);

      if (field->numeric)
        rw_finding_set_value_fix (finding, RW_FIX_SUGGESTED, _ ("Set It to 0"), "0");
      rw_ctp2_db_number (12, finding);
    }
}

static void
check_presentation (RwCheck *check, RwEntity *entity, const RwValue *record)
{
  const RwKind *kind = rw_entity_get_kind (entity);
  const RwField *icon = rw_ctp2_db_get_icon_field (kind);

  if (rw_ctp2_db_get (kind)->library == NULL)
    return;

  if (kind->external != NULL && !g_str_equal (kind->id, "Concept")
      && rw_value_get (record, kind->external->id) == NULL
      && rw_ctp2_db_get_imports (rw_check_get_mod (check)) != NULL)
    {
      g_autofree char *title = rw_entity_dup_title (entity);
      g_autofree char *name = rw_ctp2_db_dup_likely_name (entity);
      g_autofree char *label = g_strdup_printf (_ ("Call It “%s”"), name);
      RwFinding *finding =
          rw_check_report (check, RW_SEVERITY_WARNING, "no-name", entity, kind->external->id,
                           _ ("%s: it has no name, so players see its ID."), title);

      rw_finding_set_value_fix (rw_ctp2_db_number (18, finding), RW_FIX_SUGGESTED, label, name);
    }
  if (icon != NULL && rw_value_get (record, icon->id) == NULL
      && !rw_value_get_boolean (record, "GLHidden"))
    rw_ctp2_db_report (check, 25, RW_SEVERITY_WARNING, "no-icon", entity, NULL,
                       _ ("it has no icon, which the Great Library needs."));
}

static void
check_text (RwCheck *check, RwEntity *entity, const RwValue *text, gboolean is_string)
{
  if (is_string && rw_ctp2_db_is_reserved (rw_entity_get_name (entity)))
    rw_ctp2_db_report (check, 3, RW_SEVERITY_ERROR, "reserved-id", entity, NULL,
                       _ ("this is a keyword of string files, so it cannot be an ID."));
  if (is_string && g_ascii_isdigit (*rw_entity_get_name (entity))
      && rw_words_to_real (rw_entity_get_name (entity), &(double){ 0 }))
    rw_ctp2_db_report (check, 3, RW_SEVERITY_ERROR, "reserved-id", entity, NULL,
                       _ ("a number cannot be an ID."));

  int limit = is_string ? MAX_STRING : MAX_SECTION;

  if ((int) (text->end - text->start) > limit && g_utf8_strlen (text->text, -1) > limit)
    rw_ctp2_db_report (check, is_string ? 3 : 26,
                       is_string ? RW_SEVERITY_ERROR : RW_SEVERITY_WARNING, "too-long", entity,
                       text, _ ("the game has room for %d characters of this text."), limit);
}

static void
check_goods (RwCheck *check, RwEntity *terrain, const RwValue *goods)
{
  double sum = 0;

  for (guint i = 0; i < goods->n_children; i++)
    {
      RwEntity *good = rw_ctp2_db_resolve (rw_check_get_mod (check), goods->children[i]);

      sum += good != NULL ? rw_value_get_real (rw_entity_get_record (good), "Probability") : 0;
    }

  /* Authors round their thirds. */
  if (sum > 1.02)
    rw_ctp2_db_report (check, 30, RW_SEVERITY_WARNING, "crowded-goods", terrain, goods,
                       _ ("the probabilities of its goods add up to %.2f, so the later ones are "
                          "rarer than they say."),
                       sum);
}

void
rw_ctp2_db_check_record (RwCheck *check, RwEntity *entity)
{
  const RwKind *kind = rw_entity_get_kind (entity);
  const RwValue *record = rw_entity_get_record (entity);
  RwCtp2Shape shape = rw_ctp2_db_get (kind)->shape;

  if (shape >= RW_CTP2_SHAPE_STRING)
    {
      check_text (check, entity, rw_value_get (record, "Text"), shape == RW_CTP2_SHAPE_STRING);
      return;
    }

  check_required (check, entity, record);
  check_value (check, entity, record);
  check_presentation (check, entity, record);

  if (g_str_equal (kind->id, "Terrain"))
    check_goods (check, entity, rw_value_get_list (record, "Resources"));
  if (g_str_equal (kind->id, "Map")
      && rw_value_get_list (record, "Settings")->n_children < N_MAP_SETTINGS)
    rw_ctp2_db_report (check, 31, RW_SEVERITY_ERROR, "too-few", entity, NULL,
                       _ ("it needs %d settings, one for each step of the continent slider."),
                       N_MAP_SETTINGS);
  if (g_str_equal (kind->id, "Sprite")
      && (guint64) rw_value_get_integer (record, "Value") > MAX_SPRITE)
    rw_ctp2_db_report (check, 20, RW_SEVERITY_ERROR, "bad-value", entity,
                       rw_value_get (record, "Value"),
                       _ ("the game draws only the sprites 0 to %d."), MAX_SPRITE);
}
