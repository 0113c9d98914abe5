/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the picture of an entity among a mod's images, and puts a bare icon on a disc. */

#include "games/unciv/rw-unciv-private.h"

#include "formats/rw-image.h"
#include "formats/rw-png.h"
#include "games/unciv/art/rw-unciv-atlas.h"
#include "games/unciv/rules/rw-unciv-ruleset.h"
#include <math.h>

#define SIDE 64
/* The share of the disc's width that an icon takes. */
#define ICON_SHARE 0.7
#define DARK_DISC 0x2e3a4e
#define LIGHT_DISC 0xe8e6e0

static RwImage *
read_picture (RwMod *mod, const char *folder, const char *name)
{
  g_autofree char *path = g_strconcat (folder, "/", name, ".png", NULL);
  g_autoptr (GBytes) bytes =
      rw_path_is_contained (path) ? rw_mod_read_file (mod, path, NULL) : NULL;

  return bytes != NULL ? rw_png_read (bytes, NULL) : NULL;
}

/* (nullable): @images ends in a slash, and @folder may have a star. */
static RwImage *
find_in_folder (RwMod *mod, const char *images, const char *folder, const char *name)
{
  const char *star = strchr (folder, '*');
  g_autofree char *above = g_strdup_printf (
      "%s%.*s", images, (int) (star != NULL ? (gsize) (star - folder - 1) : strlen (folder)),
      folder);

  if (star == NULL)
    return read_picture (mod, above, name);

  g_auto (GStrv) sets = rw_folder_list (rw_mod_get_folder (mod), above);
  RwImage *image = NULL;

  for (guint i = 0; image == NULL && sets[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat (above, "/", sets[i], star + 2, NULL);

      image = read_picture (mod, path, name);
    }

  return image;
}

/* (nullable): the best picture that @mod has of @entity, and whether it is a bare icon. */
static RwImage *
find_picture (RwMod *mod, RwEntity *entity, gboolean *is_icon)
{
  g_auto (GStrv) top = rw_folder_list (rw_mod_get_folder (mod), "");
  g_auto (GStrv) folders = rw_unciv_dup_extras (rw_entity_get_kind (entity)->record, "pictures");

  for (char **folder = folders; *folder != NULL; folder++)
    {
      RwImage *image = NULL;

      /* A loose picture comes first, since the atlas is packed from those and may be stale. */
      for (guint i = 0; image == NULL && top[i] != NULL; i++)
        if (g_str_has_prefix (top[i], "Images") && g_str_has_suffix (top[i], "/"))
          image = find_in_folder (mod, top[i], *folder, rw_entity_get_name (entity));
      if (image == NULL)
        image = rw_unciv_find_packed (mod, *folder, rw_entity_get_name (entity));

      *is_icon = g_str_has_suffix (*folder, "Icons");
      if (image != NULL)
        return image;
    }

  return NULL;
}

/* Red, green and blue from 0 to 255, each times the opacity, which is last and runs from 0 to 1. */
typedef struct
{
  double channels[4];
} Paint;

/* The mean of a square of @image, which may reach past its edges. */
static Paint
sample (const RwImage *image, double left, double top, double side)
{
  Paint paint = { { 0 } };
  int n = CLAMP ((int) ceil (side), 1, 4);

  for (int i = 0; i < n * n; i++)
    {
      int row = i / n;
      int x = (int) floor (left + side * (i % n + 0.5) / n);
      int y = (int) floor (top + side * (row + 0.5) / n);
      guint32 pixel = x >= 0 && y >= 0 && x < image->width && y < image->height
                          ? rw_image_get_pixel (image, x, y)
                          : 0;
      double opacity = (pixel >> 24) / 255.0 / (n * n);

      for (int c = 0; c < 3; c++)
        paint.channels[c] += (pixel >> (16 - 8 * c) & 0xff) * opacity;
      paint.channels[3] += opacity;
    }

  return paint;
}

static gboolean
is_dark (const RwImage *icon)
{
  int longer = MAX (icon->width, icon->height);
  double light = 0;
  double opacity = 0;

  for (int y = 0; y < 4; y++)
    for (int x = 0; x < 4; x++)
      {
        Paint paint = sample (icon, x * longer / 4.0, y * longer / 4.0, longer / 4.0);

        light += paint.channels[0] + paint.channels[1] + paint.channels[2];
        opacity += paint.channels[3];
      }

  return light < opacity * 3 * 80;
}

static guint32
get_colour (RwEntity *entity, const char *id, guint32 otherwise)
{
  const RwValue *colour = rw_unciv_kind_of (entity) == RW_UNCIV_NATIONS
                              ? rw_value_get_list (rw_entity_get_record (entity), id)
                              : NULL;

  return colour != NULL && colour->n_children == 3 ? rw_value_to_rgb (colour) : otherwise;
}

/* Most icons are white on nothing, so they go on a disc as in the game, a nation's in its colours.
 */
static RwImage *
put_on_disc (const RwImage *icon, RwEntity *entity)
{
  RwImage *image = rw_image_new (SIDE, SIDE, NULL);
  guint32 disc = get_colour (entity, "outerColor", is_dark (icon) ? LIGHT_DISC : DARK_DISC);
  guint32 tint = get_colour (entity, "innerColor", 0xffffff);
  double step = MAX (icon->width, icon->height) / (SIDE * ICON_SHARE);

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      {
        double dx = x - SIDE / 2.0;
        double dy = y - SIDE / 2.0;
        Paint paint =
            sample (icon, icon->width / 2.0 + dx * step, icon->height / 2.0 + dy * step, step);
        double cover = SIDE / 2.0 - hypot (dx + 0.5, dy + 0.5);
        guint32 pixel = (guint32) (255 * CLAMP (cover, 0, 1));

        for (int c = 0; c < 3; c++)
          {
            int shift = 16 - 8 * c;

            pixel = pixel << 8
                    | (guint32) (paint.channels[c] * (tint >> shift & 0xff) / 255
                                 + (disc >> shift & 0xff) * MAX (1 - paint.channels[3], 0));
          }
        image->pixels[y * SIDE + x] = pixel;
      }

  return image;
}

RwImage *
rw_unciv_dup_picture (RwMod *mod, RwEntity *entity)
{
  GPtrArray *layers = rw_unciv_ruleset_get (mod)->layers;

  if (rw_field_get_extra (rw_entity_get_kind (entity)->record, "pictures") == NULL)
    return NULL;

  for (guint i = layers->len; i-- > 0;)
    {
      gboolean is_icon = FALSE;
      g_autoptr (RwImage) picture = find_picture (layers->pdata[i], entity, &is_icon);

      if (picture != NULL)
        return is_icon ? put_on_disc (picture, entity) : g_steal_pointer (&picture);
    }

  return NULL;
}
