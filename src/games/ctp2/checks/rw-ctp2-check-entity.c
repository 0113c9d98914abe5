/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The checks of one entry of a script, beyond those that the schema states. */

#include "games/ctp2/checks/rw-ctp2-check.h"
#include <glib/gi18n.h>

static gboolean
is_number (const RwValue *value)
{
  return value != NULL && value->type == RW_VALUE_INTEGER;
}

static void
check_rule (RwCheck *check, RwEntity *entity, const RwValue *record)
{
  const RwValue *cells = rw_value_get (record, "cells");

  for (guint i = 0; cells != NULL && i < cells->n_children; i++)
    {
      const RwValue *cell = cells->children[i];

      if (is_number (cell) && ABS (cell->number) <= G_MAXINT16
          && (cell->number < RW_CTP2_OTHER_WATER || cell->number >= RW_CTP2_TERRAINS))
        rw_check_report_value (check, RW_SEVERITY_WARNING, "dead-cell", entity, cell,
                               _ ("%s is neither a terrain (0 to 29) nor a wildcard (−1 to −9), so "
                                  "the rule never matches."),
                               cell->text);
    }
}

/* The game never reads a tile's terrain, so a high one is harmful only if such a terrain exists. */
static void
check_tile (RwCheck *check, RwEntity *entity, const RwValue *record)
{
  gint64 terrain = rw_value_get_integer (record, "terrain");
  gboolean exists = rw_value_get_integer (record, "id") == terrain
                    || rw_value_get_integer (record, "cut-outs") != 0;

  if (terrain >= RW_CTP2_TERRAINS && terrain <= G_MAXUINT8)
    rw_check_report (check, exists ? RW_SEVERITY_ERROR : RW_SEVERITY_WARNING, "terrain-range",
                     entity, "terrain",
                     _ ("Terrain %d is out of range. Above %d, the ID of its filler tile lies "
                        "beyond the game’s table."),
                     (int) terrain, RW_CTP2_TERRAINS - 1);
}

static void
check_river (RwCheck *check, RwEntity *entity, const RwValue *record)
{
  const RwValue *centre = rw_value_get_path (record, "cells.4");

  if (is_number (centre) && centre->number != RW_CTP2_RIVER_ANYWHERE
      && centre->number != RW_CTP2_RIVER_MOUTH)
    rw_check_report_value (
        check, RW_SEVERITY_WARNING, "dead-cell", entity, centre,
        _ ("The centre is neither a river (1) nor a mouth (2), so this never fits."));
}

static void
check_direction (RwCheck *check, RwEntity *entity, const RwValue *direction, guint step)
{
  if (!is_number (direction))
    return;

  if (step == 0 && direction->number != 0)
    rw_finding_set_value_fix (
        rw_check_report_value (
            check, RW_SEVERITY_WARNING, "step-direction", entity, direction,
            _ ("The first step is where the chain starts, so the game ignores its direction.")),
        RW_FIX_SAFE, _ ("Change to “Start”"), "0");
  else if (step > 0 && (direction->number < 1 || direction->number > RW_CTP2_N_SIDES))
    rw_check_report_value (
        check, RW_SEVERITY_WARNING, "step-direction", entity, direction,
        _ ("A later step must move: 1 north-west, 2 north-east, 3 south-east or 4 south-west."));
}

static void
check_variation (RwCheck *check, RwEntity *entity, const RwValue *record)
{
  const RwValue *steps = rw_value_get_list (record, "steps");

  if (steps->n_children > RW_CTP2_MAX_STEPS)
    rw_check_report_value (check, RW_SEVERITY_ERROR, "too-many", entity,
                           steps->children[RW_CTP2_MAX_STEPS],
                           _ ("The game has room for %d steps in a variation, and this has %u."),
                           RW_CTP2_MAX_STEPS, steps->n_children);

  for (guint i = 0; i < steps->n_children; i++)
    check_direction (check, entity, rw_value_get (steps->children[i], "direction"), i);
}

void
rw_ctp2_check_entity (RwCheck *check, RwEntity *entity)
{
  const RwValue *record = rw_entity_get_record (entity);
  RwCtp2Section section = rw_ctp2_get_section (entity);

  if (section == RW_CTP2_RULES)
    check_rule (check, entity, record);
  else if (section == RW_CTP2_TILES)
    check_tile (check, entity, record);
  else if (section == RW_CTP2_RIVERS)
    check_river (check, entity, record);
  else if (section == RW_CTP2_VARIATIONS)
    check_variation (check, entity, record);
  else if (rw_value_get (record, "lost") != NULL)
    rw_check_report (check, RW_SEVERITY_WARNING, "lost-data", entity, "lost",
                     _ ("Unpacking could not keep this: %s."), rw_value_get_text (record, "lost"));
}
