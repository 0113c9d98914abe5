/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Values on which the game's loader or checker crashes. The reader finds the rest of them; see
 * rw-unciv-failure.h. */

#include "games/unciv/checks/rw-unciv-checker.h"

/* What docs/findings.md calls a crash of the checker. Those of the loader start with an L. */
#define CHECKER_CRASH "157"

typedef struct
{
  RwUncivChecker *checker;
  RwEntity *entity;
  /* Whether to report them, or only to note the first in @first. */
  gboolean reporting;
  const RwValue *first;
  gboolean first_is_loader;
} Search;

/* @check is NULL where the game would fail only once the mod has a base. */
static void
add_crash (Search *search, const char *check, const RwValue *value, const char *member,
           const char *message)
{
  RwUncivChecker *self = search->checker;
  RwUncivReport report = { .code = "game-crash", .location = RW_UNCIV_ON (search->entity, value) };
  g_autofree char *parent = NULL;
  g_autofree char *path = NULL;

  if (!search->reporting)
    {
      gboolean loader = check != NULL && check[0] == 'L';

      if (check != NULL && (search->first == NULL || loader > search->first_is_loader))
        {
          search->first = value;
          search->first_is_loader = loader;
        }
      return;
    }

  if (member != NULL)
    {
      parent = rw_value_dup_path (value);
      path = g_strconcat (parent, parent[0] != '\0' ? "." : "", member, NULL);
      report.location = RW_UNCIV_AT (search->entity, path);
    }

  RwFinding *finding = rw_unciv_add_finding (self, &report, RW_SEVERITY_ERROR, message);
  rw_unciv_checker_find_crash (self);
  if (value == self->fatal_value)
    {
      rw_finding_set_extra (finding, "game_check", check);
      rw_finding_set_extra (finding, "game_severity", "E");
      self->fatal_value = NULL;
    }
}

static const char *
crash_if_complete (Search *search)
{
  return search->checker->complete ? CHECKER_CRASH : NULL;
}

static void
search_terrain (Search *search, const RwValue *record)
{
  RW_UNCIV_FOR_EACH_UNIQUE (iter, search->checker->context, record,
                            "Units ending their turn on this terrain take [] damage")
    if (rw_unciv_unique_is_unconditional (iter.unique)
        && !rw_unciv_parse_integer (iter.unique->parameters[0].text, NULL))
      add_crash (
          search, "L6", iter.value, NULL,
          _ ("The damage in this unique must be a whole number, or the game cannot load the mod."));

  if (rw_value_get (record, "type") == NULL)
    add_crash (search, crash_if_complete (search), record, "type",
               _ ("A terrain needs a type, or the game’s checker crashes."));
}

static void
search_consumption (Search *search, const RwValue *record)
{
  RW_UNCIV_FOR_EACH_UNIQUE (iter, search->checker->context, record, "Consumes [] []")
    if (search->checker->complete
        && !rw_unciv_parse_integer (iter.unique->parameters[0].text, NULL))
      add_crash (
          search, CHECKER_CRASH, iter.value, NULL,
          _ ("The amount that it consumes must be a whole number, or the game’s checker crashes."));
}

static void
search_choice (Search *search, const RwValue *choice)
{
  RW_UNCIV_FOR_EACH_UNIQUE (iter, search->checker->context, choice,
                            "[]% weight to this choice for AI decisions")
    if (search->checker->complete && iter.unique->n_modifiers == 0
        && !rw_unciv_parse_float (iter.unique->parameters[0].text, NULL))
      add_crash (search, CHECKER_CRASH, iter.value, NULL,
                 _ ("The weight of a choice must be a number, or the game’s checker crashes."));
}

static void
search_colour (Search *search, const RwValue *colour)
{
  if (colour != NULL && colour->type != RW_VALUE_INVALID && colour->n_children < 3)
    add_crash (search, CHECKER_CRASH, colour, NULL,
               _ ("A colour needs three numbers, for red, green and blue, or the game’s checker "
                  "crashes."));
}

static void
search_turn (Search *search, const RwValue *row)
{
  const char *absent = rw_value_get (row, "yearsPerTurn") == NULL ? "yearsPerTurn"
                       : rw_value_get (row, "untilTurn") == NULL  ? "untilTurn"
                                                                  : NULL;

  if (row->type == RW_VALUE_RECORD && absent != NULL)
    add_crash (
        search, CHECKER_CRASH, row, absent,
        _ ("Each row of the calendar needs its years per turn and its last turn, or the game’s "
           "checker crashes."));
}

/* The game takes the last two of eight digits for the opacity, without testing them. */
static void
search_line (RwUncivChecker *self, RwEntity *entity, const RwValue *line, guint number,
             gpointer search)
{
  const RwValue *colour = rw_value_get (line, "color");
  gsize digits = colour != NULL && colour->text[0] == '#'
                     ? strspn (colour->text + 1, "0123456789abcdefABCDEF")
                     : 0;

  if ((digits == 6 || digits == 7) && g_utf8_strlen (colour->text, -1) == 9)
    add_crash (search, CHECKER_CRASH, colour, NULL,
               _ ("After its six digits, a colour may have only two more for the opacity. Anything "
                  "else crashes the game’s checker."));
}

static void
search_entity (Search *search)
{
  const RwValue *record = rw_entity_get_record (search->entity);
  RwUncivKind kind = rw_unciv_kind_of (search->entity);

  if (kind == RW_UNCIV_TERRAINS)
    search_terrain (search, record);
  else if (kind == RW_UNCIV_UNITS || kind == RW_UNCIV_BUILDINGS)
    search_consumption (search, record);
  else if (kind == RW_UNCIV_TECH_COLUMNS && rw_value_get (record, "era") == NULL)
    add_crash (search, crash_if_complete (search), record, "era",
               _ ("A tech column needs an era, or the game’s checker crashes."));
  else if (kind == RW_UNCIV_PROMOTIONS)
    {
      search_colour (search, rw_value_get (record, "innerColor"));
      search_colour (search, rw_value_get (record, "outerColor"));
    }

  if (kind == RW_UNCIV_EVENTS)
    RW_UNCIV_FOR_EACH (choice, record, "choices")
      search_choice (search, choice);
  if (kind == RW_UNCIV_SPEEDS)
    RW_UNCIV_FOR_EACH (row, record, "turns")
      search_turn (search, row);
  if (kind != RW_UNCIV_DIFFICULTIES && kind != RW_UNCIV_VICTORIES)
    rw_unciv_for_each_line (search->checker, search->entity, search_line, search);
}

void
rw_unciv_check_crashes (RwUncivChecker *self, RwEntity *entity)
{
  search_entity (&(Search){ .checker = self, .entity = entity, .reporting = TRUE });
}

const RwValue *
rw_unciv_find_fatal_value (RwUncivChecker *self)
{
  Search search = { self };

  for (RwUncivKind kind = 0; kind < RW_UNCIV_N_KINDS; kind++)
    for (guint i = 0; i < self->ruleset->entities[kind]->len; i++)
      {
        search.entity = self->ruleset->entities[kind]->pdata[i];
        search_entity (&search);
      }

  return search.first;
}
