/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/fpge/maps/rw-fpge-map-check.h"

#include "games/fpge/checks/rw-fpge-checks.h"
#include "games/fpge/rules/rw-fpge-names.h"
#include "games/fpge/rules/rw-fpge-rules.h"

#include "games/fpge/maps/rw-fpge-maps.h"
#include <glib/gi18n.h>

#define N_VALUES 0x10000
#define UNUSED_ROAD_BITS 0x44
/* A sea's name is rare if fewer than one in this many sea hexes have it. */
#define RARE_SHARE 20
#define MAX_VALUES_NAMED 5

/* Hexes with one kind of fault, and the first few different values in them. */
typedef struct
{
  GArray *cells;
  int values[MAX_VALUES_NAMED + 1];
  guint n_values;
} FaultyHexes;

static void
add_fault (FaultyHexes *self, RwCell cell, int value)
{
  guint known = 0;

  if (self->cells == NULL)
    self->cells = g_array_new (FALSE, FALSE, sizeof (RwCell));
  g_array_append_val (self->cells, cell);

  while (known < self->n_values && self->values[known] != value)
    known++;
  if (known == self->n_values && known <= MAX_VALUES_NAMED)
    self->values[self->n_values++] = value;
}

/* Adds a note on @cells, unless that is NULL, which says how many they are and where the first is.
 * It takes them. */
static RwNote *
report_cells (GPtrArray *notes, RwSeverity severity, const char *text, GArray **cells)
{
  if (*cells == NULL)
    return NULL;

  RwNote *note = rw_notes_add_problem (notes, severity, "%s", text);
  RwCell first = g_array_index (*cells, RwCell, 0);
  guint count = (*cells)->len;

  note->cells = g_steal_pointer (cells);
  note->n_cells = count;
  return rw_note_set_detail (note,
                             ngettext ("%u hex, at (%d, %d)", "%u hexes, first at (%d, %d)", count),
                             count, first.x, first.y);
}

/* (transfer full): the values as numbers or, with an @encoding, as the @names that they stand for.
 */
static char *
describe_values (const FaultyHexes *self, GBytes *names, const RwEncoding *encoding)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->n_values; i++)
    {
      g_autofree char *name =
          encoding != NULL ? rw_fpge_names_dup (names, encoding, self->values[i]) : NULL;

      g_string_append (text, i > 0 ? ", " : "");
      if (i == MAX_VALUES_NAMED)
        g_string_append (text, "…");
      else if (name != NULL)
        g_string_append_printf (text, _ ("“%s”"), name);
      else
        g_string_append_printf (text, "%d", self->values[i]);
    }
  return g_string_free (text, FALSE);
}

typedef enum
{
  FAULT_TILE,
  FAULT_ROW,
  FAULT_TERRAIN,
  FAULT_NAME,
  FAULT_ROAD,
  FAULT_OWNER,
  FAULT_SIDE,
  N_FAULTS
} FaultKind;

static gboolean
is_faulty (FaultKind fault, int value, const RwFpgeTiles *tiles, int n_pictures, int n_names)
{
  switch (fault)
    {
    case FAULT_TILE:
      return value >= n_pictures && !rw_fpge_is_marker (value);
    case FAULT_ROW:
      return value < n_pictures && !tiles->tiles[value].described;
    case FAULT_TERRAIN:
      return value >= RW_FPGE_N_TERRAINS;
    case FAULT_NAME:
      return value >= n_names;
    case FAULT_ROAD:
      return (value & UNUSED_ROAD_BITS) != 0;
    case FAULT_OWNER:
      return value > RW_FPGE_N_NATIONS;
    default:
      return value != RW_FPGE_AXIS && value != RW_FPGE_ALLIED && value != RW_FPGE_NEUTRAL;
    }
}

void
rw_fpge_map_check_values (RwMap *map, const RwFpgeTiles *tiles, const RwFpgeArt *art, GBytes *names,
                          GPtrArray *notes)
{
  static const struct
  {
    const char *layer;
    const char *text;
  } kinds[N_FAULTS] = {
    [FAULT_TILE] = { RW_FPGE_LAYER_TILES,
                     N_ ("Tile IDs out of range, for which FPGE has no picture") },
    [FAULT_ROW] = { RW_FPGE_LAYER_TILES,
                    N_ ("Tile IDs that are not built in and have no row that FPGE would load") },
    [FAULT_TERRAIN] = { RW_FPGE_LAYER_TERRAIN,
                        N_ ("Terrain types above 39, which FPGE would warn of") },
    [FAULT_NAME] = { RW_FPGE_LAYER_NAMES, N_ ("Name IDs that MAPNAMES.STR lacks") },
    [FAULT_ROAD] = { RW_FPGE_LAYER_ROADS,
                     N_ ("Road bytes with unused bits, which FPGE would warn of") },
    [FAULT_OWNER] = { RW_FPGE_LAYER_OWNERS, N_ ("Owners that are no nation") },
    [FAULT_SIDE] = { RW_FPGE_LAYER_SIDES, N_ ("Sides other than Axis, Allied and neutral") },
  };
  const RwGrid *grid = rw_map_get_grid (map);
  int n_pictures = rw_fpge_art_get_count (art);
  int n_names = rw_fpge_names_count (names);

  rw_fpge_map_check_files (map, notes);

  for (FaultKind fault = 0; fault < N_FAULTS; fault++)
    {
      const gint32 *values = rw_map_get_layer (map, kinds[fault].layer);
      FaultyHexes faults = { 0 };

      for (gsize i = 0; i < rw_grid_count (grid); i++)
        if (is_faulty (fault, values[i], tiles, n_pictures, n_names))
          add_fault (&faults, rw_grid_cell_at (grid, i), values[i]);

      g_autofree char *list = describe_values (&faults, NULL, NULL);
      /* Translators: a kind of fault, and the values that have it. */
      g_autofree char *text = g_strdup_printf (_ ("%s: %s"), _ (kinds[fault].text), list);
      report_cells (notes, RW_SEVERITY_WARNING, text, &faults.cells);
    }
}

void
rw_fpge_map_check_names (RwMap *map, const RwFpgeTiles *tiles, GBytes *names,
                         const RwEncoding *encoding, GPtrArray *notes)
{
  const RwGrid *grid = rw_map_get_grid (map);
  const gint32 *ids = rw_map_get_layer (map, RW_FPGE_LAYER_TILES);
  const gint32 *name_ids = rw_map_get_layer (map, RW_FPGE_LAYER_NAMES);
  g_autofree guint *uses = g_new0 (guint, N_VALUES);
  FaultyHexes seas = { 0 }, rare = { 0 }, rivers = { 0 };
  guint n_seas = 0;

  for (gsize i = 0; i < rw_grid_count (grid); i++)
    if (rw_fpge_tiles_get (tiles, ids[i])->ocean)
      {
        uses[(guint16) name_ids[i]]++;
        n_seas++;
      }

  RW_FOR_EACH_CELL (cell, rw_grid_get_cells (grid))
    {
      const RwFpgeTile *tile = rw_fpge_tiles_get (tiles, ids[rw_grid_index (grid, cell)]);
      int name = (guint16) name_ids[rw_grid_index (grid, cell)];
      gboolean generic = rw_fpge_generic_name (name) != NULL;

      if (tile->ocean && generic)
        add_fault (&seas, cell, name);
      if (tile->ocean && uses[name] < n_seas / RARE_SHARE)
        add_fault (&rare, cell, name);
      if (generic && rw_fpge_filter_has (tile->filter, RW_FPGE_GROUP_RIVER)
          && rw_grid_is_interior (grid, cell))
        add_fault (&rivers, cell, name);
    }

  g_autofree char *list = describe_values (&rare, names, encoding);
  g_autofree char *text =
      g_strdup_printf (_ ("Names that few sea hexes have, perhaps by mistake: %s"), list);
  report_cells (notes, RW_SEVERITY_NOTE, _ ("Sea hexes that still have a generic name"),
                &seas.cells);
  report_cells (notes, RW_SEVERITY_NOTE, text, &rare.cells);
  report_cells (notes, RW_SEVERITY_NOTE, _ ("River hexes that still have a generic name"),
                &rivers.cells);
}

static gboolean
add_tile (RwEdit *edit, const char *argument, GError **error)
{
  int key = (int) g_ascii_strtoll (argument, NULL, 10);

  return rw_fpge_add_tile_for_mask (edit, key / RW_FPGE_N_MASKS, key % RW_FPGE_N_MASKS, error)
         != NULL;
}

void
rw_fpge_gaps_to_notes (RwFpgeGaps *gaps, GPtrArray *notes)
{
  for (int pass = 0; pass < RW_FPGE_N_PASSES; pass++)
    for (int mask = 0; mask < RW_FPGE_N_MASKS; mask++)
      {
        if (gaps->cells[pass][mask] == NULL)
          continue;

        g_autofree char *text =
            g_strdup_printf (pass == RW_FPGE_PASS_COAST  ? _ ("No coast tile has the mask %s")
                             : pass == RW_FPGE_PASS_ROAD ? _ ("No road tile has the mask %s")
                                                         : _ ("No river tile has the mask %s"),
                             rw_fpge_mask_format (mask).letters);
        RwNote *note = report_cells (notes, RW_SEVERITY_WARNING, text, &gaps->cells[pass][mask]);
        note->action_label = g_strdup (_ ("Add Tile"));
        note->action = add_tile;
        note->argument = g_strdup_printf ("%d", pass * RW_FPGE_N_MASKS + mask);
      }
}

void
rw_fpge_map_check_sketch (RwMap *map, const RwFpgeTiles *tiles, GPtrArray *notes)
{
  RwFpgeJob job = rw_fpge_map_start_job (map, tiles, 0);
  g_auto (RwFpgeGaps) gaps = { 0 };
  FaultyHexes waiting = { 0 }, stuck = { 0 };

  RW_FOR_EACH_CELL (cell, rw_grid_get_cells (job.grid))
    {
      int id = job.ids[rw_grid_index (job.grid, cell)];
      gboolean replaceable = id == RW_FPGE_MARKER_BOTH || rw_grid_is_interior (job.grid, cell);
      RwFpgePass pass;
      int mask = rw_fpge_find_needed_mask (&job, cell, &pass);

      if (mask != RW_FPGE_NO_MASK && !tiles->tables[pass][mask].filled)
        rw_fpge_gaps_add (&gaps, pass, mask, cell);
      if (rw_fpge_is_marker (id))
        add_fault (replaceable ? &waiting : &stuck, cell, id);
    }

  rw_fpge_gaps_to_notes (&gaps, notes);
  report_cells (notes, RW_SEVERITY_NOTE,
                _ ("Markers, which the game cannot show, wait for Make Tiles"), &waiting.cells);
  report_cells (notes, RW_SEVERITY_NOTE, _ ("Markers on the border wait for Replace All Markers"),
                &stuck.cells);
}

/* The mod's maps and their terrain files, with unsaved edits. */
static RwFolder *
gather_map_files (RwMod *mod)
{
  g_auto (GStrv) paths = rw_mod_list_source_files (mod);
  g_autoptr (RwFileSet) files = rw_file_set_new ();

  for (char **path = paths; *path != NULL; path++)
    {
      g_autoptr (GBytes) bytes =
          rw_fpge_is_map_file (*path) ? rw_mod_read_file (mod, *path, NULL) : NULL;

      if (bytes != NULL)
        rw_file_set_add (files, *path, bytes);
    }

  return rw_folder_new_for_files (files, rw_mod_get_name (mod));
}

static gboolean
replace_markers (RwEdit *edit, RwFinding *finding, const char *path, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  g_autoptr (RwFolder) folder = gather_map_files (mod);
  g_autoptr (RwMap) map = rw_fpge_map_read (mod, folder, path, NULL, error);
  g_autoptr (RwFileSet) files = rw_file_set_new ();
  g_autoptr (GPtrArray) notes = rw_notes_new ();

  if (map == NULL)
    return FALSE;

  rw_fpge_map_replace_markers (map, rw_fpge_get_loaded_tiles (mod));
  return rw_fpge_map_write (map, path, files, notes, error)
         && rw_edit_write_files (edit, files, error);
}

static void
check_markers (RwCheck *check, RwMap *map, const char *path)
{
  const RwGrid *grid = rw_map_get_grid (map);
  const gint32 *ids = rw_map_get_layer (map, RW_FPGE_LAYER_TILES);
  RwCell first = { 0 };
  guint count = 0;

  for (gsize i = 0; i < rw_grid_count (grid); i++)
    if (rw_fpge_is_marker (ids[i]) && count++ == 0)
      first = rw_grid_cell_at (grid, i);
  if (count == 0)
    return;

  RwFinding *finding = rw_check_report_file (
      check, RW_SEVERITY_ERROR, "map-markers", path, 0,
      ngettext ("%u hex, at (%d, %d), holds a marker, which no game can show.",
                "%u hexes, first at (%d, %d), hold markers, which no game can show.", count),
      count, first.x, first.y);
  rw_finding_set_fix (finding, RW_FIX_SUGGESTED, _ ("Replace All Markers"), replace_markers, path);
}

void
rw_fpge_check_maps (RwCheck *check)
{
  RwMod *mod = rw_check_get_mod (check);
  const RwFpgeTiles *tiles = rw_fpge_get_loaded_tiles (mod);
  g_autoptr (RwFolder) folder = gather_map_files (mod);
  g_auto (GStrv) paths = rw_fpge_list_maps (mod);

  for (char **path = paths; *path != NULL; path++)
    {
      g_autoptr (GPtrArray) odd = rw_notes_new ();
      g_autoptr (GPtrArray) unnamed = rw_notes_new ();
      g_autoptr (GError) error = NULL;
      g_autoptr (RwMap) map = rw_fpge_map_read (mod, folder, *path, NULL, &error);

      if (map == NULL)
        {
          rw_check_report_file (check, RW_SEVERITY_ERROR, "bad-map", *path, 0, "%s",
                                error->message);
          continue;
        }

      rw_fpge_map_check_values (map, tiles, rw_fpge_get_art (mod), rw_fpge_map_get_names (map, mod),
                                odd);
      rw_notes_report (odd, check, "odd-map", *path);
      check_markers (check, map, *path);
      rw_fpge_map_check_names (map, tiles, rw_fpge_map_get_names (map, mod),
                               rw_fpge_get_names_encoding (mod), unnamed);
      rw_notes_report (unnamed, check, "map-names", *path);
    }
}
