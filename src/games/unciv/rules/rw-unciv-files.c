/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/rules/rw-unciv-files.h"

#include "games/unciv/rules/rw-unciv-dialect.h"
#include "games/unciv/rules/rw-unciv-kinds.h"
#include "io/rw-path.h"
#include "model/rw-mod.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include <glib/gi18n.h>

/* The outermost kind of each rule file, in the order in which the game reads them. */
static const RwUncivKind rule_files[] = {
  RW_UNCIV_MOD_OPTIONS, RW_UNCIV_TECH_COLUMNS,     RW_UNCIV_BUILDINGS,
  RW_UNCIV_TERRAINS,    RW_UNCIV_RESOURCES,        RW_UNCIV_IMPROVEMENTS,
  RW_UNCIV_ERAS,        RW_UNCIV_SPEEDS,           RW_UNCIV_UNIT_TYPES,
  RW_UNCIV_UNITS,       RW_UNCIV_PROMOTIONS,       RW_UNCIV_NAME_GROUPS,
  RW_UNCIV_QUESTS,      RW_UNCIV_SPECIALISTS,      RW_UNCIV_POLICIES,
  RW_UNCIV_BELIEFS,     RW_UNCIV_RELIGIONS,        RW_UNCIV_RUINS,
  RW_UNCIV_NATIONS,     RW_UNCIV_DIFFICULTIES,     RW_UNCIV_GLOBAL_UNIQUES,
  RW_UNCIV_VICTORIES,   RW_UNCIV_CITY_STATE_TYPES, RW_UNCIV_PERSONALITIES,
  RW_UNCIV_EVENTS,      RW_UNCIV_TUTORIALS,
};

static const char *
get_file_name (guint index)
{
  return rw_path_get_name (rw_unciv_get_kind (rule_files[index])->file);
}

guint
rw_unciv_get_read_order (const char *path)
{
  const char *name = rw_path_get_name (path);
  guint index = 0;

  while (index < G_N_ELEMENTS (rule_files) && g_ascii_strcasecmp (name, get_file_name (index)) != 0)
    index++;

  return index;
}

gboolean
rw_unciv_is_rule_file (const char *path)
{
  return rw_unciv_get_read_order (path) < G_N_ELEMENTS (rule_files);
}

const RwKind *
rw_unciv_find_kind_of_file (const RwSchema *schema, const char *path)
{
  guint index = rw_unciv_get_read_order (path);

  return index < G_N_ELEMENTS (rule_files) ? &schema->kinds[rule_files[index]] : NULL;
}

RwDocument *
rw_unciv_get_document (RwMod *mod, const RwKind *kind)
{
  GPtrArray *documents = rw_mod_get_documents (mod);
  guint wanted = rw_unciv_get_read_order (kind->file);
  RwDocument *found = NULL;

  /* A file in the wrong letter case stands in for the right one, until it is renamed. */
  for (guint i = 0; i < documents->len; i++)
    if (rw_unciv_get_read_order (rw_document_get_path (documents->pdata[i])) == wanted
        && (found == NULL
            || (!rw_document_exists (found) && rw_document_exists (documents->pdata[i]))))
      found = documents->pdata[i];

  return found;
}

const char *
rw_unciv_get_children_key (const RwKind *kind)
{
  if (kind->index == RW_UNCIV_TECH_COLUMNS)
    return "techs";

  return kind->index == RW_UNCIV_POLICIES ? "policies" : NULL;
}

const RwKind *
rw_unciv_get_child_kind (const RwSchema *schema, const RwKind *kind)
{
  return kind->index == RW_UNCIV_TECH_COLUMNS ? &schema->kinds[RW_UNCIV_TECHS] : kind;
}

static gboolean
has_rule_file (GStrv names)
{
  for (guint i = 0; names[i] != NULL; i++)
    if (!g_str_has_suffix (names[i], "/") && rw_unciv_is_rule_file (names[i]))
      return TRUE;

  return FALSE;
}

/* (nullable): @wanted if it is among @names, or else the same in another letter case. */
static const char *
find_in_any_case (GStrv names, const char *wanted)
{
  if (g_strv_contains ((const char *const *) names, wanted))
    return wanted;
  for (guint i = 0; names[i] != NULL; i++)
    if (g_ascii_strcasecmp (names[i], wanted) == 0)
      return names[i];
  return NULL;
}

gboolean
rw_unciv_has_rules_or_atlas (RwFolder *folder)
{
  g_auto (GStrv) top = rw_folder_list (folder, "");

  return find_in_any_case (top, "jsons/") != NULL || has_rule_file (top)
         || g_strv_contains ((const char *const *) top, "game.atlas")
         || g_strv_contains ((const char *const *) top, "Atlases.json");
}

GStrv
rw_unciv_list_documents (RwFolder *folder, const char *file)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();
  g_auto (GStrv) top = rw_folder_list (folder, "");
  const char *jsons = find_in_any_case (top, "jsons/");
  g_autofree char *directory = jsons != NULL ? g_strndup (jsons, strlen (jsons) - 1) : NULL;
  g_auto (GStrv) inner =
      directory != NULL ? rw_folder_list (folder, directory) : g_new0 (char *, 1);
  gboolean at_top = !has_rule_file (inner) && has_rule_file (top);

  for (guint i = 0; i < G_N_ELEMENTS (rule_files); i++)
    {
      g_autofree char *proper = g_strconcat (at_top ? "" : "jsons/", get_file_name (i), NULL);
      const char *found = find_in_any_case (at_top ? top : inner, get_file_name (i));
      g_autofree char *actual =
          found != NULL ? g_strconcat (at_top ? "" : jsons, found, NULL) : g_strdup (proper);
      g_autoptr (GBytes) same_file =
          g_str_equal (actual, proper) ? NULL : rw_folder_read (folder, proper, G_MAXINT32, NULL);

      /* Where the file system ignores case, both paths are one file. */
      if (same_file == NULL)
        g_strv_builder_add (paths, proper);
      if (!g_str_equal (actual, proper))
        g_strv_builder_add (paths, actual);
    }

  return g_strv_builder_end (paths);
}

GString *
rw_unciv_read_settings (RwMod *mod, const char *path)
{
  g_autoptr (GBytes) bytes =
      rw_mod_find_document (mod, path) != NULL
          ? rw_mod_read_file (mod, path, NULL)
          : rw_folder_read (rw_mod_get_folder (mod), path, RW_MAX_TEXT_BYTES, NULL);

  return bytes != NULL && rw_check_value_count (bytes, RW_UNCIV_SEPARATORS, NULL)
             ? rw_encoding_decode (RW_ENCODING_UTF8, bytes)
             : NULL;
}

gboolean
rw_unciv_move_file (RwEdit *edit, const char *from, const char *to, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  g_autoptr (GBytes) bytes = rw_mod_read_file (mod, from, error);

  /* Once it is open, Windows no longer finds it under a name that differs only in letter case. */
  if (bytes == NULL || rw_mod_open_document (mod, from, TRUE, error) == NULL)
    return FALSE;

  g_autoptr (GBytes) occupant = rw_mod_read_file (mod, to, NULL);
  if (occupant != NULL)
    return rw_fail (error, RW_ERROR_REFUSED, _ ("There is a file “%s” already"), to);
  return rw_edit_write_file (edit, from, NULL, error)
         && rw_edit_write_file (edit, to, bytes, error);
}
