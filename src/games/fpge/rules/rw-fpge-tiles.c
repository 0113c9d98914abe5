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
  int default_group = row->fields[RW_FPGE_COLUMN_DEFAULT_GROUP].number;

  tile->described = TRUE;
  self->end = MAX (self->end, id + 1);

  if (rw_fpge_row_has (row, RW_FPGE_COLUMN_TERRAIN))
    tile->terrain = row->fields[RW_FPGE_COLUMN_TERRAIN].number;
  if (rw_fpge_row_has (row, RW_FPGE_COLUMN_FILTER))
    tile->filter = (guint) row->fields[RW_FPGE_COLUMN_FILTER].number;

  if (default_group < 0 || default_group > RW_FPGE_N_GROUPS)
    return FALSE;

  tile->group = rw_fpge_row_get_group (row);
  if (rw_fpge_row_has (row, RW_FPGE_COLUMN_NAME))
    tile->name = row->fields[RW_FPGE_COLUMN_NAME].number;

  if (!store_pattern (self, id, row, RW_FPGE_COLUMN_MASK, &tile->mask)
      || !store_pattern (self, id, row, RW_FPGE_COLUMN_ROAD, &tile->road)
      || !store_pattern (self, id, row, RW_FPGE_COLUMN_RIVER, &tile->river))
    return FALSE;

  tile->ocean |= rw_fpge_row_get_flag (row) == 'O';
  tile->passive |= rw_fpge_row_get_flag (row) == 'R';
  if (row->n_fields == RW_FPGE_N_COLUMNS)
    tile->random_group = row->fields[RW_FPGE_COLUMN_RANDOM_GROUP].number;
  return TRUE;
}

gboolean
rw_fpge_tiles_add_row (RwFpgeTiles *self, const RwFpgeRow *row)
{
  int id = row->fields[RW_FPGE_COLUMN_ID].number;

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

  for (char **line = lines; *line != NULL; line++)
    {
      RwFpgeRow row;

      rw_fpge_row_split (&row, *line, strlen (*line));
      if (row.n_fields == RW_FPGE_N_COLUMNS)
        store_row (self, row.fields[RW_FPGE_COLUMN_ID].number, &row);
    }
}

static void
add_built_in_tables (RwFpgeTiles *self)
{
  static const char *const groups[RW_FPGE_N_PASSES] = { "coast", "road", "river" };
  g_autoptr (GBytes) bytes =
      g_resources_lookup_data (RW_FPGE_RESOURCES "/fpge/built-in-tables.ini", 0, NULL);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  gsize count = 0;

  g_key_file_load_from_bytes (file, bytes, G_KEY_FILE_NONE, NULL);
  for (RwFpgePass pass = 0; pass < RW_FPGE_N_PASSES; pass++)
    for (int mask = 0; mask < RW_FPGE_N_MASKS; mask++)
      {
        g_autofree int *ids = g_key_file_get_integer_list (
            file, groups[pass], rw_fpge_mask_format (mask).letters, &count, NULL);

        if (ids != NULL)
          self->tables[pass][mask] =
              (RwFpgeEntry){ TRUE, { ids[0], ids[1 % count], ids[2 % count] } };
      }

  g_autofree int *order = g_key_file_get_integer_list (file, "matrix", "order", &count, NULL);
  for (guint i = 0; i < count; i++)
    self->tiles[order[i]].order = i;
}

RwFpgeTiles *
rw_fpge_tiles_new (int count)
{
  RwFpgeTiles *self = g_new0 (RwFpgeTiles, 1);

  self->count = MIN (count, RW_FPGE_MAX_TILES);
  for (int id = 0; id < RW_FPGE_MAX_TILES; id++)
    self->tiles[id] = no_tile;

  add_built_in_rows (self);
  add_built_in_tables (self);

  return self;
}

const RwFpgeTile *
rw_fpge_tiles_get (const RwFpgeTiles *self, int id)
{
  return id >= 0 && id < RW_FPGE_MAX_TILES ? &self->tiles[id] : &no_tile;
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
