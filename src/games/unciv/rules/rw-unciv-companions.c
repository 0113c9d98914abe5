/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/art/rw-unciv-art.h"

#include "games/unciv/rules/rw-unciv-files.h"
#include "games/unciv/rules/rw-unciv-kinds.h"
#include "model/rw-mod.h"

typedef struct
{
  RwEdit *edit;
  RwEntity *entity;
  const char *old_name;
  const char *new_name;
  /* Whether something else still goes by the old name, as the unit type Scout would after the unit.
   */
  gboolean still_needed;
} Rename;

/* Whether @region, a path below an Images folder without its ending, is a picture of the entity. */
static gboolean
is_own_picture (const Rename *self, const char *region)
{
  g_autofree char *folder = g_path_get_dirname (region);

  if (strchr (region, '/') == NULL || !g_str_equal (strrchr (region, '/') + 1, self->old_name))
    return FALSE;

  for (const char *const *pattern = rw_unciv_get_picture_folders (self->entity); *pattern != NULL;
       pattern++)
    if (g_pattern_match_simple (*pattern, folder))
      return TRUE;

  return FALSE;
}

static gboolean
rename_picture (const Rename *self, const char *path, GError **error)
{
  const char *below = strchr (path, '/') + 1;
  g_autofree char *region = g_strndup (below, strlen (below) - strlen (".png"));

  if (!is_own_picture (self, region))
    return TRUE;

  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *new_path = g_strconcat (folder, "/", self->new_name, ".png", NULL);

  return rw_unciv_move_file (self->edit, path, new_path, error);
}

/* Whether the file at @path has the old name anywhere. Others are not opened for editing. */
static gboolean
mentions (const Rename *self, const char *path)
{
  g_autoptr (GBytes) bytes = rw_mod_read_file (rw_edit_get_mod (self->edit), path, NULL);

  return bytes != NULL && g_bytes_get_size (bytes) > 0
         && memmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), self->old_name,
                    strlen (self->old_name))
                != NULL;
}

static const char *
skip_line (const char *line)
{
  line += strcspn (line, "\r\n");
  return line + strspn (line, "\r\n");
}

/* The game shows the packed pictures, which the atlas lists by their paths. */
static void
rename_regions (const Rename *self, RwDocument *atlas)
{
  const char *text = rw_document_get_text (atlas);
  gsize old_length = strlen (self->old_name);

  for (const char *line = text; *line != '\0'; line = skip_line (line))
    {
      g_autofree char *region = g_strndup (line, strcspn (line, "\r\n"));

      if (is_own_picture (self, region))
        rw_edit_splice (self->edit, atlas, (gsize) (line - text) + strlen (region) - old_length,
                        old_length, self->new_name, -1);
    }
}

/* (nullable): the first line from @line on that translates @key. */
static const char *
find_translation (const char *line, const char *key)
{
  for (; *line != '\0'; line = skip_line (line))
    if (g_str_has_prefix (line, key) && g_str_has_prefix (line + strlen (key), " ="))
      return line;

  return NULL;
}

static void
rename_translations (const Rename *self, RwDocument *document)
{
  const char *text = rw_document_get_text (document);
  gsize old_length = strlen (self->old_name);

  if (find_translation (text, self->new_name) != NULL)
    return;

  for (const char *line = find_translation (text, self->old_name); line != NULL;
       line = find_translation (skip_line (line), self->old_name))
    {
      const char *rest = line + old_length;
      g_autofree char *copy =
          g_strdup_printf ("%s%.*s%s", self->new_name, (int) strcspn (rest, "\r\n"), rest,
                           rw_document_get_newline (document));

      if (self->still_needed)
        rw_edit_splice (self->edit, document, (gsize) (line - text), 0, copy, -1);
      else
        rw_edit_splice (self->edit, document, (gsize) (line - text), old_length, self->new_name,
                        -1);
    }
}

static gboolean
rename_in_file (const Rename *self, const char *path, GError **error)
{
  gboolean is_atlas = strchr (path, '/') == NULL && g_str_has_suffix (path, ".atlas");
  gboolean is_file_name = strchr (self->new_name, '/') == NULL;

  if (g_pattern_match_simple ("Images*/*.png", path))
    return !is_file_name || rename_picture (self, path, error);
  if (!(is_atlas ? is_file_name : g_pattern_match_simple ("*translations/*.properties", path))
      || !mentions (self, path))
    return TRUE;

  RwDocument *document = rw_mod_open_document (rw_edit_get_mod (self->edit), path, FALSE, error);

  if (document == NULL)
    return FALSE;

  if (is_atlas)
    rename_regions (self, document);
  else
    rename_translations (self, document);
  return TRUE;
}

gboolean
rw_unciv_rename_companions (RwEdit *edit, RwEntity *entity, const char *old_name,
                            const char *new_name, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  const RwSchema *schema = rw_mod_get_schema (mod);
  g_auto (GStrv) paths = rw_mod_list_files (mod);
  Rename rename = { edit, entity, old_name, new_name };

  for (guint i = 0; i < schema->n_kinds; i++)
    {
      RwEntity *namesake = rw_mod_lookup (mod, schema->kinds[i].bit, old_name);

      rename.still_needed |=
          namesake != NULL && namesake != entity && rw_entity_get_mod (namesake) == mod;
    }

  for (guint i = 0; old_name[0] != '\0' && paths[i] != NULL; i++)
    if (!rename_in_file (&rename, paths[i], error))
      return FALSE;

  return TRUE;
}
