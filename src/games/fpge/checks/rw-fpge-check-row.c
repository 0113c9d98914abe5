/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What FPGE would make of each column of one row of tiles.txt. */

#include "games/fpge/checks/rw-fpge-checks.h"
#include "games/fpge/maps/rw-fpge-hex.h"
#include "games/fpge/rules/rw-fpge-text.h"

#include <glib/gi18n.h>

#define LAND(name) (1u << RW_FPGE_LAND_##name)
#define MANUAL_RIVER_FILTER 0x030
#define MANUAL_SWAMP_FILTER 0x040

/* A row, with its numbers as FPGE reads them. */
typedef struct
{
  RwCheck *check;
  RwEntity *entity;
  const RwField *const *fields;
  RwFpgeRow row;
  int id;
  /* Negative if it is empty, misread or out of range, which is then its only finding. */
  int terrain;
  RwFpgeLand land;
  guint filter;
  RwFpgeGroup group;
} Tile;

#define report(tile, severity, code, column, ...)                                                  \
  rw_check_report ((tile)->check, RW_SEVERITY_##severity, (code), (tile)->entity,                  \
                   (tile)->fields[column]->id, __VA_ARGS__)

static const char *
text_of (const Tile *tile, RwFpgeColumn column)
{
  return tile->row.fields[column].text;
}

static void
set_removal_fix (RwFinding *finding)
{
  rw_finding_set_value_fix (finding, RW_FIX_SUGGESTED, _ ("Remove It"), NULL);
}

static void
set_number_fix (RwFinding *finding, const char *label, guint number)
{
  g_autofree char *text = g_strdup_printf ("%u", number);

  rw_finding_set_value_fix (finding, RW_FIX_SUGGESTED, label, text);
}

static void
check_id (const Tile *tile)
{
  if (!tile->row.fields[RW_FPGE_COLUMN_ID].is_number)
    report (tile, ERROR, "bad-id", RW_FPGE_COLUMN_ID,
            _ ("The ID “%s” is not a number. FPGE would read it as %d."),
            text_of (tile, RW_FPGE_COLUMN_ID), tile->id);
  else if (tile->id < RW_FPGE_N_BUILT_IN)
    report (tile, ERROR, "bad-id", RW_FPGE_COLUMN_ID,
            _ ("FPGE would skip this row, since the tiles below %d are built in and cannot be "
               "changed."),
            RW_FPGE_N_BUILT_IN);
  else if (tile->id >= RW_FPGE_MAX_TILES)
    report (tile, ERROR, "bad-id", RW_FPGE_COLUMN_ID,
            _ ("FPGE would skip this row, since no tile has an ID above %d."),
            RW_FPGE_MAX_TILES - 1);
}

static void
check_numbers (const Tile *tile)
{
  for (RwFpgeColumn column = RW_FPGE_COLUMN_TERRAIN; column < RW_FPGE_N_COLUMNS; column++)
    {
      const RwValue *value = rw_entity_get_value (tile->entity, tile->fields[column]->id);
      int number = tile->row.fields[column].number;

      if (!rw_fpge_column_is_number (column) || value == NULL || value->type != RW_VALUE_INVALID)
        continue;

      if (column == RW_FPGE_COLUMN_FILTER)
        report (tile, ERROR, "bad-number", column,
                _ ("“%s” is not a hexadecimal number. FPGE would read it as 0x%02X."), value->text,
                (guint) number);
      else
        report (tile, ERROR, "bad-number", column,
                _ ("“%s” is not a whole decimal number. FPGE would read it as %d."), value->text,
                number);
    }
}

static void
check_terrain (const Tile *tile)
{
  /* What the built-in tiles of each group are. */
  static const guint lands[RW_FPGE_N_GROUPS + 1] = {
    [RW_FPGE_GROUP_COAST] = LAND (CLEAR) | LAND (COAST) | LAND (OCEAN) | LAND (RIVER),
    [RW_FPGE_GROUP_CITY] = LAND (PORT) | LAND (CITY),
    [RW_FPGE_GROUP_MOUNTAINS] = LAND (MOUNTAIN),
    [RW_FPGE_GROUP_CLEAR] = LAND (CLEAR) | LAND (AIRFIELD) | LAND (ROUGH),
    [RW_FPGE_GROUP_DESERT] = LAND (DESERT) | LAND (ROUGH_DESERT),
    [RW_FPGE_GROUP_ROAD] = LAND (CLEAR) | LAND (RIVER) | LAND (FORTIFICATION) | LAND (BOCAGE),
    [RW_FPGE_GROUP_RIVER] = LAND (COAST) | LAND (RIVER) | LAND (FORTIFICATION) | LAND (BOCAGE),
    [RW_FPGE_GROUP_SWAMP] = LAND (SWAMP),
    [RW_FPGE_GROUP_FOREST] = LAND (FOREST),
    [RW_FPGE_GROUP_FORT] = LAND (FORTIFICATION),
    [RW_FPGE_GROUP_BOCAGE] = LAND (BOCAGE),
    [RW_FPGE_GROUP_ESCARPMENT] = LAND (ESCARPMENT),
  };
  guint usual = 0;

  for (int group = 1; group <= RW_FPGE_N_GROUPS; group++)
    usual |= rw_fpge_filter_has (tile->filter, group) ? lands[group] : 0;

  if (tile->terrain < 0 && tile->row.fields[RW_FPGE_COLUMN_TERRAIN].is_number)
    report (tile, ERROR, "bad-terrain", RW_FPGE_COLUMN_TERRAIN,
            _ ("There is no terrain type %d; they run from 0 to %d. FPGE would read outside its "
               "tables."),
            tile->row.fields[RW_FPGE_COLUMN_TERRAIN].number, RW_FPGE_N_TERRAINS - 1);
  else if (!rw_fpge_row_has (&tile->row, RW_FPGE_COLUMN_TERRAIN) && tile->filter != 0)
    report (tile, ERROR, "bad-terrain", RW_FPGE_COLUMN_TERRAIN,
            _ ("This tile has a filter but no terrain type. FPGE would read outside its tables "
               "when it filters the matrix."));
  else if (tile->terrain >= 0 && usual != 0 && !(usual & 1u << tile->land))
    {
      g_autofree char *groups = rw_fpge_filter_describe (tile->filter);

      report (tile, WARNING, "foreign-terrain", RW_FPGE_COLUMN_TERRAIN,
              _ ("The terrain %s is foreign to this tile’s groups (%s). FPGE would list and place "
                 "it with those, but units would find %s there."),
              rw_fpge_land_get_label (tile->land), groups, rw_fpge_land_get_label (tile->land));
    }
}

static gboolean
rewrite_filter (RwEdit *edit, RwFinding *finding, const char *argument, GError **error)
{
  RwEntity *entity = rw_finding_get_entity (finding);
  const RwValue *filter = rw_entity_get_value (entity, "filter");

  return rw_fpge_write_tile_value (edit, entity, filter->field, filter, error);
}

static void
check_filter (const Tile *tile)
{
  g_autofree char *text = g_strstrip (g_strdup (text_of (tile, RW_FPGE_COLUMN_FILTER)));

  if (rw_fpge_row_has (&tile->row, RW_FPGE_COLUMN_FILTER)
      && !tile->row.fields[RW_FPGE_COLUMN_FILTER].is_number)
    return;

  if (tile->filter == 0)
    report (tile, WARNING, "odd-filter", RW_FPGE_COLUMN_FILTER,
            _ ("This tile is in no group, so no filter of FPGE’s matrix would show it and Make "
               "tiles would never choose it."));
  else if (tile->filter > RW_FPGE_ALL_GROUPS)
    set_number_fix (
        report (tile, WARNING, "odd-filter", RW_FPGE_COLUMN_FILTER,
                _ ("The filter 0x%X has bits above 0x800. FPGE would keep them, but they "
                   "are no group’s."),
                tile->filter),
        _ ("Remove Those Bits"), tile->filter & RW_FPGE_ALL_GROUPS);
  else if (strlen (text) > 1 && strpbrk (text, "xX") == NULL)
    {
      g_autofree char *groups = rw_fpge_filter_describe (tile->filter);
      RwFinding *finding =
          report (tile, WARNING, "odd-filter", RW_FPGE_COLUMN_FILTER,
                  _ ("The filter “%s” looks decimal, but FPGE would read it as 0x%02X (%s)."), text,
                  tile->filter, groups);

      rw_finding_set_fix (finding, RW_FIX_SUGGESTED, _ ("Write It with 0x"), rewrite_filter, NULL);
    }

  if (tile->filter == MANUAL_RIVER_FILTER
      && (tile->land == RW_FPGE_LAND_RIVER
          || !rw_fpge_row_is_blank (&tile->row, RW_FPGE_COLUMN_RIVER)))
    set_number_fix (report (tile, WARNING, "manual-filter", RW_FPGE_COLUMN_FILTER,
                            _ ("FPGE’s manual gives 0x030 for rivers, but FPGE would read it as "
                               "desert and road. Rivers are 0x040.")),
                    _ ("Change to River"), RW_FPGE_GROUP_BIT (RW_FPGE_GROUP_RIVER));
  else if (tile->filter == MANUAL_SWAMP_FILTER && tile->land == RW_FPGE_LAND_SWAMP)
    set_number_fix (report (tile, WARNING, "manual-filter", RW_FPGE_COLUMN_FILTER,
                            _ ("FPGE’s manual gives 0x040 for swamps, but FPGE would read it as "
                               "river. Swamps are 0x080.")),
                    _ ("Change to Swamp"), RW_FPGE_GROUP_BIT (RW_FPGE_GROUP_SWAMP));
}

static void
check_default_group (const Tile *tile)
{
  const RwFpgeColumn column = RW_FPGE_COLUMN_DEFAULT_GROUP;
  int group = tile->row.fields[column].number;
  const char *primary = rw_fpge_group_get_label (tile->group);

  if (group < 0 || group > RW_FPGE_N_GROUPS)
    set_removal_fix (
        report (tile, ERROR, "bad-default-group", column,
                _ ("There is no group %d; they run from 1 to %d. FPGE would ignore the "
                   "rest of the file."),
                group, RW_FPGE_N_GROUPS));
  else if (group == 0 && rw_fpge_filter_has_several (tile->filter & RW_FPGE_ALL_GROUPS))
    {
      g_autofree char *label = g_strdup_printf (_ ("Choose %s"), primary);

      set_number_fix (report (tile, WARNING, "odd-default-group", column,
                              _ ("This tile is in several groups but has no default group. FPGE "
                                 "would warn of it and take the first, %s."),
                              primary),
                      label, tile->group);
    }
  else if (group != 0 && !rw_fpge_filter_has (tile->filter, group)
           && rw_fpge_filter_has_several (tile->filter))
    report (tile, WARNING, "odd-default-group", column,
            _ ("The default group %s is not among this tile’s groups. FPGE would sort the tile "
               "there all the same."),
            primary);
  else if (group != 0 && !rw_fpge_filter_has (tile->filter, group))
    set_removal_fix (
        report (tile, WARNING, "odd-default-group", column,
                _ ("The default group %s is not this tile’s group, so FPGE would ignore it."),
                rw_fpge_group_get_label (group)));
}

/* Stray spaces are the usual fault, and zeros typed for the letter O the next. Six zeros may
 * also mean no pattern at all. */
static void
report_bad_pattern (const Tile *tile, RwFpgeColumn column)
{
  RwFinding *finding = report (tile, ERROR, "bad-pattern", column,
                               _ ("“%s” is not six letters X or O with nothing around them. FPGE "
                                  "would ignore the rest of the file."),
                               text_of (tile, column));
  g_autoptr (GString) repaired = g_string_ascii_up (g_string_new (text_of (tile, column)));

  g_string_replace (repaired, " ", "", 0);
  g_string_replace (repaired, "\u00a0", "", 0);
  g_string_replace (repaired, "0", "O", 0);

  if (repaired->len == 0)
    rw_finding_set_value_fix (finding, RW_FIX_SAFE, _ ("Remove It"), NULL);
  else if (rw_fpge_mask_parse (repaired->str) != RW_FPGE_NO_MASK)
    rw_finding_set_change_fix (
        finding, g_str_equal (text_of (tile, column), "000000") ? RW_FIX_SUGGESTED : RW_FIX_SAFE,
        repaired->str);
}

static void
check_pattern (const Tile *tile, RwFpgeColumn column)
{
  const char *unused[] = {
    _ ("FPGE would ignore this mask, since the tile’s primary group is not coast, road or river."),
    _ ("FPGE would ignore these road corners, since the tile is not in the road group."),
    _ ("FPGE would ignore these river corners, since the tile is not in the river group."),
  };
  int pattern = rw_fpge_row_get_pattern (&tile->row, column);
  gboolean filled = rw_fpge_row_has (&tile->row, column);

  if (!rw_fpge_looks_at (column, tile->filter, tile->group))
    {
      if (!rw_fpge_row_is_blank (&tile->row, column))
        set_removal_fix (report (tile, WARNING, "unused-pattern", column, "%s",
                                 unused[column - RW_FPGE_COLUMN_MASK]));
    }
  else if (filled && pattern == RW_FPGE_NO_MASK)
    report_bad_pattern (tile, column);
  else if (column == RW_FPGE_COLUMN_MASK)
    {
      if (pattern == RW_FPGE_ALL_SIDES && tile->group == RW_FPGE_GROUP_COAST)
        report (tile, WARNING, "open-sea-mask", column,
                _ ("The mask XXXXXX is that of open sea, so Make tiles would put this tile on all "
                   "of it."));
    }
  else if (!filled)
    report (tile, WARNING, "missing-pattern", column, "%s",
            column == RW_FPGE_COLUMN_ROAD
                ? _ ("This tile is in the road group but has no road corners. FPGE would warn of "
                     "it, and lay no road here.")
                : _ ("This tile is in the river group but has no river corners. FPGE would warn of "
                     "it, and know no course for the river."));
  else if (pattern == 0)
    report (tile, WARNING, "missing-pattern", column,
            _ ("No corner is marked, so FPGE would connect this tile to nothing."));
}

static void
check_flag (const Tile *tile)
{
  const RwFpgeColumn column = RW_FPGE_COLUMN_FLAG;
  char flag[] = { rw_fpge_row_get_flag (&tile->row), '\0' };
  gboolean sea = rw_fpge_terrain_is_sea (tile->terrain);
  gboolean place = (1u << tile->land & (LAND (CITY) | LAND (PORT) | LAND (AIRFIELD))) != 0;

  if (*flag == '\0' && !rw_fpge_row_is_blank (&tile->row, column))
    {
      report (tile, WARNING, "odd-flag", column,
              _ ("The flag “%s” is neither O nor R, so FPGE would ignore it."),
              text_of (tile, column));
      return;
    }
  if (*flag != '\0' && !g_str_equal (flag, text_of (tile, column)))
    {
      RwFinding *finding =
          report (tile, WARNING, "odd-flag", column, _ ("FPGE would read the flag “%s” as %s."),
                  text_of (tile, column), flag);

      if (rw_entity_get_value (tile->entity, "flag")->type == RW_VALUE_INVALID)
        rw_finding_set_change_fix (finding, RW_FIX_SUGGESTED, flag);
    }

  if (*flag == 'O' && tile->terrain >= 0 && !sea)
    set_removal_fix (
        report (tile, WARNING, "odd-flag", column,
                _ ("Flag O is for sea, but this tile’s terrain is %s. FPGE’s map check "
                   "would ask for a sea’s name here."),
                rw_fpge_land_get_label (tile->land)));
  else if (*flag != 'O' && sea)
    rw_finding_set_change_fix (
        report (
            tile, WARNING, "odd-flag", column,
            _ ("This tile is sea but lacks flag O, so FPGE’s map check would pass over its name.")),
        RW_FIX_SUGGESTED, "O");
  else if (*flag == 'R' && tile->terrain >= 0 && !place)
    set_removal_fix (
        report (tile, WARNING, "odd-flag", column,
                _ ("Flag R is for cities, ports and airfields, but this tile’s terrain is "
                   "%s. FPGE would lead roads into it."),
                rw_fpge_land_get_label (tile->land)));
  else if (*flag != 'R' && rw_fpge_filter_has (tile->filter, RW_FPGE_GROUP_CITY))
    rw_finding_set_change_fix (
        report (tile, WARNING, "odd-flag", column,
                _ ("This tile is in the city group but lacks flag R, so FPGE would lead no "
                   "road into it.")),
        RW_FIX_SUGGESTED, "R");
}

static void
check_random_group (const Tile *tile)
{
  static const RwFpgeLand lands[RW_FPGE_N_RANDOM_GROUPS] = {
    RW_FPGE_LAND_ROUGH,        RW_FPGE_LAND_CLEAR,  RW_FPGE_LAND_DESERT,
    RW_FPGE_LAND_ROUGH_DESERT, RW_FPGE_LAND_BOCAGE, RW_FPGE_LAND_SWAMP
  };
  const RwFpgeColumn column = RW_FPGE_COLUMN_RANDOM_GROUP;
  int group = tile->row.fields[column].number;

  if (group == 0)
    return;

  if (group < 0 || group > RW_FPGE_N_RANDOM_GROUPS)
    {
      set_removal_fix (
          report (tile, WARNING, "odd-random-group", column,
                  _ ("There is no random group %d; they run from 1 to %d. FPGE’s Randomize "
                     "would never use this tile."),
                  group, RW_FPGE_N_RANDOM_GROUPS));
      return;
    }

  if (tile->id > 0xff)
    set_removal_fix (
        report (tile, ERROR, "random-group-id", column,
                _ ("FPGE keeps only the low byte of an ID in a random group, so Randomize "
                   "would scatter tile %d instead of this one."),
                tile->id & 0xff));
  if (tile->terrain >= 0 && tile->land != lands[group - 1])
    report (tile, WARNING, "odd-random-group", column,
            _ ("This tile’s terrain is %s, but FPGE’s Randomize would swap it with %s."),
            rw_fpge_land_get_label (tile->land), rw_fpge_land_get_label (lands[group - 1]));
}

static void
check_name (const Tile *tile)
{
  const RwFpgeColumn column = RW_FPGE_COLUMN_NAME;

  if (rw_fpge_row_has (&tile->row, column) && tile->row.fields[column].number >= 0)
    return;

  RwFinding *finding = report (tile, WARNING, "odd-name", column,
                               _ ("This tile has no default name, so FPGE’s Generate layers would "
                                  "leave its hexes with the names that they had."));
  if (tile->terrain >= 0)
    set_number_fix (finding, _ ("Name It After Its Terrain"),
                    (guint) rw_fpge_land_get_name (tile->land));
}

void
rw_fpge_check_row (RwCheck *check, RwEntity *entity)
{
  Tile tile = { .check = check,
                .entity = entity,
                .fields = rw_entity_get_kind (entity)->record->fields };

  if (!rw_fpge_entity_split_row (entity, &tile.row))
    return;

  tile.id = tile.row.fields[RW_FPGE_COLUMN_ID].number;
  tile.terrain = tile.row.fields[RW_FPGE_COLUMN_TERRAIN].number;
  if (!tile.row.fields[RW_FPGE_COLUMN_TERRAIN].is_number || tile.terrain >= RW_FPGE_N_TERRAINS)
    tile.terrain = -1;
  tile.land = rw_fpge_terrain_get_land (tile.terrain);
  tile.filter = (guint) tile.row.fields[RW_FPGE_COLUMN_FILTER].number;
  tile.group = rw_fpge_row_get_group (&tile.row);

  check_id (&tile);
  check_numbers (&tile);
  check_terrain (&tile);
  check_filter (&tile);
  check_name (&tile);
  for (RwFpgeColumn column = RW_FPGE_COLUMN_MASK; column <= RW_FPGE_COLUMN_RIVER; column++)
    check_pattern (&tile, column);
  check_flag (&tile);
  check_default_group (&tile);
  check_random_group (&tile);
}
