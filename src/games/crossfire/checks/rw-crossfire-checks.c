/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whether a world's map files join up through their tile paths, and hold a ground in each cell. */

#include "games/crossfire/checks/rw-crossfire-checks.h"
#include "games/crossfire/rules/rw-crossfire-scanner.h"
#include "io/rw-path.h"
#include "model/rw-check.h"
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
find_tile (RwCheck *check, RwEntity *entity, const char *name)
{
  g_autofree char *path = rw_path_dup_beside (rw_entity_get_name (entity), name);

  return rw_mod_lookup (rw_check_get_mod (check), rw_entity_get_kind (entity)->bit, path);
}

/* (nullable): a tile path, or just the file's name if it leads into this folder. The game's paths
 * start at the top of all maps, somewhere above a folder that may be a renamed copy. */
static const char *
get_target (RwCheck *check, RwEntity *entity, int side)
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
                      g_str_equal (own, ".") ? rw_mod_get_name (rw_check_get_mod (check)) : own)
      || find_tile (check, entity, slash + 1) != NULL;
  return here ? slash + 1 : value->text;
}

static gboolean
leads_back (RwCheck *check, RwEntity *other, int side, RwEntity *entity)
{
  return g_strcmp0 (get_target (check, other, (side + 2) % RW_CROSSFIRE_N_SIDES),
                    get_file_name (entity))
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
may_be_intended (RwCheck *check, RwEntity *entity, int side)
{
  const char *target = get_target (check, entity, side);

  if (target == NULL)
    return strstr (rw_document_get_text (rw_entity_get_document (entity)), path_fields[side])
           != NULL;

  RwEntity *other = find_tile (check, entity, target);
  return other != NULL ? leads_back (check, other, side, entity)
                       : !rw_crossfire_tile_parse (target, NULL);
}

static void
check_side (RwCheck *check, RwEntity *entity, RwCrossfireTile tile, int side)
{
  g_autofree char *next_name = rw_crossfire_tile_dup_name (rw_crossfire_tile_step (tile, side));
  RwEntity *neighbour = find_tile (check, entity, next_name);
  const char *name = rw_entity_get_name (entity);
  const char *field = path_fields[side];
  const char *target = get_target (check, entity, side);
  RwEntity *other = target != NULL ? find_tile (check, entity, target) : NULL;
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
           && (neighbour != NULL || !leads_back (check, other, side, entity)))
    finding = rw_check_report (check, RW_SEVERITY_ERROR, "wrong-tile-path", entity, field,
                               _ ("%s of %s leads to %s, but the place on that side is %s"), field,
                               name, target, next_name);

  if (finding != NULL)
    set_neighbour_fix (finding,
                       neighbour != NULL && leads_back (check, neighbour, side, entity)
                               && !may_be_intended (check, entity, side)
                           ? RW_FIX_SAFE
                           : RW_FIX_SUGGESTED,
                       neighbour);
}

static void
check_objects (RwCheck *check, RwEntity *entity)
{
  RwDocument *document = rw_entity_get_document (entity);
  g_auto (RwCrossfireScanner)
      header = { rw_document_get_text (document), rw_document_get_length (document) };
  g_auto (RwCrossfireScanner) scanner = { header.text, header.length };
  g_autofree RwCrossfireCell *cells = rw_crossfire_scanner_read_cells (&scanner);
  RwCrossfireLine line;
  int n_bare = 0;

  /* The reader and the checks of values report on the header. */
  while (rw_crossfire_scanner_next_setting (&header, &line))
    continue;
  if (cells == NULL && header.fault == NULL && scanner.fault_offset >= header.at)
    rw_check_report_file (check, RW_SEVERITY_ERROR, "bad-object", rw_document_get_path (document),
                          scanner.fault_offset, "%s", scanner.fault);

  for (int i = 0; cells != NULL && i < RW_CROSSFIRE_TILE_CELLS; i++)
    n_bare += cells[i].ground.whole.end == 0;
  /* Real maps have a few holes, but only a file that stops early lacks its last cell. */
  if (cells != NULL && cells[RW_CROSSFIRE_TILE_CELLS - 1].ground.whole.end == 0)
    rw_check_report (check, RW_SEVERITY_WARNING, "bare-cells", entity, NULL,
                     ngettext ("%s has %d cell without any ground; the file may be cut off",
                               "%s has %d cells without any ground; the file may be cut off",
                               n_bare),
                     rw_entity_get_name (entity), n_bare);
}

void
rw_crossfire_check_world (RwCheck *check)
{
  RwMod *mod = rw_check_get_mod (check);
  const RwKind *kind = rw_schema_find_kind (rw_mod_get_schema (mod), "tile");

  for (guint i = 0; i < rw_mod_count (mod, kind); i++)
    {
      RwEntity *entity = rw_mod_get_entity (mod, kind, i);
      RwCrossfireTile tile = { 0 };

      rw_crossfire_tile_parse (rw_entity_get_name (entity), &tile);
      for (int side = 0; side < RW_CROSSFIRE_N_SIDES; side++)
        check_side (check, entity, tile, side);
      check_objects (check, entity);
    }
}
