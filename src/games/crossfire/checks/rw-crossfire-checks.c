/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whether a world's map files join up through their tile paths. */

#include "games/crossfire/checks/rw-crossfire-checks.h"
#include "games/crossfire/rules/rw-crossfire-library.h"
#include "games/crossfire/rules/rw-crossfire-scanner.h"
#include "io/rw-path.h"
#include "model/rw-check.h"
#include "model/rw-settings.h"
#include <glib/gi18n.h>

static const char *const path_fields[RW_CROSSFIRE_N_SIDES] = { "tile_path_1", "tile_path_2",
                                                               "tile_path_3", "tile_path_4" };

static const char *
get_file_name (RwEntity *entity)
{
  return rw_path_get_name (rw_entity_get_name (entity));
}

/* (nullable): the map file @name in the folder of @entity. */
static RwEntity *
find_tile (RwEntity *entity, const char *name)
{
  g_autofree char *path = rw_path_dup_beside (rw_entity_get_name (entity), name);

  return rw_mod_lookup (rw_entity_get_mod (entity), rw_entity_get_kind (entity)->bit, path);
}

/* (nullable): a tile path, or just the file's name if it leads into this folder. The game's paths
 * start at the top of all maps, somewhere above a folder that may be a renamed copy. */
static const char *
get_target (RwEntity *entity, int side)
{
  const RwValue *value = rw_entity_get_value (entity, path_fields[side]);

  if (value == NULL || *value->text == '\0')
    return NULL;

  const char *slash = strrchr (value->text, '/');
  if (slash == NULL)
    return value->text;

  g_autofree char *directory = g_path_get_dirname (value->text);
  g_autofree char *folder = g_path_get_basename (directory);
  g_autofree char *own = g_path_get_dirname (rw_entity_get_name (entity));
  gboolean here =
      g_str_equal (folder, ".")
      || g_str_equal (folder,
                      g_str_equal (own, ".") ? rw_mod_get_name (rw_entity_get_mod (entity)) : own)
      || find_tile (entity, slash + 1) != NULL;
  return here ? slash + 1 : value->text;
}

static gboolean
leads_back (RwEntity *other, int side, RwEntity *entity)
{
  return g_strcmp0 (get_target (other, (side + 2) % RW_CROSSFIRE_N_SIDES), get_file_name (entity))
         == 0;
}

static void
set_neighbour_fix (RwFinding *finding, RwFixSafety safety, RwEntity *neighbour)
{
  if (neighbour == NULL)
    {
      rw_finding_set_value_fix (finding, RW_FIX_SUGGESTED, _ ("Remove the Tile Path"), NULL);
      return;
    }

  g_autofree char *label = g_strdup_printf (_ ("Join to “%s”"), get_file_name (neighbour));
  rw_finding_set_value_fix (finding, safety, label, get_file_name (neighbour));
}

/* Whether a tile path that does not lead to the neighbour may be so on purpose: it is commented
 * out, or leads to a map that is no part of the world, or to one that leads back. */
static gboolean
may_be_intended (RwEntity *entity, int side)
{
  const char *target = get_target (entity, side);

  if (target == NULL)
    return strstr (rw_document_get_text (rw_entity_get_document (entity)), path_fields[side])
           != NULL;

  RwEntity *other = find_tile (entity, target);
  return other != NULL ? leads_back (other, side, entity) : !rw_crossfire_tile_parse (target, NULL);
}

static void
check_side (RwCheck *check, RwEntity *entity, RwCrossfireTile tile, int side)
{
  g_autofree char *next_name = rw_crossfire_tile_dup_name (rw_crossfire_tile_step (tile, side));
  RwEntity *neighbour = find_tile (entity, next_name);
  const char *name = rw_entity_get_name (entity);
  const char *field = path_fields[side];
  const char *target = get_target (entity, side);
  RwEntity *other = target != NULL ? find_tile (entity, target) : NULL;
  RwFinding *finding = NULL;

  if (target == NULL && neighbour != NULL)
    finding = rw_check_report (check, RW_SEVERITY_WARNING, "missing-tile-path", entity, field,
                               _ ("%s has no %s, so players cannot walk on to %s"), name, field,
                               next_name);
  else if (target != NULL && other == NULL && strchr (target, '/') != NULL)
    rw_check_report (check, RW_SEVERITY_NOTE, "outside-tile-path", entity, field,
                     _ ("%s of %s leads out of this folder, to “%s”, and is not checked"), field,
                     name, target);
  else if (target != NULL && other == NULL)
    finding = rw_check_report (check, RW_SEVERITY_ERROR, "dangling-tile-path", entity, field,
                               _ ("%s of %s leads to “%s”, which is not a map file of this world"),
                               field, name, target);
  /* Two far maps that name each other are a world that wraps around. */
  else if (other != NULL && other != neighbour
           && (neighbour != NULL || !leads_back (other, side, entity)))
    finding = rw_check_report (check, RW_SEVERITY_ERROR, "wrong-tile-path", entity, field,
                               _ ("%s of %s leads to %s, but the place on that side is %s"), field,
                               name, target, next_name);

  if (finding != NULL)
    set_neighbour_fix (finding,
                       neighbour != NULL && leads_back (neighbour, side, entity)
                               && !may_be_intended (entity, side)
                           ? RW_FIX_SAFE
                           : RW_FIX_SUGGESTED,
                       neighbour);
}

void
rw_crossfire_check_world (RwCheck *check)
{
  RwMod *mod = rw_check_get_mod (check);
  const RwKind *kind = rw_schema_find_kind (rw_mod_get_schema (mod), "tile");

  const RwValue *archetypes = rw_value_get (rw_mod_get_settings (mod), "archetypes");
  if (archetypes != NULL && rw_crossfire_library_get (mod) == NULL)
    rw_check_report_file (
        check, RW_SEVERITY_WARNING, "no-archetypes", RW_SETTINGS_FILE, 0,
        _ ("There are no archetypes at “%s”, so names and floors are not checked against them."),
        archetypes->text);

  for (guint i = 0; i < rw_mod_count (mod, kind); i++)
    {
      RwEntity *entity = rw_mod_get_entity (mod, kind, i);
      RwCrossfireTile tile = { 0 };

      rw_crossfire_tile_parse (rw_entity_get_name (entity), &tile);
      for (int side = 0; side < RW_CROSSFIRE_N_SIDES; side++)
        check_side (check, entity, tile, side);
      rw_crossfire_check_file (check, entity);
    }
}

static gboolean
leads_to (RwEntity *other, int side, RwEntity *entity)
{
  const char *target = get_target (other, side);

  return other != entity && target != NULL && find_tile (other, target) == entity;
}

static void
list_path_uses (RwMod *mod, RwEntity *entity, GArray *uses)
{
  for (guint i = 0; i < rw_mod_count (mod, rw_entity_get_kind (entity)); i++)
    for (int side = 0; side < RW_CROSSFIRE_N_SIDES; side++)
      {
        RwEntity *other = rw_mod_get_entity (mod, rw_entity_get_kind (entity), i);
        const char *path = rw_entity_get_name (other);

        if (leads_to (other, side, entity))
          rw_external_uses_add (uses, path, g_strdup_printf ("%s: %s", path, path_fields[side]));
      }
}

static gboolean
change_paths (RwEdit *edit, const RwNameChange *change, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  const RwKind *kind = rw_entity_get_kind (change->entity);

  for (guint i = 0; i < rw_mod_count (mod, kind); i++)
    for (int side = 0; side < RW_CROSSFIRE_N_SIDES; side++)
      {
        RwEntity *other = rw_mod_get_entity (mod, kind, i);
        g_autoptr (RwValue) value =
            change->to != NULL ? rw_value_new_text (rw_path_get_name (change->to), -1) : NULL;

        if (!leads_to (other, side, change->entity))
          continue;
        if (!rw_edit_set (edit, other, path_fields[side], value, error))
          return FALSE;
        rw_edit_note_file (edit, rw_entity_get_name (other), _ ("%s no longer leads to “%s”."),
                           path_fields[side], change->from);
      }
  return TRUE;
}

const RwUseSource rw_crossfire_path_uses = {
  .flags = RW_USE_BLOCKS_REMOVAL,
  .list = list_path_uses,
  .change = change_paths,
};
