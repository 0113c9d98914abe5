/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/fpge/rules/rw-fpge-tiles.h"

#include "util/rw-endian.h"
#include <gio/gio.h>
#include <string.h>

static const RwFpgeTile no_tile = { .terrain = -1,
                                    .name = -1,
                                    .order = G_MAXUINT,
                                    .mask = RW_FPGE_NO_MASK,
                                    .road = RW_FPGE_NO_MASK,
                                    .river = RW_FPGE_NO_MASK };

static const struct
{
  const char *mask;
  int slots[RW_FPGE_N_SLOTS];
} built_in_coasts[] = {
  { "XOXXXX", { 0, 1, 2 } },    { "XXOXXX", { 3, 4, 5 } },    { "XXOOXX", { 6, 6, 6 } },
  { "XXXXOX", { 9, 18, 19 } },  { "OOXXXX", { 11, 45, 11 } }, { "XXXOOX", { 13, 13, 13 } },
  { "OXXXXO", { 15, 15, 15 } }, { "XXXXOO", { 17, 17, 17 } }, { "XOOXXX", { 20, 20, 20 } },
  { "OOOXXO", { 21, 21, 21 } }, { "OOXXOO", { 22, 22, 22 } }, { "XXXXXO", { 25, 24, 16 } },
  { "OOOXXX", { 33, 33, 33 } }, { "OXXXOO", { 34, 34, 34 } }, { "XOOOOX", { 38, 38, 38 } },
  { "XXOOOO", { 39, 39, 39 } }, { "XOOOXX", { 43, 43, 43 } }, { "XXXOOO", { 44, 44, 44 } },
};

static const struct
{
  RwFpgePass pass;
  int id;
  const char *masks[8];
} built_in_lines[] = {
  { RW_FPGE_PASS_ROAD, 48, { "OOXOXO" } },
  { RW_FPGE_PASS_ROAD, 56, { "OOXOOX", "XOXOOO" } },
  { RW_FPGE_PASS_ROAD, 57, { "OXOOXO" } },
  { RW_FPGE_PASS_ROAD, 59, { "XOOXOO", "OOOXOX" } },
  { RW_FPGE_PASS_ROAD, 68, { "OXOOOX" } },
  { RW_FPGE_PASS_ROAD, 74, { "OXOXOO" } },
  { RW_FPGE_PASS_RIVER, 54, { "XOOOOX", "XXOOOX", "XXOOXX" } },
  { RW_FPGE_PASS_RIVER, 55, { "OOOOXX", "OOOXXO" } },
  { RW_FPGE_PASS_RIVER, 61, { "OXXOOO", "OXOXXO", "OOXXXO" } },
  { RW_FPGE_PASS_RIVER,
    62,
    { "XOOOXO", "XOOXOO", "OOOXOX", "XOOXOX", "OOXXOX", "XXOOXO", "XOXXOO" } },
  { RW_FPGE_PASS_RIVER, 64, { "XOXOOX" } },
  { RW_FPGE_PASS_RIVER, 65, { "OXOOOX", "OOXOOX", "XOXOOO", "OOXOXX", "XXOOOO" } },
  { RW_FPGE_PASS_RIVER, 71, { "OXXOXO" } },
  { RW_FPGE_PASS_RIVER, 72, { "XOOXXO", "OXXOOX", "XXOXXO", "XOXXXO", "OXXXOX" } },
  { RW_FPGE_PASS_RIVER, 227, { "OOXOXO", "OXOXOO", "OXOOXO", "XXOXOO", "OOXXOO", "OXOOXX" } },
};

/* The built-in tiles as the matrix shows them by group: runs of IDs from the first to the last. */
static const guint8 built_in_order[][2] = {
  { 73, 73 },   { 0, 6 },     { 9, 9 },     { 11, 11 },   { 13, 13 },   { 15, 20 },   { 24, 24 },
  { 25, 25 },   { 31, 31 },   { 42, 42 },   { 50, 50 },   { 51, 51 },   { 7, 7 },     { 8, 8 },
  { 10, 10 },   { 12, 12 },   { 14, 14 },   { 23, 23 },   { 21, 21 },   { 22, 22 },   { 33, 36 },
  { 38, 38 },   { 39, 39 },   { 43, 46 },   { 230, 230 }, { 228, 228 }, { 229, 229 }, { 232, 232 },
  { 26, 29 },   { 231, 231 }, { 125, 127 }, { 205, 205 }, { 75, 123 },  { 181, 181 }, { 182, 182 },
  { 184, 184 }, { 185, 185 }, { 187, 189 }, { 191, 193 }, { 196, 199 }, { 131, 131 }, { 132, 132 },
  { 140, 143 }, { 128, 130 }, { 139, 139 }, { 148, 150 }, { 200, 204 }, { 183, 183 }, { 186, 186 },
  { 190, 190 }, { 194, 194 }, { 195, 195 }, { 233, 236 }, { 37, 37 },   { 47, 49 },   { 56, 59 },
  { 66, 69 },   { 74, 74 },   { 30, 30 },   { 32, 32 },   { 40, 40 },   { 41, 41 },   { 60, 60 },
  { 70, 70 },   { 223, 226 }, { 52, 55 },   { 61, 65 },   { 71, 71 },   { 72, 72 },   { 227, 227 },
  { 124, 124 }, { 133, 133 }, { 134, 134 }, { 144, 144 }, { 135, 138 }, { 145, 147 }, { 151, 153 },
  { 158, 163 }, { 168, 173 }, { 178, 180 }, { 206, 206 }, { 154, 157 }, { 167, 167 }, { 177, 177 },
  { 165, 165 }, { 166, 166 }, { 164, 164 }, { 174, 176 }, { 207, 222 },
};

RwFpgeGroup
rw_fpge_pass_get_group (RwFpgePass pass)
{
  static const RwFpgeGroup groups[] = { RW_FPGE_GROUP_COAST, RW_FPGE_GROUP_ROAD,
                                        RW_FPGE_GROUP_RIVER };

  return groups[pass];
}

int
rw_fpge_pass_get_sketch (RwFpgePass pass)
{
  static const int ids[] = { RW_FPGE_TILE_SEA, RW_FPGE_MARKER_ROAD, RW_FPGE_MARKER_RIVER };

  return ids[pass];
}

RwFpgePass
rw_fpge_group_get_pass (RwFpgeGroup group)
{
  RwFpgePass pass = RW_FPGE_PASS_COAST;

  while (pass < RW_FPGE_N_PASSES && rw_fpge_pass_get_group (pass) != group)
    pass++;

  return pass;
}

/* A second coast tile takes one slot in three, and a third evens the chances. Any other tile that
 * comes late is never chosen. */
static void
add_mask (RwFpgeTiles *self, RwFpgePass pass, int mask, int id)
{
  RwFpgeEntry *entry = &self->tables[pass][mask];

  if (!entry->filled)
    *entry = (RwFpgeEntry){ TRUE, { id, id, id } };
  else if (pass == RW_FPGE_PASS_COAST && entry->slots[0] == entry->slots[2])
    entry->slots[entry->slots[0] == entry->slots[1] ? 1 : 2] = id;
}

static gboolean
store_pattern (RwFpgeTiles *self, int id, const RwFpgeRow *row, RwFpgeColumn column, gint16 *stored)
{
  const RwFpgeTile *tile = &self->tiles[id];
  int pattern = rw_fpge_row_get_pattern (row, column);

  if (!rw_fpge_row_has (row, column) || !rw_fpge_looks_at (column, tile->filter, tile->group))
    return TRUE;
  if (pattern == RW_FPGE_NO_MASK)
    return FALSE;

  if (*stored == RW_FPGE_NO_MASK)
    *stored = (gint16) pattern;
  if (column == RW_FPGE_COLUMN_MASK && id >= RW_FPGE_N_BUILT_IN)
    add_mask (self, rw_fpge_group_get_pass (tile->group), pattern, id);
  return TRUE;
}

/* The order of these steps is FPGE's, and decides what a row with a fault leaves behind. */
static gboolean
store_row (RwFpgeTiles *self, int id, const RwFpgeRow *row)
{
  RwFpgeTile *tile = &self->tiles[id];
  int default_group = rw_fpge_row_get_number (row, RW_FPGE_COLUMN_DEFAULT_GROUP);

  tile->described = TRUE;
  self->end = MAX (self->end, id + 1);

  if (rw_fpge_row_has (row, RW_FPGE_COLUMN_TERRAIN))
    tile->terrain = rw_fpge_row_get_number (row, RW_FPGE_COLUMN_TERRAIN);
  if (rw_fpge_row_has (row, RW_FPGE_COLUMN_FILTER))
    tile->filter = (guint) rw_fpge_row_get_number (row, RW_FPGE_COLUMN_FILTER);

  if (default_group < 0 || default_group > RW_FPGE_N_GROUPS)
    return FALSE;

  tile->group = rw_fpge_row_get_group (row);
  if (rw_fpge_row_has (row, RW_FPGE_COLUMN_NAME))
    tile->name = rw_fpge_row_get_number (row, RW_FPGE_COLUMN_NAME);

  if (!store_pattern (self, id, row, RW_FPGE_COLUMN_MASK, &tile->mask)
      || !store_pattern (self, id, row, RW_FPGE_COLUMN_ROAD, &tile->road)
      || !store_pattern (self, id, row, RW_FPGE_COLUMN_RIVER, &tile->river))
    return FALSE;

  tile->ocean |= rw_fpge_row_get_flag (row) == 'O';
  tile->passive |= rw_fpge_row_get_flag (row) == 'R';
  if (row->n_fields == RW_FPGE_N_COLUMNS)
    tile->random_group = rw_fpge_row_get_number (row, RW_FPGE_COLUMN_RANDOM_GROUP);
  return TRUE;
}

gboolean
rw_fpge_tiles_add_row (RwFpgeTiles *self, const RwFpgeRow *row)
{
  int id = rw_fpge_row_get_number (row, RW_FPGE_COLUMN_ID);

  if (row->n_fields < 2 || id < RW_FPGE_N_BUILT_IN || id >= self->count)
    return TRUE;

  if (!self->tiles[id].described)
    self->tiles[id].order = RW_FPGE_N_BUILT_IN + self->n_rows;
  self->n_rows++;

  return store_row (self, id, row);
}

void
rw_fpge_tiles_load (RwFpgeTiles *self, GBytes *file)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (file, &size);
  g_autoptr (GString) line = g_string_new (NULL);
  guint number = 1;

  for (gsize at = 0; at <= size; at += 2)
    {
      gunichar unit = at + 2 <= size ? rw_get_le16 (data + at) : '\n';
      RwFpgeRow row;

      if (unit != '\n')
        {
          if (!rw_fpge_drops (unit))
            g_string_append_unichar (line, unit);
          continue;
        }

      rw_fpge_row_split (&row, line->str, line->len);
      if (!rw_fpge_tiles_add_row (self, &row))
        {
          self->stop_line = number;
          return;
        }

      g_string_truncate (line, 0);
      number++;
    }
}

static void
add_built_in_rows (RwFpgeTiles *self)
{
  g_autoptr (GBytes) bytes =
      g_resources_lookup_data (RW_FPGE_RESOURCES "/fpge/built-in-tiles.txt", 0, NULL);
  g_auto (GStrv) lines = g_strsplit (g_bytes_get_data (bytes, NULL), "\n", -1);
  guint order = 0;

  for (char **line = lines; *line != NULL; line++)
    {
      RwFpgeRow row;

      rw_fpge_row_split (&row, *line, strlen (*line));
      if (row.n_fields == RW_FPGE_N_COLUMNS)
        store_row (self, rw_fpge_row_get_number (&row, RW_FPGE_COLUMN_ID), &row);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (built_in_order); i++)
    for (int id = built_in_order[i][0]; id <= built_in_order[i][1]; id++)
      self->tiles[id].order = order++;
}

static void
add_built_in_masks (RwFpgeTiles *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (built_in_coasts); i++)
    {
      RwFpgeEntry *entry =
          &self->tables[RW_FPGE_PASS_COAST][rw_fpge_mask_parse (built_in_coasts[i].mask)];

      entry->filled = TRUE;
      memcpy (entry->slots, built_in_coasts[i].slots, sizeof entry->slots);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (built_in_lines); i++)
    for (const char *const *mask = built_in_lines[i].masks; *mask != NULL; mask++)
      add_mask (self, built_in_lines[i].pass, rw_fpge_mask_parse (*mask), built_in_lines[i].id);
}

RwFpgeTiles *
rw_fpge_tiles_new (int count)
{
  RwFpgeTiles *self = g_new0 (RwFpgeTiles, 1);

  self->count = MIN (count, RW_FPGE_MAX_TILES);
  for (int id = 0; id < RW_FPGE_MAX_TILES; id++)
    self->tiles[id] = no_tile;

  add_built_in_rows (self);
  add_built_in_masks (self);

  return self;
}

void
rw_fpge_tiles_free (RwFpgeTiles *self)
{
  g_free (self);
}

const RwFpgeTile *
rw_fpge_tiles_get (const RwFpgeTiles *self, int id)
{
  return id >= 0 && id < RW_FPGE_MAX_TILES ? &self->tiles[id] : &no_tile;
}

const RwFpgeTile *
rw_fpge_tiles_get_tested (const RwFpgeTiles *self, int id, gboolean low_byte)
{
  return rw_fpge_tiles_get (self, low_byte ? id & 0xff : id);
}

guint
rw_fpge_tiles_count_covered (const RwFpgeTiles *self, RwFpgePass pass)
{
  guint count = 0;

  for (int mask = 0; mask < RW_FPGE_N_MASKS; mask++)
    count += self->tables[pass][mask].filled ? 1 : 0;

  return count;
}

guint
rw_fpge_entry_list (const RwFpgeEntry *self, int ids[RW_FPGE_N_SLOTS])
{
  guint count = 0;

  for (int i = 0; self->filled && i < RW_FPGE_N_SLOTS; i++)
    if (i == 0 || (self->slots[i] != self->slots[0] && self->slots[i] != self->slots[i - 1]))
      ids[count++] = self->slots[i];

  return count;
}
