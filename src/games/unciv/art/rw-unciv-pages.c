/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lays pictures out on the pages of an atlas, and writes its text. */

#include "games/unciv/art/rw-unciv-pages.h"

#include "formats/rw-png.h"
#include "util/rw-skyline.h"

/* The share of the time that goes into decoding. */
#define DECODING_SHARE 0.3

/* A rectangle of a page, and the sprites that have its pixels. */
typedef struct
{
  const RwUncivPackSettings *settings;
  guint order;
  RwImage *image;
  guint hash;
  GArray *sprites;
  gboolean is_placed;
  int x, y;
} Box;

typedef struct
{
  const RwUncivSources *sources;
  GPtrArray *taken;
  RwFileSet *files;
  GString *text;
  guint n_pages;
} Packer;

/* Boxes */

static void
box_free (gpointer data)
{
  Box *box = data;

  rw_image_unref (box->image);
  g_array_unref (box->sprites);
  g_free (box);
}

static gsize
count_pixels (const RwImage *image)
{
  return (gsize) image->width * image->height;
}

static guint
box_hash (gconstpointer box)
{
  return ((const Box *) box)->hash;
}

static gboolean
box_equal (gconstpointer a, gconstpointer b)
{
  const Box *x = a, *y = b;

  return x->settings == y->settings && x->image->width == y->image->width
         && x->image->height == y->image->height
         && memcmp (x->image->pixels, y->image->pixels, 4 * count_pixels (x->image)) == 0;
}

/* Takes @image. */
static Box *
box_new (RwImage *image, const RwUncivPackSettings *settings, guint order)
{
  Box *box = g_new0 (Box, 1);
  RwUncivSprite all = { .width = image->width, .height = image->height };

  box->settings = settings;
  box->order = order;
  box->sprites = g_array_new (FALSE, FALSE, sizeof (RwUncivSprite));
  box->image = image->pixels != NULL ? rw_image_ref (image) : rw_unciv_sprite_cut (&all, image);
  rw_image_unref (image);
  for (gsize i = 0; i < count_pixels (box->image); i++)
    box->hash = box->hash * 31 + box->image->pixels[i];
  return box;
}

static GPtrArray *
decode_boxes (const RwUncivSources *sources, RwProgress *progress, double from, double to,
              GError **error)
{
  g_autoptr (GPtrArray) boxes = g_ptr_array_new_with_free_func (box_free);
  g_autoptr (GHashTable) distinct = g_hash_table_new (box_hash, box_equal);
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint count = sources->pictures->len;

  /* Of two files for one name, the later one counts. */
  for (guint i = count; i-- > 0;)
    {
      const RwUncivSource *source = sources->pictures->pdata[i];
      RwUncivSprite sprite;

      if (!g_hash_table_add (names, g_strdup_printf ("%s:%d", source->name, source->index)))
        continue;

      RwImage *image = rw_progress_report (progress, to - (to - from) * i / count, error)
                           ? rw_unciv_source_decode (source, FALSE, &sprite, error)
                           : NULL;

      if (image == NULL)
        return NULL;

      Box *box = box_new (image, source->settings, i);
      Box *twin = source->settings->shares_duplicates ? g_hash_table_lookup (distinct, box) : NULL;

      g_array_append_val ((twin != NULL ? twin : box)->sprites, sprite);
      if (twin != NULL)
        {
          box_free (box);
          continue;
        }
      g_hash_table_add (distinct, box);
      g_ptr_array_add (boxes, box);
    }

  return g_steal_pointer (&boxes);
}

/* Layout */

static int
compare_boxes (gconstpointer a, gconstpointer b)
{
  const Box *x = *(Box *const *) a, *y = *(Box *const *) b;

  if (x->image->height != y->image->height)
    return y->image->height - x->image->height;
  if (x->image->width != y->image->width)
    return y->image->width - x->image->width;
  return x->order < y->order ? -1 : 1;
}

/* Places as many of @boxes as fit on a page of @size, and returns whether all did. */
static gboolean
place (GPtrArray *boxes, const RwUncivPackSettings *settings, const int size[2])
{
  const int *padding = settings->padding;
  int left = rw_unciv_pack_settings_get_margin (settings, 0);
  int top = rw_unciv_pack_settings_get_margin (settings, 1);
  g_autoptr (RwSkyline) skyline =
      rw_skyline_new (size[0] - 2 * left + padding[0], size[1] - 2 * top + padding[1]);
  gboolean all_fit = TRUE;

  for (guint i = 0; i < boxes->len; i++)
    {
      Box *box = boxes->pdata[i];
      int x = 0, y = 0;

      box->is_placed = rw_skyline_place (skyline, box->image->width + padding[0],
                                         box->image->height + padding[1], &x, &y);
      box->x = left + x;
      box->y = top + y;
      all_fit &= box->is_placed;
    }

  return all_fit;
}

static int
get_next_side (int side, const RwUncivPackSettings *settings, int axis)
{
  return side == settings->max_size[axis] ? 0 : MIN (2 * side, settings->max_size[axis]);
}

/* Finds the smallest page that holds all of @boxes, or else fills the largest. */
static void
lay_out (GPtrArray *boxes, const RwUncivPackSettings *settings, int best[2])
{
  gint64 needed = 0;

  for (guint i = 0; i < boxes->len; i++)
    needed += (gint64) count_pixels (((Box *) boxes->pdata[i])->image);

  memcpy (best, settings->max_size, sizeof settings->max_size);
  for (int height = 1; height > 0; height = get_next_side (height, settings, 1))
    for (int width = 1; width > 0; width = get_next_side (width, settings, 0))
      {
        gint64 area = (gint64) width * height, best_area = (gint64) best[0] * best[1];
        gboolean is_better =
            area < best_area || (area == best_area && width + height < best[0] + best[1]);

        if (is_better && area >= needed && width >= settings->min_size[0]
            && height >= settings->min_size[1] && (!settings->square || width == height)
            && place (boxes, settings, (int[]){ width, height }))
          {
            best[0] = width;
            best[1] = height;
          }
      }

  place (boxes, settings, best);
}

/* Pixels */

/* Gives transparent pixels the colours of the others beside them, or scaling would draw a fringe.
 */
static void
bleed (RwImage *image, int n_passes)
{
  int width = image->width, stride = width + 2;
  /* The pass from which each pixel has a colour, plus 1, with a border of zeros. */
  g_autofree guint16 *since = g_new0 (guint16, (gsize) stride * (image->height + 2));

  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < width; x++)
      since[(y + 1) * stride + x + 1] = image->pixels[y * width + x] >> 24 != 0;

  for (int pass = 1; pass <= n_passes; pass++)
    for (int y = 0; y < image->height; y++)
      for (int x = 0; x < width; x++)
        {
          guint16 *at = &since[(y + 1) * stride + x + 1];
          guint32 red = 0, green = 0, blue = 0, count = 0;

          if (*at != 0
              || (at[-1] | at[1] | at[-stride - 1] | at[-stride] | at[-stride + 1] | at[stride - 1]
                  | at[stride] | at[stride + 1])
                     == 0)
            continue;

          for (int i = 0; i < 9; i++)
            {
              int dx = i % 3 - 1, dy = i / 3 - 1;

              if (at[dy * stride + dx] == 0 || at[dy * stride + dx] > pass)
                continue;

              guint32 pixel = image->pixels[(y + dy) * width + x + dx];

              red += pixel >> 16 & 0xff;
              green += pixel >> 8 & 0xff;
              blue += pixel & 0xff;
              count++;
            }
          if (count > 0)
            {
              image->pixels[y * width + x] = red / count << 16 | green / count << 8 | blue / count;
              *at = (guint16) (pass + 1);
            }
        }
}

static void
paint_box (RwImage *page, const Box *box)
{
  const RwUncivPackSettings *settings = box->settings;
  RwImage *image = box->image;
  int dx = settings->repeats_edges ? settings->padding[0] / 2 : 0;
  int dy = settings->repeats_edges ? settings->padding[1] / 2 : 0;

  if (settings->bleeds)
    bleed (image, settings->bleed_passes);

  for (int y = MAX (box->y - dy, 0); y < MIN (box->y + image->height + dy, page->height); y++)
    {
      const guint32 *row =
          image->pixels + (gsize) CLAMP (y - box->y, 0, image->height - 1) * image->width;

      for (int x = MAX (box->x - dx, 0); x < MIN (box->x + image->width + dx, page->width); x++)
        page->pixels[(gsize) y * page->width + x] = row[CLAMP (x - box->x, 0, image->width - 1)];
    }
}

/* Text */

static int
compare_sprites (gconstpointer a, gconstpointer b)
{
  const RwUncivSprite *x = a, *y = b;
  int order = strcmp (x->name, y->name);

  return order != 0 ? order : x->index - y->index;
}

static void
append_margins (GString *text, const char *key, const int margins[4])
{
  g_string_append_printf (text, "  %s: %d, %d, %d, %d\n", key, margins[0], margins[1], margins[2],
                          margins[3]);
}

static void
append_page (GString *text, const char *path, const RwImage *page,
             const RwUncivPackSettings *settings, GArray *sprites)
{
  static const char *const repeats[] = { "none", "x", "y", "xy" };

  g_string_append_printf (text, "\n%s\nsize: %d, %d\nformat: %s\nfilter: %s, %s\nrepeat: %s\n",
                          path, page->width, page->height, settings->format, settings->filter[0],
                          settings->filter[1],
                          repeats[g_str_equal (settings->wrap[0], "Repeat")
                                  + 2 * g_str_equal (settings->wrap[1], "Repeat")]);

  g_array_sort (sprites, compare_sprites);
  for (guint i = 0; i < sprites->len; i++)
    {
      const RwUncivSprite *sprite = &g_array_index (sprites, RwUncivSprite, i);

      g_string_append_printf (text, "%s\n  rotate: false\n  xy: %d, %d\n  size: %d, %d\n",
                              sprite->name, sprite->x, sprite->y, sprite->width, sprite->height);
      if (sprite->has_split)
        append_margins (text, "split", sprite->split);
      if (sprite->has_pad)
        append_margins (text, "pad", sprite->pad);
      g_string_append_printf (text, "  orig: %d, %d\n  offset: 0, 0\n  index: %d\n", sprite->width,
                              sprite->height, sprite->index);
    }
}

static char *
dup_next_page_path (Packer *self)
{
  const char *name = self->sources->name;

  if (self->n_pages++ == 0)
    return g_strconcat (name, ".png", NULL);

  g_autofree char *stem = g_strdup_printf (
      "%s%s%u", name, g_ascii_isdigit (name[strlen (name) - 1]) ? "-" : "", self->n_pages);

  for (guint i = 0; i < self->taken->len; i++)
    if (g_ascii_strcasecmp (((RwUncivSources *) self->taken->pdata[i])->name, stem) == 0)
      return dup_next_page_path (self);
  return g_strconcat (stem, ".png", NULL);
}

/* Moves as many as fit from @boxes, which have the same settings, onto a new page. */
static gboolean
add_page (Packer *self, GPtrArray *boxes, GError **error)
{
  const RwUncivPackSettings *settings = ((Box *) boxes->pdata[0])->settings;
  g_autoptr (GArray) sprites = g_array_new (FALSE, FALSE, sizeof (RwUncivSprite));
  g_autofree char *path = dup_next_page_path (self);
  guint n_left = 0;
  int size[2];

  lay_out (boxes, settings, size);

  g_autoptr (RwImage) page = rw_image_new (size[0], size[1], error);

  if (page == NULL)
    return FALSE;

  for (guint i = 0; i < boxes->len; i++)
    {
      Box *box = boxes->pdata[i];

      if (!box->is_placed)
        {
          boxes->pdata[n_left++] = box;
          continue;
        }
      paint_box (page, box);
      for (guint j = 0; j < box->sprites->len; j++)
        {
          RwUncivSprite sprite = g_array_index (box->sprites, RwUncivSprite, j);

          sprite.x = box->x;
          sprite.y = box->y;
          g_array_append_val (sprites, sprite);
        }
    }
  g_ptr_array_set_size (boxes, (int) n_left);
  append_page (self->text, path, page, settings, sprites);

  g_autoptr (GBytes) png = rw_png_write (page, error);

  if (png != NULL)
    rw_file_set_add (self->files, path, png);
  return png != NULL;
}

static void
insert_digest (Packer *self)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (self->text->str, self->text->len);
  g_autoptr (RwUncivAtlas) atlas = rw_unciv_atlas_parse (bytes);
  g_autofree char *digest = rw_unciv_sources_dup_digest (self->sources, atlas, self->files);
  g_autofree char *line = g_strdup_printf (RW_UNCIV_DIGEST_FIELD ": %s\n", digest);
  const char *last_field = strstr (self->text->str, "\nrepeat: ") + 1;

  g_string_insert (self->text, strchr (last_field, '\n') + 1 - self->text->str, line);
}

/* (transfer full) (element-type GPtrArray): @boxes by their settings, each in the same order. */
static GPtrArray *
group_boxes (GPtrArray *boxes)
{
  GPtrArray *groups = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GHashTable) by_settings = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < boxes->len; i++)
    {
      Box *box = boxes->pdata[i];
      GPtrArray *group = g_hash_table_lookup (by_settings, box->settings);

      if (group == NULL)
        {
          group = g_ptr_array_new ();
          g_hash_table_insert (by_settings, (gpointer) box->settings, group);
          g_ptr_array_add (groups, group);
        }
      g_ptr_array_add (group, box);
    }

  return groups;
}

gboolean
rw_unciv_write_pages (const RwUncivSources *sources, GPtrArray *taken, RwFileSet *files,
                      RwProgress *progress, double from, double to, GError **error)
{
  double middle = from + (to - from) * DECODING_SHARE;
  g_autoptr (GPtrArray) boxes = decode_boxes (sources, progress, from, middle, error);
  g_autoptr (GString) text = g_string_new (NULL);
  Packer self = { .sources = sources, .taken = taken, .files = files, .text = text };
  guint n_done = 0;

  if (boxes == NULL)
    return FALSE;

  g_ptr_array_sort (boxes, compare_boxes);

  g_autoptr (GPtrArray) groups = group_boxes (boxes);

  for (guint i = 0; i < groups->len; i++)
    for (GPtrArray *group = groups->pdata[i]; group->len > 0;)
      {
        guint n_before = group->len;

        if (!add_page (&self, group, error))
          return FALSE;
        n_done += n_before - group->len;
        if (!rw_progress_report (progress, middle + (to - middle) * n_done / boxes->len, error))
          return FALSE;
      }

  g_autofree char *path = g_strconcat (sources->name, ".atlas", NULL);

  insert_digest (&self);
  rw_file_set_take_string (files, path, g_steal_pointer (&text));
  return TRUE;
}
