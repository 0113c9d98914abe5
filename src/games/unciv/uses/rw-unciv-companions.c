/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The files that go by an entity's name: its pictures, the atlases that they are packed into, and
 * translations. */

#include "games/unciv/rw-unciv-private.h"

#include "games/unciv/rules/rw-unciv-files.h"
#include "games/unciv/rules/rw-unciv-kinds.h"
#include "model/rw-mod.h"
#include <glib/gi18n.h>

/**
 * FileType:
 * @description: what "Used by" says after the path of such a file
 * @matches: whether @path is of this type, and might go by @name
 * @find_line: (nullable): for a text file, the first line from @line on that has @name
 */
typedef struct
{
  const char *description;
  gboolean (*matches) (const char *path, RwEntity *entity, const char *name);
  const char *(*find_line) (const char *line, RwEntity *entity, const char *name);
  gboolean (*rename) (RwEdit *edit, const char *path, const RwNameChange *change, GError **error);
} FileType;

static const char *
skip_line (const char *line)
{
  line += strcspn (line, "\r\n");
  return line + strspn (line, "\r\n");
}

/* Pictures */

/* Whether @region, a path below an Images folder without its ending, is a picture of the entity. */
static gboolean
is_own_region (const char *region, RwEntity *entity, const char *name)
{
  if (strchr (region, '/') == NULL || !g_str_equal (strrchr (region, '/') + 1, name))
    return FALSE;

  g_autofree char *folder = g_path_get_dirname (region);
  g_auto (GStrv) patterns = rw_unciv_dup_extras (rw_entity_get_kind (entity)->record, "pictures");

  for (char **pattern = patterns; *pattern != NULL; pattern++)
    if (g_pattern_match_simple (*pattern, folder))
      return TRUE;

  return FALSE;
}

static gboolean
is_own_picture (const char *path, RwEntity *entity, const char *name)
{
  if (!g_pattern_match_simple ("Images*/*.png", path))
    return FALSE;

  const char *below = strchr (path, '/') + 1;
  g_autofree char *region = g_strndup (below, strlen (below) - strlen (".png"));

  return is_own_region (region, entity, name);
}

/* A name with a slash can be no file's, so its pictures stay as they are. */
static gboolean
rename_picture (RwEdit *edit, const char *path, const RwNameChange *change, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *new_path = g_strconcat (folder, "/", change->to, ".png", NULL);

  return strchr (change->to, '/') != NULL || rw_unciv_move_file (edit, path, new_path, error);
}

/* Atlases: the game shows the packed pictures, which an atlas lists by their paths. */

static gboolean
is_atlas (const char *path, RwEntity *entity, const char *name)
{
  return strchr (path, '/') == NULL && g_str_has_suffix (path, ".atlas");
}

static const char *
find_region (const char *line, RwEntity *entity, const char *name)
{
  for (; *line != '\0'; line = skip_line (line))
    {
      g_autofree char *region = g_strndup (line, strcspn (line, "\r\n"));

      if (is_own_region (region, entity, name))
        return line;
    }

  return NULL;
}

static gboolean
rename_regions (RwEdit *edit, const char *path, const RwNameChange *change, GError **error)
{
  RwDocument *atlas = rw_mod_find_document (rw_edit_get_mod (edit), path);
  const char *text = rw_document_get_text (atlas);
  gsize length = strlen (change->from);

  if (strchr (change->to, '/') != NULL)
    return TRUE;

  for (const char *line = text; (line = find_region (line, change->entity, change->from)) != NULL;
       line = skip_line (line))
    rw_edit_splice (edit, atlas, (gsize) (line - text) + strcspn (line, "\r\n") - length, length,
                    change->to, -1);

  return TRUE;
}

/* Translations */

static gboolean
is_translation_file (const char *path, RwEntity *entity, const char *name)
{
  return g_pattern_match_simple ("*translations/*.properties", path);
}

static const char *
find_translation (const char *line, RwEntity *entity, const char *name)
{
  for (; *line != '\0'; line = skip_line (line))
    if (g_str_has_prefix (line, name) && g_str_has_prefix (line + strlen (name), " ="))
      return line;

  return NULL;
}

/* Whether something else still has the old name, as the unit type Scout would after the unit. */
static gboolean
is_still_needed (RwMod *mod, const RwNameChange *change)
{
  const RwSchema *schema = rw_mod_get_schema (mod);

  for (guint i = 0; i < schema->n_kinds; i++)
    {
      RwEntity *namesake = rw_mod_lookup (mod, schema->kinds[i].bit, change->from);

      if (namesake != NULL && namesake != change->entity && rw_entity_get_mod (namesake) == mod)
        return TRUE;
    }

  return FALSE;
}

static gboolean
rename_translations (RwEdit *edit, const char *path, const RwNameChange *change, GError **error)
{
  RwDocument *document = rw_mod_find_document (rw_edit_get_mod (edit), path);
  const char *text = rw_document_get_text (document);
  gsize length = strlen (change->from);
  gboolean keeps_old = is_still_needed (rw_edit_get_mod (edit), change);

  if (find_translation (text, change->entity, change->to) != NULL)
    return TRUE;

  for (const char *line = text;
       (line = find_translation (line, change->entity, change->from)) != NULL;
       line = skip_line (line))
    {
      const char *rest = line + length;
      g_autofree char *copy = g_strdup_printf ("%s%.*s%s", change->to, (int) strcspn (rest, "\r\n"),
                                               rest, rw_document_get_newline (document));

      if (keeps_old)
        rw_edit_splice (edit, document, (gsize) (line - text), 0, copy, -1);
      else
        rw_edit_splice (edit, document, (gsize) (line - text), length, change->to, -1);
    }

  return TRUE;
}

/* All of them */

static const FileType file_types[] = {
  { N_ ("its picture"), is_own_picture, NULL, rename_picture },
  { N_ ("its packed picture"), is_atlas, find_region, rename_regions },
  { N_ ("its translation"), is_translation_file, find_translation, rename_translations },
};

static gboolean
contains_bytes (RwMod *mod, const char *path, const char *name)
{
  g_autoptr (GBytes) bytes = rw_mod_read_file (mod, path, NULL);

  return bytes != NULL && g_bytes_get_size (bytes) > 0
         && memmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), name, strlen (name))
                != NULL;
}

/* (nullable): the type of the file at @path if it goes by @name, in which case a text file is open
 * as a document. Texts that lack the name altogether are not opened. */
static const FileType *
find_use (RwMod *mod, const char *path, RwEntity *entity, const char *name, GError **error)
{
  const FileType *type = file_types, *end = file_types + G_N_ELEMENTS (file_types);

  while (type < end && !type->matches (path, entity, name))
    type++;
  if (type == end || name[0] == '\0')
    return NULL;
  if (type->find_line == NULL)
    return type;

  RwDocument *document =
      contains_bytes (mod, path, name) ? rw_mod_open_document (mod, path, FALSE, error) : NULL;

  return document != NULL && type->find_line (rw_document_get_text (document), entity, name) != NULL
             ? type
             : NULL;
}

static void
list_companions (RwMod *mod, RwEntity *entity, GArray *uses)
{
  g_auto (GStrv) paths = rw_mod_list_files (mod);

  for (char **path = paths; *path != NULL; path++)
    {
      const FileType *type = find_use (mod, *path, entity, rw_entity_get_name (entity), NULL);
      g_autofree char *shown = type != NULL ? g_filename_display_name (*path) : NULL;

      if (type != NULL)
        rw_external_uses_add (uses, *path,
                              g_strdup_printf ("%s: %s", shown, _ (type->description)));
    }
}

static gboolean
rename_companions (RwEdit *edit, const RwNameChange *change, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  g_auto (GStrv) paths = rw_mod_list_files (mod);

  for (char **path = paths; *path != NULL; path++)
    {
      GError *unreadable = NULL;
      const FileType *type = find_use (mod, *path, change->entity, change->from, &unreadable);

      if (unreadable != NULL)
        {
          g_propagate_error (error, unreadable);
          return FALSE;
        }
      if (type != NULL && !type->rename (edit, *path, change, error))
        return FALSE;
    }

  return TRUE;
}

const RwUseSource rw_unciv_companion_uses = {
  .flags = RW_USE_COMPANION,
  .list = list_companions,
  .change = rename_companions,
};
