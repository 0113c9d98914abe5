/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/rw-gn-renumber.h"

#include "base/rw-error.h"
#include "games/great-nations/rw-gn-chunks.h"
#include "games/great-nations/rw-gn-layout.h"
#include "games/great-nations/rw-gn-map-pack.h"
#include "games/great-nations/rw-gn-picture.h"
#include "games/great-nations/rw-gn-yields.h"
#include "games/great-nations/world/rw-gn-layers.h"
#include "image/rw-image-formats.h"
#include "io/rw-path.h"
#include "map/rw-map-file.h"
#include <glib/gi18n.h>

#define NUMBERING "rw-gn-numbering"

/**
 * Numbering:
 * @digest: of the map files that are numbered this way
 *
 * The terrain that each number of a map stands for. The mod keeps it for as long as the maps stay
 * the same, so that after several moves the last offer answers for them all.
 */
typedef struct
{
  char *digest;
  RwEntity *terrains[RW_GN_N_STRATA][RW_GN_MAX_NUMBER];
} Numbering;

typedef struct
{
  int numbers[RW_GN_N_STRATA][RW_GN_MAX_NUMBER];
  guint8 indexes[RW_PALETTE_SIZE];
} Mapping;

static RwGnStratum
get_stratum (const RwValue *record)
{
  return rw_gn_stratum_of_type (rw_value_get_integer (record, "type"));
}

static gboolean
is_map_file (const char *path)
{
  return strchr (path, '/') == NULL
         && (rw_path_has_extension (path, "map") || rw_path_has_extension (path, "gnm"));
}

/* (transfer full) (nullable): NULL for a mod without maps. */
static char *
digest_maps (RwMod *mod)
{
  g_auto (GStrv) paths = rw_mod_list_files (mod);
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA1);
  gboolean found = FALSE;

  for (char **path = paths; *path != NULL; path++)
    {
      g_autoptr (GBytes) bytes = is_map_file (*path) ? rw_mod_read_file (mod, *path, NULL) : NULL;

      if (bytes != NULL)
        g_checksum_update (checksum, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
      found = found || bytes != NULL;
    }

  return found ? g_strdup (g_checksum_get_string (checksum)) : NULL;
}

static Numbering *
numbering_new (RwMod *mod)
{
  Numbering *self = g_rc_box_new0 (Numbering);
  guint counts[RW_GN_N_STRATA] = { 0 };

  for (guint i = 0; i < rw_gn_count (mod, RW_GN_TERRAIN); i++)
    {
      RwEntity *terrain = rw_gn_get_entity (mod, RW_GN_TERRAIN, i);
      RwGnStratum stratum = get_stratum (rw_entity_get_record (terrain));

      if (stratum != RW_GN_NO_STRATUM && counts[stratum] < RW_GN_MAX_NUMBER)
        self->terrains[stratum][counts[stratum]++] = g_object_ref (terrain);
    }

  return self;
}

static void
numbering_clear (gpointer data)
{
  Numbering *self = data;

  for (RwGnStratum stratum = 0; stratum < RW_GN_N_STRATA; stratum++)
    for (int number = 0; number < RW_GN_MAX_NUMBER; number++)
      g_clear_object (&self->terrains[stratum][number]);
  g_free (self->digest);
}

static void
numbering_unref (gpointer self)
{
  g_rc_box_release_full (self, numbering_clear);
}

/* A terrain that is gone gets the first number that has none, which the checks then point out. */
static int
find_number (const Numbering *now, RwGnStratum stratum, RwEntity *terrain)
{
  int number = 0;

  for (; number < RW_GN_MAX_NUMBER - 1 && now->terrains[stratum][number] != NULL; number++)
    {
      RwEntity *other = now->terrains[stratum][number];

      if (other == terrain
          || (terrain != NULL && rw_entity_get_mod (terrain) == NULL
              && g_str_equal (rw_entity_get_name (other), rw_entity_get_name (terrain))))
        break;
    }

  return number;
}

static void
find_mapping (Mapping *self, RwMod *mod, const Numbering *before)
{
  Numbering *now = numbering_new (mod);

  for (RwGnStratum stratum = 0; stratum < RW_GN_N_STRATA; stratum++)
    for (int number = 0; number < RW_GN_MAX_NUMBER; number++)
      {
        gboolean unused =
            before->terrains[stratum][number] == NULL && now->terrains[stratum][number] == NULL;

        self->numbers[stratum][number] =
            unused ? number : find_number (now, stratum, before->terrains[stratum][number]);
      }
  numbering_unref (now);

  for (int index = 0; index < RW_PALETTE_SIZE; index++)
    {
      RwGnStratum stratum;
      int number = rw_gn_from_palette_index (index, &stratum);
      int moved = rw_gn_to_palette_index (stratum, self->numbers[stratum][number]);

      self->indexes[index] = moved >= 0 ? moved : RW_PALETTE_SIZE - 1;
    }
}

/* The colours move with their indexes, so that the picture looks as it did. */
static void
move_colours (const Mapping *mapping, guint32 *palette)
{
  guint32 old[RW_PALETTE_SIZE];

  memcpy (old, palette, sizeof old);
  for (int index = RW_PALETTE_SIZE - 1; index >= 0; index--)
    palette[mapping->indexes[index]] = old[index];
}

static gboolean
renumber_picture (const Mapping *mapping, const char *path, GBytes *bytes, RwFileSet *files,
                  GError **error)
{
  g_autoptr (RwImage) picture = rw_image_read (bytes, NULL);
  g_autoptr (GBytes) renumbered = NULL;
  gboolean changed = FALSE;

  /* A true-colour picture goes by names, and one that cannot be read has a finding already. */
  if (picture == NULL || picture->indexes == NULL)
    return TRUE;

  for (gsize at = 0; at < (gsize) picture->width * picture->height; at++)
    {
      changed = changed || mapping->indexes[picture->indexes[at]] != picture->indexes[at];
      picture->indexes[at] = mapping->indexes[picture->indexes[at]];
    }
  if (!changed)
    return TRUE;

  move_colours (mapping, picture->palette);
  renumbered = (rw_image_format_detect (bytes)->write != NULL ? rw_image_format_detect (bytes)
                                                              : rw_image_format_find ("pcx"))
                   ->write (picture, error);
  if (renumbered != NULL)
    rw_file_set_add (files, path, renumbered);

  return renumbered != NULL;
}

static gboolean
renumber_pack (RwMod *mod, const Mapping *mapping, const char *path, GBytes *bytes,
               RwFileSet *files, GError **error)
{
  g_autoptr (RwMap) old = rw_gn_read_packed_map (bytes, NULL, NULL);
  g_autoptr (RwMap) map = NULL;
  int numbers[RW_GN_MAX_NUMBER];
  RwGnLayers from, to;

  if (old == NULL)
    return TRUE;

  map = rw_gn_map_new (rw_map_get_grid (old)->width, rw_map_get_grid (old)->height, error);
  if (map == NULL)
    return FALSE;

  rw_gn_layers_init (&from, old);
  rw_gn_layers_init (&to, map);
  for (gsize at = 0; at < rw_grid_count (rw_map_get_grid (map)); at++)
    for (RwGnStratum stratum = 0; stratum < RW_GN_N_STRATA; stratum++)
      for (guint i = rw_gn_layers_list (&from, at, stratum, numbers); i-- > 0;)
        rw_gn_layers_put (&to, at, stratum, mapping->numbers[stratum][numbers[i]]);

  return rw_gn_pack_map (mod, map, rw_mod_get_folder (mod), path, rw_map_get_name (old), files,
                         error);
}

static gboolean
renumber (RwEdit *edit, gpointer data, GError **error)
{
  const Numbering *before = data;
  RwMod *mod = rw_edit_get_mod (edit);
  g_autofree char *digest = digest_maps (mod);
  g_auto (GStrv) paths = rw_mod_list_files (mod);
  g_autoptr (RwFileSet) files = rw_file_set_new ();
  Mapping mapping;

  if (g_strcmp0 (digest, before->digest) != 0)
    return rw_fail (error, RW_ERROR_REFUSED,
                    _ ("The maps have changed since the terrains were reordered"));

  find_mapping (&mapping, mod, before);
  for (char **path = paths; *path != NULL; path++)
    {
      g_autoptr (GBytes) bytes = is_map_file (*path) ? rw_mod_read_file (mod, *path, NULL) : NULL;

      if (bytes != NULL
          && !(rw_gn_form_probe (bytes, RW_GN_MAP_FORM)
                   ? renumber_pack (mod, &mapping, *path, bytes, files, error)
                   : renumber_picture (&mapping, *path, bytes, files, error)))
        return FALSE;
    }

  for (guint i = 0; i < rw_file_set_get_size (files); i++)
    if (!rw_edit_write_file (edit, rw_file_set_get_path (files, i),
                             rw_file_set_get_bytes (files, i), error))
      return FALSE;

  return TRUE;
}

static gboolean
shifts_any (RwMod *mod, const RwValue *like, guint from, guint to)
{
  for (guint i = from; i < MIN (to, rw_gn_count (mod, RW_GN_TERRAIN)); i++)
    if (like == NULL
        || get_stratum (rw_entity_get_record (rw_gn_get_entity (mod, RW_GN_TERRAIN, i)))
               == get_stratum (like))
      return TRUE;

  return FALSE;
}

void
rw_gn_offer_renumbering (RwEdit *edit, const RwValue *like, guint from, guint to)
{
  RwMod *mod = rw_edit_get_mod (edit);
  g_autofree char *digest = shifts_any (mod, like, from, to) ? digest_maps (mod) : NULL;
  Numbering *before = g_object_get_data (G_OBJECT (mod), NUMBERING);

  if (digest == NULL)
    return;

  if (before == NULL || !g_str_equal (before->digest, digest))
    {
      before = numbering_new (mod);
      before->digest = g_steal_pointer (&digest);
      g_object_set_data_full (G_OBJECT (mod), NUMBERING, before, numbering_unref);
    }

  rw_edit_offer (edit,
                 _ ("Maps name terrains by their order, which has changed. Unless they are "
                    "renumbered, their tiles will turn into other terrains."),
                 _ ("Renumber Maps"), renumber, g_rc_box_acquire (before), numbering_unref);
}
