/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds a picture in a mod's texture atlases. */

#include "formats/rw-png.h"
#include "games/unciv/art/rw-unciv-atlas.h"
#include "util/rw-limits.h"

/* A real atlas has a handful of pages. */
#define MAX_KEPT_PIXELS (3 * (gsize) RW_MAX_PIXELS)

/* A page takes a tenth of a second to decode, so the mod keeps it from one edit to the next, with
 * the bytes that it came from. */
typedef struct
{
  GBytes *bytes;
  RwImage *image;
  guint64 revision;
} Page;

static char *
dup_key (const char *name)
{
  const char *rest =
      g_str_has_prefix (name, "TileSets/") ? strchr (name + strlen ("TileSets/"), '/') : NULL;

  return rest != NULL ? g_strconcat ("TileSets/*", rest, NULL) : g_strdup (name);
}

/* From a name, with a star for its tile set, to the first sprite of an atlas that has it. */
static gpointer
build_index (RwMod *mod)
{
  g_auto (GStrv) top = rw_folder_list (rw_mod_get_folder (mod), "");
  GHashTable *index = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                             (GDestroyNotify) rw_unciv_sprite_free);

  for (guint i = 0; top[i] != NULL; i++)
    {
      g_autoptr (GBytes) bytes =
          g_str_has_suffix (top[i], ".atlas") ? rw_mod_read_file (mod, top[i], NULL) : NULL;

      if (bytes == NULL || !rw_check_value_count (bytes, "\n", NULL))
        continue;

      g_autoptr (GPtrArray) sprites = rw_unciv_atlas_parse (bytes);

      while (sprites->len > 0)
        {
          RwUncivSprite *sprite = g_ptr_array_steal_index (sprites, sprites->len - 1);

          g_hash_table_insert (index, dup_key (sprite->name), sprite);
        }
    }
  return index;
}

static void
free_page (gpointer data)
{
  Page *page = data;

  g_clear_pointer (&page->bytes, g_bytes_unref);
  g_clear_pointer (&page->image, rw_image_unref);
  g_free (page);
}

static GHashTable *
get_pages (RwMod *mod)
{
  GHashTable *pages = g_object_get_data (G_OBJECT (mod), "unciv-pages");

  if (pages == NULL)
    {
      pages = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_page);
      g_object_set_data_full (G_OBJECT (mod), "unciv-pages", pages,
                              (GDestroyNotify) g_hash_table_unref);
    }

  return pages;
}

static gsize
count_pixels (GHashTable *pages)
{
  GHashTableIter iter;
  const Page *page;
  gsize count = 0;

  g_hash_table_iter_init (&iter, pages);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &page))
    count += page->image != NULL ? (gsize) page->image->width * page->image->height : 0;
  return count;
}

/* (nullable) */
static const RwImage *
get_page (RwMod *mod, const char *path)
{
  Page *old = g_hash_table_lookup (get_pages (mod), path);

  if (old != NULL && old->revision == rw_mod_get_revision (mod))
    return old->image;

  Page *page = g_new0 (Page, 1);

  page->revision = rw_mod_get_revision (mod);
  page->bytes = rw_path_is_contained (path) ? rw_mod_read_file (mod, path, NULL) : NULL;
  if (page->bytes != NULL)
    page->image = old != NULL && old->bytes != NULL && g_bytes_equal (old->bytes, page->bytes)
                      ? g_steal_pointer (&old->image)
                      : rw_png_read (page->bytes, NULL);
  if (page->image != NULL && count_pixels (get_pages (mod)) > MAX_KEPT_PIXELS)
    g_hash_table_remove_all (get_pages (mod));
  g_hash_table_insert (get_pages (mod), g_strdup (path), page);

  return page->image;
}

RwImage *
rw_unciv_find_packed (RwMod *mod, const char *folder, const char *name)
{
  GHashTable *index = rw_mod_get_derived (mod, build_index, (GDestroyNotify) g_hash_table_unref);
  g_autofree char *key = g_strconcat (folder, "/", name, NULL);
  const RwUncivSprite *sprite = g_hash_table_lookup (index, key);
  const RwImage *page = sprite != NULL ? get_page (mod, sprite->page) : NULL;

  return page != NULL ? rw_unciv_sprite_cut (sprite, page) : NULL;
}
