/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/maps/rw-gn-stored-map.h"

#include "games/great-nations/maps/rw-gn-map-pack.h"
#include "games/great-nations/maps/rw-gn-picture.h"
#include "games/great-nations/rules/rw-gn-chunks.h"
#include "games/great-nations/rules/rw-gn-layout.h"
#include "io/rw-path.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

/* Finding and reading */

static gboolean
is_named_as_map (const char *path)
{
  return rw_path_has_extension (path, "map") || rw_path_has_extension (path, "gnm");
}

static gboolean
lies_in_any (const char *path, GHashTable *folders)
{
  for (const char *slash = strchr (path, '/'); slash != NULL; slash = strchr (slash + 1, '/'))
    {
      g_autofree char *folder = g_strndup (path, slash + 1 - path);

      if (g_hash_table_contains (folders, folder))
        return TRUE;
    }
  return FALSE;
}

GStrv
rw_gn_list_stored_maps (RwMod *mod)
{
  const char *terrain_file = rw_gn_get_kind (mod, RW_GN_TERRAIN)->file;
  g_auto (GStrv) paths = rw_mod_list_files (mod);
  g_autoptr (GHashTable) other_mods = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GStrvBuilder) maps = g_strv_builder_new ();

  for (char **path = paths; *path != NULL; path++)
    if (g_ascii_strcasecmp (rw_path_get_name (*path), terrain_file) == 0
        || rw_path_has_extension (*path, "gnr"))
      g_hash_table_add (other_mods, g_strndup (*path, rw_path_get_name (*path) - *path));

  for (char **path = paths; *path != NULL; path++)
    if (rw_map_format_find (rw_mod_get_game (mod), rw_path_get_extension (*path), NULL) != NULL
        && !lies_in_any (*path, other_mods))
      g_strv_builder_add (maps, *path);
  return g_strv_builder_end (maps);
}

void
rw_gn_stored_map_free (RwGnStoredMap *self)
{
  g_clear_pointer (&self->picture, rw_image_unref);
  g_clear_pointer (&self->colours, rw_colour_table_free);
  g_clear_object (&self->packed);
  g_free (self->path);
  g_free (self);
}

static gsize
count_pixels (const RwImage *picture)
{
  return (gsize) picture->width * picture->height;
}

static void
read_packed (RwGnStoredMap *self, GBytes *bytes)
{
  guint16 slots[RW_GN_N_SLOTS];
  RwGnLayers layers;

  self->packed = rw_gn_read_packed_map (bytes, self->palette, NULL);
  if (self->packed == NULL)
    return;

  rw_gn_layers_init (&layers, self->packed);
  for (gsize at = 0; at < rw_grid_count (rw_map_get_grid (self->packed)); at++)
    for (guint i = rw_gn_layers_list_slots (&layers, at, slots); i-- > 0;)
      self->counts[slots[i]]++;
}

static void
read_indexed (RwGnStoredMap *self, RwImage *picture)
{
  self->picture = rw_image_ref (picture);
  memcpy (self->palette, picture->palette, sizeof self->palette);
  for (gsize at = 0; at < count_pixels (picture); at++)
    self->counts[rw_gn_slot_from_index (picture->indexes[at])]++;
}

static void
read_true_colour (RwGnStoredMap *self, RwMod *mod, const RwGnNumbering *numbering, RwImage *picture)
{
  g_auto (RwMapPalette) palette = { 0 };

  self->colours = rw_colour_table_new (mod, picture, NULL);
  if (self->colours == NULL)
    return;

  rw_gn_numbering_get_palette (numbering, &palette);
  rw_colour_table_set_palette (self->colours, &palette);
  for (guint i = 0; i < self->colours->rows->len; i++)
    {
      const RwColourRow *row = &g_array_index (self->colours->rows, RwColourRow, i);

      if (row->index >= 0)
        self->counts[rw_gn_slot_from_index (row->index)] += row->count;
    }
}

RwGnStoredMap *
rw_gn_stored_map_read (RwMod *mod, const RwGnNumbering *numbering, const char *path)
{
  g_autoptr (GBytes) bytes = rw_mod_read_file (mod, path, NULL);
  gboolean is_packed = bytes != NULL && rw_gn_form_probe (bytes, RW_GN_MAP_FORM);
  g_autoptr (RwImage) picture = bytes != NULL && !is_packed ? rw_image_read (bytes, NULL) : NULL;
  RwGnStoredMap *self = g_new0 (RwGnStoredMap, 1);

  self->path = g_strdup (path);
  self->format = picture != NULL ? rw_image_format_detect (bytes) : NULL;
  if (is_packed)
    read_packed (self, bytes);
  else if (picture != NULL && picture->indexes != NULL)
    read_indexed (self, picture);
  else if (picture != NULL && is_named_as_map (path))
    read_true_colour (self, mod, numbering, picture);
  return self;
}

/* Whether more than a third of the indexes in use have their terrain's colour. Not all need to,
 * since the colours are guessed from rules that may have changed since the picture was written. */
static gboolean
has_terrain_colours (const RwGnStoredMap *self, const RwGnNumbering *numbering)
{
  int balance = 0;

  for (int index = 0; index < RW_PALETTE_SIZE; index++)
    {
      int slot = rw_gn_slot_from_index (index);

      if (self->counts[slot] > 0)
        balance += self->palette[index] == numbering->slots[slot].colour ? 2 : -1;
    }
  return balance > 0;
}

GPtrArray *
rw_gn_read_stored_maps (RwMod *mod, const RwGnNumbering *numbering)
{
  g_auto (GStrv) paths = rw_gn_list_stored_maps (mod);
  GPtrArray *maps = g_ptr_array_new_with_free_func ((GDestroyNotify) rw_gn_stored_map_free);

  for (char **path = paths; *path != NULL; path++)
    {
      RwGnStoredMap *map = rw_gn_stored_map_read (mod, numbering, *path);

      if (is_named_as_map (*path) || has_terrain_colours (map, numbering))
        g_ptr_array_add (maps, map);
      else
        rw_gn_stored_map_free (map);
    }
  return maps;
}

/* Changing */

gboolean
rw_gn_stored_map_is_moved (const RwGnStoredMap *self, const int moves[RW_GN_N_SLOTS])
{
  for (int i = 0; i < RW_GN_N_SLOTS; i++)
    if (self->counts[i] > 0 && moves[i] != i)
      return TRUE;
  return FALSE;
}

gboolean
rw_gn_stored_map_make_indexed (RwGnStoredMap *self, GError **error)
{
  self->picture = rw_colour_table_dup_indexed (self->colours, error);
  if (self->picture == NULL)
    return FALSE;

  rw_gn_picture_set_palette (self->picture, self->colours->mod);
  memcpy (self->palette, self->picture->palette, sizeof self->palette);
  g_clear_pointer (&self->colours, rw_colour_table_free);
  return TRUE;
}

static void
move_colours (RwGnStoredMap *self, const RwGnChange *change)
{
  guint32 old[RW_PALETTE_SIZE];

  memcpy (old, self->palette, sizeof old);
  for (int index = 0; index < RW_PALETTE_SIZE; index++)
    if (change->after->slots[rw_gn_slot_from_index (index)].terrain != NULL)
      self->palette[index] = change->after->slots[rw_gn_slot_from_index (index)].colour;

  /* A colour that the author chose moves with its terrain. One that we guessed is replaced by the
   * new guess. */
  for (int index = 0; index < RW_PALETTE_SIZE; index++)
    {
      int from = rw_gn_slot_from_index (index), to = change->moves[from];

      if (to != RW_GN_NO_SLOT && rw_gn_slot_to_index (to) >= 0
          && (old[index] != change->before->slots[from].colour
              || change->after->slots[to].terrain == NULL))
        self->palette[rw_gn_slot_to_index (to)] = old[index];
    }
}

static gboolean
move_packed (RwGnStoredMap *self, const RwGnChange *change, GError **error)
{
  const RwGrid *grid = rw_map_get_grid (self->packed);
  g_autoptr (RwMap) map = rw_gn_map_new (grid->width, grid->height, error);
  int first_land = rw_gn_numbering_find_land (change->after, RW_GN_MAX_NUMBER);
  int numbers[RW_GN_MAX_NUMBER];
  RwGnLayers from, to;

  if (map == NULL)
    return FALSE;

  rw_map_set_name (map, rw_map_get_name (self->packed));
  rw_gn_layers_init (&from, self->packed);
  rw_gn_layers_init (&to, map);
  for (gsize at = 0; at < rw_grid_count (grid); at++)
    {
      /* This stays if the ground has become an overlay or an extra. */
      to.ground[at] = first_land;
      for (RwGnStratum stratum = 0; stratum < RW_GN_N_STRATA; stratum++)
        for (guint i = rw_gn_layers_list (&from, at, stratum, numbers); i-- > 0;)
          {
            int slot = change->moves[rw_gn_slot (stratum, numbers[i])];

            if (slot != RW_GN_NO_SLOT)
              rw_gn_layers_put (&to, at, slot);
          }
    }

  g_set_object (&self->packed, map);
  return TRUE;
}

/* Whether the lands that @self holds are all still land, and in the same order. */
static gboolean
keeps_lands (const RwGnStoredMap *self, const RwGnChange *change)
{
  int last = -1;

  for (int index = 0; index < RW_PALETTE_SIZE; index++)
    {
      int from = rw_gn_slot_from_index (index), to = change->moves[from];
      gboolean is_land = to != RW_GN_NO_SLOT && change->after->slots[to].is_land;

      if (self->counts[from] == 0 || (!change->before->slots[from].is_land && !is_land))
        continue;
      if (change->before->slots[from].is_land != is_land || rw_gn_slot_to_index (to) <= last)
        return FALSE;
      last = rw_gn_slot_to_index (to);
    }
  return TRUE;
}

static gboolean
check_room (const RwGnStoredMap *self, const RwGnChange *change, GError **error)
{
  g_autofree char *shown = g_filename_display_name (self->path);

  for (int i = 0; i < RW_GN_N_SLOTS; i++)
    if (self->counts[i] > 0 && change->moves[i] != RW_GN_NO_SLOT
        && rw_gn_slot_to_index (change->moves[i]) < 0)
      return rw_fail (error, RW_ERROR_REFUSED,
                      _ ("“%s” could not hold “%s” after this change: a picture has room for the "
                         "first 16 lands and waters and 240 overlays, and for no extras."),
                      shown, change->after->slots[change->moves[i]].name);
  return TRUE;
}

static void
move_indexed (RwGnStoredMap *self, const RwGnChange *change)
{
  RwImage *picture = self->picture;
  gboolean keeps_ground = keeps_lands (self, change), uncovers = FALSE;
  int indexes[RW_PALETTE_SIZE];

  for (int index = 0; index < RW_PALETTE_SIZE; index++)
    {
      int slot = rw_gn_slot_from_index (index);

      indexes[index] = self->counts[slot] == 0 ? index
                       : change->moves[slot] != RW_GN_NO_SLOT
                           ? rw_gn_slot_to_index (change->moves[slot])
                           : -1;
      uncovers = uncovers || indexes[index] < 0;
      if (self->counts[slot] > 0)
        picture->n_colours = MAX (picture->n_colours, (guint) (indexes[index] + 1));
    }

  g_autofree guint8 *ground =
      uncovers || !keeps_ground ? rw_gn_picture_find_ground (picture, change->before) : NULL;
  for (gsize at = 0; at < count_pixels (picture); at++)
    {
      int index = indexes[picture->indexes[at]];

      picture->indexes[at] = index < 0 && ground != NULL ? indexes[ground[at]] : index;
    }
  if (keeps_ground || ground == NULL)
    return;

  g_autofree guint8 *new_ground = rw_gn_picture_find_ground (picture, change->after);
  for (gsize at = 0; at < count_pixels (picture); at++)
    self->n_regrounded +=
        new_ground[at] != picture->indexes[at] && new_ground[at] != indexes[ground[at]];
}

gboolean
rw_gn_stored_map_move (RwGnStoredMap *self, const RwGnChange *change, GError **error)
{
  if (change->before != change->after)
    move_colours (self, change);
  if (self->packed != NULL)
    return move_packed (self, change, error);
  if (!check_room (self, change, error))
    return FALSE;
  if (self->picture != NULL)
    {
      move_indexed (self, change);
      return TRUE;
    }

  for (guint i = 0; i < self->colours->rows->len; i++)
    {
      RwColourRow *row = &g_array_index (self->colours->rows, RwColourRow, i);

      if (row->index >= 0)
        row->index = rw_gn_slot_to_index (change->moves[rw_gn_slot_from_index (row->index)]);
    }
  return TRUE;
}

/* Writing */

static void
write_packed (RwGnStoredMap *self, RwMod *mod, RwFileSet *files)
{
  const char *name = rw_map_get_name (self->packed);
  g_autofree char *thumbnail_path = rw_gn_dup_sibling (rw_mod_get_folder (mod), self->path, "gfx");
  g_autoptr (GBytes) old = rw_mod_read_file (mod, thumbnail_path, NULL);
  g_autoptr (GBytes) packed = rw_gn_write_packed_map (self->packed, name, self->palette);
  g_autoptr (GBytes) thumbnail = rw_gn_write_thumbnail (self->packed, name, self->palette);

  rw_file_set_add (files, self->path, packed);
  if (old != NULL && rw_gn_form_probe (old, RW_GN_THUMBNAIL_FORM))
    rw_file_set_add (files, thumbnail_path, thumbnail);
}

gboolean
rw_gn_stored_map_write (RwGnStoredMap *self, RwMod *mod, RwFileSet *files, GError **error)
{
  if (self->packed != NULL)
    {
      write_packed (self, mod, files);
      return TRUE;
    }

  const RwImageFormat *format =
      self->format->write != NULL ? self->format : rw_image_format_find ("pcx");

  memcpy (self->picture->palette, self->palette, sizeof self->palette);

  g_autoptr (GBytes) bytes = format->write (self->picture, error);
  if (bytes != NULL)
    rw_file_set_add (files, self->path, bytes);
  return bytes != NULL;
}
