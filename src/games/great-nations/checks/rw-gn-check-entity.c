/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The checks of one record, beyond those that the schema states. */

#include "games/great-nations/checks/rw-gn-checks.h"

#include "games/great-nations/rules/rw-gn-export.h"
#include "games/great-nations/rules/rw-gn-plain.h"
#include "games/great-nations/rules/rw-gn-strata.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

/* The lists of a kind that no name should be in both of. */
static const char *const opposites[RW_GN_N_KINDS][2] = {
  [RW_GN_INVENTION] = { "unlocks", "obsoletes" },
  [RW_GN_UNIT] = { "carries", "never-carries" },
  [RW_GN_WORK] = { "adds", "removes" },
};

static void
check_encodable (RwCheck *check, RwEntity *entity, const RwValue *value)
{
  const RwEncoding *encoding = rw_gn_get_export_encoding (rw_check_get_target (check));
  const char *lacking =
      g_str_is_ascii (value->text) ? NULL : rw_encoding_find_lacking (encoding, value->text, -1);

  if (lacking != NULL)
    rw_check_report_value (
        check, RW_SEVERITY_ERROR, "unencodable", entity, value,
        _ ("“%s” can’t be exported: the game’s character set, %s, has no “%.*s”"), value->text,
        encoding->name, (int) (g_utf8_next_char (lacking) - lacking), lacking);
}

/* Whether a name's or a letter's fault is one that the reader or the schema's checks report. */
static gboolean
is_reported (const RwKind *kind, const RwValue *value)
{
  if (value->field == kind->key && (value->text[0] == '\0' || strchr (value->text, ',') != NULL))
    return TRUE;

  return value->field->max_length > 0
         && (guint) g_utf8_strlen (value->text, -1) > value->field->max_length;
}

/* An export must read back as the same data. */
static void
check_texts (RwCheck *check, RwEntity *entity, const RwValue *value)
{
  const RwKind *kind = rw_entity_get_kind (entity);
  g_autoptr (GError) error = NULL;

  if (!is_reported (kind, value) && !rw_gn_plain_check (kind, value->field, value, &error))
    rw_check_report_value (check, RW_SEVERITY_ERROR, "bad-value", entity, value, "%s",
                           error->message);

  check_encodable (check, entity, value);
  for (guint i = 0; i < value->n_children; i++)
    check_encodable (check, entity, value->children[i]);
}

static void
check_repeats (RwCheck *check, RwEntity *entity, const RwValue *list)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < list->n_children; i++)
    {
      const RwValue *item = list->children[i];

      if (g_hash_table_add (seen, rw_words_fold (item->text)))
        continue;

      RwFinding *finding = rw_check_report_value (
          check, RW_SEVERITY_WARNING, "contradiction", entity, item,
          _ ("“%s” is listed twice under “%s”"), item->text, list->field->label);
      /* A second mention of an entity does nothing, but a second town can have the same name. */
      rw_finding_set_value_fix (
          finding, item->field->type == RW_FIELD_REFERENCE ? RW_FIX_SAFE : RW_FIX_SUGGESTED,
          _ ("Remove Duplicate"), NULL);
    }
}

static void
check_opposites (RwCheck *check, RwEntity *entity, const RwValue *first, const RwValue *second)
{
  if (first == NULL || second == NULL || first->n_children == 0 || second->n_children == 0)
    return;

  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < first->n_children; i++)
    g_hash_table_add (names, rw_words_fold (first->children[i]->text));

  for (guint i = 0; i < second->n_children; i++)
    {
      const RwValue *item = second->children[i];
      g_autofree char *name = rw_words_fold (item->text);

      if (g_hash_table_remove (names, name))
        rw_check_report_value (check, RW_SEVERITY_WARNING, "contradiction", entity, item,
                               _ ("“%s” is listed under both “%s” and “%s”"), item->text,
                               first->field->label, second->field->label);
    }
}

static void
check_can_move (RwCheck *check, RwEntity *unit)
{
  RwMod *mod = rw_check_get_mod (check);
  const RwValue *terrains = rw_entity_get_value (unit, "moves-on");
  int lowest, highest;

  if (terrains == NULL || !rw_gn_read_integer (unit, "min-level", &lowest)
      || !rw_gn_read_integer (unit, "max-level", &highest))
    return;

  /* A terrain that is unknown or unreadable has an error of its own, and may be the one. */
  for (guint i = 0; i < terrains->n_children; i++)
    {
      RwEntity *terrain =
          rw_mod_lookup (mod, terrains->field->item->targets, terrains->children[i]->text);
      int height;

      if (terrain == NULL || !rw_gn_read_integer (terrain, "height", &height)
          || (height >= lowest && height <= highest))
        return;
    }

  if (terrains->n_children == 0)
    rw_check_report_value (check, RW_SEVERITY_WARNING, "stranded", unit, terrains,
                           _ ("“%s” can’t move: it has no terrain to move on"),
                           rw_entity_get_name (unit));
  else
    rw_check_report_value (check, RW_SEVERITY_WARNING, "stranded", unit, terrains,
                           _ ("“%s” can’t move: none of its terrains has a height from %d to %d"),
                           rw_entity_get_name (unit), lowest, highest);
}

/* The game reads a 0 here, but its manual gives that no meaning. */
static void
check_turns (RwCheck *check, RwEntity *work)
{
  int turns;

  if (rw_gn_read_integer (work, "turns", &turns) && turns == 0)
    rw_check_report (check, RW_SEVERITY_WARNING, "odd-value", work, "turns",
                     _ ("“%s” takes 0 turns, but a work takes at least 1"),
                     rw_entity_get_name (work));
}

static void
check_probability (RwCheck *check, RwEntity *terrain)
{
  int type, probability;

  if (rw_gn_read_integer (terrain, "type", &type) && type == RW_GN_TYPE_EXTRA
      && rw_gn_read_integer (terrain, "probability", &probability) && probability == 0)
    rw_check_report (check, RW_SEVERITY_WARNING, "never-appears", terrain, "probability",
                     _ ("“%s” never appears on a random map: its probability is 0"),
                     rw_entity_get_name (terrain));
}

static void
check_towns (RwCheck *check, RwEntity *nation)
{
  const RwValue *towns = rw_entity_get_value (nation, "towns");

  if (towns != NULL && towns->n_children == 0)
    rw_check_report_value (check, RW_SEVERITY_WARNING, "no-towns", nation, towns,
                           _ ("“%s” has no names for its towns"), rw_entity_get_name (nation));
}

void
rw_gn_check_entity (RwCheck *check, RwEntity *entity)
{
  const RwValue *record = rw_entity_get_record (entity);
  guint kind = rw_entity_get_kind (entity)->index;

  for (guint i = 0; i < record->n_children; i++)
    {
      const RwValue *value = record->children[i];
      const RwField *scalar = value->field->item != NULL ? value->field->item : value->field;

      if (scalar->type == RW_FIELD_TEXT)
        check_texts (check, entity, value);
      if (value->n_children > 1)
        check_repeats (check, entity, value);
    }

  if (opposites[kind][0] != NULL)
    check_opposites (check, entity, rw_value_get (record, opposites[kind][0]),
                     rw_value_get (record, opposites[kind][1]));
  if (kind == RW_GN_UNIT)
    check_can_move (check, entity);
  if (kind == RW_GN_WORK)
    check_turns (check, entity);
  if (kind == RW_GN_TERRAIN)
    check_probability (check, entity);
  if (kind == RW_GN_NATION)
    check_towns (check, entity);
}
