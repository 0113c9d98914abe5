/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/art/rw-unciv-art.h"

#include "formats/rw-png.h"
#include "games/unciv/art/rw-unciv-decode.h"
#include "games/unciv/rules/rw-unciv-ruleset.h"
#include "games/unciv/rw-unciv-assets.h"
#include "util/rw-limits.h"
#include <errno.h>

/* The pictures of one mod, or of the game. Only a mod's has @pages, and changes after it is built.
 */
typedef struct
{
  GHashTable *pictures;
  GPtrArray *atlases;
  /* From the path of a page to its bytes, or to NULL. */
  GHashTable *pages;
} Gallery;

static void
picture_free (gpointer data)
{
  RwUncivPicture *picture = data;

  g_free (picture->name);
  g_free (picture->file);
  g_free (picture);
}

static Gallery *
gallery_new (void)
{
  Gallery *self = g_new (Gallery, 1);

  self->pictures = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, picture_free);
  self->atlases = g_ptr_array_new_with_free_func ((GDestroyNotify) rw_unciv_atlas_free);
  self->pages =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_bytes_unref);
  return self;
}

static void
gallery_free (gpointer data)
{
  Gallery *self = data;

  g_hash_table_unref (self->pages);
  g_hash_table_unref (self->pictures);
  g_ptr_array_unref (self->atlases);
  g_free (self);
}

static RwUncivPicture *
ensure_picture (Gallery *self, RwMod *mod, const char *name)
{
  RwUncivPicture *picture = g_hash_table_lookup (self->pictures, name);

  if (picture == NULL)
    {
      picture = g_new0 (RwUncivPicture, 1);
      picture->name = g_strdup (name);
      picture->mod = mod;
      g_hash_table_insert (self->pictures, picture->name, picture);
    }

  return picture;
}

/* Takes @atlas (nullable). */
static void
add_atlas (Gallery *self, RwMod *mod, RwUncivAtlas *atlas)
{
  if (atlas == NULL)
    return;

  g_ptr_array_add (self->atlases, atlas);
  for (guint i = 0; atlas->fault == NULL && i < atlas->sprites->len; i++)
    {
      const RwUncivSprite *sprite = &g_array_index (atlas->sprites, RwUncivSprite, i);

      ensure_picture (self, mod, sprite->name)->sprite = sprite;
    }
}

GBytes *
rw_unciv_read_named_file (RwMod *mod, const char *path, GError **error)
{
  if (rw_path_is_contained (path))
    return rw_mod_read_file (mod, path, error);

  rw_fail_to_read (error, path, ENOENT);
  return NULL;
}

static RwUncivAtlas *
parse_within_limits (const char *path, GBytes *bytes, GError **error)
{
  return bytes != NULL
                 && rw_check_file_size (path, g_bytes_get_size (bytes), RW_MAX_TEXT_BYTES, error)
                 && rw_check_value_count (bytes, "\n", error)
             ? rw_unciv_atlas_parse (bytes)
             : NULL;
}

RwUncivAtlas *
rw_unciv_read_atlas (RwMod *mod, const char *name, GError **error)
{
  g_autofree char *path = g_strconcat (name, ".atlas", NULL);
  g_autoptr (GBytes) bytes = rw_unciv_read_named_file (mod, path, error);

  return parse_within_limits (path, bytes, error);
}

GStrv
rw_unciv_list_atlases (RwMod *mod)
{
  g_autoptr (GBytes) bytes = rw_mod_read_file (mod, RW_UNCIV_ATLAS_LIST, NULL);
  g_auto (GStrv) listed = bytes != NULL ? rw_unciv_parse_atlas_list (bytes) : NULL;
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; listed != NULL && listed[i] != NULL; i++)
    if (g_hash_table_add (seen, listed[i]))
      g_strv_builder_add (names, listed[i]);
  if (!g_hash_table_contains (seen, "game"))
    g_strv_builder_add (names, "game");
  return g_strv_builder_end (names);
}

static gpointer
build_for_mod (RwMod *mod)
{
  Gallery *self = gallery_new ();
  g_auto (GStrv) atlases = rw_unciv_list_atlases (mod);
  g_auto (GStrv) files = rw_mod_list_files (mod);

  for (char **atlas = atlases; *atlas != NULL; atlas++)
    add_atlas (self, mod, rw_unciv_read_atlas (mod, *atlas, NULL));

  for (char **path = files; *path != NULL; path++)
    {
      g_autofree char *atlas = rw_unciv_dup_atlas_name (*path);
      g_autofree char *name = atlas != NULL && rw_unciv_is_picture_file (*path)
                                  ? rw_unciv_dup_sprite_name (*path, &(int){ 0 })
                                  : NULL;

      if (name != NULL)
        {
          RwUncivPicture *picture = ensure_picture (self, mod, name);

          g_free (picture->file);
          picture->file = g_strdup (*path);
        }
    }

  return self;
}

static gpointer
build_for_game (RwUncivAssets *assets, const char *key)
{
  Gallery *self = gallery_new ();
  GBytes *list = rw_unciv_assets_read (assets, RW_UNCIV_ATLAS_LIST);
  g_auto (GStrv) paths = list != NULL ? rw_unciv_parse_atlas_list (list) : NULL;

  if (paths == NULL)
    return self;

  for (char **path = paths; *path != NULL; path++)
    {
      g_autofree char *name = *path;

      *path = g_strconcat (name, ".atlas", NULL);
    }
  rw_unciv_assets_prefetch (assets, (const char *const *) paths);
  for (char **path = paths; *path != NULL; path++)
    add_atlas (self, NULL, parse_within_limits (*path, rw_unciv_assets_read (assets, *path), NULL));

  return self;
}

static Gallery *
get_gallery (RwMod *mod)
{
  return rw_mod_get_derived (mod, build_for_mod, gallery_free);
}

/* (nullable): the pictures of @mod for a @depth of 0, then those of its bases, and last the game's.
 */
static GHashTable *
get_layer (RwMod *mod, guint depth)
{
  GPtrArray *layers = rw_unciv_ruleset_get (mod)->layers;

  if (depth < layers->len)
    return get_gallery (layers->pdata[layers->len - 1 - depth])->pictures;

  RwUncivAssets *assets = depth == layers->len ? rw_unciv_assets_get (mod) : NULL;
  const Gallery *gallery = assets != NULL ? rw_unciv_assets_get_derived (assets, build_for_game,
                                                                         "pictures", gallery_free)
                                          : NULL;

  return gallery != NULL ? gallery->pictures : NULL;
}

static const RwUncivPicture *
find_from (RwMod *mod, guint depth, const char *name)
{
  const RwUncivPicture *picture = NULL;

  for (GHashTable *layer; picture == NULL && (layer = get_layer (mod, depth)) != NULL; depth++)
    picture = g_hash_table_lookup (layer, name);
  return picture;
}

const RwUncivPicture *
rw_unciv_art_find (RwMod *mod, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *name = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  return find_from (mod, 0, name);
}

const RwUncivPicture *
rw_unciv_art_find_inherited (RwMod *mod, const char *name)
{
  return find_from (mod, 1, name);
}

GHashTable *
rw_unciv_art_get_own (RwMod *mod)
{
  return get_gallery (mod)->pictures;
}

static int
compare_pictures (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(RwUncivPicture *const *) a)->name, (*(RwUncivPicture *const *) b)->name);
}

GPtrArray *
rw_unciv_art_list (RwMod *mod, const char *prefix)
{
  GPtrArray *pictures = g_ptr_array_new ();
  GHashTable *layer;

  for (guint depth = 0; (layer = get_layer (mod, depth)) != NULL; depth++)
    {
      GHashTableIter iter;
      RwUncivPicture *picture;

      g_hash_table_iter_init (&iter, layer);
      while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &picture))
        if (g_str_has_prefix (picture->name, prefix)
            && find_from (mod, 0, picture->name) == picture)
          g_ptr_array_add (pictures, picture);
    }

  g_ptr_array_sort (pictures, compare_pictures);
  return pictures;
}

/* (transfer none) (nullable) */
static GBytes *
get_page (RwMod *mod, const RwUncivPicture *picture)
{
  const char *path = picture->sprite->page;

  if (picture->mod == NULL)
    return rw_unciv_assets_read (rw_unciv_assets_get (mod), path);

  GHashTable *pages = get_gallery (picture->mod)->pages;

  if (!g_hash_table_contains (pages, path))
    g_hash_table_insert (pages, (gpointer) path,
                         rw_unciv_read_named_file (picture->mod, path, NULL));
  return g_hash_table_lookup (pages, path);
}

RwImage *
rw_unciv_art_load (RwMod *mod, const RwUncivPicture *picture)
{
  if (picture == NULL)
    return NULL;

  if (picture->file != NULL)
    {
      g_autoptr (GBytes) bytes = rw_mod_read_file (picture->mod, picture->file, NULL);

      return bytes != NULL ? rw_unciv_decode (bytes) : NULL;
    }

  GBytes *bytes = get_page (mod, picture);
  g_autoptr (RwImage) page = bytes != NULL ? rw_unciv_decode (bytes) : NULL;

  return page != NULL ? rw_unciv_sprite_cut (picture->sprite, page) : NULL;
}

GBytes *
rw_unciv_art_dup_file (RwMod *mod, const RwUncivPicture *picture, const char **extension)
{
  *extension = picture->file != NULL ? rw_path_get_extension (picture->file) : "png";
  if (picture->file != NULL)
    return rw_mod_read_file (picture->mod, picture->file, NULL);

  g_autoptr (RwImage) image = rw_unciv_art_load (mod, picture);

  return image != NULL ? rw_png_write (image, NULL) : NULL;
}
