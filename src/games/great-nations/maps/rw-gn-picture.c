/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/maps/rw-gn-picture.h"

#include "games/great-nations/maps/rw-gn-atlas.h"
#include "map/rw-flood.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

#define N_GROUND_INDEXES 16
#define FAR G_MAXUINT16

void
rw_gn_get_palette (RwMod *mod, RwMapPalette *palette)
{
  g_autoptr (RwGnAtlas) atlas = rw_gn_atlas_new (mod);

  for (int index = 0; index < RW_PALETTE_SIZE; index++)
    {
      const RwGnTerrain *terrain = rw_gn_atlas_get (atlas, rw_gn_slot_from_index (index));

      /* The greys tell the unused indexes apart in a paint program. */
      palette->colours[index] = terrain != NULL ? terrain->colour : 0xff000000u | index * 0x010101u;
      palette->names[index] = terrain != NULL ? g_strdup (terrain->layer->name) : NULL;
    }
}

void
rw_gn_picture_set_palette (RwImage *picture, RwMod *mod)
{
  g_auto (RwMapPalette) palette = { 0 };

  rw_gn_get_palette (mod, &palette);
  memcpy (picture->palette, palette.colours, sizeof picture->palette);
  picture->n_colours = RW_PALETTE_SIZE;
}

/* The land under overlays */

/* Counts the pixels of @index among the nearest land around each overlay. That land is all on the
 * edge of a square with none inside, so a summed-area table counts it in one step.
 * @distances are the steps to that land, with diagonal ones. Where @index gets more than the @most
 * votes so far, it becomes the @ground. */
static void
count_votes (const RwImage *picture, guint8 index, const guint16 *distances, guint32 *most,
             guint8 *ground)
{
  gsize stride = (gsize) picture->width + 1;
  g_autofree guint32 *sums = g_new0 (guint32, stride * (picture->height + 1));
  gsize at = 0;

  for (gsize y = 1; y <= (gsize) picture->height; y++)
    for (gsize x = 1; x < stride; x++)
      {
        guint32 *sum = &sums[y * stride + x];

        *sum = (picture->indexes[at++] == index) + sum[-1] + *(sum - stride) - *(sum - stride - 1);
      }

  at = 0;
  for (int y = 0; y < picture->height; y++)
    for (int x = 0; x < picture->width; x++, at++)
      {
        if (picture->indexes[at] < N_GROUND_INDEXES)
          continue;

        int reach = distances[at];
        gsize left = MAX (x - reach, 0);
        gsize right = MIN (x + reach + 1, picture->width);
        const guint32 *top = sums + stride * MAX (y - reach, 0);
        const guint32 *bottom = sums + stride * MIN (y + reach + 1, picture->height);
        guint32 votes = bottom[right] - bottom[left] - top[right] + top[left];

        if (votes > most[at])
          {
            most[at] = votes;
            ground[at] = index;
          }
      }
}

guint8 *
rw_gn_picture_find_ground (const RwImage *picture, const RwGnNumbering *numbering)
{
  gsize count = (gsize) picture->width * picture->height;
  g_autofree guint16 *distances = g_new0 (guint16, count);
  g_autofree guint32 *most_votes = g_new0 (guint32, count);
  guint8 *ground = g_new0 (guint8, count);
  gboolean is_used_land[RW_PALETTE_SIZE] = { 0 };
  int first_land = rw_gn_slot_to_index (rw_gn_numbering_find_land (numbering, N_GROUND_INDEXES));

  for (gsize at = 0; at < count; at++)
    {
      guint8 index = picture->indexes[at];

      is_used_land[index] = numbering->slots[rw_gn_slot_from_index (index)].is_land;
      distances[at] = is_used_land[index] ? 0 : FAR;
      ground[at] = index < N_GROUND_INDEXES ? index : first_land;
    }

  rw_grid_spread_distances (&(RwGrid){ RW_GRID_SQUARE, picture->width, picture->height },
                            RW_EDGES_AND_CORNERS, distances);
  for (guint8 index = 0; index < N_GROUND_INDEXES; index++)
    if (is_used_land[index])
      count_votes (picture, index, distances, most_votes, ground);

  return ground;
}

RwMap *
rw_gn_map_from_picture (RwMod *mod, const RwImage *picture, GError **error)
{
  RwMap *map = rw_gn_map_new (picture->width, picture->height, error);
  g_autoptr (RwGnNumbering) numbering = rw_gn_numbering_new (mod, NULL);

  RwGnLayers layers;

  if (map == NULL)
    return NULL;

  g_autofree guint8 *ground = rw_gn_picture_find_ground (picture, numbering);

  rw_gn_layers_init (&layers, map);
  for (gsize at = 0; at < rw_grid_count (rw_map_get_grid (map)); at++)
    {
      rw_gn_layers_put (&layers, at, rw_gn_slot_from_index (picture->indexes[at]));
      rw_gn_layers_put (&layers, at, rw_gn_slot_from_index (ground[at]));
    }

  return map;
}

/* Flattening */

int
rw_gn_get_top_index (const RwGnLayers *layers, gsize tile)
{
  int numbers[RW_GN_MAX_NUMBER];
  guint n_overlays = rw_gn_layers_list (layers, tile, RW_GN_OVERLAY, numbers);

  return n_overlays > 0 ? rw_gn_slot_to_index (rw_gn_slot (RW_GN_OVERLAY, numbers[n_overlays - 1]))
                        : rw_gn_slot_to_index (rw_gn_slot (RW_GN_GROUND, layers->ground[tile]));
}

RwImage *
rw_gn_map_flatten (RwMap *map, GError **error)
{
  const RwGrid *grid = rw_map_get_grid (map);
  g_autoptr (RwImage) picture = rw_image_new_indexed (grid->width, grid->height, error);
  RwGnLayers layers;

  if (picture == NULL)
    return NULL;

  rw_gn_layers_init (&layers, map);
  for (gsize at = 0; at < rw_grid_count (grid); at++)
    {
      int index = rw_gn_get_top_index (&layers, at);

      if (index < 0)
        {
          g_set_error (error, RW_ERROR, RW_ERROR_REFUSED,
                       _ ("The terrain at %d, %d has no palette index: a picture has room for 16 "
                          "lands and waters, and 240 overlays"),
                       (int) (at % grid->width), (int) (at / grid->width));
          return NULL;
        }
      picture->indexes[at] = index;
    }

  return g_steal_pointer (&picture);
}

void
rw_gn_picture_note_losses (const RwImage *picture, RwMod *mod, RwMap *map, GPtrArray *notes)
{
  g_autoptr (RwGnNumbering) numbering = rw_gn_numbering_new (mod, NULL);
  g_autofree guint8 *ground = rw_gn_picture_find_ground (picture, numbering);
  int numbers[RW_GN_MAX_NUMBER];
  guint n_covered = 0, n_extras = 0, n_changed = 0;
  RwGnLayers layers;

  rw_gn_layers_init (&layers, map);
  for (gsize at = 0; at < rw_grid_count (rw_map_get_grid (map)); at++)
    {
      guint n_overlays = rw_gn_layers_list (&layers, at, RW_GN_OVERLAY, numbers);

      n_covered += n_overlays > 1 ? n_overlays - 1 : 0;
      n_extras += rw_gn_layers_list (&layers, at, RW_GN_EXTRA, numbers);
      n_changed += ground[at] != rw_gn_slot_to_index (rw_gn_slot (RW_GN_GROUND, layers.ground[at]));
    }

  if (n_covered > 0)
    rw_notes_add (
        notes,
        ngettext ("A picture keeps only a tile’s top overlay, so %u lower overlay was dropped",
                  "A picture keeps only a tile’s top overlay, so %u lower overlays were dropped",
                  n_covered),
        n_covered);
  if (n_extras > 0)
    rw_notes_add (notes,
                  ngettext ("A picture holds no extras, so %u was dropped",
                            "A picture holds no extras, so %u were dropped", n_extras),
                  n_extras);
  if (n_changed > 0)
    rw_notes_add (notes,
                  ngettext ("A picture does not hold the land under an overlay, so %u tile will "
                            "take that of its neighbours",
                            "A picture does not hold the land under an overlay, so %u tiles will "
                            "take that of their neighbours",
                            n_changed),
                  n_changed);
}

gboolean
rw_gn_pictures_equal (const RwImage *a, const RwImage *b)
{
  return a->width == b->width && a->height == b->height
         && memcmp (a->indexes, b->indexes, (gsize) a->width * a->height) == 0;
}
