/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/art/rw-unciv-import.h"

#include "formats/rw-pixbuf.h"
#include "formats/rw-png.h"
#include "games/unciv/art/rw-unciv-pack.h"
#include "games/unciv/art/rw-unciv-slots.h"
#include "games/unciv/rules/rw-unciv-kinds.h"
#include "model/rw-edit.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

#define ICON_SIDE 100
#define PREVIEW_SIDE 512
/* The game's own tiles are this wide at most, so such a picture is taken for a finished tile. */
#define PIXEL_ART_WIDTH 64
#define TILE_WIDTH 128
#define TILE_HEIGHT 111
/* The share of a tile that a plain drawing of a resource takes. */
#define THING_SHARE 0.55
/* Differences in lightness up to this are the noise of a JPEG or a scan. */
#define NOISE 16

/* The longer side of a picture, at most. */
static const int sides[RW_UNCIV_N_SLOTS] = {
  [RW_UNCIV_SLOT_ICON] = ICON_SIDE,    [RW_UNCIV_SLOT_TILE] = TILE_WIDTH,
  [RW_UNCIV_SLOT_SPRITE] = TILE_WIDTH, [RW_UNCIV_SLOT_LEADER] = 256,
  [RW_UNCIV_SLOT_SPLASH] = 1024,       [RW_UNCIV_SLOT_PORTRAIT] = 256,
};

/* Whitening */

static int
get_lightness (guint32 pixel)
{
  return (int) ((pixel >> 16 & 0xff) * 2 + (pixel >> 8 & 0xff) * 5 + (pixel & 0xff)) / 8;
}

/* The lightness of what the drawing stands on, or -1 if that is transparent. */
static int
measure_background (const RwImage *image)
{
  int total = 0;

  for (int corner = 0; corner < 4; corner++)
    {
      guint32 pixel = rw_image_get_pixel (image, corner % 2 * (image->width - 1),
                                          corner / 2 * (image->height - 1));

      if (pixel >> 24 < 0x80)
        return -1;
      total += get_lightness (pixel);
    }

  return total / 4;
}

/* The mean, by opacity. */
static double
measure_lightness (const RwImage *image)
{
  double light = 0, opacity = 0;

  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      {
        guint32 pixel = rw_image_get_pixel (image, x, y);

        light += (double) get_lightness (pixel) * (pixel >> 24);
        opacity += pixel >> 24;
      }

  return opacity > 0 ? light / opacity : 255;
}

/* A pixel becomes as opaque as it differs from the background. */
static RwImage *
make_white (const RwImage *image, GError **error)
{
  RwImage *white = rw_image_new (image->width, image->height, error);
  int background = measure_background (image);
  int strongest = NOISE + 1;

  if (background < 0)
    background = measure_lightness (image) < 200 ? 255 : 0;

  for (int pass = 0; white != NULL && pass < 2; pass++)
    for (int y = 0; y < image->height; y++)
      for (int x = 0; x < image->width; x++)
        {
          guint32 pixel = rw_image_get_pixel (image, x, y);
          int contrast = CLAMP (ABS (get_lightness (pixel) - background), NOISE, 255);

          if (pass == 0 && pixel >> 24 >= 0x80)
            strongest = MAX (strongest, contrast);
          else if (pass == 1)
            white->pixels[y * image->width + x] =
                (pixel >> 24) * (guint32) (MIN (contrast, strongest) - NOISE)
                        / (guint32) (strongest - NOISE)
                    << 24
                | 0xffffff;
        }

  return white;
}

gboolean
rw_unciv_should_whiten (RwEntity *entity, const RwPictureSlot *slot, GBytes *file)
{
  g_autoptr (RwImage) image = rw_unciv_slot_is_tinted (entity, rw_unciv_slot_of (slot))
                                  ? rw_pixbuf_read (file, ICON_SIDE, NULL)
                                  : NULL;

  return image != NULL && (measure_background (image) >= 0 || measure_lightness (image) < 128);
}

/* Scaling */

/* @image with a longer side of @side, in the middle of a picture of @width × @height. For 0 × 0,
 * that is as large as the result. */
static RwImage *
fit (RwImage *image, int side, int width, int height, GError **error)
{
  int longer = MAX (image->width, image->height);
  g_autoptr (RwImage) scaled =
      longer == side
          ? rw_image_ref (image)
          : rw_pixbuf_scale (image, MAX ((image->width * side + longer / 2) / longer, 1),
                             MAX ((image->height * side + longer / 2) / longer, 1), error);

  if (scaled == NULL || width == 0 || (scaled->width == width && scaled->height == height))
    return g_steal_pointer (&scaled);

  RwImage *framed = rw_image_new (width, height, error);
  int left = (width - scaled->width) / 2, top = (height - scaled->height) / 2;

  for (int y = 0; framed != NULL && y < scaled->height; y++)
    for (int x = 0; x < scaled->width; x++)
      framed->pixels[(top + y) * width + left + x] = rw_image_get_pixel (scaled, x, y);
  return framed;
}

static RwImage *
fit_to_slot (RwImage *image, RwEntity *entity, RwUncivSlot slot, GError **error)
{
  int side = MIN (sides[slot], MAX (image->width, image->height));
  gboolean is_hexagon = ABS (image->height * TILE_WIDTH / image->width - TILE_HEIGHT) <= 2;

  if (slot == RW_UNCIV_SLOT_ICON)
    return fit (image, ICON_SIDE, ICON_SIDE, ICON_SIDE, error);
  if (slot == RW_UNCIV_SLOT_PORTRAIT || slot == RW_UNCIV_SLOT_LEADER)
    return fit (image, side, side, side, error);

  /* The game stretches each picture of a tile across the whole hexagon. */
  if (slot == RW_UNCIV_SLOT_TILE && rw_unciv_kind_of (entity) != RW_UNCIV_TERRAINS
      && image->width > PIXEL_ART_WIDTH && !is_hexagon)
    return fit (image, (int) (TILE_WIDTH * THING_SHARE), TILE_WIDTH, TILE_HEIGHT, error);
  return fit (image, side, 0, 0, error);
}

/* Filing */

gboolean
rw_unciv_check_picture_name (const char *name, const char *title, GError **error)
{
  g_autofree char *path = g_strconcat ("Images/", name, ".png", NULL);
  g_autofree char *packed = rw_unciv_dup_sprite_name (path, &(int){ 0 });
  const char *bad = strpbrk (title, "/\\:*?\"<>|\r\n\t");

  if (title[0] == '\0')
    return rw_fail (error, RW_ERROR_REFUSED, _ ("A picture goes by a name. Give it one first."));
  if (bad != NULL)
    return rw_fail (error, RW_ERROR_REFUSED,
                    _ ("“%s” cannot have a picture, since a picture’s name may not contain “%c”."),
                    title, *bad);
  if (!g_str_equal (packed, name) || title[0] == '.' || g_str_has_suffix (title, " ")
      || !rw_path_is_contained (path))
    return rw_fail (error, RW_ERROR_REFUSED,
                    _ ("“%s” cannot have a picture, since the game would lose a part of that name "
                       "when it packs the picture."),
                    title);
  return TRUE;
}

static gboolean
store (RwEdit *edit, RwEntity *entity, RwUncivSlot slot, GBytes *file, const char *extension,
       GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  g_autofree char *folder = rw_unciv_dup_slot_folder (mod, entity, slot);
  g_autofree char *name = rw_unciv_dup_slot_name (mod, entity, slot);

  g_return_val_if_fail (name != NULL, FALSE);

  return (file == NULL || rw_unciv_check_picture_name (name, name + strlen (folder) + 1, error))
         && rw_unciv_store_picture (edit, name, file, extension, error);
}

gboolean
rw_unciv_store_picture (RwEdit *edit, const char *name, GBytes *file, const char *extension,
                        GError **error)
{
  if (!rw_edit_flush (edit, error) || (file != NULL && !rw_unciv_restore_sources (edit, error)))
    return FALSE;

  const RwUncivPicture *old =
      g_hash_table_lookup (rw_unciv_art_get_own (rw_edit_get_mod (edit)), name);
  g_autofree char *old_path = old != NULL ? g_strdup (old->file) : NULL;
  g_autofree char *path =
      g_strdup_printf ("%.*s/%s.%s", old_path != NULL ? (int) strcspn (old_path, "/") : -1,
                       old_path != NULL ? old_path : "Images", name, extension);

  if (old_path != NULL && (file == NULL || !g_str_equal (path, old_path))
      && !rw_edit_write_file (edit, old_path, NULL, error))
    return FALSE;
  return file != NULL ? rw_edit_write_file (edit, path, file, error)
                      : rw_unciv_drop_sprite (edit, name, error);
}

gboolean
rw_unciv_set_picture (RwEdit *edit, RwEntity *entity, const RwPictureSlot *slot, GBytes *file,
                      gboolean whiten, GError **error)
{
  RwUncivSlot which = rw_unciv_slot_of (slot);

  if (file == NULL)
    return store (edit, entity, which, NULL, "png", error);

  g_autoptr (RwImage) read = rw_pixbuf_read (file, sides[which], error);
  g_autoptr (RwImage) drawn = read == NULL ? NULL
                              : whiten     ? make_white (read, error)
                                           : rw_image_ref (read);
  g_autoptr (RwImage) fitted = drawn != NULL ? fit_to_slot (drawn, entity, which, error) : NULL;

  if (fitted == NULL)
    return FALSE;

  g_autoptr (GBytes) png =
      fitted == read && rw_png_probe (file) ? g_bytes_ref (file) : rw_png_write (fitted, error);

  return png != NULL && store (edit, entity, which, png, "png", error);
}

gboolean
rw_unciv_borrow_picture (RwEdit *edit, RwEntity *entity, const RwPictureSlot *slot,
                         RwEntity *lender, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  const RwUncivPicture *picture = rw_unciv_find_in_slot (mod, lender, rw_unciv_slot_of (slot));
  const char *found = NULL;
  g_autoptr (GBytes) file = picture != NULL ? rw_unciv_art_dup_file (mod, picture, &found) : NULL;
  g_autofree char *extension = g_strdup (found);

  if (file == NULL)
    return rw_fail (error, RW_ERROR_REFUSED, _ ("“%s” has no such picture."),
                    rw_entity_get_name (lender));
  return store (edit, entity, rw_unciv_slot_of (slot), file, extension, error);
}

gboolean
rw_unciv_set_preview (RwEdit *edit, GBytes *file, GError **error)
{
  g_autoptr (RwImage) read = rw_pixbuf_read (file, PREVIEW_SIDE, error);
  g_autoptr (RwImage) fitted =
      read != NULL ? fit (read, MIN (PREVIEW_SIDE, MAX (read->width, read->height)), 0, 0, error)
                   : NULL;
  g_autoptr (GBytes) png = fitted != NULL ? rw_png_write (fitted, error) : NULL;

  return png != NULL && rw_edit_write_file (edit, "preview.jpg", NULL, error)
         && rw_edit_write_file (edit, "preview.png", png, error);
}
