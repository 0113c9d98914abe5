/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A map cannot follow what is done to the terrains while Rulewright is not running. But a map that
 * Rulewright wrote has the terrains' colours in its palette, which tell what it was made for. */

#include "games/great-nations/maps/rw-gn-mod-maps.h"
#include "games/great-nations/maps/rw-gn-picture.h"
#include "games/great-nations/maps/rw-gn-stored-map.h"
#include "model/rw-edit.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

static int
find_colour (const RwGnNumbering *numbering, int slot, guint32 colour)
{
  int first = rw_gn_slot (rw_gn_slot_get_stratum (slot), 0);

  if (numbering->slots[slot].colour == colour)
    return slot;
  for (int i = first; i < first + RW_GN_MAX_NUMBER; i++)
    if (numbering->slots[i].colour == colour)
      return i;
  return RW_GN_NO_SLOT;
}

/* Sets @moves to the terrains whose colours the map's indexes have. Returns one slot that has a
 * terrain, but the colour of another, or RW_GN_NO_SLOT. Renaming a terrain or changing its height
 * shifts colours among those that look alike, so it takes two that do not. */
static int
match_colours (const RwGnNumbering *numbering, const RwGnStoredMap *map, int moves[RW_GN_N_SLOTS])
{

  int example = RW_GN_NO_SLOT;
  guint n_misplaced = 0;

  for (int slot = 0; slot < RW_GN_N_SLOTS; slot++)
    {
      int index = rw_gn_slot_to_index (slot);

      moves[slot] = slot;
      if (map->counts[slot] == 0 || index < 0 || map->colours != NULL)
        continue;

      moves[slot] = find_colour (numbering, slot, map->palette[index]);
      if (moves[slot] == RW_GN_NO_SLOT)
        return RW_GN_NO_SLOT;
      if (numbering->slots[slot].look == numbering->slots[moves[slot]].look)
        continue;

      n_misplaced++;
      if (numbering->slots[slot].terrain != NULL
          && (example == RW_GN_NO_SLOT || map->counts[slot] > map->counts[example]))
        example = slot;
    }
  return n_misplaced >= 2 ? example : RW_GN_NO_SLOT;
}

static gboolean
renumber_by_colour (RwEdit *edit, RwFinding *finding, const char *path, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  g_autoptr (RwGnNumbering) numbering = rw_gn_numbering_new (mod, NULL);
  g_autoptr (RwGnStoredMap) map = rw_gn_stored_map_read (mod, numbering, path);
  g_autoptr (RwFileSet) files = rw_file_set_new ();
  g_auto (RwMapPalette) palette = { 0 };
  RwGnChange change = { .edit = edit, .before = numbering, .after = numbering };

  if (match_colours (numbering, map, change.moves) == RW_GN_NO_SLOT)
    return rw_fail (error, RW_ERROR_REFUSED,
                    _ ("The text has changed since this problem was found."));

  rw_gn_get_palette (mod, &palette);
  memcpy (map->palette, palette.colours, sizeof map->palette);
  return rw_gn_stored_map_move (map, &change, error)
         && rw_gn_stored_map_write (map, mod, files, error)
         && rw_edit_write_files (edit, files, error);
}

void
rw_gn_check_numbering (RwCheck *check, const char *path)
{
  RwMod *mod = rw_check_get_mod (check);
  g_autoptr (RwGnNumbering) numbering = rw_gn_numbering_new (mod, NULL);
  g_autoptr (RwGnStoredMap) map = rw_gn_stored_map_read (mod, numbering, path);
  int moves[RW_GN_N_SLOTS];
  int slot = match_colours (numbering, map, moves);

  if (slot == RW_GN_NO_SLOT)
    return;

  RwFinding *finding = rw_check_report_file (
      check, RW_SEVERITY_WARNING, "map-order", path, 0,
      _ ("The map was made for another order of the terrains: its cells in the colour of “%s” now "
         "stand for “%s”."),
      numbering->slots[moves[slot]].name, numbering->slots[slot].name);

  rw_finding_set_fix (finding, RW_FIX_SUGGESTED, _ ("Renumber by Its Colours"), renumber_by_colour,
                      path);
}
