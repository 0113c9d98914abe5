/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/maps/rw-gn-renumber.h"

#include "games/great-nations/maps/rw-gn-stored-map.h"
#include "games/great-nations/rules/rw-gn-layout.h"
#include "model/rw-settings.h"
#include "util/rw-error.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

static GBytes *
wrap_numbering (RwGnNumbering *numbering)
{
  return g_bytes_new_with_free_func (numbering, sizeof *numbering,
                                     (GDestroyNotify) rw_gn_numbering_free, numbering);
}

/* Writing a change */

static gboolean
is_same_name (const char *a, const char *b)
{
  g_autofree char *first = a != NULL ? rw_words_fold (a) : NULL;
  g_autofree char *second = b != NULL ? rw_words_fold (b) : NULL;

  return g_strcmp0 (first, second) == 0;
}

/* (nullable): the name that the terrain called @name has after the change, if that is another. */
static const char *
find_new_name (const RwGnChange *change, const char *name)
{
  for (int i = 0; name != NULL && i < RW_GN_N_SLOTS; i++)
    if (is_same_name (change->before->slots[i].name, name))
      {
        const char *now =
            change->moves[i] != RW_GN_NO_SLOT ? change->after->slots[change->moves[i]].name : NULL;

        return is_same_name (now, name) ? NULL : now;
      }
  return NULL;
}

/* Makes the colours that rulewright.xml remembers name their terrains as they are now called. */
static gboolean
rename_colours (const RwGnChange *change, GError **error)
{
  g_autoptr (GPtrArray) entries =
      rw_mod_list_entries (rw_edit_get_mod (change->edit), RW_COLOUR_ENTRY);
  gboolean changed = FALSE;

  for (guint i = 0; i < entries->len; i++)
    {
      GHashTable *entry = g_ptr_array_index (entries, i);
      const char *value = g_hash_table_lookup (entry, "value");
      const char *name = find_new_name (change, g_hash_table_lookup (entry, "terrain"));

      if (name == NULL || value == NULL)
        continue;

      rw_edit_note_file (change->edit, RW_SETTINGS_FILE, _ ("The colour %s now stands for “%s”."),
                         value, name);
      entries->pdata[i] = rw_entry_new ("value", value, "terrain", name, NULL);
      g_hash_table_unref (entry);
      changed = TRUE;
    }
  return !changed || rw_edit_set_entries (change->edit, RW_COLOUR_ENTRY, entries, error);
}

/* A true-colour picture stays as it is. Where a colour would now be read as another terrain than
 * its table says, rulewright.xml remembers the right one. */
static gboolean
remember_colours (const RwGnChange *change, RwGnStoredMap *map, GError **error)
{
  RwColourTable *table = map->colours;
  g_autoptr (GArray) meant = g_array_copy (table->rows);
  g_auto (RwMapPalette) palette = { 0 };
  gboolean differs = FALSE;

  rw_gn_numbering_get_palette (change->after, &palette);
  rw_colour_table_set_palette (table, &palette);
  for (guint i = 0; i < meant->len; i++)
    {
      RwColourRow *row = &g_array_index (table->rows, RwColourRow, i);
      int index = g_array_index (meant, RwColourRow, i).index;

      if (index >= 0 && index != row->index)
        {
          row->index = index;
          differs = TRUE;
        }
    }
  if (!differs)
    return TRUE;

  rw_edit_note_file (change->edit, map->path, _ ("%s now remembers what its colours stand for."),
                     RW_SETTINGS_FILE);
  return rw_colour_table_remember (table, table->rows->len, change->edit, error);
}

/* Every map is worked out before the first is written, so that a refusal leaves them all alone. */
static gboolean
apply (const RwGnChange *change, GPtrArray *maps, GError **error)
{
  RwMod *mod = rw_edit_get_mod (change->edit);
  g_autoptr (RwFileSet) files = rw_file_set_new ();

  for (guint i = 0; i < maps->len; i++)
    {
      RwGnStoredMap *map = g_ptr_array_index (maps, i);

      if (!rw_gn_stored_map_is_moved (map, change->moves))
        continue;
      if (!rw_gn_stored_map_move (map, change, error))
        return FALSE;

      if (map->colours == NULL && !rw_gn_stored_map_write (map, mod, files, error))
        return FALSE;
    }

  if (!rw_edit_brings_file (change->edit, RW_SETTINGS_FILE) && !rename_colours (change, error))
    return FALSE;
  for (guint i = 0; i < maps->len; i++)
    if (((RwGnStoredMap *) g_ptr_array_index (maps, i))->colours != NULL
        && !remember_colours (change, g_ptr_array_index (maps, i), error))
      return FALSE;

  for (guint i = 0; i < rw_file_set_get_size (files); i++)
    if (!rw_edit_write_file (change->edit, rw_file_set_get_path (files, i),
                             rw_file_set_get_bytes (files, i), error))
      return FALSE;

  for (guint i = 0; i < maps->len; i++)
    {
      const RwGnStoredMap *map = g_ptr_array_index (maps, i);

      if (map->n_regrounded > 0)
        rw_edit_note_file (
            change->edit, map->path,
            ngettext (
                "%zu overlay now lies on other land, which a picture takes from the neighbours.",
                "%zu overlays now lie on other land, which a picture takes from the neighbours.",
                map->n_regrounded),
            map->n_regrounded);
    }
  return TRUE;
}

/* Removing a terrain */

static void
list_uses (RwMod *mod, RwEntity *entity, GArray *uses)
{
  g_autoptr (RwGnNumbering) numbering = rw_gn_numbering_new (mod, NULL);
  g_autoptr (GPtrArray) maps = rw_gn_read_stored_maps (mod, numbering);
  int slot = rw_gn_numbering_find (numbering, entity);

  for (guint i = 0; slot != RW_GN_NO_SLOT && i < maps->len; i++)
    {
      const RwGnStoredMap *map = g_ptr_array_index (maps, i);

      if (map->counts[slot] > 0)
        rw_cells_add_use (uses, map->path, map->counts[slot]);
    }
}

static gboolean
replace (RwEdit *edit, const RwNameChange *removal, GError **error)
{
  RwEntity *entity = removal->entity, *replacement = removal->target;
  RwMod *mod = rw_edit_get_mod (edit);
  g_autoptr (RwGnNumbering) numbering = rw_gn_numbering_new (mod, NULL);
  RwGnChange change = { .edit = edit, .before = numbering, .after = numbering };
  int from = rw_gn_numbering_find (numbering, entity);
  int to = replacement != NULL ? rw_gn_numbering_find (numbering, replacement) : RW_GN_NO_SLOT;

  /* A tile cannot be without ground, so renumber() sets such cells aside once the terrain is gone.
   */
  if (from == RW_GN_NO_SLOT
      || (replacement == NULL && rw_gn_slot_get_stratum (from) == RW_GN_GROUND))
    return TRUE;

  g_autoptr (GPtrArray) maps = rw_gn_read_stored_maps (mod, numbering);
  for (guint i = 0; i < maps->len; i++)
    {
      RwGnStoredMap *map = g_ptr_array_index (maps, i);

      if (map->counts[from] == 0)
        continue;
      if (replacement != NULL
          && (to == RW_GN_NO_SLOT
              || (rw_gn_slot_get_stratum (from) == RW_GN_GROUND
                  && rw_gn_slot_get_stratum (to) != RW_GN_GROUND)))
        return rw_fail (error, RW_ERROR_REFUSED,
                        _ ("“%s” cannot take the place of “%s” on a map. Choose one of the same "
                           "type."),
                        rw_entity_get_name (replacement), rw_entity_get_name (entity));

      rw_edit_note_cells (edit, map->path, map->counts[from], rw_entity_get_name (entity),
                          replacement != NULL ? rw_entity_get_name (replacement) : NULL);
      if (replacement != NULL || map->colours == NULL)
        continue;
      if (!rw_gn_stored_map_make_indexed (map, error))
        return FALSE;
      rw_edit_note_file (edit, map->path, "%s", _ ("It is now an indexed picture."));
    }

  for (int i = 0; i < RW_GN_N_SLOTS; i++)
    change.moves[i] = i == from ? to : i;
  return apply (&change, maps, error);
}

/* Following an edit */

static GBytes *
dup_numbering (RwMod *mod, RwDocument *changing, GBytes *earlier)
{
  if (changing != rw_gn_get_document (mod, RW_GN_TERRAIN))
    return NULL;
  return wrap_numbering (
      rw_gn_numbering_new (mod, earlier != NULL ? g_bytes_get_data (earlier, NULL) : NULL));
}

static gboolean
moves_any_terrain (const RwGnChange *change)
{
  for (int i = 0; i < RW_GN_N_SLOTS; i++)
    if (change->before->slots[i].terrain != NULL && change->moves[i] != i)
      return TRUE;
  return FALSE;
}

/* Whether every number has the name and the colour that it had. */
static gboolean
changes_nothing (const RwGnChange *change)
{
  for (int i = 0; i < RW_GN_N_SLOTS; i++)
    {
      const RwGnMeaning *old = &change->before->slots[i], *new = &change->after->slots[i];

      if (old->colour != new->colour || g_strcmp0 (old->name, new->name) != 0)
        return FALSE;
    }
  return !moves_any_terrain (change);
}

static void
note_map (const RwGnChange *change, const RwGnStoredMap *map)
{
  if (map->picture == NULL && map->colours == NULL && map->packed == NULL
      && moves_any_terrain (change))
    rw_edit_note_file (change->edit, map->path, "%s",
                       _ ("It cannot be read, so it still goes by the old order of terrains."));
  else if (map->colours == NULL && rw_gn_stored_map_is_moved (map, change->moves))
    rw_edit_note_file (change->edit, map->path, "%s",
                       _ ("It is renumbered, so that its cells keep their terrains."));

  for (int i = 0; i < RW_GN_N_SLOTS; i++)
    {
      gsize count = map->counts[i];

      if (count == 0)
        continue;

      const RwGnMeaning *old = &change->before->slots[i],
                        *new = &change->after->slots[change->moves[i]];

      if (old->terrain != NULL && new->terrain == NULL)
        rw_edit_note_lost_cells (change->edit, map->path, count, old->name);
      else if (old->terrain == NULL && new->terrain != NULL)
        rw_edit_note_file (change->edit, map->path,
                           ngettext ("%zu cell that had no terrain is now “%s”.",
                                     "%zu cells that had no terrain are now “%s”.", count),
                           count, new->name);
      else if (rw_gn_slot_get_stratum (i) != rw_gn_slot_get_stratum (change->moves[i]))
        rw_edit_note_file (change->edit, map->path,
                           ngettext ("%zu cell of “%s” has other ground now, as its type requires.",
                                     "%zu cells of “%s” have other ground now, as its type "
                                     "requires.",
                                     count),
                           count, new->name);
    }
}

/* While a terrain has no valid type, the numbers that the maps give to the later terrains are
 * unknown, so the maps are not renumbered. The edit that corrects the type restores the order that
 * they were made for. */
static gboolean
leave_maps (const RwGnChange *change, GPtrArray *maps, GError **error)
{
  if (maps->len == 0 || change->after->n_untyped < change->before->n_untyped
      || !moves_any_terrain (change))
    return TRUE;
  if (!rw_edit_is_textual (change->edit))
    return rw_fail (error, RW_ERROR_REFUSED,
                    _ ("A terrain has no valid type, so the maps could not follow this change. "
                       "Fix that type first."));

  for (guint i = 0; i < maps->len; i++)
    rw_edit_note_file (change->edit, ((RwGnStoredMap *) g_ptr_array_index (maps, i))->path, "%s",
                       _ ("It is not renumbered, since a terrain has no valid type."));
  return TRUE;
}

static gboolean
follow (RwGnChange *change, GError **error)
{
  g_autoptr (GPtrArray) maps =
      rw_gn_read_stored_maps (rw_edit_get_mod (change->edit), change->before);
  gboolean held[RW_GN_N_SLOTS] = { 0 };

  for (guint i = maps->len; i-- > 0;)
    {
      const RwGnStoredMap *map = g_ptr_array_index (maps, i);

      if (!rw_edit_may_renumber (change->edit, map->path)
          || (map->colours != NULL && rw_edit_brings_file (change->edit, RW_SETTINGS_FILE)))
        g_ptr_array_remove_index (maps, i);
      else
        for (int slot = 0; slot < RW_GN_N_SLOTS; slot++)
          held[slot] = held[slot] || map->counts[slot] > 0;
    }

  if (!change->before->certain)
    return leave_maps (change, maps, error);
  if (!rw_gn_change_set_aside (change, held, error) || !apply (change, maps, error))
    return FALSE;

  for (guint i = 0; i < maps->len; i++)
    note_map (change, g_ptr_array_index (maps, i));
  return TRUE;
}

static GBytes *
renumber (RwEdit *edit, GBytes *before, GError **error)
{
  g_autoptr (RwGnNumbering) after = rw_gn_numbering_new (rw_edit_get_mod (edit), NULL);
  RwGnChange change = { .edit = edit, .before = g_bytes_get_data (before, NULL), .after = after };

  rw_gn_change_match (&change);
  after->certain = after->certain || change.before->certain;
  if (!changes_nothing (&change) && !follow (&change, error))
    return NULL;
  return wrap_numbering (g_steal_pointer (&after));
}

/* Maps hold no names, so a rename needs nothing of them. */
const RwUseSource rw_gn_map_uses = {
  .kinds = (const char *const[]){ "terrain", NULL },
  .flags = RW_USE_BLOCKS_REMOVAL,
  .list = list_uses,
  .change = replace,
};

const RwMapNumbering rw_gn_map_numbering = {
  .dup_numbering = dup_numbering,
  .renumber = renumber,
  .list_files = rw_gn_list_stored_maps,
};
