/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/art/rw-unciv-pack.h"

#include "formats/rw-png.h"
#include "games/unciv/art/rw-unciv-art.h"
#include "games/unciv/art/rw-unciv-decode.h"
#include "games/unciv/art/rw-unciv-pages.h"
#include "games/unciv/rules/rw-unciv-dialect.h"
#include "syntax/rw-line.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

/* Fewer sprites without a file than this are taken for pictures that the author has deleted. */
#define FEW_SPRITES 3

/* Cutting pictures out of an atlas */

static void
draw_mark (RwImage *image, gboolean is_row, int line, const int margins[2])
{
  int length = (is_row ? image->width : image->height) - 2;

  for (int i = margins[0]; i >= 0 && margins[1] >= 0 && i < length - margins[1]; i++)
    image->pixels[is_row ? line * image->width + i + 1 : (i + 1) * image->width + line] =
        0xff000000;
}

static RwImage *
add_nine_patch_border (const RwImage *inside, const RwUncivSprite *sprite)
{
  RwImage *image = rw_image_new (inside->width + 2, inside->height + 2, NULL);

  for (int y = 0; image != NULL && y < inside->height; y++)
    memcpy (image->pixels + (gsize) (y + 1) * image->width + 1,
            inside->pixels + (gsize) y * inside->width, sizeof (guint32) * inside->width);
  for (int at = 0; image != NULL && at < 4; at += 2)
    {
      draw_mark (image, at == 0, 0, sprite->split + at);
      if (sprite->has_pad)
        draw_mark (image, at == 0, (at == 0 ? image->height : image->width) - 1, sprite->pad + at);
    }

  return image;
}

static void
add_source (const char *folder, const RwUncivSprite *sprite, const RwImage *page, RwFileSet *files)
{
  g_autofree char *number =
      sprite->index >= 0 ? g_strdup_printf ("_%d", sprite->index) : g_strdup ("");
  g_autofree char *path =
      g_strconcat (folder, sprite->name, number, sprite->has_split ? ".9.png" : ".png", NULL);
  g_autoptr (RwImage) inside =
      rw_path_is_contained (path) ? rw_unciv_sprite_cut (sprite, page) : NULL;
  g_autoptr (RwImage) patch =
      inside != NULL && sprite->has_split ? add_nine_patch_border (inside, sprite) : NULL;
  g_autoptr (GBytes) png =
      inside != NULL ? rw_png_write (patch != NULL ? patch : inside, NULL) : NULL;

  if (png != NULL)
    rw_file_set_add (files, path, png);
}

/* Adds files for the sprites of the atlas @name that have none, if the atlas was not packed from
 * the folder that is there now. With @even_alone, it also does so if there is no such folder. */
static void
add_missing_sources (RwMod *mod, const char *name, GPtrArray *all, gboolean even_alone,
                     RwFileSet *files)
{
  g_autoptr (RwUncivAtlas) atlas = rw_unciv_read_atlas (mod, name, NULL);
  g_autoptr (GHashTable) known = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) orphans = g_ptr_array_new ();
  g_autofree char *folder = rw_unciv_dup_images_folder (name);
  g_autoptr (RwImage) page = NULL;
  gboolean has_folder = FALSE;

  for (guint i = 0; i < all->len; i++)
    {
      const RwUncivSources *sources = all->pdata[i];

      has_folder |= g_str_equal (sources->name, name);
      for (guint j = 0; j < sources->pictures->len; j++)
        g_hash_table_add (known, ((RwUncivSource *) sources->pictures->pdata[j])->name);
    }
  for (guint i = 0; atlas != NULL && atlas->fault == NULL && i < atlas->sprites->len; i++)
    if (!g_hash_table_contains (known, g_array_index (atlas->sprites, RwUncivSprite, i).name))
      g_ptr_array_add (orphans, &g_array_index (atlas->sprites, RwUncivSprite, i));

  if (atlas == NULL
      || (has_folder ? orphans->len <= FEW_SPRITES || orphans->len < atlas->sprites->len * 9 / 10
                     : !even_alone))
    return;

  for (guint i = 0; i < orphans->len; i++)
    {
      const RwUncivSprite *sprite = orphans->pdata[i];

      if (i == 0 || sprite->page != ((RwUncivSprite *) orphans->pdata[i - 1])->page)
        {
          g_autoptr (GBytes) bytes = rw_unciv_read_named_file (mod, sprite->page, NULL);

          g_clear_pointer (&page, rw_image_unref);
          page = bytes != NULL ? rw_unciv_decode (bytes) : NULL;
        }
      if (page != NULL)
        add_source (folder, sprite, page, files);
    }
}

gboolean
rw_unciv_restore_sources (RwEdit *edit, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  g_autoptr (RwFileSet) files = rw_file_set_new ();

  g_autoptr (GList) own = g_hash_table_get_values (rw_unciv_art_get_own (mod));
  gboolean has_orphans = FALSE;

  for (GList *link = own; link != NULL; link = link->next)
    has_orphans |= ((RwUncivPicture *) link->data)->file == NULL;
  if (!has_orphans)
    return TRUE;

  g_autoptr (GPtrArray) all = rw_unciv_list_sources (mod, NULL);
  g_auto (GStrv) names = rw_unciv_list_atlases (mod);

  for (char **name = names; *name != NULL; name++)
    {
      guint n_before = rw_file_set_get_size (files);
      g_autofree char *path = g_strconcat (*name, ".atlas", NULL);

      add_missing_sources (mod, *name, all, TRUE, files);

      guint count = rw_file_set_get_size (files) - n_before;

      if (count > 0)
        rw_edit_note_file (edit, path,
                           ngettext ("%u picture was only in this atlas, and now has a file.",
                                     "%u pictures were only in this atlas, and now have files.",
                                     count),
                           count);
    }

  return rw_edit_write_files (edit, files, error);
}

/* The list of atlases */

static gboolean
has_file (RwMod *mod, RwFileSet *changes, const char *path)
{
  if (rw_file_set_contains (changes, path))
    return rw_file_set_lookup (changes, path) != NULL;

  g_autoptr (GBytes) bytes = rw_unciv_read_named_file (mod, path, NULL);

  return bytes != NULL;
}

static void
append_name (GString *text, const char *name)
{
  gboolean is_plain = g_ascii_isalpha (name[0]) && !g_str_equal (name, "null");

  for (const char *c = name; *c != '\0'; c++)
    is_plain &= g_ascii_isalnum (*c) || *c == '_';
  if (is_plain)
    g_string_append (text, name);
  else
    rw_unciv_append_quoted (text, name);
}

/* Lists the atlases of @all, and those that are listed now and still exist. */
static void
update_list (RwMod *mod, GPtrArray *all, RwFileSet *changes)
{
  g_autoptr (GBytes) bytes = rw_mod_read_file (mod, RW_UNCIV_ATLAS_LIST, NULL);
  g_auto (GStrv) listed = bytes != NULL ? rw_unciv_parse_atlas_list (bytes) : NULL;
  g_auto (GStrv) top = listed == NULL && bytes != NULL ? rw_mod_list_files (mod) : NULL;
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gboolean is_right = listed != NULL || (bytes == NULL && all->len == 0);

  for (guint i = 0; listed != NULL && listed[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat (listed[i], ".atlas", NULL);

      if (has_file (mod, changes, path))
        g_hash_table_add (names, g_strdup (listed[i]));
      else
        is_right = FALSE;
    }
  /* A list that cannot be read was most likely meant to name them all. */
  for (guint i = 0; top != NULL && top[i] != NULL; i++)
    if (strchr (top[i], '/') == NULL && g_str_has_suffix (top[i], ".atlas"))
      g_hash_table_add (names, rw_path_dup_without_extension (top[i]));
  for (guint i = 0; i < all->len; i++)
    if (g_hash_table_add (names, g_strdup (((RwUncivSources *) all->pdata[i])->name)))
      is_right = FALSE;

  if (g_hash_table_size (names) == 0 && bytes != NULL)
    rw_file_set_add (changes, RW_UNCIV_ATLAS_LIST, NULL);
  if (is_right || g_hash_table_size (names) == 0)
    return;

  g_autoptr (GList) sorted = g_list_sort (g_hash_table_get_keys (names), (GCompareFunc) strcmp);
  GString *text = g_string_new (NULL);

  for (GList *link = sorted; link != NULL; link = link->next)
    append_name (g_string_append_c (text, link == sorted ? '[' : ','), link->data);
  rw_file_set_take_string (changes, RW_UNCIV_ATLAS_LIST, g_string_append_c (text, ']'));
}

/* Packing */

/* Deletes the pages of @atlas (nullable) that @changes does not write anew. A page with another
 * name than the packer gives may be something else too, and stays. */
static void
drop_pages (RwMod *mod, const RwUncivAtlas *atlas, const char *name, RwFileSet *changes)
{
  for (guint i = 0; atlas != NULL && i < atlas->pages->len; i++)
    {
      const char *page = atlas->pages->pdata[i];
      const char *rest = g_str_has_prefix (page, name) ? page + strlen (name) : "";

      if (g_str_equal (rest + strspn (rest, "-0123456789"), ".png")
          && !rw_file_set_contains (changes, page) && has_file (mod, changes, page))
        rw_file_set_add (changes, page, NULL);
    }
}

static gboolean
check_names (const RwUncivSources *sources, GError **error)
{
  for (guint i = 0; i < sources->pictures->len; i++)
    {
      const RwUncivSource *source = sources->pictures->pdata[i];
      g_autofree char *shown = source->index >= 0 ? g_filename_display_name (source->path) : NULL;

      if (shown != NULL)
        return rw_fail (
            error, RW_ERROR_INVALID,
            _ ("%s: The game would take “_%d” off the end of this picture’s name. Rename it."),
            shown, source->index);
    }

  return TRUE;
}

static gboolean
pack_sources (RwMod *mod, GPtrArray *all, gboolean is_strict, RwFileSet *changes,
              RwProgress *progress, GError **error)
{
  for (guint i = 0; i < all->len; i++)
    {
      const RwUncivSources *sources = all->pdata[i];

      if (sources->error != NULL)
        {
          g_propagate_error (error, g_error_copy (sources->error));
          return FALSE;
        }

      g_autoptr (GPtrArray) stale = rw_unciv_sources_list_stale (sources, 1);

      if (stale->len == 0)
        continue;
      if ((is_strict && !check_names (sources, error))
          || !rw_unciv_write_pages (sources, all, changes, progress, (double) i / all->len,
                                    (i + 1.0) / all->len, error))
        return FALSE;
      drop_pages (mod, sources->atlas, sources->name, changes);
    }

  update_list (mod, all, changes);
  return TRUE;
}

static gboolean
pack (RwMod *mod, gboolean is_strict, RwFileSet *changes, RwProgress *progress, GError **error)
{
  g_autoptr (GPtrArray) all = rw_unciv_list_sources (mod, NULL);
  g_autoptr (RwFileSet) restored = rw_file_set_new ();

  for (guint i = 0; i < all->len; i++)
    add_missing_sources (mod, ((RwUncivSources *) all->pdata[i])->name, all, FALSE, restored);

  for (guint i = 0; i < rw_file_set_get_size (restored); i++)
    {
      const char *path = rw_file_set_get_path (restored, i);

      rw_file_set_add (changes, path, rw_file_set_get_bytes (restored, i));
    }
  if (rw_file_set_get_size (restored) > 0)
    {
      g_ptr_array_unref (all);
      all = rw_unciv_list_sources (mod, restored);
    }

  return pack_sources (mod, all, is_strict, changes, progress, error);
}

gboolean
rw_unciv_pack (RwMod *mod, RwFileSet *changes, RwProgress *progress, GError **error)
{
  return pack (mod, TRUE, changes, progress, error);
}

gboolean
rw_unciv_pack_for_export (RwMod *mod, RwFileSet *changes, RwProgress *progress, GError **error)
{
  return pack (mod, FALSE, changes, progress, error);
}

gboolean
rw_unciv_pack_in_edit (RwEdit *edit, GError **error)
{
  g_autoptr (RwFileSet) changes = rw_file_set_new ();

  return rw_edit_flush (edit, error) && rw_unciv_pack (rw_edit_get_mod (edit), changes, NULL, error)
         && rw_edit_write_files (edit, changes, error);
}

/* Removing one picture */

static gboolean
drop_from_atlas (RwEdit *edit, const char *atlas_name, const char *name, RwFileSet *changes,
                 GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  g_autoptr (RwUncivAtlas) atlas = rw_unciv_read_atlas (mod, atlas_name, NULL);
  g_autofree char *path = g_strconcat (atlas_name, ".atlas", NULL);
  guint n_found = 0;

  for (guint i = 0; atlas != NULL && i < atlas->sprites->len; i++)
    n_found += g_str_equal (g_array_index (atlas->sprites, RwUncivSprite, i).name, name);
  if (n_found == 0)
    return TRUE;
  if (n_found == atlas->sprites->len)
    {
      rw_file_set_add (changes, path, NULL);
      drop_pages (mod, atlas, atlas_name, changes);
      return TRUE;
    }

  RwDocument *document = rw_mod_open_document (mod, path, FALSE, error);
  const char *text = document != NULL ? rw_document_get_text (document) : "";
  gboolean is_dropping = FALSE;

  for (gsize at = 0; text[at] != '\0'; at = rw_line_find_next (text, at))
    {
      g_autofree char *line = g_strndup (text + at, rw_line_find_end (text, at) - at);

      if (strchr (line, ':') == NULL)
        is_dropping = g_str_equal (g_strstrip (line), name);
      if (is_dropping)
        rw_edit_splice (edit, document, at, rw_line_find_next (text, at) - at, "", 0);
    }

  return document != NULL && rw_edit_flush (edit, error);
}

gboolean
rw_unciv_drop_sprite (RwEdit *edit, const char *name, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  g_auto (GStrv) atlases = rw_unciv_list_atlases (mod);
  g_autoptr (RwFileSet) changes = rw_file_set_new ();
  g_autoptr (GPtrArray) none = g_ptr_array_new ();

  for (char **atlas = atlases; *atlas != NULL; atlas++)
    if (!drop_from_atlas (edit, *atlas, name, changes, error))
      return FALSE;

  if (rw_file_set_get_size (changes) > 0)
    update_list (mod, none, changes);
  return rw_edit_write_files (edit, changes, error);
}
