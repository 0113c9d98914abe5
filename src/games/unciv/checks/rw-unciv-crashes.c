/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Values on which the game's loader or checker crashes. The reader finds the rest of them; see
 * rw-unciv-failure.h. */

#include "games/unciv/checks/rw-unciv-checker.h"

/* What docs/findings.md calls a crash of the checker. Those of the loader start with an L. */
#define CHECKER_CRASH "157"

/**
 * Crash:
 * @check: (nullable): NULL where the game fails only in play, or once the mod has a base
 * @member: (nullable): what is missing from @value
 */
typedef struct
{
  const char *check;
  const RwValue *value;
  const char *member;
  const char *message;
} Crash;

static void
add_crash (GArray *crashes, const char *check, const RwValue *value, const char *member,
           const char *message)
{
  g_array_append_vals (crashes, &(Crash){ check, value, member, message }, 1);
}

static void
search_uniques (RwUncivChecker *self, RwUncivKind kind, const RwValue *record, GArray *crashes)
{
  RW_UNCIV_FOR_EACH_UNIQUE (iter, self->context, record,
                            "Units ending their turn on this terrain take [] damage")
    if (kind == RW_UNCIV_TERRAINS && rw_unciv_unique_is_unconditional (iter.unique)
        && !rw_unciv_parse_integer (iter.unique->parameters[0].text, NULL))
      add_crash (
          crashes, "L6", iter.value, NULL,
          _ ("The damage in this unique must be a whole number, or the game cannot load the mod."));
  if (!self->complete)
    return;

  RW_UNCIV_FOR_EACH_UNIQUE (iter, self->context, record, "Consumes [] []")
    if ((kind == RW_UNCIV_UNITS || kind == RW_UNCIV_BUILDINGS)
        && !rw_unciv_parse_integer (iter.unique->parameters[0].text, NULL))
      add_crash (
          crashes, CHECKER_CRASH, iter.value, NULL,
          _ ("The amount that it consumes must be a whole number, or the game’s checker crashes."));
  RW_UNCIV_FOR_EACH (choice, record, "choices")
    RW_UNCIV_FOR_EACH_UNIQUE (iter, self->context, choice,
                              "[]% weight to this choice for AI decisions")
      if (iter.unique->n_modifiers == 0
          && !rw_unciv_parse_float (iter.unique->parameters[0].text, NULL))
        add_crash (crashes, CHECKER_CRASH, iter.value, NULL,
                   _ ("The weight of a choice must be a number, or the game’s checker crashes."));
}

static gboolean
is_short (const RwValue *colour)
{
  return colour != NULL && colour->type != RW_VALUE_INVALID && colour->n_children < 3;
}

static void
search_colour (const RwValue *colour, GArray *crashes)
{
  if (is_short (colour))
    add_crash (crashes, CHECKER_CRASH, colour, NULL,
               _ ("A colour needs three numbers, for red, green and blue, or the game’s checker "
                  "crashes."));
}

static void
search_turn (const RwValue *row, GArray *crashes)
{
  const char *member = rw_value_get (row, "yearsPerTurn") == NULL ? "yearsPerTurn" : "untilTurn";

  if (row->type == RW_VALUE_RECORD && rw_value_get (row, member) == NULL)
    add_crash (
        crashes, CHECKER_CRASH, row, member,
        _ ("Each row of the calendar needs its years per turn and its last turn, or the game’s "
           "checker crashes."));
}

/* The game takes the last two of eight digits for the opacity, without testing them. */
static void
search_line (const RwValue *line, GArray *crashes)
{
  const RwValue *colour = rw_value_get (line, "color");
  gsize digits = colour != NULL && colour->text[0] == '#'
                     ? strspn (colour->text + 1, "0123456789abcdefABCDEF")
                     : 0;

  if ((digits == 6 || digits == 7) && g_utf8_strlen (colour->text, -1) == 9)
    add_crash (crashes, CHECKER_CRASH, colour, NULL,
               _ ("After its six digits, a colour may have only two more for the opacity. Anything "
                  "else crashes the game’s checker."));
}

/* (transfer full) (element-type Crash) */
static GArray *
list_crashes (RwUncivChecker *self, RwEntity *entity)
{
  GArray *crashes = g_array_new (FALSE, FALSE, sizeof (Crash));
  g_autoptr (GPtrArray) lines = rw_unciv_list_lines (entity);
  const char *if_complete = self->complete ? CHECKER_CRASH : NULL;
  const RwValue *record = rw_entity_get_record (entity);
  RwUncivKind kind = rw_unciv_kind_of (entity);

  search_uniques (self, kind, record, crashes);
  if (kind == RW_UNCIV_TERRAINS && rw_value_get (record, "type") == NULL)
    add_crash (crashes, if_complete, record, "type",
               _ ("A terrain needs a type, or the game’s checker crashes."));
  if (kind == RW_UNCIV_TECH_COLUMNS && rw_value_get (record, "era") == NULL)
    add_crash (crashes, if_complete, record, "era",
               _ ("A tech column needs an era, or the game’s checker crashes."));
  if (kind == RW_UNCIV_PROMOTIONS)
    {
      search_colour (rw_value_get (record, "innerColor"), crashes);
      search_colour (rw_value_get (record, "outerColor"), crashes);
    }
  for (guint i = 0;
       i < record->n_children && kind != RW_UNCIV_PROMOTIONS && kind != RW_UNCIV_NATIONS; i++)
    if (record->children[i]->field->type == RW_FIELD_COLOUR && is_short (record->children[i])
        && rw_unciv_checker_owns (self, entity))
      add_crash (crashes, NULL, record->children[i], NULL,
                 _ ("A colour needs three numbers, for red, green and blue, or the game crashes "
                    "when it draws it."));
  if (kind == RW_UNCIV_SPEEDS)
    RW_UNCIV_FOR_EACH (row, record, "turns")
      search_turn (row, crashes);
  for (guint i = 0; i < lines->len && rw_unciv_game_checks_page (entity); i++)
    search_line (lines->pdata[i], crashes);
  return crashes;
}

void
rw_unciv_check_crashes (RwUncivChecker *self, RwEntity *entity)
{
  g_autoptr (GArray) crashes = list_crashes (self, entity);

  for (guint i = 0; i < crashes->len; i++)
    {
      const Crash *crash = &g_array_index (crashes, Crash, i);
      g_autofree char *holder = crash->member != NULL ? rw_value_dup_path (crash->value) : NULL;
      g_autofree char *path =
          holder != NULL ? g_strconcat (holder, holder[0] != '\0' ? "." : "", crash->member, NULL)
                         : NULL;
      RwUncivReport report = { .code = "game-crash",
                               .location = { entity, path == NULL ? crash->value : NULL, path } };
      RwFinding *finding = rw_unciv_add_finding (self, &report, RW_SEVERITY_ERROR, crash->message);

      rw_unciv_checker_find_crash (self);
      if (crash->value == self->fatal_value)
        {
          rw_finding_set_extra (finding, "game_check", crash->check);
          rw_finding_set_extra (finding, "game_severity", "E");
          self->fatal_value = NULL;
        }
    }
}

/* The loader's crashes come before those of the checker. */
const RwValue *
rw_unciv_find_fatal_value (RwUncivChecker *self)
{
  const RwValue *first = NULL;

  for (guint i = 0; i < self->ruleset->all->len; i++)
    {
      g_autoptr (GArray) crashes = list_crashes (self, self->ruleset->all->pdata[i]);

      for (guint j = 0; j < crashes->len; j++)
        {
          const Crash *crash = &g_array_index (crashes, Crash, j);

          if (crash->check != NULL && crash->check[0] == 'L')
            return crash->value;
          if (crash->check != NULL && first == NULL)
            first = crash->value;
        }
    }
  return first;
}
