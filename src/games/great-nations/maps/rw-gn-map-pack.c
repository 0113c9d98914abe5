/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/maps/rw-gn-map-pack.h"

#include "games/great-nations/maps/rw-gn-layers.h"
#include "games/great-nations/maps/rw-gn-picture.h"
#include "games/great-nations/rules/rw-gn-chunks.h"
#include "io/rw-path.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include <glib/gi18n.h>

#define THUMBNAIL_WIDTH 160
#define THUMBNAIL_HEIGHT 100

char *
rw_gn_dup_sibling (RwFolder *folder, const char *path, const char *extension)
{
  g_autofree char *bare = rw_path_dup_without_extension (path);
  g_autofree char *sibling = g_strconcat (bare, ".", extension, NULL);
  char *found = folder != NULL ? rw_folder_find (folder, sibling) : NULL;

  return found != NULL ? found : g_steal_pointer (&sibling);
}

/* Writing */

/* Starts a file with the chunks that both kinds have. */
static GByteArray *
begin_form (const char *type, const char *name, int width, int height, const guint32 *palette)
{
  g_autofree char *valid_name = g_utf8_make_valid (name, -1);
  GByteArray *form = rw_gn_form_begin (type);
  guint chunk = rw_gn_chunk_begin (form, "NAME");

  rw_gn_put_text (form, valid_name);
  rw_gn_chunk_end (form, chunk);

  chunk = rw_gn_chunk_begin (form, "SIZE");
  rw_gn_put_number (form, width, 2);
  rw_gn_put_number (form, height, 2);
  rw_gn_chunk_end (form, chunk);

  chunk = rw_gn_chunk_begin (form, "CMAP");
  for (guint i = 0; i < RW_PALETTE_SIZE; i++)
    rw_gn_put_number (form, palette[i], 3);
  rw_gn_chunk_end (form, chunk);

  return form;
}

/* One bitmap for each terrain of @stratum that the map has. */
static void
put_planes (GByteArray *form, const RwGnLayers *layers, RwGnStratum stratum, const char *id)
{
  gsize count = rw_grid_count (rw_map_get_grid (layers->map));
  gsize size = (count + 7) / 8;
  guint8 *planes[RW_GN_MAX_NUMBER] = { NULL };
  int numbers[RW_GN_MAX_NUMBER];
  guint chunk = rw_gn_chunk_begin (form, id);

  for (gsize at = 0; at < count; at++)
    for (guint i = rw_gn_layers_list (layers, at, stratum, numbers); i-- > 0;)
      {
        if (planes[numbers[i]] == NULL)
          planes[numbers[i]] = g_malloc0 (size);
        planes[numbers[i]][at / 8] |= 0x80 >> at % 8;
      }

  for (guint number = 0; number < RW_GN_MAX_NUMBER; number++)
    if (planes[number] != NULL)
      {
        rw_gn_put_number (form, number, 1);
        g_byte_array_append (form, planes[number], size);
        g_free (planes[number]);
      }

  rw_gn_chunk_end (form, chunk);
}

GBytes *
rw_gn_write_packed_map (RwMap *map, const char *name, const guint32 *palette)
{
  const RwGrid *grid = rw_map_get_grid (map);
  GByteArray *form = begin_form (RW_GN_MAP_FORM, name, grid->width, grid->height, palette);
  guint chunk = rw_gn_chunk_begin (form, "GRND");
  RwGnLayers layers;

  rw_gn_layers_init (&layers, map);
  g_byte_array_set_size (form, chunk + rw_grid_count (grid));
  for (gsize at = 0; at < rw_grid_count (grid); at++)
    form->data[chunk + at] = layers.ground[at];
  rw_gn_chunk_end (form, chunk);

  put_planes (form, &layers, RW_GN_OVERLAY, "OVER");
  put_planes (form, &layers, RW_GN_EXTRA, "XTRA");
  return rw_gn_form_finish (form);
}

GBytes *
rw_gn_write_thumbnail (RwMap *map, const char *name, const guint32 *palette)
{
  const RwGrid *grid = rw_map_get_grid (map);
  double scale = MIN (
      1.0, MIN ((double) THUMBNAIL_WIDTH / grid->width, (double) THUMBNAIL_HEIGHT / grid->height));
  int width = MAX (1, (int) (grid->width * scale));
  int height = MAX (1, (int) (grid->height * scale));
  GByteArray *form = begin_form (RW_GN_THUMBNAIL_FORM, name, width, height, palette);
  guint chunk = rw_gn_chunk_begin (form, "BODY");
  RwGnLayers layers;

  rw_gn_layers_init (&layers, map);
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        RwCell cell = { (2 * x + 1) * grid->width / (2 * width),
                        (2 * y + 1) * grid->height / (2 * height) };

        rw_gn_put_number (form, MAX (0, rw_gn_get_top_index (&layers, rw_grid_index (grid, cell))),
                          1);
      }
  rw_gn_chunk_end (form, chunk);

  return rw_gn_form_finish (form);
}

/* The game's own GNPAK makes files of the same names, which we could never make again. */
static gboolean
check_replaceable (RwFolder *folder, const char *path, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (GBytes) old = rw_folder_read (folder, path, RW_MAX_FILE_BYTES, &failure);
  g_autofree char *shown = g_filename_display_name (path);

  if (old == NULL && !g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }

  return old == NULL || rw_gn_form_probe (old, RW_GN_MAP_FORM)
         || rw_gn_form_probe (old, RW_GN_THUMBNAIL_FORM)
         || rw_consent_fail (error, RW_CONSENT_REPLACE, NULL,
                             _ ("“%s” is not in Rulewright’s layout, and may be the game’s own."),
                             shown);
}

static gboolean
add_file (RwFileSet *files, RwFolder *folder, const char *path, const char *extension,
          GBytes *bytes, RwConsent consent, GError **error)
{
  g_autofree char *name = rw_path_has_extension (path, extension)
                              ? g_strdup (path)
                              : rw_gn_dup_sibling (folder, path, extension);

  if (folder != NULL && !(consent & RW_CONSENT_REPLACE) && !check_replaceable (folder, name, error))
    return FALSE;

  rw_file_set_add (files, name, bytes);
  return TRUE;
}

gboolean
rw_gn_pack_map (RwMod *mod, RwMap *map, RwFolder *folder, const char *path, const char *name,
                RwConsent consent, RwFileSet *files, GError **error)
{
  g_autofree char *chosen = name != NULL ? g_strdup (name) : NULL;
  g_auto (RwMapPalette) palette = { 0 };

  if (chosen == NULL && folder != NULL)
    chosen = rw_gn_dup_packed_name (folder, path);
  if (chosen == NULL)
    chosen =
        rw_map_get_name (map) != NULL ? g_strdup (rw_map_get_name (map)) : rw_path_dup_stem (path);

  rw_gn_get_palette (mod, &palette);

  g_autoptr (GBytes) packed = rw_gn_write_packed_map (map, chosen, palette.colours);
  g_autoptr (GBytes) thumbnail = rw_gn_write_thumbnail (map, chosen, palette.colours);
  return add_file (files, folder, path, "gnm", packed, consent, error)
         && add_file (files, folder, path, "gfx", thumbnail, consent, error);
}

/* Reading */

typedef struct
{
  RwGnCursor chunks;
  char *name;
  int width;
  int height;
  gsize count;
  guint32 palette[RW_PALETTE_SIZE];
} Header;

static void
header_clear (Header *self)
{
  g_free (self->name);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Header, header_clear)

static gboolean
read_header (Header *self, GBytes *bytes, const char *type, GError **error)
{
  RwGnCursor chunk;

  if (!rw_gn_form_open (bytes, type, &self->chunks, error))
    return FALSE;

  chunk = rw_gn_form_find (self->chunks, "NAME");
  self->name = rw_gn_take_text (&chunk);
  if (chunk.failed)
    return rw_gn_fail_chunk ("NAME", error);

  chunk = rw_gn_form_find (self->chunks, "SIZE");
  self->width = rw_gn_take_number (&chunk, 2);
  self->height = rw_gn_take_number (&chunk, 2);
  self->count = (gsize) self->width * self->height;
  if (self->count == 0)
    return rw_gn_fail_chunk ("SIZE", error);
  if (self->width > RW_MAX_SIDE || self->height > RW_MAX_SIDE)
    return rw_fail (error, RW_ERROR_LIMIT, _ ("The map is %d × %d; a side must be from 1 to %d"),
                    self->width, self->height, RW_MAX_SIDE);

  chunk = rw_gn_form_find (self->chunks, "CMAP");
  for (guint i = 0; i < RW_PALETTE_SIZE; i++)
    self->palette[i] = 0xff000000u | rw_gn_take_number (&chunk, 3);

  return !chunk.failed || rw_gn_fail_chunk ("CMAP", error);
}

/* (nullable): reads the header, and returns the chunk @id, which has one byte for each cell. */
static const guint8 *
read_cells (Header *header, GBytes *bytes, const char *type, const char *id, GError **error)
{
  if (!read_header (header, bytes, type, error))
    return NULL;

  RwGnCursor chunk = rw_gn_form_find (header->chunks, id);

  if (chunk.left == header->count)
    return chunk.at;

  rw_gn_fail_chunk (id, error);
  return NULL;
}

static gboolean
take_planes (const Header *header, RwGnLayers *layers, RwGnStratum stratum, const char *id,
             GError **error)
{
  RwGnCursor chunk = rw_gn_form_find (header->chunks, id);

  while (chunk.left > 0 && !chunk.failed)
    {
      int number = rw_gn_take_number (&chunk, 1);
      const guint8 *plane = rw_gn_take_bytes (&chunk, (header->count + 7) / 8);

      for (gsize at = 0; plane != NULL && at < header->count; at++)
        if (plane[at / 8] & 0x80 >> at % 8)
          rw_gn_layers_put (layers, at, rw_gn_slot (stratum, number));
    }

  return !chunk.failed || rw_gn_fail_chunk (id, error);
}

RwMap *
rw_gn_read_packed_map (GBytes *bytes, guint32 *palette, GError **error)
{
  g_auto (Header) header = { 0 };
  const guint8 *ground = read_cells (&header, bytes, RW_GN_MAP_FORM, "GRND", error);
  g_autoptr (RwMap) map =
      ground != NULL ? rw_gn_map_new (header.width, header.height, error) : NULL;
  RwGnLayers layers;

  if (map == NULL)
    return NULL;

  rw_map_set_name (map, header.name);
  rw_gn_layers_init (&layers, map);
  for (gsize at = 0; at < header.count; at++)
    layers.ground[at] = ground[at];
  if (!take_planes (&header, &layers, RW_GN_OVERLAY, "OVER", error)
      || !take_planes (&header, &layers, RW_GN_EXTRA, "XTRA", error))
    return NULL;

  if (palette != NULL)
    memcpy (palette, header.palette, sizeof header.palette);
  return g_steal_pointer (&map);
}

RwImage *
rw_gn_read_packed_picture (GBytes *bytes, GError **error)
{
  g_auto (Header) header = { 0 };
  RwImage *picture = NULL;

  if (rw_gn_form_probe (bytes, RW_GN_THUMBNAIL_FORM))
    {
      const guint8 *indexes = read_cells (&header, bytes, RW_GN_THUMBNAIL_FORM, "BODY", error);

      picture = indexes != NULL ? rw_image_new_indexed (header.width, header.height, error) : NULL;
      if (picture != NULL)
        memcpy (picture->indexes, indexes, header.count);
    }
  else
    {
      g_autoptr (RwMap) map = rw_gn_read_packed_map (bytes, header.palette, error);

      picture = map != NULL ? rw_gn_map_flatten (map, error) : NULL;
    }
  if (picture == NULL)
    return NULL;

  memcpy (picture->palette, header.palette, sizeof header.palette);
  picture->n_colours = RW_PALETTE_SIZE;
  return picture;
}

char *
rw_gn_dup_packed_name (RwFolder *folder, const char *path)
{
  g_autofree char *packed = rw_gn_dup_sibling (folder, path, "gnm");
  g_autoptr (GBytes) bytes = rw_folder_read (folder, packed, RW_MAX_FILE_BYTES, NULL);
  g_auto (Header) header = { 0 };

  return bytes != NULL && read_header (&header, bytes, RW_GN_MAP_FORM, NULL)
             ? g_steal_pointer (&header.name)
             : NULL;
}
