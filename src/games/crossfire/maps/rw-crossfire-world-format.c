/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writes a world as map files. For one that was read, only what was painted or renumbered changes.
 */

#include "games/crossfire/maps/rw-crossfire-world-format.h"
#include "games/crossfire/maps/rw-crossfire-archetypes.h"
#include "games/crossfire/maps/rw-crossfire-printer.h"
#include "games/crossfire/maps/rw-crossfire-source.h"
#include "model/rw-edit.h"
#include "syntax/rw-splice.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

#define SIDE RW_CROSSFIRE_TILE_SIDE

typedef struct
{
  RwSpan span;
  char *text;
} Change;

/* What the layers hold for a cell. */
typedef struct
{
  int terrain;
  int cover;
  int altitude;
} Painted;

static gboolean
probe (const char *path, GBytes *head)
{
  return rw_crossfire_tile_parse (path, NULL);
}

/* A world goes by the path of any of its files, or by that of its folder. */
static char *
dup_directory (const char *path)
{
  const char *slash = strrchr (path, '/');

  if (!rw_crossfire_tile_parse (path, NULL))
    return g_strdup (path);
  return g_strndup (path, slash != NULL ? slash - path : 0);
}

static RwMap *
read_world (RwMod *mod, RwFolder *folder, const char *path, RwProgress *progress, GError **error)
{
  g_autofree char *directory = dup_directory (path);

  return rw_crossfire_read_world (mod, folder, directory, progress, error);
}

/* One number is left out between the two worlds, since no tile paths join them. */
static RwCrossfireTile
find_room (RwMod *mod)
{
  g_auto (GStrv) paths = mod != NULL ? rw_mod_list_source_files (mod) : NULL;
  RwCrossfireTile room = { -1, RW_CROSSFIRE_LAST_NUMBER };
  RwCrossfireTile tile;

  for (gsize i = 0; paths != NULL && paths[i] != NULL; i++)
    if (rw_crossfire_tile_parse (paths[i], &tile))
      room = (RwCrossfireTile){ MAX (room.x, tile.x + 2), MIN (room.y, tile.y) };
  return room.x >= 0 ? room
                     : (RwCrossfireTile){ RW_CROSSFIRE_USUAL_NUMBER, RW_CROSSFIRE_USUAL_NUMBER };
}

/* A new world in a folder of the mod keeps clear of the others. An output has no folder here. */
static RwCrossfireTile
choose_first (RwMod *mod, RwMap *map, const char *directory, const RwValue *parameters)
{
  const RwCrossfireSource *source = rw_crossfire_map_get_source (map);
  RwCrossfireTile first =
      source != NULL ? source->first : find_room (*directory != '\0' ? mod : NULL);

  if (rw_value_get (parameters, "first_x") != NULL)
    first.x = (int) rw_value_get_integer (parameters, "first_x");
  if (rw_value_get (parameters, "first_y") != NULL)
    first.y = (int) rw_value_get_integer (parameters, "first_y");
  return first;
}

static void
add_file (RwFileSet *files, const char *directory, RwCrossfireTile tile, GBytes *bytes)
{
  g_autofree char *name = rw_crossfire_tile_dup_name (tile);
  g_autofree char *path = g_build_path ("/", directory, name, NULL);

  rw_file_set_add (files, path, bytes);
}

static gboolean
write_generated (RwMap *map, RwCrossfireTile first, const char *directory, RwFileSet *files,
                 GPtrArray *notes, GError **error)
{
  const RwGrid *grid = rw_map_get_grid (map);
  RwCrossfireWorld world = rw_crossfire_map_to_world (map, first);

  if (rw_crossfire_world_count_tiles (&world) == 0)
    return rw_fail (error, RW_ERROR_REFUSED,
                    _ ("A map file is 50 × 50 cells, so a world of %d × %d fills none"),
                    grid->width, grid->height);
  if (notes != NULL && (grid->width % SIDE != 0 || grid->height % SIDE != 0))
    rw_notes_add_problem (
        notes, RW_SEVERITY_WARNING,
        _ ("A map file is 50 × 50 cells, so only %d × %d of the %d × %d cells are written"),
        grid->width / SIDE * SIDE, grid->height / SIDE * SIDE, grid->width, grid->height);

  g_autoptr (GString) text = g_string_new (NULL);
  for (int i = 0; i < rw_crossfire_world_count_tiles (&world); i++)
    {
      RwCrossfireTile tile = rw_crossfire_world_get_tile (&world, i);

      rw_crossfire_print_tile (&world, tile, g_string_truncate (text, 0));
      g_autoptr (GBytes) bytes = g_bytes_new (text->str, text->len);
      add_file (files, directory, tile, bytes);
    }
  return TRUE;
}

static void
change_clear (gpointer data)
{
  g_free (((Change *) data)->text);
}

static int
change_compare (gconstpointer a, gconstpointer b)
{
  const RwSpan *first = &((const Change *) a)->span;
  const RwSpan *second = &((const Change *) b)->span;

  /* An insertion comes before a removal that starts at the same place. */
  return first->start + first->end < second->start + second->end ? -1 : 1;
}

/* Takes @text. */
static void
add_change (GArray *changes, RwSpan span, char *text)
{
  g_array_append_vals (changes, &(Change){ span, text }, 1);
}

static RwCrossfireTile
renumber (RwMap *map, RwCrossfireTile tile, RwCrossfireTile first)
{
  RwCrossfireTile old = rw_crossfire_map_get_source (map)->first;

  return (RwCrossfireTile){ tile.x - old.x + first.x, tile.y - old.y + first.y };
}

static void
list_renumbering (RwMap *map, GBytes *bytes, RwCrossfireTile first, GArray *changes)
{
  g_auto (RwCrossfireScanner)
      scanner = { g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes) };
  RwCrossfireLine line;
  RwCrossfireTile tile;

  while (rw_crossfire_scanner_next_setting (&scanner, &line))
    {
      g_autofree char *value = rw_crossfire_scanner_dup (&scanner, line.value);

      if (rw_crossfire_tile_parse (value, &tile) && rw_crossfire_map_contains (map, tile))
        {
          char *name = rw_crossfire_tile_dup_name (renumber (map, tile, first));

          add_change (changes, (RwSpan){ line.value.end - strlen (name), line.value.end }, name);
        }
    }
}

static gboolean
is_called (const RwCrossfireScanner *scanner, const RwCrossfireObject *object, const char *name)
{
  if (rw_crossfire_scanner_equals (scanner, object->archetype, name))
    return TRUE;

  /* A name that is no UTF-8 was mended when it was read. */
  g_autofree char *mended = rw_crossfire_scanner_dup (scanner, object->archetype);
  return g_str_equal (mended, name);
}

/* Painting replaces a cell's ground, perhaps with another elevation, and its river or lake. */
static void
list_cell_changes (const RwCrossfireScanner *scanner, const RwCrossfireCell *cell, int place,
                   const Painted *painted, GArray *changes)
{
  const RwCrossfireObject *ground = &cell->ground;
  const char *name = rw_crossfire_get_archetype_name (painted->terrain);
  const char *water = rw_crossfire_get_archetype_name (painted->cover);

  if (ground->whole.end == 0)
    return;

  if (*name != '\0' && !is_called (scanner, ground, name))
    add_change (changes, ground->archetype, g_strdup (name));
  if (ground->elevation_text.end != 0 && ground->elevation != painted->altitude)
    add_change (changes, ground->elevation_text, g_strdup_printf ("%d", painted->altitude));

  if (cell->watered && *water == '\0')
    add_change (changes, cell->cover.whole, g_strdup (""));
  else if (cell->watered && !is_called (scanner, &cell->cover, water))
    add_change (changes, cell->cover.archetype, g_strdup (water));
  else if (!cell->watered && *water != '\0')
    add_change (changes, (RwSpan){ ground->whole.end, ground->whole.end },
                g_strdup_printf ("%sarch %s\nx %d\ny %d\nend\n",
                                 scanner->text[ground->whole.end - 1] == 'd' ? "\n" : "", water,
                                 place % SIDE, place / SIDE));
}

/* Returns FALSE if @text, that of the file @tile, cannot be read. */
static gboolean
list_painting (RwMap *map, RwCrossfireTile tile, const char *text, gsize length, GArray *changes)
{
  g_auto (RwCrossfireScanner) scanner = { .text = text, .length = length };
  g_autofree RwCrossfireCell *cells = rw_crossfire_scanner_read_cells (&scanner);
  const gint32 *altitudes = rw_map_get_layer (map, RW_CROSSFIRE_ALTITUDE);
  const gint32 *terrain = rw_map_get_layer (map, RW_CROSSFIRE_TERRAIN);
  const gint32 *cover = rw_map_get_layer (map, RW_CROSSFIRE_COVER);

  for (int i = 0; cells != NULL && i < RW_CROSSFIRE_TILE_CELLS; i++)
    {
      gsize at = rw_crossfire_map_locate (map, tile, i);

      list_cell_changes (
          &scanner, &cells[i], i,
          &(Painted){ .terrain = terrain[at], .cover = cover[at], .altitude = altitudes[at] },
          changes);
    }
  return cells != NULL;
}

static GBytes *
apply_changes (GBytes *bytes, GArray *changes)
{
  if (changes->len == 0)
    return g_bytes_ref (bytes);

  gsize size;
  const char *old = g_bytes_get_data (bytes, &size);
  GString *text = g_string_sized_new (size);
  gsize at = 0;

  g_array_sort (changes, change_compare);
  for (guint i = 0; i < changes->len; i++)
    {
      const Change *change = &g_array_index (changes, Change, i);

      g_string_append_len (text, old + at, (gssize) (change->span.start - at));
      g_string_append (text, change->text);
      at = change->span.end;
    }
  return g_string_free_to_bytes (g_string_append_len (text, old + at, (gssize) (size - at)));
}

static void
write_changed (RwMap *map, RwCrossfireTile first, const char *directory, RwFileSet *files,
               GPtrArray *notes)
{
  const RwCrossfireSource *source = rw_crossfire_map_get_source (map);
  gboolean moved = first.x != source->first.x || first.y != source->first.y;

  for (guint i = 0; !moved && i < source->removed->len; i++)
    add_file (files, directory, g_array_index (source->removed, RwCrossfireTile, i), NULL);
  for (guint i = 0; i < source->files->len; i++)
    {
      const RwCrossfireFile *file = &g_array_index (source->files, RwCrossfireFile, i);
      g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (Change));

      g_array_set_clear_func (changes, change_clear);
      if (moved)
        list_renumbering (map, file->bytes, first, changes);
      if (rw_crossfire_map_take_fingerprint (map, file->tile) != file->fingerprint)
        list_painting (map, file->tile, g_bytes_get_data (file->bytes, NULL),
                       g_bytes_get_size (file->bytes), changes);

      g_autoptr (GBytes) bytes = apply_changes (file->bytes, changes);
      add_file (files, directory, renumber (map, file->tile, first), bytes);
    }

  if (moved && notes != NULL)
    rw_notes_add (notes, _ ("Names and tile paths have the new numbers, but exits that lead to "
                            "these maps keep the old ones"));
}

gboolean
rw_crossfire_write_world (RwMod *mod, RwMap *map, const char *path, const RwValue *parameters,
                          RwFileSet *files, GPtrArray *notes, GError **error)
{
  const RwGrid *grid = rw_map_get_grid (map);
  g_autofree char *directory = dup_directory (path);
  RwCrossfireTile first = choose_first (mod, map, directory, parameters);

  if (!rw_crossfire_tile_check_room (first, grid->height, grid->width, error))
    return FALSE;
  if (rw_crossfire_map_get_source (map) == NULL)
    return write_generated (map, first, directory, files, notes, error);

  write_changed (map, first, directory, files, notes);
  return TRUE;
}

/* Adds the changes to the file @tile of @mod to @patches, under its document. */
static gboolean
list_patches (RwMod *mod, RwMap *map, RwCrossfireTile tile, GHashTable *patches)
{
  g_autofree char *name = rw_crossfire_tile_dup_name (tile);
  g_autofree char *path =
      g_build_path ("/", rw_crossfire_map_get_source (map)->directory, name, NULL);
  RwDocument *document = rw_mod_find_document (mod, path);

  if (document == NULL || g_hash_table_contains (patches, document))
    return document != NULL;

  GArray *changes = g_array_new (FALSE, FALSE, sizeof (Change));
  g_array_set_clear_func (changes, change_clear);
  g_hash_table_insert (patches, document, changes);
  return list_painting (map, tile, rw_document_get_text (document),
                        rw_document_get_length (document), changes);
}

static gboolean
patch_world (RwEdit *edit, RwMap *map, const char *path, const GArray *cells, GBytes **index)
{
  const RwCrossfireSource *source = rw_crossfire_map_get_source (map);
  g_autoptr (GHashTable) patches =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  GHashTableIter iter;
  RwDocument *document;
  GArray *changes;

  for (guint i = 0; source != NULL && i < cells->len; i++)
    {
      RwCell cell = g_array_index (cells, RwCell, i);
      RwCrossfireTile tile = { .x = source->first.x + cell.x / SIDE,
                               .y = source->first.y + cell.y / SIDE };

      if (!list_patches (rw_edit_get_mod (edit), map, tile, patches))
        return FALSE;
    }

  g_hash_table_iter_init (&iter, patches);
  while (g_hash_table_iter_next (&iter, (gpointer *) &document, (gpointer *) &changes))
    {
      g_array_sort (changes, change_compare);
      for (guint i = 0; i < changes->len; i++)
        rw_splice_span (edit, document, g_array_index (changes, Change, i).span,
                        g_array_index (changes, Change, i).text);
    }
  return source != NULL;
}

const RwMapFormat rw_crossfire_formats[] = {
  { .id = "world",
    .label = N_ ("Crossfire world files"),
    .extensions = "",
    .parameters = "numbering",
    .probe = probe,
    .read = read_world,
    .write = rw_crossfire_write_world,
    .patch = patch_world,
    .lossless = TRUE },
  { 0 },
};
