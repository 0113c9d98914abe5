/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/art/rw-unciv-sources.h"

#include "formats/rw-pixbuf.h"
#include "formats/rw-png.h"
#include "games/unciv/art/rw-unciv-art.h"
#include "games/unciv/art/rw-unciv-decode.h"
#include "util/rw-compare.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>
#include <math.h>
#include <zlib.h>

/* Two decoders of one JPEG differ by this much in a channel, on average. */
#define JPEG_TOLERANCE 3

static guint32
add_bytes (guint32 checksum, GBytes *bytes)
{
  return bytes != NULL && g_bytes_get_size (bytes) > 0 ? (guint32) crc32_z (
             checksum, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
                                                       : checksum;
}

static guint32
add_text (guint32 checksum, const char *text)
{
  return (guint32) crc32_z (checksum, (const Bytef *) text, strlen (text) + 1);
}

static void
blame_file (GError **error, const char *path)
{
  g_autofree char *shown = g_filename_display_name (path);

  g_prefix_error (error, "%s: ", shown);
  rw_error_set_file (error, path);
}

/* Finding them */

static void
source_free (gpointer data)
{
  RwUncivSource *source = data;

  g_free (source->path);
  g_free (source->name);
  g_clear_pointer (&source->bytes, g_bytes_unref);
  g_clear_error (&source->error);
  g_free (source);
}

static void
sources_free (gpointer data)
{
  RwUncivSources *self = data;

  g_free (self->name);
  g_ptr_array_unref (self->pictures);
  g_clear_error (&self->error);
  g_clear_pointer (&self->atlas, rw_unciv_atlas_free);
  g_hash_table_unref (self->settings);
  g_ptr_array_unref (self->owned_settings);
  g_free (self);
}

/* Returns whether @folder has the file @name, in which case @settings start anew from @start. */
static gboolean
read_settings (RwUncivSources *self, const char *folder, const char *name,
               RwUncivPackSettings start, RwUncivPackSettings *settings)
{
  g_autofree char *path = g_strconcat (folder, "/", name, NULL);
  g_autoptr (GBytes) bytes = rw_mod_read_file (self->mod, path, NULL);

  if (bytes == NULL)
    return FALSE;

  *settings = start;
  self->settings_checksum = add_bytes (add_text (self->settings_checksum, path), bytes);
  if (self->error == NULL && !rw_unciv_pack_settings_read (settings, bytes, &self->error))
    blame_file (&self->error, path);
  return TRUE;
}

static RwUncivPackSettings *
get_settings (RwUncivSources *self, const char *folder)
{
  RwUncivPackSettings *found = g_hash_table_lookup (self->settings, folder);

  if (found != NULL)
    return found;

  g_autofree char *above = strchr (folder, '/') != NULL ? g_path_get_dirname (folder) : NULL;
  RwUncivPackSettings *inherited = above != NULL ? get_settings (self, above) : NULL;
  RwUncivPackSettings settings =
      inherited != NULL ? *inherited : rw_unciv_pack_settings_get_default (self->name);

  if (inherited == NULL)
    read_settings (self, folder, RW_UNCIV_PACKER_SETTINGS,
                   rw_unciv_pack_settings_get_default (NULL), &settings);

  if (!read_settings (self, folder, RW_UNCIV_FOLDER_SETTINGS, settings, &settings)
      && inherited != NULL && inherited->combines_folders)
    found = inherited;
  else
    {
      found = g_memdup2 (&settings, sizeof settings);
      g_ptr_array_add (self->owned_settings, found);
    }

  g_hash_table_insert (self->settings, g_strdup (folder), found);
  return found;
}

static void
add_picture (RwUncivSources *self, const char *path, GBytes *bytes)
{
  g_autofree char *folder = g_path_get_dirname (path);
  const RwUncivPackSettings *settings = get_settings (self, folder);

  if (settings->ignores)
    return;

  RwUncivSource *source = g_new0 (RwUncivSource, 1);

  source->path = g_strdup (path);
  source->settings = settings;
  source->index = -1;
  source->name = rw_unciv_dup_sprite_name (settings->flattens_paths ? strrchr (path, '/') : path,
                                           settings->uses_indexes ? &source->index : NULL);
  source->bytes =
      bytes != NULL ? g_bytes_ref (bytes) : rw_mod_read_file (self->mod, path, &source->error);
  g_ptr_array_add (self->pictures, source);
}

static int
compare_sources (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(RwUncivSources *const *) a)->name, (*(RwUncivSources *const *) b)->name);
}

GPtrArray *
rw_unciv_list_sources (RwMod *mod, RwFileSet *added)
{
  GPtrArray *all = g_ptr_array_new_with_free_func (sources_free);
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);
  g_auto (GStrv) files = rw_mod_list_files (mod);
  g_autoptr (GPtrArray) paths = g_ptr_array_new ();

  for (guint i = 0; files[i] != NULL; i++)
    g_ptr_array_add (paths, files[i]);
  for (guint i = 0; added != NULL && i < rw_file_set_get_size (added); i++)
    g_ptr_array_add (paths, (gpointer) rw_file_set_get_path (added, i));
  g_ptr_array_sort (paths, rw_compare_strings);

  for (guint i = 0; i < paths->len; i++)
    {
      const char *path = paths->pdata[i];
      g_autofree char *name = rw_unciv_is_picture_file (path) && !rw_path_is_junk (path)
                                  ? rw_unciv_dup_atlas_name (path)
                                  : NULL;
      RwUncivSources *self = name != NULL ? g_hash_table_lookup (by_name, name) : NULL;

      if (name != NULL && self == NULL)
        {
          self = g_new0 (RwUncivSources, 1);
          self->mod = mod;
          self->name = g_strdup (name);
          self->pictures = g_ptr_array_new_with_free_func (source_free);
          self->atlas = rw_unciv_read_atlas (mod, name, NULL);
          self->settings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
          self->owned_settings = g_ptr_array_new_with_free_func (g_free);
          g_hash_table_insert (by_name, self->name, self);
          g_ptr_array_add (all, self);
        }
      if (self != NULL)
        add_picture (self, path, added != NULL ? rw_file_set_lookup (added, path) : NULL);
    }

  for (guint i = all->len; i-- > 0;)
    if (((RwUncivSources *) all->pdata[i])->pictures->len == 0)
      g_ptr_array_remove_index (all, i);
  g_ptr_array_sort (all, compare_sources);
  return all;
}

/* Decoding one */

/* Finds the black mark along one edge of a nine-patch, which is the row or column @line. It sets
 * @margins to the pixels before and after the mark, and to -1 without one. */
static gboolean
read_mark (const RwImage *image, gboolean is_row, int line, int margins[2], GError **error)
{
  int length = is_row ? image->width : image->height;

  margins[0] = margins[1] = -1;
  for (int i = 1; i < length - 1; i++)
    {
      guint32 pixel = rw_image_get_pixel (image, is_row ? i : line, is_row ? line : i);

      if (margins[0] >= 0 && pixel >> 24 == 0)
        break;
      if (margins[0] < 0 && pixel >> 24 != 0xff)
        continue;
      if (pixel != 0xff000000)
        return rw_fail (error, RW_ERROR_INVALID,
                        _ ("The border of a nine-patch must be black or transparent, and the pixel "
                           "at %d, %d is neither"),
                        is_row ? i : line, is_row ? line : i);
      if (margins[0] < 0)
        margins[0] = i - 1;
      margins[1] = length - 2 - i;
    }

  return TRUE;
}

static RwImage *
cut_nine_patch (const RwImage *image, RwUncivSprite *sprite, GError **error)
{
  RwUncivSprite inside = { .x = 1, .y = 1, .width = image->width - 2, .height = image->height - 2 };

  if (MIN (inside.width, inside.height) < 1)
    {
      g_set_error (error, RW_ERROR, RW_ERROR_INVALID,
                   _ ("A nine-patch needs some pixels inside its border"));
      return NULL;
    }
  if (!read_mark (image, TRUE, 0, sprite->split, error)
      || !read_mark (image, FALSE, 0, sprite->split + 2, error)
      || !read_mark (image, TRUE, image->height - 1, sprite->pad, error)
      || !read_mark (image, FALSE, image->width - 1, sprite->pad + 2, error))
    return NULL;

  gboolean is_split = sprite->split[0] >= 0 || sprite->split[2] >= 0;

  /* An axis without a mark is written as libGDX writes it. */
  for (int at = 0; at < 4; at += 2)
    if (sprite->split[at] < 0)
      {
        sprite->split[at] = 0;
        sprite->split[at + 1] = !is_split ? 0 : at == 0 ? inside.width : inside.height;
      }
  sprite->has_pad = (sprite->pad[0] >= 0 || sprite->pad[2] >= 0)
                    && (!is_split || memcmp (sprite->pad, sprite->split, sizeof sprite->pad) != 0);
  sprite->has_split = is_split || sprite->has_pad;
  return rw_unciv_sprite_cut (&inside, image);
}

static gboolean
check_file (const RwUncivSource *self, GError **error)
{
  if (self->bytes == NULL)
    return rw_fail (error, RW_ERROR_INVALID, "%s", self->error->message);
  if (!g_utf8_validate (self->name, -1, NULL))
    return rw_fail (error, RW_ERROR_INVALID, _ ("The picture’s name is not UTF-8 text"));
  if (strpbrk (self->name, ":\r\n") != NULL)
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("The game loses a picture that has a colon or a line break in its name"));
  if (g_ascii_isspace (self->name[0]) || g_str_has_suffix (self->name, " "))
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("The game loses a picture whose name starts or ends with a space"));
  return TRUE;
}

static RwImage *
decode (const RwUncivSource *self, gboolean cached, RwUncivSprite *sprite, GError **error)
{
  if (!check_file (self, error))
    return NULL;

  g_autoptr (RwImage) whole = cached ? rw_unciv_decode (self->bytes) : NULL;

  if (whole == NULL)
    whole = rw_pixbuf_read (self->bytes, 0, error);
  if (whole == NULL)
    return NULL;

  g_autoptr (RwImage) image = rw_unciv_is_nine_patch (self->path)
                                  ? cut_nine_patch (whole, sprite, error)
                                  : rw_image_ref (whole);
  int max_width = rw_unciv_pack_settings_get_room (self->settings, 0);
  int max_height = rw_unciv_pack_settings_get_room (self->settings, 1);

  if (image == NULL)
    return NULL;
  if (image->width > max_width || image->height > max_height)
    {
      g_set_error (error, RW_ERROR, RW_ERROR_LIMIT,
                   _ ("The picture is %d × %d, and a page of the atlas has room for %d × %d"),
                   image->width, image->height, max_width, max_height);
      return NULL;
    }

  sprite->width = image->width;
  sprite->height = image->height;
  return g_steal_pointer (&image);
}

RwImage *
rw_unciv_source_decode (const RwUncivSource *self, gboolean cached, RwUncivSprite *sprite,
                        GError **error)
{
  *sprite = (RwUncivSprite){ .name = self->name, .index = self->index };

  RwImage *image = decode (self, cached, sprite, error);

  if (image == NULL)
    blame_file (error, self->path);
  return image;
}

/* Comparing them with the atlas */

char *
rw_unciv_sources_dup_digest (const RwUncivSources *self, const RwUncivAtlas *atlas,
                             RwFileSet *pages)
{
  guint32 input = 0, output = 0;

  for (guint i = 0; i < self->pictures->len; i++)
    {
      const RwUncivSource *source = self->pictures->pdata[i];

      input = add_bytes (add_text (input, source->path), source->bytes);
    }
  for (guint i = 0; i < atlas->sprites->len; i++)
    {
      const RwUncivSprite *sprite = &g_array_index (atlas->sprites, RwUncivSprite, i);
      g_autofree char *line = g_strdup_printf ("%s %s %d %d %d %d", sprite->name, sprite->page,
                                               sprite->x, sprite->y, sprite->width, sprite->height);

      output = add_text (output, line);
    }
  for (guint i = 0; i < atlas->pages->len; i++)
    {
      g_autoptr (GBytes) page =
          pages != NULL ? g_bytes_ref (rw_file_set_lookup (pages, atlas->pages->pdata[i]))
                        : rw_unciv_read_named_file (self->mod, atlas->pages->pdata[i], NULL);

      output = add_bytes (output, page);
    }

  return g_strdup_printf ("%08x-%08x-%08x", self->settings_checksum, input, output);
}

gboolean
rw_unciv_sources_are_unchanged (const RwUncivSources *self)
{
  g_autofree char *digest =
      self->atlas != NULL && self->atlas->digest != NULL && self->atlas->fault == NULL
          ? rw_unciv_sources_dup_digest (self, self->atlas, NULL)
          : NULL;

  return digest != NULL && g_str_equal (digest, self->atlas->digest);
}

/* Java takes the values of a grey PNG for linear light, so the game's packer lightens them. */
static gboolean
is_lightened (guint32 grey, guint32 packed)
{
  double linear = (grey & 0xff) / 255.0;
  double light = linear <= 0.0031308 ? 12.92 * linear : 1.055 * pow (linear, 1 / 2.4) - 0.055;

  return grey >> 24 == packed >> 24 && (grey & 0xffffff) == (grey & 0xff) * 0x010101
         && fabs (255 * light - (packed & 0xff)) * (grey >> 24) <= 2 * 0xff;
}

/* The colours of transparent pixels do not count, since packing changes them. The game's packer is
 * not @exact: Java rounds each channel after multiplying it by the opacity. */
static gboolean
look_alike (const RwImage *source, const RwImage *packed, gboolean exact, gboolean is_lossy)
{
  gint64 allowance =
      is_lossy && !exact ? (gint64) 3 * JPEG_TOLERANCE * source->width * source->height : 0;

  if (source->width != packed->width || source->height != packed->height)
    return FALSE;

  for (int y = 0; allowance >= 0 && y < source->height; y++)
    for (int x = 0; x < source->width; x++)
      {
        guint32 a = rw_image_get_pixel (source, x, y), b = rw_image_get_pixel (packed, x, y);

        if (a == b || (a | b) >> 24 == 0 || (!exact && is_lightened (a, b)))
          continue;

        for (int shift = 0; shift < 32; shift += 8)
          {
            int difference = ABS ((int) (a >> shift & 0xff) - (int) (b >> shift & 0xff));

            if (exact || difference * (shift == 24 ? 0xff : (int) (a >> 24)) > 2 * 0xff)
              allowance -= difference;
          }
      }

  return allowance >= 0;
}

static void
image_unref (gpointer image)
{
  if (image != NULL)
    rw_image_unref (image);
}

/* @pages holds those that have been decoded so far. */
static gboolean
is_packed_as (const RwUncivSources *self, const RwUncivSource *source, const RwUncivSprite *sprite,
              GHashTable *pages)
{
  if (!g_hash_table_contains (pages, sprite->page))
    {
      g_autoptr (GBytes) bytes = rw_unciv_read_named_file (self->mod, sprite->page, NULL);

      g_hash_table_insert (pages, (gpointer) sprite->page,
                           bytes != NULL ? rw_unciv_decode (bytes) : NULL);
    }

  const RwImage *page = g_hash_table_lookup (pages, sprite->page);
  RwUncivSprite wanted;
  g_autoptr (RwImage) image = rw_unciv_source_decode (source, TRUE, &wanted, NULL);
  g_autoptr (RwImage) packed = page != NULL ? rw_unciv_sprite_cut (sprite, page) : NULL;

  return image != NULL && packed != NULL
         && memcmp (wanted.split, sprite->split, sizeof wanted.split) == 0
         && wanted.has_pad == sprite->has_pad
         && (!wanted.has_pad || memcmp (wanted.pad, sprite->pad, sizeof wanted.pad) == 0)
         && look_alike (image, packed, self->atlas->digest != NULL, !rw_png_probe (source->bytes));
}

static char *
dup_key (const char *name, int index)
{
  return g_strdup_printf ("%s:%d", name, index);
}

GPtrArray *
rw_unciv_sources_list_stale (const RwUncivSources *self, guint enough)
{
  GPtrArray *stale = g_ptr_array_new ();
  g_autofree char *settings = g_strdup_printf ("%08x-", self->settings_checksum);
  gboolean is_usable =
      self->atlas != NULL && self->atlas->fault == NULL
      && (self->atlas->digest == NULL || g_str_has_prefix (self->atlas->digest, settings));
  guint n_sprites = is_usable ? self->atlas->sprites->len : 0;
  g_autoptr (GHashTable) sprites = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) pages = g_hash_table_new_full (NULL, NULL, NULL, image_unref);
  g_autoptr (GPtrArray) pairs = g_ptr_array_new ();

  if (rw_unciv_sources_are_unchanged (self))
    return stale;

  for (guint i = 0; i < n_sprites; i++)
    {
      RwUncivSprite *sprite = &g_array_index (self->atlas->sprites, RwUncivSprite, i);

      g_hash_table_insert (sprites, dup_key (sprite->name, sprite->index), sprite);
    }

  /* Of two files for one name, the later one counts. */
  for (guint i = self->pictures->len; i-- > 0;)
    {
      const RwUncivSource *source = self->pictures->pdata[i];
      char *key = dup_key (source->name, source->index);
      const RwUncivSprite *sprite = g_hash_table_lookup (sprites, key);

      if (!g_hash_table_add (seen, key))
        continue;
      if (sprite == NULL)
        g_ptr_array_add (stale, source->name);
      else
        {
          g_ptr_array_add (pairs, (gpointer) source);
          g_ptr_array_add (pairs, (gpointer) sprite);
        }
    }

  for (guint i = 0; i < n_sprites; i++)
    {
      const RwUncivSprite *sprite = &g_array_index (self->atlas->sprites, RwUncivSprite, i);

      if (g_hash_table_add (seen, dup_key (sprite->name, sprite->index)))
        g_ptr_array_add (stale, (gpointer) sprite->name);
    }

  for (guint i = 0; is_usable && i < pairs->len && stale->len < enough; i += 2)
    if (!is_packed_as (self, pairs->pdata[i], pairs->pdata[i + 1], pages))
      g_ptr_array_add (stale, ((RwUncivSource *) pairs->pdata[i])->name);

  g_ptr_array_sort (stale, rw_compare_strings);
  return stale;
}
