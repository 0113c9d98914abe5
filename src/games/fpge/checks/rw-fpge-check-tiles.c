/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The checks of tiles.txt as a whole, and of its rows against one another and the art. */

#include "games/fpge/checks/rw-fpge-checks.h"
#include "games/fpge/rules/rw-fpge-names.h"
#include "games/fpge/rules/rw-fpge-rules.h"
#include "games/fpge/rules/rw-fpge-text.h"
#include "model/rw-mod-encoding.h"

#include "games/fpge/art/rw-fpge-sheets.h"
#include <glib/gi18n.h>

typedef enum
{
  LIST_OCEAN,
  LIST_PASSIVE,
  LIST_ROADS,
  LIST_RIVERS,
  LIST_ROAD_MASKS,
  LIST_RIVER_MASKS,
  N_LISTS,
} List;

/* FPGE's lists of fixed size, and the room that the built-in tiles leave in them. */
static const struct
{
  guint room;
  const char *field;
  const char *label;
} lists[N_LISTS] = {
  [LIST_OCEAN] = { 99, "flag", N_ ("flag O") },
  [LIST_PASSIVE] = { 116, "flag", N_ ("flag R") },
  [LIST_ROADS] = { 89, "road", N_ ("road corners") },
  [LIST_RIVERS] = { 98, "river", N_ ("river corners") },
  [LIST_ROAD_MASKS] = { 120, "mask", N_ ("a road mask") },
  [LIST_RIVER_MASKS] = { 95, "mask", N_ ("a river mask") },
};

/* The state of one pass over the rows. The last three members are about the current row. */
typedef struct
{
  RwCheck *check;
  RwMod *mod;
  const RwFpgeTiles *tiles;
  const char *file;
  guint n_listed[N_LISTS];
  guint8 seen[RW_FPGE_MAX_TILES];
  int previous_id;

  RwEntity *entity;
  RwFpgeRow row;
  int id;
} Walk;

static gboolean
convert (RwEdit *edit, RwFinding *finding, const char *argument, GError **error)
{
  return rw_edit_set_encoding (edit, rw_fpge_get_tiles_document (rw_edit_get_mod (edit)),
                               RW_ENCODING_UTF16LE_BOM, error);
}

static void
check_encoding (const Walk *walk)
{
  RwDocument *document = rw_fpge_get_tiles_document (walk->mod);
  const RwEncoding *encoding = rw_document_get_encoding (document);
  g_autoptr (GBytes) bytes = rw_document_encode (document, NULL);

  if (encoding != RW_ENCODING_UTF16LE && encoding != RW_ENCODING_UTF16LE_BOM)
    {
      RwFinding *finding =
          rw_check_report_file (walk->check, RW_SEVERITY_ERROR, "wrong-encoding", walk->file, 0,
                                _ ("This file is in %s, but FPGE reads only UTF-16LE. It would "
                                   "load no row, and give no message."),
                                encoding->name);

      rw_finding_set_fix (finding, RW_FIX_SAFE, _ ("Convert to UTF-16LE"), convert, NULL);
    }
  else if (bytes != NULL && g_bytes_get_size (bytes) % 2 != 0)
    rw_check_report_file (walk->check, RW_SEVERITY_ERROR, "wrong-encoding", walk->file, 0,
                          _ ("This file has an odd number of bytes, so not all of it is UTF-16LE. "
                             "FPGE would load no row from the part that is not."));
}

static void
check_id (Walk *walk)
{
  int count = rw_fpge_art_get_count (rw_fpge_get_art (walk->mod));

  if (walk->id >= count)
    rw_finding_set_splice_fix (
        rw_check_report (walk->check, RW_SEVERITY_ERROR, "no-picture", walk->entity, "id",
                         _ ("The pictures in “%s” end with tile %d, so FPGE would skip this row."),
                         rw_fpge_get_art (walk->mod)->file, count - 1),
        RW_FIX_SAFE, _ ("Turn the Row into a Comment"), 0, "#");

  if (walk->seen[walk->id])
    rw_check_report (
        walk->check, RW_SEVERITY_ERROR, "duplicate-id", walk->entity, "id",
        _ ("An earlier row has the ID %d too. FPGE would merge the two without a message."),
        walk->id);
  else if (walk->id < walk->previous_id)
    rw_check_report (walk->check, RW_SEVERITY_NOTE, "id-order", walk->entity, "id",
                     _ ("Tile %d comes after tile %d. FPGE takes rows in any order, but where "
                        "masks tie, the earlier row wins."),
                     walk->id, walk->previous_id);

  walk->seen[walk->id] = TRUE;
  walk->previous_id = walk->id;
}

static void
check_room (Walk *walk)
{
  const RwFpgeRow *row = &walk->row;
  guint filter = rw_fpge_tiles_get (walk->tiles, walk->id)->filter;
  RwFpgeGroup group = rw_fpge_row_get_group (row);
  const gboolean joins[N_LISTS] = {
    [LIST_OCEAN] = rw_fpge_row_get_flag (row) == 'O',
    [LIST_PASSIVE] = rw_fpge_row_get_flag (row) == 'R',
    [LIST_ROADS] = rw_fpge_row_has (row, RW_FPGE_COLUMN_ROAD)
                   && rw_fpge_filter_has (filter, RW_FPGE_GROUP_ROAD),
    [LIST_RIVERS] = rw_fpge_row_has (row, RW_FPGE_COLUMN_RIVER)
                    && rw_fpge_filter_has (filter, RW_FPGE_GROUP_RIVER),
    [LIST_ROAD_MASKS] = rw_fpge_row_has (row, RW_FPGE_COLUMN_MASK) && group == RW_FPGE_GROUP_ROAD,
    [LIST_RIVER_MASKS] = rw_fpge_row_has (row, RW_FPGE_COLUMN_MASK) && group == RW_FPGE_GROUP_RIVER,
  };

  for (List list = 0; list < N_LISTS; list++)
    if (joins[list] && walk->n_listed[list]++ == lists[list].room)
      rw_check_report (walk->check, RW_SEVERITY_ERROR, "list-full", walk->entity, lists[list].field,
                       _ ("FPGE has room for only %u rows with %s. From this row on it would write "
                          "past its list, and may crash."),
                       lists[list].room, _ (lists[list].label));
}

/* Returns whether the row's tile and the tile @id, which has the same mask, are land and sea. */
static gboolean
report_land_and_sea (const Walk *walk, int id)
{
  int own = rw_fpge_tiles_get (walk->tiles, walk->id)->terrain;
  int other = rw_fpge_tiles_get (walk->tiles, id)->terrain;
  gboolean is_sea = rw_fpge_terrain_is_sea (own);

  if (!rw_fpge_terrain_is_sea (is_sea ? own : other)
      || rw_fpge_terrain_get_land (is_sea ? other : own) != RW_FPGE_LAND_CLEAR)
    return FALSE;

  rw_check_report (
      walk->check, RW_SEVERITY_WARNING, "land-and-sea", walk->entity, "mask",
      is_sea
          ? _ ("This tile is sea, but tile %d, which has the same mask, is land. FPGE would leave "
               "it to chance whether ships or tanks can enter such a hex.")
          : _ ("This tile is land, but tile %d, which has the same mask, is sea. FPGE would leave "
               "it to chance whether ships or tanks can enter such a hex."),
      id);
  return TRUE;
}

static void
check_mask (const Walk *walk)
{
  RwFpgePass pass = rw_fpge_group_get_pass (rw_fpge_row_get_group (&walk->row));
  int mask = rw_fpge_row_get_pattern (&walk->row, RW_FPGE_COLUMN_MASK);
  int ids[RW_FPGE_N_SLOTS];
  gboolean chosen = FALSE;

  if (pass == RW_FPGE_N_PASSES || mask == RW_FPGE_NO_MASK)
    return;

  guint n_ids = rw_fpge_entry_list (&walk->tiles->tables[pass][mask], ids);
  for (guint i = 0; i < n_ids; i++)
    chosen |= ids[i] == walk->id;

  for (guint i = 0; chosen && pass == RW_FPGE_PASS_COAST && i < n_ids; i++)
    if (report_land_and_sea (walk, ids[i]))
      break;

  if (!chosen && n_ids == RW_FPGE_N_SLOTS)
    rw_check_report (walk->check, RW_SEVERITY_WARNING, "mask-taken", walk->entity, "mask",
                     _ ("Tiles %d, %d and %d have this coast mask already. FPGE takes no fourth, "
                        "so Make tiles would never choose this one."),
                     ids[0], ids[1], ids[2]);
  else if (!chosen && n_ids > 0 && pass != RW_FPGE_PASS_COAST)
    rw_check_report (
        walk->check, RW_SEVERITY_WARNING, "mask-taken", walk->entity, "mask",
        _ ("Tile %d has this mask already, so FPGE’s Make tiles would never choose this one."),
        ids[0]);
}

static void
check_low_byte (const Walk *walk)
{
  static const struct
  {
    RwFpgeGroup group;
    const char *gained;
    const char *lost;
  } effects[] = {
    { RW_FPGE_GROUP_COAST, N_ ("Make tiles would count it as water."),
      N_ ("Make tiles would not count it as water.") },
    { RW_FPGE_GROUP_CITY, N_ ("Make tiles would count it as a city."),
      N_ ("Make tiles would not count it as a city.") },
    { RW_FPGE_GROUP_FOREST, N_ ("Randomize would replace it with forest."),
      N_ ("Randomize would not count it as forest.") },
  };
  guint own = rw_fpge_tiles_get (walk->tiles, walk->id)->filter;
  guint tested = rw_fpge_tiles_get (walk->tiles, walk->id & 0xff)->filter;
  g_autoptr (GString) sentences = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (effects); i++)
    if (rw_fpge_filter_has (own ^ tested, effects[i].group))
      g_string_append_printf (
          sentences, " %s",
          _ (rw_fpge_filter_has (tested, effects[i].group) ? effects[i].gained : effects[i].lost));

  if (sentences->len > 0)
    /* Translators: %s is one or more sentences on the effect. */
    rw_check_report (
        walk->check, RW_SEVERITY_WARNING, "low-byte", walk->entity, "id",
        _ ("FPGE tests only the low byte of an ID, and so takes this tile for tile %d. %s"),
        walk->id & 0xff, sentences->str + 1);
}

static void
check_name (const Walk *walk)
{
  GBytes *names = rw_fpge_get_names (walk->mod);
  int name = walk->row.fields[RW_FPGE_COLUMN_NAME].number;
  g_autofree char *text = rw_fpge_names_dup (names, rw_fpge_get_names_encoding (walk->mod), name);

  if (name >= rw_fpge_names_count (names) && rw_fpge_row_has (&walk->row, RW_FPGE_COLUMN_NAME))
    rw_check_report (walk->check, RW_SEVERITY_WARNING, "odd-name", walk->entity, "name-id",
                     _ ("%s has no name %d. FPGE would give it to hexes all the same."),
                     RW_FPGE_NAMES_FILE, name);
  else if (name >= 0 && rw_fpge_generic_name (name) == NULL && text != NULL)
    rw_check_report (walk->check, RW_SEVERITY_WARNING, "odd-name", walk->entity, "name-id",
                     _ ("“%s” is a proper name. FPGE would give it to every hex with this tile, "
                        "and never replace it."),
                     text);
  else if (name >= 0 && rw_fpge_generic_name (name) == NULL)
    rw_check_report (walk->check, RW_SEVERITY_WARNING, "odd-name", walk->entity, "name-id",
                     _ ("Name %d is a proper name. FPGE would give it to every hex with this tile, "
                        "and never replace it."),
                     name);
}

static char *
describe_pictures_without_rows (const Walk *walk, int count)
{
  GString *ranges = g_string_new (NULL);

  for (int first = RW_FPGE_N_BUILT_IN; first < count; first++)
    {
      int last = first;

      if (walk->seen[first])
        continue;
      while (last + 1 < count && !walk->seen[last + 1])
        last++;

      g_string_append_printf (ranges, "%s%d", ranges->len > 0 ? ", " : "", first);
      if (last > first)
        g_string_append_printf (ranges, "–%d", last);
      first = last;
    }

  return g_string_free (ranges, FALSE);
}

static gboolean
rewrite_sheets (RwEdit *edit, RwFinding *finding, const char *argument, GError **error)
{
  return rw_fpge_rewrite_sheets (edit, error);
}

static void
check_art (const Walk *walk)
{
  const RwFpgeArt *art = rw_fpge_get_art (walk->mod);

  if (art->crashes)
    {
      RwFinding *finding = rw_check_report_file (walk->check, RW_SEVERITY_ERROR, "sheet-header",
                                                 art->file, 0, "%s", art->problem);

      rw_finding_set_harm (finding, RW_HARM_CRASH);
      rw_finding_set_fix (finding, RW_FIX_SAFE, _ ("Rewrite the Sheets"), rewrite_sheets, NULL);
    }
  else if (art->problem != NULL)
    rw_check_report_file (walk->check,
                          art->pictures != NULL ? RW_SEVERITY_WARNING : RW_SEVERITY_ERROR,
                          "bad-art", art->file, 0, "%s", art->problem);
  if (art->pictures == NULL)
    return;

  g_autofree char *ranges = describe_pictures_without_rows (walk, rw_fpge_art_get_count (art));

  if (art->pictures->len < RW_FPGE_N_BUILT_IN)
    rw_check_report_file (
        walk->check, RW_SEVERITY_WARNING, "bad-art", art->file, 0,
        _ ("The pictures end with tile %u, so FPGE could not show all of its %d built-in tiles."),
        art->pictures->len - 1, RW_FPGE_N_BUILT_IN);
  else if (*ranges != '\0')
    rw_check_report_file (walk->check, RW_SEVERITY_WARNING, "picture-without-row", walk->file, 0,
                          _ ("These pictures have no row, so FPGE would give them no terrain type, "
                             "name or group: %s."),
                          ranges);
}

static void
check_coverage (const Walk *walk)
{
  guint covered[RW_FPGE_N_PASSES];
  gboolean complete = TRUE;

  for (RwFpgePass pass = 0; pass < RW_FPGE_N_PASSES; pass++)
    {
      covered[pass] = rw_fpge_tiles_count_covered (walk->tiles, pass);
      /* Open sea needs no coast tile. */
      complete &= covered[pass] >= RW_FPGE_N_MASKS - (pass == RW_FPGE_PASS_COAST ? 1 : 0);
    }

  if (!complete)
    rw_check_report_file (
        walk->check, RW_SEVERITY_NOTE, "uncovered-masks", walk->file, 0,
        _ ("Of the 64 masks, %u have a coast tile, %u a road tile and %u a river tile. FPGE’s Make "
           "tiles would leave a hex with any other mask as it is."),
        covered[RW_FPGE_PASS_COAST], covered[RW_FPGE_PASS_ROAD], covered[RW_FPGE_PASS_RIVER]);
}

void
rw_fpge_check_tiles (RwCheck *check)
{
  RwMod *mod = rw_check_get_mod (check);
  const RwKind *kind = rw_fpge_get_tile_kind (mod);
  Walk walk = { .check = check,
                .mod = mod,
                .tiles = rw_fpge_get_written_tiles (mod),
                .file = rw_document_get_path (rw_fpge_get_tiles_document (mod)) };

  check_encoding (&walk);

  for (guint i = 0; i < rw_mod_count (mod, kind); i++)
    {
      walk.entity = rw_mod_get_entity (mod, kind, i);
      walk.id = rw_fpge_entity_get_id (walk.entity);
      if (walk.id < RW_FPGE_N_BUILT_IN || walk.id >= RW_FPGE_MAX_TILES)
        continue;

      check_id (&walk);
      if (!rw_fpge_entity_split_row (walk.entity, &walk.row))
        continue;

      check_room (&walk);
      check_mask (&walk);
      check_low_byte (&walk);
      check_name (&walk);
    }

  check_art (&walk);
  if (rw_mod_count (mod, kind) > 0)
    check_coverage (&walk);
}
