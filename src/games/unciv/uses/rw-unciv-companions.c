/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The files that go by an entity's name: its pictures, the atlases that they are packed into, and
 * translations. */

#include "games/unciv/rw-unciv-private.h"

#include "games/unciv/art/rw-unciv-import.h"
#include "games/unciv/art/rw-unciv-slots.h"
#include "games/unciv/art/rw-unciv-variants.h"
#include "games/unciv/rules/rw-unciv-files.h"
#include "games/unciv/rules/rw-unciv-kinds.h"
#include "games/unciv/translations/rw-unciv-translate.h"
#include "syntax/rw-line.h"
#include <glib/gi18n.h>

/* (transfer full) (nullable): the path that the picture file @path gets. */
static char *
dup_new_path (RwMod *mod, const char *path, const RwNameChange *change)
{
  g_autofree char *atlas = rw_unciv_is_picture_file (path) ? rw_unciv_dup_atlas_name (path) : NULL;
  g_autofree char *name = atlas != NULL ? rw_unciv_dup_sprite_name (path, NULL) : NULL;
  g_autofree char *renamed =
      name != NULL ? rw_unciv_rename_picture (mod, name, change->entity, change->from, change->to)
                   : NULL;
  int top = (int) strcspn (path, "/") + 1;

  return renamed != NULL
             ? g_strdup_printf ("%.*s%s%s", top, path, renamed, path + top + strlen (name))
             : NULL;
}

static gboolean
is_atlas (const char *path)
{
  return strchr (path, '/') == NULL && g_str_has_suffix (path, ".atlas");
}

/* Returns whether the atlas has a sprite that goes by the name. With an @edit, it renames those. */
static gboolean
visit_sprites (RwMod *mod, RwEdit *edit, RwDocument *atlas, const char *text,
               const RwNameChange *change)
{
  gboolean found = FALSE;

  for (gsize at = 0; text[at] != '\0'; at = rw_line_find_next (text, at))
    {
      g_autofree char *line = g_strndup (text + at, rw_line_find_end (text, at) - at);
      g_autofree char *renamed =
          strchr (line, ':') == NULL
              ? rw_unciv_rename_picture (mod, line, change->entity, change->from, change->to)
              : NULL;

      found |= renamed != NULL;
      if (renamed != NULL && edit != NULL)
        rw_edit_splice (edit, atlas, at, strlen (line), renamed, -1);
    }

  return found;
}

static gboolean
has_sprites (RwMod *mod, const char *path, const RwNameChange *change)
{
  g_autoptr (GBytes) bytes = is_atlas (path) ? rw_mod_read_file (mod, path, NULL) : NULL;
  g_autofree char *text =
      bytes != NULL ? g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)) : NULL;

  return text != NULL && visit_sprites (mod, NULL, NULL, text, change);
}

/* Listing */

static void
add_use (GArray *uses, const char *path, const char *what)
{
  g_autofree char *shown = g_filename_display_name (path);

  rw_external_uses_add (uses, path, g_strdup_printf ("%s: %s", shown, what));
}

static void
list_companions (RwMod *mod, RwEntity *entity, GArray *uses)
{
  const char *name = rw_entity_get_name (entity);
  const RwNameChange change = { .entity = entity, .from = name, .to = name };
  g_auto (GStrv) paths = rw_mod_list_files (mod);
  g_auto (GStrv) languages = rw_unciv_list_translation_files (mod);

  for (char **path = paths; *path != NULL; path++)
    {
      g_autofree char *new_path = dup_new_path (mod, *path, &change);

      if (new_path != NULL)
        add_use (uses, *path, _ ("its picture"));
      else if (has_sprites (mod, *path, &change))
        add_use (uses, *path, _ ("its packed picture"));
    }

  for (char **language = languages; *language != NULL; language++)
    {
      g_autofree char *path = rw_unciv_dup_language_path (*language);

      if (rw_unciv_properties_find (rw_unciv_get_own_translations (mod, *language), name) != NULL)
        add_use (uses, path, _ ("its translation"));
    }
}

/* Renaming */

/* @inherited may be NULL. */
static gboolean
is_copy_of (RwMod *mod, const RwUncivPicture *own, const RwUncivPicture *inherited)
{
  const char *extension;
  g_autoptr (GBytes) a =
      inherited != NULL && own->file != NULL ? rw_unciv_art_dup_file (mod, own, &extension) : NULL;
  g_autoptr (GBytes) b = a != NULL ? rw_unciv_art_dup_file (mod, inherited, &extension) : NULL;

  return b != NULL && g_bytes_equal (a, b);
}

/* Adds to @files, by their new names, the inherited pictures that the entity would lose. */
static void
collect_inherited (RwMod *mod, const RwNameChange *change, RwFileSet *files)
{
  for (RwUncivSlot slot = 0; slot < RW_UNCIV_N_SLOTS; slot++)
    {
      g_autofree char *folder = rw_unciv_dup_slot_folder (mod, change->entity, slot);
      g_autofree char *prefix = folder != NULL ? g_strconcat (folder, "/", NULL) : NULL;
      g_autoptr (GPtrArray) pictures = prefix != NULL ? rw_unciv_art_list (mod, prefix) : NULL;

      for (guint i = 0; pictures != NULL && i < pictures->len; i++)
        {
          const RwUncivPicture *picture = pictures->pdata[i];
          g_autofree char *name = picture->mod != mod ? rw_unciv_rename_picture (
                                      mod, picture->name, change->entity, change->from, change->to)
                                                      : NULL;
          const char *extension = NULL;
          g_autoptr (GBytes) bytes = name != NULL && rw_unciv_art_find (mod, "%s", name) == NULL
                                         ? rw_unciv_art_dup_file (mod, picture, &extension)
                                         : NULL;
          g_autofree char *path = bytes != NULL ? g_strconcat (name, ".", extension, NULL) : NULL;

          if (path != NULL)
            rw_file_set_add (files, path, bytes);
        }
    }
}

/* Adds to @files, for removal, the mod's pictures that the entity inherits anyway by its new name.
 * Those are the copies that an earlier rename made. */
static void
collect_copies (RwMod *mod, const RwNameChange *change, RwFileSet *files)
{
  g_autoptr (GList) own = g_hash_table_get_values (rw_unciv_art_get_own (mod));

  for (GList *link = own; link != NULL; link = link->next)
    {
      const RwUncivPicture *picture = link->data;
      g_autofree char *name =
          rw_unciv_rename_picture (mod, picture->name, change->entity, change->from, change->to);
      g_autofree char *path = g_strconcat (picture->name, ".png", NULL);

      if (name != NULL && is_copy_of (mod, picture, rw_unciv_art_find_inherited (mod, name)))
        rw_file_set_add (files, path, NULL);
    }
}

static gboolean
store_pictures (RwEdit *edit, RwFileSet *files, GError **error)
{
  for (guint i = 0; i < rw_file_set_get_size (files); i++)
    {
      const char *path = rw_file_set_get_path (files, i);
      g_autofree char *name = rw_path_dup_without_extension (path);

      if (!rw_unciv_store_picture (edit, name, rw_file_set_get_bytes (files, i),
                                   rw_path_get_extension (path), error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
rename_own_pictures (RwEdit *edit, const RwNameChange *change, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  g_auto (GStrv) paths = rw_mod_list_files (mod);

  for (char **path = paths; *path != NULL; path++)
    {
      g_autofree char *new_path = dup_new_path (mod, *path, change);

      if (new_path != NULL && !rw_unciv_move_file (edit, *path, new_path, error))
        return FALSE;
      if (!has_sprites (mod, *path, change))
        continue;

      RwDocument *atlas = rw_mod_open_document (mod, *path, FALSE, error);

      if (atlas == NULL)
        return FALSE;
      visit_sprites (mod, edit, atlas, rw_document_get_text (atlas), change);
    }

  return rw_edit_flush (edit, error);
}

static gboolean
rename_pictures (RwEdit *edit, const RwNameChange *change, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  g_autoptr (RwFileSet) inherited = rw_file_set_new ();
  g_autoptr (RwFileSet) copies = rw_file_set_new ();

  /* No picture can have such a name, so the old ones stay as they are. */
  if (!rw_unciv_check_picture_name (change->to, change->to, NULL))
    return TRUE;

  collect_inherited (mod, change, inherited);
  collect_copies (mod, change, copies);
  return store_pictures (edit, copies, error) && rename_own_pictures (edit, change, error)
         && store_pictures (edit, inherited, error);
}

static gboolean
rename_companions (RwEdit *edit, const RwNameChange *change, GError **error)
{
  return change->from[0] == '\0'
         || (rw_edit_flush (edit, error) && rename_pictures (edit, change, error)
             && rw_unciv_rename_key (edit, change->from, change->to, error));
}

const RwUseSource rw_unciv_companion_uses = {
  .flags = RW_USE_COMPANION,
  .list = list_companions,
  .change = rename_companions,
};
